description: Transcripts as HTML pages, with token totals on the index
source:
  pypi: claude-code-log
setup:
  - claude-code-log
timeout: 60
probes:
  index:
    title: index page
    command: cat {projects}/index.html
    format: text
    rows: "class='label'>Input: .*"
    metrics:
      input: 'Input: (\d+)'
      output: 'Output: (\d+)'
      cache_write: 'Cache Creation: (\d+)'
      cache_read: 'Cache Read: (\d+)'
