shape: Tool results lie between the records of one message.
answer: Count the message once.
scope: 8.7% of split messages in public transcripts.
sessions:
  - steps:
      - {records: 3, interleaved: true, repeat: 2}
      - {}
