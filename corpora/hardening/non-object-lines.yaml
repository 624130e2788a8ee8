shape: Lines are valid JSON, but not objects.
answer: Skip them and count the rest.
scope: No public sighting.
sessions:
  - steps:
      - {}
      - {raw: '[1, 2]'}
      - {raw: 'null'}
      - {raw: '"text"'}
      - {raw: '42'}
      - {repeat: 2}
