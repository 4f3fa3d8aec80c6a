title: Not specified
intro: |
  Events may come in any order between motions that share no sequence, and between children at the same position.

  The situations below have no specified result. A case that needs one is refused with the reason, and is never sent to an
  adapter; the first of them can corrupt LitMotion's pools for later cases. In a transcript, where rounding leaves open
  whether one arose, the way that the trace went decides.

  - Any step on a child after its sequence has finished.
  - `seek` or `preserve` on a sequence that is no longer active.
  - The state of the earlier items of a `sequence` step in which a later item is refused.
  - A loop quotient of 2³¹ or more.
  - A negative delay with EveryLoop.
  - A negative `dt`, time scale, interval or insert position.
  - An input that is NaN or infinite, except for a curve's infinite tangents.
  - A result or a total duration that overflows binary32. `complete` on an Incremental motion with InExpo or InElastic does
    so from 14 loops on.
  - An `int` result that is NaN or does not fit in 32 bits.
  - A `long` whose `from`, `to` or result is NaN or beyond 2⁵³.
  - A sequence, a `quaternion` or a `text` whose progress is NaN or overflows.
  - A quaternion that is too short to normalise, with a length below 0.001.
  - A text of more than 500 bytes of UTF-8, given or written. A Custom alphabet that is empty or has more than 61 bytes.
  - Rich text with a `from` that is not empty, or with a `<` that no `>` follows before the next `<`.
  - A curve with fewer than two keys, with times that do not rise, with its first key after 0 or its last key not after 0,
    or with a weight outside `0…1`.
