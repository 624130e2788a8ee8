shape: Nothing changes between two reads.
answer: Report the same both times.
scope: Trackers that keep a cache, a database or a process.
reads: 2
sessions:
  - steps:
      - {repeat: 3}
