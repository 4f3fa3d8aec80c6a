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
        observed: At 0.5 s the value is 0.5 at first, but 0 after 2,004 more loops.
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
      law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=10:
        observed: At 5.25 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=6:
        observed: At 3.75 s m is 2.5 when it plays straight through, but 3 after one long frame.
        fingerprint: ce5e59a71719
      law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=6+frame:0.017:
        observed: At 0.51 s m is 2.5 when it plays straight through, but 3 after one long frame.
        fingerprint: ce5e59a71719
      law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=8:
        observed: At 4.25 s m is 4.5 when it plays straight through, but 2 after one long frame.
        fingerprint: e6062497fe62
      law/hitch/tween:delay=1,loops=-1+hitch:after=1,n=5:
        observed: At 2.75 s m is 2.5 when it plays straight through, but 2 after one long frame.
        fingerprint: 5aadfc743eac
      law/hitch/tween:delay=1,loops=-1+hitch:after=1,n=6:
        observed: At 3.25 s m is 4.5 when it plays straight through, but 2 after one long frame.
        fingerprint: db0c3813a5b5
      law/hitch/tween:delay=1,loops=-1+hitch:after=1,n=8:
        observed: At 4.25 s m is 4.5 when it plays straight through, but 2 after one long frame.
        fingerprint: db0c3813a5b5
      law/hitch/tween:delay=2,target=given+hitch:after=1,n=3:
        observed: At 1.75 s x is 4.5 when it plays straight through, but -3 after one long frame.
        fingerprint: 130c0febf047
      law/hitch/tween:delay=2,target=given+hitch:after=1,n=4:
        observed: At 2.25 s x is 6 when it plays straight through, but -3 after one long frame.
        fingerprint: 0b97c9cb9ffb
      law/hitch/tween:delay=2,target=given+hitch:after=1,n=5:
        observed: At 2.75 s x is 6 when it plays straight through, but -3 after one long frame.
        fingerprint: 0b97c9cb9ffb
      law/hitch/tween:delay=3+hitch:after=1,n=4:
        observed: At 2.25 s m is 4.5 when it plays straight through, but 2 after one long frame.
        fingerprint: e6062497fe62
      law/hitch/tween:delay=3+hitch:after=1,n=5:
        observed: At 2.75 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:delay=3+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=2:
        observed: At 2.25 s m has not completed after one long frame, but it lasts 1.5 s.
        fingerprint: 6994f9370c8a
      law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=3:
        observed: At 2.25 s m has not completed after one long frame, but it lasts 1.5 s.
        fingerprint: 6994f9370c8a
      law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=4:
        observed: At 2.25 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:duration=0,delay=3+hitch:after=1,n=4:
        observed: At 2.25 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:duration=3,delay=1,target=reads+hitch:after=1,n=3:
        observed: At 1.75 s x is 0 when it plays straight through, but -3 after one long frame.
        fingerprint: d505fead55f2
      law/hitch/tween:duration=3,delay=1,target=reads+hitch:after=1,n=5:
        observed: At 2.75 s x is 1 when it plays straight through, but -3 after one long frame.
        fingerprint: ede9fce2e204
      law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:after=1,n=11:
        observed: At 5.75 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:after=1,n=7:
        observed: At 3.75 s m is 2.333333 when it plays straight through, but 2 after one long frame.
        fingerprint: 9e50236ed6fb
      law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:after=1,n=9:
        observed: At 4.75 s m is 5 when it plays straight through, but 2 after one long frame.
        fingerprint: 50b97bc23885
      law/hitch/tween:duration=3,delay=2,loops=2+hitch:after=1,n=6:
        observed: At 3.25 s m is 3.666667 when it plays straight through, but 2 after one long frame.
        fingerprint: 63b353659103
      law/hitch/tween:duration=3,delay=2,loops=2+hitch:after=1,n=7:
        observed: At 3.75 s m is 5 when it plays straight through, but 2 after one long frame.
        fingerprint: 50b97bc23885
      law/hitch/tween:duration=3,delay=2,loops=2+hitch:after=1,n=9:
        observed: At 4.75 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:duration=3,loops=2+hitch:after=1,n=4:
        observed: At 2.25 s m is 4 when it plays straight through, but 6 after one long frame.
        fingerprint: abbb6bc1c2ff
      law/hitch/tween:duration=3,loops=2+hitch:after=1,n=5:
        observed: At 2.75 s m is 5.333333 when it plays straight through, but 6 after one long frame.
        fingerprint: 9f6871535df0
      law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:after=1,n=4:
        observed: At 2.25 s m is 4 when it plays straight through, but 6 after one long frame.
        fingerprint: abbb6bc1c2ff
      law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:after=1,n=5:
        observed: At 2.75 s m is 2.666667 when it plays straight through, but 6 after one long frame.
        fingerprint: f19ebd390a3f
      law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:after=1,n=7:
        observed: At 3.75 s m is 2 when it plays straight through, but 6 after one long frame.
        fingerprint: a589067a8599
      law/hitch/tween:duration=4,delay=1+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 after one long frame.
        fingerprint: 43e75fa6f80e
      law/hitch/tween:duration=4,delay=1+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:duration=4,delay=1+others:how=cancel,n=3+hitch:after=1,n=2:
        observed: At 1.25 s m is 3.25 when it plays straight through, but 2 among others and after one long frame.
        fingerprint: b4e0ff7b41ec
      law/hitch/tween:duration=4,delay=1+restart:how=finished+hitch:after=1,n=2:
        observed: At 1.25 s m is 3.25 when it plays straight through, but 2 in a second play and after one long
          frame.
        fingerprint: 21561d7f9600
      law/hitch/tween:loops=-1,loop_type=Yoyo+hitch:after=1,n=4:
        observed: At 2.25 s m is 3 when it plays straight through, but 6 after one long frame.
        fingerprint: a3f3cc1a16dd
      law/hitch/tween:loops=-1,loop_type=Yoyo+hitch:after=1,n=5:
        observed: At 2.75 s m is 5 when it plays straight through, but 6 after one long frame.
        fingerprint: f3de6ddb0de8
      law/hitch/tween:loops=-1,loop_type=Yoyo+hitch:after=1,n=7:
        observed: At 3.75 s m is 3 when it plays straight through, but 6 after one long frame.
        fingerprint: a3f3cc1a16dd
      law/hitch/tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:after=1,n=3:
        observed: At 1.75 s m is 2.127017 when it plays straight through, but 6 after one long frame.
        fingerprint: c9027eae519e
      law/hitch/tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:after=1,n=5:
        observed: At 2.75 s m is 2 when it plays straight through, but 6 after one long frame.
        fingerprint: a589067a8599
      law/hitch/tween:loops=2,loop_type=Yoyo,target=relative+hitch:after=1,n=3:
        observed: At 1.75 s x is -2 when it plays straight through, but 1 after one long frame.
        fingerprint: 690141dd1ab6
      law/hitch/tween:loops=2,loop_type=Yoyo,target=relative+hitch:after=1,n=5:
        observed: At 2.75 s x is -3 when it plays straight through, but 1 after one long frame.
        fingerprint: 6b2bc6a11bf8
      law/hitch/tween:loops=2,target=reads+hitch:after=1,n=3:
        observed: At 1.75 s x is 0 when it plays straight through, but 1 after one long frame.
        fingerprint: 027ffa84e71b
      law/hitch/tween:loops=4+hitch:after=1,n=5:
        observed: At 2.75 s m is 5 when it plays straight through, but 6 after one long frame.
        fingerprint: c68b324b1b9b
      law/hitch/tween:loops=4+hitch:after=1,n=7:
        observed: At 3.75 s m is 5 when it plays straight through, but 6 after one long frame.
        fingerprint: c68b324b1b9b
      law/hitch/tween:loops=4,loop_type=Yoyo+hitch:after=1,n=5:
        observed: At 2.75 s m is 5 when it plays straight through, but 6 after one long frame.
        fingerprint: c68b324b1b9b
      law/hitch/tween:loops=4,loop_type=Yoyo+hitch:after=1,n=5+frame:0.1:
        observed: At 2.2 s m is 5 when it plays straight through, but 6 after one long frame.
        fingerprint: c68b324b1b9b
      law/hitch/tween:loops=4,loop_type=Yoyo+hitch:after=1,n=7:
        observed: At 3.75 s m is 3 when it plays straight through, but 6 after one long frame.
        fingerprint: c644337c6cf0
      law/hitch/tween:loops=4,loop_type=Yoyo+hitch:after=1,n=9:
        observed: At 4.75 s m is 2 when it plays straight through, but 6 after one long frame.
        fingerprint: a589067a8599
      law/hitch/tween:loops=4,loop_type=Yoyo,target=given+hitch:after=1,n=5:
        observed: At 2.75 s x is 5 when it plays straight through, but 6 after one long frame.
        fingerprint: c68b324b1b9b
      law/hitch/tween:loops=4,loop_type=Yoyo,target=given+hitch:after=1,n=7:
        observed: At 3.75 s x is 3 when it plays straight through, but 6 after one long frame.
        fingerprint: c644337c6cf0
      law/hitch/tween:loops=4,loop_type=Yoyo,target=given+hitch:after=1,n=9:
        observed: At 4.75 s x is 2 when it plays straight through, but 6 after one long frame.
        fingerprint: a589067a8599
  law.order:
    reason: 'A bug, shown in findings.md: a chain fires onStart in every loop.'
    cases:
      law/order/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3:
        observed: The start event of s fires twice, where it is due once.
        fingerprint: 9c0bfeafccc3
      law/order/seq:delay=2,loops=2+.tween:duration=3:
        observed: The start event of s fires twice, where it is due once.
        fingerprint: 9c0bfeafccc3
      law/order/seq:loops=2+.tween+.tween:duration=1:
        observed: The start event of s fires twice, where it is due once.
        fingerprint: a22b1dfaa0b7
      law/order/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2:
        observed: The start event of s fires twice, where it is due once.
        fingerprint: a22b1dfaa0b7
      law/order/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1:
        observed: The start event of s fires twice, where it is due once.
        fingerprint: a22b1dfaa0b7
      law/order/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative:
        observed: The start event of s fires twice, where it is due once.
        fingerprint: 312d154f3ea6
      law/order/seq:loops=3+.tween+.tween:duration=1:
        observed: The start event of s fires twice, where it is due once.
        fingerprint: a22b1dfaa0b7
      law/order/seq:loops=3+.tween+.tween:duration=1+frame:0.017:
        observed: The start event of s fires 3 times, where it is due once.
        fingerprint: a22b1dfaa0b7
      law/order/seq:loops=3+.tween+.tween:duration=1+frame:0.1:
        observed: The start event of s fires 3 times, where it is due once.
        fingerprint: a22b1dfaa0b7
      law/order/seq:loops=3+.tween+.tween:duration=1+frame:0.65:
        observed: The start event of s fires 3 times, where it is due once.
        fingerprint: a22b1dfaa0b7
      law/order/seq:loops=3+.tween+.tween:duration=1+frame:1024:
        observed: The start event of s fires 3 times, where it is due once.
        fingerprint: a22b1dfaa0b7
      law/order/seq:loops=4+.tween+.tween:duration=1:
        observed: The start event of s fires 4 times, where it is due once.
        fingerprint: a22b1dfaa0b7
  law.place:
    reason: Each repeatDelay loses the rest of its last frame, and the tween waits on its start value. With no duration,
      that is all that shows.
    cases:
      law/place/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3:
        observed: At 1.25 s m is 2, where its place says 6.
        fingerprint: 1f0c69d792f4
  law.restart:
    reason: 'A bug, shown in findings.md: a restart before the first frame of movement sets the value to 0.'
    cases:
      law/restart/tween:duration=0,delay=3+restart:after=3:
        observed: m is set to 0 after a restart, which is not between its ends.
        fingerprint: 8e387c20c94e
      law/restart/tween:duration=0,delay=3+restart:how=canceled,after=3:
        observed: m is set to 0 after a cancel and a restart, which is not between its ends.
        fingerprint: 8e387c20c94e
      law/restart/tween:duration=3,loops=2+restart:how=finished+restart:
        observed: m is set to 0 in a second play and after a restart, which is not between its ends.
        fingerprint: 96c3fe0230a9
      law/restart/tween:duration=4,delay=1+restart:after=2+restart:
        observed: m is set to 0 after a restart, which is not between its ends.
        fingerprint: 8e387c20c94e
  law.seek:
    reason: 'Bugs, shown in findings.md: a seek is scaled by timeScale; one before the first frame of movement sets
      the value to 0.'
    cases:
      law/seek/tween:duration=3,delay=1,target=reads+seek:after=1,n=3:
        observed: At 1.25 s x is -1.333333 when it plays straight through, but 0.4999441 after a seek.
        fingerprint: f6f56c798eb7
      law/seek/tween:duration=3,delay=1,target=reads+seek:after=1,n=4:
        observed: At 1.25 s x is -0.5 when it plays straight through, but 0.7499161 after a seek.
        fingerprint: 1fc5a960f1f1
      law/seek/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+seek:n=4:
        observed: At 3.25 s m is 6 when it plays straight through, but 2.333333 after a time at speed 0 and after
          a seek.
        fingerprint: ce7f7aa2e79b
      law/seek/tween:duration=4,delay=1+speed:how=half,after=3,n=1+seek:n=2:
        observed: At 0.25 s m is 3 when it plays straight through, but 2.749985 after a time at speed 0.5 and after
          a seek.
        fingerprint: 7c1c587ef2a2
      law/seek/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+seek:n=2:
        observed: At 1.25 s m is 3.25 when it plays straight through, but 2 after a time at speed 0 and after a
          seek.
        fingerprint: b4e0ff7b41ec
  law.silent-after-cancel:
    reason: 'A bug, shown in findings.md: a tween that is stopped in onStart completes. Also, stop() fires onStop
      before it marks the tween, so a stop() inside onStop fires it again.'
    cases:
      law/silent-after-cancel/seq+.tween+.tween+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/silent-after-cancel/seq+.tween+cancel:how=again,after=2:
        observed: The cancel event of s fires again.
        fingerprint: ccc907093fcc
      law/silent-after-cancel/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 2b807fb8652e
      law/silent-after-cancel/seq+.tween:loops=2+.tween+cancel:how=again,after=4:
        observed: The cancel event of s fires again.
        fingerprint: 3bebf398e7d4
      law/silent-after-cancel/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 6dd62d6bb61e
      ? law/silent-after-cancel/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+cancel:how=again,after=3
      : observed: The cancel event of s fires again.
        fingerprint: ee78bfcc1358
      ? law/silent-after-cancel/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+cancel:how=again,after=3
      : observed: The cancel event of s fires again.
        fingerprint: 9a5b3b043172
      law/silent-after-cancel/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+cancel:how=again,after=7:
        observed: The cancel event of s fires again.
        fingerprint: 9a5b3b043172
      law/silent-after-cancel/seq:loops=-1+.tween+.tween:duration=1+cancel:how=again,after=5:
        observed: The cancel event of s fires again.
        fingerprint: 11210ad510bd
      law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel:how=again,after=4:
        observed: The cancel event of s fires again.
        fingerprint: 779ba30c1aa6
      law/silent-after-cancel/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+cancel:how=again,after=4:
        observed: The cancel event of s fires again.
        fingerprint: 779ba30c1aa6
      ? law/silent-after-cancel/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+cancel:how=again,after=6
      : observed: The cancel event of s fires again.
        fingerprint: b7c681f233bc
      law/silent-after-cancel/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+cancel:how=again,after=4:
        observed: The cancel event of s fires again.
        fingerprint: 5af86a434d94
      law/silent-after-cancel/tween+cancel:how=again,after=2:
        observed: The cancel event of m fires again.
        fingerprint: 0e0666550fc4
      law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:by=start:
        observed: The complete event of m fires once after a cancel step from the start callback of m.
        fingerprint: a8612757d23f
      law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:how=again,after=6:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/silent-after-cancel/tween:delay=1,loops=-1+cancel:by=start:
        observed: The complete event of m fires once after a cancel step from the start callback of m.
        fingerprint: a8612757d23f
      law/silent-after-cancel/tween:delay=1,loops=-1+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/silent-after-cancel/tween:delay=2,target=given+cancel:by=start:
        observed: The complete event of m fires once after a cancel step from the start callback of m.
        fingerprint: a0f005327c18
      law/silent-after-cancel/tween:delay=2,target=given+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/silent-after-cancel/tween:delay=3+cancel:by=start:
        observed: The complete event of m fires once after a cancel step from the start callback of m.
        fingerprint: a8612757d23f
      law/silent-after-cancel/tween:delay=3+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel:how=again,after=3:
        observed: The cancel event of m fires again.
        fingerprint: 093bf9da9bdb
      law/silent-after-cancel/tween:duration=0,loops=-1+cancel:how=again,after=1:
        observed: The cancel event of m fires again.
        fingerprint: 9a5b3b043172
      law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:by=start:
        observed: The complete event of m fires once after a cancel step from the start callback of m.
        fingerprint: a0f005327c18
      law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:how=again,after=3:
        observed: The cancel event of m fires again.
        fingerprint: 339a2e2cb53c
      law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:by=start:
        observed: The complete event of m fires once after a cancel step from the start callback of m.
        fingerprint: a8612757d23f
      law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:how=again,after=7:
        observed: The cancel event of m fires again.
        fingerprint: 093bf9da9bdb
      law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:by=start:
        observed: The complete event of m fires once after a cancel step from the start callback of m.
        fingerprint: a8612757d23f
      law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:how=again,after=6:
        observed: The cancel event of m fires again.
        fingerprint: d916f21833c5
      law/silent-after-cancel/tween:duration=3,loops=2+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Yoyo+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: 4e0dbe77c2e3
      law/silent-after-cancel/tween:duration=3,target=relative+cancel:how=again,after=2:
        observed: The cancel event of m fires again.
        fingerprint: e520ba18e805
      law/silent-after-cancel/tween:duration=4+cancel:how=again,after=3:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/silent-after-cancel/tween:duration=4,delay=1+cancel:by=start:
        observed: The complete event of m fires once after a cancel step from the start callback of m.
        fingerprint: a8612757d23f
      law/silent-after-cancel/tween:duration=4,delay=1+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: 295ee1200c15
      law/silent-after-cancel/tween:duration=4,target=given+cancel:how=again,after=3:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/silent-after-cancel/tween:loops=-1,loop_type=Yoyo+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: 37ab653f8df6
      law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:how=again,after=3:
        observed: The cancel event of m fires again.
        fingerprint: d7ad47c445d1
      law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,target=relative+cancel:how=again,after=3:
        observed: The cancel event of m fires again.
        fingerprint: 15103465007a
      law/silent-after-cancel/tween:loops=2,target=reads+cancel:how=again,after=3:
        observed: The cancel event of m fires again.
        fingerprint: 83bd4e45fed4
      law/silent-after-cancel/tween:loops=4+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: 37ab653f8df6
      law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: 37ab653f8df6
      law/silent-after-cancel/tween:loops=4,loop_type=Yoyo,target=given+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: 37ab653f8df6
  law.speed:
    reason: 'A bug, shown in findings.md: a chain fires onStart in every loop. That comes in the next frame, whatever
      its timeScale.'
    cases:
      law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=4,n=2:
        observed: The start event of s fires while time stands still.
        fingerprint: e7594a0e54c5
      law/speed/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+speed:how=zero,after=4,n=2:
        observed: The start event of s fires while time stands still.
        fingerprint: e7594a0e54c5
      law/speed/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+speed:how=zero,after=4,n=2:
        observed: The start event of s fires while time stands still.
        fingerprint: 87de1b1cfac2
  law.variant:
    reason: 'The bugs of the other laws, and three more that findings.md shows: add() throws on a chain; a seek
      lands one step short; play() does not play a finished chain again.'
    cases:
      law/variant/seq+.tween+.tween+.tween+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=bezier-points+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+add:after=1:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+cancel:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+cancel:after=3:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+hitch:after=1,n=3:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+hitch:after=1,n=5:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+hitch:how=strides,after=4,n=4:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+pause:how=faster,after=1,n=2:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+remove:after=1:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+remove:how=stranger,after=1:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+restart:by=complete:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+speed:how=and-back,after=1:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=chain-by-add+speed:how=double,after=1,n=3:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=functions+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=getters+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=linear-points+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=listeners+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=on-active+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=paused-then-play+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=per-property+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=persist+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween+use:how=play-again+restart:how=canceled,after=4:
        observed: The complete event of a fires once when it plays straight through, but not at all with play-again
          and after a cancel and a restart.
        fingerprint: 33faa4133863
      law/variant/seq+.tween+.tween+use:how=play-again+restart:how=finished:
        observed: The complete event of a fires once when it plays straight through, but not at all with play-again
          and in a second play.
        fingerprint: 6baf4d4609ae
      law/variant/seq+.tween+.tween+use:how=remove+restart:how=canceled,after=4:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+.tween+use:how=stepped+cancel:how=again,after=3:
        observed: The cancel event of s fires again.
        fingerprint: 77a6b558e82b
      law/variant/seq+.tween+.tween:duration=0+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+use:how=bezier-points+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+use:how=chain-by-add+restart:how=finished:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+use:how=functions+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+use:how=getters+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+use:how=linear-points+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+use:how=per-property+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=0+use:how=play-again+restart:how=finished:
        observed: The complete event of a fires once when it plays straight through, but not at all with play-again
          and in a second play.
        fingerprint: b4c743aa31ce
      law/variant/seq+.tween:duration=0+use:how=stepped+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:loops=2+.tween+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=chain-by-add+cancel:how=again,after=3
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=chain-by-add+pause:n=3:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=chain-by-add+pause:n=3,by=complete,of=1
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=chain-by-add+remove:how=stranger,after=1
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=chain-by-add+restart:by=complete
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=chain-by-add+speed:how=and-back,after=1
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=chain-by-add+speed:how=zero,after=3,n=2
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions+use:how=chain-by-add
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters+use:how=chain-by-add
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property+use:how=chain-by-add
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=play-again+restart:how=finished
      : observed: The complete event of a fires once when it plays straight through, but not at all with play-again
          and in a second play.
        fingerprint: a6246a9b42b3
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped+use:how=chain-by-add
      : outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=chain-by-add+cancel:by=start:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=chain-by-add+pause:after=1,n=3:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=chain-by-add+pause:n=3,by=start:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=chain-by-add+restart:how=canceled,after=6:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=chain-by-add+scale:how=double,after=3,n=3:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=functions+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=getters+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=linear-points+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=per-property+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=play-again+restart:how=canceled,after=6:
        observed: The complete event of a fires once when it plays straight through, but not at all with play-again
          and after a cancel and a restart.
        fingerprint: 33faa4133863
      law/variant/seq:delay=2+.tween+.tween+use:how=remove+restart:how=canceled,after=6:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween+.tween+use:how=stepped+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2+.tween:duration=0+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+cancel:how=again,after=4:
        observed: The cancel event of s fires again.
        fingerprint: 779ba30c1aa6
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+cancel:by=complete:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+cancel:by=complete,of=1:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+cancel:by=loop:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+cancel:how=again,after=4:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+hitch:how=strides,after=1,n=3:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+pause:how=faster,after=1,n=2:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+pause:n=3,by=complete,of=1:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+pause:n=3,by=loop:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+restart:after=1:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+restart:after=6:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+restart:by=loop:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+restart:how=canceled,after=6:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+restart:how=finished:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+scale:how=double,after=1,n=5:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+speed:how=double,after=1,n=5:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-by-add+speed:how=zero,after=4,n=2:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+cancel:how=again,after=4:
        observed: The cancel event of s fires again.
        fingerprint: 779ba30c1aa6
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+speed:how=zero,after=4,n=2:
        observed: The start event of s fires while time stands still.
        fingerprint: e7594a0e54c5
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+cancel:how=again,after=4:
        observed: The cancel event of s fires again.
        fingerprint: 779ba30c1aa6
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=on-active+cancel:how=again,after=4:
        observed: The cancel event of s fires again.
        fingerprint: 779ba30c1aa6
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=play-again+restart:how=canceled,after=6:
        observed: The loop event of s fires once when it plays straight through, but not at all with play-again
          and after a cancel and a restart.
        fingerprint: 2ca71ab0bb1a
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=play-again+restart:how=finished:
        observed: The loop event of s fires once when it plays straight through, but not at all with play-again
          and in a second play.
        fingerprint: 7e77a0605aab
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=remove+restart:how=canceled,after=6:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=2+.tween:target=relative+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=chain-by-add:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/tween:delay=2,target=given+use:how=add-multiple+cancel:by=start:
        observed: The complete event of m fires once with add-multiple and after a cancel step from the start callback
          of m.
        fingerprint: a0f005327c18
      law/variant/tween:delay=2,target=given+use:how=add-multiple+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/variant/tween:delay=2,target=given+use:how=coarse-seek+seek:after=1,n=4:
        observed: At 1.75 s x is 4.5 when it plays straight through, but 4.8832 with coarse-seek and after a seek.
        fingerprint: b81b29cdca4f
      law/variant/tween:delay=2,target=given+use:how=coarse-seek+seek:after=4,n=3:
        observed: At 1.25 s x is 2.5 when it plays straight through, but 2.8832 with coarse-seek and after a seek.
        fingerprint: abf9058b2787
      law/variant/tween:delay=2,target=given+use:how=coarse-seek+seek:how=finished,n=3:
        observed: At 1.25 s x is 2.5 when it plays straight through, but 2.8832 with coarse-seek and after a seek
          from the end.
        fingerprint: abf9058b2787
      law/variant/tween:delay=2,target=given+use:how=existing+cancel:by=start:
        observed: The complete event of m fires once with existing and after a cancel step from the start callback
          of m.
        fingerprint: a0f005327c18
      law/variant/tween:delay=2,target=given+use:how=existing+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/variant/tween:delay=2,target=given+use:how=remove+cancel:by=start:
        observed: The complete event of m fires once with remove and after a cancel step from the start callback
          of m.
        fingerprint: a0f005327c18
      law/variant/tween:delay=2,target=given+use:how=stagger+cancel:by=start:
        observed: The complete event of m fires once with stagger and after a cancel step from the start callback
          of m.
        fingerprint: a0f005327c18
      law/variant/tween:delay=3+use:how=coarse-seek+seek:after=1,n=5:
        observed: At 2.25 s m is 4.5 when it plays straight through, but 4.8912 with coarse-seek and after a seek.
        fingerprint: 0f38537f4891
      law/variant/tween:delay=3+use:how=coarse-seek+seek:after=5,n=4:
        observed: At 1.75 s m is 2.5 when it plays straight through, but 2.8912 with coarse-seek and after a seek.
        fingerprint: 2e683a4f5a47
      law/variant/tween:delay=3+use:how=coarse-seek+seek:how=finished,n=4:
        observed: At 1.75 s m is 2.5 when it plays straight through, but 2.8912 with coarse-seek and after a seek
          from the end.
        fingerprint: 2e683a4f5a47
      law/variant/tween:delay=3+use:how=counter+cancel:by=start:
        observed: The complete event of m fires once with counter and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:delay=3+use:how=counter+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/variant/tween:delay=3+use:how=remove+cancel:by=start:
        observed: The complete event of m fires once with remove and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:delay=3+use:how=stagger+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/variant/tween:delay=3+use:how=stagger+hitch:after=1,n=5:
        observed: At 2.75 s m is 6 when it plays straight through, but 2 with stagger and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=3,loops=2+use:how=add-multiple+hitch:after=1,n=4:
        observed: At 2.25 s m is 4 when it plays straight through, but 6 with add-multiple and after one long frame.
        fingerprint: abbb6bc1c2ff
      law/variant/tween:duration=3,loops=2+use:how=coarse-seek+seek:after=1,n=4:
        observed: At 1.75 s m is 2.666667 when it plays straight through, but 2.6224 with coarse-seek and after
          a seek.
        fingerprint: 6e93df1b9d2c
      law/variant/tween:duration=3,loops=2+use:how=coarse-seek+seek:after=1,n=6:
        observed: At 2.75 s m is 5.333333 when it plays straight through, but 5.289067 with coarse-seek and after
          a seek.
        fingerprint: 9a600a347b64
      law/variant/tween:duration=3,loops=2+use:how=coarse-seek+seek:after=6,n=1:
        observed: At 0.25 s m is 2.666667 when it plays straight through, but 2.6224 with coarse-seek and after
          a seek.
        fingerprint: 6e93df1b9d2c
      law/variant/tween:duration=3,loops=2+use:how=coarse-seek+seek:after=6,n=3:
        observed: At 1.25 s m is 5.333333 when it plays straight through, but 5.289067 with coarse-seek and after
          a seek.
        fingerprint: 9a600a347b64
      law/variant/tween:duration=3,loops=2+use:how=coarse-seek+seek:how=finished,n=1:
        observed: At 0.25 s m is 2.666667 when it plays straight through, but 2.6224 with coarse-seek and after
          a seek from the end.
        fingerprint: 6e93df1b9d2c
      law/variant/tween:duration=3,loops=2+use:how=counter+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/variant/tween:duration=3,loops=2+use:how=counter+hitch:after=1,n=4:
        observed: At 2.25 s m is 4 when it plays straight through, but 6 with counter and after one long frame.
        fingerprint: abbb6bc1c2ff
      law/variant/tween:duration=3,loops=2+use:how=counter+restart:by=loop:
        observed: m is set to 0 with counter and after a restart step from the loop callback of m, which is not
          between its ends.
        fingerprint: 676ea3e1ac80
      law/variant/tween:duration=3,loops=2+use:how=existing+hitch:after=1,n=4:
        observed: At 2.25 s m is 4 when it plays straight through, but 6 with existing and after one long frame.
        fingerprint: abbb6bc1c2ff
      law/variant/tween:duration=3,loops=2+use:how=functions+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/variant/tween:duration=3,loops=2+use:how=getters+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/variant/tween:duration=3,loops=2+use:how=listeners+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/variant/tween:duration=3,loops=2+use:how=on-active+hitch:after=1,n=4:
        observed: At 2.25 s m is 4 when it plays straight through, but 6 with on-active and after one long frame.
        fingerprint: abbb6bc1c2ff
      law/variant/tween:duration=3,loops=2+use:how=on-active+hitch:after=1,n=5:
        observed: At 2.75 s m is 5.333333 when it plays straight through, but 6 with on-active and after one long
          frame.
        fingerprint: 9f6871535df0
      law/variant/tween:duration=3,loops=2+use:how=paused-then-play+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/variant/tween:duration=3,loops=2+use:how=per-property+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/variant/tween:duration=3,loops=2+use:how=persist+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/variant/tween:duration=3,loops=2+use:how=stepped+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: 37ab653f8df6
      law/variant/tween:duration=4,delay=1+use:how=add-multiple+cancel:by=start:
        observed: The complete event of m fires once with add-multiple and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=add-multiple+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with add-multiple and after one long
          frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=add-multiple+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with add-multiple and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=bezier-points+cancel:by=start:
        observed: The complete event of m fires once with bezier-points and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=bezier-points+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with bezier-points and after one long
          frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=bezier-points+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with bezier-points and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=chain-by-add+nest:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/tween:duration=4,delay=1+use:how=coarse-seek+seek:after=1,n=4:
        observed: At 0.25 s m is 3 when it plays straight through, but 2.9336 with coarse-seek and after a seek.
        fingerprint: 97d960dcb58f
      law/variant/tween:duration=4,delay=1+use:how=coarse-seek+seek:after=1,n=5:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 5.4376 with coarse-seek and after a seek.
        fingerprint: 8ac06d7ba077
      law/variant/tween:duration=4,delay=1+use:how=coarse-seek+seek:after=5,n=2:
        observed: At 0.75 s m is 2.25 when it plays straight through, but 2.4376 with coarse-seek and after a seek.
        fingerprint: 5d7eff8fd631
      law/variant/tween:duration=4,delay=1+use:how=coarse-seek+seek:after=5,n=3:
        observed: At 1.25 s m is 3.25 when it plays straight through, but 3.4376 with coarse-seek and after a seek.
        fingerprint: 6846f0f5bd20
      law/variant/tween:duration=4,delay=1+use:how=coarse-seek+seek:how=finished,n=2:
        observed: At 0.75 s m is 2.25 when it plays straight through, but 2.4376 with coarse-seek and after a seek
          from the end.
        fingerprint: 5d7eff8fd631
      law/variant/tween:duration=4,delay=1+use:how=counter+cancel:by=start:
        observed: The complete event of m fires once with counter and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=counter+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with counter and after one long frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=counter+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with counter and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=existing+cancel:by=start:
        observed: The complete event of m fires once with existing and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=existing+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with existing and after one long frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=existing+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with existing and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=functions+cancel:by=start:
        observed: The complete event of m fires once with functions and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=functions+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with functions and after one long frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=functions+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with functions and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=getters+cancel:by=start:
        observed: The complete event of m fires once with getters and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=getters+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with getters and after one long frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=getters+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with getters and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=linear-points+cancel:by=start:
        observed: The complete event of m fires once with linear-points and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=linear-points+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with linear-points and after one long
          frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=linear-points+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with linear-points and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=listeners+cancel:by=start:
        observed: The complete event of m fires once with listeners and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=listeners+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with listeners and after one long frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=listeners+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with listeners and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=paused-then-play+cancel:by=start:
        observed: The complete event of m fires once with paused-then-play and after a cancel step from the start
          callback of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=paused-then-play+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with paused-then-play and after one
          long frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=paused-then-play+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with paused-then-play and after one long
          frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=per-property+cancel:by=start:
        observed: The complete event of m fires once with per-property and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=per-property+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with per-property and after one long
          frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=per-property+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with per-property and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=persist+cancel:by=start:
        observed: The complete event of m fires once with persist and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=persist+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with persist and after one long frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=persist+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with persist and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=remove+cancel:by=start:
        observed: The complete event of m fires once with remove and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=stagger+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: 295ee1200c15
      law/variant/tween:duration=4,delay=1+use:how=stagger+hitch:after=1,n=4:
        observed: At 2.25 s m is 5.25 when it plays straight through, but 2 with stagger and after one long frame.
        fingerprint: 43e75fa6f80e
      law/variant/tween:duration=4,delay=1+use:how=stagger+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with stagger and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=stepped+cancel:by=start:
        observed: The complete event of m fires once with stepped and after a cancel step from the start callback
          of m.
        fingerprint: a8612757d23f
      law/variant/tween:duration=4,delay=1+use:how=stepped+hitch:after=1,n=4:
        observed: At 2.75 s m is 6 when it plays straight through, but 3 with stepped and after one long frame.
        fingerprint: d0e570a063f6
      law/variant/tween:duration=4,delay=1+use:how=stepped+hitch:after=1,n=6:
        observed: At 3.25 s m is 6 when it plays straight through, but 2 with stepped and after one long frame.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,target=given+use:how=coarse-seek+seek:after=1,n=3:
        observed: At 1.25 s x is 4.5 when it plays straight through, but 4.4668 with coarse-seek and after a seek.
        fingerprint: f1b78b6ae9e8
      law/variant/tween:duration=4,target=given+use:how=coarse-seek+seek:after=1,n=4:
        observed: At 1.75 s x is 5.5 when it plays straight through, but 5.4668 with coarse-seek and after a seek.
        fingerprint: 22aa197ca176
      law/variant/tween:duration=4,target=given+use:how=coarse-seek+seek:after=4,n=1:
        observed: At 0.25 s x is 2.5 when it plays straight through, but 2.4668 with coarse-seek and after a seek.
        fingerprint: 458c56fabed8
      law/variant/tween:duration=4,target=given+use:how=coarse-seek+seek:after=4,n=2:
        observed: At 0.75 s x is 3.5 when it plays straight through, but 3.4668 with coarse-seek and after a seek.
        fingerprint: 198fa752f25d
      law/variant/tween:duration=4,target=given+use:how=coarse-seek+seek:how=finished,n=1:
        observed: At 0.25 s x is 2.5 when it plays straight through, but 2.4668 with coarse-seek and after a seek
          from the end.
        fingerprint: 458c56fabed8
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=add-multiple+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: 37ab653f8df6
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=chain-by-add+nest:
        outcome: error
        observed: 'error: TypeError: Cannot read properties of undefined (reading ''seek'')'
        fingerprint: f5c76fd887a4
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=coarse-seek+seek:after=1,n=5:
        observed: At 2.25 s x is 3 when it plays straight through, but 2.9336 with coarse-seek and after a seek.
        fingerprint: a60e9ef159e0
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=coarse-seek+seek:after=1,n=8:
        observed: At 3.75 s x is 3 when it plays straight through, but 3.0664 with coarse-seek and after a seek.
        fingerprint: 48f3652907e5
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=coarse-seek+seek:after=8,n=1:
        observed: At 0.25 s x is 3 when it plays straight through, but 2.9336 with coarse-seek and after a seek.
        fingerprint: a60e9ef159e0
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=coarse-seek+seek:after=8,n=4:
        observed: At 1.75 s x is 3 when it plays straight through, but 3.0664 with coarse-seek and after a seek.
        fingerprint: 48f3652907e5
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=coarse-seek+seek:how=finished,n=1:
        observed: At 0.25 s x is 3 when it plays straight through, but 2.9336 with coarse-seek and after a seek
          from the end.
        fingerprint: a60e9ef159e0
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=existing+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: 37ab653f8df6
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
- law/add/seq+.call+.tween+.call+.tween:duration=1+.call+add
- law/add/seq+.call+.tween+.call+.tween:duration=1+.call+add+frame:1024
- law/add/seq+.call+.tween+.call+.tween:duration=1+.call+add:after=1
- law/add/seq+.tween+.call+.tween+add
- law/add/seq+.tween+.call+.tween+add:after=1
- law/add/seq+.tween+.tween+.tween+add
- law/add/seq+.tween+.tween+.tween+add:after=1
- law/add/seq+.tween+.tween+add
- law/add/seq+.tween+.tween+add:after=1
- law/add/seq+.tween+.tween:duration=0+add
- law/add/seq+.tween+.tween:duration=0+add+frame:0.017
- law/add/seq+.tween+.tween:duration=0+add:after=1
- law/add/seq+.tween:at=3+.tween:at=0+.tween:at=1+add
- law/add/seq+.tween:at=3+.tween:at=0+.tween:at=1+add:after=1
- law/add/seq+.tween:delay=1+.tween:delay=2+add
- law/add/seq+.tween:delay=1+.tween:delay=2+add:after=1
- law/add/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+add
- law/add/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+add:after=1
- law/add/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+add
- law/add/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+add+frame:0.017
- law/add/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+add:after=1
- law/add/seq+.tween:loops=2+.tween+add
- law/add/seq+.tween:loops=2+.tween+add:after=1
- law/add/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+add
- law/add/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+add:after=1
- law/add/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+add
- law/add/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+add:after=1
- law/add/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+add
- law/add/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+add:after=1
- law/add/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+add
- law/add/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+add:after=1
- law/add/seq:delay=2+.tween+.tween+add
- law/add/seq:delay=2+.tween+.tween+add:after=3
- law/add/seq:loops=-1+.tween+.tween:duration=1+add
- law/add/seq:loops=-1+.tween+.tween:duration=1+add:after=1
- law/add/seq:loops=2+.call+.tween+.call+.tween:duration=1+add
- law/add/seq:loops=2+.call+.tween+.call+.tween:duration=1+add:after=1
- law/add/seq:loops=2+.tween+.tween:duration=1+add
- law/add/seq:loops=2+.tween+.tween:duration=1+add:after=1
- law/add/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+add
- law/add/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+add:after=1
- law/add/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+add
- law/add/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+add:after=1
- law/add/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+add
- law/add/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+add:after=1
- law/add/seq:loops=3+.tween+.call+add
- law/add/seq:loops=3+.tween+.call+add+frame:1024
- law/add/seq:loops=3+.tween+.call+add:after=1
- law/add/seq:loops=3+.tween+.tween:duration=1+add
- law/add/seq:loops=3+.tween+.tween:duration=1+add+frame:1024
- law/add/seq:loops=3+.tween+.tween:duration=1+add:after=1
- law/add/seq:loops=4+.tween+.tween:duration=1+add
- law/add/seq:loops=4+.tween+.tween:duration=1+add:after=1
- law/child/tween+nest
- law/child/tween+nest+frame:0.017
- law/child/tween:delay=1,delay_type=EveryLoop,loops=3+nest
- law/child/tween:delay=1,delay_type=EveryLoop,loops=3+nest+frame:0.017
- law/child/tween:delay=2,target=given+nest
- law/child/tween:delay=3+nest
- law/child/tween:duration=3,delay=1,target=reads+nest
- law/child/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+nest
- law/child/tween:duration=3,delay=2,loops=2+nest
- law/child/tween:duration=3,loops=2+nest
- law/child/tween:duration=3,loops=2+nest+cancel
- law/child/tween:duration=3,loops=2+nest+hitch:after=1,n=2
- law/child/tween:duration=3,loops=2+nest+pause:after=1,n=2
- law/child/tween:duration=3,loops=2+nest+restart
- law/child/tween:duration=3,loops=2+nest+restart:how=finished
- law/child/tween:duration=3,loops=2+nest+speed:how=double,after=1,n=1
- law/child/tween:duration=3,loops=2,loop_type=Yoyo+nest
- law/child/tween:duration=3,target=relative+nest
- law/child/tween:duration=4+nest
- law/child/tween:duration=4,delay=1+nest
- law/child/tween:duration=4,delay=1+nest+pause:n=2
- law/child/tween:duration=4,target=given+nest
- law/child/tween:loops=2,loop_type=Yoyo,ease=InCirc+nest
- law/child/tween:loops=2,loop_type=Yoyo,target=relative+nest
- law/child/tween:loops=2,target=reads+nest
- law/child/tween:loops=4+nest
- law/child/tween:loops=4,loop_type=Yoyo+nest
- law/child/tween:loops=4,loop_type=Yoyo+nest+frame:0.1
- law/child/tween:loops=4,loop_type=Yoyo,target=given+nest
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
- law/hitch/seq+.call+.call:at=13+hitch:after=1,n=14
- law/hitch/seq+.call+.call:at=13+hitch:after=1,n=7
- law/hitch/seq+.call+.call:at=13+hitch:after=1,n=7+frame:0.1
- law/hitch/seq+.call+.call:at=13+hitch:how=strides,after=13,n=13
- law/hitch/seq+.call+.call:at=5+hitch:after=1,n=3+frame:1024
- law/hitch/seq+.call+.call:at=5+hitch:after=1,n=4
- law/hitch/seq+.call+.call:at=5+hitch:how=strides,after=1,n=3
- law/hitch/seq+.call+.tween+.call+.tween:duration=1+.call+hitch:after=1,n=2+frame:1024
- law/hitch/seq+.call+.tween+.call+.tween:duration=1+.call+hitch:after=1,n=4
- law/hitch/seq+.call+.tween+.call+.tween:duration=1+.call+hitch:how=strides,after=3,n=3
- law/hitch/seq+.tween+.call+.tween+hitch:after=1,n=3
- law/hitch/seq+.tween+.call+.tween+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween+.tween+.tween+hitch:after=1,n=5
- law/hitch/seq+.tween+.tween+.tween+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween+.tween+add:after=1+hitch:after=1,n=2
- law/hitch/seq+.tween+.tween+hitch:after=1,n=3
- law/hitch/seq+.tween+.tween+hitch:after=1,n=5
- law/hitch/seq+.tween+.tween+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween+.tween+hitch:how=strides,after=4,n=4
- law/hitch/seq+.tween+.tween+restart:after=2+hitch:after=1,n=2
- law/hitch/seq+.tween+.tween:duration=0+hitch:after=1,n=1
- law/hitch/seq+.tween+.tween:duration=0+hitch:after=1,n=2+frame:0.017
- law/hitch/seq+.tween+.tween:duration=0+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween+hitch:after=1,n=2
- law/hitch/seq+.tween+hitch:after=1,n=3
- law/hitch/seq+.tween+hitch:how=strides,after=2,n=2
- law/hitch/seq+.tween:at=3+.tween:at=0+.tween:at=1+hitch:after=1,n=4
- law/hitch/seq+.tween:at=3+.tween:at=0+.tween:at=1+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:delay=1+.tween:delay=2+hitch:after=1,n=6
- law/hitch/seq+.tween:delay=1+.tween:delay=2+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+hitch:after=1,n=3
- law/hitch/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+hitch:after=1,n=4+frame:0.017
- law/hitch/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+hitch:after=1,n=5
- law/hitch/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+hitch:after=1,n=3
- law/hitch/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+hitch:after=1,n=3
- law/hitch/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+hitch:after=1,n=6
- law/hitch/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+hitch:how=strides,after=5,n=5
- law/hitch/seq+.tween:duration=4+.tween:join=true+hitch:after=1,n=5
- law/hitch/seq+.tween:duration=4+.tween:join=true+hitch:how=strides,after=4,n=4
- law/hitch/seq+.tween:loops=2+.tween+hitch:after=1,n=4
- law/hitch/seq+.tween:loops=2+.tween+hitch:after=1,n=7
- law/hitch/seq+.tween:loops=2+.tween+hitch:how=strides,after=6,n=6
- law/hitch/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:after=1,n=5
- law/hitch/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:how=strides,after=4,n=4
- law/hitch/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+hitch:after=1,n=3
- law/hitch/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+hitch:after=1,n=6
- law/hitch/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+hitch:how=strides,after=5,n=5
- law/hitch/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+hitch:after=1,n=3
- law/hitch/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+hitch:after=1,n=3
- law/hitch/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+hitch:after=1,n=6
- law/hitch/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+hitch:how=strides,after=5,n=5
- law/hitch/seq+.tween:target=given+.tween:wait=1,target=given+hitch:after=1,n=3
- law/hitch/seq+.tween:target=given+.tween:wait=1,target=given+hitch:after=1,n=6
- law/hitch/seq+.tween:target=given+.tween:wait=1,target=given+hitch:how=strides,after=5,n=5
- law/hitch/seq+.tween:wait=1+.tween:wait=2+hitch:after=1,n=6
- law/hitch/seq+.tween:wait=1+.tween:wait=2+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+hitch:after=1,n=4
- law/hitch/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+hitch:after=1,n=7
- law/hitch/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+hitch:how=strides,after=6,n=6
- law/hitch/seq:delay=2+.tween+.tween+hitch:after=1,n=7
- law/hitch/seq:delay=2+.tween+.tween+hitch:how=strides,after=6,n=4
- law/hitch/seq:delay=2+.tween:duration=0+hitch:after=1,n=1
- law/hitch/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+hitch:after=1,n=11
- law/hitch/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+hitch:after=1,n=7
- law/hitch/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+hitch:how=strides,after=7,n=5
- law/hitch/seq:delay=2,loops=2+.tween:duration=3+hitch:after=1,n=7
- law/hitch/seq:delay=2,loops=2+.tween:duration=3+hitch:after=5,n=1
- law/hitch/seq:delay=2,loops=2+.tween:duration=3+hitch:how=strides,after=3,n=3
- law/hitch/seq:loops=-1+.tween+.tween:duration=1+hitch:after=1,n=10
- law/hitch/seq:loops=-1+.tween+.tween:duration=1+hitch:after=1,n=5
- law/hitch/seq:loops=2+.call+.tween+.call+.tween:duration=1+hitch:after=1,n=5
- law/hitch/seq:loops=2+.call+.tween+.call+.tween:duration=1+hitch:after=3,n=1
- law/hitch/seq:loops=2+.call+.tween+.call+.tween:duration=1+hitch:how=strides,after=1,n=3
- law/hitch/seq:loops=2+.tween+.tween:duration=1+hitch:after=1,n=4
- law/hitch/seq:loops=2+.tween+.tween:duration=1+hitch:after=1,n=5
- law/hitch/seq:loops=2+.tween+.tween:duration=1+hitch:after=1,n=7
- law/hitch/seq:loops=2+.tween+.tween:duration=1+hitch:after=3,n=1
- law/hitch/seq:loops=2+.tween+.tween:duration=1+hitch:how=strides,after=3,n=3
- law/hitch/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+restart:how=finished+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+speed:how=half,after=3,n=1+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+hitch:after=1,n=4
- law/hitch/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+hitch:after=1,n=7
- law/hitch/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+hitch:how=strides,after=3,n=3
- law/hitch/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+hitch:after=1,n=11
- law/hitch/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+hitch:after=1,n=6
- law/hitch/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+hitch:after=1,n=4
- law/hitch/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+hitch:after=1,n=7
- law/hitch/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+hitch:how=strides,after=3,n=3
- law/hitch/seq:loops=3+.tween+.call+hitch:after=1,n=4+frame:1024
- law/hitch/seq:loops=3+.tween+.call+hitch:after=1,n=5
- law/hitch/seq:loops=3+.tween+.call+hitch:after=2,n=1
- law/hitch/seq:loops=3+.tween+.tween:duration=1+hitch:after=1,n=5+frame:1024
- law/hitch/seq:loops=3+.tween+.tween:duration=1+hitch:after=1,n=8
- law/hitch/seq:loops=3+.tween+.tween:duration=1+hitch:after=3,n=1
- law/hitch/seq:loops=4+.tween+.tween:duration=1+hitch:after=1,n=11
- law/hitch/seq:loops=4+.tween+.tween:duration=1+hitch:after=3,n=1
- law/hitch/still-frames,delay=2,delay_type=EveryLoop,loops=3,time=20,earlier=2
- law/hitch/still-frames,delay=3,time=11,earlier=3
- law/hitch/still-frames,loops=3,time=16
- law/hitch/still-frames,time=8
- law/hitch/time=11
- law/hitch/time=6
- law/hitch/time=7,earlier=5
- law/hitch/time=8
- law/hitch/tween+hitch:after=1,n=1
- law/hitch/tween+hitch:after=1,n=2
- law/hitch/tween+hitch:after=1,n=2+frame:0.017
- law/hitch/tween+hitch:after=1,n=3
- law/hitch/tween+hitch:how=strides,after=1,n=3
- law/hitch/tween+hitch:how=strides,after=2,n=2
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:how=strides,after=2,n=3
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:how=strides,after=4,n=3
- law/hitch/tween:delay=2,target=given+hitch:how=strides,after=3,n=3
- law/hitch/tween:delay=2,target=given+hitch:how=strides,after=4,n=2
- law/hitch/tween:delay=3+hitch:how=strides,after=4,n=3
- law/hitch/tween:delay=3+hitch:how=strides,after=5,n=2
- law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:how=strides,after=2,n=1
- law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:how=strides,after=2,n=3
- law/hitch/tween:duration=0,delay=3+hitch:after=1,n=2
- law/hitch/tween:duration=0,loops=-1+hitch:after=1,n=1
- law/hitch/tween:duration=3,delay=1,target=reads+hitch:how=strides,after=2,n=3
- law/hitch/tween:duration=3,delay=1,target=reads+hitch:how=strides,after=4,n=3
- law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:how=strides,after=7,n=5
- law/hitch/tween:duration=3,delay=2,loops=2+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,delay=2,loops=2+hitch:how=strides,after=5,n=3
- law/hitch/tween:duration=3,loops=2+hitch:after=1,n=7
- law/hitch/tween:duration=3,loops=2+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=3,loops=2+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,loops=2+restart:after=2+hitch:after=1,n=2
- law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,target=relative+hitch:after=1,n=2
- law/hitch/tween:duration=3,target=relative+hitch:after=1,n=4
- law/hitch/tween:duration=3,target=relative+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=3,target=relative+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=4+hitch:after=1,n=3
- law/hitch/tween:duration=4+hitch:after=1,n=5
- law/hitch/tween:duration=4+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=4+hitch:how=strides,after=4,n=4
- law/hitch/tween:duration=4,delay=1+hitch:how=strides,after=2,n=3
- law/hitch/tween:duration=4,delay=1+hitch:how=strides,after=5,n=4
- law/hitch/tween:duration=4,delay=1+pause:after=2,n=2+hitch:after=1,n=2
- law/hitch/tween:duration=4,delay=1+seek:after=1,n=3+hitch:after=1,n=2
- law/hitch/tween:duration=4,delay=1+speed:how=half,after=3,n=1+hitch:after=1,n=2
- law/hitch/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+hitch:after=1,n=2
- law/hitch/tween:duration=4,target=given+hitch:after=1,n=3
- law/hitch/tween:duration=4,target=given+hitch:after=1,n=5
- law/hitch/tween:duration=4,target=given+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=4,target=given+hitch:how=strides,after=4,n=4
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=3
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=4
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=6
- law/hitch/tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=2,loop_type=Yoyo,target=relative+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=2,loop_type=Yoyo,target=relative+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=2,target=reads+hitch:after=1,n=5
- law/hitch/tween:loops=2,target=reads+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=2,target=reads+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=4+hitch:after=1,n=9
- law/hitch/tween:loops=4+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=4+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=4,loop_type=Yoyo+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=4,loop_type=Yoyo+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=4,loop_type=Yoyo,target=given+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=4,loop_type=Yoyo,target=given+hitch:how=strides,after=2,n=2
- law/length/seq+.call
- law/length/seq+.call+.call:at=13
- law/length/seq+.call+.call:at=13+frame:0.017
- law/length/seq+.call+.call:at=13+frame:0.1
- law/length/seq+.call+.call:at=13+frame:0.65
- law/length/seq+.call+.call:at=13+frame:1024
- law/length/seq+.call+.call:at=5
- law/length/seq+.call+.call:at=5+frame:0.017
- law/length/seq+.call+.call:at=5+frame:0.1
- law/length/seq+.call+.call:at=5+frame:0.65
- law/length/seq+.call+.call:at=5+frame:1024
- law/length/seq+.call+.tween+.call+.tween:duration=1+.call
- law/length/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.017
- law/length/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.1
- law/length/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.65
- law/length/seq+.call+.tween+.call+.tween:duration=1+.call+frame:1024
- law/length/seq+.tween
- law/length/seq+.tween+.call+.tween
- law/length/seq+.tween+.tween
- law/length/seq+.tween+.tween+.tween
- law/length/seq+.tween+.tween:duration=0
- law/length/seq+.tween+.tween:duration=0+frame:0.017
- law/length/seq+.tween+.tween:duration=0+frame:0.1
- law/length/seq+.tween+.tween:duration=0+frame:0.65
- law/length/seq+.tween+.tween:duration=0+frame:1024
- law/length/seq+.tween:at=3+.tween:at=0+.tween:at=1
- law/length/seq+.tween:delay=1+.tween:delay=2
- law/length/seq+.tween:duration=0
- law/length/seq+.tween:duration=0+.tween+.tween:duration=0+.tween
- law/length/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1
- law/length/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.017
- law/length/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.1
- law/length/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.65
- law/length/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:1024
- law/length/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1
- law/length/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1
- law/length/seq+.tween:duration=4+.tween:join=true
- law/length/seq+.tween:loops=2+.tween
- law/length/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/length/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1
- law/length/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
- law/length/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative
- law/length/seq+.tween:target=given+.tween:wait=1,target=given
- law/length/seq+.tween:wait=1+.tween:wait=2
- law/length/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads
- law/length/seq:delay=2+.tween+.tween
- law/length/seq:delay=2+.tween:duration=0
- law/length/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3
- law/length/seq:delay=2,loops=2+.tween:duration=3
- law/length/seq:loops=-1+.tween+.tween:duration=1
- law/length/seq:loops=2+.call+.tween+.call+.tween:duration=1
- law/length/seq:loops=2+.tween+.tween:duration=1
- law/length/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2
- law/length/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1
- law/length/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative
- law/length/seq:loops=3+.tween+.call
- law/length/seq:loops=3+.tween+.call+frame:0.017
- law/length/seq:loops=3+.tween+.call+frame:0.1
- law/length/seq:loops=3+.tween+.call+frame:0.65
- law/length/seq:loops=3+.tween+.call+frame:1024
- law/length/seq:loops=3+.tween+.tween:duration=1
- law/length/seq:loops=3+.tween+.tween:duration=1+frame:0.017
- law/length/seq:loops=3+.tween+.tween:duration=1+frame:0.1
- law/length/seq:loops=3+.tween+.tween:duration=1+frame:0.65
- law/length/seq:loops=3+.tween+.tween:duration=1+frame:1024
- law/length/seq:loops=4+.tween+.tween:duration=1
- law/length/tween
- law/length/tween+frame:0.017
- law/length/tween+frame:0.1
- law/length/tween+frame:0.65
- law/length/tween+frame:1024
- law/length/tween:delay=1,delay_type=EveryLoop,loops=3
- law/length/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.017
- law/length/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.1
- law/length/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.65
- law/length/tween:delay=1,delay_type=EveryLoop,loops=3+frame:1024
- law/length/tween:delay=1,loops=-1
- law/length/tween:delay=2,target=given
- law/length/tween:delay=3
- law/length/tween:duration=-1
- law/length/tween:duration=0
- law/length/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3
- law/length/tween:duration=0,delay=3
- law/length/tween:duration=0,loops=-1
- law/length/tween:duration=0,loops=3
- law/length/tween:duration=0,target=given
- law/length/tween:duration=3,delay=1,target=reads
- law/length/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2
- law/length/tween:duration=3,delay=2,loops=2
- law/length/tween:duration=3,loops=2
- law/length/tween:duration=3,loops=2,loop_type=Yoyo
- law/length/tween:duration=3,target=relative
- law/length/tween:duration=4
- law/length/tween:duration=4,delay=1
- law/length/tween:duration=4,target=given
- law/length/tween:duration=6,delay=-1
- law/length/tween:loops=-1,loop_type=Yoyo
- law/length/tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/length/tween:loops=2,loop_type=Yoyo,target=relative
- law/length/tween:loops=2,target=reads
- law/length/tween:loops=4
- law/length/tween:loops=4,loop_type=Yoyo
- law/length/tween:loops=4,loop_type=Yoyo+frame:0.017
- law/length/tween:loops=4,loop_type=Yoyo+frame:0.1
- law/length/tween:loops=4,loop_type=Yoyo+frame:0.65
- law/length/tween:loops=4,loop_type=Yoyo+frame:1024
- law/length/tween:loops=4,loop_type=Yoyo,target=given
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
- law/order/seq+.call
- law/order/seq+.call+.call:at=13
- law/order/seq+.call+.call:at=13+frame:0.017
- law/order/seq+.call+.call:at=13+frame:0.1
- law/order/seq+.call+.call:at=13+frame:0.65
- law/order/seq+.call+.call:at=13+frame:1024
- law/order/seq+.call+.call:at=5
- law/order/seq+.call+.call:at=5+frame:0.017
- law/order/seq+.call+.call:at=5+frame:0.1
- law/order/seq+.call+.call:at=5+frame:0.65
- law/order/seq+.call+.call:at=5+frame:1024
- law/order/seq+.call+.tween+.call+.tween:duration=1+.call
- law/order/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.017
- law/order/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.1
- law/order/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.65
- law/order/seq+.call+.tween+.call+.tween:duration=1+.call+frame:1024
- law/order/seq+.tween
- law/order/seq+.tween+.call+.tween
- law/order/seq+.tween+.tween
- law/order/seq+.tween+.tween+.tween
- law/order/seq+.tween+.tween:duration=0
- law/order/seq+.tween+.tween:duration=0+frame:0.017
- law/order/seq+.tween+.tween:duration=0+frame:0.1
- law/order/seq+.tween+.tween:duration=0+frame:0.65
- law/order/seq+.tween+.tween:duration=0+frame:1024
- law/order/seq+.tween:at=3+.tween:at=0+.tween:at=1
- law/order/seq+.tween:delay=1+.tween:delay=2
- law/order/seq+.tween:duration=0
- law/order/seq+.tween:duration=0+.tween+.tween:duration=0+.tween
- law/order/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1
- law/order/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.017
- law/order/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.1
- law/order/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.65
- law/order/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:1024
- law/order/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1
- law/order/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1
- law/order/seq+.tween:duration=4+.tween:join=true
- law/order/seq+.tween:loops=2+.tween
- law/order/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/order/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1
- law/order/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
- law/order/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative
- law/order/seq+.tween:target=given+.tween:wait=1,target=given
- law/order/seq+.tween:wait=1+.tween:wait=2
- law/order/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads
- law/order/seq:delay=2+.tween+.tween
- law/order/seq:delay=2+.tween:duration=0
- law/order/seq:loops=-1+.tween+.tween:duration=1
- law/order/seq:loops=2+.call+.tween+.call+.tween:duration=1
- law/order/seq:loops=3+.tween+.call
- law/order/seq:loops=3+.tween+.call+frame:0.017
- law/order/seq:loops=3+.tween+.call+frame:0.1
- law/order/seq:loops=3+.tween+.call+frame:0.65
- law/order/seq:loops=3+.tween+.call+frame:1024
- law/order/tween
- law/order/tween+frame:0.017
- law/order/tween+frame:0.1
- law/order/tween+frame:0.65
- law/order/tween+frame:1024
- law/order/tween:delay=1,delay_type=EveryLoop,loops=3
- law/order/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.017
- law/order/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.1
- law/order/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.65
- law/order/tween:delay=1,delay_type=EveryLoop,loops=3+frame:1024
- law/order/tween:delay=1,loops=-1
- law/order/tween:delay=2,target=given
- law/order/tween:delay=3
- law/order/tween:duration=-1
- law/order/tween:duration=0
- law/order/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3
- law/order/tween:duration=0,delay=3
- law/order/tween:duration=0,loops=-1
- law/order/tween:duration=0,loops=3
- law/order/tween:duration=0,target=given
- law/order/tween:duration=3,delay=1,target=reads
- law/order/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2
- law/order/tween:duration=3,delay=2,loops=2
- law/order/tween:duration=3,loops=2
- law/order/tween:duration=3,loops=2,loop_type=Yoyo
- law/order/tween:duration=3,target=relative
- law/order/tween:duration=4
- law/order/tween:duration=4,delay=1
- law/order/tween:duration=4,target=given
- law/order/tween:duration=6,delay=-1
- law/order/tween:loops=-1,loop_type=Yoyo
- law/order/tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/order/tween:loops=2,loop_type=Yoyo,target=relative
- law/order/tween:loops=2,target=reads
- law/order/tween:loops=4
- law/order/tween:loops=4,loop_type=Yoyo
- law/order/tween:loops=4,loop_type=Yoyo+frame:0.017
- law/order/tween:loops=4,loop_type=Yoyo+frame:0.1
- law/order/tween:loops=4,loop_type=Yoyo+frame:0.65
- law/order/tween:loops=4,loop_type=Yoyo+frame:1024
- law/order/tween:loops=4,loop_type=Yoyo,target=given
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
- law/others/seq+.tween+.tween+others:how=cancel
- law/others/seq+.tween+.tween+others:how=cancel,n=1
- law/others/seq+.tween+.tween+others:how=cancel,n=2
- law/others/seq+.tween+.tween+others:how=cancel,n=3
- law/others/seq+.tween+.tween+others:how=cancel,n=4
- law/others/seq+.tween+.tween+others:how=cancel,n=5
- law/others/seq+.tween+.tween+others:how=pause
- law/others/seq+.tween+.tween+others:how=pause,n=1
- law/others/seq+.tween+.tween+others:how=pause,n=2
- law/others/seq+.tween+.tween+others:how=pause,n=3
- law/others/seq+.tween+.tween+others:how=pause,n=4
- law/others/seq+.tween+.tween+others:how=pause,n=5
- law/others/seq+.tween+.tween+others:how=restart
- law/others/seq+.tween+.tween+others:how=restart,n=1
- law/others/seq+.tween+.tween+others:how=restart,n=2
- law/others/seq+.tween+.tween+others:how=restart,n=3
- law/others/seq+.tween+.tween+others:how=restart,n=4
- law/others/seq+.tween+.tween+others:how=restart,n=5
- law/others/sped-up,time=3
- law/others/sped-up,time=3,newer=true
- law/others/time=3
- law/others/time=3,count=280
- law/others/time=3,count=3
- law/others/time=3,newer=true
- law/others/time=8
- law/others/tween+others:how=cancel
- law/others/tween+others:how=cancel+frame:0.017
- law/others/tween+others:how=cancel,n=1
- law/others/tween+others:how=cancel,n=2
- law/others/tween+others:how=cancel,n=3
- law/others/tween+others:how=cancel,n=4
- law/others/tween+others:how=cancel,n=5
- law/others/tween+others:how=pause
- law/others/tween+others:how=pause,n=1
- law/others/tween+others:how=pause,n=2
- law/others/tween+others:how=pause,n=3
- law/others/tween+others:how=pause,n=4
- law/others/tween+others:how=pause,n=5
- law/others/tween+others:how=restart
- law/others/tween+others:how=restart,n=1
- law/others/tween+others:how=restart,n=2
- law/others/tween+others:how=restart,n=3
- law/others/tween+others:how=restart,n=4
- law/others/tween+others:how=restart,n=5
- law/pause/seq+.call+.call:at=13+pause:after=7,n=3
- law/pause/seq+.call+.call:at=13+pause:n=3
- law/pause/seq+.call+.call:at=13+pause:n=3+frame:0.1
- law/pause/seq+.call+.call:at=5+pause:after=1,n=3
- law/pause/seq+.call+.call:at=5+pause:n=3+frame:1024
- law/pause/seq+.call+.tween+.call+.tween:duration=1+.call+pause:after=1,n=3
- law/pause/seq+.call+.tween+.call+.tween:duration=1+.call+pause:n=3+frame:1024
- law/pause/seq+.tween+.call+.tween+pause:after=3,n=3
- law/pause/seq+.tween+.call+.tween+pause:n=3
- law/pause/seq+.tween+.tween+.tween+pause:after=1,n=3
- law/pause/seq+.tween+.tween+add:after=1+pause:after=1,n=2
- law/pause/seq+.tween+.tween+pause:after=1,n=3
- law/pause/seq+.tween+.tween+pause:after=2,n=2+pause:n=2
- law/pause/seq+.tween+.tween+pause:after=3,n=3
- law/pause/seq+.tween+.tween+pause:how=faster,after=1,n=2
- law/pause/seq+.tween+.tween+pause:n=3
- law/pause/seq+.tween+.tween+pause:n=3,by=complete,of=1
- law/pause/seq+.tween+.tween+restart:after=2+pause:after=1,n=2
- law/pause/seq+.tween+.tween+restart:how=finished+pause:n=2
- law/pause/seq+.tween+.tween+speed:how=zero,after=3,n=1+pause:n=2
- law/pause/seq+.tween+.tween:duration=0+pause:after=1,n=3
- law/pause/seq+.tween+.tween:duration=0+pause:n=3+frame:0.017
- law/pause/seq+.tween+pause:after=2,n=3
- law/pause/seq+.tween+pause:n=3
- law/pause/seq+.tween:at=3+.tween:at=0+.tween:at=1+pause:after=1,n=3
- law/pause/seq+.tween:delay=1+.tween:delay=2+pause:after=1,n=3
- law/pause/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+pause:after=3,n=3
- law/pause/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+pause:n=3
- law/pause/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+pause:n=3,by=complete,of=2
- law/pause/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+pause:after=1,n=3
- law/pause/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+pause:n=3+frame:0.017
- law/pause/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+pause:after=3,n=3
- law/pause/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+pause:n=3
- law/pause/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+pause:after=3,n=3
- law/pause/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+pause:n=3
- law/pause/seq+.tween:duration=4+.tween:join=true+pause:after=1,n=3
- law/pause/seq+.tween:loops=2+.tween+pause:after=4,n=3
- law/pause/seq+.tween:loops=2+.tween+pause:n=3
- law/pause/seq+.tween:loops=2+.tween+pause:n=3,by=complete,of=1
- law/pause/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+pause:after=1,n=3
- law/pause/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+pause:after=3,n=3
- law/pause/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+pause:n=3
- law/pause/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+pause:after=3,n=3
- law/pause/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+pause:n=3
- law/pause/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+pause:n=3,by=complete,of=1
- law/pause/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+pause:after=3,n=3
- law/pause/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+pause:n=3
- law/pause/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+pause:n=3,by=complete,of=1
- law/pause/seq+.tween:target=given+.tween:wait=1,target=given+pause:after=3,n=3
- law/pause/seq+.tween:target=given+.tween:wait=1,target=given+pause:n=3
- law/pause/seq+.tween:wait=1+.tween:wait=2+pause:after=1,n=3
- law/pause/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+pause:after=4,n=3
- law/pause/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+pause:n=3
- law/pause/seq:delay=2+.tween+.tween+pause:after=1,n=3
- law/pause/seq:delay=2+.tween+.tween+pause:n=3,by=start
- law/pause/seq:delay=2+.tween:duration=0+pause:after=1,n=3
- law/pause/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+pause:after=7,n=3
- law/pause/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+pause:n=3
- law/pause/seq:delay=2,loops=2+.tween:duration=3+pause:after=1,n=3
- law/pause/seq:delay=2,loops=2+.tween:duration=3+pause:n=3,by=start
- law/pause/seq:loops=-1+.tween+.tween:duration=1+pause:after=5,n=3
- law/pause/seq:loops=-1+.tween+.tween:duration=1+pause:n=3
- law/pause/seq:loops=-1+.tween+.tween:duration=1+pause:n=3,by=complete,of=1
- law/pause/seq:loops=-1+.tween+.tween:duration=1+pause:n=3,by=loop
- law/pause/seq:loops=2+.call+.tween+.call+.tween:duration=1+pause:after=1,n=3
- law/pause/seq:loops=2+.tween+.tween:duration=1+add:after=1+pause:n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+pause:n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:after=1,n=3
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:after=4,n=3
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:how=faster,after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:n=3
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:n=3,by=complete,of=1
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:n=3,by=loop
- law/pause/seq:loops=2+.tween+.tween:duration=1+restart:after=2+pause:n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+restart:how=finished+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+speed:how=half,after=3,n=1+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+speed:how=half,after=3,n=1+pause:n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+pause:after=1,n=2
- law/pause/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+pause:after=4,n=3
- law/pause/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+pause:n=3
- law/pause/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+pause:n=3,by=complete,of=1
- law/pause/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+pause:n=3,by=loop
- law/pause/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+pause:after=6,n=3
- law/pause/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+pause:n=3
- law/pause/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+pause:n=3,by=complete,of=1
- law/pause/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+pause:n=3,by=loop
- law/pause/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+pause:after=4,n=3
- law/pause/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+pause:n=3
- law/pause/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+pause:n=3,by=complete,of=1
- law/pause/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+pause:n=3,by=loop
- law/pause/seq:loops=3+.tween+.call+pause:after=1,n=3
- law/pause/seq:loops=3+.tween+.call+pause:n=3+frame:1024
- law/pause/seq:loops=3+.tween+.tween:duration=1+pause:after=1,n=3
- law/pause/seq:loops=3+.tween+.tween:duration=1+pause:n=3+frame:1024
- law/pause/seq:loops=4+.tween+.tween:duration=1+pause:after=1,n=3
- law/pause/tween+pause:after=1,n=3
- law/pause/tween+pause:after=2,n=3
- law/pause/tween+pause:n=3
- law/pause/tween+pause:n=3+frame:0.017
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:after=1,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:after=6,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:n=3+frame:0.017
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:n=3,by=start
- law/pause/tween:delay=1,loops=-1+pause:after=1,n=3
- law/pause/tween:delay=1,loops=-1+pause:after=5,n=3
- law/pause/tween:delay=1,loops=-1+pause:n=3
- law/pause/tween:delay=1,loops=-1+pause:n=3,by=loop
- law/pause/tween:delay=1,loops=-1+pause:n=3,by=start
- law/pause/tween:delay=2,target=given+pause:after=1,n=3
- law/pause/tween:delay=2,target=given+pause:after=4,n=3
- law/pause/tween:delay=2,target=given+pause:n=3
- law/pause/tween:delay=2,target=given+pause:n=3,by=start
- law/pause/tween:delay=3+pause:after=1,n=3
- law/pause/tween:delay=3+pause:after=5,n=3
- law/pause/tween:delay=3+pause:n=3
- law/pause/tween:delay=3+pause:n=3,by=start
- law/pause/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+pause:after=1,n=3
- law/pause/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+pause:after=3,n=3
- law/pause/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+pause:n=3
- law/pause/tween:duration=0,delay=3+pause:after=1,n=3
- law/pause/tween:duration=0,delay=3+pause:n=3
- law/pause/tween:duration=0,loops=-1+pause:after=1,n=3
- law/pause/tween:duration=0,loops=-1+pause:n=3
- law/pause/tween:duration=3,delay=1,target=reads+pause:after=1,n=3
- law/pause/tween:duration=3,delay=1,target=reads+pause:after=3,n=3
- law/pause/tween:duration=3,delay=1,target=reads+pause:n=3
- law/pause/tween:duration=3,delay=1,target=reads+pause:n=3,by=start
- law/pause/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+pause:after=1,n=3
- law/pause/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+pause:after=7,n=3
- law/pause/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+pause:n=3
- law/pause/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+pause:n=3,by=start
- law/pause/tween:duration=3,delay=2,loops=2+pause:after=1,n=3
- law/pause/tween:duration=3,delay=2,loops=2+pause:after=6,n=3
- law/pause/tween:duration=3,delay=2,loops=2+pause:n=3
- law/pause/tween:duration=3,delay=2,loops=2+pause:n=3,by=loop
- law/pause/tween:duration=3,delay=2,loops=2+pause:n=3,by=start
- law/pause/tween:duration=3,loops=2+pause:after=1,n=3
- law/pause/tween:duration=3,loops=2+pause:after=2,n=2+pause:n=2
- law/pause/tween:duration=3,loops=2+pause:after=4,n=3
- law/pause/tween:duration=3,loops=2+pause:how=faster,after=1,n=2
- law/pause/tween:duration=3,loops=2+pause:n=3
- law/pause/tween:duration=3,loops=2+pause:n=3,by=loop
- law/pause/tween:duration=3,loops=2+restart:after=2+pause:after=1,n=2
- law/pause/tween:duration=3,loops=2+restart:how=finished+pause:n=2
- law/pause/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+pause:n=2
- law/pause/tween:duration=3,loops=2,loop_type=Yoyo+pause:after=1,n=3
- law/pause/tween:duration=3,loops=2,loop_type=Yoyo+pause:after=4,n=3
- law/pause/tween:duration=3,loops=2,loop_type=Yoyo+pause:n=3
- law/pause/tween:duration=3,target=relative+pause:after=1,n=3
- law/pause/tween:duration=3,target=relative+pause:after=2,n=3
- law/pause/tween:duration=3,target=relative+pause:n=3
- law/pause/tween:duration=4+pause:after=1,n=3
- law/pause/tween:duration=4+pause:after=3,n=3
- law/pause/tween:duration=4+pause:n=3
- law/pause/tween:duration=4,delay=1+others:how=cancel,n=3+pause:after=1,n=2
- law/pause/tween:duration=4,delay=1+others:how=cancel,n=3+pause:n=2
- law/pause/tween:duration=4,delay=1+pause:after=1,n=3
- law/pause/tween:duration=4,delay=1+pause:after=2,n=2+pause:after=1,n=2
- law/pause/tween:duration=4,delay=1+pause:after=4,n=3
- law/pause/tween:duration=4,delay=1+pause:how=faster,after=2,n=2
- law/pause/tween:duration=4,delay=1+pause:n=3
- law/pause/tween:duration=4,delay=1+pause:n=3,by=start
- law/pause/tween:duration=4,delay=1+restart:after=2+pause:n=2
- law/pause/tween:duration=4,delay=1+restart:how=finished+pause:after=1,n=2
- law/pause/tween:duration=4,delay=1+seek:after=1,n=3+pause:after=1,n=2
- law/pause/tween:duration=4,delay=1+seek:after=1,n=3+pause:n=2
- law/pause/tween:duration=4,delay=1+speed:how=half,after=3,n=1+pause:after=1,n=2
- law/pause/tween:duration=4,delay=1+speed:how=half,after=3,n=1+pause:n=2
- law/pause/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+pause:after=1,n=2
- law/pause/tween:duration=4,target=given+pause:after=1,n=3
- law/pause/tween:duration=4,target=given+pause:after=3,n=3
- law/pause/tween:duration=4,target=given+pause:n=3
- law/pause/tween:duration=6,delay=-1+pause:after=1,n=3
- law/pause/tween:duration=6,delay=-1+pause:after=3,n=3
- law/pause/tween:duration=6,delay=-1+pause:n=3
- law/pause/tween:loops=-1,loop_type=Yoyo+pause:after=1,n=3
- law/pause/tween:loops=-1,loop_type=Yoyo+pause:after=4,n=3
- law/pause/tween:loops=-1,loop_type=Yoyo+pause:n=3
- law/pause/tween:loops=2,loop_type=Yoyo,ease=InCirc+pause:after=1,n=3
- law/pause/tween:loops=2,loop_type=Yoyo,ease=InCirc+pause:after=3,n=3
- law/pause/tween:loops=2,loop_type=Yoyo,ease=InCirc+pause:n=3
- law/pause/tween:loops=2,loop_type=Yoyo,target=relative+pause:after=1,n=3
- law/pause/tween:loops=2,loop_type=Yoyo,target=relative+pause:after=3,n=3
- law/pause/tween:loops=2,loop_type=Yoyo,target=relative+pause:n=3
- law/pause/tween:loops=2,target=reads+pause:after=1,n=3
- law/pause/tween:loops=2,target=reads+pause:after=3,n=3
- law/pause/tween:loops=2,target=reads+pause:n=3
- law/pause/tween:loops=2,target=reads+pause:n=3,by=loop
- law/pause/tween:loops=4+pause:after=1,n=3
- law/pause/tween:loops=4+pause:after=5,n=3
- law/pause/tween:loops=4+pause:n=3
- law/pause/tween:loops=4+pause:n=3,by=loop
- law/pause/tween:loops=4,loop_type=Yoyo+pause:after=1,n=3
- law/pause/tween:loops=4,loop_type=Yoyo+pause:after=5,n=3
- law/pause/tween:loops=4,loop_type=Yoyo+pause:n=3
- law/pause/tween:loops=4,loop_type=Yoyo+pause:n=3+frame:0.1
- law/pause/tween:loops=4,loop_type=Yoyo,target=given+pause:after=1,n=3
- law/pause/tween:loops=4,loop_type=Yoyo,target=given+pause:after=5,n=3
- law/pause/tween:loops=4,loop_type=Yoyo,target=given+pause:n=3
- law/place/seq+.call
- law/place/seq+.call+.call:at=13
- law/place/seq+.call+.call:at=13+frame:0.017
- law/place/seq+.call+.call:at=13+frame:0.1
- law/place/seq+.call+.call:at=13+frame:0.65
- law/place/seq+.call+.call:at=13+frame:1024
- law/place/seq+.call+.call:at=5
- law/place/seq+.call+.call:at=5+frame:0.017
- law/place/seq+.call+.call:at=5+frame:0.1
- law/place/seq+.call+.call:at=5+frame:0.65
- law/place/seq+.call+.call:at=5+frame:1024
- law/place/seq+.call+.tween+.call+.tween:duration=1+.call
- law/place/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.017
- law/place/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.1
- law/place/seq+.call+.tween+.call+.tween:duration=1+.call+frame:0.65
- law/place/seq+.call+.tween+.call+.tween:duration=1+.call+frame:1024
- law/place/seq+.tween
- law/place/seq+.tween+.call+.tween
- law/place/seq+.tween+.tween
- law/place/seq+.tween+.tween+.tween
- law/place/seq+.tween+.tween:duration=0
- law/place/seq+.tween+.tween:duration=0+frame:0.017
- law/place/seq+.tween+.tween:duration=0+frame:0.1
- law/place/seq+.tween+.tween:duration=0+frame:0.65
- law/place/seq+.tween+.tween:duration=0+frame:1024
- law/place/seq+.tween:at=3+.tween:at=0+.tween:at=1
- law/place/seq+.tween:delay=1+.tween:delay=2
- law/place/seq+.tween:duration=0
- law/place/seq+.tween:duration=0+.tween+.tween:duration=0+.tween
- law/place/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1
- law/place/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.017
- law/place/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.1
- law/place/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:0.65
- law/place/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+frame:1024
- law/place/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1
- law/place/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1
- law/place/seq+.tween:duration=4+.tween:join=true
- law/place/seq+.tween:loops=2+.tween
- law/place/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/place/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1
- law/place/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
- law/place/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative
- law/place/seq+.tween:target=given+.tween:wait=1,target=given
- law/place/seq+.tween:wait=1+.tween:wait=2
- law/place/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads
- law/place/seq:delay=2+.tween+.tween
- law/place/seq:delay=2+.tween:duration=0
- law/place/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3
- law/place/seq:delay=2,loops=2+.tween:duration=3
- law/place/seq:loops=-1+.tween+.tween:duration=1
- law/place/seq:loops=2+.call+.tween+.call+.tween:duration=1
- law/place/seq:loops=2+.tween+.tween:duration=1
- law/place/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2
- law/place/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1
- law/place/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative
- law/place/seq:loops=3+.tween+.call
- law/place/seq:loops=3+.tween+.call+frame:0.017
- law/place/seq:loops=3+.tween+.call+frame:0.1
- law/place/seq:loops=3+.tween+.call+frame:0.65
- law/place/seq:loops=3+.tween+.call+frame:1024
- law/place/seq:loops=3+.tween+.tween:duration=1
- law/place/seq:loops=3+.tween+.tween:duration=1+frame:0.017
- law/place/seq:loops=3+.tween+.tween:duration=1+frame:0.1
- law/place/seq:loops=3+.tween+.tween:duration=1+frame:0.65
- law/place/seq:loops=3+.tween+.tween:duration=1+frame:1024
- law/place/seq:loops=4+.tween+.tween:duration=1
- law/place/tween
- law/place/tween+frame:0.017
- law/place/tween+frame:0.1
- law/place/tween+frame:0.65
- law/place/tween+frame:1024
- law/place/tween:delay=1,delay_type=EveryLoop,loops=3
- law/place/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.017
- law/place/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.1
- law/place/tween:delay=1,delay_type=EveryLoop,loops=3+frame:0.65
- law/place/tween:delay=1,delay_type=EveryLoop,loops=3+frame:1024
- law/place/tween:delay=1,loops=-1
- law/place/tween:delay=2,target=given
- law/place/tween:delay=3
- law/place/tween:duration=-1
- law/place/tween:duration=0
- law/place/tween:duration=0,delay=3
- law/place/tween:duration=0,loops=3
- law/place/tween:duration=0,target=given
- law/place/tween:duration=3,delay=1,target=reads
- law/place/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2
- law/place/tween:duration=3,delay=2,loops=2
- law/place/tween:duration=3,loops=2
- law/place/tween:duration=3,loops=2,loop_type=Yoyo
- law/place/tween:duration=3,target=relative
- law/place/tween:duration=4
- law/place/tween:duration=4,delay=1
- law/place/tween:duration=4,target=given
- law/place/tween:loops=-1,loop_type=Yoyo
- law/place/tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/place/tween:loops=2,loop_type=Yoyo,target=relative
- law/place/tween:loops=2,target=reads
- law/place/tween:loops=4
- law/place/tween:loops=4,loop_type=Yoyo
- law/place/tween:loops=4,loop_type=Yoyo+frame:0.017
- law/place/tween:loops=4,loop_type=Yoyo+frame:0.1
- law/place/tween:loops=4,loop_type=Yoyo+frame:0.65
- law/place/tween:loops=4,loop_type=Yoyo+frame:1024
- law/place/tween:loops=4,loop_type=Yoyo,target=given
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
- law/remove/seq+.tween+.tween+.tween+remove:after=1,n=1
- law/remove/seq+.tween+.tween+add:after=1+remove:n=1
- law/remove/seq+.tween+.tween+remove:after=1
- law/remove/seq+.tween+.tween+remove:after=1,n=1
- law/remove/seq+.tween+.tween+remove:how=stranger,after=1
- law/remove/seq+.tween+.tween+restart:how=finished+remove:n=1
- law/remove/seq+.tween+.tween+speed:how=half,after=3,n=1+remove:n=1
- law/remove/seq+.tween+.tween:duration=0+remove:after=1,n=1
- law/remove/seq+.tween:delay=1+.tween:delay=2+remove:after=1,n=1
- law/remove/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+remove:how=stranger,after=1
- law/remove/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+remove:after=1+frame:0.017
- law/remove/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+remove:after=1,n=1
- law/remove/seq+.tween:loops=2+.tween+remove:after=1
- law/remove/seq+.tween:loops=2+.tween+remove:how=stranger,after=1
- law/remove/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+remove:after=1
- law/remove/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+remove:how=stranger,after=1
- law/remove/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+remove:how=stranger,after=1
- law/remove/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+remove:how=stranger,after=1
- law/remove/seq:delay=2+.tween+.tween+remove:after=3,n=1
- law/remove/seq:loops=-1+.tween+.tween:duration=1+remove:how=stranger,after=1
- law/remove/seq:loops=2+.tween+.tween:duration=1+remove:how=stranger,after=1
- law/remove/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+remove:how=stranger,after=1
- law/remove/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+remove:how=stranger,after=1
- law/remove/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+remove:how=stranger,after=1
- law/restart/seq+.call+.call:at=13+restart:after=1
- law/restart/seq+.call+.call:at=13+restart:after=1+frame:0.1
- law/restart/seq+.call+.call:at=13+restart:how=finished
- law/restart/seq+.call+.call:at=5+restart:after=1+frame:1024
- law/restart/seq+.call+.call:at=5+restart:after=5
- law/restart/seq+.call+.call:at=5+restart:how=canceled,after=5
- law/restart/seq+.call+.tween+.call+.tween:duration=1+.call+restart:after=1+frame:1024
- law/restart/seq+.call+.tween+.call+.tween:duration=1+.call+restart:after=3
- law/restart/seq+.call+.tween+.call+.tween:duration=1+.call+restart:how=canceled,after=3
- law/restart/seq+.call+restart:how=finished
- law/restart/seq+.tween+.call+.tween+restart:after=1
- law/restart/seq+.tween+.call+.tween+restart:how=finished
- law/restart/seq+.tween+.tween+.tween+restart:after=6
- law/restart/seq+.tween+.tween+.tween+restart:by=complete,of=1
- law/restart/seq+.tween+.tween+.tween+restart:how=canceled,after=6
- law/restart/seq+.tween+.tween+add:after=1+restart
- law/restart/seq+.tween+.tween+others:how=cancel,n=3+restart
- law/restart/seq+.tween+.tween+pause:after=2,n=2+restart
- law/restart/seq+.tween+.tween+pause:after=2,n=2+restart:how=finished
- law/restart/seq+.tween+.tween+restart:after=1
- law/restart/seq+.tween+.tween+restart:after=4
- law/restart/seq+.tween+.tween+restart:by=complete
- law/restart/seq+.tween+.tween+restart:by=complete,of=1
- law/restart/seq+.tween+.tween+restart:how=canceled,after=4
- law/restart/seq+.tween+.tween+restart:how=finished
- law/restart/seq+.tween+.tween+restart:how=finished+restart
- law/restart/seq+.tween+.tween+restart:how=finished+restart:how=finished
- law/restart/seq+.tween+.tween+speed:how=half,after=3,n=1+restart
- law/restart/seq+.tween+.tween+speed:how=zero,after=3,n=1+restart
- law/restart/seq+.tween+.tween+speed:how=zero,after=3,n=1+restart:how=finished
- law/restart/seq+.tween+.tween:duration=0+restart:after=1+frame:0.017
- law/restart/seq+.tween+.tween:duration=0+restart:after=2
- law/restart/seq+.tween+.tween:duration=0+restart:how=canceled,after=2
- law/restart/seq+.tween+restart:after=1
- law/restart/seq+.tween+restart:by=complete
- law/restart/seq+.tween+restart:how=finished
- law/restart/seq+.tween:at=3+.tween:at=0+.tween:at=1+restart:after=5
- law/restart/seq+.tween:at=3+.tween:at=0+.tween:at=1+restart:how=canceled,after=5
- law/restart/seq+.tween:delay=1+.tween:delay=2+restart:after=7
- law/restart/seq+.tween:delay=1+.tween:delay=2+restart:by=complete,of=1
- law/restart/seq+.tween:delay=1+.tween:delay=2+restart:how=canceled,after=7
- law/restart/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+restart:after=1
- law/restart/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+restart:by=complete
- law/restart/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+restart:how=finished
- law/restart/seq+.tween:duration=0+restart:how=finished
- law/restart/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+restart:after=1+frame:0.017
- law/restart/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+restart:after=6
- law/restart/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+restart:by=complete,of=1
- law/restart/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+restart:how=canceled,after=6
- law/restart/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+restart:after=1
- law/restart/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+restart:how=finished
- law/restart/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+restart:after=1
- law/restart/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+restart:how=finished
- law/restart/seq+.tween:duration=4+.tween:join=true+restart:after=4
- law/restart/seq+.tween:duration=4+.tween:join=true+restart:how=canceled,after=4
- law/restart/seq+.tween:loops=2+.tween+restart:after=1
- law/restart/seq+.tween:loops=2+.tween+restart:by=complete
- law/restart/seq+.tween:loops=2+.tween+restart:how=finished
- law/restart/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:after=4
- law/restart/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:how=canceled,after=4
- law/restart/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+restart:after=1
- law/restart/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+restart:by=complete
- law/restart/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+restart:how=finished
- law/restart/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+restart:after=1
- law/restart/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+restart:by=complete
- law/restart/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+restart:how=finished
- law/restart/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+restart:after=1
- law/restart/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+restart:by=complete
- law/restart/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+restart:how=finished
- law/restart/seq+.tween:target=given+.tween:wait=1,target=given+restart:after=1
- law/restart/seq+.tween:target=given+.tween:wait=1,target=given+restart:how=finished
- law/restart/seq+.tween:wait=1+.tween:wait=2+restart:after=7
- law/restart/seq+.tween:wait=1+.tween:wait=2+restart:how=canceled,after=7
- law/restart/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+restart:after=1
- law/restart/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+restart:how=finished
- law/restart/seq:delay=2+.tween+.tween+restart:after=6
- law/restart/seq:delay=2+.tween+.tween+restart:by=complete,of=1
- law/restart/seq:delay=2+.tween+.tween+restart:how=canceled,after=6
- law/restart/seq:delay=2+.tween:duration=0+restart:after=2
- law/restart/seq:delay=2+.tween:duration=0+restart:how=canceled,after=2
- law/restart/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+restart:after=3
- law/restart/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+restart:by=complete
- law/restart/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+restart:how=finished
- law/restart/seq:delay=2,loops=2+.tween:duration=3+restart:after=8
- law/restart/seq:delay=2,loops=2+.tween:duration=3+restart:by=loop
- law/restart/seq:delay=2,loops=2+.tween:duration=3+restart:how=canceled,after=8
- law/restart/seq:loops=-1+.tween+.tween:duration=1+restart:after=1
- law/restart/seq:loops=2+.call+.tween+.call+.tween:duration=1+restart:after=6
- law/restart/seq:loops=2+.call+.tween+.call+.tween:duration=1+restart:how=canceled,after=6
- law/restart/seq:loops=2+.tween+.tween:duration=1+add:after=1+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:after=1
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:after=2+restart
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:after=2+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:after=6
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:by=complete
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:by=complete,of=1
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:by=loop
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:how=canceled,after=6
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+speed:how=half,after=3,n=1+restart:how=finished
- law/restart/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+restart:after=1
- law/restart/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+restart:by=complete
- law/restart/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+restart:how=finished
- law/restart/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+restart:after=1
- law/restart/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+restart:by=complete
- law/restart/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+restart:how=finished
- law/restart/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+restart:after=1
- law/restart/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+restart:by=complete
- law/restart/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+restart:how=finished
- law/restart/seq:loops=3+.tween+.call+restart:after=1+frame:1024
- law/restart/seq:loops=3+.tween+.call+restart:after=6
- law/restart/seq:loops=3+.tween+.call+restart:how=canceled,after=6
- law/restart/seq:loops=3+.tween+.tween:duration=1+restart:after=1+frame:1024
- law/restart/seq:loops=3+.tween+.tween:duration=1+restart:after=9
- law/restart/seq:loops=3+.tween+.tween:duration=1+restart:by=complete,of=1
- law/restart/seq:loops=3+.tween+.tween:duration=1+restart:by=loop
- law/restart/seq:loops=3+.tween+.tween:duration=1+restart:how=canceled,after=9
- law/restart/seq:loops=4+.tween+.tween:duration=1+restart:after=12
- law/restart/seq:loops=4+.tween+.tween:duration=1+restart:by=complete,of=1
- law/restart/seq:loops=4+.tween+.tween:duration=1+restart:by=loop
- law/restart/seq:loops=4+.tween+.tween:duration=1+restart:how=canceled,after=12
- law/restart/tween+restart:after=1
- law/restart/tween+restart:after=1+frame:0.017
- law/restart/tween+restart:after=2
- law/restart/tween+restart:by=complete
- law/restart/tween+restart:how=canceled,after=2
- law/restart/tween+restart:how=finished
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=2
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=2+frame:0.017
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=9
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:by=complete
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:how=canceled,after=9
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:how=finished
- law/restart/tween:delay=1,loops=-1+restart:after=2
- law/restart/tween:delay=1,loops=-1+restart:after=7
- law/restart/tween:delay=1,loops=-1+restart:by=loop
- law/restart/tween:delay=1,loops=-1+restart:how=canceled,after=7
- law/restart/tween:delay=2,target=given+restart:after=3
- law/restart/tween:delay=2,target=given+restart:after=4
- law/restart/tween:delay=2,target=given+restart:by=complete
- law/restart/tween:delay=2,target=given+restart:how=canceled,after=4
- law/restart/tween:delay=2,target=given+restart:how=finished
- law/restart/tween:delay=3+restart:after=4
- law/restart/tween:delay=3+restart:after=5
- law/restart/tween:delay=3+restart:by=complete
- law/restart/tween:delay=3+restart:how=canceled,after=5
- law/restart/tween:delay=3+restart:how=finished
- law/restart/tween:duration=0+restart:how=finished
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:after=2
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:after=3
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:how=canceled,after=3
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:how=finished
- law/restart/tween:duration=0,delay=3+restart:how=finished
- law/restart/tween:duration=0,loops=3+restart:how=finished
- law/restart/tween:duration=0,target=given+restart:how=finished
- law/restart/tween:duration=3,delay=1,target=reads+restart:after=2
- law/restart/tween:duration=3,delay=1,target=reads+restart:after=4
- law/restart/tween:duration=3,delay=1,target=reads+restart:by=complete
- law/restart/tween:duration=3,delay=1,target=reads+restart:how=canceled,after=4
- law/restart/tween:duration=3,delay=1,target=reads+restart:how=finished
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:after=10
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:after=3
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:by=complete
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:how=canceled,after=10
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:how=finished
- law/restart/tween:duration=3,delay=2,loops=2+restart:after=3
- law/restart/tween:duration=3,delay=2,loops=2+restart:after=8
- law/restart/tween:duration=3,delay=2,loops=2+restart:by=complete
- law/restart/tween:duration=3,delay=2,loops=2+restart:by=loop
- law/restart/tween:duration=3,delay=2,loops=2+restart:how=canceled,after=8
- law/restart/tween:duration=3,delay=2,loops=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+others:how=cancel,n=3+restart
- law/restart/tween:duration=3,loops=2+pause:after=2,n=2+restart
- law/restart/tween:duration=3,loops=2+pause:after=2,n=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+restart:after=1
- law/restart/tween:duration=3,loops=2+restart:after=6
- law/restart/tween:duration=3,loops=2+restart:by=complete
- law/restart/tween:duration=3,loops=2+restart:by=loop
- law/restart/tween:duration=3,loops=2+restart:how=canceled,after=6
- law/restart/tween:duration=3,loops=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+restart:how=finished+restart:how=finished
- law/restart/tween:duration=3,loops=2+seek:after=1,n=3+restart
- law/restart/tween:duration=3,loops=2+seek:after=1,n=3+restart:how=finished
- law/restart/tween:duration=3,loops=2+speed:how=half,after=3,n=1+restart
- law/restart/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+restart
- law/restart/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+restart:how=finished
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:after=1
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:after=6
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:by=complete
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:how=canceled,after=6
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:how=finished
- law/restart/tween:duration=3,target=relative+restart:after=1
- law/restart/tween:duration=3,target=relative+restart:after=3
- law/restart/tween:duration=3,target=relative+restart:by=complete
- law/restart/tween:duration=3,target=relative+restart:how=canceled,after=3
- law/restart/tween:duration=3,target=relative+restart:how=finished
- law/restart/tween:duration=4+restart:after=1
- law/restart/tween:duration=4+restart:after=4
- law/restart/tween:duration=4+restart:by=complete
- law/restart/tween:duration=4+restart:how=canceled,after=4
- law/restart/tween:duration=4+restart:how=finished
- law/restart/tween:duration=4,delay=1+others:how=cancel,n=3+restart:how=finished
- law/restart/tween:duration=4,delay=1+restart:after=2
- law/restart/tween:duration=4,delay=1+restart:after=2+restart:how=finished
- law/restart/tween:duration=4,delay=1+restart:after=5
- law/restart/tween:duration=4,delay=1+restart:by=complete
- law/restart/tween:duration=4,delay=1+restart:how=canceled,after=5
- law/restart/tween:duration=4,delay=1+restart:how=finished
- law/restart/tween:duration=4,delay=1+speed:how=half,after=3,n=1+restart:how=finished
- law/restart/tween:duration=4,target=given+restart:after=1
- law/restart/tween:duration=4,target=given+restart:after=4
- law/restart/tween:duration=4,target=given+restart:by=complete
- law/restart/tween:duration=4,target=given+restart:how=canceled,after=4
- law/restart/tween:duration=4,target=given+restart:how=finished
- law/restart/tween:loops=-1,loop_type=Yoyo+restart:after=1
- law/restart/tween:loops=-1,loop_type=Yoyo+restart:after=6
- law/restart/tween:loops=-1,loop_type=Yoyo+restart:how=canceled,after=6
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:after=1
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:after=4
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:by=complete
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:how=canceled,after=4
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:how=finished
- law/restart/tween:loops=2,loop_type=Yoyo,target=relative+restart:after=1
- law/restart/tween:loops=2,loop_type=Yoyo,target=relative+restart:after=4
- law/restart/tween:loops=2,loop_type=Yoyo,target=relative+restart:by=complete
- law/restart/tween:loops=2,loop_type=Yoyo,target=relative+restart:how=canceled,after=4
- law/restart/tween:loops=2,loop_type=Yoyo,target=relative+restart:how=finished
- law/restart/tween:loops=2,target=reads+restart:after=1
- law/restart/tween:loops=2,target=reads+restart:after=4
- law/restart/tween:loops=2,target=reads+restart:by=complete
- law/restart/tween:loops=2,target=reads+restart:by=loop
- law/restart/tween:loops=2,target=reads+restart:how=canceled,after=4
- law/restart/tween:loops=2,target=reads+restart:how=finished
- law/restart/tween:loops=4+restart:after=1
- law/restart/tween:loops=4+restart:after=8
- law/restart/tween:loops=4+restart:by=complete
- law/restart/tween:loops=4+restart:by=loop
- law/restart/tween:loops=4+restart:how=canceled,after=8
- law/restart/tween:loops=4+restart:how=finished
- law/restart/tween:loops=4,loop_type=Yoyo+restart:after=1
- law/restart/tween:loops=4,loop_type=Yoyo+restart:after=1+frame:0.1
- law/restart/tween:loops=4,loop_type=Yoyo+restart:after=8
- law/restart/tween:loops=4,loop_type=Yoyo+restart:by=complete
- law/restart/tween:loops=4,loop_type=Yoyo+restart:how=canceled,after=8
- law/restart/tween:loops=4,loop_type=Yoyo+restart:how=finished
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:after=1
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:after=8
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:by=complete
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:how=canceled,after=8
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:how=finished
- law/seek/tween+seek:after=1,n=2
- law/seek/tween+seek:after=1,n=2+frame:0.017
- law/seek/tween+seek:after=2,n=1
- law/seek/tween+seek:how=finished,n=1
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3+seek:after=1,n=6
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3+seek:after=1,n=6+frame:0.017
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3+seek:after=1,n=9
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3+seek:after=9,n=2
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3+seek:after=9,n=5
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3+seek:how=finished,n=2
- law/seek/tween:delay=1,loops=-1+seek:after=1,n=5
- law/seek/tween:delay=1,loops=-1+seek:after=1,n=7
- law/seek/tween:delay=1,loops=-1+seek:after=7,n=2
- law/seek/tween:delay=1,loops=-1+seek:after=7,n=4
- law/seek/tween:delay=1,loops=-1+seek:n=7,by=loop
- law/seek/tween:delay=2,target=given+seek:after=1,n=4
- law/seek/tween:delay=2,target=given+seek:after=4,n=3
- law/seek/tween:delay=2,target=given+seek:how=finished,n=3
- law/seek/tween:delay=3+seek:after=1,n=5
- law/seek/tween:delay=3+seek:after=5,n=4
- law/seek/tween:delay=3+seek:how=finished,n=4
- law/seek/tween:duration=3,delay=1,target=reads+seek:after=4,n=2
- law/seek/tween:duration=3,delay=1,target=reads+seek:how=finished,n=2
- law/seek/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+seek:after=1,n=10
- law/seek/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+seek:after=10,n=3
- law/seek/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+seek:how=finished,n=3
- law/seek/tween:duration=3,delay=2,loops=2+seek:after=1,n=6
- law/seek/tween:duration=3,delay=2,loops=2+seek:after=1,n=8
- law/seek/tween:duration=3,delay=2,loops=2+seek:after=8,n=3
- law/seek/tween:duration=3,delay=2,loops=2+seek:after=8,n=5
- law/seek/tween:duration=3,delay=2,loops=2+seek:how=finished,n=3
- law/seek/tween:duration=3,delay=2,loops=2+seek:n=8,by=loop
- law/seek/tween:duration=3,loops=2+others:how=cancel,n=3+seek:n=4
- law/seek/tween:duration=3,loops=2+restart:after=2+seek:n=4
- law/seek/tween:duration=3,loops=2+restart:how=finished+seek:n=2
- law/seek/tween:duration=3,loops=2+seek:after=1,n=3+seek:n=2
- law/seek/tween:duration=3,loops=2+seek:after=1,n=4
- law/seek/tween:duration=3,loops=2+seek:after=1,n=6
- law/seek/tween:duration=3,loops=2+seek:after=6,n=1
- law/seek/tween:duration=3,loops=2+seek:after=6,n=3
- law/seek/tween:duration=3,loops=2+seek:how=finished,n=1
- law/seek/tween:duration=3,loops=2+seek:n=6,by=loop
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:after=1,n=4
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:after=1,n=6
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:after=6,n=1
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:after=6,n=3
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:how=finished,n=1
- law/seek/tween:duration=3,target=relative+seek:after=1,n=2
- law/seek/tween:duration=3,target=relative+seek:after=1,n=3
- law/seek/tween:duration=3,target=relative+seek:after=3,n=1
- law/seek/tween:duration=3,target=relative+seek:how=finished,n=1
- law/seek/tween:duration=4+seek:after=1,n=3
- law/seek/tween:duration=4+seek:after=1,n=4
- law/seek/tween:duration=4+seek:after=4,n=1
- law/seek/tween:duration=4+seek:after=4,n=2
- law/seek/tween:duration=4+seek:how=finished,n=1
- law/seek/tween:duration=4,delay=1+others:how=cancel,n=3+seek:n=2
- law/seek/tween:duration=4,delay=1+pause:after=2,n=2+seek:n=4
- law/seek/tween:duration=4,delay=1+restart:after=2+seek:n=2
- law/seek/tween:duration=4,delay=1+restart:how=finished+seek:n=4
- law/seek/tween:duration=4,delay=1+seek:after=1,n=3+seek:n=4
- law/seek/tween:duration=4,delay=1+seek:after=1,n=4
- law/seek/tween:duration=4,delay=1+seek:after=1,n=5
- law/seek/tween:duration=4,delay=1+seek:after=5,n=2
- law/seek/tween:duration=4,delay=1+seek:after=5,n=3
- law/seek/tween:duration=4,delay=1+seek:how=finished,n=2
- law/seek/tween:duration=4,target=given+seek:after=1,n=3
- law/seek/tween:duration=4,target=given+seek:after=1,n=4
- law/seek/tween:duration=4,target=given+seek:after=4,n=1
- law/seek/tween:duration=4,target=given+seek:after=4,n=2
- law/seek/tween:duration=4,target=given+seek:how=finished,n=1
- law/seek/tween:loops=-1,loop_type=Yoyo+seek:after=1,n=4
- law/seek/tween:loops=-1,loop_type=Yoyo+seek:after=1,n=6
- law/seek/tween:loops=-1,loop_type=Yoyo+seek:after=6,n=1
- law/seek/tween:loops=-1,loop_type=Yoyo+seek:after=6,n=3
- law/seek/tween:loops=2,loop_type=Yoyo,ease=InCirc+seek:after=1,n=3
- law/seek/tween:loops=2,loop_type=Yoyo,ease=InCirc+seek:after=1,n=4
- law/seek/tween:loops=2,loop_type=Yoyo,ease=InCirc+seek:after=4,n=1
- law/seek/tween:loops=2,loop_type=Yoyo,ease=InCirc+seek:after=4,n=2
- law/seek/tween:loops=2,loop_type=Yoyo,ease=InCirc+seek:how=finished,n=1
- law/seek/tween:loops=2,loop_type=Yoyo,target=relative+seek:after=1,n=3
- law/seek/tween:loops=2,loop_type=Yoyo,target=relative+seek:after=1,n=4
- law/seek/tween:loops=2,loop_type=Yoyo,target=relative+seek:after=4,n=1
- law/seek/tween:loops=2,loop_type=Yoyo,target=relative+seek:after=4,n=2
- law/seek/tween:loops=2,loop_type=Yoyo,target=relative+seek:how=finished,n=1
- law/seek/tween:loops=2,target=reads+seek:after=1,n=3
- law/seek/tween:loops=2,target=reads+seek:after=1,n=4
- law/seek/tween:loops=2,target=reads+seek:after=4,n=1
- law/seek/tween:loops=2,target=reads+seek:after=4,n=2
- law/seek/tween:loops=2,target=reads+seek:how=finished,n=1
- law/seek/tween:loops=2,target=reads+seek:n=4,by=loop
- law/seek/tween:loops=4+seek:after=1,n=5
- law/seek/tween:loops=4+seek:after=1,n=8
- law/seek/tween:loops=4+seek:after=8,n=1
- law/seek/tween:loops=4+seek:after=8,n=4
- law/seek/tween:loops=4+seek:how=finished,n=1
- law/seek/tween:loops=4+seek:n=8,by=loop
- law/seek/tween:loops=4,loop_type=Yoyo+seek:after=1,n=5
- law/seek/tween:loops=4,loop_type=Yoyo+seek:after=1,n=5+frame:0.1
- law/seek/tween:loops=4,loop_type=Yoyo+seek:after=1,n=8
- law/seek/tween:loops=4,loop_type=Yoyo+seek:after=8,n=1
- law/seek/tween:loops=4,loop_type=Yoyo+seek:after=8,n=4
- law/seek/tween:loops=4,loop_type=Yoyo+seek:how=finished,n=1
- law/seek/tween:loops=4,loop_type=Yoyo,target=given+seek:after=1,n=5
- law/seek/tween:loops=4,loop_type=Yoyo,target=given+seek:after=1,n=8
- law/seek/tween:loops=4,loop_type=Yoyo,target=given+seek:after=8,n=1
- law/seek/tween:loops=4,loop_type=Yoyo,target=given+seek:after=8,n=4
- law/seek/tween:loops=4,loop_type=Yoyo,target=given+seek:how=finished,n=1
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
- law/silent-after-cancel/seq+.call+.call:at=13+cancel
- law/silent-after-cancel/seq+.call+.call:at=13+cancel+frame:0.1
- law/silent-after-cancel/seq+.call+.call:at=5+cancel+frame:1024
- law/silent-after-cancel/seq+.call+.call:at=5+cancel:after=3
- law/silent-after-cancel/seq+.call+.tween+.call+.tween:duration=1+.call+cancel+frame:1024
- law/silent-after-cancel/seq+.call+.tween+.call+.tween:duration=1+.call+cancel:after=2
- law/silent-after-cancel/seq+.tween+.call+.tween+cancel
- law/silent-after-cancel/seq+.tween+.tween+.tween+cancel:after=4
- law/silent-after-cancel/seq+.tween+.tween+.tween+cancel:by=complete
- law/silent-after-cancel/seq+.tween+.tween+add:after=1+cancel
- law/silent-after-cancel/seq+.tween+.tween+cancel
- law/silent-after-cancel/seq+.tween+.tween+cancel:after=3
- law/silent-after-cancel/seq+.tween+.tween+cancel:by=complete
- law/silent-after-cancel/seq+.tween+.tween+cancel:by=complete,of=1
- law/silent-after-cancel/seq+.tween+.tween+others:how=cancel,n=3+cancel
- law/silent-after-cancel/seq+.tween+.tween+restart:how=finished+cancel
- law/silent-after-cancel/seq+.tween+.tween+speed:how=zero,after=3,n=1+cancel
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel+frame:0.017
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel:after=2
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel:by=complete
- law/silent-after-cancel/seq+.tween+cancel
- law/silent-after-cancel/seq+.tween:at=3+.tween:at=0+.tween:at=1+cancel:after=3
- law/silent-after-cancel/seq+.tween:delay=1+.tween:delay=2+cancel:after=4
- law/silent-after-cancel/seq+.tween:delay=1+.tween:delay=2+cancel:by=complete
- law/silent-after-cancel/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+cancel
- law/silent-after-cancel/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+cancel:by=complete,of=2
- law/silent-after-cancel/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+cancel+frame:0.017
- law/silent-after-cancel/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+cancel:after=4
- law/silent-after-cancel/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+cancel
- law/silent-after-cancel/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+cancel
- law/silent-after-cancel/seq+.tween:duration=4+.tween:join=true+cancel:after=3
- law/silent-after-cancel/seq+.tween:loops=2+.tween+cancel
- law/silent-after-cancel/seq+.tween:loops=2+.tween+cancel:by=complete,of=1
- law/silent-after-cancel/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:after=3
- law/silent-after-cancel/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:by=complete
- law/silent-after-cancel/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+cancel
- law/silent-after-cancel/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+cancel
- law/silent-after-cancel/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+cancel:by=complete,of=1
- law/silent-after-cancel/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+cancel
- law/silent-after-cancel/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+cancel:by=complete,of=1
- law/silent-after-cancel/seq+.tween:target=given+.tween:wait=1,target=given+cancel
- law/silent-after-cancel/seq+.tween:wait=1+.tween:wait=2+cancel:after=4
- law/silent-after-cancel/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+cancel
- law/silent-after-cancel/seq:delay=2+.tween+.tween+cancel:after=5
- law/silent-after-cancel/seq:delay=2+.tween+.tween+cancel:by=complete
- law/silent-after-cancel/seq:delay=2+.tween+.tween+cancel:by=start
- law/silent-after-cancel/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+cancel
- law/silent-after-cancel/seq:delay=2,loops=2+.tween:duration=3+cancel:after=6
- law/silent-after-cancel/seq:delay=2,loops=2+.tween:duration=3+cancel:by=complete
- law/silent-after-cancel/seq:delay=2,loops=2+.tween:duration=3+cancel:by=start
- law/silent-after-cancel/seq:loops=-1+.tween+.tween:duration=1+cancel
- law/silent-after-cancel/seq:loops=-1+.tween+.tween:duration=1+cancel:by=complete,of=1
- law/silent-after-cancel/seq:loops=-1+.tween+.tween:duration=1+cancel:by=loop
- law/silent-after-cancel/seq:loops=2+.call+.tween+.call+.tween:duration=1+cancel:after=4
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel:after=4
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel:by=complete,of=1
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel:by=loop
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+cancel
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+restart:after=2+cancel
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+speed:how=half,after=3,n=1+cancel
- law/silent-after-cancel/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+cancel
- law/silent-after-cancel/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+cancel:by=complete,of=1
- law/silent-after-cancel/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+cancel:by=loop
- law/silent-after-cancel/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+cancel
- law/silent-after-cancel/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+cancel:by=complete,of=1
- law/silent-after-cancel/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+cancel:by=loop
- law/silent-after-cancel/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+cancel
- law/silent-after-cancel/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+cancel:by=complete,of=1
- law/silent-after-cancel/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+cancel:by=loop
- law/silent-after-cancel/seq:loops=3+.tween+.call+cancel+frame:1024
- law/silent-after-cancel/seq:loops=3+.tween+.call+cancel:after=4
- law/silent-after-cancel/seq:loops=3+.tween+.tween:duration=1+cancel+frame:1024
- law/silent-after-cancel/seq:loops=3+.tween+.tween:duration=1+cancel:after=5
- law/silent-after-cancel/seq:loops=3+.tween+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/seq:loops=4+.tween+.tween:duration=1+cancel:after=7
- law/silent-after-cancel/seq:loops=4+.tween+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/time=2
- law/silent-after-cancel/time=3
- law/silent-after-cancel/tween+cancel
- law/silent-after-cancel/tween+cancel+frame:0.017
- law/silent-after-cancel/tween+cancel:after=2
- law/silent-after-cancel/tween+cancel:by=complete
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel+frame:0.017
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:after=6
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:by=complete
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel:after=5
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel:by=loop
- law/silent-after-cancel/tween:delay=2,target=given+cancel
- law/silent-after-cancel/tween:delay=2,target=given+cancel:after=4
- law/silent-after-cancel/tween:delay=2,target=given+cancel:by=complete
- law/silent-after-cancel/tween:delay=3+cancel
- law/silent-after-cancel/tween:delay=3+cancel:after=5
- law/silent-after-cancel/tween:delay=3+cancel:by=complete
- law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel
- law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel:after=3
- law/silent-after-cancel/tween:duration=0,delay=3+cancel
- law/silent-after-cancel/tween:duration=0,loops=-1+cancel
- law/silent-after-cancel/tween:duration=0,loops=-1+cancel:after=1
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:after=3
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:after=7
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:after=6
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:by=loop
- law/silent-after-cancel/tween:duration=3,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:after=4
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:by=loop
- law/silent-after-cancel/tween:duration=3,loops=2+others:how=cancel,n=3+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+restart:how=finished+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+seek:after=1,n=3+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+cancel
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Yoyo+cancel
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Yoyo+cancel:after=4
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Yoyo+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,target=relative+cancel
- law/silent-after-cancel/tween:duration=3,target=relative+cancel:after=2
- law/silent-after-cancel/tween:duration=3,target=relative+cancel:by=complete
- law/silent-after-cancel/tween:duration=4+cancel
- law/silent-after-cancel/tween:duration=4+cancel:after=3
- law/silent-after-cancel/tween:duration=4+cancel:by=complete
- law/silent-after-cancel/tween:duration=4,delay=1+cancel
- law/silent-after-cancel/tween:duration=4,delay=1+cancel:after=4
- law/silent-after-cancel/tween:duration=4,delay=1+cancel:by=complete
- law/silent-after-cancel/tween:duration=4,delay=1+pause:after=2,n=2+cancel
- law/silent-after-cancel/tween:duration=4,delay=1+restart:after=2+cancel
- law/silent-after-cancel/tween:duration=4,delay=1+speed:how=half,after=3,n=1+cancel
- law/silent-after-cancel/tween:duration=4,target=given+cancel
- law/silent-after-cancel/tween:duration=4,target=given+cancel:after=3
- law/silent-after-cancel/tween:duration=4,target=given+cancel:by=complete
- law/silent-after-cancel/tween:duration=6,delay=-1+cancel
- law/silent-after-cancel/tween:duration=6,delay=-1+cancel:after=3
- law/silent-after-cancel/tween:loops=-1,loop_type=Yoyo+cancel
- law/silent-after-cancel/tween:loops=-1,loop_type=Yoyo+cancel:after=4
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:after=3
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:by=complete
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,target=relative+cancel
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,target=relative+cancel:after=3
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,target=relative+cancel:by=complete
- law/silent-after-cancel/tween:loops=2,target=reads+cancel
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:after=3
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:by=complete
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:by=loop
- law/silent-after-cancel/tween:loops=4+cancel
- law/silent-after-cancel/tween:loops=4+cancel:after=5
- law/silent-after-cancel/tween:loops=4+cancel:by=complete
- law/silent-after-cancel/tween:loops=4+cancel:by=loop
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel+frame:0.1
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel:after=5
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel:by=complete
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo,target=given+cancel
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo,target=given+cancel:after=5
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo,target=given+cancel:by=complete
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
- law/speed/seq+.tween+.tween+.tween+speed:how=double,after=1,n=5
- law/speed/seq+.tween+.tween+others:how=cancel,n=3+speed:how=double,after=1,n=1
- law/speed/seq+.tween+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween+.tween+speed:how=double,after=1,n=3
- law/speed/seq+.tween+.tween+speed:how=zero,after=3,n=2
- law/speed/seq+.tween+.tween:duration=0+speed:how=and-back,after=1+frame:0.017
- law/speed/seq+.tween+.tween:duration=0+speed:how=double,after=1,n=1
- law/speed/seq+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween+speed:how=zero,after=2,n=2
- law/speed/seq+.tween:delay=1+.tween:delay=2+speed:how=double,after=1,n=6
- law/speed/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+speed:how=zero,after=3,n=2
- law/speed/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+speed:how=and-back,after=1+frame:0.017
- law/speed/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+speed:how=double,after=1,n=5
- law/speed/seq+.tween:loops=2+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween:loops=2+.tween+speed:how=zero,after=4,n=2
- law/speed/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=double,after=1,n=3
- law/speed/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+speed:how=and-back,after=1
- law/speed/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+speed:how=zero,after=3,n=2
- law/speed/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+speed:how=and-back,after=1
- law/speed/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+speed:how=zero,after=3,n=2
- law/speed/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+speed:how=and-back,after=1
- law/speed/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+speed:how=zero,after=3,n=2
- law/speed/seq:delay=2+.tween+.tween+speed:how=double,after=3,n=3
- law/speed/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+speed:how=and-back,after=1
- law/speed/seq:delay=2,loops=2+.tween:duration=3+speed:how=double,after=3,n=5
- law/speed/seq:loops=-1+.tween+.tween:duration=1+speed:how=and-back,after=1
- law/speed/seq:loops=-1+.tween+.tween:duration=1+speed:how=zero,after=5,n=2
- law/speed/seq:loops=2+.tween+.tween:duration=1+add:after=1+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+restart:after=2+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+restart:how=finished+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=and-back,after=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=double,after=1,n=5
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=half,after=3,n=1+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+speed:how=and-back,after=1
- law/speed/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+speed:how=and-back,after=1
- law/speed/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+speed:how=zero,after=6,n=2
- law/speed/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+speed:how=and-back,after=1
- law/speed/seq:loops=3+.tween+.tween:duration=1+speed:how=and-back,after=1+frame:1024
- law/speed/seq:loops=3+.tween+.tween:duration=1+speed:how=double,after=1,n=8
- law/speed/seq:loops=4+.tween+.tween:duration=1+speed:how=double,after=1,n=11
- law/speed/time=4,speed=2
- law/speed/time=42,earlier=2,speed=4
- law/speed/time=6,earlier=2,speed=0.5
- law/speed/time=6,earlier=2,speed=2
- law/speed/time=6,earlier=6,speed=0
- law/speed/tween+speed:how=and-back,after=1
- law/speed/tween+speed:how=and-back,after=1+frame:0.017
- law/speed/tween+speed:how=double,after=1,n=1
- law/speed/tween+speed:how=zero,after=2,n=2
- law/speed/tween:delay=1,delay_type=EveryLoop,loops=3+speed:how=and-back,after=1
- law/speed/tween:delay=1,delay_type=EveryLoop,loops=3+speed:how=and-back,after=1+frame:0.017
- law/speed/tween:delay=1,delay_type=EveryLoop,loops=3+speed:how=zero,after=6,n=2
- law/speed/tween:delay=1,loops=-1+speed:how=and-back,after=1
- law/speed/tween:delay=1,loops=-1+speed:how=double,after=2,n=5
- law/speed/tween:delay=1,loops=-1+speed:how=zero,after=5,n=2
- law/speed/tween:delay=2,target=given+speed:how=and-back,after=1
- law/speed/tween:delay=2,target=given+speed:how=double,after=3,n=1
- law/speed/tween:delay=2,target=given+speed:how=zero,after=4,n=2
- law/speed/tween:delay=3+speed:how=and-back,after=1
- law/speed/tween:delay=3+speed:how=double,after=4,n=1
- law/speed/tween:delay=3+speed:how=zero,after=5,n=2
- law/speed/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+speed:how=and-back,after=1
- law/speed/tween:duration=0,delay=3+speed:how=and-back,after=1
- law/speed/tween:duration=0,loops=-1+speed:how=and-back,after=1
- law/speed/tween:duration=3,delay=1,target=reads+speed:how=and-back,after=1
- law/speed/tween:duration=3,delay=1,target=reads+speed:how=double,after=2,n=2
- law/speed/tween:duration=3,delay=1,target=reads+speed:how=zero,after=3,n=2
- law/speed/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+speed:how=and-back,after=1
- law/speed/tween:duration=3,delay=2,loops=2+speed:how=and-back,after=1
- law/speed/tween:duration=3,delay=2,loops=2+speed:how=double,after=3,n=5
- law/speed/tween:duration=3,delay=2,loops=2+speed:how=zero,after=6,n=2
- law/speed/tween:duration=3,loops=2+others:how=cancel,n=3+speed:how=double,after=1,n=1
- law/speed/tween:duration=3,loops=2+speed:how=and-back,after=1
- law/speed/tween:duration=3,loops=2+speed:how=double,after=1,n=5
- law/speed/tween:duration=3,loops=2+speed:how=zero,after=4,n=2
- law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=and-back,after=1
- law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=double,after=1,n=5
- law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=zero,after=4,n=2
- law/speed/tween:duration=3,target=relative+speed:how=and-back,after=1
- law/speed/tween:duration=3,target=relative+speed:how=double,after=1,n=2
- law/speed/tween:duration=3,target=relative+speed:how=zero,after=2,n=2
- law/speed/tween:duration=4+speed:how=and-back,after=1
- law/speed/tween:duration=4+speed:how=double,after=1,n=3
- law/speed/tween:duration=4+speed:how=zero,after=3,n=2
- law/speed/tween:duration=4,delay=1+pause:after=2,n=2+speed:how=double,after=1,n=1
- law/speed/tween:duration=4,delay=1+seek:after=1,n=3+speed:how=double,after=1,n=1
- law/speed/tween:duration=4,delay=1+speed:how=and-back,after=1
- law/speed/tween:duration=4,delay=1+speed:how=double,after=2,n=3
- law/speed/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+speed:how=double,after=1,n=1
- law/speed/tween:duration=4,delay=1+speed:how=zero,after=4,n=2
- law/speed/tween:duration=4,target=given+speed:how=and-back,after=1
- law/speed/tween:duration=4,target=given+speed:how=double,after=1,n=3
- law/speed/tween:duration=4,target=given+speed:how=zero,after=3,n=2
- law/speed/tween:duration=6,delay=-1+speed:how=and-back,after=1
- law/speed/tween:duration=6,delay=-1+speed:how=double,after=1,n=4
- law/speed/tween:duration=6,delay=-1+speed:how=zero,after=3,n=2
- law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=and-back,after=1
- law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=double,after=1,n=5
- law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=zero,after=4,n=2
- law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=and-back,after=1
- law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=double,after=1,n=3
- law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=zero,after=3,n=2
- law/speed/tween:loops=2,loop_type=Yoyo,target=relative+speed:how=and-back,after=1
- law/speed/tween:loops=2,loop_type=Yoyo,target=relative+speed:how=double,after=1,n=3
- law/speed/tween:loops=2,loop_type=Yoyo,target=relative+speed:how=zero,after=3,n=2
- law/speed/tween:loops=2,target=reads+speed:how=and-back,after=1
- law/speed/tween:loops=2,target=reads+speed:how=double,after=1,n=3
- law/speed/tween:loops=2,target=reads+speed:how=zero,after=3,n=2
- law/speed/tween:loops=4+speed:how=and-back,after=1
- law/speed/tween:loops=4+speed:how=double,after=1,n=7
- law/speed/tween:loops=4+speed:how=zero,after=5,n=2
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=and-back,after=1
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=and-back,after=1+frame:0.1
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=double,after=1,n=7
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=zero,after=5,n=2
- law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=and-back,after=1
- law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=double,after=1,n=7
- law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=zero,after=5,n=2
- law/takeover/tween:delay=2,target=given+takeover:after=3,n=1
- law/takeover/tween:delay=2,target=given+takeover:after=3,n=5
- law/takeover/tween:delay=2,target=given+takeover:how=given,after=3,n=1
- law/takeover/tween:delay=2,target=given+takeover:how=given,after=3,n=5
- law/takeover/tween:duration=3,delay=1,target=reads+takeover:after=2,n=1
- law/takeover/tween:duration=3,delay=1,target=reads+takeover:after=2,n=5
- law/takeover/tween:duration=3,delay=1,target=reads+takeover:how=given,after=2,n=1
- law/takeover/tween:duration=3,delay=1,target=reads+takeover:how=given,after=2,n=5
- law/takeover/tween:duration=3,target=relative+takeover:after=1,n=1
- law/takeover/tween:duration=3,target=relative+takeover:after=1,n=4
- law/takeover/tween:duration=3,target=relative+takeover:how=given,after=1,n=1
- law/takeover/tween:duration=3,target=relative+takeover:how=given,after=1,n=4
- law/takeover/tween:duration=4,target=given+takeover:after=1,n=1
- law/takeover/tween:duration=4,target=given+takeover:after=1,n=5
- law/takeover/tween:duration=4,target=given+takeover:how=given,after=1,n=1
- law/takeover/tween:duration=4,target=given+takeover:how=given,after=1,n=5
- law/takeover/tween:loops=2,loop_type=Yoyo,target=relative+takeover:after=1,n=1
- law/takeover/tween:loops=2,loop_type=Yoyo,target=relative+takeover:after=1,n=5
- law/takeover/tween:loops=2,loop_type=Yoyo,target=relative+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=2,loop_type=Yoyo,target=relative+takeover:how=given,after=1,n=5
- law/takeover/tween:loops=2,target=reads+takeover:after=1,n=1
- law/takeover/tween:loops=2,target=reads+takeover:after=1,n=5
- law/takeover/tween:loops=2,target=reads+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=2,target=reads+takeover:how=given,after=1,n=5
- law/takeover/tween:loops=4,loop_type=Yoyo,target=given+takeover:after=1,n=1
- law/takeover/tween:loops=4,loop_type=Yoyo,target=given+takeover:after=1,n=9
- law/takeover/tween:loops=4,loop_type=Yoyo,target=given+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=4,loop_type=Yoyo,target=given+takeover:how=given,after=1,n=9
- law/time-scale/delay=3,time=57,earlier=5,speed=4
- law/time-scale/delay=3,time=9,earlier=5,speed=0.5
- law/time-scale/delay=3,time=9,earlier=5,speed=2
- law/time-scale/delay=3,time=9,earlier=9,speed=0
- law/time-scale/loops=3,time=106,earlier=2,speed=4
- law/time-scale/loops=3,time=22,earlier=2,speed=0.5
- law/time-scale/loops=3,time=22,earlier=2,speed=2
- law/time-scale/loops=3,time=22,earlier=22,speed=0
- law/time-scale/seq+.tween+.tween+.tween+scale:how=double,after=1,n=5
- law/time-scale/seq+.tween+.tween+others:how=cancel,n=3+scale:how=zero,after=1,n=1
- law/time-scale/seq+.tween+.tween+pause:after=2,n=2+scale:how=zero,after=1,n=1
- law/time-scale/seq+.tween+.tween+restart:after=2+scale:how=zero,after=1,n=1
- law/time-scale/seq+.tween+.tween+restart:how=finished+scale:how=zero,after=1,n=1
- law/time-scale/seq+.tween+.tween+scale:how=double,after=1,n=3
- law/time-scale/seq+.tween+.tween+speed:how=zero,after=3,n=1+scale:how=zero,after=1,n=1
- law/time-scale/seq+.tween+.tween:duration=0+scale:how=double,after=1,n=1
- law/time-scale/seq+.tween+.tween:duration=0+scale:how=double,after=1,n=1+frame:0.017
- law/time-scale/seq+.tween+scale:how=double,after=1,n=1
- law/time-scale/seq+.tween:delay=1+.tween:delay=2+scale:how=double,after=1,n=6
- law/time-scale/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+scale:how=double,after=1,n=3
- law/time-scale/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+scale:how=double,after=1,n=5
- law/time-scale/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+scale:how=double,after=1,n=5+frame:0.017
- law/time-scale/seq+.tween:loops=2+.tween+scale:how=double,after=1,n=5
- law/time-scale/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+scale:how=double,after=1,n=3
- law/time-scale/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+scale:how=double,after=1,n=4
- law/time-scale/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+scale:how=double,after=1,n=3
- law/time-scale/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+scale:how=double,after=1,n=4
- law/time-scale/seq:delay=2+.tween+.tween+scale:how=double,after=3,n=3
- law/time-scale/seq:delay=2,loops=2+.tween:duration=3+scale:how=double,after=3,n=5
- law/time-scale/seq:loops=-1+.tween+.tween:duration=1+scale:how=double,after=1,n=8
- law/time-scale/seq:loops=2+.tween+.tween:duration=1+add:after=1+scale:how=zero,after=1,n=1
- law/time-scale/seq:loops=2+.tween+.tween:duration=1+scale:how=double,after=1,n=5
- law/time-scale/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+scale:how=double,after=1,n=5
- law/time-scale/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+scale:how=double,after=1,n=9
- law/time-scale/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+scale:how=double,after=1,n=5
- law/time-scale/seq:loops=3+.tween+.tween:duration=1+scale:how=double,after=1,n=8
- law/time-scale/seq:loops=3+.tween+.tween:duration=1+scale:how=double,after=1,n=8+frame:1024
- law/time-scale/seq:loops=4+.tween+.tween:duration=1+scale:how=double,after=1,n=11
- law/time-scale/time=4,speed=2
- law/time-scale/time=42,earlier=2,speed=4
- law/time-scale/time=6,earlier=2,speed=0.5
- law/time-scale/time=6,earlier=2,speed=2
- law/time-scale/time=6,earlier=6,speed=0
- law/time-scale/tween+scale:how=double,after=1,n=1
- law/time-scale/tween+scale:how=double,after=1,n=1+frame:0.017
- law/time-scale/tween:delay=1,loops=-1+scale:how=double,after=2,n=5
- law/time-scale/tween:delay=2,target=given+scale:how=double,after=3,n=1
- law/time-scale/tween:delay=3+scale:how=double,after=4,n=1
- law/time-scale/tween:duration=3,delay=1,target=reads+scale:how=double,after=2,n=2
- law/time-scale/tween:duration=3,delay=2,loops=2+scale:how=double,after=3,n=5
- law/time-scale/tween:duration=3,loops=2+others:how=cancel,n=3+scale:how=zero,after=1,n=1
- law/time-scale/tween:duration=3,loops=2+pause:after=2,n=2+scale:how=zero,after=1,n=1
- law/time-scale/tween:duration=3,loops=2+restart:after=2+scale:how=zero,after=1,n=1
- law/time-scale/tween:duration=3,loops=2+restart:how=finished+scale:how=zero,after=1,n=1
- law/time-scale/tween:duration=3,loops=2+scale:how=double,after=1,n=5
- law/time-scale/tween:duration=3,loops=2+seek:after=1,n=3+scale:how=zero,after=1,n=1
- law/time-scale/tween:duration=3,loops=2+speed:how=half,after=3,n=1+scale:how=zero,after=1,n=1
- law/time-scale/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+scale:how=zero,after=1,n=1
- law/time-scale/tween:duration=3,loops=2,loop_type=Yoyo+scale:how=double,after=1,n=5
- law/time-scale/tween:duration=3,target=relative+scale:how=double,after=1,n=2
- law/time-scale/tween:duration=4+scale:how=double,after=1,n=3
- law/time-scale/tween:duration=4,delay=1+scale:how=double,after=2,n=3
- law/time-scale/tween:duration=4,target=given+scale:how=double,after=1,n=3
- law/time-scale/tween:duration=6,delay=-1+scale:how=double,after=1,n=4
- law/time-scale/tween:loops=-1,loop_type=Yoyo+scale:how=double,after=1,n=5
- law/time-scale/tween:loops=2,loop_type=Yoyo,ease=InCirc+scale:how=double,after=1,n=3
- law/time-scale/tween:loops=2,loop_type=Yoyo,target=relative+scale:how=double,after=1,n=3
- law/time-scale/tween:loops=2,target=reads+scale:how=double,after=1,n=3
- law/time-scale/tween:loops=4+scale:how=double,after=1,n=7
- law/time-scale/tween:loops=4,loop_type=Yoyo+scale:how=double,after=1,n=7
- law/time-scale/tween:loops=4,loop_type=Yoyo+scale:how=double,after=1,n=7+frame:0.1
- law/time-scale/tween:loops=4,loop_type=Yoyo,target=given+scale:how=double,after=1,n=7
- law/time-scale/with-speed,time=4,speed=2
- law/time-scale/with-speed,time=42,earlier=2,speed=4
- law/time-scale/with-speed,time=6,earlier=2,speed=2
- law/time-scale/with-speed,time=6,earlier=6,speed=0
- law/variant/seq+.call+.call:at=13+use:how=timeline
- law/variant/seq+.call+.call:at=13+use:how=timeline-from
- law/variant/seq+.call+.call:at=5+use:how=timeline
- law/variant/seq+.call+.call:at=5+use:how=timeline-from
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=bezier-points
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=functions
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=getters
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=linear-points
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=per-property
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=stepped
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=timeline
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=timeline-from
- law/variant/seq+.call+use:how=timeline
- law/variant/seq+.call+use:how=timeline-from
- law/variant/seq+.tween+.call+.tween+use:how=bezier-points
- law/variant/seq+.tween+.call+.tween+use:how=functions
- law/variant/seq+.tween+.call+.tween+use:how=getters
- law/variant/seq+.tween+.call+.tween+use:how=linear-points
- law/variant/seq+.tween+.call+.tween+use:how=per-property
- law/variant/seq+.tween+.call+.tween+use:how=stepped
- law/variant/seq+.tween+.call+.tween+use:how=timeline
- law/variant/seq+.tween+.call+.tween+use:how=timeline-from
- law/variant/seq+.tween+.tween+.tween+use:how=bezier-points
- law/variant/seq+.tween+.tween+.tween+use:how=functions
- law/variant/seq+.tween+.tween+.tween+use:how=getters
- law/variant/seq+.tween+.tween+.tween+use:how=linear-points
- law/variant/seq+.tween+.tween+.tween+use:how=listeners
- law/variant/seq+.tween+.tween+.tween+use:how=on-active
- law/variant/seq+.tween+.tween+.tween+use:how=paused-then-play
- law/variant/seq+.tween+.tween+.tween+use:how=per-property
- law/variant/seq+.tween+.tween+.tween+use:how=persist
- law/variant/seq+.tween+.tween+.tween+use:how=stepped
- law/variant/seq+.tween+.tween+.tween+use:how=timeline
- law/variant/seq+.tween+.tween+.tween+use:how=timeline-from
- law/variant/seq+.tween+.tween+use:how=bezier-points
- law/variant/seq+.tween+.tween+use:how=bezier-points+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=bezier-points+pause:n=3,by=complete,of=1
- law/variant/seq+.tween+.tween+use:how=bezier-points+remove:after=1
- law/variant/seq+.tween+.tween+use:how=functions
- law/variant/seq+.tween+.tween+use:how=functions+remove:after=1
- law/variant/seq+.tween+.tween+use:how=functions+restart:after=1
- law/variant/seq+.tween+.tween+use:how=functions+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=functions+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=getters
- law/variant/seq+.tween+.tween+use:how=getters+remove:after=1
- law/variant/seq+.tween+.tween+use:how=getters+restart:after=1
- law/variant/seq+.tween+.tween+use:how=getters+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=getters+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=linear-points
- law/variant/seq+.tween+.tween+use:how=linear-points+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=linear-points+pause:n=3,by=complete,of=1
- law/variant/seq+.tween+.tween+use:how=linear-points+remove:after=1
- law/variant/seq+.tween+.tween+use:how=listeners
- law/variant/seq+.tween+.tween+use:how=listeners+remove:after=1
- law/variant/seq+.tween+.tween+use:how=listeners+restart:after=1
- law/variant/seq+.tween+.tween+use:how=listeners+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=listeners+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=on-active
- law/variant/seq+.tween+.tween+use:how=on-active+add
- law/variant/seq+.tween+.tween+use:how=on-active+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=on-active+cancel:by=complete,of=1
- law/variant/seq+.tween+.tween+use:how=on-active+hitch:how=strides,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=on-active+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=on-active+pause:how=faster,after=1,n=2
- law/variant/seq+.tween+.tween+use:how=on-active+remove:after=1
- law/variant/seq+.tween+.tween+use:how=on-active+remove:after=1,n=1
- law/variant/seq+.tween+.tween+use:how=on-active+remove:how=stranger,after=1
- law/variant/seq+.tween+.tween+use:how=on-active+scale:how=double,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=paused-flag+pause:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=paused-flag+pause:after=3,n=3
- law/variant/seq+.tween+.tween+use:how=paused-flag+pause:how=faster,after=1,n=2
- law/variant/seq+.tween+.tween+use:how=paused-flag+pause:n=3
- law/variant/seq+.tween+.tween+use:how=paused-flag+pause:n=3,by=complete,of=1
- law/variant/seq+.tween+.tween+use:how=paused-then-play
- law/variant/seq+.tween+.tween+use:how=paused-then-play+remove:after=1
- law/variant/seq+.tween+.tween+use:how=paused-then-play+restart:after=1
- law/variant/seq+.tween+.tween+use:how=paused-then-play+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=paused-then-play+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=per-property
- law/variant/seq+.tween+.tween+use:how=per-property+remove:after=1
- law/variant/seq+.tween+.tween+use:how=per-property+restart:after=1
- law/variant/seq+.tween+.tween+use:how=per-property+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=per-property+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=persist
- law/variant/seq+.tween+.tween+use:how=persist+remove:after=1
- law/variant/seq+.tween+.tween+use:how=persist+restart:after=1
- law/variant/seq+.tween+.tween+use:how=persist+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=persist+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=play-again+restart:after=1
- law/variant/seq+.tween+.tween+use:how=play-again+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=remove+cancel
- law/variant/seq+.tween+.tween+use:how=remove+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=remove+cancel:by=complete,of=1
- law/variant/seq+.tween+.tween+use:how=remove+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=stepped
- law/variant/seq+.tween+.tween+use:how=stepped+remove:after=1
- law/variant/seq+.tween+.tween+use:how=stepped+restart:after=1
- law/variant/seq+.tween+.tween+use:how=stepped+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=stepped+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=timeline
- law/variant/seq+.tween+.tween+use:how=timeline+add
- law/variant/seq+.tween+.tween+use:how=timeline+add:after=1
- law/variant/seq+.tween+.tween+use:how=timeline+cancel
- law/variant/seq+.tween+.tween+use:how=timeline+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=timeline+hitch:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=timeline+hitch:after=1,n=5
- law/variant/seq+.tween+.tween+use:how=timeline+hitch:how=strides,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=timeline+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=timeline+pause:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=timeline+pause:after=3,n=3
- law/variant/seq+.tween+.tween+use:how=timeline+pause:n=3
- law/variant/seq+.tween+.tween+use:how=timeline+restart:after=1
- law/variant/seq+.tween+.tween+use:how=timeline+restart:after=4
- law/variant/seq+.tween+.tween+use:how=timeline+restart:how=canceled,after=4
- law/variant/seq+.tween+.tween+use:how=timeline+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=timeline-from
- law/variant/seq+.tween+.tween+use:how=timeline-from+add
- law/variant/seq+.tween+.tween+use:how=timeline-from+add:after=1
- law/variant/seq+.tween+.tween+use:how=timeline-from+cancel
- law/variant/seq+.tween+.tween+use:how=timeline-from+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=timeline-from+hitch:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=timeline-from+hitch:after=1,n=5
- law/variant/seq+.tween+.tween+use:how=timeline-from+hitch:how=strides,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=timeline-from+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=timeline-from+pause:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=timeline-from+pause:after=3,n=3
- law/variant/seq+.tween+.tween+use:how=timeline-from+pause:n=3
- law/variant/seq+.tween+.tween+use:how=timeline-from+restart:after=1
- law/variant/seq+.tween+.tween+use:how=timeline-from+restart:after=4
- law/variant/seq+.tween+.tween+use:how=timeline-from+restart:how=canceled,after=4
- law/variant/seq+.tween+.tween+use:how=timeline-from+restart:how=finished
- law/variant/seq+.tween+.tween:duration=0+use:how=bezier-points
- law/variant/seq+.tween+.tween:duration=0+use:how=functions
- law/variant/seq+.tween+.tween:duration=0+use:how=getters
- law/variant/seq+.tween+.tween:duration=0+use:how=linear-points
- law/variant/seq+.tween+.tween:duration=0+use:how=listeners
- law/variant/seq+.tween+.tween:duration=0+use:how=on-active
- law/variant/seq+.tween+.tween:duration=0+use:how=paused-then-play
- law/variant/seq+.tween+.tween:duration=0+use:how=per-property
- law/variant/seq+.tween+.tween:duration=0+use:how=persist
- law/variant/seq+.tween+.tween:duration=0+use:how=stepped
- law/variant/seq+.tween+.tween:duration=0+use:how=timeline
- law/variant/seq+.tween+.tween:duration=0+use:how=timeline-from
- law/variant/seq+.tween+use:how=bezier-points
- law/variant/seq+.tween+use:how=functions
- law/variant/seq+.tween+use:how=getters
- law/variant/seq+.tween+use:how=linear-points
- law/variant/seq+.tween+use:how=listeners
- law/variant/seq+.tween+use:how=on-active
- law/variant/seq+.tween+use:how=paused-then-play
- law/variant/seq+.tween+use:how=per-property
- law/variant/seq+.tween+use:how=persist
- law/variant/seq+.tween+use:how=stepped
- law/variant/seq+.tween+use:how=timeline
- law/variant/seq+.tween+use:how=timeline-from
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=bezier-points
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=functions
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=getters
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=linear-points
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=per-property
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=stepped
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=timeline
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=timeline-from
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=bezier-points
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=functions
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=getters
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=linear-points
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=listeners
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=paused-then-play
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=per-property
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=persist
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=stagger
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=stepped
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=timeline
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=timeline-from
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=bezier-points
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=functions
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=getters
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=linear-points
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=listeners
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=on-active
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=paused-then-play
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=per-property
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=persist
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=stepped
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=timeline
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=timeline-from
- law/variant/seq+.tween:duration=0+use:how=bezier-points
- law/variant/seq+.tween:duration=0+use:how=bezier-points+use:how=listeners
- law/variant/seq+.tween:duration=0+use:how=bezier-points+use:how=on-active
- law/variant/seq+.tween:duration=0+use:how=bezier-points+use:how=paused-then-play
- law/variant/seq+.tween:duration=0+use:how=bezier-points+use:how=persist
- law/variant/seq+.tween:duration=0+use:how=bezier-points+use:how=timeline
- law/variant/seq+.tween:duration=0+use:how=bezier-points+use:how=timeline-from
- law/variant/seq+.tween:duration=0+use:how=functions
- law/variant/seq+.tween:duration=0+use:how=functions+use:how=listeners
- law/variant/seq+.tween:duration=0+use:how=functions+use:how=on-active
- law/variant/seq+.tween:duration=0+use:how=functions+use:how=paused-then-play
- law/variant/seq+.tween:duration=0+use:how=functions+use:how=persist
- law/variant/seq+.tween:duration=0+use:how=functions+use:how=timeline
- law/variant/seq+.tween:duration=0+use:how=functions+use:how=timeline-from
- law/variant/seq+.tween:duration=0+use:how=getters
- law/variant/seq+.tween:duration=0+use:how=getters+use:how=listeners
- law/variant/seq+.tween:duration=0+use:how=getters+use:how=on-active
- law/variant/seq+.tween:duration=0+use:how=getters+use:how=paused-then-play
- law/variant/seq+.tween:duration=0+use:how=getters+use:how=persist
- law/variant/seq+.tween:duration=0+use:how=getters+use:how=timeline
- law/variant/seq+.tween:duration=0+use:how=getters+use:how=timeline-from
- law/variant/seq+.tween:duration=0+use:how=linear-points
- law/variant/seq+.tween:duration=0+use:how=linear-points+use:how=listeners
- law/variant/seq+.tween:duration=0+use:how=linear-points+use:how=on-active
- law/variant/seq+.tween:duration=0+use:how=linear-points+use:how=paused-then-play
- law/variant/seq+.tween:duration=0+use:how=linear-points+use:how=persist
- law/variant/seq+.tween:duration=0+use:how=linear-points+use:how=timeline
- law/variant/seq+.tween:duration=0+use:how=linear-points+use:how=timeline-from
- law/variant/seq+.tween:duration=0+use:how=listeners
- law/variant/seq+.tween:duration=0+use:how=on-active
- law/variant/seq+.tween:duration=0+use:how=paused-then-play
- law/variant/seq+.tween:duration=0+use:how=per-property
- law/variant/seq+.tween:duration=0+use:how=per-property+use:how=listeners
- law/variant/seq+.tween:duration=0+use:how=per-property+use:how=on-active
- law/variant/seq+.tween:duration=0+use:how=per-property+use:how=paused-then-play
- law/variant/seq+.tween:duration=0+use:how=per-property+use:how=persist
- law/variant/seq+.tween:duration=0+use:how=per-property+use:how=timeline
- law/variant/seq+.tween:duration=0+use:how=per-property+use:how=timeline-from
- law/variant/seq+.tween:duration=0+use:how=persist
- law/variant/seq+.tween:duration=0+use:how=stepped
- law/variant/seq+.tween:duration=0+use:how=stepped+use:how=listeners
- law/variant/seq+.tween:duration=0+use:how=stepped+use:how=on-active
- law/variant/seq+.tween:duration=0+use:how=stepped+use:how=paused-then-play
- law/variant/seq+.tween:duration=0+use:how=stepped+use:how=persist
- law/variant/seq+.tween:duration=0+use:how=stepped+use:how=timeline
- law/variant/seq+.tween:duration=0+use:how=stepped+use:how=timeline-from
- law/variant/seq+.tween:duration=0+use:how=timeline
- law/variant/seq+.tween:duration=0+use:how=timeline+restart:how=finished
- law/variant/seq+.tween:duration=0+use:how=timeline-from
- law/variant/seq+.tween:duration=0+use:how=timeline-from+restart:how=finished
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=bezier-points
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=functions
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=getters
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=linear-points
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=listeners
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=paused-then-play
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=per-property
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=persist
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=stagger
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=stepped
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=timeline
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=timeline-from
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=bezier-points
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=functions
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=getters
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=linear-points
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=per-property
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=stagger
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=stepped
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=timeline
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=timeline-from
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=bezier-points
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=functions
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=getters
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=linear-points
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=per-property
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=stepped
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=timeline
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=timeline-from
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=bezier-points
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=functions
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=getters
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=linear-points
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=per-property
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=stepped
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=timeline
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=timeline-from
- law/variant/seq+.tween:loops=2+.tween+use:how=bezier-points
- law/variant/seq+.tween:loops=2+.tween+use:how=functions
- law/variant/seq+.tween:loops=2+.tween+use:how=getters
- law/variant/seq+.tween:loops=2+.tween+use:how=linear-points
- law/variant/seq+.tween:loops=2+.tween+use:how=listeners
- law/variant/seq+.tween:loops=2+.tween+use:how=on-active
- law/variant/seq+.tween:loops=2+.tween+use:how=paused-then-play
- law/variant/seq+.tween:loops=2+.tween+use:how=per-property
- law/variant/seq+.tween:loops=2+.tween+use:how=persist
- law/variant/seq+.tween:loops=2+.tween+use:how=stepped
- law/variant/seq+.tween:loops=2+.tween+use:how=timeline
- law/variant/seq+.tween:loops=2+.tween+use:how=timeline-from
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=bezier-points
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=functions
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=getters
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=linear-points
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=listeners
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=on-active
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=paused-then-play
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=per-property
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=persist
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=timeline
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=timeline-from
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=bezier-points
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=functions
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=getters
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=linear-points
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=listeners
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=on-active
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=paused-then-play
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=per-property
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=persist
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=timeline
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InQuad+.tween:duration=1+use:how=timeline-from
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=functions
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=getters
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=listeners
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=on-active
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=paused-then-play
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=per-property
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=persist
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=stepped
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=timeline
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=timeline-from
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions+remove:how=stranger,after=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions+scale:how=double,after=1,n=4
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions+speed:how=zero,after=3,n=2
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions+use:how=listeners
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions+use:how=on-active
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions+use:how=paused-then-play
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=functions+use:how=persist
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters+remove:how=stranger,after=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters+scale:how=double,after=1,n=4
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters+speed:how=zero,after=3,n=2
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters+use:how=listeners
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters+use:how=on-active
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters+use:how=paused-then-play
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=getters+use:how=persist
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=listeners
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=listeners+remove:how=stranger,after=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=listeners+scale:how=double,after=1,n=4
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=listeners+speed:how=zero,after=3,n=2
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=on-active
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=on-active+add:after=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=on-active+pause:n=3,by=complete,of=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=on-active+scale:how=double,after=1,n=4
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=on-active+speed:how=zero,after=3,n=2
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=paused-flag+pause:after=3,n=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=paused-flag+pause:n=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=paused-flag+pause:n=3,by=complete,of=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=paused-then-play
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=paused-then-play+remove:how=stranger,after=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=paused-then-play+scale:how=double,after=1,n=4
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=paused-then-play+speed:how=zero,after=3,n=2
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property+remove:how=stranger,after=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property+scale:how=double,after=1,n=4
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property+speed:how=zero,after=3,n=2
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property+use:how=listeners
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property+use:how=on-active
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property+use:how=paused-then-play
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=per-property+use:how=persist
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=persist
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=persist+remove:how=stranger,after=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=persist+scale:how=double,after=1,n=4
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=persist+speed:how=zero,after=3,n=2
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=play-again+restart:by=complete
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=remove+cancel:by=complete,of=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=remove+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped+remove:how=stranger,after=1
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped+scale:how=double,after=1,n=4
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped+speed:how=zero,after=3,n=2
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped+use:how=listeners
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped+use:how=on-active
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped+use:how=paused-then-play
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=stepped+use:how=persist
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=bezier-points
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=functions
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=getters
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=linear-points
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=per-property
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=stepped
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=timeline
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=timeline-from
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=bezier-points
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=functions
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=getters
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=linear-points
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=per-property
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=stepped
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=timeline
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=timeline-from
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=functions
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=getters
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=per-property
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=stagger
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=stepped
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=timeline
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=timeline-from
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points+add
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points+use:how=listeners
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points+use:how=paused-then-play
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier-points+use:how=persist
- law/variant/seq:delay=2+.tween+.tween+use:how=functions
- law/variant/seq:delay=2+.tween+.tween+use:how=functions+add
- law/variant/seq:delay=2+.tween+.tween+use:how=functions+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=functions+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=functions+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=functions+use:how=listeners
- law/variant/seq:delay=2+.tween+.tween+use:how=functions+use:how=paused-then-play
- law/variant/seq:delay=2+.tween+.tween+use:how=functions+use:how=persist
- law/variant/seq:delay=2+.tween+.tween+use:how=getters
- law/variant/seq:delay=2+.tween+.tween+use:how=getters+add
- law/variant/seq:delay=2+.tween+.tween+use:how=getters+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=getters+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=getters+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=getters+use:how=listeners
- law/variant/seq:delay=2+.tween+.tween+use:how=getters+use:how=paused-then-play
- law/variant/seq:delay=2+.tween+.tween+use:how=getters+use:how=persist
- law/variant/seq:delay=2+.tween+.tween+use:how=linear-points
- law/variant/seq:delay=2+.tween+.tween+use:how=linear-points+add
- law/variant/seq:delay=2+.tween+.tween+use:how=linear-points+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=linear-points+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=linear-points+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=linear-points+use:how=listeners
- law/variant/seq:delay=2+.tween+.tween+use:how=linear-points+use:how=paused-then-play
- law/variant/seq:delay=2+.tween+.tween+use:how=linear-points+use:how=persist
- law/variant/seq:delay=2+.tween+.tween+use:how=listeners
- law/variant/seq:delay=2+.tween+.tween+use:how=listeners+add
- law/variant/seq:delay=2+.tween+.tween+use:how=listeners+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=listeners+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=listeners+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=paused-flag+pause:after=1,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=paused-flag+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=paused-then-play
- law/variant/seq:delay=2+.tween+.tween+use:how=paused-then-play+add
- law/variant/seq:delay=2+.tween+.tween+use:how=paused-then-play+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=paused-then-play+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=paused-then-play+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=per-property
- law/variant/seq:delay=2+.tween+.tween+use:how=per-property+add
- law/variant/seq:delay=2+.tween+.tween+use:how=per-property+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=per-property+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=per-property+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=per-property+use:how=listeners
- law/variant/seq:delay=2+.tween+.tween+use:how=per-property+use:how=paused-then-play
- law/variant/seq:delay=2+.tween+.tween+use:how=per-property+use:how=persist
- law/variant/seq:delay=2+.tween+.tween+use:how=persist
- law/variant/seq:delay=2+.tween+.tween+use:how=persist+add
- law/variant/seq:delay=2+.tween+.tween+use:how=persist+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=persist+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=persist+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=play-again+restart:by=complete,of=1
- law/variant/seq:delay=2+.tween+.tween+use:how=remove+cancel:by=complete
- law/variant/seq:delay=2+.tween+.tween+use:how=remove+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+add
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+add:after=3
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+cancel:by=complete
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+remove:after=3,n=1
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+restart:by=complete,of=1
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+restart:how=canceled,after=6
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=listeners
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=paused-then-play
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=persist
- law/variant/seq:delay=2+.tween+.tween+use:how=stepped
- law/variant/seq:delay=2+.tween+.tween+use:how=stepped+add
- law/variant/seq:delay=2+.tween+.tween+use:how=stepped+cancel:by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=stepped+pause:n=3,by=start
- law/variant/seq:delay=2+.tween+.tween+use:how=stepped+scale:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=stepped+use:how=listeners
- law/variant/seq:delay=2+.tween+.tween+use:how=stepped+use:how=paused-then-play
- law/variant/seq:delay=2+.tween+.tween+use:how=stepped+use:how=persist
- law/variant/seq:delay=2+.tween:duration=0+use:how=bezier-points
- law/variant/seq:delay=2+.tween:duration=0+use:how=functions
- law/variant/seq:delay=2+.tween:duration=0+use:how=getters
- law/variant/seq:delay=2+.tween:duration=0+use:how=linear-points
- law/variant/seq:delay=2+.tween:duration=0+use:how=listeners
- law/variant/seq:delay=2+.tween:duration=0+use:how=paused-then-play
- law/variant/seq:delay=2+.tween:duration=0+use:how=per-property
- law/variant/seq:delay=2+.tween:duration=0+use:how=persist
- law/variant/seq:delay=2+.tween:duration=0+use:how=stagger
- law/variant/seq:delay=2+.tween:duration=0+use:how=stepped
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=bezier-points
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=chain-repeat
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=functions
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=getters
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=linear-points
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=listeners
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=paused-then-play
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=per-property
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=persist
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=stagger
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=stepped
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=bezier-points
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=chain-repeat
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=functions
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=getters
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=linear-points
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=listeners
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=paused-then-play
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=per-property
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=persist
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=stagger
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=stepped
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=bezier-points
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=chain-repeat
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=functions
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=getters
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=linear-points
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=listeners
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=on-active
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=paused-then-play
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=per-property
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=persist
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=stepped
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=timeline
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=timeline-from
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=bezier-points
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=functions
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=getters
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=linear-points
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=per-property
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=stepped
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=timeline
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=timeline-from
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+use:how=chain-repeat
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+use:how=on-active
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+use:how=timeline
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier-points+use:how=timeline-from
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+add
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+add:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+cancel
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+cancel:after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+cancel:by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+hitch:after=1,n=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+hitch:after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+hitch:after=1,n=7
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+hitch:after=3,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+hitch:how=strides,after=3,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+pause:n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+restart:after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+restart:by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+restart:how=canceled,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+restart:how=finished
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+scale:how=double,after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+speed:how=and-back,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=chain-repeat+speed:how=double,after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+use:how=chain-repeat
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+use:how=on-active
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+use:how=timeline
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=functions+use:how=timeline-from
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+use:how=chain-repeat
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+use:how=on-active
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+use:how=timeline
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=getters+use:how=timeline-from
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+use:how=chain-repeat
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+use:how=on-active
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+use:how=timeline
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=linear-points+use:how=timeline-from
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=listeners
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=listeners+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=listeners+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=listeners+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=listeners+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=on-active
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=on-active+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=on-active+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=on-active+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=on-active+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=on-active+speed:how=and-back,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-flag+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-flag+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-flag+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-flag+pause:n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-flag+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-flag+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-then-play
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-then-play+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-then-play+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-then-play+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=paused-then-play+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+use:how=chain-repeat
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+use:how=on-active
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+use:how=timeline
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-property+use:how=timeline-from
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=persist
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=persist+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=persist+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=persist+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=persist+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=play-again+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=play-again+restart:after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=play-again+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=play-again+restart:by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=play-again+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=remove+cancel
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=remove+cancel:after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=remove+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=remove+cancel:by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=remove+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=remove+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+cancel:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+pause:n=3,by=complete,of=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+pause:n=3,by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+restart:by=loop
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+use:how=chain-repeat
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+use:how=on-active
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+use:how=timeline
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stepped+use:how=timeline-from
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+add
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+add:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+cancel
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+cancel:after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+hitch:after=1,n=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+hitch:after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+hitch:after=1,n=7
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+hitch:after=3,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+hitch:how=strides,after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+hitch:how=strides,after=3,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+pause:n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+restart:after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+restart:how=canceled,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline+restart:how=finished
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+add
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+add:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+cancel
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+cancel:after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+hitch:after=1,n=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+hitch:after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+hitch:after=1,n=7
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+hitch:after=3,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+hitch:how=strides,after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+hitch:how=strides,after=3,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+pause:n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+restart:after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+restart:how=canceled,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=timeline-from+restart:how=finished
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=bezier-points
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=chain-repeat
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=functions
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=getters
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=linear-points
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=listeners
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=on-active
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=paused-then-play
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=per-property
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=persist
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=stepped
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=timeline
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=timeline-from
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=bezier-points
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=chain-repeat
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=functions
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=getters
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=linear-points
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=listeners
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=paused-then-play
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=per-property
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=persist
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=stagger
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=stepped
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=timeline
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=timeline-from
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=chain-repeat
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=functions
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=getters
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=listeners
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=on-active
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=paused-then-play
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=per-property
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=persist
- law/variant/seq:loops=2+.tween:duration=1,target=given+.tween:target=relative+use:how=stepped
- law/variant/seq:loops=2+.tween:target=relative+use:how=chain-repeat
- law/variant/seq:loops=2+.tween:target=relative+use:how=functions
- law/variant/seq:loops=2+.tween:target=relative+use:how=getters
- law/variant/seq:loops=2+.tween:target=relative+use:how=listeners
- law/variant/seq:loops=2+.tween:target=relative+use:how=on-active
- law/variant/seq:loops=2+.tween:target=relative+use:how=paused-then-play
- law/variant/seq:loops=2+.tween:target=relative+use:how=per-property
- law/variant/seq:loops=2+.tween:target=relative+use:how=persist
- law/variant/seq:loops=2+.tween:target=relative+use:how=stepped
- law/variant/seq:loops=3+.tween+.call+use:how=bezier-points
- law/variant/seq:loops=3+.tween+.call+use:how=functions
- law/variant/seq:loops=3+.tween+.call+use:how=getters
- law/variant/seq:loops=3+.tween+.call+use:how=linear-points
- law/variant/seq:loops=3+.tween+.call+use:how=per-property
- law/variant/seq:loops=3+.tween+.call+use:how=stepped
- law/variant/seq:loops=3+.tween+.call+use:how=timeline
- law/variant/seq:loops=3+.tween+.call+use:how=timeline-from
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=bezier-points
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=chain-repeat
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=functions
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=getters
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=linear-points
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=listeners
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=on-active
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=paused-then-play
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=per-property
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=persist
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=stepped
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=timeline
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=timeline-from
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=bezier-points
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=chain-repeat
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=functions
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=getters
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=linear-points
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=listeners
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=on-active
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=paused-then-play
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=per-property
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=persist
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=stepped
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=timeline
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=timeline-from
- law/variant/tween+use:how=add-multiple
- law/variant/tween+use:how=bezier-points
- law/variant/tween+use:how=counter
- law/variant/tween+use:how=existing
- law/variant/tween+use:how=functions
- law/variant/tween+use:how=getters
- law/variant/tween+use:how=linear-points
- law/variant/tween+use:how=listeners
- law/variant/tween+use:how=on-active
- law/variant/tween+use:how=paused-then-play
- law/variant/tween+use:how=per-property
- law/variant/tween+use:how=persist
- law/variant/tween+use:how=stepped
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=add-multiple
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=bezier-points
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=counter
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=existing
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=functions
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=getters
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=linear-points
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=listeners
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=paused-then-play
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=per-property
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=persist
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=stagger
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=stepped
- law/variant/tween:delay=1,loops=-1+use:how=add-multiple
- law/variant/tween:delay=1,loops=-1+use:how=bezier-points
- law/variant/tween:delay=1,loops=-1+use:how=counter
- law/variant/tween:delay=1,loops=-1+use:how=existing
- law/variant/tween:delay=1,loops=-1+use:how=functions
- law/variant/tween:delay=1,loops=-1+use:how=getters
- law/variant/tween:delay=1,loops=-1+use:how=linear-points
- law/variant/tween:delay=1,loops=-1+use:how=listeners
- law/variant/tween:delay=1,loops=-1+use:how=paused-then-play
- law/variant/tween:delay=1,loops=-1+use:how=per-property
- law/variant/tween:delay=1,loops=-1+use:how=persist
- law/variant/tween:delay=1,loops=-1+use:how=stagger
- law/variant/tween:delay=1,loops=-1+use:how=stepped
- law/variant/tween:delay=2,target=given+use:how=add-multiple
- law/variant/tween:delay=2,target=given+use:how=add-multiple+cancel:after=4
- law/variant/tween:delay=2,target=given+use:how=add-multiple+pause:after=4,n=3
- law/variant/tween:delay=2,target=given+use:how=add-multiple+restart:by=complete
- law/variant/tween:delay=2,target=given+use:how=add-multiple+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=bezier-points
- law/variant/tween:delay=2,target=given+use:how=bezier-points+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=bezier-points+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=bezier-points+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=bezier-points+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=bezier-points+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=bezier-points+use:how=add-multiple
- law/variant/tween:delay=2,target=given+use:how=bezier-points+use:how=existing
- law/variant/tween:delay=2,target=given+use:how=bezier-points+use:how=listeners
- law/variant/tween:delay=2,target=given+use:how=bezier-points+use:how=paused-then-play
- law/variant/tween:delay=2,target=given+use:how=bezier-points+use:how=persist
- law/variant/tween:delay=2,target=given+use:how=existing
- law/variant/tween:delay=2,target=given+use:how=existing+cancel:after=4
- law/variant/tween:delay=2,target=given+use:how=existing+pause:after=4,n=3
- law/variant/tween:delay=2,target=given+use:how=existing+restart:by=complete
- law/variant/tween:delay=2,target=given+use:how=existing+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=functions
- law/variant/tween:delay=2,target=given+use:how=functions+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=functions+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=functions+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=functions+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=functions+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=functions+use:how=add-multiple
- law/variant/tween:delay=2,target=given+use:how=functions+use:how=existing
- law/variant/tween:delay=2,target=given+use:how=functions+use:how=listeners
- law/variant/tween:delay=2,target=given+use:how=functions+use:how=paused-then-play
- law/variant/tween:delay=2,target=given+use:how=functions+use:how=persist
- law/variant/tween:delay=2,target=given+use:how=getters
- law/variant/tween:delay=2,target=given+use:how=getters+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=getters+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=getters+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=getters+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=getters+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=getters+use:how=add-multiple
- law/variant/tween:delay=2,target=given+use:how=getters+use:how=existing
- law/variant/tween:delay=2,target=given+use:how=getters+use:how=listeners
- law/variant/tween:delay=2,target=given+use:how=getters+use:how=paused-then-play
- law/variant/tween:delay=2,target=given+use:how=getters+use:how=persist
- law/variant/tween:delay=2,target=given+use:how=linear-points
- law/variant/tween:delay=2,target=given+use:how=linear-points+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=linear-points+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=linear-points+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=linear-points+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=linear-points+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=linear-points+use:how=add-multiple
- law/variant/tween:delay=2,target=given+use:how=linear-points+use:how=existing
- law/variant/tween:delay=2,target=given+use:how=linear-points+use:how=listeners
- law/variant/tween:delay=2,target=given+use:how=linear-points+use:how=paused-then-play
- law/variant/tween:delay=2,target=given+use:how=linear-points+use:how=persist
- law/variant/tween:delay=2,target=given+use:how=listeners
- law/variant/tween:delay=2,target=given+use:how=listeners+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=listeners+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=listeners+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=listeners+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=listeners+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=paused-flag+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=paused-flag+pause:after=4,n=3
- law/variant/tween:delay=2,target=given+use:how=paused-flag+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=paused-flag+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=paused-then-play
- law/variant/tween:delay=2,target=given+use:how=paused-then-play+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=paused-then-play+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=paused-then-play+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=paused-then-play+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=paused-then-play+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=per-property
- law/variant/tween:delay=2,target=given+use:how=per-property+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=per-property+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=per-property+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=per-property+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=per-property+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=per-property+use:how=add-multiple
- law/variant/tween:delay=2,target=given+use:how=per-property+use:how=existing
- law/variant/tween:delay=2,target=given+use:how=per-property+use:how=listeners
- law/variant/tween:delay=2,target=given+use:how=per-property+use:how=paused-then-play
- law/variant/tween:delay=2,target=given+use:how=per-property+use:how=persist
- law/variant/tween:delay=2,target=given+use:how=persist
- law/variant/tween:delay=2,target=given+use:how=persist+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=persist+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=persist+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=persist+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=persist+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=play-again+restart:by=complete
- law/variant/tween:delay=2,target=given+use:how=play-again+restart:how=canceled,after=4
- law/variant/tween:delay=2,target=given+use:how=play-again+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=remove+cancel:by=complete
- law/variant/tween:delay=2,target=given+use:how=remove+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=remove+restart:how=canceled,after=4
- law/variant/tween:delay=2,target=given+use:how=stagger
- law/variant/tween:delay=2,target=given+use:how=stagger+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=stagger+restart:how=canceled,after=4
- law/variant/tween:delay=2,target=given+use:how=stagger+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=stagger+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=stagger+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=stagger+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=stagger+takeover:after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=stagger+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=stagger+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=stagger+takeover:how=given,after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=add-multiple
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=existing
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=listeners
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=paused-then-play
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=persist
- law/variant/tween:delay=2,target=given+use:how=stepped
- law/variant/tween:delay=2,target=given+use:how=stepped+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=stepped+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=stepped+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=stepped+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=stepped+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=stepped+use:how=add-multiple
- law/variant/tween:delay=2,target=given+use:how=stepped+use:how=existing
- law/variant/tween:delay=2,target=given+use:how=stepped+use:how=listeners
- law/variant/tween:delay=2,target=given+use:how=stepped+use:how=paused-then-play
- law/variant/tween:delay=2,target=given+use:how=stepped+use:how=persist
- law/variant/tween:delay=2,target=given+use:how=timeline+nest
- law/variant/tween:delay=2,target=given+use:how=timeline-from+nest
- law/variant/tween:delay=3+use:how=add-multiple
- law/variant/tween:delay=3+use:how=add-multiple+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=add-multiple+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=add-multiple+scale:how=double,after=4,n=1
- law/variant/tween:delay=3+use:how=add-multiple+speed:how=zero,after=5,n=2
- law/variant/tween:delay=3+use:how=bezier-points
- law/variant/tween:delay=3+use:how=bezier-points+cancel:after=5
- law/variant/tween:delay=3+use:how=bezier-points+nest
- law/variant/tween:delay=3+use:how=bezier-points+restart:how=finished
- law/variant/tween:delay=3+use:how=bezier-points+use:how=add-multiple
- law/variant/tween:delay=3+use:how=bezier-points+use:how=existing
- law/variant/tween:delay=3+use:how=bezier-points+use:how=listeners
- law/variant/tween:delay=3+use:how=bezier-points+use:how=paused-then-play
- law/variant/tween:delay=3+use:how=bezier-points+use:how=persist
- law/variant/tween:delay=3+use:how=counter
- law/variant/tween:delay=3+use:how=counter+cancel
- law/variant/tween:delay=3+use:how=counter+pause:n=3
- law/variant/tween:delay=3+use:how=counter+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=counter+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=counter+scale:how=double,after=4,n=1
- law/variant/tween:delay=3+use:how=counter+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=counter+speed:how=and-back,after=1
- law/variant/tween:delay=3+use:how=counter+speed:how=double,after=4,n=1
- law/variant/tween:delay=3+use:how=counter+speed:how=zero,after=5,n=2
- law/variant/tween:delay=3+use:how=counter+use:how=add-multiple
- law/variant/tween:delay=3+use:how=counter+use:how=existing
- law/variant/tween:delay=3+use:how=counter+use:how=listeners
- law/variant/tween:delay=3+use:how=counter+use:how=paused-then-play
- law/variant/tween:delay=3+use:how=counter+use:how=persist
- law/variant/tween:delay=3+use:how=existing
- law/variant/tween:delay=3+use:how=existing+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=existing+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=existing+scale:how=double,after=4,n=1
- law/variant/tween:delay=3+use:how=existing+speed:how=zero,after=5,n=2
- law/variant/tween:delay=3+use:how=functions
- law/variant/tween:delay=3+use:how=functions+cancel:after=5
- law/variant/tween:delay=3+use:how=functions+nest
- law/variant/tween:delay=3+use:how=functions+use:how=add-multiple
- law/variant/tween:delay=3+use:how=functions+use:how=existing
- law/variant/tween:delay=3+use:how=getters
- law/variant/tween:delay=3+use:how=getters+cancel:after=5
- law/variant/tween:delay=3+use:how=getters+nest
- law/variant/tween:delay=3+use:how=getters+use:how=add-multiple
- law/variant/tween:delay=3+use:how=getters+use:how=existing
- law/variant/tween:delay=3+use:how=linear-points
- law/variant/tween:delay=3+use:how=linear-points+cancel:after=5
- law/variant/tween:delay=3+use:how=linear-points+nest
- law/variant/tween:delay=3+use:how=linear-points+restart:how=finished
- law/variant/tween:delay=3+use:how=linear-points+use:how=add-multiple
- law/variant/tween:delay=3+use:how=linear-points+use:how=existing
- law/variant/tween:delay=3+use:how=linear-points+use:how=listeners
- law/variant/tween:delay=3+use:how=linear-points+use:how=paused-then-play
- law/variant/tween:delay=3+use:how=linear-points+use:how=persist
- law/variant/tween:delay=3+use:how=listeners
- law/variant/tween:delay=3+use:how=listeners+cancel:after=5
- law/variant/tween:delay=3+use:how=listeners+nest
- law/variant/tween:delay=3+use:how=paused-flag+pause:after=1,n=3
- law/variant/tween:delay=3+use:how=paused-flag+pause:after=5,n=3
- law/variant/tween:delay=3+use:how=paused-flag+pause:n=3
- law/variant/tween:delay=3+use:how=paused-flag+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=paused-then-play
- law/variant/tween:delay=3+use:how=paused-then-play+cancel:after=5
- law/variant/tween:delay=3+use:how=paused-then-play+nest
- law/variant/tween:delay=3+use:how=per-property
- law/variant/tween:delay=3+use:how=per-property+cancel:after=5
- law/variant/tween:delay=3+use:how=per-property+nest
- law/variant/tween:delay=3+use:how=per-property+use:how=add-multiple
- law/variant/tween:delay=3+use:how=per-property+use:how=existing
- law/variant/tween:delay=3+use:how=persist
- law/variant/tween:delay=3+use:how=persist+cancel:after=5
- law/variant/tween:delay=3+use:how=persist+nest
- law/variant/tween:delay=3+use:how=play-again+restart:after=4
- law/variant/tween:delay=3+use:how=play-again+restart:after=5
- law/variant/tween:delay=3+use:how=play-again+restart:by=complete
- law/variant/tween:delay=3+use:how=play-again+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=play-again+restart:how=finished
- law/variant/tween:delay=3+use:how=remove+cancel
- law/variant/tween:delay=3+use:how=remove+cancel:after=5
- law/variant/tween:delay=3+use:how=remove+cancel:by=complete
- law/variant/tween:delay=3+use:how=remove+cancel:how=again,after=5
- law/variant/tween:delay=3+use:how=remove+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=stagger
- law/variant/tween:delay=3+use:how=stagger+cancel
- law/variant/tween:delay=3+use:how=stagger+hitch:how=strides,after=4,n=3
- law/variant/tween:delay=3+use:how=stagger+hitch:how=strides,after=5,n=2
- law/variant/tween:delay=3+use:how=stagger+nest
- law/variant/tween:delay=3+use:how=stagger+pause:after=1,n=3
- law/variant/tween:delay=3+use:how=stagger+pause:n=3
- law/variant/tween:delay=3+use:how=stagger+restart:after=4
- law/variant/tween:delay=3+use:how=stagger+restart:after=5
- law/variant/tween:delay=3+use:how=stagger+seek:after=1,n=5
- law/variant/tween:delay=3+use:how=stagger+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=stagger+speed:how=and-back,after=1
- law/variant/tween:delay=3+use:how=stagger+speed:how=double,after=4,n=1
- law/variant/tween:delay=3+use:how=stagger+speed:how=zero,after=5,n=2
- law/variant/tween:delay=3+use:how=stagger+use:how=add-multiple
- law/variant/tween:delay=3+use:how=stagger+use:how=existing
- law/variant/tween:delay=3+use:how=stagger+use:how=listeners
- law/variant/tween:delay=3+use:how=stagger+use:how=paused-then-play
- law/variant/tween:delay=3+use:how=stagger+use:how=persist
- law/variant/tween:delay=3+use:how=stepped
- law/variant/tween:delay=3+use:how=stepped+cancel:after=5
- law/variant/tween:delay=3+use:how=stepped+nest
- law/variant/tween:delay=3+use:how=stepped+use:how=add-multiple
- law/variant/tween:delay=3+use:how=stepped+use:how=existing
- law/variant/tween:delay=3+use:how=timeline+nest
- law/variant/tween:delay=3+use:how=timeline-from+nest
- law/variant/tween:duration=-1+use:how=add-multiple
- law/variant/tween:duration=-1+use:how=bezier-points
- law/variant/tween:duration=-1+use:how=counter
- law/variant/tween:duration=-1+use:how=existing
- law/variant/tween:duration=-1+use:how=functions
- law/variant/tween:duration=-1+use:how=getters
- law/variant/tween:duration=-1+use:how=linear-points
- law/variant/tween:duration=-1+use:how=listeners
- law/variant/tween:duration=-1+use:how=on-active
- law/variant/tween:duration=-1+use:how=paused-then-play
- law/variant/tween:duration=-1+use:how=per-property
- law/variant/tween:duration=-1+use:how=persist
- law/variant/tween:duration=-1+use:how=stepped
- law/variant/tween:duration=0+use:how=add-multiple
- law/variant/tween:duration=0+use:how=add-multiple+restart:how=finished
- law/variant/tween:duration=0+use:how=bezier-points
- law/variant/tween:duration=0+use:how=bezier-points+use:how=add-multiple
- law/variant/tween:duration=0+use:how=bezier-points+use:how=existing
- law/variant/tween:duration=0+use:how=bezier-points+use:how=listeners
- law/variant/tween:duration=0+use:how=bezier-points+use:how=on-active
- law/variant/tween:duration=0+use:how=bezier-points+use:how=paused-then-play
- law/variant/tween:duration=0+use:how=bezier-points+use:how=persist
- law/variant/tween:duration=0+use:how=counter
- law/variant/tween:duration=0+use:how=counter+restart:how=finished
- law/variant/tween:duration=0+use:how=counter+use:how=add-multiple
- law/variant/tween:duration=0+use:how=counter+use:how=existing
- law/variant/tween:duration=0+use:how=counter+use:how=listeners
- law/variant/tween:duration=0+use:how=counter+use:how=on-active
- law/variant/tween:duration=0+use:how=counter+use:how=paused-then-play
- law/variant/tween:duration=0+use:how=counter+use:how=persist
- law/variant/tween:duration=0+use:how=existing
- law/variant/tween:duration=0+use:how=existing+restart:how=finished
- law/variant/tween:duration=0+use:how=functions
- law/variant/tween:duration=0+use:how=functions+use:how=add-multiple
- law/variant/tween:duration=0+use:how=functions+use:how=existing
- law/variant/tween:duration=0+use:how=functions+use:how=listeners
- law/variant/tween:duration=0+use:how=functions+use:how=on-active
- law/variant/tween:duration=0+use:how=functions+use:how=paused-then-play
- law/variant/tween:duration=0+use:how=functions+use:how=persist
- law/variant/tween:duration=0+use:how=getters
- law/variant/tween:duration=0+use:how=getters+use:how=add-multiple
- law/variant/tween:duration=0+use:how=getters+use:how=existing
- law/variant/tween:duration=0+use:how=getters+use:how=listeners
- law/variant/tween:duration=0+use:how=getters+use:how=on-active
- law/variant/tween:duration=0+use:how=getters+use:how=paused-then-play
- law/variant/tween:duration=0+use:how=getters+use:how=persist
- law/variant/tween:duration=0+use:how=linear-points
- law/variant/tween:duration=0+use:how=linear-points+use:how=add-multiple
- law/variant/tween:duration=0+use:how=linear-points+use:how=existing
- law/variant/tween:duration=0+use:how=linear-points+use:how=listeners
- law/variant/tween:duration=0+use:how=linear-points+use:how=on-active
- law/variant/tween:duration=0+use:how=linear-points+use:how=paused-then-play
- law/variant/tween:duration=0+use:how=linear-points+use:how=persist
- law/variant/tween:duration=0+use:how=listeners
- law/variant/tween:duration=0+use:how=on-active
- law/variant/tween:duration=0+use:how=paused-then-play
- law/variant/tween:duration=0+use:how=per-property
- law/variant/tween:duration=0+use:how=per-property+use:how=add-multiple
- law/variant/tween:duration=0+use:how=per-property+use:how=existing
- law/variant/tween:duration=0+use:how=per-property+use:how=listeners
- law/variant/tween:duration=0+use:how=per-property+use:how=on-active
- law/variant/tween:duration=0+use:how=per-property+use:how=paused-then-play
- law/variant/tween:duration=0+use:how=per-property+use:how=persist
- law/variant/tween:duration=0+use:how=persist
- law/variant/tween:duration=0+use:how=play-again+restart:how=finished
- law/variant/tween:duration=0+use:how=stepped
- law/variant/tween:duration=0+use:how=stepped+use:how=add-multiple
- law/variant/tween:duration=0+use:how=stepped+use:how=existing
- law/variant/tween:duration=0+use:how=stepped+use:how=listeners
- law/variant/tween:duration=0+use:how=stepped+use:how=on-active
- law/variant/tween:duration=0+use:how=stepped+use:how=paused-then-play
- law/variant/tween:duration=0+use:how=stepped+use:how=persist
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=add-multiple
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=bezier-points
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=counter
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=existing
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=functions
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=getters
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=linear-points
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=listeners
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=paused-then-play
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=per-property
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=persist
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=stagger
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=stepped
- law/variant/tween:duration=0,delay=3+use:how=add-multiple
- law/variant/tween:duration=0,delay=3+use:how=bezier-points
- law/variant/tween:duration=0,delay=3+use:how=counter
- law/variant/tween:duration=0,delay=3+use:how=existing
- law/variant/tween:duration=0,delay=3+use:how=functions
- law/variant/tween:duration=0,delay=3+use:how=getters
- law/variant/tween:duration=0,delay=3+use:how=linear-points
- law/variant/tween:duration=0,delay=3+use:how=listeners
- law/variant/tween:duration=0,delay=3+use:how=paused-then-play
- law/variant/tween:duration=0,delay=3+use:how=per-property
- law/variant/tween:duration=0,delay=3+use:how=persist
- law/variant/tween:duration=0,delay=3+use:how=stagger
- law/variant/tween:duration=0,delay=3+use:how=stepped
- law/variant/tween:duration=0,loops=-1+use:how=add-multiple
- law/variant/tween:duration=0,loops=-1+use:how=bezier-points
- law/variant/tween:duration=0,loops=-1+use:how=counter
- law/variant/tween:duration=0,loops=-1+use:how=existing
- law/variant/tween:duration=0,loops=-1+use:how=functions
- law/variant/tween:duration=0,loops=-1+use:how=getters
- law/variant/tween:duration=0,loops=-1+use:how=linear-points
- law/variant/tween:duration=0,loops=-1+use:how=listeners
- law/variant/tween:duration=0,loops=-1+use:how=on-active
- law/variant/tween:duration=0,loops=-1+use:how=paused-then-play
- law/variant/tween:duration=0,loops=-1+use:how=per-property
- law/variant/tween:duration=0,loops=-1+use:how=persist
- law/variant/tween:duration=0,loops=-1+use:how=stepped
- law/variant/tween:duration=0,loops=3+use:how=add-multiple
- law/variant/tween:duration=0,loops=3+use:how=bezier-points
- law/variant/tween:duration=0,loops=3+use:how=counter
- law/variant/tween:duration=0,loops=3+use:how=existing
- law/variant/tween:duration=0,loops=3+use:how=functions
- law/variant/tween:duration=0,loops=3+use:how=getters
- law/variant/tween:duration=0,loops=3+use:how=linear-points
- law/variant/tween:duration=0,loops=3+use:how=listeners
- law/variant/tween:duration=0,loops=3+use:how=on-active
- law/variant/tween:duration=0,loops=3+use:how=paused-then-play
- law/variant/tween:duration=0,loops=3+use:how=per-property
- law/variant/tween:duration=0,loops=3+use:how=persist
- law/variant/tween:duration=0,loops=3+use:how=stepped
- law/variant/tween:duration=0,target=given+use:how=add-multiple
- law/variant/tween:duration=0,target=given+use:how=bezier-points
- law/variant/tween:duration=0,target=given+use:how=existing
- law/variant/tween:duration=0,target=given+use:how=functions
- law/variant/tween:duration=0,target=given+use:how=getters
- law/variant/tween:duration=0,target=given+use:how=linear-points
- law/variant/tween:duration=0,target=given+use:how=listeners
- law/variant/tween:duration=0,target=given+use:how=on-active
- law/variant/tween:duration=0,target=given+use:how=paused-then-play
- law/variant/tween:duration=0,target=given+use:how=per-property
- law/variant/tween:duration=0,target=given+use:how=persist
- law/variant/tween:duration=0,target=given+use:how=stepped
- law/variant/tween:duration=3,delay=1,target=reads+use:how=add-multiple
- law/variant/tween:duration=3,delay=1,target=reads+use:how=existing
- law/variant/tween:duration=3,delay=1,target=reads+use:how=functions
- law/variant/tween:duration=3,delay=1,target=reads+use:how=getters
- law/variant/tween:duration=3,delay=1,target=reads+use:how=listeners
- law/variant/tween:duration=3,delay=1,target=reads+use:how=paused-then-play
- law/variant/tween:duration=3,delay=1,target=reads+use:how=per-property
- law/variant/tween:duration=3,delay=1,target=reads+use:how=persist
- law/variant/tween:duration=3,delay=1,target=reads+use:how=stagger
- law/variant/tween:duration=3,delay=1,target=reads+use:how=stepped
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=add-multiple
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=bezier-points
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=counter
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=existing
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=functions
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=getters
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=linear-points
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=listeners
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=paused-then-play
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=per-property
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=persist
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=stagger
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=stepped
- law/variant/tween:duration=3,delay=2,loops=2+use:how=add-multiple
- law/variant/tween:duration=3,delay=2,loops=2+use:how=bezier-points
- law/variant/tween:duration=3,delay=2,loops=2+use:how=counter
- law/variant/tween:duration=3,delay=2,loops=2+use:how=existing
- law/variant/tween:duration=3,delay=2,loops=2+use:how=functions
- law/variant/tween:duration=3,delay=2,loops=2+use:how=getters
- law/variant/tween:duration=3,delay=2,loops=2+use:how=linear-points
- law/variant/tween:duration=3,delay=2,loops=2+use:how=listeners
- law/variant/tween:duration=3,delay=2,loops=2+use:how=paused-then-play
- law/variant/tween:duration=3,delay=2,loops=2+use:how=per-property
- law/variant/tween:duration=3,delay=2,loops=2+use:how=persist
- law/variant/tween:duration=3,delay=2,loops=2+use:how=stagger
- law/variant/tween:duration=3,delay=2,loops=2+use:how=stepped
- law/variant/tween:duration=3,loops=2+use:how=add-multiple
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+pause:how=faster,after=1,n=2
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+seek:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+speed:how=double,after=1,n=5
- law/variant/tween:duration=3,loops=2+use:how=add-multiple+speed:how=zero,after=4,n=2
- law/variant/tween:duration=3,loops=2+use:how=bezier-points
- law/variant/tween:duration=3,loops=2+use:how=bezier-points+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=bezier-points+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=bezier-points+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=bezier-points+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=coarse-seek+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=counter
- law/variant/tween:duration=3,loops=2+use:how=counter+cancel:after=4
- law/variant/tween:duration=3,loops=2+use:how=counter+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=counter+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=counter+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=counter+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=counter+pause:after=4,n=3
- law/variant/tween:duration=3,loops=2+use:how=counter+pause:how=faster,after=1,n=2
- law/variant/tween:duration=3,loops=2+use:how=counter+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=counter+restart:by=complete
- law/variant/tween:duration=3,loops=2+use:how=counter+scale:how=double,after=1,n=5
- law/variant/tween:duration=3,loops=2+use:how=counter+seek:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=counter+seek:how=finished,n=1
- law/variant/tween:duration=3,loops=2+use:how=counter+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=counter+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2+use:how=counter+speed:how=double,after=1,n=5
- law/variant/tween:duration=3,loops=2+use:how=counter+speed:how=zero,after=4,n=2
- law/variant/tween:duration=3,loops=2+use:how=existing
- law/variant/tween:duration=3,loops=2+use:how=existing+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=existing+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=existing+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=existing+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=existing+pause:how=faster,after=1,n=2
- law/variant/tween:duration=3,loops=2+use:how=existing+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=existing+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=existing+seek:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=existing+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=existing+speed:how=double,after=1,n=5
- law/variant/tween:duration=3,loops=2+use:how=existing+speed:how=zero,after=4,n=2
- law/variant/tween:duration=3,loops=2+use:how=functions
- law/variant/tween:duration=3,loops=2+use:how=functions+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=functions+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=functions+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=functions+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=getters
- law/variant/tween:duration=3,loops=2+use:how=getters+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=getters+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=getters+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=getters+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=linear-points
- law/variant/tween:duration=3,loops=2+use:how=linear-points+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=linear-points+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=linear-points+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=linear-points+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=listeners
- law/variant/tween:duration=3,loops=2+use:how=listeners+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=listeners+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=listeners+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=listeners+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=on-active
- law/variant/tween:duration=3,loops=2+use:how=on-active+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=on-active+hitch:after=1,n=7
- law/variant/tween:duration=3,loops=2+use:how=on-active+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=on-active+pause:how=faster,after=1,n=2
- law/variant/tween:duration=3,loops=2+use:how=on-active+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=on-active+scale:how=double,after=1,n=5
- law/variant/tween:duration=3,loops=2+use:how=on-active+speed:how=double,after=1,n=5
- law/variant/tween:duration=3,loops=2+use:how=on-active+speed:how=zero,after=4,n=2
- law/variant/tween:duration=3,loops=2+use:how=paused-flag+pause:after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=paused-flag+pause:after=4,n=3
- law/variant/tween:duration=3,loops=2+use:how=paused-flag+pause:how=faster,after=1,n=2
- law/variant/tween:duration=3,loops=2+use:how=paused-flag+pause:n=3
- law/variant/tween:duration=3,loops=2+use:how=paused-flag+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=paused-then-play
- law/variant/tween:duration=3,loops=2+use:how=paused-then-play+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=paused-then-play+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=paused-then-play+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=paused-then-play+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=per-property
- law/variant/tween:duration=3,loops=2+use:how=per-property+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=per-property+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=per-property+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=per-property+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=persist
- law/variant/tween:duration=3,loops=2+use:how=persist+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=persist+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=persist+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=persist+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=play-again+restart:after=1
- law/variant/tween:duration=3,loops=2+use:how=play-again+restart:after=6
- law/variant/tween:duration=3,loops=2+use:how=play-again+restart:by=complete
- law/variant/tween:duration=3,loops=2+use:how=play-again+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=play-again+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2+use:how=play-again+restart:how=finished
- law/variant/tween:duration=3,loops=2+use:how=remove+cancel
- law/variant/tween:duration=3,loops=2+use:how=remove+cancel:after=4
- law/variant/tween:duration=3,loops=2+use:how=remove+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=remove+cancel:how=again,after=4
- law/variant/tween:duration=3,loops=2+use:how=remove+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2+use:how=stepped
- law/variant/tween:duration=3,loops=2+use:how=stepped+cancel:by=complete
- law/variant/tween:duration=3,loops=2+use:how=stepped+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=stepped+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=stepped+seek:n=6,by=loop
- law/variant/tween:duration=3,loops=2+use:how=timeline+nest
- law/variant/tween:duration=3,loops=2+use:how=timeline-from+nest
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=add-multiple
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=bezier-points
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=counter
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=existing
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=functions
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=getters
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=linear-points
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=listeners
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=on-active
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=paused-then-play
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=per-property
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=persist
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=stepped
- law/variant/tween:duration=3,target=relative+use:how=add-multiple
- law/variant/tween:duration=3,target=relative+use:how=existing
- law/variant/tween:duration=3,target=relative+use:how=functions
- law/variant/tween:duration=3,target=relative+use:how=getters
- law/variant/tween:duration=3,target=relative+use:how=listeners
- law/variant/tween:duration=3,target=relative+use:how=on-active
- law/variant/tween:duration=3,target=relative+use:how=paused-then-play
- law/variant/tween:duration=3,target=relative+use:how=per-property
- law/variant/tween:duration=3,target=relative+use:how=persist
- law/variant/tween:duration=3,target=relative+use:how=stepped
- law/variant/tween:duration=4+use:how=add-multiple
- law/variant/tween:duration=4+use:how=bezier-points
- law/variant/tween:duration=4+use:how=counter
- law/variant/tween:duration=4+use:how=existing
- law/variant/tween:duration=4+use:how=functions
- law/variant/tween:duration=4+use:how=getters
- law/variant/tween:duration=4+use:how=linear-points
- law/variant/tween:duration=4+use:how=listeners
- law/variant/tween:duration=4+use:how=on-active
- law/variant/tween:duration=4+use:how=paused-then-play
- law/variant/tween:duration=4+use:how=per-property
- law/variant/tween:duration=4+use:how=persist
- law/variant/tween:duration=4+use:how=stepped
- law/variant/tween:duration=4,delay=1+use:how=add-multiple
- law/variant/tween:duration=4,delay=1+use:how=add-multiple+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=add-multiple+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=add-multiple+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=add-multiple+pause:n=3,by=start
- law/variant/tween:duration=4,delay=1+use:how=add-multiple+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=add-multiple+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=add-multiple+speed:how=and-back,after=1
- law/variant/tween:duration=4,delay=1+use:how=add-multiple+speed:how=double,after=2,n=3
- law/variant/tween:duration=4,delay=1+use:how=bezier-points
- law/variant/tween:duration=4,delay=1+use:how=bezier-points+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=bezier-points+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=bezier-points+scale:how=double,after=2,n=3
- law/variant/tween:duration=4,delay=1+use:how=bezier-points+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=bezier-points+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=bezier-points+speed:how=zero,after=4,n=2
- law/variant/tween:duration=4,delay=1+use:how=counter
- law/variant/tween:duration=4,delay=1+use:how=counter+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=counter+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=counter+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=counter+pause:n=3,by=start
- law/variant/tween:duration=4,delay=1+use:how=counter+restart:after=2
- law/variant/tween:duration=4,delay=1+use:how=counter+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=counter+restart:by=complete
- law/variant/tween:duration=4,delay=1+use:how=counter+restart:how=canceled,after=5
- law/variant/tween:duration=4,delay=1+use:how=counter+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=counter+scale:how=double,after=2,n=3
- law/variant/tween:duration=4,delay=1+use:how=counter+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=counter+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=counter+seek:how=finished,n=2
- law/variant/tween:duration=4,delay=1+use:how=counter+speed:how=and-back,after=1
- law/variant/tween:duration=4,delay=1+use:how=counter+speed:how=double,after=2,n=3
- law/variant/tween:duration=4,delay=1+use:how=counter+speed:how=zero,after=4,n=2
- law/variant/tween:duration=4,delay=1+use:how=existing
- law/variant/tween:duration=4,delay=1+use:how=existing+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=existing+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=existing+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=existing+pause:n=3,by=start
- law/variant/tween:duration=4,delay=1+use:how=existing+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=existing+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=existing+speed:how=and-back,after=1
- law/variant/tween:duration=4,delay=1+use:how=existing+speed:how=double,after=2,n=3
- law/variant/tween:duration=4,delay=1+use:how=functions
- law/variant/tween:duration=4,delay=1+use:how=functions+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=functions+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=functions+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=functions+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=functions+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=getters
- law/variant/tween:duration=4,delay=1+use:how=getters+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=getters+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=getters+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=getters+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=getters+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=linear-points
- law/variant/tween:duration=4,delay=1+use:how=linear-points+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=linear-points+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=linear-points+scale:how=double,after=2,n=3
- law/variant/tween:duration=4,delay=1+use:how=linear-points+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=linear-points+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=linear-points+speed:how=zero,after=4,n=2
- law/variant/tween:duration=4,delay=1+use:how=listeners
- law/variant/tween:duration=4,delay=1+use:how=listeners+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=listeners+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=listeners+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=listeners+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=listeners+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=paused-flag+pause:after=1,n=3
- law/variant/tween:duration=4,delay=1+use:how=paused-flag+pause:after=4,n=3
- law/variant/tween:duration=4,delay=1+use:how=paused-flag+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=paused-flag+pause:n=3
- law/variant/tween:duration=4,delay=1+use:how=paused-flag+pause:n=3,by=start
- law/variant/tween:duration=4,delay=1+use:how=paused-then-play
- law/variant/tween:duration=4,delay=1+use:how=paused-then-play+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=paused-then-play+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=paused-then-play+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=paused-then-play+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=paused-then-play+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=per-property
- law/variant/tween:duration=4,delay=1+use:how=per-property+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=per-property+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=per-property+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=per-property+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=per-property+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=persist
- law/variant/tween:duration=4,delay=1+use:how=persist+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=persist+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=persist+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=persist+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=persist+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=play-again+restart:after=2
- law/variant/tween:duration=4,delay=1+use:how=play-again+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=play-again+restart:by=complete
- law/variant/tween:duration=4,delay=1+use:how=play-again+restart:how=canceled,after=5
- law/variant/tween:duration=4,delay=1+use:how=play-again+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=remove+cancel
- law/variant/tween:duration=4,delay=1+use:how=remove+cancel:after=4
- law/variant/tween:duration=4,delay=1+use:how=remove+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=remove+cancel:how=again,after=4
- law/variant/tween:duration=4,delay=1+use:how=remove+restart:how=canceled,after=5
- law/variant/tween:duration=4,delay=1+use:how=stagger
- law/variant/tween:duration=4,delay=1+use:how=stagger+cancel:after=4
- law/variant/tween:duration=4,delay=1+use:how=stagger+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=stagger+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=stagger+nest
- law/variant/tween:duration=4,delay=1+use:how=stagger+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=stagger+restart:by=complete
- law/variant/tween:duration=4,delay=1+use:how=stagger+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=stagger+scale:how=double,after=2,n=3
- law/variant/tween:duration=4,delay=1+use:how=stagger+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=stagger+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=stagger+seek:how=finished,n=2
- law/variant/tween:duration=4,delay=1+use:how=stagger+speed:how=zero,after=4,n=2
- law/variant/tween:duration=4,delay=1+use:how=stepped
- law/variant/tween:duration=4,delay=1+use:how=stepped+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=stepped+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=stepped+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=stepped+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=stepped+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=timeline+nest
- law/variant/tween:duration=4,delay=1+use:how=timeline-from+nest
- law/variant/tween:duration=4,target=given+use:how=add-multiple
- law/variant/tween:duration=4,target=given+use:how=add-multiple+restart:after=1
- law/variant/tween:duration=4,target=given+use:how=add-multiple+restart:after=4
- law/variant/tween:duration=4,target=given+use:how=add-multiple+restart:by=complete
- law/variant/tween:duration=4,target=given+use:how=add-multiple+restart:how=canceled,after=4
- law/variant/tween:duration=4,target=given+use:how=add-multiple+scale:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=add-multiple+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=add-multiple+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=add-multiple+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=add-multiple+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=bezier-points
- law/variant/tween:duration=4,target=given+use:how=bezier-points+cancel
- law/variant/tween:duration=4,target=given+use:how=bezier-points+nest
- law/variant/tween:duration=4,target=given+use:how=bezier-points+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=bezier-points+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=bezier-points+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=bezier-points+use:how=add-multiple
- law/variant/tween:duration=4,target=given+use:how=bezier-points+use:how=existing
- law/variant/tween:duration=4,target=given+use:how=bezier-points+use:how=on-active
- law/variant/tween:duration=4,target=given+use:how=existing
- law/variant/tween:duration=4,target=given+use:how=existing+restart:after=1
- law/variant/tween:duration=4,target=given+use:how=existing+restart:after=4
- law/variant/tween:duration=4,target=given+use:how=existing+restart:by=complete
- law/variant/tween:duration=4,target=given+use:how=existing+restart:how=canceled,after=4
- law/variant/tween:duration=4,target=given+use:how=existing+scale:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=existing+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=existing+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=existing+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=existing+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=functions
- law/variant/tween:duration=4,target=given+use:how=functions+cancel
- law/variant/tween:duration=4,target=given+use:how=functions+nest
- law/variant/tween:duration=4,target=given+use:how=functions+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=functions+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=functions+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=functions+use:how=add-multiple
- law/variant/tween:duration=4,target=given+use:how=functions+use:how=existing
- law/variant/tween:duration=4,target=given+use:how=functions+use:how=on-active
- law/variant/tween:duration=4,target=given+use:how=getters
- law/variant/tween:duration=4,target=given+use:how=getters+cancel
- law/variant/tween:duration=4,target=given+use:how=getters+nest
- law/variant/tween:duration=4,target=given+use:how=getters+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=getters+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=getters+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=getters+use:how=add-multiple
- law/variant/tween:duration=4,target=given+use:how=getters+use:how=existing
- law/variant/tween:duration=4,target=given+use:how=getters+use:how=on-active
- law/variant/tween:duration=4,target=given+use:how=linear-points
- law/variant/tween:duration=4,target=given+use:how=linear-points+cancel
- law/variant/tween:duration=4,target=given+use:how=linear-points+nest
- law/variant/tween:duration=4,target=given+use:how=linear-points+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=linear-points+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=linear-points+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=linear-points+use:how=add-multiple
- law/variant/tween:duration=4,target=given+use:how=linear-points+use:how=existing
- law/variant/tween:duration=4,target=given+use:how=linear-points+use:how=on-active
- law/variant/tween:duration=4,target=given+use:how=listeners
- law/variant/tween:duration=4,target=given+use:how=listeners+cancel
- law/variant/tween:duration=4,target=given+use:how=listeners+nest
- law/variant/tween:duration=4,target=given+use:how=listeners+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=listeners+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=listeners+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=on-active
- law/variant/tween:duration=4,target=given+use:how=on-active+cancel
- law/variant/tween:duration=4,target=given+use:how=on-active+cancel:after=3
- law/variant/tween:duration=4,target=given+use:how=on-active+nest
- law/variant/tween:duration=4,target=given+use:how=on-active+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=on-active+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=on-active+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=on-active+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=on-active+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=paused-flag+pause:after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=paused-flag+pause:after=3,n=3
- law/variant/tween:duration=4,target=given+use:how=paused-flag+pause:n=3
- law/variant/tween:duration=4,target=given+use:how=paused-then-play
- law/variant/tween:duration=4,target=given+use:how=paused-then-play+cancel
- law/variant/tween:duration=4,target=given+use:how=paused-then-play+nest
- law/variant/tween:duration=4,target=given+use:how=paused-then-play+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=paused-then-play+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=paused-then-play+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=per-property
- law/variant/tween:duration=4,target=given+use:how=per-property+cancel
- law/variant/tween:duration=4,target=given+use:how=per-property+nest
- law/variant/tween:duration=4,target=given+use:how=per-property+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=per-property+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=per-property+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=per-property+use:how=add-multiple
- law/variant/tween:duration=4,target=given+use:how=per-property+use:how=existing
- law/variant/tween:duration=4,target=given+use:how=per-property+use:how=on-active
- law/variant/tween:duration=4,target=given+use:how=persist
- law/variant/tween:duration=4,target=given+use:how=persist+cancel
- law/variant/tween:duration=4,target=given+use:how=persist+nest
- law/variant/tween:duration=4,target=given+use:how=persist+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=persist+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=persist+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=play-again+restart:after=1
- law/variant/tween:duration=4,target=given+use:how=play-again+restart:after=4
- law/variant/tween:duration=4,target=given+use:how=play-again+restart:by=complete
- law/variant/tween:duration=4,target=given+use:how=play-again+restart:how=canceled,after=4
- law/variant/tween:duration=4,target=given+use:how=play-again+restart:how=finished
- law/variant/tween:duration=4,target=given+use:how=remove+cancel:by=complete
- law/variant/tween:duration=4,target=given+use:how=remove+cancel:how=again,after=3
- law/variant/tween:duration=4,target=given+use:how=remove+restart:how=canceled,after=4
- law/variant/tween:duration=4,target=given+use:how=stepped
- law/variant/tween:duration=4,target=given+use:how=stepped+cancel
- law/variant/tween:duration=4,target=given+use:how=stepped+nest
- law/variant/tween:duration=4,target=given+use:how=stepped+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=stepped+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=stepped+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=stepped+use:how=add-multiple
- law/variant/tween:duration=4,target=given+use:how=stepped+use:how=existing
- law/variant/tween:duration=4,target=given+use:how=stepped+use:how=on-active
- law/variant/tween:duration=4,target=given+use:how=timeline+nest
- law/variant/tween:duration=4,target=given+use:how=timeline-from+nest
- law/variant/tween:duration=6,delay=-1+use:how=add-multiple
- law/variant/tween:duration=6,delay=-1+use:how=bezier-points
- law/variant/tween:duration=6,delay=-1+use:how=counter
- law/variant/tween:duration=6,delay=-1+use:how=existing
- law/variant/tween:duration=6,delay=-1+use:how=functions
- law/variant/tween:duration=6,delay=-1+use:how=getters
- law/variant/tween:duration=6,delay=-1+use:how=linear-points
- law/variant/tween:duration=6,delay=-1+use:how=listeners
- law/variant/tween:duration=6,delay=-1+use:how=paused-then-play
- law/variant/tween:duration=6,delay=-1+use:how=per-property
- law/variant/tween:duration=6,delay=-1+use:how=persist
- law/variant/tween:duration=6,delay=-1+use:how=stagger
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=add-multiple
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=bezier-points
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=counter
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=existing
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=functions
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=getters
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=linear-points
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=listeners
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=on-active
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=paused-then-play
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=per-property
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=persist
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=stepped
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=add-multiple
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=bezier-points
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=counter
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=existing
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=functions
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=getters
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=linear-points
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=listeners
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=on-active
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=paused-then-play
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=per-property
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=persist
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=add-multiple
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=existing
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=functions
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=getters
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=listeners
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=on-active
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=paused-then-play
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=per-property
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=persist
- law/variant/tween:loops=2,loop_type=Yoyo,target=relative+use:how=stepped
- law/variant/tween:loops=2,target=reads+use:how=add-multiple
- law/variant/tween:loops=2,target=reads+use:how=existing
- law/variant/tween:loops=2,target=reads+use:how=functions
- law/variant/tween:loops=2,target=reads+use:how=getters
- law/variant/tween:loops=2,target=reads+use:how=listeners
- law/variant/tween:loops=2,target=reads+use:how=on-active
- law/variant/tween:loops=2,target=reads+use:how=paused-then-play
- law/variant/tween:loops=2,target=reads+use:how=per-property
- law/variant/tween:loops=2,target=reads+use:how=persist
- law/variant/tween:loops=2,target=reads+use:how=stepped
- law/variant/tween:loops=4+use:how=add-multiple
- law/variant/tween:loops=4+use:how=bezier-points
- law/variant/tween:loops=4+use:how=counter
- law/variant/tween:loops=4+use:how=existing
- law/variant/tween:loops=4+use:how=functions
- law/variant/tween:loops=4+use:how=getters
- law/variant/tween:loops=4+use:how=linear-points
- law/variant/tween:loops=4+use:how=listeners
- law/variant/tween:loops=4+use:how=on-active
- law/variant/tween:loops=4+use:how=paused-then-play
- law/variant/tween:loops=4+use:how=per-property
- law/variant/tween:loops=4+use:how=persist
- law/variant/tween:loops=4+use:how=stepped
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=add-multiple
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=bezier-points
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=counter
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=existing
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=functions
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=getters
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=linear-points
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=listeners
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=on-active
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=paused-then-play
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=per-property
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=persist
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=stepped
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=add-multiple
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=add-multiple+cancel
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=add-multiple+pause:n=3
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=add-multiple+restart:how=finished
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=add-multiple+seek:how=finished,n=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=add-multiple+speed:how=and-back,after=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=add-multiple+takeover:after=1,n=9
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+use:how=add-multiple
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+use:how=existing
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+use:how=listeners
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+use:how=on-active
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+use:how=paused-then-play
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier-points+use:how=persist
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=existing
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=existing+cancel
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=existing+pause:n=3
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=existing+restart:how=finished
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=existing+seek:how=finished,n=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=existing+speed:how=and-back,after=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=existing+takeover:after=1,n=9
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+use:how=add-multiple
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+use:how=existing
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+use:how=listeners
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+use:how=on-active
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+use:how=paused-then-play
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=functions+use:how=persist
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+use:how=add-multiple
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+use:how=existing
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+use:how=listeners
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+use:how=on-active
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+use:how=paused-then-play
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=getters+use:how=persist
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+use:how=add-multiple
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+use:how=existing
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+use:how=listeners
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+use:how=on-active
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+use:how=paused-then-play
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=linear-points+use:how=persist
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=listeners
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=listeners+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=listeners+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=listeners+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=on-active
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=on-active+nest
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=on-active+pause:after=1,n=3
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=on-active+pause:after=5,n=3
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=on-active+speed:how=and-back,after=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=on-active+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=on-active+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=on-active+takeover:how=given,after=1,n=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=paused-flag+pause:after=1,n=3
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=paused-flag+pause:after=5,n=3
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=paused-flag+pause:n=3
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=paused-then-play
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=paused-then-play+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=paused-then-play+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=paused-then-play+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+use:how=add-multiple
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+use:how=existing
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+use:how=listeners
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+use:how=on-active
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+use:how=paused-then-play
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-property+use:how=persist
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=persist
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=persist+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=persist+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=persist+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=play-again+restart:by=complete
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=play-again+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=play-again+restart:how=finished
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=remove+cancel:by=complete
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=remove+cancel:how=again,after=5
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=remove+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+restart:how=canceled,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+speed:how=zero,after=5,n=2
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+use:how=add-multiple
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+use:how=existing
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+use:how=listeners
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+use:how=on-active
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+use:how=paused-then-play
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=stepped+use:how=persist
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=timeline+nest
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=timeline-from+nest
