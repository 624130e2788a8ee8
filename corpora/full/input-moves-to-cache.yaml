shape: >-
  A message's first record has a large input and no output. Its last has a small input and a large
  cache read.
answer: Take the last record whole.
scope: Some relays.
sources: [farion1231/cc-switch#6994]
sessions:
  - steps:
      - {records: 2, early: uncached, repeat: 2}
      - {}
