title: Sequences
intro: |
  A sequence is built from a list of items, and then plays its children by seeking them. Building keeps three numbers,
  the *tail*, the *last tail* and the *length*. All start at 0, and all are binary64 sums.

  | Item | Places the child at | Then |
  |---|---|---|
  | `append` | the tail | last tail = tail; tail = tail + the child's total duration |
  | `interval` | | last tail = tail; tail = tail + the interval |
  | `join` | the last tail | |
  | `insert` | `at` | |

  Children are ordered by position, not by when they were added. *First* and *last* refer to that order. After each item,
  the length becomes the greatest of itself, the tail, and the child's position plus its total duration. A child stays
  inside its sequence until it is disposed. A sequence's events come in this order: those of seeking its
  children, its `loop`, those of canceling its children, and its `complete` or `cancel`.
rules:
  - id: sequence.append
    title: Append places a child at the tail
    example: sequence/append/tick
    text: |
      The child starts at the tail. The last tail takes the tail's old value, and the tail moves on by the child's total
      duration, which includes its delays and loops.
  - id: sequence.interval
    title: An interval moves the tail on
    example: sequence/intervals-add-up/tick
    text: |
      The last tail takes the tail's old value, and the tail moves on by the interval. So a `join` after an interval
      starts where the interval starts.
  - id: sequence.join
    title: Join places a child at the last tail
    example: sequence/join/tick
    text: |
      The child starts along with the latest `append` or `interval`, or at 0 if there is none. Neither tail moves, so the
      next `append` does not wait for a joined child, however long it is.
  - id: sequence.insert
    title: Insert places a child at a given time
    example: sequence/insert/tick
    text: |
      The child starts at `at`. Neither tail moves, so later items are placed as if the insert were not there.
  - id: sequence.length
    title: A sequence lasts until every child and interval has ended
    example: sequence/length-from-long-join/tick
    text: |
      The length is the greatest of 0, every value that the tail has had, and each child's position plus its total
      duration. A sequence may be empty. Its length is then 0, and it behaves like any motion of duration 0.
  - id: sequence.silent-creation
    title: Creating a sequence fires nothing
    example: sequence/creation-is-silent-with-immediate-bind
    text: |
      The `sequence` step leaves the sequence Scheduled and evaluates no child, whatever `immediate_bind` says.
  - id: sequence.is-a-motion
    title: A sequence is a motion, with its own ease, delay and loops
    example: sequence/eased/tick
    text: |
      A sequence is a `double` motion from 0 to its length, whose duration is the length [32]. Its value `v` is the time on
      the children's timeline. Its ease, delay, loops, clock and speed work as for any motion, and so do its `loop`,
      `complete` and `cancel` events. It has no target, so it has no `value` events of its own.
  - id: sequence.seeks-every-child
    title: In place of a write, a sequence seeks every child
    example: sequence/every-child-is-sought/tick
    text: |
      Wherever a motion would write `v`, a sequence seeks each child to `v − position`, and where a motion would skip the
      write it seeks none. That includes children that have ended, and children yet to start, whose time is negative.
      Each child writes, or skips the write, as it would in any seek.
  - id: sequence.child-order
    title: Children yet to start are sought backwards, then the others forwards
    example: sequence/order-of-children/tick
    text: |
      First come the children whose position is `v` or more, from last to first. Then come the rest, from first to last.
      The sequence's own `loop` and `complete` follow the events of all its children.
  - id: sequence.child-timing
    title: A child keeps its parameters, but not its speed or clock
    example: sequence/child-keeps-its-parameters/tick
    text: |
      Frames pass a child by, so only its sequence moves it, and its own speed and `ignore_time_scale` no longer matter.
      Its kind, ease, delay and loops apply as before.
  - id: sequence.child-events
    title: A child fires its own events, and is preserved
    example: sequence/child-completes-once/tick
    text: |
      A child fires `loop` and `complete` when a seek by its sequence calls for them. Being added makes it preserved, so it
      is not disposed when it ends, and it plays and completes again when the sequence loops or is rewound. A child of
      duration 0 completes only once `v` is past its position, so one at the very end does not when `v` stops at the length.
  - id: sequence.complete
    title: Completing a sequence seeks its children to its end value
    example: sequence/complete-with-yoyo
    text: |
      `complete` on a sequence takes `v` from the progress of `complete.value`, and seeks the children there. It does not
      call `complete` on them. After two Yoyo loops, for instance, they are left at their start.
  - id: sequence.cancel
    title: Canceling a sequence cancels every child
    example: sequence/cancel-reaches-every-child
    text: |
      Each child becomes Canceled and fires `cancel`, from first to last, including those that have completed or not yet
      started. The
      sequence's own `cancel` comes after them. A child that is a sequence cancels its own children first. For a
      sequence that completes, see `quirk.finish-cancels-children`.
  - id: sequence.releases
    title: The children of a finished sequence are disposed
    example: sequence/released-after-cancel
    text: |
      Once a sequence is no longer active, everything inside it is disposed, at any depth. That is over by the end of the
      frame after the one that disposes of the sequence, and a step on a child is then refused as `gone`. Children are
      preserved, so a port that merely stops seeking them keeps them for ever. This holds in both forms of
      `quirk.finish-cancels-children`. A trace gives no state for a child, so only a library that reports refusals is judged on it.
  - id: sequence.preserved
    title: A preserved sequence keeps its children when it completes
    example: sequence/preserved-can-be-replayed
    text: |
      It cancels no child on completing, goes on seeking them in every frame, and can be rewound and played again.
  - id: sequence.nested
    title: A sequence can be the child of another
    example: sequence/nested/tick
    text: |
      It is placed by its total duration, like any child. Seeking it evaluates it, and so it seeks its own children. As a
      child it is preserved, so it does not cancel them when it completes.
