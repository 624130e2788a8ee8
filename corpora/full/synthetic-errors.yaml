shape: API errors are logged as model <synthetic>, with zero usage or none.
answer: They add no tokens. Whether they count as messages is open.
scope: Every writer version.
sessions:
  - steps:
      - {}
      - {error: zero_usage}
      - {}
      - {error: no_usage}
      - {}
