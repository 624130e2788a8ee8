shape: A fork's copy has a new sessionId, new timestamps and no requestId.
answer: Count each message once.
scope: Writer 2.0.14.
sessions:
  - version: 2.0.14
    steps:
      - {name: original, repeat: 3}
  - ago: 25m
    version: 2.0.14
    steps:
      - {replay: original, changes: [session_id, no_request_id, time]}
      - {}
