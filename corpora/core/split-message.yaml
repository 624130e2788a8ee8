shape: >-
  One message is logged as several records with equal usage. Some writers put stop_reason on the
  last record, and some on all.
answer: Count each message.id once.
scope: Every writer version; 56% of messages in public transcripts.
sources: [weltern/Clawdmeter#21, davila7/claude-code-templates#754, sirmalloc/ccstatusline#549]
sessions:
  - steps:
      - {records: 3}
      - {records: 2, stop_reason: all}
      - {records: 4, stop_reason: all}
      - {records: 2}
      - {}
