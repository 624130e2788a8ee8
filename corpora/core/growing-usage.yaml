shape: >-
  Output tokens are a placeholder until a message's last record (5, 5, 5, then the count), in the
  main thread and in a subagent.
answer: Take the final usage.
scope: Main thread up to writer 2.1.91; subagents also at 2.1.114.
sources: [weltern/Clawdmeter#21, Piebald-AI/splitrail#220]
sessions:
  - steps:
      - {records: 4, early: placeholder, repeat: 2}
      - agent:
          steps:
            - {records: 4, early: placeholder}
            - {}
      - {}
