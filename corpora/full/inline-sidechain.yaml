shape: A subagent's records lie in the main file, with isSidechain.
answer: Count them for the account.
scope: Older writers, in public transcripts.
sessions:
  - steps:
      - agent:
          layout: inline
          steps:
            - {repeat: 2}
      - {}
