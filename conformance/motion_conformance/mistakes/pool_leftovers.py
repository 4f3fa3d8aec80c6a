"""Mistakes in which a new motion inherits state or callbacks from the last owner of its slot."""

from typing import ClassVar

from motion_conformance.mistakes.mistake import Mistaken, add_mistake
from motion_conformance.mistakes.pool import PooledWorld
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.motion import Motion
from motion_conformance.port.timing import Status
from motion_conformance.port.wire import Message


class KeepsState(PooledWorld):
    field: ClassVar[str]

    def reuse(self, old: Motion, new: Motion) -> None:
        setattr(new, self.field, getattr(old, self.field))


for name, field, words in (
    ("inherits-speed", "speed", "the speed"),
    ("inherits-preserve", "preserved", "the preserved flag"),
    ("inherits-time", "time", "the time"),
    ("inherits-count", "completed_loops", "the count of loops"),
):
    symptom = f"A new motion inherits {words} of a disposed one."
    add_mistake(KeepsState, name, "pool.starts-clean", symptom, field=field)


class InheritsPreviousCount(KeepsState, Mistaken, rule="pool.starts-clean"):
    """A new motion inherits the previous count of a disposed one, so completing it can lose the loop event."""

    field = "previous_loops"


class InheritsChildFlag(KeepsState, Mistaken, rule="pool.starts-clean"):
    """A new motion in the slot of a sequence's child is taken for a child, and never moves."""

    field = "in_sequence"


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


for event in ("value", "loop", "complete", "cancel"):
    effect = "target is written by" if event == "value" else f"{event} callback fires for"
    symptom = f"A disposed motion's {effect} the next motion in its slot."
    name = f"{event}-callback-stays-on-slot"
    add_mistake(KeepsCallback, name, "pool.own-callbacks", symptom, also=(SharedCallbacks,), event=event)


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
