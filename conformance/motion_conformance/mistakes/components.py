"""Mistakes in longs, vectors, colours, rects and rotations."""

import math

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.components import ComponentTween
from motion_conformance.port.tween import Tween
from motion_conformance.port.values import Kind

TOPIC = Topic()


def _unit(x: float) -> float:
    return min(max(x, 0.0), 1.0)


@TOPIC.add("long-in-binary32", "value.long", "A long is interpolated in binary32, like an int.")
class LongInBinary32(Tween):
    def long_value(self, progress: float) -> float:
        return self.int_value(progress)


@TOPIC.add("long-is-truncated", "value.long", "A long is cast from its double, whatever its rounding.")
class LongIsTruncated(Tween):
    def long_value(self, progress: float) -> float:
        value = self.double_value(progress)
        return math.trunc(value) if math.isfinite(value) else value


@TOPIC.add("vector-clamped", "value.unclamped", "A vector stops at its ends, as with Vector3.Lerp.")
class VectorClamped(ComponentTween):
    def vector_value(self, progress: float) -> list[float]:
        return super().vector_value(_unit(progress) if self.values.kind is Kind.VECTOR else progress)


@TOPIC.add("fourth-component-stays", "value.vector", "The fourth component of a vector stays at its start.")
class FourthComponentStays(ComponentTween):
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


@TOPIC.add("color-clamped", "value.color", "A colour's channels are clamped between 0 and 1.")
class ColorClamped(_OfColor):
    def color_value(self, progress: float) -> list[float]:
        return [*map(_unit, self.mixed(progress))]


@TOPIC.add("color-progress-clamped", "value.unclamped", "A colour stops at its ends, as with Color.Lerp.")
class ColorProgressClamped(_OfColor):
    def color_value(self, progress: float) -> list[float]:
        return self.mixed(_unit(progress))


@TOPIC.add("color-in-bytes", "value.color", "A colour's channels are rounded to 8 bits.")
class ColorInBytes(_OfColor):
    def color_value(self, progress: float) -> list[float]:
        return [round(channel * 255, 0) / 255 for channel in self.mixed(progress)]


@TOPIC.add(
    "color-mixed-as-light",
    "value.color",
    "A colour is mixed in linear light, as the squares of its channels.",
)
class ColorMixedAsLight(_OfColor):
    def color_value(self, progress: float) -> list[float]:
        squares = [a * a + progress * (b * b - a * a) for a, b in zip(self.start, self.end, strict=True)]
        return [math.sqrt(max(square, 0.0)) for square in squares[:3]] + self.mixed(progress)[3:]


@TOPIC.add(
    "color-premultiplied",
    "value.color",
    "A colour's channels are weighted by alpha as they are mixed, as in CSS.",
)
class ColorPremultiplied(_OfColor):
    def color_value(self, progress: float) -> list[float]:
        alpha = self.mixed(progress)[3]
        share = progress * self.end[3] / alpha if alpha else progress
        return [*self.mixed(share)[:3], alpha]


@TOPIC.add("rect-size-never-negative", "value.rect", "A rect's width and height stop at 0.")
class RectSizeNeverNegative(ComponentTween):
    def vector_value(self, progress: float) -> list[float]:
        value = super().vector_value(progress)
        return value[:2] + [max(size, 0.0) for size in value[2:]] if self.values.kind is Kind.RECT else value


@TOPIC.add("slerp", "value.quaternion", "A rotation is a slerp, where it should be a normalised lerp.")
class Slerp(ComponentTween):
    def quaternion_value(self, progress: float) -> list[float]:
        cosine = float(self.dot(self.start, self.end))
        if not (abs(cosine) < 0.9995 and math.isfinite(progress)):
            return super().quaternion_value(progress)
        angle = math.acos(cosine)
        near, far = math.sin((1 - progress) * angle), math.sin(progress * angle)
        return self.normalised([near * a + far * b for a, b in zip(self.start, self.end, strict=True)])


@TOPIC.add(
    "rotation-not-normalised", "value.quaternion", "A rotation is not normalised after it is interpolated."
)
class RotationNotNormalised(ComponentTween):
    def normalised(self, vector: list[float]) -> list[float]:
        return vector


@TOPIC.add("rotation-clamped", "value.unclamped", "A rotation stops at its ends, as with Quaternion.Lerp.")
class RotationClamped(ComponentTween):
    def quaternion_value(self, progress: float) -> list[float]:
        return super().quaternion_value(_unit(progress))


@TOPIC.add(
    "long-way-round",
    "value.quaternion-short-way",
    "A rotation goes the long way round when the dot product is negative.",
)
class LongWayRound(ComponentTween):
    def is_long_way_round(self) -> bool:
        return False


@TOPIC.add(
    "way-round-by-w",
    "value.quaternion-short-way",
    "The signs of the two w decide the way round, not the dot product.",
)
class WayRoundByW(ComponentTween):
    def is_long_way_round(self) -> bool:
        return self.start[3] * self.end[3] < 0


@TOPIC.add(
    "half-turn-reversed",
    "value.quaternion-short-way",
    "A rotation negates its end when the dot product is exactly 0 too.",
)
class HalfTurnReversed(ComponentTween):
    def is_long_way_round(self) -> bool:
        return self.dot(self.start, self.end) <= 0


@TOPIC.add(
    "punch-has-one-strength",
    "value.punch-components",
    "Every component of a punch has the strength of the first.",
)
class PunchHasOneStrength(ComponentTween):
    def punch_value(self, progress: float) -> list[float]:
        offset = float(self.components[0].punch_offset(progress))
        return [start + offset for start in self.start]
