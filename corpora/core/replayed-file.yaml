shape: A second file replays records unchanged.
answer: Count each message once for the whole account.
scope: Resumed sessions; 1,094 ids in one maintainer's corpus.
sources: [weltern/Clawdmeter#21]
sessions:
  - steps:
      - {name: original, repeat: 3}
  - ago: 25m
    steps:
      - {replay: original}
      - {}
