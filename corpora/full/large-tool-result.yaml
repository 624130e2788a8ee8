shape: A tool result is 1 MB long.
answer: >-
  It adds nothing: the next request's input already holds it.
scope: Public transcripts.
sources: [junhoyeo/tokscale#1011]
sessions:
  - steps:
      - {result_bytes: 1000000}
      - {repeat: 2}
