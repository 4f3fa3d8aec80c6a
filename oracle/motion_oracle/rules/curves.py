"""Keyframed curves, which take the place of an ease."""

from bisect import bisect_left
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from ..model import Key
from .arithmetic import Arithmetic, N
from .ids import rule
from .quirks import Quirks

R = TypeVar("R", float, Fraction)
#: The four control points of a Bézier curve along one axis, or the four coefficients of a cubic.
Cubic = tuple[R, R, R, R]


@rule("curve.segments", "curve.clamped", "curve.step", "quirk.step-curve-late")
def curve_at(ar: Arithmetic[N], keys: tuple[Key, ...], x: N, quirks: Quirks) -> N:
    """`E(x)`, for an argument that is not negative."""
    last_time = ar.number(keys[-1].time)
    if ar.less(last_time, x):
        x = last_time
    # The first key that is not before the argument ends the segment.
    index = bisect_left(keys, True, 1, len(keys) - 1, key=lambda key: not ar.less(ar.number(key.time), x))
    a, b = keys[index - 1], keys[index]
    if not is_step(a, b):
        return ar.segment(keys, index, x)
    if a.value != b.value and ar.equal(x, ar.number(b.time)) and not quirks.keeps("step-curve-late"):
        return ar.number(b.value)
    return ar.number(a.value)


def is_step(a: Key, b: Key) -> bool:
    """A key holds an infinite tangent as text, as the protocol does."""
    return isinstance(a.out_tangent, str) or isinstance(b.in_tangent, str)


@rule("curve.hermite", "curve.weights")
def control_points(a: Key, b: Key, number: Callable[[float | str], R]) -> tuple[Cubic[R], Cubic[R]]:
    """The times and the values of a segment's control points."""
    start, end, first, last = number(a.time), number(b.time), number(a.value), number(b.value)
    width = end - start
    leaving = width / 3 if a.out_weight is None else width * number(a.out_weight)
    arriving = width / 3 if b.in_weight is None else width * number(b.in_weight)
    return (
        (start, start + leaving, end - arriving, end),
        (first, first + leaving * number(a.out_tangent), last - arriving * number(b.in_tangent), last),
    )
