shape: An iteration has a null model.
answer: Count the message.
scope: Recent writers.
sources: [ccusage/ccusage#1722]
sessions:
  - steps:
      - {}
      - {iterations: [{type: message, model: "null"}]}
      - {}
