title: Rounding
intro: |
  LitMotion holds these inputs as binary32: the duration, the delay, the speed, the time scale, an interval, an insert
  position, the damping ratio, a curve's keys, and `from` and `to` of every kind but `double`, `int`, `long` and `text`.
  The runner rounds them before it sends them.
  `loops` and `frequency` are 32-bit integers. They become binary32 before a [32] product, which changes them only above 2²⁴.

  A port may leave out any [32] rounding, including that of a stored result. LitMotion's own runtimes differ in this: Mono
  can keep wide intermediates, where .NET rounds each one. A JavaScript port may leave out all of them. In Unity, a frame's
  whole evaluation runs under Burst, whose default `sin`, `cos` and `pow` are documented to 3.5 ulp. In every other step, the
  eases, the curves and the swing of a punch or a shake still do, and the rest does not. So one player can mix two arithmetics.

  Unity also caps a scaled frame at `Time.maximumDeltaTime`, which is ⅓ s by default. That is the engine's doing, and no rule
  has it. Many cases have longer frames, so an adapter inside Unity must feed the library the `dt` that it is sent, not the engine's.

  The suite therefore accepts every result that these roundings can give. Where rounding can tip a decision, such as
  which loop a time falls in, the decision is *open* and both outcomes are accepted. Only fixtures of the rules marked
  *rounding* rest on an open decision.
rules:
  - id: rounding.time-is-binary64
    title: Time is kept in binary64
    example: rounding/late-time/tick
    text: |
      The clocks, `dt`, the time of a seek and a motion's time are binary64, and so are `S`, the quotient and `t`. Short
      frames still count when a motion has been running for hours.
  - id: rounding.decimal-boundaries
    title: Where rounding decides a boundary, either side is right
    example: rounding/tenths-at-60-fps
    rounding: true
    text: |
      With numbers such as 0.1 and 1/60, a frame meant to land on a boundary lands just beside it, and the side can depend
      on which roundings a port makes. The value, the status and the events must all fit the same side.

      The quotient is rounded to binary64 before its floor is taken, while `mod` is exact. So with EveryLoop the two can
      disagree at a boundary when `n·P` is not exact in binary64, which takes an unrounded `P` or an `n` above 2²⁹.
  - id: rounding.steep-eases
    title: Where an ease jumps or is vertical, rounding its argument shows
    example: rounding/outexpo-a-hair-before-its-end
    rounding: true
    text: |
      Expo and Elastic jump by up to 2⁻¹⁰ at an end. An argument that rounds to exactly 0 or 1 may give the result from
      either side of the jump, but nothing in between. Circ is vertical at 1 for In, at 0 for Out and at ½ for InOut.
      One rounding there moves the result by up to 3.5e-4.
  - id: rounding.int
    title: An int carries the rounding of the float that it comes from
    example: edge/large-int
    rounding: true
    text: |
      Above 2²⁴, binary32 cannot hold every integer, so a motion to 16,777,217 may end on 16,777,216. And a value within
      rounding of a tie or of a whole number may be rounded to either neighbour.
  - id: rounding.child-time
    title: A child's time carries the rounding of its sequence
    example: reported/rounding-loses-child-complete
    rounding: true
    text: |
      `v` comes from a [32] progress, and positions come from [32] total durations. Either can leave a child just short of
      its end when it should be on it, and so decide whether it fires `complete`, even in the sequence's last frame.
