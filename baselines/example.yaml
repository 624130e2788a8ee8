# Written by `tokenaudit nightly --accept`. metric=reported/truth marks a wrong number, and a lone
# ! a wrong one that follows the date or the order of files.
schema: 1
versions:
  v2.0.0:
    verdict: green
    revision: b18cde6800ed580e574759fa9982dac185ddafa2
    scenarios:
      control:
        _digest: fc9431f603f15cde
        totals: input_output=51646 input=32026 output=19620 cache_write=103030 cache_read=532114 messages=6
      broken-lines:
        _digest: cbace7848ec333ed
        totals: input_output=34231 input=19504 output=14727 cache_write=69427 cache_read=326571 messages=4
      equal-usage:
        _digest: 645f6c765b9149ce
        totals: input_output=34742 input=22863 output=11879 cache_write=63915 cache_read=377945 messages=4
      growing-usage:
        _digest: dd4dc38551f51308
        totals: input_output=50718 input=31132 output=19586 cache_write=93268 cache_read=521614 messages=6
      interleaved-results:
        _digest: 397a908730f88d02
        totals: input_output=24240 input=17617 output=6623 cache_write=56288 cache_read=236652 messages=3
      realistic:
        _digest: a15974125c5f9a4d
        totals: input_output=444249 input=288947 output=155302 cache_write=690374 cache_read=3805661 messages=47
      replayed-file:
        _digest: 9712fe2fed9d271b
        totals: input_output=41203 input=27119 output=14084 cache_write=40083 cache_read=354206 messages=4
      split-message:
        _digest: 0ab71bef4dc43b71
        totals: input_output=29820 input=18774 output=11046 cache_write=110141 cache_read=392241 messages=5
      subagent-files:
        _digest: 6de2ac500660a8f1
        totals: input_output=61754 input=35525 output=26229 cache_write=124339 cache_read=436028 messages=7
      time-windows:
        _digest: 6f62c9a7ac4379e0
        totals: input_output=98113 input=61350 output=36763 cache_write=165377 cache_read=837634 messages=10
      zeroed-copy:
        _digest: 77395a61b1d65772
        totals: ''
      across-midnight:
        _digest: 245caf097f31eaac
        totals: input_output=24610 input=14050 output=10560 cache_write=52379 cache_read=292707 messages=3
      advisor-iteration:
        _digest: ec59c1cd9b46aee0
        totals: input_output=48577 input=34375 output=14202 cache_write=29825 cache_read=237069 messages=3
      agent-beside-session:
        _digest: 71f4be31207e81fb
        totals: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4
      agent-summary:
        _digest: 12bc568bdf7e6cb3
        totals: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4
      appended-later:
        _digest: f57d79d956094a35
        totals: input_output=21107 input_output@1=40369 input=12701 input@1=27327 output=8406 output@1=13042 cache_write=20133 cache_write@1=52625 cache_read=143144 cache_read@1=321939 messages=2 messages@1=4
      btw-replay:
        _digest: cb8d3550368e79e3
        totals: input_output=50561 input=30677 output=19884 cache_write=81090 cache_read=441180 messages=5
      cost-state:
        _digest: 3bfef789cf735cec
        totals: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3
      final-record-late:
        _digest: 50d118afc32c6e12
        totals: input_output=15882 input_output@1=30406 input=12701 input@1=17679 output=3181 output@1=12727 cache_write=20133 cache_write@1=48534 cache_read=143144 cache_read@1=257668 messages=2 messages@1=3
      forked-session:
        _digest: aa86027e5b0445af
        totals: input_output=41203 input=27119 output=14084 cache_write=40083 cache_read=354206 messages=4
      hourly-cache:
        _digest: bd859458d63cc33c
        totals: input_output=40369 input=27327 output=13042 cache_write=52625 cache_read=321939 messages=4
      inline-sidechain:
        _digest: 9fb8f21882733e73
        totals: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4
      input-moves-to-cache:
        _digest: 59da85bed62b42a5
        totals: input_output=23510 input=12656 output=10854 cache_write=52785 cache_read=277169 messages=3
      iterations:
        _digest: 7fd4a7f955c9f7ff
        totals: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3
      large-tool-result:
        _digest: 3f646050a2683ec0
        totals: input_output=27159 input=16985 output=10174 cache_write=40364 cache_read=214974 messages=3
      linked-project:
        _digest: 6698c5373f03aa19
        totals: input_output=0 input=0 output=0 cache_write=0 cache_read=0 messages=0
      linked-root:
        _digest: 8e5826545a511628
        totals: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3
      long-record:
        _digest: ed7285eeb2ee9514
        totals: input_output=33885 input=21422 output=12463 cache_write=30204 cache_read=250531 messages=3
      model-prices:
        _digest: 3803350e4af4cbf6
        totals: input_output=34981 input=21700 output=13281 cache_write=60360 cache_read=366845 messages=4
      no-cache-split:
        _digest: 22779f78fea864e2
        totals: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3
      no-request-id:
        _digest: f3f9a8cd85851788
        totals: input_output=26143 input=15589 output=10554 cache_write=46222 cache_read=258902 messages=3
      no-stop-reason:
        _digest: 15327aae2ec015a6
        totals: input_output=35606 input=22020 output=13586 cache_write=50718 cache_read=305972 messages=4
      null-iteration-model:
        _digest: 42077e3bcb00c7dd
        totals: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3
      old-fork:
        _digest: bb0f33174023bf77
        totals: input_output=41203 input=27119 output=14084 cache_write=40083 cache_read=354206 messages=4
      progress-copies:
        _digest: 368ad7b5d4603a71
        totals: input_output=28897 input=15803 output=13094 cache_write=79066 cache_read=249780 messages=4
      progress-only:
        _digest: c15b2a63a1f60d36
        totals: input_output=18604 input=9474 output=9130 cache_write=28745 cache_read=151527 messages=2
      quoted-usage:
        _digest: 569488a1e13a6f31
        totals: input_output=21142 input=10985 output=10157 cache_write=47499 cache_read=250136 messages=3
      read-twice:
        _digest: 99e93715d8bee06b
        totals: input_output=31781 input_output@1=31781 input=20195 input@1=20195 output=11586 output@1=11586 cache_write=29825 cache_write@1=29825 cache_read=237069 cache_read@1=237069 messages=3 messages@1=3
      relay-reuses-id:
        _digest: 5376e9250375238d
        totals: input_output=12657 input=6737 output=5920 cache_write=10146 cache_read=115406 messages=1
      resumed-later:
        _digest: 20d69559e13ddd93
        totals: input_output=31781 input_output@1=41203 input=20195 input@1=27119 output=11586 output@1=14084 cache_write=29825 cache_write@1=40083 cache_read=237069 cache_read@1=354206 messages=3 messages@1=4
      retried-request:
        _digest: 8b19e03fac997c46
        totals: input_output=39198 input=28261 output=10937 cache_write=63063 cache_read=282538 messages=4
      rewritten-shorter:
        _digest: 613212d8bad1eab5
        totals: input_output=40369 input_output@1=21107 input=27327 input@1=12701 output=13042 output@1=8406 cache_write=52625 cache_write@1=20133 cache_read=321939 cache_read@1=143144 messages=4 messages@1=2
      several-models:
        _digest: 4247773011ac97d1
        totals: input_output=40369 input=27327 output=13042 cache_write=52625 cache_read=321939 messages=4
      stray-link:
        _digest: 713f91c732e29b69
        totals: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3
      synthetic-errors:
        _digest: 72caa97aa619a449
        totals: input_output=30681 input=20212 output=10469 cache_write=41225 cache_read=234572 messages=4
      torn-line-completed:
        _digest: 3cdaaa1c45e782ba
        totals: input_output=8324 input_output@1=31781 input=5148 input@1=20195 output=3176 output@1=11586 cache_write=13507 cache_write@1=29825 cache_read=111793 cache_read@1=237069 messages=1 messages@1=3
      unpriced-model:
        _digest: 1f6aba9360e20e5a
        totals: input_output=34981 input=21700 output=13281 cache_write=60360 cache_read=366845 messages=4
      workflow-agents:
        _digest: d3a3749559c3bc8f
        totals: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4
