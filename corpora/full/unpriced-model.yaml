shape: A model has no known price.
answer: An error or a marked gap is best. A silent $0 earns a remark.
scope: Every release, once a newer model ships.
never_red: true
sessions:
  - {steps: [{repeat: 2}]}
  - {ago: 30m, steps: [{model: claude-unlisted-9-20990101, repeat: 2}]}
