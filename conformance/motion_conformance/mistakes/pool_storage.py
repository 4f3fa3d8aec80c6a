"""Mistakes in the list of motions that a frame walks: filling its gaps, and growing it."""

from typing import ClassVar

from motion_conformance.mistakes.mistake import Mistaken, add_mistake
from motion_conformance.mistakes.pool import PooledWorld, Slot
from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timing import Status
from motion_conformance.port.values import ValueTarget
from motion_conformance.port.wire import Message
from motion_conformance.port.world import World


class SlotListedTwice(Scheduler, Mistaken, rule="pool.once-a-frame"):
    """A motion created straight after a cancel moves twice in each frame."""

    listed_twice: tuple[Motion, ...] = ()
    reused: tuple[Motion, ...] = ()

    def add(self, motion: Motion) -> None:
        for old in self.store_of(motion):
            if old.status is Status.CANCELED and old not in self.reused:
                self.reused += (old,)
                self.listed_twice += (motion,)
                break
        super().add(motion)

    def deliver(self, motion: Motion) -> None:
        super().deliver(motion)
        if motion in self.listed_twice and motion.is_active:
            self.update(motion)
            super().deliver(motion)


class RemovalHitsNextOwner(PooledWorld, Mistaken, rule="pool.once-a-frame"):
    """A motion created straight after another has ended is removed in its place by the next frame."""

    frees = "at-once"

    def reuse(self, old: Motion, new: Motion) -> None:
        if old.status is not Status.DISPOSED:
            new.status = Status.CANCELED


class SlotFreedTwice(PooledWorld, Mistaken, rule="pool.once-a-frame"):
    """The slot of a canceled motion is given back twice, so of the next two motions the first is lost."""

    canceled: tuple[Slot, ...] = ()

    def take(self, step: Message) -> None:
        super().take(step)
        if step["op"] == "cancel" and step["motion"] in self.slots:
            self.canceled += (self.slots[step["motion"]],)

    def free_slots(self) -> None:
        super().free_slots()
        freed = [slot for slot in self.canceled if slot in self.free]
        self.canceled = tuple(slot for slot in self.canceled if slot not in freed)
        self.free.extend(freed)

    def reuse(self, old: Motion, new: Motion) -> None:
        if old.is_active:
            old.status = Status.CANCELED


class WalksWhileRemoving(Scheduler):
    """Finds the motions that a swap-remove would move while the list is being walked."""

    moved: list[Motion]

    def take_turns(self, group: list[Motion]) -> None:
        kept = sum(motion.is_active for motion in group)
        self.moved = [motion for motion in group[kept:] if motion.is_active]
        super().take_turns(group)


class MovedMotionSkipped(WalksWhileRemoving, Mistaken, rule="pool.once-a-frame"):
    """The motion that is moved into the gap left by another loses that frame."""

    def update(self, motion: Motion) -> None:
        if motion not in self.moved:
            super().update(motion)


class MovedMotionRunsTwice(WalksWhileRemoving, Mistaken, rule="pool.once-a-frame"):
    """The motion that is moved into the gap left by another moves twice in that frame."""

    def update(self, motion: Motion) -> None:
        if motion in self.moved:
            super().update(motion)
            self.deliver(motion)
        super().update(motion)


class RemovalByStaleIndices(Scheduler, Mistaken, rule="pool.once-a-frame"):
    """When several motions end in one frame, one that is still playing is removed with them."""

    def take_turns(self, group: list[Motion]) -> None:
        indices = [index for index, motion in enumerate(group) if not motion.is_active]
        super().take_turns(group)
        # Each removal shifts the later motions down, and their indices are not corrected.
        for removed, index in enumerate(indices):
            if removed and index + removed < len(group) and group[index + removed].is_active:
                group[index + removed].status = Status.CANCELED


class TargetNotMovedWithMotion(Scheduler, Mistaken, rule="pool.own-callbacks"):
    """A motion that is moved into the gap left by another writes to the target of that one."""

    def remove(self, store: list[Motion], index: int) -> None:
        gone, moved = store[index], store[-1]
        if isinstance(gone.target, ValueTarget) and isinstance(moved.target, ValueTarget):
            moved.listener, moved.target.setter = gone.listener, gone.target.setter
        super().remove(store, index)


class UpdatesOnlyFirst(Scheduler):
    limit: ClassVar[int]

    def in_order(self, store: list[Motion]) -> list[Motion]:
        return super().in_order(store[: self.limit])


for limit in (64, 256):
    symptom = f"Only the first {limit} motions are updated."
    add_mistake(UpdatesOnlyFirst, f"only-{limit}-motions-updated", "pool.no-limit", symptom, limit=limit)


class Grows(Scheduler):
    """Keeps each store in an array that is replaced by one of twice the size when it is full."""

    first_capacity: ClassVar[int] = 32

    def add(self, motion: Motion) -> None:
        store = self.store_of(motion)
        is_full = len(store) >= self.first_capacity and len(store).bit_count() == 1
        super().add(motion)
        if is_full:
            self.grow(store[:-1], motion)

    def grow(self, copied: list[Motion], new: Motion) -> None:
        raise NotImplementedError


class GrowthLosesTime(Grows, Mistaken, rule="pool.no-limit"):
    """Running motions start again when storage grows."""

    def grow(self, copied: list[Motion], new: Motion) -> None:
        for motion in copied:
            motion.time = 0.0


class GrowthLosesSpeed(Grows, Mistaken, rule="pool.no-limit"):
    """Motions lose their speed when storage grows."""

    def grow(self, copied: list[Motion], new: Motion) -> None:
        for motion in copied:
            motion.speed = 1.0


class GrowthLosesPreserve(Grows, Mistaken, rule="pool.no-limit"):
    """Motions stop being preserved when storage grows."""

    def grow(self, copied: list[Motion], new: Motion) -> None:
        for motion in copied:
            motion.preserved = motion.in_sequence


class GrowthLosesNewcomer(Grows, Mistaken, rule="pool.no-limit"):
    """The motion that makes storage grow is put in the old array, and never moves."""

    def grow(self, copied: list[Motion], new: Motion) -> None:
        self.store_of(new).remove(new)


class HandlesPointIntoOldArray(World, Mistaken, rule="pool.no-limit"):
    """Once storage has grown, steps on the motions from before have no effect."""

    first_capacity: ClassVar[int] = 32

    def take(self, step: Message) -> None:
        has_grown = (
            step["op"] not in ("create", "sequence", "tick") and len(self.motions) > self.first_capacity
        )
        if not (has_grown and step["motion"] in list(self.motions)[: self.first_capacity]):
            super().take(step)


class ShrinkingLosesMotions(Scheduler, Mistaken, rule="pool.no-limit"):
    """When storage shrinks after many motions have ended, those in its upper half are lost."""

    def take_turns(self, group: list[Motion]) -> None:
        super().take_turns(group)
        left = [motion for motion in group if motion.status is not Status.DISPOSED]
        if len(group) > 64 and len(left) < len(group) // 4:
            for motion in group[len(group) // 2 :]:
                if motion.is_active:
                    motion.status = Status.CANCELED


class CompletionsOverflowABuffer(Scheduler, Mistaken, rule="pool.no-limit"):
    """Of the motions that end in one frame, only the first 128 fire complete."""

    def take_turns(self, group: list[Motion]) -> None:
        self.completions = 0
        super().take_turns(group)

    def deliver(self, motion: Motion) -> None:
        if motion.status is Status.COMPLETED:
            self.completions += 1
            if self.completions > 128:
                motion.previous_status = Status.COMPLETED
        super().deliver(motion)


class SequenceHolds64Children(Sequence, Mistaken, rule="pool.no-limit", name="sequence-holds-64-children"):
    """A sequence plays only its first 64 children."""

    def place(self, motion: Motion, position: float) -> None:
        super().place(motion, position)
        del self.added[64:]


class GrowthEndsTheFrame(Grows, Mistaken, rule="pool.no-limit"):
    """When a callback makes storage grow, the rest of that frame is not delivered."""

    has_grown = False

    def take_turns(self, group: list[Motion]) -> None:
        self.has_grown = False
        super().take_turns(group)

    def grow(self, copied: list[Motion], new: Motion) -> None:
        self.has_grown = True

    def deliver(self, motion: Motion) -> None:
        if not self.has_grown:
            super().deliver(motion)
