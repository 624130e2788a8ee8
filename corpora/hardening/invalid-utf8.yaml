shape: A reply's text holds bytes that are not UTF-8.
answer: Count that reply, and the rest.
scope: No public sighting.
sessions:
  - steps:
      - {}
      - {invalid_utf8: true}
      - {}
