title: Values with components
intro: |
  For these kinds, `from`, `to` and each written value are lists of binary32 numbers, all of one length. One progress `p`
  serves all the components.

  | Kind | Components |
  |---|---|
  | `vector` | 2, 3 or 4 |
  | `color` | red, green, blue, alpha |
  | `rect` | x, y, width, height |
  | `quaternion` | x, y, z, w |
  | `punch`, `shake` | 2 or 3; with one component, a plain number in place of the list |
rules:
  - id: value.vector
    title: Each component of a vector is interpolated as a float
    example: value/vector-of-3/tick
    text: |
      Each component is `from + p·(to − from)` [32], as in `value.float`. Neither `p` nor the result is clamped.
  - id: value.color
    title: A colour is interpolated channel by channel, and is not clamped
    example: value/bright-color
    text: |
      Each of the four channels is interpolated as in `value.float`, and may leave `0…1`. There is no conversion to another
      colour space, no multiplication by alpha and no rounding to 8 bits.
  - id: value.rect
    title: A rect is interpolated by its position and size
    example: value/rect/tick
    text: |
      Each of x, y, width and height is interpolated as in `value.float`. A width or a height may be negative.
  - id: value.quaternion
    title: A rotation is interpolated linearly, and then normalised
    example: value/rotation/tick
    text: |
      Each component is interpolated as in `value.float`, and the four are then divided by their Euclidean length [32].
      This is not a spherical interpolation: the angle changes fastest in the middle. `p` is not clamped, and `from` and
      `to` are not normalised first. A quaternion and its negation are the same rotation, so either may be written.
  - id: value.quaternion-short-way
    title: A rotation takes the short way round
    example: value/rotation-the-short-way
    text: |
      If the dot product of `from` and `to` [32] is negative, `to` is negated before `value.quaternion` applies. If it is
      exactly 0, `to` stays as it is. Where rounding can change its sign, both ways round conform.
  - id: value.punch-components
    title: Each component of a punch swings with its own strength
    example: value/punch-of-2/tick
    text: |
      Each component follows `value.punch` with its own `from` and `to`. They share the frequency and the damping, so
      they swing in step.
