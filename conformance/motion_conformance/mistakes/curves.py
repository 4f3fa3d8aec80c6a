"""Mistakes in keyframed curves."""

import math

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.eases import Ease
from motion_conformance.port.keyframes import DEFAULT_WEIGHT, Key, Keyframes, bezier
from motion_conformance.port.wire import Message
from motion_conformance.port.world import World

TOPIC = Topic()


@TOPIC.add("curve-joins-keys-with-lines", "curve.hermite", "A curve joins its keys with straight lines.")
class JoinsKeysWithLines(Keyframes):
    def smooth(self, a: Key, b: Key, x: float) -> float:
        return a.value + (b.value - a.value) * (x - a.time) / (b.time - a.time)


@TOPIC.add(
    "tangents-not-scaled",
    "curve.hermite",
    "A curve's tangents are not multiplied by the width of their segment.",
)
class TangentsNotScaled(Keyframes):
    def tangents(self, a: Key, b: Key) -> tuple[float, float]:
        width = b.time - a.time
        return a.out_tangent / width, b.in_tangent / width


@TOPIC.add(
    "tangents-face-away",
    "curve.hermite",
    "A segment uses the in tangent of its first key and the out tangent of its last.",
)
class TangentsFaceAway(Keyframes):
    def tangents(self, a: Key, b: Key) -> tuple[float, float]:
        outer = (a.in_tangent, b.out_tangent)
        return outer if all(map(math.isfinite, outer)) else (0.0, 0.0)


@TOPIC.add("curve-result-clamped", "curve.hermite", "A curve's result is clamped between 0 and 1.")
class ResultClamped(Keyframes):
    def ease(self, x: float) -> float:
        return min(max(super().ease(x), 0.0), 1.0)


@TOPIC.add(
    "curve-stretched",
    "curve.segments",
    "A curve is stretched so that its last key falls at the end of the loop.",
)
class Stretched(Keyframes):
    def clamped(self, x: float) -> float:
        return super().clamped(x * self.keys[-1].time)


@TOPIC.add(
    "curve-segment-only-advances",
    "curve.segments",
    "A curve remembers its segment and never looks further back.",
)
class SegmentOnlyAdvances(Keyframes):
    reached = 0.0

    def segment(self, x: float) -> tuple[Key, Key]:
        self.reached = max(self.reached, x)
        return super().segment(self.reached)


@TOPIC.add(
    "curve-extrapolates", "curve.clamped", "Past its last key, a curve goes on along its last segment."
)
class Extrapolates(Keyframes):
    def clamped(self, x: float) -> float:
        return min(max(x, 0.0), max(self.keys[-1].time, 1.0))


@TOPIC.add("curve-repeats", "curve.clamped", "Past its last key, a curve starts again.")
class Repeats(Keyframes):
    def clamped(self, x: float) -> float:
        last = self.keys[-1].time
        return x % last or last if x > last else x


@TOPIC.add(
    "hermite-without-weights",
    "curve.weights",
    "A curve is a plain Hermite spline, and its weights are ignored.",
)
class HermiteWithoutWeights(Keyframes):
    def weights(self, a: Key, b: Key) -> tuple[float, float]:
        return DEFAULT_WEIGHT, DEFAULT_WEIGHT


@TOPIC.add(
    "bezier-time-not-solved",
    "curve.weights",
    "A weighted segment takes the share of its time as the Bézier parameter.",
)
class TimeNotSolved(Keyframes):
    def parameter(self, fraction: float, out_weight: float, in_weight: float) -> float:
        return fraction


@TOPIC.add(
    "weights-need-both-sides",
    "curve.weights",
    "A weight counts only when the segment's other key has one too.",
)
class WeightsNeedBothSides(Keyframes):
    def weights(self, a: Key, b: Key) -> tuple[float, float]:
        weights = super().weights(a, b)
        return (DEFAULT_WEIGHT, DEFAULT_WEIGHT) if DEFAULT_WEIGHT in weights else weights


@TOPIC.add(
    "bezier-solved-roughly", "curve.weights", "A weighted segment is solved only to a thousandth of its time."
)
class SolvedRoughly(Keyframes):
    def parameter(self, fraction: float, out_weight: float, in_weight: float) -> float:
        low, high, u = 0.0, 1.0, fraction
        while 0 < fraction < 1 and abs(miss := bezier(0, out_weight, 1 - in_weight, 1, u) - fraction) > 1e-3:
            low, high = (u, high) if miss < 0 else (low, u)
            u = (low + high) / 2
        return u


@TOPIC.add("step-only-by-out-tangent", "curve.step", "An infinite in tangent does not make a step.")
class StepOnlyByOutTangent(Keyframes):
    def is_stepped(self, a: Key, b: Key) -> bool:
        return math.isinf(a.out_tangent)


@TOPIC.add("step-comes-at-once", "curve.step", "A stepped segment holds its last value instead of its first.")
class StepComesAtOnce(Keyframes):
    def stepped(self, a: Key, b: Key, x: float) -> float:
        return b.value if a.time < x < b.time else super().stepped(a, b, x)


@TOPIC.add(
    "curve-ends-forced",
    "curve.as-ease",
    "A motion with a curve starts on from and ends on to, whatever its keys say.",
)
class EndsForced(Keyframes):
    def ease(self, x: float) -> float:
        return float(x) if x in (0, 1) else super().ease(x)


@TOPIC.add("curve-after-ease", "curve.as-ease", "The ease is applied first, and the curve to its result.")
class CurveAfterEase(World):
    def ease_of(self, step: Message) -> Ease:
        ease, curve = self.eases.named(step["ease"]), super().ease_of(step)
        return (lambda x: curve(ease(x))) if step.get("curve") else ease


@TOPIC.add(
    "curve-left-over", "curve.as-ease", "A motion without a curve takes that of the motion created before it."
)
class CurveLeftOver(World):
    keys: object = None

    def ease_of(self, step: Message) -> Ease:
        if step["op"] != "create":
            return super().ease_of(step)
        self.keys = step.get("curve") or self.keys
        return super().ease_of(step | {"curve": self.keys})
