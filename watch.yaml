# What `make nightly` runs. The fields are described in docs/nightly.md.
fuzz_seconds: 30
targets:
  clawdmeter:
    versions: [v2.4.1, v3.0.0, v3.0.1]
    follow: releases
    tickets:
      sums-every-record: https://github.com/weltern/Clawdmeter/issues/21
  ccstatusline:
    follow: releases
    tickets:
      split-message: https://github.com/sirmalloc/ccstatusline/issues/549
  cctrack:
    versions: [0.4.1, 0.5.0]
    follow: releases
  ccusage:
    versions: [20.0.20]
    follow: releases
  claude-code-log: {follow: releases}
  claude-goblin: {follow: releases}
  claude-monitor: {follow: releases}
  claude-usage: {branch: main}
  codeburn: {follow: releases}
  tokenjam: {follow: releases}
  example: {follow: releases}
