"""From one absolute time to a position. Nothing about the past matters."""

import math
from typing import NamedTuple

from motion_conformance.port.settings import Settings
from motion_conformance.port.timing import DelayType, Status, Timing

JUST_BELOW_ONE = math.nextafter(1.0, 0.0)
MAX_LOOPS = 2**31 - 1


class Position(NamedTuple):
    status: Status
    loops: int
    """Whole loops behind this position."""
    t: float
    """How far through the current loop, from 0 to 1."""


class Timeline:
    def __init__(self, timing: Timing, settings: Settings) -> None:
        self.duration = timing.duration
        self.delay = timing.delay
        self.loops = timing.loops
        self.delays_every_loop = timing.delay_type is DelayType.EVERY_LOOP
        self.narrow = settings.arithmetic.narrow
        self.may_flash = "boundary-flash" not in settings.corrected

    @property
    def is_infinite(self) -> bool:
        return self.loops < 0

    def total_duration(self) -> float:
        if self.is_infinite:
            return math.inf
        return self.narrow(self.total_delay() + self.repeated(self.duration, self.loops))

    def total_delay(self) -> float:
        return self.repeated(self.delay, self.loops) if self.delays_every_loop else self.delay

    def repeated(self, span: float, count: int) -> float:
        return self.narrow(span * self.narrow(count))

    def locate(self, time: float) -> Position:
        if self.duration > 0:
            if self.delays_every_loop:
                return self.locate_in_periods(time)
            return self.locate_after_delay(time)
        if self.delays_every_loop and self.delay > 0:
            return self.locate_in_delays(time)
        return self.locate_instant(time)

    def locate_after_delay(self, time: float) -> Position:
        """One delay, then the loops back to back."""
        elapsed = time - self.delay
        loops = self.whole_loops(elapsed, self.duration)
        if self.is_done(loops):
            return self.end()
        t = self.fraction(elapsed - self.repeated(self.duration, loops))
        return Position(self.status(time, self.is_waiting(elapsed)), loops, t)

    def locate_in_periods(self, time: float) -> Position:
        """Each loop is a period: the delay, then the play."""
        period = self.narrow(self.duration + self.delay)
        loops, into_period = self.whole_periods(max(0.0, time), period)
        if self.is_done(loops):
            return self.end()
        elapsed = into_period - self.delay
        return Position(self.status(time, self.is_waiting(elapsed)), loops, self.fraction(elapsed))

    def locate_in_delays(self, time: float) -> Position:
        """With no duration, each period is nothing but its delay."""
        loops = self.whole_loops(time, self.delay)
        return self.end() if self.is_done(loops) else Position(Status.DELAYED, loops, 0.0)

    def locate_instant(self, time: float) -> Position:
        """With no duration, all the loops pass at once."""
        elapsed = time - self.delay
        if self.instant_is_done(elapsed):
            return self.end()
        return Position(self.status(time, self.is_waiting(elapsed)), 0, 0.0)

    def end(self) -> Position:
        return Position(Status.COMPLETED, self.loops, 1.0)

    def whole_loops(self, elapsed: float, length: float) -> int:
        return math.floor(min(max(0.0, elapsed / length), MAX_LOOPS))

    def whole_periods(self, time: float, period: float) -> tuple[int, float]:
        into_period = time % period
        if self.may_flash:
            return self.whole_loops(time, period), into_period
        # A rounded quotient can be a loop ahead of the exact remainder. Mid-period, the two agree.
        return self.whole_loops(time - into_period + period / 2, period), into_period

    def fraction(self, into_loop: float) -> float:
        return min(max(0.0, into_loop / self.duration), 1.0 if self.may_flash else JUST_BELOW_ONE)

    def is_done(self, loops: int) -> bool:
        return not self.is_infinite and loops >= self.loops

    def instant_is_done(self, elapsed: float) -> bool:
        return not self.is_infinite and elapsed > 0

    def is_waiting(self, elapsed: float) -> bool:
        return elapsed < 0

    def status(self, time: float, waiting: bool) -> Status:
        return Status.DELAYED if waiting or time < 0 else Status.PLAYING
