title: Turns
intro: |
  In a frame, each top-level motion of the ticking dispatcher has one *turn*. A sequence's children are part of its turn.

  | At the start of its turn the motion is | First | Then |
  |---|---|---|
  | active | It is evaluated | Its events are delivered |
  | not active | It is marked as *leaving* | It is disposed |

  A port may take turns in *groups*. For each group it does the first half of every turn, then makes the deliveries one by
  one, and last disposes those that are leaving. All of these loops conform, and a port may change among them from frame
  to frame:

  | Loop | Groups |
  |---|---|
  | One at a time | Each motion is a group. This is the simplest, and shows the fewest quirks |
  | By kind, as in LitMotion | One group for each kind, in an order that depends on the history of the process |
  | All at once | One group |
  | Any other division, in any order | |

  With any of them, a port may also dispose of every inactive motion before the first turn.

  *Kind* here is finer than the parameter. Two motions are of one kind when they have the same `kind` and the same number
  of components. So a vector of 2, a vector of 3, a punch of 2 and a shake of 2 are four kinds. No other parameter
  matters, and a sequence counts as a `double`.

  The grouping shows only when a callback acts on another top-level motion of the ticking dispatcher. The step finds that
  motion at one of these *stages*, whatever the kinds of the two. Within a frame, a motion's stage never goes back.

  | Stage | The step acts on | For the rest of the frame |
  |---|---|---|
  | *waiting*: its turn has not begun | The state from before this frame | Its turn starts from what the step left. If that is not active, this frame or the next disposes it |
  | *evaluated*, and not yet delivered | The new state | Its events are delivered. None are if it is now Canceled; after a seek or `complete`, see [quirk.stale-delivery](#quirk.stale-delivery) |
  | *leaving* | See [quirk.cancel-fires-late](#quirk.cancel-fires-late) | It is disposed |
  | *done*: its turn is over | The new state. If it was disposed, the step is refused as `gone` | Nothing |

  A motion whose delivery is under way has its new state, and a step on it is a step on the motion that is being
  delivered, even when it comes from another motion's callback further in.

  The suite accepts a trace if some grouping and some order explain all of it.
rules:
  - id: turn.one-each
    title: Every motion has exactly one turn, whatever callbacks do to the others
    example: turn/bystanders-of-a-replacement
    text: |
      A motion that no step touches moves by one frame in each frame. It is neither passed over nor updated twice when
      another motion ends, is canceled, is disposed or is created in the same frame.
  - id: turn.chain
    title: A motion that a callback creates starts with the next frame
    example: turn/chain-float
    text: |
      Creation in a callback writes the start value at once, and leaves the motion Scheduled at time 0. If it is of the
      same kind as the top-level motion whose turn it is, it has no turn in that frame. It does not inherit the time by
      which the frame overshot the end of the motion before it, so a chain of motions runs late by up to a frame a link.

      A motion of another kind has either no turn in that frame, or a whole one. A motion that is created outside a frame,
      or on another dispatcher, has its first turn in its dispatcher's next frame.
  - id: turn.canceled-is-silent
    title: A motion that another's callback cancels fires nothing afterwards
    example: turn/cancel-both-neighbours
    text: |
      At whatever stage the `cancel` finds it, its `cancel` event is its last. If it had been evaluated, that evaluation is
      not delivered, though its time and count stay as the evaluation left them. If that evaluation completed it and it is
      not preserved, the `cancel` is refused as `finished`, and the delivery takes place as usual.
  - id: turn.stages
    title: A step on another motion comes before or after that motion's evaluation
    example: turn/seek-another
    text: |
      A seek on a waiting motion is followed by its turn, which adds this frame to the time that was sought, and a new
      speed counts for this frame already. At a later stage the seek has the last word on the time, and the speed counts
      from the next frame. Either is right, but the events and the state must all fit the same stage.
  - id: order.creation
    title: Motions of one kind are delivered in the order of their creation
    example: turn/order-of-completions
    text: |
      Among the top-level motions of one kind on one dispatcher, the older is delivered first, in every frame. A sequence
      takes its place when it is built, and a seek, a speed or a delay changes no motion's place. This is required only of
      an adapter that declares `update_order`, and only until `quirk.disposal-reorders` applies. The order between kinds
      is always free.
  - id: target.last-write
    title: A target that several motions share holds the last write
    example: target/newest-wins
    text: |
      Motions know nothing of each other's targets. A new motion neither stops an older one on the same target nor reads
      its start value from it, and nothing is blended. So where `order.creation` holds, the newest motion wins in each frame
      in which it writes, and the older shows again once the newer has ended.
  - id: target.in-sequence
    title: A later child's start value can show on a shared target too early
    example: target/later-child-shows-at-creation
    text: |
      Each child writes its start value when it is created, unless `immediate_bind` is off. So until the sequence first
      seeks them, a target that they share holds the start value of the child that was created last.

      After that, children yet to start go on writing their start values, but `sequence.child-order` puts those writes
      first. The target ends each frame on the value of the last child that has started and writes. Where there is none, as
      in a leading interval or while the first child skips its delay, it shows the start value of the next child that writes.
