# Known differences from LitMotion, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: Phaser
differences:
  callback.at-once:
    reason: A tween that is made during a frame writes its start value only in its own turn, and the last loop has
      no onRepeat.
    cases:
      callback/cancel-in-last-loop:
        observed: 'step 3, cancel events of b: none'
        fingerprint: cc8e3c3a5188
      callback/create-in-last-write/tick:
        observed: 'step 2, order of events: m.value, m.complete, b.value'
        fingerprint: a5cfda2e07f8-a0f0a2
      callback/steps-in-order:
        observed: 'step 2, writes of b: none'
        fingerprint: 7ef62044ed5c
  callback.every-firing:
    reason: Every firing counts, but a frame that reaches a boundary writes the end of the earlier loop, and a delayed
      tween starts late.
    cases:
      callback/second-loop-event:
        observed: 'step 3, value written by m: 1'
        fingerprint: 4f668e2c42a2
      callback/skipped-writes-do-not-count:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
  callback.state-first:
    reason: A tween is marked as stopped only after onStop, and as complete only after its last write, so stop()
      there fires onStop.
    cases:
      callback/cancel-each-other:
        observed: 'step 3, cancel events of a: 2 events'
        fingerprint: a0c1570426e4
      callback/cancel-itself-in-last-write:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: aa2d7e74192d
  delay.ends-on-time:
    reason: The frame in which the delay ends, and the one after it, are spent on starting, so nothing is written
      on time.
    cases:
      position/delay-ends-on-time/tick:
        observed: 'step 2, writes of m: none'
        fingerprint: 3024100e9112
  delay.every-loop:
    reason: The frame in which the delay ends, and the one after it, are spent on starting, and so is the rest of
      the frame that ends a repeatDelay.
    cases:
      position/every-loop-delay-has-no-trailing-wait/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 23b625601707
      position/every-loop-delay-with-restart/tick:
        observed: 'step 2, value held by m: 0'
        fingerprint: d2f759ee9a39
      position/every-loop-delay-with-short-period:
        observed: 'step 3, value held by m: 0'
        fingerprint: 3d0fcdb4ea86
      position/every-loop-without-delay/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 189ad0565c0d
      reported/huge-step-keeps-phase:
        observed: 'step 2, value held by m: 0'
        fingerprint: efe7a380718d
  delay.first-loop:
    reason: The frame in which the delay ends, and the one after it, are spent on starting, so a delayed tween runs
      late.
    cases:
      position/delay-longer-than-duration/tick:
        observed: 'step 3, value held by m: 0'
        fingerprint: a58eb922bd64
      position/delay-shifts-the-motion/tick:
        observed: 'step 3, value held by m: 0'
        fingerprint: c6ea24d87f44
      position/first-loop-delay-with-restart/tick:
        observed: 'step 2, value held by m: 0'
        fingerprint: e46a56520565
  delay.negative:
    reason: A negative delay counts as none.
    cases:
      position/negative-delay-skips-loops/tick:
        observed: 'step 2, value held by m: 0.25'
        fingerprint: 6a4e5d132770
      position/negative-delay/tick:
        observed: 'step 2, value held by m: 0.25'
        fingerprint: 64085351b25e
  delay.period-starts-delayed:
    reason: The frame in which the delay ends, and the one after it, are spent on starting, so every period is late.
    cases:
      documented/every-loop-delay:
        observed: 'step 4, value held by m: 0'
        fingerprint: 2c1d1753f7a0
  dispatcher.own-clock:
    reason: The manager skips a frame of length 0.
    cases:
      dispatcher/still-frame:
        observed: 'step 2, writes of m: none'
        fingerprint: 3024100e9112
  dispatcher.rewinds:
    reason: The manager skips a frame of negative length.
    cases:
      dispatcher/back-past-zero:
        observed: 'step 4, value held by m: 1'
        fingerprint: d8adac7462aa
      dispatcher/negative-dt:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
  duration.negative:
    reason: A duration of 0 or less becomes 0.01 ms, and each loop takes a frame.
    cases:
      position/negative-duration-every-loop/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 23b625601707
      position/negative-duration/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: c79ce39eddc5
  duration.zero-completes:
    reason: A duration of 0 or less becomes 0.01 ms, and each loop takes a frame, as do the two after a delay.
    cases:
      position/zero-duration-after-delay/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: c79ce39eddc5
      position/zero-duration-finishes-every-loop/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 23b625601707
  duration.zero-every-loop:
    reason: A duration of 0 or less becomes 0.01 ms, so each loop takes a frame beyond its repeatDelay.
    cases:
      position/zero-duration-every-loop/tick:
        observed: 'step 5, complete events of m: none'
        fingerprint: 93fc64979bb8
  duration.zero-infinite:
    reason: A duration of 0 or less becomes 0.01 ms, so an endless tween writes its end value and fires onRepeat
      in every frame.
    cases:
      position/zero-duration-infinite-without-delay/tick:
        observed: 'step 3, loop events of m: 1 event'
        fingerprint: 1892495f6b2d
      reported/zero-duration-infinite:
        observed: 'step 2, value held by m: 1'
        fingerprint: d300abd980b2
  duration.zero-needs-time:
    reason: The frame in which the delay ends, and the one after it, are spent on starting, so a delayed tween of
      duration 0 completes late.
    cases:
      position/zero-duration-at-end-of-delay/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 1866603dfd14
      reported/delay-with-zero-duration:
        observed: 'step 4, complete events of m: none'
        fingerprint: cc4e156b95a7
  ease.elastic:
    reason: Elastic swings with a default period of 0.1.
    cases:
      ease/inelastic-ends:
        observed: 'step 3, value held by m: 0.0009773603970005826'
        fingerprint: 2db533a79f7a
      ease/inelastic-sweep:
        observed: 'step 2, value held by m: 0.0006046094748612742'
        fingerprint: 955978b1c7a0
      ease/inelastic/tick:
        observed: 'step 2, value held by m: -5.120011008672682e-18'
        fingerprint: e1f7e00a8d89
      ease/outelastic-ends:
        observed: 'step 3, value held by m: 0.0008751577568832936'
        fingerprint: a27ef24c8b7a
      ease/outelastic-sweep:
        observed: 'step 2, value held by m: 0.5014565304990646'
        fingerprint: c72adf1da3d4
      ease/outelastic/tick:
        observed: 'step 2, value held by m: 0.9999999999999999'
        fingerprint: 08cd5f93ab8b
  ease.expo:
    reason: Expo.easeIn is lowered by 0.001, and Expo.easeOut and Expo.easeInOut do not reach their ends.
    cases:
      ease/inexpo-ends:
        observed: 'step 3, value held by m: -2.261085449632087e-05'
        fingerprint: 04bd4a152629
      ease/inexpo-sweep:
        observed: 'step 2, value held by m: 8.826830331630118e-05'
        fingerprint: d2ef52e756f0
      ease/inexpo/tick:
        observed: 'step 2, value held by m: 0.0013226701464896895'
        fingerprint: 8519d30ee93f
      ease/inoutexpo-ends:
        observed: 'step 5, value held by m: 0.99951171875'
        fingerprint: 239673f50c9d
      ease/outexpo-ends:
        observed: 'step 5, value held by m: 0.9990234375'
        fingerprint: fbb0ca6c0b28
  ease.in-out-elastic:
    reason: Elastic.easeInOut swings with a default period of 0.1 in each half.
    cases:
      ease/inoutelastic-ends:
        observed: 'step 3, value held by m: 0.000489050700544953'
        fingerprint: b234aa599896
      ease/inoutelastic-sweep:
        observed: 'step 2, value held by m: -0.00023205000489926313'
        fingerprint: 4301734e64ab
      ease/inoutelastic/tick:
        observed: 'step 2, value held by m: -0.002762135864009951'
        fingerprint: 5861d2053ea0
  end.on-time:
    reason: A frame finishes at most one loop, and a delay costs two frames, so the end comes late.
    cases:
      position/ends-after-more-than-65536-loops/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 23b625601707
      position/ends-on-time-every-loop-delay/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 054634da9565
      position/ends-on-time-first-loop-delay/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 054634da9565
      position/ends-on-time-three-loops/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: dff660e099a3
  end.overshoot:
    reason: A frame finishes at most one loop or one delay, however long it is.
    cases:
      position/overshoot-with-every-loop-delay/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 054634da9565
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
  event.loop-in-delay:
    reason: onRepeat fires only when the repeatDelay is over.
    cases:
      event/loop-in-skipped-delay:
        observed: 'step 3, loop events of m: none'
        fingerprint: 9869d8a13a7b
      reported/loop-event-in-skipped-delay:
        observed: 'step 3, loop events of m: the next one in frame 6'
        fingerprint: 14973b6c6fda
  event.loop-once:
    reason: A frame finishes at most one loop, so the others of a long frame each fire onRepeat in a later one.
    cases:
      documented/hitch-of-2.7-seconds:
        observed: 'step 3, value held by m: 1'
        fingerprint: 4e40599a0b85
      event/loop-once-for-100-boundaries/tick:
        observed: 'step 4, loop events of m: 1 event'
        fingerprint: b380689cd49c
      event/loop-once-for-2-boundaries/tick:
        observed: 'step 4, loop events of m: 1 event'
        fingerprint: b380689cd49c
  event.one-write:
    reason: A frame that reaches a boundary writes the end of the earlier loop, and the overshoot shows only in
      the next frame.
    cases:
      documented/loop-end-value-never-written:
        observed: 'step 3, value written by m: 1'
        fingerprint: 2bf9ffca3317
      event/one-write-across-a-boundary/tick:
        observed: 'step 3, value written by m: 1'
        fingerprint: 93a1ccec1407
      event/one-write-of-an-unchanged-value/tick:
        observed: 'step 3, value written by m: 1'
        fingerprint: 93a1ccec1407
  event.order:
    reason: The order is as specified, but a frame that reaches a boundary writes the end of the earlier loop.
    cases:
      event/value-before-loop/tick:
        observed: 'step 3, value written by m: 1'
        fingerprint: 9bca880d5357
  event.skip-in-delay:
    reason: A tween is silent in its first delay but starts late, it writes its start value on entering a repeatDelay,
      and a frame of no length is skipped.
    cases:
      event/skip-in-first-delay/tick:
        observed: 'step 4, value held by m: 0'
        fingerprint: e0957c3a8e65
      event/skip-in-later-delay/tick:
        observed: 'step 3, writes of m: 1 write (0)'
        fingerprint: a2e6e3607c3f
      sparse/time-zero-writes-with-a-negative-delay:
        observed: 'step 2, writes of m: none'
        fingerprint: 3024100e9112
  event.write-in-delay:
    reason: The manager skips a frame of negative length.
    cases:
      sparse/rewound-dispatcher-writes-the-start:
        observed: 'step 2, writes of m: none'
        fingerprint: 3024100e9112
  loop.boundary-starts-next:
    reason: A frame that reaches a boundary writes the end of the earlier loop.
    cases:
      position/boundary-of-infinite-loops/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      position/boundary/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 8559058ef151
  loop.infinite:
    reason: An endless tween does go on, but a frame finishes at most one loop and writes its end.
    cases:
      position/infinite-as-minus-one/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 925b7301ddcc
      position/infinite-as-minus-two/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 925b7301ddcc
      position/infinite-with-every-loop-delay/tick:
        observed: 'step 2, value held by m: 0'
        fingerprint: d398b34e82cc
  loop.long-frame:
    reason: A frame finishes at most one loop and writes its end, and later frames work off the rest.
    cases:
      position/long-frame-into-last-loop/tick:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
      position/long-frame-thousands-of-loops/tick:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
      position/long-frame-to-the-end:
        observed: 'step 3, complete events of m: none'
        fingerprint: 23b625601707
      position/long-frame-two-boundaries/tick:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
  loop.repeats:
    reason: A frame that reaches a boundary writes the end of the earlier loop, and the overshoot shows only in
      the next frame.
    cases:
      position/leftover-carries-with-other-duration/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 840a361fc30c
      position/leftover-carries/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 4bf2872c039a
  order.creation:
    reason: The order is that of creation, but a delayed tween starts late.
    cases:
      turn/order-after-a-delay:
        observed: 'step 5, writes of a: the next one in frame 2'
        fingerprint: b328dc558a6e
  pool.own-parameters:
    reason: 'Nothing is inherited: the case also meets the late start after a delay.'
    cases:
      pool/no-inherited-delay-type:
        observed: 'step 3, value held by old: 0'
        fingerprint: fa8fb9f8d8f3
      pool/own-delay:
        observed: 'step 6, value held by b1: 0'
        fingerprint: f898ac6b3f23
      pool/own-delay-type:
        observed: 'step 10, value held by c1: 0'
        fingerprint: 38d05fa38d74
      pool/own-duration:
        observed: 'step 6, value held by b1: 0'
        fingerprint: b5d32477e825
      pool/own-ease:
        observed: 'step 6, value held by b1: 0'
        fingerprint: b5d32477e825
      pool/own-from:
        observed: 'step 6, value held by b1: 4'
        fingerprint: fb47b4674358
      pool/own-loops:
        observed: 'step 6, value held by b1: 1'
        fingerprint: b9d6d7fbc477
      pool/own-to:
        observed: 'step 6, value held by b1: 0'
        fingerprint: 14918103ab0b
  pool.stale-handle:
    reason: No other tween is touched, but a destroyed one keeps its totalElapsed.
    cases:
      pool/stale-time-and-count:
        observed: 'step 3, time of old: 1.5'
        fingerprint: 10f3b51418f6
  progress.restart:
    reason: A frame that reaches a boundary writes the end of the earlier loop, and the overshoot shows only in
      the next frame.
    cases:
      documented/second-loop-throughout-restart:
        observed: 'step 3, value held by m: 1'
        fingerprint: 1905a3ce742b
      progress/restart/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: a71147a8f4ad
  quirk.counter-wraps:
    reason: There is no count to wrap, and a frame finishes at most one loop, so onRepeat is still catching up.
    cases:
      quirk/loop-65536/tick:
        observed: 'step 3, loop events of m: 1 event'
        fingerprint: 8cadf8b8a1d6
  quirk.delivery-goes-on:
    reason: onRepeat does follow a stop() in the write, but that write is the end of the earlier loop.
    cases:
      quirk/loop-after-cancel/tick:
        observed: 'step 2, value written by m: 1'
        fingerprint: 7b44a13b21e5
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
  rounding.decimal-boundaries:
    reason: The frame in which the delay ends, and the one after it, are spent on starting, which is far more than
      rounding.
    cases:
      rounding/end-after-decimal-delay:
        observed: 'step 2, value held by m: 0.5714285811599422'
        fingerprint: 78f9f9098a07
  rounding.time-is-binary64:
    reason: Time is binary64, but a frame finishes at most one loop, so a long frame never reaches the late time.
    cases:
      rounding/late-time-with-everyloop-delay:
        observed: 'step 2, value held by m: 0'
        fingerprint: efe7a380718d
      rounding/late-time-with-firstloop-delay:
        observed: 'step 2, value held by m: 0'
        fingerprint: efe7a380718d
      rounding/late-time/tick:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
      rounding/short-frames-late-in-a-run:
        observed: 'step 3, value held by m: 1'
        fingerprint: aa739eb73000
  speed.multiplies:
    reason: timeScale does apply to the delay, but the frame in which it ends is spent on starting.
    cases:
      step/speed-applies-to-delay:
        observed: 'step 3, value held by m: 0'
        fingerprint: 3d0fcdb4ea86
  state.active-playing:
    reason: A delayed tween runs two frames late, so it is still active when it should have ended.
    cases:
      step/playing-and-active-while-running/tick:
        observed: 'step 4, active of m: true'
        fingerprint: 11f2aadef53f
  target.last-write:
    reason: The newest write wins, but a delayed tween starts late.
    cases:
      target/older-shows-during-a-delay:
        observed: 'step 4, value held by the target x: 1.5'
        fingerprint: 8998bb698e7b
  tick.still-frame:
    reason: The manager skips a frame of no length.
    cases:
      step/still-frame-by-dt:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
  tick.time-scale:
    reason: The manager's timeScale does apply to the delay, but the frame in which it ends is spent on starting.
    cases:
      step/time-scale-in-delay:
        observed: 'step 3, value held by m: 0'
        fingerprint: a58eb922bd64
  time.absolute:
    reason: A frame that reaches a boundary writes the end of the earlier loop, so the value depends on where the
      frames fall.
    cases:
      documented/seek-equals-tick/tick:
        observed: 'step 2, value held by m: 1'
        fingerprint: d8c560541bbe
  time.no-tolerance:
    reason: A duration of 0 becomes 0.01 ms, and a frame that passes a boundary or a delay's end by a hair does
      not show it.
    cases:
      position/hair-after-boundary/tick:
        observed: 'step 3, value held by m: 1'
        fingerprint: 4e40599a0b85
      position/hair-around-period/tick:
        observed: 'step 2, value held by m: 0'
        fingerprint: 2eb23e6e8dfa
      position/hair-completes-zero-duration/tick:
        observed: 'step 2, value held by m: 9.313225746154785e-05'
        fingerprint: 6b6cd2134f98
      position/shortest-first-frame:
        observed: 'step 2, complete events of m: none'
        fingerprint: 949f8634a1e6
  time.unclamped:
    reason: totalElapsed leaves out the frame in which the delay ends.
    cases:
      position/time-includes-delay/tick:
        observed: 'step 3, time of m: 0.25'
        fingerprint: 8bb947519d27
  whole.callbacks:
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event.
    cases:
      whole/callback-opens-a-dispatcher:
        observed: 'step 2, loop events of a: none'
        fingerprint: 9b68bf410fc4
      whole/chain:
        observed: 'step 2, loop events of m: none'
        fingerprint: ab52e2985672
  whole.control:
    reason: A frame finishes at most one loop, so a tween of 65,537 loops is still catching up.
    cases:
      whole/ends-after-the-wrap:
        observed: 'step 2, value held by m: 1'
        fingerprint: 28058c91d62e
  whole.playback:
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event and
      the late start after a delay.
    cases:
      whole/color-through-its-life:
        observed: 'step 3, writes of m: the next one in frame 2'
        fingerprint: 28b76ceeb537
      whole/plain:
        observed: 'step 3, loop events of m: none'
        fingerprint: 438bf8f25a47
      whole/rect-through-its-life:
        observed: 'step 3, writes of m: the next one in frame 2'
        fingerprint: 13e78ea5e51a
      whole/restart-firstloop-skipped:
        observed: 'step 3, writes of m: none'
        fingerprint: 83fdc47f8983
      whole/vector-through-its-life:
        observed: 'step 3, writes of m: the next one in frame 2'
        fingerprint: 3bfe22f46c27
edition: 3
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
laws:
  edition: 1
passing:
- callback/cancel-in-last-complete/tick
- callback/cancel-in-last-value
- callback/cancel-itself-in-write/tick
- callback/cancel-itself-on-second-loop
- callback/cancel-on-a-motion-long-gone
- callback/counts-are-apart
- callback/create-on-cancel
- callback/each-before-the-next-motion
- callback/goes-on-after-refusal
- callback/new-speed-stays
- callback/refusal-stays-inside
- callback/second-write/tick
- callback/set-speed-on-a-motion-long-gone
- callback/speed-in-last-write-drops-nothing
- callback/speed-of-a-new-motion
- callback/tree-of-cancels
- callback/tree-of-cancels-in-a-frame
- dispatcher/apart-from-the-default
- dispatcher/chain-on-the-same
- dispatcher/chain-onto-the-default
- dispatcher/completed-until-its-own-frame
- dispatcher/created-late
- dispatcher/dt-in-binary64
- dispatcher/finished-motion-stays-finished
- dispatcher/long-frame
- dispatcher/new-after-other-frames
- dispatcher/not-gone-after-anothers-frame
- dispatcher/short-frame-on-an-old-clock
- dispatcher/speed
- dispatcher/speed-applies
- dispatcher/time-scale-0
- dispatcher/time-scale-2
- dispatcher/two-named
- documented/play-out-restart-2
- documented/play-out-restart-3
- documented/zero-duration-time-scale-zero
- ease/inback-sweep
- ease/inback/tick
- ease/inbounce-beside-each-bounce
- ease/inbounce-sweep
- ease/inbounce/tick
- ease/incirc-sweep
- ease/incirc/tick
- ease/incubic-sweep
- ease/incubic/tick
- ease/inoutback-sweep
- ease/inoutback/tick
- ease/inoutbounce-sweep
- ease/inoutbounce/tick
- ease/inoutcirc-sweep
- ease/inoutcirc/tick
- ease/inoutcubic-sweep
- ease/inoutcubic/tick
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
- event/loop-on-crossing/tick
- event/loop-on-restart-turns
- event/no-loop-at-end-of-delay/tick
- event/one-write-a-frame
- event/one-write-when-completing/tick
- event/one-write-within-a-loop/tick
- motion/created-after-idle-frames
- motion/created-late
- motion/creation-fires-no-callback
- motion/neighbour-is-canceled
- motion/neighbours-finish
- motion/pooled-motion-starts-clean
- motion/writes-at-creation-despite-infinite-loops
- motion/writes-at-creation-despite-negative-delay
- motion/writes-at-creation-despite-skipped-delay
- motion/writes-at-creation-double
- motion/writes-at-creation-float
- motion/writes-start-with-zero-duration
- pool/created-after-cancel
- pool/created-after-cancel-before-a-frame
- pool/created-after-playing
- pool/created-by-the-last-cancel
- pool/created-by-the-last-frame
- pool/crowd-and-cancel
- pool/crowd-and-speed
- pool/crowd-grows-within-a-frame
- pool/gaps-are-filled
- pool/gaps-left-by-cancel
- pool/hundreds-come-and-go
- pool/just-stale-cancel
- pool/just-stale-speed
- pool/moved-cancel
- pool/moved-speed
- pool/no-callback-left-by-cancel
- pool/no-inherited-callbacks
- pool/no-inherited-cancel-callback
- pool/no-inherited-dispatcher
- pool/no-inherited-endless-loop
- pool/no-inherited-pause
- pool/no-inherited-previous-status
- pool/no-inherited-progress-after-cancel
- pool/no-inherited-progress-after-playing
- pool/no-inherited-speed
- pool/no-inherited-timing
- pool/own-dispatcher
- pool/own-handle-in-the-last-callback
- pool/own-skipping-by-default
- pool/replaced-within-a-frame
- pool/stale-cancel
- pool/stale-speed
- pool/stale-state
- pool/target-moves-with-its-motion
- position/boundary-after-delay/tick
- position/boundary-counts-the-loop/tick
- position/ends-on-time-one-loop/tick
- position/fraction-of-0.5-seconds/tick
- position/fraction-of-5-seconds/tick
- position/hair-around-end/tick
- position/hair-before-boundary/tick
- position/hair-is-a-duration/tick
- position/infinite-is-not-a-large-number/tick
- position/overshoot-a-little/tick
- position/overshoot-by-many-loops/tick
- position/same-time-in-1-frames
- position/same-time-in-24-frames
- position/time-runs-through-loops/tick
- position/zero-duration-every-loop-without-delay/tick
- position/zero-duration-in-still-frame
- position/zero-duration-infinite-after-delay/tick
- position/zero-duration/tick
- quirk/cancel-after-complete
- quirk/canceled-twice
- quirk/last-takes-the-place
- quirk/loop-after-cancel-by-another
- refusal/cancel-after-cancel
- refusal/cancel-when-gone
- refusal/set-speed-when-gone
- refusal/stale-handle
- rounding/incirc-a-hair-before-its-end
- rounding/inoutcirc-beside-its-vertical
- rounding/new-motion-on-an-old-clock
- rounding/outcirc-beside-its-vertical
- rounding/outexpo-a-hair-before-its-end
- rounding/tenths-at-60-fps
- sparse/a-second-short-of-a-long-loop
- sparse/cancel-in-the-last-frame
- sparse/no-inherited-ends-or-ease-without-loops
- sparse/rewound-dispatcher-fires-no-loop
- sparse/rewound-dispatcher-is-before-the-start
- sparse/rewound-dispatcher-with-a-negative-delay
- sparse/time-runs-past-the-end
- step/cancel-before-first-frame
- step/cancel-in-delay
- step/cancel-infinite
- step/cancel-keeps-time-and-count
- step/cancel-leaves-the-value
- step/cancel-while-playing
- step/completing-is-not-canceling
- step/disposed-after-completing/tick
- step/set-speed-does-not-evaluate
- step/silent-after-completing/tick
- step/speed-and-time-scale
- step/speed-changes
- step/speed-very-high
- step/speed-very-low
- step/speed-zero-holds
- step/still-frame-by-speed
- step/still-frame-by-time-scale
- step/time-scale
- step/time-scale-very-high
- target/chained-motion-writes-last
- target/newest-wins
- turn/burst-of-new-motions
- turn/bystanders-of-a-replacement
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
- turn/chain-into-a-freed-slot
- turn/chain-of-another-kind
- turn/chain-of-instants
- turn/chain-of-three
- turn/delivery-is-not-split
- turn/first-to-write-wins
- turn/neighbours-of-one-that-cancels-itself
- turn/order-after-set-speed
- turn/order-of-a-chained-motion
- turn/order-of-completions
- turn/order-of-creation
- turn/order-of-newcomers
- turn/order-of-twenty
- turn/order-on-a-named-dispatcher
- turn/order-survives-another-kind
- turn/speed-of-both-neighbours
- value/bright-color
- value/color-from-clear
- value/color-overshoots
- value/color/tick
- value/double-beyond-binary32
- value/double-small-span-far-from-zero/tick
- value/double/tick
- value/equal-ends-are-still-written
- value/float-falling-through-zero/tick
- value/float-large/tick
- value/float-rising/tick
- value/float-standing-still/tick
- value/rect-overshoots
- value/rect-turns-inside-out
- value/rect/tick
- value/vector-of-2-overshoots
- value/vector-of-2/tick
- value/vector-of-3-overshoots
- value/vector-of-3/tick
- value/vector-of-4-overshoots
- value/vector-of-4/tick
- value/vector-of-unlike-sizes
- whole/goes-after-a-late-cancel
- whole/goes-after-its-write-has-made-cancel
