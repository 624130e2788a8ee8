description: phuryn/claude-usage, a local web dashboard
source:
  git: https://github.com/phuryn/claude-usage.git
setup:
  - python cli.py scan
adapter: adapter.py
probes:
  daily:
    title: daily chart
    by: day
    key: day
    days_in_utc: true
    metrics: &row
      input: input
      output: output
      cache_write: cache_creation
      cache_read: cache_read
      messages: turns
  models:
    title: by model
    by: model
    key: model
    metrics: *row
  sessions:
    metrics: *row
