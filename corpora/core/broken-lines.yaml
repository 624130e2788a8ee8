shape: A line is cut short in the middle of a file, another at its end, and one file is empty.
answer: Skip them and count the rest.
scope: Any writer that was interrupted; empty files are common.
sessions:
  - steps:
      - {repeat: 2}
      - {broken: line}
      - {repeat: 2}
      - {broken: end}
  - steps: []
