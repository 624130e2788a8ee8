shape: A fork copies messages into a new file under a new sessionId.
answer: Count each message once.
scope: --fork-session, on every writer captured.
sources: [ccusage/ccusage#1762]
sessions:
  - steps:
      - {name: original, repeat: 3}
  - ago: 25m
    steps:
      - {replay: original, changes: [session_id]}
      - {}
