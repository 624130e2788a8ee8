shape: A symbolic link to a notes folder lies inside a project.
answer: Count the project.
scope: Homes that share notes between projects.
sources: [mikehasa/agentacct#84]
link: notes
sessions:
  - steps:
      - {repeat: 3}
