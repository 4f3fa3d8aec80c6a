# Known differences from LitMotion, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: Motion
differences:
  callback.at-once:
    reason: The step is made at once, but a new animation writes nothing until its first frame.
    cases:
      callback/create-in-last-write/seek:
        observed: 'step 2, writes of b: none'
        fingerprint: 8f60911b6203
      callback/create-in-last-write/tick:
        observed: 'step 2, writes of b: none'
        fingerprint: 9cc8b6e9f3c6
      callback/create-in-write-of-complete-step:
        observed: 'step 2, writes of b: none'
        fingerprint: 8f60911b6203
      callback/create-on-cancel:
        observed: 'step 2, writes of b: none'
        fingerprint: 94392de51c5f
      callback/each-before-the-next-motion:
        observed: 'step 3, writes of after_a: none'
        fingerprint: 629a3cc1f89c
      callback/steps-in-order:
        observed: 'step 2, writes of b: none'
        fingerprint: f7d4a68a07e6
  callback.depth-first:
    reason: A seek or complete() takes effect at the animation's next turn, and not inside the callback that makes
      it.
    cases:
      callback/tree-of-completes:
        observed: 'step 5, order of events: a.complete, b.complete, c.complete, d.complete'
        fingerprint: 8330d64b0b77-767ff1
      callback/tree-of-seeks:
        observed: 'step 4, value written by c: 0.75'
        fingerprint: e4f06443eb5c
  callback.every-firing:
    reason: A new animation writes nothing until its first frame, and every frame of a delay writes.
    cases:
      callback/counts-are-apart:
        observed: 'step 4, writes of c: none'
        fingerprint: 9ed7c7d8128d
      callback/second-write/seek:
        observed: 'step 3, writes of b: none'
        fingerprint: 8284d34a2bb3
      callback/second-write/tick:
        observed: 'step 3, writes of b: none'
        fingerprint: 7f2d7a4b6316
      callback/skipped-writes-do-not-count:
        observed: 'step 3, value written by b: 1'
        fingerprint: bf9533b09789
      callback/write-inside-write:
        observed: 'step 2, writes of b: none'
        fingerprint: 46b507da408c
      callback/write-inside-write-by-complete:
        observed: 'step 2, writes of b: none'
        fingerprint: 7aaf9da6ad44
  callback.refused-step:
    reason: Nothing is refused, so these steps take effect; and a new animation writes nothing until its first frame.
    cases:
      callback/cancel-on-a-motion-long-gone:
        observed: 'step 5, writes of b: none'
        fingerprint: c27283f1fb2e
      callback/complete-on-a-motion-long-gone:
        observed: 'step 5, writes of b: none'
        fingerprint: 651e428cd1a2
      callback/goes-on-after-refusal:
        observed: 'step 2, writes of b: none'
        fingerprint: 26b0b0af4f67
      callback/refusal-leaves-the-delivery-alone:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 7fe8639fb459
      callback/seek-on-a-motion-long-gone:
        observed: 'step 5, writes of b: none'
        fingerprint: 12a2f3d9e082
      callback/set-speed-on-a-motion-long-gone:
        observed: 'step 5, writes of b: none'
        fingerprint: 70e1a77d072b
  callback.state-first:
    reason: Nothing is refused, so stop() takes effect in the last write and in onComplete; and complete() in the
      write of another complete() starts a new play, so that onComplete never fires.
    cases:
      callback/cancel-in-last-complete/seek:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: c417f440e816
      callback/cancel-in-last-complete/tick:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: aa2d7e74192d
      callback/cancel-in-write-of-complete-step:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: c417f440e816
      callback/cancel-itself-in-last-write:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: aa2d7e74192d
      callback/complete-in-write-of-complete-step:
        observed: 'step 2, complete events of m: none'
        fingerprint: d859acbf263b
  complete.value:
    reason: complete() at a negative speed ends on the start value.
    cases:
      step/complete-while-reversed:
        observed: 'step 4, value held by m: 0'
        fingerprint: 16aabadb1dd2
  dispatcher.disposes-its-own:
    reason: A finished animation is never disposed, so complete() still writes.
    cases:
      dispatcher/complete-after-anothers-frame:
        observed: 'step 4, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: 84c9a07f68be
  dispatcher.rewinds:
    reason: A clock that goes back past the start takes the start with it.
    cases:
      dispatcher/back-past-zero:
        observed: 'step 4, value held by m: 0.75'
        fingerprint: aeff2137573d
      sparse/rewound-dispatcher-is-before-the-start:
        observed: 'step 2, writes of m: 1 write (0.5)'
        fingerprint: f9322f2d3d7a
  duration.negative:
    reason: A negative duration is taken off the repeat delays, so a repeating animation ends early.
    cases:
      position/negative-duration-every-loop/seek:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 203ab58527c4
      position/negative-duration-every-loop/tick:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 0f0afcb23721
  duration.zero-completes:
    reason: animate() makes no animation for a duration of 0, so a seek does nothing, and the end value comes with
      the next frame.
    cases:
      position/zero-duration-every-loop-without-delay/seek:
        observed: 'step 2, value held by m: 0'
        fingerprint: e5a11d43249e
      position/zero-duration/seek:
        observed: 'step 2, value held by m: 0'
        fingerprint: e5a11d43249e
  duration.zero-infinite:
    reason: An endless animation of duration 0 writes its end value.
    cases:
      position/zero-duration-infinite-after-delay/seek:
        observed: 'step 3, value held by m: 20'
        fingerprint: 9d28a30edce7
      position/zero-duration-infinite-after-delay/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      position/zero-duration-infinite-without-delay/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      reported/zero-duration-infinite:
        observed: 'step 2, value held by m: 1'
        fingerprint: d300abd980b2
  duration.zero-needs-time:
    reason: An animation of duration 0 writes its end value in the first frame at or after its start time, even
      if no time passes.
    cases:
      position/zero-duration-at-end-of-delay/seek:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 8250f7ddcc4d
      position/zero-duration-at-end-of-delay/tick:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 597755e25e32
      position/zero-duration-in-still-frame:
        observed: 'step 2, value held by m: 1'
        fingerprint: 90dde9235d13
      reported/delay-with-zero-duration:
        observed: 'step 3, complete events of m: 1 event'
        fingerprint: 7e710a332522
  ease.back:
    reason: backOut is the cubic Bézier curve (0.33, 1.53, 0.69, 0.99), and backIn is its reverse.
    cases:
      ease/inback-sweep:
        observed: 'step 2, value held by m: 5.174139685293344e-05'
        fingerprint: d115876949c6
      ease/inback/seek:
        observed: 'step 2, value held by m: -0.01871094542648799'
        fingerprint: 5503be0581ba
      ease/inback/tick:
        observed: 'step 2, value held by m: -0.01871094542648799'
        fingerprint: d89209f21fc6
      ease/outback-sweep:
        observed: 'step 2, value held by m: 0.0708087070281818'
        fingerprint: ca0eba0faef9
      ease/outback/seek:
        observed: 'step 2, value held by m: 0.48183593750000003'
        fingerprint: f5a35890ef72
      ease/outback/tick:
        observed: 'step 2, value held by m: 0.48183593750000003'
        fingerprint: ba50d3b86af4
  ease.in-out-back:
    reason: backInOut mirrors the Bézier curve of backIn.
    cases:
      ease/inoutback-sweep:
        observed: 'step 2, value held by m: -0.00037142618513141823'
        fingerprint: 769c4ebe3bb1
      ease/inoutback/seek:
        observed: 'step 2, value held by m: -0.028765525221612354'
        fingerprint: f042da9e1a70
      ease/inoutback/tick:
        observed: 'step 2, value held by m: -0.028765525221612354'
        fingerprint: 469ae10627e1
  event.skip-in-delay:
    reason: Every frame of a delay writes, with the start value in the first delay and the last loop's end in a
      repeatDelay, and so does a negative time.
    cases:
      event/skip-in-first-delay/seek:
        observed: 'step 2, writes of m: 1 write (0)'
        fingerprint: e91f0bc5cd76
      event/skip-in-first-delay/tick:
        observed: 'step 2, writes of m: 1 write (0)'
        fingerprint: 086e22149ffc
      event/skip-in-later-delay/seek:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: bd601e1d800d
      event/skip-in-later-delay/tick:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: ce5c6ac0a73e
      event/skip-on-rewind-into-delay:
        observed: 'step 3, writes of m: 1 write (0)'
        fingerprint: a782bb6f7551
      sparse/negative-time-is-skipped-backwards:
        observed: 'step 3, writes of m: 1 write (0)'
        fingerprint: 158a4e44d32a
      sparse/negative-time-is-skipped-by-seek:
        observed: 'step 2, writes of m: 1 write (0.5)'
        fingerprint: 4b5301d3f037
      sparse/rewound-dispatcher-with-a-negative-delay:
        observed: 'step 2, writes of m: 1 write (1)'
        fingerprint: 436c88e678e5
      sparse/seek-before-zero-with-a-negative-delay:
        observed: 'step 2, writes of m: 1 write (1)'
        fingerprint: 62e860e0ccce
  loop.boundary-starts-next:
    reason: A time exactly on a boundary is the end of the earlier loop.
    cases:
      documented/boundary-table:
        observed: 'step 3, value held by m: 1'
        fingerprint: 9a33d66e8a84
      position/boundary-after-delay/seek:
        observed: 'step 3, value held by m: 20'
        fingerprint: 9d28a30edce7
      position/boundary-after-delay/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      position/boundary-from-above:
        observed: 'step 3, value held by m: 1'
        fingerprint: a1ba74aafc30
      position/boundary-of-infinite-loops/seek:
        observed: 'step 3, value held by m: 20'
        fingerprint: 9d28a30edce7
      position/boundary-of-infinite-loops/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      position/boundary/seek:
        observed: 'step 3, value held by m: 1'
        fingerprint: 8995f6fdc2e7
      position/boundary/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 8559058ef151
  motion.writes-at-creation:
    reason: Nothing is written until the first frame.
    cases:
      motion/writes-at-creation-despite-infinite-loops:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
      motion/writes-at-creation-despite-negative-delay:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
      motion/writes-at-creation-despite-skipped-delay:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
      motion/writes-at-creation-double:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
      motion/writes-at-creation-float:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
      motion/writes-start-with-zero-duration:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
  order.creation:
    reason: An animation that a callback makes takes its place straight after its maker, ahead of older ones.
    cases:
      turn/order-of-a-chained-motion:
        observed: 'step 4, order of turns: c before b'
        fingerprint: 18c079299a2a-05b634
      turn/order-of-newcomers:
        observed: 'step 2, writes of b: none'
        fingerprint: 839c8b9e246e
  pool.own-parameters:
    reason: Every frame of a delay writes, with the start value in the first delay and the last loop's end in a
      repeatDelay.
    cases:
      pool/own-delay-type:
        observed: 'step 6, value held by b1: 1'
        fingerprint: 7d946fa47611
      pool/own-skipping-by-default:
        observed: 'step 6, writes of b1: 1 write (0)'
        fingerprint: f80d563a9460
  pool.stale-handle:
    reason: No other animation is touched, but a finished one is never disposed, so it still has a time.
    cases:
      pool/stale-time-and-count:
        observed: 'step 3, time of old: 1.5'
        fingerprint: 10f3b51418f6
  quirk.delivery-goes-on:
    reason: Setting the time in the last update of complete() takes the animation back, and it does not complete.
    cases:
      sparse/complete-step-after-a-seek-in-its-write:
        observed: 'step 2, complete events of m: none'
        fingerprint: d859acbf263b
  quirk.late-kind-jumps:
    reason: Each motion moves by its frame alone, which is the corrected form.
    cases:
      quirk/color-jumps-after-vector:
        observed: 'step 4, complete events of m: none'
        fingerprint: 50cb02d1ace8
      quirk/first-motion-jumps:
        observed: 'step 4, value written by a: 0.5'
        fingerprint: 55c4a2a9c0a1
      quirk/jump-counts-idle-frames:
        observed: 'step 4, value held by m: 0.125'
        fingerprint: eeaecfc01de3
      quirk/jump-is-multiplied-by-speed:
        observed: 'step 4, value held by m: 0.25'
        fingerprint: '528777687543'
      quirk/kind-jumps-once-for-each-dispatcher:
        observed: 'step 5, value held by a: 0.25'
        fingerprint: 0ee9ad721653
      quirk/rect-jumps-after-vector:
        observed: 'step 4, complete events of m: none'
        fingerprint: 50cb02d1ace8
      quirk/second-kind-jumps:
        observed: 'step 4, value held by b: 0.5'
        fingerprint: a7b01b2e9639
      quirk/wider-vector-is-another-kind:
        observed: 'step 4, value held by b: [1, 1, 1]'
        fingerprint: 6708a3757443
  quirk.seek-revives:
    reason: Setting the time of a finished animation writes the value, but leaves it paused.
    cases:
      quirk/restart-without-preserving:
        observed: 'step 2, playing of m: false'
        fingerprint: c435fb5146d4
      quirk/revived-by-its-own-cancel:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
      quirk/revived-by-its-own-complete-after-a-seek:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
      quirk/revived-by-its-own-complete-after-the-step:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
      quirk/seek-completes-canceled:
        observed: 'step 3, complete events of m: none'
        fingerprint: 2fffc16b2efa
      quirk/seek-in-last-write-loses-complete:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 7fe8639fb459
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
    reason: onComplete comes after every write of the frame, so no old value is left to deliver; and a repeatDelay
      holds the last loop's end.
    cases:
      sparse/old-value-of-a-later-delay:
        observed: 'step 3, writes of b: 2 writes (1, 1)'
        fingerprint: 51bd0e320002
  refusal.finished:
    reason: Nothing is refused, so on a finished animation complete() writes again and stop() fires onStop.
    cases:
      refusal/cancel-after-complete:
        observed: 'step 3, cancel events of m, in a step that should be refused (finished): 1 event'
        fingerprint: f69fdac46cc1
      refusal/cancel-after-the-end:
        observed: 'step 3, cancel events of m, in a step that should be refused (finished): 1 event'
        fingerprint: 1e72238e5129
      refusal/complete-after-complete:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: cfd87e6e7246
      refusal/complete-after-the-end:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: cfd87e6e7246
  refusal.gone:
    reason: A finished animation is never disposed, so a seek and complete() still write, and stop() fires onStop.
    cases:
      refusal/cancel-when-gone:
        observed: 'step 3, cancel events of m, in a step that should be refused (gone): 1 event'
        fingerprint: 1e72238e5129
      refusal/complete-when-gone:
        observed: 'step 3, writes of m, in a step that should be refused (gone): 1 write (1)'
        fingerprint: cfd87e6e7246
      refusal/seek-when-gone:
        observed: 'step 3, writes of m, in a step that should be refused (gone): 1 write (0.5)'
        fingerprint: cfc6ce4101da
      refusal/stale-handle:
        observed: 'step 4, cancel events of old, in a step that should be refused (gone): 1 event'
        fingerprint: 95fdd8fd8fb4
  refusal.infinite:
    reason: complete() finishes an endless animation on its end value.
    cases:
      documented/complete-infinite:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: 1f9412260d47
      refusal/complete-with-loops-of-minus-one:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: b530103cc4a9
      refusal/complete-with-loops-of-minus-two:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: b530103cc4a9
  seek.evaluates:
    reason: A negative time is moved up to 0, so it does not work as a delay.
    cases:
      step/seek-below-zero:
        observed: 'step 3, value held by m: 0.75'
        fingerprint: 1d15bc1ef6af
  speed.multiplies:
    reason: A speed of 0 puts the animation on hold, and a later speed does not release it.
    cases:
      step/speed-zero-holds:
        observed: 'step 6, value held by m: 0.25'
        fingerprint: 6e6a8155a2c8
  speed.past-start:
    reason: A reversed animation finishes at time 0 and fires onComplete.
    cases:
      documented/negative-speed-two-seconds-later:
        observed: 'step 4, time of m: 0'
        fingerprint: 584011ca442c
      documented/negative-speed-writes-every-frame:
        observed: 'step 5, writes of m: none'
        fingerprint: 7fba995c5dfb
      reported/reverse-and-return:
        observed: 'step 4, time of m: 0'
        fingerprint: afd62a1b95ec
      step/backwards-past-start-and-return:
        observed: 'step 7, value held by m: 0'
        fingerprint: c5320bd37c60
      step/backwards-past-start-does-not-complete:
        observed: 'step 4, complete events of m: 1 event'
        fingerprint: 04a87a081fd9
      step/backwards-past-start-keeps-counting:
        observed: 'step 4, time of m: 0'
        fingerprint: 26230d1bd6cc
  target.last-write:
    reason: A new animation writes nothing until its first frame, and a delayed one writes its start value in every
      frame.
    cases:
      target/chained-motion-writes-last:
        observed: 'step 2, value held by the target x: 1'
        fingerprint: e3730cc5febb
      target/older-shows-during-a-delay:
        observed: 'step 3, value held by the target x: 20'
        fingerprint: 10e8a6423394
  tick.disposes:
    reason: A finished animation is never disposed, so complete() still writes, and stop() fires onStop.
    cases:
      sparse/cancel-in-the-last-frame:
        observed: 'step 3, cancel events of m, in a step that should be refused (finished): 1 event'
        fingerprint: 689fc976e23a
      sparse/complete-in-the-last-frame:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: cfd87e6e7246
  tick.still-frame:
    reason: An animation whose start and end are equal finishes at once.
    cases:
      step/still-frame-by-speed:
        observed: 'step 4, writes of m: none'
        fingerprint: 0d9730e2ac5b
  tick.stops-when-finished:
    reason: A reversed animation that is sought to its end does not finish there, and plays on backwards.
    cases:
      reported/reverse-from-the-end:
        observed: 'step 4, value held by m: 7.5'
        fingerprint: 0ec740cdb321
  time.unclamped:
    reason: The time does not go below 0.
    cases:
      position/time-goes-below-zero:
        observed: 'step 2, time of m: 0'
        fingerprint: 2fe8414bd8f6
  turn.canceled-is-silent:
    reason: stop() first writes the value of the present time. onComplete comes after every write of the frame,
      and stop() fires onStop on a neighbour that has already finished.
    cases:
      turn/cancel-both-neighbours:
        observed: 'step 4, order of events: before.value, a.value, after.value, before.cancel, after.cancel'
        fingerprint: 4b9747c11f60-48fa46
      turn/cancel-neighbours-as-they-end:
        observed: 'step 4, complete events of before: 1 event'
        fingerprint: 63e2ada418a1
      turn/first-to-write-wins:
        observed: 'step 3, writes of a: 1 write (0.25)'
        fingerprint: ba48421ab20f
  turn.chain:
    reason: A chained animation starts with the next frame, but writes nothing at creation; and one of duration
      0 calls onComplete before any frame.
    cases:
      turn/burst-of-new-motions:
        observed: 'step 3, writes of spark1: none'
        fingerprint: 4c3e32a9bd15
      turn/chain-between-others:
        observed: 'step 4, writes of b: none'
        fingerprint: 7443482b89b5
      turn/chain-double:
        observed: 'step 3, writes of b: none'
        fingerprint: 3152a4571afb
      turn/chain-float:
        observed: 'step 3, writes of b: none'
        fingerprint: 3152a4571afb
      turn/chain-of-instants:
        observed: 'step 2, complete events of m: none'
        fingerprint: 94c9b6f053f8
      turn/chain-of-three:
        observed: 'step 2, writes of b: the next one in frame 3'
        fingerprint: 3f697bc26ca2
  turn.one-each:
    reason: Each has one turn, but an animation that a callback makes writes nothing at creation.
    cases:
      turn/bystanders-of-a-replacement:
        observed: 'step 4, writes of x: the next one in frame 2'
        fingerprint: ed1791e52025
  turn.stages:
    reason: onComplete comes after every write of the frame.
    cases:
      turn/delivery-is-not-split:
        observed: 'step 4, order of events: before.value, a.value, after.value, a.complete, before.cancel, after.cancel'
        fingerprint: 77582340a9f2-4f6dad
  whole.callbacks:
    reason: A whole trace meets the differences that the other rules list, first of all the missing write at creation.
    cases:
      whole/callback-opens-a-dispatcher:
        observed: 'step 1, writes of a: none'
        fingerprint: 36499cf147b6
      whole/spinner-until-loaded:
        observed: 'step 1, writes of spinner: none'
        fingerprint: 034636c17e6d
  whole.control:
    reason: A whole trace meets the differences that the other rules list, here the write in a repeatDelay.
    cases:
      whole/seek-into-delay-still-skips-the-write:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: c3d3a9fef6d0
  whole.playback:
    reason: A whole trace meets the differences that the other rules list, first of all the missing write at creation.
    cases:
      value/color-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          backInOut.
        observed: 'step 2, value held by m: [-0.033669757184728866, 1.0336697571847289, -0.016834878592364433, -0.033669757184728866]'
        fingerprint: bcd7f92e3c03
      value/rect-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          backInOut.
        observed: 'step 2, value held by m: [-0.033669757184728866, -0.06733951436945773, -0.13467902873891546,
          2.0673395143694577]'
        fingerprint: 8f78d93834d4
      value/vector-of-2-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          backInOut.
        observed: 'step 2, value held by m: [-0.033669757184728866, 0.06733951436945773]'
        fingerprint: 9387dfbc4627
      value/vector-of-3-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          backInOut.
        observed: 'step 2, value held by m: [-0.033669757184728866, 0.06733951436945773, -0.1010092715541866]'
        fingerprint: a73128f48cc1
      value/vector-of-4-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          backInOut.
        observed: 'step 2, value held by m: [-0.033669757184728866, 0.06733951436945773, -0.1010092715541866, -0.13467902873891546]'
        fingerprint: bc79f923e735
      whole/degenerate-negative-delay:
        observed: 'step 1, writes of m: none'
        fingerprint: 144b7c5f5512
      whole/degenerate-negative-duration:
        observed: 'step 1, writes of m: none'
        fingerprint: 502be72f20ba
      whole/degenerate-never-ending-instant:
        observed: 'step 1, writes of m: none'
        fingerprint: 86df1b9e2f34
      whole/degenerate-repeating-timer:
        observed: 'step 1, writes of m: none'
        fingerprint: 8e9cf103a298
      whole/degenerate-timer:
        observed: 'step 1, writes of m: none'
        fingerprint: f87b719bfada
      whole/plain:
        observed: 'step 1, writes of m: none'
        fingerprint: 5ad6d0421cda
edition: 3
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
laws:
  edition: 1
passing:
- callback/cancel-each-other
- callback/cancel-in-last-value
- callback/cancel-itself-in-write/seek
- callback/cancel-itself-in-write/tick
- callback/complete-in-last-complete/seek
- callback/complete-in-last-complete/tick
- callback/complete-in-last-value/seek
- callback/complete-in-last-value/tick
- callback/complete-itself-in-write
- callback/completing-itself-in-a-seek
- callback/new-speed-stays
- callback/refusal-stays-inside
- callback/seek-in-write-stays
- callback/seek-inside-a-seek-stays
- callback/seek-itself-to-the-end
- callback/seek-outside-a-frame
- callback/speed-in-last-write-drops-nothing
- callback/speed-of-a-new-motion
- callback/tree-of-cancels
- callback/tree-of-cancels-in-a-frame
- callback/twenty-deep
- dispatcher/apart-from-the-default
- dispatcher/chain-on-the-same
- dispatcher/chain-onto-the-default
- dispatcher/completed-until-its-own-frame
- dispatcher/created-late
- dispatcher/dt-in-binary64
- dispatcher/finished-motion-stays-finished
- dispatcher/long-frame
- dispatcher/negative-dt
- dispatcher/new-after-other-frames
- dispatcher/not-gone-after-anothers-frame
- dispatcher/seek-from-another
- dispatcher/short-frame-on-an-old-clock
- dispatcher/speed
- dispatcher/speed-applies
- dispatcher/still-frame
- dispatcher/two-named
- documented/every-loop-delay
- documented/loop-end-value-never-written
- documented/seek-equals-tick/seek
- documented/seek-equals-tick/tick
- documented/symmetric-ease-flip-linear
- documented/symmetric-ease-yoyo-linear
- ease/incirc-sweep
- ease/incirc/seek
- ease/incirc/tick
- ease/inoutcirc-sweep
- ease/inoutcirc/seek
- ease/inoutcirc/tick
- ease/linear/seek
- ease/linear/tick
- ease/outcirc-sweep
- ease/outcirc/seek
- ease/outcirc/tick
- edge/negative-duration
- edge/negative-duration-complete
- event/complete-comes-last/seek
- event/complete-comes-last/tick
- event/complete-once/seek
- event/complete-once/tick
- event/loop-before-complete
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
- event/value-before-loop/seek
- event/value-before-loop/tick
- motion/created-after-idle-frames
- motion/created-late
- motion/creation-fires-no-callback
- motion/neighbour-is-canceled
- motion/neighbours-finish
- motion/pooled-motion-starts-clean
- motion/total-duration-every-loop-delay
- motion/total-duration-first-loop-delay
- motion/total-duration-negative-delay
- motion/total-duration-three-loops
- motion/total-duration-zero-duration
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
- pool/gaps-are-filled
- pool/gaps-left-by-cancel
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
- pool/no-inherited-delay-type
- pool/no-inherited-dispatcher
- pool/no-inherited-endless-loop
- pool/no-inherited-flip
- pool/no-inherited-pause
- pool/no-inherited-previous-status
- pool/no-inherited-progress-after-cancel
- pool/no-inherited-progress-after-complete
- pool/no-inherited-progress-after-playing
- pool/no-inherited-speed
- pool/no-inherited-timing
- pool/no-inherited-yoyo
- pool/own-delay
- pool/own-dispatcher
- pool/own-duration
- pool/own-flip
- pool/own-from
- pool/own-handle-in-the-last-callback
- pool/own-loops
- pool/own-skipping-before-the-start
- pool/own-to
- pool/own-yoyo
- pool/replaced-within-a-frame
- pool/stale-cancel
- pool/stale-complete
- pool/stale-seek
- pool/stale-speed
- pool/stale-state
- pool/target-moves-with-its-motion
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
- position/every-loop-delay-with-flip/seek
- position/every-loop-delay-with-flip/tick
- position/every-loop-delay-with-restart/seek
- position/every-loop-delay-with-restart/tick
- position/every-loop-delay-with-yoyo/seek
- position/every-loop-delay-with-yoyo/tick
- position/every-loop-without-delay/seek
- position/every-loop-without-delay/tick
- position/first-loop-delay-with-flip/seek
- position/first-loop-delay-with-flip/tick
- position/first-loop-delay-with-restart/seek
- position/first-loop-delay-with-restart/tick
- position/first-loop-delay-with-yoyo/seek
- position/first-loop-delay-with-yoyo/tick
- position/fraction-of-0.5-seconds/seek
- position/fraction-of-0.5-seconds/tick
- position/fraction-of-5-seconds/seek
- position/fraction-of-5-seconds/tick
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
- position/negative-delay-with-zero-duration
- position/negative-delay/seek
- position/negative-delay/tick
- position/negative-duration/seek
- position/negative-duration/tick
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
- position/time-keeps-overshoot
- position/time-runs-through-loops/seek
- position/time-runs-through-loops/tick
- position/zero-duration-after-delay/seek
- position/zero-duration-after-delay/tick
- position/zero-duration-every-loop-without-delay/tick
- position/zero-duration-every-loop/seek
- position/zero-duration-every-loop/tick
- position/zero-duration-finishes-every-loop/seek
- position/zero-duration-finishes-every-loop/tick
- position/zero-duration-flip-ends-after-2
- position/zero-duration-infinite-without-delay/seek
- position/zero-duration-sought-to-zero
- position/zero-duration-yoyo-ends-after-2
- position/zero-duration/tick
- progress/flip-direction-after-long-frame
- progress/flip-ends-after-1/seek
- progress/flip-ends-after-1/tick
- progress/flip-ends-after-2/seek
- progress/flip-ends-after-2/tick
- progress/flip-ends-after-3/seek
- progress/flip-ends-after-3/tick
- progress/flip-incirc/seek
- progress/flip-incirc/tick
- progress/flip-linear/seek
- progress/flip-linear/tick
- progress/flip-on-boundaries/seek
- progress/flip-on-boundaries/tick
- progress/yoyo-direction-after-long-frame
- progress/yoyo-ends-after-1/seek
- progress/yoyo-ends-after-1/tick
- progress/yoyo-ends-after-2/seek
- progress/yoyo-ends-after-2/tick
- progress/yoyo-ends-after-3/seek
- progress/yoyo-ends-after-3/tick
- progress/yoyo-incirc/seek
- progress/yoyo-incirc/tick
- progress/yoyo-linear/seek
- progress/yoyo-linear/tick
- progress/yoyo-on-boundaries/seek
- progress/yoyo-on-boundaries/tick
- quirk/cancel-after-complete
- quirk/canceled-inside-its-own-cancel
- quirk/canceled-twice
- quirk/completed-twice
- quirk/completed-twice-by-a-seek
- quirk/last-takes-the-place
- quirk/loop-after-cancel-by-another
- quirk/loop-after-cancel/seek
- quirk/loop-after-cancel/tick
- quirk/loop-twice-after-complete
- quirk/old-value-after-a-seek
- quirk/revived-after-anothers-frame
- refusal/cancel-after-cancel
- refusal/complete-after-cancel
- refusal/set-speed-when-gone
- reported/huge-step-keeps-phase
- rounding/late-time-with-everyloop-delay
- rounding/late-time-with-firstloop-delay
- rounding/late-time/seek
- rounding/late-time/tick
- rounding/loop-beyond-binary32
- rounding/new-motion-on-an-old-clock
- rounding/short-frames-late-in-a-run
- sparse/a-second-short-of-a-long-loop
- sparse/canceled-endless-motion-is-finished
- sparse/complete-after-a-seek-and-a-cancel
- sparse/rewound-dispatcher-writes-the-start
- sparse/second-seek-past-the-end
- sparse/seek-to-the-end-canceled-in-its-write
- sparse/time-runs-past-the-end
- sparse/time-zero-writes-with-a-negative-delay
- step/backwards
- step/backwards-across-restart-boundary
- step/backwards-across-yoyo-boundary
- step/cancel-before-first-frame
- step/cancel-in-delay
- step/cancel-infinite
- step/cancel-keeps-time-and-count
- step/cancel-leaves-the-value
- step/cancel-while-playing
- step/complete-flip-1
- step/complete-flip-4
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
- step/infinite-backwards-past-start
- step/playing-and-active-while-running/seek
- step/playing-and-active-while-running/tick
- step/seek-fires-callbacks
- step/seek-ignores-and-keeps-speed
- step/seek-includes-delay
- step/seek-then-frames
- step/seek-to-the-same-time
- step/seek-while-paused
- step/seek-writes-at-once
- step/set-speed-does-not-evaluate
- step/silent-after-complete-step
- step/silent-after-completing/seek
- step/silent-after-completing/tick
- step/speed-applies-to-delay
- step/speed-changes
- step/speed-very-high
- step/speed-very-low
- step/still-frame-by-dt
- target/newest-wins
- turn/bystanders-when-the-first-is-canceled
- turn/bystanders-when-the-last-is-canceled
- turn/cancel-neighbours-as-they-loop
- turn/chain-beside-a-finished-motion
- turn/chain-from-a-cancel-in-a-frame
- turn/chain-from-cancel-step
- turn/chain-from-complete-step
- turn/chain-from-seek-step
- turn/chain-into-a-freed-slot
- turn/chain-of-another-kind
- turn/complete-another
- turn/neighbours-of-one-that-cancels-itself
- turn/neighbours-of-one-that-completes-itself
- turn/order-after-a-delay
- turn/order-after-seek
- turn/order-after-set-speed
- turn/order-of-completions
- turn/order-of-creation
- turn/order-of-twenty
- turn/order-on-a-named-dispatcher
- turn/order-survives-another-kind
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
- whole/ends-after-the-wrap
- whole/goes-after-a-late-cancel
- whole/goes-after-its-write-has-made-cancel
- whole/goes-after-its-write-has-made-complete
- whole/plays-on-after-a-stale-delivery
- whole/plays-on-after-an-interrupted-delivery
- whole/sought-after-cancel-still-goes
- whole/sought-after-the-end-still-goes
