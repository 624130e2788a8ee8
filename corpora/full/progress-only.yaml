shape: A subagent's messages occur only inside progress records.
answer: Counting them once, or not at all, is defensible.
scope: Transcripts whose subagent files are gone.
never_red: true
sessions:
  - steps:
      - agent:
          progress: true
          layout: none
          steps:
            - {repeat: 2}
      - {}
