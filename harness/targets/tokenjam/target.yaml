description: Cost reports from a local database
source:
  pypi: tokenjam
setup:
  - tj backfill claude-code --quiet
timeout: 60
probes:
  cost:
    title: tj cost
    versions: ">=0.3"
    command: tj cost --json --group-by model
    rows: rows
    by: model
    key: group
    window: 7d
    metrics:
      input: input_tokens
      output: output_tokens
      cache_write: cache_write_tokens
      cache_read: cache_tokens
      cost_usd: cost_usd
variants:
  # No bucket of its own for each kind of cache token.
  - versions: "<0.5"
    probes:
      cost:
        metrics: {input: input_tokens, output: output_tokens}
