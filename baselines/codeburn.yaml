# Written by `tokenaudit nightly --accept`. metric=reported/truth marks a wrong number, and a lone
# ! a wrong one that follows the date or the order of files.
schema: 1
versions:
  0.9.15:
    verdict: red
    revision: sha512-0hpO2ne1WhuLCmg7yV/f2TIT3ibfQ6t6NH+N/K7Q+kLZ3vvUlhv77MT0/jkXBtCVHiHHwjYyOifJOUy4cs6jlw==
    faults:
    - first-file-wins
    - trusts-cache-split
    - drops-advisor
    scenarios:
      control:
        _digest: fc9431f603f15cde
        report: input=32026 output=19620 cache_write=103030 cache_read=532114 messages=6 cost_usd=0.9246596
      broken-lines:
        _digest: cbace7848ec333ed
        report: input=19504 output=14727 cache_write=69427 cache_read=326571 messages=4 cost_usd=0.63773955
      equal-usage:
        _digest: 645f6c765b9149ce
        report: input=22863 output=11879 cache_write=63915 cache_read=377945 messages=4 cost_usd=0.59983875
      growing-usage:
        _digest: dd4dc38551f51308
        report: input=31132 output=19586 cache_write=93268 cache_read=521614 messages=6 cost_usd=0.8934252
      interleaved-results:
        _digest: 397a908730f88d02
        report: input=17617 output=6623 cache_write=56288 cache_read=236652 messages=3 cost_usd=0.4342716
      realistic:
        _digest: a15974125c5f9a4d
        report: input=288947 output=155302 cache_write=690374 cache_read=3805661 messages=47 cost_usd=7.2505154
      replayed-file:
        _digest: 9712fe2fed9d271b
        report: input=27119 output=14084 cache_write=40083 cache_read=354206 messages=4 cost_usd=0.54919005
      split-message:
        _digest: 0ab71bef4dc43b71
        report: input=18774 output=11046 cache_write=110141 cache_read=392241 messages=5 cost_usd=0.75271305
      subagent-files:
        _digest: 6de2ac500660a8f1
        report: input=35525 output=26229 cache_write=124339 cache_read=436028 messages=7 cost_usd=1.09708965
      time-windows:
        _digest: 6f62c9a7ac4379e0
        report: input=61350 output=36763 cache_write=165377 cache_read=837634 messages=10 cost_usd=1.60694895
      zeroed-copy:
        _digest: 77395a61b1d65772
        report: '!'
      across-midnight:
        _digest: 245caf097f31eaac
        report: input=14050 output=10560 cache_write=52379 cache_read=292707 messages=3 cost_usd=0.48478335
      advisor-iteration:
        _digest: ec59c1cd9b46aee0
        report: input=20195/34375 output=11586/14202 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.41733945/0.55363945
      agent-beside-session:
        _digest: 71f4be31207e81fb
        report: input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4 cost_usd=0.52069635
      agent-summary:
        _digest: 12bc568bdf7e6cb3
        report: input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4 cost_usd=0.52069635
      appended-later:
        _digest: f57d79d956094a35
        report: input=12701 input@1=27327 output=8406 output@1=13042 cache_write=20133 cache_write@1=52625 cache_read=143144 cache_read@1=321939 messages=2 messages@1=4 cost_usd=0.28263495 cost_usd@1=0.57153645
      btw-replay:
        _digest: cb8d3550368e79e3
        report: input=30677 output=19884 cache_write=81090 cache_read=441180 messages=5 cost_usd=0.8267325
      cost-state:
        _digest: 3bfef789cf735cec
        report: input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.41733945
      final-record-late:
        _digest: 50d118afc32c6e12
        report: input=12701 input@1=17679 output=3181 output@1=12727 cache_write=20133 cache_write@1=48534 cache_read=143144 cache_read@1=257668 messages=2 messages@1=3 cost_usd=0.20425995 cost_usd@1=0.5032449
      forked-session:
        _digest: aa86027e5b0445af
        report: input=27119 output=14084 cache_write=40083 cache_read=354206 messages=4 cost_usd=0.54919005
      hourly-cache:
        _digest: bd859458d63cc33c
        report: input=27327 output=13042 cache_write=52625 cache_read=321939 messages=4 cost_usd=0.6386427
      inline-sidechain:
        _digest: 9fb8f21882733e73
        report: input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4 cost_usd=0.52069635
      input-moves-to-cache:
        _digest: 59da85bed62b42a5
        report: input=12656 output=10854 cache_write=52785 cache_read=277169 messages=3 cost_usd=0.48187245
      iterations:
        _digest: 7fd4a7f955c9f7ff
        report: input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.41733945
      large-tool-result:
        _digest: 3f646050a2683ec0
        report: input=16985 output=10174 cache_write=40364 cache_read=214974 messages=3 cost_usd=0.4194222
      linked-project:
        _digest: 6698c5373f03aa19
        report: input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.41733945
      linked-root:
        _digest: 8e5826545a511628
        report: input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.41733945
      long-record:
        _digest: ed7285eeb2ee9514
        report: input=21422 output=12463 cache_write=30204 cache_read=250531 messages=3 cost_usd=0.4396353
      model-prices:
        _digest: 3803350e4af4cbf6
        report: input=21700 output=13281 cache_write=60360 cache_read=366845 messages=4 cost_usd=1.943314
      no-cache-split:
        _digest: 22779f78fea864e2
        report: input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.41733945
      no-request-id:
        _digest: f3f9a8cd85851788
        report: input=15589 output=10554 cache_write=46222 cache_read=258902 messages=3 cost_usd=0.4560801
      no-stop-reason:
        _digest: 15327aae2ec015a6
        report: input=22020 output=13586 cache_write=50718 cache_read=305972 messages=4 cost_usd=0.5518341
      null-iteration-model:
        _digest: 42077e3bcb00c7dd
        report: input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.41733945
      old-fork:
        _digest: bb0f33174023bf77
        report: input=27119 output=14084 cache_write=40083 cache_read=354206 messages=4 cost_usd=0.54919005
      progress-copies:
        _digest: 368ad7b5d4603a71
        report: input=15803 output=13094 cache_write=79066 cache_read=249780 messages=4 cost_usd=0.6152505
      progress-only:
        _digest: c15b2a63a1f60d36
        report: input=9474 output=9130 cache_write=28745 cache_read=151527 messages=2 cost_usd=0.31862385
      quoted-usage:
        _digest: 569488a1e13a6f31
        report: input=10985 output=10157 cache_write=47499 cache_read=250136 messages=3 cost_usd=0.43847205
      read-twice:
        _digest: 99e93715d8bee06b
        report: input=20195 input@1=20195 output=11586 output@1=11586 cache_write=29825 cache_write@1=29825 cache_read=237069 cache_read@1=237069 messages=3 messages@1=3 cost_usd=0.41733945 cost_usd@1=0.41733945
      relay-reuses-id:
        _digest: 5376e9250375238d
        report: input=6737 output=5920 cache_write=10146 cache_read=115406 messages=1 cost_usd=0.1816803
      resumed-later:
        _digest: 20d69559e13ddd93
        report: input=20195 input@1=27119 output=11586 output@1=14084 cache_write=29825 cache_write@1=40083 cache_read=237069 cache_read@1=354206 messages=3 messages@1=4 cost_usd=0.41733945 cost_usd@1=0.54919005
      retried-request:
        _digest: 8b19e03fac997c46
        report: input=28261 output=10937 cache_write=63063 cache_read=282538 messages=4 cost_usd=0.57008565
      rewritten-shorter:
        _digest: 613212d8bad1eab5
        report: input=27327 input@1=12701 output=13042 output@1=8406 cache_write=52625 cache_write@1=20133 cache_read=321939 cache_read@1=143144 messages=4 messages@1=2 cost_usd=0.57153645 cost_usd@1=0.28263495
      several-models:
        _digest: 4247773011ac97d1
        report: input=27327 output=13042 cache_write=52625 cache_read=321939 messages=4 cost_usd=0.65339855
      stray-link:
        _digest: 713f91c732e29b69
        report: input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.41733945
      synthetic-errors:
        _digest: 72caa97aa619a449
        report: input=20212 output=10469 cache_write=41225 cache_read=234572 messages=4 cost_usd=0.44263635
      torn-line-completed:
        _digest: 3cdaaa1c45e782ba
        report: input=5148 input@1=20195 output=3176 output@1=11586 cache_write=13507 cache_write@1=29825 cache_read=111793 cache_read@1=237069 messages=1 messages@1=3 cost_usd=0.14727315 cost_usd@1=0.41733945
      unpriced-model:
        _digest: 1f6aba9360e20e5a
        report: input=21700 output=13281 cache_write=60360 cache_read=366845 messages=4
      workflow-agents:
        _digest: d3a3749559c3bc8f
        report: input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4 cost_usd=0.52069635
