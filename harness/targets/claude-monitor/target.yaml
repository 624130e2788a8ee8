description: Terminal monitor of the active 5-hour block
source:
  pypi: claude-monitor
exit_codes: [0, 10, 11, 20] # near a limit, past it, or with no active block
probes:
  block:
    title: active block
    versions: ">=4"
    command: claude-monitor --once --output json
    window: block
    rows: local
    rounding: {cost_usd: 0.0001}
    metrics:
      input: tokens.input_tokens
      output: tokens.output_tokens
      cache_write: tokens.cache_creation_input_tokens
      cache_read: tokens.cache_read_input_tokens
      cost_usd: cost_usd
  history:
    title: blocks of the last 8 days
    versions: ">=3"
    window: 8d
    metrics:
      input: tokenCounts.inputTokens
      output: tokenCounts.outputTokens
      cache_write: tokenCounts.cacheCreationInputTokens
      cache_read: tokenCounts.cacheReadInputTokens
adapter: adapter.py
