shape: Workflow agents log three folders down, beside a journal.jsonl.
answer: Count them for the account.
scope: Writers that have workflows.
sources: [getagentseal/codeburn#471]
sessions:
  - steps:
      - agent:
          layout: workflow
          steps:
            - {repeat: 2}
      - {}
