title: Not specified
intro: |
  Children at the same position may be sought in any order. Top-level motions may take their turns in any order, as far as
  [Turns](#turns) allows. When a `sequence` step is refused for a later item, the refusal is judged, but from then on the
  motions of its earlier items are not.

  The situations below have no specified result. A case that needs one is refused with the reason, and is never sent to an
  adapter, since in many of them LitMotion reads stray memory or corrupts its pools for later cases. That goes for a case in
  which any allowed order of turns leads to one. In a transcript, where rounding or the order of turns leaves open
  whether one arose, the way that the trace went decides.

  - Any step on a child after its sequence has finished, until `sequence.releases` says that the child is disposed.
  - `seek` or `preserve` on a sequence that is no longer active, until it is disposed.
  - Any step on an earlier item of a `sequence` step in which a later item was refused.
  - A loop quotient of 2³¹ or more.
  - A negative delay with EveryLoop.
  - A negative time scale, interval or insert position, or a negative `dt` on the default dispatcher.
  - An input that is NaN or infinite, except for a curve's infinite tangents.
  - A result or a total duration that overflows binary32. `complete` on an Incremental motion with InExpo or InElastic does
    so from 14 loops on.
  - A `punch` or `shake` whose phase is 2⁶³ or more and that damping has not brought to rest, since `cos` fails there on Mono.
  - An `int` result that is NaN or does not fit in 32 bits.
  - A `long` whose `from`, `to` or result is NaN or beyond 2⁵³.
  - A sequence or a `text` whose progress is NaN or overflows, and a `k` beyond 32 bits.
  - A quaternion that is too short to normalise, with a length below 0.001.
  - A text of more than 500 bytes of UTF-8, given or written. A Custom alphabet that is empty or has more than 61 bytes.
  - Rich text with a `from` that is not empty, or with a `<` that no `>` follows before the next `<`.
  - A curve with fewer than two keys, with times that do not rise, with its first key after 0 or its last key not after 0,
    with a step that ends at 0, or with a weight outside `0…1`.

  With callbacks, errors and dispatchers:

  - A step on a name that no step has created yet.
  - `seek` or `complete` on a motion during the frame in which a callback created it.
  - Any step but `cancel` on a motion that is leaving, and `cancel` too if that motion is a sequence.
  - A `seek`, `complete` or `cancel` on a sequence, made from a callback of something inside it, unless it is refused.
  - A delivery to a sequence that has already canceled its children. If it is preserved, a `complete` event that was
    due when it was canceled is specified, unless a callback has created another sequence in that step or frame.
    LitMotion can then cancel the new sequence's children.
  - An error that cancels a child of a sequence.
  - A `cancel` callback that throws, when an error caused the `cancel`.
  - A `sequence` step that is refused for a later item, if a callback makes it or is involved with an earlier item.
  - A child on another dispatcher than its sequence.
  - A callback that creates the first motion of a kind on a named dispatcher, during a frame of that dispatcher.
  - Steps on other motions after a callback has created a motion while 32 of its kind were alive. LitMotion then moves
    that kind to a larger array, and finishes the frame in the old one.
