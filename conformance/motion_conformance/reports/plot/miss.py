"""A value that is off, from the figures that a difference holds, and a number line for one too near to see."""

import math

from msgspec import Struct

from motion_oracle import Difference

from ...judging.figure_numbers import Range, numbers_in, ranges_in, with_nearer_sign
from .axes import Axis


class Miss(Struct, frozen=True):
    """The component of a value that is furthest from what is accepted."""

    component: int
    #: A shake has no exact result, so this is then the nearest end of its envelope.
    expected: float
    got: float
    accepted: list[Range]


class CloseUp(Struct, frozen=True):
    """Places are percentages of the line's length."""

    expected: float
    got: float
    #: Where each accepted range starts, and its width.
    bands: list[tuple[float, float]]
    caption: str


def miss_of(difference: Difference) -> Miss | None:
    """None unless a value differs, and it is a number or a list of numbers."""
    if difference.observation not in ("value", "writes"):
        return None
    got, exact = numbers_in(difference.actual), numbers_in(difference.expected)
    options = [ranges_in(option) for option in difference.accepted.split(" or ")]
    if not got or any(len(option) != len(got) for option in options):
        return None
    if difference.accepted.startswith("±"):
        got = with_nearer_sign(got, tuple(lo for lo, _ in options[0]))
    accepted = list(zip(*options, strict=True))
    gaps = [min(_gap(number, one) for one in ranges) for number, ranges in zip(got, accepted, strict=True)]
    if not any(gaps):
        return None
    worst = gaps.index(max(gaps))
    nearest = min((end for one in accepted[worst] for end in one), key=lambda end: abs(end - got[worst]))
    return Miss(worst, exact[worst] if len(exact) == len(got) else nearest, got[worst], list(accepted[worst]))


def _gap(number: float, accepted: Range) -> float:
    lo, hi = accepted
    return math.inf if math.isnan(number + lo) else max(lo - number, number - hi, 0.0)


def close_up(miss: Miss, component: str = "") -> CloseUp | None:
    numbers = [miss.expected, miss.got, *(end for one in miss.accepted for end in one)]
    span = max(numbers) - min(numbers)
    if not all(map(math.isfinite, numbers)) or not 1e-300 < span < 1e300:
        return None
    axis = Axis(min(numbers) - span / 5, max(numbers) + span / 5)
    if abs(axis.place(miss.expected) - axis.place(miss.got)) < 3:
        return None
    bands = [(axis.place(lo), round(axis.place(hi) - axis.place(lo), 2)) for lo, hi in miss.accepted]
    (lo, hi), *others = miss.accepted
    side, allowed = (
        ("above", hi - miss.expected) if miss.got > miss.expected else ("below", miss.expected - lo)
    )
    whose = f"the library's {component}" if component else "the library"
    caption = f"Close-up: {whose} is {abs(miss.got - miss.expected):.2g} {side} what is expected"
    caption += "." if others else f", where {max(allowed, 0):.2g} is accepted."
    return CloseUp(axis.place(miss.expected), axis.place(miss.got), bands, caption)
