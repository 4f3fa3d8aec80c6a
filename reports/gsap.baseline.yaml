# Known differences from LitMotion, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: GSAP
differences:
  callback.at-once:
    reason: onRepeat fires between loops only, so a callback on the last loop never runs, and a tween that a callback
      makes writes its start value again in the same frame.
    cases:
      callback/cancel-in-last-loop:
        observed: 'step 3, cancel events of b: none'
        fingerprint: cc8e3c3a5188
  callback.depth-first:
    reason: A seek to the time that a tween already has renders nothing, so the chain of writes ends there.
    cases:
      callback/twenty-deep:
        observed: 'step 2, value held by m: 0.25'
        fingerprint: f983b3a508da
  callback.in-sequence:
    reason: kill() on a timeline does not reach its children, and a child's callback that pauses or completes it
      takes effect within the frame; the last loop has no onRepeat.
    cases:
      callback/canceled-sequence:
        observed: 'step 4, cancel events of a: none'
        fingerprint: 5af010ec0f7c
      callback/child-pauses-its-sequence:
        observed: 'step 4, value held by b: 0'
        fingerprint: 020b094c0d16
      callback/sequence-cancels-itself-on-loop:
        observed: 'step 3, cancel events of a: none'
        fingerprint: a3f7f18ff1a8
      callback/sequence-has-ended-for-its-last-child:
        observed: 'step 3, complete events of s: none'
        fingerprint: 6eaf7b2a8817
      callback/sequence-on-loop:
        observed: 'step 3, value written by a: 1'
        fingerprint: e4906cf4e6f8
  callback.refused-step:
    reason: Nothing is refused, so these steps take effect.
    cases:
      callback/child-cannot-cancel-itself:
        observed: 'step 3, cancel events of a: 1 event'
        fingerprint: 8943d8d882da
      callback/refusal-leaves-the-delivery-alone:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 20ab66bdd2c5
      callback/seek-on-a-motion-long-gone:
        observed: 'step 5, writes of old: 1 write (0)'
        fingerprint: 9f2980c04a83
  callback.state-first:
    reason: A timeline takes a tween that has started, and plays it from the start.
    cases:
      callback/running-in-first-write:
        observed: 'step 3, value held by m: 0.25'
        fingerprint: f69020ce70fb
  complete.loop-event:
    reason: totalProgress(1) fires onRepeat only if it enters a later loop, and the count is then N − 1.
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
  complete.value:
    reason: repeatRefresh adds no span in a jump to the end, so an Incremental tween that is completed early stops
      on the end of its current loop.
    cases:
      documented/complete-incremental-linear:
        observed: 'step 3, value held by m: 1'
        fingerprint: a1ba74aafc30
      step/complete-incremental-4:
        observed: 'step 2, value written by m: 10'
        fingerprint: 48322e8d4a62
      step/complete-more-loops-than-the-counter-holds:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
  curve.as-ease:
    reason: A CustomEase meets the same differences in Flip and Incremental as any ease.
    cases:
      curve/flip:
        observed: 'step 2, value held by m: 0.460938'
        fingerprint: 970ee3baf4b3
  curve.segments:
    reason: Not mapped by the adapter, which does not cut off a curve that goes on after time 1.
    cases:
      curve/first-key-before-zero:
        observed: 'step 2, value held by m: 0.25'
        fingerprint: 6a4e5d132770
      curve/longer-than-one:
        outcome: unsupported
        observed: 'unsupported: the adapter does not cut off a curve that goes on after time 1'
        fingerprint: 1f6ccf6f80e2
  curve.step:
    reason: Not mapped by the adapter, which makes no stepped segment.
    cases:
      curve/step-by-in-tangent:
        outcome: unsupported
        observed: 'unsupported: the adapter maps no stepped segment'
        fingerprint: 91b293e711cb
      curve/step-by-out-tangent:
        outcome: unsupported
        observed: 'unsupported: the adapter maps no stepped segment'
        fingerprint: 91b293e711cb
      sparse/step-at-a-whole-millisecond:
        outcome: unsupported
        observed: 'unsupported: the adapter maps no stepped segment'
        fingerprint: 91b293e711cb
  duration.negative:
    reason: A negative duration is taken off the repeat delays, so a repeating tween ends early, and such a child
      completes even at the very end of a timeline.
    cases:
      position/negative-duration-every-loop/seek:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 203ab58527c4
      position/negative-duration-every-loop/tick:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 0f0afcb23721
      sequence/length-from-earlier-tail:
        observed: 'step 4, complete events of a: 1 event'
        fingerprint: 0457bc24ed58
  duration.zero-completes:
    reason: A tween of duration 0 with no repeatDelay ignores its repeats, and ends where its first loop ends whatever
      the loop type.
    cases:
      position/zero-duration-flip-ends-after-2:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
      position/zero-duration-incremental-ends-after-2:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
      position/zero-duration-yoyo-ends-after-2:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
  duration.zero-every-loop:
    reason: A tween of duration 0 with a repeatDelay renders only when the loop index changes, so it misses onComplete
      once a frame has landed inside its last wait.
    cases:
      position/zero-duration-every-loop/seek:
        observed: 'step 5, complete events of m: none'
        fingerprint: 5d08d0e5459b
      position/zero-duration-every-loop/tick:
        observed: 'step 5, complete events of m: none'
        fingerprint: 528af4bc9a22
  duration.zero-infinite:
    reason: An endless tween of duration 0 writes its end value.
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
    reason: A tween of duration 0 completes as soon as its start time is reached, which with no delay is at creation.
    cases:
      documented/zero-duration-time-scale-zero:
        observed: 'step 2, value held by m: 1'
        fingerprint: 7dee903b69c6
      position/negative-delay-with-zero-duration:
        observed: 'step 2, complete events of m: none'
        fingerprint: d859acbf263b
      position/zero-duration-at-end-of-delay/seek:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 8250f7ddcc4d
      position/zero-duration-at-end-of-delay/tick:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 597755e25e32
      position/zero-duration-in-still-frame:
        observed: 'step 2, value held by m: 1'
        fingerprint: 90dde9235d13
      position/zero-duration-sought-to-zero:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      reported/delay-with-zero-duration:
        observed: 'step 3, complete events of m: 1 event'
        fingerprint: 7e710a332522
  ease.expo:
    reason: Expo is 2^(10x − 10) blended with x⁶, so that it meets 0 without a jump.
    cases:
      ease/inexpo-ends:
        observed: 'step 3, value held by m: 0'
        fingerprint: 13ef695a936e
      ease/inexpo-sweep:
        observed: 'step 2, value held by m: 1.7e-05'
        fingerprint: 0e02c04b2e60
      ease/inexpo/seek:
        observed: 'step 2, value held by m: 0.000294'
        fingerprint: 1423d3acb7b4
      ease/inexpo/tick:
        observed: 'step 2, value held by m: 0.000294'
        fingerprint: 2755ce162e08
      ease/inoutexpo-ends:
        observed: 'step 3, value held by m: 0'
        fingerprint: 4d2eeb95d885
      ease/inoutexpo-sweep:
        observed: 'step 2, value held by m: 1.9e-05'
        fingerprint: 72526ea89bec
      ease/inoutexpo/seek:
        observed: 'step 2, value held by m: 0.000782'
        fingerprint: c4e9ef0983cc
      ease/inoutexpo/tick:
        observed: 'step 2, value held by m: 0.000782'
        fingerprint: 284d4c7c6919
      ease/outexpo-ends:
        observed: 'step 4, value held by m: 1'
        fingerprint: 08a550816fb6
      ease/outexpo-sweep:
        observed: 'step 2, value held by m: 0.10245'
        fingerprint: 072a62819121
      ease/outexpo/seek:
        observed: 'step 2, value held by m: 0.576008'
        fingerprint: 6e02d77035fc
      ease/outexpo/tick:
        observed: 'step 2, value held by m: 0.576008'
        fingerprint: 0dab8afa78aa
  ease.in-out-back:
    reason: By default back.inOut uses the constant 1.70158 without the factor 1.525.
    cases:
      ease/inoutback-sweep:
        observed: 'step 2, value held by m: -0.00079'
        fingerprint: 41d866e4a64e
      ease/inoutback/seek:
        observed: 'step 2, value held by m: -0.032068'
        fingerprint: b11579ddf715
      ease/inoutback/tick:
        observed: 'step 2, value held by m: -0.032068'
        fingerprint: ad45e129ae48
  event.last-loop:
    reason: onRepeat fires between loops only, so the last loop has no event.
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
    reason: onRepeat fires between loops only, so a jump to the end finds the count at N − 1.
    cases:
      sparse/count-stops-at-the-last-loop:
        observed: 'step 2, count in the loop event of m: 1'
        fingerprint: a707399302d6
  event.loop-in-delay:
    reason: The repeatDelay belongs to the loop before it, so onRepeat fires only when that wait is over.
    cases:
      event/loop-in-skipped-delay:
        observed: 'step 3, loop events of m: none'
        fingerprint: de96385040d0
      reported/loop-event-in-skipped-delay:
        observed: 'step 3, loop events of m: the next one in frame 6'
        fingerprint: 14973b6c6fda
  event.loop-rewind:
    reason: onRepeat fires on any change of loop, backwards too.
    cases:
      event/loop-rewind-by-seek:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: 0e84cb99fb21
      event/loop-rewind-by-speed:
        observed: 'step 4, loop events of m: 1 event (count 0)'
        fingerprint: 876d7e0a7ffa
  event.skip-in-delay:
    reason: A tween is silent until it starts, but writes its end value on entering a repeatDelay, its start value
      when it is rewound into its delay, and at a negative time that a negative delay covers.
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
      sparse/negative-time-is-skipped-backwards:
        observed: 'step 3, writes of m: 1 write (0.25)'
        fingerprint: 254ce7b107d7
      sparse/negative-time-is-skipped-by-seek:
        observed: 'step 2, writes of m: 1 write (0.25)'
        fingerprint: 4e3a70008656
      sparse/negative-time-is-skipped-in-a-sequence:
        observed: 'step 3, writes of m: 1 write (0.25)'
        fingerprint: 254ce7b107d7
      sparse/seek-before-zero-with-a-negative-delay:
        observed: 'step 2, writes of m: 1 write (0.5)'
        fingerprint: 4b5301d3f037
      sparse/time-zero-writes-with-a-negative-delay:
        observed: 'step 2, writes of m: none'
        fingerprint: 3024100e9112
  loop.boundary-starts-next:
    reason: A time exactly on a boundary is the end of the earlier loop, so the end value is written and onRepeat
      comes a frame later.
    cases:
      documented/boundary-table:
        observed: 'step 3, loop events of m: none'
        fingerprint: 3e37ef43defa
      position/boundary-after-delay/seek:
        observed: 'step 3, value held by m: 20'
        fingerprint: 9d28a30edce7
      position/boundary-after-delay/tick:
        observed: 'step 3, value held by m: 20'
        fingerprint: 8a339657c26d
      position/boundary-counts-the-loop/seek:
        observed: 'step 2, loop events of m: none'
        fingerprint: 00c75bede237
      position/boundary-counts-the-loop/tick:
        observed: 'step 2, loop events of m: none'
        fingerprint: 19ed69b3b3b8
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
    reason: immediateRender writes the start value, except that a negative delay is played at once, and a delayed
      tween of duration 0 has no way to write its start.
    cases:
      motion/writes-at-creation-despite-negative-delay:
        observed: 'step 1, value written by m: 5'
        fingerprint: 42521d241765
      motion/writes-start-with-zero-duration:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
  pool.own-parameters:
    reason: 'Nothing is left over from another motion. These cases meet differences that other rules list: the end
      value is held in a repeatDelay, and nothing is written before the start.'
    cases:
      pool/own-delay-type:
        observed: 'step 6, value held by b1: 1'
        fingerprint: 7d946fa47611
      pool/own-skipping-before-the-start:
        observed: 'step 5, writes of b1: none'
        fingerprint: 9ab7ca4b1d17
  pool.stale-handle:
    reason: No other animation is touched, but a finished one is never disposed, so it still has a time.
    cases:
      pool/stale-time-and-count:
        observed: 'step 3, time of old: 1'
        fingerprint: 7cbeff327e20
      sparse/ended-motion-is-not-its-successor:
        observed: 'step 5, complete events of s: 1 event'
        fingerprint: 960d9001ecc7
      sparse/moved-motion-is-still-running:
        observed: 'step 5, time of old: 1'
        fingerprint: 8f98403312d0
  progress.flip:
    reason: yoyoEase starts the ease afresh from the last value rendered before the turn, so the way back is 1 −
      E(t) only if a frame landed exactly on the boundary.
    cases:
      documented/second-loop-flip:
        observed: 'step 2, value held by m: 0.9375'
        fingerprint: 9ba0c0502f44
      documented/second-loop-throughout-flip:
        observed: 'step 3, value held by m: 0.984375'
        fingerprint: da607fbdfa44
      progress/flip-incirc/seek:
        observed: 'step 4, value held by m: 0.510586'
        fingerprint: e5c9917ba328
      progress/flip-incirc/tick:
        observed: 'step 4, value held by m: 0.510586'
        fingerprint: 1105163e9f68
      progress/flip-inquad/seek:
        observed: 'step 4, value held by m: 0.75'
        fingerprint: 6595fe0f9658
      progress/flip-inquad/tick:
        observed: 'step 4, value held by m: 0.75'
        fingerprint: ec4b01a46bb5
      progress/flip-outquad/seek:
        observed: 'step 4, value held by m: 0.723214'
        fingerprint: 1b654fe58125
      progress/flip-outquad/tick:
        observed: 'step 4, value held by m: 0.723214'
        fingerprint: cc960c2e18e9
  progress.incremental:
    reason: repeatRefresh adds one span for each render that changes loop, however many loops that render crosses.
    cases:
      documented/incremental-is-unclamped:
        observed: 'step 2, value held by m: 25'
        fingerprint: fe9ede669d68
      progress/incremental-past-65536-loops/seek:
        observed: 'step 2, value held by m: 1.5'
        fingerprint: b57b54f8893f
      progress/incremental-past-65536-loops/tick:
        observed: 'step 2, value held by m: 1.5'
        fingerprint: c5eb523bd6d9
  quirk.complete-eases-loop-count:
    reason: Completing an Incremental tween gives the end of its current loop, which is neither E(N) nor N.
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
      quirk/complete-eases-a-sequence-backwards:
        observed: 'step 3, value held by a: 1'
        fingerprint: bbed9eb99326
      quirk/complete-gives-nan:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-gives-nan-to-a-double:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      quirk/complete-incremental-vector-on-nan:
        observed: 'step 2, value held by m: [1, 2]'
        fingerprint: 2d8068ff762d
      quirk/completing-reads-a-long-curve:
        outcome: unsupported
        observed: 'unsupported: the adapter does not cut off a curve that goes on after time 1'
        fingerprint: 1f6ccf6f80e2
  quirk.counter-wraps:
    reason: The count does not wrap and loop 65,536 has its event, but as onRepeat fires on rewinds too, this is
      not quite the corrected form.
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
    reason: After a callback's step, onRepeat and onComplete are dropped or fire for the new position, which is
      neither form throughout.
    cases:
      quirk/frame-keeps-its-loop-after-a-rewind:
        observed: 'step 2, loop events of m: 2 events (count 0, 0)'
        fingerprint: 55449bd530c6
      quirk/loop-after-cancel-by-another:
        observed: 'step 3, loop events of a: none'
        fingerprint: f811ce1d3b57
      quirk/loop-after-cancel/seek:
        observed: 'step 2, loop events of m: none'
        fingerprint: 312da53d8dbb
      quirk/loop-after-cancel/tick:
        observed: 'step 2, loop events of m: none'
        fingerprint: 9ca858d0b092
      quirk/loop-twice-after-a-seek:
        observed: 'step 2, loop events of m: 1 event (count 1)'
        fingerprint: 985d6af75865
      quirk/loop-twice-after-complete:
        observed: 'step 2, count in the loop event of m: 2'
        fingerprint: 7568112e153c
      quirk/seek-finds-a-loop-that-was-not-due:
        observed: 'step 2, count in the loop event of m: 2'
        fingerprint: 996ab0baa4d3
      sparse/complete-after-a-seek-and-a-cancel:
        observed: 'step 2, complete events of m: none'
        fingerprint: 949f8634a1e6
      sparse/complete-step-after-a-seek-in-its-write:
        observed: 'step 2, complete events of m: none'
        fingerprint: d859acbf263b
      sparse/loop-event-after-a-seek-into-the-delay:
        observed: 'step 2, loop events of m: 2 events (count 0, 0)'
        fingerprint: 55449bd530c6
      sparse/seek-to-the-end-canceled-in-its-write:
        observed: 'step 2, complete events of m: none'
        fingerprint: d859acbf263b
  quirk.finish-cancels-children:
    reason: A timeline that completes does not interrupt its children, which is the corrected form.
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
    reason: A seek into a repeatDelay puts onRepeat off until the wait is over, and does not lose it.
    cases:
      quirk/seek-into-delay-loses-loop-event:
        observed: 'step 4, loop events of m: 1 event (count 1)'
        fingerprint: 3481d2874834
  quirk.seek-revives:
    reason: A seek restarts a finished tween, but one that was killed no longer writes to its target.
    cases:
      quirk/revived-by-its-own-cancel:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
      quirk/seek-in-last-write-loses-complete:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 7fe8639fb459
      quirk/seek-revives-canceled:
        observed: 'step 3, value held by m: 0'
        fingerprint: edb0684c0137
  quirk.step-curve-late:
    reason: Not mapped by the adapter, which makes no stepped segment.
    cases:
      quirk/completing-a-stepped-curve:
        outcome: unsupported
        observed: 'unsupported: the adapter maps no stepped segment'
        fingerprint: 91b293e711cb
      quirk/last-step-never-comes:
        outcome: unsupported
        observed: 'unsupported: the adapter maps no stepped segment'
        fingerprint: 91b293e711cb
      quirk/step-by-in-tangent-on-the-last-key:
        outcome: unsupported
        observed: 'unsupported: the adapter maps no stepped segment'
        fingerprint: 91b293e711cb
      quirk/step-on-its-key/seek:
        outcome: unsupported
        observed: 'unsupported: the adapter maps no stepped segment'
        fingerprint: 91b293e711cb
      quirk/step-on-its-key/tick:
        outcome: unsupported
        observed: 'unsupported: the adapter maps no stepped segment'
        fingerprint: 91b293e711cb
  refusal.any-item:
    reason: Nothing is refused, so a timeline takes every item.
    cases:
      refusal/first-refused-item-gives-the-reason:
        observed: 'step 5, time of endless, in a step that should be refused (running): -1'
        fingerprint: 2a70a6c0fe96
      refusal/items-after-the-refused-one-are-untouched:
        observed: 'step 4, time of b, in a step that should be refused (infinite): -1'
        fingerprint: 698eba3fe259
      refusal/second-item-is-infinite:
        observed: 'step 3, time of endless, in a step that should be refused (infinite): -1'
        fingerprint: 8303093d6517
  refusal.finished:
    reason: Nothing is refused, and totalProgress(1) on a killed tween fires onComplete.
    cases:
      refusal/complete-after-cancel:
        observed: 'step 3, complete events of m, in a step that should be refused (finished): 1 event'
        fingerprint: 682f6641cc27
      refusal/sequence-cancel-after-cancel:
        observed: 'step 3, cancel events of s, in a step that should be refused (finished): 1 event'
        fingerprint: cfe33809f7c3
  refusal.gone:
    reason: A finished tween is never disposed, so a seek still writes, and a timeline takes it.
    cases:
      refusal/append-when-gone:
        observed: 'step 3, time of m, in a step that should be refused (gone): 1'
        fingerprint: 0ed39bed4673
      refusal/seek-when-gone:
        observed: 'step 3, writes of m, in a step that should be refused (gone): 1 write (0.5)'
        fingerprint: 5c992e2f63b1
  refusal.in-sequence:
    reason: A tween in a timeline can still be controlled directly, or moved to another timeline.
    cases:
      refusal/append-on-a-child:
        observed: 'step 3, time of other, in a step that should be refused (in_sequence): 0'
        fingerprint: 166931a82222
      refusal/cancel-on-a-child:
        observed: 'step 3, cancel events of a, in a step that should be refused (in_sequence): 1 event'
        fingerprint: fa32df22dcdf
      refusal/complete-on-a-child:
        observed: 'step 3, writes of a, in a step that should be refused (in_sequence): 1 write (1)'
        fingerprint: 68cf9663df8e
      refusal/seek-on-a-child:
        observed: 'step 3, writes of a, in a step that should be refused (in_sequence): 1 write (0.5)'
        fingerprint: dc80fa391f0e
      refusal/sequence-is-a-child-already:
        observed: 'step 3, time of other, in a step that should be refused (in_sequence): 0'
        fingerprint: ac6182bcdb8f
      refusal/set-speed-on-a-child:
        observed: 'step 4, value held by a: 0.5'
        fingerprint: e8a55c492918
      sparse/child-stays-with-its-first-sequence:
        observed: 'step 4, value written by a: 0.25'
        fingerprint: b3e45a883e79
  refusal.infinite:
    reason: An endless tween has a total duration of 1e10 s, and totalProgress(1) jumps there and completes it.
      A timeline takes one too.
    cases:
      documented/complete-infinite:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: 052ebbba257e
      refusal/append-infinite:
        observed: 'step 2, time of s, in a step that should be refused (infinite): 0'
        fingerprint: b7ef3edfa525
      refusal/append-infinite-sequence:
        observed: 'step 2, time of outer, in a step that should be refused (infinite): 0'
        fingerprint: 0c523a45f60f
      refusal/complete-with-loops-of-minus-one:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: f7ac1b3b79a3
      refusal/complete-with-loops-of-minus-two:
        observed: 'step 3, writes of m, in a step that should be refused (infinite): 1 write (1)'
        fingerprint: f7ac1b3b79a3
      refusal/infinite-with-loops-of-minus-two:
        observed: 'step 2, time of s, in a step that should be refused (infinite): 0'
        fingerprint: db8d6e9b0b61
      refusal/infinite-with-zero-duration:
        observed: 'step 2, time of s, in a step that should be refused (infinite): 0'
        fingerprint: cdc9a98e9ca3
      refusal/insert-infinite:
        observed: 'step 2, time of a, in a step that should be refused (infinite): -0.5'
        fingerprint: 589ae42094ad
      refusal/join-infinite:
        observed: 'step 2, time of s, in a step that should be refused (infinite): 0'
        fingerprint: b7ef3edfa525
  refusal.precedence:
    reason: None of these steps is refused, so each takes effect.
    cases:
      refusal/finished-before-infinite:
        observed: 'step 3, complete events of m, in a step that should be refused (finished): 1 event'
        fingerprint: 0198580bf32a
      refusal/in-sequence-before-running:
        observed: 'step 4, time of other, in a step that should be refused (in_sequence): 0'
        fingerprint: 99771961c839
      refusal/running-before-infinite:
        observed: 'step 3, time of s, in a step that should be refused (running): 0'
        fingerprint: c625ed25056e
      sparse/canceled-endless-motion-is-finished:
        observed: 'step 3, complete events of m, in a step that should be refused (finished): 1 event'
        fingerprint: 001e04bdff00
  refusal.running:
    reason: A timeline takes a child that has already started or finished.
    cases:
      refusal/append-after-cancel-as-running:
        observed: 'step 3, active of a, in a step that should be refused (running): true'
        fingerprint: 040dbeb39ff9
      refusal/append-after-complete-as-running:
        observed: 'step 3, active of a, in a step that should be refused (running): true'
        fingerprint: ee1274b13d4d
      refusal/append-delayed-as-running:
        observed: 'step 3, time of a, in a step that should be refused (running): 0'
        fingerprint: 1af9e1f4c95a
      refusal/append-running:
        observed: 'step 3, time of s, in a step that should be refused (running): 0'
        fingerprint: 4fd1c2fb12fa
      refusal/append-running-sequence:
        observed: 'step 3, time of outer, in a step that should be refused (running): 0'
        fingerprint: 5084e80b9702
      refusal/append-sought-as-running:
        observed: 'step 3, time of s, in a step that should be refused (running): 0'
        fingerprint: 1b0cca9a0708
      refusal/insert-running:
        observed: 'step 3, time of a, in a step that should be refused (running): -0.5'
        fingerprint: ce260d94af6a
      refusal/join-running:
        observed: 'step 3, time of s, in a step that should be refused (running): 0'
        fingerprint: 4fd1c2fb12fa
  rounding.time-is-binary64:
    reason: A duration is rounded to 1e-7 s, which adds up over hundreds of millions of loops.
    cases:
      rounding/loop-with-an-inexact-start:
        observed: 'step 2, value held by m: 0'
        fingerprint: e5a11d43249e
  seek.evaluates:
    reason: A seek to the time that the tween already has is not rendered.
    cases:
      step/seek-to-the-same-time:
        observed: 'step 3, writes of m: none'
        fingerprint: f839b7043bc3
  sequence.cancel:
    reason: kill() on a timeline fires its own onInterrupt, and none for its children.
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
    reason: A looping timeline visits its end before it wraps, which completes the last child, and a last child
      of duration 0 completes too.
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
      it renders its end as well when it wraps.
    cases:
      sequence/order-at-a-position/seek:
        observed: 'step 4, order of events: a.value, b.value'
        fingerprint: 6048c738227a-d38c33
      sequence/order-at-a-position/tick:
        observed: 'step 4, order of events: a.value, b.value'
        fingerprint: 9b8d98c8cba0-d38c33
      sequence/order-ignores-child-delay:
        observed: 'step 4, order of events: b.value, a.value'
        fingerprint: 37f1a60681d9-b754c5
      sequence/order-is-by-position:
        observed: 'step 5, writes of late: none'
        fingerprint: 07ac630e3fa5-71192c
      sequence/order-of-children/seek:
        observed: 'step 6, writes of b: none'
        fingerprint: 52ba5eea78b3-dfde34
      sequence/order-of-children/tick:
        observed: 'step 6, writes of b: none'
        fingerprint: df26bea9abb2-dfde34
      sequence/own-loop-after-children:
        observed: 'step 4, value written by a: 1'
        fingerprint: 1b848d6c912e-433b26
  sequence.child-timing:
    reason: A child keeps its own timeScale inside a timeline.
    cases:
      sequence/child-speed-is-ignored:
        observed: 'step 4, value held by a: 0.5'
        fingerprint: 44f45066ac73
      sequence/paused-child-plays:
        observed: 'step 4, value held by a: 0'
        fingerprint: 0be7f2d6d1f9
  sequence.complete:
    reason: A looping timeline that jumps from an earlier loop to its very end gets there without firing onComplete.
    cases:
      sequence/complete-with-restart:
        observed: 'step 5, complete events of s: none'
        fingerprint: d2625914022d
      sequence/complete-with-yoyo:
        observed: 'step 5, complete events of s: none'
        fingerprint: 2f59f3baab0e
      sparse/complete-seeks-a-finished-child:
        observed: 'step 4, writes of a: none'
        fingerprint: 42c159936763
  sequence.seeks-every-child:
    reason: Only the children whose own time has changed are rendered, so those that have ended or are yet to start
      write nothing.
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
      sequence/no-length-still-seeks:
        observed: 'step 3, value written by a: 1'
        fingerprint: 543d2833c6a9
  speed.multiplies:
    reason: A delay is an offset on the parent timeline, so the tween's timeScale does not shorten it.
    cases:
      step/speed-applies-to-delay:
        observed: 'step 3, value held by m: 0'
        fingerprint: 3d0fcdb4ea86
  speed.past-start:
    reason: A reversed tween stops at time 0 and writes no more, without onComplete, and it moves at once when it
      is turned round.
    cases:
      documented/negative-speed-two-seconds-later:
        observed: 'step 4, time of m: 0'
        fingerprint: 23e0d529ce8d
      documented/negative-speed-writes-every-frame:
        observed: 'step 5, writes of m: none'
        fingerprint: 7fba995c5dfb
      reported/reverse-and-return:
        observed: 'step 4, time of m: 0'
        fingerprint: cf861d5c759f
      step/backwards-past-start-and-return:
        observed: 'step 6, value held by m: 0.25'
        fingerprint: d5838acf4721
      step/backwards-past-start-keeps-counting:
        observed: 'step 4, time of m: 0'
        fingerprint: 26230d1bd6cc
      step/sequence-backwards-past-start:
        observed: 'step 6, value held by a: 0.75'
        fingerprint: b554c630a2c1
  target.in-sequence:
    reason: A child writes nothing before it starts, so the target keeps the latest write, and no later child shows
      early.
    cases:
      target/first-child-shows-in-a-leading-interval:
        observed: 'step 4, value held by the target scale: 2'
        fingerprint: 743ba4c3183f
      target/later-child-shows-during-a-delay/seek:
        observed: 'step 4, value held by the target scale: 1'
        fingerprint: 8a8240da9ee7
      target/later-child-shows-during-a-delay/tick:
        observed: 'step 4, value held by the target scale: 1'
        fingerprint: c6429a37e3ec
  tick.disposes:
    reason: A finished tween is never disposed, and a timeline takes it.
    cases:
      sparse/sequence-in-the-last-frame:
        observed: 'step 3, time of m, in a step that should be refused (running): 1'
        fingerprint: 0ed39bed4673
  tick.still-frame:
    reason: A tween whose time has not changed is not rendered.
    cases:
      step/still-frame-by-dt:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
      step/still-frame-by-speed:
        observed: 'step 4, writes of m: none'
        fingerprint: 0d9730e2ac5b
      step/still-frame-by-time-scale:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
  tick.stops-when-finished:
    reason: A reversed tween that is sought to its end fires onComplete, and then plays on backwards.
    cases:
      reported/reverse-from-the-end:
        observed: 'step 4, value held by m: 7.5'
        fingerprint: 0ec740cdb321
  time.no-tolerance:
    reason: Times are rounded to 1e-7 s, and a time within 1e-8 s of the end counts as the end.
    cases:
      position/hair-after-boundary/seek:
        observed: 'step 3, loop events of m: none'
        fingerprint: cbcbef4f1f33
      position/hair-after-boundary/tick:
        observed: 'step 3, loop events of m: none'
        fingerprint: 73fa39969997
      position/hair-around-end/seek:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 203ab58527c4
      position/hair-around-end/tick:
        observed: 'step 2, complete events of m: 1 event'
        fingerprint: 0f0afcb23721
      position/hair-is-a-duration/seek:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      position/hair-is-a-duration/tick:
        observed: 'step 2, value held by m: 1'
        fingerprint: a152f08b4d18
      position/shortest-first-frame:
        observed: 'step 2, complete events of m: none'
        fingerprint: 949f8634a1e6
  time.unclamped:
    reason: totalTime() stops at the total duration.
    cases:
      position/time-keeps-overshoot:
        observed: 'step 2, time of m: 1'
        fingerprint: '687694497794'
      sparse/time-runs-past-the-end:
        observed: 'step 2, time of m: 1'
        fingerprint: b3e1d0756a49
  turn.canceled-is-silent:
    reason: onRepeat fires between loops only, so a callback on the last loop never runs, and kill() on a timeline
      fires nothing for its children.
    cases:
      turn/cancel-sequences:
        observed: 'step 6, cancel events of x: none'
        fingerprint: ebec4ad129b6-f68a61
  turn.chain:
    reason: A tween that a callback makes is rendered again in the same frame, with no time passed; and one of duration
      0 completes at creation.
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
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event.
    cases:
      whole/callback-builds-a-sequence-and-speeds-up-another:
        observed: 'step 3, loop events of a: none'
        fingerprint: b3f40cd2b651
      whole/chain:
        observed: 'step 2, loop events of m: none'
        fingerprint: b018270bbd5d
      whole/spinner-until-loaded:
        observed: 'step 4, loop events of progress: none'
        fingerprint: 23f98aa5140c
  whole.control:
    reason: A whole trace meets the differences that the other rules list, first of all that of an Incremental tween
      which crosses a boundary.
    cases:
      whole/color-under-control:
        observed: 'step 6, value written by b: [0, 0.25, 0.75, 0.5]'
        fingerprint: 359c9ac418e9
      whole/curve-ends-after-two-flip-loops:
        observed: 'step 3, count in the loop event of b: 1'
        fingerprint: a56078e7e9d7
      whole/curve-ends-after-two-yoyo-loops:
        observed: 'step 3, count in the loop event of b: 1'
        fingerprint: a56078e7e9d7
      whole/rect-under-control:
        observed: 'step 6, value written by b: [5, 6, 4, 19]'
        fingerprint: 94f74bd5e41f
      whole/seek-into-delay-still-skips-the-write:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: c3d3a9fef6d0
      whole/vector-under-control:
        observed: 'step 6, value written by b: [5, -6, 7]'
        fingerprint: 6c72ca6d81de
  whole.playback:
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event, the
      loop boundaries and the write at creation.
    cases:
      value/color-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          back.inOut.
        observed: 'step 2, value held by m: [-0.043849, 1.043849, -0.021924, -0.043849]'
        fingerprint: e439cb29298b
      value/rect-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          back.inOut.
        observed: 'step 2, value held by m: [-0.043849, -0.087697, -0.175395, 2.087698]'
        fingerprint: 61c5d0631e23
      value/vector-of-2-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          back.inOut.
        observed: 'step 2, value held by m: [-0.043849, 0.087697]'
        fingerprint: 14947a9b2545
      value/vector-of-3-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          back.inOut.
        observed: 'step 2, value held by m: [-0.043849, 0.087697, -0.131546]'
        fingerprint: e6c8aa3de258
      value/vector-of-4-overshoots:
        reason: Each component is interpolated, and not clamped, but the overshoot is that of the library's own
          back.inOut.
        observed: 'step 2, value held by m: [-0.043849, 0.087697, -0.131546, -0.175395]'
        fingerprint: 20abf545a384
      whole/color-through-its-life:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: 81548e572039
      whole/curve-ends-after-two-incremental-loops:
        observed: 'step 2, value written by m: 0.5'
        fingerprint: 478008005bf7
      whole/degenerate-negative-delay:
        observed: 'step 1, value written by m: 0.75'
        fingerprint: ecb2b6cec4d1
      whole/degenerate-negative-duration:
        observed: 'step 1, writes of m: none'
        fingerprint: 0f6e9fe56304
      whole/degenerate-never-ending-instant:
        observed: 'step 1, writes of m: none'
        fingerprint: c2ecc894cf77
      whole/degenerate-repeating-timer:
        observed: 'step 1, writes of m: none'
        fingerprint: 47ea8c4a520c
      whole/degenerate-timer:
        observed: 'step 1, writes of m: none'
        fingerprint: 6d206ecbec3f
      whole/double-with-each-loop-type:
        observed: 'step 6, value written by flip: 28'
        fingerprint: f6424f82ec9b
      whole/flip-everyloop-skipped:
        observed: 'step 3, writes of m: none'
        fingerprint: 682a3247aadf
      whole/incremental-everyloop-skipped:
        observed: 'step 3, writes of m: none'
        fingerprint: 2e6ea2d73081
      whole/plain:
        observed: 'step 3, loop events of m: none'
        fingerprint: 438bf8f25a47
      whole/rect-through-its-life:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: c63dbd9f83ed
      whole/restart-firstloop-skipped:
        observed: 'step 3, writes of m: none'
        fingerprint: ec1403ab3dca
      whole/two-seconds-at-64-fps:
        observed: 'step 2, writes of m: the next one in frame 9'
        fingerprint: b36efcd425df
      whole/vector-through-its-life:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: 8e9e3c398508
      whole/yoyo-firstloop-skipped:
        observed: 'step 3, writes of m: none'
        fingerprint: c8b476e106e0
  whole.sequences:
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event and
      the children that do not write in every frame.
    cases:
      whole/forty-children:
        observed: 'step 42, loop events of m0: none'
        fingerprint: 11e9a18450b3-500862
      whole/sequence-that-overshoots:
        observed: 'step 5, writes of a: the next one in frame 2'
        fingerprint: 89f487305492-f1c55e
      whole/sequence-with-skipped-delays:
        observed: 'step 4, loop events of s: the next one in frame 4'
        fingerprint: fead2aab2833-433b26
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
value_resolution: 1.0e-06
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
- callback/cancel-itself-in-last-write
- callback/cancel-itself-in-write/seek
- callback/cancel-itself-in-write/tick
- callback/cancel-itself-on-second-loop
- callback/cancel-on-a-motion-long-gone
- callback/child-before-next-child/seek
- callback/child-before-next-child/tick
- callback/child-cancels-an-outsider
- callback/child-of-a-nested-sequence
- callback/complete-in-last-complete/seek
- callback/complete-in-last-complete/tick
- callback/complete-in-last-value/seek
- callback/complete-in-last-value/tick
- callback/complete-in-write-of-complete-step
- callback/complete-itself-in-write
- callback/complete-itself-on-loop/seek
- callback/complete-itself-on-loop/tick
- callback/complete-on-a-motion-long-gone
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
- callback/write-inside-write
- callback/write-inside-write-by-complete
- curve/completed
- curve/dips-below-zero
- curve/each-motion-has-its-own
- curve/earlier-segment-in-the-next-loop
- curve/ease-is-ignored
- curve/flat-tangents
- curve/hermite/seek
- curve/hermite/tick
- curve/holds-after-its-last-key/seek
- curve/holds-after-its-last-key/tick
- curve/incremental
- curve/infinite-tangents-that-face-away
- curve/level-keys
- curve/many-keys/seek
- curve/many-keys/tick
- curve/narrow-segments
- curve/of-a-child
- curve/of-a-double
- curve/of-a-vector
- curve/one-light-weight
- curve/own-ends/seek
- curve/own-ends/tick
- curve/restart
- curve/weighted-both
- curve/weighted-flat
- curve/weighted-heavy
- curve/weighted-in-only
- curve/weighted-light
- curve/weighted-narrow-segments/seek
- curve/weighted-narrow-segments/tick
- curve/weighted-out-only
- curve/yoyo
- documented/callback-collapse
- documented/cancel-writes-nothing
- documented/complete-flip-2
- documented/complete-flip-3
- documented/complete-restart-2
- documented/complete-restart-3
- documented/complete-yoyo-2
- documented/complete-yoyo-3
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
- documented/play-out-yoyo-2
- documented/play-out-yoyo-3
- documented/second-loop-incremental
- documented/second-loop-restart
- documented/second-loop-throughout-restart
- documented/second-loop-throughout-yoyo
- documented/second-loop-yoyo
- documented/seek-equals-tick/seek
- documented/seek-equals-tick/tick
- documented/symmetric-ease-flip-inoutquad
- documented/symmetric-ease-flip-linear
- documented/symmetric-ease-yoyo-inoutquad
- documented/symmetric-ease-yoyo-linear
- ease/inback-sweep
- ease/inback/seek
- ease/inback/tick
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
- ease/inelastic-ends
- ease/inelastic-sweep
- ease/inelastic/seek
- ease/inelastic/tick
- ease/inoutbounce-sweep
- ease/inoutbounce/seek
- ease/inoutbounce/tick
- ease/inoutcirc-sweep
- ease/inoutcirc/seek
- ease/inoutcirc/tick
- ease/inoutcubic-sweep
- ease/inoutcubic/seek
- ease/inoutcubic/tick
- ease/inoutelastic-ends
- ease/inoutelastic-sweep
- ease/inoutelastic/seek
- ease/inoutelastic/tick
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
- ease/outback-sweep
- ease/outback/seek
- ease/outback/tick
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
- ease/outelastic-ends
- ease/outelastic-sweep
- ease/outelastic/seek
- ease/outelastic/tick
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
- edge/negative-duration
- edge/negative-duration-complete
- event/complete-comes-last/seek
- event/complete-comes-last/tick
- event/complete-once/seek
- event/complete-once/tick
- event/loop-before-complete
- event/loop-carries-count/seek
- event/loop-carries-count/tick
- event/loop-on-crossing/seek
- event/loop-on-crossing/tick
- event/loop-on-flip-turns
- event/loop-on-incremental-turns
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
- event/value-before-loop/seek
- event/value-before-loop/tick
- motion/created-after-idle-frames
- motion/created-late
- motion/creation-fires-no-callback
- motion/deferred-bind-with-delay
- motion/deferred-bind/seek
- motion/deferred-bind/tick
- motion/neighbour-is-canceled
- motion/neighbours-finish
- motion/pooled-motion-starts-clean
- motion/total-duration-every-loop-delay
- motion/total-duration-first-loop-delay
- motion/total-duration-negative-delay
- motion/total-duration-places-next-child-everyloop
- motion/total-duration-places-next-child-firstloop
- motion/total-duration-three-loops
- motion/total-duration-zero-duration
- motion/writes-at-creation-despite-infinite-loops
- motion/writes-at-creation-despite-skipped-delay
- motion/writes-at-creation-double
- motion/writes-at-creation-float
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
- pool/no-inherited-curve
- pool/no-inherited-deferred-bind
- pool/no-inherited-delay-type
- pool/no-inherited-endless-loop
- pool/no-inherited-flip
- pool/no-inherited-incremental
- pool/no-inherited-pause
- pool/no-inherited-previous-count
- pool/no-inherited-previous-status
- pool/no-inherited-progress-after-cancel
- pool/no-inherited-progress-after-complete
- pool/no-inherited-progress-after-playing
- pool/no-inherited-speed
- pool/no-inherited-timing
- pool/no-inherited-yoyo
- pool/own-bind
- pool/own-curve
- pool/own-delay
- pool/own-duration
- pool/own-ease
- pool/own-ease-or-curve
- pool/own-flip
- pool/own-from
- pool/own-handle-in-the-last-callback
- pool/own-incremental
- pool/own-loops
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
- pool/stale-child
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
- position/every-loop-delay-with-incremental/seek
- position/every-loop-delay-with-incremental/tick
- position/every-loop-delay-with-restart/seek
- position/every-loop-delay-with-restart/tick
- position/every-loop-delay-with-short-period
- position/every-loop-delay-with-yoyo/seek
- position/every-loop-delay-with-yoyo/tick
- position/every-loop-without-delay/seek
- position/every-loop-without-delay/tick
- position/first-loop-delay-with-flip/seek
- position/first-loop-delay-with-flip/tick
- position/first-loop-delay-with-incremental/seek
- position/first-loop-delay-with-incremental/tick
- position/first-loop-delay-with-restart/seek
- position/first-loop-delay-with-restart/tick
- position/first-loop-delay-with-yoyo/seek
- position/first-loop-delay-with-yoyo/tick
- position/fraction-of-0.5-seconds/seek
- position/fraction-of-0.5-seconds/tick
- position/fraction-of-5-seconds/seek
- position/fraction-of-5-seconds/tick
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
- position/negative-duration/seek
- position/negative-duration/tick
- position/negative-time-every-loop
- position/negative-time-infinite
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
- position/time-goes-below-zero
- position/time-includes-delay/seek
- position/time-includes-delay/tick
- position/time-runs-through-loops/seek
- position/time-runs-through-loops/tick
- position/zero-duration-after-delay/seek
- position/zero-duration-after-delay/tick
- position/zero-duration-every-loop-without-delay/seek
- position/zero-duration-every-loop-without-delay/tick
- position/zero-duration-finishes-every-loop/seek
- position/zero-duration-finishes-every-loop/tick
- position/zero-duration/seek
- position/zero-duration/tick
- progress/flip-a-hair-before-boundary/seek
- progress/flip-a-hair-before-boundary/tick
- progress/flip-direction-after-long-frame
- progress/flip-ends-after-1/seek
- progress/flip-ends-after-1/tick
- progress/flip-ends-after-2/seek
- progress/flip-ends-after-2/tick
- progress/flip-ends-after-3/seek
- progress/flip-ends-after-3/tick
- progress/flip-frame-by-frame
- progress/flip-linear/seek
- progress/flip-linear/tick
- progress/flip-on-boundaries/seek
- progress/flip-on-boundaries/tick
- progress/incremental-a-hair-before-boundary/seek
- progress/incremental-a-hair-before-boundary/tick
- progress/incremental-ends-after-1/seek
- progress/incremental-ends-after-1/tick
- progress/incremental-ends-after-3/seek
- progress/incremental-ends-after-3/tick
- progress/incremental-inquad/seek
- progress/incremental-inquad/tick
- progress/incremental-linear/seek
- progress/incremental-linear/tick
- progress/incremental-on-boundaries/seek
- progress/incremental-on-boundaries/tick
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
- quirk/boundary-flash-every-loop
- quirk/boundary-flash-flip
- quirk/boundary-flash-in-a-sequence
- quirk/boundary-flash-incremental
- quirk/boundary-flash-yoyo
- quirk/cancel-after-complete
- quirk/canceled-child-reorders
- quirk/canceled-inside-its-own-cancel
- quirk/canceled-twice
- quirk/child-in-delay-loses-loop-event
- quirk/complete-eases-3-with-inoutelastic
- quirk/complete-eases-3-with-inoutexpo
- quirk/complete-eases-3-with-inoutsine
- quirk/complete-eases-3-with-insine
- quirk/complete-eases-3-with-outelastic
- quirk/complete-eases-3-with-outexpo
- quirk/complete-incremental-curve
- quirk/completed-twice
- quirk/completed-twice-by-a-seek
- quirk/last-takes-the-place
- quirk/loop-after-a-seek-in-place
- quirk/old-value-after-a-seek
- quirk/restart-without-preserving
- quirk/reverse-across-wrap
- quirk/revived-by-its-own-complete-after-a-seek
- quirk/revived-by-its-own-complete-after-the-step
- quirk/rewind-across-wrap
- quirk/seek-completes-canceled
- quirk/seek-reports-the-newer-count
- quirk/seek-revives-completed
- refusal/cancel-after-cancel
- refusal/cancel-after-complete
- refusal/cancel-after-the-end
- refusal/cancel-when-gone
- refusal/complete-after-complete
- refusal/complete-after-the-end
- refusal/complete-when-gone
- refusal/finished-before-in-sequence
- refusal/sequence-complete-after-complete
- refusal/sequence-when-gone
- refusal/set-speed-when-gone
- refusal/stale-handle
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
- sequence/complete-with-finished-child
- sequence/complete-with-flip
- sequence/complete-with-incremental
- sequence/creation-evaluates-no-child
- sequence/creation-is-silent-with-immediate-bind
- sequence/creation-is-silent-without-immediate-bind
- sequence/delay-seeks-no-child-when-skipped
- sequence/delayed/seek
- sequence/delayed/tick
- sequence/eased/seek
- sequence/eased/tick
- sequence/empty-has-length-zero
- sequence/empty/seek
- sequence/empty/tick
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
- sequence/loops-with-flip
- sequence/loops-with-incremental
- sequence/loops-with-restart
- sequence/loops-with-yoyo
- sequence/nested-keeps-its-children
- sequence/nested-three-deep/seek
- sequence/nested-three-deep/tick
- sequence/nested-with-loops
- sequence/nested/seek
- sequence/nested/tick
- sequence/only-an-interval
- sequence/rewind-resets-later-children
- sequence/zero-duration-child
- sparse/a-second-short-of-a-long-loop
- sparse/cancel-in-the-last-frame
- sparse/child-is-rewound-by-its-sequence
- sparse/complete-in-the-last-frame
- sparse/finished-child-is-finished-first
- sparse/inner-sequence-plays-on-after-its-end
- sparse/no-inherited-ends-or-ease-without-loops
- sparse/old-value-of-a-later-delay
- sparse/one-weight-at-a-whole-millisecond
- sparse/revived-at-a-late-speed
- sparse/second-seek-past-the-end
- step/backwards
- step/backwards-across-restart-boundary
- step/backwards-across-yoyo-boundary
- step/backwards-past-start-does-not-complete
- step/cancel-before-first-frame
- step/cancel-in-delay
- step/cancel-infinite
- step/cancel-keeps-time-and-count
- step/cancel-leaves-the-value
- step/cancel-while-playing
- step/complete-before-deferred-bind
- step/complete-flip-1
- step/complete-flip-4
- step/complete-in-skipped-delay
- step/complete-incremental-1
- step/complete-more-loops-than-binary32-holds
- step/complete-restart-1
- step/complete-restart-2
- step/complete-state-from-second-loop
- step/complete-state-one-loop
- step/complete-while-paused
- step/complete-while-reversed
- step/complete-yoyo-1
- step/complete-yoyo-4
- step/completing-is-not-canceling
- step/disposed-after-completing/seek
- step/disposed-after-completing/tick
- step/infinite-backwards-past-start
- step/playing-and-active-while-running/seek
- step/playing-and-active-while-running/tick
- step/seek-below-zero
- step/seek-fires-callbacks
- step/seek-ignores-and-keeps-speed
- step/seek-includes-delay
- step/seek-then-frames
- step/seek-while-paused
- step/seek-writes-at-once
- step/set-speed-does-not-evaluate
- step/silent-after-complete-step
- step/silent-after-completing/seek
- step/silent-after-completing/tick
- step/speed-and-time-scale
- step/speed-changes
- step/speed-very-high
- step/speed-very-low
- step/speed-zero-holds
- step/time-scale
- step/time-scale-in-delay
- step/time-scale-very-high
- target/chained-motion-writes-last
- target/later-child-shows-at-creation
- target/later-child-without-immediate-bind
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
- value/color-climbs-past-to
- value/color-from-clear
- value/color/seek
- value/color/tick
- value/double-beyond-binary32
- value/double-climbs-past-to/seek
- value/double-climbs-past-to/tick
- value/double-small-span-far-from-zero/seek
- value/double-small-span-far-from-zero/tick
- value/double/seek
- value/double/tick
- value/equal-ends-are-still-written
- value/float-climbs-past-to/seek
- value/float-climbs-past-to/tick
- value/float-falling-through-zero/seek
- value/float-falling-through-zero/tick
- value/float-large/seek
- value/float-large/tick
- value/float-rising/seek
- value/float-rising/tick
- value/float-standing-still/seek
- value/float-standing-still/tick
- value/rect-climbs-past-to
- value/rect-turns-inside-out
- value/rect/seek
- value/rect/tick
- value/vector-climbs-past-to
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
- whole/incremental-complete-still-ends
- whole/plays-on-after-a-stale-delivery
- whole/plays-on-after-an-interrupted-delivery
- whole/sought-after-cancel-still-goes
- whole/sought-after-the-end-still-goes
