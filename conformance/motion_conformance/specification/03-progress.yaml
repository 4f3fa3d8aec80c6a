title: From a position to progress
intro: |
  The loop type turns `n` and `t` into a progress `p`. A position is *odd* when `n + ⌊t⌋` is odd. So the second loop is odd,
  and a done motion, with `n = N` and `t = 1`, is odd when `N` is even.

  `⌊t⌋`, `1 − t` and `t mod 1` come from the binary64 `t`. The argument of `E` is then [32], as is every later operation.
  A port may also round `t` first, and take Yoyo's `1 − t` in binary32.
  Progress always uses the full `n`, not the reported count.
rules:
  - id: progress.restart
    title: Restart plays every loop the same way
    example: progress/restart/tick
    text: |
      `p = E(t)`. The value jumps back to the start at each boundary.
  - id: progress.flip
    title: Flip swaps the two ends on every other loop
    example: progress/flip-frame-by-frame
    text: |
      `p = 1 − E(t)` when odd, and `E(t)` otherwise. The ease runs forwards on the way back too: OutQuad leaves fast and
      arrives slowly in both directions.
  - id: progress.yoyo
    title: Yoyo plays every other loop backwards in time
    example: progress/yoyo-frame-by-frame
    text: |
      `p = E(1 − t)` when odd, and `E(t)` otherwise. The way back retraces the way out: OutQuad leaves the far end slowly
      and arrives fast. Flip and Yoyo agree for every ease that is symmetric about (½, ½), such as Linear and InOutQuad.
  - id: progress.incremental
    title: Incremental starts each loop where the last one ended
    example: progress/incremental-inquad/tick
    text: |
      `p = E(1)·n + E(t mod 1)`. Only the fraction is eased, and progress goes on past 1.
  - id: progress.turning-point
    title: Flip, Yoyo and Incremental are continuous at a boundary
    example: progress/yoyo-on-boundaries/tick
    text: |
      On a boundary `t = 0` and `n` has just risen. Flip and Yoyo are at 1 when `n` is odd and at 0 when it is even.
      Incremental is at `n`. The same holds throughout the EveryLoop delay that follows.
  - id: progress.end
    title: Playback ends where the last loop ends
    example: progress/yoyo-ends-after-2/tick
    text: |
      Putting `n = N` and `t = 1` into the formulas gives the final progress: 1 for Restart; for Flip and Yoyo, 1 when `N`
      is odd and 0 when it is even; and `N` for Incremental. So 0 loops end on 1 for Restart, and on 0 for the other three.
