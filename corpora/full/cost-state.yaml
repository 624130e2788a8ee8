shape: Cumulative cost-state lines repeat the session's usage in modelUsage.
answer: Count the messages only.
scope: Writer 2.1.358.
sessions:
  - steps:
      - {repeat: 2}
      - {cost_state: true}
      - {}
      - {cost_state: true}
