shape: Models share a prefix of their names, but not a price.
answer: Price each by its whole name.
scope: The price list in force.
sources: [Maciek-roboblog/Claude-Code-Usage-Monitor#241]
tests_prices: true
sessions:
  - {steps: [{model: claude-opus-4-1-20250805, repeat: 2}]}
  - {ago: 30m, steps: [{model: claude-opus-4-5-20251101, repeat: 2}]}
