"""Bounds for the two steps of a rotation that involve all four components. They hold for any order of the sums."""

import math
from itertools import combinations

from ..binary32 import OVERFLOW, SMALLEST_NORMAL, ULP_OF_ONE, round32
from .enclosure import Enclosure
from .limits import SHORTEST_QUATERNION, overflow, too_short_to_normalise

#: Relative to the sum of the terms' magnitudes: half an ulp for the products, and for each of three additions.
DOT_ERROR = 2.001 * ULP_OF_ONE
#: Relative to a component: 1 ulp for the sum of squares under the root, and 3 for the root, a reciprocal and a product.
NORMALISING_ERROR = 4 * ULP_OF_ONE


def dot_bounds(first: tuple[Enclosure, ...], second: tuple[Enclosure, ...]) -> Enclosure:
    """Bounds the dot product of two lists of binary32 numbers, whose products are exact in binary64."""
    terms = [term for a, b in zip(first, second, strict=True) if (term := a.lo * b.lo)]
    total, magnitude = math.fsum(terms), sum(map(abs, terms))
    if magnitude >= OVERFLOW:
        raise overflow()
    error = DOT_ERROR * magnitude + 4 * SMALLEST_NORMAL
    if abs(total) <= error and all(
        math.fsum((*part, -round32(math.fsum(part)))) == 0
        for size in range(1, len(terms) + 1)
        for part in combinations(terms, size)
    ):
        return Enclosure(total, total)  # No product and no partial sum is rounded.
    return Enclosure(total - error, total + error)


def normalised_bounds(components: tuple[Enclosure, ...]) -> tuple[Enclosure, ...]:
    nearest = [max(c.lo, -c.hi, 0.0) for c in components]
    farthest = [max(c.hi, -c.lo) for c in components]
    if math.hypot(*nearest) < SHORTEST_QUATERNION:
        raise too_short_to_normalise()
    if math.hypot(*farthest) ** 2 >= OVERFLOW:
        raise overflow()
    bounds = []
    for index, component in enumerate(components):
        # A component's share of the length grows with the component, and shrinks as the others grow.
        least_rest = math.hypot(*nearest[:index], *nearest[index + 1 :])
        most_rest = math.hypot(*farthest[:index], *farthest[index + 1 :])
        lo, hi = component.lo, component.hi
        lo /= math.hypot(lo, most_rest if lo > 0 else least_rest)
        hi /= math.hypot(hi, least_rest if hi > 0 else most_rest)
        error = NORMALISING_ERROR * max(hi, -lo) + 2.0**-149 if lo or hi else 0.0
        bounds.append(Enclosure(lo - error, hi + error))
    return tuple(bounds)
