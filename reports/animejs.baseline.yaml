# Known differences from LitMotion, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: anime.js
differences:
  callback.at-once:
    reason: onLoop fires between loops only, so a callback on the last loop never runs, and an animation that a
      callback makes writes its start value again in the same frame.
    cases:
      callback/cancel-in-last-loop:
        observed: 'step 3, cancel events of b: none'
        fingerprint: cc8e3c3a5188
  callback.ends-itself:
    reason: After complete() from onLoop the interrupted render still writes its value, and cancel() during a seek
      fires no onPause.
    cases:
      callback/cancel-itself-in-write/seek:
        observed: 'step 3, cancel events of m: none'
        fingerprint: 1e90c6605eec
      callback/complete-itself-on-loop/seek:
        observed: 'step 2, value held by m: 0.25'
        fingerprint: 9f797265b0ae
      callback/complete-itself-on-loop/tick:
        observed: 'step 2, value held by m: 0.25'
        fingerprint: 96df3edff044
  callback.in-sequence:
    reason: cancel() on a timeline fires nothing for its children, and the last loop has no onLoop.
    cases:
      callback/canceled-sequence:
        observed: 'step 4, cancel events of a: none'
        fingerprint: 5af010ec0f7c
      callback/sequence-cancels-itself-on-loop:
        observed: 'step 3, cancel events of a: none'
        fingerprint: 2505952f423f
      callback/sequence-on-loop:
        observed: 'step 3, value written by a: 1'
        fingerprint: 24792227d517
  callback.refused-step:
    reason: Nothing is refused, so these steps take effect.
    cases:
      callback/complete-on-a-motion-long-gone:
        observed: 'step 5, writes of old: 1 write (1)'
        fingerprint: 51698ff9bd58
      callback/refusal-leaves-the-delivery-alone:
        observed: 'step 2, loop events of m: 2 events (count 1)'
        fingerprint: f3277c5bbc5e
      callback/seek-on-a-motion-long-gone:
        observed: 'step 5, writes of old: 1 write (0)'
        fingerprint: 9f2980c04a83
  callback.state-first:
    reason: An animation counts as completed only after its last write, so a step made there takes effect; and a
      timeline takes one that has started.
    cases:
      callback/cancel-itself-in-last-write:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: aa2d7e74192d
      callback/complete-in-last-value/seek:
        observed: 'step 2, complete events of m: 2 events'
        fingerprint: d7a0d4aed032
      callback/complete-in-last-value/tick:
        observed: 'step 2, complete events of m: 2 events'
        fingerprint: b95c26ae45ad
      callback/complete-in-write-of-complete-step:
        observed: 'step 2, complete events of m: 2 events'
        fingerprint: d7a0d4aed032
      callback/running-in-first-write:
        observed: 'step 3, value held by m: 0.25'
        fingerprint: f69020ce70fb
  complete.loop-event:
    reason: complete() fires onLoop only if it enters a later loop, and the count is then N − 1.
    cases:
      step/complete-fires-loop-before-first-frame:
        observed: 'step 2, count in the loop event of m: 1'
        fingerprint: 1cffdb2657ff
      step/complete-fires-loop-for-one-loop:
        observed: 'step 3, loop events of m: none'
        fingerprint: 9ec48f4ee177
      step/complete-fires-loop-from-first-loop:
        observed: 'step 3, count in the loop event of m: 3'
        fingerprint: 7709ce828f98
      step/complete-fires-loop-from-last-loop:
        observed: 'step 3, loop events of m: none'
        fingerprint: 9ec48f4ee177
  duration.negative:
    reason: An animation of negative duration never plays or completes, unless its loop delays make the total positive,
      and then it ends early, or it is the child of a timeline.
    cases:
      edge/negative-duration:
        observed: 'step 3, value held by m: 0'
        fingerprint: 3d0fcdb4ea86
      position/negative-duration-every-loop/seek:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 203ab58527c4
      position/negative-duration-every-loop/tick:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 0f0afcb23721
      position/negative-duration/seek:
        observed: 'step 3, complete events of m: none'
        fingerprint: 2feb558b00e0
      position/negative-duration/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: c79ce39eddc5
      sequence/length-from-earlier-tail:
        observed: 'step 4, complete events of a: 1 event'
        fingerprint: 0457bc24ed58
  duration.zero-every-loop:
    reason: An animation of duration 0 ignores its loops and loopDelay, and completes after the first delay.
    cases:
      motion/total-duration-zero-duration:
        observed: 'step 2, time of m: 0.5'
        fingerprint: 093a04e0d48d
      position/zero-duration-every-loop/seek:
        observed: 'step 4, complete events of m: 1 event'
        fingerprint: 12f5a8fc4483
      position/zero-duration-every-loop/tick:
        observed: 'step 4, complete events of m: 1 event'
        fingerprint: 48473f0938ef
  duration.zero-infinite:
    reason: An endless animation of duration 0 writes its end value.
    cases:
      position/zero-duration-infinite-after-delay/seek:
        observed: 'step 3, value held by m: 20'
        fingerprint: 9d28a30edce7
      position/zero-duration-infinite-after-delay/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      position/zero-duration-infinite-without-delay/seek:
        observed: 'step 3, value held by m: 20'
        fingerprint: 9d28a30edce7
      position/zero-duration-infinite-without-delay/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      reported/zero-duration-infinite:
        observed: 'step 2, value held by m: 1'
        fingerprint: d300abd980b2
  duration.zero-needs-time:
    reason: An animation of duration 0 with no delay completes as soon as it is played.
    cases:
      documented/zero-duration-time-scale-zero:
        observed: 'step 2, value held by m: 1'
        fingerprint: 7dee903b69c6
      position/negative-delay-with-zero-duration:
        observed: 'step 2, complete events of m: none'
        fingerprint: d859acbf263b
      position/zero-duration-in-still-frame:
        observed: 'step 2, value held by m: 1'
        fingerprint: 90dde9235d13
  ease.back:
    reason: By default Back overshoots with the constant 1.7.
    cases:
      ease/inback-sweep:
        observed: 'step 3, value held by m: -0.009088516235351562'
        fingerprint: 94792dfc1a5e
      ease/inback/seek:
        observed: 'step 2, value held by m: -0.021289062499999997'
        fingerprint: 24f452f9055e
      ease/inback/tick:
        observed: 'step 2, value held by m: -0.021289062499999997'
        fingerprint: ad68ae832402
      ease/outback-sweep:
        observed: 'step 2, value held by m: 0.07188529968261692'
        fingerprint: 4038d1ec5dd3
      ease/outback/seek:
        observed: 'step 2, value held by m: 0.4927734374999997'
        fingerprint: 30bf44aa1a4f
      ease/outback/tick:
        observed: 'step 2, value held by m: 0.4927734374999997'
        fingerprint: c3b599c154cf
  ease.elastic:
    reason: Elastic decays along the library's own Expo, (2^(10x) − 1) / 1023.
    cases:
      ease/inelastic-ends:
        observed: 'step 3, value held by m: -4.1189335809180013e-07'
        fingerprint: b56acf6b51cc
      ease/inelastic-sweep:
        observed: 'step 2, value held by m: -2.1814023897760383e-05'
        fingerprint: 03412b367607
      ease/inelastic/seek:
        observed: 'step 2, value held by m: 0.001166902971771926'
        fingerprint: acc7bdb2305a
      ease/inelastic/tick:
        observed: 'step 2, value held by m: 0.001166902971771926'
        fingerprint: 320479a751b4
      ease/outelastic-ends:
        observed: 'step 4, value held by m: 1.000000411893358'
        fingerprint: 00405555c01b
      ease/outelastic-sweep:
        observed: 'step 2, value held by m: 0.15036296438762808'
        fingerprint: 9799ae81a9f2
      ease/outelastic/seek:
        observed: 'step 2, value held by m: 1.3636282065175367'
        fingerprint: 428934e8bb89
      ease/outelastic/tick:
        observed: 'step 2, value held by m: 1.3636282065175367'
        fingerprint: 570c0d325995
  ease.expo:
    reason: Expo is (2^(10x) − 1) / 1023, which meets 0 without a jump.
    cases:
      ease/inexpo-ends:
        observed: 'step 3, value held by m: 8.27453563800048e-07'
        fingerprint: 929fe70b0fcb
      ease/inexpo-sweep:
        observed: 'step 2, value held by m: 0.00011181499764994373'
        fingerprint: bafef1952f22
      ease/inexpo/seek:
        observed: 'step 2, value held by m: 0.0013474234897413902'
        fingerprint: 9968fb4d9f3d
      ease/inexpo/tick:
        observed: 'step 2, value held by m: 0.0013474234897413902'
        fingerprint: c2e1926a153c
      ease/inoutexpo-ends:
        observed: 'step 3, value held by m: 8.27803777313391e-07'
        fingerprint: 11b3c9d0a89b
      ease/inoutexpo-sweep:
        observed: 'step 2, value held by m: 0.00011821007432721603'
        fingerprint: 3bb43aa39f45
      ease/inoutexpo/seek:
        observed: 'step 2, value held by m: 0.002276077345792952'
        fingerprint: 4843e5ab0dd3
      ease/inoutexpo/tick:
        observed: 'step 2, value held by m: 0.002276077345792952'
        fingerprint: b624d93d9b57
      ease/outexpo-ends:
        observed: 'step 4, value held by m: 0.9999991725464362'
        fingerprint: 0c1f373681e1
      ease/outexpo-sweep:
        observed: 'step 2, value held by m: 0.1027458001939483'
        fingerprint: 6b183b61ba3b
      ease/outexpo/seek:
        observed: 'step 2, value held by m: 0.5801183141643188'
        fingerprint: 4ea21bd5f3ad
      ease/outexpo/tick:
        observed: 'step 2, value held by m: 0.5801183141643188'
        fingerprint: c9f5fd79a7e4
  ease.in-out-back:
    reason: By default inOutBack uses the constant 1.7, without the factor 1.525.
    cases:
      ease/inoutback-sweep:
        observed: 'step 2, value held by m: -0.0007888793945312499'
        fingerprint: 7bb364d5a379
      ease/inoutback/seek:
        observed: 'step 2, value held by m: -0.03203125'
        fingerprint: bfcb7d15ffdd
      ease/inoutback/tick:
        observed: 'step 2, value held by m: -0.03203125'
        fingerprint: c09861cff6c4
  ease.in-out-elastic:
    reason: inOutElastic is built from inElastic, so it keeps the period 0.3 and that ease's decay.
    cases:
      ease/inoutelastic-ends:
        observed: 'step 3, value held by m: -4.1023079564467573e-07'
        fingerprint: 0059e8e22246
      ease/inoutelastic-sweep:
        observed: 'step 2, value held by m: 1.542951088398054e-05'
        fingerprint: 5744ac4930fd
      ease/inoutelastic/seek:
        observed: 'step 2, value held by m: -0.002276077345792952'
        fingerprint: 3f3b346d32c9
      ease/inoutelastic/tick:
        observed: 'step 2, value held by m: -0.002276077345792952'
        fingerprint: 711e7b085960
  event.last-loop:
    reason: onLoop fires between loops only, so the last loop has no event.
    cases:
      event/last-of-three-loops/seek:
        observed: 'step 4, loop events of m: none'
        fingerprint: e85dfebfc233
      event/last-of-three-loops/tick:
        observed: 'step 4, loop events of m: none'
        fingerprint: 30269dba3dfc
      event/only-loop/seek:
        observed: 'step 2, loop events of m: none'
        fingerprint: 5d5ed27bfdf6
      event/only-loop/tick:
        observed: 'step 2, loop events of m: none'
        fingerprint: 50ea38876f37
      sparse/last-loop-event-after-a-long-frame:
        observed: 'step 2, loop events of m: none'
        fingerprint: 50ea38876f37
  event.loop-count:
    reason: onLoop fires between loops only, so a jump to the end finds the count at N − 1.
    cases:
      sparse/count-stops-at-the-last-loop:
        observed: 'step 2, count in the loop event of m: 1'
        fingerprint: a707399302d6
  event.loop-in-delay:
    reason: The loopDelay belongs to the loop before it, so onLoop fires only when that wait is over.
    cases:
      event/loop-in-skipped-delay:
        observed: 'step 3, loop events of m: none'
        fingerprint: de96385040d0
      reported/loop-event-in-skipped-delay:
        observed: 'step 3, loop events of m: the next one in frame 5'
        fingerprint: 14973b6c6fda
  event.loop-rewind:
    reason: onLoop fires on any change of loop, backwards too.
    cases:
      event/loop-rewind-by-seek:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: 0e84cb99fb21
      sparse/child-is-rewound-by-its-sequence:
        observed: 'step 4, loop events of a: 1 event (count 0)'
        fingerprint: b38ce93f9bfb
  event.order:
    reason: onLoop fires before the value is written.
    cases:
      event/loop-before-complete:
        observed: 'step 3, order of events: m.loop, m.value, m.complete'
        fingerprint: f89f43bec7e5
      event/value-before-loop/seek:
        observed: 'step 3, order of events: m.loop, m.value'
        fingerprint: 0fe908b79c0d
      event/value-before-loop/tick:
        observed: 'step 3, order of events: m.loop, m.value'
        fingerprint: 038824a96b33
  event.skip-in-delay:
    reason: An animation is silent in its first delay, but writes its end value on entering a loopDelay, its start
      value when it is rewound into its delay, and at a negative time that a negative delay covers.
    cases:
      event/skip-in-later-delay/seek:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: bd601e1d800d
      event/skip-in-later-delay/tick:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: ce5c6ac0a73e
      event/skip-on-rewind-into-delay:
        observed: 'step 3, writes of m: 1 write (0)'
        fingerprint: a782bb6f7551
      sparse/negative-time-is-skipped-by-seek:
        observed: 'step 2, writes of m: 1 write (0.25)'
        fingerprint: 4e3a70008656
      sparse/negative-time-is-skipped-in-a-sequence:
        observed: 'step 3, writes of m: 1 write (0.625)'
        fingerprint: 19d28c64fe8b
      sparse/seek-before-zero-with-a-negative-delay:
        observed: 'step 2, writes of m: 1 write (0.5)'
        fingerprint: 4b5301d3f037
  motion.writes-at-creation:
    reason: Creation writes the start value, except that a negative delay is played at once.
    cases:
      motion/writes-at-creation-despite-negative-delay:
        observed: 'step 1, value written by m: 5'
        fingerprint: 2ec24abfef27
  pool.own-parameters:
    reason: 'Nothing is left over from another motion. These cases meet differences that other rules list: the end
      value is held in a loopDelay.'
    cases:
      pool/own-delay-type:
        observed: 'step 6, value held by b1: 1'
        fingerprint: 7d946fa47611
  pool.stale-handle:
    reason: No other animation is touched, but a finished one is never disposed, so it still has a time, and a timeline
      takes it and plays it again.
    cases:
      pool/stale-child:
        observed: 'step 5, value held by old: 0'
        fingerprint: 5a940f938130
      pool/stale-time-and-count:
        observed: 'step 3, time of old: 1'
        fingerprint: 7cbeff327e20
      sparse/ended-motion-is-not-its-successor:
        observed: 'step 5, writes of old: 1 write (1)'
        fingerprint: f4957d7735f5
      sparse/moved-motion-is-still-running:
        observed: 'step 5, writes of new, in a step that should be refused (running): 1 write (0)'
        fingerprint: bb668ce2d9b3
  quirk.counter-wraps:
    reason: The count does not wrap and loop 65,536 has its event, but as onLoop fires on rewinds too, this is not
      quite the corrected form.
    cases:
      documented/counter-wrap:
        observed: 'step 3, loop events of m: 1 event (count 65536)'
        fingerprint: 454cdf3eac82
      quirk/complete-wraps-to-zero:
        observed: 'step 2, loop events of m: 1 event (count 65535)'
        fingerprint: 985d6af75865
      quirk/counter-wraps-on-finite-loops:
        observed: 'step 3, loop events of m: 1 event (count 65536)'
        fingerprint: b79633b6d55e
      quirk/loop-65536/seek:
        observed: 'step 3, loop events of m: 1 event (count 65536)'
        fingerprint: 0e84cb99fb21
      quirk/loop-65536/tick:
        observed: 'step 3, loop events of m: 1 event (count 65536)'
        fingerprint: 8cadf8b8a1d6
  quirk.delivery-goes-on:
    reason: onLoop fires before the write, so a step made in the write cannot affect it, which is neither form.
    cases:
      quirk/frame-keeps-its-loop-after-a-rewind:
        observed: 'step 2, count in the loop event of m: 1'
        fingerprint: 2069864bb4c7
      quirk/loop-after-cancel/seek:
        observed: 'step 2, order of events: m.loop, m.value'
        fingerprint: d9c775a69fc2
      quirk/loop-after-cancel/tick:
        observed: 'step 2, order of events: m.loop, m.value, m.cancel'
        fingerprint: ebb561c7fc04
      quirk/loop-twice-after-a-seek:
        observed: 'step 2, loop events of m: 1 event (count 1)'
        fingerprint: 985d6af75865
      quirk/loop-twice-after-complete:
        observed: 'step 2, count in the loop event of m: 1'
        fingerprint: c9d860a95836
      quirk/seek-finds-a-loop-that-was-not-due:
        observed: 'step 2, count in the loop event of m: 2'
        fingerprint: 996ab0baa4d3
      quirk/seek-reports-the-newer-count:
        observed: 'step 2, count in the loop event of m: 1'
        fingerprint: ca1700c366a0
      sparse/loop-event-after-a-seek-into-the-delay:
        observed: 'step 2, count in the loop event of m: 1'
        fingerprint: a707399302d6
  quirk.finish-cancels-children:
    reason: A timeline that completes fires no cancel callback for its children, which is the corrected form.
    cases:
      quirk/children-canceled-after-finish:
        observed: 'step 4, cancel events of a: none'
        fingerprint: 5d3ab2b975c3
      quirk/children-canceled-by-complete-step:
        observed: 'step 3, cancel events of a: none'
        fingerprint: f5c576beb0c5
      quirk/children-canceled-by-position:
        observed: 'step 4, cancel events of a: none'
        fingerprint: c9c89ec030c4
      quirk/children-canceled-just-after-loop/seek:
        observed: 'step 3, cancel events of a: none'
        fingerprint: a0ee6b699a81
      quirk/children-canceled-just-after-loop/tick:
        observed: 'step 3, cancel events of a: none'
        fingerprint: 7a5d3f169783
      quirk/children-canceled-just-before-complete/seek:
        observed: 'step 3, cancel events of a: none'
        fingerprint: b4591190971d-af6b94
      quirk/children-canceled-just-before-complete/tick:
        observed: 'step 3, cancel events of a: none'
        fingerprint: 01dda3583f3c-af6b94
      quirk/nested-children-canceled-after-finish:
        observed: 'step 4, cancel events of a: none'
        fingerprint: c9c89ec030c4
  quirk.seek-drops-loop-event:
    reason: A seek into a loopDelay puts onLoop off until the wait is over, and does not lose it.
    cases:
      quirk/seek-into-delay-loses-loop-event:
        observed: 'step 4, loop events of m: 1 event (count 1)'
        fingerprint: 3481d2874834
  quirk.seek-revives:
    reason: A seek on a finished animation writes the value, but leaves it paused.
    cases:
      quirk/canceled-inside-its-own-cancel:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: 07c8655da5e3
      quirk/restart-without-preserving:
        observed: 'step 2, playing of m: false'
        fingerprint: c435fb5146d4
      quirk/revived-by-its-own-cancel:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
      quirk/revived-by-its-own-complete-after-the-step:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
      quirk/seek-in-last-write-loses-complete:
        observed: 'step 2, complete events of m: 2 events'
        fingerprint: b95c26ae45ad
      quirk/seek-revives-canceled:
        observed: 'step 4, value held by m: 0.5'
        fingerprint: 7fa44ba2c27b
      quirk/seek-revives-completed:
        observed: 'step 4, complete events of m: none'
        fingerprint: a22ca9d5cc80
      sparse/revived-at-a-late-speed:
        observed: 'step 5, value held by m: 0.25'
        fingerprint: 90bed2f799a2
  quirk.stale-delivery:
    reason: An animation that is sought before its turn writes the sought value again in that turn, which is neither
      form.
    cases:
      quirk/old-value-after-a-seek:
        observed: 'step 4, writes of after: 2 writes (0.375, 0.375)'
        fingerprint: 45d49aa9c92e
  refusal.any-item:
    reason: Nothing is refused, so a timeline takes every item.
    cases:
      refusal/first-refused-item-gives-the-reason:
        observed: 'step 5, writes of started, in a step that should be refused (running): 1 write (0)'
        fingerprint: 9dff41560b70
      refusal/items-after-the-refused-one-are-untouched:
        observed: 'step 4, playing of endless, in a step that should be refused (infinite): false'
        fingerprint: c8bfd88b0682
      refusal/second-item-is-infinite:
        observed: 'step 3, playing of endless, in a step that should be refused (infinite): false'
        fingerprint: 735708850b50
  refusal.finished:
    reason: Nothing is refused, and complete() on a finished animation writes the end value.
    cases:
      refusal/complete-after-cancel:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: 0aa1dafc8e0a
      refusal/complete-after-complete:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: cfd87e6e7246
      refusal/complete-after-the-end:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: cfd87e6e7246
  refusal.gone:
    reason: A finished animation is never disposed, so seek() and complete() still write, and a timeline takes it.
    cases:
      refusal/append-when-gone:
        observed: 'step 3, writes of m, in a step that should be refused (gone): 1 write (0)'
        fingerprint: 82b3e2cc51d7
      refusal/complete-when-gone:
        observed: 'step 3, writes of m, in a step that should be refused (gone): 1 write (1)'
        fingerprint: cfd87e6e7246
      refusal/seek-when-gone:
        observed: 'step 3, writes of m, in a step that should be refused (gone): 1 write (0.5)'
        fingerprint: cfc6ce4101da
  refusal.in-sequence:
    reason: A child can still be controlled directly, or synced to another timeline.
    cases:
      refusal/append-on-a-child:
        observed: 'step 3, writes of a, in a step that should be refused (in_sequence): 1 write (0)'
        fingerprint: 75efe4389cdb
      refusal/complete-on-a-child:
        observed: 'step 3, writes of a, in a step that should be refused (in_sequence): 1 write (1)'
        fingerprint: 44502d1d1c63
      refusal/seek-on-a-child:
        observed: 'step 3, writes of a, in a step that should be refused (in_sequence): 1 write (0.5)'
        fingerprint: e07ca16b75e0
      refusal/sequence-is-a-child-already:
        observed: 'step 3, cancel events of outer, in a step that should be refused (in_sequence): 1 event'
        fingerprint: 088ffceb8e8f
      refusal/set-speed-on-a-child:
        observed: 'step 4, value held by a: 0.5'
        fingerprint: e8a55c492918
      sparse/child-stays-with-its-first-sequence:
        observed: 'step 4, writes of a: 2 writes (0.5, 0.25)'
        fingerprint: fdcf7fb7ff2b
  refusal.infinite:
    reason: An endless animation has a duration of 1e12 ms, and complete() jumps there and stops it. A timeline
      takes one too.
    cases:
      documented/complete-infinite:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: a8781f83f40d
      refusal/append-infinite:
        observed: 'step 2, playing of a, in a step that should be refused (infinite): false'
        fingerprint: 96923d799cf3
      refusal/append-infinite-sequence:
        observed: 'step 2, playing of inner, in a step that should be refused (infinite): false'
        fingerprint: 72283c1c2fa3
      refusal/complete-with-loops-of-minus-one:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: 1429f808f70e
      refusal/complete-with-loops-of-minus-two:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: 1429f808f70e
      refusal/infinite-with-loops-of-minus-two:
        observed: 'step 2, playing of m, in a step that should be refused (infinite): false'
        fingerprint: c384f61baaf4
      refusal/infinite-with-zero-duration:
        observed: 'step 2, writes of m, in a step that should be refused (infinite): 1 write (0)'
        fingerprint: f371793a6bfb
      refusal/insert-infinite:
        observed: 'step 2, playing of a, in a step that should be refused (infinite): false'
        fingerprint: f47fe98c2318
      refusal/join-infinite:
        observed: 'step 2, playing of a, in a step that should be refused (infinite): false'
        fingerprint: 96923d799cf3
  refusal.precedence:
    reason: None of these steps is refused, so each takes effect.
    cases:
      refusal/finished-before-in-sequence:
        observed: 'step 5, writes of a, in a step that should be refused (finished): 1 write (1)'
        fingerprint: e60404f6c21d
      refusal/finished-before-infinite:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: 693a5551d14d
      refusal/in-sequence-before-running:
        observed: 'step 4, writes of a, in a step that should be refused (in_sequence): 1 write (0)'
        fingerprint: 7d39aa73f8e5
      refusal/running-before-infinite:
        observed: 'step 3, writes of m, in a step that should be refused (running): 1 write (0)'
        fingerprint: 82b3e2cc51d7
      sparse/canceled-endless-motion-is-finished:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: 6fb8d6dd0da1
      sparse/finished-child-is-finished-first:
        observed: 'step 4, writes of a, in a step that should be refused (finished): 1 write (1)'
        fingerprint: 30f4273f399b
  refusal.running:
    reason: A timeline takes a child that has already started or finished.
    cases:
      refusal/append-after-cancel-as-running:
        observed: 'step 3, writes of a, in a step that should be refused (running): 1 write (0)'
        fingerprint: c774494b8c89
      refusal/append-after-complete-as-running:
        observed: 'step 3, writes of a, in a step that should be refused (running): 1 write (0)'
        fingerprint: c774494b8c89
      refusal/append-delayed-as-running:
        observed: 'step 3, time of a, in a step that should be refused (running): 0'
        fingerprint: 554329d225d8
      refusal/append-running:
        observed: 'step 3, writes of a, in a step that should be refused (running): 1 write (0)'
        fingerprint: 52ed99709529
      refusal/append-running-sequence:
        observed: 'step 3, time of inner, in a step that should be refused (running): 0'
        fingerprint: bcca83d7b849
      refusal/append-sought-as-running:
        observed: 'step 3, playing of a, in a step that should be refused (running): false'
        fingerprint: a3182c8850e4
      refusal/insert-running:
        observed: 'step 3, writes of a, in a step that should be refused (running): 1 write (0)'
        fingerprint: c2625e358f85
      refusal/join-running:
        observed: 'step 3, writes of a, in a step that should be refused (running): 1 write (0)'
        fingerprint: 52ed99709529
  rounding.time-is-binary64:
    reason: A duration is rounded to 1e-7 ms, which adds up over hundreds of millions of loops.
    cases:
      rounding/loop-with-an-inexact-start:
        observed: 'step 2, value held by m: 0.6799998522121116'
        fingerprint: 79d288915735
  sequence.cancel:
    reason: There is no cancel callback, and cancel() on a timeline fires onPause for none of its children.
    cases:
      sequence/cancel-goes-by-position:
        observed: 'step 4, cancel events of late: none'
        fingerprint: d874de3a6095
      sequence/cancel-nested:
        observed: 'step 6, cancel events of a: none'
        fingerprint: 75807b8f404c
      sequence/cancel-reaches-every-child:
        observed: 'step 6, cancel events of a: none'
        fingerprint: 6d149555753d
      sequence/nested-is-canceled-throughout:
        observed: 'step 4, cancel events of a: none'
        fingerprint: 24262cc04fbf
  sequence.child-events:
    reason: A looping timeline finishes its children before it wraps, which completes the last child, and a last
      child of duration 0 completes too.
    cases:
      reported/zero-length-last-child:
        observed: 'step 4, complete events of b: 1 event'
        fingerprint: c9f12d4c27a0
      sequence/child-completes-in-each-loop/seek:
        observed: 'step 6, complete events of b: 1 event'
        fingerprint: 044c4a939085
      sequence/child-completes-in-each-loop/tick:
        observed: 'step 6, complete events of b: 1 event'
        fingerprint: 9def1aa79041
      sequence/last-child-misses-its-end:
        observed: 'step 4, complete events of a: 1 event'
        fingerprint: 7b2027791845
  sequence.child-order:
    reason: Going forwards, a timeline renders from first to last and leaves out the children yet to start, and
      it renders their ends as well when it wraps.
    cases:
      sequence/order-at-a-position/seek:
        observed: 'step 4, order of events: a.value, b.value'
        fingerprint: 6048c738227a-d38c33
      sequence/order-at-a-position/tick:
        observed: 'step 4, order of events: a.value, b.value'
        fingerprint: 9b8d98c8cba0-d38c33
      sequence/order-is-by-position:
        observed: 'step 5, writes of late: none'
        fingerprint: 07ac630e3fa5-ba4874
      sequence/order-of-children/seek:
        observed: 'step 6, writes of b: none'
        fingerprint: 52ba5eea78b3-dfde34
      sequence/order-of-children/tick:
        observed: 'step 6, writes of b: none'
        fingerprint: df26bea9abb2-dfde34
      sequence/own-loop-after-children:
        observed: 'step 4, value written by a: 1'
        fingerprint: 87b056390322-433b26
  sequence.complete:
    reason: complete() from an earlier loop first finishes the children of that loop, so each fires onComplete once
      more than it should.
    cases:
      sequence/complete-with-restart:
        observed: 'step 5, complete events of a: 2 events'
        fingerprint: d62672688890
      sequence/complete-with-yoyo:
        observed: 'step 5, complete events of a: 1 event'
        fingerprint: 9d7a4e68e82c
      sparse/complete-seeks-a-finished-child:
        observed: 'step 4, writes of a: none'
        fingerprint: 42c159936763
  sequence.length:
    reason: Lengths are as specified, but an empty timeline never completes.
    cases:
      sequence/empty/seek:
        observed: 'step 2, complete events of s: none'
        fingerprint: 9d205b477ab8
      sequence/empty/tick:
        observed: 'step 2, complete events of s: none'
        fingerprint: 4b6324c13eb0
  sequence.seeks-every-child:
    reason: Children that have ended, or are yet to start, write nothing.
    cases:
      reported/every-child-writes-every-frame:
        observed: 'step 5, writes of b: none'
        fingerprint: 15ddaf7e06a5
      sequence/every-child-is-sought/seek:
        observed: 'step 6, writes of a: none'
        fingerprint: 113d47738ad2
      sequence/every-child-is-sought/tick:
        observed: 'step 6, writes of a: none'
        fingerprint: e85c6948bd76
  speed.multiplies:
    reason: A speed of 0 is raised to 1e-7, so the animation creeps on.
    cases:
      step/seek-while-paused:
        observed: 'step 4, value held by m: 0.25000005'
        fingerprint: 3328befce491
      step/speed-zero-holds:
        observed: 'step 4, value held by m: 0.2500002'
        fingerprint: 376bd3e3c022
  target.in-sequence:
    reason: A child writes nothing before it starts, so the target keeps the latest write.
    cases:
      target/first-child-shows-in-a-leading-interval:
        observed: 'step 4, value held by the target scale: 2'
        fingerprint: 743ba4c3183f
  tick.disposes:
    reason: A finished animation is never disposed, so complete() still writes, and a timeline takes it.
    cases:
      sparse/complete-in-the-last-frame:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: cfd87e6e7246
      sparse/sequence-in-the-last-frame:
        observed: 'step 3, writes of m, in a step that should be refused (running): 1 write (0)'
        fingerprint: 82b3e2cc51d7
  tick.time-scale:
    reason: An engine speed of 0 is raised to 1e-7, so animations creep on.
    cases:
      step/time-scale:
        observed: 'step 4, value held by m: 0.5000001999999999'
        fingerprint: 4cacdf644224
      step/time-scale-in-delay:
        observed: 'step 3, value held by m: 0.2500004005432129'
        fingerprint: 7eaaf074460b
  time.no-tolerance:
    reason: Durations and the times of seeks are rounded to 1e-7 ms.
    cases:
      position/hair-after-boundary/seek:
        observed: 'step 3, value held by m: 9.000000318337698e-10'
        fingerprint: 8520d673a6bd
      position/hair-is-a-duration/seek:
        observed: 'step 2, value held by m: 0.24324324324324323'
        fingerprint: a096c2cf7ffd
      position/hair-is-a-duration/tick:
        observed: 'step 2, value held by m: 0.25170880395012935'
        fingerprint: 29046a5299d5
      position/shortest-first-frame:
        observed: 'step 2, complete events of m: none'
        fingerprint: 949f8634a1e6
  time.unclamped:
    reason: currentTime is clamped between the start of the delay and the end.
    cases:
      position/time-goes-below-zero:
        observed: 'step 2, time of m: 0'
        fingerprint: 2fe8414bd8f6
      position/time-keeps-overshoot:
        observed: 'step 2, time of m: 1'
        fingerprint: '687694497794'
      sparse/time-runs-past-the-end:
        observed: 'step 2, time of m: 1'
        fingerprint: b3e1d0756a49
  turn.canceled-is-silent:
    reason: onLoop fires between loops only, so a callback on the last loop never runs, and cancel() on a timeline
      fires nothing for its children.
    cases:
      turn/cancel-sequences:
        observed: 'step 6, cancel events of x: none'
        fingerprint: ebec4ad129b6-f68a61
  turn.chain:
    reason: An animation that a callback makes is rendered again in the same frame, with no time passed; and one
      of duration 0 completes at creation.
    cases:
      turn/burst-of-new-motions:
        observed: 'step 3, writes of spark1: 2 writes (0, 0)'
        fingerprint: ef61d8ec8da7
      turn/chain-between-others:
        observed: 'step 4, writes of b: 2 writes (0, 0)'
        fingerprint: 8f4adafeb3bb
      turn/chain-of-instants:
        observed: 'step 2, complete events of m: none'
        fingerprint: 94c9b6f053f8
  whole.callbacks:
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event and
      the order of events.
    cases:
      whole/callback-builds-a-sequence-and-speeds-up-another:
        observed: 'step 3, loop events of a: none'
        fingerprint: 2d9eaa70ca33
      whole/chain:
        observed: 'step 2, loop events of m: none'
        fingerprint: a7aa7b3a5758
      whole/spinner-until-loaded:
        observed: 'step 3, order of events: spinner.loop, spinner.value, progress.value'
        fingerprint: 4acf0cd34d85-cff946
  whole.control:
    reason: A seek into a loopDelay writes the end value.
    cases:
      whole/seek-into-delay-still-skips-the-write:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: c3d3a9fef6d0
  whole.playback:
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event, the
      order of events and the eases.
    cases:
      value/color-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          inOutBack.
        observed: 'step 2, value held by m: [-0.04374999999999998, 1.04375, -0.02187499999999999, -0.04374999999999998]'
        fingerprint: d83d2082b665
      value/rect-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          inOutBack.
        observed: 'step 2, value held by m: [-0.04374999999999998, -0.08749999999999997, -0.17499999999999993, 2.0875]'
        fingerprint: 0e09116c8e3f
      value/vector-of-2-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          inOutBack.
        observed: 'step 2, value held by m: [-0.04374999999999998, 0.08749999999999997]'
        fingerprint: 2ba23462560c
      value/vector-of-3-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          inOutBack.
        observed: 'step 2, value held by m: [-0.04374999999999998, 0.08749999999999997, -0.13124999999999995]'
        fingerprint: 8b6c6fd0c61f
      value/vector-of-4-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          inOutBack.
        observed: 'step 2, value held by m: [-0.04374999999999998, 0.08749999999999997, -0.13124999999999995, -0.17499999999999993]'
        fingerprint: 90ee02fc9bd8
      whole/color-through-its-life:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: bd5028b21e8a
      whole/degenerate-negative-delay:
        observed: 'step 1, value written by m: 0.75'
        fingerprint: e8db47b64820
      whole/degenerate-negative-duration:
        observed: 'step 1, writes of m: 2 writes (0, 0)'
        fingerprint: 055738e2b6f1
      whole/degenerate-never-ending-instant:
        observed: 'step 1, value written by m: 1'
        fingerprint: 2bae50e3f50f
      whole/degenerate-repeating-timer:
        observed: 'step 4, loop events of m: none'
        fingerprint: 4c1de403fe21
      whole/degenerate-timer:
        observed: 'step 5, count in the loop event of m: 2'
        fingerprint: d29e83729681
      whole/plain:
        observed: 'step 3, loop events of m: none'
        fingerprint: 438bf8f25a47
      whole/rect-through-its-life:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: 1608fd604d60
      whole/restart-firstloop-skipped:
        observed: 'step 5, order of events: m.loop, m.value'
        fingerprint: 5b3dd3d2eacc
      whole/two-seconds-at-64-fps:
        observed: 'step 2, order of events: …, m.value, m.value, m.loop, m.value, m.value, m.value, m.value, m.value,
          …'
        fingerprint: 7185b76a95f9
      whole/vector-through-its-life:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: 0323aa7890f1
      whole/yoyo-firstloop-skipped:
        observed: 'step 4, value written by m: -3.8052106722336747'
        fingerprint: 4dec88def7ef
  whole.sequences:
    reason: A whole trace meets the differences that the other rules list, first of all the children that do not
      write in every frame.
    cases:
      whole/forty-children:
        observed: 'step 42, loop events of m0: none'
        fingerprint: e09db8c0bb91-a442a4
      whole/sequence-that-overshoots:
        observed: 'step 5, writes of a: the next one in frame 2'
        fingerprint: ccce4059fe4f-472534
      whole/sequence-with-skipped-delays:
        observed: 'step 4, loop events of s: the next one in frame 4'
        fingerprint: a5086976f262-433b26
edition: 3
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
value_resolution: 0.0
time_resolution: 0.0
eases: all
laws:
  edition: 1
passing:
- callback/cancel-each-other
- callback/cancel-in-last-complete/seek
- callback/cancel-in-last-complete/tick
- callback/cancel-in-last-value
- callback/cancel-in-write-of-complete-step
- callback/cancel-itself-in-write/tick
- callback/cancel-itself-on-second-loop
- callback/cancel-on-a-motion-long-gone
- callback/child-before-next-child/seek
- callback/child-before-next-child/tick
- callback/child-cancels-an-outsider
- callback/child-cannot-cancel-itself
- callback/child-of-a-nested-sequence
- callback/child-pauses-its-sequence
- callback/complete-in-last-complete/seek
- callback/complete-in-last-complete/tick
- callback/complete-itself-in-write
- callback/completing-itself-in-a-seek
- callback/completing-itself-loops-once
- callback/counts-are-apart
- callback/create-in-last-write/seek
- callback/create-in-last-write/tick
- callback/create-in-write-of-complete-step
- callback/create-on-cancel
- callback/each-before-the-next-motion
- callback/goes-on-after-refusal
- callback/loop-inside-loop
- callback/loop-is-counted-before-its-event
- callback/new-speed-stays
- callback/refusal-stays-inside
- callback/second-loop-event
- callback/second-write/seek
- callback/second-write/tick
- callback/seek-in-write-stays
- callback/seek-inside-a-seek-stays
- callback/seek-itself-to-the-end
- callback/seek-outside-a-frame
- callback/sequence-has-ended-for-its-last-child
- callback/sequence-on-complete
- callback/set-speed-on-a-motion-long-gone
- callback/skipped-writes-do-not-count
- callback/speed-in-last-write-drops-nothing
- callback/speed-of-a-new-motion
- callback/steps-in-order
- callback/tree-of-cancels
- callback/tree-of-cancels-in-a-frame
- callback/tree-of-completes
- callback/tree-of-seeks
- callback/twenty-deep
- callback/write-inside-write
- callback/write-inside-write-by-complete
- documented/boundary-table
- documented/callback-collapse
- documented/complete-restart-2
- documented/complete-restart-3
- documented/complete-yoyo-2
- documented/complete-yoyo-3
- documented/every-loop-delay
- documented/hitch-of-2.7-seconds
- documented/loop-end-value-never-written
- documented/play-out-restart-2
- documented/play-out-restart-3
- documented/play-out-yoyo-2
- documented/play-out-yoyo-3
- documented/second-loop-restart
- documented/second-loop-throughout-restart
- documented/second-loop-throughout-yoyo
- documented/second-loop-yoyo
- documented/seek-equals-tick/seek
- documented/seek-equals-tick/tick
- documented/symmetric-ease-yoyo-inoutquad
- documented/symmetric-ease-yoyo-linear
- ease/inbounce-beside-each-bounce
- ease/inbounce-sweep
- ease/inbounce/seek
- ease/inbounce/tick
- ease/incirc-sweep
- ease/incirc/seek
- ease/incirc/tick
- ease/incubic-sweep
- ease/incubic/seek
- ease/incubic/tick
- ease/inoutbounce-sweep
- ease/inoutbounce/seek
- ease/inoutbounce/tick
- ease/inoutcirc-sweep
- ease/inoutcirc/seek
- ease/inoutcirc/tick
- ease/inoutcubic-sweep
- ease/inoutcubic/seek
- ease/inoutcubic/tick
- ease/inoutquad-sweep
- ease/inoutquad/seek
- ease/inoutquad/tick
- ease/inoutquart-sweep
- ease/inoutquart/seek
- ease/inoutquart/tick
- ease/inoutquint-sweep
- ease/inoutquint/seek
- ease/inoutquint/tick
- ease/inoutsine-sweep
- ease/inoutsine/seek
- ease/inoutsine/tick
- ease/inquad-sweep
- ease/inquad/seek
- ease/inquad/tick
- ease/inquart-sweep
- ease/inquart/seek
- ease/inquart/tick
- ease/inquint-sweep
- ease/inquint/seek
- ease/inquint/tick
- ease/insine-sweep
- ease/insine/seek
- ease/insine/tick
- ease/linear/seek
- ease/linear/tick
- ease/outbounce-beside-each-bounce
- ease/outbounce-sweep
- ease/outbounce/seek
- ease/outbounce/tick
- ease/outcirc-sweep
- ease/outcirc/seek
- ease/outcirc/tick
- ease/outcubic-sweep
- ease/outcubic/seek
- ease/outcubic/tick
- ease/outquad-sweep
- ease/outquad/seek
- ease/outquad/tick
- ease/outquart-sweep
- ease/outquart/seek
- ease/outquart/tick
- ease/outquint-sweep
- ease/outquint/seek
- ease/outquint/tick
- ease/outsine-sweep
- ease/outsine/seek
- ease/outsine/tick
- edge/negative-duration-complete
- event/complete-comes-last/seek
- event/complete-comes-last/tick
- event/complete-once/seek
- event/complete-once/tick
- event/loop-carries-count/seek
- event/loop-carries-count/tick
- event/loop-on-crossing/seek
- event/loop-on-crossing/tick
- event/loop-on-restart-turns
- event/loop-on-yoyo-turns
- event/loop-once-for-100-boundaries/seek
- event/loop-once-for-100-boundaries/tick
- event/loop-once-for-2-boundaries/seek
- event/loop-once-for-2-boundaries/tick
- event/no-loop-at-end-of-delay/seek
- event/no-loop-at-end-of-delay/tick
- event/one-write-a-frame
- event/one-write-across-a-boundary/seek
- event/one-write-across-a-boundary/tick
- event/one-write-of-an-unchanged-value/seek
- event/one-write-of-an-unchanged-value/tick
- event/one-write-when-completing/seek
- event/one-write-when-completing/tick
- event/one-write-within-a-loop/seek
- event/one-write-within-a-loop/tick
- event/order-in-complete-step
- event/skip-in-first-delay/seek
- event/skip-in-first-delay/tick
- motion/created-after-idle-frames
- motion/created-late
- motion/creation-fires-no-callback
- motion/neighbour-is-canceled
- motion/neighbours-finish
- motion/pooled-motion-starts-clean
- motion/total-duration-every-loop-delay
- motion/total-duration-first-loop-delay
- motion/total-duration-negative-delay
- motion/total-duration-places-next-child-everyloop
- motion/total-duration-places-next-child-firstloop
- motion/total-duration-three-loops
- motion/writes-at-creation-despite-infinite-loops
- motion/writes-at-creation-despite-skipped-delay
- motion/writes-at-creation-double
- motion/writes-at-creation-float
- motion/writes-start-with-zero-duration
- pool/created-after-cancel
- pool/created-after-cancel-before-a-frame
- pool/created-after-complete
- pool/created-after-playing
- pool/created-after-seek
- pool/created-by-the-last-cancel
- pool/created-by-the-last-complete
- pool/created-by-the-last-frame
- pool/crowd-and-cancel
- pool/crowd-and-speed
- pool/crowd-grows-within-a-frame
- pool/crowd-in-a-sequence
- pool/gaps-are-filled
- pool/gaps-left-by-cancel
- pool/hundreds-come-and-go
- pool/just-stale-cancel
- pool/just-stale-complete
- pool/just-stale-seek
- pool/just-stale-speed
- pool/moved-cancel
- pool/moved-complete
- pool/moved-seek
- pool/moved-speed
- pool/no-callback-left-by-cancel
- pool/no-inherited-callbacks
- pool/no-inherited-cancel-callback
- pool/no-inherited-child-flags
- pool/no-inherited-delay-type
- pool/no-inherited-endless-loop
- pool/no-inherited-pause
- pool/no-inherited-previous-count
- pool/no-inherited-previous-status
- pool/no-inherited-progress-after-cancel
- pool/no-inherited-progress-after-complete
- pool/no-inherited-progress-after-playing
- pool/no-inherited-speed
- pool/no-inherited-timing
- pool/no-inherited-yoyo
- pool/own-delay
- pool/own-duration
- pool/own-ease
- pool/own-from
- pool/own-handle-in-the-last-callback
- pool/own-loops
- pool/own-skipping-before-the-start
- pool/own-skipping-by-default
- pool/own-to
- pool/own-yoyo
- pool/replaced-within-a-frame
- pool/sequence-has-its-own-delay
- pool/sequence-has-its-own-delay-type
- pool/sequence-has-its-own-ease
- pool/sequence-has-its-own-loop-type
- pool/sequence-has-its-own-loops
- pool/sequences-after-cancel
- pool/sequences-after-complete
- pool/sequences-after-playing
- pool/stale-cancel
- pool/stale-complete
- pool/stale-seek
- pool/stale-speed
- pool/stale-state
- pool/target-moves-with-its-motion
- position/boundary-after-delay/seek
- position/boundary-after-delay/tick
- position/boundary-counts-the-loop/seek
- position/boundary-counts-the-loop/tick
- position/boundary-from-above
- position/boundary-of-infinite-loops/seek
- position/boundary-of-infinite-loops/tick
- position/boundary/seek
- position/boundary/tick
- position/delay-ends-on-time/seek
- position/delay-ends-on-time/tick
- position/delay-longer-than-duration/seek
- position/delay-longer-than-duration/tick
- position/delay-shifts-the-motion/seek
- position/delay-shifts-the-motion/tick
- position/ends-after-more-than-65536-loops/seek
- position/ends-after-more-than-65536-loops/tick
- position/ends-on-time-every-loop-delay/seek
- position/ends-on-time-every-loop-delay/tick
- position/ends-on-time-first-loop-delay/seek
- position/ends-on-time-first-loop-delay/tick
- position/ends-on-time-one-loop/seek
- position/ends-on-time-one-loop/tick
- position/ends-on-time-three-loops/seek
- position/ends-on-time-three-loops/tick
- position/every-loop-delay-has-no-trailing-wait/seek
- position/every-loop-delay-has-no-trailing-wait/tick
- position/every-loop-delay-with-restart/seek
- position/every-loop-delay-with-restart/tick
- position/every-loop-delay-with-short-period
- position/every-loop-delay-with-yoyo/seek
- position/every-loop-delay-with-yoyo/tick
- position/every-loop-without-delay/seek
- position/every-loop-without-delay/tick
- position/first-loop-delay-with-restart/seek
- position/first-loop-delay-with-restart/tick
- position/first-loop-delay-with-yoyo/seek
- position/first-loop-delay-with-yoyo/tick
- position/fraction-of-0.5-seconds/seek
- position/fraction-of-0.5-seconds/tick
- position/fraction-of-5-seconds/seek
- position/fraction-of-5-seconds/tick
- position/hair-after-boundary/tick
- position/hair-around-end/seek
- position/hair-around-end/tick
- position/hair-around-period/seek
- position/hair-around-period/tick
- position/hair-before-boundary/seek
- position/hair-before-boundary/tick
- position/hair-completes-zero-duration/seek
- position/hair-completes-zero-duration/tick
- position/infinite-as-minus-one/seek
- position/infinite-as-minus-one/tick
- position/infinite-as-minus-two/seek
- position/infinite-as-minus-two/tick
- position/infinite-is-not-a-large-number/seek
- position/infinite-is-not-a-large-number/tick
- position/infinite-with-every-loop-delay/seek
- position/infinite-with-every-loop-delay/tick
- position/leftover-carries-with-other-duration/seek
- position/leftover-carries-with-other-duration/tick
- position/leftover-carries/seek
- position/leftover-carries/tick
- position/long-frame-into-last-loop/seek
- position/long-frame-into-last-loop/tick
- position/long-frame-thousands-of-loops/seek
- position/long-frame-thousands-of-loops/tick
- position/long-frame-to-the-end
- position/long-frame-two-boundaries/seek
- position/long-frame-two-boundaries/tick
- position/most-loops-end-on-time
- position/negative-delay-skips-loops/seek
- position/negative-delay-skips-loops/tick
- position/negative-delay/seek
- position/negative-delay/tick
- position/negative-time-restart
- position/negative-time-yoyo
- position/overshoot-a-little/seek
- position/overshoot-a-little/tick
- position/overshoot-by-many-loops/seek
- position/overshoot-by-many-loops/tick
- position/overshoot-with-every-loop-delay/seek
- position/overshoot-with-every-loop-delay/tick
- position/same-time-from-either-side
- position/same-time-in-1-frames
- position/same-time-in-24-frames
- position/time-includes-delay/seek
- position/time-includes-delay/tick
- position/time-runs-through-loops/seek
- position/time-runs-through-loops/tick
- position/zero-duration-after-delay/seek
- position/zero-duration-after-delay/tick
- position/zero-duration-at-end-of-delay/seek
- position/zero-duration-at-end-of-delay/tick
- position/zero-duration-every-loop-without-delay/seek
- position/zero-duration-every-loop-without-delay/tick
- position/zero-duration-finishes-every-loop/seek
- position/zero-duration-finishes-every-loop/tick
- position/zero-duration-sought-to-zero
- position/zero-duration-yoyo-ends-after-2
- position/zero-duration/seek
- position/zero-duration/tick
- progress/restart/seek
- progress/restart/tick
- progress/yoyo-a-hair-before-boundary/seek
- progress/yoyo-a-hair-before-boundary/tick
- progress/yoyo-direction-after-long-frame
- progress/yoyo-ends-after-1/seek
- progress/yoyo-ends-after-1/tick
- progress/yoyo-ends-after-2/seek
- progress/yoyo-ends-after-2/tick
- progress/yoyo-ends-after-3/seek
- progress/yoyo-ends-after-3/tick
- progress/yoyo-frame-by-frame
- progress/yoyo-incirc/seek
- progress/yoyo-incirc/tick
- progress/yoyo-inquad/seek
- progress/yoyo-inquad/tick
- progress/yoyo-linear/seek
- progress/yoyo-linear/tick
- progress/yoyo-on-boundaries/seek
- progress/yoyo-on-boundaries/tick
- progress/yoyo-outquad/seek
- progress/yoyo-outquad/tick
- quirk/boundary-flash-in-a-sequence
- quirk/boundary-flash-yoyo
- quirk/cancel-after-complete
- quirk/canceled-child-reorders
- quirk/canceled-twice
- quirk/child-in-delay-loses-loop-event
- quirk/completed-twice
- quirk/completed-twice-by-a-seek
- quirk/last-takes-the-place
- quirk/loop-after-a-seek-in-place
- quirk/loop-after-cancel-by-another
- quirk/revived-by-its-own-complete-after-a-seek
- quirk/rewind-across-wrap
- quirk/seek-completes-canceled
- refusal/cancel-after-cancel
- refusal/cancel-after-complete
- refusal/cancel-after-the-end
- refusal/cancel-on-a-child
- refusal/cancel-when-gone
- refusal/sequence-cancel-after-cancel
- refusal/sequence-complete-after-complete
- refusal/sequence-when-gone
- refusal/set-speed-when-gone
- refusal/stale-handle
- reported/delay-with-zero-duration
- reported/huge-step-keeps-phase
- reported/rounding-loses-child-complete
- reported/sequence-yoyo
- rounding/child-ends-at-a-third
- rounding/children-with-decimal-durations
- rounding/end-after-decimal-delay
- rounding/incirc-a-hair-before-its-end
- rounding/inoutcirc-beside-its-vertical
- rounding/late-time-with-everyloop-delay
- rounding/late-time-with-firstloop-delay
- rounding/late-time/seek
- rounding/late-time/tick
- rounding/loop-beyond-binary32
- rounding/new-motion-on-an-old-clock
- rounding/outcirc-beside-its-vertical
- rounding/outexpo-a-hair-before-its-end
- rounding/short-frames-late-in-a-run
- rounding/tenths-at-60-fps
- sequence/append-after-delay-and-loops
- sequence/append-after-late-insert
- sequence/append-after-longer-join
- sequence/append-of-negative-duration
- sequence/append/seek
- sequence/append/tick
- sequence/child-completes-once/seek
- sequence/child-completes-once/tick
- sequence/child-keeps-its-parameters/seek
- sequence/child-keeps-its-parameters/tick
- sequence/child-loops
- sequence/child-speed-is-ignored
- sequence/complete-with-finished-child
- sequence/creation-evaluates-no-child
- sequence/creation-is-silent-with-immediate-bind
- sequence/delay-seeks-no-child-when-skipped
- sequence/delayed/seek
- sequence/delayed/tick
- sequence/eased/seek
- sequence/eased/tick
- sequence/empty-has-length-zero
- sequence/insert-moves-no-tail
- sequence/insert/seek
- sequence/insert/tick
- sequence/intervals-add-up/seek
- sequence/intervals-add-up/tick
- sequence/join-after-empty-append
- sequence/join-after-empty-interval
- sequence/join-after-interval
- sequence/join-first
- sequence/join/seek
- sequence/join/tick
- sequence/length-from-append-before-short-join/seek
- sequence/length-from-append-before-short-join/tick
- sequence/length-from-append/seek
- sequence/length-from-append/tick
- sequence/length-from-inserted-delay
- sequence/length-from-joined-loops
- sequence/length-from-late-insert/seek
- sequence/length-from-late-insert/tick
- sequence/length-from-long-join/seek
- sequence/length-from-long-join/tick
- sequence/length-from-negative-duration
- sequence/length-from-trailing-interval/seek
- sequence/length-from-trailing-interval/tick
- sequence/loops-with-restart
- sequence/loops-with-yoyo
- sequence/nested-keeps-its-children
- sequence/nested-three-deep/seek
- sequence/nested-three-deep/tick
- sequence/nested-with-loops
- sequence/nested/seek
- sequence/nested/tick
- sequence/only-an-interval
- sequence/order-ignores-child-delay
- sequence/paused-child-plays
- sequence/rewind-resets-later-children
- sequence/zero-duration-child
- sparse/a-second-short-of-a-long-loop
- sparse/cancel-in-the-last-frame
- sparse/complete-after-a-seek-and-a-cancel
- sparse/complete-step-after-a-seek-in-its-write
- sparse/inner-sequence-plays-on-after-its-end
- sparse/no-inherited-ends-or-ease-without-loops
- sparse/old-value-of-a-later-delay
- sparse/second-seek-past-the-end
- sparse/seek-to-the-end-canceled-in-its-write
- sparse/time-zero-writes-with-a-negative-delay
- step/cancel-before-first-frame
- step/cancel-in-delay
- step/cancel-infinite
- step/cancel-keeps-time-and-count
- step/cancel-leaves-the-value
- step/cancel-while-playing
- step/complete-in-skipped-delay
- step/complete-more-loops-than-binary32-holds
- step/complete-restart-1
- step/complete-restart-2
- step/complete-state-from-second-loop
- step/complete-state-one-loop
- step/complete-while-paused
- step/complete-yoyo-1
- step/complete-yoyo-4
- step/completing-is-not-canceling
- step/disposed-after-completing/seek
- step/disposed-after-completing/tick
- step/playing-and-active-while-running/seek
- step/playing-and-active-while-running/tick
- step/seek-below-zero
- step/seek-fires-callbacks
- step/seek-ignores-and-keeps-speed
- step/seek-includes-delay
- step/seek-then-frames
- step/seek-to-the-same-time
- step/seek-writes-at-once
- step/set-speed-does-not-evaluate
- step/silent-after-complete-step
- step/silent-after-completing/seek
- step/silent-after-completing/tick
- step/speed-and-time-scale
- step/speed-applies-to-delay
- step/speed-changes
- step/speed-very-high
- step/speed-very-low
- step/still-frame-by-dt
- step/still-frame-by-speed
- step/still-frame-by-time-scale
- step/time-scale-very-high
- target/chained-motion-writes-last
- target/later-child-shows-at-creation
- target/newest-wins
- target/older-shows-during-a-delay
- turn/bystanders-of-a-replacement
- turn/bystanders-when-the-first-is-canceled
- turn/bystanders-when-the-last-is-canceled
- turn/cancel-both-neighbours
- turn/cancel-neighbours-as-they-end
- turn/cancel-neighbours-as-they-loop
- turn/chain-beside-a-finished-motion
- turn/chain-double
- turn/chain-float
- turn/chain-from-a-cancel-in-a-frame
- turn/chain-from-cancel-step
- turn/chain-from-complete-step
- turn/chain-from-seek-step
- turn/chain-into-a-freed-slot
- turn/chain-of-another-kind
- turn/chain-of-sequences
- turn/chain-of-three
- turn/complete-another
- turn/delivery-is-not-split
- turn/first-to-write-wins
- turn/neighbours-of-one-that-cancels-itself
- turn/neighbours-of-one-that-completes-itself
- turn/order-after-a-delay
- turn/order-after-seek
- turn/order-after-set-speed
- turn/order-of-a-chained-motion
- turn/order-of-a-sequence
- turn/order-of-completions
- turn/order-of-creation
- turn/order-of-newcomers
- turn/order-of-twenty
- turn/order-survives-another-kind
- turn/put-a-neighbour-in-a-sequence
- turn/seek-another
- turn/speed-of-both-neighbours
- value/bright-color
- value/color-from-clear
- value/color/seek
- value/color/tick
- value/double-beyond-binary32
- value/double-small-span-far-from-zero/seek
- value/double-small-span-far-from-zero/tick
- value/double/seek
- value/double/tick
- value/equal-ends-are-still-written
- value/float-falling-through-zero/seek
- value/float-falling-through-zero/tick
- value/float-large/seek
- value/float-large/tick
- value/float-rising/seek
- value/float-rising/tick
- value/float-standing-still/seek
- value/float-standing-still/tick
- value/rect-turns-inside-out
- value/rect/seek
- value/rect/tick
- value/vector-of-2/seek
- value/vector-of-2/tick
- value/vector-of-3/seek
- value/vector-of-3/tick
- value/vector-of-4/seek
- value/vector-of-4/tick
- value/vector-of-unlike-sizes
- whole/complete-after-rewind-still-ends
- whole/ends-after-the-wrap
- whole/goes-after-a-late-cancel
- whole/goes-after-its-write-has-made-cancel
- whole/goes-after-its-write-has-made-complete
- whole/plays-on-after-a-stale-delivery
- whole/plays-on-after-an-interrupted-delivery
- whole/sought-after-cancel-still-goes
- whole/sought-after-the-end-still-goes
