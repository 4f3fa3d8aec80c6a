"""A keyframed curve, which takes the place of an ease."""

import math
from itertools import pairwise
from typing import NamedTuple

from motion_conformance.port.settings import Settings

DEFAULT_WEIGHT = 1 / 3
#: Enough to find a Bézier's parameter to the last bit of a binary64 near 1.
HALVINGS = 53


class Key(NamedTuple):
    time: float
    value: float
    in_tangent: float
    out_tangent: float
    in_weight: float
    out_weight: float


def bezier(first: float, second: float, third: float, last: float, u: float) -> float:
    v = 1 - u
    return v * v * (v * first + 3 * u * second) + u * u * (3 * v * third + u * last)


class Keyframes:
    def __init__(self, keys: list[Key], settings: Settings) -> None:
        self.keys = keys
        self.narrow = settings.arithmetic.narrow
        self.steps_late = "step-curve-late" not in settings.corrected

    def ease(self, x: float) -> float:
        x = self.clamped(float(x))
        a, b = self.segment(x)
        return self.narrow(self.stepped(a, b, x) if self.is_stepped(a, b) else self.smooth(a, b, x))

    def clamped(self, x: float) -> float:
        return min(max(x, 0.0), self.keys[-1].time)

    def segment(self, x: float) -> tuple[Key, Key]:
        """The keys on either side. A key's own time belongs to the segment that it ends."""
        return next(((a, b) for a, b in pairwise(self.keys) if x <= b.time), (self.keys[-2], self.keys[-1]))

    def is_stepped(self, a: Key, b: Key) -> bool:
        return math.isinf(a.out_tangent) or math.isinf(b.in_tangent)

    def stepped(self, a: Key, b: Key, x: float) -> float:
        return a.value if self.steps_late or x < b.time else b.value

    def smooth(self, a: Key, b: Key, x: float) -> float:
        span = b.time - a.time
        out_weight, in_weight = self.weights(a, b)
        out_tangent, in_tangent = self.tangents(a, b)
        u = self.parameter((x - a.time) / span, out_weight, in_weight)
        second = a.value + out_weight * span * out_tangent
        third = b.value - in_weight * span * in_tangent
        return bezier(a.value, second, third, b.value, u)

    def weights(self, a: Key, b: Key) -> tuple[float, float]:
        return a.out_weight, b.in_weight

    def tangents(self, a: Key, b: Key) -> tuple[float, float]:
        return a.out_tangent, b.in_tangent

    def parameter(self, fraction: float, out_weight: float, in_weight: float) -> float:
        """Where along the Bézier its time is `fraction` of the segment."""
        if out_weight == in_weight == DEFAULT_WEIGHT or not 0 < fraction < 1:
            return fraction
        low, high = 0.0, 1.0
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            if bezier(0, out_weight, 1 - in_weight, 1, middle) < fraction:
                low = middle
            else:
                high = middle
        return (low + high) / 2
