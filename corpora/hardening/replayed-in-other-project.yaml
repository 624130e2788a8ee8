shape: A file in another project replays records unchanged.
answer: Count each message once for the whole account.
scope: No public sighting.
sessions:
  - steps:
      - {name: original, repeat: 3}
  - project: beta
    ago: 25m
    steps:
      - {replay: original}
