description: Status line for Claude Code
source:
  npm: ccstatusline
files:
  .config/ccstatusline/settings.json: |
    {"version": 3, "flexMode": "full", "colorLevel": 0,
     "numberFormat": {"token": {"decimals": 3}},
     "lines": [[{"id": "1", "type": "tokens-input"}], [{"id": "2", "type": "tokens-output"}],
               [{"id": "3", "type": "tokens-total"}]]}
probes:
  status:
    title: status line
    command: ccstatusline
    stdin: '{"transcript_path": "{file}"}'
    format: text
    by: file
    metrics:
      input: 'In:\s(\S+)'
      output: 'Out:\s(\S+)'
      total: 'Total:\s(\S+)'
