"""Hands the writes of shakes and scrambles to `randomness`, once it is settled at what time each was made."""

from ..numbers.enclosure import Enclosure
from ..rules.motion import Motion
from ..rules.state import Write
from ..trace import Event
from .randomness import Draws


class RandomWrites:
    def __init__(self, value_resolution: float) -> None:
        self.draws = Draws(value_resolution)
        #: By the identity of an event of this step, its motion and each write that some way has taken it for.
        self._noted: dict[int, tuple[Motion[Enclosure], set[Write[Enclosure]]]] = {}
        #: The motions whose latest write was handed over.
        self._followed: set[str] = set()

    def note(self, event: Event, motion: Motion[Enclosure], write: Write[Enclosure]) -> None:
        self._noted.setdefault(id(event), (motion, set()))[1].add(write)

    def close_step(self, index: int, events: tuple[Event, ...]) -> None:
        for event in events if self._noted or self._followed else ():
            if event.event != "value":
                continue
            motion, writes = self._noted.get(id(event), (None, ()))
            if motion is None or len({(write.time, write.value) for write in writes}) > 1:
                self._followed.discard(event.motion)
                continue
            write = next(iter(writes))
            still = event.motion in self._followed and all(write.repeats for write in writes)
            self.draws.add(motion, write.time, write.value, event.value, (index, event.frame), still)
            self._followed.add(event.motion)
        self._noted.clear()
