# Known failures of this library, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: tween.js
differences:
  law.complete:
    reason: 'Bugs, shown in findings.md: end() only skips to the end of the current loop, does nothing to a paused
      tween, and is overwritten if it is called in onStart.'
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
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete+frame:0.017:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete:after=6:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete:by=start:
        observed: The complete event of m never fires after a complete step from the start callback of m.
        fingerprint: 26fe620918d5
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+complete:after=6:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 26fe620918d5
      law/complete/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+complete:by=start:
        observed: The complete event of m never fires after a complete step from the start callback of m.
        fingerprint: 3b466472c8a8
      law/complete/tween:delay=2,target=given+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 after a complete step from the start callback
          of m.
        fingerprint: 2631051c7644
      law/complete/tween:delay=3+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 after a complete step from the start callback
          of m.
        fingerprint: 2631051c7644
      law/complete/tween:duration=3,delay=1,target=reads+complete:by=start:
        observed: At the end x is 1 when it plays straight through, but -3 after a complete step from the start
          callback of m.
        fingerprint: ede9fce2e204
      law/complete/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+complete:by=start:
        observed: The complete event of m never fires after a complete step from the start callback of m.
        fingerprint: 26fe620918d5
      law/complete/tween:duration=3,delay=2,loops=2+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,delay=2,loops=2+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,delay=2,loops=2+complete:by=start:
        observed: The complete event of m never fires after a complete step from the start callback of m.
        fingerprint: 26fe620918d5
      law/complete/tween:duration=3,loops=2+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,loops=2+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,loops=2+others:how=cancel,n=3+complete:
        observed: The complete event of m never fires among others and after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,loops=2+others:how=cancel,n=3+complete:after=1:
        observed: The complete event of m never fires among others and after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,loops=2+restart:after=2+complete:
        observed: The complete event of m never fires after a restart and after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,loops=2+restart:how=finished+complete:after=1:
        observed: m goes from 6 to 2.666667 after the complete step.
        fingerprint: 3b1ea8906fee
      law/complete/tween:duration=3,loops=2,loop_type=Flip+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=3,loops=2,loop_type=Flip+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:duration=4,delay=1+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 after a complete step from the start callback
          of m.
        fingerprint: 2631051c7644
      law/complete/tween:duration=4,delay=1+pause:after=2,n=2+complete:
        observed: The complete event of m never fires after a pause and after a complete step.
        fingerprint: 242280653b40
      law/complete/tween:loops=2,loop_type=Flip,target=relative+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 5484b09bf325
      law/complete/tween:loops=2,loop_type=Flip,target=relative+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 5484b09bf325
      law/complete/tween:loops=2,target=reads+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 5484b09bf325
      law/complete/tween:loops=2,target=reads+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 5484b09bf325
      law/complete/tween:loops=3,loop_type=Flip,target=given+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:loops=3,loop_type=Flip,target=given+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:loops=3,loop_type=Flip,target=given+complete:after=4:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 1fa135514dcb
      law/complete/tween:loops=3,loop_type=Incremental+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:loops=3,loop_type=Incremental+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:loops=3,loop_type=Incremental+complete:after=4:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 86da29ee3787
      law/complete/tween:loops=3,loop_type=Incremental+complete:by=loop:
        observed: The complete event of m never fires after a complete step from the loop callback of m.
        fingerprint: 86da29ee3787
      law/complete/tween:loops=4+complete:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:loops=4+complete:after=1:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:loops=4+complete:after=5:
        observed: The complete event of m never fires after a complete step.
        fingerprint: 3b466472c8a8
      law/complete/tween:loops=4+complete:by=loop:
        observed: The complete event of m never fires after a complete step from the loop callback of m.
        fingerprint: 1fa135514dcb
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
      a frame that crosses several repeats counts only one. A frame that crosses a repeat also puts off the end
      to the next frame, so a chain goes on a frame late.'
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
        observed: At 2.25 s the value is 2.25 after small frames, but 1.25 after one long frame.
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
      law/hitch/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+hitch:after=1,n=3:
        observed: At 1.75 s a is 14 when it plays straight through, but 6 after one long frame.
        fingerprint: d31d4ec0e6a5
      law/hitch/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+hitch:after=1,n=6:
        observed: At 3.25 s a is 14 when it plays straight through, but 6 after one long frame.
        fingerprint: 45b67ca6620e
      law/hitch/seq+.tween:loops=2+.tween+hitch:after=1,n=4:
        observed: At 2.25 s b is 3 when it plays straight through, but 2 after one long frame.
        fingerprint: 783be7edf58e
      law/hitch/seq+.tween:loops=2+.tween+hitch:after=1,n=7:
        observed: At 3.75 s b is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: f27ae7a9b9d2
      law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+hitch:after=1,n=10:
        observed: At 5.75 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+hitch:after=1,n=6:
        observed: At 3.75 s m is 5.269639 when it plays straight through, but 2.730361 after one long frame.
        fingerprint: bc82f4843bbf
      law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+hitch:after=1,n=8:
        observed: At 4.75 s m is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:after=1,n=5:
        observed: At 2.75 s m is 2.666667 when it plays straight through, but 5.333333 after one long frame.
        fingerprint: 8ff6ce482fb8
      law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:after=1,n=7:
        observed: At 3.75 s m is 2 when it plays straight through, but 6 after one long frame.
        fingerprint: a589067a8599
      law/hitch/tween:loops=2,loop_type=Flip,target=relative+hitch:after=1,n=3:
        observed: At 1.75 s x is -2 when it plays straight through, but 0 after one long frame.
        fingerprint: da559f21e1a0
      law/hitch/tween:loops=2,loop_type=Flip,target=relative+hitch:after=1,n=5:
        observed: At 2.75 s x is -3 when it plays straight through, but 1 after one long frame.
        fingerprint: 6b2bc6a11bf8
      law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:after=1,n=4:
        observed: At 2.75 s x is 5 when it plays straight through, but 3 after one long frame.
        fingerprint: f57dfe6d2400
      law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:after=1,n=5:
        observed: At 3.25 s x is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:after=1,n=7:
        observed: At 4.25 s x is 6 when it plays straight through, but 2 after one long frame.
        fingerprint: 2631051c7644
      law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:how=strides,after=1,n=3:
        observed: At the end x is 6 when it plays straight through, but 2 with long frames.
        fingerprint: 2631051c7644
      law/hitch/tween:loops=3,loop_type=Incremental+hitch:after=1,n=4:
        observed: At 2.25 s m is 11 when it plays straight through, but 3 after one long frame.
        fingerprint: 1cb47b1d73dc
      law/hitch/tween:loops=3,loop_type=Incremental+hitch:after=1,n=5:
        observed: At 2.75 s m is 13 when it plays straight through, but 5 after one long frame.
        fingerprint: 73177fc9dfe2
      law/hitch/tween:loops=3,loop_type=Incremental+hitch:after=1,n=7:
        observed: At 3.75 s m is 14 when it plays straight through, but 6 after one long frame.
        fingerprint: 7bded371dbf2
      law/hitch/tween:loops=3,loop_type=Incremental+hitch:how=strides,after=1,n=3:
        observed: At the end m is 14 when it plays straight through, but 10 with long frames.
        fingerprint: 185d02eb60a1
  law.no-jump:
    reason: 'A bug, shown in findings.md: the frame that crosses a repeat uses the ends of the loop that it left.'
    cases:
      law/no-jump/duration=18,loops=5,loop_type=Flip,rate=60:
        observed: Around 0.3166667 s, frame by frame, the value is 1, then 0.05555551, then 0.8888889.
        fingerprint: 157439346f1f
      law/no-jump/duration=18,loops=5,loop_type=Incremental,rate=60:
        observed: Around 0.3166667 s, frame by frame, the value is 1, then 0.05555551, then 1.111111.
        fingerprint: 058c1a3754d5
      law/no-jump/duration=6,loops=14,loop_type=Flip,rate=60:
        observed: Around 0.1166667 s, frame by frame, the value is 1, then 0.1666666, then 0.6666667.
        fingerprint: a904241715e7
      law/no-jump/duration=6,loops=14,loop_type=Incremental,rate=60:
        observed: Around 0.1166667 s, frame by frame, the value is 1, then 0.1666666, then 1.333333.
        fingerprint: 082e1202168a
      law/no-jump/duration=7,loops=12,loop_type=Flip,rate=100:
        observed: Around 0.08 s, frame by frame, the value is 1, then 0.1428571, then 0.7142857.
        fingerprint: 53cf9b669312
      law/no-jump/duration=7,loops=12,loop_type=Incremental,rate=100:
        observed: Around 0.08 s, frame by frame, the value is 1, then 0.1428571, then 1.285714.
        fingerprint: 16452faed9db
  law.place:
    reason: 'A bug, shown in findings.md: a repeating tween of no length makes the next in its chain write NaN.'
    cases:
      law/place/seq+.tween+.tween:duration=0,loops=2+.tween:
        observed: The value is NaN when it plays straight through.
        fingerprint: 291a948ed475
  law.restart:
    reason: 'A bug, shown in findings.md: a tween cannot be started again in its onComplete.'
    cases:
      law/restart/tween+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:delay=2,target=given+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:delay=3+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:duration=3,delay=1,target=reads+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 5484b09bf325
      law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:duration=3,delay=2,loops=2+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:duration=3,loops=2+complete:after=2+restart:
        observed: The complete event of m never fires after a complete step and after a restart.
        fingerprint: d10599987c75
      law/restart/tween:duration=3,loops=2+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 26fe620918d5
      law/restart/tween:duration=3,target=relative+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 5484b09bf325
      law/restart/tween:duration=4+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:duration=4,delay=1+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:duration=4,target=given+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:loops=2,loop_type=Flip,target=relative+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: e4ec8e5bc523
      law/restart/tween:loops=2,target=reads+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 5484b09bf325
      law/restart/tween:loops=3,loop_type=Flip,target=given+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
      law/restart/tween:loops=4+restart:by=complete:
        observed: The complete event of m fires once after a restart step from the complete callback of m, and not
          twice.
        fingerprint: 3b466472c8a8
  law.silent-after-cancel:
    reason: 'A bug, shown in findings.md: stop() in onComplete does not stop the chain.'
    cases:
      law/silent-after-cancel/seq+.tween+.tween+cancel:by=complete,of=1:
        observed: b goes from 2 to 2.5 after the cancel.
        fingerprint: 7dc5959603cf
      law/silent-after-cancel/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+cancel:by=complete,of=2:
        observed: d goes from 2 to 2.5 after the cancel.
        fingerprint: 821e7d22e1f0
      law/silent-after-cancel/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+cancel:by=complete,of=1:
        observed: b goes from 2 to 2.5 after the cancel.
        fingerprint: 1e314453f91d
      law/silent-after-cancel/seq+.tween:loops=2+.tween+cancel:by=complete,of=1:
        observed: b goes from 2 to 2.5 after the cancel.
        fingerprint: 7dc5959603cf
      law/silent-after-cancel/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+cancel:by=complete,of=1:
        observed: x goes from 16 to 16.5 after the cancel.
        fingerprint: 83abc98f4bb5
      ? law/silent-after-cancel/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
  law.variant:
    reason: 'Bugs, shown in findings.md: a relative end in a nested object is not carried through repeats. The other
      cases are the bugs of the other laws, in other spellings.'
    cases:
      law/variant/seq+.tween+.tween+use:how=read-in-update+cancel:by=complete,of=1:
        observed: b goes from 2 to 2.5 after the cancel.
        fingerprint: 7dc5959603cf
      law/variant/seq+.tween+.tween+use:how=relative+cancel:by=complete,of=1:
        observed: b goes from 2 to 2.5 after the cancel.
        fingerprint: 7dc5959603cf
      law/variant/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+use:how=nested-array:
        observed: At 0.75 s a is 8 when it plays straight through, but 4 with nested-array.
        fingerprint: b4dac02db941
      law/variant/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+use:how=nested-object:
        observed: At 0.75 s a is 8 when it plays straight through, but 4 with nested-object.
        fingerprint: b4dac02db941
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.359375 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=duration-setter+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=dynamic+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=from-current-values+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=main-group+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=preserving-group+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      ? law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=second-to+cancel:by=complete,of=1
      : observed: x goes from 6 to 6.5 after the cancel.
        fingerprint: a362698f4475
      law/variant/tween:delay=2,target=given+use:how=bezier+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with bezier and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=catmull-rom+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with catmull-rom and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=duration-setter+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with duration-setter and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=dynamic+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with dynamic and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=from-current-values+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with from-current-values and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=keyframes+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with keyframes and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=main-group+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with main-group and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=nested-array+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with nested-array and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=nested-object+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with nested-object and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=preserving-group+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with preserving-group and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=relative+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with relative and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=relative+restart:by=complete:
        observed: The complete event of m fires once with relative and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:delay=2,target=given+use:how=second-to+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with second-to and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=2,target=given+use:how=stop-and-end+complete:by=start:
        observed: At the end x is 6 when it plays straight through, but 2 with stop-and-end and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=bezier+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with bezier and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=catmull-rom+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with catmull-rom and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=duration-setter+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with duration-setter and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=dynamic+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with dynamic and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=from-current-values+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with from-current-values and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=keyframes+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with keyframes and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=main-group+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with main-group and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=nested-array+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with nested-array and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=nested-object+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with nested-object and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=preserving-group+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with preserving-group and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=read-in-update+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with read-in-update and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=relative+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with relative and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=second-to+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with second-to and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:delay=3+use:how=stop-and-end+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with stop-and-end and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=3,loops=2+use:how=bezier+complete:
        observed: The complete event of m never fires with bezier and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=bezier+complete:after=1:
        observed: The complete event of m never fires with bezier and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=catmull-rom+complete:
        observed: The complete event of m never fires with catmull-rom and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=catmull-rom+complete:after=1:
        observed: The complete event of m never fires with catmull-rom and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=duration-setter+complete:
        observed: The complete event of m never fires with duration-setter and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=duration-setter+complete:after=1:
        observed: The complete event of m never fires with duration-setter and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=dynamic+complete:
        observed: The complete event of m never fires with dynamic and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=dynamic+complete:after=1:
        observed: The complete event of m never fires with dynamic and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=from-current-values+complete:
        observed: The complete event of m never fires with from-current-values and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=from-current-values+complete:after=1:
        observed: The complete event of m never fires with from-current-values and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=keyframes+complete:
        observed: The complete event of m never fires with keyframes and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=keyframes+complete:after=1:
        observed: The complete event of m never fires with keyframes and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=main-group+complete:
        observed: The complete event of m never fires with main-group and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=main-group+complete:after=1:
        observed: The complete event of m never fires with main-group and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=nested-array+complete:
        observed: The complete event of m never fires with nested-array and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=nested-array+complete:after=1:
        observed: The complete event of m never fires with nested-array and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=nested-object+complete:
        observed: The complete event of m never fires with nested-object and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=nested-object+complete:after=1:
        observed: The complete event of m never fires with nested-object and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=preserving-group+complete:
        observed: The complete event of m never fires with preserving-group and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=preserving-group+complete:after=1:
        observed: The complete event of m never fires with preserving-group and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=read-in-update+complete:
        observed: The complete event of m never fires with read-in-update and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=read-in-update+complete:after=1:
        observed: The complete event of m never fires with read-in-update and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=read-in-update+restart:by=complete:
        observed: The complete event of m fires once with read-in-update and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=second-to+complete:
        observed: The complete event of m never fires with second-to and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=second-to+complete:after=1:
        observed: The complete event of m never fires with second-to and after a complete step.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=3,loops=2+use:how=stop-and-end+complete:
        observed: The complete event of m never fires with stop-and-end and after a complete step.
        fingerprint: 400f3a423d8d
      law/variant/tween:duration=3,loops=2+use:how=stop-and-end+complete:after=1:
        observed: The complete event of m never fires with stop-and-end and after a complete step.
        fingerprint: 400f3a423d8d
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+restart:by=complete:
        observed: The complete event of m fires once with bezier and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=catmull-rom+restart:by=complete:
        observed: The complete event of m fires once with catmull-rom and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=duration-setter+restart:by=complete:
        observed: The complete event of m fires once with duration-setter and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=dynamic+restart:by=complete:
        observed: The complete event of m fires once with dynamic and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=from-current-values+restart:by=complete:
        observed: The complete event of m fires once with from-current-values and after a restart step from the
          complete callback of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=keyframes+restart:by=complete:
        observed: The complete event of m fires once with keyframes and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=main-group+restart:by=complete:
        observed: The complete event of m fires once with main-group and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-array+restart:by=complete:
        observed: The complete event of m fires once with nested-array and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-object+restart:by=complete:
        observed: The complete event of m fires once with nested-object and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=preserving-group+restart:by=complete:
        observed: The complete event of m fires once with preserving-group and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=second-to+restart:by=complete:
        observed: The complete event of m fires once with second-to and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 26fe620918d5
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=stop-and-end+complete:
        observed: The complete event of m never fires with stop-and-end and after a complete step.
        fingerprint: 400f3a423d8d
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=stop-and-end+complete:after=1:
        observed: The complete event of m never fires with stop-and-end and after a complete step.
        fingerprint: 400f3a423d8d
      law/variant/tween:duration=4,delay=1+use:how=bezier+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with bezier and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=catmull-rom+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with catmull-rom and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=duration-setter+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with duration-setter and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=dynamic+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with dynamic and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=from-current-values+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with from-current-values and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=keyframes+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with keyframes and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=main-group+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with main-group and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=nested-array+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with nested-array and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=nested-object+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with nested-object and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=preserving-group+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with preserving-group and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=read-in-update+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with read-in-update and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=read-in-update+restart:by=complete:
        observed: The complete event of m fires once with read-in-update and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,delay=1+use:how=relative+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with relative and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=second-to+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with second-to and after a complete step
          from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,delay=1+use:how=stop-and-end+complete:by=start:
        observed: At the end m is 6 when it plays straight through, but 2 with stop-and-end and after a complete
          step from the start callback of m.
        fingerprint: 2631051c7644
      law/variant/tween:duration=4,target=given+use:how=bezier+restart:by=complete:
        observed: The complete event of m fires once with bezier and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=catmull-rom+restart:by=complete:
        observed: The complete event of m fires once with catmull-rom and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=duration-setter+restart:by=complete:
        observed: The complete event of m fires once with duration-setter and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=dynamic+restart:by=complete:
        observed: The complete event of m fires once with dynamic and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=from-current-values+restart:by=complete:
        observed: The complete event of m fires once with from-current-values and after a restart step from the
          complete callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=keyframes+restart:by=complete:
        observed: The complete event of m fires once with keyframes and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=main-group+restart:by=complete:
        observed: The complete event of m fires once with main-group and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=nested-array+restart:by=complete:
        observed: The complete event of m fires once with nested-array and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=nested-object+restart:by=complete:
        observed: The complete event of m fires once with nested-object and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=preserving-group+restart:by=complete:
        observed: The complete event of m fires once with preserving-group and after a restart step from the complete
          callback of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=relative+restart:by=complete:
        observed: The complete event of m fires once with relative and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:duration=4,target=given+use:how=second-to+restart:by=complete:
        observed: The complete event of m fires once with second-to and after a restart step from the complete callback
          of m, and not twice.
        fingerprint: 3b466472c8a8
      law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=nested-array:
        observed: At 1.25 s x is 0 when it plays straight through, but 4 with nested-array.
        fingerprint: ed580e573fc8
      law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=nested-object:
        observed: At 1.25 s x is 0 when it plays straight through, but 4 with nested-object.
        fingerprint: ed580e573fc8
      law/variant/tween:loops=3,loop_type=Incremental+use:how=nested-array:
        observed: At 1.25 s m is 7 when it plays straight through, but 3 with nested-array.
        fingerprint: c0db9cb02808
      law/variant/tween:loops=3,loop_type=Incremental+use:how=nested-object:
        observed: At 1.25 s m is 7 when it plays straight through, but 3 with nested-object.
        fingerprint: c0db9cb02808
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
- law/child/tween+nest
- law/child/tween+nest+frame:0.017
- law/child/tween:duration=3,loops=2+nest
- law/child/tween:duration=3,loops=2+nest+cancel
- law/child/tween:duration=3,loops=2+nest+hitch:after=1,n=2
- law/child/tween:duration=3,loops=2,loop_type=Flip+nest
- law/child/tween:duration=3,target=relative+nest
- law/child/tween:duration=4+nest
- law/child/tween:duration=4,target=given+nest
- law/child/tween:loops=2,loop_type=Flip,target=relative+nest
- law/child/tween:loops=2,target=reads+nest
- law/child/tween:loops=3,loop_type=Flip,target=given+nest
- law/child/tween:loops=3,loop_type=Incremental+nest
- law/child/tween:loops=4+nest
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
- law/complete/tween+complete
- law/complete/tween+complete+frame:0.017
- law/complete/tween+complete:after=1
- law/complete/tween+complete:after=2
- law/complete/tween:delay=2,target=given+complete
- law/complete/tween:delay=2,target=given+complete:after=1
- law/complete/tween:delay=2,target=given+complete:after=4
- law/complete/tween:delay=3+complete
- law/complete/tween:delay=3+complete:after=1
- law/complete/tween:delay=3+complete:after=5
- law/complete/tween:duration=3,delay=1,target=reads+complete
- law/complete/tween:duration=3,delay=1,target=reads+complete:after=1
- law/complete/tween:duration=3,delay=1,target=reads+complete:after=3
- law/complete/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+complete:after=7
- law/complete/tween:duration=3,delay=2,loops=2+complete:after=6
- law/complete/tween:duration=3,delay=2,loops=2+complete:by=loop
- law/complete/tween:duration=3,loops=2+complete:after=4
- law/complete/tween:duration=3,loops=2+complete:by=loop
- law/complete/tween:duration=3,loops=2,loop_type=Flip+complete:after=4
- law/complete/tween:duration=3,target=relative+complete
- law/complete/tween:duration=3,target=relative+complete:after=1
- law/complete/tween:duration=3,target=relative+complete:after=2
- law/complete/tween:duration=4+complete
- law/complete/tween:duration=4+complete:after=1
- law/complete/tween:duration=4+complete:after=3
- law/complete/tween:duration=4,delay=1+complete
- law/complete/tween:duration=4,delay=1+complete:after=1
- law/complete/tween:duration=4,delay=1+complete:after=4
- law/complete/tween:duration=4,delay=1+pause:after=2,n=2+complete:after=1
- law/complete/tween:duration=4,delay=1+restart:after=2+complete:after=1
- law/complete/tween:duration=4,delay=1+restart:how=finished+complete
- law/complete/tween:duration=4,target=given+complete
- law/complete/tween:duration=4,target=given+complete:after=1
- law/complete/tween:duration=4,target=given+complete:after=3
- law/complete/tween:duration=6,delay=-1+complete
- law/complete/tween:duration=6,delay=-1+complete:after=1
- law/complete/tween:duration=6,delay=-1+complete:after=3
- law/complete/tween:loops=2,loop_type=Flip,target=relative+complete:after=3
- law/complete/tween:loops=2,target=reads+complete:after=3
- law/complete/tween:loops=2,target=reads+complete:by=loop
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
- law/hitch/seq+.tween+.tween+.tween+hitch:after=1,n=5
- law/hitch/seq+.tween+.tween+.tween+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween+.tween+hitch:after=1,n=3
- law/hitch/seq+.tween+.tween+hitch:after=1,n=5
- law/hitch/seq+.tween+.tween+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween+.tween+hitch:how=strides,after=4,n=4
- law/hitch/seq+.tween+.tween:duration=0+hitch:after=1,n=1
- law/hitch/seq+.tween+.tween:duration=0+hitch:after=1,n=2+frame:0.017
- law/hitch/seq+.tween+.tween:duration=0+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween+hitch:after=1,n=2
- law/hitch/seq+.tween+hitch:after=1,n=3
- law/hitch/seq+.tween+hitch:how=strides,after=2,n=2
- law/hitch/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+hitch:after=1,n=3
- law/hitch/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+hitch:how=strides,after=5,n=5
- law/hitch/seq+.tween:loops=2+.tween+hitch:how=strides,after=6,n=6
- law/hitch/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+hitch:after=1,n=3
- law/hitch/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+hitch:how=strides,after=1,n=3
- law/hitch/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+hitch:after=1,n=3
- law/hitch/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+hitch:after=1,n=6
- law/hitch/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+hitch:how=strides,after=5,n=5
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
- law/hitch/tween+hitch:after=1,n=1
- law/hitch/tween+hitch:after=1,n=2
- law/hitch/tween+hitch:after=1,n=2+frame:0.017
- law/hitch/tween+hitch:after=1,n=3
- law/hitch/tween+hitch:how=strides,after=1,n=3
- law/hitch/tween+hitch:how=strides,after=2,n=2
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=10
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=6
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=6+frame:0.017
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=8
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:how=strides,after=2,n=3
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3+hitch:how=strides,after=4,n=3
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+hitch:how=strides,after=2,n=3
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+hitch:how=strides,after=4,n=3
- law/hitch/tween:delay=1,loops=-1+hitch:after=1,n=5
- law/hitch/tween:delay=1,loops=-1+hitch:after=1,n=6
- law/hitch/tween:delay=1,loops=-1+hitch:after=1,n=8
- law/hitch/tween:delay=2,target=given+hitch:after=1,n=3
- law/hitch/tween:delay=2,target=given+hitch:after=1,n=4
- law/hitch/tween:delay=2,target=given+hitch:after=1,n=5
- law/hitch/tween:delay=2,target=given+hitch:how=strides,after=3,n=3
- law/hitch/tween:delay=2,target=given+hitch:how=strides,after=4,n=2
- law/hitch/tween:delay=3+hitch:after=1,n=4
- law/hitch/tween:delay=3+hitch:after=1,n=5
- law/hitch/tween:delay=3+hitch:after=1,n=6
- law/hitch/tween:delay=3+hitch:how=strides,after=4,n=3
- law/hitch/tween:delay=3+hitch:how=strides,after=5,n=2
- law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=2
- law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=3
- law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:after=1,n=4
- law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:how=strides,after=2,n=1
- law/hitch/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+hitch:how=strides,after=2,n=3
- law/hitch/tween:duration=0,delay=3+hitch:after=1,n=2
- law/hitch/tween:duration=0,delay=3+hitch:after=1,n=4
- law/hitch/tween:duration=0,loops=-1+hitch:after=1,n=1
- law/hitch/tween:duration=3,delay=1,target=reads+hitch:after=1,n=3
- law/hitch/tween:duration=3,delay=1,target=reads+hitch:after=1,n=5
- law/hitch/tween:duration=3,delay=1,target=reads+hitch:how=strides,after=2,n=3
- law/hitch/tween:duration=3,delay=1,target=reads+hitch:how=strides,after=4,n=3
- law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:after=1,n=11
- law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:after=1,n=7
- law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:after=1,n=9
- law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+hitch:how=strides,after=7,n=5
- law/hitch/tween:duration=3,delay=2,loops=2+hitch:after=1,n=6
- law/hitch/tween:duration=3,delay=2,loops=2+hitch:after=1,n=7
- law/hitch/tween:duration=3,delay=2,loops=2+hitch:after=1,n=9
- law/hitch/tween:duration=3,delay=2,loops=2+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,delay=2,loops=2+hitch:how=strides,after=5,n=3
- law/hitch/tween:duration=3,loops=2+hitch:after=1,n=4
- law/hitch/tween:duration=3,loops=2+hitch:after=1,n=5
- law/hitch/tween:duration=3,loops=2+hitch:after=1,n=7
- law/hitch/tween:duration=3,loops=2+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=3,loops=2+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,loops=2+restart:after=2+hitch:after=1,n=2
- law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:after=1,n=4
- law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,target=relative+hitch:after=1,n=2
- law/hitch/tween:duration=3,target=relative+hitch:after=1,n=4
- law/hitch/tween:duration=3,target=relative+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=3,target=relative+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=4+hitch:after=1,n=3
- law/hitch/tween:duration=4+hitch:after=1,n=5
- law/hitch/tween:duration=4+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=4+hitch:how=strides,after=4,n=4
- law/hitch/tween:duration=4,delay=1+hitch:after=1,n=4
- law/hitch/tween:duration=4,delay=1+hitch:after=1,n=6
- law/hitch/tween:duration=4,delay=1+hitch:how=strides,after=2,n=3
- law/hitch/tween:duration=4,delay=1+hitch:how=strides,after=5,n=4
- law/hitch/tween:duration=4,delay=1+others:how=cancel,n=3+hitch:after=1,n=2
- law/hitch/tween:duration=4,delay=1+pause:after=2,n=2+hitch:after=1,n=2
- law/hitch/tween:duration=4,delay=1+restart:how=finished+hitch:after=1,n=2
- law/hitch/tween:duration=4,target=given+hitch:after=1,n=3
- law/hitch/tween:duration=4,target=given+hitch:after=1,n=5
- law/hitch/tween:duration=4,target=given+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=4,target=given+hitch:how=strides,after=4,n=4
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=3
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=4
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=6
- law/hitch/tween:loops=2,loop_type=Flip,target=relative+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=2,loop_type=Flip,target=relative+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=2,target=reads+hitch:after=1,n=3
- law/hitch/tween:loops=2,target=reads+hitch:after=1,n=5
- law/hitch/tween:loops=2,target=reads+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=2,target=reads+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=3,loop_type=Incremental+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=4+hitch:after=1,n=5
- law/hitch/tween:loops=4+hitch:after=1,n=7
- law/hitch/tween:loops=4+hitch:after=1,n=9
- law/hitch/tween:loops=4+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=4+hitch:how=strides,after=2,n=2
- law/length/seq+.tween
- law/length/seq+.tween+.tween
- law/length/seq+.tween+.tween+.tween
- law/length/seq+.tween+.tween:duration=0
- law/length/seq+.tween+.tween:duration=0+frame:0.017
- law/length/seq+.tween+.tween:duration=0+frame:0.1
- law/length/seq+.tween+.tween:duration=0+frame:0.65
- law/length/seq+.tween+.tween:duration=0+frame:1024
- law/length/seq+.tween:duration=0
- law/length/seq+.tween:duration=0+.tween+.tween:duration=0+.tween
- law/length/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween
- law/length/seq+.tween:loops=2+.tween
- law/length/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
- law/length/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative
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
- law/length/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack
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
- law/length/tween:duration=3,loops=2,loop_type=Flip
- law/length/tween:duration=3,target=relative
- law/length/tween:duration=4
- law/length/tween:duration=4,delay=1
- law/length/tween:duration=4,target=given
- law/length/tween:duration=6,delay=-1
- law/length/tween:loops=2,loop_type=Flip,target=relative
- law/length/tween:loops=2,target=reads
- law/length/tween:loops=3,loop_type=Flip,target=given
- law/length/tween:loops=3,loop_type=Incremental
- law/length/tween:loops=4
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
- law/order/seq+.tween
- law/order/seq+.tween+.tween
- law/order/seq+.tween+.tween+.tween
- law/order/seq+.tween+.tween:duration=0
- law/order/seq+.tween+.tween:duration=0+frame:0.017
- law/order/seq+.tween+.tween:duration=0+frame:0.1
- law/order/seq+.tween+.tween:duration=0+frame:0.65
- law/order/seq+.tween+.tween:duration=0+frame:1024
- law/order/seq+.tween:duration=0
- law/order/seq+.tween:duration=0+.tween+.tween:duration=0+.tween
- law/order/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween
- law/order/seq+.tween:loops=2+.tween
- law/order/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
- law/order/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative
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
- law/order/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack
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
- law/order/tween:duration=3,loops=2,loop_type=Flip
- law/order/tween:duration=3,target=relative
- law/order/tween:duration=4
- law/order/tween:duration=4,delay=1
- law/order/tween:duration=4,target=given
- law/order/tween:duration=6,delay=-1
- law/order/tween:loops=2,loop_type=Flip,target=relative
- law/order/tween:loops=2,target=reads
- law/order/tween:loops=3,loop_type=Flip,target=given
- law/order/tween:loops=3,loop_type=Incremental
- law/order/tween:loops=4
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
- law/others/seq+.tween+.tween+others:how=cancel
- law/others/seq+.tween+.tween+others:how=cancel,n=1
- law/others/seq+.tween+.tween+others:how=cancel,n=2
- law/others/seq+.tween+.tween+others:how=cancel,n=3
- law/others/seq+.tween+.tween+others:how=cancel,n=4
- law/others/seq+.tween+.tween+others:how=cancel,n=5
- law/others/seq+.tween+.tween+others:how=complete
- law/others/seq+.tween+.tween+others:how=complete,n=1
- law/others/seq+.tween+.tween+others:how=complete,n=2
- law/others/seq+.tween+.tween+others:how=complete,n=3
- law/others/seq+.tween+.tween+others:how=complete,n=4
- law/others/seq+.tween+.tween+others:how=complete,n=5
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
- law/others/tween+others:how=complete
- law/others/tween+others:how=complete,n=1
- law/others/tween+others:how=complete,n=2
- law/others/tween+others:how=complete,n=3
- law/others/tween+others:how=complete,n=4
- law/others/tween+others:how=complete,n=5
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
- law/pause/tween+pause:after=1,n=3
- law/pause/tween+pause:after=2,n=3
- law/pause/tween+pause:n=3
- law/pause/tween+pause:n=3+frame:0.017
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:after=1,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:after=6,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:n=3+frame:0.017
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:n=3,by=start
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+pause:after=1,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+pause:after=6,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+pause:n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+pause:n=3,by=start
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
- law/pause/tween:duration=3,loops=2+pause:n=3
- law/pause/tween:duration=3,loops=2+pause:n=3,by=loop
- law/pause/tween:duration=3,loops=2+restart:after=2+pause:after=1,n=2
- law/pause/tween:duration=3,loops=2+restart:how=finished+pause:n=2
- law/pause/tween:duration=3,loops=2,loop_type=Flip+pause:after=1,n=3
- law/pause/tween:duration=3,loops=2,loop_type=Flip+pause:after=4,n=3
- law/pause/tween:duration=3,loops=2,loop_type=Flip+pause:n=3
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
- law/pause/tween:duration=4,delay=1+pause:n=3
- law/pause/tween:duration=4,delay=1+pause:n=3,by=start
- law/pause/tween:duration=4,delay=1+restart:after=2+pause:n=2
- law/pause/tween:duration=4,delay=1+restart:how=finished+pause:after=1,n=2
- law/pause/tween:duration=4,target=given+pause:after=1,n=3
- law/pause/tween:duration=4,target=given+pause:after=3,n=3
- law/pause/tween:duration=4,target=given+pause:n=3
- law/pause/tween:duration=6,delay=-1+pause:after=1,n=3
- law/pause/tween:duration=6,delay=-1+pause:after=3,n=3
- law/pause/tween:duration=6,delay=-1+pause:n=3
- law/pause/tween:loops=2,loop_type=Flip,target=relative+pause:after=1,n=3
- law/pause/tween:loops=2,loop_type=Flip,target=relative+pause:after=3,n=3
- law/pause/tween:loops=2,loop_type=Flip,target=relative+pause:n=3
- law/pause/tween:loops=2,target=reads+pause:after=1,n=3
- law/pause/tween:loops=2,target=reads+pause:after=3,n=3
- law/pause/tween:loops=2,target=reads+pause:n=3
- law/pause/tween:loops=2,target=reads+pause:n=3,by=loop
- law/pause/tween:loops=3,loop_type=Flip,target=given+pause:after=1,n=3
- law/pause/tween:loops=3,loop_type=Flip,target=given+pause:after=4,n=3
- law/pause/tween:loops=3,loop_type=Flip,target=given+pause:n=3
- law/pause/tween:loops=3,loop_type=Incremental+pause:after=1,n=3
- law/pause/tween:loops=3,loop_type=Incremental+pause:after=4,n=3
- law/pause/tween:loops=3,loop_type=Incremental+pause:n=3
- law/pause/tween:loops=3,loop_type=Incremental+pause:n=3,by=loop
- law/pause/tween:loops=4+pause:after=1,n=3
- law/pause/tween:loops=4+pause:after=5,n=3
- law/pause/tween:loops=4+pause:n=3
- law/pause/tween:loops=4+pause:n=3,by=loop
- law/place/seq+.tween
- law/place/seq+.tween+.tween
- law/place/seq+.tween+.tween+.tween
- law/place/seq+.tween+.tween:duration=0
- law/place/seq+.tween+.tween:duration=0+frame:0.017
- law/place/seq+.tween+.tween:duration=0+frame:0.1
- law/place/seq+.tween+.tween:duration=0+frame:0.65
- law/place/seq+.tween+.tween:duration=0+frame:1024
- law/place/seq+.tween:duration=0
- law/place/seq+.tween:duration=0+.tween+.tween:duration=0+.tween
- law/place/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween
- law/place/seq+.tween:loops=2+.tween
- law/place/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
- law/place/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative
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
- law/place/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack
- law/place/tween:delay=1,loops=-1
- law/place/tween:delay=2,target=given
- law/place/tween:delay=3
- law/place/tween:duration=-1
- law/place/tween:duration=0
- law/place/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3
- law/place/tween:duration=0,delay=3
- law/place/tween:duration=0,loops=3
- law/place/tween:duration=0,target=given
- law/place/tween:duration=3,delay=1,target=reads
- law/place/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2
- law/place/tween:duration=3,delay=2,loops=2
- law/place/tween:duration=3,loops=2
- law/place/tween:duration=3,loops=2,loop_type=Flip
- law/place/tween:duration=3,target=relative
- law/place/tween:duration=4
- law/place/tween:duration=4,delay=1
- law/place/tween:duration=4,target=given
- law/place/tween:duration=6,delay=-1
- law/place/tween:loops=2,loop_type=Flip,target=relative
- law/place/tween:loops=2,target=reads
- law/place/tween:loops=3,loop_type=Flip,target=given
- law/place/tween:loops=3,loop_type=Incremental
- law/place/tween:loops=4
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
- law/restart/tween+restart:after=1
- law/restart/tween+restart:after=1+frame:0.017
- law/restart/tween+restart:after=2
- law/restart/tween+restart:how=canceled,after=2
- law/restart/tween+restart:how=finished
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=2
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=2+frame:0.017
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=9
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:how=canceled,after=9
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:how=finished
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:after=2
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:after=9
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:how=canceled,after=9
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:how=finished
- law/restart/tween:delay=1,loops=-1+restart:after=2
- law/restart/tween:delay=1,loops=-1+restart:after=7
- law/restart/tween:delay=1,loops=-1+restart:by=loop
- law/restart/tween:delay=1,loops=-1+restart:how=canceled,after=7
- law/restart/tween:delay=2,target=given+restart:after=3
- law/restart/tween:delay=2,target=given+restart:after=4
- law/restart/tween:delay=2,target=given+restart:how=canceled,after=4
- law/restart/tween:delay=2,target=given+restart:how=finished
- law/restart/tween:delay=3+restart:after=4
- law/restart/tween:delay=3+restart:after=5
- law/restart/tween:delay=3+restart:how=canceled,after=5
- law/restart/tween:delay=3+restart:how=finished
- law/restart/tween:duration=0+restart:how=finished
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:after=2
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:after=3
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:how=canceled,after=3
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:how=finished
- law/restart/tween:duration=0,delay=3+restart:after=3
- law/restart/tween:duration=0,delay=3+restart:how=canceled,after=3
- law/restart/tween:duration=0,delay=3+restart:how=finished
- law/restart/tween:duration=0,loops=3+restart:how=finished
- law/restart/tween:duration=0,target=given+restart:how=finished
- law/restart/tween:duration=3,delay=1,target=reads+restart:after=2
- law/restart/tween:duration=3,delay=1,target=reads+restart:after=4
- law/restart/tween:duration=3,delay=1,target=reads+restart:how=canceled,after=4
- law/restart/tween:duration=3,delay=1,target=reads+restart:how=finished
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:after=10
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:after=3
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:how=canceled,after=10
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:how=finished
- law/restart/tween:duration=3,delay=2,loops=2+restart:after=3
- law/restart/tween:duration=3,delay=2,loops=2+restart:after=8
- law/restart/tween:duration=3,delay=2,loops=2+restart:by=loop
- law/restart/tween:duration=3,delay=2,loops=2+restart:how=canceled,after=8
- law/restart/tween:duration=3,delay=2,loops=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+others:how=cancel,n=3+restart
- law/restart/tween:duration=3,loops=2+pause:after=2,n=2+restart
- law/restart/tween:duration=3,loops=2+pause:after=2,n=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+restart:after=1
- law/restart/tween:duration=3,loops=2+restart:after=6
- law/restart/tween:duration=3,loops=2+restart:by=loop
- law/restart/tween:duration=3,loops=2+restart:how=canceled,after=6
- law/restart/tween:duration=3,loops=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+restart:how=finished+restart
- law/restart/tween:duration=3,loops=2+restart:how=finished+restart:how=finished
- law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:after=1
- law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:after=6
- law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:how=canceled,after=6
- law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:how=finished
- law/restart/tween:duration=3,target=relative+restart:after=1
- law/restart/tween:duration=3,target=relative+restart:after=3
- law/restart/tween:duration=3,target=relative+restart:how=canceled,after=3
- law/restart/tween:duration=3,target=relative+restart:how=finished
- law/restart/tween:duration=4+restart:after=1
- law/restart/tween:duration=4+restart:after=4
- law/restart/tween:duration=4+restart:how=canceled,after=4
- law/restart/tween:duration=4+restart:how=finished
- law/restart/tween:duration=4,delay=1+others:how=cancel,n=3+restart:how=finished
- law/restart/tween:duration=4,delay=1+restart:after=2
- law/restart/tween:duration=4,delay=1+restart:after=2+restart
- law/restart/tween:duration=4,delay=1+restart:after=2+restart:how=finished
- law/restart/tween:duration=4,delay=1+restart:after=5
- law/restart/tween:duration=4,delay=1+restart:how=canceled,after=5
- law/restart/tween:duration=4,delay=1+restart:how=finished
- law/restart/tween:duration=4,target=given+restart:after=1
- law/restart/tween:duration=4,target=given+restart:after=4
- law/restart/tween:duration=4,target=given+restart:how=canceled,after=4
- law/restart/tween:duration=4,target=given+restart:how=finished
- law/restart/tween:loops=2,loop_type=Flip,target=relative+restart:after=1
- law/restart/tween:loops=2,loop_type=Flip,target=relative+restart:after=4
- law/restart/tween:loops=2,loop_type=Flip,target=relative+restart:how=canceled,after=4
- law/restart/tween:loops=2,loop_type=Flip,target=relative+restart:how=finished
- law/restart/tween:loops=2,target=reads+restart:after=1
- law/restart/tween:loops=2,target=reads+restart:after=4
- law/restart/tween:loops=2,target=reads+restart:by=loop
- law/restart/tween:loops=2,target=reads+restart:how=canceled,after=4
- law/restart/tween:loops=2,target=reads+restart:how=finished
- law/restart/tween:loops=3,loop_type=Flip,target=given+restart:after=1
- law/restart/tween:loops=3,loop_type=Flip,target=given+restart:after=6
- law/restart/tween:loops=3,loop_type=Flip,target=given+restart:how=canceled,after=6
- law/restart/tween:loops=3,loop_type=Flip,target=given+restart:how=finished
- law/restart/tween:loops=4+restart:after=1
- law/restart/tween:loops=4+restart:after=8
- law/restart/tween:loops=4+restart:by=loop
- law/restart/tween:loops=4+restart:how=canceled,after=8
- law/restart/tween:loops=4+restart:how=finished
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
- law/silent-after-cancel/seq+.tween+.tween+.tween+cancel:after=4
- law/silent-after-cancel/seq+.tween+.tween+.tween+cancel:by=complete
- law/silent-after-cancel/seq+.tween+.tween+cancel
- law/silent-after-cancel/seq+.tween+.tween+cancel:after=3
- law/silent-after-cancel/seq+.tween+.tween+cancel:by=complete
- law/silent-after-cancel/seq+.tween+.tween+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween+.tween+others:how=cancel,n=3+cancel
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel+frame:0.017
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel:after=2
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel:by=complete
- law/silent-after-cancel/seq+.tween+cancel
- law/silent-after-cancel/seq+.tween+cancel:how=again,after=2
- law/silent-after-cancel/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+cancel
- law/silent-after-cancel/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+cancel
- law/silent-after-cancel/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween:loops=2+.tween+cancel
- law/silent-after-cancel/seq+.tween:loops=2+.tween+cancel:how=again,after=4
- law/silent-after-cancel/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+cancel
- law/silent-after-cancel/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+cancel
- law/silent-after-cancel/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+cancel:how=again,after=3
- law/silent-after-cancel/time=2
- law/silent-after-cancel/time=3
- law/silent-after-cancel/tween+cancel
- law/silent-after-cancel/tween+cancel+frame:0.017
- law/silent-after-cancel/tween+cancel:after=2
- law/silent-after-cancel/tween+cancel:by=complete
- law/silent-after-cancel/tween+cancel:how=again,after=2
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel+frame:0.017
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:after=6
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:by=complete
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:by=start
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:how=again,after=6
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel:after=6
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel:by=complete
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel:by=start
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel:how=again,after=6
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel:after=5
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel:by=loop
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel:by=start
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel:how=again,after=5
- law/silent-after-cancel/tween:delay=2,target=given+cancel
- law/silent-after-cancel/tween:delay=2,target=given+cancel:after=4
- law/silent-after-cancel/tween:delay=2,target=given+cancel:by=complete
- law/silent-after-cancel/tween:delay=2,target=given+cancel:by=start
- law/silent-after-cancel/tween:delay=2,target=given+cancel:how=again,after=4
- law/silent-after-cancel/tween:delay=3+cancel
- law/silent-after-cancel/tween:delay=3+cancel:after=5
- law/silent-after-cancel/tween:delay=3+cancel:by=complete
- law/silent-after-cancel/tween:delay=3+cancel:by=start
- law/silent-after-cancel/tween:delay=3+cancel:how=again,after=5
- law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel
- law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel:after=3
- law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel:how=again,after=3
- law/silent-after-cancel/tween:duration=0,delay=3+cancel
- law/silent-after-cancel/tween:duration=0,loops=-1+cancel
- law/silent-after-cancel/tween:duration=0,loops=-1+cancel:after=1
- law/silent-after-cancel/tween:duration=0,loops=-1+cancel:how=again,after=1
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:after=3
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:by=start
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:how=again,after=3
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:after=7
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:by=start
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:how=again,after=7
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:after=6
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:by=loop
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:by=start
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:how=again,after=6
- law/silent-after-cancel/tween:duration=3,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:after=4
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:by=loop
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:how=again,after=4
- law/silent-after-cancel/tween:duration=3,loops=2+others:how=cancel,n=3+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+restart:how=finished+cancel
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Flip+cancel
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Flip+cancel:after=4
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Flip+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Flip+cancel:how=again,after=4
- law/silent-after-cancel/tween:duration=3,target=relative+cancel
- law/silent-after-cancel/tween:duration=3,target=relative+cancel:after=2
- law/silent-after-cancel/tween:duration=3,target=relative+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,target=relative+cancel:how=again,after=2
- law/silent-after-cancel/tween:duration=4+cancel
- law/silent-after-cancel/tween:duration=4+cancel:after=3
- law/silent-after-cancel/tween:duration=4+cancel:by=complete
- law/silent-after-cancel/tween:duration=4+cancel:how=again,after=3
- law/silent-after-cancel/tween:duration=4,delay=1+cancel
- law/silent-after-cancel/tween:duration=4,delay=1+cancel:after=4
- law/silent-after-cancel/tween:duration=4,delay=1+cancel:by=complete
- law/silent-after-cancel/tween:duration=4,delay=1+cancel:by=start
- law/silent-after-cancel/tween:duration=4,delay=1+cancel:how=again,after=4
- law/silent-after-cancel/tween:duration=4,delay=1+pause:after=2,n=2+cancel
- law/silent-after-cancel/tween:duration=4,delay=1+restart:after=2+cancel
- law/silent-after-cancel/tween:duration=4,target=given+cancel
- law/silent-after-cancel/tween:duration=4,target=given+cancel:after=3
- law/silent-after-cancel/tween:duration=4,target=given+cancel:by=complete
- law/silent-after-cancel/tween:duration=4,target=given+cancel:how=again,after=3
- law/silent-after-cancel/tween:duration=6,delay=-1+cancel
- law/silent-after-cancel/tween:duration=6,delay=-1+cancel:after=3
- law/silent-after-cancel/tween:duration=6,delay=-1+cancel:how=again,after=3
- law/silent-after-cancel/tween:loops=2,loop_type=Flip,target=relative+cancel
- law/silent-after-cancel/tween:loops=2,loop_type=Flip,target=relative+cancel:after=3
- law/silent-after-cancel/tween:loops=2,loop_type=Flip,target=relative+cancel:by=complete
- law/silent-after-cancel/tween:loops=2,loop_type=Flip,target=relative+cancel:how=again,after=3
- law/silent-after-cancel/tween:loops=2,target=reads+cancel
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:after=3
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:by=complete
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:by=loop
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:how=again,after=3
- law/silent-after-cancel/tween:loops=3,loop_type=Flip,target=given+cancel
- law/silent-after-cancel/tween:loops=3,loop_type=Flip,target=given+cancel:after=4
- law/silent-after-cancel/tween:loops=3,loop_type=Flip,target=given+cancel:by=complete
- law/silent-after-cancel/tween:loops=3,loop_type=Flip,target=given+cancel:how=again,after=4
- law/silent-after-cancel/tween:loops=3,loop_type=Incremental+cancel
- law/silent-after-cancel/tween:loops=3,loop_type=Incremental+cancel:after=4
- law/silent-after-cancel/tween:loops=3,loop_type=Incremental+cancel:by=complete
- law/silent-after-cancel/tween:loops=3,loop_type=Incremental+cancel:by=loop
- law/silent-after-cancel/tween:loops=3,loop_type=Incremental+cancel:how=again,after=4
- law/silent-after-cancel/tween:loops=4+cancel
- law/silent-after-cancel/tween:loops=4+cancel:after=5
- law/silent-after-cancel/tween:loops=4+cancel:by=complete
- law/silent-after-cancel/tween:loops=4+cancel:by=loop
- law/silent-after-cancel/tween:loops=4+cancel:how=again,after=5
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
- law/takeover/tween:loops=2,loop_type=Flip,target=relative+takeover:after=1,n=1
- law/takeover/tween:loops=2,loop_type=Flip,target=relative+takeover:after=1,n=5
- law/takeover/tween:loops=2,loop_type=Flip,target=relative+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=2,loop_type=Flip,target=relative+takeover:how=given,after=1,n=5
- law/takeover/tween:loops=2,target=reads+takeover:after=1,n=1
- law/takeover/tween:loops=2,target=reads+takeover:after=1,n=5
- law/takeover/tween:loops=2,target=reads+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=2,target=reads+takeover:how=given,after=1,n=5
- law/takeover/tween:loops=3,loop_type=Flip,target=given+takeover:after=1,n=1
- law/takeover/tween:loops=3,loop_type=Flip,target=given+takeover:after=1,n=7
- law/takeover/tween:loops=3,loop_type=Flip,target=given+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=3,loop_type=Flip,target=given+takeover:how=given,after=1,n=7
- law/variant/seq+.tween+.tween+.tween+use:how=bezier
- law/variant/seq+.tween+.tween+.tween+use:how=catmull-rom
- law/variant/seq+.tween+.tween+.tween+use:how=duration-setter
- law/variant/seq+.tween+.tween+.tween+use:how=dynamic
- law/variant/seq+.tween+.tween+.tween+use:how=from-current-values
- law/variant/seq+.tween+.tween+.tween+use:how=keyframes
- law/variant/seq+.tween+.tween+.tween+use:how=main-group
- law/variant/seq+.tween+.tween+.tween+use:how=nested-array
- law/variant/seq+.tween+.tween+.tween+use:how=nested-object
- law/variant/seq+.tween+.tween+.tween+use:how=preserving-group
- law/variant/seq+.tween+.tween+.tween+use:how=read-in-update
- law/variant/seq+.tween+.tween+.tween+use:how=relative
- law/variant/seq+.tween+.tween+.tween+use:how=second-to
- law/variant/seq+.tween+.tween+use:how=bezier
- law/variant/seq+.tween+.tween+use:how=bezier+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=catmull-rom
- law/variant/seq+.tween+.tween+use:how=catmull-rom+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=duration-setter
- law/variant/seq+.tween+.tween+use:how=duration-setter+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=dynamic
- law/variant/seq+.tween+.tween+use:how=dynamic+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=from-current-values
- law/variant/seq+.tween+.tween+use:how=from-current-values+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=keyframes
- law/variant/seq+.tween+.tween+use:how=keyframes+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=main-group
- law/variant/seq+.tween+.tween+use:how=main-group+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=nested-array
- law/variant/seq+.tween+.tween+use:how=nested-array+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=nested-object
- law/variant/seq+.tween+.tween+use:how=nested-object+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=preserving-group
- law/variant/seq+.tween+.tween+use:how=preserving-group+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=read-in-update
- law/variant/seq+.tween+.tween+use:how=read-in-update+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=read-in-update+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=relative
- law/variant/seq+.tween+.tween+use:how=relative+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=relative+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=relative+hitch:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=relative+hitch:how=strides,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=relative+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=second-to
- law/variant/seq+.tween+.tween+use:how=second-to+cancel:after=3
- law/variant/seq+.tween+.tween:duration=0+use:how=bezier
- law/variant/seq+.tween+.tween:duration=0+use:how=catmull-rom
- law/variant/seq+.tween+.tween:duration=0+use:how=duration-setter
- law/variant/seq+.tween+.tween:duration=0+use:how=dynamic
- law/variant/seq+.tween+.tween:duration=0+use:how=from-current-values
- law/variant/seq+.tween+.tween:duration=0+use:how=keyframes
- law/variant/seq+.tween+.tween:duration=0+use:how=main-group
- law/variant/seq+.tween+.tween:duration=0+use:how=nested-array
- law/variant/seq+.tween+.tween:duration=0+use:how=nested-object
- law/variant/seq+.tween+.tween:duration=0+use:how=preserving-group
- law/variant/seq+.tween+.tween:duration=0+use:how=read-in-update
- law/variant/seq+.tween+.tween:duration=0+use:how=relative
- law/variant/seq+.tween+.tween:duration=0+use:how=second-to
- law/variant/seq+.tween+use:how=bezier
- law/variant/seq+.tween+use:how=catmull-rom
- law/variant/seq+.tween+use:how=duration-setter
- law/variant/seq+.tween+use:how=dynamic
- law/variant/seq+.tween+use:how=from-current-values
- law/variant/seq+.tween+use:how=keyframes
- law/variant/seq+.tween+use:how=main-group
- law/variant/seq+.tween+use:how=nested-array
- law/variant/seq+.tween+use:how=nested-object
- law/variant/seq+.tween+use:how=preserving-group
- law/variant/seq+.tween+use:how=read-in-update
- law/variant/seq+.tween+use:how=relative
- law/variant/seq+.tween+use:how=second-to
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=bezier
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=catmull-rom
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=duration-setter
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=dynamic
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=from-current-values
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=keyframes
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=main-group
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=nested-array
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=nested-object
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=preserving-group
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=read-in-update
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=relative
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=bezier
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=duration-setter
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=dynamic
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=from-current-values
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=catmull-rom
- law/variant/seq+.tween:duration=0+use:how=catmull-rom+use:how=duration-setter
- law/variant/seq+.tween:duration=0+use:how=catmull-rom+use:how=dynamic
- law/variant/seq+.tween:duration=0+use:how=catmull-rom+use:how=from-current-values
- law/variant/seq+.tween:duration=0+use:how=catmull-rom+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=catmull-rom+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=catmull-rom+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=duration-setter
- law/variant/seq+.tween:duration=0+use:how=duration-setter+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=duration-setter+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=dynamic
- law/variant/seq+.tween:duration=0+use:how=dynamic+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=dynamic+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=from-current-values
- law/variant/seq+.tween:duration=0+use:how=from-current-values+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=from-current-values+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=keyframes
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=duration-setter
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=dynamic
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=from-current-values
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=nested-array
- law/variant/seq+.tween:duration=0+use:how=nested-array+use:how=duration-setter
- law/variant/seq+.tween:duration=0+use:how=nested-array+use:how=dynamic
- law/variant/seq+.tween:duration=0+use:how=nested-array+use:how=from-current-values
- law/variant/seq+.tween:duration=0+use:how=nested-array+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=nested-array+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=nested-array+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=nested-object
- law/variant/seq+.tween:duration=0+use:how=nested-object+use:how=duration-setter
- law/variant/seq+.tween:duration=0+use:how=nested-object+use:how=dynamic
- law/variant/seq+.tween:duration=0+use:how=nested-object+use:how=from-current-values
- law/variant/seq+.tween:duration=0+use:how=nested-object+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=nested-object+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=nested-object+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=read-in-update
- law/variant/seq+.tween:duration=0+use:how=read-in-update+use:how=duration-setter
- law/variant/seq+.tween:duration=0+use:how=read-in-update+use:how=dynamic
- law/variant/seq+.tween:duration=0+use:how=read-in-update+use:how=from-current-values
- law/variant/seq+.tween:duration=0+use:how=read-in-update+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=read-in-update+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=read-in-update+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=relative
- law/variant/seq+.tween:duration=0+use:how=relative+use:how=duration-setter
- law/variant/seq+.tween:duration=0+use:how=relative+use:how=dynamic
- law/variant/seq+.tween:duration=0+use:how=relative+use:how=from-current-values
- law/variant/seq+.tween:duration=0+use:how=relative+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=relative+use:how=preserving-group
- law/variant/seq+.tween:duration=0+use:how=relative+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=second-to
- law/variant/seq+.tween:duration=0+use:how=second-to+use:how=main-group
- law/variant/seq+.tween:duration=0+use:how=second-to+use:how=preserving-group
- law/variant/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+use:how=duration-setter
- law/variant/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+use:how=dynamic
- law/variant/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+use:how=from-current-values
- law/variant/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+use:how=main-group
- law/variant/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+use:how=preserving-group
- law/variant/seq+.tween:duration=1,loops=3,loop_type=Incremental+.tween+use:how=second-to
- law/variant/seq+.tween:loops=2+.tween+use:how=bezier
- law/variant/seq+.tween:loops=2+.tween+use:how=catmull-rom
- law/variant/seq+.tween:loops=2+.tween+use:how=duration-setter
- law/variant/seq+.tween:loops=2+.tween+use:how=dynamic
- law/variant/seq+.tween:loops=2+.tween+use:how=from-current-values
- law/variant/seq+.tween:loops=2+.tween+use:how=keyframes
- law/variant/seq+.tween:loops=2+.tween+use:how=main-group
- law/variant/seq+.tween:loops=2+.tween+use:how=nested-array
- law/variant/seq+.tween:loops=2+.tween+use:how=nested-object
- law/variant/seq+.tween:loops=2+.tween+use:how=preserving-group
- law/variant/seq+.tween:loops=2+.tween+use:how=read-in-update
- law/variant/seq+.tween:loops=2+.tween+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=bezier
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=catmull-rom
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=duration-setter
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=dynamic
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=from-current-values
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=keyframes
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=nested-array
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=nested-object
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=relative
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier+use:how=duration-setter
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier+use:how=dynamic
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier+use:how=from-current-values
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=bezier+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom+use:how=duration-setter
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom+use:how=dynamic
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom+use:how=from-current-values
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=catmull-rom+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=duration-setter
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=duration-setter+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=duration-setter+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=duration-setter+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=dynamic
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=dynamic+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=dynamic+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=dynamic+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=from-current-values
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=from-current-values+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=from-current-values+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=from-current-values+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes+use:how=duration-setter
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes+use:how=dynamic
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes+use:how=from-current-values
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=keyframes+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=main-group+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array+use:how=duration-setter
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array+use:how=dynamic
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array+use:how=from-current-values
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-array+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object+use:how=duration-setter
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object+use:how=dynamic
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object+use:how=from-current-values
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=nested-object+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=preserving-group+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=relative
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=relative+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=relative+use:how=duration-setter
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=relative+use:how=dynamic
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=relative+use:how=from-current-values
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=relative+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=relative+use:how=preserving-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=relative+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=second-to
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=second-to+cancel:how=again,after=3
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=second-to+use:how=main-group
- law/variant/seq+.tween:target=given+.tween:target=reads+.tween:duration=1,target=relative+use:how=second-to+use:how=preserving-group
- law/variant/tween+use:how=bezier
- law/variant/tween+use:how=catmull-rom
- law/variant/tween+use:how=duration-setter
- law/variant/tween+use:how=dynamic
- law/variant/tween+use:how=from-current-values
- law/variant/tween+use:how=keyframes
- law/variant/tween+use:how=main-group
- law/variant/tween+use:how=nested-array
- law/variant/tween+use:how=nested-object
- law/variant/tween+use:how=preserving-group
- law/variant/tween+use:how=read-in-update
- law/variant/tween+use:how=relative
- law/variant/tween+use:how=second-to
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=bezier
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=catmull-rom
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=duration-setter
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=dynamic
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=from-current-values
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=keyframes
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=main-group
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=nested-array
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=nested-object
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=preserving-group
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=read-in-update
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=second-to
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=unset-repeat-delay
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=bezier
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=catmull-rom
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=duration-setter
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=dynamic
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=from-current-values
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=generated-ease
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=keyframes
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=main-group
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=nested-array
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=nested-object
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=preserving-group
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=second-to
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=unset-repeat-delay
- law/variant/tween:delay=1,loops=-1+use:how=bezier
- law/variant/tween:delay=1,loops=-1+use:how=catmull-rom
- law/variant/tween:delay=1,loops=-1+use:how=duration-setter
- law/variant/tween:delay=1,loops=-1+use:how=dynamic
- law/variant/tween:delay=1,loops=-1+use:how=from-current-values
- law/variant/tween:delay=1,loops=-1+use:how=keyframes
- law/variant/tween:delay=1,loops=-1+use:how=main-group
- law/variant/tween:delay=1,loops=-1+use:how=nested-array
- law/variant/tween:delay=1,loops=-1+use:how=nested-object
- law/variant/tween:delay=1,loops=-1+use:how=preserving-group
- law/variant/tween:delay=1,loops=-1+use:how=read-in-update
- law/variant/tween:delay=1,loops=-1+use:how=second-to
- law/variant/tween:delay=2,target=given+use:how=bezier
- law/variant/tween:delay=2,target=given+use:how=bezier+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=bezier+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=bezier+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=bezier+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=bezier+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=bezier+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=bezier+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=duration-setter
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=dynamic
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=from-current-values
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=second-to
- law/variant/tween:delay=2,target=given+use:how=catmull-rom
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+use:how=duration-setter
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+use:how=dynamic
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+use:how=from-current-values
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=catmull-rom+use:how=second-to
- law/variant/tween:delay=2,target=given+use:how=duration-setter
- law/variant/tween:delay=2,target=given+use:how=duration-setter+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=duration-setter+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=duration-setter+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=duration-setter+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=duration-setter+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=duration-setter+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=duration-setter+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=duration-setter+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=duration-setter+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=dynamic
- law/variant/tween:delay=2,target=given+use:how=dynamic+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=dynamic+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=dynamic+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=dynamic+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=dynamic+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=dynamic+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=dynamic+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=dynamic+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=dynamic+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=from-current-values
- law/variant/tween:delay=2,target=given+use:how=from-current-values+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=from-current-values+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=from-current-values+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=from-current-values+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=from-current-values+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=from-current-values+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=from-current-values+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=from-current-values+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=from-current-values+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=keyframes
- law/variant/tween:delay=2,target=given+use:how=keyframes+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=keyframes+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=keyframes+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=keyframes+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=keyframes+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=keyframes+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=keyframes+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=duration-setter
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=dynamic
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=from-current-values
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=second-to
- law/variant/tween:delay=2,target=given+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=main-group+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=main-group+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=main-group+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=main-group+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=main-group+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=main-group+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=main-group+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=nested-array
- law/variant/tween:delay=2,target=given+use:how=nested-array+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=nested-array+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=nested-array+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=nested-array+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=nested-array+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=nested-array+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=nested-array+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=nested-array+use:how=duration-setter
- law/variant/tween:delay=2,target=given+use:how=nested-array+use:how=dynamic
- law/variant/tween:delay=2,target=given+use:how=nested-array+use:how=from-current-values
- law/variant/tween:delay=2,target=given+use:how=nested-array+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=nested-array+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=nested-array+use:how=second-to
- law/variant/tween:delay=2,target=given+use:how=nested-object
- law/variant/tween:delay=2,target=given+use:how=nested-object+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=nested-object+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=nested-object+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=nested-object+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=nested-object+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=nested-object+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=nested-object+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=nested-object+use:how=duration-setter
- law/variant/tween:delay=2,target=given+use:how=nested-object+use:how=dynamic
- law/variant/tween:delay=2,target=given+use:how=nested-object+use:how=from-current-values
- law/variant/tween:delay=2,target=given+use:how=nested-object+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=nested-object+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=nested-object+use:how=second-to
- law/variant/tween:delay=2,target=given+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=preserving-group+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=preserving-group+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=preserving-group+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=preserving-group+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=preserving-group+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=preserving-group+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=preserving-group+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=relative
- law/variant/tween:delay=2,target=given+use:how=relative+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=relative+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=relative+restart:after=4
- law/variant/tween:delay=2,target=given+use:how=relative+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=relative+use:how=duration-setter
- law/variant/tween:delay=2,target=given+use:how=relative+use:how=dynamic
- law/variant/tween:delay=2,target=given+use:how=relative+use:how=from-current-values
- law/variant/tween:delay=2,target=given+use:how=relative+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=relative+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=relative+use:how=second-to
- law/variant/tween:delay=2,target=given+use:how=second-to
- law/variant/tween:delay=2,target=given+use:how=second-to+cancel:by=start
- law/variant/tween:delay=2,target=given+use:how=second-to+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=second-to+pause:after=1,n=3
- law/variant/tween:delay=2,target=given+use:how=second-to+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=second-to+pause:n=3,by=start
- law/variant/tween:delay=2,target=given+use:how=second-to+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=second-to+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=second-to+use:how=main-group
- law/variant/tween:delay=2,target=given+use:how=second-to+use:how=preserving-group
- law/variant/tween:delay=2,target=given+use:how=stop-and-end+complete
- law/variant/tween:delay=2,target=given+use:how=stop-and-end+complete:after=1
- law/variant/tween:delay=2,target=given+use:how=stop-and-end+complete:after=4
- law/variant/tween:delay=3+use:how=bezier
- law/variant/tween:delay=3+use:how=bezier+cancel
- law/variant/tween:delay=3+use:how=bezier+cancel:by=start
- law/variant/tween:delay=3+use:how=bezier+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=bezier+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=bezier+use:how=duration-setter
- law/variant/tween:delay=3+use:how=bezier+use:how=dynamic
- law/variant/tween:delay=3+use:how=bezier+use:how=from-current-values
- law/variant/tween:delay=3+use:how=bezier+use:how=main-group
- law/variant/tween:delay=3+use:how=bezier+use:how=preserving-group
- law/variant/tween:delay=3+use:how=bezier+use:how=second-to
- law/variant/tween:delay=3+use:how=catmull-rom
- law/variant/tween:delay=3+use:how=catmull-rom+cancel
- law/variant/tween:delay=3+use:how=catmull-rom+cancel:by=start
- law/variant/tween:delay=3+use:how=catmull-rom+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=catmull-rom+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=catmull-rom+use:how=duration-setter
- law/variant/tween:delay=3+use:how=catmull-rom+use:how=dynamic
- law/variant/tween:delay=3+use:how=catmull-rom+use:how=from-current-values
- law/variant/tween:delay=3+use:how=catmull-rom+use:how=main-group
- law/variant/tween:delay=3+use:how=catmull-rom+use:how=preserving-group
- law/variant/tween:delay=3+use:how=catmull-rom+use:how=second-to
- law/variant/tween:delay=3+use:how=duration-setter
- law/variant/tween:delay=3+use:how=duration-setter+cancel
- law/variant/tween:delay=3+use:how=duration-setter+cancel:by=start
- law/variant/tween:delay=3+use:how=duration-setter+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=duration-setter+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=duration-setter+use:how=main-group
- law/variant/tween:delay=3+use:how=duration-setter+use:how=preserving-group
- law/variant/tween:delay=3+use:how=dynamic
- law/variant/tween:delay=3+use:how=dynamic+cancel
- law/variant/tween:delay=3+use:how=dynamic+cancel:by=start
- law/variant/tween:delay=3+use:how=dynamic+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=dynamic+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=dynamic+use:how=main-group
- law/variant/tween:delay=3+use:how=dynamic+use:how=preserving-group
- law/variant/tween:delay=3+use:how=from-current-values
- law/variant/tween:delay=3+use:how=from-current-values+cancel
- law/variant/tween:delay=3+use:how=from-current-values+cancel:by=start
- law/variant/tween:delay=3+use:how=from-current-values+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=from-current-values+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=from-current-values+use:how=main-group
- law/variant/tween:delay=3+use:how=from-current-values+use:how=preserving-group
- law/variant/tween:delay=3+use:how=keyframes
- law/variant/tween:delay=3+use:how=keyframes+cancel
- law/variant/tween:delay=3+use:how=keyframes+cancel:by=start
- law/variant/tween:delay=3+use:how=keyframes+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=keyframes+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=keyframes+use:how=duration-setter
- law/variant/tween:delay=3+use:how=keyframes+use:how=dynamic
- law/variant/tween:delay=3+use:how=keyframes+use:how=from-current-values
- law/variant/tween:delay=3+use:how=keyframes+use:how=main-group
- law/variant/tween:delay=3+use:how=keyframes+use:how=preserving-group
- law/variant/tween:delay=3+use:how=keyframes+use:how=second-to
- law/variant/tween:delay=3+use:how=main-group
- law/variant/tween:delay=3+use:how=main-group+cancel
- law/variant/tween:delay=3+use:how=main-group+cancel:by=start
- law/variant/tween:delay=3+use:how=main-group+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=main-group+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=nested-array
- law/variant/tween:delay=3+use:how=nested-array+cancel
- law/variant/tween:delay=3+use:how=nested-array+cancel:by=start
- law/variant/tween:delay=3+use:how=nested-array+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=nested-array+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=nested-array+use:how=duration-setter
- law/variant/tween:delay=3+use:how=nested-array+use:how=dynamic
- law/variant/tween:delay=3+use:how=nested-array+use:how=from-current-values
- law/variant/tween:delay=3+use:how=nested-array+use:how=main-group
- law/variant/tween:delay=3+use:how=nested-array+use:how=preserving-group
- law/variant/tween:delay=3+use:how=nested-array+use:how=second-to
- law/variant/tween:delay=3+use:how=nested-object
- law/variant/tween:delay=3+use:how=nested-object+cancel
- law/variant/tween:delay=3+use:how=nested-object+cancel:by=start
- law/variant/tween:delay=3+use:how=nested-object+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=nested-object+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=nested-object+use:how=duration-setter
- law/variant/tween:delay=3+use:how=nested-object+use:how=dynamic
- law/variant/tween:delay=3+use:how=nested-object+use:how=from-current-values
- law/variant/tween:delay=3+use:how=nested-object+use:how=main-group
- law/variant/tween:delay=3+use:how=nested-object+use:how=preserving-group
- law/variant/tween:delay=3+use:how=nested-object+use:how=second-to
- law/variant/tween:delay=3+use:how=preserving-group
- law/variant/tween:delay=3+use:how=preserving-group+cancel
- law/variant/tween:delay=3+use:how=preserving-group+cancel:by=start
- law/variant/tween:delay=3+use:how=preserving-group+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=preserving-group+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=read-in-update
- law/variant/tween:delay=3+use:how=read-in-update+cancel
- law/variant/tween:delay=3+use:how=read-in-update+cancel:after=5
- law/variant/tween:delay=3+use:how=read-in-update+cancel:by=complete
- law/variant/tween:delay=3+use:how=read-in-update+cancel:by=start
- law/variant/tween:delay=3+use:how=read-in-update+cancel:how=again,after=5
- law/variant/tween:delay=3+use:how=read-in-update+pause:after=1,n=3
- law/variant/tween:delay=3+use:how=read-in-update+pause:n=3
- law/variant/tween:delay=3+use:how=read-in-update+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=read-in-update+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=read-in-update+use:how=duration-setter
- law/variant/tween:delay=3+use:how=read-in-update+use:how=dynamic
- law/variant/tween:delay=3+use:how=read-in-update+use:how=from-current-values
- law/variant/tween:delay=3+use:how=read-in-update+use:how=main-group
- law/variant/tween:delay=3+use:how=read-in-update+use:how=preserving-group
- law/variant/tween:delay=3+use:how=read-in-update+use:how=second-to
- law/variant/tween:delay=3+use:how=relative
- law/variant/tween:delay=3+use:how=relative+cancel
- law/variant/tween:delay=3+use:how=relative+cancel:after=5
- law/variant/tween:delay=3+use:how=relative+cancel:by=start
- law/variant/tween:delay=3+use:how=relative+complete
- law/variant/tween:delay=3+use:how=relative+complete:after=1
- law/variant/tween:delay=3+use:how=relative+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=relative+restart:how=finished
- law/variant/tween:delay=3+use:how=relative+use:how=duration-setter
- law/variant/tween:delay=3+use:how=relative+use:how=dynamic
- law/variant/tween:delay=3+use:how=relative+use:how=from-current-values
- law/variant/tween:delay=3+use:how=relative+use:how=main-group
- law/variant/tween:delay=3+use:how=relative+use:how=preserving-group
- law/variant/tween:delay=3+use:how=relative+use:how=second-to
- law/variant/tween:delay=3+use:how=second-to
- law/variant/tween:delay=3+use:how=second-to+cancel
- law/variant/tween:delay=3+use:how=second-to+cancel:by=start
- law/variant/tween:delay=3+use:how=second-to+pause:n=3,by=start
- law/variant/tween:delay=3+use:how=second-to+restart:how=canceled,after=5
- law/variant/tween:delay=3+use:how=second-to+use:how=main-group
- law/variant/tween:delay=3+use:how=second-to+use:how=preserving-group
- law/variant/tween:delay=3+use:how=stop-and-end+complete
- law/variant/tween:delay=3+use:how=stop-and-end+complete:after=1
- law/variant/tween:delay=3+use:how=stop-and-end+complete:after=5
- law/variant/tween:duration=-1+use:how=bezier
- law/variant/tween:duration=-1+use:how=catmull-rom
- law/variant/tween:duration=-1+use:how=dynamic
- law/variant/tween:duration=-1+use:how=from-current-values
- law/variant/tween:duration=-1+use:how=keyframes
- law/variant/tween:duration=-1+use:how=main-group
- law/variant/tween:duration=-1+use:how=nested-array
- law/variant/tween:duration=-1+use:how=nested-object
- law/variant/tween:duration=-1+use:how=preserving-group
- law/variant/tween:duration=-1+use:how=read-in-update
- law/variant/tween:duration=-1+use:how=relative
- law/variant/tween:duration=-1+use:how=second-to
- law/variant/tween:duration=0+use:how=bezier
- law/variant/tween:duration=0+use:how=bezier+restart:how=finished
- law/variant/tween:duration=0+use:how=bezier+use:how=duration-setter
- law/variant/tween:duration=0+use:how=bezier+use:how=dynamic
- law/variant/tween:duration=0+use:how=bezier+use:how=from-current-values
- law/variant/tween:duration=0+use:how=bezier+use:how=main-group
- law/variant/tween:duration=0+use:how=bezier+use:how=preserving-group
- law/variant/tween:duration=0+use:how=bezier+use:how=second-to
- law/variant/tween:duration=0+use:how=catmull-rom
- law/variant/tween:duration=0+use:how=catmull-rom+restart:how=finished
- law/variant/tween:duration=0+use:how=catmull-rom+use:how=duration-setter
- law/variant/tween:duration=0+use:how=catmull-rom+use:how=dynamic
- law/variant/tween:duration=0+use:how=catmull-rom+use:how=from-current-values
- law/variant/tween:duration=0+use:how=catmull-rom+use:how=main-group
- law/variant/tween:duration=0+use:how=catmull-rom+use:how=preserving-group
- law/variant/tween:duration=0+use:how=catmull-rom+use:how=second-to
- law/variant/tween:duration=0+use:how=duration-setter
- law/variant/tween:duration=0+use:how=duration-setter+restart:how=finished
- law/variant/tween:duration=0+use:how=duration-setter+use:how=main-group
- law/variant/tween:duration=0+use:how=duration-setter+use:how=preserving-group
- law/variant/tween:duration=0+use:how=dynamic
- law/variant/tween:duration=0+use:how=dynamic+restart:how=finished
- law/variant/tween:duration=0+use:how=dynamic+use:how=main-group
- law/variant/tween:duration=0+use:how=dynamic+use:how=preserving-group
- law/variant/tween:duration=0+use:how=from-current-values
- law/variant/tween:duration=0+use:how=from-current-values+restart:how=finished
- law/variant/tween:duration=0+use:how=from-current-values+use:how=main-group
- law/variant/tween:duration=0+use:how=from-current-values+use:how=preserving-group
- law/variant/tween:duration=0+use:how=keyframes
- law/variant/tween:duration=0+use:how=keyframes+restart:how=finished
- law/variant/tween:duration=0+use:how=keyframes+use:how=duration-setter
- law/variant/tween:duration=0+use:how=keyframes+use:how=dynamic
- law/variant/tween:duration=0+use:how=keyframes+use:how=from-current-values
- law/variant/tween:duration=0+use:how=keyframes+use:how=main-group
- law/variant/tween:duration=0+use:how=keyframes+use:how=preserving-group
- law/variant/tween:duration=0+use:how=keyframes+use:how=second-to
- law/variant/tween:duration=0+use:how=main-group
- law/variant/tween:duration=0+use:how=main-group+restart:how=finished
- law/variant/tween:duration=0+use:how=nested-array
- law/variant/tween:duration=0+use:how=nested-array+restart:how=finished
- law/variant/tween:duration=0+use:how=nested-array+use:how=duration-setter
- law/variant/tween:duration=0+use:how=nested-array+use:how=dynamic
- law/variant/tween:duration=0+use:how=nested-array+use:how=from-current-values
- law/variant/tween:duration=0+use:how=nested-array+use:how=main-group
- law/variant/tween:duration=0+use:how=nested-array+use:how=preserving-group
- law/variant/tween:duration=0+use:how=nested-array+use:how=second-to
- law/variant/tween:duration=0+use:how=nested-object
- law/variant/tween:duration=0+use:how=nested-object+restart:how=finished
- law/variant/tween:duration=0+use:how=nested-object+use:how=duration-setter
- law/variant/tween:duration=0+use:how=nested-object+use:how=dynamic
- law/variant/tween:duration=0+use:how=nested-object+use:how=from-current-values
- law/variant/tween:duration=0+use:how=nested-object+use:how=main-group
- law/variant/tween:duration=0+use:how=nested-object+use:how=preserving-group
- law/variant/tween:duration=0+use:how=nested-object+use:how=second-to
- law/variant/tween:duration=0+use:how=preserving-group
- law/variant/tween:duration=0+use:how=preserving-group+restart:how=finished
- law/variant/tween:duration=0+use:how=read-in-update
- law/variant/tween:duration=0+use:how=read-in-update+restart:how=finished
- law/variant/tween:duration=0+use:how=read-in-update+use:how=duration-setter
- law/variant/tween:duration=0+use:how=read-in-update+use:how=dynamic
- law/variant/tween:duration=0+use:how=read-in-update+use:how=from-current-values
- law/variant/tween:duration=0+use:how=read-in-update+use:how=main-group
- law/variant/tween:duration=0+use:how=read-in-update+use:how=preserving-group
- law/variant/tween:duration=0+use:how=read-in-update+use:how=second-to
- law/variant/tween:duration=0+use:how=relative
- law/variant/tween:duration=0+use:how=relative+use:how=duration-setter
- law/variant/tween:duration=0+use:how=relative+use:how=dynamic
- law/variant/tween:duration=0+use:how=relative+use:how=from-current-values
- law/variant/tween:duration=0+use:how=relative+use:how=main-group
- law/variant/tween:duration=0+use:how=relative+use:how=preserving-group
- law/variant/tween:duration=0+use:how=relative+use:how=second-to
- law/variant/tween:duration=0+use:how=second-to
- law/variant/tween:duration=0+use:how=second-to+restart:how=finished
- law/variant/tween:duration=0+use:how=second-to+use:how=main-group
- law/variant/tween:duration=0+use:how=second-to+use:how=preserving-group
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=bezier
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=catmull-rom
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=duration-setter
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=dynamic
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=from-current-values
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=keyframes
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=main-group
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=nested-array
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=nested-object
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=preserving-group
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=read-in-update
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=second-to
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=unset-repeat-delay
- law/variant/tween:duration=0,delay=3+use:how=bezier
- law/variant/tween:duration=0,delay=3+use:how=catmull-rom
- law/variant/tween:duration=0,delay=3+use:how=duration-setter
- law/variant/tween:duration=0,delay=3+use:how=dynamic
- law/variant/tween:duration=0,delay=3+use:how=from-current-values
- law/variant/tween:duration=0,delay=3+use:how=keyframes
- law/variant/tween:duration=0,delay=3+use:how=main-group
- law/variant/tween:duration=0,delay=3+use:how=nested-array
- law/variant/tween:duration=0,delay=3+use:how=nested-object
- law/variant/tween:duration=0,delay=3+use:how=preserving-group
- law/variant/tween:duration=0,delay=3+use:how=read-in-update
- law/variant/tween:duration=0,delay=3+use:how=relative
- law/variant/tween:duration=0,delay=3+use:how=second-to
- law/variant/tween:duration=0,loops=-1+use:how=bezier
- law/variant/tween:duration=0,loops=-1+use:how=catmull-rom
- law/variant/tween:duration=0,loops=-1+use:how=duration-setter
- law/variant/tween:duration=0,loops=-1+use:how=dynamic
- law/variant/tween:duration=0,loops=-1+use:how=from-current-values
- law/variant/tween:duration=0,loops=-1+use:how=keyframes
- law/variant/tween:duration=0,loops=-1+use:how=main-group
- law/variant/tween:duration=0,loops=-1+use:how=nested-array
- law/variant/tween:duration=0,loops=-1+use:how=nested-object
- law/variant/tween:duration=0,loops=-1+use:how=preserving-group
- law/variant/tween:duration=0,loops=-1+use:how=read-in-update
- law/variant/tween:duration=0,loops=-1+use:how=second-to
- law/variant/tween:duration=0,loops=3+use:how=bezier
- law/variant/tween:duration=0,loops=3+use:how=catmull-rom
- law/variant/tween:duration=0,loops=3+use:how=duration-setter
- law/variant/tween:duration=0,loops=3+use:how=dynamic
- law/variant/tween:duration=0,loops=3+use:how=from-current-values
- law/variant/tween:duration=0,loops=3+use:how=keyframes
- law/variant/tween:duration=0,loops=3+use:how=main-group
- law/variant/tween:duration=0,loops=3+use:how=nested-array
- law/variant/tween:duration=0,loops=3+use:how=nested-object
- law/variant/tween:duration=0,loops=3+use:how=preserving-group
- law/variant/tween:duration=0,loops=3+use:how=read-in-update
- law/variant/tween:duration=0,loops=3+use:how=second-to
- law/variant/tween:duration=0,target=given+use:how=bezier
- law/variant/tween:duration=0,target=given+use:how=catmull-rom
- law/variant/tween:duration=0,target=given+use:how=duration-setter
- law/variant/tween:duration=0,target=given+use:how=dynamic
- law/variant/tween:duration=0,target=given+use:how=from-current-values
- law/variant/tween:duration=0,target=given+use:how=keyframes
- law/variant/tween:duration=0,target=given+use:how=main-group
- law/variant/tween:duration=0,target=given+use:how=nested-array
- law/variant/tween:duration=0,target=given+use:how=nested-object
- law/variant/tween:duration=0,target=given+use:how=preserving-group
- law/variant/tween:duration=0,target=given+use:how=relative
- law/variant/tween:duration=0,target=given+use:how=second-to
- law/variant/tween:duration=3,delay=1,target=reads+use:how=bezier
- law/variant/tween:duration=3,delay=1,target=reads+use:how=catmull-rom
- law/variant/tween:duration=3,delay=1,target=reads+use:how=duration-setter
- law/variant/tween:duration=3,delay=1,target=reads+use:how=dynamic
- law/variant/tween:duration=3,delay=1,target=reads+use:how=from-current-values
- law/variant/tween:duration=3,delay=1,target=reads+use:how=keyframes
- law/variant/tween:duration=3,delay=1,target=reads+use:how=main-group
- law/variant/tween:duration=3,delay=1,target=reads+use:how=nested-array
- law/variant/tween:duration=3,delay=1,target=reads+use:how=nested-object
- law/variant/tween:duration=3,delay=1,target=reads+use:how=preserving-group
- law/variant/tween:duration=3,delay=1,target=reads+use:how=relative
- law/variant/tween:duration=3,delay=1,target=reads+use:how=second-to
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=bezier
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=catmull-rom
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=duration-setter
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=dynamic
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=from-current-values
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=keyframes
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=main-group
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=nested-array
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=nested-object
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=preserving-group
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=read-in-update
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=second-to
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=unset-repeat-delay
- law/variant/tween:duration=3,delay=2,loops=2+use:how=bezier
- law/variant/tween:duration=3,delay=2,loops=2+use:how=catmull-rom
- law/variant/tween:duration=3,delay=2,loops=2+use:how=duration-setter
- law/variant/tween:duration=3,delay=2,loops=2+use:how=dynamic
- law/variant/tween:duration=3,delay=2,loops=2+use:how=from-current-values
- law/variant/tween:duration=3,delay=2,loops=2+use:how=keyframes
- law/variant/tween:duration=3,delay=2,loops=2+use:how=main-group
- law/variant/tween:duration=3,delay=2,loops=2+use:how=nested-array
- law/variant/tween:duration=3,delay=2,loops=2+use:how=nested-object
- law/variant/tween:duration=3,delay=2,loops=2+use:how=preserving-group
- law/variant/tween:duration=3,delay=2,loops=2+use:how=read-in-update
- law/variant/tween:duration=3,delay=2,loops=2+use:how=second-to
- law/variant/tween:duration=3,loops=2+use:how=bezier
- law/variant/tween:duration=3,loops=2+use:how=bezier+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=bezier+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=bezier+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=bezier+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=bezier+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=bezier+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=bezier+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=catmull-rom
- law/variant/tween:duration=3,loops=2+use:how=catmull-rom+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=catmull-rom+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=catmull-rom+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=catmull-rom+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=catmull-rom+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=catmull-rom+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=catmull-rom+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=duration-setter
- law/variant/tween:duration=3,loops=2+use:how=duration-setter+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=duration-setter+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=duration-setter+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=duration-setter+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=duration-setter+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=duration-setter+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=duration-setter+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=dynamic
- law/variant/tween:duration=3,loops=2+use:how=dynamic+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=dynamic+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=dynamic+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=dynamic+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=dynamic+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=dynamic+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=dynamic+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=from-current-values
- law/variant/tween:duration=3,loops=2+use:how=from-current-values+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=from-current-values+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=from-current-values+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=from-current-values+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=from-current-values+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=from-current-values+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=from-current-values+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=keyframes
- law/variant/tween:duration=3,loops=2+use:how=keyframes+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=keyframes+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=keyframes+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=keyframes+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=keyframes+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=keyframes+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=keyframes+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=main-group
- law/variant/tween:duration=3,loops=2+use:how=main-group+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=main-group+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=main-group+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=main-group+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=main-group+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=main-group+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=main-group+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=nested-array
- law/variant/tween:duration=3,loops=2+use:how=nested-array+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=nested-array+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=nested-array+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=nested-array+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=nested-array+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=nested-array+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=nested-array+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=nested-object
- law/variant/tween:duration=3,loops=2+use:how=nested-object+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=nested-object+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=nested-object+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=nested-object+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=nested-object+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=nested-object+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=nested-object+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=preserving-group
- law/variant/tween:duration=3,loops=2+use:how=preserving-group+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=preserving-group+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=preserving-group+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=preserving-group+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=preserving-group+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=preserving-group+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=preserving-group+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=read-in-update
- law/variant/tween:duration=3,loops=2+use:how=read-in-update+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=read-in-update+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=read-in-update+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=read-in-update+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=read-in-update+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=read-in-update+nest
- law/variant/tween:duration=3,loops=2+use:how=read-in-update+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=read-in-update+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=second-to
- law/variant/tween:duration=3,loops=2+use:how=second-to+cancel:by=loop
- law/variant/tween:duration=3,loops=2+use:how=second-to+complete:by=loop
- law/variant/tween:duration=3,loops=2+use:how=second-to+hitch:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=second-to+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=second-to+hitch:how=strides,after=3,n=3
- law/variant/tween:duration=3,loops=2+use:how=second-to+pause:n=3,by=loop
- law/variant/tween:duration=3,loops=2+use:how=second-to+restart:by=loop
- law/variant/tween:duration=3,loops=2+use:how=stop-and-end+complete:after=4
- law/variant/tween:duration=3,loops=2+use:how=stop-and-end+complete:by=loop
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=catmull-rom
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=catmull-rom+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=catmull-rom+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=catmull-rom+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=catmull-rom+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=duration-setter
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=duration-setter+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=duration-setter+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=duration-setter+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=duration-setter+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=dynamic
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=dynamic+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=dynamic+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=dynamic+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=dynamic+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=from-current-values
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=from-current-values+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=from-current-values+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=from-current-values+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=from-current-values+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=keyframes
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=keyframes+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=keyframes+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=keyframes+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=keyframes+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=main-group
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=main-group+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=main-group+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=main-group+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=main-group+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-array
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-array+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-array+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-array+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-array+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-object
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-object+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-object+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-object+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=nested-object+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=preserving-group
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=preserving-group+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=preserving-group+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=preserving-group+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=preserving-group+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=second-to
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=second-to+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=second-to+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=second-to+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=second-to+restart:how=canceled,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=stop-and-end+complete:after=4
- law/variant/tween:duration=3,target=relative+use:how=bezier
- law/variant/tween:duration=3,target=relative+use:how=catmull-rom
- law/variant/tween:duration=3,target=relative+use:how=duration-setter
- law/variant/tween:duration=3,target=relative+use:how=dynamic
- law/variant/tween:duration=3,target=relative+use:how=from-current-values
- law/variant/tween:duration=3,target=relative+use:how=keyframes
- law/variant/tween:duration=3,target=relative+use:how=main-group
- law/variant/tween:duration=3,target=relative+use:how=nested-array
- law/variant/tween:duration=3,target=relative+use:how=nested-object
- law/variant/tween:duration=3,target=relative+use:how=preserving-group
- law/variant/tween:duration=3,target=relative+use:how=relative
- law/variant/tween:duration=3,target=relative+use:how=second-to
- law/variant/tween:duration=4+use:how=bezier
- law/variant/tween:duration=4+use:how=catmull-rom
- law/variant/tween:duration=4+use:how=duration-setter
- law/variant/tween:duration=4+use:how=dynamic
- law/variant/tween:duration=4+use:how=from-current-values
- law/variant/tween:duration=4+use:how=keyframes
- law/variant/tween:duration=4+use:how=main-group
- law/variant/tween:duration=4+use:how=nested-array
- law/variant/tween:duration=4+use:how=nested-object
- law/variant/tween:duration=4+use:how=preserving-group
- law/variant/tween:duration=4+use:how=read-in-update
- law/variant/tween:duration=4+use:how=relative
- law/variant/tween:duration=4+use:how=second-to
- law/variant/tween:duration=4,delay=1+use:how=bezier
- law/variant/tween:duration=4,delay=1+use:how=bezier+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=bezier+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=bezier+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=bezier+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=bezier+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=catmull-rom
- law/variant/tween:duration=4,delay=1+use:how=catmull-rom+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=catmull-rom+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=catmull-rom+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=catmull-rom+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=catmull-rom+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=duration-setter
- law/variant/tween:duration=4,delay=1+use:how=duration-setter+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=duration-setter+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=duration-setter+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=duration-setter+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=duration-setter+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=dynamic
- law/variant/tween:duration=4,delay=1+use:how=dynamic+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=dynamic+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=dynamic+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=dynamic+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=dynamic+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=from-current-values
- law/variant/tween:duration=4,delay=1+use:how=from-current-values+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=from-current-values+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=from-current-values+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=from-current-values+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=from-current-values+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=keyframes
- law/variant/tween:duration=4,delay=1+use:how=keyframes+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=keyframes+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=keyframes+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=keyframes+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=keyframes+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=main-group
- law/variant/tween:duration=4,delay=1+use:how=main-group+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=main-group+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=main-group+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=main-group+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=main-group+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=nested-array
- law/variant/tween:duration=4,delay=1+use:how=nested-array+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=nested-array+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=nested-array+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=nested-array+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=nested-array+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=nested-object
- law/variant/tween:duration=4,delay=1+use:how=nested-object+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=nested-object+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=nested-object+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=nested-object+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=nested-object+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=preserving-group
- law/variant/tween:duration=4,delay=1+use:how=preserving-group+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=preserving-group+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=preserving-group+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=preserving-group+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=preserving-group+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=read-in-update
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+cancel:by=start
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+cancel:how=again,after=4
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+pause:n=3,by=start
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+restart:after=2
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+restart:how=canceled,after=5
- law/variant/tween:duration=4,delay=1+use:how=read-in-update+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=relative
- law/variant/tween:duration=4,delay=1+use:how=relative+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=relative+cancel:by=start
- law/variant/tween:duration=4,delay=1+use:how=relative+cancel:how=again,after=4
- law/variant/tween:duration=4,delay=1+use:how=relative+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=relative+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=relative+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=relative+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=relative+pause:after=1,n=3
- law/variant/tween:duration=4,delay=1+use:how=relative+pause:after=4,n=3
- law/variant/tween:duration=4,delay=1+use:how=relative+pause:n=3,by=start
- law/variant/tween:duration=4,delay=1+use:how=relative+restart:after=2
- law/variant/tween:duration=4,delay=1+use:how=second-to
- law/variant/tween:duration=4,delay=1+use:how=second-to+cancel:by=complete
- law/variant/tween:duration=4,delay=1+use:how=second-to+complete:after=4
- law/variant/tween:duration=4,delay=1+use:how=second-to+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=second-to+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=second-to+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=stop-and-end+complete
- law/variant/tween:duration=4,delay=1+use:how=stop-and-end+complete:after=1
- law/variant/tween:duration=4,delay=1+use:how=stop-and-end+complete:after=4
- law/variant/tween:duration=4,target=given+use:how=bezier
- law/variant/tween:duration=4,target=given+use:how=bezier+nest
- law/variant/tween:duration=4,target=given+use:how=bezier+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=bezier+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=bezier+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=bezier+use:how=duration-setter
- law/variant/tween:duration=4,target=given+use:how=bezier+use:how=dynamic
- law/variant/tween:duration=4,target=given+use:how=bezier+use:how=from-current-values
- law/variant/tween:duration=4,target=given+use:how=bezier+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=bezier+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=bezier+use:how=second-to
- law/variant/tween:duration=4,target=given+use:how=catmull-rom
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+nest
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+use:how=duration-setter
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+use:how=dynamic
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+use:how=from-current-values
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=catmull-rom+use:how=second-to
- law/variant/tween:duration=4,target=given+use:how=duration-setter
- law/variant/tween:duration=4,target=given+use:how=duration-setter+nest
- law/variant/tween:duration=4,target=given+use:how=duration-setter+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=duration-setter+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=duration-setter+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=duration-setter+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=duration-setter+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=dynamic
- law/variant/tween:duration=4,target=given+use:how=dynamic+nest
- law/variant/tween:duration=4,target=given+use:how=dynamic+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=dynamic+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=dynamic+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=dynamic+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=dynamic+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=from-current-values
- law/variant/tween:duration=4,target=given+use:how=from-current-values+nest
- law/variant/tween:duration=4,target=given+use:how=from-current-values+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=from-current-values+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=from-current-values+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=from-current-values+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=from-current-values+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=keyframes
- law/variant/tween:duration=4,target=given+use:how=keyframes+nest
- law/variant/tween:duration=4,target=given+use:how=keyframes+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=keyframes+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=keyframes+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=keyframes+use:how=duration-setter
- law/variant/tween:duration=4,target=given+use:how=keyframes+use:how=dynamic
- law/variant/tween:duration=4,target=given+use:how=keyframes+use:how=from-current-values
- law/variant/tween:duration=4,target=given+use:how=keyframes+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=keyframes+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=keyframes+use:how=second-to
- law/variant/tween:duration=4,target=given+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=main-group+nest
- law/variant/tween:duration=4,target=given+use:how=main-group+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=main-group+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=main-group+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=nested-array
- law/variant/tween:duration=4,target=given+use:how=nested-array+nest
- law/variant/tween:duration=4,target=given+use:how=nested-array+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=nested-array+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=nested-array+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=nested-array+use:how=duration-setter
- law/variant/tween:duration=4,target=given+use:how=nested-array+use:how=dynamic
- law/variant/tween:duration=4,target=given+use:how=nested-array+use:how=from-current-values
- law/variant/tween:duration=4,target=given+use:how=nested-array+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=nested-array+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=nested-array+use:how=second-to
- law/variant/tween:duration=4,target=given+use:how=nested-object
- law/variant/tween:duration=4,target=given+use:how=nested-object+nest
- law/variant/tween:duration=4,target=given+use:how=nested-object+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=nested-object+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=nested-object+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=nested-object+use:how=duration-setter
- law/variant/tween:duration=4,target=given+use:how=nested-object+use:how=dynamic
- law/variant/tween:duration=4,target=given+use:how=nested-object+use:how=from-current-values
- law/variant/tween:duration=4,target=given+use:how=nested-object+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=nested-object+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=nested-object+use:how=second-to
- law/variant/tween:duration=4,target=given+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=preserving-group+nest
- law/variant/tween:duration=4,target=given+use:how=preserving-group+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=preserving-group+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=preserving-group+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=relative
- law/variant/tween:duration=4,target=given+use:how=relative+cancel
- law/variant/tween:duration=4,target=given+use:how=relative+nest
- law/variant/tween:duration=4,target=given+use:how=relative+restart:how=canceled,after=4
- law/variant/tween:duration=4,target=given+use:how=relative+restart:how=finished
- law/variant/tween:duration=4,target=given+use:how=relative+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=relative+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=relative+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=relative+use:how=duration-setter
- law/variant/tween:duration=4,target=given+use:how=relative+use:how=dynamic
- law/variant/tween:duration=4,target=given+use:how=relative+use:how=from-current-values
- law/variant/tween:duration=4,target=given+use:how=relative+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=relative+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=relative+use:how=second-to
- law/variant/tween:duration=4,target=given+use:how=second-to
- law/variant/tween:duration=4,target=given+use:how=second-to+nest
- law/variant/tween:duration=4,target=given+use:how=second-to+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=second-to+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=second-to+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=second-to+use:how=main-group
- law/variant/tween:duration=4,target=given+use:how=second-to+use:how=preserving-group
- law/variant/tween:duration=4,target=given+use:how=stop-and-end+complete
- law/variant/tween:duration=4,target=given+use:how=stop-and-end+complete:after=1
- law/variant/tween:duration=4,target=given+use:how=stop-and-end+complete:after=3
- law/variant/tween:duration=6,delay=-1+use:how=bezier
- law/variant/tween:duration=6,delay=-1+use:how=catmull-rom
- law/variant/tween:duration=6,delay=-1+use:how=duration-setter
- law/variant/tween:duration=6,delay=-1+use:how=dynamic
- law/variant/tween:duration=6,delay=-1+use:how=from-current-values
- law/variant/tween:duration=6,delay=-1+use:how=keyframes
- law/variant/tween:duration=6,delay=-1+use:how=main-group
- law/variant/tween:duration=6,delay=-1+use:how=nested-array
- law/variant/tween:duration=6,delay=-1+use:how=nested-object
- law/variant/tween:duration=6,delay=-1+use:how=preserving-group
- law/variant/tween:duration=6,delay=-1+use:how=read-in-update
- law/variant/tween:duration=6,delay=-1+use:how=relative
- law/variant/tween:duration=6,delay=-1+use:how=second-to
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=bezier
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=catmull-rom
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=duration-setter
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=dynamic
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=from-current-values
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=keyframes
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=main-group
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=preserving-group
- law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=second-to
- law/variant/tween:loops=2,target=reads+use:how=bezier
- law/variant/tween:loops=2,target=reads+use:how=catmull-rom
- law/variant/tween:loops=2,target=reads+use:how=duration-setter
- law/variant/tween:loops=2,target=reads+use:how=dynamic
- law/variant/tween:loops=2,target=reads+use:how=from-current-values
- law/variant/tween:loops=2,target=reads+use:how=keyframes
- law/variant/tween:loops=2,target=reads+use:how=main-group
- law/variant/tween:loops=2,target=reads+use:how=nested-array
- law/variant/tween:loops=2,target=reads+use:how=nested-object
- law/variant/tween:loops=2,target=reads+use:how=preserving-group
- law/variant/tween:loops=2,target=reads+use:how=second-to
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=bezier
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=catmull-rom
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=duration-setter
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=dynamic
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=from-current-values
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=keyframes
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=main-group
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=nested-array
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=nested-object
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=preserving-group
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=second-to
- law/variant/tween:loops=3,loop_type=Incremental+use:how=duration-setter
- law/variant/tween:loops=3,loop_type=Incremental+use:how=dynamic
- law/variant/tween:loops=3,loop_type=Incremental+use:how=from-current-values
- law/variant/tween:loops=3,loop_type=Incremental+use:how=main-group
- law/variant/tween:loops=3,loop_type=Incremental+use:how=preserving-group
- law/variant/tween:loops=3,loop_type=Incremental+use:how=second-to
- law/variant/tween:loops=4+use:how=bezier
- law/variant/tween:loops=4+use:how=catmull-rom
- law/variant/tween:loops=4+use:how=duration-setter
- law/variant/tween:loops=4+use:how=dynamic
- law/variant/tween:loops=4+use:how=from-current-values
- law/variant/tween:loops=4+use:how=keyframes
- law/variant/tween:loops=4+use:how=main-group
- law/variant/tween:loops=4+use:how=nested-array
- law/variant/tween:loops=4+use:how=nested-object
- law/variant/tween:loops=4+use:how=preserving-group
- law/variant/tween:loops=4+use:how=read-in-update
- law/variant/tween:loops=4+use:how=second-to
