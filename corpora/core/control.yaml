shape: A few messages of one record each, on three models.
answer: Sum them, each count in its own bucket.
scope: Every writer version.
sessions:
  - steps:
      - {repeat: 2}
  - ago: 40m
    steps:
      - {repeat: 2, model: claude-opus-4-5-20251101}
  - ago: 30m
    steps:
      - {repeat: 2, model: claude-haiku-4-5-20251001}
