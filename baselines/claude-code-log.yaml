# Written by `tokenaudit nightly --accept`. metric=reported/truth marks a wrong number, and a lone
# ! a wrong one that follows the date or the order of files.
schema: 1
versions:
  1.7.0:
    verdict: red
    revision: sha256:81823b02b23d7bd49625c0fe252422e33435a0c138852959265edac99f51cafa
    faults:
    - needs-request-id
    - dedups-by-request-id
    - keeps-first-record
    - fixed-depth
    - drops-advisor
    scenarios:
      control:
        _digest: fc9431f603f15cde
        index: input=32026 output=19620 cache_write=103030 cache_read=532114
      broken-lines:
        _digest: cbace7848ec333ed
        index: input=19504 output=14727 cache_write=69427 cache_read=326571
      equal-usage:
        _digest: 645f6c765b9149ce
        index: input=22863 output=11879 cache_write=63915 cache_read=377945
      growing-usage:
        _digest: dd4dc38551f51308
        index: input=31132 output=10905/19586 cache_write=93268 cache_read=521614
      interleaved-results:
        _digest: 397a908730f88d02
        index: input=17617 output=6623 cache_write=56288 cache_read=236652
      realistic:
        _digest: a15974125c5f9a4d
        index: input=288947 output=141823/155302 cache_write=690374 cache_read=3805661
      replayed-file:
        _digest: 9712fe2fed9d271b
        index: input=27119 output=14084 cache_write=40083 cache_read=354206
      split-message:
        _digest: 0ab71bef4dc43b71
        index: input=18774 output=11046 cache_write=110141 cache_read=392241
      subagent-files:
        _digest: 6de2ac500660a8f1
        index: input=35525 output=26229 cache_write=124339 cache_read=436028
      time-windows:
        _digest: 6f62c9a7ac4379e0
        index: input=61350 output=36763 cache_write=165377 cache_read=837634
      zeroed-copy:
        _digest: 77395a61b1d65772
        index: '!'
      across-midnight:
        _digest: 245caf097f31eaac
        index: input=14050 output=10560 cache_write=52379 cache_read=292707
      advisor-iteration:
        _digest: ec59c1cd9b46aee0
        index: input=20195/34375 output=11586/14202 cache_write=29825 cache_read=237069
      agent-beside-session:
        _digest: 71f4be31207e81fb
        index: input=21480 output=11969 cache_write=52561 cache_read=265392
      agent-summary:
        _digest: 12bc568bdf7e6cb3
        index: input=21480 output=11969 cache_write=52561 cache_read=265392
      appended-later:
        _digest: f57d79d956094a35
        index: input=12701 input@1=27327 output=8406 output@1=13042 cache_write=20133 cache_write@1=52625 cache_read=143144 cache_read@1=321939
      btw-replay:
        _digest: cb8d3550368e79e3
        index: input=30677 output=19884 cache_write=81090 cache_read=441180
      cost-state:
        _digest: 3bfef789cf735cec
        index: input=20195 output=11586 cache_write=29825 cache_read=237069
      final-record-late:
        _digest: 50d118afc32c6e12
        index: input=12701 input@1=17679 output=3181 output@1=7502/12727 cache_write=20133 cache_write@1=48534 cache_read=143144 cache_read@1=257668
      forked-session:
        _digest: aa86027e5b0445af
        index: input=27119 output=14084 cache_write=40083 cache_read=354206
      hourly-cache:
        _digest: bd859458d63cc33c
        index: input=27327 output=13042 cache_write=52625 cache_read=321939
      inline-sidechain:
        _digest: 9fb8f21882733e73
        index: input=21480 output=11969 cache_write=52561 cache_read=265392
      input-moves-to-cache:
        _digest: 59da85bed62b42a5
        index: input=214817/12656 output=4615/10854 cache_write=28807/52785 cache_read=98986/277169
      iterations:
        _digest: 7fd4a7f955c9f7ff
        index: input=20195 output=11586 cache_write=29825 cache_read=237069
      large-tool-result:
        _digest: 3f646050a2683ec0
        index: input=16985 output=10174 cache_write=40364 cache_read=214974
      linked-project:
        _digest: 6698c5373f03aa19
        index: input=20195 output=11586 cache_write=29825 cache_read=237069
      linked-root:
        _digest: 8e5826545a511628
        index: input=20195 output=11586 cache_write=29825 cache_read=237069
      long-record:
        _digest: ed7285eeb2ee9514
        index: input=21422 output=12463 cache_write=30204 cache_read=250531
      model-prices:
        _digest: 3803350e4af4cbf6
        index: input=21700 output=13281 cache_write=60360 cache_read=366845
      no-cache-split:
        _digest: 22779f78fea864e2
        index: input=20195 output=11586 cache_write=29825 cache_read=237069
      no-request-id:
        _digest: f3f9a8cd85851788
        index: input=36085/15589 output=19768/10554 cache_write=130580/46222 cache_read=581894/258902
      no-stop-reason:
        _digest: 15327aae2ec015a6
        index: input=22020 output=13586 cache_write=50718 cache_read=305972
      null-iteration-model:
        _digest: 42077e3bcb00c7dd
        index: input=20195 output=11586 cache_write=29825 cache_read=237069
      old-fork:
        _digest: bb0f33174023bf77
        index: input=27119 output=14084 cache_write=40083 cache_read=354206
      progress-copies:
        _digest: 368ad7b5d4603a71
        index: input=15803 output=13094 cache_write=79066 cache_read=249780
      progress-only:
        _digest: c15b2a63a1f60d36
        index: input=9474 output=9130 cache_write=28745 cache_read=151527
      quoted-usage:
        _digest: 569488a1e13a6f31
        index: input=10985 output=10157 cache_write=47499 cache_read=250136
      read-twice:
        _digest: 99e93715d8bee06b
        index: input=20195 input@1=20195 output=11586 output@1=11586 cache_write=29825 cache_write@1=29825 cache_read=237069 cache_read@1=237069
      relay-reuses-id:
        _digest: 5376e9250375238d
        index: input=20565 output=12480 cache_write=45234 cache_read=266291
      resumed-later:
        _digest: 20d69559e13ddd93
        index: input=20195 input@1=27119 output=11586 output@1=14084 cache_write=29825 cache_write@1=40083 cache_read=237069 cache_read@1=354206
      retried-request:
        _digest: 8b19e03fac997c46
        index: input=20319/28261 output=9869/10937 cache_write=48551/63063 cache_read=174115/282538
      rewritten-shorter:
        _digest: 613212d8bad1eab5
        index: input=27327 input@1=12701 output=13042 output@1=8406 cache_write=52625 cache_write@1=20133 cache_read=321939 cache_read@1=143144
      several-models:
        _digest: 4247773011ac97d1
        index: input=27327 output=13042 cache_write=52625 cache_read=321939
      stray-link:
        _digest: 713f91c732e29b69
        index: input=20195 output=11586 cache_write=29825 cache_read=237069
      synthetic-errors:
        _digest: 72caa97aa619a449
        index: input=20212 output=10469 cache_write=41225 cache_read=234572
      torn-line-completed:
        _digest: 3cdaaa1c45e782ba
        index: input=5148 input@1=20195 output=3176 output@1=11586 cache_write=13507 cache_write@1=29825 cache_read=111793 cache_read@1=237069
      unpriced-model:
        _digest: 1f6aba9360e20e5a
        index: input=21700 output=13281 cache_write=60360 cache_read=366845
      workflow-agents:
        _digest: d3a3749559c3bc8f
        index: input=11345/21480 output=4691/11969 cache_write=21929/52561 cache_read=159796/265392
