description: Desktop dashboard, in Python and Qt
source:
  git: https://github.com/weltern/Clawdmeter.git
adapter: adapter.py
import_paths: [src]
stubs: [PySide6]
live: true
probes:
  bar-5h:
    title: 5 h bar
    versions: ">=2.0.0"
    window: 5h
    metrics: [input_output]
  bar-7d:
    title: 7 d bar
    versions: ">=2.0.0"
    window: 7d
    metrics: [input_output]
  stats:
    title: Stats page
    versions: ">=2.3.0"
    metrics: [input_output, input, output, cache_write, cache_read, messages, cost_usd]
    rounding: {cost_usd: 0.01}
  sessions:
    title: session totals
    versions: ">=2.0.0"
    by: file
    metrics: [input_output, input, output, cache_write, cache_read]
