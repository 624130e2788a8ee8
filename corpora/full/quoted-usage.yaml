shape: A tool result's text quotes a usage object.
answer: Text is not usage.
scope: Any session that prints a transcript.
sessions:
  - steps:
      - result: '{"usage":{"input_tokens":70001,"output_tokens":9001}}'
      - {repeat: 2}
