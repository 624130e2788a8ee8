shape: Different messages have equal usage.
answer: Count each of them.
scope: Every writer version.
sessions:
  - steps:
      - {}
      - {same_usage: true, repeat: 2}
      - {}
