"""From a position to progress: the ease, as each loop type applies it."""

import math

from motion_conformance.port.eases import Ease
from motion_conformance.port.settings import Settings
from motion_conformance.port.timing import LoopType, Timing


class Curve:
    def __init__(self, timing: Timing, formula: Ease, settings: Settings) -> None:
        self.loop_type = timing.loop_type
        self.formula = formula
        self.number = settings.arithmetic.number
        self.narrow = settings.arithmetic.narrow
        self.eases_loop_count = "complete-eases-loop-count" not in settings.corrected

    def ease(self, x: float) -> float:
        return float(self.formula(self.number(x)))

    def progress(self, loops: int, t: float) -> float:
        match self.loop_type:
            case LoopType.RESTART:
                return self.restart(loops, t)
            case LoopType.FLIP:
                return self.flip(loops, t)
            case LoopType.YOYO:
                return self.yoyo(loops, t)
            case LoopType.INCREMENTAL:
                return self.incremental(loops, t)

    def restart(self, loops: int, t: float) -> float:
        return self.ease(t)

    def flip(self, loops: int, t: float) -> float:
        """Comes back with the ends swapped, so the ease still runs forwards."""
        return self.narrow(1 - self.ease(t)) if self.is_returning(loops, t) else self.ease(t)

    def yoyo(self, loops: int, t: float) -> float:
        """Comes back like a film in reverse."""
        return self.ease(1 - t if self.is_returning(loops, t) else t)

    def incremental(self, loops: int, t: float) -> float:
        return self.narrow(self.climbed(loops) + self.ease(t % 1))

    def climbed(self, loops: int) -> float:
        return self.narrow(self.ease(1) * self.narrow(loops))

    def is_returning(self, loops: int, t: float) -> bool:
        # At the end, `loops` already counts the last loop, and t = 1 undoes that.
        return (loops + math.floor(t)) % 2 == 1

    def initial_progress(self) -> float:
        return self.ease(0)

    def final_progress(self, loops: int) -> float:
        """Where `complete` jumps to."""
        match self.loop_type:
            case LoopType.RESTART:
                return self.ease(1)
            case LoopType.FLIP | LoopType.YOYO:
                return self.ease(loops % 2)
            case LoopType.INCREMENTAL:
                return self.ease(loops) if self.eases_loop_count else self.climbed(loops)
