title: Quirks
intro: |
  A quirk is something that LitMotion 2.0.2 does and that a port may rightly decline to copy. Each has one corrected
  form. The suite requires LitMotion's form, unless the quirk is declared corrected; it then requires the corrected form.
  A corrected form changes only what it names, and every other rule goes on to apply. A quirk's name is its rule's id
  without `quirk.`.

  Four quirks depend on rounding or on the order of turns, so LitMotion's form is allowed but never required:
  `boundary-flash`, `stale-delivery`, `cancel-fires-late` and `disposal-reorders`. Declaring one of them corrected rules
  that form out.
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

      Corrected: `complete` compares `N` with the count from just before the step, and still leaves the previous count
      alone. If the callback of its write cancels or seeks the motion, `quirk.delivery-goes-on` decides in place of this rule.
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

      Corrected: completing fires no `cancel` events. Canceling a sequence still does. Either way the children are
      disposed, as in `sequence.releases`. LitMotion cancels them for that purpose: 2.0.1 did not, and kept them for ever.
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
    example: quirk/last-step-never-comes
    text: |
      LitMotion: a stepped segment still gives its first key's value at its second key's time. So when the last segment is a
      step, the curve never reaches its last key's value: not at the end of playback, not past the last key, and not on `complete`.

      Corrected: at a key's time, a curve gives that key's value. So it gives the last key's value from that time on.
  - id: quirk.delivery-goes-on
    title: A delivery goes on after a callback has ended or moved its motion
    example: quirk/loop-after-cancel/tick
    text: |
      LitMotion: when a callback cancels, completes or seeks the motion that is being delivered, the rest of the delivery
      still takes place. It is decided partly by the state *then*, when the delivery began, and partly by the state *now*,
      when the event's time comes. The status then decides whether the write is skipped. A `loop` carries the count now.

      - In a frame, `loop` fires if the count then was above the previous count then.
      - In a seek and in the `complete` step, `loop` fires if the count now is above the previous count now.
      - In a frame and in a seek, `complete` fires if the status then was Completed, and the status now differs from the
        previous status now. In the `complete` step it always fires.

      So `loop` can fire after `cancel`, and twice with one count. An error that cancels a motion in its last frame is
      followed by `cancel`, `loop` and `complete`.

      Corrected: once the motion has been canceled, completed or sought, by a step or by an error, the events that its
      unfinished deliveries still had to fire are dropped. A step that is refused drops nothing. An exception still reaches
      the handler, and `error.cancels` still applies to it.
  - id: quirk.stale-delivery
    title: A motion that another's callback has moved is still given its old value
    example: quirk/completed-twice
    text: |
      LitMotion: a motion that is evaluated but not yet delivered can be sought or completed by another's callback. That
      step delivers its own events. The frame's delivery then follows all the same, as in `quirk.delivery-goes-on`. It writes
      the value of the frame's evaluation, but goes by the status and the counts as they are when it begins. So a motion
      that is completed in this way fires `complete` twice, and ends on a value from the middle of its way.

      A port that takes one motion at a time never has a motion at that stage, so this is allowed but never required.

      Corrected: the frame's delivery to that motion is dropped.
  - id: quirk.cancel-fires-late
    title: A motion that finished earlier can be canceled as it leaves
    example: quirk/canceled-twice
    text: |
      LitMotion: the first `cancel` on a motion that is leaving is accepted and fires `cancel`, although the motion has
      completed or been canceled before. A second one is refused as `finished`. The motion is disposed in that frame
      either way.

      A port that takes one motion at a time never has a motion at that stage, so this is allowed but never required.

      Corrected: the `cancel` is refused, as `finished` or as `gone`.
  - id: quirk.disposal-reorders
    title: Disposing of a motion changes the order of the others
    example: quirk/last-takes-the-place
    text: |
      LitMotion: the last motion of a kind moves into the place of one that is disposed, and so is delivered ahead of older
      ones. Any order of that kind on that dispatcher is therefore accepted, for the rest of the case, once one of its
      motions has been disposed or a child of that kind has been canceled. This is allowed but never required.

      Corrected: `order.creation` holds throughout.
  - id: quirk.late-kind-jumps
    title: The first motions of a kind on a named dispatcher jump ahead
    example: quirk/first-motion-jumps
    text: |
      LitMotion: a named dispatcher remembers its clock's last reading for each kind apart. That memory starts at 0 when the
      first motion of the kind is created there, be it top-level, a child or a sequence. So in the next frame, `delta` for
      every motion of that kind is the whole reading of the clock: after 5 seconds of frames, a first motion that is ticked
      by 0.5 is at 5.5. Later frames, and later motions of that kind, are right. Kinds are told apart as in [Turns](#turns).

      Corrected: every motion moves by its frame alone, as on the default dispatcher.
