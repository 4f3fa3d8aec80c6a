title: Curves
intro: |
  A motion that has a `curve` uses it as `E`, and its `ease` is ignored. Any kind of motion may have one; a sequence may not.

  A curve is a list of two or more *keys*, in order of rising time. A key has a `time`, a `value`, an `in_tangent` and an
  `out_tangent`, and it may have an `in_weight` and an `out_weight`. All are binary32. A tangent is a slope, in value per
  unit of the curve's time, and may be infinite. The first key's time is 0 or less, and the last key's is above 0.

  The part between two neighbouring keys `a` and `b` is a *segment*, of width `Δ = b.time − a.time`. Its shape depends on
  `a.out_tangent`, `a.out_weight`, `b.in_tangent` and `b.in_weight`, and not on the other sides of those keys.

  The result is [32]. Any way of finding it conforms, such as Newton's method, bisection or Cardano's formula, if it is
  about as accurate as binary32 allows. Twenty halvings are enough. LitMotion's own solver writes NaN at a key whose
  weight is 0, and midway between two weights of 1. A port need not copy that, and no fixture goes there.
rules:
  - id: curve.hermite
    title: A segment without weights is a cubic Hermite spline
    example: curve/hermite/tick
    text: |
      With `u = (x − a.time) / Δ`, `E(x)` is
      `(2u³ − 3u² + 1)·a.value + (u³ − 2u² + u)·Δ·a.out_tangent + (3u² − 2u³)·b.value + (u³ − u²)·Δ·b.in_tangent`.
      The result is not clamped.
  - id: curve.segments
    title: The argument selects the segment, and is not scaled to the keys
    example: curve/longer-than-one
    text: |
      `E(x)` comes from the segment with `a.time < x ≤ b.time`, or from the first segment when `x` is the first key's time.
      The argument is used as it is, so a motion plays only the part of a curve from 0 to 1, however long the curve is.
  - id: curve.clamped
    title: Past its last key, a curve holds still
    example: curve/holds-after-its-last-key/tick
    text: |
      An argument beyond the last key's time is replaced by that time. So a curve that ends at 0.5 gives the same progress
      throughout the second half of each loop. It is not extended, repeated or stretched.
  - id: curve.weights
    title: Weights make a segment a cubic Bézier curve
    example: curve/weighted-both
    text: |
      In general a segment is the cubic Bézier curve, in the plane of time and value, with these four control points:

      - `(a.time, a.value)`
      - `(a.time + a.out_weight·Δ, a.value + a.out_weight·Δ·a.out_tangent)`
      - `(b.time − b.in_weight·Δ, b.value − b.in_weight·Δ·b.in_tangent)`
      - `(b.time, b.value)`

      `E(x)` is the value of the point on it whose time is `x`. So the Bézier parameter has to be solved for, and is not
      `u`. A weight that is left out is ⅓, whether or not the other is given. With both at ⅓ this is `curve.hermite`.
  - id: curve.step
    title: An infinite tangent makes a segment a step
    example: curve/step-by-out-tangent
    text: |
      If `a.out_tangent` or `b.in_tangent` is infinite, the segment gives `a.value` throughout. For what it gives at
      `b.time` itself, see `quirk.step-curve-late`. The sign makes no difference, so an adapter is sent only `Infinity`.
  - id: curve.as-ease
    title: A curve stands wherever the ease would, and its ends need not be 0 and 1
    example: curve/own-ends/tick
    text: |
      Every formula that has `E` uses the curve, and takes `E(0)` and `E(1)` from it. Creation writes the value of progress
      `E(0)`, which need not be `from`. A Restart motion ends on `E(1)`, by playback or by `complete`, and each Incremental
      loop adds `E(1)`. The figures in `progress.turning-point` and `progress.end` are for `E(0) = 0` and `E(1) = 1`.
