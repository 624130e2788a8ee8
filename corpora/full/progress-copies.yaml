shape: A progress record in the parent wraps a copy of each subagent record.
answer: Count each message once.
scope: Writers 2.1.x, in public transcripts.
sessions:
  - steps:
      - agent:
          progress: true
          steps:
            - {repeat: 2}
      - {}
