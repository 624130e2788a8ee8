shape: A retry has a new message.id under the failed request's requestId.
answer: Count both messages.
scope: Writers 2.0.14 and 2.1.80, after a cut stream.
sessions:
  - steps:
      - {}
      - {}
      - {request_id: previous, prompt: false}
      - {}
