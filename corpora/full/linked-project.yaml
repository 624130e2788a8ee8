shape: One project's folder is a symbolic link.
answer: Following it, or refusing to, is defensible.
scope: Homes that keep one project elsewhere.
link: project
never_red: true
sessions:
  - steps:
      - {repeat: 3}
