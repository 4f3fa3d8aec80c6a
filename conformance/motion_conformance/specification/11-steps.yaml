title: Steps
intro: |
  The steps are `tick`, `seek`, `set_speed`, `preserve`, `complete` and `cancel`. This section says what each does when it is
  not [refused](#refusals).

  There are two clocks, scaled and unscaled, and both start at 0. Each frame of a `tick` does this:

  1. Move the scaled clock on by `dt·time_scale`, and the unscaled clock by `dt`.
  2. Give a *turn* to every *top-level* motion, which is one that is not inside a sequence. If it is active, evaluate it at
     `time + delta·speed`. If it is not, dispose of it.

  `delta` is the new reading of the motion's clock minus the old reading. A port may use the increment itself instead,
  since the two differ only by rounding.

  The turns may come in any order, and may overlap. That shows only to callbacks and on shared targets, and is the subject
  of [Turns](#turns). Motions can also be kept apart, on clocks of their own; see [Dispatchers](#dispatchers).
rules:
  - id: state.active-playing
    title: Playing and active follow from the status
    example: step/playing-and-active-while-running/tick
    text: |
      A motion is *playing* when it is Scheduled, Delayed or Playing. It is *active* when it is playing, or Completed and
      preserved. A Canceled or Disposed motion is neither, preserved or not.
  - id: tick.time-scale
    title: The time scale multiplies each frame
    example: step/time-scale
    text: |
      A motion on the scaled clock moves by `dt·time_scale`, during its delay as well. A change of scale affects only the
      frames from then on, and a scale of 0 holds the motion still.
  - id: tick.unscaled
    title: A motion that ignores the time scale moves by dt
    example: step/unscaled
    text: |
      With `ignore_time_scale` a motion follows the unscaled clock, even at a scale of 0. Its speed still applies.
  - id: tick.still-frame
    title: A frame that moves no time still evaluates
    example: step/still-frame-by-dt
    text: |
      When `dt`, the time scale or the speed is 0, an active motion is evaluated at its unchanged time. It stops being
      Scheduled, and writes as any evaluation does.
  - id: tick.stops-when-finished
    title: A motion that has completed is not evaluated again
    example: step/silent-after-completing/tick
    text: |
      Unless it is preserved, a Completed motion writes nothing and fires nothing in later frames.
  - id: tick.disposes
    title: A finished motion is disposed by the next frame
    example: step/disposed-after-completing/tick
    text: |
      A motion that stops being active keeps its status, Completed or Canceled, along with its time and its count, until
      its next turn. That frame makes it Disposed, with no event, even if it moves no time. A disposed motion has
      no time and no count.
  - id: speed.multiplies
    title: The speed multiplies the time that a frame adds
    example: step/speed-changes
    text: |
      `set_speed` only stores the speed: it does not evaluate, and does not touch the time already played. From then on a
      frame adds `delta·speed`, during delays as well. A new speed replaces the old one, and speed 0 holds the motion still.
  - id: speed.negative
    title: A negative speed plays backwards
    example: step/backwards
    text: |
      The time falls, and the motion passes back through the positions, loops and delays that it went through forwards.
  - id: speed.past-start
    title: Playing backwards past the start neither stops nor completes
    example: reported/reverse-and-return
    text: |
      The time goes below 0 without limit. The motion stays active, is Delayed and, unless its delay is negative, holds
      its start value. When the speed
      turns positive, it has to make up the negative time before its value moves again.
  - id: seek.evaluates
    title: Seek evaluates at once, at the time given
    example: step/seek-writes-at-once
    text: |
      `seek` evaluates the motion at an absolute time that includes the delay, with the events of any evaluation. The
      speed does not scale that time, and the time is stored as given, even below 0 or past the end. Seeking does
      not pause the motion or change its speed: later frames go on from the new time.
  - id: complete.state
    title: The complete step jumps to the end
    example: step/complete-state-one-loop
    text: |
      `complete` is not an evaluation. It sets the status to Completed, the time to the total duration and the count to
      `N` (as reported, so `N mod 65,536`). It leaves the previous status and count as they were. It then writes the end
      value, may fire `loop`, and fires `complete`.
  - id: complete.value
    title: The complete step writes the end value
    example: documented/complete-yoyo-2
    text: |
      `complete` writes once, also during a skipped delay. The progress is `E(1)` for Restart. For Flip and Yoyo it is
      `E(0)` when `N` is even and `E(1)` when `N` is odd. Those are the values that playback ends on. For Incremental it
      is `E(N)`, which agrees with playback for Linear; see `quirk.complete-eases-loop-count`.
  - id: complete.loop-event
    title: The complete step fires one loop event, with N
    example: step/complete-fires-loop-from-first-loop
    text: |
      `complete` fires `loop` once if the new count is greater than the previous count that the last evaluation left, or
      than 0 if there was none. So 0 loops give no event. See also `quirk.complete-compares-stale-count`.
  - id: cancel.stops
    title: Cancel stops a motion and fires cancel
    example: step/cancel-in-delay
    text: |
      `cancel` sets the status to Canceled and fires `cancel` once. It fires neither `loop` nor `complete`, and leaves the
      time and the count alone. No frame evaluates the motion afterwards, preserved or not. A motion that merely
      completes or is disposed gets no `cancel`.
  - id: cancel.writes-nothing
    title: Cancel leaves the value where it is
    example: step/cancel-leaves-the-value
    text: |
      `cancel` writes neither the start value nor the end value, so a caller is free to set the target itself.
  - id: preserve.stays-active
    title: A preserved motion stays active after it completes
    example: step/preserved-keeps-running
    text: |
      `preserve` only sets a flag. A preserved motion completes as usual, but is not disposed. Every later frame evaluates
      it, so its time runs on and it writes its end value again. It can be sought, played backwards or canceled.
  - id: preserve.after-finish
    title: A finished motion can be preserved until the next frame
    example: step/preserve-after-completing/tick
    text: |
      `preserve` and `set_speed` store what they are given on any motion that is not yet disposed. Preserving a Completed
      motion makes it active again. Preserving a Canceled one does not.
