title: Pools, slots and handles
intro: |
  To avoid allocating, most tween libraries keep motions in the slots of an array, take builders from a pool, and give the
  caller a *handle* that names a slot. LitMotion does all three. A port may store motions in any way, and reuse their
  storage at any time, as long as none of it shows. The rules below add no behaviour. They name the ways in which it tends to show.
rules:
  - id: pool.starts-clean
    title: A new motion inherits no state from an earlier one
    example: pool/no-inherited-speed
    text: |
      Whatever became of the motions before it, a new motion has time 0, speed 1 and a count of 0. It is not preserved, is not
      inside a sequence, and has fired nothing. The previous status and count are reset as well, which is easy to forget.
  - id: pool.own-parameters
    title: A new motion inherits no parameter from an earlier one
    example: pool/no-inherited-timing
    text: |
      A parameter that is given its default value has that value, whatever an earlier motion was built with.
  - id: pool.own-callbacks
    title: A motion's target and callbacks go when it goes
    example: pool/no-inherited-callbacks
    text: |
      A motion writes only to its own target, and fires only its own callbacks. Those of a disposed motion are never
      called again, and those of a motion that is moved in storage move with it.
  - id: pool.stale-handle
    title: A handle never reaches another motion
    example: pool/stale-cancel
    text: |
      A step on a motion that has finished or is disposed changes no other motion, even one that has taken its slot, and its
      state is never read from another. The handle of a live motion goes on working when others come and go. The usual
      way is a version that each reuse of a slot raises. Make it wide: a game can reuse one slot many thousands of times.
  - id: pool.once-a-frame
    title: Motions that come and go cost no other motion a frame, and give it none
    example: pool/created-after-cancel
    text: |
      Every active top-level motion moves exactly once in each frame. That holds for one that is created straight after another
      has ended, whose slot may still be in the update list or due for removal, and for one that is moved to fill a gap.
      A slot is given back once, however many steps try to end its motion.
  - id: pool.no-limit
    title: There is no limit on the number of motions
    example: pool/crowd-and-cancel
    text: |
      Storage grows as needed. Growing and shrinking lose no motion, no state and no handle. Any number of motions may be
      created between two frames, end in one frame, or be the children of one sequence. The suite goes just past 256 motions.
  - id: pool.sequences
    title: A new sequence inherits nothing from an earlier one
    example: pool/sequences-after-playing
    text: |
      A sequence starts with no children, and with its tail, its join position and its length at 0. Two sequences share
      nothing, and one that has ended never touches the motions that have taken its children's slots.
