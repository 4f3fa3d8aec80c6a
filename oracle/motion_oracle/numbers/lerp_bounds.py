"""Bounds for a linear interpolation, whether it is written `a + p·(b − a)` or `a·(1 − p) + b·p`."""

import math
import struct
from itertools import product

from ..binary32 import OVERFLOW, ULP_OF_ONE
from .enclosure import Enclosure, binary32, hull
from .limits import overflow

#: The most that one rounding adds, as a share of its result. The last factor covers the errors of errors.
_ROUNDING_32 = ULP_OF_ONE / 2 * (1 + 2.0**-16)
#: Twice as much in proportion, since the bound itself is computed in binary64.
_ROUNDING_64 = 2.0**-52 * (1 + 2.0**-16)
#: What roundings add where results are subnormal.
_UNDERFLOW_32, _UNDERFLOW_64 = 2.0**-148, 2.0**-1072
_ONE = Enclosure(1.0, 1.0)

_pack_terms, _unpack_terms = struct.Struct("<8f").pack, struct.Struct("<8f").unpack


def lerp32_bounds(start: Enclosure, end: Enclosure, p: Enclosure) -> Enclosure:
    """With every operation [32]."""
    a, b = start.lo, end.lo
    if a == 0.0 == start.hi:
        return binary32(p * end)  # Both forms are this one product.
    if a != start.hi or b != end.hi:
        # An int that binary32 cannot hold may be used as it is, or rounded.
        ends = product((a, start.hi), (b, end.hi))
        return hull(*(lerp32_bounds(Enclosure(x, x), Enclosure(y, y), p) for x, y in ends))
    if p.lo == p.hi:
        if exact := _unrounded(a, b, p.lo):
            return exact
        if _is_worth_following(a, b, p.lo):
            stepped = binary32(start + binary32(p * binary32(end - start)))
            return hull(stepped, binary32(binary32(start * binary32(_ONE - p)) + binary32(end * p)))
    bounds = _over_range(a, b, p, _ROUNDING_32, _UNDERFLOW_32)
    if max(-bounds.lo, bounds.hi, abs(b - a) * max(1.0, p.hi, -p.lo)) >= OVERFLOW:
        raise overflow()
    return bounds


def lerp64_bounds(start: Enclosure, end: Enclosure, p: Enclosure) -> Enclosure:
    """With every operation in binary64. Only a sequence's `end` is not a point, and its `start` is 0."""
    a, b = start.lo, end.lo
    if a == 0.0:
        return p * end
    if p.lo == p.hi:
        if exact := _unrounded(a, b, p.lo):
            return exact
        if _is_worth_following(a, b, p.lo):
            return hull(start + p * (end - start), start * (_ONE - p) + end * p)
    bounds = _over_range(a, b, p, _ROUNDING_64, _UNDERFLOW_64)
    if not bounds.hi - bounds.lo < math.inf:
        raise overflow("binary64")
    return bounds


def _is_worth_following(a: float, b: float, p: float) -> bool:
    """Following each operation is slower and tighter. That matters at the ends, and for an `int` or a `long`."""
    return p in (0.0, 1.0) or (a.is_integer() and b.is_integer())


def _unrounded(a: float, b: float, p: float) -> Enclosure | None:
    """The result, if binary32 holds every term of both forms. That is common, and quick to see."""
    span, rest = b - a, 1.0 - p
    step = p * span
    value = a + step
    terms = (a, b, span, step, value, rest, a * rest, b * p)
    try:
        fits = _unpack_terms(_pack_terms(*terms)) == terms
    except OverflowError:
        return None
    # A sum that lost a tiny term altogether would fit too, so each sum is undone as a check.
    if fits and (span + a, b - span, value - a, value - step, 1.0 - rest) == (b, a, step, a, p):
        return Enclosure(value, value)
    return None


def _over_range(a: float, b: float, p: Enclosure, rounding: float, underflow: float) -> Enclosure:
    """The exact values at the ends of `p`, with room for each rounding of whichever form has more error."""
    span = b - a
    least, greatest = a + p.lo * span, a + p.hi * span
    if greatest < least:
        least, greatest = greatest, least
    most_p, most_rest = max(p.hi, -p.lo), max(p.hi - 1.0, 1.0 - p.lo)
    # The first form rounds `b − a` and its product; the second, `1 − p` and two products. Both round the sum.
    terms = max(2 * most_p * abs(span), 2 * most_rest * abs(a) + most_p * abs(b))
    error = rounding * (terms + max(greatest, -least)) + underflow
    return Enclosure(least - error, greatest + error)
