shape: A byte-order mark precedes a file's first record, which is a reply.
answer: Count that reply too.
scope: No public sighting.
sessions:
  - format: [bom]
    steps:
      - {prompt: false}
      - {repeat: 2}
