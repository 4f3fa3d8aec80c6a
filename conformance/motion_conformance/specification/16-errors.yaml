title: Errors
intro: |
  A callback can throw. LitMotion catches the exception around that one callback and passes it to a handler that the
  application sets, which a trace shows as an `error` event of the callback's motion. A reaction that throws does so
  after its steps, and those steps stand.

  A motion, but not a sequence, has the parameter `cancel_on_error`, which is false by default.
rules:
  - id: error.goes-on
    title: An exception in a callback is reported, and everything goes on
    example: error/in-last-write/tick
    text: |
      The handler gets the exception once, at once. The motion's remaining events fire, the other motions and children
      have their turns, and the motion plays on in later frames. The exception never reaches the caller of a step, even
      when that caller is another callback.
  - id: error.cancels
    title: With cancel_on_error, an exception in a write cancels the motion
    example: error/cancels/tick
    text: |
      When the `value` callback throws in a frame or a seek, the `error` comes first. Then the status becomes Canceled,
      whatever it was, even Completed or Canceled, and `cancel` fires. A seek ends there, with no `loop` and no `complete`.
      For the rest of a frame's delivery, see `quirk.delivery-goes-on`. No other motion is affected.
  - id: error.cancels-only-writes
    title: No other exception cancels a motion
    example: error/write-of-complete-step-does-not-cancel
    text: |
      `cancel_on_error` does not apply to the `loop`, `complete` and `cancel` callbacks, nor to the write of the `complete`
      step. An exception there is reported as in `error.goes-on`.
