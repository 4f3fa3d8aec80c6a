"""Exact values in as few digits as tell the truth, so that binary32's 0.300000011920928955078125 reads as 0.3."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from fractions import Fraction

from motion_oracle import Create, Enclosure, Shaken, decimal_text
from motion_oracle.acceptance.written import Accepted, EitherSign, accepted_text, exact_text
from motion_oracle.model import Timing
from motion_oracle.rules.values import ExactValue

#: Any decimal of this many digits comes back unchanged from binary32.
_FEWEST_DIGITS = 6
#: This many digits identify any binary64 number.
_MOST_DIGITS = 17
#: A number that ends within this many digits is shown whole.
_DIGITS_SHOWN_WHOLE = 10


def _ends_early(number: Fraction) -> bool:
    return Fraction(decimal_text(number, _DIGITS_SHOWN_WHOLE)) == number


def short_number(number: Fraction, accepted: Iterable[Enclosure] = (), slack: float = 0.0) -> str:
    """Six digits, or more until they are within `slack`, or as precise as the accepted range around the number."""
    if _ends_early(number):
        return decimal_text(number, _DIGITS_SHOWN_WHOLE)
    around = next((one for one in accepted if one.lo <= float(number) <= one.hi), None)
    if around is None:
        digits_to_hundredths = len(str(abs(int(number)))) + 2
        return decimal_text(number, min(max(_FEWEST_DIGITS, digits_to_hundredths), _MOST_DIGITS))
    if around.lo <= 0 <= around.hi:
        return "0"
    texts = (decimal_text(number, digits) for digits in range(_FEWEST_DIGITS, _MOST_DIGITS + 1))
    precise = (
        text for text in texts if abs(float(text) - float(number)) <= max(around.hi - around.lo, slack)
    )
    return next(precise, repr(float(number)))


def short_time(time: Fraction, accepted: Iterable[Enclosure]) -> str:
    """Six digits, unless they would make a time that is a hair off a round number look like that number."""
    text = short_number(time)
    looks_round = text == decimal_text(time, _FEWEST_DIGITS - 2)
    return short_number(time, accepted) if looks_round else text


def short_share(share: Fraction) -> str:
    """The short text of a `t` or a progress, whose rounding errors are a part of 1 however near to 0 it is."""
    return short_number(share if _ends_early(share) else round(share, _FEWEST_DIGITS))


def _slack(motion: Timing | None, component: int = 0) -> float:
    """What six decimals of progress come to."""
    if not isinstance(motion, Create) or motion.kind not in ("float", "double", "vector", "color", "rect"):
        return 0.0
    start, end = (x[component] if isinstance(x, tuple) else float(x) for x in (motion.start, motion.end))
    return abs(end - start) / 2 * 10.0**-_FEWEST_DIGITS


def value_text(
    motion: Timing | None, value: ExactValue | None, accepted: Sequence[Accepted | None], digits: int | None
) -> str:
    """Short, unless `digits` is given. A `value` of None stands for NaN."""
    if digits is None and isinstance(value, Fraction):
        return short_number(value, (one for one in accepted if isinstance(one, Enclosure)), _slack(motion))
    if digits is None and isinstance(value, tuple):
        ranges = [one for one in accepted if isinstance(one, tuple)]
        parts = [
            short_number(part, (one[index] for one in ranges), _slack(motion, index))
            for index, part in enumerate(value)
        ]
        return f"[{', '.join(parts)}]"
    if digits is None and isinstance(value, Shaken):
        return exact_text(value, _FEWEST_DIGITS)
    return exact_text(value) if digits is None else exact_text(value, digits)


def short_accepted(accepted: Accepted | None) -> str:
    """The ends are rounded inwards, so whatever lies between those shown is accepted."""
    if isinstance(accepted, Enclosure):
        return accepted_text(_narrowed(accepted))
    if isinstance(accepted, tuple):
        ranges = tuple(map(_narrowed, accepted))
        return accepted_text(EitherSign(ranges) if isinstance(accepted, EitherSign) else ranges)
    return accepted_text(accepted)


def _narrowed(whole: Enclosure) -> Enclosure:
    """The range rounded inwards, to the fewest digits that keep most of its width."""
    for digits in range(_FEWEST_DIGITS, _MOST_DIGITS):
        lo = float(Context(digits, ROUND_CEILING).create_decimal(whole.lo))
        hi = float(Context(digits, ROUND_FLOOR).create_decimal(whole.hi))
        if hi - lo >= (whole.hi - whole.lo) * 0.8:
            return Enclosure(lo, hi)
    return whole
