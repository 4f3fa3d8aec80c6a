title: Refusals
intro: |
  A step can be refused, which in LitMotion is an exception. A refused step changes no state and fires no event.
  Test the reasons from left to right, and give the first that applies:

  | Step | `gone` | `finished` | `in_sequence` | Then |
  |---|---|---|---|---|
  | `seek`, `set_speed`, `preserve` | Disposed | | inside a sequence | |
  | `complete` | Disposed | Canceled or Completed | inside a sequence | `infinite` if `N < 0` |
  | `cancel` | Disposed | Canceled, or Completed and not preserved | inside a sequence | |
  | adding to a sequence | Disposed | | inside a sequence | `running` unless Scheduled, then `infinite` if `N < 0` |
rules:
  - id: refusal.gone
    title: Every step on a disposed motion is refused as gone
    example: refusal/seek-when-gone
    text: |
      That covers `seek`, `set_speed`, `preserve`, `complete`, `cancel` and adding the motion to a sequence. It holds
      even when newer motions have been created since.
  - id: refusal.finished
    title: Completing or canceling a finished motion is refused
    example: refusal/complete-after-complete
    text: |
      `complete` is refused as `finished` on a Canceled or a Completed motion, preserved or not. `cancel` is refused as
      `finished` on a Canceled motion, and on a Completed one that is not preserved.
  - id: refusal.in-sequence
    title: A child of a sequence cannot be controlled directly
    example: refusal/seek-on-a-child
    text: |
      `seek`, `set_speed`, `preserve`, `complete`, `cancel` and adding it to a sequence again, even the same one, are
      refused as `in_sequence`
      on a motion that is inside a sequence.
  - id: refusal.infinite
    title: An infinite motion cannot be completed or put in a sequence
    example: documented/complete-infinite
    text: |
      With `N < 0` there is no end to jump to and no length to place, so both are refused as `infinite`. LitMotion's
      `Complete` throws an InvalidOperationException. The motion plays on, and can be canceled.
  - id: refusal.running
    title: Only a Scheduled motion can be added to a sequence
    example: refusal/append-running
    text: |
      A motion that has been evaluated, completed or canceled is refused as `running`. A `sequence` step that is refused
      creates no motion.
  - id: refusal.precedence
    title: The first reason that applies is the one given
    example: refusal/finished-before-infinite
    text: |
      The order is `gone`, `finished`, `in_sequence`, `running`, `infinite`. So `complete` on a canceled infinite motion,
      or on a child that has completed, is `finished`. `cancel` on that child is `in_sequence`, because a child is preserved.
  - id: refusal.any-item
    title: A sequence is refused for the first of its items that cannot be added
    example: refusal/second-item-is-infinite
    text: |
      The items of a `sequence` step are tested in the order given, and the first that is refused gives the reason. No
      sequence is created, and the motions of that item and of the later ones are untouched. What becomes of the motions
      of the earlier items is not specified: LitMotion has already taken them in, and never plays them.
