shape: A mix of the core shapes over several projects, models and days.
answer: The ledger's totals.
scope: Proportions of split messages as in public transcripts.
sessions:
  - ago: 4d
    steps:
      - {repeat: 5}
      - {name: morning, records: 2, repeat: 5, stop_reason: all}
      - {records: 3, repeat: 3}
      - {records: 4, interleaved: true}
      - records: 2
        agent:
          steps:
            - {records: 3, early: placeholder, model: claude-haiku-4-5-20251001, repeat: 2}
            - {model: claude-haiku-4-5-20251001}
      - {repeat: 2}
  - ago: 30h
    steps:
      - {replay: morning}
      - {records: 2, repeat: 4, model: claude-opus-4-5-20251101}
      - {broken: line}
      - {repeat: 5, model: claude-opus-4-5-20251101, result_bytes: 3000}
      - {records: 3, early: placeholder, repeat: 3}
      - {}
  - project: beta
    ago: 2h
    steps:
      - {repeat: 5, result_bytes: 6000}
      - {records: 2, repeat: 4}
      - {records: 3, repeat: 2, interleaved: true}
      - {records: 4, early: placeholder}
      - {repeat: 2, model: claude-haiku-4-5-20251001}
