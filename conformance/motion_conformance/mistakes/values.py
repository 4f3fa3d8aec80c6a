"""Mistakes in turning progress into a value."""

import math

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.tween import Tween
from motion_conformance.port.values import Kind, Rounding

TOPIC = Topic()


@TOPIC.add("to-is-a-distance", "value.float", "A float moves by `to` instead of moving to it.")
class ToIsADistance(Tween):
    def value(self, progress: float) -> float:
        if self.values.kind is Kind.FLOAT:
            return self.math.narrow(self.values.start + progress * self.values.end)
        return super().value(progress)


@TOPIC.add("clamped-lerp", "value.unclamped", "Values are clamped between from and to, as by Mathf.Lerp.")
class ClampedLerp(Tween):
    def float_value(self, progress: float) -> float:
        return super().float_value(min(max(progress, 0.0), 1.0))

    def double_value(self, progress: float) -> float:
        return super().double_value(min(max(progress, 0.0), 1.0))


@TOPIC.add("double-in-binary32", "value.double", "A double is interpolated in binary32.")
class DoubleInBinary32(Tween):
    def double_value(self, progress: float) -> float:
        is_double = self.values.kind is Kind.DOUBLE
        return self.float_value(progress) if is_double else super().double_value(progress)


@TOPIC.add("ties-round-up", "value.int-to-even", "ToEven rounds a tie upwards, like JavaScript's Math.round.")
class TiesRoundUp(Tween):
    def rounded(self, value: float, rounding: Rounding) -> int:
        return math.floor(value + 0.5) if rounding is Rounding.TO_EVEN else super().rounded(value, rounding)


@TOPIC.add("ties-round-away", "value.int-to-even", "ToEven rounds a tie away from zero, like C's round.")
class TiesRoundAway(Tween):
    def rounded(self, value: float, rounding: Rounding) -> int:
        return _nearest_away(value) if rounding is Rounding.TO_EVEN else super().rounded(value, rounding)


@TOPIC.add(
    "away-from-zero-only-on-ties",
    "value.int-away-from-zero",
    "AwayFromZero rounds to the nearest int, though any fraction should go away from zero.",
)
class AwayFromZeroOnlyOnTies(Tween):
    def rounded(self, value: float, rounding: Rounding) -> int:
        if rounding is Rounding.AWAY_FROM_ZERO:
            return _nearest_away(value)
        return super().rounded(value, rounding)


@TOPIC.add("to-zero-is-floor", "value.int-directed", "ToZero rounds negative values down.")
class ToZeroIsFloor(Tween):
    def rounded(self, value: float, rounding: Rounding) -> int:
        return math.floor(value) if rounding is Rounding.TO_ZERO else super().rounded(value, rounding)


@TOPIC.add(
    "floor-is-a-cast",
    "value.int-directed",
    "ToNegativeInfinity rounds negative values towards zero, like a cast.",
)
class FloorIsACast(Tween):
    def rounded(self, value: float, rounding: Rounding) -> int:
        if rounding is Rounding.TO_NEGATIVE_INFINITY:
            return math.trunc(value)
        return super().rounded(value, rounding)


@TOPIC.add("int-always-truncates", "value.int-to-even", "An int is truncated, whatever its rounding mode.")
class IntAlwaysTruncates(Tween):
    def rounded(self, value: float, rounding: Rounding) -> int:
        return math.trunc(value)


@TOPIC.add(
    "punch-starts-at-full-strength",
    "value.punch",
    "A punch starts at full strength, with the phase that it had in LitMotion 2.0.1.",
)
class PunchStartsAtFullStrength(Tween):
    def swing(self, p: float) -> float:
        return self.math.cos((self.values.frequency - 0.5) * self.math.pi * p)


@TOPIC.add(
    "punch-swings-twice-as-fast",
    "value.punch",
    "A punch's frequency counts whole cycles instead of half cycles.",
)
class PunchSwingsTwiceAsFast(Tween):
    def swing(self, p: float) -> float:
        return super().swing(2 * p)


@TOPIC.add(
    "punch-fades-linearly", "value.punch", "A punch fades in a straight line, whatever its damping ratio."
)
class PunchFadesLinearly(Tween):
    def decay(self, p: float) -> float:
        return 1 - p


@TOPIC.add(
    "punch-strength-is-a-destination",
    "value.punch",
    "A punch swings by the distance between from and to, though `to` is its strength.",
)
class PunchStrengthIsADestination(Tween):
    def strength(self) -> float:
        return self.values.end - self.values.start


def _nearest_away(value: float) -> int:
    return math.trunc(value + math.copysign(0.5, value))
