shape: Lines end in CRLF.
answer: Count them.
scope: No public sighting.
sessions:
  - format: [crlf]
    steps:
      - {repeat: 3}
