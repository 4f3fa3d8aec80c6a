# Known failures of this library, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: GSAP
differences:
  law.complete:
    reason: 'A bug, shown in findings.md: a repeating timeline that jumps to its end never completes.'
    cases:
      law/complete/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=5:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after playing, but 2 after a complete step at 0.625 s.
        fingerprint: 2e2af38e89f7
      law/complete/delay=3,loops=3,inside=outer,time=6:
        observed: The complete event of s fires once after playing, but not at all after a complete step at 0 s.
        fingerprint: 88352994ae8f
      law/complete/ease=InCirc,loops=3,loop_type=Incremental,time=3:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after playing, but 1 after a complete step at 0.375 s.
        fingerprint: 3e285cd2eec6
      law/complete/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=3:
        observed: The complete event of s fires once after playing, but not at all after a complete step at 0.375
          s.
        fingerprint: 88352994ae8f
      law/complete/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=3:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 11 after playing, but 5 after a complete step at 0.375 s.
        fingerprint: 1f942c677f09
      law/complete/in-its-loop,loops=3,loop_type=Incremental,time=8:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after playing, but 2 after a complete step from its own loop callback.
        fingerprint: 2e2af38e89f7
      law/complete/loops=3,loop_type=Incremental:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after playing, but 1 after a complete step at 0 s.
        fingerprint: 3e285cd2eec6
      law/complete/loops=3,loop_type=Incremental,time=10:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after playing, but 2 after a complete step at 1.25 s.
        fingerprint: 2e2af38e89f7
      law/complete/loops=3,loop_type=Incremental,time=3:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 2 after playing, but 1 after a complete step at 0 s.
        fingerprint: 3e285cd2eec6
  law.hitch:
    reason: 'Bugs, shown in findings.md: with yoyoEase, a seek or a long frame into the way back lands off the path;
      a repeating timeline that jumps to its end never completes.'
    cases:
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=28:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 3.5 s the value is 2.75 after small frames, but 1.75 after one long frame.
        fingerprint: 8752e4979484
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=33:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after small frames, but 2 after one long frame.
        fingerprint: 2e2af38e89f7
      law/hitch/delay=3,loops=3,inside=outer,time=30:
        observed: The complete event of s fires once after small frames, but not at all after one long frame.
        fingerprint: 88352994ae8f
      law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=22:
        observed: At 2.75 s the value is 0.95579 after small frames, but -0.089006 after one long frame.
        fingerprint: c5d6b07bc341
      law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=8:
        observed: At 1 s the value is 1.089006 after small frames, but 0.04421 after one long frame.
        fingerprint: 6b9ea32f19b0
      law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=10:
        observed: At 1.25 s the value is 0.9375 after small frames, but 0.75 after one long frame.
        fingerprint: f2565e533a18
      law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=27:
        observed: The complete event of s fires once after small frames, but not at all after one long frame.
        fingerprint: 88352994ae8f
      law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=22:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 2.75 s the value is 10.8125 after small frames, but 7.8125 after one long frame.
        fingerprint: 77f9aedd2974
      law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=27:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 11 after small frames, but 5 after one long frame.
        fingerprint: 1f942c677f09
      law/hitch/loops=3,loop_type=Incremental,time=22:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 2 after small frames, but 1 after one long frame.
        fingerprint: 8752e4979484
      law/hitch/loops=3,loop_type=Incremental,time=23,earlier=5:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 2.875 s the value is 2.875 after small frames, but 1.875 after one long frame.
        fingerprint: 29bc896ab68d
      law/hitch/loops=3,loop_type=Incremental,time=24:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after small frames, but 1 after one long frame.
        fingerprint: 3e285cd2eec6
      law/hitch/loops=3,loop_type=Incremental,time=27:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after small frames, but 1 after one long frame.
        fingerprint: 3e285cd2eec6
  law.no-jump:
    reason: With repeatRefresh and a repeatDelay, a repeat whose boundary needs rounding starts from the old start
      value again.
    cases:
      law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,loop_type=Incremental,rate=100:
        observed: Around 1.02 s, frame by frame, the value is 9, then 8, then 8.125.
        fingerprint: 1872d0d1f647
  law.seek:
    reason: 'A bug, shown in findings.md: with yoyoEase, a seek or a long frame into the way back lands off the
      path.'
    cases:
      law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=28:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 3.5 s the value is 2.75 after playing, but 1.75 after a seek.
        fingerprint: 8752e4979484
      law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=30:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after playing, but 2 after a seek.
        fingerprint: 2e2af38e89f7
      law/seek/ease=InBack,duration=6,loops=4,loop_type=Flip,time=22:
        observed: At 2.75 s the value is 0.95579 after playing, but -0.089006 after a seek.
        fingerprint: c5d6b07bc341
      law/seek/ease=InBack,duration=6,loops=4,loop_type=Flip,time=8:
        observed: At 1 s the value is 1.089006 after playing, but 0.04421 after a seek.
        fingerprint: 6b9ea32f19b0
      law/seek/ease=InQuad,loops=3,loop_type=Flip,time=10:
        observed: At 1.25 s the value is 0.9375 after playing, but 0.5625 after a seek.
        fingerprint: f2565e533a18
      law/seek/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=22:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 2.75 s the value is 10.8125 after playing, but 7.8125 after a seek.
        fingerprint: 77f9aedd2974
      law/seek/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=24:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 11 after playing, but 5 after a seek.
        fingerprint: 1f942c677f09
      law/seek/loops=3,loop_type=Incremental,time=22:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 2 after playing, but 1 after a seek.
        fingerprint: 8752e4979484
      law/seek/loops=3,loop_type=Incremental,time=24:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after playing, but 1 after a seek.
        fingerprint: 3e285cd2eec6
      law/seek/loops=3,loop_type=Incremental,time=29:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At the end the value is 3 after playing, but 1 after a seek.
        fingerprint: 3e285cd2eec6
  law.seek-history:
    reason: 'Intended, and no bug: since 3.15, yoyoEase is easeReverse, which starts the ease anew wherever the
      playhead turns.'
    cases:
      law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=14,earlier=30:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 1.75 s the value is 1.25 after a direct seek, but 2.25 when it comes from 3.75 s.
        fingerprint: 7adf93340a3d
      law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=28,earlier=15:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 3.5 s the value is 1.75 after a direct seek, but 2.75 when it comes from 1.875 s.
        fingerprint: dd70d5b59c3a
      law/seek-history/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=4,earlier=19:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 0.5 s the value is 0.25 after a direct seek, but 1.25 when it comes from 2.375 s.
        fingerprint: ec02d7eefb8a
      law/seek-history/ease=InQuad,loops=3,loop_type=Flip,time=10,earlier=24:
        observed: At 1.25 s the value is 0.5625 after a direct seek, but 0.9375 when it comes from 3 s.
        fingerprint: 63b33e608e1f
      law/seek-history/ease=OutQuad,loops=2,loop_type=Flip,time=3,earlier=5:
        observed: At 0.25 s the value is 0.0625 after a direct seek, but 0.125 when it comes from 0.375 s.
        fingerprint: 860ccb82823c
      law/seek-history/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=2,earlier=15:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 0.25 s the value is 3.3125 after a direct seek, but 6.3125 when it comes from 1.875 s.
        fingerprint: 6b678f1c1c24
      law/seek-history/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=22,earlier=11:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 2.75 s the value is 7.8125 after a direct seek, but 10.8125 when it comes from 1.375 s.
        fingerprint: 7764d6ae5bec
      law/seek-history/loops=3,loop_type=Incremental,time=2,earlier=15:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 0.25 s the value is 0.25 after a direct seek, but 1.25 when it comes from 1.125 s.
        fingerprint: ec02d7eefb8a
      law/seek-history/loops=3,loop_type=Incremental,time=22,earlier=11:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 2.75 s the value is 1.75 after a direct seek, but 2.75 when it comes from 1.375 s.
        fingerprint: dd70d5b59c3a
      law/seek-history/played,loops=3,loop_type=Incremental,time=3,earlier=22:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 0.375 s the value is 0.375 after a direct seek, but 2.375 when it comes from 2.75 s.
        fingerprint: 86cec79e3bd1
  law.speed:
    reason: 'Intended, and no bug: since 3.15, yoyoEase is easeReverse, which starts the ease anew wherever the
      playhead turns.'
    cases:
      law/speed/ease=InBack,duration=6,loops=4,loop_type=Flip,time=2,earlier=22,speed=-1:
        observed: At 0.25 s the value is -0.089006 after playing straight there, but 0.95579 at speed -1.
        fingerprint: 7a1e07db6457
      law/speed/ease=InQuad,loops=3,loop_type=Flip,time=2,earlier=22,speed=-1:
        observed: At 0.25 s the value is 0.0625 after playing straight there, but 0.125 at speed -1.
        fingerprint: 3de78e4e763d
      law/speed/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=2,earlier=22,speed=-1:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 0.25 s the value is 3.3125 after playing straight there, but 9.3125 at speed -1.
        fingerprint: fa8c821454c9
      law/speed/loops=3,loop_type=Incremental,time=2,earlier=22,speed=-1:
        reason: 'Documented, and no bug: repeatRefresh records a tween''s values anew on each repeat that it plays,
          so a relative end depends on the way there.'
        observed: At 0.25 s the value is 0.25 after playing straight there, but 1.25 at speed -1.
        fingerprint: 3b62ce058af5
edition: 2
laws:
  edition: 2
  observations:
  - active
  - cancel
  - complete
  - error
  - loop
  - loop_count
  - order
  - playing
  - time
  - value
  - writes
  value_resolution: 1.0e-06
  time_resolution: 0.0
  eases: all
passing:
- law/child/after-interval,delay=3,time=6,earlier=4
- law/child/after-interval,loops=2,loop_type=Yoyo,time=11,earlier=4
- law/child/after-interval,time=3,earlier=4
- law/child/after-loops,delay=3,time=6,earlier=4
- law/child/after-loops,loops=2,loop_type=Yoyo,time=11,earlier=4
- law/child/after-loops,time=3,earlier=4
- law/child/appended,delay=3,time=6,earlier=4
- law/child/appended,loops=2,loop_type=Yoyo,time=11,earlier=4
- law/child/appended,time=3,earlier=4
- law/child/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=15,earlier=4
- law/child/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=15,earlier=4
- law/child/delay=2,delay_type=EveryLoop,loops=3,loop_type=Incremental,time=15,earlier=4
- law/child/delay=2,delay_type=EveryLoop,loops=3,time=15,earlier=4
- law/child/delay=2,delay_type=EveryLoop,loops=3,time=5
- law/child/delay=3,loops=2,time=14,earlier=4
- law/child/delay=3,time=6
- law/child/delay=3,time=6,earlier=4
- law/child/duration=0,delay=3,earlier=4
- law/child/duration=4,loops=6,time=7,earlier=4
- law/child/ease=InBack,duration=6,loops=4,loop_type=Flip,time=9,earlier=4
- law/child/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=9,earlier=4
- law/child/ease=InQuad,loops=3,loop_type=Flip,time=11,earlier=4
- law/child/ease=InQuad,loops=3,loop_type=Yoyo,time=11,earlier=4
- law/child/followed,delay=3,time=6,earlier=4
- law/child/followed,loops=2,loop_type=Yoyo,time=11,earlier=4
- law/child/followed,time=3,earlier=4
- law/child/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=11,earlier=4
- law/child/from=5,to=-3,ease=OutQuad,time=3,earlier=4
- law/child/joined,delay=3,time=6,earlier=4
- law/child/joined,loops=2,loop_type=Yoyo,time=11,earlier=4
- law/child/joined,time=3,earlier=4
- law/child/kind=double,from=5,to=-3,time=3,earlier=4
- law/child/loops=2,loop_type=Flip,time=11,earlier=4
- law/child/loops=2,loop_type=Flip,time=3
- law/child/loops=2,loop_type=Yoyo,time=11,earlier=4
- law/child/loops=2,loop_type=Yoyo,time=3
- law/child/loops=3,loop_type=Incremental,time=11,earlier=4
- law/child/loops=3,loop_type=Incremental,time=3
- law/child/loops=3,time=11,earlier=4
- law/child/loops=3,time=3
- law/child/nested,delay=3,time=6,earlier=4
- law/child/nested,loops=2,loop_type=Yoyo,time=11,earlier=4
- law/child/nested,time=3,earlier=4
- law/child/time=3
- law/child/time=3,earlier=4
- law/complete/by-another,inside=child,time=2
- law/complete/by-another,inside=child,time=2,newer=true
- law/complete/by-another,loops=3,time=2
- law/complete/by-another,loops=3,time=2,newer=true
- law/complete/by-another,time=2
- law/complete/by-another,time=2,newer=true
- law/complete/by-itself,loops=3,time=8
- law/complete/by-itself,time=3
- law/complete/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=5
- law/complete/delay=2,delay_type=EveryLoop,loops=3
- law/complete/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=5
- law/complete/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/complete/delay=2,delay_type=EveryLoop,loops=3,time=5
- law/complete/delay=2,inside=nested,place=3,time=8
- law/complete/delay=3
- law/complete/delay=3,loops=2,time=6
- law/complete/delay=3,time=1
- law/complete/delay=3,time=5
- law/complete/delay=3,time=6
- law/complete/duration=4,loops=6,time=3
- law/complete/ease=InBack,duration=6,loops=4,loop_type=Flip,time=3
- law/complete/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=3
- law/complete/ease=InQuad,loops=3,loop_type=Flip,time=3
- law/complete/ease=InQuad,loops=3,loop_type=Yoyo,time=3
- law/complete/from=5,to=-3,ease=OutQuad,time=3
- law/complete/in-its-loop,loops=3,time=8
- law/complete/inside=child,place=3
- law/complete/inside=child,place=3,time=5
- law/complete/inside=child,place=3,time=6
- law/complete/kind=double,from=5,to=-3,time=3
- law/complete/loops=2,loop_type=Flip
- law/complete/loops=2,loop_type=Flip,time=10
- law/complete/loops=2,loop_type=Flip,time=3
- law/complete/loops=2,loop_type=Yoyo
- law/complete/loops=2,loop_type=Yoyo,inside=child,place=2,time=5
- law/complete/loops=2,loop_type=Yoyo,time=10
- law/complete/loops=2,loop_type=Yoyo,time=3
- law/complete/loops=3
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
- law/finite/completed
- law/finite/completed,duration=0
- law/finite/completed,duration=0,delay=3
- law/finite/completed,ease=InCirc,delay=2
- law/finite/completed,ease=InCirc,loops=3,loop_type=Incremental
- law/finite/completed,ease=InOutCirc
- law/finite/completed,ease=OutCirc,inside=child,place=3
- law/finite/completed,ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/completed,loops=-1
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
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=22
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=27
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=8
- law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=22
- law/hitch/ease=InQuad,loops=3,loop_type=Flip,time=27
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=10
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=22
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,time=10
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,time=22
- law/hitch/ease=InQuad,loops=3,loop_type=Yoyo,time=27
- law/hitch/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=10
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
- law/no-jump/duration=6,loops=14,loop_type=Flip,rate=60
- law/no-jump/duration=6,loops=14,loop_type=Incremental,rate=60
- law/no-jump/duration=6,loops=14,loop_type=Yoyo,rate=60
- law/no-jump/duration=6,loops=14,rate=60
- law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,loop_type=Flip,rate=100
- law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,rate=100
- law/no-jump/duration=7,loops=12,loop_type=Flip,rate=100
- law/no-jump/duration=7,loops=12,loop_type=Incremental,rate=100
- law/no-jump/duration=7,loops=12,loop_type=Yoyo,rate=100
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
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,time=14,earlier=30
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,time=15
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,time=28,earlier=15
- law/seek-history/delay=2,delay_type=EveryLoop,loops=3,time=4,earlier=19
- law/seek-history/delay=2,inside=nested,place=3,time=11,earlier=8
- law/seek-history/delay=2,inside=nested,place=3,time=7,earlier=12
- law/seek-history/delay=2,inside=nested,place=3,time=7,earlier=13
- law/seek-history/delay=3,loops=2,time=13,earlier=19
- law/seek-history/delay=3,loops=2,time=17,earlier=14
- law/seek-history/delay=3,loops=2,time=5,earlier=18
- law/seek-history/delay=3,loops=3,inside=outer,time=13,earlier=27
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
- law/seek-history/ease=InQuad,loops=3,loop_type=Flip,time=2,earlier=15
- law/seek-history/ease=InQuad,loops=3,loop_type=Flip,time=22,earlier=11
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=10,earlier=24
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=2,earlier=15
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=22,earlier=11
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,time=10,earlier=24
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,time=2,earlier=15
- law/seek-history/ease=InQuad,loops=3,loop_type=Yoyo,time=22,earlier=11
- law/seek-history/ease=OutQuad,loops=2,loop_type=Yoyo,time=3,earlier=5
- law/seek-history/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=10,earlier=24
- law/seek-history/from=5,to=-3,ease=OutQuad,time=2,earlier=7
- law/seek-history/from=5,to=-3,ease=OutQuad,time=2,earlier=8
- law/seek-history/from=5,to=-3,ease=OutQuad,time=6,earlier=3
- law/seek-history/inside=child,place=3,time=5,earlier=10
- law/seek-history/inside=child,place=3,time=5,earlier=11
- law/seek-history/inside=child,place=3,time=6
- law/seek-history/inside=child,place=3,time=9,earlier=6
- law/seek-history/loops=-1,time=2,earlier=15
- law/seek-history/loops=-1,time=46,earlier=11
- law/seek-history/loops=2,loop_type=Flip,time=10,earlier=16
- law/seek-history/loops=2,loop_type=Flip,time=11
- law/seek-history/loops=2,loop_type=Flip,time=14,earlier=11
- law/seek-history/loops=2,loop_type=Flip,time=2,earlier=15
- law/seek-history/loops=2,loop_type=Yoyo,inside=child,place=2,time=12,earlier=18
- law/seek-history/loops=2,loop_type=Yoyo,inside=child,place=2,time=16,earlier=13
- law/seek-history/loops=2,loop_type=Yoyo,inside=child,place=2,time=4,earlier=17
- law/seek-history/loops=2,loop_type=Yoyo,time=10,earlier=16
- law/seek-history/loops=2,loop_type=Yoyo,time=11
- law/seek-history/loops=2,loop_type=Yoyo,time=14,earlier=11
- law/seek-history/loops=2,loop_type=Yoyo,time=2,earlier=15
- law/seek-history/loops=3,loop_type=Incremental,time=10,earlier=24
- law/seek-history/loops=3,loop_type=Incremental,time=11
- law/seek-history/loops=3,time=10,earlier=24
- law/seek-history/loops=3,time=11
- law/seek-history/loops=3,time=2,earlier=15
- law/seek-history/loops=3,time=22,earlier=11
- law/seek-history/played,delay=2,delay_type=EveryLoop,loops=3,time=5,earlier=28
- law/seek-history/played,delay=3,time=6,earlier=9
- law/seek-history/played,inside=child,place=3,time=6,earlier=9
- law/seek-history/played,loops=2,loop_type=Flip,time=3,earlier=14
- law/seek-history/played,loops=2,loop_type=Yoyo,time=3,earlier=14
- law/seek-history/played,loops=3,time=3,earlier=22
- law/seek-history/played,time=3,earlier=6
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
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Flip,time=24
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=22
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=24
- law/seek/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=8
- law/seek/ease=InQuad,loops=3,loop_type=Flip,time=22
- law/seek/ease=InQuad,loops=3,loop_type=Flip,time=24
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=10
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=22
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=24
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,time=10
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,time=22
- law/seek/ease=InQuad,loops=3,loop_type=Yoyo,time=24
- law/seek/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=10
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
- law/speed/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=2,earlier=22,speed=-1
- law/speed/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer,time=2,earlier=22,speed=-1
- law/speed/ease=InQuad,loops=3,loop_type=Yoyo,time=2,earlier=22,speed=-1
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
- law/time-scale/with-speed,time=4,speed=2
- law/time-scale/with-speed,time=42,earlier=2,speed=4
- law/time-scale/with-speed,time=6,earlier=2,speed=2
- law/time-scale/with-speed,time=6,earlier=6,speed=0
