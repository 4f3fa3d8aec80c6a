title: Dispatchers
intro: |
  A *dispatcher* holds motions and runs frames for them. Everything so far has been about the default one, with its scaled
  and unscaled clocks. A case can also name dispatchers, which in LitMotion are `ManualMotionDispatcher`s. Its other update
  phases and its real-time clock are further clocks of the same sort.

  A named dispatcher exists from its first mention, and has one clock, which starts at 0. A motion or a sequence belongs to
  the dispatcher that it was created on, for good. Steps other than `tick` work on a motion of any dispatcher, also from a
  callback of another. For the first frame of each kind, see [quirk.late-kind-jumps](#quirk.late-kind-jumps).
rules:
  - id: dispatcher.own-clock
    title: Only its own dispatcher's frames move a motion
    example: dispatcher/apart-from-the-default
    text: |
      A `tick` moves the clock of one dispatcher, and gives turns to that dispatcher's motions. Any other motion is not
      evaluated, writes nothing, and does not make up the time later.
  - id: dispatcher.disposes-its-own
    title: Only its own dispatcher's frames dispose of a motion
    example: dispatcher/completed-until-its-own-frame
    text: |
      A finished motion keeps its status, Completed or Canceled, through any number of frames of other dispatchers. Until
      its own has a frame, a step on it is not refused as `gone`.
  - id: dispatcher.no-time-scale
    title: The time scale does not apply to a named dispatcher
    example: dispatcher/time-scale-2
    text: |
      Its clock moves by `dt`, whatever the time scale is, so `ignore_time_scale` makes no difference to its motions.
      Their speeds still apply.
  - id: dispatcher.rewinds
    title: A named dispatcher can be ticked backwards
    example: dispatcher/negative-dt
    text: |
      Its `dt` may be negative. That is a frame like any other: an active motion is evaluated at `time + dt·speed`, even
      below 0, and a finished one is disposed. So only a preserved motion comes back from its end.
