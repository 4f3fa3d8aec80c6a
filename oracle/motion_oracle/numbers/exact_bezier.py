"""A segment of a curve, solved to any precision."""

import math
from fractions import Fraction

from ..model import Key
from ..rules.curves import Cubic, control_points

_GUARD_DIGITS = 20


def bezier_value(a: Key, b: Key, x: Fraction, digits: int) -> Fraction:
    """The value of the segment from `a` to `b` at the time `x`. It is exact where time is linear in the parameter."""
    times, values = control_points(a, b, Fraction)
    start, linear, square, cube = _coefficients(times)
    if x in (times[0], times[3]) or square == cube == 0:
        return _value_at(values, (x - start) / (times[3] - start))
    # Close to a key the value may be as small as the cube of the distance, and still needs all its digits.
    distance = min(x - start, times[3] - x) / (times[3] - start)
    places = digits + 3 * _zeros_after_point(distance) + _zeros_after_point(max(map(abs, values)) or distance)
    bits = math.ceil((places + _GUARD_DIGITS + 40) * math.log2(10))  # Binary32 values are below 10⁴⁰.
    # Dropping the guard digits makes a decimal result, such as that of a straight line, come out exactly.
    return round(_value_at(values, _root((start - x, linear, square, cube), bits)), places)


def _coefficients(points: Cubic[Fraction]) -> Cubic[Fraction]:
    p0, p1, p2, p3 = points
    return p0, 3 * (p1 - p0), 3 * (p0 - 2 * p1 + p2), p3 - p0 + 3 * (p1 - p2)


def _value_at(points: Cubic[Fraction], u: Fraction) -> Fraction:
    constant, linear, square, cube = _coefficients(points)
    return ((cube * u + square) * u + linear) * u + constant


def _root(coefficients: Cubic[Fraction], bits: int) -> Fraction:
    """Where a rising cubic crosses 0 in 0…1. Halving in whole numbers is exact, even where the cubic is flat."""
    denominator = math.lcm(*(c.denominator for c in coefficients))
    constant, linear, square, cube = (int(c * denominator) for c in coefficients)
    below = 0
    for level in range(1, bits + 1):
        n = 2 * below + 1
        height = ((cube * n + (square << level)) * n + (linear << 2 * level)) * n + (constant << 3 * level)
        if height == 0:
            return Fraction(n, 1 << level)
        below = n if height < 0 else n - 1
    return Fraction(below, 1 << bits)


def _zeros_after_point(x: Fraction) -> int:
    return max(0, math.ceil((x.denominator.bit_length() - x.numerator.bit_length()) * math.log10(2)))
