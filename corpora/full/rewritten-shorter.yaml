shape: A file is rewritten without its last messages after a read.
answer: The old total and the new are both defensible.
scope: Trackers that keep a cache, a database or a process.
sources: [sculptdotfun/viberank#83]
reads: 2
sessions:
  - steps:
      - {repeat: 2}
      - {repeat: 2, removed_at: 1}
