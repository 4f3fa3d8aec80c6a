title: A motion
intro: |
  A motion turns time into a value and writes that value to a target. Time gives a position (which loop, and how far
  through it), the position gives a progress, and the progress gives the value.

  | Parameter | Symbol | Default | Meaning |
  |---|---|---|---|
  | `kind` | | | `float`, `double`, `int`, `long`, `vector`, `color`, `rect`, `quaternion`, `punch`, `shake` or `text` |
  | `from`, `to` | | | The values at progress 0 and 1 |
  | `duration` | `D` | | The length of one loop, in seconds |
  | `ease` | `E` | Linear | One of the 31 eases |
  | `curve` | | | [Keys](#curves) that take the place of the ease |
  | `delay` | `W` | 0 | The wait, in seconds |
  | `delay_type` | | FirstLoop | FirstLoop waits once, EveryLoop before each loop |
  | `skip_values_during_delay` | | true unless `W = 0` | Whether a Delayed motion leaves its target alone |
  | `loops` | `N` | 1 | The number of plays, not of repeats. Any negative number is infinite |
  | `loop_type` | | Restart | Restart, Flip, Yoyo or Incremental |
  | `immediate_bind` | | true | Whether creation writes a value |
  | `ignore_time_scale` | | false | Whether the motion follows the unscaled clock |
  | `rounding` | | ToEven | Of an `int` or a `long`: how its value becomes whole |
  | `frequency`, `damping_ratio` | | 10, 1 | Of a `punch` or a `shake`: its half waves, and how fast they die down |
  | `seed` | | 0 | Of a `shake` or a `text`: what its [random numbers](#random-values) start from |
  | `cancel_on_error` | | false | Whether an exception in a write cancels the motion; see [Errors](#errors) |
  | `dispatcher` | | the default one | Whose frames move the motion; see [Dispatchers](#dispatchers) |

  The runner fills in every default, so an adapter passes each parameter on as it comes. That matters for LitMotion
  itself: unless `WithDelay` is called, its pooled builder keeps the delay type of some earlier motion. That call is also
  what sets `skip_values_during_delay`.

  A motion also has state: a status (Scheduled, Delayed, Playing, Completed, Canceled or Disposed), a time `T`, a speed,
  a count of completed loops, whether it is preserved, and the *previous* status and count.

  Arithmetic is binary64, except where **[32]** marks a result that LitMotion rounds to binary32. A port may leave out
  any of those roundings; see [Rounding](#rounding).
rules:
  - id: motion.initial-state
    title: A new motion is Scheduled at time 0
    example: motion/starts-scheduled-plain
    text: |
      Creation leaves a motion Scheduled, with time 0, speed 1 and a count of 0, and not preserved. The previous count
      is 0, and the previous status is not Completed. Creation is not an evaluation, so it fires no `loop` and no `complete`, whatever the parameters are.
  - id: motion.writes-at-creation
    title: Creation writes the start value
    example: motion/writes-at-creation-float
    text: |
      With `immediate_bind`, creation writes once: the value of progress `E(0)`. The delay,
      `skip_values_during_delay`, the duration and the loops make no difference to that write.
  - id: motion.deferred-bind
    title: Without immediate bind, creation writes nothing
    example: motion/deferred-bind/tick
    text: |
      With `immediate_bind` off, the target is left alone until an evaluation or `complete` writes to it.
  - id: motion.total-duration
    title: The total duration counts every loop and every delay
    example: motion/total-duration-every-loop-delay
    text: |
      The total duration is `W + D·N` for FirstLoop and `W·N + D·N` for EveryLoop, with each product and the sum [32].
      It is infinite when `N < 0`, and is not clamped when `D` or `W` is negative. Only `complete` and sequences use it;
      an evaluation never does.
  - id: motion.independent
    title: Each motion keeps its own time, counted from its creation
    example: motion/created-late
    text: |
      A motion created after some frames starts from time 0, and its first frame moves it by that frame alone.
      One motion affects another only through a sequence that holds both, or through the steps of a callback.
