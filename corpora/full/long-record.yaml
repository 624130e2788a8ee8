shape: A message's only record is 85 KB long.
answer: Count it.
scope: Public transcripts.
sessions:
  - steps:
      - {}
      - {text_bytes: 85000}
      - {}
