title: Callbacks
intro: |
  Each event calls a function of the user's: the binding for `value`, and a handler for `loop`, `complete` and `cancel`.
  Such a *callback* can make any step but `tick`, on its own motion or on another, and can create motions. A case gives
  these as *reactions*: "at the nth `complete` of `a`, make these steps".

  An evaluation has two halves, and so do the `complete` and `cancel` steps. The first half changes the motion's state
  and calls nothing. The second, the *delivery*, fires the events one at a time, and each callback has returned before the
  next event fires:

  ```
  evaluate(motion, T):
      previous status, previous count = status, count
      time, status, count, value = what follows from T
  deliver(motion):
      write the value, unless it is skipped     # each of these can run steps,
      fire loop, if it is due                   # and those steps deliver events
      fire complete, if it is due               # of their own
  ```

  So a port's steps must be safe to call from inside its update loop, and from inside one another. A port that collects
  its events and fires them later, or that puts a callback's steps off, does not conform.

  Only an evaluation sets the previous status and the previous count. What is still delivered after a callback has
  canceled, completed or sought its own motion is in [quirk.delivery-goes-on](#quirk.delivery-goes-on). What a callback
  finds when it acts on another motion during a frame is in [Turns](#turns).
rules:
  - id: callback.at-once
    title: A callback's steps take effect at once
    example: callback/create-in-last-write/tick
    text: |
      A step made in a callback does what it does anywhere else, and has done it when the call returns. Its events come
      straight after the event that set the callback off, ahead of every event that was still due. The next step of the
      same callback finds the state that it left.
  - id: callback.depth-first
    title: Callbacks nest, depth first
    example: callback/tree-of-cancels
    text: |
      The events of a callback's step run their own callbacks in turn, to any depth. All of that is over before the
      outer callback makes its next step.
  - id: callback.every-firing
    title: Every firing of an event runs its callback, even from inside itself
    example: callback/write-inside-write
    text: |
      A reaction counts the firings of one event of one motion, from 1, whether a frame, a seek, a sequence or another
      callback caused them. A firing is counted before its callback runs. So when a callback makes its own event fire
      again, that is the next firing, and the callback is entered a second time.

      The write at creation is not counted and sets nothing off, since the motion has no handle yet.
  - id: callback.state-first
    title: The state has changed before the first callback runs
    example: callback/cancel-itself-in-last-write
    text: |
      A callback meets the finished evaluation. In the `value` callback of its last frame a motion is already Completed,
      so `cancel` and `complete` are refused there as `finished`, and its `loop` and `complete` still fire. The `complete`
      and `cancel` steps set the status before their first event too, so two motions that cancel each other from their
      `cancel` callbacks fire once each.

      Nothing of the state is stored after a callback, so whatever the callback changed stays changed.
  - id: callback.refused-step
    title: A step in a callback is refused as it would be outside
    example: callback/goes-on-after-refusal
    text: |
      The reasons and their order are those of `refusal.precedence`. The refused step changes nothing, is reported as a
      `refused` event, and the callback goes on with its next step. It does not disturb the delivery that is under way.
  - id: callback.ends-itself
    title: A callback can cancel or complete its own motion
    example: callback/complete-itself-in-write
    text: |
      While a motion is still playing, its `value` and `loop` callbacks can end it. `cancel` fires `cancel`, and
      `complete` writes the end value and fires its events, inside the callback. The motion keeps the status that this
      gave it until the next frame disposes it.
  - id: callback.replays
    title: A complete callback can keep its motion going
    example: callback/restart-on-complete
    text: |
      A motion is not disposed while its events are delivered, so its `complete` callback can preserve it, set its speed
      and seek it. The motion then plays on from that state in the next frame, and fires `complete` again when it next
      reaches its end. A sequence has to be preserved before it completes; see [Not specified](#not-specified).
  - id: callback.in-sequence
    title: A child's callbacks run while its sequence is seeking
    example: callback/child-before-next-child/tick
    text: |
      A sequence seeks one child at a time, so a child's callback runs before the next child is evaluated. The sequence's
      own state has already changed by then. The callback may create motions, act on motions outside the sequence, and
      set the sequence's speed or, while it is active, preserve it. The remaining children are still sought to the same `v`.

      A sequence has `loop`, `complete` and `cancel` callbacks of its own. Where it cancels its children, it does so before
      its own `complete` or `cancel` callback runs.
