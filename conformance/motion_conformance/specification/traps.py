"""The rules that surprise a game, with what a player sees and what to write instead."""

from typing import NamedTuple


class Advice(NamedTuple):
    sees: str
    instead: str


#: Stands in for a rule's id where a step is outside the specification.
UNSPECIFIED = "unspecified"

#: The worst first.
TRAPS = {
    UNSPECIFIED: Advice(
        "Anything. In many such steps LitMotion writes stray memory, or corrupts a pool that later motions use.",
        "Avoid the step. To seek or complete a motion that a callback has just created, wait for the next frame, "
        "or set the value yourself and create no motion.",
    ),
    "quirk.complete-eases-loop-count": Advice(
        "A skipped Incremental motion lands on a wrong value: three loops of OutQuad from 0 to 10 end on -30, not 30.",
        "Set handle.Time = handle.TotalDuration + 1 in place of Complete(), or use Ease.Linear.",
    ),
    "quirk.stale-delivery": Advice(
        "A motion that another's callback has completed or sought snaps back to this frame's old value. "
        "If it was completed, it stays there and OnComplete runs twice.",
        "Have the callback set a flag, and complete or seek the other motion after the frame's update.",
    ),
    "quirk.late-kind-jumps": Advice(
        "The first motions of a value type on a ManualMotionDispatcher jump ahead by all the time that it has run.",
        "Create a throwaway motion of each value type on the dispatcher before its first Update().",
    ),
    "quirk.boundary-flash": Advice(
        "For one frame at the end of a loop, the value jumps by a whole span.",
        "Use a duration and a delay that binary32 holds exactly, such as 0.125 in place of 0.1.",
    ),
    "quirk.step-curve-late": Advice(
        "A stepped curve keeps its old value at a key, so it never shows the value of its last key.",
        "Put the last step a little earlier, and end the curve with a flat segment.",
    ),
    "quirk.delivery-goes-on": Advice(
        "OnLoopComplete or OnComplete still runs after the motion was canceled, completed or sought in the "
        "same update, so its effect can come twice, or after a cancel.",
        "End or seek the motion outside its own callbacks, or guard those callbacks with a flag.",
    ),
    "quirk.cancel-fires-late": Advice(
        "OnCancel runs for a motion that had already completed or been canceled.",
        "Forget the handle in OnComplete and OnCancel, and cancel only a handle that you still hold.",
    ),
    "quirk.finish-cancels-children": Advice(
        "When a sequence completes, OnCancel runs for every child, so cleanup meant for an interruption runs too.",
        "Put OnCancel on the sequence and not on its children, or have a child's OnComplete disarm its OnCancel.",
    ),
    "quirk.seek-revives": Advice(
        "A canceled or finished motion writes again when its time is set, and plays on if that time is before its end.",
        "Check handle.IsActive() before you set handle.Time. Call Preserve() on a motion that you mean to replay.",
    ),
    "quirk.seek-drops-loop-event": Advice(
        "OnLoopComplete does not run for a loop that ended in a seek, or inside a sequence, just before a delay.",
        "Pass skipValuesDuringDelay: false to WithDelay, or read handle.CompletedLoops.",
    ),
    "quirk.complete-compares-stale-count": Advice(
        "Complete() just after a rewind from the end runs no OnLoopComplete.",
        "Do the last loop's work in OnComplete.",
    ),
    "quirk.counter-wraps": Advice(
        "The loop count goes back to 0 at 65,536, and OnLoopComplete does not run for that loop.",
        "Work out the count from handle.Time, or start the motion afresh before it gets there.",
    ),
    "quirk.disposal-reorders": Advice(
        "After a motion ends, a newer one is updated before older ones. Of two on one property, the older can win.",
        "Cancel the old motion before you start another on the same property, and rely on no order between motions.",
    ),
    "loop.zero": Advice(
        "A motion of 0 loops does not play. It writes once and completes, as a rule without waiting for its delay.",
        "Write WithLoops(-1) to loop for ever and WithLoops(1) to play once. For a count of 0, create no motion.",
    ),
    "event.loop-once": Advice(
        "A long frame crossed several loops, and OnLoopComplete ran just once, so beats or rewards go missing.",
        "In OnLoopComplete, act once for each loop between the count that you saw last and the one that it is given.",
    ),
    "speed.past-start": Advice(
        "A reversed motion does not stop at its start. Played forwards again, it stands still until it has made up "
        "the time.",
        "Set handle.Time = Math.Max(handle.Time, 0) before you play it forwards, or stop it when its time reaches 0.",
    ),
    "duration.zero-needs-time": Advice(
        "A motion of duration 0 shows its start value, and does not complete, while its time stands still: "
        "in a pause, or at the very end of a sequence.",
        "Set the value yourself or call Complete(). In a sequence, append a short interval after it.",
    ),
}
