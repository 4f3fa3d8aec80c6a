# Known failures of this library, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: tween.js
differences:
  law.complete:
    reason: 'A bug, shown in findings.md: end() only skips to the end of the current loop.'
    cases:
      law/complete/by-another,loops=3,time=2:
        observed: The complete event of m fires once after playing, but not at all after a complete step from another
          motion's callback.
        fingerprint: e32139ad2b16
      law/complete/by-another,loops=3,time=2,newer=true:
        observed: The complete event of m fires once after playing, but not at all after a complete step from another
          motion's callback.
        fingerprint: e32139ad2b16
      law/complete/by-itself,loops=3,time=8:
        observed: The complete event of m fires once after playing, but not at all after a complete step from its
          own update.
        fingerprint: fdde80a8cfb9
      law/complete/delay=2,delay_type=EveryLoop,loops=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0 s.
        fingerprint: 88352994ae8f
      law/complete/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=5:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.625
          s.
        fingerprint: 88352994ae8f
      law/complete/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=5:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.625
          s.
        fingerprint: 5d5977335e77
      law/complete/delay=2,delay_type=EveryLoop,loops=3,time=14:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 1.75
          s.
        fingerprint: 88352994ae8f
      law/complete/delay=2,delay_type=EveryLoop,loops=3,time=5:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.625
          s.
        fingerprint: 88352994ae8f
      law/complete/delay=3,loops=2,time=6:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.75
          s.
        fingerprint: 88352994ae8f
      law/complete/duration=4,loops=6,time=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.375
          s.
        fingerprint: 3f5eb79efb03
      law/complete/ease=InBack,duration=6,loops=4,loop_type=Flip,time=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.375
          s.
        fingerprint: b51b2b5001c6
      law/complete/ease=InCirc,loops=3,loop_type=Incremental,time=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.375
          s.
        fingerprint: 5d5977335e77
      law/complete/ease=InQuad,loops=3,loop_type=Flip,time=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.375
          s.
        fingerprint: 88352994ae8f
      law/complete/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.375
          s.
        fingerprint: f57660f98b3a
      law/complete/in-its-loop,loops=3,loop_type=Incremental,time=8:
        observed: The complete event of m fires once after playing, but not at all after a complete step from its
          own loop callback.
        fingerprint: 5521ba071fcf
      law/complete/in-its-loop,loops=3,time=8:
        observed: The complete event of m fires once after playing, but not at all after a complete step from its
          own loop callback.
        fingerprint: fdde80a8cfb9
      law/complete/loops=2,loop_type=Flip:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0 s.
        fingerprint: 395852a2d98f
      law/complete/loops=2,loop_type=Flip,time=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.375
          s.
        fingerprint: 395852a2d98f
      law/complete/loops=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0 s.
        fingerprint: 88352994ae8f
      law/complete/loops=3,loop_type=Incremental:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0 s.
        fingerprint: 5d5977335e77
      law/complete/loops=3,loop_type=Incremental,time=10:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 1.25
          s.
        fingerprint: 5521ba071fcf
      law/complete/loops=3,loop_type=Incremental,time=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0.375
          s.
        fingerprint: 5d5977335e77
      law/complete/loops=3,time=10:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 1.25
          s.
        fingerprint: 88352994ae8f
      law/complete/loops=3,time=3:
        observed: The complete event of m fires once after playing, but not at all after a complete step at 0 s.
        fingerprint: 88352994ae8f
  law.end:
    reason: 'Intended, and no bug: end() sets a flag whose one purpose is to update a tween that is not playing,
      so a finished tween completes again.'
    cases:
      law/end/completed-late:
        observed: The complete event of m fires twice after playing and then a complete step.
        fingerprint: f3c659b65837
      law/end/completed-late,loops=3:
        observed: The complete event of m fires twice after playing and then a complete step.
        fingerprint: f3c659b65837
      law/end/completed-twice:
        observed: The complete event of m fires twice after two complete steps.
        fingerprint: f3c659b65837
  law.hitch:
    reason: 'Bugs, shown in findings.md: the frame that crosses a repeat uses the ends of the loop that it left;
      a frame that crosses several repeats counts only one.'
    cases:
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=14:
        observed: At 1.75 s the value is 0.75 after small frames, but 0.25 after one long frame.
        fingerprint: f0f69366c568
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=28:
        observed: At 3.625 s the value is 0.875 after small frames, but 0.125 after one long frame.
        fingerprint: 17e7be122376
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=33:
        observed: At the end the value is 1 after small frames, but 0 after one long frame.
        fingerprint: 04459d4838b2
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=14:
        observed: At 1.75 s the value is 1.25 after small frames, but 0.25 after one long frame.
        fingerprint: a58a0a4f6ed5
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=28:
        observed: At 3.5 s the value is 2.75 after small frames, but 0.75 after one long frame.
        fingerprint: 128cdc058ffc
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=33:
        observed: At the end the value is 3 after small frames, but 2 after one long frame.
        fingerprint: 2e2af38e89f7
      law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=22:
        observed: At 2.75 s the value is 0.9557896 after small frames, but 0.04421037 after one long frame.
        fingerprint: 0173d27966b1
      law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=8:
        observed: At 1 s the value is 1.089006 after small frames, but -0.08900593 after one long frame.
        fingerprint: 979dcd89cd3e
      law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=10:
        observed: At 1.25 s the value is 0.9375 after small frames, but 0.0625 after one long frame.
        fingerprint: 3c4da71b0425
      law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=22:
        observed: At 2.875 s the value is 0.765625 after small frames, but 0.234375 after one long frame.
        fingerprint: 72f732e1ee69
      law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=27:
        observed: At the end the value is 1 after small frames, but 0 after one long frame.
        fingerprint: 04459d4838b2
      law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=10:
        observed: At 1.25 s the value is 6.3125 after small frames, but 3.3125 after one long frame.
        fingerprint: 4b1df9971584
      law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=22:
        observed: At 2.75 s the value is 10.8125 after small frames, but 4.8125 after one long frame.
        fingerprint: cddaf43e8c39
      law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=27:
        observed: At the end the value is 11 after small frames, but 8 after one long frame.
        fingerprint: 2bdfe827b435
      law/hitch/loops=2,loop_type=Flip,time=10:
        observed: At 1.25 s the value is 0.75 after small frames, but 0.25 after one long frame.
        fingerprint: f0f69366c568
      law/hitch/loops=2,loop_type=Flip,time=14:
        observed: At 1.75 s the value is 0.25 after small frames, but 0.75 after one long frame.
        fingerprint: db618cf9bc2b
      law/hitch/loops=2,loop_type=Flip,time=15,earlier=5:
        observed: At 1.875 s the value is 0.125 after small frames, but 0.875 after one long frame.
        fingerprint: 5cab34aa0ed7
      law/hitch/loops=3,loop_type=Incremental,time=10:
        observed: At 1.25 s the value is 1.25 after small frames, but 0.25 after one long frame.
        fingerprint: a58a0a4f6ed5
      law/hitch/loops=3,loop_type=Incremental,time=22:
        observed: At 2.75 s the value is 2.75 after small frames, but 0.75 after one long frame.
        fingerprint: 128cdc058ffc
      law/hitch/loops=3,loop_type=Incremental,time=23,earlier=5:
        observed: At 2.875 s the value is 2.875 after small frames, but 0.875 after one long frame.
        fingerprint: d00503bf1059
      law/hitch/loops=3,loop_type=Incremental,time=24:
        observed: At the end the value is 3 after small frames, but 2 after one long frame.
        fingerprint: 2e2af38e89f7
      law/hitch/loops=3,loop_type=Incremental,time=27:
        observed: At the end the value is 3 after small frames, but 2 after one long frame.
        fingerprint: 2e2af38e89f7
  law.no-jump:
    reason: 'A bug, shown in findings.md: the frame that crosses a repeat uses the ends of the loop that it left.'
    cases:
      law/no-jump/duration=18,loops=5,loop_type=Flip,rate=60:
        observed: Around 0.15 s, frame by frame, the value is 0.9999999, then 0.1249999, then 0.7500001.
        fingerprint: 157439346f1f
      law/no-jump/duration=18,loops=5,loop_type=Incremental,rate=60:
        observed: Around 0.3166667 s, frame by frame, the value is 1, then 0.05555551, then 1.111111.
        fingerprint: 058c1a3754d5
      law/no-jump/duration=6,loops=14,loop_type=Flip,rate=60:
        observed: Around 0.1166667 s, frame by frame, the value is 1, then 0.1666666, then 0.6666667.
        fingerprint: a904241715e7
      law/no-jump/duration=6,loops=14,loop_type=Incremental,rate=60:
        observed: Around 0.15 s, frame by frame, the value is 0.9999999, then 0.1249999, then 1.25.
        fingerprint: 082e1202168a
      law/no-jump/duration=7,loops=12,loop_type=Flip,rate=100:
        observed: Around 0.08 s, frame by frame, the value is 1, then 0.1428571, then 0.7142857.
        fingerprint: 53cf9b669312
      law/no-jump/duration=7,loops=12,loop_type=Incremental,rate=100:
        observed: Around 0.08 s, frame by frame, the value is 1, then 0.1428571, then 1.285714.
        fingerprint: 16452faed9db
edition: 2
laws:
  edition: 2
  observations:
  - active
  - cancel
  - complete
  - error
  - loop
  - order
  - playing
  - value
  - writes
  value_resolution: 0.0
  time_resolution: 0.0
  eases: all
passing:
- law/complete/by-another,time=2
- law/complete/by-another,time=2,newer=true
- law/complete/by-itself,time=3
- law/complete/delay=3
- law/complete/delay=3,time=1
- law/complete/delay=3,time=5
- law/complete/delay=3,time=6
- law/complete/from=5,to=-3,ease=OutQuad,time=3
- law/complete/kind=double,from=5,to=-3,time=3
- law/complete/loops=2,loop_type=Flip,time=10
- law/complete/plain
- law/complete/time=2
- law/complete/time=3
- law/drift/duration=4,delay=1,delay_type=EveryLoop,loops=-1,time=3,count=2004
- law/drift/duration=4,loops=-1,loop_type=Flip,time=6,count=2004
- law/drift/duration=4,loops=-1,time=2,count=2004
- law/drift/duration=4,loops=2010,time=2,count=2004
- law/ease-ends/ease=InBack
- law/ease-ends/ease=InBounce
- law/ease-ends/ease=InCirc
- law/ease-ends/ease=InCubic
- law/ease-ends/ease=InElastic
- law/ease-ends/ease=InExpo
- law/ease-ends/ease=InOutBack
- law/ease-ends/ease=InOutBounce
- law/ease-ends/ease=InOutCirc
- law/ease-ends/ease=InOutCubic
- law/ease-ends/ease=InOutElastic
- law/ease-ends/ease=InOutExpo
- law/ease-ends/ease=InOutQuad
- law/ease-ends/ease=InOutQuart
- law/ease-ends/ease=InOutQuint
- law/ease-ends/ease=InOutSine
- law/ease-ends/ease=InQuad
- law/ease-ends/ease=InQuart
- law/ease-ends/ease=InQuint
- law/ease-ends/ease=InSine
- law/ease-ends/ease=OutBack
- law/ease-ends/ease=OutBounce
- law/ease-ends/ease=OutCirc
- law/ease-ends/ease=OutCubic
- law/ease-ends/ease=OutElastic
- law/ease-ends/ease=OutExpo
- law/ease-ends/ease=OutQuad
- law/ease-ends/ease=OutQuart
- law/ease-ends/ease=OutQuint
- law/ease-ends/ease=OutSine
- law/ease-ends/plain
- law/ease-mirror/ease=InBack,duration=32
- law/ease-mirror/ease=InBounce,duration=32
- law/ease-mirror/ease=InCirc,duration=32
- law/ease-mirror/ease=InCubic,duration=32
- law/ease-mirror/ease=InElastic,duration=32
- law/ease-mirror/ease=InExpo,duration=32
- law/ease-mirror/ease=InOutBack,duration=32
- law/ease-mirror/ease=InOutBounce,duration=32
- law/ease-mirror/ease=InOutCirc,duration=32
- law/ease-mirror/ease=InOutCubic,duration=32
- law/ease-mirror/ease=InOutElastic,duration=32
- law/ease-mirror/ease=InOutExpo,duration=32
- law/ease-mirror/ease=InOutQuad,duration=32
- law/ease-mirror/ease=InOutQuart,duration=32
- law/ease-mirror/ease=InOutQuint,duration=32
- law/ease-mirror/ease=InOutSine,duration=32
- law/ease-mirror/ease=InQuad,duration=32
- law/ease-mirror/ease=InQuart,duration=32
- law/ease-mirror/ease=InQuint,duration=32
- law/ease-mirror/ease=InSine,duration=32
- law/ease-range/ease=InBack
- law/ease-range/ease=InBounce
- law/ease-range/ease=InCirc
- law/ease-range/ease=InCubic
- law/ease-range/ease=InElastic
- law/ease-range/ease=InExpo
- law/ease-range/ease=InOutBack
- law/ease-range/ease=InOutBounce
- law/ease-range/ease=InOutCirc
- law/ease-range/ease=InOutCubic
- law/ease-range/ease=InOutElastic
- law/ease-range/ease=InOutExpo
- law/ease-range/ease=InOutQuad
- law/ease-range/ease=InOutQuart
- law/ease-range/ease=InOutQuint
- law/ease-range/ease=InOutSine
- law/ease-range/ease=InQuad
- law/ease-range/ease=InQuart
- law/ease-range/ease=InQuint
- law/ease-range/ease=InSine
- law/ease-range/ease=OutBack
- law/ease-range/ease=OutBounce
- law/ease-range/ease=OutCirc
- law/ease-range/ease=OutCubic
- law/ease-range/ease=OutElastic
- law/ease-range/ease=OutExpo
- law/ease-range/ease=OutQuad
- law/ease-range/ease=OutQuart
- law/ease-range/ease=OutQuint
- law/ease-range/ease=OutSine
- law/ease-range/plain
- law/end/chained
- law/end/chained,loops=3
- law/end/completed-twice,loops=3
- law/end/delay=2,delay_type=EveryLoop,loops=3
- law/end/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip
- law/end/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental
- law/end/delay=3
- law/end/delay=3,loops=2
- law/end/duration=0
- law/end/duration=0,delay=3
- law/end/duration=0,loops=3
- law/end/duration=4,loops=6
- law/end/ease=InBack,duration=6,loops=4,loop_type=Flip
- law/end/ease=InQuad,loops=3,loop_type=Flip
- law/end/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental
- law/end/from=5,to=-3,ease=OutQuad
- law/end/kind=double,from=5,to=-3
- law/end/long-frame
- law/end/long-frame,delay=2,delay_type=EveryLoop,loops=3
- law/end/long-frame,delay=3
- law/end/long-frame,duration=0
- law/end/long-frame,duration=0,delay=3
- law/end/long-frame,duration=0,loops=3
- law/end/long-frame,loops=2,loop_type=Flip
- law/end/long-frame,loops=3
- law/end/long-frame,loops=3,loop_type=Incremental
- law/end/loops=2,loop_type=Flip
- law/end/loops=3
- law/end/loops=3,loop_type=Incremental
- law/end/plain
- law/finite/completed
- law/finite/completed,duration=0
- law/finite/completed,duration=0,delay=3
- law/finite/completed,ease=InCirc,delay=2
- law/finite/completed,ease=InCirc,loops=3,loop_type=Incremental
- law/finite/completed,ease=InOutCirc
- law/finite/completed,loops=-1
- law/finite/duration=0
- law/finite/duration=0,delay=2,delay_type=EveryLoop,loops=2
- law/finite/duration=0,delay=3
- law/finite/duration=0,loops=3
- law/finite/duration=0,loops=3,loop_type=Incremental
- law/finite/ease=InCirc,delay=2
- law/finite/ease=InOutCirc
- law/finite/from=1
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=12
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=28
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=29,earlier=7
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=30
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=33
- law/hitch/delay=3,loops=2,time=13
- law/hitch/delay=3,loops=2,time=17
- law/hitch/delay=3,loops=2,time=22
- law/hitch/delay=3,time=10,earlier=8
- law/hitch/delay=3,time=11
- law/hitch/delay=3,time=14
- law/hitch/delay=3,time=3
- law/hitch/delay=3,time=5
- law/hitch/delay=3,time=9
- law/hitch/duration=4,loops=6,time=22
- law/hitch/duration=4,loops=6,time=27
- law/hitch/duration=4,loops=6,time=6
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=27
- law/hitch/from=5,to=-3,ease=OutQuad,time=11
- law/hitch/from=5,to=-3,ease=OutQuad,time=6
- law/hitch/kind=double,from=5,to=-3,time=11
- law/hitch/kind=double,from=5,to=-3,time=6
- law/hitch/loops=-1,time=10
- law/hitch/loops=-1,time=46
- law/hitch/loops=2,loop_type=Flip,time=16
- law/hitch/loops=2,loop_type=Flip,time=19
- law/hitch/loops=2,loop_type=Flip,time=8
- law/hitch/loops=3,loop_type=Incremental,time=8
- law/hitch/loops=3,time=10
- law/hitch/loops=3,time=22
- law/hitch/loops=3,time=23,earlier=5
- law/hitch/loops=3,time=24
- law/hitch/loops=3,time=27
- law/hitch/loops=3,time=8
- law/hitch/still-frames,delay=2,delay_type=EveryLoop,loops=3,time=20,earlier=2
- law/hitch/still-frames,delay=3,time=11,earlier=3
- law/hitch/still-frames,loops=2,loop_type=Flip,time=16
- law/hitch/still-frames,loops=3,loop_type=Incremental,time=16
- law/hitch/still-frames,loops=3,time=16
- law/hitch/still-frames,time=8
- law/hitch/time=11
- law/hitch/time=6
- law/hitch/time=7,earlier=5
- law/hitch/time=8
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental
- law/no-jump/delay=3,loops=2
- law/no-jump/duration=10,delay=2,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=40
- law/no-jump/duration=10,delay=2,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=40
- law/no-jump/duration=10,delay=2,delay_type=EveryLoop,loops=12,rate=40
- law/no-jump/duration=10,delay=5,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=50
- law/no-jump/duration=10,delay=5,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=50
- law/no-jump/duration=10,delay=5,delay_type=EveryLoop,loops=12,rate=50
- law/no-jump/duration=10,loops=4,loop_type=Flip,rate=40
- law/no-jump/duration=10,loops=4,loop_type=Incremental,rate=40
- law/no-jump/duration=10,loops=4,rate=40
- law/no-jump/duration=12,delay=6,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=60
- law/no-jump/duration=12,delay=6,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=60
- law/no-jump/duration=12,delay=6,delay_type=EveryLoop,loops=12,rate=60
- law/no-jump/duration=18,loops=5,rate=60
- law/no-jump/duration=6,delay=6,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=60
- law/no-jump/duration=6,delay=6,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=60
- law/no-jump/duration=6,delay=6,delay_type=EveryLoop,loops=12,rate=60
- law/no-jump/duration=6,loops=14,rate=60
- law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=100
- law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=100
- law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,rate=100
- law/no-jump/duration=7,loops=12,rate=100
- law/no-jump/loops=2,loop_type=Flip
- law/no-jump/loops=3
- law/no-jump/loops=3,loop_type=Incremental
- law/others/canceled,time=3
- law/others/canceled,time=3,count=3
- law/others/canceled,time=3,count=70
- law/others/canceled,time=3,newer=true
- law/others/cancels-another,time=3
- law/others/cancels-another,time=3,newer=true
- law/others/cancels-itself,time=3
- law/others/cancels-itself,time=3,newer=true
- law/others/completed,time=3
- law/others/completed,time=3,newer=true
- law/others/completes-another,time=3
- law/others/completes-another,time=3,newer=true
- law/others/created,time=3
- law/others/created,time=3,count=140
- law/others/created,time=3,newer=true
- law/others/creates-another,time=3
- law/others/creates-another,time=3,newer=true
- law/others/replaced,time=3
- law/others/replaced,time=3,newer=true
- law/others/time=3
- law/others/time=3,count=280
- law/others/time=3,count=3
- law/others/time=3,newer=true
- law/others/time=8
- law/predecessors/canceled
- law/predecessors/canceled,loops=3
- law/predecessors/chained
- law/predecessors/chained,loops=3
- law/predecessors/count=70
- law/predecessors/delay=3
- law/predecessors/eased
- law/predecessors/eased,loops=3
- law/predecessors/just-canceled
- law/predecessors/just-canceled,loops=3
- law/predecessors/just-completed
- law/predecessors/just-completed,loops=3
- law/predecessors/just-finished
- law/predecessors/just-finished,loops=3
- law/predecessors/looped
- law/predecessors/looped,loops=3
- law/predecessors/loops=3
- law/predecessors/plain
- law/predecessors/stale-cancel
- law/predecessors/stale-cancel,loops=3
- law/predecessors/stale-complete
- law/predecessors/stale-complete,loops=3
- law/predecessors/with-pauses
- law/predecessors/with-pauses,delay=3,loops=2
- law/predecessors/with-pauses,loops=3
- law/silent-after-cancel/by-another,loops=3,time=2
- law/silent-after-cancel/by-another,loops=3,time=2,newer=true
- law/silent-after-cancel/by-another,time=2
- law/silent-after-cancel/by-another,time=2,newer=true
- law/silent-after-cancel/by-itself,loops=3,time=8
- law/silent-after-cancel/by-itself,time=3
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=5
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=5
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,time=5
- law/silent-after-cancel/delay=3
- law/silent-after-cancel/delay=3,loops=2,time=6
- law/silent-after-cancel/delay=3,time=1
- law/silent-after-cancel/delay=3,time=5
- law/silent-after-cancel/delay=3,time=6
- law/silent-after-cancel/duration=4,loops=6,time=3
- law/silent-after-cancel/ease=InBack,duration=6,loops=4,loop_type=Flip,time=3
- law/silent-after-cancel/ease=InQuad,loops=3,loop_type=Flip,time=3
- law/silent-after-cancel/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=3
- law/silent-after-cancel/from=5,to=-3,ease=OutQuad,time=3
- law/silent-after-cancel/in-its-loop,loops=3,loop_type=Incremental,time=8
- law/silent-after-cancel/in-its-loop,loops=3,time=8
- law/silent-after-cancel/kind=double,from=5,to=-3,time=3
- law/silent-after-cancel/loops=-1,time=3
- law/silent-after-cancel/loops=2,loop_type=Flip
- law/silent-after-cancel/loops=2,loop_type=Flip,time=10
- law/silent-after-cancel/loops=2,loop_type=Flip,time=3
- law/silent-after-cancel/loops=3
- law/silent-after-cancel/loops=3,loop_type=Incremental
- law/silent-after-cancel/loops=3,loop_type=Incremental,time=10
- law/silent-after-cancel/loops=3,loop_type=Incremental,time=3
- law/silent-after-cancel/loops=3,time=10
- law/silent-after-cancel/loops=3,time=3
- law/silent-after-cancel/plain
- law/silent-after-cancel/time=2
- law/silent-after-cancel/time=3
- law/silent-after-end/completed
- law/silent-after-end/completed,delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/completed,delay=3
- law/silent-after-end/completed,loops=2,loop_type=Flip
- law/silent-after-end/completed,loops=3
- law/silent-after-end/completed,loops=3,loop_type=Incremental
- law/silent-after-end/delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/delay=3
- law/silent-after-end/duration=0
- law/silent-after-end/duration=0,delay=3
- law/silent-after-end/duration=0,loops=3
- law/silent-after-end/long-frame
- law/silent-after-end/long-frame,delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/long-frame,delay=3
- law/silent-after-end/long-frame,loops=2,loop_type=Flip
- law/silent-after-end/long-frame,loops=3
- law/silent-after-end/long-frame,loops=3,loop_type=Incremental
- law/silent-after-end/loops=2,loop_type=Flip
- law/silent-after-end/loops=3
- law/silent-after-end/loops=3,loop_type=Incremental
- law/silent-after-end/plain
