shape: The projects folder is a symbolic link.
answer: Follow it.
scope: Homes that keep transcripts on another disk.
sources: [robinebers/openusage#971]
link: projects
sessions:
  - steps:
      - {repeat: 3}
