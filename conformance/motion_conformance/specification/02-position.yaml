title: From time to a position
intro: |
  A position is a loop count `n`, a fraction `t`, and two flags, *done* and *waiting*. It follows from the time `T` and
  the parameters. With `S = T − W`, `T⁺ = max(T, 0)` and the period `P = D + W` [32]:

  | Case | `n` | Done when | Waiting when | `t` unless done |
  |---|---|---|---|---|
  | `D > 0`, FirstLoop | `⌊S / D⌋` | `n ≥ N` | `S < 0` | `(S − D·n) / D`, with `D·n` [32] |
  | `D > 0`, EveryLoop | `⌊T⁺ / P⌋` | `n ≥ N` | `(T⁺ mod P) − W < 0` | `((T⁺ mod P) − W) / D` |
  | `D ≤ 0`, with FirstLoop or `W = 0` | `N` if done, else 0 | `S > 0` | `S < 0` | 0 |
  | `D ≤ 0`, with EveryLoop and `W > 0` | `⌊T⁺ / W⌋` | `n ≥ N` | not done | 0 |

  Clamp `n` to `0…N` (only from below if the loops are infinite) before it is tested or used, and clamp `t` to `0…1`.
  Where `N` is negative, read it as ∞: an infinite motion is never done. When a motion is done, `t = 1`. The rules below
  spell this table out.
rules:
  - id: time.absolute
    title: The position depends on the time alone
    example: position/same-time-from-either-side
    text: |
      One long frame, many short ones and a seek all give the same position, status and value, if they end on the same
      time. Nothing is carried over from the way there.
  - id: time.unclamped
    title: The time includes the delay, and is never wrapped or clamped
    example: position/time-includes-delay/tick
    text: |
      The time that a motion reports is the `T` of its last evaluation, or its total duration after `complete`. It runs
      through the delay, does not return to 0
      with each loop, and keeps whatever the last frame overshot the end by.
  - id: time.no-tolerance
    title: Comparisons of time have no tolerance
    example: position/hair-before-boundary/tick
    text: |
      A time just short of a boundary, of the end or of the delay's end is before it, however small the gap, and a time
      just past it is after it. No epsilon is added, and time is not snapped to a grid.
  - id: time.before-zero
    title: Before time 0 a motion is Delayed, at its start
    example: position/negative-time-restart
    text: |
      At a negative time the status is Delayed, even with no delay, and the clamps give `n = 0` and `t = 0`. A motion that
      is done is Completed all the same (see `loop.zero`), and a negative delay still moves the position on (see
      `delay.negative`).
  - id: status.follows-position
    title: The status is Completed, Delayed or Playing, tested in that order
    example: position/status-through-a-life/tick
    text: |
      After an evaluation the status is Completed if the motion is done. If not, it is Delayed when the motion is waiting
      or `T < 0`, and Playing otherwise.
  - id: loop.repeats
    title: Time left over from one loop is played in the next
    example: position/leftover-carries/tick
    text: |
      With FirstLoop and `D > 0`, `n = ⌊S / D⌋` and `t = (S − D·n) / D`. A frame that crosses a boundary lands inside
      the next loop. The end value of the loop that it left is not written on the way.
  - id: loop.long-frame
    title: One frame can cross any number of loops
    example: position/long-frame-two-boundaries/tick
    text: |
      The length of a frame is not capped, and neither is the number of boundaries that it crosses. The motion lands
      where many short frames would have put it.
  - id: loop.boundary-starts-next
    title: A time exactly on a loop boundary belongs to the next loop
    example: position/boundary/tick
    text: |
      When `S` is a whole multiple of `D` and loops remain, the finished loop is counted and `t = 0`. So a Restart motion
      shows its start value there, not its end value. Only the end of the last loop has `t = 1`.
  - id: loop.count
    title: The count is the number of loops finished, from 0 to N
    example: position/count/tick
    text: |
      A motion reports `n` as its completed loops: 0 during the first delay and the first loop, never negative, and `N`
      however far past the end. It falls again when time goes back. From 65,536 on, `quirk.counter-wraps` applies.
  - id: loop.infinite
    title: A negative number of loops never ends
    example: position/infinite-as-minus-one/tick
    text: |
      Every `N < 0` means infinite, not only −1. Then `n` has no upper limit, and the motion is never done.
  - id: loop.zero
    title: A motion of 0 loops is done at its first evaluation
    example: documented/zero-loops-restart
    text: |
      With `N = 0` the clamped `n` is 0, so `n ≥ N` holds at any time, even during the delay or before time 0. The motion
      writes once and completes, with no `loop` event. The exception is `D ≤ 0` with FirstLoop or no delay: there
      done means `S > 0`, so 0 loops do wait for the delay.
  - id: end.on-time
    title: A motion completes on reaching the end of its last loop
    example: position/ends-on-time-three-loops/tick
    text: |
      With `D > 0` a motion is done as soon as `n ≥ N`. That includes the time exactly at the end of loop `N`.
      `N` counts plays, so 3 loops last three durations.
  - id: end.overshoot
    title: Past the end, a motion completes on its end value
    example: position/overshoot-a-little/tick
    text: |
      A done motion has `n = N` and `t = 1`, however far the time has gone past the end.
  - id: delay.first-loop
    title: A FirstLoop delay shifts the whole motion, once
    example: position/delay-shifts-the-motion/tick
    text: |
      The motion waits at `t = 0` while `T < W`, and then plays as if its time were `T − W`. A frame that runs past the
      end of the delay plays the remainder. Later loops follow one another with no wait.
  - id: delay.ends-on-time
    title: At the exact end of a delay the motion is Playing
    example: position/delay-ends-on-time/tick
    text: |
      Waiting is a strict comparison. At `T = W`, and at the end of each later EveryLoop delay, the status is Playing with
      `t = 0`, so the value is written even with `skip_values_during_delay`.
  - id: delay.every-loop
    title: An EveryLoop delay comes before each loop
    example: position/every-loop-delay-with-restart/tick
    text: |
      A wait and a play make one period `P = D + W`. Then `n = ⌊T⁺ / P⌋`, the motion waits while `T⁺ mod P < W`, and
      `t = ((T⁺ mod P) − W) / D`. No wait follows the last loop.
  - id: delay.period-starts-delayed
    title: Each EveryLoop period starts Delayed, at the start of its loop
    example: position/period-starts-delayed/tick
    text: |
      From the exact end of a loop until the next delay is over, the finished loop is counted, the status is Delayed and
      `t = 0`. A motion that writes during delays shows the start of the coming loop, not the end of the last one.
  - id: delay.negative
    title: A negative FirstLoop delay starts the motion part of the way in
    example: position/negative-delay/tick
    text: |
      `S = T − W` holds for `W < 0` too, so the motion is `−W` seconds ahead from its first evaluation on. While `T < 0`
      its status is still Delayed unless it is done, though `t` may be above 0.
  - id: duration.zero-completes
    title: With duration 0, all loops finish once the delay has passed
    example: position/zero-duration/tick
    text: |
      With `D = 0`, and FirstLoop or no delay, a motion is done when `S > 0`. Its count goes from 0 straight to `N`.
      While `S < 0` it waits.
  - id: duration.zero-needs-time
    title: With duration 0, a motion does not complete until time passes
    example: position/zero-duration-in-still-frame
    text: |
      The test `S > 0` is strict. At `S = 0` a motion of duration 0 is Playing with `t = 0` and writes its start value.
      It stays so through any number of frames that do not move its time.
  - id: duration.zero-every-loop
    title: With duration 0 and an EveryLoop delay, each delay is a loop
    example: position/zero-duration-every-loop/tick
    text: |
      With `D ≤ 0`, EveryLoop and `W > 0`, the count is `⌊T⁺ / W⌋`. The motion is Delayed with `t = 0` until `n ≥ N`,
      which includes the exact time `W·N`. It is never Playing.
  - id: duration.zero-infinite
    title: Infinite loops of duration 0 stay at the start
    example: position/zero-duration-infinite-without-delay/tick
    text: |
      With `D ≤ 0`, `N < 0`, and FirstLoop or no delay, the motion is never done. It keeps `n = 0` and `t = 0`, and fires
      no `loop` event.
  - id: duration.negative
    title: A negative duration plays like duration 0
    example: position/negative-duration/tick
    text: |
      Evaluation treats every `D ≤ 0` alike. Only the total duration uses the negative number as it is.
