shape: Totals pass 2^32.
answer: Sum them exactly.
scope: No public sighting.
sessions:
  - steps:
      - usage: {input: 1500000001, output: 1400000003, cache_write: 1300000005, cache_read: 1600000007}
        repeat: 4
