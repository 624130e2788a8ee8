shape: Subagents log to their own files, below the session's folder.
answer: Count them for the account.
scope: Writers from 2.1.
sources: [Piebald-AI/splitrail#207]
sessions:
  - steps:
      - repeat: 2
        agent:
          steps:
            - {repeat: 2}
      - {}
