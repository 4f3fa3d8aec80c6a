"""Fast bounds for the eases and for punch, in binary64. They are tested against mpmath.

A port may arrange a formula as it likes, so a bound does not follow its operations. It is the image of the
argument's enclosure, with room for the roundings that move the argument and for those that move the result.
"""

import math
from fractions import Fraction
from functools import cache, lru_cache

from ..binary32 import OVERFLOW, SMALLEST_NORMAL, ULP_OF_ONE
from ..model import Ease
from ..rules import eases
from ..rules.arithmetic import NotANumberError
from .enclosure import Enclosure
from .limits import overflow

#: Relative to the argument, or to 1. It covers rounding in `1 − x`, `10x − 10` or `πx/2`, and of π itself.
ARGUMENT_ERROR = 1.5 * ULP_OF_ONE
#: Relative to the largest term, or to 1. It covers Burst's 3.5 ulp for `sin`, `cos` and `pow`,
#: and the operations around them.
RESULT_ERROR = 6 * ULP_OF_ONE
#: Relative to a punch's phase or exponent. It covers up to five roundings of half an ulp.
PRODUCT_ERROR = 2.5 * ULP_OF_ONE
#: No arrangement rounds the argument here, which matters where Circ is vertical.
_UNROUNDED_ARGUMENTS = (0.0, 0.5, 1.0)


class _Binary64:
    def constant(self, x: Fraction) -> float:
        return float(x)

    def sin_pi(self, x: float) -> float:
        return math.sin(math.pi * x)

    def cos_pi(self, x: float) -> float:
        return math.cos(math.pi * x)

    def exp2(self, x: float) -> float:
        if x >= 128:
            raise overflow()
        return math.exp2(x)

    def sqrt(self, x: float) -> float:
        if x < 0:
            raise NotANumberError
        return math.sqrt(x)


_FORMULAS = eases.Formulas(_Binary64()).by_ease


@lru_cache(maxsize=4096)
def ease_bounds(ease: Ease, lo: float, hi: float) -> Enclosure:
    """The argument is within 0…1, or else a whole number of loops."""
    least, greatest = _image_in_unit(ease, lo, hi) if lo <= 1.0 else _image_beyond_one(ease, lo, hi)
    is_small = hi <= 1.0 and not ease.endswith("Back")
    term = 1.0 if is_small else max(1.0, _largest_term(ease, lo), _largest_term(ease, hi))
    if term >= OVERFLOW:
        raise overflow()
    return Enclosure(least - RESULT_ERROR * term, greatest + RESULT_ERROR * term)


def _image_in_unit(ease: Ease, lo: float, hi: float) -> tuple[float, float]:
    if lo != hi or lo not in _UNROUNDED_ARGUMENTS:
        lo = lo - ARGUMENT_ERROR if lo > ARGUMENT_ERROR else 0.0
        hi = hi + ARGUMENT_ERROR if hi < 1.0 - ARGUMENT_ERROR else 1.0
    formula = _FORMULAS[ease]
    values = [formula(lo), formula(hi)]
    for x in _turning_points(ease):
        if lo < x < hi:
            values.append(formula(x))
    values.sort()
    return values[0], values[-1]


def _image_beyond_one(ease: Ease, lo: float, hi: float) -> tuple[float, float]:
    family = _parts(ease)[1]
    if family != "Circ":
        lo, hi = lo * (1 - ARGUMENT_ERROR), hi * (1 + ARGUMENT_ERROR)
    ends = _FORMULAS[ease](lo), _FORMULAS[ease](hi)
    # Out here only Sine and Elastic turn, and a crest between the ends rises by at most curvature·width²/8.
    rate = {"Sine": math.pi, "Elastic": 32.0}.get(family, 0.0)
    amplitude = max(_largest_term(ease, lo), _largest_term(ease, hi))
    crest = amplitude * min((rate * (hi - lo)) ** 2 / 8, 2.0)
    return min(ends) - crest, max(ends) + crest


_parts = cache(eases.split_name)


def _largest_term(ease: Ease, x: float) -> float:
    direction, family = _parts(ease)
    if family in ("Sine", "Circ"):
        return 1.0
    y = x if direction == "In" else 1 - x if direction == "Out" else min(2 * x, 2 - 2 * x)
    if family == "Back":
        c = _overshoot(direction)
        return (c + 1) * abs(y) ** 3 + c * y * y
    if family == "Elastic":
        return _Binary64().exp2(10 * y - 10)
    return abs(_FORMULAS[ease](x)) * (2 if direction == "InOut" else 1) + 1


@cache
def _overshoot(direction: eases.Direction) -> float:
    return float(eases.BACK_OVERSHOOT_IN_OUT if direction == "InOut" else eases.BACK_OVERSHOOT)


@cache
def _turning_points(ease: Ease) -> tuple[float, ...]:
    direction, family = _parts(ease)
    of_in: list[float] = []
    if family == "Back":
        c = _overshoot(direction)
        of_in = [2 * c / (3 * (c + 1))]
    elif family == "Bounce":
        of_in = [float(1 - x) for end, vertex, _ in eases.BOUNCE_ARCS for x in (end, vertex)]
    elif family == "Elastic":
        phase, rate = map(float, eases.ELASTIC_WAVE_IN_OUT if direction == "InOut" else eases.ELASTIC_WAVE)
        first = math.atan(-rate * math.pi / math.log(2)) / math.pi
        of_in = [(phase + (first - k) / rate) / 10 for k in range(8)]
    of_in = [y for y in of_in if 0 < y < 1]
    if direction == "InOut":
        return tuple(x for y in of_in for x in (y / 2, 1 - y / 2))
    return tuple(y if direction == "In" else 1 - y for y in of_in)


def damped_sine_bounds(p: Enclosure, frequency: int, damping_ratio: float) -> Enclosure:
    decay = -damping_ratio * frequency / (2 * math.pi)
    least, greatest = sorted((decay * p.lo, decay * p.hi))
    if greatest >= math.log(OVERFLOW):
        raise overflow()
    # The extra half ulp is that of a binary32 e as the base.
    drift = (PRODUCT_ERROR + ULP_OF_ONE / 2) * max(-least, greatest) + RESULT_ERROR
    envelope = Enclosure(math.exp(least - drift), math.exp(min(greatest + drift, 100.0)))
    wave = envelope * _sine_bounds(*sorted((frequency * p.lo, frequency * p.hi)))
    return Enclosure(wave.lo - SMALLEST_NORMAL, wave.hi + SMALLEST_NORMAL)


def _sine_bounds(lo: float, hi: float) -> Enclosure:
    """Bounds `sin(πx)`, also when it is taken as `cos((x − ½)·π)`."""
    drift = PRODUCT_ERROR * (max(-lo, hi) + 0.5)
    lo, hi = lo - drift, hi + drift
    if math.pi * max(-lo, hi) >= OVERFLOW:
        raise overflow()  # The sine of an infinite phase is NaN, however strong the damping.
    ends = math.sin(math.pi * lo), math.sin(math.pi * hi)
    has_crest = math.floor((hi - 0.5) / 2) >= math.ceil((lo - 0.5) / 2)
    has_trough = math.floor((hi + 0.5) / 2) >= math.ceil((lo + 0.5) / 2)
    least, greatest = -1.0 if has_trough else min(ends), 1.0 if has_crest else max(ends)
    return Enclosure(least - RESULT_ERROR, greatest + RESULT_ERROR)
