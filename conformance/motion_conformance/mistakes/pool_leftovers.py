"""Mistakes in which a new motion inherits state or callbacks from the last owner of its slot."""

from typing import ClassVar

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.mistakes.pool import PooledWorld
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.motion import Motion
from motion_conformance.port.timing import Status
from motion_conformance.port.wire import Message


class InheritsSpeed(PooledWorld, Mistaken, rule="pool.starts-clean"):
    """A new motion inherits the speed of a disposed one."""

    def reuse(self, old: Motion, new: Motion) -> None:
        new.speed = old.speed


class InheritsPreserve(PooledWorld, Mistaken, rule="pool.starts-clean"):
    """A new motion inherits the preserved flag of a disposed one."""

    def reuse(self, old: Motion, new: Motion) -> None:
        new.preserved = old.preserved


class InheritsTime(PooledWorld, Mistaken, rule="pool.starts-clean"):
    """A new motion inherits the time of a disposed one."""

    def reuse(self, old: Motion, new: Motion) -> None:
        new.time = old.time


class InheritsCount(PooledWorld, Mistaken, rule="pool.starts-clean"):
    """A new motion inherits the count of loops of a disposed one."""

    def reuse(self, old: Motion, new: Motion) -> None:
        new.completed_loops = old.completed_loops


class InheritsPreviousCount(PooledWorld, Mistaken, rule="pool.starts-clean"):
    """A new motion inherits the previous count of a disposed one, so completing it can lose the loop event."""

    def reuse(self, old: Motion, new: Motion) -> None:
        new.previous_loops = old.previous_loops


class InheritsChildFlag(PooledWorld, Mistaken, rule="pool.starts-clean"):
    """A new motion in the slot of a sequence's child is taken for a child, and never moves."""

    def reuse(self, old: Motion, new: Motion) -> None:
        new.in_sequence = old.in_sequence


class RemembersCompleting(Motion):
    """Keeps a note of its own to fire `complete` once, where the port compares two statuses."""

    was_completed = False
    is_silenced = False

    def evaluate(self, time: float) -> float:
        is_first = self.status is Status.SCHEDULED
        progress = super().evaluate(time)
        if is_first and self.was_completed:
            self.previous_status = Status.COMPLETED
        self.was_completed = self.status is Status.COMPLETED
        return progress

    def fire_complete(self) -> None:
        if not self.is_silenced:
            super().fire_complete()


class InheritsPreviousStatus(PooledWorld, Mistaken, rule="pool.starts-clean", also=(RemembersCompleting,)):
    """A motion that ends in its first frame fires no complete event if the last in its slot completed."""

    def reuse(self, old: Motion, new: Motion) -> None:
        if isinstance(old, RemembersCompleting) and isinstance(new, RemembersCompleting):
            new.was_completed = old.was_completed


class InheritsCompletionNote(PooledWorld, Mistaken, rule="pool.starts-clean", also=(RemembersCompleting,)):
    """A motion fires no complete event if the last in its slot completed."""

    def reuse(self, old: Motion, new: Motion) -> None:
        if isinstance(old, RemembersCompleting) and isinstance(new, RemembersCompleting):
            new.is_silenced = old.was_completed


class SharedCallbacks(Callbacks):
    """Fires one kind of event for the slot's last owner too."""

    left_over: tuple[str, Callbacks] | None = None

    def fire(self, event: Message) -> None:
        if self.left_over and event["event"] == self.left_over[0]:
            self.world.report(event | {"motion": self.left_over[1].name})
        super().fire(event)


class KeepsCallback(PooledWorld):
    event: ClassVar[str]

    def reuse(self, old: Motion, new: Motion) -> None:
        if isinstance(new.listener, SharedCallbacks) and isinstance(old.listener, Callbacks):
            new.listener.left_over = self.event, old.listener


class ValueCallbackStaysOnSlot(KeepsCallback, Mistaken, rule="pool.own-callbacks", also=(SharedCallbacks,)):
    """A disposed motion's target is written by the next motion in its slot."""

    event = "value"


class LoopCallbackStaysOnSlot(KeepsCallback, Mistaken, rule="pool.own-callbacks", also=(SharedCallbacks,)):
    """A disposed motion's loop callback fires for the next motion in its slot."""

    event = "loop"


class CompleteCallbackStaysOnSlot(
    KeepsCallback, Mistaken, rule="pool.own-callbacks", also=(SharedCallbacks,)
):
    """A disposed motion's complete callback fires for the next motion in its slot."""

    event = "complete"


class CancelCallbackStaysOnSlot(KeepsCallback, Mistaken, rule="pool.own-callbacks", also=(SharedCallbacks,)):
    """A disposed motion's cancel callback fires for the next motion in its slot."""

    event = "cancel"


class SlotClearedAfterLastCallback(PooledWorld, Mistaken, rule="pool.own-callbacks"):
    """A motion that another's last callback creates takes that one's slot, and is wiped out with it."""

    frees = "at-once"
    depth = 0

    def take(self, step: Message) -> None:
        self.depth += 1
        try:
            super().take(step)
        finally:
            self.depth -= 1

    def reuse(self, old: Motion, new: Motion) -> None:
        if self.depth > 1 and self.events[-1]["event"] in ("complete", "cancel"):
            new.status = Status.CANCELED
