shape: A message's records lie on both sides of local midnight, in a zone 9 hours behind UTC.
answer: Count it once, on the local day of its first or of its last record.
scope: Every writer version.
utc_offset: -9
sessions:
  - steps:
      - {records: 2, spans_midnight: true}
      - {repeat: 2}
