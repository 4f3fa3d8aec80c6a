# Known failures of this library, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: Phaser
differences:
  law.drift:
    reason: The source drops what is left of the frame in which a repeatDelay ends, as it does on purpose at the
      end of a delay.
    cases:
      law/drift/duration=4,delay=1,delay_type=EveryLoop,loops=-1,time=3,count=2004:
        observed: At 0.5 s the value is 0.25 at first, but 0.875 after 6 more loops.
        fingerprint: 8e807e847224
  law.ease-ends:
    reason: 'A bug, shown in findings.md: the Expo eases do not end on 1.'
    cases:
      law/ease-ends/ease=InExpo:
        observed: InExpo ends on 0.999, and not on 1.
        fingerprint: c5814985743f
      law/ease-ends/ease=InOutExpo:
        observed: InOutExpo ends on 0.9995117, and not on 1.
        fingerprint: 1d2001c00d01
      law/ease-ends/ease=OutExpo:
        observed: OutExpo ends on 0.9990234, and not on 1.
        fingerprint: a8ec8918799e
  law.hitch:
    reason: 'Bugs, shown in findings.md: the frame after the one that ends a delay is lost (that one is dropped
      on purpose); a frame plays one repeat at most, and shows the end of it.'
    cases:
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=12:
        observed: The loop event of m fires once after small frames, but not at all after one long frame.
        fingerprint: e9ae1647549a
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=14:
        observed: At 1.75 s the value is 0.125 after small frames, but 0 after one long frame.
        fingerprint: 525f75977404
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=28:
        observed: At 3.5 s the value is 0.625 after small frames, but 0 after one long frame.
        fingerprint: 4c163ae54af0
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=29,earlier=7:
        observed: At 3.625 s the value is 0.75 after small frames, but 0 after one long frame.
        fingerprint: 0c81c08ee3c9
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=30:
        observed: The complete event of m fires once after small frames, but not at all after one long frame.
        fingerprint: 0d75aacd5473
      law/hitch/delay=2,delay_type=EveryLoop,loops=3,time=33:
        observed: The complete event of m fires once after small frames, but not at all after one long frame.
        fingerprint: 0d75aacd5473
      law/hitch/delay=3,loops=2,time=13:
        observed: At 1.625 s the value is 0.125 after small frames, but 0 after one long frame.
        fingerprint: 525f75977404
      law/hitch/delay=3,loops=2,time=17:
        observed: At 2.125 s the value is 0.625 after small frames, but 0 after one long frame.
        fingerprint: 4c163ae54af0
      law/hitch/delay=3,loops=2,time=22:
        observed: The complete event of m fires once after small frames, but not at all after one long frame.
        fingerprint: d631253ff097
      law/hitch/delay=3,time=11:
        observed: The complete event of m fires once after small frames, but not at all after one long frame.
        fingerprint: d631253ff097
      law/hitch/delay=3,time=14:
        observed: The complete event of m fires once after small frames, but not at all after one long frame.
        fingerprint: d631253ff097
      law/hitch/delay=3,time=3:
        observed: At 0.625 s the value is 0.125 after small frames, but 0 after one long frame.
        fingerprint: 525f75977404
      law/hitch/delay=3,time=5:
        observed: At 0.625 s the value is 0.125 after small frames, but 0 after one long frame.
        fingerprint: 525f75977404
      law/hitch/delay=3,time=9:
        observed: At 1.125 s the value is 0.625 after small frames, but 0 after one long frame.
        fingerprint: 4c163ae54af0
      law/hitch/duration=4,loops=6,time=22:
        observed: At 2.75 s the value is 0.5 after small frames, but 1 after one long frame.
        fingerprint: da4c0d7d40b4
      law/hitch/duration=4,loops=6,time=27:
        observed: The complete event of m fires once after small frames, but not at all after one long frame.
        fingerprint: 48c9575dce67
      law/hitch/duration=4,loops=6,time=6:
        observed: At 0.75 s the value is 0.5 after small frames, but 1 after one long frame.
        fingerprint: da4c0d7d40b4
      law/hitch/loops=-1,time=10:
        observed: At 1.25 s the value is 0.25 after small frames, but 1 after one long frame.
        fingerprint: 63eb08c11d9c
      law/hitch/loops=-1,time=46:
        observed: At 5.75 s the value is 0.75 after small frames, but 1 after one long frame.
        fingerprint: d3b573d1eece
      law/hitch/loops=3,time=10:
        observed: At 1.25 s the value is 0.25 after small frames, but 1 after one long frame.
        fingerprint: 4e72d5bafa12
      law/hitch/loops=3,time=22:
        observed: At 2.75 s the value is 0.75 after small frames, but 1 after one long frame.
        fingerprint: '711775983089'
      law/hitch/loops=3,time=23,earlier=5:
        observed: At 2.875 s the value is 0.875 after small frames, but 1 after one long frame.
        fingerprint: d9e68f371b86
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
  - time
  - value
  - writes
  value_resolution: 0.0
  time_resolution: 0.0
  eases: all
passing:
- law/drift/duration=4,loops=-1,time=2,count=2004
- law/drift/duration=4,loops=2010,time=2,count=2004
- law/ease-ends/ease=InBack
- law/ease-ends/ease=InBounce
- law/ease-ends/ease=InCirc
- law/ease-ends/ease=InCubic
- law/ease-ends/ease=InElastic
- law/ease-ends/ease=InOutBack
- law/ease-ends/ease=InOutBounce
- law/ease-ends/ease=InOutCirc
- law/ease-ends/ease=InOutCubic
- law/ease-ends/ease=InOutElastic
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
- law/end/delay=2,delay_type=EveryLoop,loops=3
- law/end/delay=3
- law/end/delay=3,loops=2
- law/end/duration=0
- law/end/duration=0,delay=3
- law/end/duration=0,loops=3
- law/end/duration=4,loops=6
- law/end/from=5,to=-3,ease=OutQuad
- law/end/kind=double,from=5,to=-3
- law/end/long-frame
- law/end/long-frame,delay=2,delay_type=EveryLoop,loops=3
- law/end/long-frame,delay=3
- law/end/long-frame,duration=0
- law/end/long-frame,duration=0,delay=3
- law/end/long-frame,duration=0,loops=3
- law/end/long-frame,loops=3
- law/end/loops=3
- law/end/plain
- law/finite/duration=0
- law/finite/duration=0,delay=2,delay_type=EveryLoop,loops=2
- law/finite/duration=0,delay=3
- law/finite/duration=0,loops=3
- law/finite/ease=InCirc,delay=2
- law/finite/ease=InOutCirc
- law/finite/from=1
- law/finite/stopped
- law/finite/stopped,duration=0
- law/finite/stopped,duration=0,delay=3
- law/finite/stopped,ease=InCirc,delay=2
- law/finite/stopped,ease=InOutCirc
- law/finite/stopped,loops=-1
- law/hitch/delay=3,time=10,earlier=8
- law/hitch/from=5,to=-3,ease=OutQuad,time=11
- law/hitch/from=5,to=-3,ease=OutQuad,time=6
- law/hitch/kind=double,from=5,to=-3,time=11
- law/hitch/kind=double,from=5,to=-3,time=6
- law/hitch/loops=3,time=24
- law/hitch/loops=3,time=27
- law/hitch/loops=3,time=8
- law/hitch/still-frames,delay=2,delay_type=EveryLoop,loops=3,time=20,earlier=2
- law/hitch/still-frames,delay=3,time=11,earlier=3
- law/hitch/still-frames,loops=3,time=16
- law/hitch/still-frames,time=8
- law/hitch/time=11
- law/hitch/time=6
- law/hitch/time=7,earlier=5
- law/hitch/time=8
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3
- law/no-jump/delay=3,loops=2
- law/no-jump/duration=10,delay=2,delay_type=EveryLoop,loops=12,rate=40
- law/no-jump/duration=10,delay=5,delay_type=EveryLoop,loops=12,rate=50
- law/no-jump/duration=10,loops=4,rate=40
- law/no-jump/duration=12,delay=6,delay_type=EveryLoop,loops=12,rate=60
- law/no-jump/duration=18,loops=5,rate=60
- law/no-jump/duration=6,delay=6,delay_type=EveryLoop,loops=12,rate=60
- law/no-jump/duration=6,loops=14,rate=60
- law/no-jump/duration=7,delay=3,delay_type=EveryLoop,loops=12,rate=100
- law/no-jump/duration=7,loops=12,rate=100
- law/no-jump/loops=3
- law/others/canceled,time=3
- law/others/canceled,time=3,count=3
- law/others/canceled,time=3,count=70
- law/others/canceled,time=3,newer=true
- law/others/cancels-another,time=3
- law/others/cancels-another,time=3,newer=true
- law/others/cancels-itself,time=3
- law/others/cancels-itself,time=3,newer=true
- law/others/created,time=3
- law/others/created,time=3,count=140
- law/others/created,time=3,newer=true
- law/others/creates-another,time=3
- law/others/creates-another,time=3,newer=true
- law/others/replaced,time=3
- law/others/replaced,time=3,newer=true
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
- law/predecessors/just-canceled
- law/predecessors/just-canceled,loops=3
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
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,time=5
- law/silent-after-cancel/delay=3
- law/silent-after-cancel/delay=3,loops=2,time=6
- law/silent-after-cancel/delay=3,time=1
- law/silent-after-cancel/delay=3,time=5
- law/silent-after-cancel/delay=3,time=6
- law/silent-after-cancel/duration=4,loops=6,time=3
- law/silent-after-cancel/from=5,to=-3,ease=OutQuad,time=3
- law/silent-after-cancel/in-its-loop,loops=3,time=8
- law/silent-after-cancel/kind=double,from=5,to=-3,time=3
- law/silent-after-cancel/loops=-1,time=3
- law/silent-after-cancel/loops=3
- law/silent-after-cancel/loops=3,time=10
- law/silent-after-cancel/loops=3,time=3
- law/silent-after-cancel/plain
- law/silent-after-cancel/time=2
- law/silent-after-cancel/time=3
- law/silent-after-end/delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/delay=3
- law/silent-after-end/duration=0
- law/silent-after-end/duration=0,delay=3
- law/silent-after-end/duration=0,loops=3
- law/silent-after-end/long-frame
- law/silent-after-end/long-frame,delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/long-frame,delay=3
- law/silent-after-end/long-frame,loops=3
- law/silent-after-end/loops=3
- law/silent-after-end/plain
- law/speed/delay=3,time=57,earlier=5,speed=4
- law/speed/delay=3,time=9,earlier=5,speed=0.5
- law/speed/delay=3,time=9,earlier=5,speed=2
- law/speed/delay=3,time=9,earlier=9,speed=0
- law/speed/loops=3,time=106,earlier=2,speed=4
- law/speed/loops=3,time=22,earlier=2,speed=0.5
- law/speed/loops=3,time=22,earlier=2,speed=2
- law/speed/loops=3,time=22,earlier=22,speed=0
- law/speed/time=4,speed=2
- law/speed/time=42,earlier=2,speed=4
- law/speed/time=6,earlier=2,speed=0.5
- law/speed/time=6,earlier=2,speed=2
- law/speed/time=6,earlier=6,speed=0
- law/time-scale/delay=3,time=57,earlier=5,speed=4
- law/time-scale/delay=3,time=9,earlier=5,speed=0.5
- law/time-scale/delay=3,time=9,earlier=5,speed=2
- law/time-scale/delay=3,time=9,earlier=9,speed=0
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
