title: Quirks
intro: |
  A quirk is something that LitMotion 2.0.2 does and that a port may rightly decline to copy. Each has one corrected
  form. The suite requires LitMotion's form, unless the quirk is declared corrected; it then requires the corrected form.
  A quirk's name is its rule's id without `quirk.`.
rules:
  - id: quirk.counter-wraps
    title: The loop count wraps at 65,536
    example: quirk/loop-65536/tick
    text: |
      LitMotion: the count is `n mod 65,536`, in the state, in the `loop` event and in the comparison with the previous
      count. So the evaluation that reaches loop 65,536 fires no `loop`, and a rewind across that boundary fires a false
      one. `complete` sets the count to `N mod 65,536`. Progress and completion use the full `n`.

      Corrected: the count is `n`, and goes on rising.
  - id: quirk.complete-eases-loop-count
    title: Completing an Incremental motion eases the number of loops
    example: documented/complete-incremental-3
    text: |
      LitMotion: `complete` on an Incremental motion uses the progress `E(N)`, far outside the range that an ease is meant
      for. Three loops of OutQuad play to 3 but complete on −3, and InCirc completes on NaN.

      Corrected: the progress is `E(1)·N`, where playback ends.
  - id: quirk.complete-compares-stale-count
    title: Completing after a rewind can lose the loop event
    example: quirk/complete-after-rewind-loses-loop-event
    text: |
      LitMotion: `complete` compares `N` with the previous count, which is the count from before the last evaluation. If
      that evaluation rewound the motion from its end, the previous count is already `N`, and no `loop` fires.

      Corrected: `complete` compares `N` with the current count.
  - id: quirk.seek-drops-loop-event
    title: A seek into a skipped delay loses the loop event
    example: quirk/seek-into-delay-loses-loop-event
    text: |
      LitMotion: when a seek skips the write, because the status is Delayed and `skip_values_during_delay` is set, it skips
      the `loop` event too. The count still rises, so the event does not come later. Children of a sequence are sought, so
      they lose it as well.

      Corrected: a seek fires `loop` just as a frame does.
  - id: quirk.seek-revives
    title: A seek brings a finished motion back to life
    example: quirk/seek-revives-canceled
    text: |
      LitMotion: `seek` evaluates any motion that is not yet disposed. A Canceled motion, or a Completed one that is not
      preserved, gets the status of its new position, and plays on if that makes it active.

      Corrected: `seek` on a motion that is not active is refused as `finished`, unless it is `gone`.
  - id: quirk.finish-cancels-children
    title: A sequence that completes cancels its children
    example: quirk/children-canceled-after-finish
    text: |
      LitMotion: when a sequence that is not preserved completes, by a frame, a seek or `complete`, it cancels every child
      as in `sequence.cancel`, Completed ones too. The `cancel` events come after the sequence's `loop` and just before
      its `complete`.

      Corrected: completing fires no `cancel` events. Canceling a sequence still does.
  - id: quirk.boundary-flash
    title: Rounding can make a value jump for one frame before a boundary
    example: quirk/boundary-flash-incremental
    rounding: true
    text: |
      LitMotion: when `D·n` is rounded down, or `P` is rounded up, `t` can be clamped to exactly 1 while `n` has not yet
      risen. Then `⌊t⌋` is 1 and `t mod 1` is 0, so Flip, Yoyo and Incremental jump by a whole span for one frame. With
      `D = 0.1` at 60 frames a second, frame 48 of an Incremental motion gives 7 in place of 8. Since this depends on
      rounding, it is allowed but never required. A port that rounds neither `D·n` nor `P` does not show the jump, and is
      reported as having the corrected form.

      Corrected: the jump is never allowed. A `t` that reaches 1 before the motion is done gives the end of loop `n`, as if
      `⌊t⌋` were 0 and `t mod 1` were 1.
      Holding `t` at the greatest binary32 number below 1 does that too. The rare disagreement between the quotient and `mod` (see
      `rounding.decimal-boundaries`) is another matter, and stays allowed.
  - id: quirk.step-curve-late
    title: A step in a curve comes just after its key, and the last one never comes
    text: |
      LitMotion: a stepped segment gives `a.value` at `x = b.time` too. So when the last segment is a step, the curve never
      reaches its last key's value: not at the end of playback, not past the last key, and not on `complete`.

      Corrected: at a key's time, a curve gives that key's value. So it gives the last key's value from that time on.
