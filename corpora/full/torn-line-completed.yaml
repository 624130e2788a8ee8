shape: A half-written line is completed after a read.
answer: Count it then.
scope: Trackers that keep a cache, a database or a process.
sources: [juejin-cn/juejin-usage#104, steipete/CodexBar#2168]
reads: 2
sessions:
  - steps:
      - {}
      - {last_record: torn}
      - {}
