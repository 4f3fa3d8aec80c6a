title: From progress to a value
intro: |
  The kind of a motion turns its progress `p` into the value that is written. An `int` or a `long` also has a
  `rounding` (ToEven by default), and a `punch` has a `frequency` and a `damping_ratio`. This section has the kinds that
  are one number. The others are in [Values with components](#values-with-components), [Text](#text) and
  [Random values](#random-values).

  Wherever a rule has `from + p·(to − from)`, the form `from·(1 − p) + to·p` conforms too.
rules:
  - id: value.float
    title: A float is interpolated between from and to
    example: value/float-rising/tick
    text: |
      The value is `from + p·(to − from)` [32].
  - id: value.unclamped
    title: A value is not clamped to its range
    example: value/float-climbs-past-to/tick
    text: |
      Progress below 0 or above 1, from an ease that overshoots or from Incremental loops, gives a value outside
      `from…to`. This holds for `float`, `double`, `int` and `long`, and for every component of a `vector`, a `color`, a
      `rect` or a `quaternion`.
  - id: value.double
    title: A double is interpolated in binary64
    example: value/double/tick
    text: |
      The value is `from + p·(to − from)`, with `from`, `to` and each operation in binary64. Only `p` is [32].
  - id: value.int-to-even
    title: ToEven rounds an int to the nearest, and a tie to the even one
    example: value/int-toeven-positive/tick
    text: |
      An `int` is computed as a `float`, with `from` and `to` made [32] first, and the whole value is then rounded.
      ToEven takes the nearest integer, and the even one on a tie: 0.5 gives 0, 1.5 and 2.5 give 2, and −2.5 gives −2.
  - id: value.int-away-from-zero
    title: AwayFromZero rounds any fraction away from zero
    example: value/int-awayfromzero-positive/tick
    text: |
      AwayFromZero is the ceiling of a positive value and the floor of a negative one. It is not a rule for ties only:
      0.1 gives 1, and −0.1 gives −1.
  - id: value.int-directed
    title: The other int roundings truncate, round up and round down
    example: value/int-tozero-positive/tick
    text: |
      ToZero drops the fraction, ToPositiveInfinity is the ceiling and ToNegativeInfinity is the floor. For 1.5 they give
      1, 2 and 1, and for −1.5 they give −1, −1 and −2.
  - id: value.long
    title: A long is interpolated in binary64, and then rounded like an int
    example: value/long-beyond-32-bits/tick
    text: |
      A `long` is computed as a `double`, so only `p` is [32]. The whole value is then rounded by its `rounding`, as an
      `int` is. `from`, `to` and the result are specified up to 2⁵³ in magnitude.
  - id: value.punch
    title: A punch is a damped sine wave around from
    example: value/punch-damped/tick
    text: |
      The value is `from + to·exp(−damping_ratio·frequency·p / (2π))·sin(π·frequency·p)` [32]. Here `to` is the strength,
      not a destination, and `frequency` is an integer that counts half waves. When `p` is 0 or 1 the value is exactly
      `from`, whatever the formula would round to.

      LitMotion takes the sine as `cos((frequency·p − ½)·π)`, and the exponential as a power of a binary32 `e`. Its error
      near `p = 0` is therefore absolute, not relative. Both ways of writing it conform.
