"""When a motion's loops start and end, without rounding. It is for aiming and describing, and never for judging."""

import math
from fractions import Fraction
from typing import Generic, TypeVar

from msgspec import Struct

from motion_oracle.model import Timing

N = TypeVar("N", float, Fraction)


class LoopTimes(Struct, Generic[N], frozen=True):
    #: When the first loop starts, and how long each one takes.
    origin: N
    period: N
    #: How much of each loop is delay.
    wait: N
    loops: int

    def start_of(self, loop: int) -> N:
        """Loops count from 0."""
        return self.origin + self.period * loop

    @property
    def end(self) -> N | float:
        return self.start_of(self.loops) if self.loops >= 0 else math.inf


def loop_times(timing: Timing, duration: N) -> LoopTimes[N]:
    """In the type of `duration`, which for a sequence is its length."""
    zero, delay = type(duration)(0), type(duration)(timing.delay)
    origin, wait = (zero, delay) if timing.delay_type == "EveryLoop" else (delay, zero)
    return LoopTimes(origin, max(duration, zero) + wait, wait, timing.loops)
