shape: A split message has no requestId.
answer: Count it once, by its message.id.
scope: Gateways and cloud providers that send no request-id header.
sources: [ccusage/ccusage#985]
sessions:
  - steps:
      - {records: 3, request_id: none, repeat: 2}
      - {request_id: none}
