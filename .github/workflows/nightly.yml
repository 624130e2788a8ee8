name: Nightly
on:
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  plan:
    runs-on: ubuntu-24.04
    outputs:
      jobs: ${{ steps.list.outputs.jobs }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - id: list
        run: |
          jobs=$(.venv/bin/tokenaudit nightly --jobs)
          echo "jobs=$jobs" >> "$GITHUB_OUTPUT"

  audit:
    needs: plan
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        name: ${{ fromJSON(needs.plan.outputs.jobs) }}
    env:
      NAME: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - uses: actions/cache@v4
        with:
          path: ~/.cache/tokenaudit
          key: installs/${{ matrix.name }}/${{ github.run_id }}
          restore-keys: installs/${{ matrix.name }}/
      # The report job judges the night. This one fails only on a wrong file.
      - run: |
          .venv/bin/tokenaudit nightly --only "$NAME" || test $? -ne 2
          .venv/bin/tokenaudit cache --prune 7
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: job-${{ matrix.name }}
          path: runs/nightly

  report:
    needs: audit
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - uses: actions/download-artifact@v4
        with:
          pattern: job-*
          merge-multiple: true
          path: runs/nightly
      - run: .venv/bin/tokenaudit nightly --report
      - run: cat runs/nightly/summary.md >> "$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: nightly
          path: runs/nightly
