title: Eases
intro: |
  There are 31 eases: Linear, and an In, an Out and an InOut form of ten families, named like `InSine`, `OutSine` and
  `InOutSine`. They are the functions published at easings.net. Each family defines `In(x)`, and then:

  - `Out(x) = 1 − In(1 − x)`
  - `InOut(x) = In(2x) / 2` for `x < ½`, and `1 − In(2 − 2x) / 2` for `x ≥ ½`

  Any arrangement of a formula that is mathematically the same conforms. As written, some formulas give `E(0) = 0` and
  `E(1) = 1` only to within rounding, which can leave an `int` with a directed rounding one short of its end. That
  conforms, and so does returning those two exactly. No ease clamps its argument or its result.
  Outside `0…1` the outermost branch carries on, and the square root of a negative number is NaN. Playback keeps the
  argument within `0…1`; only [quirk.complete-eases-loop-count](#quirk.complete-eases-loop-count) goes beyond.
rules:
  - id: ease.linear
    title: Linear is the identity
    example: ease/linear/tick
    text: |
      `E(x) = x`.
  - id: ease.sine
    title: Sine eases follow a quarter of a cosine wave
    example: ease/insine/tick
    text: |
      `In(x) = 1 − cos(π·x / 2)`.
  - id: ease.quad
    title: Quad eases follow the square
    example: ease/inquad/tick
    text: |
      `In(x) = x²`.
  - id: ease.cubic
    title: Cubic eases follow the cube
    example: ease/incubic/tick
    text: |
      `In(x) = x³`.
  - id: ease.quart
    title: Quart eases follow the fourth power
    example: ease/inquart/tick
    text: |
      `In(x) = x⁴`.
  - id: ease.quint
    title: Quint eases follow the fifth power
    example: ease/inquint/tick
    text: |
      `In(x) = x⁵`.
  - id: ease.expo
    title: Expo eases follow 2^(10x − 10), with exact ends
    example: ease/inexpo/tick
    text: |
      `In(x) = 2^(10x − 10)`, except that `In(0) = 0`. The curve is not shifted or scaled to meet 0, so it jumps by 2⁻¹⁰
      there. Out jumps at 1, and InOut by half as much at both ends.
  - id: ease.circ
    title: Circ eases follow a quarter of a circle
    example: ease/incirc/tick
    text: |
      `In(x) = 1 − √(1 − x²)`.
  - id: ease.back
    title: InBack and OutBack overshoot with the constant 1.70158
    example: ease/inback/tick
    text: |
      `In(x) = (c + 1)·x³ − c·x²`, with `c = 1.70158`.
  - id: ease.in-out-back
    title: InOutBack overshoots with the constant 1.70158 × 1.525
    example: ease/inoutback/tick
    text: |
      InOutBack is built from `In(x) = (c + 1)·x³ − c·x²` with `c = 1.70158 × 1.525`, not from InBack itself.
  - id: ease.elastic
    title: InElastic and OutElastic swing with a period of 0.3
    example: ease/inelastic/tick
    text: |
      `In(x) = −2^(10x − 10)·sin((10x − 10.75)·2π / 3)`, except that `In(0) = 0` and `In(1) = 1` exactly. The formula
      does not meet 0, so In has a small jump at 0 and Out has one at 1.
  - id: ease.in-out-elastic
    title: InOutElastic swings with a period of 0.45 in each half
    example: ease/inoutelastic/tick
    text: |
      InOutElastic is built from `In(x) = −2^(10x − 10)·sin((10x − 11.125)·2π / 4.5)`, not from InElastic itself. Its only
      special cases are its own ends: `InOut(0) = 0` and `InOut(1) = 1` exactly.
  - id: ease.bounce
    title: Bounce eases follow four parabolas
    example: ease/inbounce/tick
    text: |
      Bounce is defined by its Out form, and `In(x) = 1 − Out(1 − x)`. `Out(x) = 7.5625·(x − h / 2.75)² + k`, where:

      - for `x < 1 / 2.75`, `h = 0` and `k = 0`
      - else for `x < 2 / 2.75`, `h = 1.5` and `k = 0.75`
      - else for `x < 2.5 / 2.75`, `h = 2.25` and `k = 0.9375`
      - else `h = 2.625` and `k = 0.984375`
