description: Command-line cost report
source:
  pypi: cctrack
probes:
  report:
    command: cctrack --json
    rows: buckets
    by: day
    key: bucket_start
    days_in_utc: true
    metrics:
      input: tokens.input
      output: tokens.output
      cache_write: sum([tokens.cache_write_5m, tokens.cache_write_1h])
      cache_read: tokens.cache_read
      messages: requests
      cost_usd: cost_usd
variants:
  - versions: "<0.10"
    probes:
      report:
        title: month to date
        command: cctrack
        format: text
        rows: null
        by: null
        window: month
        rounding: {cost_usd: 0.01}
        metrics:
          input: 'Input tokens: +(\S+)'
          output: 'Output tokens: +(\S+)'
          cache_write: 'Cache write: +(\S+)'
          cache_read: 'Cache read: +(\S+)'
          cost_usd: 'Total cost: +(\S+)'
