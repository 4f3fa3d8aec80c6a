"""A sequence: the target of a motion whose value is the time of its children."""

from functools import cached_property
from typing import NamedTuple

from motion_conformance.port.motion import Motion
from motion_conformance.port.settings import Settings


class Child(NamedTuple):
    position: float
    motion: Motion


class Sequence:
    kind = "double"

    def __init__(self, settings: Settings) -> None:
        self.narrow = settings.arithmetic.narrow
        self.finish_cancels = "finish-cancels-children" not in settings.corrected
        self.added: list[Child] = []
        self.tail = 0.0
        self.last_tail = 0.0
        self.length = 0.0
        self.time = 0.0

    # Building.

    def append(self, motion: Motion) -> None:
        self.place(motion, self.tail)
        self.move_tail(self.span(motion))

    def append_interval(self, duration: float) -> None:
        self.move_tail(duration)

    def join(self, motion: Motion) -> None:
        self.place(motion, self.last_tail)

    def insert(self, motion: Motion, position: float) -> None:
        self.place(motion, position)

    def place(self, motion: Motion, position: float) -> None:
        motion.adopt()
        self.added.append(Child(position, motion))
        self.length = max(self.length, position + self.span(motion))

    def move_tail(self, span: float) -> None:
        self.last_tail = self.tail
        self.tail += span
        self.length = max(self.length, self.tail)

    def span(self, motion: Motion) -> float:
        return motion.timeline.total_duration()

    def duration(self) -> float:
        return self.narrow(self.length)

    # Playing.

    @cached_property
    def children(self) -> list[Child]:
        """First to last."""
        return sorted(self.added, key=lambda child: child.position)

    def bind(self, progress: float) -> None:
        """Creating a sequence fires nothing, whatever `immediate_bind` says."""

    def write(self, progress: float) -> None:
        time = self.time_at(progress)
        for child in self.seeking_order(time):
            self.seek_child(child, time)

    def time_at(self, progress: float) -> float:
        return progress * self.length

    def seeking_order(self, time: float) -> list[Child]:
        """Children yet to start go first, backwards, so that the latest to have started writes last."""
        ahead = [child for child in self.children if not self.has_started(child, time)]
        return ahead[::-1] + self.children[: len(self.children) - len(ahead)]

    def has_started(self, child: Child, time: float) -> bool:
        return child.position < time

    def seek_child(self, child: Child, time: float) -> None:
        child.motion.jump(time - child.position)

    def release(self, *, completed: bool) -> None:
        if self.finish_cancels or not completed:
            self.cancel_children()
        else:
            self.drop_children()

    def cancel_children(self) -> None:
        for child in self.children:
            child.motion.stop()

    def drop_children(self) -> None:
        """A child is preserved, so one that is just left alone would never be disposed."""
        for child in self.children:
            child.motion.drop()
