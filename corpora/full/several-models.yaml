shape: One session changes model twice.
answer: Book each message under its own model.
scope: Every writer version.
sessions:
  - steps:
      - {model: claude-haiku-4-5-20251001}
      - {model: claude-opus-4-5-20251101, repeat: 2}
      - {}
