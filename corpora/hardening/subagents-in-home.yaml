shape: The path of the home folder contains the word subagents.
answer: Count main sessions as main sessions.
scope: No public sighting.
home: subagents
sessions:
  - steps:
      - {repeat: 3}
