"""A value as the numbers that are drawn for it."""

import math
from fractions import Fraction

from motion_oracle import Create, Shaken

from ...protocol.messages import NOT_FINITE

_NAMES = {"color": ("red", "green", "blue", "alpha"), "rect": ("x", "y", "width", "height")}


def component_names(motion: Create) -> tuple[str, ...]:
    """A single number has one name, which is empty."""
    if not isinstance(motion.start, tuple):
        return ("",)
    return _NAMES.get(motion.kind, ("x", "y", "z", "w"))[: len(motion.start)]


def numbers_of(value: object) -> tuple[float, ...]:
    """The components of an exact or a reported value. A shake gives its centre, and a text gives NaN."""
    if isinstance(value, Shaken):
        value = value.centre
    return tuple(map(_number, value if isinstance(value, tuple | list) else [value]))


def _number(part: object) -> float:
    if isinstance(part, Fraction | float | int) or (isinstance(part, str) and part in NOT_FINITE):
        return float(part)
    return math.nan
