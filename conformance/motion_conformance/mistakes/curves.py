"""Mistakes in keyframed curves."""

import math

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.eases import Ease
from motion_conformance.port.keyframes import DEFAULT_WEIGHT, Key, Keyframes, bezier
from motion_conformance.port.wire import Message
from motion_conformance.port.world import World


class CurveJoinsKeysWithLines(Keyframes, Mistaken, rule="curve.hermite"):
    """A curve joins its keys with straight lines."""

    def smooth(self, a: Key, b: Key, x: float) -> float:
        return a.value + (b.value - a.value) * (x - a.time) / (b.time - a.time)


class TangentsNotScaled(Keyframes, Mistaken, rule="curve.hermite"):
    """A curve's tangents are not multiplied by the width of their segment."""

    def tangents(self, a: Key, b: Key) -> tuple[float, float]:
        width = b.time - a.time
        return a.out_tangent / width, b.in_tangent / width


class TangentsFaceAway(Keyframes, Mistaken, rule="curve.hermite"):
    """A segment uses the in tangent of its first key and the out tangent of its last."""

    def tangents(self, a: Key, b: Key) -> tuple[float, float]:
        outer = (a.in_tangent, b.out_tangent)
        return outer if all(map(math.isfinite, outer)) else (0.0, 0.0)


class CurveResultClamped(Keyframes, Mistaken, rule="curve.hermite"):
    """A curve's result is clamped between 0 and 1."""

    def ease(self, x: float) -> float:
        return min(max(super().ease(x), 0.0), 1.0)


class CurveStretched(Keyframes, Mistaken, rule="curve.segments"):
    """A curve is stretched so that its last key falls at the end of the loop."""

    def clamped(self, x: float) -> float:
        return super().clamped(x * self.keys[-1].time)


class CurveSegmentOnlyAdvances(Keyframes, Mistaken, rule="curve.segments"):
    """A curve remembers its segment and never looks further back."""

    reached = 0.0

    def segment(self, x: float) -> tuple[Key, Key]:
        self.reached = max(self.reached, x)
        return super().segment(self.reached)


class CurveExtrapolates(Keyframes, Mistaken, rule="curve.clamped"):
    """Past its last key, a curve goes on along its last segment."""

    def clamped(self, x: float) -> float:
        return min(max(x, 0.0), max(self.keys[-1].time, 1.0))


class CurveRepeats(Keyframes, Mistaken, rule="curve.clamped"):
    """Past its last key, a curve starts again."""

    def clamped(self, x: float) -> float:
        last = self.keys[-1].time
        return x % last or last if x > last else x


class HermiteWithoutWeights(Keyframes, Mistaken, rule="curve.weights"):
    """A curve is a plain Hermite spline, and its weights are ignored."""

    def weights(self, a: Key, b: Key) -> tuple[float, float]:
        return DEFAULT_WEIGHT, DEFAULT_WEIGHT


class BezierTimeNotSolved(Keyframes, Mistaken, rule="curve.weights"):
    """A weighted segment takes the share of its time as the Bézier parameter."""

    def parameter(self, fraction: float, out_weight: float, in_weight: float) -> float:
        return fraction


class WeightsNeedBothSides(Keyframes, Mistaken, rule="curve.weights"):
    """A weight counts only when the segment's other key has one too."""

    def weights(self, a: Key, b: Key) -> tuple[float, float]:
        weights = super().weights(a, b)
        return (DEFAULT_WEIGHT, DEFAULT_WEIGHT) if DEFAULT_WEIGHT in weights else weights


class BezierSolvedRoughly(Keyframes, Mistaken, rule="curve.weights"):
    """A weighted segment is solved only to a thousandth of its time."""

    def parameter(self, fraction: float, out_weight: float, in_weight: float) -> float:
        low, high, u = 0.0, 1.0, fraction
        while 0 < fraction < 1 and abs(miss := bezier(0, out_weight, 1 - in_weight, 1, u) - fraction) > 1e-3:
            low, high = (u, high) if miss < 0 else (low, u)
            u = (low + high) / 2
        return u


class StepOnlyByOutTangent(Keyframes, Mistaken, rule="curve.step"):
    """An infinite in tangent does not make a step."""

    def is_stepped(self, a: Key, b: Key) -> bool:
        return math.isinf(a.out_tangent)


class StepComesAtOnce(Keyframes, Mistaken, rule="curve.step"):
    """A stepped segment holds its last value instead of its first."""

    def stepped(self, a: Key, b: Key, x: float) -> float:
        return b.value if a.time < x < b.time else super().stepped(a, b, x)


class CurveEndsForced(Keyframes, Mistaken, rule="curve.as-ease"):
    """A motion with a curve starts on from and ends on to, whatever its keys say."""

    def ease(self, x: float) -> float:
        return float(x) if x in (0, 1) else super().ease(x)


class CurveAfterEase(World, Mistaken, rule="curve.as-ease"):
    """The ease is applied first, and the curve to its result."""

    def ease_of(self, step: Message) -> Ease:
        ease, curve = self.eases.named(step["ease"]), super().ease_of(step)
        return (lambda x: curve(ease(x))) if step.get("curve") else ease


class CurveLeftOver(World, Mistaken, rule="curve.as-ease"):
    """A motion without a curve takes that of the motion created before it."""

    keys: object = None

    def ease_of(self, step: Message) -> Ease:
        if step["op"] != "create":
            return super().ease_of(step)
        self.keys = step.get("curve") or self.keys
        return super().ease_of(step | {"curve": self.keys})
