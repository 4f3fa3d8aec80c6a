# Known failures of this library, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: LitMotion
differences:
  law.child:
    reason: 'Bugs, shown in findings.md: a sequence that ends calls OnCancel of its completed children (finish-cancels-children);
      a child loses loop events in a delay (seek-drops-loop-event).'
    cases:
      law/child/after-interval,delay=3,time=6,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/after-interval,loops=2,loop_type=Yoyo,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/after-interval,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/after-loops,delay=3,time=6,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/after-loops,loops=2,loop_type=Yoyo,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/after-loops,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/appended,delay=3,time=6,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/appended,loops=2,loop_type=Yoyo,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/appended,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=15,earlier=4:
        observed: The loop event of m fires twice alone, but once in a sequence.
        fingerprint: 68282bbc08ff
      law/child/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=15,earlier=4:
        observed: The loop event of m fires 3 times alone, but once in a sequence.
        fingerprint: 093384b9d4e3
      law/child/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=15,earlier=4:
        observed: The loop event of m fires 3 times alone, but once in a sequence.
        fingerprint: e47a515fe148
      law/child/delay=2,delay_type=EveryLoop,loops=3,time=15,earlier=4:
        observed: The loop event of m fires 3 times alone, but once in a sequence.
        fingerprint: 093384b9d4e3
      law/child/delay=2,delay_type=EveryLoop,loops=3,time=5:
        observed: The loop event of m fires 3 times alone, but once in a sequence.
        fingerprint: 093384b9d4e3
      law/child/delay=3,loops=2,time=14,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/delay=3,time=6:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/delay=3,time=6,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/duration=0,delay=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/duration=0,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/duration=0,loops=2,loop_type=Yoyo,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/duration=0,loops=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/duration=4,loops=6,time=7,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/ease=InBack,duration=6,loops=4,loop_type=Flip,time=9,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=9,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/ease=InQuad,loops=3,loop_type=Flip,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/ease=InQuad,loops=3,loop_type=Yoyo,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/followed,delay=3,time=6,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/followed,loops=2,loop_type=Yoyo,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/followed,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: a4b0c44b13ce
      law/child/from=5,to=-3,ease=OutQuad,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: 2301e23e000a
      law/child/joined,delay=3,time=6,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/joined,loops=2,loop_type=Yoyo,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/joined,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/kind=double,from=5,to=-3,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: 2301e23e000a
      law/child/kind=int,from=-300,to=700,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: 1f372e265dc7
      law/child/kind=long,from=-300,to=700,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: 1f372e265dc7
      law/child/kind=punch,from=2,to=3,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: b9d259c83141
      law/child/loops=2,loop_type=Flip,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/loops=2,loop_type=Flip,time=3:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/loops=2,loop_type=Yoyo,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/loops=2,loop_type=Yoyo,time=3:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/loops=3,loop_type=Incremental,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: 649adb98a314
      law/child/loops=3,loop_type=Incremental,time=3:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: 649adb98a314
      law/child/loops=3,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/loops=3,time=3:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/nested,delay=3,time=6,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/nested,loops=2,loop_type=Yoyo,time=11,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: ba31bed053f7
      law/child/nested,time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/time=3:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
      law/child/time=3,earlier=4:
        observed: The cancel event of m fires not at all alone, but once in a sequence.
        fingerprint: c1d93dfc3776
  law.complete:
    reason: 'Bugs, shown in findings.md: an Incremental motion completes far from its end (complete-eases-loop-count);
      one that another''s callback completes does so twice (stale-delivery).'
    cases:
      law/complete/by-another,loops=3,time=2:
        observed: The complete event of m fires once after playing, but twice after a complete step from another
          motion's callback.
        fingerprint: 10578939887d
      law/complete/by-another,time=2:
        observed: The complete event of m fires once after playing, but twice after a complete step from another
          motion's callback.
        fingerprint: 10578939887d
      law/complete/ease=InCirc,loops=3,loop_type=Incremental,time=3:
        observed: The value is NaN after a complete step at 0.375 s.
        fingerprint: fc7a2199946f
      law/complete/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=3:
        observed: At the end the value is 11 after playing, but -7 after a complete step at 0.375 s.
        fingerprint: 1841ee8c3580
  law.finite:
    reason: 'A bug, shown in findings.md: an Incremental motion with InCirc completes on NaN (complete-eases-loop-count).'
    cases:
      law/finite/completed,ease=InCirc,loops=3,loop_type=Incremental:
        observed: The value is NaN along the way.
        fingerprint: fc7a2199946f
  law.no-jump:
    reason: 'A bug, shown in findings.md: a loop flashes for one frame at a boundary (boundary-flash).'
    cases:
      law/no-jump/duration=6,loops=14,loop_type=Flip,rate=60:
        observed: Around 0.8 s, frame by frame, the value is 0.1666666, then 1, then 0.1666666.
        fingerprint: 440027d47d5f
      law/no-jump/duration=6,loops=14,loop_type=Incremental,rate=60:
        observed: Around 0.8 s, frame by frame, the value is 7.833333, then 7, then 8.166667.
        fingerprint: 0587ef34772c
      law/no-jump/duration=6,loops=14,loop_type=Yoyo,rate=60:
        observed: Around 0.8 s, frame by frame, the value is 0.1666666, then 1, then 0.1666666.
        fingerprint: 440027d47d5f
      law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=100:
        observed: Around 0.1 s, frame by frame, the value is 0.8571429, then 0, then 0.
        fingerprint: dcda15e4c48c
      law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=100:
        observed: Around 0.1 s, frame by frame, the value is 0.8571429, then 0, then 0.
        fingerprint: dcda15e4c48c
      law/no-jump/duration=7,loops=12,loop_type=Flip,rate=100:
        observed: Around 0.42 s, frame by frame, the value is 0.1428571, then 1, then 0.1428569.
        fingerprint: cb8d0f396105
      law/no-jump/duration=7,loops=12,loop_type=Incremental,rate=100:
        observed: Around 0.42 s, frame by frame, the value is 5.857143, then 5, then 6.142857.
        fingerprint: a8668b189744
      law/no-jump/duration=7,loops=12,loop_type=Yoyo,rate=100:
        observed: Around 0.42 s, frame by frame, the value is 0.1428571, then 1, then 0.1428569.
        fingerprint: cb8d0f396105
edition: 2
laws:
  edition: 2
  observations:
  - active
  - cancel
  - complete
  - completed_loops
  - error
  - loop
  - loop_count
  - order
  - playing
  - refusal
  - status
  - time
  - value
  - writes
  value_resolution: 0.0
  time_resolution: 0.0
  eases: all
passing:
- law/complete/by-another,inside=child,time=2
- law/complete/by-another,inside=child,time=2,newer=true
- law/complete/by-another,loops=3,time=2,newer=true
- law/complete/by-another,time=2,newer=true
- law/complete/by-itself,loops=3,time=8
- law/complete/by-itself,time=3
- law/complete/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=5
- law/complete/delay=2,delay_type=EveryLoop,loops=3
- law/complete/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=5
- law/complete/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=5
- law/complete/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/complete/delay=2,delay_type=EveryLoop,loops=3,time=5
- law/complete/delay=2,inside=nested,place=3,time=8
- law/complete/delay=3
- law/complete/delay=3,loops=2,time=6
- law/complete/delay=3,loops=3,inside=outer,time=6
- law/complete/delay=3,time=1
- law/complete/delay=3,time=5
- law/complete/delay=3,time=6
- law/complete/duration=4,loops=6,time=3
- law/complete/ease=InBack,duration=6,loops=4,loop_type=Flip,time=3
- law/complete/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=3
- law/complete/ease=InQuad,loops=3,loop_type=Flip,time=3
- law/complete/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=3
- law/complete/ease=InQuad,loops=3,loop_type=Yoyo,time=3
- law/complete/from=5,to=-3,ease=OutQuad,time=3
- law/complete/in-its-loop,loops=3,loop_type=Incremental,time=8
- law/complete/in-its-loop,loops=3,time=8
- law/complete/inside=child,place=3
- law/complete/inside=child,place=3,time=5
- law/complete/inside=child,place=3,time=6
- law/complete/kind=double,from=5,to=-3,time=3
- law/complete/kind=int,from=-300,to=700,time=3
- law/complete/kind=long,from=-300,to=700,time=3
- law/complete/kind=punch,from=2,to=3,time=3
- law/complete/loops=2,loop_type=Flip
- law/complete/loops=2,loop_type=Flip,time=10
- law/complete/loops=2,loop_type=Flip,time=3
- law/complete/loops=2,loop_type=Yoyo
- law/complete/loops=2,loop_type=Yoyo,inside=child,place=2,time=5
- law/complete/loops=2,loop_type=Yoyo,time=10
- law/complete/loops=2,loop_type=Yoyo,time=3
- law/complete/loops=3
- law/complete/loops=3,loop_type=Incremental
- law/complete/loops=3,loop_type=Incremental,time=10
- law/complete/loops=3,loop_type=Incremental,time=3
- law/complete/loops=3,time=10
- law/complete/loops=3,time=3
- law/complete/plain
- law/complete/time=2
- law/complete/time=3
- law/drift/duration=4,delay=1,delay_type=EveryLoop,loops=-1,time=3,count=2004
- law/drift/duration=4,loops=-1,inside=outer,time=2,count=2004
- law/drift/duration=4,loops=-1,loop_type=Flip,time=6,count=2004
- law/drift/duration=4,loops=-1,loop_type=Yoyo,time=6,count=2004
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
- law/end/completed-late
- law/end/completed-late,loops=3
- law/end/completed-twice
- law/end/completed-twice,loops=3
- law/end/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo
- law/end/delay=2,delay_type=EveryLoop,loops=3
- law/end/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip
- law/end/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental
- law/end/delay=2,inside=nested,place=3
- law/end/delay=3
- law/end/delay=3,loops=2
- law/end/delay=3,loops=3,inside=outer
- law/end/duration=0
- law/end/duration=0,delay=3
- law/end/duration=0,loops=2,loop_type=Yoyo
- law/end/duration=0,loops=3
- law/end/duration=4,loops=6
- law/end/ease=InBack,duration=6,loops=4,loop_type=Flip
- law/end/ease=InBack,duration=6,loops=4,loop_type=Yoyo
- law/end/ease=InQuad,loops=3,loop_type=Flip
- law/end/ease=InQuad,loops=3,loop_type=Yoyo
- law/end/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer
- law/end/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental
- law/end/from=5,to=-3,ease=OutQuad
- law/end/inside=child,place=3
- law/end/kind=double,from=5,to=-3
- law/end/kind=int,from=-300,to=700
- law/end/kind=long,from=-300,to=700
- law/end/kind=punch,from=2,to=3
- law/end/long-frame
- law/end/long-frame,delay=2,delay_type=EveryLoop,loops=3
- law/end/long-frame,delay=3
- law/end/long-frame,duration=0
- law/end/long-frame,duration=0,delay=3
- law/end/long-frame,duration=0,loops=2,loop_type=Yoyo
- law/end/long-frame,duration=0,loops=3
- law/end/long-frame,inside=child,place=3
- law/end/long-frame,loops=2,loop_type=Flip
- law/end/long-frame,loops=2,loop_type=Yoyo
- law/end/long-frame,loops=3
- law/end/long-frame,loops=3,loop_type=Incremental
- law/end/loops=2,loop_type=Flip
- law/end/loops=2,loop_type=Yoyo
- law/end/loops=2,loop_type=Yoyo,inside=child,place=2
- law/end/loops=3
- law/end/loops=3,loop_type=Incremental
- law/end/plain
- law/end/preserved
- law/end/preserved,loops=3
- law/finite/completed
- law/finite/completed,duration=0
- law/finite/completed,duration=0,delay=3
- law/finite/completed,ease=InCirc,delay=2
- law/finite/completed,ease=InOutCirc
- law/finite/completed,ease=OutCirc,inside=child,place=3
- law/finite/completed,ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/duration=0
- law/finite/duration=0,delay=2,delay_type=EveryLoop,loops=2
- law/finite/duration=0,delay=3
- law/finite/duration=0,inside=child
- law/finite/duration=0,loops=2,loop_type=Yoyo
- law/finite/duration=0,loops=3
- law/finite/duration=0,loops=3,loop_type=Incremental
- law/finite/ease=InCirc,delay=2
- law/finite/ease=InOutCirc
- law/finite/ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/from=1
- law/finite/seek-outside
- law/finite/seek-outside,duration=0
- law/finite/seek-outside,duration=0,delay=3
- law/finite/seek-outside,ease=InCirc,delay=2
- law/finite/seek-outside,ease=InCirc,loops=3,loop_type=Incremental
- law/finite/seek-outside,ease=InOutCirc
- law/finite/seek-outside,ease=OutCirc,inside=child,place=3
- law/finite/seek-outside,ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/seek-outside,loops=-1
- law/finite/stopped
- law/finite/stopped,duration=0
- law/finite/stopped,duration=0,delay=3
- law/finite/stopped,ease=InCirc,delay=2
- law/finite/stopped,ease=InCirc,loops=3,loop_type=Incremental
- law/finite/stopped,ease=InOutCirc
- law/finite/stopped,ease=OutCirc,inside=child,place=3
- law/finite/stopped,ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/stopped,loops=-1
- law/hitch/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=14
- law/hitch/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=18
- law/hitch/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=23
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=14
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=28
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=33
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=14
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=28
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=33
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=12
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=28
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=29,earlier=7
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=30
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=33
- law/hitch/delay=2,inside=nested,place=3,time=11
- law/hitch/delay=2,inside=nested,place=3,time=16
- law/hitch/delay=2,inside=nested,place=3,time=7
- law/hitch/delay=3,loops=2,time=13
- law/hitch/delay=3,loops=2,time=17
- law/hitch/delay=3,loops=2,time=22
- law/hitch/delay=3,loops=3,inside=outer,time=13
- law/hitch/delay=3,loops=3,inside=outer,time=25
- law/hitch/delay=3,loops=3,inside=outer,time=30
- law/hitch/delay=3,time=10,earlier=8
- law/hitch/delay=3,time=11
- law/hitch/delay=3,time=14
- law/hitch/delay=3,time=3
- law/hitch/delay=3,time=5
- law/hitch/delay=3,time=9
- law/hitch/duration=4,loops=6,time=22
- law/hitch/duration=4,loops=6,time=27
- law/hitch/duration=4,loops=6,time=6
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=22
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=27
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=8
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=22
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=27
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=8
- law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=10
- law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=22
- law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=27
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=10
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=22
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=27
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,time=10
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,time=22
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,time=27
- law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=10
- law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=22
- law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=27
- law/hitch/from=5,to=-3,ease=OutQuad,time=11
- law/hitch/from=5,to=-3,ease=OutQuad,time=6
- law/hitch/inside=child,place=3,time=10,earlier=8
- law/hitch/inside=child,place=3,time=11
- law/hitch/inside=child,place=3,time=14
- law/hitch/inside=child,place=3,time=3
- law/hitch/inside=child,place=3,time=5
- law/hitch/inside=child,place=3,time=9
- law/hitch/kind=double,from=5,to=-3,time=11
- law/hitch/kind=double,from=5,to=-3,time=6
- law/hitch/kind=int,from=-300,to=700,time=11
- law/hitch/kind=int,from=-300,to=700,time=6
- law/hitch/kind=long,from=-300,to=700,time=11
- law/hitch/kind=long,from=-300,to=700,time=6
- law/hitch/kind=punch,from=2,to=3,time=11
- law/hitch/kind=punch,from=2,to=3,time=6
- law/hitch/loops=-1,time=10
- law/hitch/loops=-1,time=46
- law/hitch/loops=2,loop_type=Flip,time=10
- law/hitch/loops=2,loop_type=Flip,time=14
- law/hitch/loops=2,loop_type=Flip,time=15,earlier=5
- law/hitch/loops=2,loop_type=Flip,time=16
- law/hitch/loops=2,loop_type=Flip,time=19
- law/hitch/loops=2,loop_type=Flip,time=8
- law/hitch/loops=2,loop_type=Yoyo,inside=child,place=2,time=12
- law/hitch/loops=2,loop_type=Yoyo,inside=child,place=2,time=16
- law/hitch/loops=2,loop_type=Yoyo,inside=child,place=2,time=21
- law/hitch/loops=2,loop_type=Yoyo,time=10
- law/hitch/loops=2,loop_type=Yoyo,time=14
- law/hitch/loops=2,loop_type=Yoyo,time=15,earlier=5
- law/hitch/loops=2,loop_type=Yoyo,time=16
- law/hitch/loops=2,loop_type=Yoyo,time=19
- law/hitch/loops=2,loop_type=Yoyo,time=8
- law/hitch/loops=3,loop_type=Incremental,time=10
- law/hitch/loops=3,loop_type=Incremental,time=22
- law/hitch/loops=3,loop_type=Incremental,time=23,earlier=5
- law/hitch/loops=3,loop_type=Incremental,time=24
- law/hitch/loops=3,loop_type=Incremental,time=27
- law/hitch/loops=3,loop_type=Incremental,time=8
- law/hitch/loops=3,time=10
- law/hitch/loops=3,time=22
- law/hitch/loops=3,time=23,earlier=5
- law/hitch/loops=3,time=24
- law/hitch/loops=3,time=27
- law/hitch/loops=3,time=8
- law/hitch/still-frames,delay=2,delay_type=EveryLoop,loops=3,time=20,earlier=2
- law/hitch/still-frames,delay=3,time=11,earlier=3
- law/hitch/still-frames,inside=child,place=3,time=11,earlier=3
- law/hitch/still-frames,loops=2,loop_type=Flip,time=16
- law/hitch/still-frames,loops=2,loop_type=Yoyo,time=16
- law/hitch/still-frames,loops=3,loop_type=Incremental,time=16
- law/hitch/still-frames,loops=3,time=16
- law/hitch/still-frames,time=8
- law/hitch/time=11
- law/hitch/time=6
- law/hitch/time=7,earlier=5
- law/hitch/time=8
- law/no-jump/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental
- law/no-jump/delay=3,loops=2
- law/no-jump/delay=3,loops=3,inside=outer
- law/no-jump/duration=10,delay=2,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=40
- law/no-jump/duration=10,delay=2,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=40
- law/no-jump/duration=10,delay=2,delay_type=EveryLoop,loops=12,rate=40
- law/no-jump/duration=10,delay=5,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=50
- law/no-jump/duration=10,delay=5,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=50
- law/no-jump/duration=10,delay=5,delay_type=EveryLoop,loops=12,rate=50
- law/no-jump/duration=10,loops=4,loop_type=Flip,rate=40
- law/no-jump/duration=10,loops=4,loop_type=Incremental,rate=40
- law/no-jump/duration=10,loops=4,loop_type=Yoyo,rate=40
- law/no-jump/duration=10,loops=4,rate=40
- law/no-jump/duration=12,delay=6,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=60
- law/no-jump/duration=12,delay=6,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=60
- law/no-jump/duration=12,delay=6,delay_type=EveryLoop,loops=12,rate=60
- law/no-jump/duration=18,loops=5,loop_type=Flip,rate=60
- law/no-jump/duration=18,loops=5,loop_type=Incremental,rate=60
- law/no-jump/duration=18,loops=5,loop_type=Yoyo,rate=60
- law/no-jump/duration=18,loops=5,rate=60
- law/no-jump/duration=6,delay=6,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=60
- law/no-jump/duration=6,delay=6,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=60
- law/no-jump/duration=6,delay=6,delay_type=EveryLoop,loops=12,rate=60
- law/no-jump/duration=6,loops=14,rate=60
- law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,rate=100
- law/no-jump/duration=7,loops=12,rate=100
- law/no-jump/loops=2,loop_type=Flip
- law/no-jump/loops=2,loop_type=Yoyo
- law/no-jump/loops=2,loop_type=Yoyo,inside=child,place=2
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
- law/others/in-a-sequence,time=3
- law/others/in-a-sequence,time=3,newer=true
- law/others/inside=child,time=3
- law/others/replaced,time=3
- law/others/replaced,time=3,newer=true
- law/others/sought,time=3
- law/others/sought,time=3,newer=true
- law/others/sped-up,time=3
- law/others/sped-up,time=3,newer=true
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
- law/predecessors/in-a-sequence
- law/predecessors/in-a-sequence,duration=4,inside=outer
- law/predecessors/in-a-sequence,inside=child
- law/predecessors/in-a-sequence,loops=3
- law/predecessors/inside=child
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
- law/predecessors/preserved
- law/predecessors/preserved,loops=3
- law/predecessors/sped-up
- law/predecessors/sped-up,loops=3
- law/predecessors/stale-cancel
- law/predecessors/stale-cancel,loops=3
- law/predecessors/stale-complete
- law/predecessors/stale-complete,loops=3
- law/predecessors/with-pauses
- law/predecessors/with-pauses,delay=3,loops=2
- law/predecessors/with-pauses,loops=3
- law/predecessors/yoyo
- law/predecessors/yoyo,loops=3
- law/seek-history/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=14,earlier=20
- law/seek-history/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=18,earlier=15
- law/seek-history/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=4,earlier=19
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=14,earlier=30
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=28,earlier=15
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=4,earlier=19
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=14,earlier=30
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=28,earlier=15
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=4,earlier=19
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,time=14,earlier=30
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,time=15
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,time=28,earlier=15
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,time=4,earlier=19
- law/seek-history/delay=2,inside=nested,place=3,time=11,earlier=8
- law/seek-history/delay=2,inside=nested,place=3,time=7,earlier=12
- law/seek-history/delay=3,loops=2,time=13,earlier=19
- law/seek-history/delay=3,loops=2,time=17,earlier=14
- law/seek-history/delay=3,loops=2,time=5,earlier=18
- law/seek-history/delay=3,loops=3,inside=outer,time=25,earlier=14
- law/seek-history/delay=3,loops=3,inside=outer,time=5,earlier=18
- law/seek-history/delay=3,time=5,earlier=10
- law/seek-history/delay=3,time=5,earlier=11
- law/seek-history/delay=3,time=6
- law/seek-history/delay=3,time=9,earlier=6
- law/seek-history/duration=4,loops=6,time=2,earlier=7
- law/seek-history/duration=4,loops=6,time=22,earlier=7
- law/seek-history/duration=4,loops=6,time=6,earlier=24
- law/seek-history/ease=InBack,duration=6,loops=4,loop_type=Flip,time=2,earlier=11
- law/seek-history/ease=InBack,duration=6,loops=4,loop_type=Flip,time=22,earlier=9
- law/seek-history/ease=InBack,duration=6,loops=4,loop_type=Flip,time=8,earlier=24
- law/seek-history/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=2,earlier=11
- law/seek-history/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=22,earlier=9
- law/seek-history/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=8,earlier=24
- law/seek-history/ease=InQuad,loops=3,loop_type=Flip,time=10,earlier=24
- law/seek-history/ease=InQuad,loops=3,loop_type=Flip,time=2,earlier=15
- law/seek-history/ease=InQuad,loops=3,loop_type=Flip,time=22,earlier=11
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=2,earlier=15
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=22,earlier=11
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,time=10,earlier=24
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,time=2,earlier=15
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,time=22,earlier=11
- law/seek-history/ease=OutQuad,loops=2,loop_type=Flip,time=3,earlier=5
- law/seek-history/ease=OutQuad,loops=2,loop_type=Yoyo,time=3,earlier=5
- law/seek-history/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=10,earlier=24
- law/seek-history/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=2,earlier=15
- law/seek-history/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=22,earlier=11
- law/seek-history/from=5,to=-3,ease=OutQuad,time=2,earlier=7
- law/seek-history/from=5,to=-3,ease=OutQuad,time=2,earlier=8
- law/seek-history/from=5,to=-3,ease=OutQuad,time=6,earlier=3
- law/seek-history/inside=child,place=3,time=5,earlier=10
- law/seek-history/inside=child,place=3,time=6
- law/seek-history/inside=child,place=3,time=9,earlier=6
- law/seek-history/loops=-1,time=2,earlier=15
- law/seek-history/loops=-1,time=46,earlier=11
- law/seek-history/loops=2,loop_type=Flip,time=10,earlier=16
- law/seek-history/loops=2,loop_type=Flip,time=11
- law/seek-history/loops=2,loop_type=Flip,time=14,earlier=11
- law/seek-history/loops=2,loop_type=Flip,time=2,earlier=15
- law/seek-history/loops=2,loop_type=Yoyo,inside=child,place=2,time=16,earlier=13
- law/seek-history/loops=2,loop_type=Yoyo,inside=child,place=2,time=4,earlier=17
- law/seek-history/loops=2,loop_type=Yoyo,time=10,earlier=16
- law/seek-history/loops=2,loop_type=Yoyo,time=11
- law/seek-history/loops=2,loop_type=Yoyo,time=14,earlier=11
- law/seek-history/loops=2,loop_type=Yoyo,time=2,earlier=15
- law/seek-history/loops=3,loop_type=Incremental,time=10,earlier=24
- law/seek-history/loops=3,loop_type=Incremental,time=11
- law/seek-history/loops=3,loop_type=Incremental,time=2,earlier=15
- law/seek-history/loops=3,loop_type=Incremental,time=22,earlier=11
- law/seek-history/loops=3,time=10,earlier=24
- law/seek-history/loops=3,time=11
- law/seek-history/loops=3,time=2,earlier=15
- law/seek-history/loops=3,time=22,earlier=11
- law/seek-history/played,delay=2,delay_type=EveryLoop,loops=3,time=5,earlier=28
- law/seek-history/played,delay=3,time=6,earlier=9
- law/seek-history/played,inside=child,place=3,time=6,earlier=9
- law/seek-history/played,loops=2,loop_type=Flip,time=3,earlier=14
- law/seek-history/played,loops=2,loop_type=Yoyo,time=3,earlier=14
- law/seek-history/played,loops=3,loop_type=Incremental,time=3,earlier=22
- law/seek-history/played,loops=3,time=3,earlier=22
- law/seek-history/played,time=3,earlier=6
- law/seek-history/preserved,delay=2,delay_type=EveryLoop,loops=3,time=5,earlier=33
- law/seek-history/preserved,delay=3,time=6,earlier=14
- law/seek-history/preserved,inside=child,place=3,time=6,earlier=14
- law/seek-history/preserved,loops=2,loop_type=Flip,time=3,earlier=19
- law/seek-history/preserved,loops=2,loop_type=Yoyo,time=3,earlier=19
- law/seek-history/preserved,loops=3,loop_type=Incremental,time=3,earlier=27
- law/seek-history/preserved,loops=3,time=3,earlier=27
- law/seek-history/preserved,time=3,earlier=11
- law/seek-history/time=2,earlier=7
- law/seek-history/time=2,earlier=8
- law/seek-history/time=3
- law/seek-history/time=6,earlier=3
- law/seek/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=14
- law/seek/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=18
- law/seek/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=20
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=14
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=28
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=30
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=14
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=28
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=30
- law/seek/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/seek/delay=2,delay_type=EveryLoop,loops=3,time=28
- law/seek/delay=2,delay_type=EveryLoop,loops=3,time=30
- law/seek/delay=2,delay_type=EveryLoop,loops=3,time=35
- law/seek/delay=2,inside=nested,place=3,time=11
- law/seek/delay=2,inside=nested,place=3,time=13
- law/seek/delay=2,inside=nested,place=3,time=7
- law/seek/delay=3,loops=2,time=13
- law/seek/delay=3,loops=2,time=17
- law/seek/delay=3,loops=2,time=19
- law/seek/delay=3,loops=3,inside=outer,time=13
- law/seek/delay=3,loops=3,inside=outer,time=25
- law/seek/delay=3,loops=3,inside=outer,time=27
- law/seek/delay=3,time=11
- law/seek/delay=3,time=16
- law/seek/delay=3,time=5
- law/seek/delay=3,time=9
- law/seek/duration=4,loops=6,time=22
- law/seek/duration=4,loops=6,time=24
- law/seek/duration=4,loops=6,time=6
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Flip,time=22
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Flip,time=24
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Flip,time=8
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=22
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=24
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=8
- law/seek/ease=InQuad,loops=3,loop_type=Flip,time=10
- law/seek/ease=InQuad,loops=3,loop_type=Flip,time=22
- law/seek/ease=InQuad,loops=3,loop_type=Flip,time=24
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=10
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=22
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=24
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,time=10
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,time=22
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,time=24
- law/seek/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=10
- law/seek/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=22
- law/seek/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=24
- law/seek/from=5,to=-3,ease=OutQuad,time=2
- law/seek/from=5,to=-3,ease=OutQuad,time=6
- law/seek/from=5,to=-3,ease=OutQuad,time=8
- law/seek/inside=child,place=3,time=11
- law/seek/inside=child,place=3,time=16
- law/seek/inside=child,place=3,time=5
- law/seek/inside=child,place=3,time=9
- law/seek/loops=-1,time=10
- law/seek/loops=-1,time=46
- law/seek/loops=2,loop_type=Flip,time=10
- law/seek/loops=2,loop_type=Flip,time=14
- law/seek/loops=2,loop_type=Flip,time=16
- law/seek/loops=2,loop_type=Flip,time=21
- law/seek/loops=2,loop_type=Yoyo,inside=child,place=2,time=12
- law/seek/loops=2,loop_type=Yoyo,inside=child,place=2,time=16
- law/seek/loops=2,loop_type=Yoyo,inside=child,place=2,time=18
- law/seek/loops=2,loop_type=Yoyo,time=10
- law/seek/loops=2,loop_type=Yoyo,time=14
- law/seek/loops=2,loop_type=Yoyo,time=16
- law/seek/loops=2,loop_type=Yoyo,time=21
- law/seek/loops=3,loop_type=Incremental,time=10
- law/seek/loops=3,loop_type=Incremental,time=22
- law/seek/loops=3,loop_type=Incremental,time=24
- law/seek/loops=3,loop_type=Incremental,time=29
- law/seek/loops=3,time=10
- law/seek/loops=3,time=22
- law/seek/loops=3,time=24
- law/seek/loops=3,time=29
- law/seek/time=13
- law/seek/time=2
- law/seek/time=6
- law/seek/time=8
- law/silent-after-cancel/by-another,inside=child,time=2
- law/silent-after-cancel/by-another,inside=child,time=2,newer=true
- law/silent-after-cancel/by-another,loops=3,time=2
- law/silent-after-cancel/by-another,loops=3,time=2,newer=true
- law/silent-after-cancel/by-another,time=2
- law/silent-after-cancel/by-another,time=2,newer=true
- law/silent-after-cancel/by-itself,loops=3,time=8
- law/silent-after-cancel/by-itself,time=3
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=5
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=5
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=5
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,time=5
- law/silent-after-cancel/delay=2,inside=nested,place=3,time=8
- law/silent-after-cancel/delay=3
- law/silent-after-cancel/delay=3,loops=2,time=6
- law/silent-after-cancel/delay=3,loops=3,inside=outer,time=6
- law/silent-after-cancel/delay=3,time=1
- law/silent-after-cancel/delay=3,time=5
- law/silent-after-cancel/delay=3,time=6
- law/silent-after-cancel/duration=4,loops=6,time=3
- law/silent-after-cancel/ease=InBack,duration=6,loops=4,loop_type=Flip,time=3
- law/silent-after-cancel/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=3
- law/silent-after-cancel/ease=InQuad,loops=3,loop_type=Flip,time=3
- law/silent-after-cancel/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=3
- law/silent-after-cancel/ease=InQuad,loops=3,loop_type=Yoyo,time=3
- law/silent-after-cancel/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=3
- law/silent-after-cancel/from=5,to=-3,ease=OutQuad,time=3
- law/silent-after-cancel/in-its-loop,loops=3,loop_type=Incremental,time=8
- law/silent-after-cancel/in-its-loop,loops=3,time=8
- law/silent-after-cancel/inside=child,place=3
- law/silent-after-cancel/inside=child,place=3,time=5
- law/silent-after-cancel/inside=child,place=3,time=6
- law/silent-after-cancel/kind=double,from=5,to=-3,time=3
- law/silent-after-cancel/kind=int,from=-300,to=700,time=3
- law/silent-after-cancel/kind=long,from=-300,to=700,time=3
- law/silent-after-cancel/kind=punch,from=2,to=3,time=3
- law/silent-after-cancel/loops=-1,time=3
- law/silent-after-cancel/loops=2,loop_type=Flip
- law/silent-after-cancel/loops=2,loop_type=Flip,time=10
- law/silent-after-cancel/loops=2,loop_type=Flip,time=3
- law/silent-after-cancel/loops=2,loop_type=Yoyo
- law/silent-after-cancel/loops=2,loop_type=Yoyo,inside=child,place=2,time=5
- law/silent-after-cancel/loops=2,loop_type=Yoyo,time=10
- law/silent-after-cancel/loops=2,loop_type=Yoyo,time=3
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
- law/silent-after-end/completed,inside=child,place=3
- law/silent-after-end/completed,loops=2,loop_type=Flip
- law/silent-after-end/completed,loops=2,loop_type=Yoyo
- law/silent-after-end/completed,loops=3
- law/silent-after-end/completed,loops=3,loop_type=Incremental
- law/silent-after-end/delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/delay=3
- law/silent-after-end/duration=0
- law/silent-after-end/duration=0,delay=3
- law/silent-after-end/duration=0,loops=2,loop_type=Yoyo
- law/silent-after-end/duration=0,loops=3
- law/silent-after-end/inside=child,place=3
- law/silent-after-end/long-frame
- law/silent-after-end/long-frame,delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/long-frame,delay=3
- law/silent-after-end/long-frame,inside=child,place=3
- law/silent-after-end/long-frame,loops=2,loop_type=Flip
- law/silent-after-end/long-frame,loops=2,loop_type=Yoyo
- law/silent-after-end/long-frame,loops=3
- law/silent-after-end/long-frame,loops=3,loop_type=Incremental
- law/silent-after-end/loops=2,loop_type=Flip
- law/silent-after-end/loops=2,loop_type=Yoyo
- law/silent-after-end/loops=3
- law/silent-after-end/loops=3,loop_type=Incremental
- law/silent-after-end/plain
- law/speed/delay=2,inside=nested,place=3,time=7,earlier=11,speed=-1
- law/speed/delay=3,loops=2,time=5,earlier=17,speed=-1
- law/speed/delay=3,loops=3,inside=outer,time=5,earlier=25,speed=-1
- law/speed/delay=3,time=5,earlier=9,speed=-1
- law/speed/delay=3,time=57,earlier=5,speed=4
- law/speed/delay=3,time=9,earlier=5,speed=0.5
- law/speed/delay=3,time=9,earlier=5,speed=2
- law/speed/delay=3,time=9,earlier=9,speed=0
- law/speed/duration=4,loops=6,time=2,earlier=22,speed=-1
- law/speed/ease=InBack,duration=6,loops=4,loop_type=Flip,time=2,earlier=22,speed=-1
- law/speed/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=2,earlier=22,speed=-1
- law/speed/ease=InQuad,loops=3,loop_type=Flip,time=2,earlier=22,speed=-1
- law/speed/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=2,earlier=22,speed=-1
- law/speed/ease=InQuad,loops=3,loop_type=Yoyo,time=2,earlier=22,speed=-1
- law/speed/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=2,earlier=22,speed=-1
- law/speed/from=5,to=-3,ease=OutQuad,time=2,earlier=6,speed=-1
- law/speed/inside=child,place=3,time=5,earlier=9,speed=-1
- law/speed/inside=child,place=3,time=57,earlier=5,speed=4
- law/speed/inside=child,place=3,time=9,earlier=5,speed=0.5
- law/speed/inside=child,place=3,time=9,earlier=5,speed=2
- law/speed/inside=child,place=3,time=9,earlier=9,speed=0
- law/speed/loops=-1,time=2,earlier=46,speed=-1
- law/speed/loops=2,loop_type=Flip,time=14,earlier=14,speed=0
- law/speed/loops=2,loop_type=Flip,time=14,earlier=2,speed=0.5
- law/speed/loops=2,loop_type=Flip,time=14,earlier=2,speed=2
- law/speed/loops=2,loop_type=Flip,time=2,earlier=14,speed=-1
- law/speed/loops=2,loop_type=Flip,time=74,earlier=2,speed=4
- law/speed/loops=2,loop_type=Yoyo,inside=child,place=2,time=4,earlier=16,speed=-1
- law/speed/loops=2,loop_type=Yoyo,time=14,earlier=14,speed=0
- law/speed/loops=2,loop_type=Yoyo,time=14,earlier=2,speed=0.5
- law/speed/loops=2,loop_type=Yoyo,time=14,earlier=2,speed=2
- law/speed/loops=2,loop_type=Yoyo,time=2,earlier=14,speed=-1
- law/speed/loops=2,loop_type=Yoyo,time=74,earlier=2,speed=4
- law/speed/loops=3,inside=outer,time=106,earlier=2,speed=4
- law/speed/loops=3,inside=outer,time=22,earlier=2,speed=0.5
- law/speed/loops=3,inside=outer,time=22,earlier=2,speed=2
- law/speed/loops=3,inside=outer,time=22,earlier=22,speed=0
- law/speed/loops=3,loop_type=Incremental,time=106,earlier=2,speed=4
- law/speed/loops=3,loop_type=Incremental,time=2,earlier=22,speed=-1
- law/speed/loops=3,loop_type=Incremental,time=22,earlier=2,speed=0.5
- law/speed/loops=3,loop_type=Incremental,time=22,earlier=2,speed=2
- law/speed/loops=3,loop_type=Incremental,time=22,earlier=22,speed=0
- law/speed/loops=3,time=106,earlier=2,speed=4
- law/speed/loops=3,time=2,earlier=22,speed=-1
- law/speed/loops=3,time=22,earlier=2,speed=0.5
- law/speed/loops=3,time=22,earlier=2,speed=2
- law/speed/loops=3,time=22,earlier=22,speed=0
- law/speed/time=2,earlier=6,speed=-1
- law/speed/time=4,speed=2
- law/speed/time=42,earlier=2,speed=4
- law/speed/time=6,earlier=2,speed=0.5
- law/speed/time=6,earlier=2,speed=2
- law/speed/time=6,earlier=6,speed=0
- law/time-scale/delay=3,time=57,earlier=5,speed=4
- law/time-scale/delay=3,time=9,earlier=5,speed=0.5
- law/time-scale/delay=3,time=9,earlier=5,speed=2
- law/time-scale/delay=3,time=9,earlier=9,speed=0
- law/time-scale/inside=child,time=4,speed=2
- law/time-scale/inside=child,time=42,earlier=2,speed=4
- law/time-scale/inside=child,time=6,earlier=2,speed=0.5
- law/time-scale/inside=child,time=6,earlier=2,speed=2
- law/time-scale/inside=child,time=6,earlier=6,speed=0
- law/time-scale/loops=3,time=106,earlier=2,speed=4
- law/time-scale/loops=3,time=22,earlier=2,speed=0.5
- law/time-scale/loops=3,time=22,earlier=2,speed=2
- law/time-scale/loops=3,time=22,earlier=22,speed=0
- law/time-scale/time=4,speed=2
- law/time-scale/time=42,earlier=2,speed=4
- law/time-scale/time=6,earlier=2,speed=0.5
- law/time-scale/time=6,earlier=2,speed=2
- law/time-scale/time=6,earlier=6,speed=0
- law/time-scale/unscaled,time=4,speed=2
- law/time-scale/unscaled,time=42,earlier=2,speed=4
- law/time-scale/unscaled,time=6,earlier=2,speed=0.5
- law/time-scale/unscaled,time=6,earlier=2,speed=2
- law/time-scale/with-speed,time=4,speed=2
- law/time-scale/with-speed,time=42,earlier=2,speed=4
- law/time-scale/with-speed,time=6,earlier=2,speed=2
- law/time-scale/with-speed,time=6,earlier=6,speed=0
