# Written by `tokenaudit nightly --accept`. metric=reported/truth marks a wrong number, and a lone
# ! a wrong one that follows the date or the order of files.
schema: 1
versions:
  2.2.30:
    verdict: red
    revision: sha512-5pzYEFjag+oRAI8udChxiN3lKFtzcHhu8KAsEP3T/wU6u3DsT0QJ3fAL2J4Cr+eo9AqRalqvP4sYpDguzn/1HQ==
    faults:
    - sums-every-record
    - needs-stop-reason
    - drops-advisor
    scenarios:
      control:
        _digest: fc9431f603f15cde
        status: input=32026 output=19620 total=686790
      broken-lines:
        _digest: cbace7848ec333ed
        status: input=19504 output=14727 total=430229
      equal-usage:
        _digest: 645f6c765b9149ce
        status: input=22863 output=11879 total=476602
      growing-usage:
        _digest: dd4dc38551f51308
        status: input=19884 output=12431 total=468934
      interleaved-results:
        _digest: 397a908730f88d02
        status: input=17617 output=6623 total=317180
      realistic:
        _digest: a15974125c5f9a4d
        status: input=363913/297687 input[893669e7-8449-4539-a69d-c3ca08978647]=153036/119923 input[1e95fcbc-5635-4c16-a638-da73e198b5b1]=132169/99056 output=202961/164139 output[893669e7-8449-4539-a69d-c3ca08978647]=81613/62202 output[1e95fcbc-5635-4c16-a638-da73e198b5b1]=78497/59086 total=6035000/5130187 total[893669e7-8449-4539-a69d-c3ca08978647]=2234000/1781803 total[1e95fcbc-5635-4c16-a638-da73e198b5b1]=2292000/1839659
      replayed-file:
        _digest: 9712fe2fed9d271b
        status: input=47314 output=25670 total=734167
      split-message:
        _digest: 0ab71bef4dc43b71
        status: input=35376/18774 input[893669e7-8449-4539-a69d-c3ca08978647]=35376/18774 output=18027/11046 output[893669e7-8449-4539-a69d-c3ca08978647]=18027/11046 total=969755/532202 total[893669e7-8449-4539-a69d-c3ca08978647]=969755/532202
      subagent-files:
        _digest: 6de2ac500660a8f1
        status: input=13190 output=9417 total=277894
      time-windows:
        _digest: 6f62c9a7ac4379e0
        status: input=61350 output=36763 total=1101124
      zeroed-copy:
        _digest: 77395a61b1d65772
        status: ''
      across-midnight:
        _digest: 245caf097f31eaac
        status: input=14050 output=10560 total=369696
      advisor-iteration:
        _digest: ec59c1cd9b46aee0
        status: input=20195/34375 input[893669e7-8449-4539-a69d-c3ca08978647]=20195/34375 output=11586/14202 output[893669e7-8449-4539-a69d-c3ca08978647]=11586/14202 total=298675/315471 total[893669e7-8449-4539-a69d-c3ca08978647]=298675/315471
      agent-beside-session:
        _digest: 71f4be31207e81fb
        status: input=11345 output=4691 total=197761
      agent-summary:
        _digest: 12bc568bdf7e6cb3
        status: input=11345 output=4691 total=197761
      appended-later:
        _digest: f57d79d956094a35
        status: input=12701 input@1=27327 output=8406 output@1=13042 total=184384 total@1=414933
      btw-replay:
        _digest: cb8d3550368e79e3
        status: input=27125 output=17143 total=458788
      cost-state:
        _digest: 3bfef789cf735cec
        status: input=20195 output=11586 total=298675
      final-record-late:
        _digest: 50d118afc32c6e12
        status: input=12701 input@1=17679 output=3181 output@1=12727 total=179159 total@1=336608
      forked-session:
        _digest: aa86027e5b0445af
        status: input=47314 output=25670 total=734167
      hourly-cache:
        _digest: bd859458d63cc33c
        status: input=27327 output=13042 total=414933
      inline-sidechain:
        _digest: 9fb8f21882733e73
        status: input=21480 output=11969 total=351402
      input-moves-to-cache:
        _digest: 59da85bed62b42a5
        status: input=12656 output=10854 total=353464
      iterations:
        _digest: 7fd4a7f955c9f7ff
        status: input=20195 output=11586 total=298675
      large-tool-result:
        _digest: 3f646050a2683ec0
        status: input=16985 output=10174 total=282497
      linked-project:
        _digest: 6698c5373f03aa19
        status: input=20195 output=11586 total=298675
      linked-root:
        _digest: 8e5826545a511628
        status: input=20195 output=11586 total=298675
      long-record:
        _digest: ed7285eeb2ee9514
        status: input=21422 output=12463 total=314620
      model-prices:
        _digest: 3803350e4af4cbf6
        status: input=21700 output=13281 total=462186
      no-cache-split:
        _digest: 22779f78fea864e2
        status: input=20195 output=11586 total=298675
      no-request-id:
        _digest: f3f9a8cd85851788
        status: input=15589 output=10554 total=331267
      no-stop-reason:
        _digest: 15327aae2ec015a6
        status: input=6973/22020 input[893669e7-8449-4539-a69d-c3ca08978647]=6973/22020 output=5176/13586 output[893669e7-8449-4539-a69d-c3ca08978647]=5176/13586 total=227245/392296 total[893669e7-8449-4539-a69d-c3ca08978647]=227245/392296
      null-iteration-model:
        _digest: 42077e3bcb00c7dd
        status: input=20195 output=11586 total=298675
      old-fork:
        _digest: bb0f33174023bf77
        status: input=47314 output=25670 total=734167
      progress-copies:
        _digest: 368ad7b5d4603a71
        status: input=9474 output=9130 total=198876
      progress-only:
        _digest: c15b2a63a1f60d36
        status: input=9474 output=9130 total=198876
      quoted-usage:
        _digest: 569488a1e13a6f31
        status: input=10985 output=10157 total=318777
      read-twice:
        _digest: 99e93715d8bee06b
        status: input=20195 input@1=20195 output=11586 output@1=11586 total=298675 total@1=298675
      relay-reuses-id:
        _digest: 5376e9250375238d
        status: input=20565 output=12480 total=344570
      resumed-later:
        _digest: 20d69559e13ddd93
        status: input=20195 input@1=47314 output=11586 output@1=25670 total=298675 total@1=734167
      retried-request:
        _digest: 8b19e03fac997c46
        status: input=28261 output=10937 total=384799
      rewritten-shorter:
        _digest: 613212d8bad1eab5
        status: input=27327 input@1=12701 output=13042 output@1=8406 total=414933 total@1=184384
      several-models:
        _digest: 4247773011ac97d1
        status: input=27327 output=13042 total=414933
      stray-link:
        _digest: 713f91c732e29b69
        status: input=20195 output=11586 total=298675
      synthetic-errors:
        _digest: 72caa97aa619a449
        status: input=20212 output=10469 total=306478
      torn-line-completed:
        _digest: 3cdaaa1c45e782ba
        status: input=5148 input@1=20195 output=3176 output@1=11586 total=133624 total@1=298675
      unpriced-model:
        _digest: 1f6aba9360e20e5a
        status: input=21700 output=13281 total=462186
      workflow-agents:
        _digest: d3a3749559c3bc8f
        status: input=11345 output=4691 total=197761
