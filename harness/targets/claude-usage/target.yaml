description: phuryn/claude-usage, a local web dashboard
source:
  git: https://github.com/phuryn/claude-usage.git
setup:
  - python cli.py scan
probes:
  daily:
    title: daily chart
    # The data that the dashboard's page fetches.
    command: &data python -c "import json, dashboard; print(json.dumps(dashboard.get_dashboard_data()))"
    rows: daily_by_model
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
    command: *data
    rows: daily_by_model
    by: model
    key: model
    metrics: *row
  sessions:
    command: *data
    rows: sessions_all
    metrics: *row
