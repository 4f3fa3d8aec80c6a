"""A stand-in for your library: the least that a motion must do."""

import math
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Motion:
    start: float
    end: float
    duration: float
    delay: float
    loops: int  # Negative for a motion that never ends.
    ease: Callable[[float], float]
    on_value: Callable[[float], None]
    on_complete: Callable[[], None]
    time: float = 0.0
    completed: bool = False

    def __post_init__(self) -> None:
        self._write(0.0)

    def update(self, dt: float) -> None:
        if self.completed:
            return
        self.time += dt
        elapsed = self.time - self.delay
        if elapsed < 0:
            return

        # The position comes from the total time alone, so a long frame can cross any number of loops.
        if self.duration > 0:
            loop = math.floor(elapsed / self.duration)
            t = min(max((elapsed - loop * self.duration) / self.duration, 0.0), 1.0)
            past_the_end = loop >= self.loops
        else:
            t = 0.0
            past_the_end = elapsed > 0

        self.completed = past_the_end and self.loops >= 0
        self._write(1.0 if self.completed else t)
        if self.completed:
            self.on_complete()

    def _write(self, t: float) -> None:
        self.on_value(self.start + self.ease(t) * (self.end - self.start))
