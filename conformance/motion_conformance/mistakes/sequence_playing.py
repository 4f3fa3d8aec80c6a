"""Mistakes in how a sequence seeks and cancels its children."""

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.motion import Delivery, Motion
from motion_conformance.port.sequence import Child, Sequence
from motion_conformance.port.timing import Status

TOPIC = Topic()


@TOPIC.add("sequence-ease-ignored", "sequence.is-a-motion", "A sequence's own ease has no effect.")
class SequenceEaseIgnored(Motion):
    def bind(self) -> None:
        if isinstance(self.target, Sequence):
            self.curve.formula = float
        super().bind()


@TOPIC.add(
    "waiting-children-skipped",
    "sequence.seeks-every-child",
    "A sequence leaves a child alone until it reaches the child's position.",
)
class WaitingChildrenSkipped(Sequence):
    def seek_child(self, child: Child, time: float) -> None:
        if time >= child.position or child.motion.status is not Status.SCHEDULED:
            super().seek_child(child, time)


@TOPIC.add(
    "finished-children-skipped",
    "sequence.seeks-every-child",
    "A sequence stops seeking a child that has ended.",
)
class FinishedChildrenSkipped(Sequence):
    def seek_child(self, child: Child, time: float) -> None:
        if child.motion.is_playing or time < child.position + self.span(child.motion):
            super().seek_child(child, time)


@TOPIC.add(
    "child-time-clamped-at-zero",
    "sequence.seeks-every-child",
    "A child that is yet to start is sought to 0, not to a negative time.",
)
class ChildTimeClampedAtZero(Sequence):
    def seek_child(self, child: Child, time: float) -> None:
        super().seek_child(child, max(time, child.position))


@TOPIC.add(
    "children-always-forwards",
    "sequence.child-order",
    "Children are sought from first to last, even those yet to start.",
)
class ChildrenAlwaysForwards(Sequence):
    def seeking_order(self, time: float) -> list[Child]:
        return self.children


@TOPIC.add(
    "children-in-order-added",
    "sequence.child-order",
    "Children are ordered by when they were added, not by their position.",
)
class ChildrenInOrderAdded(Sequence):
    def seeking_order(self, time: float) -> list[Child]:
        ahead = [child for child in self.added if not self.has_started(child, time)]
        return ahead[::-1] + [child for child in self.added if self.has_started(child, time)]


@TOPIC.add(
    "child-starts-on-its-position",
    "sequence.child-order",
    "A child exactly at the sequence's time is sought with those that have started: <= for <.",
)
class ChildStartsOnItsPosition(Sequence):
    def has_started(self, child: Child, time: float) -> bool:
        return child.position <= time


@TOPIC.add(
    "child-keeps-its-speed", "sequence.child-timing", "A child's own speed still applies inside a sequence."
)
class ChildKeepsItsSpeed(Sequence):
    def seek_child(self, child: Child, time: float) -> None:
        child.motion.jump((time - child.position) * child.motion.speed)


@TOPIC.add(
    "child-fires-no-callbacks",
    "sequence.child-events",
    "A child writes its values, but fires neither loop nor complete.",
)
class ChildFiresNoCallbacks(Motion):
    def fire_loop(self, loops_before: int) -> None:
        if not self.in_sequence:
            super().fire_loop(loops_before)

    def just_completed(self, delivery: Delivery) -> bool:
        return not self.in_sequence and super().just_completed(delivery)


@TOPIC.add(
    "child-plays-only-once",
    "sequence.child-events",
    "A child that has completed does not play again when its sequence loops or is rewound.",
)
class ChildPlaysOnlyOnce(Sequence):
    def seek_child(self, child: Child, time: float) -> None:
        super().seek_child(child, time if child.motion.is_playing else max(time, self.length))


@TOPIC.add(
    "complete-completes-children",
    "sequence.complete",
    "Completing a sequence completes each child, instead of seeking it.",
)
class CompleteCompletesChildren(Motion):
    def announce_end(self, progress: float, loops_before: int) -> None:
        if isinstance(self.target, Sequence):
            for _, child in self.target.children:
                child_loops = child.completed_loops
                if child.is_playing:
                    child.move_to_end()
                    child.announce_end(child.curve.final_progress(child.timeline.loops), child_loops)
            self.fire_loop(loops_before)
            self.fire_complete()
        else:
            super().announce_end(progress, loops_before)


@TOPIC.add("cancel-leaves-children", "sequence.cancel", "Canceling a sequence does not cancel its children.")
class CancelLeavesChildren(Sequence):
    def release(self, *, completed: bool) -> None:
        if completed:
            super().release(completed=True)


@TOPIC.add(
    "cancel-spares-completed-children",
    "sequence.cancel",
    "Canceling a sequence does not cancel the children that have completed.",
)
class CancelSparesCompletedChildren(Sequence):
    def release(self, *, completed: bool) -> None:
        if not completed:
            self.children = [child for child in self.children if child.motion.is_playing]
        super().release(completed=completed)


@TOPIC.add(
    "children-canceled-backwards", "sequence.cancel", "A sequence cancels its children from last to first."
)
class ChildrenCanceledBackwards(Sequence):
    def cancel_children(self) -> None:
        for child in reversed(self.children):
            child.motion.stop()


@TOPIC.add(
    "sequence-cancels-itself-first",
    "sequence.cancel",
    "A sequence's own cancel event comes before those of its children.",
)
class SequenceCancelsItselfFirst(Motion):
    def stop(self) -> None:
        self.status = Status.CANCELED
        self.listener.on_cancel()
        self.target.release(completed=False)


@TOPIC.add(
    "preserved-sequence-cancels-children",
    "sequence.preserved",
    "A sequence cancels its children when it completes, even if it is preserved.",
)
class PreservedSequenceCancelsChildren(Motion):
    def fire_complete(self) -> None:
        if self.preserved and not self.in_sequence:
            self.target.release(completed=False)
        super().fire_complete()


@TOPIC.add(
    "nested-sequence-cancels-children",
    "sequence.nested",
    "A sequence inside another cancels its children as soon as it completes.",
)
class NestedSequenceCancelsChildren(Motion):
    def fire_complete(self) -> None:
        if self.in_sequence:
            self.target.release(completed=False)
        super().fire_complete()


@TOPIC.add(
    "cancel-stops-one-level-down",
    "sequence.cancel",
    "Canceling a sequence does not reach the children of a sequence inside it.",
)
class CancelStopsOneLevelDown(Sequence):
    def cancel_children(self) -> None:
        for child in self.children:
            child.motion.status = Status.CANCELED
            child.motion.listener.on_cancel()


@TOPIC.add(
    "finish-leaks-children",
    "quirk.finish-cancels-children",
    "A sequence that completes leaves its children alive for ever, as LitMotion 2.0.1 did.",
)
class FinishLeaksChildren(Sequence):
    def release(self, *, completed: bool) -> None:
        if not completed:
            super().release(completed=False)


@TOPIC.add(
    "children-never-disposed", "sequence.releases", "The children of a sequence end, but are never disposed."
)
class ChildrenNeverDisposed(Motion):
    def dispose(self) -> None:
        if not self.in_sequence:
            super().dispose()
