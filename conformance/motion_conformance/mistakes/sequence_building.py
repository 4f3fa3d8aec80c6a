"""Mistakes in where a sequence places its children, and in how long it is."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import Motion
from motion_conformance.port.sequence import Sequence


class AppendIgnoresChildDelay(Sequence, Mistaken, rule="sequence.append"):
    """A sequence leaves no room for a child's delay."""

    def span(self, motion: Motion) -> float:
        return motion.timeline.repeated(motion.timeline.duration, motion.timeline.loops)


class AppendIgnoresChildLoops(Sequence, Mistaken, rule="sequence.append"):
    """A sequence leaves room for only one of a child's loops."""

    def span(self, motion: Motion) -> float:
        return self.narrow(motion.timeline.delay + motion.timeline.duration)


class JoinIsAppend(Sequence, Mistaken, rule="sequence.join"):
    """Join here behaves like append."""

    def join(self, motion: Motion) -> None:
        self.append(motion)


class JoinMovesTail(Sequence, Mistaken, rule="sequence.join"):
    """An append waits for a longer child that was joined before it."""

    def join(self, motion: Motion) -> None:
        super().join(motion)
        self.tail = max(self.tail, self.last_tail + self.span(motion))


class JoinLooksPastInterval(Sequence, Mistaken, rule="sequence.interval"):
    """A join after an interval starts with the last appended child, not with the interval."""

    def append_interval(self, duration: float) -> None:
        last_tail = self.last_tail
        super().append_interval(duration)
        self.last_tail = last_tail


class JoinFollowsInsert(Sequence, Mistaken, rule="sequence.insert"):
    """A join after an insert starts with the inserted child."""

    def insert(self, motion: Motion, position: float) -> None:
        super().insert(motion, position)
        self.last_tail = position


class InsertMovesTail(Sequence, Mistaken, rule="sequence.insert"):
    """An append waits for a child that was inserted before it."""

    def insert(self, motion: Motion, position: float) -> None:
        super().insert(motion, position)
        self.tail = max(self.tail, position + self.span(motion))


class InsertCountsFromTail(Sequence, Mistaken, rule="sequence.insert"):
    """Insert counts its time from the tail, not from the start of the sequence."""

    def insert(self, motion: Motion, position: float) -> None:
        super().insert(motion, self.tail + position)


class TrailingIntervalDropped(Sequence, Mistaken, rule="sequence.length"):
    """An interval at the end of a sequence adds nothing to its length."""

    def append_interval(self, duration: float) -> None:
        length = self.length
        super().append_interval(duration)
        self.length = length


class LengthIsTheTail(Sequence, Mistaken, rule="sequence.length"):
    """A sequence ends at its tail, and cuts off joined or inserted children that run longer."""

    def place(self, motion: Motion, position: float) -> None:
        length = self.length
        super().place(motion, position)
        self.length = length


class SequenceSeeksAtCreation(Sequence, Mistaken, rule="sequence.silent-creation"):
    """Creating a sequence already seeks its children."""

    def bind(self, progress: float) -> None:
        self.write(progress)
