shape: The last record of a growing message arrives after a read.
answer: Take the final usage.
scope: Trackers that keep a cache, a database or a process.
sources: [farion1231/cc-switch#6994]
reads: 2
sessions:
  - steps:
      - {}
      - {records: 2, early: placeholder, last_record: late}
      - {}
