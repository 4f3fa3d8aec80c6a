# Known differences from LitMotion, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: tween.js
differences:
  callback.at-once:
    reason: A new tween writes nothing until its first update, and onRepeat fires between loops only, so a callback
      on the last loop never runs.
    cases:
      callback/cancel-in-last-loop:
        observed: 'step 3, cancel events of b: none'
        fingerprint: cc8e3c3a5188
      callback/create-in-last-write/tick:
        observed: 'step 2, order of events: m.value, m.complete, b.value'
        fingerprint: a5cfda2e07f8-a0f0a2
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
        fingerprint: 7ef62044ed5c
  callback.ends-itself:
    reason: end() goes to the end of the current loop, so a tween with loops left does not complete.
    cases:
      callback/complete-itself-on-loop/tick:
        observed: 'step 2, complete events of m: none'
        fingerprint: c4dd7aec26dd
  callback.refused-step:
    reason: Nothing is refused, so these steps take effect.
    cases:
      callback/complete-on-a-motion-long-gone:
        observed: 'step 5, writes of old: 1 write (1)'
        fingerprint: 51698ff9bd58
      callback/refusal-leaves-the-delivery-alone:
        observed: 'step 2, loop events of m: 2 events'
        fingerprint: f3277c5bbc5e
  callback.state-first:
    reason: A tween is still playing in its last write and in onComplete, so stop() and end() take effect there.
    cases:
      callback/cancel-in-last-complete/tick:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: aa2d7e74192d
      callback/cancel-in-write-of-complete-step:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: c417f440e816
      callback/cancel-itself-in-last-write:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: aa2d7e74192d
      callback/complete-in-last-complete/tick:
        observed: 'step 2, complete events of m: 2 events'
        fingerprint: b95c26ae45ad
      callback/complete-in-last-value/tick:
        observed: 'step 2, complete events of m: 2 events'
        fingerprint: b95c26ae45ad
      callback/complete-in-write-of-complete-step:
        observed: 'step 2, complete events of m: 2 events'
        fingerprint: d7a0d4aed032
  complete.state:
    reason: end() goes to the end of the current loop, so a tween with loops left plays on and does not complete.
    cases:
      step/complete-state-from-second-loop:
        observed: 'step 3, complete events of m: none'
        fingerprint: 2fffc16b2efa
  complete.value:
    reason: end() writes the end of the current loop, not of the last one.
    cases:
      documented/complete-flip-2:
        observed: 'step 3, value held by m: 1'
        fingerprint: a1ba74aafc30
      documented/complete-incremental-linear:
        observed: 'step 3, value held by m: 1'
        fingerprint: a1ba74aafc30
      step/complete-flip-4:
        observed: 'step 2, value written by m: 10'
        fingerprint: 48322e8d4a62
      step/complete-incremental-4:
        observed: 'step 2, value written by m: 10'
        fingerprint: 48322e8d4a62
      step/complete-more-loops-than-the-counter-holds:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
  dispatcher.disposes-its-own:
    reason: A finished tween is never disposed, so end() still writes.
    cases:
      dispatcher/complete-after-anothers-frame:
        observed: 'step 4, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: e974e0416bed
  dispatcher.rewinds:
    reason: A negative delay moves the start time back, so the tween is still playing before time 0.
    cases:
      sparse/rewound-dispatcher-is-before-the-start:
        observed: 'step 2, writes of m: 1 write (0.25)'
        fingerprint: 42dc11366b5f
  duration.zero-completes:
    reason: A repeating tween of duration 0 writes its first loop's end and fires onRepeat in one update, and completes
      only in the next.
    cases:
      position/zero-duration-finishes-every-loop/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 23b625601707
      position/zero-duration-flip-ends-after-2:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
      position/zero-duration-incremental-ends-after-2:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
  duration.zero-infinite:
    reason: An endless tween of duration 0 writes its end value and fires onRepeat.
    cases:
      position/zero-duration-infinite-after-delay/tick:
        observed: 'step 3, loop events of m: 1 event'
        fingerprint: 1892495f6b2d
      position/zero-duration-infinite-without-delay/tick:
        observed: 'step 3, loop events of m: 1 event'
        fingerprint: 1892495f6b2d
      reported/zero-duration-infinite:
        observed: 'step 2, value held by m: 1'
        fingerprint: d300abd980b2
  duration.zero-needs-time:
    reason: A tween of duration 0 completes in the first update at or after its start time.
    cases:
      position/zero-duration-at-end-of-delay/tick:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 597755e25e32
      position/zero-duration-in-still-frame:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 8caabf60477f
      reported/delay-with-zero-duration:
        observed: 'step 3, complete events of m: 1 event'
        fingerprint: 7e710a332522
  ease.elastic:
    reason: Elastic swings with a period of 0.4.
    cases:
      ease/inelastic-ends:
        observed: 'step 3, value held by m: -0.0009773873487139777'
        fingerprint: f5393c607c9d
      ease/inelastic-sweep:
        observed: 'step 2, value held by m: -0.001055654266077812'
        fingerprint: 65df6d272253
      ease/inelastic/tick:
        observed: 'step 2, value held by m: 0.0008888473839106024'
        fingerprint: b35c03b5c3f3
      ease/outelastic-ends:
        observed: 'step 4, value held by m: 1.000977387348714'
        fingerprint: d38b6c71eb1f
      ease/outelastic-sweep:
        observed: 'step 2, value held by m: 0.12953805342755753'
        fingerprint: 68748c957b68
      ease/outelastic/tick:
        observed: 'step 2, value held by m: 1.1608985632263957'
        fingerprint: 1d930727b75b
  ease.in-out-elastic:
    reason: Elastic.InOut swings with a period of 0.4 in each half.
    cases:
      ease/inoutelastic-ends:
        observed: 'step 3, value held by m: -0.0004891046487571792'
        fingerprint: ebea721be44e
      ease/inoutelastic-sweep:
        observed: 'step 2, value held by m: -0.0005347757869944963'
        fingerprint: eed3784c49f0
      ease/inoutelastic/tick:
        observed: 'step 2, value held by m: 0.0019531250000000004'
        fingerprint: fe4749f8053b
  event.last-loop:
    reason: onRepeat fires between loops only, so the last loop has no event.
    cases:
      event/last-of-three-loops/tick:
        observed: 'step 4, loop events of m: none'
        fingerprint: 30269dba3dfc
      event/only-loop/tick:
        observed: 'step 2, loop events of m: none'
        fingerprint: 50ea38876f37
      sparse/last-loop-event-after-a-long-frame:
        observed: 'step 2, loop events of m: none'
        fingerprint: 50ea38876f37
  event.skip-in-delay:
    reason: A tween is silent in its first delay, but the update that enters a repeatDelay writes the end value.
    cases:
      event/skip-in-later-delay/tick:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: ce5c6ac0a73e
      sparse/rewound-dispatcher-with-a-negative-delay:
        observed: 'step 2, writes of m: 1 write (0.5)'
        fingerprint: f9322f2d3d7a
  event.write-in-delay:
    reason: A tween writes nothing before its start time.
    cases:
      sparse/rewound-dispatcher-writes-the-start:
        observed: 'step 2, writes of m: none'
        fingerprint: 3024100e9112
  loop.boundary-starts-next:
    reason: An update exactly on a boundary writes the end of the earlier loop.
    cases:
      position/boundary-after-delay/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      position/boundary-of-infinite-loops/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      position/boundary/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 8559058ef151
  loop.long-frame:
    reason: An update that crosses a boundary and the end uses up the repeats, and only the next one completes.
    cases:
      position/long-frame-to-the-end:
        observed: 'step 3, complete events of m: none'
        fingerprint: 23b625601707
  motion.writes-at-creation:
    reason: Nothing is written until the first update.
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
  pool.own-parameters:
    reason: 'Nothing is left over from another motion. These cases meet differences that other rules list: the end
      value is held in a repeatDelay, and the frame that crosses a loop''s end shows the old loop''s direction and
      ends.'
    cases:
      pool/own-delay-type:
        observed: 'step 6, value held by b1: 1'
        fingerprint: 7d946fa47611
      pool/own-flip:
        observed: 'step 6, value held by b1: 0.25'
        fingerprint: 7c344966bf83
      pool/own-incremental:
        observed: 'step 6, value held by b1: 0.25'
        fingerprint: 155d0bd4cc57
  progress.flip:
    reason: The ends are swapped only after the write, so the update that crosses a boundary still runs in the old
      direction.
    cases:
      documented/second-loop-throughout-flip:
        observed: 'step 3, value held by m: 0.234375'
        fingerprint: 848defbb6adb
  progress.incremental:
    reason: A relative end moves on only after the write, and by one span an update, so an update that crosses a
      boundary falls short.
    cases:
      progress/incremental-inquad/tick:
        observed: 'step 3, value held by m: 0.0625'
        fingerprint: 816e4ee55e03
      progress/incremental-linear/tick:
        observed: 'step 3, value held by m: 0.25'
        fingerprint: cbcb4a14253c
      progress/incremental-past-65536-loops/tick:
        observed: 'step 2, value held by m: 0.5'
        fingerprint: 25366fddfc8b
  quirk.complete-eases-loop-count:
    reason: end() on an Incremental tween gives the end of its current loop, which is neither E(N) nor N.
    cases:
      documented/complete-incremental-2:
        observed: 'step 3, value held by m: 1'
        fingerprint: a1ba74aafc30
      documented/complete-incremental-3:
        observed: 'step 3, value held by m: 1'
        fingerprint: a1ba74aafc30
      quirk/complete-eases-3-with-inback:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inbounce:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-incubic:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inelastic:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inexpo:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inoutback:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inoutbounce:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inoutcirc:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inoutcubic:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inoutquad:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inoutquart:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inoutquint:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inquad:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inquart:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-inquint:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-outback:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-outbounce:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-outcirc:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-outcubic:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-outquad:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-outquart:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-outquint:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-eases-3-with-outsine:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-gives-nan:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-gives-nan-to-a-double:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-incremental-vector-on-nan:
        observed: 'step 2, value held by m: [1, 2]'
        fingerprint: 2d8068ff762d
  quirk.counter-wraps:
    reason: There is no count to wrap, so loop 65,536 has its event, which is the corrected form.
    cases:
      quirk/complete-wraps-to-zero:
        observed: 'step 2, loop events of m: 1 event'
        fingerprint: 985d6af75865
      quirk/loop-65536/tick:
        observed: 'step 3, loop events of m: 1 event'
        fingerprint: 8cadf8b8a1d6
  quirk.delivery-goes-on:
    reason: end() goes to the end of the current loop, so the tween does not complete, which is neither form.
    cases:
      quirk/loop-twice-after-complete:
        observed: 'step 2, complete events of m: none'
        fingerprint: 49154723627a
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
  refusal.finished:
    reason: Nothing is refused, and end() on a finished tween writes the end value and fires onComplete.
    cases:
      refusal/complete-after-cancel:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: c3ef4abe9bb5
      refusal/complete-after-complete:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: c3ef4abe9bb5
  refusal.gone:
    reason: A finished tween is never disposed, so end() still writes.
    cases:
      refusal/complete-when-gone:
        observed: 'step 3, writes of m, in a step that should be refused (gone): 1 write (1)'
        fingerprint: c3ef4abe9bb5
  refusal.infinite:
    reason: end() on an endless tween jumps to the end of the current loop.
    cases:
      documented/complete-infinite:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: 0056156944f2
      refusal/complete-with-loops-of-minus-one:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: a5482cb21359
      refusal/complete-with-loops-of-minus-two:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: a5482cb21359
  refusal.precedence:
    reason: Nothing is refused, so end() on a stopped tween writes its end value.
    cases:
      sparse/canceled-endless-motion-is-finished:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: 562cc9fe65ed
  tick.disposes:
    reason: A finished tween is never disposed, so end() still writes.
    cases:
      sparse/complete-in-the-last-frame:
        observed: 'step 3, writes of m, in a step that should be refused (finished): 1 write (1)'
        fingerprint: c3ef4abe9bb5
  turn.chain:
    reason: A Group updates the tweens that a callback adds in the same frame, so a chain of duration 0 runs through
      at once.
    cases:
      turn/chain-of-instants:
        observed: 'step 2, complete events of c: 1 event'
        fingerprint: 463031cdd3e5
  turn.one-each:
    reason: A new tween writes nothing until its first update.
    cases:
      turn/bystanders-of-a-replacement:
        observed: 'step 4, writes of x: none'
        fingerprint: 99de9d684f84
  whole.callbacks:
    reason: A whole trace meets the differences that the other rules list, first of all the missing write at creation.
    cases:
      whole/callback-opens-a-dispatcher:
        observed: 'step 1, writes of a: none'
        fingerprint: 2ef78685f298
      whole/chain:
        observed: 'step 1, writes of m: none'
        fingerprint: 2fe484ce75d2
      whole/goes-after-its-write-has-made-complete:
        observed: 'step 3, writes of m: 1 write (0.25)'
        fingerprint: 254ce7b107d7
      whole/spinner-until-loaded:
        observed: 'step 1, writes of spinner: none'
        fingerprint: ecd65a6eb709
  whole.playback:
    reason: A whole trace meets the differences that the other rules list, first of all the missing write at creation.
    cases:
      whole/color-through-its-life:
        observed: 'step 1, writes of m: none'
        fingerprint: 4cfa8d2cfee6
      whole/flip-everyloop-skipped:
        observed: 'step 1, writes of m: none'
        fingerprint: 28d17a26e671
      whole/incremental-everyloop-skipped:
        observed: 'step 1, writes of m: none'
        fingerprint: b43a6e11a357
      whole/plain:
        observed: 'step 1, writes of m: none'
        fingerprint: a3634c248533
      whole/rect-through-its-life:
        observed: 'step 1, writes of m: none'
        fingerprint: eb022106c797
      whole/restart-firstloop-skipped:
        observed: 'step 1, writes of m: none'
        fingerprint: 8a2f89377378
      whole/vector-through-its-life:
        observed: 'step 1, writes of m: none'
        fingerprint: 3ed6397985d7
edition: 3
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
laws:
  edition: 1
passing:
- callback/cancel-each-other
- callback/cancel-in-last-value
- callback/cancel-itself-in-write/tick
- callback/cancel-itself-on-second-loop
- callback/cancel-on-a-motion-long-gone
- callback/complete-itself-in-write
- callback/completing-itself-loops-once
- callback/counts-are-apart
- callback/goes-on-after-refusal
- callback/refusal-stays-inside
- callback/second-loop-event
- callback/second-write/tick
- callback/skipped-writes-do-not-count
- callback/tree-of-cancels
- callback/tree-of-cancels-in-a-frame
- callback/tree-of-completes
- callback/write-inside-write-by-complete
- dispatcher/apart-from-the-default
- dispatcher/back-past-zero
- dispatcher/chain-on-the-same
- dispatcher/chain-onto-the-default
- dispatcher/created-late
- dispatcher/finished-motion-stays-finished
- dispatcher/long-frame
- dispatcher/negative-dt
- dispatcher/new-after-other-frames
- dispatcher/not-gone-after-anothers-frame
- dispatcher/short-frame-on-an-old-clock
- dispatcher/still-frame
- dispatcher/two-named
- documented/cancel-writes-nothing
- documented/complete-flip-3
- documented/complete-restart-2
- documented/complete-restart-3
- documented/every-loop-delay
- documented/fraction-of-one-inside-a-loop
- documented/hitch-of-2.7-seconds
- documented/loop-end-value-never-written
- documented/play-out-flip-2
- documented/play-out-flip-3
- documented/play-out-incremental-2
- documented/play-out-incremental-3
- documented/play-out-incremental-linear
- documented/play-out-restart-2
- documented/play-out-restart-3
- documented/second-loop-throughout-restart
- documented/seek-equals-tick/tick
- ease/inback-sweep
- ease/inback/tick
- ease/inbounce-beside-each-bounce
- ease/inbounce-sweep
- ease/inbounce/tick
- ease/incirc-sweep
- ease/incirc/tick
- ease/incubic-sweep
- ease/incubic/tick
- ease/inexpo-ends
- ease/inexpo-sweep
- ease/inexpo/tick
- ease/inoutback-sweep
- ease/inoutback/tick
- ease/inoutbounce-sweep
- ease/inoutbounce/tick
- ease/inoutcirc-sweep
- ease/inoutcirc/tick
- ease/inoutcubic-sweep
- ease/inoutcubic/tick
- ease/inoutexpo-ends
- ease/inoutexpo-sweep
- ease/inoutexpo/tick
- ease/inoutquad-sweep
- ease/inoutquad/tick
- ease/inoutquart-sweep
- ease/inoutquart/tick
- ease/inoutquint-sweep
- ease/inoutquint/tick
- ease/inoutsine-sweep
- ease/inoutsine/tick
- ease/inquad-sweep
- ease/inquad/tick
- ease/inquart-sweep
- ease/inquart/tick
- ease/inquint-sweep
- ease/inquint/tick
- ease/insine-sweep
- ease/insine/tick
- ease/linear/tick
- ease/outback-sweep
- ease/outback/tick
- ease/outbounce-beside-each-bounce
- ease/outbounce-sweep
- ease/outbounce/tick
- ease/outcirc-sweep
- ease/outcirc/tick
- ease/outcubic-sweep
- ease/outcubic/tick
- ease/outexpo-ends
- ease/outexpo-sweep
- ease/outexpo/tick
- ease/outquad-sweep
- ease/outquad/tick
- ease/outquart-sweep
- ease/outquart/tick
- ease/outquint-sweep
- ease/outquint/tick
- ease/outsine-sweep
- ease/outsine/tick
- edge/negative-duration
- event/complete-comes-last/tick
- event/complete-once/tick
- event/loop-in-skipped-delay
- event/loop-on-crossing/tick
- event/loop-on-flip-turns
- event/loop-on-incremental-turns
- event/loop-on-restart-turns
- event/loop-once-for-100-boundaries/tick
- event/loop-once-for-2-boundaries/tick
- event/no-loop-at-end-of-delay/tick
- event/one-write-a-frame
- event/one-write-across-a-boundary/tick
- event/one-write-of-an-unchanged-value/tick
- event/one-write-when-completing/tick
- event/one-write-within-a-loop/tick
- event/order-in-complete-step
- event/skip-in-first-delay/tick
- event/value-before-loop/tick
- motion/created-after-idle-frames
- motion/created-late
- motion/creation-fires-no-callback
- motion/neighbour-is-canceled
- motion/neighbours-finish
- motion/pooled-motion-starts-clean
- pool/created-after-cancel
- pool/created-after-cancel-before-a-frame
- pool/created-after-complete
- pool/created-after-playing
- pool/created-by-the-last-cancel
- pool/created-by-the-last-complete
- pool/created-by-the-last-frame
- pool/crowd-and-cancel
- pool/crowd-grows-within-a-frame
- pool/gaps-are-filled
- pool/gaps-left-by-cancel
- pool/hundreds-come-and-go
- pool/just-stale-cancel
- pool/just-stale-complete
- pool/moved-cancel
- pool/moved-complete
- pool/no-callback-left-by-cancel
- pool/no-inherited-callbacks
- pool/no-inherited-cancel-callback
- pool/no-inherited-delay-type
- pool/no-inherited-dispatcher
- pool/no-inherited-endless-loop
- pool/no-inherited-flip
- pool/no-inherited-incremental
- pool/no-inherited-previous-count
- pool/no-inherited-previous-status
- pool/no-inherited-progress-after-cancel
- pool/no-inherited-progress-after-complete
- pool/no-inherited-progress-after-playing
- pool/no-inherited-timing
- pool/own-delay
- pool/own-dispatcher
- pool/own-duration
- pool/own-ease
- pool/own-from
- pool/own-handle-in-the-last-callback
- pool/own-loops
- pool/own-skipping-by-default
- pool/own-to
- pool/replaced-within-a-frame
- pool/stale-cancel
- pool/stale-complete
- pool/stale-state
- pool/target-moves-with-its-motion
- position/boundary-counts-the-loop/tick
- position/delay-ends-on-time/tick
- position/delay-longer-than-duration/tick
- position/delay-shifts-the-motion/tick
- position/ends-after-more-than-65536-loops/tick
- position/ends-on-time-every-loop-delay/tick
- position/ends-on-time-first-loop-delay/tick
- position/ends-on-time-one-loop/tick
- position/ends-on-time-three-loops/tick
- position/every-loop-delay-has-no-trailing-wait/tick
- position/every-loop-delay-with-flip/tick
- position/every-loop-delay-with-incremental/tick
- position/every-loop-delay-with-restart/tick
- position/every-loop-delay-with-short-period
- position/every-loop-without-delay/tick
- position/first-loop-delay-with-flip/tick
- position/first-loop-delay-with-incremental/tick
- position/first-loop-delay-with-restart/tick
- position/fraction-of-0.5-seconds/tick
- position/fraction-of-5-seconds/tick
- position/hair-after-boundary/tick
- position/hair-around-end/tick
- position/hair-around-period/tick
- position/hair-before-boundary/tick
- position/hair-completes-zero-duration/tick
- position/hair-is-a-duration/tick
- position/infinite-as-minus-one/tick
- position/infinite-as-minus-two/tick
- position/infinite-is-not-a-large-number/tick
- position/infinite-with-every-loop-delay/tick
- position/leftover-carries-with-other-duration/tick
- position/leftover-carries/tick
- position/long-frame-into-last-loop/tick
- position/long-frame-thousands-of-loops/tick
- position/long-frame-two-boundaries/tick
- position/negative-delay-skips-loops/tick
- position/negative-delay/tick
- position/negative-duration-every-loop/tick
- position/negative-duration/tick
- position/overshoot-a-little/tick
- position/overshoot-by-many-loops/tick
- position/overshoot-with-every-loop-delay/tick
- position/same-time-in-1-frames
- position/same-time-in-24-frames
- position/shortest-first-frame
- position/zero-duration-after-delay/tick
- position/zero-duration-every-loop-without-delay/tick
- position/zero-duration-every-loop/tick
- position/zero-duration/tick
- progress/flip-a-hair-before-boundary/tick
- progress/flip-direction-after-long-frame
- progress/flip-ends-after-1/tick
- progress/flip-ends-after-2/tick
- progress/flip-ends-after-3/tick
- progress/flip-frame-by-frame
- progress/flip-incirc/tick
- progress/flip-inquad/tick
- progress/flip-linear/tick
- progress/flip-on-boundaries/tick
- progress/flip-outquad/tick
- progress/incremental-a-hair-before-boundary/tick
- progress/incremental-ends-after-1/tick
- progress/incremental-ends-after-3/tick
- progress/incremental-on-boundaries/tick
- progress/restart/tick
- quirk/boundary-flash-every-loop
- quirk/boundary-flash-flip
- quirk/boundary-flash-incremental
- quirk/cancel-after-complete
- quirk/canceled-twice
- quirk/complete-eases-3-with-inoutelastic
- quirk/complete-eases-3-with-inoutexpo
- quirk/complete-eases-3-with-inoutsine
- quirk/complete-eases-3-with-insine
- quirk/complete-eases-3-with-outelastic
- quirk/complete-eases-3-with-outexpo
- quirk/completed-twice
- quirk/last-takes-the-place
- quirk/loop-after-cancel-by-another
- quirk/loop-after-cancel/tick
- refusal/cancel-after-cancel
- refusal/cancel-after-complete
- refusal/cancel-when-gone
- refusal/stale-handle
- reported/huge-step-keeps-phase
- reported/loop-event-in-skipped-delay
- rounding/end-after-decimal-delay
- rounding/incirc-a-hair-before-its-end
- rounding/inoutcirc-beside-its-vertical
- rounding/late-time-with-everyloop-delay
- rounding/late-time-with-firstloop-delay
- rounding/late-time/tick
- rounding/new-motion-on-an-old-clock
- rounding/outcirc-beside-its-vertical
- rounding/outexpo-a-hair-before-its-end
- rounding/short-frames-late-in-a-run
- rounding/tenths-at-60-fps
- sparse/a-second-short-of-a-long-loop
- sparse/cancel-in-the-last-frame
- sparse/no-inherited-ends-or-ease-without-loops
- sparse/old-value-of-a-later-delay
- sparse/rewound-dispatcher-fires-no-loop
- sparse/time-zero-writes-with-a-negative-delay
- step/cancel-before-first-frame
- step/cancel-in-delay
- step/cancel-infinite
- step/cancel-leaves-the-value
- step/cancel-while-playing
- step/complete-flip-1
- step/complete-in-skipped-delay
- step/complete-incremental-1
- step/complete-restart-1
- step/complete-restart-2
- step/completing-is-not-canceling
- step/disposed-after-completing/tick
- step/playing-and-active-while-running/tick
- step/silent-after-complete-step
- step/silent-after-completing/tick
- step/still-frame-by-dt
- target/chained-motion-writes-last
- target/newest-wins
- target/older-shows-during-a-delay
- turn/burst-of-new-motions
- turn/bystanders-when-the-first-is-canceled
- turn/bystanders-when-the-last-is-canceled
- turn/cancel-both-neighbours
- turn/cancel-neighbours-as-they-end
- turn/cancel-neighbours-as-they-loop
- turn/chain-beside-a-finished-motion
- turn/chain-between-others
- turn/chain-double
- turn/chain-float
- turn/chain-from-a-cancel-in-a-frame
- turn/chain-from-cancel-step
- turn/chain-from-complete-step
- turn/chain-into-a-freed-slot
- turn/chain-of-another-kind
- turn/chain-of-three
- turn/complete-another
- turn/delivery-is-not-split
- turn/first-to-write-wins
- turn/neighbours-of-one-that-cancels-itself
- turn/neighbours-of-one-that-completes-itself
- turn/order-after-a-delay
- turn/order-of-a-chained-motion
- turn/order-of-completions
- turn/order-of-creation
- turn/order-of-newcomers
- turn/order-of-twenty
- turn/order-on-a-named-dispatcher
- turn/order-survives-another-kind
- value/bright-color
- value/color-climbs-past-to
- value/color-from-clear
- value/color-overshoots
- value/color/tick
- value/double-beyond-binary32
- value/double-climbs-past-to/tick
- value/double-small-span-far-from-zero/tick
- value/double/tick
- value/equal-ends-are-still-written
- value/float-climbs-past-to/tick
- value/float-falling-through-zero/tick
- value/float-large/tick
- value/float-rising/tick
- value/float-standing-still/tick
- value/rect-climbs-past-to
- value/rect-overshoots
- value/rect-turns-inside-out
- value/rect/tick
- value/vector-climbs-past-to
- value/vector-of-2-overshoots
- value/vector-of-2/tick
- value/vector-of-3-overshoots
- value/vector-of-3/tick
- value/vector-of-4-overshoots
- value/vector-of-4/tick
- value/vector-of-unlike-sizes
- whole/ends-after-the-wrap
- whole/goes-after-a-late-cancel
- whole/goes-after-its-write-has-made-cancel
