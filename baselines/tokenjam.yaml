# Written by `tokenaudit nightly --accept`. metric=reported/truth marks a wrong number, and a lone
# ! a wrong one that follows the date or the order of files.
schema: 1
versions:
  0.7.0:
    verdict: red
    revision: sha256:489c26df2ffff8049a4b07d052abafbcc57e9ed04dd6f1507766eda57d4e3fa4
    faults:
    - session-in-key
    - drops-advisor
    - prices-1h-writes-as-5m
    - first-insert-wins
    scenarios:
      control:
        _digest: fc9431f603f15cde
        cost: input=32026 output=19620 cache_write=103030 cache_read=532114 cost_usd=0.9246596
      broken-lines:
        _digest: cbace7848ec333ed
        cost: input=19504 output=14727 cache_write=69427 cache_read=326571 cost_usd=0.63773955
      equal-usage:
        _digest: 645f6c765b9149ce
        cost: input=22863 output=11879 cache_write=63915 cache_read=377945 cost_usd=0.59983875
      growing-usage:
        _digest: dd4dc38551f51308
        cost: input=31132 output=19586 cache_write=93268 cache_read=521614 cost_usd=0.8934252
      interleaved-results:
        _digest: 397a908730f88d02
        cost: input=17617 output=6623 cache_write=56288 cache_read=236652 cost_usd=0.4342716
      realistic:
        _digest: a15974125c5f9a4d
        cost: input=288947 output=155302 cache_write=690374 cache_read=3805661 cost_usd=7.2505154
      replayed-file:
        _digest: 9712fe2fed9d271b
        cost: input=27119 output=14084 cache_write=40083 cache_read=354206 cost_usd=0.54919005
      split-message:
        _digest: 0ab71bef4dc43b71
        cost: input=18774 output=11046 cache_write=110141 cache_read=392241 cost_usd=0.75271305
      subagent-files:
        _digest: 6de2ac500660a8f1
        cost: input=35525 output=26229 cache_write=124339 cache_read=436028 cost_usd=1.09708965
      time-windows:
        _digest: 6f62c9a7ac4379e0
        cost: input=42018 output=22517 cache_write=125711 cache_read=638231 cost_usd=1.12669455
      zeroed-copy:
        _digest: 77395a61b1d65772
        cost: ''
      across-midnight:
        _digest: 245caf097f31eaac
        cost: input=14050 output=10560 cache_write=52379 cache_read=292707 cost_usd=0.48478335
      advisor-iteration:
        _digest: ec59c1cd9b46aee0
        cost: input=20195/34375 input[claude-opus-4-5]=0/14180 output=11586/14202 output[claude-opus-4-5]=0/2616 cache_write=29825 cache_read=237069 cost_usd=0.41733945/0.55363945 cost_usd[claude-opus-4-5]=0/0.1363
      agent-beside-session:
        _digest: 71f4be31207e81fb
        cost: input=21480 output=11969 cache_write=52561 cache_read=265392 cost_usd=0.52069635
      agent-summary:
        _digest: 12bc568bdf7e6cb3
        cost: input=21480 output=11969 cache_write=52561 cache_read=265392 cost_usd=0.52069635
      appended-later:
        _digest: f57d79d956094a35
        cost: input=12701 input@1=27327 output=8406 output@1=13042 cache_write=20133 cache_write@1=52625 cache_read=143144 cache_read@1=321939 cost_usd=0.28263495 cost_usd@1=0.57153645
      btw-replay:
        _digest: cb8d3550368e79e3
        cost: input=30677 output=19884 cache_write=81090 cache_read=441180 cost_usd=0.8267325
      cost-state:
        _digest: 3bfef789cf735cec
        cost: input=20195 output=11586 cache_write=29825 cache_read=237069 cost_usd=0.41733945
      final-record-late:
        _digest: 50d118afc32c6e12
        cost: input=12701 input@1=17679 output=3181 output@1=7502/12727 output[claude-sonnet-4-5]@1=7502/12727 cache_write=20133 cache_write@1=48534 cache_read=143144 cache_read@1=257668 cost_usd=0.20425995 cost_usd@1=0.4248699/0.5032449 cost_usd[claude-sonnet-4-5]@1=0.4248699/0.5032449
      forked-session:
        _digest: aa86027e5b0445af
        cost: input=47314/27119 input[claude-sonnet-4-5]=47314/27119 output=25670/14084 output[claude-sonnet-4-5]=25670/14084 cache_write=69908/40083 cache_write[claude-sonnet-4-5]=69908/40083 cache_read=591275/354206 cache_read[claude-sonnet-4-5]=591275/354206 cost_usd=0.9665295/0.54919005 cost_usd[claude-sonnet-4-5]=0.9665295/0.54919005
      hourly-cache:
        _digest: bd859458d63cc33c
        cost: input=27327 output=13042 cache_write=52625 cache_read=321939 cost_usd=0.57153645/0.6386427 cost_usd[claude-sonnet-4-5]=0.57153645/0.6386427
      inline-sidechain:
        _digest: 9fb8f21882733e73
        cost: input=21480 output=11969 cache_write=52561 cache_read=265392 cost_usd=0.52069635
      input-moves-to-cache:
        _digest: 59da85bed62b42a5
        cost: input=12656 output=10854 cache_write=52785 cache_read=277169 cost_usd=0.48187245
      iterations:
        _digest: 7fd4a7f955c9f7ff
        cost: input=20195 output=11586 cache_write=29825 cache_read=237069 cost_usd=0.41733945
      large-tool-result:
        _digest: 3f646050a2683ec0
        cost: input=16985 output=10174 cache_write=40364 cache_read=214974 cost_usd=0.4194222
      linked-project:
        _digest: 6698c5373f03aa19
        cost: input=0 output=0 cache_write=0 cache_read=0 cost_usd=0
      linked-root:
        _digest: 8e5826545a511628
        cost: input=20195 output=11586 cache_write=29825 cache_read=237069 cost_usd=0.41733945
      long-record:
        _digest: ed7285eeb2ee9514
        cost: input=21422 output=12463 cache_write=30204 cache_read=250531 cost_usd=0.4396353
      model-prices:
        _digest: 3803350e4af4cbf6
        cost: input=21700 output=13281 cache_write=60360 cache_read=366845 cost_usd=1.943314
      no-cache-split:
        _digest: 22779f78fea864e2
        cost: input=20195 output=11586 cache_write=29825 cache_read=237069 cost_usd=0.41733945
      no-request-id:
        _digest: f3f9a8cd85851788
        cost: input=15589 output=10554 cache_write=46222 cache_read=258902 cost_usd=0.4560801
      no-stop-reason:
        _digest: 15327aae2ec015a6
        cost: input=22020 output=13586 cache_write=50718 cache_read=305972 cost_usd=0.5518341
      null-iteration-model:
        _digest: 42077e3bcb00c7dd
        cost: input=20195 output=11586 cache_write=29825 cache_read=237069 cost_usd=0.41733945
      old-fork:
        _digest: bb0f33174023bf77
        cost: input=47314/27119 input[claude-sonnet-4-5]=47314/27119 output=25670/14084 output[claude-sonnet-4-5]=25670/14084 cache_write=69908/40083 cache_write[claude-sonnet-4-5]=69908/40083 cache_read=591275/354206 cache_read[claude-sonnet-4-5]=591275/354206 cost_usd=0.9665295/0.54919005 cost_usd[claude-sonnet-4-5]=0.9665295/0.54919005
      progress-copies:
        _digest: 368ad7b5d4603a71
        cost: input=15803 output=13094 cache_write=79066 cache_read=249780 cost_usd=0.6152505
      progress-only:
        _digest: c15b2a63a1f60d36
        cost: input=9474 output=9130 cache_write=28745 cache_read=151527 cost_usd=0.31862385
      quoted-usage:
        _digest: 569488a1e13a6f31
        cost: input=10985 output=10157 cache_write=47499 cache_read=250136 cost_usd=0.43847205
      read-twice:
        _digest: 99e93715d8bee06b
        cost: input=20195 input@1=20195 output=11586 output@1=11586 cache_write=29825 cache_write@1=29825 cache_read=237069 cache_read@1=237069 cost_usd=0.41733945 cost_usd@1=0.41733945
      relay-reuses-id:
        _digest: 5376e9250375238d
        cost: input=6737 output=5920 cache_write=10146 cache_read=115406 cost_usd=0.1816803
      resumed-later:
        _digest: 20d69559e13ddd93
        cost: input=20195 input@1=27119 output=11586 output@1=14084 cache_write=29825 cache_write@1=40083 cache_read=237069 cache_read@1=354206 cost_usd=0.41733945 cost_usd@1=0.54919005
      retried-request:
        _digest: 8b19e03fac997c46
        cost: input=28261 output=10937 cache_write=63063 cache_read=282538 cost_usd=0.57008565
      rewritten-shorter:
        _digest: 613212d8bad1eab5
        cost: input=27327 input@1=12701 output=13042 output@1=8406 cache_write=52625 cache_write@1=20133 cache_read=321939 cache_read@1=143144 cost_usd=0.57153645 cost_usd@1=0.28263495
      several-models:
        _digest: 4247773011ac97d1
        cost: input=27327 output=13042 cache_write=52625 cache_read=321939 cost_usd=0.65339855
      stray-link:
        _digest: 713f91c732e29b69
        cost: input=20195 output=11586 cache_write=29825 cache_read=237069 cost_usd=0.41733945
      synthetic-errors:
        _digest: 72caa97aa619a449
        cost: input=20212 output=10469 cache_write=41225 cache_read=234572 cost_usd=0.44263635
      torn-line-completed:
        _digest: 3cdaaa1c45e782ba
        cost: input=5148 input@1=20195 output=3176 output@1=11586 cache_write=13507 cache_write@1=29825 cache_read=111793 cache_read@1=237069 cost_usd=0.14727315 cost_usd@1=0.41733945
      unpriced-model:
        _digest: 1f6aba9360e20e5a
        cost: input=21700 output=13281 cache_write=60360 cache_read=366845
      workflow-agents:
        _digest: d3a3749559c3bc8f
        cost: input=21480 output=11969 cache_write=52561 cache_read=265392 cost_usd=0.52069635
