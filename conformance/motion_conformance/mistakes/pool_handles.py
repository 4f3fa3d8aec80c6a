"""Mistakes in handles, and in the pooled storage of sequences."""

from typing import ClassVar

from motion_conformance.mistakes.mistake import Mistaken, add_mistake
from motion_conformance.mistakes.pool import PooledWorld
from motion_conformance.port.motion import Motion, Refused
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timing import Status
from motion_conformance.port.wire import Message, written_state
from motion_conformance.port.world import World


class SkipsVersionCheck(PooledWorld):
    """In the steps of `unchecked`, a handle stands for whichever motion has its slot now."""

    unchecked: ClassVar[tuple[str, ...]]
    op = ""

    def take(self, step: Message) -> None:
        self.op = step["op"]
        super().take(step)

    def find(self, name: str) -> Motion:
        return (self.op in self.unchecked and self.owner_now(name)) or super().find(name)


class HandleHasNoVersion(SkipsVersionCheck, Mistaken, rule="pool.stale-handle"):
    """Any step on a disposed motion reaches the next motion in its slot."""

    unchecked = ("seek", "set_speed", "preserve", "complete", "cancel", "sequence")


for name, op, words in (
    ("stale-seek-reaches-next-owner", "seek", "Seeking"),
    ("stale-speed-reaches-next-owner", "set_speed", "Setting the speed of"),
    ("stale-preserve-reaches-next-owner", "preserve", "Preserving"),
    ("stale-complete-reaches-next-owner", "complete", "Completing"),
    ("stale-cancel-reaches-next-owner", "cancel", "Canceling"),
    ("stale-child-reaches-next-owner", "sequence", "Building a sequence from"),
):
    symptom = f"{words} a disposed motion acts on the next motion in its slot."
    add_mistake(SkipsVersionCheck, name, "pool.stale-handle", symptom, unchecked=(op,))


class StaleHandleReadsNextOwner(PooledWorld, Mistaken, rule="pool.stale-handle"):
    """A disposed motion reports the state of the next motion in its slot."""

    def states(self, step: Message) -> Message:
        return {
            name: written_state(self.owner_now(name) or self.motions[name]) for name in super().states(step)
        }


class VersionRaisedByFrame(PooledWorld, Mistaken, rule="pool.stale-handle"):
    """A motion that has just ended shares its handle with the next one created, until a frame has passed."""

    frees = "at-once"

    def find(self, name: str) -> Motion:
        motion = super().find(name)
        return motion if motion.status is Status.DISPOSED else self.owner_now(name) or motion


class NotesMoves(Scheduler):
    moved: tuple[Motion, ...] = ()
    """The motions that have been moved into a gap."""

    def remove(self, store: list[Motion], index: int) -> None:
        if index < len(store) - 1:
            self.moved += (store[-1],)
        super().remove(store, index)


class HandleNotMovedWithMotion(World, Mistaken, rule="pool.stale-handle", also=(NotesMoves,)):
    """A motion that is moved into the gap left by another no longer takes steps."""

    def find(self, name: str) -> Motion:
        motion = super().find(name)
        if any(isinstance(each, NotesMoves) and motion in each.moved for each in self.schedulers.values()):
            raise Refused("gone")
        return motion


class PooledSequences(World):
    last: tuple[Sequence, Motion] | None = None
    """The sequence that was built last, with its motion."""

    def start(self, step: Message, motion: Motion) -> None:
        if isinstance(motion.target, Sequence):
            self.last = motion.target, motion
        super().start(step, motion)

    def new_sequence(self) -> Sequence:
        sequence = super().new_sequence()
        if self.last and not self.last[1].is_active:
            self.reuse(self.last[0], sequence)
        return sequence

    def reuse(self, old: Sequence, new: Sequence) -> None:
        raise NotImplementedError


class SequenceInheritsTail(PooledSequences, Mistaken, rule="pool.sequences"):
    """A new sequence appends after the tail of one that has ended."""

    def reuse(self, old: Sequence, new: Sequence) -> None:
        new.tail = old.tail


class SequenceInheritsJoinPosition(PooledSequences, Mistaken, rule="pool.sequences"):
    """A new sequence that starts with a join places it where one that has ended would have."""

    def reuse(self, old: Sequence, new: Sequence) -> None:
        new.last_tail = old.last_tail


class SequenceInheritsLength(PooledSequences, Mistaken, rule="pool.sequences"):
    """A new sequence is at least as long as one that has ended."""

    def reuse(self, old: Sequence, new: Sequence) -> None:
        new.length = old.length


class SequenceInheritsChildren(PooledSequences, Mistaken, rule="pool.sequences"):
    """A new sequence also plays the children of one that has ended."""

    def reuse(self, old: Sequence, new: Sequence) -> None:
        new.added = old.added.copy()


class SequenceFreedTwice(PooledSequences, Mistaken, rule="pool.sequences"):
    """A sequence's storage is given back twice, so the next two sequences share their children."""

    shared: Sequence | None = None

    def new_sequence(self) -> Sequence:
        first, self.shared = self.shared, None
        sequence = super().new_sequence()
        if first:
            first.added.clear()
            sequence.added = first.added
        return sequence

    def reuse(self, old: Sequence, new: Sequence) -> None:
        self.shared = new


class EndedSequenceCancelsNextOwners(PooledWorld, Mistaken, rule="pool.sequences"):
    """When a sequence is disposed, it cancels the motions that have taken its children's slots."""

    frees = "at-once"

    def run_frame(self, step: Message) -> None:
        for motion in list(self.motions.values()):
            if isinstance(motion.target, Sequence) and motion.status in (Status.COMPLETED, Status.CANCELED):
                self.cancel_next_owners([child.motion for child in motion.target.added])
        super().run_frame(step)

    def cancel_next_owners(self, children: list[Motion]) -> None:
        for name, slot in list(self.slots.items()):
            if self.motions[name] in children and slot.motion not in children and slot.motion.is_active:
                slot.motion.stop()
