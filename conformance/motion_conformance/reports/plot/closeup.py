"""A number line for a difference in value that is too small to see on the curve. It has the judge's own figures."""

import math

from msgspec import Struct

from motion_oracle import Difference

from .axes import Axis


class CloseUp(Struct, frozen=True):
    """Places are percentages of the line's length."""

    expected: float
    got: float
    #: Where each accepted range starts, and its width.
    bands: list[tuple[float, float]]
    caption: str


def figure(text: str) -> float | None:
    """The number that a field of a difference holds, if it is one."""
    try:
        return float(text)
    except ValueError:
        return None


def close_up(difference: Difference) -> CloseUp | None:
    try:
        expected, got = float(difference.expected), float(difference.actual)
        ranges = [[float(end) for end in option.split(" … ")] for option in difference.accepted.split(" or ")]
    except ValueError:
        return None
    numbers = [expected, got, *(end for ends in ranges for end in ends)]
    span = max(numbers) - min(numbers)
    if not all(map(math.isfinite, numbers)) or not 1e-300 < span < 1e300:
        return None
    axis = Axis(min(numbers) - span / 5, max(numbers) + span / 5)
    bands = [(axis.place(ends[0]), round(axis.place(ends[-1]) - axis.place(ends[0]), 2)) for ends in ranges]
    above = got > expected
    allowed = max(
        abs(end - expected) if (end > expected) == above else 0.0 for ends in ranges for end in ends
    )
    caption = (
        f"Close-up: the library is {abs(got - expected):.2g} {'above' if above else 'below'} the exact result"
    )
    caption += f", where {allowed:.2g} is accepted." if len(ranges) == 1 else "."
    return CloseUp(axis.place(expected), axis.place(got), bands, caption)
