shape: New messages are appended after a read.
answer: Add them to the earlier ones.
scope: Trackers that keep a cache, a database or a process.
reads: 2
sessions:
  - steps:
      - {repeat: 2}
      - {read: 1, repeat: 2}
