"""Mistakes in how the loop types turn a position into progress."""

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.curve import Curve

TOPIC = Topic()


@TOPIC.add("yoyo-is-flip", "progress.yoyo", "Yoyo here behaves like Flip.")
class YoyoIsFlip(Curve):
    def yoyo(self, loops: int, t: float) -> float:
        return super().flip(loops, t)


@TOPIC.add("flip-is-yoyo", "progress.flip", "Flip here behaves like Yoyo.")
class FlipIsYoyo(Curve):
    def flip(self, loops: int, t: float) -> float:
        return super().yoyo(loops, t)


@TOPIC.add("incremental-is-restart", "progress.incremental", "Incremental here plays like Restart.")
class IncrementalIsRestart(Curve):
    def incremental(self, loops: int, t: float) -> float:
        return self.restart(loops, t)


@TOPIC.add(
    "incremental-eases-across-loops",
    "progress.incremental",
    "Incremental eases the loop count plus the fraction, instead of easing each loop by itself.",
)
class IncrementalEasesAcrossLoops(Curve):
    def incremental(self, loops: int, t: float) -> float:
        return self.ease(loops + t % 1)


@TOPIC.add("incremental-ends-too-far", "progress.end", "An Incremental motion ends one span too far.")
class IncrementalEndsTooFar(Curve):
    def incremental(self, loops: int, t: float) -> float:
        return self.narrow(self.climbed(loops) + self.ease(t))


@TOPIC.add(
    "round-trip-ends-on-wrong-side",
    "progress.end",
    "Flip and Yoyo end on the wrong side, as if one more loop had been played.",
)
class RoundTripEndsOnWrongSide(Curve):
    def is_returning(self, loops: int, t: float) -> bool:
        return loops % 2 == 1


@TOPIC.add(
    "round-trip-ends-on-to",
    "progress.end",
    "Flip and Yoyo jump to the `to` value as they finish, even after an even number of loops.",
)
class RoundTripEndsOnTo(Curve):
    def is_returning(self, loops: int, t: float) -> bool:
        return t < 1 and loops % 2 == 1


@TOPIC.add(
    "direction-turns-late",
    "progress.turning-point",
    "Exactly on a loop boundary, Flip and Yoyo jump to the far end.",
)
class DirectionTurnsLate(Curve):
    def is_returning(self, loops: int, t: float) -> bool:
        return super().is_returning(loops - 1 if t == 0 and loops > 0 else loops, t)
