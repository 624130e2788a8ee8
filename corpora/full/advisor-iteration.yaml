shape: An iteration of type advisor_message has its own model, and is not in the top level.
answer: Add it, under that model. Whether it counts as a message is open.
scope: Writers that have the advisor tool.
sources: [ccusage/ccusage#1115]
sessions:
  - steps:
      - {}
      - iterations:
          - {type: message}
          - {type: advisor_message, model: claude-opus-4-5-20251101}
      - {}
