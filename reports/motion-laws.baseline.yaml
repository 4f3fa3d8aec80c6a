# Known failures of this library, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: Motion
differences:
  law.add:
    reason: 'Bugs, shown in findings.md: changing a timeline that has a delay makes it jump back; a segment that
      repeats writes into the caller''s keyframes.'
    cases:
      law/add/seq+.tween:loops=2+.tween+add:
        observed: At 0.75 s a is 5 when it plays straight through, but 2.5 with its last child added late.
        fingerprint: edfb5469abc1
      law/add/seq+.tween:loops=2+.tween+add:after=1:
        observed: At 0.75 s a is 5 when it plays straight through, but 3 with its last child added late.
        fingerprint: b3d04ab109bb
      law/add/seq:delay=2+.tween+.tween+add:after=3:
        observed: At 1.25 s a is 3 when it plays straight through, but 2 with its last child added late.
        fingerprint: b795106c8119
      law/add/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+add:
        observed: At 0.75 s a is 4 when it plays straight through, but 6 with its last child added late.
        fingerprint: d6f8865b9e49
      law/add/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+add:after=1:
        observed: At 0.75 s a is 4 when it plays straight through, but 6 with its last child added late.
        fingerprint: d6f8865b9e49
  law.child:
    reason: 'Bugs, shown in findings.md: a segment that repeats from the current value moves only once; one that
      repeats in reverse does not reverse a named ease.'
    cases:
      law/child/tween:loops=2,loop_type=Yoyo,ease=InCirc+nest:
        observed: At 1.25 s m is 3.354249 when it plays straight through, but 5.872983 inside a sequence.
        fingerprint: 3e371a720fd4
      law/child/tween:loops=2,target=reads+nest:
        observed: At 1.25 s x is -2 when it plays straight through, but 1 inside a sequence.
        fingerprint: 1025b4ae686c
  law.complete:
    reason: 'Bugs, shown in findings.md: after a speed of 0 an animation stays frozen; reversing one that had a
      delay makes it jump.'
    cases:
      law/complete/seq+.tween+.tween+speed:how=zero,after=3,n=1+complete:after=1:
        observed: At 1.75 s b is 5 when it plays straight through, but 3 after a time at speed 0 and after a complete
          step.
        fingerprint: 6ef51aaab392
      law/complete/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+complete:after=1:
        observed: At 1.75 s m is 2.666667 when it plays straight through, but 5.333333 after a time at speed 0 and
          after a complete step.
        fingerprint: 8ff6ce482fb8
      law/complete/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+complete:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          a complete step.
        fingerprint: f98728c4c34c
      law/complete/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+complete:after=1:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          a complete step.
        fingerprint: f98728c4c34c
  law.hitch:
    reason: 'Bugs, shown in findings.md: after a speed of 0 an animation stays frozen; reversing one that had a
      delay makes it jump.'
    cases:
      law/hitch/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+hitch:after=1,n=2:
        observed: The complete event of s fires not at all after a time at speed 0 and after one long frame, and
          not once.
        fingerprint: 89f28a1d511f
      law/hitch/tween:duration=4,delay=1+reverse:after=3,n=1+hitch:after=1,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a reverse step and after one
          long frame.
        fingerprint: f98728c4c34c
      law/hitch/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+hitch:after=1,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          one long frame.
        fingerprint: f98728c4c34c
      law/hitch/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+hitch:after=1,n=2:
        observed: The complete event of m fires not at all after a time at speed 0 and after one long frame, and
          not once.
        fingerprint: 1ab874d3706e
  law.order:
    reason: For a duration of 0, animate() returns controls that hold no animation, and the end value comes with
      the next frame. A timeline of no length never fires its call, as its clock never changes.
    cases:
      law/order/seq+.call:
        observed: The call event of call1 fires not at all, where it is due once.
        fingerprint: f105399ee300
      law/order/seq+.tween:duration=0:
        observed: a goes from 2 to 6 after the complete event.
        fingerprint: e0f59b895ee7
      law/order/tween:duration=0:
        observed: m goes from 2 to 6 after the complete event.
        fingerprint: e0f59b895ee7
      law/order/tween:duration=0,loops=3:
        observed: m goes from 2 to 6 after the complete event.
        fingerprint: e0f59b895ee7
      law/order/tween:duration=0,target=given:
        observed: x goes from -3 to 6 after the complete event.
        fingerprint: e0f59b895ee7
  law.pause:
    reason: 'Bugs, shown in findings.md: after a speed of 0 an animation stays frozen; reversing one that had a
      delay makes it jump. For a duration of 0, animate() returns controls that hold no animation, and the end value
      comes with the next frame.'
    cases:
      law/pause/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+pause:after=1,n=2:
        observed: At 1.75 s a is 3 when it plays straight through, but 6 after a time at speed 0 and after a pause.
        fingerprint: e88eab085167
      law/pause/tween:duration=0,loops=-1+pause:n=3:
        observed: m goes from 2 to 6 in the pause.
        fingerprint: e0f59b895ee7
      law/pause/tween:duration=4,delay=1+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 3 when it plays straight through, but 2 after a pause on the way back.
        fingerprint: f98728c4c34c
      law/pause/tween:duration=4,delay=1+reverse:after=3,n=1+pause:after=1,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a reverse step and after a pause.
        fingerprint: f98728c4c34c
      law/pause/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+pause:after=1,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          a pause.
        fingerprint: f98728c4c34c
      law/pause/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+pause:n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          a pause.
        fingerprint: f98728c4c34c
      law/pause/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+pause:after=1,n=2:
        observed: At 1.75 s m is 4.5 when it plays straight through, but 3.5 after a time at speed 0 and after a
          pause.
        fingerprint: e47877583553
  law.place:
    reason: 'A bug, shown in findings.md: a gap between two segments of one value is animated.'
    cases:
      law/place/seq+.tween:target=given+.tween:wait=1,target=given:
        observed: At 1.25 s x is 9 when it plays straight through, though it is before its start, which is 2.
        fingerprint: dd375e9f5507
  law.restart:
    reason: 'Bugs, shown in findings.md: after a speed of 0 an animation stays frozen; reversing one that had a
      delay makes it jump; playing a finished timeline again fires its calls at once.'
    cases:
      law/restart/seq+.tween+.call+.tween+restart:how=finished:
        observed: The call event of call1 fires once when it plays straight through, but twice in a second play.
        fingerprint: 6f3217ec8fef
      law/restart/seq+.tween+.tween+speed:how=zero,after=3,n=1+restart:how=finished:
        observed: At 1.75 s b is 5 when it plays straight through, but 3 after a time at speed 0 and in a second
          play.
        fingerprint: 6ef51aaab392
      law/restart/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+restart:how=finished:
        observed: At 1.75 s m is 2.666667 when it plays straight through, but 5.333333 after a time at speed 0 and
          in a second play.
        fingerprint: 8ff6ce482fb8
      law/restart/tween:duration=4,delay=1+reverse:after=3,n=1+restart:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a reverse step and after a restart.
        fingerprint: f98728c4c34c
      law/restart/tween:duration=4,delay=1+reverse:after=3,n=1+restart:how=finished:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a reverse step and in a second
          play.
        fingerprint: 9f53654dab73
      law/restart/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+restart:how=finished:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and in a second
          play.
        fingerprint: 9f53654dab73
  law.reverse:
    reason: 'Bugs, shown in findings.md: after a speed of 0 an animation stays frozen; reversing one that had a
      delay makes it jump.'
    cases:
      law/reverse/seq:delay=2+.tween+.tween+reverse:after=6,n=3:
        observed: At 2.25 s a is 6 when it plays straight through, but 2 after a reverse step.
        fingerprint: 5e23717033e2
      law/reverse/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+reverse:after=4,n=1:
        observed: At 1.25 s a is 2.666667 when it plays straight through, but 6 after a reverse step.
        fingerprint: f19ebd390a3f
      law/reverse/seq:delay=2,loops=2+.tween:duration=3+reverse:after=8,n=5:
        observed: At 3.25 s a is 4 when it plays straight through, but 2 after a reverse step.
        fingerprint: 6c65ab427a1a
      law/reverse/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+reverse:after=1,n=1:
        observed: At 1.75 s a is 3 when it plays straight through, but 6 after a time at speed 0 and after a reverse
          step.
        fingerprint: e88eab085167
      law/reverse/tween:delay=1,delay_type=EveryLoop,loops=3+reverse:after=3,n=1:
        observed: At 0.75 s m is 3 when it plays straight through, but 6 after a reverse step.
        fingerprint: c644337c6cf0
      law/reverse/tween:delay=1,delay_type=EveryLoop,loops=3+reverse:after=3,n=1+frame:0.017:
        observed: At 0.102 s m is 3 when it plays straight through, but 6 after a reverse step.
        fingerprint: c644337c6cf0
      law/reverse/tween:delay=1,delay_type=EveryLoop,loops=3+reverse:after=9,n=7:
        observed: At 3.75 s m is 3 when it plays straight through, but 2 after a reverse step.
        fingerprint: 2e2af38e89f7
      law/reverse/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+reverse:after=9,n=7:
        observed: At 3.75 s m is 5.186661 when it plays straight through, but 2 after a reverse step.
        fingerprint: 8d2de3f28300
      law/reverse/tween:delay=2,target=given+reverse:after=4,n=1:
        observed: At 1.25 s x is 3 when it plays straight through, but 2 after a reverse step.
        fingerprint: 2e2af38e89f7
      law/reverse/tween:delay=3+reverse:after=5,n=1:
        observed: At 1.75 s m is 3 when it plays straight through, but 2 after a reverse step.
        fingerprint: 2e2af38e89f7
      law/reverse/tween:duration=3,delay=1,target=reads+reverse:after=3,n=1:
        observed: At 0.75 s x is -2.333333 when it plays straight through, but 0.3333333 after a reverse step.
        fingerprint: a1e702a9a65b
      law/reverse/tween:duration=3,delay=1,target=reads+reverse:after=4,n=2:
        observed: At 1.25 s x is -1 when it plays straight through, but -3 after a reverse step.
        fingerprint: b84d6a325561
      law/reverse/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+reverse:after=10,n=7:
        observed: At 4.25 s m is 4 when it plays straight through, but 2 after a reverse step.
        fingerprint: 6c65ab427a1a
      law/reverse/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+reverse:after=4,n=1:
        observed: At 1.25 s m is 2.666667 when it plays straight through, but 6 after a reverse step.
        fingerprint: f19ebd390a3f
      law/reverse/tween:duration=3,delay=2,loops=2+reverse:after=4,n=1:
        observed: At 1.25 s m is 2.666667 when it plays straight through, but 4 after a reverse step.
        fingerprint: 72037e1973d6
      law/reverse/tween:duration=3,delay=2,loops=2+reverse:after=8,n=5:
        observed: At 3.25 s m is 4 when it plays straight through, but 2 after a reverse step.
        fingerprint: 6c65ab427a1a
      law/reverse/tween:duration=4,delay=1+pause:after=2,n=2+reverse:after=1,n=1:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a pause and after a reverse step.
        fingerprint: f98728c4c34c
      law/reverse/tween:duration=4,delay=1+reverse:after=3,n=1:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a reverse step.
        fingerprint: f98728c4c34c
      law/reverse/tween:duration=4,delay=1+reverse:after=5,n=3:
        observed: At 1.75 s m is 4.5 when it plays straight through, but 2 after a reverse step.
        fingerprint: e6062497fe62
      law/reverse/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+reverse:after=1,n=1:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          a reverse step.
        fingerprint: f98728c4c34c
      law/reverse/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+reverse:after=1,n=1:
        observed: At 1.75 s m is 4.5 when it plays straight through, but 3.5 after a time at speed 0 and after a
          reverse step.
        fingerprint: e47877583553
      law/reverse/tween:duration=6,delay=-1+reverse:after=2,n=1:
        observed: The complete event of m fires twice after a reverse step, and not once.
        fingerprint: fa78c329f3da
      law/reverse/tween:duration=6,delay=-1+reverse:after=5,n=4:
        observed: The complete event of m fires twice after a reverse step, and not once.
        fingerprint: fa78c329f3da
  law.revert:
    reason: 'A bug, shown in findings.md: cancel() does not take a finished animation back to its start. On one
      that plays backwards, it counts as reaching the start, and onComplete fires.'
    cases:
      law/revert/seq+.seq+..tween+..tween+.tween+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: 5aa3234cfa8b
      law/revert/seq+.tween+.call+.tween+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/seq+.tween+.tween+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/seq+.tween+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+revert:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: c40ffe254eae
      law/revert/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: e16198b1aa2b
      law/revert/seq+.tween:duration=0+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: 5aa3234cfa8b
      law/revert/seq+.tween:loops=2+.tween+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/seq:loops=2+.tween+.tween:duration=1+complete:after=2+revert:
        observed: a is 6 after a complete step and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/seq:loops=2+.tween+.tween:duration=1+reverse:after=3,n=1+revert:
        observed: The complete event of m fires once after a reverse step and after a revert.
        fingerprint: 405df8dea0eb
      law/revert/seq:loops=2+.tween+.tween:duration=1+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+revert:
        observed: The complete event of s fires once after a time at speed -1 and after a revert.
        fingerprint: 405df8dea0eb
      law/revert/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+revert:how=finished:
        observed: a is 6 after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/revert/tween+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:delay=1,delay_type=EveryLoop,loops=3+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:delay=3+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=-1+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=0+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=0,delay=3+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=0,loops=-1+revert:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=0,loops=-1+revert:after=1:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=0,loops=3+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=3,delay=2,loops=2+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=3,loops=2+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=4+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=4,delay=1+complete:after=2+revert:
        observed: m is 6 after a complete step and after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=4,delay=1+reverse:after=3,n=1+revert:
        observed: m is 3 after a reverse step and after a revert, but was 2 before.
        fingerprint: 28ff9404375d
      law/revert/tween:duration=4,delay=1+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+revert:
        observed: m is 3 after a time at speed -1 and after a revert, but was 2 before.
        fingerprint: 28ff9404375d
      law/revert/tween:duration=6,delay=-1+revert:
        observed: m is 2.666667 after a revert, but was 2 before.
        fingerprint: 90ddc6e5e96e
      law/revert/tween:duration=6,delay=-1+revert:after=3:
        observed: m is 2.666667 after a revert, but was 2 before.
        fingerprint: 90ddc6e5e96e
      law/revert/tween:duration=6,delay=-1+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/revert/tween:loops=4+revert:how=finished:
        observed: m is 6 after a revert, but was 2 before.
        fingerprint: bf328ccffadd
  law.seek:
    reason: 'Bugs, shown in findings.md: after a speed of 0 an animation stays frozen; reversing one that had a
      delay makes it jump.'
    cases:
      law/seek/seq+.tween+.tween+speed:how=zero,after=3,n=1+seek:n=4:
        observed: The complete event of s fires not at all after a time at speed 0 and after a seek, and not once.
        fingerprint: ff2e944b0833
      law/seek/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+seek:n=2:
        observed: The complete event of s fires not at all after a time at speed 0 and after a seek, and not once.
        fingerprint: 8f116b27b10b
      law/seek/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+seek:n=4:
        observed: The complete event of m fires not at all after a time at speed 0 and after a seek, and not once.
        fingerprint: 4c8ba2f648aa
      law/seek/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+seek:n=4:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          a seek.
        fingerprint: f98728c4c34c
      law/seek/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+seek:n=2:
        observed: The complete event of m fires not at all after a time at speed 0 and after a seek, and not once.
        fingerprint: 244cc13c1cb9
  law.silent-after-cancel:
    reason: 'A bug, shown in findings.md: reversing one that had a delay makes it jump. For a duration of 0, animate()
      returns controls that hold no animation, and the end value comes with the next frame.'
    cases:
      law/silent-after-cancel/tween:duration=0,loops=-1+cancel:
        observed: m goes from 2 to 6 after the cancel.
        fingerprint: e0f59b895ee7
      law/silent-after-cancel/tween:duration=4,delay=1+reverse:after=3,n=1+cancel:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a reverse step and after a cancel.
        fingerprint: e695a34a8c8c
      law/silent-after-cancel/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+cancel:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          a cancel.
        fingerprint: e695a34a8c8c
  law.silent-after-end:
    reason: For a duration of 0, animate() returns controls that hold no animation. So onComplete comes at once,
      and the end value only with the next frame.
    cases:
      law/silent-after-end/duration=0:
        observed: After the complete event, 1 is written.
        fingerprint: c589127502a8
      law/silent-after-end/duration=0,loops=2,loop_type=Yoyo:
        observed: After the complete event, 0 is written.
        fingerprint: e6dc7c7d77fc
      law/silent-after-end/duration=0,loops=3:
        observed: After the complete event, 1 is written.
        fingerprint: c589127502a8
  law.speed:
    reason: 'Bugs, shown in findings.md: after a speed of 0 an animation stays frozen; reversing one that had a
      delay makes it jump.'
    cases:
      law/speed/delay=3,loops=2,time=5,earlier=17,speed=-1:
        observed: At 0.625 s the value is 0.25 after playing straight there, but 1 at speed -1.
        fingerprint: 4e72d5bafa12
      law/speed/delay=3,time=5,earlier=9,speed=-1:
        observed: At 0.625 s the value is 0.25 after playing straight there, but 1 at speed -1.
        fingerprint: 4e72d5bafa12
      law/speed/delay=3,time=9,earlier=9,speed=0:
        observed: At 1.25 s the value is 0.875 after playing straight there, but 0.75 at speed 0.
        fingerprint: a50036834f27
      law/speed/loops=2,loop_type=Flip,time=14,earlier=14,speed=0:
        observed: At 1.875 s the value is 0.125 after playing straight there, but 0.25 at speed 0.
        fingerprint: 998b43e6c038
      law/speed/loops=2,loop_type=Yoyo,time=14,earlier=14,speed=0:
        observed: At 1.875 s the value is 0.125 after playing straight there, but 0.25 at speed 0.
        fingerprint: 998b43e6c038
      law/speed/loops=3,time=22,earlier=22,speed=0:
        observed: At 2.875 s the value is 0.875 after playing straight there, but 0.75 at speed 0.
        fingerprint: a50036834f27
      law/speed/seq+.call+.call:at=13+speed:how=zero,after=7,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 3f4634f75236
      law/speed/seq+.seq+..tween+..tween+.tween+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 9c9bcf27c665
      law/speed/seq+.tween+.call+.tween+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: fd8174860ff0
      law/speed/seq+.tween+.tween+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: fd8174860ff0
      law/speed/seq+.tween+speed:how=zero,after=2,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/speed/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 0373e5201908
      law/speed/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 89f28a1d511f
      law/speed/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 568dd8983e56
      law/speed/seq+.tween:loops=2+.tween+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: d4d894abcc18
      law/speed/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 0511e83a7ad3
      law/speed/seq+.tween:target=given+.tween:wait=1,target=given+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: a563e665cdf0
      law/speed/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 2d0e94f1ab81
      law/speed/seq:delay=2+.tween+.tween+speed:how=backwards,after=4,n=1:
        observed: At 1.25 s a is 3 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: 83c501fa8cdd
      law/speed/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+speed:how=backwards,after=10,n=7:
        observed: At 4.25 s a is 4 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: 6c65ab427a1a
      law/speed/seq:delay=2,loops=2+.tween:duration=3+speed:how=backwards,after=4,n=1:
        observed: At 1.25 s a is 2.666667 when it plays straight through, but 4 after a time at speed -1.
        fingerprint: 72037e1973d6
      law/speed/seq:loops=-1+.tween+.tween:duration=1+speed:how=zero,after=5,n=2:
        observed: At 2.75 s a is 6 when it plays straight through, but 5 after a time at speed 0.
        fingerprint: 449ee734a2dd
      law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+speed:how=backwards,after=1,n=1:
        observed: The complete event of s fires not at all after a time at speed 0 and after a time at speed -1,
          and not once.
        fingerprint: 89f28a1d511f
      law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=3,n=1+speed:how=double,after=1,n=1:
        observed: The complete event of s fires not at all after a time at speed 0 and after a time at speed 2,
          and not once.
        fingerprint: 89f28a1d511f
      law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 95c86b995191
      law/speed/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: 2502badc2223
      law/speed/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+speed:how=zero,after=6,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: f54d1b0beb4f
      law/speed/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+speed:how=zero,after=5,n=2:
        observed: The complete event of s fires not at all after a time at speed 0, and not once.
        fingerprint: d4d894abcc18
      law/speed/time=6,earlier=6,speed=0:
        observed: At 0.875 s the value is 0.875 after playing straight there, but 0.75 at speed 0.
        fingerprint: a50036834f27
      law/speed/tween+speed:how=zero,after=2,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/speed/tween:delay=1,delay_type=EveryLoop,loops=3+speed:how=backwards,after=3,n=1:
        observed: At 0.75 s m is 3 when it plays straight through, but 6 after a time at speed -1.
        fingerprint: c644337c6cf0
      law/speed/tween:delay=1,delay_type=EveryLoop,loops=3+speed:how=backwards,after=9,n=7:
        observed: At 3.75 s m is 3 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: 2e2af38e89f7
      law/speed/tween:delay=1,delay_type=EveryLoop,loops=3+speed:how=zero,after=6,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/speed/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+speed:how=backwards,after=9,n=7:
        observed: At 3.75 s m is 5.186661 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: 8d2de3f28300
      law/speed/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+speed:how=zero,after=6,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 1f2431233c53
      law/speed/tween:delay=1,loops=-1+speed:how=zero,after=5,n=2:
        observed: At 2.75 s m is 3 when it plays straight through, but 5 after a time at speed 0.
        fingerprint: 922f984af4e4
      law/speed/tween:delay=2,target=given+speed:how=backwards,after=4,n=1:
        observed: At 1.25 s x is 3 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: 2e2af38e89f7
      law/speed/tween:delay=2,target=given+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/speed/tween:delay=3+speed:how=backwards,after=5,n=1:
        observed: At 1.75 s m is 3 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: 2e2af38e89f7
      law/speed/tween:delay=3+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/speed/tween:duration=3,delay=1,target=reads+speed:how=backwards,after=3,n=1:
        observed: At 0.75 s x is -2.333333 when it plays straight through, but 0.3333333 after a time at speed -1.
        fingerprint: a1e702a9a65b
      law/speed/tween:duration=3,delay=1,target=reads+speed:how=backwards,after=4,n=2:
        observed: At 1.25 s x is -1 when it plays straight through, but -3 after a time at speed -1.
        fingerprint: b84d6a325561
      law/speed/tween:duration=3,delay=1,target=reads+speed:how=zero,after=3,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 597e9eb6167e
      law/speed/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+speed:how=backwards,after=10,n=7:
        observed: At 4.25 s m is 4 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: 6c65ab427a1a
      law/speed/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+speed:how=backwards,after=4,n=1:
        observed: At 1.25 s m is 2.666667 when it plays straight through, but 6 after a time at speed -1.
        fingerprint: f19ebd390a3f
      law/speed/tween:duration=3,delay=2,loops=2+speed:how=backwards,after=4,n=1:
        observed: At 1.25 s m is 2.666667 when it plays straight through, but 4 after a time at speed -1.
        fingerprint: 72037e1973d6
      law/speed/tween:duration=3,delay=2,loops=2+speed:how=backwards,after=8,n=5:
        observed: At 3.25 s m is 4 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: 6c65ab427a1a
      law/speed/tween:duration=3,delay=2,loops=2+speed:how=zero,after=6,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 03035da52959
      law/speed/tween:duration=3,loops=2+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 03035da52959
      law/speed/tween:duration=3,loops=2,loop_type=Flip+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 9472c4d2dcd9
      law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 9472c4d2dcd9
      law/speed/tween:duration=4+speed:how=zero,after=3,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: b60ed2d9f765
      law/speed/tween:duration=4,delay=1+reverse:after=3,n=1+speed:how=backwards,after=1,n=1:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a reverse step and after a time
          at speed -1.
        fingerprint: f98728c4c34c
      law/speed/tween:duration=4,delay=1+reverse:after=3,n=1+speed:how=double,after=1,n=1:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a reverse step and after a time
          at speed 2.
        fingerprint: f98728c4c34c
      law/speed/tween:duration=4,delay=1+seek:after=1,n=3+speed:how=backwards,after=1,n=1:
        observed: At 1.25 s m is 3.5 when it plays straight through, but 5.5 after a seek and after a time at speed
          -1.
        fingerprint: b775096c2400
      law/speed/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1.
        fingerprint: f98728c4c34c
      law/speed/tween:duration=4,delay=1+speed:how=backwards,after=3,n=1+speed:how=backwards,after=1,n=1:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 after a time at speed -1 and after
          a time at speed -1.
        fingerprint: f98728c4c34c
      law/speed/tween:duration=4,delay=1+speed:how=backwards,after=5,n=3:
        observed: At 1.75 s m is 4.5 when it plays straight through, but 2 after a time at speed -1.
        fingerprint: e6062497fe62
      law/speed/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+speed:how=backwards,after=1,n=1:
        observed: The complete event of m fires not at all after a time at speed 0 and after a time at speed -1,
          and not once.
        fingerprint: 1ab874d3706e
      law/speed/tween:duration=4,delay=1+speed:how=zero,after=3,n=1+speed:how=double,after=1,n=1:
        observed: The complete event of m fires not at all after a time at speed 0 and after a time at speed 2,
          and not once.
        fingerprint: 1ab874d3706e
      law/speed/tween:duration=4,delay=1+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: b60ed2d9f765
      law/speed/tween:duration=4,target=given+speed:how=zero,after=3,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: b60ed2d9f765
      law/speed/tween:duration=6,delay=-1+speed:how=backwards,after=2,n=1:
        observed: At 0.25 s m has completed after a time at speed -1, but it lasts 2.5 s.
        fingerprint: 3afc4ba86114
      law/speed/tween:duration=6,delay=-1+speed:how=backwards,after=5,n=4:
        observed: At 1.75 s m is 5 when it plays straight through, but 3.666667 after a time at speed -1.
        fingerprint: 6636269fd634
      law/speed/tween:duration=6,delay=-1+speed:how=zero,after=3,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 5b879c9ca136
      law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=zero,after=4,n=2:
        observed: At 2.75 s m is 5 when it plays straight through, but 3 after a time at speed 0.
        fingerprint: 980f9426e9da
      law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=zero,after=3,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 6bbb02a57567
      law/speed/tween:loops=2,target=reads+speed:how=zero,after=3,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: df2668df1e20
      law/speed/tween:loops=3,loop_type=Flip,target=given+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/speed/tween:loops=4+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/speed/tween:loops=4,loop_type=Yoyo+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
  law.variant:
    reason: 'The bugs of the other laws, and three more that findings.md shows: a segment that repeats cannot have
      a Bézier ease; a nested sequence cannot hold a callback segment; play() after cancel() of a finished animation
      moves nothing. A value''s stop() inside onStop fires it again.'
    cases:
      law/variant/seq+.seq+..tween+..tween+.tween+use:how=number:
        outcome: error
        observed: 'error: Error: "0" can''t be read from the animated subject. Provide [from, to] keyframes.. For
          more information and steps for solving, visit https://motion.dev/troubleshooting/effect-unreadable-value'
        fingerprint: fef8f7de9005
      law/variant/seq+.tween+.tween+use:how=added+revert:how=finished:
        observed: a is 6 with added and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq+.tween+.tween+use:how=added+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all with added and after a time at speed 0, and not once.
        fingerprint: fd8174860ff0
      law/variant/seq+.tween+.tween+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s m has completed with cancel-then-play and in a second play, but it lasts 1 s.
        fingerprint: 58308ac4a1fa
      law/variant/seq+.tween+.tween+use:how=default-ease+revert:how=finished:
        observed: a is 6 with default-ease and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq+.tween+.tween+use:how=default-ease+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all with default-ease and after a time at speed 0, and not
          once.
        fingerprint: fd8174860ff0
      law/variant/seq+.tween+.tween+use:how=default-spring+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all with default-spring and after a time at speed 0, and
          not once.
        fingerprint: dac26a56038a
      law/variant/seq+.tween+.tween+use:how=labels+revert:how=finished:
        observed: a is 6 with labels and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq+.tween+.tween+use:how=labels+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all with labels and after a time at speed 0, and not once.
        fingerprint: fd8174860ff0
      law/variant/seq+.tween+.tween+use:how=number+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all with number and after a time at speed 0, and not once.
        fingerprint: fd8174860ff0
      law/variant/seq+.tween+.tween+use:how=stretched+speed:how=zero,after=3,n=2:
        observed: The complete event of s fires not at all with stretched and after a time at speed 0, and not once.
        fingerprint: fd8174860ff0
      law/variant/seq+.tween:duration=0+use:how=keyframes+revert:how=finished:
        observed: a is 6 with keyframes and after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/variant/seq+.tween:loops=2+.tween+use:how=bezier:
        outcome: error
        observed: 'error: Error: Cubic bezier arrays must contain four numerical values.. For more information and
          steps for solving, visit https://motion.dev/troubleshooting/cubic-bezier-length'
        fingerprint: 49bc30f796be
      law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=default-spring:
        observed: At 1.25 s x is 11.66686 with default-spring, though it is before its start, which is 2.
        fingerprint: 005b06b5f5f7
      law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=spring:
        observed: At 1.25 s x is 11.66686 with spring, though it is before its start, which is 2.
        fingerprint: 005b06b5f5f7
      law/variant/seq:delay=2+.tween+.tween+use:how=added+reverse:after=6,n=3:
        observed: At 2.25 s a is 6 when it plays straight through, but 2 with added and after a reverse step.
        fingerprint: 5e23717033e2
      law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+reverse:after=6,n=3:
        observed: At 2.25 s a is 6 when it plays straight through, but 2 with default-ease and after a reverse step.
        fingerprint: 5e23717033e2
      law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+reverse:after=6,n=3:
        observed: At 2.25 s a is 6 when it plays straight through, but 2 with default-spring and after a reverse
          step.
        fingerprint: 5e23717033e2
      law/variant/seq:delay=2+.tween+.tween+use:how=finished-late+add:after=3:
        observed: At 1.75 s a is 5 when it plays straight through, but 2 with finished-late and with its last child
          added late.
        fingerprint: b795106c8119
      law/variant/seq:delay=2+.tween+.tween+use:how=labels+reverse:after=6,n=3:
        observed: At 2.25 s a is 6 when it plays straight through, but 2 with labels and after a reverse step.
        fingerprint: 5e23717033e2
      law/variant/seq:delay=2+.tween+.tween+use:how=stagger+add:after=3:
        observed: At 1.75 s a is 5 when it plays straight through, but 2 with stagger and with its last child added
          late.
        fingerprint: b795106c8119
      law/variant/seq:delay=2+.tween+.tween+use:how=stretched+reverse:after=6,n=3:
        observed: At 2.25 s a is 6 when it plays straight through, but 2 with stretched and after a reverse step.
        fingerprint: 5e23717033e2
      law/variant/seq:delay=2+.tween+.tween+use:how=then+add:after=3:
        observed: At 1.75 s a is 5 when it plays straight through, but 2 with then and with its last child added
          late.
        fingerprint: b795106c8119
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all with added and after a time at speed 0, and not once.
        fingerprint: 95c86b995191
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+revert:how=finished:
        observed: a is 6 with anticipate and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+revert:how=finished:
        observed: a is 6 with autoplay-off and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+revert:how=finished:
        observed: a is 6 with bezier and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=cancel-then-play+restart:by=complete:
        observed: At 1.75 s s has completed with cancel-then-play and after a restart step from the complete callback
          of s, but it lasts 3 s.
        fingerprint: 58308ac4a1fa
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s s has completed with cancel-then-play and in a second play, but it lasts 3 s.
        fingerprint: 58308ac4a1fa
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all with default-ease and after a time at speed 0, and not
          once.
        fingerprint: 95c86b995191
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+revert:how=finished:
        observed: a is 6 with default-spring and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all with default-spring and after a time at speed 0, and
          not once.
        fingerprint: 261c85833a81
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all with labels and after a time at speed 0, and not once.
        fingerprint: 95c86b995191
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+revert:how=finished:
        observed: a is 6 with number and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+revert:how=finished:
        observed: a is 6 with object and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+revert:how=finished:
        observed: a is 6 with per-value and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+revert:how=finished:
        observed: a is 6 with percent and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+revert:how=finished:
        observed: a is 6 with spring and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+revert:how=finished:
        observed: a is 6 with stretched and after a revert, but was 2 before.
        fingerprint: bc6ec5f19bb4
      law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+speed:how=zero,after=4,n=2:
        observed: The complete event of s fires not at all with stretched and after a time at speed 0, and not once.
        fingerprint: 95c86b995191
      law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=bezier:
        outcome: error
        observed: 'error: Error: Cubic bezier arrays must contain four numerical values.. For more information and
          steps for solving, visit https://motion.dev/troubleshooting/cubic-bezier-length'
        fingerprint: 49bc30f796be
      law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=bezier:
        outcome: error
        observed: 'error: Error: Cubic bezier arrays must contain four numerical values.. For more information and
          steps for solving, visit https://motion.dev/troubleshooting/cubic-bezier-length'
        fingerprint: 49bc30f796be
      law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=stagger:
        observed: At 0.25 s a is 3 when it plays straight through, but 5 with stagger.
        fingerprint: d6f8865b9e49
      law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=bezier:
        outcome: error
        observed: 'error: Error: Cubic bezier arrays must contain four numerical values.. For more information and
          steps for solving, visit https://motion.dev/troubleshooting/cubic-bezier-length'
        fingerprint: 49bc30f796be
      law/variant/tween:delay=2,target=given+use:how=anticipate+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with anticipate and after a time at speed 0, and not
          once.
        fingerprint: ced20cb90b36
      law/variant/tween:delay=2,target=given+use:how=autoplay-off+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with autoplay-off and after a time at speed 0, and not
          once.
        fingerprint: 95627367217f
      law/variant/tween:delay=2,target=given+use:how=bezier+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with bezier and after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/variant/tween:delay=2,target=given+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s m has completed with cancel-then-play and in a second play, but it lasts 2 s.
        fingerprint: 3bfb3d5c7562
      law/variant/tween:delay=2,target=given+use:how=finished-late+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with finished-late and after a time at speed 0, and not
          once.
        fingerprint: 95627367217f
      law/variant/tween:delay=2,target=given+use:how=object+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with object and after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/variant/tween:delay=2,target=given+use:how=per-value+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with per-value and after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/variant/tween:delay=2,target=given+use:how=percent+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with percent and after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/variant/tween:delay=2,target=given+use:how=spring+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with spring and after a time at speed 0, and not once.
        fingerprint: daee2b35e9ba
      law/variant/tween:delay=2,target=given+use:how=stagger+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with stagger and after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/variant/tween:delay=2,target=given+use:how=then+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with then and after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/variant/tween:delay=2,target=given+use:how=value-stop+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: 0e0666550fc4
      law/variant/tween:delay=3+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s m has completed with cancel-then-play and in a second play, but it lasts 2.5 s.
        fingerprint: 3bfb3d5c7562
      law/variant/tween:delay=3+use:how=moving+revert:how=finished:
        observed: m is 6 with moving and after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/variant/tween:delay=3+use:how=stagger+revert:how=finished:
        observed: m is 6 with stagger and after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/variant/tween:delay=3+use:how=stagger+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with stagger and after a time at speed 0, and not once.
        fingerprint: 95627367217f
      law/variant/tween:delay=3+use:how=value-stop+cancel:how=again,after=5:
        observed: The cancel event of m fires again.
        fingerprint: 0e0666550fc4
      law/variant/tween:duration=3,loops=2+use:how=cancel-then-play+restart:by=complete:
        observed: At 1.75 s m has completed with cancel-then-play and after a restart step from the complete callback
          of m, but it lasts 3 s.
        fingerprint: 3bfb3d5c7562
      law/variant/tween:duration=3,loops=2+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s m has completed with cancel-then-play and in a second play, but it lasts 3 s.
        fingerprint: 3bfb3d5c7562
      law/variant/tween:duration=3,loops=2+use:how=number+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with number and after a time at speed 0, and not once.
        fingerprint: 03035da52959
      law/variant/tween:duration=3,loops=2+use:how=value-stop+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: d9cb7f51f1b2
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=cancel-then-play+restart:by=complete:
        observed: At 1.75 s m has completed with cancel-then-play and after a restart step from the complete callback
          of m, but it lasts 3 s.
        fingerprint: c37b90d05b23
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s m has completed with cancel-then-play and in a second play, but it lasts 3 s.
        fingerprint: c37b90d05b23
      law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=value-stop+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: 4e0dbe77c2e3
      law/variant/tween:duration=4,delay=1+use:how=autoplay-off+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with autoplay-off and after a pause
          on the way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=bezier+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with bezier and after a pause on the
          way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s m has completed with cancel-then-play and in a second play, but it lasts 2.5 s.
        fingerprint: 3bfb3d5c7562
      law/variant/tween:duration=4,delay=1+use:how=finished-late+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with finished-late and after a pause
          on the way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=keyframes+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with keyframes and after a pause on
          the way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=keyframes+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with keyframes and after a time at speed 0, and not once.
        fingerprint: b60ed2d9f765
      law/variant/tween:duration=4,delay=1+use:how=moving+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with moving and after a pause on the
          way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=moving+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with moving and after a time at speed 0, and not once.
        fingerprint: b60ed2d9f765
      law/variant/tween:duration=4,delay=1+use:how=number+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with number and after a pause on the
          way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=object+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with object and after a pause on the
          way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=per-value+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with per-value and after a pause on
          the way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=percent+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with percent and after a pause on the
          way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=stagger+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with stagger and after a pause on the
          way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=stagger+reverse:after=5,n=3:
        observed: At 1.75 s m is 4.5 when it plays straight through, but 2 with stagger and after a reverse step.
        fingerprint: e6062497fe62
      law/variant/tween:duration=4,delay=1+use:how=stagger+revert:how=finished:
        observed: m is 6 with stagger and after a revert, but was 2 before.
        fingerprint: bf328ccffadd
      law/variant/tween:duration=4,delay=1+use:how=stagger+speed:how=zero,after=4,n=2:
        observed: The complete event of m fires not at all with stagger and after a time at speed 0, and not once.
        fingerprint: b60ed2d9f765
      law/variant/tween:duration=4,delay=1+use:how=then+pause:how=reversed,after=3,n=2:
        observed: At 0.75 s m is 2.5 when it plays straight through, but 4.5 with then and after a pause on the
          way back.
        fingerprint: f98728c4c34c
      law/variant/tween:duration=4,delay=1+use:how=value-stop+cancel:how=again,after=4:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/variant/tween:duration=4,target=given+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s m has completed with cancel-then-play and in a second play, but it lasts 2 s.
        fingerprint: 3bfb3d5c7562
      law/variant/tween:duration=4,target=given+use:how=value-stop+cancel:how=again,after=3:
        observed: The cancel event of m fires again.
        fingerprint: ccc907093fcc
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=anticipate+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with anticipate and after a time at speed 0, and not
          once.
        fingerprint: 860be9f1d70e
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=autoplay-off+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with autoplay-off and after a time at speed 0, and not
          once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with bezier and after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=cancel-then-play+restart:by=complete:
        observed: At 1.75 s m has completed with cancel-then-play and after a restart step from the complete callback
          of m, but it lasts 4 s.
        fingerprint: c37b90d05b23
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=cancel-then-play+restart:how=finished:
        observed: At 0.25 s m has completed with cancel-then-play and in a second play, but it lasts 4 s.
        fingerprint: c37b90d05b23
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=finished-late+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with finished-late and after a time at speed 0, and not
          once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with keyframes and after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with moving and after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with object and after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with per-value and after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with percent and after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=spring+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with spring and after a time at speed 0, and not once.
        fingerprint: e21b3290c6e2
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=then+speed:how=zero,after=5,n=2:
        observed: The complete event of m fires not at all with then and after a time at speed 0, and not once.
        fingerprint: 7eb23977c25f
      law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=value-stop+cancel:how=again,after=5:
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
  - order
  - playing
  - time
  - value
  - writes
  value_resolution: 0.0
  time_resolution: 0.001
  eases:
  - InBack
  - InCirc
  - InOutBack
  - InOutCirc
  - Linear
  - OutBack
  - OutCirc
passing:
- law/add/seq+.call+.tween+.call+.tween:duration=1+.call+add
- law/add/seq+.call+.tween+.call+.tween:duration=1+.call+add+frame:1024
- law/add/seq+.call+.tween+.call+.tween:duration=1+.call+add:after=1
- law/add/seq+.seq+..tween+..tween+.tween+add
- law/add/seq+.seq+..tween+..tween+.tween+add:after=1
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
- law/add/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+add
- law/add/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+add:after=1
- law/add/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+add
- law/add/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+add:after=1
- law/add/seq:delay=2+.tween+.tween+add
- law/add/seq:loops=-1+.tween+.tween:duration=1+add
- law/add/seq:loops=-1+.tween+.tween:duration=1+add:after=1
- law/add/seq:loops=2+.call+.tween+.call+.tween:duration=1+add
- law/add/seq:loops=2+.call+.tween+.call+.tween:duration=1+add:after=1
- law/add/seq:loops=2+.tween+.tween:duration=1+add
- law/add/seq:loops=2+.tween+.tween:duration=1+add:after=1
- law/add/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+add
- law/add/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+add:after=1
- law/add/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+add
- law/add/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+add:after=1
- law/add/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+add
- law/add/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+add:after=1
- law/add/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+add
- law/add/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+add:after=1
- law/add/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+add
- law/add/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+add:after=1
- law/add/seq:loops=3+.tween+.call+add
- law/add/seq:loops=3+.tween+.call+add+frame:1024
- law/add/seq:loops=3+.tween+.call+add:after=1
- law/add/seq:loops=3+.tween+.tween:duration=1+add
- law/add/seq:loops=3+.tween+.tween:duration=1+add+frame:1024
- law/add/seq:loops=3+.tween+.tween:duration=1+add:after=1
- law/add/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+add
- law/add/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+add:after=1
- law/add/seq:loops=4+.tween+.tween:duration=1+add
- law/add/seq:loops=4+.tween+.tween:duration=1+add:after=1
- law/child/seq+.call+.call:at=13+nest
- law/child/seq+.call+.call:at=13+nest+frame:0.1
- law/child/seq+.call+.call:at=5+nest
- law/child/seq+.call+.call:at=5+nest+frame:1024
- law/child/seq+.call+.tween+.call+.tween:duration=1+.call+nest
- law/child/seq+.call+.tween+.call+.tween:duration=1+.call+nest+frame:1024
- law/child/seq+.seq+..tween+..tween+.tween+nest
- law/child/seq+.tween+.call+.tween+nest
- law/child/seq+.tween+.tween+.tween+nest
- law/child/seq+.tween+.tween+nest
- law/child/seq+.tween+.tween+nest+cancel
- law/child/seq+.tween+.tween+nest+complete
- law/child/seq+.tween+.tween+nest+hitch:after=1,n=2
- law/child/seq+.tween+.tween+nest+pause:after=1,n=2
- law/child/seq+.tween+.tween+nest+restart
- law/child/seq+.tween+.tween+nest+restart:how=finished
- law/child/seq+.tween+.tween+nest+revert
- law/child/seq+.tween+.tween+nest+seek:n=4
- law/child/seq+.tween+.tween+nest+speed:how=double,after=1,n=1
- law/child/seq+.tween+.tween:duration=0+nest
- law/child/seq+.tween+.tween:duration=0+nest+frame:0.017
- law/child/seq+.tween+nest
- law/child/seq+.tween:at=3+.tween:at=0+.tween:at=1+nest
- law/child/seq+.tween:delay=1+.tween:delay=2+nest
- law/child/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+nest
- law/child/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+nest
- law/child/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+nest+frame:0.017
- law/child/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+nest
- law/child/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+nest
- law/child/seq+.tween:duration=4+.tween:join=true+nest
- law/child/seq+.tween:loops=2+.tween+nest
- law/child/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+nest
- law/child/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+nest
- law/child/seq+.tween:target=given+.tween:wait=1,target=given+nest
- law/child/seq+.tween:wait=1+.tween:wait=2+nest
- law/child/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+nest
- law/child/tween+nest
- law/child/tween+nest+frame:0.017
- law/child/tween:delay=1,delay_type=EveryLoop,loops=3+nest
- law/child/tween:delay=1,delay_type=EveryLoop,loops=3+nest+frame:0.017
- law/child/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+nest
- law/child/tween:delay=2,target=given+nest
- law/child/tween:delay=3+nest
- law/child/tween:duration=3,delay=1,target=reads+nest
- law/child/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+nest
- law/child/tween:duration=3,delay=2,loops=2+nest
- law/child/tween:duration=3,loops=2+nest
- law/child/tween:duration=3,loops=2+nest+cancel
- law/child/tween:duration=3,loops=2+nest+complete
- law/child/tween:duration=3,loops=2+nest+hitch:after=1,n=2
- law/child/tween:duration=3,loops=2+nest+pause:after=1,n=2
- law/child/tween:duration=3,loops=2+nest+restart
- law/child/tween:duration=3,loops=2+nest+restart:how=finished
- law/child/tween:duration=3,loops=2+nest+revert
- law/child/tween:duration=3,loops=2+nest+seek:n=4
- law/child/tween:duration=3,loops=2+nest+speed:how=double,after=1,n=1
- law/child/tween:duration=3,loops=2,loop_type=Flip+nest
- law/child/tween:duration=3,loops=2,loop_type=Yoyo+nest
- law/child/tween:duration=4+nest
- law/child/tween:duration=4,delay=1+nest
- law/child/tween:duration=4,delay=1+nest+complete:after=1
- law/child/tween:duration=4,delay=1+nest+pause:n=2
- law/child/tween:duration=4,delay=1+nest+seek:n=2
- law/child/tween:duration=4,target=given+nest
- law/child/tween:loops=3,loop_type=Flip,target=given+nest
- law/child/tween:loops=4+nest
- law/child/tween:loops=4,loop_type=Yoyo+nest
- law/child/tween:loops=4,loop_type=Yoyo+nest+frame:0.1
- law/child/tween:loops=4,loop_type=Yoyo,target=given+nest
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
- law/complete/delay=3
- law/complete/delay=3,loops=2,time=6
- law/complete/delay=3,time=1
- law/complete/delay=3,time=5
- law/complete/delay=3,time=6
- law/complete/duration=4,loops=6,time=3
- law/complete/ease=InBack,duration=6,loops=4,loop_type=Flip,time=3
- law/complete/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=3
- law/complete/kind=double,from=5,to=-3,time=3
- law/complete/loops=2,loop_type=Flip
- law/complete/loops=2,loop_type=Flip,time=10
- law/complete/loops=2,loop_type=Flip,time=3
- law/complete/loops=2,loop_type=Yoyo
- law/complete/loops=2,loop_type=Yoyo,time=10
- law/complete/loops=2,loop_type=Yoyo,time=3
- law/complete/loops=3
- law/complete/loops=3,time=10
- law/complete/loops=3,time=3
- law/complete/plain
- law/complete/seq+.call+.call:at=13+complete
- law/complete/seq+.call+.call:at=13+complete+frame:0.1
- law/complete/seq+.call+.call:at=13+complete:after=7
- law/complete/seq+.call+.call:at=5+complete+frame:1024
- law/complete/seq+.call+.call:at=5+complete:after=1
- law/complete/seq+.call+.tween+.call+.tween:duration=1+.call+complete+frame:1024
- law/complete/seq+.call+.tween+.call+.tween:duration=1+.call+complete:after=1
- law/complete/seq+.seq+..tween+..tween+.tween+complete
- law/complete/seq+.seq+..tween+..tween+.tween+complete:after=4
- law/complete/seq+.tween+.call+.tween+complete
- law/complete/seq+.tween+.call+.tween+complete:after=3
- law/complete/seq+.tween+.tween+.tween+complete:after=1
- law/complete/seq+.tween+.tween+add:after=1+complete:after=1
- law/complete/seq+.tween+.tween+complete
- law/complete/seq+.tween+.tween+complete:after=1
- law/complete/seq+.tween+.tween+complete:after=3
- law/complete/seq+.tween+.tween+others:how=cancel,n=3+complete
- law/complete/seq+.tween+.tween+others:how=cancel,n=3+complete:after=1
- law/complete/seq+.tween+.tween+restart:after=2+complete
- law/complete/seq+.tween+.tween+restart:how=finished+complete:after=1
- law/complete/seq+.tween+.tween+reverse:after=3,n=1+complete
- law/complete/seq+.tween+.tween+reverse:after=3,n=1+complete:after=1
- law/complete/seq+.tween+.tween+speed:how=zero,after=3,n=1+complete
- law/complete/seq+.tween+.tween:duration=0+complete+frame:0.017
- law/complete/seq+.tween+.tween:duration=0+complete:after=1
- law/complete/seq+.tween+complete
- law/complete/seq+.tween+complete:after=2
- law/complete/seq+.tween:at=3+.tween:at=0+.tween:at=1+complete:after=1
- law/complete/seq+.tween:delay=1+.tween:delay=2+complete:after=1
- law/complete/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+complete
- law/complete/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+complete:after=3
- law/complete/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+complete+frame:0.017
- law/complete/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+complete:after=1
- law/complete/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+complete
- law/complete/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+complete:after=3
- law/complete/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+complete
- law/complete/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+complete:after=3
- law/complete/seq+.tween:duration=4+.tween:join=true+complete:after=1
- law/complete/seq+.tween:loops=2+.tween+complete
- law/complete/seq+.tween:loops=2+.tween+complete:after=4
- law/complete/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+complete:after=1
- law/complete/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+complete
- law/complete/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+complete:after=3
- law/complete/seq+.tween:target=given+.tween:wait=1,target=given+complete
- law/complete/seq+.tween:target=given+.tween:wait=1,target=given+complete:after=3
- law/complete/seq+.tween:wait=1+.tween:wait=2+complete:after=1
- law/complete/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+complete
- law/complete/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+complete:after=4
- law/complete/seq:delay=2+.tween+.tween+complete:after=1
- law/complete/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+complete
- law/complete/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+complete:after=7
- law/complete/seq:delay=2,loops=2+.tween:duration=3+complete:after=1
- law/complete/seq:loops=2+.call+.tween+.call+.tween:duration=1+complete:after=1
- law/complete/seq:loops=2+.call+.tween+.call+.tween:duration=1+complete:by=call,of=3
- law/complete/seq:loops=2+.tween+.tween:duration=1+add:after=1+complete
- law/complete/seq:loops=2+.tween+.tween:duration=1+complete
- law/complete/seq:loops=2+.tween+.tween:duration=1+complete:after=1
- law/complete/seq:loops=2+.tween+.tween:duration=1+complete:after=4
- law/complete/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+complete
- law/complete/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+complete:after=1
- law/complete/seq:loops=2+.tween+.tween:duration=1+restart:after=2+complete:after=1
- law/complete/seq:loops=2+.tween+.tween:duration=1+restart:how=finished+complete
- law/complete/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=3+complete
- law/complete/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=3+complete:after=1
- law/complete/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+complete
- law/complete/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+complete:after=1
- law/complete/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+complete
- law/complete/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+complete:after=4
- law/complete/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+complete
- law/complete/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+complete:after=6
- law/complete/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+complete:after=1
- law/complete/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+complete:after=1
- law/complete/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+complete:after=1
- law/complete/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+complete:by=call,of=2
- law/complete/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+complete:after=1
- law/complete/seq:loops=3+.tween+.call+complete+frame:1024
- law/complete/seq:loops=3+.tween+.call+complete:after=1
- law/complete/seq:loops=3+.tween+.tween:duration=1+complete+frame:1024
- law/complete/seq:loops=3+.tween+.tween:duration=1+complete:after=1
- law/complete/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+complete
- law/complete/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+complete:after=5
- law/complete/seq:loops=4+.tween+.tween:duration=1+complete:after=1
- law/complete/time=2
- law/complete/time=3
- law/complete/tween+complete
- law/complete/tween+complete+frame:0.017
- law/complete/tween+complete:after=1
- law/complete/tween+complete:after=2
- law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete
- law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete+frame:0.017
- law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete:after=1
- law/complete/tween:delay=1,delay_type=EveryLoop,loops=3+complete:after=6
- law/complete/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+complete
- law/complete/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+complete:after=1
- law/complete/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+complete:after=6
- law/complete/tween:delay=2,target=given+complete
- law/complete/tween:delay=2,target=given+complete:after=1
- law/complete/tween:delay=2,target=given+complete:after=4
- law/complete/tween:delay=3+complete
- law/complete/tween:delay=3+complete:after=1
- law/complete/tween:delay=3+complete:after=5
- law/complete/tween:duration=3,delay=1,target=reads+complete
- law/complete/tween:duration=3,delay=1,target=reads+complete:after=1
- law/complete/tween:duration=3,delay=1,target=reads+complete:after=3
- law/complete/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+complete
- law/complete/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+complete:after=1
- law/complete/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+complete:after=7
- law/complete/tween:duration=3,delay=2,loops=2+complete
- law/complete/tween:duration=3,delay=2,loops=2+complete:after=1
- law/complete/tween:duration=3,delay=2,loops=2+complete:after=6
- law/complete/tween:duration=3,loops=2+complete
- law/complete/tween:duration=3,loops=2+complete:after=1
- law/complete/tween:duration=3,loops=2+complete:after=4
- law/complete/tween:duration=3,loops=2+others:how=cancel,n=3+complete
- law/complete/tween:duration=3,loops=2+others:how=cancel,n=3+complete:after=1
- law/complete/tween:duration=3,loops=2+restart:after=2+complete
- law/complete/tween:duration=3,loops=2+restart:how=finished+complete:after=1
- law/complete/tween:duration=3,loops=2+reverse:after=3,n=1+complete
- law/complete/tween:duration=3,loops=2+reverse:after=3,n=1+complete:after=1
- law/complete/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+complete
- law/complete/tween:duration=3,loops=2,loop_type=Flip+complete
- law/complete/tween:duration=3,loops=2,loop_type=Flip+complete:after=1
- law/complete/tween:duration=3,loops=2,loop_type=Flip+complete:after=4
- law/complete/tween:duration=3,loops=2,loop_type=Yoyo+complete
- law/complete/tween:duration=3,loops=2,loop_type=Yoyo+complete:after=1
- law/complete/tween:duration=3,loops=2,loop_type=Yoyo+complete:after=4
- law/complete/tween:duration=4+complete
- law/complete/tween:duration=4+complete:after=1
- law/complete/tween:duration=4+complete:after=3
- law/complete/tween:duration=4,delay=1+complete
- law/complete/tween:duration=4,delay=1+complete:after=1
- law/complete/tween:duration=4,delay=1+complete:after=4
- law/complete/tween:duration=4,delay=1+pause:after=2,n=2+complete
- law/complete/tween:duration=4,delay=1+pause:after=2,n=2+complete:after=1
- law/complete/tween:duration=4,delay=1+restart:after=2+complete:after=1
- law/complete/tween:duration=4,delay=1+restart:how=finished+complete
- law/complete/tween:duration=4,delay=1+seek:after=1,n=3+complete
- law/complete/tween:duration=4,delay=1+seek:after=1,n=3+complete:after=1
- law/complete/tween:duration=4,target=given+complete
- law/complete/tween:duration=4,target=given+complete:after=1
- law/complete/tween:duration=4,target=given+complete:after=3
- law/complete/tween:duration=6,delay=-1+complete
- law/complete/tween:duration=6,delay=-1+complete:after=1
- law/complete/tween:duration=6,delay=-1+complete:after=3
- law/complete/tween:loops=2,loop_type=Yoyo,ease=InCirc+complete
- law/complete/tween:loops=2,loop_type=Yoyo,ease=InCirc+complete:after=1
- law/complete/tween:loops=2,loop_type=Yoyo,ease=InCirc+complete:after=3
- law/complete/tween:loops=2,target=reads+complete
- law/complete/tween:loops=2,target=reads+complete:after=1
- law/complete/tween:loops=2,target=reads+complete:after=3
- law/complete/tween:loops=3,loop_type=Flip,target=given+complete
- law/complete/tween:loops=3,loop_type=Flip,target=given+complete:after=1
- law/complete/tween:loops=3,loop_type=Flip,target=given+complete:after=4
- law/complete/tween:loops=4+complete
- law/complete/tween:loops=4+complete:after=1
- law/complete/tween:loops=4+complete:after=5
- law/complete/tween:loops=4,loop_type=Yoyo+complete
- law/complete/tween:loops=4,loop_type=Yoyo+complete+frame:0.1
- law/complete/tween:loops=4,loop_type=Yoyo+complete:after=1
- law/complete/tween:loops=4,loop_type=Yoyo+complete:after=5
- law/complete/tween:loops=4,loop_type=Yoyo,target=given+complete
- law/complete/tween:loops=4,loop_type=Yoyo,target=given+complete:after=1
- law/complete/tween:loops=4,loop_type=Yoyo,target=given+complete:after=5
- law/drift/duration=4,delay=1,delay_type=EveryLoop,loops=-1,time=3,count=2004
- law/drift/duration=4,loops=-1,loop_type=Flip,time=6,count=2004
- law/drift/duration=4,loops=-1,loop_type=Yoyo,time=6,count=2004
- law/drift/duration=4,loops=-1,time=2,count=2004
- law/drift/duration=4,loops=2010,time=2,count=2004
- law/ease-ends/ease=InBack
- law/ease-ends/ease=InCirc
- law/ease-ends/ease=InOutBack
- law/ease-ends/ease=InOutCirc
- law/ease-ends/ease=OutBack
- law/ease-ends/ease=OutCirc
- law/ease-ends/plain
- law/ease-mirror/ease=InBack,duration=32
- law/ease-mirror/ease=InCirc,duration=32
- law/ease-mirror/ease=InOutBack,duration=32
- law/ease-mirror/ease=InOutCirc,duration=32
- law/ease-range/ease=InBack
- law/ease-range/ease=InCirc
- law/ease-range/ease=InOutBack
- law/ease-range/ease=InOutCirc
- law/ease-range/ease=OutBack
- law/ease-range/ease=OutCirc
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
- law/end/delay=3
- law/end/delay=3,loops=2
- law/end/duration=0
- law/end/duration=0,delay=3
- law/end/duration=0,loops=2,loop_type=Yoyo
- law/end/duration=0,loops=3
- law/end/duration=4,loops=6
- law/end/ease=InBack,duration=6,loops=4,loop_type=Flip
- law/end/ease=InBack,duration=6,loops=4,loop_type=Yoyo
- law/end/kind=double,from=5,to=-3
- law/end/long-frame
- law/end/long-frame,delay=2,delay_type=EveryLoop,loops=3
- law/end/long-frame,delay=3
- law/end/long-frame,duration=0
- law/end/long-frame,duration=0,delay=3
- law/end/long-frame,duration=0,loops=2,loop_type=Yoyo
- law/end/long-frame,duration=0,loops=3
- law/end/long-frame,loops=2,loop_type=Flip
- law/end/long-frame,loops=2,loop_type=Yoyo
- law/end/long-frame,loops=3
- law/end/loops=2,loop_type=Flip
- law/end/loops=2,loop_type=Yoyo
- law/end/loops=3
- law/end/plain
- law/finite/completed
- law/finite/completed,duration=0
- law/finite/completed,duration=0,delay=3
- law/finite/completed,ease=InCirc,delay=2
- law/finite/completed,ease=InOutCirc
- law/finite/completed,ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/completed,loops=-1
- law/finite/duration=0
- law/finite/duration=0,delay=2,delay_type=EveryLoop,loops=2
- law/finite/duration=0,delay=3
- law/finite/duration=0,loops=2,loop_type=Yoyo
- law/finite/duration=0,loops=3
- law/finite/ease=InCirc,delay=2
- law/finite/ease=InOutCirc
- law/finite/ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/from=1
- law/finite/seek-outside
- law/finite/seek-outside,duration=0
- law/finite/seek-outside,duration=0,delay=3
- law/finite/seek-outside,ease=InCirc,delay=2
- law/finite/seek-outside,ease=InOutCirc
- law/finite/seek-outside,ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/seek-outside,loops=-1
- law/finite/stopped
- law/finite/stopped,duration=0
- law/finite/stopped,duration=0,delay=3
- law/finite/stopped,ease=InCirc,delay=2
- law/finite/stopped,ease=InOutCirc
- law/finite/stopped,ease=OutCirc,loops=2,loop_type=Yoyo
- law/finite/stopped,loops=-1
- law/hitch/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=14
- law/hitch/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=18
- law/hitch/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=23
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=14
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=28
- law/hitch/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=33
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
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=22
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=27
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Flip,time=8
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=22
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=27
- law/hitch/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=8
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
- law/hitch/loops=2,loop_type=Yoyo,time=10
- law/hitch/loops=2,loop_type=Yoyo,time=14
- law/hitch/loops=2,loop_type=Yoyo,time=15,earlier=5
- law/hitch/loops=2,loop_type=Yoyo,time=16
- law/hitch/loops=2,loop_type=Yoyo,time=19
- law/hitch/loops=2,loop_type=Yoyo,time=8
- law/hitch/loops=3,time=10
- law/hitch/loops=3,time=22
- law/hitch/loops=3,time=23,earlier=5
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
- law/hitch/seq+.seq+..tween+..tween+.tween+hitch:after=1,n=4
- law/hitch/seq+.seq+..tween+..tween+.tween+hitch:after=1,n=7
- law/hitch/seq+.seq+..tween+..tween+.tween+hitch:how=strides,after=6,n=6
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
- law/hitch/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+hitch:after=1,n=3
- law/hitch/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+hitch:how=strides,after=1,n=3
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
- law/hitch/seq:loops=2+.tween+.tween:duration=1+hitch:how=strides,after=1,n=3
- law/hitch/seq:loops=2+.tween+.tween:duration=1+hitch:how=strides,after=3,n=3
- law/hitch/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+restart:how=finished+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+reverse:after=3,n=1+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=3+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+hitch:after=1,n=2
- law/hitch/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+hitch:after=1,n=4
- law/hitch/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+hitch:after=1,n=7
- law/hitch/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+hitch:how=strides,after=3,n=3
- law/hitch/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+hitch:after=1,n=11
- law/hitch/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+hitch:after=1,n=6
- law/hitch/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+hitch:how=strides,after=5,n=5
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+hitch:after=1,n=5
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+hitch:after=3,n=1
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+hitch:how=strides,after=1,n=3
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+hitch:after=1,n=5
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+hitch:after=3,n=1
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+hitch:how=strides,after=1,n=3
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+hitch:after=1,n=5
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+hitch:after=3,n=1
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+hitch:how=strides,after=1,n=3
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+hitch:after=1,n=7
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+hitch:after=4,n=1
- law/hitch/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+hitch:how=strides,after=1,n=3
- law/hitch/seq:loops=3+.tween+.call+hitch:after=1,n=4+frame:1024
- law/hitch/seq:loops=3+.tween+.call+hitch:after=1,n=5
- law/hitch/seq:loops=3+.tween+.call+hitch:after=2,n=1
- law/hitch/seq:loops=3+.tween+.call+hitch:how=strides,after=1,n=3
- law/hitch/seq:loops=3+.tween+.tween:duration=1+hitch:after=1,n=5+frame:1024
- law/hitch/seq:loops=3+.tween+.tween:duration=1+hitch:after=1,n=8
- law/hitch/seq:loops=3+.tween+.tween:duration=1+hitch:after=3,n=1
- law/hitch/seq:loops=3+.tween+.tween:duration=1+hitch:how=strides,after=1,n=3
- law/hitch/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+hitch:after=1,n=10
- law/hitch/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+hitch:after=1,n=5
- law/hitch/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+hitch:how=strides,after=3,n=3
- law/hitch/seq:loops=4+.tween+.tween:duration=1+hitch:after=1,n=11
- law/hitch/seq:loops=4+.tween+.tween:duration=1+hitch:after=3,n=1
- law/hitch/seq:loops=4+.tween+.tween:duration=1+hitch:how=strides,after=1,n=3
- law/hitch/still-frames,delay=2,delay_type=EveryLoop,loops=3,time=20,earlier=2
- law/hitch/still-frames,delay=3,time=11,earlier=3
- law/hitch/still-frames,loops=2,loop_type=Flip,time=16
- law/hitch/still-frames,loops=2,loop_type=Yoyo,time=16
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
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+hitch:after=1,n=10
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+hitch:after=1,n=6
- law/hitch/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+hitch:after=1,n=8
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
- law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:after=1,n=5
- law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:after=1,n=7
- law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=3,loops=2,loop_type=Flip+hitch:how=strides,after=3,n=3
- law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:after=1,n=4
- law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:after=1,n=5
- law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:after=1,n=7
- law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=3,loops=2,loop_type=Yoyo+hitch:how=strides,after=3,n=3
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
- law/hitch/tween:duration=4,delay=1+seek:after=1,n=3+hitch:after=1,n=2
- law/hitch/tween:duration=4,target=given+hitch:after=1,n=3
- law/hitch/tween:duration=4,target=given+hitch:after=1,n=5
- law/hitch/tween:duration=4,target=given+hitch:how=strides,after=1,n=3
- law/hitch/tween:duration=4,target=given+hitch:how=strides,after=4,n=4
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=3
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=4
- law/hitch/tween:duration=6,delay=-1+hitch:after=1,n=6
- law/hitch/tween:loops=-1,loop_type=Yoyo+hitch:after=1,n=4
- law/hitch/tween:loops=-1,loop_type=Yoyo+hitch:after=1,n=5
- law/hitch/tween:loops=-1,loop_type=Yoyo+hitch:after=1,n=7
- law/hitch/tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:after=1,n=3
- law/hitch/tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:after=1,n=5
- law/hitch/tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=2,loop_type=Yoyo,ease=InCirc+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=2,target=reads+hitch:after=1,n=3
- law/hitch/tween:loops=2,target=reads+hitch:after=1,n=5
- law/hitch/tween:loops=2,target=reads+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=2,target=reads+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:after=1,n=4
- law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:after=1,n=5
- law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:after=1,n=7
- law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=3,loop_type=Flip,target=given+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=4+hitch:after=1,n=5
- law/hitch/tween:loops=4+hitch:after=1,n=7
- law/hitch/tween:loops=4+hitch:after=1,n=9
- law/hitch/tween:loops=4+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=4+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=4,loop_type=Yoyo+hitch:after=1,n=5
- law/hitch/tween:loops=4,loop_type=Yoyo+hitch:after=1,n=5+frame:0.1
- law/hitch/tween:loops=4,loop_type=Yoyo+hitch:after=1,n=7
- law/hitch/tween:loops=4,loop_type=Yoyo+hitch:after=1,n=9
- law/hitch/tween:loops=4,loop_type=Yoyo+hitch:how=strides,after=1,n=3
- law/hitch/tween:loops=4,loop_type=Yoyo+hitch:how=strides,after=2,n=2
- law/hitch/tween:loops=4,loop_type=Yoyo,target=given+hitch:after=1,n=5
- law/hitch/tween:loops=4,loop_type=Yoyo,target=given+hitch:after=1,n=7
- law/hitch/tween:loops=4,loop_type=Yoyo,target=given+hitch:after=1,n=9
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
- law/length/seq+.seq+..tween+..tween+.tween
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
- law/length/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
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
- law/length/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo
- law/length/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads
- law/length/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1
- law/length/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1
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
- law/length/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1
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
- law/length/tween:duration=3,loops=2,loop_type=Yoyo
- law/length/tween:duration=4
- law/length/tween:duration=4,delay=1
- law/length/tween:duration=4,target=given
- law/length/tween:duration=6,delay=-1
- law/length/tween:loops=-1,loop_type=Yoyo
- law/length/tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/length/tween:loops=2,target=reads
- law/length/tween:loops=3,loop_type=Flip,target=given
- law/length/tween:loops=4
- law/length/tween:loops=4,loop_type=Yoyo
- law/length/tween:loops=4,loop_type=Yoyo+frame:0.017
- law/length/tween:loops=4,loop_type=Yoyo+frame:0.1
- law/length/tween:loops=4,loop_type=Yoyo+frame:0.65
- law/length/tween:loops=4,loop_type=Yoyo+frame:1024
- law/length/tween:loops=4,loop_type=Yoyo,target=given
- law/no-jump/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3
- law/no-jump/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip
- law/no-jump/delay=3,loops=2
- law/no-jump/duration=10,loops=4,loop_type=Flip,rate=40
- law/no-jump/duration=10,loops=4,loop_type=Yoyo,rate=40
- law/no-jump/duration=10,loops=4,rate=40
- law/no-jump/loops=2,loop_type=Flip
- law/no-jump/loops=2,loop_type=Yoyo
- law/no-jump/loops=3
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
- law/order/seq+.seq+..tween+..tween+.tween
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
- law/order/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
- law/order/seq+.tween:target=given+.tween:wait=1,target=given
- law/order/seq+.tween:wait=1+.tween:wait=2
- law/order/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads
- law/order/seq:delay=2+.tween+.tween
- law/order/seq:delay=2+.tween:duration=0
- law/order/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3
- law/order/seq:delay=2,loops=2+.tween:duration=3
- law/order/seq:loops=-1+.tween+.tween:duration=1
- law/order/seq:loops=2+.call+.tween+.call+.tween:duration=1
- law/order/seq:loops=2+.tween+.tween:duration=1
- law/order/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2
- law/order/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1
- law/order/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo
- law/order/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads
- law/order/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1
- law/order/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1
- law/order/seq:loops=3+.tween+.call
- law/order/seq:loops=3+.tween+.call+frame:0.017
- law/order/seq:loops=3+.tween+.call+frame:0.1
- law/order/seq:loops=3+.tween+.call+frame:0.65
- law/order/seq:loops=3+.tween+.call+frame:1024
- law/order/seq:loops=3+.tween+.tween:duration=1
- law/order/seq:loops=3+.tween+.tween:duration=1+frame:0.017
- law/order/seq:loops=3+.tween+.tween:duration=1+frame:0.1
- law/order/seq:loops=3+.tween+.tween:duration=1+frame:0.65
- law/order/seq:loops=3+.tween+.tween:duration=1+frame:1024
- law/order/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1
- law/order/seq:loops=4+.tween+.tween:duration=1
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
- law/order/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3
- law/order/tween:duration=0,delay=3
- law/order/tween:duration=0,loops=-1
- law/order/tween:duration=3,delay=1,target=reads
- law/order/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2
- law/order/tween:duration=3,delay=2,loops=2
- law/order/tween:duration=3,loops=2
- law/order/tween:duration=3,loops=2,loop_type=Flip
- law/order/tween:duration=3,loops=2,loop_type=Yoyo
- law/order/tween:duration=4
- law/order/tween:duration=4,delay=1
- law/order/tween:duration=4,target=given
- law/order/tween:duration=6,delay=-1
- law/order/tween:loops=-1,loop_type=Yoyo
- law/order/tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/order/tween:loops=2,target=reads
- law/order/tween:loops=3,loop_type=Flip,target=given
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
- law/others/sought,time=3
- law/others/sought,time=3,newer=true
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
- law/pause/seq+.call+.call:at=13+pause:after=7,n=3
- law/pause/seq+.call+.call:at=13+pause:n=3
- law/pause/seq+.call+.call:at=13+pause:n=3+frame:0.1
- law/pause/seq+.call+.call:at=5+pause:after=1,n=3
- law/pause/seq+.call+.call:at=5+pause:n=3+frame:1024
- law/pause/seq+.call+.tween+.call+.tween:duration=1+.call+pause:after=1,n=3
- law/pause/seq+.call+.tween+.call+.tween:duration=1+.call+pause:n=3+frame:1024
- law/pause/seq+.seq+..tween+..tween+.tween+pause:after=4,n=3
- law/pause/seq+.seq+..tween+..tween+.tween+pause:n=3
- law/pause/seq+.tween+.call+.tween+pause:after=3,n=3
- law/pause/seq+.tween+.call+.tween+pause:n=3
- law/pause/seq+.tween+.tween+.tween+pause:after=1,n=3
- law/pause/seq+.tween+.tween+add:after=1+pause:after=1,n=2
- law/pause/seq+.tween+.tween+pause:after=1,n=3
- law/pause/seq+.tween+.tween+pause:after=2,n=2+pause:n=2
- law/pause/seq+.tween+.tween+pause:after=3,n=3
- law/pause/seq+.tween+.tween+pause:how=faster,after=1,n=2
- law/pause/seq+.tween+.tween+pause:how=reversed,after=2,n=2
- law/pause/seq+.tween+.tween+pause:n=3
- law/pause/seq+.tween+.tween+restart:after=2+pause:after=1,n=2
- law/pause/seq+.tween+.tween+restart:how=finished+pause:n=2
- law/pause/seq+.tween+.tween+reverse:after=3,n=1+pause:n=2
- law/pause/seq+.tween+.tween+speed:how=zero,after=3,n=1+pause:n=2
- law/pause/seq+.tween+.tween:duration=0+pause:after=1,n=3
- law/pause/seq+.tween+.tween:duration=0+pause:n=3+frame:0.017
- law/pause/seq+.tween+pause:after=2,n=3
- law/pause/seq+.tween+pause:n=3
- law/pause/seq+.tween:at=3+.tween:at=0+.tween:at=1+pause:after=1,n=3
- law/pause/seq+.tween:delay=1+.tween:delay=2+pause:after=1,n=3
- law/pause/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+pause:after=3,n=3
- law/pause/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+pause:n=3
- law/pause/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+pause:after=1,n=3
- law/pause/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+pause:n=3+frame:0.017
- law/pause/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+pause:after=3,n=3
- law/pause/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+pause:n=3
- law/pause/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+pause:after=3,n=3
- law/pause/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+pause:n=3
- law/pause/seq+.tween:duration=4+.tween:join=true+pause:after=1,n=3
- law/pause/seq+.tween:loops=2+.tween+pause:after=4,n=3
- law/pause/seq+.tween:loops=2+.tween+pause:n=3
- law/pause/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+pause:after=1,n=3
- law/pause/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+pause:after=3,n=3
- law/pause/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+pause:n=3
- law/pause/seq+.tween:target=given+.tween:wait=1,target=given+pause:after=3,n=3
- law/pause/seq+.tween:target=given+.tween:wait=1,target=given+pause:n=3
- law/pause/seq+.tween:wait=1+.tween:wait=2+pause:after=1,n=3
- law/pause/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+pause:after=4,n=3
- law/pause/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+pause:n=3
- law/pause/seq:delay=2+.tween+.tween+pause:after=1,n=3
- law/pause/seq:delay=2+.tween:duration=0+pause:after=1,n=3
- law/pause/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+pause:after=7,n=3
- law/pause/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+pause:n=3
- law/pause/seq:delay=2,loops=2+.tween:duration=3+pause:after=1,n=3
- law/pause/seq:loops=-1+.tween+.tween:duration=1+pause:after=5,n=3
- law/pause/seq:loops=-1+.tween+.tween:duration=1+pause:n=3
- law/pause/seq:loops=2+.call+.tween+.call+.tween:duration=1+pause:after=1,n=3
- law/pause/seq:loops=2+.call+.tween+.call+.tween:duration=1+pause:n=3,by=call,of=3
- law/pause/seq:loops=2+.tween+.tween:duration=1+add:after=1+pause:n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+pause:n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:after=1,n=3
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:after=4,n=3
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:how=faster,after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:how=reversed,after=2,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+pause:n=3
- law/pause/seq:loops=2+.tween+.tween:duration=1+restart:after=2+pause:n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+restart:how=finished+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+reverse:after=3,n=1+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=3+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=3+pause:n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+pause:after=1,n=2
- law/pause/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+pause:n=2
- law/pause/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+pause:after=4,n=3
- law/pause/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+pause:n=3
- law/pause/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+pause:after=6,n=3
- law/pause/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+pause:n=3
- law/pause/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+pause:after=1,n=3
- law/pause/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+pause:after=1,n=3
- law/pause/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+pause:after=1,n=3
- law/pause/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+pause:n=3,by=call,of=2
- law/pause/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+pause:after=1,n=3
- law/pause/seq:loops=3+.tween+.call+pause:after=1,n=3
- law/pause/seq:loops=3+.tween+.call+pause:n=3+frame:1024
- law/pause/seq:loops=3+.tween+.tween:duration=1+pause:after=1,n=3
- law/pause/seq:loops=3+.tween+.tween:duration=1+pause:n=3+frame:1024
- law/pause/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+pause:after=5,n=3
- law/pause/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+pause:n=3
- law/pause/seq:loops=4+.tween+.tween:duration=1+pause:after=1,n=3
- law/pause/tween+pause:after=1,n=3
- law/pause/tween+pause:after=2,n=3
- law/pause/tween+pause:n=3
- law/pause/tween+pause:n=3+frame:0.017
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:after=1,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:after=6,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3+pause:n=3+frame:0.017
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+pause:after=1,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+pause:after=6,n=3
- law/pause/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+pause:n=3
- law/pause/tween:delay=1,loops=-1+pause:after=1,n=3
- law/pause/tween:delay=1,loops=-1+pause:after=5,n=3
- law/pause/tween:delay=1,loops=-1+pause:n=3
- law/pause/tween:delay=2,target=given+pause:after=1,n=3
- law/pause/tween:delay=2,target=given+pause:after=4,n=3
- law/pause/tween:delay=2,target=given+pause:n=3
- law/pause/tween:delay=3+pause:after=1,n=3
- law/pause/tween:delay=3+pause:after=5,n=3
- law/pause/tween:delay=3+pause:n=3
- law/pause/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+pause:after=1,n=3
- law/pause/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+pause:after=3,n=3
- law/pause/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+pause:n=3
- law/pause/tween:duration=0,delay=3+pause:after=1,n=3
- law/pause/tween:duration=0,delay=3+pause:n=3
- law/pause/tween:duration=0,loops=-1+pause:after=1,n=3
- law/pause/tween:duration=3,delay=1,target=reads+pause:after=1,n=3
- law/pause/tween:duration=3,delay=1,target=reads+pause:after=3,n=3
- law/pause/tween:duration=3,delay=1,target=reads+pause:n=3
- law/pause/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+pause:after=1,n=3
- law/pause/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+pause:after=7,n=3
- law/pause/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+pause:n=3
- law/pause/tween:duration=3,delay=2,loops=2+pause:after=1,n=3
- law/pause/tween:duration=3,delay=2,loops=2+pause:after=6,n=3
- law/pause/tween:duration=3,delay=2,loops=2+pause:n=3
- law/pause/tween:duration=3,loops=2+pause:after=1,n=3
- law/pause/tween:duration=3,loops=2+pause:after=2,n=2+pause:n=2
- law/pause/tween:duration=3,loops=2+pause:after=4,n=3
- law/pause/tween:duration=3,loops=2+pause:how=faster,after=1,n=2
- law/pause/tween:duration=3,loops=2+pause:how=reversed,after=2,n=2
- law/pause/tween:duration=3,loops=2+pause:n=3
- law/pause/tween:duration=3,loops=2+restart:after=2+pause:after=1,n=2
- law/pause/tween:duration=3,loops=2+restart:how=finished+pause:n=2
- law/pause/tween:duration=3,loops=2+reverse:after=3,n=1+pause:n=2
- law/pause/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+pause:n=2
- law/pause/tween:duration=3,loops=2,loop_type=Flip+pause:after=1,n=3
- law/pause/tween:duration=3,loops=2,loop_type=Flip+pause:after=4,n=3
- law/pause/tween:duration=3,loops=2,loop_type=Flip+pause:n=3
- law/pause/tween:duration=3,loops=2,loop_type=Yoyo+pause:after=1,n=3
- law/pause/tween:duration=3,loops=2,loop_type=Yoyo+pause:after=4,n=3
- law/pause/tween:duration=3,loops=2,loop_type=Yoyo+pause:n=3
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
- law/pause/tween:duration=4,delay=1+restart:after=2+pause:n=2
- law/pause/tween:duration=4,delay=1+restart:how=finished+pause:after=1,n=2
- law/pause/tween:duration=4,delay=1+seek:after=1,n=3+pause:after=1,n=2
- law/pause/tween:duration=4,delay=1+seek:after=1,n=3+pause:n=2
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
- law/pause/tween:loops=2,target=reads+pause:after=1,n=3
- law/pause/tween:loops=2,target=reads+pause:after=3,n=3
- law/pause/tween:loops=2,target=reads+pause:n=3
- law/pause/tween:loops=3,loop_type=Flip,target=given+pause:after=1,n=3
- law/pause/tween:loops=3,loop_type=Flip,target=given+pause:after=4,n=3
- law/pause/tween:loops=3,loop_type=Flip,target=given+pause:n=3
- law/pause/tween:loops=4+pause:after=1,n=3
- law/pause/tween:loops=4+pause:after=5,n=3
- law/pause/tween:loops=4+pause:n=3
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
- law/place/seq+.seq+..tween+..tween+.tween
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
- law/place/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads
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
- law/place/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo
- law/place/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads
- law/place/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1
- law/place/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1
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
- law/place/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1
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
- law/place/tween:duration=3,loops=2,loop_type=Yoyo
- law/place/tween:duration=4
- law/place/tween:duration=4,delay=1
- law/place/tween:duration=4,target=given
- law/place/tween:duration=6,delay=-1
- law/place/tween:loops=-1,loop_type=Yoyo
- law/place/tween:loops=2,loop_type=Yoyo,ease=InCirc
- law/place/tween:loops=2,target=reads
- law/place/tween:loops=3,loop_type=Flip,target=given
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
- law/remove/seq+.call+.call:at=13+remove:how=stranger,after=1
- law/remove/seq+.call+.tween+.call+.tween:duration=1+.call+remove:after=1,n=1
- law/remove/seq+.seq+..tween+..tween+.tween+remove:after=1
- law/remove/seq+.seq+..tween+..tween+.tween+remove:how=stranger,after=1
- law/remove/seq+.tween+.call+.tween+remove:after=1
- law/remove/seq+.tween+.call+.tween+remove:how=stranger,after=1
- law/remove/seq+.tween+.tween+.tween+remove:after=1,n=1
- law/remove/seq+.tween+.tween+add:after=1+remove:n=1
- law/remove/seq+.tween+.tween+remove:after=1
- law/remove/seq+.tween+.tween+remove:after=1,n=1
- law/remove/seq+.tween+.tween+remove:how=stranger,after=1
- law/remove/seq+.tween+.tween+restart:how=finished+remove:n=1
- law/remove/seq+.tween+.tween+reverse:after=3,n=1+remove:n=1
- law/remove/seq+.tween+.tween:duration=0+remove:after=1,n=1
- law/remove/seq+.tween:at=3+.tween:at=0+.tween:at=1+remove:after=1,n=1
- law/remove/seq+.tween:delay=1+.tween:delay=2+remove:after=1,n=1
- law/remove/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+remove:how=stranger,after=1
- law/remove/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+remove:after=1+frame:0.017
- law/remove/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+remove:after=1,n=1
- law/remove/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+remove:after=1
- law/remove/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+remove:how=stranger,after=1
- law/remove/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+remove:after=1
- law/remove/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+remove:how=stranger,after=1
- law/remove/seq+.tween:duration=4+.tween:join=true+remove:after=1,n=1
- law/remove/seq+.tween:loops=2+.tween+remove:after=1
- law/remove/seq+.tween:loops=2+.tween+remove:how=stranger,after=1
- law/remove/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+remove:how=stranger,after=1
- law/remove/seq+.tween:target=given+.tween:wait=1,target=given+remove:how=stranger,after=1
- law/remove/seq+.tween:wait=1+.tween:wait=2+remove:after=1,n=1
- law/remove/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+remove:how=stranger,after=1
- law/remove/seq:delay=2+.tween+.tween+remove:after=3,n=1
- law/remove/seq:loops=-1+.tween+.tween:duration=1+remove:how=stranger,after=1
- law/remove/seq:loops=2+.tween+.tween:duration=1+remove:how=stranger,after=1
- law/remove/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+remove:how=stranger,after=1
- law/remove/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+remove:how=stranger,after=1
- law/remove/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+remove:how=stranger,after=1
- law/restart/seq+.call+.call:at=13+restart:after=1
- law/restart/seq+.call+.call:at=13+restart:after=1+frame:0.1
- law/restart/seq+.call+.call:at=13+restart:by=complete
- law/restart/seq+.call+.call:at=13+restart:how=finished
- law/restart/seq+.call+.call:at=5+restart:after=1+frame:1024
- law/restart/seq+.call+.call:at=5+restart:after=5
- law/restart/seq+.call+.tween+.call+.tween:duration=1+.call+restart:after=1+frame:1024
- law/restart/seq+.call+.tween+.call+.tween:duration=1+.call+restart:after=3
- law/restart/seq+.call+restart:how=finished
- law/restart/seq+.seq+..tween+..tween+.tween+restart:after=1
- law/restart/seq+.seq+..tween+..tween+.tween+restart:by=complete
- law/restart/seq+.seq+..tween+..tween+.tween+restart:how=finished
- law/restart/seq+.tween+.call+.tween+restart:after=1
- law/restart/seq+.tween+.call+.tween+restart:by=call,of=2
- law/restart/seq+.tween+.call+.tween+restart:by=complete
- law/restart/seq+.tween+.tween+.tween+restart:after=6
- law/restart/seq+.tween+.tween+add:after=1+restart
- law/restart/seq+.tween+.tween+complete:after=2+restart
- law/restart/seq+.tween+.tween+others:how=cancel,n=3+restart
- law/restart/seq+.tween+.tween+pause:after=2,n=2+restart
- law/restart/seq+.tween+.tween+pause:after=2,n=2+restart:how=finished
- law/restart/seq+.tween+.tween+restart:after=1
- law/restart/seq+.tween+.tween+restart:after=4
- law/restart/seq+.tween+.tween+restart:by=complete
- law/restart/seq+.tween+.tween+restart:how=finished
- law/restart/seq+.tween+.tween+restart:how=finished+restart
- law/restart/seq+.tween+.tween+restart:how=finished+restart:how=finished
- law/restart/seq+.tween+.tween+seek:after=1,n=3+restart
- law/restart/seq+.tween+.tween+seek:after=1,n=3+restart:how=finished
- law/restart/seq+.tween+.tween+speed:how=backwards,after=3,n=1+restart
- law/restart/seq+.tween+.tween+speed:how=zero,after=3,n=1+restart
- law/restart/seq+.tween+.tween:duration=0+restart:after=1+frame:0.017
- law/restart/seq+.tween+.tween:duration=0+restart:after=2
- law/restart/seq+.tween+restart:after=1
- law/restart/seq+.tween+restart:by=complete
- law/restart/seq+.tween+restart:how=finished
- law/restart/seq+.tween:at=3+.tween:at=0+.tween:at=1+restart:after=5
- law/restart/seq+.tween:delay=1+.tween:delay=2+restart:after=7
- law/restart/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+restart:after=1
- law/restart/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+restart:by=complete
- law/restart/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+restart:how=finished
- law/restart/seq+.tween:duration=0+restart:how=finished
- law/restart/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+restart:after=1+frame:0.017
- law/restart/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+restart:after=6
- law/restart/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+restart:after=1
- law/restart/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+restart:by=complete
- law/restart/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+restart:how=finished
- law/restart/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+restart:after=1
- law/restart/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+restart:by=complete
- law/restart/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+restart:how=finished
- law/restart/seq+.tween:duration=4+.tween:join=true+restart:after=4
- law/restart/seq+.tween:loops=2+.tween+restart:after=1
- law/restart/seq+.tween:loops=2+.tween+restart:by=complete
- law/restart/seq+.tween:loops=2+.tween+restart:how=finished
- law/restart/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:after=4
- law/restart/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+restart:after=1
- law/restart/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+restart:by=complete
- law/restart/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+restart:how=finished
- law/restart/seq+.tween:target=given+.tween:wait=1,target=given+restart:after=1
- law/restart/seq+.tween:target=given+.tween:wait=1,target=given+restart:by=complete
- law/restart/seq+.tween:target=given+.tween:wait=1,target=given+restart:how=finished
- law/restart/seq+.tween:wait=1+.tween:wait=2+restart:after=7
- law/restart/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+restart:after=1
- law/restart/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+restart:by=complete
- law/restart/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+restart:how=finished
- law/restart/seq:delay=2+.tween+.tween+restart:after=6
- law/restart/seq:delay=2+.tween:duration=0+restart:after=2
- law/restart/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+restart:after=3
- law/restart/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+restart:by=complete
- law/restart/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+restart:how=finished
- law/restart/seq:delay=2,loops=2+.tween:duration=3+restart:after=8
- law/restart/seq:loops=-1+.tween+.tween:duration=1+restart:after=1
- law/restart/seq:loops=2+.call+.tween+.call+.tween:duration=1+restart:after=6
- law/restart/seq:loops=2+.tween+.tween:duration=1+add:after=1+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:after=1
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:after=2+restart
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:after=2+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:after=6
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:by=complete
- law/restart/seq:loops=2+.tween+.tween:duration=1+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+reverse:after=3,n=1+restart
- law/restart/seq:loops=2+.tween+.tween:duration=1+reverse:after=3,n=1+restart:how=finished
- law/restart/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+restart:how=finished
- law/restart/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+restart:after=1
- law/restart/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+restart:by=complete
- law/restart/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+restart:how=finished
- law/restart/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+restart:after=1
- law/restart/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+restart:by=complete
- law/restart/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+restart:how=finished
- law/restart/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+restart:after=6
- law/restart/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+restart:after=6
- law/restart/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+restart:after=6
- law/restart/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+restart:after=8
- law/restart/seq:loops=3+.tween+.call+restart:after=1+frame:1024
- law/restart/seq:loops=3+.tween+.call+restart:after=6
- law/restart/seq:loops=3+.tween+.tween:duration=1+restart:after=1+frame:1024
- law/restart/seq:loops=3+.tween+.tween:duration=1+restart:after=9
- law/restart/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+restart:after=1
- law/restart/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+restart:by=complete
- law/restart/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+restart:how=finished
- law/restart/seq:loops=4+.tween+.tween:duration=1+restart:after=12
- law/restart/tween+restart:after=1
- law/restart/tween+restart:after=1+frame:0.017
- law/restart/tween+restart:after=2
- law/restart/tween+restart:by=complete
- law/restart/tween+restart:how=finished
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=2
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=2+frame:0.017
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:after=9
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:by=complete
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3+restart:how=finished
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:after=2
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:after=9
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:by=complete
- law/restart/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+restart:how=finished
- law/restart/tween:delay=1,loops=-1+restart:after=2
- law/restart/tween:delay=1,loops=-1+restart:after=7
- law/restart/tween:delay=2,target=given+restart:after=3
- law/restart/tween:delay=2,target=given+restart:after=4
- law/restart/tween:delay=2,target=given+restart:by=complete
- law/restart/tween:delay=2,target=given+restart:how=finished
- law/restart/tween:delay=3+restart:after=4
- law/restart/tween:delay=3+restart:after=5
- law/restart/tween:delay=3+restart:by=complete
- law/restart/tween:delay=3+restart:how=finished
- law/restart/tween:duration=0+restart:how=finished
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:after=2
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:after=3
- law/restart/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+restart:how=finished
- law/restart/tween:duration=0,delay=3+restart:after=3
- law/restart/tween:duration=0,delay=3+restart:how=finished
- law/restart/tween:duration=0,loops=3+restart:how=finished
- law/restart/tween:duration=0,target=given+restart:how=finished
- law/restart/tween:duration=3,delay=1,target=reads+restart:after=2
- law/restart/tween:duration=3,delay=1,target=reads+restart:after=4
- law/restart/tween:duration=3,delay=1,target=reads+restart:by=complete
- law/restart/tween:duration=3,delay=1,target=reads+restart:how=finished
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:after=10
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:after=3
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:by=complete
- law/restart/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+restart:how=finished
- law/restart/tween:duration=3,delay=2,loops=2+restart:after=3
- law/restart/tween:duration=3,delay=2,loops=2+restart:after=8
- law/restart/tween:duration=3,delay=2,loops=2+restart:by=complete
- law/restart/tween:duration=3,delay=2,loops=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+complete:after=2+restart
- law/restart/tween:duration=3,loops=2+others:how=cancel,n=3+restart
- law/restart/tween:duration=3,loops=2+pause:after=2,n=2+restart
- law/restart/tween:duration=3,loops=2+pause:after=2,n=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+restart:after=1
- law/restart/tween:duration=3,loops=2+restart:after=6
- law/restart/tween:duration=3,loops=2+restart:by=complete
- law/restart/tween:duration=3,loops=2+restart:how=finished
- law/restart/tween:duration=3,loops=2+restart:how=finished+restart
- law/restart/tween:duration=3,loops=2+restart:how=finished+restart:how=finished
- law/restart/tween:duration=3,loops=2+seek:after=1,n=3+restart
- law/restart/tween:duration=3,loops=2+seek:after=1,n=3+restart:how=finished
- law/restart/tween:duration=3,loops=2+speed:how=backwards,after=3,n=1+restart
- law/restart/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+restart
- law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:after=1
- law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:after=6
- law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:by=complete
- law/restart/tween:duration=3,loops=2,loop_type=Flip+restart:how=finished
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:after=1
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:after=6
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:by=complete
- law/restart/tween:duration=3,loops=2,loop_type=Yoyo+restart:how=finished
- law/restart/tween:duration=4+restart:after=1
- law/restart/tween:duration=4+restart:after=4
- law/restart/tween:duration=4+restart:by=complete
- law/restart/tween:duration=4+restart:how=finished
- law/restart/tween:duration=4,delay=1+others:how=cancel,n=3+restart:how=finished
- law/restart/tween:duration=4,delay=1+restart:after=2
- law/restart/tween:duration=4,delay=1+restart:after=2+restart
- law/restart/tween:duration=4,delay=1+restart:after=2+restart:how=finished
- law/restart/tween:duration=4,delay=1+restart:after=5
- law/restart/tween:duration=4,delay=1+restart:by=complete
- law/restart/tween:duration=4,delay=1+restart:how=finished
- law/restart/tween:duration=4,target=given+restart:after=1
- law/restart/tween:duration=4,target=given+restart:after=4
- law/restart/tween:duration=4,target=given+restart:by=complete
- law/restart/tween:duration=4,target=given+restart:how=finished
- law/restart/tween:loops=-1,loop_type=Yoyo+restart:after=1
- law/restart/tween:loops=-1,loop_type=Yoyo+restart:after=6
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:after=1
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:after=4
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:by=complete
- law/restart/tween:loops=2,loop_type=Yoyo,ease=InCirc+restart:how=finished
- law/restart/tween:loops=2,target=reads+restart:after=1
- law/restart/tween:loops=2,target=reads+restart:after=4
- law/restart/tween:loops=2,target=reads+restart:by=complete
- law/restart/tween:loops=2,target=reads+restart:how=finished
- law/restart/tween:loops=3,loop_type=Flip,target=given+restart:after=1
- law/restart/tween:loops=3,loop_type=Flip,target=given+restart:after=6
- law/restart/tween:loops=3,loop_type=Flip,target=given+restart:by=complete
- law/restart/tween:loops=3,loop_type=Flip,target=given+restart:how=finished
- law/restart/tween:loops=4+restart:after=1
- law/restart/tween:loops=4+restart:after=8
- law/restart/tween:loops=4+restart:by=complete
- law/restart/tween:loops=4+restart:how=finished
- law/restart/tween:loops=4,loop_type=Yoyo+restart:after=1
- law/restart/tween:loops=4,loop_type=Yoyo+restart:after=1+frame:0.1
- law/restart/tween:loops=4,loop_type=Yoyo+restart:after=8
- law/restart/tween:loops=4,loop_type=Yoyo+restart:by=complete
- law/restart/tween:loops=4,loop_type=Yoyo+restart:how=finished
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:after=1
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:after=8
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:by=complete
- law/restart/tween:loops=4,loop_type=Yoyo,target=given+restart:how=finished
- law/reverse/seq+.call+.call:at=13+reverse:after=2,n=1
- law/reverse/seq+.call+.call:at=13+reverse:after=2,n=1+frame:0.1
- law/reverse/seq+.call+.call:at=13+reverse:how=to-the-start,after=13
- law/reverse/seq+.call+.call:at=5+reverse:after=2,n=1+frame:1024
- law/reverse/seq+.call+.call:at=5+reverse:after=5,n=4
- law/reverse/seq+.call+.tween+.call+.tween:duration=1+.call+reverse:after=2,n=1+frame:1024
- law/reverse/seq+.call+.tween+.call+.tween:duration=1+.call+reverse:after=3,n=2
- law/reverse/seq+.seq+..tween+..tween+.tween+reverse:after=2,n=1
- law/reverse/seq+.seq+..tween+..tween+.tween+reverse:how=to-the-start,after=6
- law/reverse/seq+.tween+.call+.tween+reverse:after=2,n=1
- law/reverse/seq+.tween+.call+.tween+reverse:how=to-the-start,after=4
- law/reverse/seq+.tween+.tween+.tween+reverse:after=6,n=5
- law/reverse/seq+.tween+.tween+reverse:after=2,n=1
- law/reverse/seq+.tween+.tween+reverse:after=3,n=1+reverse:after=1,n=1
- law/reverse/seq+.tween+.tween+reverse:after=4,n=3
- law/reverse/seq+.tween+.tween+reverse:how=to-the-start,after=4
- law/reverse/seq+.tween+.tween+seek:after=1,n=3+reverse:after=1,n=1
- law/reverse/seq+.tween+.tween:duration=0+reverse:after=2,n=1
- law/reverse/seq+.tween+.tween:duration=0+reverse:after=2,n=1+frame:0.017
- law/reverse/seq+.tween+.tween:duration=0+reverse:how=to-the-start,after=2
- law/reverse/seq+.tween+reverse:after=2,n=1
- law/reverse/seq+.tween+reverse:how=to-the-start,after=2
- law/reverse/seq+.tween:at=3+.tween:at=0+.tween:at=1+reverse:after=5,n=4
- law/reverse/seq+.tween:delay=1+.tween:delay=2+reverse:after=7,n=6
- law/reverse/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+reverse:after=2,n=1
- law/reverse/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+reverse:after=2,n=1+frame:0.017
- law/reverse/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+reverse:after=6,n=5
- law/reverse/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+reverse:after=2,n=1
- law/reverse/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+reverse:how=to-the-start,after=4
- law/reverse/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+reverse:after=2,n=1
- law/reverse/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+reverse:how=to-the-start,after=5
- law/reverse/seq+.tween:duration=4+.tween:join=true+reverse:after=4,n=3
- law/reverse/seq+.tween:loops=2+.tween+reverse:after=2,n=1
- law/reverse/seq+.tween:loops=2+.tween+reverse:how=to-the-start,after=6
- law/reverse/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+reverse:after=4,n=3
- law/reverse/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+reverse:after=2,n=1
- law/reverse/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+reverse:how=to-the-start,after=4
- law/reverse/seq+.tween:target=given+.tween:wait=1,target=given+reverse:after=2,n=1
- law/reverse/seq+.tween:target=given+.tween:wait=1,target=given+reverse:how=to-the-start,after=5
- law/reverse/seq+.tween:wait=1+.tween:wait=2+reverse:after=7,n=6
- law/reverse/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+reverse:after=2,n=1
- law/reverse/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+reverse:how=to-the-start,after=6
- law/reverse/seq:loops=-1+.tween+.tween:duration=1+reverse:after=2,n=1
- law/reverse/seq:loops=2+.call+.tween+.call+.tween:duration=1+reverse:after=6,n=5
- law/reverse/seq:loops=2+.tween+.tween:duration=1+add:after=1+reverse:after=1,n=1
- law/reverse/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+reverse:after=1,n=1
- law/reverse/seq:loops=2+.tween+.tween:duration=1+reverse:after=2,n=1
- law/reverse/seq:loops=2+.tween+.tween:duration=1+reverse:after=6,n=5
- law/reverse/seq:loops=2+.tween+.tween:duration=1+reverse:how=to-the-start,after=6
- law/reverse/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+reverse:after=1,n=1
- law/reverse/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+reverse:after=2,n=1
- law/reverse/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+reverse:how=to-the-start,after=6
- law/reverse/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+reverse:after=2,n=1
- law/reverse/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+reverse:how=to-the-start,after=10
- law/reverse/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+reverse:after=6,n=5
- law/reverse/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+reverse:after=6,n=5
- law/reverse/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+reverse:after=6,n=5
- law/reverse/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+reverse:after=8,n=7
- law/reverse/seq:loops=3+.tween+.call+reverse:after=2,n=1+frame:1024
- law/reverse/seq:loops=3+.tween+.call+reverse:after=6,n=5
- law/reverse/seq:loops=3+.tween+.tween:duration=1+reverse:after=2,n=1+frame:1024
- law/reverse/seq:loops=3+.tween+.tween:duration=1+reverse:after=9,n=8
- law/reverse/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+reverse:after=2,n=1
- law/reverse/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+reverse:how=to-the-start,after=9
- law/reverse/seq:loops=4+.tween+.tween:duration=1+reverse:after=12,n=11
- law/reverse/tween+reverse:after=2,n=1
- law/reverse/tween+reverse:after=2,n=1+frame:0.017
- law/reverse/tween+reverse:how=to-the-start,after=2
- law/reverse/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+reverse:after=3,n=1
- law/reverse/tween:delay=1,loops=-1+reverse:after=3,n=1
- law/reverse/tween:delay=1,loops=-1+reverse:after=7,n=5
- law/reverse/tween:duration=3,loops=2+reverse:after=2,n=1
- law/reverse/tween:duration=3,loops=2+reverse:after=3,n=1+reverse:after=1,n=1
- law/reverse/tween:duration=3,loops=2+reverse:after=6,n=5
- law/reverse/tween:duration=3,loops=2+reverse:how=to-the-start,after=6
- law/reverse/tween:duration=3,loops=2+seek:after=1,n=3+reverse:after=1,n=1
- law/reverse/tween:duration=3,loops=2,loop_type=Flip+reverse:after=2,n=1
- law/reverse/tween:duration=3,loops=2,loop_type=Flip+reverse:after=6,n=5
- law/reverse/tween:duration=3,loops=2,loop_type=Flip+reverse:how=to-the-start,after=6
- law/reverse/tween:duration=3,loops=2,loop_type=Yoyo+reverse:after=2,n=1
- law/reverse/tween:duration=3,loops=2,loop_type=Yoyo+reverse:after=6,n=5
- law/reverse/tween:duration=3,loops=2,loop_type=Yoyo+reverse:how=to-the-start,after=6
- law/reverse/tween:duration=4+reverse:after=2,n=1
- law/reverse/tween:duration=4+reverse:after=4,n=3
- law/reverse/tween:duration=4+reverse:how=to-the-start,after=4
- law/reverse/tween:duration=4,target=given+reverse:after=2,n=1
- law/reverse/tween:duration=4,target=given+reverse:after=4,n=3
- law/reverse/tween:duration=4,target=given+reverse:how=to-the-start,after=4
- law/reverse/tween:loops=-1,loop_type=Yoyo+reverse:after=2,n=1
- law/reverse/tween:loops=-1,loop_type=Yoyo+reverse:after=6,n=5
- law/reverse/tween:loops=2,loop_type=Yoyo,ease=InCirc+reverse:after=2,n=1
- law/reverse/tween:loops=2,loop_type=Yoyo,ease=InCirc+reverse:after=4,n=3
- law/reverse/tween:loops=2,loop_type=Yoyo,ease=InCirc+reverse:how=to-the-start,after=4
- law/reverse/tween:loops=2,target=reads+reverse:after=2,n=1
- law/reverse/tween:loops=2,target=reads+reverse:after=4,n=3
- law/reverse/tween:loops=2,target=reads+reverse:how=to-the-start,after=4
- law/reverse/tween:loops=3,loop_type=Flip,target=given+reverse:after=2,n=1
- law/reverse/tween:loops=3,loop_type=Flip,target=given+reverse:after=6,n=5
- law/reverse/tween:loops=3,loop_type=Flip,target=given+reverse:how=to-the-start,after=6
- law/reverse/tween:loops=4+reverse:after=2,n=1
- law/reverse/tween:loops=4+reverse:after=8,n=7
- law/reverse/tween:loops=4+reverse:how=to-the-start,after=8
- law/reverse/tween:loops=4,loop_type=Yoyo+reverse:after=2,n=1
- law/reverse/tween:loops=4,loop_type=Yoyo+reverse:after=2,n=1+frame:0.1
- law/reverse/tween:loops=4,loop_type=Yoyo+reverse:after=8,n=7
- law/reverse/tween:loops=4,loop_type=Yoyo+reverse:how=to-the-start,after=8
- law/reverse/tween:loops=4,loop_type=Yoyo,target=given+reverse:after=2,n=1
- law/reverse/tween:loops=4,loop_type=Yoyo,target=given+reverse:after=8,n=7
- law/reverse/tween:loops=4,loop_type=Yoyo,target=given+reverse:how=to-the-start,after=8
- law/revert/seq+.call+.call:at=13+revert
- law/revert/seq+.call+.call:at=13+revert+frame:0.1
- law/revert/seq+.call+.call:at=13+revert:how=finished
- law/revert/seq+.call+.call:at=5+revert+frame:1024
- law/revert/seq+.call+.call:at=5+revert:after=3
- law/revert/seq+.call+.tween+.call+.tween:duration=1+.call+revert+frame:1024
- law/revert/seq+.call+.tween+.call+.tween:duration=1+.call+revert:after=2
- law/revert/seq+.call+revert:how=finished
- law/revert/seq+.seq+..tween+..tween+.tween+revert
- law/revert/seq+.tween+.call+.tween+revert
- law/revert/seq+.tween+.tween+.tween+revert:after=4
- law/revert/seq+.tween+.tween+add:after=1+revert
- law/revert/seq+.tween+.tween+others:how=cancel,n=3+revert
- law/revert/seq+.tween+.tween+restart:how=finished+revert
- law/revert/seq+.tween+.tween+revert
- law/revert/seq+.tween+.tween+revert:after=3
- law/revert/seq+.tween+.tween+seek:after=1,n=3+revert
- law/revert/seq+.tween+.tween+speed:how=zero,after=3,n=1+revert
- law/revert/seq+.tween+.tween:duration=0+revert+frame:0.017
- law/revert/seq+.tween+.tween:duration=0+revert:after=2
- law/revert/seq+.tween+revert
- law/revert/seq+.tween:at=3+.tween:at=0+.tween:at=1+revert:after=3
- law/revert/seq+.tween:delay=1+.tween:delay=2+revert:after=4
- law/revert/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+revert+frame:0.017
- law/revert/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+revert:after=4
- law/revert/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+revert
- law/revert/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+revert
- law/revert/seq+.tween:duration=4+.tween:join=true+revert:after=3
- law/revert/seq+.tween:loops=2+.tween+revert
- law/revert/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+revert:after=3
- law/revert/seq+.tween:wait=1+.tween:wait=2+revert:after=4
- law/revert/seq:delay=2+.tween+.tween+revert:after=5
- law/revert/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+revert
- law/revert/seq:delay=2,loops=2+.tween:duration=3+revert:after=6
- law/revert/seq:loops=-1+.tween+.tween:duration=1+revert
- law/revert/seq:loops=2+.call+.tween+.call+.tween:duration=1+revert:after=4
- law/revert/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+revert
- law/revert/seq:loops=2+.tween+.tween:duration=1+restart:after=2+revert
- law/revert/seq:loops=2+.tween+.tween:duration=1+revert
- law/revert/seq:loops=2+.tween+.tween:duration=1+revert:after=4
- law/revert/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+revert
- law/revert/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+revert
- law/revert/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+revert:after=4
- law/revert/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+revert:after=4
- law/revert/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+revert:after=5
- law/revert/seq:loops=3+.tween+.call+revert+frame:1024
- law/revert/seq:loops=3+.tween+.call+revert:after=4
- law/revert/seq:loops=3+.tween+.tween:duration=1+revert+frame:1024
- law/revert/seq:loops=3+.tween+.tween:duration=1+revert:after=5
- law/revert/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+revert
- law/revert/seq:loops=4+.tween+.tween:duration=1+revert:after=7
- law/revert/tween+revert
- law/revert/tween+revert+frame:0.017
- law/revert/tween+revert:after=2
- law/revert/tween:delay=1,delay_type=EveryLoop,loops=3+revert
- law/revert/tween:delay=1,delay_type=EveryLoop,loops=3+revert+frame:0.017
- law/revert/tween:delay=1,delay_type=EveryLoop,loops=3+revert:after=6
- law/revert/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+revert
- law/revert/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+revert:after=6
- law/revert/tween:delay=1,loops=-1+revert
- law/revert/tween:delay=1,loops=-1+revert:after=5
- law/revert/tween:delay=3+revert
- law/revert/tween:delay=3+revert:after=5
- law/revert/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+revert
- law/revert/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+revert:after=3
- law/revert/tween:duration=0,delay=3+revert
- law/revert/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+revert
- law/revert/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+revert:after=7
- law/revert/tween:duration=3,delay=2,loops=2+revert
- law/revert/tween:duration=3,delay=2,loops=2+revert:after=6
- law/revert/tween:duration=3,loops=2+others:how=cancel,n=3+revert
- law/revert/tween:duration=3,loops=2+restart:how=finished+revert
- law/revert/tween:duration=3,loops=2+revert
- law/revert/tween:duration=3,loops=2+revert:after=4
- law/revert/tween:duration=3,loops=2+seek:after=1,n=3+revert
- law/revert/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+revert
- law/revert/tween:duration=3,loops=2,loop_type=Flip+revert
- law/revert/tween:duration=3,loops=2,loop_type=Flip+revert:after=4
- law/revert/tween:duration=3,loops=2,loop_type=Flip+revert:how=finished
- law/revert/tween:duration=3,loops=2,loop_type=Yoyo+revert
- law/revert/tween:duration=3,loops=2,loop_type=Yoyo+revert:after=4
- law/revert/tween:duration=3,loops=2,loop_type=Yoyo+revert:how=finished
- law/revert/tween:duration=4+revert
- law/revert/tween:duration=4+revert:after=3
- law/revert/tween:duration=4,delay=1+pause:after=2,n=2+revert
- law/revert/tween:duration=4,delay=1+restart:after=2+revert
- law/revert/tween:duration=4,delay=1+revert
- law/revert/tween:duration=4,delay=1+revert:after=4
- law/revert/tween:loops=-1,loop_type=Yoyo+revert
- law/revert/tween:loops=-1,loop_type=Yoyo+revert:after=4
- law/revert/tween:loops=2,loop_type=Yoyo,ease=InCirc+revert
- law/revert/tween:loops=2,loop_type=Yoyo,ease=InCirc+revert:after=3
- law/revert/tween:loops=2,loop_type=Yoyo,ease=InCirc+revert:how=finished
- law/revert/tween:loops=4+revert
- law/revert/tween:loops=4+revert:after=5
- law/revert/tween:loops=4,loop_type=Yoyo+revert
- law/revert/tween:loops=4,loop_type=Yoyo+revert+frame:0.1
- law/revert/tween:loops=4,loop_type=Yoyo+revert:after=5
- law/revert/tween:loops=4,loop_type=Yoyo+revert:how=finished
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
- law/seek-history/delay=3,loops=2,time=13,earlier=19
- law/seek-history/delay=3,loops=2,time=17,earlier=14
- law/seek-history/delay=3,loops=2,time=5,earlier=18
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
- law/seek-history/loops=-1,time=2,earlier=15
- law/seek-history/loops=-1,time=46,earlier=11
- law/seek-history/loops=2,loop_type=Flip,time=10,earlier=16
- law/seek-history/loops=2,loop_type=Flip,time=11
- law/seek-history/loops=2,loop_type=Flip,time=14,earlier=11
- law/seek-history/loops=2,loop_type=Flip,time=2,earlier=15
- law/seek-history/loops=2,loop_type=Yoyo,time=10,earlier=16
- law/seek-history/loops=2,loop_type=Yoyo,time=11
- law/seek-history/loops=2,loop_type=Yoyo,time=14,earlier=11
- law/seek-history/loops=2,loop_type=Yoyo,time=2,earlier=15
- law/seek-history/loops=3,time=10,earlier=24
- law/seek-history/loops=3,time=11
- law/seek-history/loops=3,time=2,earlier=15
- law/seek-history/loops=3,time=22,earlier=11
- law/seek-history/played,delay=2,delay_type=EveryLoop,loops=3,time=5,earlier=28
- law/seek-history/played,delay=3,time=6,earlier=9
- law/seek-history/played,loops=2,loop_type=Flip,time=3,earlier=14
- law/seek-history/played,loops=2,loop_type=Yoyo,time=3,earlier=14
- law/seek-history/played,loops=3,time=3,earlier=22
- law/seek-history/played,time=3,earlier=6
- law/seek-history/time=2,earlier=7
- law/seek-history/time=2,earlier=8
- law/seek-history/time=2,earlier=9
- law/seek-history/time=3
- law/seek-history/time=6,earlier=3
- law/seek/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=14
- law/seek/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=18
- law/seek/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=20
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=14
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=28
- law/seek/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=30
- law/seek/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/seek/delay=2,delay_type=EveryLoop,loops=3,time=28
- law/seek/delay=2,delay_type=EveryLoop,loops=3,time=30
- law/seek/delay=2,delay_type=EveryLoop,loops=3,time=35
- law/seek/delay=3,loops=2,time=13
- law/seek/delay=3,loops=2,time=17
- law/seek/delay=3,loops=2,time=19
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
- law/seek/loops=-1,time=10
- law/seek/loops=-1,time=46
- law/seek/loops=2,loop_type=Flip,time=10
- law/seek/loops=2,loop_type=Flip,time=14
- law/seek/loops=2,loop_type=Flip,time=16
- law/seek/loops=2,loop_type=Flip,time=21
- law/seek/loops=2,loop_type=Yoyo,time=10
- law/seek/loops=2,loop_type=Yoyo,time=14
- law/seek/loops=2,loop_type=Yoyo,time=16
- law/seek/loops=2,loop_type=Yoyo,time=21
- law/seek/loops=3,time=10
- law/seek/loops=3,time=22
- law/seek/loops=3,time=24
- law/seek/loops=3,time=29
- law/seek/seq+.call+.call:at=13+seek:after=1,n=7
- law/seek/seq+.call+.call:at=13+seek:after=1,n=7+frame:0.1
- law/seek/seq+.call+.call:at=13+seek:after=13,n=1
- law/seek/seq+.call+.call:at=13+seek:how=finished,n=1
- law/seek/seq+.call+.call:at=5+seek:after=1,n=3+frame:1024
- law/seek/seq+.call+.call:at=5+seek:after=1,n=5
- law/seek/seq+.call+.call:at=5+seek:after=5,n=2
- law/seek/seq+.call+.tween+.call+.tween:duration=1+.call+seek:after=1,n=2+frame:1024
- law/seek/seq+.call+.tween+.call+.tween:duration=1+.call+seek:after=1,n=3
- law/seek/seq+.call+.tween+.call+.tween:duration=1+.call+seek:how=finished,n=1
- law/seek/seq+.seq+..tween+..tween+.tween+seek:after=1,n=4
- law/seek/seq+.seq+..tween+..tween+.tween+seek:after=6,n=1
- law/seek/seq+.seq+..tween+..tween+.tween+seek:how=finished,n=1
- law/seek/seq+.tween+.call+.tween+seek:after=1,n=3
- law/seek/seq+.tween+.call+.tween+seek:after=4,n=1
- law/seek/seq+.tween+.call+.tween+seek:how=finished,n=1
- law/seek/seq+.tween+.tween+.tween+seek:after=1,n=6
- law/seek/seq+.tween+.tween+.tween+seek:after=6,n=3
- law/seek/seq+.tween+.tween+add:after=1+seek:n=2
- law/seek/seq+.tween+.tween+others:how=cancel,n=3+seek:n=4
- law/seek/seq+.tween+.tween+restart:after=2+seek:n=4
- law/seek/seq+.tween+.tween+restart:how=finished+seek:n=2
- law/seek/seq+.tween+.tween+reverse:after=3,n=1+seek:n=4
- law/seek/seq+.tween+.tween+seek:after=1,n=3
- law/seek/seq+.tween+.tween+seek:after=1,n=3+seek:n=2
- law/seek/seq+.tween+.tween+seek:after=1,n=4
- law/seek/seq+.tween+.tween+seek:after=4,n=1
- law/seek/seq+.tween+.tween+seek:after=4,n=2
- law/seek/seq+.tween+.tween+seek:how=finished,n=1
- law/seek/seq+.tween+.tween:duration=0+seek:after=1,n=2+frame:0.017
- law/seek/seq+.tween+.tween:duration=0+seek:after=2,n=1
- law/seek/seq+.tween+seek:after=1,n=2
- law/seek/seq+.tween+seek:how=finished,n=1
- law/seek/seq+.tween:at=3+.tween:at=0+.tween:at=1+seek:after=1,n=5
- law/seek/seq+.tween:at=3+.tween:at=0+.tween:at=1+seek:after=5,n=2
- law/seek/seq+.tween:delay=1+.tween:delay=2+seek:after=1,n=7
- law/seek/seq+.tween:delay=1+.tween:delay=2+seek:after=7,n=3
- law/seek/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+seek:after=1,n=3
- law/seek/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+seek:after=4,n=1
- law/seek/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+seek:how=finished,n=1
- law/seek/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+seek:after=1,n=4+frame:0.017
- law/seek/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+seek:after=1,n=6
- law/seek/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+seek:after=6,n=3
- law/seek/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+seek:after=1,n=3
- law/seek/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+seek:after=4,n=1
- law/seek/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+seek:how=finished,n=1
- law/seek/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+seek:after=1,n=3
- law/seek/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+seek:after=5,n=1
- law/seek/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+seek:how=finished,n=1
- law/seek/seq+.tween:duration=4+.tween:join=true+seek:after=1,n=4
- law/seek/seq+.tween:duration=4+.tween:join=true+seek:after=4,n=2
- law/seek/seq+.tween:loops=2+.tween+seek:after=1,n=4
- law/seek/seq+.tween:loops=2+.tween+seek:after=6,n=1
- law/seek/seq+.tween:loops=2+.tween+seek:how=finished,n=1
- law/seek/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+seek:after=1,n=4
- law/seek/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+seek:after=4,n=2
- law/seek/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+seek:after=1,n=3
- law/seek/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+seek:after=4,n=1
- law/seek/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+seek:how=finished,n=1
- law/seek/seq+.tween:target=given+.tween:wait=1,target=given+seek:after=1,n=3
- law/seek/seq+.tween:target=given+.tween:wait=1,target=given+seek:after=5,n=1
- law/seek/seq+.tween:target=given+.tween:wait=1,target=given+seek:how=finished,n=1
- law/seek/seq+.tween:wait=1+.tween:wait=2+seek:after=1,n=7
- law/seek/seq+.tween:wait=1+.tween:wait=2+seek:after=7,n=3
- law/seek/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+seek:after=1,n=4
- law/seek/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+seek:after=6,n=1
- law/seek/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+seek:how=finished,n=1
- law/seek/seq:delay=2+.tween+.tween+seek:after=1,n=6
- law/seek/seq:delay=2+.tween+.tween+seek:after=6,n=4
- law/seek/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+seek:after=10,n=3
- law/seek/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+seek:how=finished,n=3
- law/seek/seq:delay=2,loops=2+.tween:duration=3+seek:after=1,n=8
- law/seek/seq:delay=2,loops=2+.tween:duration=3+seek:after=8,n=5
- law/seek/seq:loops=-1+.tween+.tween:duration=1+seek:after=1,n=5
- law/seek/seq:loops=-1+.tween+.tween:duration=1+seek:after=9,n=1
- law/seek/seq:loops=2+.call+.tween+.call+.tween:duration=1+seek:after=1,n=6
- law/seek/seq:loops=2+.call+.tween+.call+.tween:duration=1+seek:after=6,n=3
- law/seek/seq:loops=2+.call+.tween+.call+.tween:duration=1+seek:n=6,by=call,of=3
- law/seek/seq:loops=2+.tween+.tween:duration=1+add:after=1+seek:n=4
- law/seek/seq:loops=2+.tween+.tween:duration=1+others:how=cancel,n=3+seek:n=2
- law/seek/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+seek:n=4
- law/seek/seq:loops=2+.tween+.tween:duration=1+restart:after=2+seek:n=2
- law/seek/seq:loops=2+.tween+.tween:duration=1+restart:how=finished+seek:n=4
- law/seek/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=3+seek:n=4
- law/seek/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=4
- law/seek/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=6
- law/seek/seq:loops=2+.tween+.tween:duration=1+seek:after=6,n=1
- law/seek/seq:loops=2+.tween+.tween:duration=1+seek:after=6,n=3
- law/seek/seq:loops=2+.tween+.tween:duration=1+seek:how=finished,n=1
- law/seek/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+seek:n=4
- law/seek/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+seek:after=1,n=4
- law/seek/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+seek:after=6,n=1
- law/seek/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+seek:how=finished,n=1
- law/seek/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+seek:after=1,n=6
- law/seek/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+seek:after=10,n=1
- law/seek/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+seek:how=finished,n=1
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+seek:after=1,n=6
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+seek:after=6,n=3
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+seek:after=1,n=6
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+seek:after=6,n=3
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+seek:after=1,n=6
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+seek:after=6,n=3
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+seek:n=6,by=call,of=2
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+seek:after=1,n=8
- law/seek/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+seek:after=8,n=4
- law/seek/seq:loops=3+.tween+.call+seek:after=1,n=4+frame:1024
- law/seek/seq:loops=3+.tween+.call+seek:after=1,n=6
- law/seek/seq:loops=3+.tween+.call+seek:after=6,n=3
- law/seek/seq:loops=3+.tween+.tween:duration=1+seek:after=1,n=5+frame:1024
- law/seek/seq:loops=3+.tween+.tween:duration=1+seek:after=1,n=9
- law/seek/seq:loops=3+.tween+.tween:duration=1+seek:after=9,n=4
- law/seek/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+seek:after=1,n=5
- law/seek/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+seek:after=9,n=1
- law/seek/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+seek:how=finished,n=1
- law/seek/seq:loops=4+.tween+.tween:duration=1+seek:after=1,n=12
- law/seek/seq:loops=4+.tween+.tween:duration=1+seek:after=12,n=6
- law/seek/time=13
- law/seek/time=2
- law/seek/time=6
- law/seek/time=8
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
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+seek:after=1,n=6
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+seek:after=1,n=9
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+seek:after=9,n=2
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+seek:after=9,n=5
- law/seek/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+seek:how=finished,n=2
- law/seek/tween:delay=1,loops=-1+seek:after=1,n=5
- law/seek/tween:delay=1,loops=-1+seek:after=1,n=7
- law/seek/tween:delay=1,loops=-1+seek:after=7,n=2
- law/seek/tween:delay=1,loops=-1+seek:after=7,n=4
- law/seek/tween:delay=2,target=given+seek:after=1,n=4
- law/seek/tween:delay=2,target=given+seek:after=4,n=3
- law/seek/tween:delay=2,target=given+seek:how=finished,n=3
- law/seek/tween:delay=3+seek:after=1,n=5
- law/seek/tween:delay=3+seek:after=5,n=4
- law/seek/tween:delay=3+seek:how=finished,n=4
- law/seek/tween:duration=3,delay=1,target=reads+seek:after=1,n=3
- law/seek/tween:duration=3,delay=1,target=reads+seek:after=1,n=4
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
- law/seek/tween:duration=3,loops=2+others:how=cancel,n=3+seek:n=4
- law/seek/tween:duration=3,loops=2+restart:after=2+seek:n=4
- law/seek/tween:duration=3,loops=2+restart:how=finished+seek:n=2
- law/seek/tween:duration=3,loops=2+reverse:after=3,n=1+seek:n=4
- law/seek/tween:duration=3,loops=2+seek:after=1,n=3+seek:n=2
- law/seek/tween:duration=3,loops=2+seek:after=1,n=4
- law/seek/tween:duration=3,loops=2+seek:after=1,n=6
- law/seek/tween:duration=3,loops=2+seek:after=6,n=1
- law/seek/tween:duration=3,loops=2+seek:after=6,n=3
- law/seek/tween:duration=3,loops=2+seek:how=finished,n=1
- law/seek/tween:duration=3,loops=2,loop_type=Flip+seek:after=1,n=4
- law/seek/tween:duration=3,loops=2,loop_type=Flip+seek:after=1,n=6
- law/seek/tween:duration=3,loops=2,loop_type=Flip+seek:after=6,n=1
- law/seek/tween:duration=3,loops=2,loop_type=Flip+seek:after=6,n=3
- law/seek/tween:duration=3,loops=2,loop_type=Flip+seek:how=finished,n=1
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:after=1,n=4
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:after=1,n=6
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:after=6,n=1
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:after=6,n=3
- law/seek/tween:duration=3,loops=2,loop_type=Yoyo+seek:how=finished,n=1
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
- law/seek/tween:loops=2,target=reads+seek:after=1,n=3
- law/seek/tween:loops=2,target=reads+seek:after=1,n=4
- law/seek/tween:loops=2,target=reads+seek:after=4,n=1
- law/seek/tween:loops=2,target=reads+seek:after=4,n=2
- law/seek/tween:loops=2,target=reads+seek:how=finished,n=1
- law/seek/tween:loops=3,loop_type=Flip,target=given+seek:after=1,n=4
- law/seek/tween:loops=3,loop_type=Flip,target=given+seek:after=1,n=6
- law/seek/tween:loops=3,loop_type=Flip,target=given+seek:after=6,n=1
- law/seek/tween:loops=3,loop_type=Flip,target=given+seek:after=6,n=3
- law/seek/tween:loops=3,loop_type=Flip,target=given+seek:how=finished,n=1
- law/seek/tween:loops=4+seek:after=1,n=5
- law/seek/tween:loops=4+seek:after=1,n=8
- law/seek/tween:loops=4+seek:after=8,n=1
- law/seek/tween:loops=4+seek:after=8,n=4
- law/seek/tween:loops=4+seek:how=finished,n=1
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
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=2,loop_type=Yoyo,time=5
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,loop_type=Flip,time=5
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,time=14
- law/silent-after-cancel/delay=2,delay_type=EveryLoop,loops=3,time=5
- law/silent-after-cancel/delay=3
- law/silent-after-cancel/delay=3,loops=2,time=6
- law/silent-after-cancel/delay=3,time=1
- law/silent-after-cancel/delay=3,time=5
- law/silent-after-cancel/delay=3,time=6
- law/silent-after-cancel/duration=4,loops=6,time=3
- law/silent-after-cancel/ease=InBack,duration=6,loops=4,loop_type=Flip,time=3
- law/silent-after-cancel/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=3
- law/silent-after-cancel/kind=double,from=5,to=-3,time=3
- law/silent-after-cancel/loops=-1,time=3
- law/silent-after-cancel/loops=2,loop_type=Flip
- law/silent-after-cancel/loops=2,loop_type=Flip,time=10
- law/silent-after-cancel/loops=2,loop_type=Flip,time=3
- law/silent-after-cancel/loops=2,loop_type=Yoyo
- law/silent-after-cancel/loops=2,loop_type=Yoyo,time=10
- law/silent-after-cancel/loops=2,loop_type=Yoyo,time=3
- law/silent-after-cancel/loops=3
- law/silent-after-cancel/loops=3,time=10
- law/silent-after-cancel/loops=3,time=3
- law/silent-after-cancel/plain
- law/silent-after-cancel/seq+.call+.call:at=13+cancel
- law/silent-after-cancel/seq+.call+.call:at=13+cancel+frame:0.1
- law/silent-after-cancel/seq+.call+.call:at=13+cancel:how=again,after=7
- law/silent-after-cancel/seq+.call+.call:at=5+cancel+frame:1024
- law/silent-after-cancel/seq+.call+.call:at=5+cancel:after=3
- law/silent-after-cancel/seq+.call+.call:at=5+cancel:by=complete
- law/silent-after-cancel/seq+.call+.tween+.call+.tween:duration=1+.call+cancel+frame:1024
- law/silent-after-cancel/seq+.call+.tween+.call+.tween:duration=1+.call+cancel:after=2
- law/silent-after-cancel/seq+.call+.tween+.call+.tween:duration=1+.call+cancel:by=complete
- law/silent-after-cancel/seq+.seq+..tween+..tween+.tween+cancel
- law/silent-after-cancel/seq+.seq+..tween+..tween+.tween+cancel:how=again,after=4
- law/silent-after-cancel/seq+.tween+.call+.tween+cancel
- law/silent-after-cancel/seq+.tween+.call+.tween+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween+.tween+.tween+cancel:after=4
- law/silent-after-cancel/seq+.tween+.tween+.tween+cancel:by=complete
- law/silent-after-cancel/seq+.tween+.tween+add:after=1+cancel
- law/silent-after-cancel/seq+.tween+.tween+cancel
- law/silent-after-cancel/seq+.tween+.tween+cancel:after=3
- law/silent-after-cancel/seq+.tween+.tween+cancel:by=complete
- law/silent-after-cancel/seq+.tween+.tween+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween+.tween+others:how=cancel,n=3+cancel
- law/silent-after-cancel/seq+.tween+.tween+restart:how=finished+cancel
- law/silent-after-cancel/seq+.tween+.tween+seek:after=1,n=3+cancel
- law/silent-after-cancel/seq+.tween+.tween+speed:how=zero,after=3,n=1+cancel
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel+frame:0.017
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel:after=2
- law/silent-after-cancel/seq+.tween+.tween:duration=0+cancel:by=complete
- law/silent-after-cancel/seq+.tween+cancel
- law/silent-after-cancel/seq+.tween+cancel:how=again,after=2
- law/silent-after-cancel/seq+.tween:at=3+.tween:at=0+.tween:at=1+cancel:after=3
- law/silent-after-cancel/seq+.tween:at=3+.tween:at=0+.tween:at=1+cancel:by=complete
- law/silent-after-cancel/seq+.tween:delay=1+.tween:delay=2+cancel:after=4
- law/silent-after-cancel/seq+.tween:delay=1+.tween:delay=2+cancel:by=complete
- law/silent-after-cancel/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+cancel
- law/silent-after-cancel/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+cancel+frame:0.017
- law/silent-after-cancel/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+cancel:after=4
- law/silent-after-cancel/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+cancel
- law/silent-after-cancel/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+cancel
- law/silent-after-cancel/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween:duration=4+.tween:join=true+cancel:after=3
- law/silent-after-cancel/seq+.tween:duration=4+.tween:join=true+cancel:by=complete
- law/silent-after-cancel/seq+.tween:loops=2+.tween+cancel
- law/silent-after-cancel/seq+.tween:loops=2+.tween+cancel:how=again,after=4
- law/silent-after-cancel/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:after=3
- law/silent-after-cancel/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:by=complete
- law/silent-after-cancel/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+cancel
- law/silent-after-cancel/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween:target=given+.tween:wait=1,target=given+cancel
- law/silent-after-cancel/seq+.tween:target=given+.tween:wait=1,target=given+cancel:how=again,after=3
- law/silent-after-cancel/seq+.tween:wait=1+.tween:wait=2+cancel:after=4
- law/silent-after-cancel/seq+.tween:wait=1+.tween:wait=2+cancel:by=complete
- law/silent-after-cancel/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+cancel
- law/silent-after-cancel/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+cancel:how=again,after=4
- law/silent-after-cancel/seq:delay=2+.tween+.tween+cancel:after=5
- law/silent-after-cancel/seq:delay=2+.tween+.tween+cancel:by=complete
- law/silent-after-cancel/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+cancel
- law/silent-after-cancel/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+cancel:how=again,after=7
- law/silent-after-cancel/seq:delay=2,loops=2+.tween:duration=3+cancel:after=6
- law/silent-after-cancel/seq:delay=2,loops=2+.tween:duration=3+cancel:by=complete
- law/silent-after-cancel/seq:loops=-1+.tween+.tween:duration=1+cancel
- law/silent-after-cancel/seq:loops=-1+.tween+.tween:duration=1+cancel:how=again,after=5
- law/silent-after-cancel/seq:loops=2+.call+.tween+.call+.tween:duration=1+cancel:after=4
- law/silent-after-cancel/seq:loops=2+.call+.tween+.call+.tween:duration=1+cancel:by=call,of=3
- law/silent-after-cancel/seq:loops=2+.call+.tween+.call+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel:after=4
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+cancel:how=again,after=4
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+cancel
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+restart:after=2+cancel
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+reverse:after=3,n=1+cancel
- law/silent-after-cancel/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+cancel
- law/silent-after-cancel/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+cancel
- law/silent-after-cancel/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+cancel:how=again,after=4
- law/silent-after-cancel/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+cancel
- law/silent-after-cancel/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+cancel:how=again,after=6
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+cancel:after=4
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+cancel:by=complete
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+cancel:after=4
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+cancel:by=complete
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+cancel:after=4
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+cancel:by=call,of=2
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+cancel:by=complete
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+cancel:after=5
- law/silent-after-cancel/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/seq:loops=3+.tween+.call+cancel+frame:1024
- law/silent-after-cancel/seq:loops=3+.tween+.call+cancel:after=4
- law/silent-after-cancel/seq:loops=3+.tween+.call+cancel:by=complete
- law/silent-after-cancel/seq:loops=3+.tween+.tween:duration=1+cancel+frame:1024
- law/silent-after-cancel/seq:loops=3+.tween+.tween:duration=1+cancel:after=5
- law/silent-after-cancel/seq:loops=3+.tween+.tween:duration=1+cancel:by=complete
- law/silent-after-cancel/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+cancel
- law/silent-after-cancel/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+cancel:how=again,after=5
- law/silent-after-cancel/seq:loops=4+.tween+.tween:duration=1+cancel:after=7
- law/silent-after-cancel/seq:loops=4+.tween+.tween:duration=1+cancel:by=complete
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
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3+cancel:how=again,after=6
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel:after=6
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel:by=complete
- law/silent-after-cancel/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+cancel:how=again,after=6
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel:after=5
- law/silent-after-cancel/tween:delay=1,loops=-1+cancel:how=again,after=5
- law/silent-after-cancel/tween:delay=2,target=given+cancel
- law/silent-after-cancel/tween:delay=2,target=given+cancel:after=4
- law/silent-after-cancel/tween:delay=2,target=given+cancel:by=complete
- law/silent-after-cancel/tween:delay=2,target=given+cancel:how=again,after=4
- law/silent-after-cancel/tween:delay=3+cancel
- law/silent-after-cancel/tween:delay=3+cancel:after=5
- law/silent-after-cancel/tween:delay=3+cancel:by=complete
- law/silent-after-cancel/tween:delay=3+cancel:how=again,after=5
- law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel
- law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel:after=3
- law/silent-after-cancel/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+cancel:how=again,after=3
- law/silent-after-cancel/tween:duration=0,delay=3+cancel
- law/silent-after-cancel/tween:duration=0,loops=-1+cancel:after=1
- law/silent-after-cancel/tween:duration=0,loops=-1+cancel:how=again,after=1
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:after=3
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=1,target=reads+cancel:how=again,after=3
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:after=7
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+cancel:how=again,after=7
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:after=6
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,delay=2,loops=2+cancel:how=again,after=6
- law/silent-after-cancel/tween:duration=3,loops=2+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:after=4
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,loops=2+cancel:how=again,after=4
- law/silent-after-cancel/tween:duration=3,loops=2+others:how=cancel,n=3+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+restart:how=finished+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+seek:after=1,n=3+cancel
- law/silent-after-cancel/tween:duration=3,loops=2+speed:how=zero,after=3,n=1+cancel
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Flip+cancel
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Flip+cancel:after=4
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Flip+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Flip+cancel:how=again,after=4
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Yoyo+cancel
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Yoyo+cancel:after=4
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Yoyo+cancel:by=complete
- law/silent-after-cancel/tween:duration=3,loops=2,loop_type=Yoyo+cancel:how=again,after=4
- law/silent-after-cancel/tween:duration=4+cancel
- law/silent-after-cancel/tween:duration=4+cancel:after=3
- law/silent-after-cancel/tween:duration=4+cancel:by=complete
- law/silent-after-cancel/tween:duration=4+cancel:how=again,after=3
- law/silent-after-cancel/tween:duration=4,delay=1+cancel
- law/silent-after-cancel/tween:duration=4,delay=1+cancel:after=4
- law/silent-after-cancel/tween:duration=4,delay=1+cancel:by=complete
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
- law/silent-after-cancel/tween:loops=-1,loop_type=Yoyo+cancel
- law/silent-after-cancel/tween:loops=-1,loop_type=Yoyo+cancel:after=4
- law/silent-after-cancel/tween:loops=-1,loop_type=Yoyo+cancel:how=again,after=4
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:after=3
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:by=complete
- law/silent-after-cancel/tween:loops=2,loop_type=Yoyo,ease=InCirc+cancel:how=again,after=3
- law/silent-after-cancel/tween:loops=2,target=reads+cancel
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:after=3
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:by=complete
- law/silent-after-cancel/tween:loops=2,target=reads+cancel:how=again,after=3
- law/silent-after-cancel/tween:loops=3,loop_type=Flip,target=given+cancel
- law/silent-after-cancel/tween:loops=3,loop_type=Flip,target=given+cancel:after=4
- law/silent-after-cancel/tween:loops=3,loop_type=Flip,target=given+cancel:by=complete
- law/silent-after-cancel/tween:loops=3,loop_type=Flip,target=given+cancel:how=again,after=4
- law/silent-after-cancel/tween:loops=4+cancel
- law/silent-after-cancel/tween:loops=4+cancel:after=5
- law/silent-after-cancel/tween:loops=4+cancel:by=complete
- law/silent-after-cancel/tween:loops=4+cancel:how=again,after=5
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel+frame:0.1
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel:after=5
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel:by=complete
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo+cancel:how=again,after=5
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo,target=given+cancel
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo,target=given+cancel:after=5
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo,target=given+cancel:by=complete
- law/silent-after-cancel/tween:loops=4,loop_type=Yoyo,target=given+cancel:how=again,after=5
- law/silent-after-end/completed
- law/silent-after-end/completed,delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/completed,delay=3
- law/silent-after-end/completed,loops=2,loop_type=Flip
- law/silent-after-end/completed,loops=2,loop_type=Yoyo
- law/silent-after-end/completed,loops=3
- law/silent-after-end/delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/delay=3
- law/silent-after-end/duration=0,delay=3
- law/silent-after-end/long-frame
- law/silent-after-end/long-frame,delay=2,delay_type=EveryLoop,loops=3
- law/silent-after-end/long-frame,delay=3
- law/silent-after-end/long-frame,loops=2,loop_type=Flip
- law/silent-after-end/long-frame,loops=2,loop_type=Yoyo
- law/silent-after-end/long-frame,loops=3
- law/silent-after-end/loops=2,loop_type=Flip
- law/silent-after-end/loops=2,loop_type=Yoyo
- law/silent-after-end/loops=3
- law/silent-after-end/plain
- law/speed/delay=3,time=57,earlier=5,speed=4
- law/speed/delay=3,time=9,earlier=5,speed=2
- law/speed/duration=4,loops=6,time=2,earlier=22,speed=-1
- law/speed/ease=InBack,duration=6,loops=4,loop_type=Flip,time=2,earlier=22,speed=-1
- law/speed/ease=InBack,duration=6,loops=4,loop_type=Yoyo,time=2,earlier=22,speed=-1
- law/speed/loops=-1,time=2,earlier=46,speed=-1
- law/speed/loops=2,loop_type=Flip,time=14,earlier=2,speed=2
- law/speed/loops=2,loop_type=Flip,time=2,earlier=14,speed=-1
- law/speed/loops=2,loop_type=Flip,time=74,earlier=2,speed=4
- law/speed/loops=2,loop_type=Yoyo,time=14,earlier=2,speed=2
- law/speed/loops=2,loop_type=Yoyo,time=2,earlier=14,speed=-1
- law/speed/loops=2,loop_type=Yoyo,time=74,earlier=2,speed=4
- law/speed/loops=3,time=106,earlier=2,speed=4
- law/speed/loops=3,time=2,earlier=22,speed=-1
- law/speed/loops=3,time=22,earlier=2,speed=2
- law/speed/seq+.call+.call:at=13+speed:how=and-back,after=1
- law/speed/seq+.call+.call:at=13+speed:how=and-back,after=1+frame:0.1
- law/speed/seq+.call+.call:at=13+speed:how=backwards,after=13,n=12
- law/speed/seq+.call+.call:at=5+speed:how=and-back,after=1+frame:1024
- law/speed/seq+.call+.call:at=5+speed:how=backwards,after=2,n=1
- law/speed/seq+.call+.call:at=5+speed:how=double,after=1,n=4
- law/speed/seq+.call+.call:at=5+speed:how=to-the-start,after=5
- law/speed/seq+.call+.tween+.call+.tween:duration=1+.call+speed:how=and-back,after=1+frame:1024
- law/speed/seq+.call+.tween+.call+.tween:duration=1+.call+speed:how=backwards,after=2,n=1
- law/speed/seq+.call+.tween+.call+.tween:duration=1+.call+speed:how=double,after=1,n=2
- law/speed/seq+.call+.tween+.call+.tween:duration=1+.call+speed:how=to-the-start,after=3
- law/speed/seq+.seq+..tween+..tween+.tween+speed:how=and-back,after=1
- law/speed/seq+.seq+..tween+..tween+.tween+speed:how=backwards,after=6,n=5
- law/speed/seq+.tween+.call+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween+.call+.tween+speed:how=backwards,after=4,n=3
- law/speed/seq+.tween+.tween+.tween+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween+.tween+.tween+speed:how=double,after=1,n=5
- law/speed/seq+.tween+.tween+.tween+speed:how=to-the-start,after=6
- law/speed/seq+.tween+.tween+others:how=cancel,n=3+speed:how=double,after=1,n=1
- law/speed/seq+.tween+.tween+pause:after=2,n=2+speed:how=backwards,after=1,n=1
- law/speed/seq+.tween+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween+.tween+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween+.tween+speed:how=backwards,after=3,n=1+speed:how=double,after=1,n=1
- law/speed/seq+.tween+.tween+speed:how=backwards,after=4,n=3
- law/speed/seq+.tween+.tween+speed:how=double,after=1,n=3
- law/speed/seq+.tween+.tween+speed:how=to-the-start,after=4
- law/speed/seq+.tween+.tween:duration=0+speed:how=and-back,after=1+frame:0.017
- law/speed/seq+.tween+.tween:duration=0+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween+.tween:duration=0+speed:how=double,after=1,n=1
- law/speed/seq+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween+speed:how=to-the-start,after=2
- law/speed/seq+.tween:at=3+.tween:at=0+.tween:at=1+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween:at=3+.tween:at=0+.tween:at=1+speed:how=double,after=1,n=4
- law/speed/seq+.tween:at=3+.tween:at=0+.tween:at=1+speed:how=to-the-start,after=5
- law/speed/seq+.tween:delay=1+.tween:delay=2+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween:delay=1+.tween:delay=2+speed:how=double,after=1,n=6
- law/speed/seq+.tween:delay=1+.tween:delay=2+speed:how=to-the-start,after=7
- law/speed/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+speed:how=backwards,after=4,n=3
- law/speed/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+speed:how=and-back,after=1+frame:0.017
- law/speed/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+speed:how=double,after=1,n=5
- law/speed/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+speed:how=to-the-start,after=6
- law/speed/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+speed:how=and-back,after=1
- law/speed/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+speed:how=backwards,after=4,n=3
- law/speed/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+speed:how=and-back,after=1
- law/speed/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+speed:how=backwards,after=5,n=4
- law/speed/seq+.tween:duration=4+.tween:join=true+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween:duration=4+.tween:join=true+speed:how=double,after=1,n=3
- law/speed/seq+.tween:duration=4+.tween:join=true+speed:how=to-the-start,after=4
- law/speed/seq+.tween:loops=2+.tween+speed:how=and-back,after=1
- law/speed/seq+.tween:loops=2+.tween+speed:how=backwards,after=6,n=5
- law/speed/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=double,after=1,n=3
- law/speed/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=to-the-start,after=4
- law/speed/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+speed:how=and-back,after=1
- law/speed/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+speed:how=backwards,after=4,n=3
- law/speed/seq+.tween:target=given+.tween:wait=1,target=given+speed:how=and-back,after=1
- law/speed/seq+.tween:target=given+.tween:wait=1,target=given+speed:how=backwards,after=5,n=4
- law/speed/seq+.tween:wait=1+.tween:wait=2+speed:how=backwards,after=2,n=1
- law/speed/seq+.tween:wait=1+.tween:wait=2+speed:how=double,after=1,n=6
- law/speed/seq+.tween:wait=1+.tween:wait=2+speed:how=to-the-start,after=7
- law/speed/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+speed:how=and-back,after=1
- law/speed/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+speed:how=backwards,after=6,n=5
- law/speed/seq:delay=2+.tween+.tween+speed:how=double,after=3,n=3
- law/speed/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+speed:how=and-back,after=1
- law/speed/seq:delay=2,loops=2+.tween:duration=3+speed:how=double,after=3,n=5
- law/speed/seq:loops=-1+.tween+.tween:duration=1+speed:how=and-back,after=1
- law/speed/seq:loops=-1+.tween+.tween:duration=1+speed:how=backwards,after=9,n=8
- law/speed/seq:loops=2+.call+.tween+.call+.tween:duration=1+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=2+.call+.tween+.call+.tween:duration=1+speed:how=double,after=1,n=5
- law/speed/seq:loops=2+.call+.tween+.call+.tween:duration=1+speed:how=to-the-start,after=6
- law/speed/seq:loops=2+.tween+.tween:duration=1+add:after=1+speed:how=backwards,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+add:after=1+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+pause:after=2,n=2+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+restart:after=2+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+restart:how=finished+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+reverse:after=3,n=1+speed:how=backwards,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+reverse:after=3,n=1+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=3+speed:how=backwards,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+seek:after=1,n=3+speed:how=double,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=and-back,after=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=3,n=1+speed:how=backwards,after=1,n=1
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=backwards,after=6,n=5
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=double,after=1,n=5
- law/speed/seq:loops=2+.tween+.tween:duration=1+speed:how=to-the-start,after=6
- law/speed/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+speed:how=and-back,after=1
- law/speed/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+speed:how=backwards,after=6,n=5
- law/speed/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+speed:how=and-back,after=1
- law/speed/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+speed:how=backwards,after=10,n=9
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+speed:how=double,after=1,n=5
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+speed:how=to-the-start,after=6
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+speed:how=double,after=1,n=5
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+speed:how=to-the-start,after=6
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+speed:how=double,after=1,n=5
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+speed:how=to-the-start,after=6
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+speed:how=double,after=1,n=7
- law/speed/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+speed:how=to-the-start,after=8
- law/speed/seq:loops=3+.tween+.call+speed:how=and-back,after=1+frame:1024
- law/speed/seq:loops=3+.tween+.call+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=3+.tween+.call+speed:how=double,after=1,n=5
- law/speed/seq:loops=3+.tween+.call+speed:how=to-the-start,after=6
- law/speed/seq:loops=3+.tween+.tween:duration=1+speed:how=and-back,after=1+frame:1024
- law/speed/seq:loops=3+.tween+.tween:duration=1+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=3+.tween+.tween:duration=1+speed:how=double,after=1,n=8
- law/speed/seq:loops=3+.tween+.tween:duration=1+speed:how=to-the-start,after=9
- law/speed/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+speed:how=and-back,after=1
- law/speed/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+speed:how=backwards,after=9,n=8
- law/speed/seq:loops=4+.tween+.tween:duration=1+speed:how=backwards,after=2,n=1
- law/speed/seq:loops=4+.tween+.tween:duration=1+speed:how=double,after=1,n=11
- law/speed/seq:loops=4+.tween+.tween:duration=1+speed:how=to-the-start,after=12
- law/speed/time=2,earlier=6,speed=-1
- law/speed/time=4,speed=2
- law/speed/time=42,earlier=2,speed=4
- law/speed/time=6,earlier=2,speed=2
- law/speed/tween+speed:how=and-back,after=1
- law/speed/tween+speed:how=and-back,after=1+frame:0.017
- law/speed/tween+speed:how=backwards,after=2,n=1
- law/speed/tween+speed:how=double,after=1,n=1
- law/speed/tween+speed:how=to-the-start,after=2
- law/speed/tween:delay=1,delay_type=EveryLoop,loops=3+speed:how=and-back,after=1
- law/speed/tween:delay=1,delay_type=EveryLoop,loops=3+speed:how=and-back,after=1+frame:0.017
- law/speed/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+speed:how=and-back,after=1
- law/speed/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+speed:how=backwards,after=3,n=1
- law/speed/tween:delay=1,loops=-1+speed:how=and-back,after=1
- law/speed/tween:delay=1,loops=-1+speed:how=backwards,after=3,n=1
- law/speed/tween:delay=1,loops=-1+speed:how=backwards,after=7,n=5
- law/speed/tween:delay=1,loops=-1+speed:how=double,after=2,n=5
- law/speed/tween:delay=2,target=given+speed:how=and-back,after=1
- law/speed/tween:delay=2,target=given+speed:how=double,after=3,n=1
- law/speed/tween:delay=3+speed:how=and-back,after=1
- law/speed/tween:delay=3+speed:how=double,after=4,n=1
- law/speed/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+speed:how=and-back,after=1
- law/speed/tween:duration=0,delay=3+speed:how=and-back,after=1
- law/speed/tween:duration=0,loops=-1+speed:how=and-back,after=1
- law/speed/tween:duration=3,delay=1,target=reads+speed:how=and-back,after=1
- law/speed/tween:duration=3,delay=1,target=reads+speed:how=double,after=2,n=2
- law/speed/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+speed:how=and-back,after=1
- law/speed/tween:duration=3,delay=2,loops=2+speed:how=and-back,after=1
- law/speed/tween:duration=3,delay=2,loops=2+speed:how=double,after=3,n=5
- law/speed/tween:duration=3,loops=2+others:how=cancel,n=3+speed:how=double,after=1,n=1
- law/speed/tween:duration=3,loops=2+pause:after=2,n=2+speed:how=backwards,after=1,n=1
- law/speed/tween:duration=3,loops=2+speed:how=and-back,after=1
- law/speed/tween:duration=3,loops=2+speed:how=backwards,after=2,n=1
- law/speed/tween:duration=3,loops=2+speed:how=backwards,after=3,n=1+speed:how=double,after=1,n=1
- law/speed/tween:duration=3,loops=2+speed:how=backwards,after=6,n=5
- law/speed/tween:duration=3,loops=2+speed:how=double,after=1,n=5
- law/speed/tween:duration=3,loops=2+speed:how=to-the-start,after=6
- law/speed/tween:duration=3,loops=2,loop_type=Flip+speed:how=and-back,after=1
- law/speed/tween:duration=3,loops=2,loop_type=Flip+speed:how=backwards,after=2,n=1
- law/speed/tween:duration=3,loops=2,loop_type=Flip+speed:how=backwards,after=6,n=5
- law/speed/tween:duration=3,loops=2,loop_type=Flip+speed:how=double,after=1,n=5
- law/speed/tween:duration=3,loops=2,loop_type=Flip+speed:how=to-the-start,after=6
- law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=and-back,after=1
- law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=backwards,after=2,n=1
- law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=backwards,after=6,n=5
- law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=double,after=1,n=5
- law/speed/tween:duration=3,loops=2,loop_type=Yoyo+speed:how=to-the-start,after=6
- law/speed/tween:duration=4+speed:how=and-back,after=1
- law/speed/tween:duration=4+speed:how=backwards,after=2,n=1
- law/speed/tween:duration=4+speed:how=backwards,after=4,n=3
- law/speed/tween:duration=4+speed:how=double,after=1,n=3
- law/speed/tween:duration=4+speed:how=to-the-start,after=4
- law/speed/tween:duration=4,delay=1+pause:after=2,n=2+speed:how=double,after=1,n=1
- law/speed/tween:duration=4,delay=1+seek:after=1,n=3+speed:how=double,after=1,n=1
- law/speed/tween:duration=4,delay=1+speed:how=and-back,after=1
- law/speed/tween:duration=4,delay=1+speed:how=double,after=2,n=3
- law/speed/tween:duration=4,target=given+speed:how=and-back,after=1
- law/speed/tween:duration=4,target=given+speed:how=backwards,after=2,n=1
- law/speed/tween:duration=4,target=given+speed:how=backwards,after=4,n=3
- law/speed/tween:duration=4,target=given+speed:how=double,after=1,n=3
- law/speed/tween:duration=4,target=given+speed:how=to-the-start,after=4
- law/speed/tween:duration=6,delay=-1+speed:how=and-back,after=1
- law/speed/tween:duration=6,delay=-1+speed:how=double,after=1,n=4
- law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=and-back,after=1
- law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=backwards,after=2,n=1
- law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=backwards,after=6,n=5
- law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=double,after=1,n=5
- law/speed/tween:loops=-1,loop_type=Yoyo+speed:how=to-the-start,after=6
- law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=and-back,after=1
- law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=backwards,after=2,n=1
- law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=backwards,after=4,n=3
- law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=double,after=1,n=3
- law/speed/tween:loops=2,loop_type=Yoyo,ease=InCirc+speed:how=to-the-start,after=4
- law/speed/tween:loops=2,target=reads+speed:how=and-back,after=1
- law/speed/tween:loops=2,target=reads+speed:how=backwards,after=2,n=1
- law/speed/tween:loops=2,target=reads+speed:how=backwards,after=4,n=3
- law/speed/tween:loops=2,target=reads+speed:how=double,after=1,n=3
- law/speed/tween:loops=2,target=reads+speed:how=to-the-start,after=4
- law/speed/tween:loops=3,loop_type=Flip,target=given+speed:how=and-back,after=1
- law/speed/tween:loops=3,loop_type=Flip,target=given+speed:how=backwards,after=2,n=1
- law/speed/tween:loops=3,loop_type=Flip,target=given+speed:how=backwards,after=6,n=5
- law/speed/tween:loops=3,loop_type=Flip,target=given+speed:how=double,after=1,n=5
- law/speed/tween:loops=3,loop_type=Flip,target=given+speed:how=to-the-start,after=6
- law/speed/tween:loops=4+speed:how=and-back,after=1
- law/speed/tween:loops=4+speed:how=backwards,after=2,n=1
- law/speed/tween:loops=4+speed:how=backwards,after=8,n=7
- law/speed/tween:loops=4+speed:how=double,after=1,n=7
- law/speed/tween:loops=4+speed:how=to-the-start,after=8
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=and-back,after=1
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=and-back,after=1+frame:0.1
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=backwards,after=2,n=1
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=backwards,after=8,n=7
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=double,after=1,n=7
- law/speed/tween:loops=4,loop_type=Yoyo+speed:how=to-the-start,after=8
- law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=and-back,after=1
- law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=backwards,after=2,n=1
- law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=backwards,after=8,n=7
- law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=double,after=1,n=7
- law/speed/tween:loops=4,loop_type=Yoyo,target=given+speed:how=to-the-start,after=8
- law/takeover/tween:delay=2,target=given+takeover:after=3,n=1
- law/takeover/tween:delay=2,target=given+takeover:after=3,n=5
- law/takeover/tween:delay=2,target=given+takeover:how=given,after=3,n=1
- law/takeover/tween:delay=2,target=given+takeover:how=given,after=3,n=5
- law/takeover/tween:duration=3,delay=1,target=reads+takeover:after=2,n=1
- law/takeover/tween:duration=3,delay=1,target=reads+takeover:after=2,n=5
- law/takeover/tween:duration=3,delay=1,target=reads+takeover:how=given,after=2,n=1
- law/takeover/tween:duration=3,delay=1,target=reads+takeover:how=given,after=2,n=5
- law/takeover/tween:duration=4,target=given+takeover:after=1,n=1
- law/takeover/tween:duration=4,target=given+takeover:after=1,n=5
- law/takeover/tween:duration=4,target=given+takeover:how=given,after=1,n=1
- law/takeover/tween:duration=4,target=given+takeover:how=given,after=1,n=5
- law/takeover/tween:loops=2,target=reads+takeover:after=1,n=1
- law/takeover/tween:loops=2,target=reads+takeover:after=1,n=5
- law/takeover/tween:loops=2,target=reads+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=2,target=reads+takeover:how=given,after=1,n=5
- law/takeover/tween:loops=3,loop_type=Flip,target=given+takeover:after=1,n=1
- law/takeover/tween:loops=3,loop_type=Flip,target=given+takeover:after=1,n=7
- law/takeover/tween:loops=3,loop_type=Flip,target=given+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=3,loop_type=Flip,target=given+takeover:how=given,after=1,n=7
- law/takeover/tween:loops=4,loop_type=Yoyo,target=given+takeover:after=1,n=1
- law/takeover/tween:loops=4,loop_type=Yoyo,target=given+takeover:after=1,n=9
- law/takeover/tween:loops=4,loop_type=Yoyo,target=given+takeover:how=given,after=1,n=1
- law/takeover/tween:loops=4,loop_type=Yoyo,target=given+takeover:how=given,after=1,n=9
- law/time-scale/with-speed,time=4,speed=2
- law/time-scale/with-speed,time=6,earlier=2,speed=2
- law/variant/seq+.call+.call:at=13+use:how=added
- law/variant/seq+.call+.call:at=13+use:how=default-ease
- law/variant/seq+.call+.call:at=13+use:how=default-spring
- law/variant/seq+.call+.call:at=13+use:how=labels
- law/variant/seq+.call+.call:at=5+use:how=added
- law/variant/seq+.call+.call:at=5+use:how=default-ease
- law/variant/seq+.call+.call:at=5+use:how=default-spring
- law/variant/seq+.call+.call:at=5+use:how=labels
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=added
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=anticipate
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=autoplay-off
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=bezier
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=default-ease
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=default-spring
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=finished-late
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=keyframes
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=labels
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=number
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=object
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=per-value
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=percent
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=spring
- law/variant/seq+.call+.tween+.call+.tween:duration=1+.call+use:how=then
- law/variant/seq+.call+use:how=added
- law/variant/seq+.call+use:how=default-ease
- law/variant/seq+.call+use:how=default-spring
- law/variant/seq+.call+use:how=labels
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=added
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=anticipate
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=autoplay-off
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=bezier
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=default-ease
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=default-spring
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=finished-late
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=keyframes
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=labels
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=object
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=per-value
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=percent
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=spring
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=stretched
- law/variant/seq+.seq+..tween+..tween+.tween+use:how=then
- law/variant/seq+.tween+.call+.tween+use:how=added
- law/variant/seq+.tween+.call+.tween+use:how=anticipate
- law/variant/seq+.tween+.call+.tween+use:how=autoplay-off
- law/variant/seq+.tween+.call+.tween+use:how=bezier
- law/variant/seq+.tween+.call+.tween+use:how=default-ease
- law/variant/seq+.tween+.call+.tween+use:how=default-spring
- law/variant/seq+.tween+.call+.tween+use:how=finished-late
- law/variant/seq+.tween+.call+.tween+use:how=keyframes
- law/variant/seq+.tween+.call+.tween+use:how=labels
- law/variant/seq+.tween+.call+.tween+use:how=number
- law/variant/seq+.tween+.call+.tween+use:how=object
- law/variant/seq+.tween+.call+.tween+use:how=per-value
- law/variant/seq+.tween+.call+.tween+use:how=percent
- law/variant/seq+.tween+.call+.tween+use:how=spring
- law/variant/seq+.tween+.call+.tween+use:how=then
- law/variant/seq+.tween+.tween+.tween+use:how=added
- law/variant/seq+.tween+.tween+.tween+use:how=anticipate
- law/variant/seq+.tween+.tween+.tween+use:how=autoplay-off
- law/variant/seq+.tween+.tween+.tween+use:how=bezier
- law/variant/seq+.tween+.tween+.tween+use:how=default-ease
- law/variant/seq+.tween+.tween+.tween+use:how=default-spring
- law/variant/seq+.tween+.tween+.tween+use:how=finished-late
- law/variant/seq+.tween+.tween+.tween+use:how=keyframes
- law/variant/seq+.tween+.tween+.tween+use:how=labels
- law/variant/seq+.tween+.tween+.tween+use:how=number
- law/variant/seq+.tween+.tween+.tween+use:how=object
- law/variant/seq+.tween+.tween+.tween+use:how=per-value
- law/variant/seq+.tween+.tween+.tween+use:how=percent
- law/variant/seq+.tween+.tween+.tween+use:how=spring
- law/variant/seq+.tween+.tween+.tween+use:how=stretched
- law/variant/seq+.tween+.tween+.tween+use:how=then
- law/variant/seq+.tween+.tween+use:how=added
- law/variant/seq+.tween+.tween+use:how=added+cancel
- law/variant/seq+.tween+.tween+use:how=added+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=added+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=added+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=added+complete:after=3
- law/variant/seq+.tween+.tween+use:how=added+hitch:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=added+hitch:after=1,n=5
- law/variant/seq+.tween+.tween+use:how=added+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=added+pause:how=reversed,after=2,n=2
- law/variant/seq+.tween+.tween+use:how=added+remove:after=1
- law/variant/seq+.tween+.tween+use:how=added+restart:after=1
- law/variant/seq+.tween+.tween+use:how=added+revert:after=3
- law/variant/seq+.tween+.tween+use:how=added+seek:after=1,n=4
- law/variant/seq+.tween+.tween+use:how=added+seek:after=4,n=2
- law/variant/seq+.tween+.tween+use:how=added+seek:how=finished,n=1
- law/variant/seq+.tween+.tween+use:how=added+speed:how=and-back,after=1
- law/variant/seq+.tween+.tween+use:how=added+speed:how=backwards,after=4,n=3
- law/variant/seq+.tween+.tween+use:how=added+speed:how=double,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=added+speed:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=anticipate
- law/variant/seq+.tween+.tween+use:how=anticipate+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=anticipate+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=anticipate+remove:after=1
- law/variant/seq+.tween+.tween+use:how=anticipate+reverse:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=anticipate+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=autoplay-off
- law/variant/seq+.tween+.tween+use:how=autoplay-off+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=autoplay-off+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=autoplay-off+remove:after=1
- law/variant/seq+.tween+.tween+use:how=autoplay-off+reverse:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=autoplay-off+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=bezier
- law/variant/seq+.tween+.tween+use:how=bezier+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=bezier+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=bezier+remove:after=1
- law/variant/seq+.tween+.tween+use:how=bezier+reverse:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=bezier+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=cancel-then-play+restart:after=1
- law/variant/seq+.tween+.tween+use:how=cancel-then-play+restart:after=4
- law/variant/seq+.tween+.tween+use:how=cancel-then-play+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=default-ease
- law/variant/seq+.tween+.tween+use:how=default-ease+cancel
- law/variant/seq+.tween+.tween+use:how=default-ease+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=default-ease+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=default-ease+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=default-ease+complete:after=3
- law/variant/seq+.tween+.tween+use:how=default-ease+hitch:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=default-ease+hitch:after=1,n=5
- law/variant/seq+.tween+.tween+use:how=default-ease+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=default-ease+pause:how=reversed,after=2,n=2
- law/variant/seq+.tween+.tween+use:how=default-ease+remove:after=1
- law/variant/seq+.tween+.tween+use:how=default-ease+restart:after=1
- law/variant/seq+.tween+.tween+use:how=default-ease+revert:after=3
- law/variant/seq+.tween+.tween+use:how=default-ease+seek:after=1,n=4
- law/variant/seq+.tween+.tween+use:how=default-ease+seek:after=4,n=2
- law/variant/seq+.tween+.tween+use:how=default-ease+seek:how=finished,n=1
- law/variant/seq+.tween+.tween+use:how=default-ease+speed:how=and-back,after=1
- law/variant/seq+.tween+.tween+use:how=default-ease+speed:how=backwards,after=4,n=3
- law/variant/seq+.tween+.tween+use:how=default-ease+speed:how=double,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=default-ease+speed:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=default-spring
- law/variant/seq+.tween+.tween+use:how=default-spring+cancel
- law/variant/seq+.tween+.tween+use:how=default-spring+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=default-spring+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=default-spring+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=default-spring+complete:after=3
- law/variant/seq+.tween+.tween+use:how=default-spring+hitch:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=default-spring+hitch:after=1,n=5
- law/variant/seq+.tween+.tween+use:how=default-spring+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=default-spring+pause:how=reversed,after=2,n=2
- law/variant/seq+.tween+.tween+use:how=default-spring+remove:after=1
- law/variant/seq+.tween+.tween+use:how=default-spring+restart:after=1
- law/variant/seq+.tween+.tween+use:how=default-spring+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=default-spring+revert:after=3
- law/variant/seq+.tween+.tween+use:how=default-spring+seek:after=1,n=4
- law/variant/seq+.tween+.tween+use:how=default-spring+seek:after=4,n=2
- law/variant/seq+.tween+.tween+use:how=default-spring+seek:how=finished,n=1
- law/variant/seq+.tween+.tween+use:how=default-spring+speed:how=and-back,after=1
- law/variant/seq+.tween+.tween+use:how=default-spring+speed:how=backwards,after=4,n=3
- law/variant/seq+.tween+.tween+use:how=default-spring+speed:how=double,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=default-spring+speed:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=finished-late
- law/variant/seq+.tween+.tween+use:how=finished-late+nest
- law/variant/seq+.tween+.tween+use:how=finished-late+remove:after=1
- law/variant/seq+.tween+.tween+use:how=finished-late+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=finished-late+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=keyframes
- law/variant/seq+.tween+.tween+use:how=keyframes+remove:after=1
- law/variant/seq+.tween+.tween+use:how=keyframes+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=keyframes+revert
- law/variant/seq+.tween+.tween+use:how=keyframes+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=labels
- law/variant/seq+.tween+.tween+use:how=labels+cancel
- law/variant/seq+.tween+.tween+use:how=labels+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=labels+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=labels+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=labels+complete:after=3
- law/variant/seq+.tween+.tween+use:how=labels+hitch:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=labels+hitch:after=1,n=5
- law/variant/seq+.tween+.tween+use:how=labels+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=labels+pause:how=reversed,after=2,n=2
- law/variant/seq+.tween+.tween+use:how=labels+remove:after=1
- law/variant/seq+.tween+.tween+use:how=labels+restart:after=1
- law/variant/seq+.tween+.tween+use:how=labels+revert:after=3
- law/variant/seq+.tween+.tween+use:how=labels+seek:after=1,n=4
- law/variant/seq+.tween+.tween+use:how=labels+seek:after=4,n=2
- law/variant/seq+.tween+.tween+use:how=labels+seek:how=finished,n=1
- law/variant/seq+.tween+.tween+use:how=labels+speed:how=and-back,after=1
- law/variant/seq+.tween+.tween+use:how=labels+speed:how=backwards,after=4,n=3
- law/variant/seq+.tween+.tween+use:how=labels+speed:how=double,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=labels+speed:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=number
- law/variant/seq+.tween+.tween+use:how=number+remove:after=1
- law/variant/seq+.tween+.tween+use:how=number+reverse:after=4,n=3
- law/variant/seq+.tween+.tween+use:how=number+reverse:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=number+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=number+speed:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=object
- law/variant/seq+.tween+.tween+use:how=object+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=object+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=object+remove:after=1
- law/variant/seq+.tween+.tween+use:how=object+reverse:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=object+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=per-value
- law/variant/seq+.tween+.tween+use:how=per-value+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=per-value+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=per-value+remove:after=1
- law/variant/seq+.tween+.tween+use:how=per-value+reverse:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=per-value+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=percent
- law/variant/seq+.tween+.tween+use:how=percent+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=percent+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=percent+remove:after=1
- law/variant/seq+.tween+.tween+use:how=percent+reverse:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=percent+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=progress+seek:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=progress+seek:after=1,n=4
- law/variant/seq+.tween+.tween+use:how=progress+seek:after=4,n=1
- law/variant/seq+.tween+.tween+use:how=progress+seek:after=4,n=2
- law/variant/seq+.tween+.tween+use:how=progress+seek:how=finished,n=1
- law/variant/seq+.tween+.tween+use:how=rewind+restart:after=1
- law/variant/seq+.tween+.tween+use:how=rewind+restart:after=4
- law/variant/seq+.tween+.tween+use:how=rewind+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=rewind+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=seek-while-paused+seek:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=seek-while-paused+seek:after=1,n=4
- law/variant/seq+.tween+.tween+use:how=seek-while-paused+seek:after=4,n=1
- law/variant/seq+.tween+.tween+use:how=seek-while-paused+seek:after=4,n=2
- law/variant/seq+.tween+.tween+use:how=seek-while-paused+seek:how=finished,n=1
- law/variant/seq+.tween+.tween+use:how=spring
- law/variant/seq+.tween+.tween+use:how=spring+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=spring+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=spring+remove:after=1
- law/variant/seq+.tween+.tween+use:how=spring+reverse:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=spring+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween+use:how=stretched
- law/variant/seq+.tween+.tween+use:how=stretched+cancel
- law/variant/seq+.tween+.tween+use:how=stretched+cancel:after=3
- law/variant/seq+.tween+.tween+use:how=stretched+cancel:by=complete
- law/variant/seq+.tween+.tween+use:how=stretched+cancel:how=again,after=3
- law/variant/seq+.tween+.tween+use:how=stretched+complete:after=3
- law/variant/seq+.tween+.tween+use:how=stretched+hitch:after=1,n=3
- law/variant/seq+.tween+.tween+use:how=stretched+hitch:after=1,n=5
- law/variant/seq+.tween+.tween+use:how=stretched+hitch:how=strides,after=4,n=4
- law/variant/seq+.tween+.tween+use:how=stretched+pause:how=faster,after=1,n=2
- law/variant/seq+.tween+.tween+use:how=stretched+pause:how=reversed,after=2,n=2
- law/variant/seq+.tween+.tween+use:how=stretched+restart:after=1
- law/variant/seq+.tween+.tween+use:how=stretched+restart:how=finished
- law/variant/seq+.tween+.tween+use:how=stretched+revert:after=3
- law/variant/seq+.tween+.tween+use:how=stretched+seek:after=1,n=4
- law/variant/seq+.tween+.tween+use:how=stretched+seek:after=4,n=2
- law/variant/seq+.tween+.tween+use:how=stretched+seek:how=finished,n=1
- law/variant/seq+.tween+.tween+use:how=stretched+speed:how=and-back,after=1
- law/variant/seq+.tween+.tween+use:how=stretched+speed:how=backwards,after=4,n=3
- law/variant/seq+.tween+.tween+use:how=stretched+speed:how=double,after=1,n=3
- law/variant/seq+.tween+.tween+use:how=stretched+speed:how=to-the-start,after=4
- law/variant/seq+.tween+.tween+use:how=then
- law/variant/seq+.tween+.tween+use:how=then+nest
- law/variant/seq+.tween+.tween+use:how=then+remove:after=1
- law/variant/seq+.tween+.tween+use:how=then+restart:by=complete
- law/variant/seq+.tween+.tween+use:how=then+speed:how=backwards,after=2,n=1
- law/variant/seq+.tween+.tween:duration=0+use:how=added
- law/variant/seq+.tween+.tween:duration=0+use:how=anticipate
- law/variant/seq+.tween+.tween:duration=0+use:how=autoplay-off
- law/variant/seq+.tween+.tween:duration=0+use:how=bezier
- law/variant/seq+.tween+.tween:duration=0+use:how=default-ease
- law/variant/seq+.tween+.tween:duration=0+use:how=finished-late
- law/variant/seq+.tween+.tween:duration=0+use:how=keyframes
- law/variant/seq+.tween+.tween:duration=0+use:how=labels
- law/variant/seq+.tween+.tween:duration=0+use:how=number
- law/variant/seq+.tween+.tween:duration=0+use:how=object
- law/variant/seq+.tween+.tween:duration=0+use:how=per-value
- law/variant/seq+.tween+.tween:duration=0+use:how=percent
- law/variant/seq+.tween+.tween:duration=0+use:how=then
- law/variant/seq+.tween+use:how=added
- law/variant/seq+.tween+use:how=anticipate
- law/variant/seq+.tween+use:how=autoplay-off
- law/variant/seq+.tween+use:how=bezier
- law/variant/seq+.tween+use:how=default-ease
- law/variant/seq+.tween+use:how=default-spring
- law/variant/seq+.tween+use:how=finished-late
- law/variant/seq+.tween+use:how=keyframes
- law/variant/seq+.tween+use:how=labels
- law/variant/seq+.tween+use:how=number
- law/variant/seq+.tween+use:how=object
- law/variant/seq+.tween+use:how=per-value
- law/variant/seq+.tween+use:how=percent
- law/variant/seq+.tween+use:how=spring
- law/variant/seq+.tween+use:how=stretched
- law/variant/seq+.tween+use:how=then
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=added
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=anticipate
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=autoplay-off
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=bezier
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=default-ease
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=default-spring
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=finished-late
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=keyframes
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=labels
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=number
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=object
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=per-value
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=percent
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=spring
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=stretched
- law/variant/seq+.tween:at=3+.tween:at=0+.tween:at=1+use:how=then
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=added
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=anticipate
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=autoplay-off
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=bezier
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=default-ease
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=default-spring
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=finished-late
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=keyframes
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=labels
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=number
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=object
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=per-value
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=percent
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=spring
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=stagger
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=stretched
- law/variant/seq+.tween:delay=1+.tween:delay=2+use:how=then
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=added
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=anticipate
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=bezier
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=default-ease
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=finished-late
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=keyframes
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=labels
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=number
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=object
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=per-value
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=percent
- law/variant/seq+.tween:duration=0+.tween+.tween:duration=0+.tween+use:how=then
- law/variant/seq+.tween:duration=0+use:how=added
- law/variant/seq+.tween:duration=0+use:how=anticipate
- law/variant/seq+.tween:duration=0+use:how=anticipate+use:how=added
- law/variant/seq+.tween:duration=0+use:how=anticipate+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=anticipate+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=anticipate+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=anticipate+use:how=then
- law/variant/seq+.tween:duration=0+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=autoplay-off+use:how=added
- law/variant/seq+.tween:duration=0+use:how=bezier
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=added
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=bezier+use:how=then
- law/variant/seq+.tween:duration=0+use:how=cancel-then-play+restart:how=finished
- law/variant/seq+.tween:duration=0+use:how=default-ease
- law/variant/seq+.tween:duration=0+use:how=default-ease+use:how=added
- law/variant/seq+.tween:duration=0+use:how=default-ease+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=default-ease+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=default-ease+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=default-ease+use:how=then
- law/variant/seq+.tween:duration=0+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=finished-late+use:how=added
- law/variant/seq+.tween:duration=0+use:how=keyframes
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=added
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=keyframes+use:how=then
- law/variant/seq+.tween:duration=0+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=labels+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=labels+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=labels+use:how=then
- law/variant/seq+.tween:duration=0+use:how=number
- law/variant/seq+.tween:duration=0+use:how=number+use:how=added
- law/variant/seq+.tween:duration=0+use:how=number+use:how=anticipate
- law/variant/seq+.tween:duration=0+use:how=number+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=number+use:how=bezier
- law/variant/seq+.tween:duration=0+use:how=number+use:how=default-ease
- law/variant/seq+.tween:duration=0+use:how=number+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=number+use:how=keyframes
- law/variant/seq+.tween:duration=0+use:how=number+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=number+use:how=then
- law/variant/seq+.tween:duration=0+use:how=object
- law/variant/seq+.tween:duration=0+use:how=object+use:how=added
- law/variant/seq+.tween:duration=0+use:how=object+use:how=anticipate
- law/variant/seq+.tween:duration=0+use:how=object+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=object+use:how=bezier
- law/variant/seq+.tween:duration=0+use:how=object+use:how=default-ease
- law/variant/seq+.tween:duration=0+use:how=object+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=object+use:how=keyframes
- law/variant/seq+.tween:duration=0+use:how=object+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=object+use:how=then
- law/variant/seq+.tween:duration=0+use:how=per-value
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=added
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=anticipate
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=bezier
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=default-ease
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=keyframes
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=per-value+use:how=then
- law/variant/seq+.tween:duration=0+use:how=percent
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=added
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=anticipate
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=autoplay-off
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=bezier
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=default-ease
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=finished-late
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=keyframes
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=labels
- law/variant/seq+.tween:duration=0+use:how=percent+use:how=then
- law/variant/seq+.tween:duration=0+use:how=rewind+restart:how=finished
- law/variant/seq+.tween:duration=0+use:how=then
- law/variant/seq+.tween:duration=0+use:how=then+use:how=added
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=added
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=anticipate
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=autoplay-off
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=bezier
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=default-ease
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=default-spring
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=finished-late
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=keyframes
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=labels
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=number
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=object
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=per-value
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=percent
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=spring
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=stagger
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=stretched
- law/variant/seq+.tween:duration=1+.tween:duration=3,delay=1+.tween:duration=1+use:how=then
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=added
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=anticipate
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=autoplay-off
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=bezier
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=default-ease
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=default-spring
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=finished-late
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=keyframes
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=labels
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=number
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=object
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=per-value
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=percent
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=spring
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=stagger
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=stretched
- law/variant/seq+.tween:duration=1+.tween:join=true,duration=3,delay=1+use:how=then
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=added
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=anticipate
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=autoplay-off
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=bezier
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=default-ease
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=default-spring
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=finished-late
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=keyframes
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=labels
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=number
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=object
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=per-value
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=percent
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=spring
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=stretched
- law/variant/seq+.tween:duration=1+.tween:wait=2+.tween:join=true,duration=1+use:how=then
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=added
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=anticipate
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=autoplay-off
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=bezier
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=default-ease
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=default-spring
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=finished-late
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=keyframes
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=labels
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=number
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=object
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=per-value
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=percent
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=spring
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=stretched
- law/variant/seq+.tween:duration=4+.tween:join=true+use:how=then
- law/variant/seq+.tween:loops=2+.tween+use:how=added
- law/variant/seq+.tween:loops=2+.tween+use:how=anticipate
- law/variant/seq+.tween:loops=2+.tween+use:how=autoplay-off
- law/variant/seq+.tween:loops=2+.tween+use:how=default-ease
- law/variant/seq+.tween:loops=2+.tween+use:how=default-spring
- law/variant/seq+.tween:loops=2+.tween+use:how=finished-late
- law/variant/seq+.tween:loops=2+.tween+use:how=keyframes
- law/variant/seq+.tween:loops=2+.tween+use:how=labels
- law/variant/seq+.tween:loops=2+.tween+use:how=number
- law/variant/seq+.tween:loops=2+.tween+use:how=object
- law/variant/seq+.tween:loops=2+.tween+use:how=per-value
- law/variant/seq+.tween:loops=2+.tween+use:how=percent
- law/variant/seq+.tween:loops=2+.tween+use:how=spring
- law/variant/seq+.tween:loops=2+.tween+use:how=stretched
- law/variant/seq+.tween:loops=2+.tween+use:how=then
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=added
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=autoplay-off
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=finished-late
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=labels
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=number
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=object
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=per-value
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=percent
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=stretched
- law/variant/seq+.tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=then
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=added
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=anticipate
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=autoplay-off
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=bezier
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=default-ease
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=finished-late
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=keyframes
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=labels
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=object
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=per-value
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=percent
- law/variant/seq+.tween:target=given+.tween:duration=0,target=given+.tween:target=reads+use:how=then
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=added
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=anticipate
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=autoplay-off
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=bezier
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=default-ease
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=finished-late
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=keyframes
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=labels
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=object
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=per-value
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=percent
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=stretched
- law/variant/seq+.tween:target=given+.tween:wait=1,target=given+use:how=then
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=added
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=anticipate
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=autoplay-off
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=bezier
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=default-ease
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=default-spring
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=finished-late
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=keyframes
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=labels
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=number
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=object
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=per-value
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=percent
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=spring
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=stretched
- law/variant/seq+.tween:wait=1+.tween:wait=2+use:how=then
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=added
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=anticipate
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=autoplay-off
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=bezier
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=default-ease
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=default-spring
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=finished-late
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=keyframes
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=labels
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=object
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=per-value
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=percent
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=spring
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=stagger
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=stretched
- law/variant/seq+.tween:wait=1,target=reads+.tween:delay=1,target=reads+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=added+add
- law/variant/seq:delay=2+.tween+.tween+use:how=added+speed:how=backwards,after=4,n=1
- law/variant/seq:delay=2+.tween+.tween+use:how=anticipate
- law/variant/seq:delay=2+.tween+.tween+use:how=anticipate+add
- law/variant/seq:delay=2+.tween+.tween+use:how=anticipate+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=anticipate+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=anticipate+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=anticipate+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=anticipate+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=anticipate+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=autoplay-off+add
- law/variant/seq:delay=2+.tween+.tween+use:how=autoplay-off+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier+add
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=bezier+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=cancel-then-play+restart:after=6
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+add
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+speed:how=backwards,after=4,n=1
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=default-ease+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+add
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+speed:how=backwards,after=4,n=1
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=default-spring+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=finished-late+add
- law/variant/seq:delay=2+.tween+.tween+use:how=finished-late+restart:after=6
- law/variant/seq:delay=2+.tween+.tween+use:how=finished-late+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=keyframes
- law/variant/seq:delay=2+.tween+.tween+use:how=keyframes+add
- law/variant/seq:delay=2+.tween+.tween+use:how=keyframes+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=keyframes+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=keyframes+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=keyframes+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=keyframes+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=keyframes+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=labels+add
- law/variant/seq:delay=2+.tween+.tween+use:how=labels+speed:how=backwards,after=4,n=1
- law/variant/seq:delay=2+.tween+.tween+use:how=labels+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=labels+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=labels+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=number
- law/variant/seq:delay=2+.tween+.tween+use:how=number+add
- law/variant/seq:delay=2+.tween+.tween+use:how=number+cancel:by=complete
- law/variant/seq:delay=2+.tween+.tween+use:how=number+pause:after=1,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=number+speed:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=anticipate
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=bezier
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=default-ease
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=default-spring
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=keyframes
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=spring
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=number+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=object
- law/variant/seq:delay=2+.tween+.tween+use:how=object+add
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=anticipate
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=bezier
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=default-ease
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=default-spring
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=keyframes
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=spring
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=object+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+add
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=anticipate
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=bezier
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=default-ease
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=default-spring
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=keyframes
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=spring
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=per-value+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=percent
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+add
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=anticipate
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=bezier
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=default-ease
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=default-spring
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=keyframes
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=spring
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=percent+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=rewind+restart:after=6
- law/variant/seq:delay=2+.tween+.tween+use:how=seek-while-paused+seek:after=1,n=6
- law/variant/seq:delay=2+.tween+.tween+use:how=seek-while-paused+seek:after=6,n=4
- law/variant/seq:delay=2+.tween+.tween+use:how=spring
- law/variant/seq:delay=2+.tween+.tween+use:how=spring+add
- law/variant/seq:delay=2+.tween+.tween+use:how=spring+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=spring+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=spring+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=spring+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=spring+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=spring+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+add
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+complete:after=1
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+remove:after=3,n=1
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+restart:after=6
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+speed:how=double,after=3,n=3
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=added
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=anticipate
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=bezier
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=default-ease
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=default-spring
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=keyframes
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=labels
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=spring
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=stagger+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=stretched
- law/variant/seq:delay=2+.tween+.tween+use:how=stretched+speed:how=backwards,after=4,n=1
- law/variant/seq:delay=2+.tween+.tween+use:how=stretched+use:how=autoplay-off
- law/variant/seq:delay=2+.tween+.tween+use:how=stretched+use:how=finished-late
- law/variant/seq:delay=2+.tween+.tween+use:how=stretched+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=then
- law/variant/seq:delay=2+.tween+.tween+use:how=then+add
- law/variant/seq:delay=2+.tween+.tween+use:how=then+restart:after=6
- law/variant/seq:delay=2+.tween+.tween+use:how=then+use:how=added
- law/variant/seq:delay=2+.tween:duration=0+use:how=added
- law/variant/seq:delay=2+.tween:duration=0+use:how=anticipate
- law/variant/seq:delay=2+.tween:duration=0+use:how=autoplay-off
- law/variant/seq:delay=2+.tween:duration=0+use:how=bezier
- law/variant/seq:delay=2+.tween:duration=0+use:how=default-ease
- law/variant/seq:delay=2+.tween:duration=0+use:how=finished-late
- law/variant/seq:delay=2+.tween:duration=0+use:how=keyframes
- law/variant/seq:delay=2+.tween:duration=0+use:how=labels
- law/variant/seq:delay=2+.tween:duration=0+use:how=number
- law/variant/seq:delay=2+.tween:duration=0+use:how=object
- law/variant/seq:delay=2+.tween:duration=0+use:how=per-value
- law/variant/seq:delay=2+.tween:duration=0+use:how=percent
- law/variant/seq:delay=2+.tween:duration=0+use:how=stagger
- law/variant/seq:delay=2+.tween:duration=0+use:how=then
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=added
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=anticipate
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=autoplay-off
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=bezier
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=default-ease
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=default-spring
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=finished-late
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=keyframes
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=labels
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=number
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=object
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=per-value
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=percent
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=spring
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=stagger
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=stretched
- law/variant/seq:delay=2,delay_type=EveryLoop,loops=2+.tween:duration=3+use:how=then
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=added
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=anticipate
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=autoplay-off
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=bezier
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=default-ease
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=default-spring
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=finished-late
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=keyframes
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=labels
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=number
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=object
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=per-value
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=percent
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=spring
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=stagger
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=stretched
- law/variant/seq:delay=2,loops=2+.tween:duration=3+use:how=then
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=added
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=anticipate
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=autoplay-off
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=bezier
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=default-ease
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=default-spring
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=finished-late
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=keyframes
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=labels
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=number
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=object
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=per-value
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=percent
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=spring
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=stretched
- law/variant/seq:loops=-1+.tween+.tween:duration=1+use:how=then
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=added
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=anticipate
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=autoplay-off
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=bezier
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=default-ease
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=default-spring
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=finished-late
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=keyframes
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=labels
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=number
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=object
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=per-value
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=percent
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=spring
- law/variant/seq:loops=2+.call+.tween+.call+.tween:duration=1+use:how=then
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+hitch:how=strides,after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+restart:how=finished
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+reverse:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+speed:how=and-back,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+speed:how=double,after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=added+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+reverse:after=6,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=anticipate+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+reverse:after=6,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=autoplay-off+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+reverse:after=6,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=bezier+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=cancel-then-play+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=cancel-then-play+restart:after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+hitch:how=strides,after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+restart:how=finished
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+reverse:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+speed:how=and-back,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+speed:how=double,after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+use:how=autoplay-off
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+use:how=finished-late
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-ease+use:how=then
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+hitch:how=strides,after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+reverse:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+speed:how=and-back,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+speed:how=double,after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+use:how=autoplay-off
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+use:how=finished-late
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=default-spring+use:how=then
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=finished-late
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=finished-late+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=finished-late+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=finished-late+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=finished-late+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=finished-late+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=finished-late+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=finished-late+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=keyframes+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+hitch:how=strides,after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+restart:how=finished
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+reverse:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+speed:how=and-back,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+speed:how=double,after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+use:how=autoplay-off
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+use:how=finished-late
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=labels+use:how=then
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=anticipate
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=autoplay-off
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=bezier
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=default-ease
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=default-spring
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=finished-late
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=keyframes
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=spring
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=number+use:how=then
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+reverse:after=6,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+use:how=default-ease
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+use:how=default-spring
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=object+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+reverse:after=6,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+use:how=default-ease
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+use:how=default-spring
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=per-value+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+reverse:after=6,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+use:how=default-ease
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+use:how=default-spring
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=percent+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=rewind+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=rewind+restart:after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=rewind+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=rewind+restart:how=finished
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=seek-while-paused+seek:after=1,n=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=seek-while-paused+seek:after=1,n=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=seek-while-paused+seek:after=6,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=seek-while-paused+seek:after=6,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=seek-while-paused+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+reverse:after=6,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+use:how=added
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+use:how=labels
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=spring+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+cancel:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+cancel:how=again,after=4
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+hitch:how=strides,after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+pause:after=1,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+pause:after=4,n=3
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+pause:how=reversed,after=2,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+restart:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+restart:by=complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+reverse:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+speed:how=and-back,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+speed:how=double,after=1,n=5
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+use:how=autoplay-off
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+use:how=finished-late
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=stretched+use:how=then
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=then
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=then+complete
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=then+complete:after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=then+pause:how=faster,after=1,n=2
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=then+remove:how=stranger,after=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=then+seek:how=finished,n=1
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=then+speed:how=to-the-start,after=6
- law/variant/seq:loops=2+.tween+.tween:duration=1+use:how=then+use:how=added
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=added
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=anticipate
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=autoplay-off
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=default-ease
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=default-spring
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=finished-late
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=keyframes
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=labels
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=number
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=object
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=per-value
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=percent
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=spring
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=stretched
- law/variant/seq:loops=2+.tween:duration=1+.tween:duration=1,loops=2+use:how=then
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=added
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=anticipate
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=autoplay-off
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=default-ease
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=default-spring
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=finished-late
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=keyframes
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=labels
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=number
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=object
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=per-value
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=percent
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=spring
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=stretched
- law/variant/seq:loops=2+.tween:duration=1,delay=1,delay_type=EveryLoop,loops=2+.tween:duration=1+use:how=then
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=added
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=anticipate
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=autoplay-off
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=default-ease
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=default-spring
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=finished-late
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=keyframes
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=labels
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=number
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=object
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=per-value
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=percent
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=spring
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=stretched
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1+.tween:duration=1,loops=2,loop_type=Yoyo+use:how=then
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=added
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=anticipate
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=autoplay-off
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=bezier
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=default-ease
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=default-spring
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=finished-late
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=keyframes
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=labels
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=object
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=per-value
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=percent
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=spring
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=stretched
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=1,target=given+.tween:target=reads+use:how=then
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=added
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=anticipate
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=autoplay-off
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=bezier
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=default-ease
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=default-spring
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=finished-late
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=keyframes
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=labels
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=number
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=object
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=per-value
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=percent
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=spring
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:duration=3+.call:at=1+use:how=then
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=added
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=anticipate
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=autoplay-off
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=bezier
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=default-ease
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=default-spring
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=finished-late
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=keyframes
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=labels
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=number
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=object
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=per-value
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=percent
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=spring
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=stretched
- law/variant/seq:loops=2,loop_type=Yoyo+.tween:wait=1+.tween:duration=1+use:how=then
- law/variant/seq:loops=3+.tween+.call+use:how=added
- law/variant/seq:loops=3+.tween+.call+use:how=anticipate
- law/variant/seq:loops=3+.tween+.call+use:how=autoplay-off
- law/variant/seq:loops=3+.tween+.call+use:how=bezier
- law/variant/seq:loops=3+.tween+.call+use:how=default-ease
- law/variant/seq:loops=3+.tween+.call+use:how=default-spring
- law/variant/seq:loops=3+.tween+.call+use:how=finished-late
- law/variant/seq:loops=3+.tween+.call+use:how=keyframes
- law/variant/seq:loops=3+.tween+.call+use:how=labels
- law/variant/seq:loops=3+.tween+.call+use:how=number
- law/variant/seq:loops=3+.tween+.call+use:how=object
- law/variant/seq:loops=3+.tween+.call+use:how=per-value
- law/variant/seq:loops=3+.tween+.call+use:how=percent
- law/variant/seq:loops=3+.tween+.call+use:how=spring
- law/variant/seq:loops=3+.tween+.call+use:how=then
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=added
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=anticipate
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=autoplay-off
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=bezier
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=default-ease
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=default-spring
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=finished-late
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=keyframes
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=labels
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=number
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=object
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=per-value
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=percent
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=spring
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=stretched
- law/variant/seq:loops=3+.tween+.tween:duration=1+use:how=then
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=added
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=anticipate
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=autoplay-off
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=bezier
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=default-ease
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=default-spring
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=finished-late
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=keyframes
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=labels
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=number
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=object
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=per-value
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=percent
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=spring
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=stretched
- law/variant/seq:loops=3,loop_type=Yoyo+.tween+.tween:duration=1+use:how=then
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=added
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=anticipate
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=autoplay-off
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=bezier
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=default-ease
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=default-spring
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=finished-late
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=keyframes
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=labels
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=number
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=object
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=per-value
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=percent
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=spring
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=stretched
- law/variant/seq:loops=4+.tween+.tween:duration=1+use:how=then
- law/variant/tween+use:how=anticipate
- law/variant/tween+use:how=autoplay-off
- law/variant/tween+use:how=bezier
- law/variant/tween+use:how=finished-late
- law/variant/tween+use:how=keyframes
- law/variant/tween+use:how=moving
- law/variant/tween+use:how=number
- law/variant/tween+use:how=object
- law/variant/tween+use:how=per-value
- law/variant/tween+use:how=percent
- law/variant/tween+use:how=spring
- law/variant/tween+use:how=then
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=anticipate
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=autoplay-off
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=bezier
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=finished-late
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=keyframes
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=moving
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=number
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=object
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=per-value
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=percent
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=spring
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=stagger
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3+use:how=then
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=autoplay-off
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=finished-late
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=moving
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=number
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=object
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=per-value
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=percent
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=stagger
- law/variant/tween:delay=1,delay_type=EveryLoop,loops=3,loop_type=Flip,ease=OutBack+use:how=then
- law/variant/tween:delay=1,loops=-1+use:how=anticipate
- law/variant/tween:delay=1,loops=-1+use:how=autoplay-off
- law/variant/tween:delay=1,loops=-1+use:how=bezier
- law/variant/tween:delay=1,loops=-1+use:how=finished-late
- law/variant/tween:delay=1,loops=-1+use:how=keyframes
- law/variant/tween:delay=1,loops=-1+use:how=moving
- law/variant/tween:delay=1,loops=-1+use:how=number
- law/variant/tween:delay=1,loops=-1+use:how=object
- law/variant/tween:delay=1,loops=-1+use:how=per-value
- law/variant/tween:delay=1,loops=-1+use:how=percent
- law/variant/tween:delay=1,loops=-1+use:how=spring
- law/variant/tween:delay=1,loops=-1+use:how=stagger
- law/variant/tween:delay=1,loops=-1+use:how=then
- law/variant/tween:delay=2,target=given+use:how=added+nest
- law/variant/tween:delay=2,target=given+use:how=anticipate
- law/variant/tween:delay=2,target=given+use:how=anticipate+nest
- law/variant/tween:delay=2,target=given+use:how=anticipate+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=anticipate+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=anticipate+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=anticipate+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=anticipate+use:how=then
- law/variant/tween:delay=2,target=given+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=autoplay-off+nest
- law/variant/tween:delay=2,target=given+use:how=autoplay-off+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=autoplay-off+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=bezier
- law/variant/tween:delay=2,target=given+use:how=bezier+nest
- law/variant/tween:delay=2,target=given+use:how=bezier+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=bezier+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=bezier+use:how=then
- law/variant/tween:delay=2,target=given+use:how=cancel-then-play+restart:after=3
- law/variant/tween:delay=2,target=given+use:how=cancel-then-play+restart:after=4
- law/variant/tween:delay=2,target=given+use:how=cancel-then-play+restart:by=complete
- law/variant/tween:delay=2,target=given+use:how=default-ease+nest
- law/variant/tween:delay=2,target=given+use:how=default-spring+nest
- law/variant/tween:delay=2,target=given+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=finished-late+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=finished-late+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=finished-late+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=keyframes
- law/variant/tween:delay=2,target=given+use:how=keyframes+pause:n=3
- law/variant/tween:delay=2,target=given+use:how=keyframes+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=keyframes+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=keyframes+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=keyframes+use:how=then
- law/variant/tween:delay=2,target=given+use:how=labels+nest
- law/variant/tween:delay=2,target=given+use:how=moving
- law/variant/tween:delay=2,target=given+use:how=moving+cancel
- law/variant/tween:delay=2,target=given+use:how=moving+cancel:after=4
- law/variant/tween:delay=2,target=given+use:how=moving+cancel:by=complete
- law/variant/tween:delay=2,target=given+use:how=moving+cancel:how=again,after=4
- law/variant/tween:delay=2,target=given+use:how=moving+restart:by=complete
- law/variant/tween:delay=2,target=given+use:how=moving+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=moving+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=moving+use:how=anticipate
- law/variant/tween:delay=2,target=given+use:how=moving+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=moving+use:how=bezier
- law/variant/tween:delay=2,target=given+use:how=moving+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=moving+use:how=keyframes
- law/variant/tween:delay=2,target=given+use:how=moving+use:how=spring
- law/variant/tween:delay=2,target=given+use:how=moving+use:how=then
- law/variant/tween:delay=2,target=given+use:how=object
- law/variant/tween:delay=2,target=given+use:how=object+nest
- law/variant/tween:delay=2,target=given+use:how=object+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=object+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=object+use:how=anticipate
- law/variant/tween:delay=2,target=given+use:how=object+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=object+use:how=bezier
- law/variant/tween:delay=2,target=given+use:how=object+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=object+use:how=keyframes
- law/variant/tween:delay=2,target=given+use:how=object+use:how=spring
- law/variant/tween:delay=2,target=given+use:how=object+use:how=then
- law/variant/tween:delay=2,target=given+use:how=per-value
- law/variant/tween:delay=2,target=given+use:how=per-value+nest
- law/variant/tween:delay=2,target=given+use:how=per-value+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=per-value+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=per-value+use:how=anticipate
- law/variant/tween:delay=2,target=given+use:how=per-value+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=per-value+use:how=bezier
- law/variant/tween:delay=2,target=given+use:how=per-value+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=per-value+use:how=keyframes
- law/variant/tween:delay=2,target=given+use:how=per-value+use:how=spring
- law/variant/tween:delay=2,target=given+use:how=per-value+use:how=then
- law/variant/tween:delay=2,target=given+use:how=percent
- law/variant/tween:delay=2,target=given+use:how=percent+nest
- law/variant/tween:delay=2,target=given+use:how=percent+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=percent+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=percent+use:how=anticipate
- law/variant/tween:delay=2,target=given+use:how=percent+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=percent+use:how=bezier
- law/variant/tween:delay=2,target=given+use:how=percent+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=percent+use:how=keyframes
- law/variant/tween:delay=2,target=given+use:how=percent+use:how=spring
- law/variant/tween:delay=2,target=given+use:how=percent+use:how=then
- law/variant/tween:delay=2,target=given+use:how=rewind+restart:after=3
- law/variant/tween:delay=2,target=given+use:how=rewind+restart:after=4
- law/variant/tween:delay=2,target=given+use:how=rewind+restart:by=complete
- law/variant/tween:delay=2,target=given+use:how=rewind+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=seek-while-paused+seek:after=1,n=4
- law/variant/tween:delay=2,target=given+use:how=seek-while-paused+seek:after=4,n=3
- law/variant/tween:delay=2,target=given+use:how=seek-while-paused+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=spring
- law/variant/tween:delay=2,target=given+use:how=spring+nest
- law/variant/tween:delay=2,target=given+use:how=spring+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=spring+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=spring+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=spring+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=spring+use:how=then
- law/variant/tween:delay=2,target=given+use:how=stagger
- law/variant/tween:delay=2,target=given+use:how=stagger+complete:after=4
- law/variant/tween:delay=2,target=given+use:how=stagger+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=stagger+seek:how=finished,n=3
- law/variant/tween:delay=2,target=given+use:how=stagger+speed:how=and-back,after=1
- law/variant/tween:delay=2,target=given+use:how=stagger+speed:how=backwards,after=4,n=1
- law/variant/tween:delay=2,target=given+use:how=stagger+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=stagger+takeover:after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=stagger+takeover:after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=stagger+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=stagger+takeover:how=given,after=3,n=5
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=anticipate
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=autoplay-off
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=bezier
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=finished-late
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=keyframes
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=spring
- law/variant/tween:delay=2,target=given+use:how=stagger+use:how=then
- law/variant/tween:delay=2,target=given+use:how=stretched+nest
- law/variant/tween:delay=2,target=given+use:how=then
- law/variant/tween:delay=2,target=given+use:how=then+restart:how=finished
- law/variant/tween:delay=2,target=given+use:how=then+speed:how=double,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=then+takeover:how=given,after=3,n=1
- law/variant/tween:delay=2,target=given+use:how=value-stop+cancel
- law/variant/tween:delay=2,target=given+use:how=value-stop+cancel:after=4
- law/variant/tween:delay=2,target=given+use:how=value-stop+cancel:by=complete
- law/variant/tween:delay=3+use:how=anticipate
- law/variant/tween:delay=3+use:how=anticipate+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=anticipate+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=anticipate+use:how=finished-late
- law/variant/tween:delay=3+use:how=anticipate+use:how=then
- law/variant/tween:delay=3+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=autoplay-off+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=bezier
- law/variant/tween:delay=3+use:how=bezier+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=bezier+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=bezier+use:how=finished-late
- law/variant/tween:delay=3+use:how=bezier+use:how=then
- law/variant/tween:delay=3+use:how=cancel-then-play+restart:after=4
- law/variant/tween:delay=3+use:how=cancel-then-play+restart:after=5
- law/variant/tween:delay=3+use:how=cancel-then-play+restart:by=complete
- law/variant/tween:delay=3+use:how=finished-late
- law/variant/tween:delay=3+use:how=finished-late+nest
- law/variant/tween:delay=3+use:how=finished-late+pause:after=5,n=3
- law/variant/tween:delay=3+use:how=finished-late+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=keyframes
- law/variant/tween:delay=3+use:how=keyframes+cancel:by=complete
- law/variant/tween:delay=3+use:how=keyframes+cancel:how=again,after=5
- law/variant/tween:delay=3+use:how=keyframes+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=keyframes+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=keyframes+use:how=finished-late
- law/variant/tween:delay=3+use:how=keyframes+use:how=then
- law/variant/tween:delay=3+use:how=moving
- law/variant/tween:delay=3+use:how=moving+restart:how=finished
- law/variant/tween:delay=3+use:how=moving+revert:after=5
- law/variant/tween:delay=3+use:how=moving+use:how=anticipate
- law/variant/tween:delay=3+use:how=moving+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=moving+use:how=bezier
- law/variant/tween:delay=3+use:how=moving+use:how=finished-late
- law/variant/tween:delay=3+use:how=moving+use:how=keyframes
- law/variant/tween:delay=3+use:how=moving+use:how=spring
- law/variant/tween:delay=3+use:how=moving+use:how=then
- law/variant/tween:delay=3+use:how=number
- law/variant/tween:delay=3+use:how=number+nest
- law/variant/tween:delay=3+use:how=number+restart:after=4
- law/variant/tween:delay=3+use:how=number+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=number+use:how=anticipate
- law/variant/tween:delay=3+use:how=number+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=number+use:how=bezier
- law/variant/tween:delay=3+use:how=number+use:how=finished-late
- law/variant/tween:delay=3+use:how=number+use:how=keyframes
- law/variant/tween:delay=3+use:how=number+use:how=spring
- law/variant/tween:delay=3+use:how=number+use:how=then
- law/variant/tween:delay=3+use:how=object
- law/variant/tween:delay=3+use:how=object+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=object+use:how=anticipate
- law/variant/tween:delay=3+use:how=object+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=object+use:how=bezier
- law/variant/tween:delay=3+use:how=object+use:how=finished-late
- law/variant/tween:delay=3+use:how=object+use:how=keyframes
- law/variant/tween:delay=3+use:how=object+use:how=spring
- law/variant/tween:delay=3+use:how=object+use:how=then
- law/variant/tween:delay=3+use:how=per-value
- law/variant/tween:delay=3+use:how=per-value+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=per-value+use:how=anticipate
- law/variant/tween:delay=3+use:how=per-value+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=per-value+use:how=bezier
- law/variant/tween:delay=3+use:how=per-value+use:how=finished-late
- law/variant/tween:delay=3+use:how=per-value+use:how=keyframes
- law/variant/tween:delay=3+use:how=per-value+use:how=spring
- law/variant/tween:delay=3+use:how=per-value+use:how=then
- law/variant/tween:delay=3+use:how=percent
- law/variant/tween:delay=3+use:how=percent+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=percent+use:how=anticipate
- law/variant/tween:delay=3+use:how=percent+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=percent+use:how=bezier
- law/variant/tween:delay=3+use:how=percent+use:how=finished-late
- law/variant/tween:delay=3+use:how=percent+use:how=keyframes
- law/variant/tween:delay=3+use:how=percent+use:how=spring
- law/variant/tween:delay=3+use:how=percent+use:how=then
- law/variant/tween:delay=3+use:how=rewind+restart:after=4
- law/variant/tween:delay=3+use:how=rewind+restart:after=5
- law/variant/tween:delay=3+use:how=rewind+restart:by=complete
- law/variant/tween:delay=3+use:how=rewind+restart:how=finished
- law/variant/tween:delay=3+use:how=seek-while-paused+seek:after=1,n=5
- law/variant/tween:delay=3+use:how=seek-while-paused+seek:after=5,n=4
- law/variant/tween:delay=3+use:how=seek-while-paused+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=spring
- law/variant/tween:delay=3+use:how=spring+restart:how=finished
- law/variant/tween:delay=3+use:how=spring+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=spring+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=spring+use:how=finished-late
- law/variant/tween:delay=3+use:how=spring+use:how=then
- law/variant/tween:delay=3+use:how=stagger
- law/variant/tween:delay=3+use:how=stagger+hitch:after=1,n=5
- law/variant/tween:delay=3+use:how=stagger+hitch:how=strides,after=4,n=3
- law/variant/tween:delay=3+use:how=stagger+hitch:how=strides,after=5,n=2
- law/variant/tween:delay=3+use:how=stagger+nest
- law/variant/tween:delay=3+use:how=stagger+restart:by=complete
- law/variant/tween:delay=3+use:how=stagger+reverse:after=5,n=1
- law/variant/tween:delay=3+use:how=stagger+revert
- law/variant/tween:delay=3+use:how=stagger+revert:after=5
- law/variant/tween:delay=3+use:how=stagger+seek:after=1,n=5
- law/variant/tween:delay=3+use:how=stagger+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=stagger+speed:how=and-back,after=1
- law/variant/tween:delay=3+use:how=stagger+speed:how=backwards,after=5,n=1
- law/variant/tween:delay=3+use:how=stagger+speed:how=double,after=4,n=1
- law/variant/tween:delay=3+use:how=stagger+use:how=anticipate
- law/variant/tween:delay=3+use:how=stagger+use:how=autoplay-off
- law/variant/tween:delay=3+use:how=stagger+use:how=bezier
- law/variant/tween:delay=3+use:how=stagger+use:how=finished-late
- law/variant/tween:delay=3+use:how=stagger+use:how=keyframes
- law/variant/tween:delay=3+use:how=stagger+use:how=spring
- law/variant/tween:delay=3+use:how=stagger+use:how=then
- law/variant/tween:delay=3+use:how=then
- law/variant/tween:delay=3+use:how=then+nest
- law/variant/tween:delay=3+use:how=then+pause:after=5,n=3
- law/variant/tween:delay=3+use:how=then+seek:how=finished,n=4
- law/variant/tween:delay=3+use:how=value-stop+cancel
- law/variant/tween:delay=3+use:how=value-stop+cancel:after=5
- law/variant/tween:delay=3+use:how=value-stop+cancel:by=complete
- law/variant/tween:duration=-1+use:how=anticipate
- law/variant/tween:duration=-1+use:how=autoplay-off
- law/variant/tween:duration=-1+use:how=bezier
- law/variant/tween:duration=-1+use:how=finished-late
- law/variant/tween:duration=-1+use:how=keyframes
- law/variant/tween:duration=-1+use:how=moving
- law/variant/tween:duration=-1+use:how=number
- law/variant/tween:duration=-1+use:how=object
- law/variant/tween:duration=-1+use:how=per-value
- law/variant/tween:duration=-1+use:how=percent
- law/variant/tween:duration=-1+use:how=then
- law/variant/tween:duration=0+use:how=anticipate
- law/variant/tween:duration=0+use:how=anticipate+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=anticipate+use:how=finished-late
- law/variant/tween:duration=0+use:how=anticipate+use:how=then
- law/variant/tween:duration=0+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=bezier
- law/variant/tween:duration=0+use:how=bezier+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=bezier+use:how=finished-late
- law/variant/tween:duration=0+use:how=bezier+use:how=then
- law/variant/tween:duration=0+use:how=cancel-then-play+restart:how=finished
- law/variant/tween:duration=0+use:how=finished-late
- law/variant/tween:duration=0+use:how=keyframes
- law/variant/tween:duration=0+use:how=keyframes+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=keyframes+use:how=finished-late
- law/variant/tween:duration=0+use:how=keyframes+use:how=then
- law/variant/tween:duration=0+use:how=moving
- law/variant/tween:duration=0+use:how=moving+use:how=anticipate
- law/variant/tween:duration=0+use:how=moving+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=moving+use:how=bezier
- law/variant/tween:duration=0+use:how=moving+use:how=finished-late
- law/variant/tween:duration=0+use:how=moving+use:how=keyframes
- law/variant/tween:duration=0+use:how=moving+use:how=then
- law/variant/tween:duration=0+use:how=number
- law/variant/tween:duration=0+use:how=number+restart:how=finished
- law/variant/tween:duration=0+use:how=number+use:how=anticipate
- law/variant/tween:duration=0+use:how=number+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=number+use:how=bezier
- law/variant/tween:duration=0+use:how=number+use:how=finished-late
- law/variant/tween:duration=0+use:how=number+use:how=keyframes
- law/variant/tween:duration=0+use:how=number+use:how=then
- law/variant/tween:duration=0+use:how=object
- law/variant/tween:duration=0+use:how=object+use:how=anticipate
- law/variant/tween:duration=0+use:how=object+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=object+use:how=bezier
- law/variant/tween:duration=0+use:how=object+use:how=finished-late
- law/variant/tween:duration=0+use:how=object+use:how=keyframes
- law/variant/tween:duration=0+use:how=object+use:how=then
- law/variant/tween:duration=0+use:how=per-value
- law/variant/tween:duration=0+use:how=per-value+use:how=anticipate
- law/variant/tween:duration=0+use:how=per-value+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=per-value+use:how=bezier
- law/variant/tween:duration=0+use:how=per-value+use:how=finished-late
- law/variant/tween:duration=0+use:how=per-value+use:how=keyframes
- law/variant/tween:duration=0+use:how=per-value+use:how=then
- law/variant/tween:duration=0+use:how=percent
- law/variant/tween:duration=0+use:how=percent+use:how=anticipate
- law/variant/tween:duration=0+use:how=percent+use:how=autoplay-off
- law/variant/tween:duration=0+use:how=percent+use:how=bezier
- law/variant/tween:duration=0+use:how=percent+use:how=finished-late
- law/variant/tween:duration=0+use:how=percent+use:how=keyframes
- law/variant/tween:duration=0+use:how=percent+use:how=then
- law/variant/tween:duration=0+use:how=rewind+restart:how=finished
- law/variant/tween:duration=0+use:how=then
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=anticipate
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=autoplay-off
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=bezier
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=finished-late
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=keyframes
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=moving
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=number
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=object
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=per-value
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=percent
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=stagger
- law/variant/tween:duration=0,delay=1,delay_type=EveryLoop,loops=3+use:how=then
- law/variant/tween:duration=0,delay=3+use:how=anticipate
- law/variant/tween:duration=0,delay=3+use:how=autoplay-off
- law/variant/tween:duration=0,delay=3+use:how=bezier
- law/variant/tween:duration=0,delay=3+use:how=finished-late
- law/variant/tween:duration=0,delay=3+use:how=keyframes
- law/variant/tween:duration=0,delay=3+use:how=moving
- law/variant/tween:duration=0,delay=3+use:how=number
- law/variant/tween:duration=0,delay=3+use:how=object
- law/variant/tween:duration=0,delay=3+use:how=per-value
- law/variant/tween:duration=0,delay=3+use:how=percent
- law/variant/tween:duration=0,delay=3+use:how=stagger
- law/variant/tween:duration=0,delay=3+use:how=then
- law/variant/tween:duration=0,loops=-1+use:how=anticipate
- law/variant/tween:duration=0,loops=-1+use:how=autoplay-off
- law/variant/tween:duration=0,loops=-1+use:how=bezier
- law/variant/tween:duration=0,loops=-1+use:how=finished-late
- law/variant/tween:duration=0,loops=-1+use:how=keyframes
- law/variant/tween:duration=0,loops=-1+use:how=moving
- law/variant/tween:duration=0,loops=-1+use:how=number
- law/variant/tween:duration=0,loops=-1+use:how=object
- law/variant/tween:duration=0,loops=-1+use:how=per-value
- law/variant/tween:duration=0,loops=-1+use:how=percent
- law/variant/tween:duration=0,loops=-1+use:how=then
- law/variant/tween:duration=0,loops=3+use:how=anticipate
- law/variant/tween:duration=0,loops=3+use:how=autoplay-off
- law/variant/tween:duration=0,loops=3+use:how=bezier
- law/variant/tween:duration=0,loops=3+use:how=finished-late
- law/variant/tween:duration=0,loops=3+use:how=keyframes
- law/variant/tween:duration=0,loops=3+use:how=moving
- law/variant/tween:duration=0,loops=3+use:how=number
- law/variant/tween:duration=0,loops=3+use:how=object
- law/variant/tween:duration=0,loops=3+use:how=per-value
- law/variant/tween:duration=0,loops=3+use:how=percent
- law/variant/tween:duration=0,loops=3+use:how=then
- law/variant/tween:duration=0,target=given+use:how=anticipate
- law/variant/tween:duration=0,target=given+use:how=autoplay-off
- law/variant/tween:duration=0,target=given+use:how=bezier
- law/variant/tween:duration=0,target=given+use:how=finished-late
- law/variant/tween:duration=0,target=given+use:how=keyframes
- law/variant/tween:duration=0,target=given+use:how=moving
- law/variant/tween:duration=0,target=given+use:how=object
- law/variant/tween:duration=0,target=given+use:how=per-value
- law/variant/tween:duration=0,target=given+use:how=percent
- law/variant/tween:duration=0,target=given+use:how=then
- law/variant/tween:duration=3,delay=1,target=reads+use:how=anticipate
- law/variant/tween:duration=3,delay=1,target=reads+use:how=autoplay-off
- law/variant/tween:duration=3,delay=1,target=reads+use:how=bezier
- law/variant/tween:duration=3,delay=1,target=reads+use:how=finished-late
- law/variant/tween:duration=3,delay=1,target=reads+use:how=keyframes
- law/variant/tween:duration=3,delay=1,target=reads+use:how=moving
- law/variant/tween:duration=3,delay=1,target=reads+use:how=object
- law/variant/tween:duration=3,delay=1,target=reads+use:how=per-value
- law/variant/tween:duration=3,delay=1,target=reads+use:how=percent
- law/variant/tween:duration=3,delay=1,target=reads+use:how=spring
- law/variant/tween:duration=3,delay=1,target=reads+use:how=stagger
- law/variant/tween:duration=3,delay=1,target=reads+use:how=then
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=anticipate
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=autoplay-off
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=bezier
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=finished-late
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=keyframes
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=moving
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=number
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=object
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=per-value
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=percent
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=spring
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=stagger
- law/variant/tween:duration=3,delay=2,delay_type=EveryLoop,loops=2+use:how=then
- law/variant/tween:duration=3,delay=2,loops=2+use:how=anticipate
- law/variant/tween:duration=3,delay=2,loops=2+use:how=autoplay-off
- law/variant/tween:duration=3,delay=2,loops=2+use:how=bezier
- law/variant/tween:duration=3,delay=2,loops=2+use:how=finished-late
- law/variant/tween:duration=3,delay=2,loops=2+use:how=keyframes
- law/variant/tween:duration=3,delay=2,loops=2+use:how=moving
- law/variant/tween:duration=3,delay=2,loops=2+use:how=number
- law/variant/tween:duration=3,delay=2,loops=2+use:how=object
- law/variant/tween:duration=3,delay=2,loops=2+use:how=per-value
- law/variant/tween:duration=3,delay=2,loops=2+use:how=percent
- law/variant/tween:duration=3,delay=2,loops=2+use:how=spring
- law/variant/tween:duration=3,delay=2,loops=2+use:how=stagger
- law/variant/tween:duration=3,delay=2,loops=2+use:how=then
- law/variant/tween:duration=3,loops=2+use:how=anticipate
- law/variant/tween:duration=3,loops=2+use:how=anticipate+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=anticipate+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=autoplay-off
- law/variant/tween:duration=3,loops=2+use:how=autoplay-off+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=autoplay-off+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=bezier
- law/variant/tween:duration=3,loops=2+use:how=bezier+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=bezier+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=cancel-then-play+restart:after=1
- law/variant/tween:duration=3,loops=2+use:how=cancel-then-play+restart:after=6
- law/variant/tween:duration=3,loops=2+use:how=finished-late
- law/variant/tween:duration=3,loops=2+use:how=finished-late+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=finished-late+pause:how=reversed,after=2,n=2
- law/variant/tween:duration=3,loops=2+use:how=finished-late+restart:by=complete
- law/variant/tween:duration=3,loops=2+use:how=finished-late+reverse:after=2,n=1
- law/variant/tween:duration=3,loops=2+use:how=finished-late+reverse:after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=finished-late+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=keyframes
- law/variant/tween:duration=3,loops=2+use:how=keyframes+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=keyframes+restart:after=6
- law/variant/tween:duration=3,loops=2+use:how=keyframes+reverse:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2+use:how=keyframes+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=moving
- law/variant/tween:duration=3,loops=2+use:how=moving+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=moving+pause:how=faster,after=1,n=2
- law/variant/tween:duration=3,loops=2+use:how=moving+pause:how=reversed,after=2,n=2
- law/variant/tween:duration=3,loops=2+use:how=moving+restart:after=1
- law/variant/tween:duration=3,loops=2+use:how=moving+restart:after=6
- law/variant/tween:duration=3,loops=2+use:how=moving+restart:how=finished
- law/variant/tween:duration=3,loops=2+use:how=moving+reverse:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2+use:how=moving+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2+use:how=number
- law/variant/tween:duration=3,loops=2+use:how=number+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=number+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=number+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2+use:how=object
- law/variant/tween:duration=3,loops=2+use:how=object+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=object+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=per-value
- law/variant/tween:duration=3,loops=2+use:how=per-value+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=per-value+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=percent
- law/variant/tween:duration=3,loops=2+use:how=percent+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=percent+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=rewind+restart:after=1
- law/variant/tween:duration=3,loops=2+use:how=rewind+restart:after=6
- law/variant/tween:duration=3,loops=2+use:how=rewind+restart:by=complete
- law/variant/tween:duration=3,loops=2+use:how=rewind+restart:how=finished
- law/variant/tween:duration=3,loops=2+use:how=seek-while-paused+seek:after=1,n=4
- law/variant/tween:duration=3,loops=2+use:how=seek-while-paused+seek:after=1,n=6
- law/variant/tween:duration=3,loops=2+use:how=seek-while-paused+seek:after=6,n=1
- law/variant/tween:duration=3,loops=2+use:how=seek-while-paused+seek:after=6,n=3
- law/variant/tween:duration=3,loops=2+use:how=seek-while-paused+seek:how=finished,n=1
- law/variant/tween:duration=3,loops=2+use:how=spring
- law/variant/tween:duration=3,loops=2+use:how=spring+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=spring+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=then
- law/variant/tween:duration=3,loops=2+use:how=then+hitch:how=strides,after=1,n=3
- law/variant/tween:duration=3,loops=2+use:how=then+pause:how=reversed,after=2,n=2
- law/variant/tween:duration=3,loops=2+use:how=then+restart:by=complete
- law/variant/tween:duration=3,loops=2+use:how=then+reverse:after=2,n=1
- law/variant/tween:duration=3,loops=2+use:how=then+reverse:after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=then+speed:how=backwards,after=6,n=5
- law/variant/tween:duration=3,loops=2+use:how=value-stop+cancel
- law/variant/tween:duration=3,loops=2+use:how=value-stop+cancel:after=4
- law/variant/tween:duration=3,loops=2+use:how=value-stop+cancel:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=anticipate
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=anticipate+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=anticipate+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=anticipate+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=anticipate+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=anticipate+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=autoplay-off
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=autoplay-off+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=autoplay-off+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=autoplay-off+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=autoplay-off+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=autoplay-off+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=bezier+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=cancel-then-play+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=cancel-then-play+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=finished-late
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=finished-late+pause:n=3
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=finished-late+reverse:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=finished-late+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=finished-late+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+complete:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+reverse:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+revert
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+revert:how=finished
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+seek:how=finished,n=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+use:how=anticipate
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+use:how=autoplay-off
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+use:how=bezier
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+use:how=finished-late
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+use:how=spring
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=moving+use:how=then
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+cancel:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+cancel:how=again,after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+nest
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+use:how=anticipate
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+use:how=autoplay-off
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+use:how=bezier
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+use:how=finished-late
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+use:how=spring
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=number+use:how=then
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=object
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=object+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=object+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=object+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=object+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=object+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=object+use:how=spring
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=per-value
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=per-value+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=per-value+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=per-value+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=per-value+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=per-value+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=per-value+use:how=spring
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=percent
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=percent+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=percent+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=percent+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=percent+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=percent+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=percent+use:how=spring
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=rewind+restart:after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=rewind+restart:after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=rewind+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=rewind+restart:how=finished
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=seek-while-paused+seek:after=1,n=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=seek-while-paused+seek:after=1,n=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=seek-while-paused+seek:after=6,n=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=seek-while-paused+seek:after=6,n=3
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=seek-while-paused+seek:how=finished,n=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring+restart:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring+use:how=autoplay-off
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring+use:how=finished-late
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=spring+use:how=then
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=then
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=then+pause:n=3
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=then+reverse:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=then+speed:how=and-back,after=1
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=then+speed:how=to-the-start,after=6
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=value-stop+cancel
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=value-stop+cancel:after=4
- law/variant/tween:duration=3,loops=2,loop_type=Flip+use:how=value-stop+cancel:by=complete
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=anticipate
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=autoplay-off
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=bezier
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=finished-late
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=keyframes
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=moving
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=number
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=object
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=per-value
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=percent
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=spring
- law/variant/tween:duration=3,loops=2,loop_type=Yoyo+use:how=then
- law/variant/tween:duration=4+use:how=anticipate
- law/variant/tween:duration=4+use:how=autoplay-off
- law/variant/tween:duration=4+use:how=bezier
- law/variant/tween:duration=4+use:how=finished-late
- law/variant/tween:duration=4+use:how=keyframes
- law/variant/tween:duration=4+use:how=moving
- law/variant/tween:duration=4+use:how=number
- law/variant/tween:duration=4+use:how=object
- law/variant/tween:duration=4+use:how=per-value
- law/variant/tween:duration=4+use:how=percent
- law/variant/tween:duration=4+use:how=spring
- law/variant/tween:duration=4+use:how=then
- law/variant/tween:duration=4,delay=1+use:how=anticipate
- law/variant/tween:duration=4,delay=1+use:how=anticipate+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=anticipate+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=anticipate+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=anticipate+pause:how=reversed,after=3,n=2
- law/variant/tween:duration=4,delay=1+use:how=anticipate+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=anticipate+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=anticipate+revert
- law/variant/tween:duration=4,delay=1+use:how=anticipate+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=anticipate+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off+revert
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=autoplay-off+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=bezier
- law/variant/tween:duration=4,delay=1+use:how=bezier+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=bezier+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=bezier+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=bezier+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=bezier+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=bezier+revert
- law/variant/tween:duration=4,delay=1+use:how=bezier+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=bezier+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=cancel-then-play+restart:after=2
- law/variant/tween:duration=4,delay=1+use:how=cancel-then-play+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=cancel-then-play+restart:by=complete
- law/variant/tween:duration=4,delay=1+use:how=finished-late
- law/variant/tween:duration=4,delay=1+use:how=finished-late+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=finished-late+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=finished-late+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=finished-late+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=finished-late+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=finished-late+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=keyframes
- law/variant/tween:duration=4,delay=1+use:how=keyframes+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=keyframes+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=keyframes+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=keyframes+nest
- law/variant/tween:duration=4,delay=1+use:how=keyframes+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=keyframes+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=moving
- law/variant/tween:duration=4,delay=1+use:how=moving+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=moving+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=moving+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=moving+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=moving+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=moving+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=number
- law/variant/tween:duration=4,delay=1+use:how=number+cancel:how=again,after=4
- law/variant/tween:duration=4,delay=1+use:how=number+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=number+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=number+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=number+pause:n=3
- law/variant/tween:duration=4,delay=1+use:how=number+revert
- law/variant/tween:duration=4,delay=1+use:how=number+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=number+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=number+speed:how=and-back,after=1
- law/variant/tween:duration=4,delay=1+use:how=number+speed:how=double,after=2,n=3
- law/variant/tween:duration=4,delay=1+use:how=object
- law/variant/tween:duration=4,delay=1+use:how=object+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=object+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=object+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=object+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=object+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=object+revert
- law/variant/tween:duration=4,delay=1+use:how=object+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=object+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=per-value
- law/variant/tween:duration=4,delay=1+use:how=per-value+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=per-value+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=per-value+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=per-value+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=per-value+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=per-value+revert
- law/variant/tween:duration=4,delay=1+use:how=per-value+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=per-value+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=percent
- law/variant/tween:duration=4,delay=1+use:how=percent+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=percent+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=percent+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=percent+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=percent+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=percent+revert
- law/variant/tween:duration=4,delay=1+use:how=percent+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=percent+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=rewind+restart:after=2
- law/variant/tween:duration=4,delay=1+use:how=rewind+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=rewind+restart:by=complete
- law/variant/tween:duration=4,delay=1+use:how=rewind+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=seek-while-paused+seek:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=seek-while-paused+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=seek-while-paused+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=seek-while-paused+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=seek-while-paused+seek:how=finished,n=2
- law/variant/tween:duration=4,delay=1+use:how=spring
- law/variant/tween:duration=4,delay=1+use:how=spring+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=spring+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=spring+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=spring+pause:how=reversed,after=3,n=2
- law/variant/tween:duration=4,delay=1+use:how=spring+restart:after=5
- law/variant/tween:duration=4,delay=1+use:how=spring+revert
- law/variant/tween:duration=4,delay=1+use:how=spring+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=spring+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=stagger
- law/variant/tween:duration=4,delay=1+use:how=stagger+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=stagger+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=stagger+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=stagger+nest
- law/variant/tween:duration=4,delay=1+use:how=stagger+pause:after=1,n=3
- law/variant/tween:duration=4,delay=1+use:how=stagger+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=stagger+pause:n=3
- law/variant/tween:duration=4,delay=1+use:how=stagger+restart:after=2
- law/variant/tween:duration=4,delay=1+use:how=stagger+restart:by=complete
- law/variant/tween:duration=4,delay=1+use:how=stagger+restart:how=finished
- law/variant/tween:duration=4,delay=1+use:how=stagger+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=stagger+seek:after=5,n=3
- law/variant/tween:duration=4,delay=1+use:how=stagger+seek:how=finished,n=2
- law/variant/tween:duration=4,delay=1+use:how=stagger+speed:how=and-back,after=1
- law/variant/tween:duration=4,delay=1+use:how=then
- law/variant/tween:duration=4,delay=1+use:how=then+hitch:after=1,n=4
- law/variant/tween:duration=4,delay=1+use:how=then+hitch:after=1,n=6
- law/variant/tween:duration=4,delay=1+use:how=then+hitch:how=strides,after=5,n=4
- law/variant/tween:duration=4,delay=1+use:how=then+pause:how=faster,after=2,n=2
- law/variant/tween:duration=4,delay=1+use:how=then+seek:after=1,n=5
- law/variant/tween:duration=4,delay=1+use:how=then+seek:after=5,n=2
- law/variant/tween:duration=4,delay=1+use:how=value-stop+cancel
- law/variant/tween:duration=4,delay=1+use:how=value-stop+cancel:after=4
- law/variant/tween:duration=4,delay=1+use:how=value-stop+cancel:by=complete
- law/variant/tween:duration=4,target=given+use:how=added+nest
- law/variant/tween:duration=4,target=given+use:how=anticipate
- law/variant/tween:duration=4,target=given+use:how=anticipate+nest
- law/variant/tween:duration=4,target=given+use:how=anticipate+pause:n=3
- law/variant/tween:duration=4,target=given+use:how=anticipate+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=anticipate+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=anticipate+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=autoplay-off
- law/variant/tween:duration=4,target=given+use:how=autoplay-off+nest
- law/variant/tween:duration=4,target=given+use:how=autoplay-off+pause:n=3
- law/variant/tween:duration=4,target=given+use:how=autoplay-off+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=autoplay-off+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=autoplay-off+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=bezier
- law/variant/tween:duration=4,target=given+use:how=bezier+nest
- law/variant/tween:duration=4,target=given+use:how=bezier+pause:n=3
- law/variant/tween:duration=4,target=given+use:how=bezier+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=bezier+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=bezier+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=cancel-then-play+restart:after=1
- law/variant/tween:duration=4,target=given+use:how=cancel-then-play+restart:after=4
- law/variant/tween:duration=4,target=given+use:how=cancel-then-play+restart:by=complete
- law/variant/tween:duration=4,target=given+use:how=default-ease+nest
- law/variant/tween:duration=4,target=given+use:how=default-spring+nest
- law/variant/tween:duration=4,target=given+use:how=finished-late
- law/variant/tween:duration=4,target=given+use:how=finished-late+reverse:how=to-the-start,after=4
- law/variant/tween:duration=4,target=given+use:how=finished-late+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=finished-late+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=finished-late+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=keyframes
- law/variant/tween:duration=4,target=given+use:how=keyframes+cancel
- law/variant/tween:duration=4,target=given+use:how=keyframes+cancel:after=3
- law/variant/tween:duration=4,target=given+use:how=keyframes+reverse:after=2,n=1
- law/variant/tween:duration=4,target=given+use:how=keyframes+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=keyframes+speed:how=to-the-start,after=4
- law/variant/tween:duration=4,target=given+use:how=keyframes+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=labels+nest
- law/variant/tween:duration=4,target=given+use:how=moving
- law/variant/tween:duration=4,target=given+use:how=moving+cancel:how=again,after=3
- law/variant/tween:duration=4,target=given+use:how=moving+pause:after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=moving+pause:after=3,n=3
- law/variant/tween:duration=4,target=given+use:how=moving+restart:by=complete
- law/variant/tween:duration=4,target=given+use:how=moving+reverse:after=2,n=1
- law/variant/tween:duration=4,target=given+use:how=moving+reverse:after=4,n=3
- law/variant/tween:duration=4,target=given+use:how=moving+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=moving+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=moving+speed:how=backwards,after=2,n=1
- law/variant/tween:duration=4,target=given+use:how=moving+speed:how=backwards,after=4,n=3
- law/variant/tween:duration=4,target=given+use:how=moving+takeover:after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=moving+takeover:how=given,after=1,n=1
- law/variant/tween:duration=4,target=given+use:how=moving+takeover:how=given,after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=moving+use:how=anticipate
- law/variant/tween:duration=4,target=given+use:how=moving+use:how=autoplay-off
- law/variant/tween:duration=4,target=given+use:how=moving+use:how=bezier
- law/variant/tween:duration=4,target=given+use:how=moving+use:how=finished-late
- law/variant/tween:duration=4,target=given+use:how=moving+use:how=keyframes
- law/variant/tween:duration=4,target=given+use:how=moving+use:how=spring
- law/variant/tween:duration=4,target=given+use:how=moving+use:how=then
- law/variant/tween:duration=4,target=given+use:how=object
- law/variant/tween:duration=4,target=given+use:how=object+nest
- law/variant/tween:duration=4,target=given+use:how=object+pause:n=3
- law/variant/tween:duration=4,target=given+use:how=object+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=object+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=object+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=object+use:how=spring
- law/variant/tween:duration=4,target=given+use:how=per-value
- law/variant/tween:duration=4,target=given+use:how=per-value+nest
- law/variant/tween:duration=4,target=given+use:how=per-value+pause:n=3
- law/variant/tween:duration=4,target=given+use:how=per-value+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=per-value+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=per-value+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=per-value+use:how=spring
- law/variant/tween:duration=4,target=given+use:how=percent
- law/variant/tween:duration=4,target=given+use:how=percent+nest
- law/variant/tween:duration=4,target=given+use:how=percent+pause:n=3
- law/variant/tween:duration=4,target=given+use:how=percent+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=percent+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=percent+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=percent+use:how=spring
- law/variant/tween:duration=4,target=given+use:how=progress+seek:after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=progress+seek:after=1,n=4
- law/variant/tween:duration=4,target=given+use:how=progress+seek:after=4,n=1
- law/variant/tween:duration=4,target=given+use:how=progress+seek:after=4,n=2
- law/variant/tween:duration=4,target=given+use:how=progress+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=rewind+restart:after=1
- law/variant/tween:duration=4,target=given+use:how=rewind+restart:after=4
- law/variant/tween:duration=4,target=given+use:how=rewind+restart:by=complete
- law/variant/tween:duration=4,target=given+use:how=rewind+restart:how=finished
- law/variant/tween:duration=4,target=given+use:how=seek-while-paused+seek:after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=seek-while-paused+seek:after=1,n=4
- law/variant/tween:duration=4,target=given+use:how=seek-while-paused+seek:after=4,n=1
- law/variant/tween:duration=4,target=given+use:how=seek-while-paused+seek:after=4,n=2
- law/variant/tween:duration=4,target=given+use:how=seek-while-paused+seek:how=finished,n=1
- law/variant/tween:duration=4,target=given+use:how=spring
- law/variant/tween:duration=4,target=given+use:how=spring+nest
- law/variant/tween:duration=4,target=given+use:how=spring+pause:n=3
- law/variant/tween:duration=4,target=given+use:how=spring+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=spring+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=spring+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=spring+use:how=autoplay-off
- law/variant/tween:duration=4,target=given+use:how=spring+use:how=finished-late
- law/variant/tween:duration=4,target=given+use:how=spring+use:how=then
- law/variant/tween:duration=4,target=given+use:how=stretched+nest
- law/variant/tween:duration=4,target=given+use:how=then
- law/variant/tween:duration=4,target=given+use:how=then+reverse:how=to-the-start,after=4
- law/variant/tween:duration=4,target=given+use:how=then+speed:how=and-back,after=1
- law/variant/tween:duration=4,target=given+use:how=then+speed:how=double,after=1,n=3
- law/variant/tween:duration=4,target=given+use:how=then+takeover:after=1,n=5
- law/variant/tween:duration=4,target=given+use:how=value-stop+cancel
- law/variant/tween:duration=4,target=given+use:how=value-stop+cancel:after=3
- law/variant/tween:duration=4,target=given+use:how=value-stop+cancel:by=complete
- law/variant/tween:duration=6,delay=-1+use:how=anticipate
- law/variant/tween:duration=6,delay=-1+use:how=autoplay-off
- law/variant/tween:duration=6,delay=-1+use:how=bezier
- law/variant/tween:duration=6,delay=-1+use:how=finished-late
- law/variant/tween:duration=6,delay=-1+use:how=keyframes
- law/variant/tween:duration=6,delay=-1+use:how=moving
- law/variant/tween:duration=6,delay=-1+use:how=number
- law/variant/tween:duration=6,delay=-1+use:how=object
- law/variant/tween:duration=6,delay=-1+use:how=per-value
- law/variant/tween:duration=6,delay=-1+use:how=percent
- law/variant/tween:duration=6,delay=-1+use:how=spring
- law/variant/tween:duration=6,delay=-1+use:how=stagger
- law/variant/tween:duration=6,delay=-1+use:how=then
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=anticipate
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=autoplay-off
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=bezier
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=finished-late
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=keyframes
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=moving
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=number
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=object
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=per-value
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=percent
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=spring
- law/variant/tween:loops=-1,loop_type=Yoyo+use:how=then
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=autoplay-off
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=finished-late
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=moving
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=number
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=object
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=per-value
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=percent
- law/variant/tween:loops=2,loop_type=Yoyo,ease=InCirc+use:how=then
- law/variant/tween:loops=2,target=reads+use:how=anticipate
- law/variant/tween:loops=2,target=reads+use:how=autoplay-off
- law/variant/tween:loops=2,target=reads+use:how=bezier
- law/variant/tween:loops=2,target=reads+use:how=finished-late
- law/variant/tween:loops=2,target=reads+use:how=keyframes
- law/variant/tween:loops=2,target=reads+use:how=moving
- law/variant/tween:loops=2,target=reads+use:how=object
- law/variant/tween:loops=2,target=reads+use:how=per-value
- law/variant/tween:loops=2,target=reads+use:how=percent
- law/variant/tween:loops=2,target=reads+use:how=spring
- law/variant/tween:loops=2,target=reads+use:how=then
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=anticipate
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=autoplay-off
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=bezier
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=finished-late
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=moving
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=object
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=per-value
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=percent
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=spring
- law/variant/tween:loops=3,loop_type=Flip,target=given+use:how=then
- law/variant/tween:loops=4+use:how=anticipate
- law/variant/tween:loops=4+use:how=autoplay-off
- law/variant/tween:loops=4+use:how=bezier
- law/variant/tween:loops=4+use:how=finished-late
- law/variant/tween:loops=4+use:how=keyframes
- law/variant/tween:loops=4+use:how=moving
- law/variant/tween:loops=4+use:how=number
- law/variant/tween:loops=4+use:how=object
- law/variant/tween:loops=4+use:how=per-value
- law/variant/tween:loops=4+use:how=percent
- law/variant/tween:loops=4+use:how=spring
- law/variant/tween:loops=4+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=anticipate
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=bezier
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=keyframes
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=moving
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=number
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=object
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=per-value
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=percent
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=spring
- law/variant/tween:loops=4,loop_type=Yoyo+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=anticipate
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=anticipate+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=anticipate+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=anticipate+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=bezier+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=cancel-then-play+restart:after=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=cancel-then-play+restart:after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=finished-late+restart:after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=finished-late+restart:how=finished
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes+nest
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes+restart:by=complete
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes+speed:how=to-the-start,after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=keyframes+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+cancel:by=complete
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+speed:how=double,after=1,n=7
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+takeover:after=1,n=9
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+use:how=anticipate
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+use:how=bezier
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+use:how=keyframes
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+use:how=spring
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=moving+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object+use:how=anticipate
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object+use:how=bezier
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object+use:how=keyframes
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object+use:how=spring
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=object+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value+use:how=anticipate
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value+use:how=bezier
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value+use:how=keyframes
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value+use:how=spring
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=per-value+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent+use:how=anticipate
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent+use:how=bezier
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent+use:how=keyframes
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent+use:how=spring
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=percent+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=rewind+restart:after=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=rewind+restart:after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=rewind+restart:by=complete
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=rewind+restart:how=finished
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=seek-while-paused+seek:after=1,n=5
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=seek-while-paused+seek:after=1,n=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=seek-while-paused+seek:after=8,n=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=seek-while-paused+seek:after=8,n=4
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=seek-while-paused+seek:how=finished,n=1
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=spring
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=spring+use:how=autoplay-off
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=spring+use:how=finished-late
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=spring+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=then
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=then+restart:after=8
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=then+restart:how=finished
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=value-stop+cancel
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=value-stop+cancel:after=5
- law/variant/tween:loops=4,loop_type=Yoyo,target=given+use:how=value-stop+cancel:by=complete
