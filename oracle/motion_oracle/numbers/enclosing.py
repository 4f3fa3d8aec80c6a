"""Arithmetic on enclosures. A decision whose enclosure straddles its threshold is open, and goes each way."""

import math
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from ..binary32 import SMALLEST_NORMAL
from ..domain import INT32_LIMIT
from ..errors import UnspecifiedError
from ..model import Ease, Rounding
from .bezier_bounds import segment_bounds
from .branches import Branches
from .ease_bounds import damped_sine_bounds, ease_bounds
from .enclosure import Enclosure, binary32, product_error
from .lerp_bounds import lerp32_bounds, lerp64_bounds
from .limits import quotient_too_large, round_to_count, round_to_whole
from .rotation_bounds import dot_bounds, normalised_bounds

_BELOW_ONE = 1 - 2.0**-24
_QUOTIENT_LIMIT = float(INT32_LIMIT)
#: From here on, Mono's `cos` gives back its argument.
_LARGEST_PHASE = 2.0**63

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class Enclosing:
    def __init__(self, most_branches: float = math.inf) -> None:
        self.zero, self.one = Enclosure(0.0, 0.0), Enclosure(1.0, 1.0)
        #: Whether rounding has left a discrete result open so far.
        self.met_open_decision = False
        self.branches = Branches(most_branches)
        self._choose = self.branches.choose

    def explore(self, rule: Callable[[*Arguments], T], *args: *Arguments) -> list[T]:
        """The rule's distinct results, from running it once for each way that its open decisions can go."""
        results = self.branches.each_way(rule, *args)
        if len(results) > 1:
            results = list(dict.fromkeys(results))
            self.met_open_decision |= len(results) > 1
        return results

    def extent(self, x: Enclosure) -> tuple[float, float]:
        return x.lo, x.hi

    def number(self, x: float) -> Enclosure:
        x = float(x)
        return Enclosure(x, x)

    binary32 = staticmethod(binary32)

    def rounds_to_one(self, t: Enclosure, boundary: Enclosure) -> bool:
        return t.hi >= 1.0 and boundary.lo != boundary.hi and self._choose(2) == 1

    def maximum(self, a: Enclosure, b: Enclosure) -> Enclosure:
        return a if a.lo >= b.hi else Enclosure(max(a.lo, b.lo), max(a.hi, b.hi))

    def clamp_to_unit(self, x: Enclosure) -> Enclosure:
        if x.lo >= 0.0 and x.hi <= _BELOW_ONE:
            return x
        if x.hi <= 0.0:
            return self.zero
        # A port may stop the boundary flash by keeping `t` below 1, in binary32.
        return Enclosure(min(max(x.lo, 0.0), _BELOW_ONE), min(x.hi, 1.0))

    def less(self, a: Enclosure, b: Enclosure) -> bool:
        return a.hi < b.lo or (a.lo < b.hi and self._choose(2) == 1)

    def equal(self, a: Enclosure, b: Enclosure) -> bool:
        if a.hi < b.lo or b.hi < a.lo:
            return False
        return a.lo == a.hi == b.lo == b.hi or self._choose(2) == 1

    def loop_floor(self, quotient: Enclosure, most: int) -> int:
        lo, hi = quotient.lo, quotient.hi
        if hi >= _QUOTIENT_LIMIT:
            if lo >= _QUOTIENT_LIMIT or self._choose(2):
                raise quotient_too_large()
            hi = _QUOTIENT_LIMIT - 1
        if hi < 1.0:
            return 0
        least = int(lo) if lo > 0.0 else 0
        if least >= most:
            return most
        greatest = int(hi)
        return least if greatest == least else least + self._choose(min(greatest, most) - least + 1)

    def remainder(self, time: Enclosure, period: Enclosure, periods: int, unrounded: Enclosure) -> Enclosure:
        rest = time - period * self.number(periods)
        if rest.lo >= 0.0 and rest.hi <= period.hi:
            return rest
        if rest.lo < 0.0 and _can_round_up(period, periods, unrounded) and self._choose(2):
            # The quotient was rounded up to a whole number, while the exact `mod` is still a period behind.
            return Enclosure(max((rest + period).lo, 0.0), period.hi)
        return Enclosure(min(max(rest.lo, 0.0), period.hi), min(max(rest.hi, 0.0), period.hi))

    def elapsed(self, reading: Enclosure, increment: Enclosure) -> Enclosure:
        least, greatest = increment.lo, increment.hi
        if reading.lo == reading.hi or least == 0.0 == greatest:
            return increment
        # Whatever the old reading was, only this frame's addition and subtraction were rounded, by half an ulp each.
        error = math.ulp(max(reading.hi, -reading.lo, greatest, -least))
        lo, hi = math.nextafter(least - error, -math.inf), math.nextafter(greatest + error, math.inf)
        # Rounding never turns a clock round.
        return Enclosure(0.0 if lo < 0.0 <= least else lo, 0.0 if hi > 0.0 >= greatest else hi)

    def ease(self, ease: Ease, x: Enclosure) -> Enclosure:
        return ease_bounds(ease, x.lo, x.hi)

    def damped_sine(self, p: Enclosure, frequency: int, damping_ratio: float) -> Enclosure:
        wave = damped_sine_bounds(p, frequency, damping_ratio)
        phase = math.pi * abs(frequency) * max(-p.lo, p.hi)
        if phase >= _LARGEST_PHASE and wave.hi > SMALLEST_NORMAL and self._choose(2):
            raise UnspecifiedError("a punch or a shake has a phase of 2^63 or more, and has not died down")
        return wave

    segment = staticmethod(segment_bounds)
    lerp32 = staticmethod(lerp32_bounds)
    lerp64 = staticmethod(lerp64_bounds)
    dot32 = staticmethod(dot_bounds)
    normalised = staticmethod(normalised_bounds)

    def nearest_count(self, x: Enclosure, least: int, most: int) -> int:
        lo, hi = round_to_count(x.lo, least, most), round_to_count(x.hi, least, most)
        return lo if lo == hi else lo + self._choose(hi - lo + 1)

    def to_whole(self, x: Enclosure, rounding: Rounding, specified: range) -> Enclosure:
        # Whether the result is within the range can be open too.
        least, greatest = specified.start, specified.stop - 1
        if (x.lo < least <= x.hi or x.lo <= greatest < x.hi) and not self._choose(2):
            x = Enclosure(max(x.lo, float(least)), min(x.hi, float(greatest)))
        # Nothing depends on the result, so an open rounding is a range of integers and needs no branch.
        lo = round_to_whole(x.lo, rounding, specified)
        hi = lo if x.hi == x.lo else round_to_whole(x.hi, rounding, specified)
        if lo != hi:
            self.met_open_decision = True
        return Enclosure(float(lo), float(hi))


def _can_round_up(period: Enclosure, periods: int, unrounded: Enclosure) -> bool:
    """Whether `periods·period` is inexact in binary64, for the rounded or the unrounded period."""
    if unrounded.lo != unrounded.hi:
        # A port's own period can then lie between the ends and use every bit.
        return periods.bit_count() > 1
    return any(product_error(end, periods, end * periods) for end in (period.lo, period.hi))
