"""Mistakes in longs, vectors, colours, rects and rotations."""

import math

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.components import ComponentTween
from motion_conformance.port.tween import Tween
from motion_conformance.port.values import Kind


def _unit(x: float) -> float:
    return min(max(x, 0.0), 1.0)


class LongInBinary32(Tween, Mistaken, rule="value.long"):
    """A long is interpolated in binary32, like an int."""

    def long_value(self, progress: float) -> float:
        return self.int_value(progress)


class LongIsTruncated(Tween, Mistaken, rule="value.long"):
    """A long is cast from its double, whatever its rounding."""

    def long_value(self, progress: float) -> float:
        value = self.double_value(progress)
        return math.trunc(value) if math.isfinite(value) else value


class VectorClamped(ComponentTween, Mistaken, rule="value.unclamped"):
    """A vector stops at its ends, as with Vector3.Lerp."""

    def vector_value(self, progress: float) -> list[float]:
        return super().vector_value(_unit(progress) if self.values.kind is Kind.VECTOR else progress)


class FourthComponentStays(ComponentTween, Mistaken, rule="value.vector"):
    """The fourth component of a vector stays at its start."""

    def vector_value(self, progress: float) -> list[float]:
        value = super().vector_value(progress)
        return value[:3] + self.start[3:] if self.values.kind is Kind.VECTOR else value


class _OfColor(ComponentTween):
    def vector_value(self, progress: float) -> list[float]:
        if self.values.kind is Kind.COLOR and math.isfinite(progress):
            return self.color_value(progress)
        return self.mixed(progress)

    def mixed(self, progress: float) -> list[float]:
        return super().vector_value(progress)

    def color_value(self, progress: float) -> list[float]:
        raise NotImplementedError


class ColorClamped(_OfColor, Mistaken, rule="value.color"):
    """A colour's channels are clamped between 0 and 1."""

    def color_value(self, progress: float) -> list[float]:
        return [*map(_unit, self.mixed(progress))]


class ColorProgressClamped(_OfColor, Mistaken, rule="value.unclamped"):
    """A colour stops at its ends, as with Color.Lerp."""

    def color_value(self, progress: float) -> list[float]:
        return self.mixed(_unit(progress))


class ColorInBytes(_OfColor, Mistaken, rule="value.color"):
    """A colour's channels are rounded to 8 bits."""

    def color_value(self, progress: float) -> list[float]:
        return [round(channel * 255, 0) / 255 for channel in self.mixed(progress)]


class ColorMixedAsLight(_OfColor, Mistaken, rule="value.color"):
    """A colour is mixed in linear light, as the squares of its channels."""

    def color_value(self, progress: float) -> list[float]:
        squares = [a * a + progress * (b * b - a * a) for a, b in zip(self.start, self.end, strict=True)]
        return [math.sqrt(max(square, 0.0)) for square in squares[:3]] + self.mixed(progress)[3:]


class ColorPremultiplied(_OfColor, Mistaken, rule="value.color"):
    """A colour's channels are weighted by alpha as they are mixed, as in CSS."""

    def color_value(self, progress: float) -> list[float]:
        alpha = self.mixed(progress)[3]
        share = progress * self.end[3] / alpha if alpha else progress
        return [*self.mixed(share)[:3], alpha]


class RectSizeNeverNegative(ComponentTween, Mistaken, rule="value.rect"):
    """A rect's width and height stop at 0."""

    def vector_value(self, progress: float) -> list[float]:
        value = super().vector_value(progress)
        return value[:2] + [max(size, 0.0) for size in value[2:]] if self.values.kind is Kind.RECT else value


class Slerp(ComponentTween, Mistaken, rule="value.quaternion"):
    """A rotation is a slerp, where it should be a normalised lerp."""

    def quaternion_value(self, progress: float) -> list[float]:
        cosine = float(self.dot(self.start, self.end))
        if not (abs(cosine) < 0.9995 and math.isfinite(progress)):
            return super().quaternion_value(progress)
        angle = math.acos(cosine)
        near, far = math.sin((1 - progress) * angle), math.sin(progress * angle)
        return self.normalised([near * a + far * b for a, b in zip(self.start, self.end, strict=True)])


class RotationNotNormalised(ComponentTween, Mistaken, rule="value.quaternion"):
    """A rotation is not normalised after it is interpolated."""

    def normalised(self, vector: list[float]) -> list[float]:
        return vector


class RotationClamped(ComponentTween, Mistaken, rule="value.unclamped"):
    """A rotation stops at its ends, as with Quaternion.Lerp."""

    def quaternion_value(self, progress: float) -> list[float]:
        return super().quaternion_value(_unit(progress))


class LongWayRound(ComponentTween, Mistaken, rule="value.quaternion-short-way"):
    """A rotation goes the long way round when the dot product is negative."""

    def is_long_way_round(self) -> bool:
        return False


class WayRoundByW(ComponentTween, Mistaken, rule="value.quaternion-short-way"):
    """The signs of the two w decide the way round, not the dot product."""

    def is_long_way_round(self) -> bool:
        return self.start[3] * self.end[3] < 0


class HalfTurnReversed(ComponentTween, Mistaken, rule="value.quaternion-short-way"):
    """A rotation negates its end when the dot product is exactly 0 too."""

    def is_long_way_round(self) -> bool:
        return self.dot(self.start, self.end) <= 0


class PunchHasOneStrength(ComponentTween, Mistaken, rule="value.punch-components"):
    """Every component of a punch has the strength of the first."""

    def punch_value(self, progress: float) -> list[float]:
        offset = float(self.components[0].punch_offset(progress))
        return [start + offset for start in self.start]
