# Written by `tokenaudit nightly --accept`. metric=reported/truth marks a wrong number, and a lone
# ! a wrong one that follows the date or the order of files.
schema: 1
versions:
  0.1.10:
    verdict: red
    revision: sha256:02e1f8f010dba4f0fec6281ab8bed36c89461395453fbdc095c0348a9336f9bf
    faults:
    - sums-every-record
    - trusts-cache-split
    - drops-advisor
    - counts-again-each-read
    scenarios:
      control:
        _digest: fc9431f603f15cde
        stats: total=686790
      broken-lines:
        _digest: cbace7848ec333ed
        stats: total=430229
      equal-usage:
        _digest: 645f6c765b9149ce
        stats: total=476602
      growing-usage:
        _digest: dd4dc38551f51308
        stats: total=1557410/665600
      interleaved-results:
        _digest: 397a908730f88d02
        stats: total=721368/317180
      realistic:
        _digest: a15974125c5f9a4d
        stats: total=9622777/4940284
      replayed-file:
        _digest: 9712fe2fed9d271b
        stats: total=734167/435492
      split-message:
        _digest: 0ab71bef4dc43b71
        stats: total=1352325/532202
      subagent-files:
        _digest: 6de2ac500660a8f1
        stats: total=622121
      time-windows:
        _digest: 6f62c9a7ac4379e0
        stats: total=1101124
      zeroed-copy:
        _digest: 77395a61b1d65772
        stats: '!'
      across-midnight:
        _digest: 245caf097f31eaac
        stats: total=503320/369696
      advisor-iteration:
        _digest: ec59c1cd9b46aee0
        stats: total=298675/315471
      agent-beside-session:
        _digest: 71f4be31207e81fb
        stats: total=351402
      agent-summary:
        _digest: 12bc568bdf7e6cb3
        stats: total=351402
      appended-later:
        _digest: f57d79d956094a35
        stats: total=184384 total@1=599317/414933
      btw-replay:
        _digest: cb8d3550368e79e3
        stats: total=757215/572831
      cost-state:
        _digest: 3bfef789cf735cec
        stats: total=298675
      final-record-late:
        _digest: 50d118afc32c6e12
        stats: total=179159 total@1=561302/336608
      forked-session:
        _digest: aa86027e5b0445af
        stats: total=734167/435492
      hourly-cache:
        _digest: bd859458d63cc33c
        stats: total=414933
      inline-sidechain:
        _digest: 9fb8f21882733e73
        stats: total=351402
      input-moves-to-cache:
        _digest: 59da85bed62b42a5
        stats: total=564697/353464
      iterations:
        _digest: 7fd4a7f955c9f7ff
        stats: total=298675
      large-tool-result:
        _digest: 3f646050a2683ec0
        stats: total=282497
      linked-root:
        _digest: 8e5826545a511628
        stats: total=298675
      long-record:
        _digest: ed7285eeb2ee9514
        stats: total=314620
      model-prices:
        _digest: 3803350e4af4cbf6
        stats: total=462186
      no-cache-split:
        _digest: 22779f78fea864e2
        stats: total=268850/298675
      no-request-id:
        _digest: f3f9a8cd85851788
        stats: total=768327/331267
      no-stop-reason:
        _digest: 15327aae2ec015a6
        stats: total=506587/392296
      null-iteration-model:
        _digest: 42077e3bcb00c7dd
        stats: total=298675
      old-fork:
        _digest: bb0f33174023bf77
        stats: total=734167/435492
      progress-copies:
        _digest: 368ad7b5d4603a71
        stats: total=357743
      progress-only:
        _digest: c15b2a63a1f60d36
        stats: total=198876
      quoted-usage:
        _digest: 569488a1e13a6f31
        stats: total=318777
      read-twice:
        _digest: 99e93715d8bee06b
        stats: total=298675 total@1=597350/298675
      relay-reuses-id:
        _digest: 5376e9250375238d
        stats: total=344570
      resumed-later:
        _digest: 20d69559e13ddd93
        stats: total=298675 total@1=1032842/435492
      retried-request:
        _digest: 8b19e03fac997c46
        stats: total=384799
      rewritten-shorter:
        _digest: 613212d8bad1eab5
        stats: total=414933 total@1=599317/184384
      several-models:
        _digest: 4247773011ac97d1
        stats: total=414933
      stray-link:
        _digest: 713f91c732e29b69
        stats: total=298675
      synthetic-errors:
        _digest: 72caa97aa619a449
        stats: total=306478
      torn-line-completed:
        _digest: 3cdaaa1c45e782ba
        stats: total=133624 total@1=432299/298675
      unpriced-model:
        _digest: 1f6aba9360e20e5a
        stats: total=462186
      workflow-agents:
        _digest: d3a3749559c3bc8f
        stats: total=351402
