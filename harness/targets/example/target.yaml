description: "tokenaudit's own example, not a real tracker"
source:
  history: history
adapter: adapter.py
stubs: [PySide6]
probes:
  totals:
    metrics: [input_output, input, output, cache_write, cache_read, messages]
