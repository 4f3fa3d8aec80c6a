"""The edges of the specified domain that both arithmetics meet, and integer rounding."""

import math
from collections.abc import Callable
from fractions import Fraction

from ..errors import UnspecifiedError
from ..model import Rounding
from ..rules.arithmetic import INT_RANGE

SHORTEST_QUATERNION = 0.001

_ROUNDINGS: dict[Rounding, Callable[[float | Fraction], int]] = {
    "ToEven": round,
    "AwayFromZero": lambda x: math.ceil(x) if x > 0 else math.floor(x),
    "ToZero": math.trunc,
    "ToPositiveInfinity": math.ceil,
    "ToNegativeInfinity": math.floor,
}


def round_to_whole(x: float | Fraction, rounding: Rounding, specified: range) -> int:
    whole = _ROUNDINGS[rounding](x)
    if whole not in specified:
        raise UnspecifiedError(
            "an int result is beyond 32 bits" if specified == INT_RANGE else "a long result is beyond 2^53"
        )
    return whole


def round_to_count(x: float | Fraction, least: int, most: int) -> int:
    if (count := round(x)) not in INT_RANGE:
        raise UnspecifiedError("a text's number of characters is beyond 32 bits")
    return min(max(count, least), most)


def too_short_to_normalise() -> UnspecifiedError:
    return UnspecifiedError(f"a quaternion is shorter than {SHORTEST_QUATERNION}, and cannot be normalised")


def overflow(number_format: str = "binary32") -> UnspecifiedError:
    return UnspecifiedError(f"a result or a total duration overflows {number_format}")


def quotient_too_large() -> UnspecifiedError:
    return UnspecifiedError("the loop quotient is 2^31 or more")
