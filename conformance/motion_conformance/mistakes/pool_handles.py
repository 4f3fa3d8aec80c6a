"""Mistakes in handles, and in the pooled storage of sequences."""

from typing import ClassVar

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.mistakes.pool import PooledWorld
from motion_conformance.port.motion import Motion, Refused
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timing import Status
from motion_conformance.port.wire import Message, written_state
from motion_conformance.port.world import World

TOPIC = Topic()


class SkipsVersionCheck(PooledWorld):
    """In the steps of `unchecked`, a handle stands for whichever motion has its slot now."""

    unchecked: ClassVar[tuple[str, ...]]
    op = ""

    def take(self, step: Message) -> None:
        self.op = step["op"]
        super().take(step)

    def find(self, name: str) -> Motion:
        return (self.op in self.unchecked and self.owner_now(name)) or super().find(name)


@TOPIC.add(
    "handle-has-no-version",
    "pool.stale-handle",
    "Any step on a disposed motion reaches the next motion in its slot.",
)
class HandleHasNoVersion(SkipsVersionCheck):
    unchecked = ("seek", "set_speed", "preserve", "complete", "cancel", "sequence")


@TOPIC.add(
    "stale-seek-reaches-next-owner",
    "pool.stale-handle",
    "Seeking a disposed motion acts on the next motion in its slot.",
)
class StaleSeekReachesNextOwner(SkipsVersionCheck):
    unchecked = ("seek",)


@TOPIC.add(
    "stale-speed-reaches-next-owner",
    "pool.stale-handle",
    "Setting the speed of a disposed motion acts on the next motion in its slot.",
)
class StaleSpeedReachesNextOwner(SkipsVersionCheck):
    unchecked = ("set_speed",)


@TOPIC.add(
    "stale-preserve-reaches-next-owner",
    "pool.stale-handle",
    "Preserving a disposed motion acts on the next motion in its slot.",
)
class StalePreserveReachesNextOwner(SkipsVersionCheck):
    unchecked = ("preserve",)


@TOPIC.add(
    "stale-complete-reaches-next-owner",
    "pool.stale-handle",
    "Completing a disposed motion acts on the next motion in its slot.",
)
class StaleCompleteReachesNextOwner(SkipsVersionCheck):
    unchecked = ("complete",)


@TOPIC.add(
    "stale-cancel-reaches-next-owner",
    "pool.stale-handle",
    "Canceling a disposed motion acts on the next motion in its slot.",
)
class StaleCancelReachesNextOwner(SkipsVersionCheck):
    unchecked = ("cancel",)


@TOPIC.add(
    "stale-child-reaches-next-owner",
    "pool.stale-handle",
    "Building a sequence from a disposed motion acts on the next motion in its slot.",
)
class StaleChildReachesNextOwner(SkipsVersionCheck):
    unchecked = ("sequence",)


@TOPIC.add(
    "stale-handle-reads-next-owner",
    "pool.stale-handle",
    "A disposed motion reports the state of the next motion in its slot.",
)
class StaleHandleReadsNextOwner(PooledWorld):
    def states(self, step: Message) -> Message:
        return {
            name: written_state(self.owner_now(name) or self.motions[name]) for name in super().states(step)
        }


@TOPIC.add(
    "version-raised-by-frame",
    "pool.stale-handle",
    "A motion that has just ended shares its handle with the next one created, until a frame has passed.",
)
class VersionRaisedByFrame(PooledWorld):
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


@TOPIC.add(
    "handle-not-moved-with-motion",
    "pool.stale-handle",
    "A motion that is moved into the gap left by another no longer takes steps.",
    also=(NotesMoves,),
)
class HandleNotMovedWithMotion(World):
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


@TOPIC.add(
    "sequence-inherits-tail", "pool.sequences", "A new sequence appends after the tail of one that has ended."
)
class SequenceInheritsTail(PooledSequences):
    def reuse(self, old: Sequence, new: Sequence) -> None:
        new.tail = old.tail


@TOPIC.add(
    "sequence-inherits-join-position",
    "pool.sequences",
    "A new sequence that starts with a join places it where one that has ended would have.",
)
class SequenceInheritsJoinPosition(PooledSequences):
    def reuse(self, old: Sequence, new: Sequence) -> None:
        new.last_tail = old.last_tail


@TOPIC.add(
    "sequence-inherits-length", "pool.sequences", "A new sequence is at least as long as one that has ended."
)
class SequenceInheritsLength(PooledSequences):
    def reuse(self, old: Sequence, new: Sequence) -> None:
        new.length = old.length


@TOPIC.add(
    "sequence-inherits-children",
    "pool.sequences",
    "A new sequence also plays the children of one that has ended.",
)
class SequenceInheritsChildren(PooledSequences):
    def reuse(self, old: Sequence, new: Sequence) -> None:
        new.added = old.added.copy()


@TOPIC.add(
    "sequence-freed-twice",
    "pool.sequences",
    "A sequence's storage is given back twice, so the next two sequences share their children.",
)
class SequenceFreedTwice(PooledSequences):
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


@TOPIC.add(
    "ended-sequence-cancels-next-owners",
    "pool.sequences",
    "When a sequence is disposed, it cancels the motions that have taken its children's slots.",
)
class EndedSequenceCancelsNextOwners(PooledWorld):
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
