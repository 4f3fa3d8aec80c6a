"""A world that gives each new motion the slot of an old one. Subclasses say what goes wrong when it does."""

from collections import deque
from dataclasses import dataclass
from typing import ClassVar, Literal

from motion_conformance.port import Parts
from motion_conformance.port.motion import Motion
from motion_conformance.port.settings import Settings
from motion_conformance.port.timing import Status
from motion_conformance.port.wire import Message
from motion_conformance.port.world import World


@dataclass(eq=False)
class Slot:
    owners: list[tuple[Message, Motion]]
    """The step and the motion of each owner so far, oldest first."""

    @property
    def motion(self) -> Motion:
        return self.owners[-1][1]


class PooledWorld(World):
    """By itself it is right: nothing of a slot's last owner shows."""

    frees: ClassVar[Literal["at-once", "when-disposed", "a-frame-later"]] = "when-disposed"
    takes: ClassVar[Literal["last-in", "first-in"]] = "last-in"
    pooled: ClassVar[Literal["create", "sequence"]] = "create"
    filled_with: ClassVar[int] = 0
    """How many unused slots the pool has at the start."""

    def __init__(self, parts: Parts, settings: Settings) -> None:
        super().__init__(parts, settings)
        self.free = deque(Slot([]) for _ in range(self.filled_with))
        self.taken: list[Slot] = []
        self.slots: dict[str, Slot] = {}

    def run_frame(self, step: Message) -> None:
        self.free_slots()
        super().run_frame(step)

    def free_slots(self) -> None:
        if ended := [slot for slot in self.taken if self.has_ended(slot.motion)]:
            self.taken = [slot for slot in self.taken if slot not in ended]
            self.free.extend(ended)

    def has_ended(self, motion: Motion) -> bool:
        return not motion.is_active if self.frees == "at-once" else motion.status is Status.DISPOSED

    def take_slot(self) -> Slot:
        if self.frees != "a-frame-later":
            self.free_slots()
        if not self.free:
            return Slot([])
        return self.free.pop() if self.takes == "last-in" else self.free.popleft()

    def create(self, step: Message) -> None:
        super().create(self.in_slot(step))

    def create_sequence(self, step: Message) -> None:
        super().create_sequence(self.in_slot(step))

    def in_slot(self, step: Message) -> Message:
        if step["op"] != self.pooled:
            return step
        slot = self.slots[step["motion"]] = self.take_slot()
        return self.inherited_step(slot.owners[-1][0], step) if slot.owners else step

    def start(self, step: Message, motion: Motion) -> None:
        if step["op"] == self.pooled:
            slot = self.slots[step["motion"]]
            if slot.owners:
                self.reuse(slot.motion, motion)
            slot.owners.append((step, motion))
            self.taken.append(slot)
        super().start(step, motion)

    def inherited_step(self, old: Message, new: Message) -> Message:
        return new

    def reuse(self, old: Motion, new: Motion) -> None:
        """`new` has taken the slot of `old`, and is about to start."""

    def owner_now(self, name: str) -> Motion | None:
        """The motion that has the slot which this one was given."""
        slot = self.slots.get(name)
        return slot.motion if slot else None
