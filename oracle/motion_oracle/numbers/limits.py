"""The edges of the specified domain that both arithmetics meet, and integer rounding."""

import math
from collections.abc import Callable
from fractions import Fraction

from ..domain import INT32_LIMIT
from ..errors import UnspecifiedError
from ..model import Rounding

_ROUNDINGS: dict[Rounding, Callable[[float | Fraction], int]] = {
    "ToEven": round,
    "AwayFromZero": lambda x: math.ceil(x) if x > 0 else math.floor(x),
    "ToZero": math.trunc,
    "ToPositiveInfinity": math.ceil,
    "ToNegativeInfinity": math.floor,
}


def round_to_int32(x: float | Fraction, rounding: Rounding) -> int:
    whole = _ROUNDINGS[rounding](x)
    if not -INT32_LIMIT <= whole < INT32_LIMIT:
        raise UnspecifiedError("an int result is beyond 32 bits")
    return whole


def overflow(number_format: str = "binary32") -> UnspecifiedError:
    return UnspecifiedError(f"a result or a total duration overflows {number_format}")


def quotient_too_large() -> UnspecifiedError:
    return UnspecifiedError("the loop quotient is 2^31 or more")
