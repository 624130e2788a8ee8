shape: A relay gives every reply the same message.id.
answer: Counting the id once, or each request once, is defensible.
scope: Some relays.
sources: [ccusage/ccusage#1635]
never_red: true
sessions:
  - steps:
      - {}
      - {message_id: previous, repeat: 2}
