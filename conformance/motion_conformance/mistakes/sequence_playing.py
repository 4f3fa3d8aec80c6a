"""Mistakes in how a sequence seeks and cancels its children."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import Delivery, Motion
from motion_conformance.port.sequence import Child, Sequence
from motion_conformance.port.timing import Status


class SequenceEaseIgnored(Motion, Mistaken, rule="sequence.is-a-motion"):
    """A sequence's own ease has no effect."""

    def bind(self) -> None:
        if isinstance(self.target, Sequence):
            self.curve.formula = float
        super().bind()


class WaitingChildrenSkipped(Sequence, Mistaken, rule="sequence.seeks-every-child"):
    """A sequence leaves a child alone until it reaches the child's position."""

    def seek_child(self, child: Child, time: float) -> None:
        if time >= child.position or child.motion.status is not Status.SCHEDULED:
            super().seek_child(child, time)


class FinishedChildrenSkipped(Sequence, Mistaken, rule="sequence.seeks-every-child"):
    """A sequence stops seeking a child that has ended."""

    def seek_child(self, child: Child, time: float) -> None:
        if child.motion.is_playing or time < child.position + self.span(child.motion):
            super().seek_child(child, time)


class ChildTimeClampedAtZero(Sequence, Mistaken, rule="sequence.seeks-every-child"):
    """A child that is yet to start is sought to 0, not to a negative time."""

    def seek_child(self, child: Child, time: float) -> None:
        super().seek_child(child, max(time, child.position))


class ChildrenAlwaysForwards(Sequence, Mistaken, rule="sequence.child-order"):
    """Children are sought from first to last, even those yet to start."""

    def seeking_order(self, time: float) -> list[Child]:
        return self.children


class ChildrenInOrderAdded(Sequence, Mistaken, rule="sequence.child-order"):
    """Children are ordered by when they were added, not by their position."""

    def seeking_order(self, time: float) -> list[Child]:
        ahead = [child for child in self.added if not self.has_started(child, time)]
        return ahead[::-1] + [child for child in self.added if self.has_started(child, time)]


class ChildStartsOnItsPosition(Sequence, Mistaken, rule="sequence.child-order"):
    """A child exactly at the sequence's time is sought with those that have started: <= for <."""

    def has_started(self, child: Child, time: float) -> bool:
        return child.position <= time


class ChildKeepsItsSpeed(Sequence, Mistaken, rule="sequence.child-timing"):
    """A child's own speed still applies inside a sequence."""

    def seek_child(self, child: Child, time: float) -> None:
        child.motion.jump((time - child.position) * child.motion.speed)


class ChildFiresNoCallbacks(Motion, Mistaken, rule="sequence.child-events"):
    """A child writes its values, but fires neither loop nor complete."""

    def fire_loop(self, loops_before: int) -> None:
        if not self.in_sequence:
            super().fire_loop(loops_before)

    def just_completed(self, delivery: Delivery) -> bool:
        return not self.in_sequence and super().just_completed(delivery)


class ChildPlaysOnlyOnce(Sequence, Mistaken, rule="sequence.child-events"):
    """A child that has completed does not play again when its sequence loops or is rewound."""

    def seek_child(self, child: Child, time: float) -> None:
        super().seek_child(child, time if child.motion.is_playing else max(time, self.length))


class CompleteCompletesChildren(Motion, Mistaken, rule="sequence.complete"):
    """Completing a sequence completes each child, instead of seeking it."""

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


class CancelLeavesChildren(Sequence, Mistaken, rule="sequence.cancel"):
    """Canceling a sequence does not cancel its children."""

    def release(self, *, completed: bool) -> None:
        if completed:
            super().release(completed=True)


class CancelSparesCompletedChildren(Sequence, Mistaken, rule="sequence.cancel"):
    """Canceling a sequence does not cancel the children that have completed."""

    def release(self, *, completed: bool) -> None:
        if not completed:
            self.children = [child for child in self.children if child.motion.is_playing]
        super().release(completed=completed)


class ChildrenCanceledBackwards(Sequence, Mistaken, rule="sequence.cancel"):
    """A sequence cancels its children from last to first."""

    def cancel_children(self) -> None:
        for child in reversed(self.children):
            child.motion.stop()


class SequenceCancelsItselfFirst(Motion, Mistaken, rule="sequence.cancel"):
    """A sequence's own cancel event comes before those of its children."""

    def stop(self) -> None:
        self.status = Status.CANCELED
        self.listener.on_cancel()
        self.target.release(completed=False)


class PreservedSequenceCancelsChildren(Motion, Mistaken, rule="sequence.preserved"):
    """A sequence cancels its children when it completes, even if it is preserved."""

    def fire_complete(self) -> None:
        if self.preserved and not self.in_sequence:
            self.target.release(completed=False)
        super().fire_complete()


class NestedSequenceCancelsChildren(Motion, Mistaken, rule="sequence.nested"):
    """A sequence inside another cancels its children as soon as it completes."""

    def fire_complete(self) -> None:
        if self.in_sequence:
            self.target.release(completed=False)
        super().fire_complete()


class CancelStopsOneLevelDown(Sequence, Mistaken, rule="sequence.cancel"):
    """Canceling a sequence does not reach the children of a sequence inside it."""

    def cancel_children(self) -> None:
        for child in self.children:
            child.motion.status = Status.CANCELED
            child.motion.listener.on_cancel()


class FinishLeaksChildren(Sequence, Mistaken, rule="quirk.finish-cancels-children"):
    """A sequence that completes leaves its children alive for ever, as LitMotion 2.0.1 did."""

    def release(self, *, completed: bool) -> None:
        if not completed:
            super().release(completed=False)


class ChildrenNeverDisposed(Motion, Mistaken, rule="sequence.releases"):
    """The children of a sequence end, but are never disposed."""

    def dispose(self) -> None:
        if not self.in_sequence:
            super().dispose()
