# Known differences from LitMotion, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: Qt QVariantAnimation
differences:
  callback.at-once:
    reason: currentLoopChanged fires between loops only, so a callback on the last loop never runs.
    cases:
      callback/cancel-in-last-loop:
        observed: 'step 3, cancel events of b: none'
        fingerprint: cc8e3c3a5188
      callback/each-before-the-next-motion:
        observed: 'step 3, writes of after_a: none'
        fingerprint: 629a3cc1f89c
  callback.refused-step:
    reason: Nothing is refused, so setCurrentTime() on a finished animation writes.
    cases:
      callback/seek-on-a-motion-long-gone:
        observed: 'step 5, writes of old: 1 write (0)'
        fingerprint: 9f2980c04a83
  cancel.stops:
    reason: stop() on an endless animation emits finished.
    cases:
      step/cancel-infinite:
        observed: 'step 3, complete events of m: 1 event'
        fingerprint: 8ed006bd6344
  curve.as-ease:
    reason: 'Not mapped by the adapter: a BezierSpline runs from (0, 0) to (1, 1), and these curves do not.'
    cases:
      curve/each-motion-has-its-own:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/ease-is-ignored:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/eases-a-quaternion:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/of-a-double:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/of-a-vector:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/own-ends/seek:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/own-ends/tick:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/restart:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
  curve.hermite:
    reason: 'Not mapped by the adapter: a BezierSpline runs from (0, 0) to (1, 1), and these curves do not.'
    cases:
      curve/level-keys:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
  curve.segments:
    reason: 'Not mapped by the adapter: a BezierSpline runs from (0, 0) to (1, 1), and these curves do not.'
    cases:
      curve/earlier-segment-in-the-next-loop:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/longer-than-one:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
  curve.step:
    reason: 'Not mapped by the adapter: a BezierSpline runs from (0, 0) to (1, 1), and has no stepped segment.'
    cases:
      sparse/step-at-a-whole-millisecond:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
  curve.weights:
    reason: 'Not mapped by the adapter: a BezierSpline runs from (0, 0) to (1, 1), and these curves do not.'
    cases:
      curve/one-light-weight:
        observed: 'step 2, value held by m: 0.5993569515253919'
        fingerprint: fc6470d977db
      curve/weighted-narrow-segments/seek:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      curve/weighted-narrow-segments/tick:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
  duration.negative:
    reason: setDuration() rejects a negative duration and keeps the default of 250 ms.
    cases:
      edge/negative-duration:
        observed: 'step 3, value held by m: 0'
        fingerprint: 3d0fcdb4ea86
      position/negative-duration-every-loop/seek:
        observed: 'step 3, complete events of m: none'
        fingerprint: 2fffc16b2efa
      position/negative-duration-every-loop/tick:
        observed: 'step 3, complete events of m: none'
        fingerprint: 23b625601707
  duration.zero-infinite:
    reason: An endless animation of duration 0 writes its end value and finishes.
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
    reason: An animation of duration 0 finishes as soon as its start time is reached, which with no delay is in
      start().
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
      position/zero-duration-sought-to-zero:
        observed: 'step 2, value held by m: 1'
        fingerprint: 9620ec107180
      reported/delay-with-zero-duration:
        observed: 'step 3, complete events of m: 1 event'
        fingerprint: 7e710a332522
  ease.expo:
    reason: InExpo is lowered by 0.001, OutExpo is scaled by 1.001, and InOutExpo has half of each.
    cases:
      ease/inexpo-ends:
        observed: 'step 3, value held by m: -2.261085449632087e-05'
        fingerprint: 3947184fb785
      ease/inexpo-sweep:
        observed: 'step 2, value held by m: 8.826830331630118e-05'
        fingerprint: d2ef52e756f0
      ease/inexpo/seek:
        observed: 'step 2, value held by m: 0.0013226701464896895'
        fingerprint: 055513543e21
      ease/inexpo/tick:
        observed: 'step 2, value held by m: 0.0013226701464896895'
        fingerprint: 8519d30ee93f
      ease/inoutexpo-ends:
        observed: 'step 3, value held by m: -1.0891754624812902e-05'
        fingerprint: 3c30a077d644
      ease/inoutexpo-sweep:
        observed: 'step 2, value held by m: 0.00010637588480150585'
        fingerprint: 9e33b0c3a7e4
      ease/inoutexpo/seek:
        observed: 'step 2, value held by m: 0.0022621358640099514'
        fingerprint: b3fa99ddd7f4
      ease/inoutexpo/tick:
        observed: 'step 2, value held by m: 0.0022621358640099514'
        fingerprint: 099860df347d
      ease/outexpo-ends:
        observed: 'step 4, value held by m: 1.0000216334653507'
        fingerprint: 2ea57c3aa520
      ease/outexpo-sweep:
        observed: 'step 2, value held by m: 0.10274810796094486'
        fingerprint: 78604055630a
      ease/outexpo/seek:
        observed: 'step 2, value held by m: 0.5801313441655159'
        fingerprint: 534a456eaf25
      ease/outexpo/tick:
        observed: 'step 2, value held by m: 0.5801313441655159'
        fingerprint: 90c728c63f66
  ease.in-out-elastic:
    reason: InOutElastic swings with a period of 0.3 in each half.
    cases:
      ease/inoutelastic-ends:
        observed: 'step 3, value held by m: -0.0002423850556804982'
        fingerprint: a32b61805d18
      ease/inoutelastic-sweep:
        observed: 'step 2, value held by m: 7.914793529720619e-05'
        fingerprint: 51ccce2f1ecb
      ease/inoutelastic/seek:
        observed: 'step 2, value held by m: -0.0027621358640099515'
        fingerprint: 25647cf5a696
      ease/inoutelastic/tick:
        observed: 'step 2, value held by m: -0.0027621358640099515'
        fingerprint: fdc7b807e4cc
  event.last-loop:
    reason: currentLoopChanged fires between loops only, so the last loop has no event.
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
    reason: currentLoop() stops at the last loop, so a jump to the end gives N − 1.
    cases:
      sparse/count-stops-at-the-last-loop:
        observed: 'step 2, count in the loop event of m: 1'
        fingerprint: a707399302d6
  event.loop-rewind:
    reason: currentLoopChanged fires on any change of loop, backwards too.
    cases:
      event/loop-rewind-by-seek:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: 0e84cb99fb21
  event.skip-in-delay:
    reason: An animation is silent in its first pause, but its group writes the end value on entering a later one,
      and the start value on a rewind.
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
  loop.zero:
    reason: An animation with a loop count of 0 never starts or finishes, and behind a pause it finishes only when
      the pause is over.
    cases:
      position/zero-loops-before-zero:
        observed: 'step 2, complete events of m: none'
        fingerprint: d859acbf263b
      position/zero-loops-in-every-loop-delay-with-zero-duration/seek:
        observed: 'step 2, complete events of m: none'
        fingerprint: bbaf23a30a6b
      position/zero-loops-in-every-loop-delay-with-zero-duration/tick:
        observed: 'step 2, complete events of m: none'
        fingerprint: c1e1e0859ce9
      position/zero-loops-in-every-loop-delay/seek:
        observed: 'step 2, complete events of m: none'
        fingerprint: bbaf23a30a6b
      position/zero-loops-in-every-loop-delay/tick:
        observed: 'step 2, complete events of m: none'
        fingerprint: c1e1e0859ce9
      position/zero-loops-in-first-loop-delay/seek:
        observed: 'step 2, complete events of m: none'
        fingerprint: 75d2df065891
      position/zero-loops-in-first-loop-delay/tick:
        observed: 'step 2, complete events of m: none'
        fingerprint: c1e1e0859ce9
      position/zero-loops-plain/seek:
        observed: 'step 2, complete events of m: none'
        fingerprint: bbaf23a30a6b
      position/zero-loops-plain/tick:
        observed: 'step 2, complete events of m: none'
        fingerprint: c1e1e0859ce9
  motion.writes-at-creation:
    reason: start() writes the start value, but not with a loop count of 0, nor behind a pause, which is how Qt
      delays an animation.
    cases:
      motion/writes-at-creation-despite-skipped-delay:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
      motion/writes-at-creation-despite-zero-loops:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
      motion/writes-start-with-zero-duration:
        observed: 'step 1, writes of m: none'
        fingerprint: 1c6436ff8fd9
  pool.own-parameters:
    reason: 'Nothing is left over from another motion. These cases meet differences that other rules list: the end
      value is held in a later pause, and the adapter does not rescale a curve.'
    cases:
      pool/own-curve:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
      pool/own-delay-type:
        observed: 'step 6, value held by b1: 1'
        fingerprint: 7d946fa47611
      pool/own-ease-or-curve:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
  pool.stale-handle:
    reason: No other animation is touched, but a finished one is never disposed, so it still has a time.
    cases:
      pool/stale-time-and-count:
        observed: 'step 3, time of old: 1'
        fingerprint: 7cbeff327e20
  quirk.counter-wraps:
    reason: The count does not wrap and loop 65,536 has its event, but as currentLoopChanged fires on rewinds too,
      this is not quite the corrected form.
    cases:
      quirk/loop-65536/seek:
        observed: 'step 3, loop events of m: 1 event (count 65536)'
        fingerprint: 0e84cb99fb21
      quirk/loop-65536/tick:
        observed: 'step 3, loop events of m: 1 event (count 65536)'
        fingerprint: 8cadf8b8a1d6
  quirk.delivery-goes-on:
    reason: A stop() in the last write ends the animation before finished is emitted.
    cases:
      sparse/complete-after-a-seek-and-a-cancel:
        observed: 'step 2, complete events of m: none'
        fingerprint: 949f8634a1e6
      sparse/seek-to-the-end-canceled-in-its-write:
        observed: 'step 2, complete events of m: none'
        fingerprint: d859acbf263b
  quirk.seek-drops-loop-event:
    reason: A seek into a later pause fires currentLoopChanged, which is the corrected form.
    cases:
      quirk/seek-into-delay-loses-loop-event:
        observed: 'step 3, loop events of m: 1 event (count 1)'
        fingerprint: d32cd103f2ad
  quirk.seek-revives:
    reason: setCurrentTime() on a stopped animation updates its value, but leaves it stopped.
    cases:
      quirk/canceled-inside-its-own-cancel:
        observed: 'step 2, cancel events of m: 1 event'
        fingerprint: 07c8655da5e3
      quirk/restart-without-preserving:
        observed: 'step 2, active of m: false'
        fingerprint: 07c2b843e3e9
      quirk/revived-by-its-own-cancel:
        observed: 'step 3, writes of m: none'
        fingerprint: 890b748bfdcb
      quirk/revived-by-its-own-complete-after-a-seek:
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
  quirk.step-curve-late:
    reason: Not mapped by the adapter, which makes no stepped segment.
    cases:
      quirk/last-step-never-comes:
        outcome: unsupported
        observed: 'unsupported: a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale'
        fingerprint: bad04d8a34c2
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
  refusal.gone:
    reason: A finished animation is never disposed, so setCurrentTime() still updates its value, though a QPropertyAnimation
      would not pass that on.
    cases:
      refusal/seek-when-gone:
        observed: 'step 3, writes of m, in a step that should be refused (gone): 1 write (0.5)'
        fingerprint: 34cac9848eb0
  rounding.time-is-binary64:
    reason: Time is a 32-bit count of milliseconds, so it cannot pass 24 days.
    cases:
      position/most-loops-end-on-time:
        observed: 'step 3, complete events of m: none'
        fingerprint: 2fffc16b2efa
  seek.evaluates:
    reason: A negative time is moved up to 0, so it does not work as a delay.
    cases:
      step/seek-below-zero:
        observed: 'step 3, value held by m: 0.75'
        fingerprint: 1d15bc1ef6af
  time.no-tolerance:
    reason: Qt keeps milliseconds in a 32-bit integer, which wraps after 24 days.
    cases:
      sparse/a-second-short-of-a-long-loop:
        observed: 'step 2, value held by m: 0'
        fingerprint: efe7a380718d
  time.unclamped:
    reason: currentTime() is clamped between 0 and the total duration.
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
  turn.chain:
    reason: An animation of duration 0 finishes in start(), so its chain begins at creation.
    cases:
      turn/chain-of-instants:
        observed: 'step 2, complete events of m: none'
        fingerprint: 94c9b6f053f8
  turn.one-each:
    reason: start() writes nothing behind a pause, which is how Qt delays.
    cases:
      turn/bystanders-of-a-replacement:
        observed: 'step 4, writes of x: none'
        fingerprint: 99de9d684f84
  value.color:
    reason: A QColor is interpolated in 8-bit channels, which are clamped.
    cases:
      value/bright-color:
        observed: 'step 2, value held by m: [1, 0.49803921580314636, 0.49803921580314636, 1]'
        fingerprint: dc2a8c64e463
      value/color-from-clear:
        observed: 'step 2, value held by m: [0.49803921580314636, 0, 0.49803921580314636, 0.49803921580314636]'
        fingerprint: fcad8078e79e
      value/color/seek:
        observed: 'step 2, value held by m: [0.7490196228027344, 0.43921568989753723, 0.18431372940540314, 0.8745098114013672]'
        fingerprint: e7992029923a
      value/color/tick:
        observed: 'step 2, value held by m: [0.7490196228027344, 0.43921568989753723, 0.18431372940540314, 0.8745098114013672]'
        fingerprint: 31f9d7abea61
  value.quaternion:
    reason: A QQuaternion is interpolated by slerp, which stops at the ends and does not normalise them.
    cases:
      value/rotation-about-two-axes:
        observed: 'step 2, value held by m: [0.47704923152923584, 0.13576269149780273, 0.10182202607393265, 0.8623368144035339]'
        fingerprint: 8e993698a715
      value/rotation-by-a-little:
        observed: 'step 2, value held by m: [0, 0.0050003123469650745, 0, 0.9999874830245972]'
        fingerprint: 7f595bbebead
      value/rotation-ends-normalised:
        observed: 'step 2, value held by m: [0, 0, 0, 2]'
        fingerprint: 3aa9113a84e2
      value/rotation-of-unlike-lengths:
        observed: 'step 2, value held by m: [0, 0.08009113371372223, 0, 1.6538105010986328]'
        fingerprint: 5ec22d62f5f8
      value/rotation/seek:
        observed: 'step 2, value held by m: [0.14942924678325653, 0.14942924678325653, 0.14942924678325653, 0.9659258723258972]'
        fingerprint: 23df1c7a8a29
      value/rotation/tick:
        observed: 'step 2, value held by m: [0.14942924678325653, 0.14942924678325653, 0.14942924678325653, 0.9659258723258972]'
        fingerprint: 988bd80cf071
  value.quaternion-short-way:
    reason: It takes the short way too, but by slerp.
    cases:
      value/rotation-by-a-half-turn:
        observed: 'step 2, value held by m: [0, 0.3826834559440613, 0, 0.9238795042037964]'
        fingerprint: 660484b2b407
      value/rotation-just-past-a-half-turn:
        observed: 'step 2, value held by m: [0, -0.38268113136291504, 0, 0.9238804578781128]'
        fingerprint: 5b1304da12cd
      value/rotation-short-way-already:
        observed: 'step 2, value held by m: [0, 0.14811505377292633, 0.9103156328201294, 0.3865066170692444]'
        fingerprint: 88fc4adb112c
      value/rotation-short-way-by-x:
        observed: 'step 2, value held by m: [0.9103156328201294, -0.14811505377292633, 0, 0.3865066170692444]'
        fingerprint: ecf2bfe39a56
      value/rotation-the-short-way:
        observed: 'step 2, value held by m: [0, -0.22975289821624756, 0, 0.9732489585876465]'
        fingerprint: 3c2cac5ec72a
  whole.callbacks:
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event.
    cases:
      whole/chain:
        observed: 'step 2, loop events of m: none'
        fingerprint: 6ddaa463ce42
  whole.control:
    reason: A seek into a later pause writes the end value.
    cases:
      whole/seek-into-delay-still-skips-the-write:
        observed: 'step 3, writes of m: 1 write (1)'
        fingerprint: c3d3a9fef6d0
  whole.playback:
    reason: A whole trace meets the differences that the other rules list, first of all the last loop's event and
      the write at creation.
    cases:
      value/color-overshoots:
        reason: A QColor is interpolated in 8-bit channels, which are clamped.
        observed: 'step 2, value held by m: [0, 1, 0, 0]'
        fingerprint: 774a5136444a
      value/rotation-overshoots:
        reason: A QQuaternion is interpolated by slerp, which stops at the ends and does not normalise them.
        observed: 'step 2, value held by m: [0, 0, 0, 1]'
        fingerprint: 06173a500285
      whole/color-through-its-life:
        observed: 'step 1, writes of m: none'
        fingerprint: 4ac59fec39e9
      whole/plain:
        observed: 'step 3, loop events of m: none'
        fingerprint: 438bf8f25a47
      whole/quaternion-through-its-life:
        observed: 'step 1, writes of m: none'
        fingerprint: bbdf18fb0c4e
      whole/rect-through-its-life:
        observed: 'step 1, writes of m: none'
        fingerprint: 49377080f973
      whole/restart-firstloop-skipped:
        observed: 'step 1, writes of m: none'
        fingerprint: a50d6b11496e
      whole/vector-through-its-life:
        observed: 'step 1, writes of m: none'
        fingerprint: 6d162f425f65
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
time_resolution: 0.001
eases: all
laws:
  edition: 1
passing:
- callback/cancel-each-other
- callback/cancel-in-last-complete/seek
- callback/cancel-in-last-complete/tick
- callback/cancel-in-last-value
- callback/cancel-itself-in-last-write
- callback/cancel-itself-in-write/seek
- callback/cancel-itself-in-write/tick
- callback/cancel-itself-on-second-loop
- callback/cancel-on-a-motion-long-gone
- callback/counts-are-apart
- callback/create-in-last-write/seek
- callback/create-in-last-write/tick
- callback/create-on-cancel
- callback/goes-on-after-refusal
- callback/loop-inside-loop
- callback/loop-is-counted-before-its-event
- callback/refusal-stays-inside
- callback/second-loop-event
- callback/second-write/seek
- callback/second-write/tick
- callback/seek-in-write-stays
- callback/seek-inside-a-seek-stays
- callback/seek-itself-to-the-end
- callback/seek-outside-a-frame
- callback/skipped-writes-do-not-count
- callback/steps-in-order
- callback/tree-of-cancels
- callback/tree-of-cancels-in-a-frame
- callback/tree-of-seeks
- callback/twenty-deep
- callback/write-inside-write
- curve/dips-below-zero
- curve/flat-tangents
- curve/hermite/seek
- curve/hermite/tick
- curve/holds-after-its-last-key/seek
- curve/holds-after-its-last-key/tick
- curve/infinite-tangents-that-face-away
- curve/narrow-segments
- documented/boundary-table
- documented/callback-collapse
- documented/every-loop-delay
- documented/hitch-of-2.7-seconds
- documented/loop-end-value-never-written
- documented/play-out-restart-2
- documented/play-out-restart-3
- documented/second-loop-restart
- documented/second-loop-throughout-restart
- documented/seek-equals-tick/seek
- documented/seek-equals-tick/tick
- documented/zero-loops-zero-duration-waits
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
- ease/inoutback-sweep
- ease/inoutback/seek
- ease/inoutback/tick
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
- event/complete-comes-last/seek
- event/complete-comes-last/tick
- event/complete-once/seek
- event/complete-once/tick
- event/loop-before-complete
- event/loop-carries-count/seek
- event/loop-carries-count/tick
- event/loop-in-skipped-delay
- event/loop-on-crossing/seek
- event/loop-on-crossing/tick
- event/loop-on-restart-turns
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
- event/skip-in-first-delay/seek
- event/skip-in-first-delay/tick
- event/value-before-loop/seek
- event/value-before-loop/tick
- motion/created-after-idle-frames
- motion/created-late
- motion/creation-fires-no-callback
- motion/neighbour-is-canceled
- motion/neighbours-finish
- motion/pooled-motion-starts-clean
- motion/writes-at-creation-despite-infinite-loops
- motion/writes-at-creation-double
- motion/writes-at-creation-float
- pool/created-after-cancel
- pool/created-after-cancel-before-a-frame
- pool/created-after-playing
- pool/created-after-seek
- pool/created-by-the-last-cancel
- pool/created-by-the-last-frame
- pool/crowd-and-cancel
- pool/crowd-grows-within-a-frame
- pool/gaps-are-filled
- pool/gaps-left-by-cancel
- pool/hundreds-come-and-go
- pool/just-stale-cancel
- pool/just-stale-seek
- pool/moved-cancel
- pool/moved-seek
- pool/no-callback-left-by-cancel
- pool/no-inherited-callbacks
- pool/no-inherited-cancel-callback
- pool/no-inherited-curve
- pool/no-inherited-delay-type
- pool/no-inherited-endless-loop
- pool/no-inherited-previous-status
- pool/no-inherited-progress-after-cancel
- pool/no-inherited-progress-after-playing
- pool/no-inherited-timing
- pool/own-delay
- pool/own-duration
- pool/own-ease
- pool/own-from
- pool/own-handle-in-the-last-callback
- pool/own-loops
- pool/own-skipping-before-the-start
- pool/own-skipping-by-default
- pool/own-to
- pool/replaced-within-a-frame
- pool/stale-cancel
- pool/stale-seek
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
- position/every-loop-without-delay/seek
- position/every-loop-without-delay/tick
- position/first-loop-delay-with-restart/seek
- position/first-loop-delay-with-restart/tick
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
- position/negative-duration/seek
- position/negative-duration/tick
- position/negative-time-restart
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
- position/zero-duration-every-loop-without-delay/seek
- position/zero-duration-every-loop-without-delay/tick
- position/zero-duration-every-loop/seek
- position/zero-duration-every-loop/tick
- position/zero-duration-finishes-every-loop/seek
- position/zero-duration-finishes-every-loop/tick
- position/zero-duration/seek
- position/zero-duration/tick
- progress/restart/seek
- progress/restart/tick
- quirk/cancel-after-complete
- quirk/canceled-twice
- quirk/completed-twice-by-a-seek
- quirk/frame-keeps-its-loop-after-a-rewind
- quirk/loop-after-a-seek-in-place
- quirk/loop-after-cancel-by-another
- quirk/loop-after-cancel/seek
- quirk/loop-after-cancel/tick
- quirk/loop-twice-after-a-seek
- quirk/old-value-after-a-seek
- quirk/rewind-across-wrap
- quirk/seek-reports-the-newer-count
- refusal/cancel-after-cancel
- refusal/cancel-after-the-end
- refusal/cancel-when-gone
- refusal/stale-handle
- reported/huge-step-keeps-phase
- reported/loop-event-in-skipped-delay
- rounding/late-time-with-everyloop-delay
- rounding/late-time-with-firstloop-delay
- rounding/late-time/seek
- rounding/late-time/tick
- rounding/new-motion-on-an-old-clock
- rounding/short-frames-late-in-a-run
- sparse/cancel-in-the-last-frame
- sparse/loop-event-after-a-seek-into-the-delay
- sparse/no-inherited-ends-or-ease-without-loops
- sparse/one-weight-at-a-whole-millisecond
- sparse/second-seek-past-the-end
- step/cancel-before-first-frame
- step/cancel-in-delay
- step/cancel-keeps-time-and-count
- step/cancel-leaves-the-value
- step/cancel-while-playing
- step/completing-is-not-canceling
- step/disposed-after-completing/seek
- step/disposed-after-completing/tick
- step/playing-and-active-while-running/seek
- step/playing-and-active-while-running/tick
- step/seek-fires-callbacks
- step/seek-includes-delay
- step/seek-then-frames
- step/seek-to-the-same-time
- step/seek-writes-at-once
- step/silent-after-completing/seek
- step/silent-after-completing/tick
- step/still-frame-by-dt
- target/chained-motion-writes-last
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
- turn/chain-from-seek-step
- turn/chain-into-a-freed-slot
- turn/chain-of-another-kind
- turn/chain-of-three
- turn/delivery-is-not-split
- turn/first-to-write-wins
- turn/neighbours-of-one-that-cancels-itself
- turn/seek-another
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
- value/rect-overshoots
- value/rect-turns-inside-out
- value/rect/seek
- value/rect/tick
- value/rotation-by-nothing
- value/rotation-to-its-negation
- value/rotation-to-its-negation-halfway
- value/rotation-with-negative-w
- value/vector-of-2-overshoots
- value/vector-of-2/seek
- value/vector-of-2/tick
- value/vector-of-3-overshoots
- value/vector-of-3/seek
- value/vector-of-3/tick
- value/vector-of-4-overshoots
- value/vector-of-4/seek
- value/vector-of-4/tick
- value/vector-of-unlike-sizes
- whole/ends-after-the-wrap
- whole/goes-after-a-late-cancel
- whole/goes-after-its-write-has-made-cancel
- whole/plays-on-after-a-stale-delivery
- whole/plays-on-after-an-interrupted-delivery
- whole/sought-after-cancel-still-goes
- whole/sought-after-the-end-still-goes
