shape: Cache writes have the 1-hour lifetime.
answer: Price them at twice the input rate.
scope: 95% of recent cache writes.
sources: [phuryn/claude-usage#163]
sessions:
  - steps:
      - {cache: 1h, repeat: 3}
      - {}
