"""Mistakes in how the loop types turn a position into progress."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.curve import Curve


class YoyoIsFlip(Curve, Mistaken, rule="progress.yoyo"):
    """Yoyo here behaves like Flip."""

    def yoyo(self, loops: int, t: float) -> float:
        return super().flip(loops, t)


class FlipIsYoyo(Curve, Mistaken, rule="progress.flip"):
    """Flip here behaves like Yoyo."""

    def flip(self, loops: int, t: float) -> float:
        return super().yoyo(loops, t)


class IncrementalIsRestart(Curve, Mistaken, rule="progress.incremental"):
    """Incremental here plays like Restart."""

    def incremental(self, loops: int, t: float) -> float:
        return self.restart(loops, t)


class IncrementalEasesAcrossLoops(Curve, Mistaken, rule="progress.incremental"):
    """Incremental eases the loop count plus the fraction, instead of easing each loop by itself."""

    def incremental(self, loops: int, t: float) -> float:
        return self.ease(loops + t % 1)


class IncrementalEndsTooFar(Curve, Mistaken, rule="progress.end"):
    """An Incremental motion ends one span too far."""

    def incremental(self, loops: int, t: float) -> float:
        return self.narrow(self.climbed(loops) + self.ease(t))


class RoundTripEndsOnWrongSide(Curve, Mistaken, rule="progress.end"):
    """Flip and Yoyo end on the wrong side, as if one more loop had been played."""

    def is_returning(self, loops: int, t: float) -> bool:
        return loops % 2 == 1


class RoundTripEndsOnTo(Curve, Mistaken, rule="progress.end"):
    """Flip and Yoyo jump to the `to` value as they finish, even after an even number of loops."""

    def is_returning(self, loops: int, t: float) -> bool:
        return t < 1 and loops % 2 == 1


class DirectionTurnsLate(Curve, Mistaken, rule="progress.turning-point"):
    """Exactly on a loop boundary, Flip and Yoyo jump to the far end."""

    def is_returning(self, loops: int, t: float) -> bool:
        return super().is_returning(loops - 1 if t == 0 and loops > 0 else loops, t)
