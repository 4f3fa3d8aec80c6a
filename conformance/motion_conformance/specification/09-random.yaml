title: Random values
intro: |
  A `shake` and a scrambled `text` *draw* random numbers, and have a `seed`: an unsigned 32-bit integer, 0 by default.
  The draws of a write are a function of the seed and of the motion's time `T`, taken as its 64 bits. `T` is the time as
  the state has it, so it includes the delay and all earlier loops, and may be negative. It is 0 for the write at creation,
  and the total duration for the write of `complete`.

  Any generator conforms whose draws are uniform and look independent, for different seeds, times and places in the value.
  One way is to hash the seed with the bits of `T`, start a small generator from that hash, and take one number from it
  for each component or character. No particular numbers are required.
rules:
  - id: value.shake
    title: A shake is a punch whose swing is scaled at random
    example: random/shake-is-still-between-half-waves/tick
    text: |
      Each component is `from + r·swing` [32], where `swing` is what `value.punch` adds to `from`, and `r` is that
      component's own draw from `−1…1`. `frequency` and `damping_ratio` are as for a punch. So the value stays within the
      swing on either side of `from`, and is exactly `from` when `p` is 0 or 1.
  - id: random.repeats
    title: The same seed and time give the same draws
    example: random/shake-sought-back
    text: |
      Draws depend on nothing but the seed and the time. A paused shake or scramble stands still, and a seek back to an
      earlier time writes what was written then. Two motions that are created alike write the same at the same time.
      The seed 0 is a seed like any other.
  - id: random.varies
    title: Draws differ between times, seeds and components
    example: random/shake-varies-with-time
    text: |
      Another time gives other draws, also at the same progress in a later loop. So does another seed. Each component of a
      shake, and each character of a scramble, has a draw of its own. Over many draws, a shake goes to both sides and
      reaches the outer half of its swing, and a scramble uses its whole alphabet.

      These are judged over a whole case, and only where it has so many draws that a conforming generator would fail
      less than once in a billion runs.
