"""Exact arithmetic: rational throughout, with mpmath for the functions that leave the rationals."""

import math
from decimal import Context, Decimal
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

from ..binary32 import OVERFLOW
from ..domain import INT32_LIMIT
from ..model import Ease, Key, Rounding
from ..rules.arithmetic import NotANumberError
from ..rules.eases import Formulas
from .exact_bezier import bezier_value
from .limits import (
    SHORTEST_QUATERNION,
    overflow,
    quotient_too_large,
    round_to_count,
    round_to_whole,
    too_short_to_normalise,
)

DEFAULT_DIGITS = 50
MAX_DIGITS = 1000
_OVERFLOW = int(OVERFLOW)
#: 2 to this power is far below any result that can be shown, and a smaller one would only fill memory.
_NEGLIGIBLE_EXPONENT = -20_000


class _HighPrecision:
    def __init__(self, digits: int) -> None:
        # Cancellation near an end of an ease costs digits, so keep many more than are shown.
        self.kept_digits = 2 * digits + 40

    @cached_property
    def _mp(self) -> Any:
        import mpmath

        context = mpmath.mp.clone()
        context.dps = self.kept_digits + 25
        return context

    def _real(self, x: Fraction) -> Any:
        return self._mp.mpf(x.numerator) / x.denominator

    def _rational(self, x: Any) -> Fraction:
        # Dropping the guard digits makes a rational result, such as sin(π/6), come out exactly.
        return Fraction(Decimal(self._mp.nstr(x, self.kept_digits)))

    def constant(self, x: Fraction) -> Fraction:
        return x

    def sin_pi(self, x: Fraction) -> Fraction:
        return self._rational(self._mp.sinpi(self._real(x % 2)))

    def cos_pi(self, x: Fraction) -> Fraction:
        return self.sin_pi(x + Fraction(1, 2))

    def exp2(self, x: Fraction) -> Fraction:
        return self._power_of_two(self._real(x))

    def exp_over_two_pi(self, x: Fraction) -> Fraction:
        return self._power_of_two(self._real(x) / (2 * self._mp.pi * self._mp.ln2))

    def _power_of_two(self, exponent: Any) -> Fraction:
        if exponent >= 128:
            raise overflow()
        return Fraction(0) if exponent < _NEGLIGIBLE_EXPONENT else self._rational(self._mp.power(2, exponent))

    def sqrt(self, x: Fraction) -> Fraction:
        if x < 0:
            raise NotANumberError
        return self._rational(self._mp.sqrt(self._real(x)))


class Exact:
    """Skips every rounding."""

    zero = Fraction(0)
    one = Fraction(1)

    def __init__(self, digits: int) -> None:
        if not 1 <= digits <= MAX_DIGITS:
            raise ValueError(f"digits must be from 1 to {MAX_DIGITS}")
        self._functions = _HighPrecision(digits)
        self._formulas = Formulas(self._functions).by_ease

    def number(self, x: float) -> Fraction:
        return Fraction(x)

    def binary32(self, x: Fraction) -> Fraction:
        if abs(x.numerator) >= _OVERFLOW * x.denominator:
            raise overflow()
        return x

    def rounds_to_one(self, t: Fraction, boundary: Fraction) -> bool:
        return False

    def extent(self, x: Fraction) -> tuple[Fraction, Fraction]:
        return x, x

    def maximum(self, a: Fraction, b: Fraction) -> Fraction:
        return max(a, b)

    def clamp_to_unit(self, x: Fraction) -> Fraction:
        return min(max(x, self.zero), self.one)

    def less(self, a: Fraction, b: Fraction) -> bool:
        return a < b

    def equal(self, a: Fraction, b: Fraction) -> bool:
        return a == b

    def loop_floor(self, quotient: Fraction, most: int) -> int:
        if quotient >= INT32_LIMIT:
            raise quotient_too_large()
        return min(max(math.floor(quotient), 0), most)

    def remainder(self, time: Fraction, period: Fraction, periods: int, unrounded: Fraction) -> Fraction:
        return time - period * periods

    def elapsed(self, reading: Fraction, increment: Fraction) -> Fraction:
        return increment

    def ease(self, ease: Ease, x: Fraction) -> Fraction:
        return self.binary32(self._formulas[ease](x))

    def damped_sine(self, p: Fraction, frequency: int, damping_ratio: float) -> Fraction:
        self.binary32(Fraction(math.pi) * frequency * p)  # Only for its overflow, as the phase is [32] too.
        envelope = self._functions.exp_over_two_pi(-Fraction(damping_ratio) * frequency * p)
        return envelope * self._functions.sin_pi(frequency * p)

    def segment(self, keys: tuple[Key, ...], index: int, x: Fraction) -> Fraction:
        return self.binary32(bezier_value(keys[index - 1], keys[index], x, self._functions.kept_digits))

    def lerp32(self, start: Fraction, end: Fraction, p: Fraction) -> Fraction:
        return self.binary32(start + self.binary32(p * self.binary32(end - start)))

    def lerp64(self, start: Fraction, end: Fraction, p: Fraction) -> Fraction:
        return start + p * (end - start)

    def dot32(self, first: tuple[Fraction, ...], second: tuple[Fraction, ...]) -> Fraction:
        return self.binary32(sum((a * b for a, b in zip(first, second, strict=True)), self.zero))

    def normalised(self, components: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
        squared = self.dot32(components, components)
        if squared < SHORTEST_QUATERNION**2:
            raise too_short_to_normalise()
        # Taking each root on its own lets a rational result, such as 0.6 or 1, come out exactly.
        return tuple(self._functions.sqrt(c * c / squared) * (-1 if c < 0 else 1) for c in components)

    def to_whole(self, x: Fraction, rounding: Rounding, specified: range) -> Fraction:
        return Fraction(round_to_whole(x, rounding, specified))

    def nearest_count(self, x: Fraction, least: int, most: int) -> int:
        return round_to_count(x, least, most)


@cache
def exact_arithmetic(digits: int = DEFAULT_DIGITS) -> Exact:
    return Exact(digits)


def decimal_text(x: Fraction | None, digits: int = DEFAULT_DIGITS) -> str:
    """An exact number to so many significant digits, without trailing zeros. None stands for NaN."""
    if x is None:
        return "NaN"
    context = Context(prec=digits)
    number = context.normalize(context.divide(x.numerator, x.denominator))
    return f"{number:f}" if -7 <= number.adjusted() < 21 else f"{number:e}"
