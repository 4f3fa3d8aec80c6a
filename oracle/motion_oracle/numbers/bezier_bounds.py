"""Bounds for a segment of a curve, in binary64. They hold however a port solves it, and are tested against mpmath.

A solver finds a Bézier parameter whose time is close to the argument, and takes the value there. So the bound is
the image of every parameter that a solver could settle on, with room for the roundings in taking the value.
"""

from functools import lru_cache

from ..binary32 import OVERFLOW, ULP_OF_ONE
from ..model import Key
from ..rules.curves import Cubic, control_points, is_step
from .enclosure import Enclosure, hull
from .limits import overflow

#: Relative to the larger of the two keys' times, or to 1. It covers rounding in the cubic for the time,
#: and a solver's tolerance.
TIME_ERROR = 16 * ULP_OF_ONE
#: The error in the curve's parameter that a bisection of twenty steps leaves.
PARAMETER_ERROR = 2.0**-20
#: Relative to the largest control value. It covers rounding in the control points, the coefficients and their sum.
VALUE_ERROR = 32 * ULP_OF_ONE
#: A coefficient of the cubic is at most this many times the largest control value.
_LARGEST_COEFFICIENT = 12
_HALVINGS = 26


def segment_bounds(keys: tuple[Key, ...], index: int, x: Enclosure) -> Enclosure:
    a, b = keys[index - 1], keys[index]
    bounds = _bezier_bounds(a, b, max(x.lo, a.time), min(x.hi, b.time))
    if x.hi >= b.time and index + 1 < len(keys) and not is_step(b, keys[index + 1]):
        # At a key's own time, a port may as well use the segment that starts there.
        return hull(bounds, _bezier_bounds(b, keys[index + 1], b.time, b.time))
    return bounds


@lru_cache(maxsize=4096)
def _bezier_bounds(a: Key, b: Key, lo: float, hi: float) -> Enclosure:
    """The values of the segment from `a` to `b`, for the arguments from `lo` to `hi`."""
    times, values = control_points(a, b, float)
    largest = max(map(abs, values))
    if largest * _LARGEST_COEFFICIENT >= OVERFLOW:
        raise overflow()
    slack = TIME_ERROR * max(1.0, -a.time, b.time)
    first = _bracket(times, lo - slack)[0] - PARAMETER_ERROR
    last = _bracket(times, hi + slack)[1] + PARAMETER_ERROR
    # The part between two parameters is a Bézier curve too, and lies within its own control points.
    part = [_blossom(values, *[first] * (3 - n), *[last] * n) for n in range(4)]
    error = VALUE_ERROR * largest + 2.0**-140
    # A solver may overshoot a key, where the curve goes on along its tangent.
    if lo - slack < a.time:
        error += slack * abs(float(a.out_tangent))
    if hi + slack > b.time:
        error += slack * abs(float(b.in_tangent))
    return Enclosure(min(part) - error, max(part) + error)


def _bracket(times: Cubic[float], x: float) -> tuple[float, float]:
    """Parameters just below and just above the one whose time is `x`. Time never falls along a segment."""
    t0, t1, t2, t3 = times
    linear, square, cube = 3 * (t1 - t0), 3 * (t0 - 2 * t1 + t2), t3 - t0 + 3 * (t1 - t2)
    below, width, x = 0.0, 1.0, x - t0
    for _ in range(_HALVINGS):
        width *= 0.5
        u = below + width
        if ((cube * u + square) * u + linear) * u < x:
            below = u
    return below, below + width


def _blossom(points: Cubic[float], u: float, v: float, w: float) -> float:
    """De Casteljau's construction, with another parameter at each of its three levels."""
    p0, p1, p2, p3 = points
    p0, p1, p2 = p0 + u * (p1 - p0), p1 + u * (p2 - p1), p2 + u * (p3 - p2)
    p0, p1 = p0 + v * (p1 - p0), p1 + v * (p2 - p1)
    return p0 + w * (p1 - p0)
