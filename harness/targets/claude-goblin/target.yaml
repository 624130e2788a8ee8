description: Usage statistics and a yearly heat map
source:
  pypi: claude-goblin
probes:
  stats:
    title: ccg stats
    command: ccg stats
    format: text
    metrics:
      total: 'Total Tokens: +(\S+)'
