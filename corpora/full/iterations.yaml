shape: usage.iterations lists the reply itself, or a failed attempt before a fallback.
answer: >-
  Take the top level: it already sums the first, and the second is not billed.
scope: Recent writers.
sources: [ccusage/ccusage#1115, miiiiiiich/agent-walker#39]
sessions:
  - steps:
      - {iterations: [{type: message}], repeat: 2}
      - iterations:
          - {type: failed_attempt, model: claude-opus-4-5-20251101}
          - {type: message, model: claude-sonnet-4-5-20250929}
