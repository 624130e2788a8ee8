shape: Usage has cache_creation_input_tokens, but no cache_creation object.
answer: Count the cache write from the top level.
scope: Writers 1.0.x, in public transcripts.
sessions:
  - version: 1.0.55
    steps:
      - {without: [cache_creation], repeat: 3}
