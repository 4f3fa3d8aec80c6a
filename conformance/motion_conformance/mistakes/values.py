"""Mistakes in turning progress into a value."""

import math

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.tween import Tween
from motion_conformance.port.values import Kind, Rounding


class ToIsADistance(Tween, Mistaken, rule="value.float"):
    """A float moves by `to` instead of moving to it."""

    def value(self, progress: float) -> float:
        if self.values.kind is Kind.FLOAT:
            return self.math.narrow(self.values.start + progress * self.values.end)
        return super().value(progress)


class ClampedLerp(Tween, Mistaken, rule="value.unclamped"):
    """Values are clamped between from and to, as by Mathf.Lerp."""

    def float_value(self, progress: float) -> float:
        return super().float_value(min(max(progress, 0.0), 1.0))

    def double_value(self, progress: float) -> float:
        return super().double_value(min(max(progress, 0.0), 1.0))


class DoubleInBinary32(Tween, Mistaken, rule="value.double"):
    """A double is interpolated in binary32."""

    def double_value(self, progress: float) -> float:
        is_double = self.values.kind is Kind.DOUBLE
        return self.float_value(progress) if is_double else super().double_value(progress)


class TiesRoundUp(Tween, Mistaken, rule="value.int-to-even"):
    """ToEven rounds a tie upwards, like JavaScript's Math.round."""

    def rounded(self, value: float, rounding: Rounding) -> int:
        return math.floor(value + 0.5) if rounding is Rounding.TO_EVEN else super().rounded(value, rounding)


class TiesRoundAway(Tween, Mistaken, rule="value.int-to-even"):
    """ToEven rounds a tie away from zero, like C's round."""

    def rounded(self, value: float, rounding: Rounding) -> int:
        return _nearest_away(value) if rounding is Rounding.TO_EVEN else super().rounded(value, rounding)


class AwayFromZeroOnlyOnTies(Tween, Mistaken, rule="value.int-away-from-zero"):
    """AwayFromZero rounds to the nearest int, though any fraction should go away from zero."""

    def rounded(self, value: float, rounding: Rounding) -> int:
        if rounding is Rounding.AWAY_FROM_ZERO:
            return _nearest_away(value)
        return super().rounded(value, rounding)


class ToZeroIsFloor(Tween, Mistaken, rule="value.int-directed"):
    """ToZero rounds negative values down."""

    def rounded(self, value: float, rounding: Rounding) -> int:
        return math.floor(value) if rounding is Rounding.TO_ZERO else super().rounded(value, rounding)


class FloorIsACast(Tween, Mistaken, rule="value.int-directed"):
    """ToNegativeInfinity rounds negative values towards zero, like a cast."""

    def rounded(self, value: float, rounding: Rounding) -> int:
        if rounding is Rounding.TO_NEGATIVE_INFINITY:
            return math.trunc(value)
        return super().rounded(value, rounding)


class IntAlwaysTruncates(Tween, Mistaken, rule="value.int-to-even"):
    """An int is truncated, whatever its rounding mode."""

    def rounded(self, value: float, rounding: Rounding) -> int:
        return math.trunc(value)


class PunchStartsAtFullStrength(Tween, Mistaken, rule="value.punch"):
    """A punch starts at full strength, with the phase that it had in LitMotion 2.0.1."""

    def swing(self, p: float) -> float:
        return self.math.cos((self.values.frequency - 0.5) * self.math.pi * p)


class PunchSwingsTwiceAsFast(Tween, Mistaken, rule="value.punch"):
    """A punch's frequency counts whole cycles instead of half cycles."""

    def swing(self, p: float) -> float:
        return super().swing(2 * p)


class PunchFadesLinearly(Tween, Mistaken, rule="value.punch"):
    """A punch fades in a straight line, whatever its damping ratio."""

    def decay(self, p: float) -> float:
        return 1 - p


class PunchStrengthIsADestination(Tween, Mistaken, rule="value.punch"):
    """A punch swings by the distance between from and to, though `to` is its strength."""

    def strength(self) -> float:
        return self.values.end - self.values.start


def _nearest_away(value: float) -> int:
    return math.trunc(value + math.copysign(0.5, value))
