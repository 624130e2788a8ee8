shape: >-
  A replayed copy has its four counts zeroed, while usage.cache_creation keeps its value. Its file
  sorts before or after the original's.
answer: Take the original's usage.
scope: A fork after /compact, on writer 2.1.358.
sources: [anthropics/claude-code#95555]
# Several rounds, so that no order of listing the files passes by luck.
rounds: 5
order_matters: true
sessions:
  - steps:
      - {name: one}
  - ago: 25m
    sorts: first
    steps:
      - {replay: one, changes: [session_id, zeroed]}
      - {}
  - steps:
      - {name: another}
  - ago: 25m
    sorts: last
    steps:
      - {replay: another, changes: [session_id, zeroed]}
      - {}
