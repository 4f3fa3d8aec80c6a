"""Aims at the times that break ports. It keeps only a rough idea of each motion: a miss is still a fair case."""

import math
from dataclasses import dataclass

from motion_oracle.binary32 import ULP_OF_ONE, round32
from motion_oracle.model import Timing
from motion_oracle.rules.delivery import COUNTER_RANGE

from ..loop_times import loop_times
from .dice import Dice, Palette

_GAPS = (1e-3, 1e-4, 1e-5, 1e-6, 2**-20, 1e-7, 1e-9)


@dataclass
class Sketch:
    name: str
    timing: Timing
    duration: float
    #: The times at which a sequence's children start, turn and end. None for any other motion.
    marks: tuple[float, ...] | None = None
    time: float = 0.0
    speed: float = 1.0
    preserved: bool = False
    finished: bool = False

    @property
    def period(self) -> float:
        return loop_times(self.timing, self.duration).period

    @property
    def lead(self) -> float:
        return loop_times(self.timing, self.duration).origin

    @property
    def total(self) -> float:
        return loop_times(self.timing, self.duration).end

    def clock_rate(self, time_scale: float) -> float:
        return 1 if self.timing.ignore_time_scale or self.timing.dispatcher is not None else time_scale

    def move_to(self, time: float) -> None:
        self.time, self.finished = time, time >= self.total and not self.preserved


def aim(dice: Dice, palette: Palette, sketch: Sketch, direction: int) -> float:
    """A time of note: mostly later than the motion's own if `direction` is 1, earlier if −1, and either if 0."""
    start = sketch.lead + sketch.period * _loop(dice, sketch, direction)
    if dice.chance(15):
        start = round32(start)
    delay, duration = sketch.timing.delay, max(sketch.duration, 0.0)
    playing = start + delay - sketch.lead
    if dice.chance(52):
        if sketch.marks and dice.chance(60):
            return _beside(dice, playing + dice.pick(sketch.marks))
        edges = (
            start + sketch.period,
            start + sketch.period,
            playing,
            min(sketch.total, start + sketch.period * 3),
        )
        return _beside(dice, dice.pick(edges))
    fraction = dice.pick(range(200)) / 200 if dice.chance(25) else dice.pick(palette.fractions)
    if dice.chance(25 if delay > 0 else 0 if direction > 0 else 12):
        return (playing if delay > sketch.lead else delay) - fraction * (abs(delay) or 1)
    return playing + fraction * (duration or 1)


def _loop(dice: Dice, sketch: Sketch, direction: int) -> int:
    loops = sketch.timing.loops if sketch.timing.loops >= 0 else 2**30
    if loops > 10 and dice.chance(30):
        far = (COUNTER_RANGE, COUNTER_RANGE - 1, loops - 1, 10, 47, 1000, 2 * COUNTER_RANGE)
        return min(dice.pick(far), loops)
    now = int(max(sketch.time - sketch.lead, 0.0) / sketch.period) if sketch.period > 0 else 0
    onward = dice.pick((0, 0, 0, 1, 1, 1, 2, 3)) * (direction or dice.pick((1, -1)))
    last = loops if dice.chance(15) else loops - 1
    return max(min(now + onward, last), 0)


def _beside(dice: Dice, edge: float) -> float:
    """The edge itself, or one ulp of either format from it, or about as far as an epsilon reaches."""
    if not dice.chance(40):
        return edge
    # Beside 0 an ulp is subnormal, and some JSON readers misread those.
    ulp = math.ulp(max(abs(edge), 2**-40))
    gap = dice.pick((dice.pick(_GAPS), ulp, ulp / math.ulp(1.0) * ULP_OF_ONE))
    return edge + gap * dice.pick((-1, 1))
