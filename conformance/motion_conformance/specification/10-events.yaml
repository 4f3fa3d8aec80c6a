title: Evaluation and its events
intro: |
  To *evaluate* a motion at a time `T`:

  1. Keep its status and its count as the *previous* status and count.
  2. Store `T` as its time, and work out the position, the status, the count, the progress and the value.
  3. Write the value (the `value` event), unless the status is Delayed and `skip_values_during_delay` is set.
  4. Fire `loop` with the count, if the count is greater than the previous count.
  5. Fire `complete`, if the status is Completed and the previous status is not.

  The count in these steps is the reported one, `n mod 65,536`. Frames and seeks both evaluate. They differ in
  [quirk.seek-drops-loop-event](#quirk.seek-drops-loop-event), and in what follows a callback that interferes.
  Steps 3 to 5 are the *delivery*, in which the user's code runs; see [Callbacks](#callbacks).
rules:
  - id: event.one-write
    title: An evaluation writes its value exactly once
    example: documented/loop-end-value-never-written
    text: |
      There is one write for each evaluation, whether or not the value has changed, and however many boundaries were
      crossed. The evaluation that completes the motion is no exception; only `event.skip-in-delay` is.
  - id: event.skip-in-delay
    title: With skip_values_during_delay, a Delayed motion writes nothing
    example: event/skip-in-first-delay/tick
    text: |
      The target keeps whatever it held. The test is on the status, so it covers the first delay, each EveryLoop delay
      and negative times.
  - id: event.write-in-delay
    title: Without skip_values_during_delay, a Delayed motion keeps writing
    example: event/write-in-firstloop-delay/tick
    text: |
      Every evaluation writes the value of its position, where `t = 0` unless the delay is negative.
  - id: event.loop
    title: The loop event fires when a loop has been finished
    example: event/loop-on-crossing/tick
    text: |
      An evaluation fires `loop` when the count is greater than the previous count, and at no other time. Starting the
      first loop is not a loop event.
  - id: event.loop-once
    title: One evaluation fires at most one loop event
    example: documented/hitch-of-2.7-seconds
    text: |
      An evaluation that crosses several boundaries fires `loop` once, with the new count. The loops in between get no
      event of their own, then or later.
  - id: event.loop-count
    title: The loop event carries the number of completed loops
    example: event/loop-carries-count/tick
    text: |
      The event's number is the new count: 1 after the first loop, 2 after the second.
  - id: event.last-loop
    title: The last loop fires a loop event too
    example: event/last-of-three-loops/tick
    text: |
      Completing raises the count to `N`, so `loop` fires along with `complete`. Three loops played frame by frame give
      three events, and a motion of one loop gives one.
  - id: event.loop-in-delay
    title: A frame fires the loop event even when the write is skipped
    example: event/loop-in-skipped-delay
    text: |
      A frame that finishes a loop and lands in the next EveryLoop delay fires `loop` at once, also when
      `skip_values_during_delay` holds the value back. It does not fire again when the delay ends.
  - id: event.loop-rewind
    title: Going back fires no loop event, and going forward again does
    example: event/loop-rewind-by-seek
    text: |
      A count that falls fires nothing. The comparison is with the previous count, not the highest so far, so crossing
      the same boundary forwards a second time fires `loop` a second time.
  - id: event.complete-once
    title: The complete event fires once, on becoming Completed
    example: event/complete-once/tick
    text: |
      `complete` fires in the evaluation whose status is Completed after one whose status was not. The end of an earlier
      loop does not fire it, and neither do further evaluations past the end.
  - id: event.complete-again
    title: A motion that is rewound completes again
    example: event/complete-again-after-seek
    text: |
      A preserved motion that goes back before its end is no longer Completed. Reaching the end again fires `complete`
      again.
  - id: event.order
    title: The value comes first, then loop, then complete
    example: event/complete-comes-last/tick
    text: |
      Within one evaluation, and within the `complete` step, the order is `value`, `loop`, `complete`. A callback sees the
      new value already on the target. The events of a callback's own steps come in between; see `callback.at-once`.
