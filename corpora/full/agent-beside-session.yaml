shape: A subagent logs to agent-<id>.jsonl beside its session's file.
answer: Count it for the account.
scope: Writers 2.0.x, in public transcripts.
sessions:
  - steps:
      - agent:
          layout: beside
          steps:
            - {repeat: 2}
      - {}
