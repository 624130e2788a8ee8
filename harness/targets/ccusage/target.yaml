description: Command-line reports by day, session and block
source:
  npm: ccusage
# With nothing to show, it prints a bare list.
probes:
  daily:
    command: ccusage daily --json --offline
    rows: not_null(daily, @)
    by: day
    key: period || date
    metrics: &row
      input: inputTokens
      output: outputTokens
      cache_write: cacheCreationTokens
      cache_read: cacheReadTokens
      cost_usd: totalCost
  models:
    title: daily models
    command: ccusage daily --json --offline
    rows: not_null(daily, @)[].modelBreakdowns[]
    by: model
    key: modelName
    metrics: {<<: *row, cost_usd: cost}
  session:
    command: ccusage session --json --offline
    rows: not_null(session, sessions, @)
    by: session
    key: period || sessionId
    metrics: *row
  blocks:
    versions: ">=11"
    command: ccusage blocks --json --offline
    rows: not_null(blocks, @)
    metrics:
      input: tokenCounts.inputTokens
      output: tokenCounts.outputTokens
      cache_write: tokenCounts.cacheCreationInputTokens
      cache_read: tokenCounts.cacheReadInputTokens
      messages: entries
      cost_usd: costUSD
variants:
  # Its "sessions" are project folders.
  - versions: "<20"
    probes:
      session: {by: null}
