shape: A bucket of usage is missing or null.
answer: Read it as zero.
scope: No public sighting.
sessions:
  - steps:
      - {}
      - {omit: [cache_write, cache_read]}
      - {nulls: [cache_read]}
      - {}
