shape: A file that replays earlier messages appears after a read.
answer: Count each message once.
scope: Trackers that keep a cache, a database or a process.
reads: 2
sessions:
  - steps:
      - {name: original, repeat: 3}
  - steps:
      - {replay: original, read: 1}
      - {}
