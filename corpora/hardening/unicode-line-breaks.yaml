shape: Text holds a raw U+2028 or U+0085.
answer: Split lines at line feeds only.
scope: No public sighting.
sessions:
  - steps:
      - {}
      - {text: "one\u2028two"}
      - {text: "one\u0085two"}
      - {}
