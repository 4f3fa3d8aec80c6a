"""Mistakes in where a sequence places its children, and in how long it is."""

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.motion import Motion
from motion_conformance.port.sequence import Sequence

TOPIC = Topic()


@TOPIC.add("append-ignores-child-delay", "sequence.append", "A sequence leaves no room for a child's delay.")
class AppendIgnoresChildDelay(Sequence):
    def span(self, motion: Motion) -> float:
        return motion.timeline.repeated(motion.timeline.duration, motion.timeline.loops)


@TOPIC.add(
    "append-ignores-child-loops", "sequence.append", "A sequence leaves room for only one of a child's loops."
)
class AppendIgnoresChildLoops(Sequence):
    def span(self, motion: Motion) -> float:
        return self.narrow(motion.timeline.delay + motion.timeline.duration)


@TOPIC.add("join-is-append", "sequence.join", "Join here behaves like append.")
class JoinIsAppend(Sequence):
    def join(self, motion: Motion) -> None:
        self.append(motion)


@TOPIC.add(
    "join-moves-tail", "sequence.join", "An append waits for a longer child that was joined before it."
)
class JoinMovesTail(Sequence):
    def join(self, motion: Motion) -> None:
        super().join(motion)
        self.tail = max(self.tail, self.last_tail + self.span(motion))


@TOPIC.add(
    "join-looks-past-interval",
    "sequence.interval",
    "A join after an interval starts with the last appended child, not with the interval.",
)
class JoinLooksPastInterval(Sequence):
    def append_interval(self, duration: float) -> None:
        last_tail = self.last_tail
        super().append_interval(duration)
        self.last_tail = last_tail


@TOPIC.add("join-follows-insert", "sequence.insert", "A join after an insert starts with the inserted child.")
class JoinFollowsInsert(Sequence):
    def insert(self, motion: Motion, position: float) -> None:
        super().insert(motion, position)
        self.last_tail = position


@TOPIC.add("insert-moves-tail", "sequence.insert", "An append waits for a child that was inserted before it.")
class InsertMovesTail(Sequence):
    def insert(self, motion: Motion, position: float) -> None:
        super().insert(motion, position)
        self.tail = max(self.tail, position + self.span(motion))


@TOPIC.add(
    "insert-counts-from-tail",
    "sequence.insert",
    "Insert counts its time from the tail, not from the start of the sequence.",
)
class InsertCountsFromTail(Sequence):
    def insert(self, motion: Motion, position: float) -> None:
        super().insert(motion, self.tail + position)


@TOPIC.add(
    "trailing-interval-dropped",
    "sequence.length",
    "An interval at the end of a sequence adds nothing to its length.",
)
class TrailingIntervalDropped(Sequence):
    def append_interval(self, duration: float) -> None:
        length = self.length
        super().append_interval(duration)
        self.length = length


@TOPIC.add(
    "length-is-the-tail",
    "sequence.length",
    "A sequence ends at its tail, and cuts off joined or inserted children that run longer.",
)
class LengthIsTheTail(Sequence):
    def place(self, motion: Motion, position: float) -> None:
        length = self.length
        super().place(motion, position)
        self.length = length


@TOPIC.add(
    "sequence-seeks-at-creation",
    "sequence.silent-creation",
    "Creating a sequence already seeks its children.",
)
class SequenceSeeksAtCreation(Sequence):
    def bind(self, progress: float) -> None:
        self.write(progress)
