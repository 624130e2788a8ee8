shape: No record of a message has a stop_reason, and later messages follow.
answer: Count it once.
scope: Common in public transcripts.
sessions:
  - steps:
      - {}
      - {stop_reason: none}
      - {records: 2, stop_reason: none}
      - {}
