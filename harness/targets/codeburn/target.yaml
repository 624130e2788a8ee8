description: Terminal dashboard of cost by project and model
source:
  npm: codeburn
probes:
  report:
    command: codeburn report --format json --provider claude --from 2020-01-01 --to 2040-01-01
    rows: overview
    metrics:
      input: tokens.input
      output: tokens.output
      cache_write: tokens.cacheWrite
      cache_read: tokens.cacheRead
      messages: calls
      cost_usd: cost
