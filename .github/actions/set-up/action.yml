name: Set up
description: Python, Node and the project's environment, with user namespaces allowed
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        cache: pip
        cache-dependency-path: requirements/*.txt
    - uses: actions/setup-node@v4
      with:
        node-version: "22"
    # Ubuntu 24.04 forbids them by default. Without them, trackers run under Landlock.
    - run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      shell: bash
    - run: make .venv/run.installed
      shell: bash
