shape: >-
  Messages lie inside and outside 5 hours and 7 days, in a zone 12 hours from UTC. One file holds
  old and new ones.
answer: Each window has the sum of its own messages.
scope: Every writer version.
utc_offset: 12
sessions:
  - {ago: 10d, steps: [{repeat: 2}]}
  - {ago: 3d, steps: [{repeat: 2}]}
  - ago: 9h
    steps:
      - {repeat: 2}
      - {ago: 3h, repeat: 2}
  - ago: 12d
    steps:
      - {}
      - {ago: 30m}
