# Written by `tokenaudit nightly --accept`. metric=reported/truth marks a wrong number, and a lone
# ! a wrong one that follows the date or the order of files.
schema: 1
versions:
  v2.4.1:
    verdict: red
    revision: b63b498c8b04141f5cb816e39fc21c475703c5df
    faults:
    - sums-every-record
    - drops-advisor
    - prices-1h-writes-as-5m
    scenarios:
      control:
        _digest: fc9431f603f15cde
        bar-5h: input_output=51646
        bar-7d: input_output=51646
        stats: input_output=51646 input=32026 output=19620 cache_write=103030 cache_read=532114 messages=6 cost_usd=0.92
        sessions: input_output=51646 input=32026 output=19620 cache_write=103030 cache_read=532114
      broken-lines:
        _digest: cbace7848ec333ed
        bar-5h: input_output=34231
        bar-7d: input_output=34231
        stats: input_output=34231 input=19504 output=14727 cache_write=69427 cache_read=326571 messages=4 cost_usd=0.64
        sessions: input_output=34231 input=19504 output=14727 cache_write=69427 cache_read=326571
      equal-usage:
        _digest: 645f6c765b9149ce
        bar-5h: input_output=34742
        bar-7d: input_output=34742
        stats: input_output=34742 input=22863 output=11879 cache_write=63915 cache_read=377945 messages=4 cost_usd=0.6
        sessions: input_output=34742 input=22863 output=11879 cache_write=63915 cache_read=377945
      growing-usage:
        _digest: dd4dc38551f51308
        bar-5h: input_output=98232/50718
        bar-7d: input_output=98232/50718
        stats: input_output=98232/50718 input=78601/31132 output=19631/19586 cache_write=210058/93268 cache_read=1249120/521614 messages=15/6 cost_usd=1.69/0.8934252
        sessions: input_output=54902/32315 input_output[893669e7-8449-4539-a69d-c3ca08978647]=54902/32315 input=42441/19884 input[893669e7-8449-4539-a69d-c3ca08978647]=42441/19884 output=12461/12431 output[893669e7-8449-4539-a69d-c3ca08978647]=12461/12431 cache_write=138222/58350 cache_write[893669e7-8449-4539-a69d-c3ca08978647]=138222/58350 cache_read=900653/378269 cache_read[893669e7-8449-4539-a69d-c3ca08978647]=900653/378269
      interleaved-results:
        _digest: 397a908730f88d02
        bar-5h: input_output=59050/24240
        bar-7d: input_output=59050/24240
        stats: input_output=59050/24240 input=43149/17617 output=15901/6623 cache_write=140138/56288 cache_read=522180/236652 messages=7/3 cost_usd=1.05/0.4342716
        sessions: input_output=59050/24240 input_output[893669e7-8449-4539-a69d-c3ca08978647]=59050/24240 input=43149/17617 input[893669e7-8449-4539-a69d-c3ca08978647]=43149/17617 output=15901/6623 output[893669e7-8449-4539-a69d-c3ca08978647]=15901/6623 cache_write=140138/56288 cache_write[893669e7-8449-4539-a69d-c3ca08978647]=140138/56288 cache_read=522180/236652 cache_read[893669e7-8449-4539-a69d-c3ca08978647]=522180/236652
      realistic:
        _digest: a15974125c5f9a4d
        bar-5h: input_output=203909/121559
        bar-7d: input_output=890703/444249
        stats: input_output=890703/444249 input=608203/288947 output=282500/155302 cache_write=1388787/690374 cache_read=7343287/3805661 messages=97/47 cost_usd=13.95/7.2505154
        sessions: input_output=823226/461826 input_output[893669e7-8449-4539-a69d-c3ca08978647]=346699/182125 input_output[1e95fcbc-5635-4c16-a638-da73e198b5b1]=272618/158142 input_output[29c28962-483c-457b-adb8-0031cb9796ee]=203909/121559 input=551320/297687 input[893669e7-8449-4539-a69d-c3ca08978647]=229448/119923 input[1e95fcbc-5635-4c16-a638-da73e198b5b1]=179715/99056 input[29c28962-483c-457b-adb8-0031cb9796ee]=142157/78708 output=271906/164139 output[893669e7-8449-4539-a69d-c3ca08978647]=117251/62202 output[1e95fcbc-5635-4c16-a638-da73e198b5b1]=92903/59086 output[29c28962-483c-457b-adb8-0031cb9796ee]=61752/42851 cache_write=1302745/715175 cache_write[893669e7-8449-4539-a69d-c3ca08978647]=406998/235605 cache_write[1e95fcbc-5635-4c16-a638-da73e198b5b1]=441226/223610 cache_write[29c28962-483c-457b-adb8-0031cb9796ee]=454521/255960 cache_read=6919021/3953186 cache_read[893669e7-8449-4539-a69d-c3ca08978647]=2508626/1364073 cache_read[1e95fcbc-5635-4c16-a638-da73e198b5b1]=2631830/1457907 cache_read[29c28962-483c-457b-adb8-0031cb9796ee]=1778565/1131206
      replayed-file:
        _digest: 9712fe2fed9d271b
        bar-5h: input_output=72984/41203
        bar-7d: input_output=72984/41203
        stats: input_output=72984/41203 input=47314/27119 output=25670/14084 cache_write=69908/40083 cache_read=591275/354206 messages=7/4 cost_usd=0.97/0.54919005
        sessions: input_output=72984 input=47314 output=25670 cache_write=69908 cache_read=591275
      split-message:
        _digest: 0ab71bef4dc43b71
        bar-5h: input_output=74208/29820
        bar-7d: input_output=74208/29820
        stats: input_output=74208/29820 input=47581/18774 output=26627/11046 cache_write=257189/110141 cache_read=1020928/392241 messages=12/5 cost_usd=1.81/0.75271305
        sessions: input_output=74208/29820 input_output[893669e7-8449-4539-a69d-c3ca08978647]=74208/29820 input=47581/18774 input[893669e7-8449-4539-a69d-c3ca08978647]=47581/18774 output=26627/11046 output[893669e7-8449-4539-a69d-c3ca08978647]=26627/11046 cache_write=257189/110141 cache_write[893669e7-8449-4539-a69d-c3ca08978647]=257189/110141 cache_read=1020928/392241 cache_read[893669e7-8449-4539-a69d-c3ca08978647]=1020928/392241
      subagent-files:
        _digest: 6de2ac500660a8f1
        bar-5h: input_output=61754
        bar-7d: input_output=61754
        stats: input_output=61754 input=35525 output=26229 cache_write=124339 cache_read=436028 messages=7 cost_usd=1.1
        sessions: input_output=22607 input=13190 output=9417 cache_write=45422 cache_read=209865
      time-windows:
        _digest: 6f62c9a7ac4379e0
        bar-5h: input_output=33996
        bar-7d: input_output=64535
        stats: input_output=98113 input=61350 output=36763 cache_write=165377 cache_read=837634 messages=10 cost_usd=1.61
        sessions: input_output=98113 input=61350 output=36763 cache_write=165377 cache_read=837634
      zeroed-copy:
        _digest: 77395a61b1d65772
        bar-5h: ''
        bar-7d: ''
        stats: '!'
        sessions: ''
      across-midnight:
        _digest: 245caf097f31eaac
        bar-7d: input_output=32934/24610
        stats: input_output=32934/24610 input=19198/14050 output=13736/10560 cache_write=65886/52379 cache_read=404500/292707 messages=4/3 cost_usd=0.63/0.48478335
        sessions: input_output=32934/24610 input_output[893669e7-8449-4539-a69d-c3ca08978647]=32934/24610 input=19198/14050 input[893669e7-8449-4539-a69d-c3ca08978647]=19198/14050 output=13736/10560 output[893669e7-8449-4539-a69d-c3ca08978647]=13736/10560 cache_write=65886/52379 cache_write[893669e7-8449-4539-a69d-c3ca08978647]=65886/52379 cache_read=404500/292707 cache_read[893669e7-8449-4539-a69d-c3ca08978647]=404500/292707
      advisor-iteration:
        _digest: ec59c1cd9b46aee0
        bar-5h: input_output=31781/48577
        bar-7d: input_output=31781/48577
        stats: input_output=31781/48577 input=20195/34375 output=11586/14202 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.42/0.55363945
        sessions: input_output=31781/48577 input_output[893669e7-8449-4539-a69d-c3ca08978647]=31781/48577 input=20195/34375 input[893669e7-8449-4539-a69d-c3ca08978647]=20195/34375 output=11586/14202 output[893669e7-8449-4539-a69d-c3ca08978647]=11586/14202 cache_write=29825 cache_read=237069
      agent-beside-session:
        _digest: 71f4be31207e81fb
        bar-5h: input_output=33449
        bar-7d: input_output=33449
        stats: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4 cost_usd=0.52
        sessions: input_output=16036 input=11345 output=4691 cache_write=21929 cache_read=159796
      agent-summary:
        _digest: 12bc568bdf7e6cb3
        bar-5h: input_output=33449
        bar-7d: input_output=33449
        stats: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4 cost_usd=0.52
        sessions: input_output=16036 input=11345 output=4691 cache_write=21929 cache_read=159796
      appended-later:
        _digest: f57d79d956094a35
        bar-5h: input_output=21107 input_output@1=40369
        bar-7d: input_output=21107 input_output@1=40369
        stats: input_output=21107 input_output@1=40369 input=12701 input@1=27327 output=8406 output@1=13042 cache_write=20133 cache_write@1=52625 cache_read=143144 cache_read@1=321939 messages=2 messages@1=4 cost_usd=0.28 cost_usd@1=0.57
        sessions: input_output=21107 input_output@1=40369 input=12701 input@1=27327 output=8406 output@1=13042 cache_write=20133 cache_write@1=52625 cache_read=143144 cache_read@1=321939
      btw-replay:
        _digest: cb8d3550368e79e3
        bar-5h: input_output=71668/50561
        bar-7d: input_output=71668/50561
        stats: input_output=71668/50561 input=43378/30677 output=28290/19884 cache_write=101223/81090 cache_read=584324/441180 messages=7/5 cost_usd=1.11/0.8267325
        sessions: input_output=44268 input=27125 output=17143 cache_write=57617 cache_read=356903
      cost-state:
        _digest: 3bfef789cf735cec
        bar-5h: input_output=31781
        bar-7d: input_output=31781
        stats: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.42
        sessions: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069
      final-record-late:
        _digest: 50d118afc32c6e12
        bar-5h: input_output=15882 input_output@1=37964/30406
        bar-7d: input_output=15882 input_output@1=37964/30406
        stats: input_output=15882 input_output@1=37964/30406 input=12701 input@1=25232/17679 output=3181 output@1=12732/12727 cache_write=20133 cache_write@1=55160/48534 cache_read=143144 cache_read@1=289019/257668 messages=2 messages@1=4/3 cost_usd=0.2 cost_usd@1=0.56/0.5032449
        sessions: input_output=15882 input_output@1=37964/30406 input_output[893669e7-8449-4539-a69d-c3ca08978647]@1=37964/30406 input=12701 input@1=25232/17679 input[893669e7-8449-4539-a69d-c3ca08978647]@1=25232/17679 output=3181 output@1=12732/12727 output[893669e7-8449-4539-a69d-c3ca08978647]@1=12732/12727 cache_write=20133 cache_write@1=55160/48534 cache_write[893669e7-8449-4539-a69d-c3ca08978647]@1=55160/48534 cache_read=143144 cache_read@1=289019/257668 cache_read[893669e7-8449-4539-a69d-c3ca08978647]@1=289019/257668
      forked-session:
        _digest: aa86027e5b0445af
        bar-5h: input_output=72984/41203
        bar-7d: input_output=72984/41203
        stats: input_output=72984/41203 input=47314/27119 output=25670/14084 cache_write=69908/40083 cache_read=591275/354206 messages=7/4 cost_usd=0.97/0.54919005
        sessions: input_output=72984 input=47314 output=25670 cache_write=69908 cache_read=591275
      hourly-cache:
        _digest: bd859458d63cc33c
        bar-5h: input_output=40369
        bar-7d: input_output=40369
        stats: input_output=40369 input=27327 output=13042 cache_write=52625 cache_read=321939 messages=4 cost_usd=0.57/0.6386427
        sessions: input_output=40369 input=27327 output=13042 cache_write=52625 cache_read=321939
      inline-sidechain:
        _digest: 9fb8f21882733e73
        bar-5h: input_output=33449
        bar-7d: input_output=33449
        stats: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4 cost_usd=0.52
        sessions: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392
      input-moves-to-cache:
        _digest: 59da85bed62b42a5
        bar-5h: input_output=234743/23510
        bar-7d: input_output=234743/23510
        stats: input_output=234743/23510 input=223889/12656 output=10854 cache_write=52785 cache_read=277169 messages=5/3 cost_usd=1.12/0.48187245
        sessions: input_output=234743/23510 input_output[893669e7-8449-4539-a69d-c3ca08978647]=234743/23510 input=223889/12656 input[893669e7-8449-4539-a69d-c3ca08978647]=223889/12656 output=10854 cache_write=52785 cache_read=277169
      iterations:
        _digest: 7fd4a7f955c9f7ff
        bar-5h: input_output=31781
        bar-7d: input_output=31781
        stats: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.42
        sessions: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069
      large-tool-result:
        _digest: 3f646050a2683ec0
        bar-5h: input_output=27159
        bar-7d: input_output=27159
        stats: input_output=27159 input=16985 output=10174 cache_write=40364 cache_read=214974 messages=3 cost_usd=0.42
        sessions: input_output=27159 input=16985 output=10174 cache_write=40364 cache_read=214974
      linked-project:
        _digest: 6698c5373f03aa19
        bar-5h: input_output=0
        bar-7d: input_output=0
        stats: input_output=0 input=0 output=0 cache_write=0 cache_read=0 messages=0 cost_usd=0
        sessions: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069
      linked-root:
        _digest: 8e5826545a511628
        bar-5h: input_output=31781
        bar-7d: input_output=31781
        stats: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.42
        sessions: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069
      long-record:
        _digest: ed7285eeb2ee9514
        bar-5h: input_output=33885
        bar-7d: input_output=33885
        stats: input_output=33885 input=21422 output=12463 cache_write=30204 cache_read=250531 messages=3 cost_usd=0.44
        sessions: input_output=33885 input=21422 output=12463 cache_write=30204 cache_read=250531
      model-prices:
        _digest: 3803350e4af4cbf6
        bar-5h: input_output=34981
        bar-7d: input_output=34981
        stats: input_output=34981 input=21700 output=13281 cache_write=60360 cache_read=366845 messages=4 cost_usd=1.94
        sessions: input_output=34981 input=21700 output=13281 cache_write=60360 cache_read=366845
      no-cache-split:
        _digest: 22779f78fea864e2
        bar-5h: input_output=31781
        bar-7d: input_output=31781
        stats: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.42
        sessions: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069
      no-request-id:
        _digest: f3f9a8cd85851788
        bar-5h: input_output=55853/26143
        bar-7d: input_output=55853/26143
        stats: input_output=55853/26143 input=36085/15589 output=19768/10554 cache_write=130580/46222 cache_read=581894/258902 messages=7/3 cost_usd=1.07/0.4560801
        sessions: input_output=55853/26143 input_output[893669e7-8449-4539-a69d-c3ca08978647]=55853/26143 input=36085/15589 input[893669e7-8449-4539-a69d-c3ca08978647]=36085/15589 output=19768/10554 output[893669e7-8449-4539-a69d-c3ca08978647]=19768/10554 cache_write=130580/46222 cache_write[893669e7-8449-4539-a69d-c3ca08978647]=130580/46222 cache_read=581894/258902 cache_read[893669e7-8449-4539-a69d-c3ca08978647]=581894/258902
      no-stop-reason:
        _digest: 15327aae2ec015a6
        bar-5h: input_output=46280/35606
        bar-7d: input_output=46280/35606
        stats: input_output=46280/35606 input=29514/22020 output=16766/13586 cache_write=60410/50718 cache_read=399897/305972 messages=5/4 cost_usd=0.69/0.5518341
        sessions: input_output=46280/35606 input_output[893669e7-8449-4539-a69d-c3ca08978647]=46280/35606 input=29514/22020 input[893669e7-8449-4539-a69d-c3ca08978647]=29514/22020 output=16766/13586 output[893669e7-8449-4539-a69d-c3ca08978647]=16766/13586 cache_write=60410/50718 cache_write[893669e7-8449-4539-a69d-c3ca08978647]=60410/50718 cache_read=399897/305972 cache_read[893669e7-8449-4539-a69d-c3ca08978647]=399897/305972
      null-iteration-model:
        _digest: 42077e3bcb00c7dd
        bar-5h: input_output=31781
        bar-7d: input_output=31781
        stats: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.42
        sessions: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069
      old-fork:
        _digest: bb0f33174023bf77
        bar-5h: input_output=72984/41203
        bar-7d: input_output=72984/41203
        stats: input_output=72984/41203 input=47314/27119 output=25670/14084 cache_write=69908/40083 cache_read=591275/354206 messages=7/4 cost_usd=0.97/0.54919005
        sessions: input_output=72984 input=47314 output=25670 cache_write=69908 cache_read=591275
      progress-copies:
        _digest: 368ad7b5d4603a71
        bar-5h: input_output=28897
        bar-7d: input_output=28897
        stats: input_output=28897 input=15803 output=13094 cache_write=79066 cache_read=249780 messages=4 cost_usd=0.62
        sessions: input_output=18604 input=9474 output=9130 cache_write=28745 cache_read=151527
      progress-only:
        _digest: c15b2a63a1f60d36
        bar-5h: input_output=18604
        bar-7d: input_output=18604
        stats: input_output=18604 input=9474 output=9130 cache_write=28745 cache_read=151527 messages=2 cost_usd=0.32
        sessions: input_output=18604 input=9474 output=9130 cache_write=28745 cache_read=151527
      quoted-usage:
        _digest: 569488a1e13a6f31
        bar-5h: input_output=21142
        bar-7d: input_output=21142
        stats: input_output=21142 input=10985 output=10157 cache_write=47499 cache_read=250136 messages=3 cost_usd=0.44
        sessions: input_output=21142 input=10985 output=10157 cache_write=47499 cache_read=250136
      read-twice:
        _digest: 99e93715d8bee06b
        bar-5h: input_output=31781 input_output@1=31781
        bar-7d: input_output=31781 input_output@1=31781
        stats: input_output=31781 input_output@1=31781 input=20195 input@1=20195 output=11586 output@1=11586 cache_write=29825 cache_write@1=29825 cache_read=237069 cache_read@1=237069 messages=3 messages@1=3 cost_usd=0.42 cost_usd@1=0.42
        sessions: input_output=31781 input_output@1=31781 input=20195 input@1=20195 output=11586 output@1=11586 cache_write=29825 cache_write@1=29825 cache_read=237069 cache_read@1=237069
      relay-reuses-id:
        _digest: 5376e9250375238d
        bar-5h: input_output=33045
        bar-7d: input_output=33045
        stats: input_output=33045 input=20565 output=12480 cache_write=45234 cache_read=266291 messages=3 cost_usd=0.5
        sessions: input_output=33045 input=20565 output=12480 cache_write=45234 cache_read=266291
      resumed-later:
        _digest: 20d69559e13ddd93
        bar-5h: input_output=31781 input_output@1=72984/41203
        bar-7d: input_output=31781 input_output@1=72984/41203
        stats: input_output=31781 input_output@1=72984/41203 input=20195 input@1=47314/27119 output=11586 output@1=25670/14084 cache_write=29825 cache_write@1=69908/40083 cache_read=237069 cache_read@1=591275/354206 messages=3 messages@1=7/4 cost_usd=0.42 cost_usd@1=0.97/0.54919005
        sessions: input_output=31781 input_output@1=72984 input=20195 input@1=47314 output=11586 output@1=25670 cache_write=29825 cache_write@1=69908 cache_read=237069 cache_read@1=591275
      retried-request:
        _digest: 8b19e03fac997c46
        bar-5h: input_output=39198
        bar-7d: input_output=39198
        stats: input_output=39198 input=28261 output=10937 cache_write=63063 cache_read=282538 messages=4 cost_usd=0.57
        sessions: input_output=39198 input=28261 output=10937 cache_write=63063 cache_read=282538
      rewritten-shorter:
        _digest: 613212d8bad1eab5
        bar-5h: input_output=40369 input_output@1=21107
        bar-7d: input_output=40369 input_output@1=21107
        stats: input_output=40369 input_output@1=21107 input=27327 input@1=12701 output=13042 output@1=8406 cache_write=52625 cache_write@1=20133 cache_read=321939 cache_read@1=143144 messages=4 messages@1=2 cost_usd=0.57 cost_usd@1=0.28
        sessions: input_output=40369 input_output@1=21107 input=27327 input@1=12701 output=13042 output@1=8406 cache_write=52625 cache_write@1=20133 cache_read=321939 cache_read@1=143144
      several-models:
        _digest: 4247773011ac97d1
        bar-5h: input_output=40369
        bar-7d: input_output=40369
        stats: input_output=40369 input=27327 output=13042 cache_write=52625 cache_read=321939 messages=4 cost_usd=0.65
        sessions: input_output=40369 input=27327 output=13042 cache_write=52625 cache_read=321939
      stray-link:
        _digest: 713f91c732e29b69
        bar-5h: input_output=31781
        bar-7d: input_output=31781
        stats: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069 messages=3 cost_usd=0.42
        sessions: input_output=31781 input=20195 output=11586 cache_write=29825 cache_read=237069
      synthetic-errors:
        _digest: 72caa97aa619a449
        bar-5h: input_output=30681
        bar-7d: input_output=30681
        stats: input_output=30681 input=20212 output=10469 cache_write=41225 cache_read=234572 messages=4 cost_usd=0.44
        sessions: input_output=30681 input=20212 output=10469 cache_write=41225 cache_read=234572
      torn-line-completed:
        _digest: 3cdaaa1c45e782ba
        bar-5h: input_output=8324 input_output@1=31781
        bar-7d: input_output=8324 input_output@1=31781
        stats: input_output=8324 input_output@1=31781 input=5148 input@1=20195 output=3176 output@1=11586 cache_write=13507 cache_write@1=29825 cache_read=111793 cache_read@1=237069 messages=1 messages@1=3 cost_usd=0.15 cost_usd@1=0.42
        sessions: input_output=8324 input_output@1=31781 input=5148 input@1=20195 output=3176 output@1=11586 cache_write=13507 cache_write@1=29825 cache_read=111793 cache_read@1=237069
      unpriced-model:
        _digest: 1f6aba9360e20e5a
        bar-5h: input_output=34981
        bar-7d: input_output=34981
        stats: input_output=34981 input=21700 output=13281 cache_write=60360 cache_read=366845 messages=4
        sessions: input_output=34981 input=21700 output=13281 cache_write=60360 cache_read=366845
      workflow-agents:
        _digest: d3a3749559c3bc8f
        bar-5h: input_output=33449
        bar-7d: input_output=33449
        stats: input_output=33449 input=21480 output=11969 cache_write=52561 cache_read=265392 messages=4 cost_usd=0.52
        sessions: input_output=16036 input=11345 output=4691 cache_write=21929 cache_read=159796
