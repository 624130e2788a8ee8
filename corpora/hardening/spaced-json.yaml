shape: The JSON has spaces after its colons and commas.
answer: Count it.
scope: No public sighting.
sessions:
  - format: [spaced]
    steps:
      - {repeat: 3}
