shape: A /btw sidechain replays a message of its parent under a new requestId.
answer: Count that message once.
scope: Writers that have /btw.
sources: [ccusage/ccusage#1155]
sessions:
  - steps:
      - {name: original, repeat: 2}
      - agent:
          steps:
            - {replay: original, changes: [request_id]}
            - {}
      - {}
