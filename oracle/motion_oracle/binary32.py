"""The binary32 format, in which LitMotion holds most of its numbers."""

import math
import struct

ULP_OF_ONE = 2.0**-23
SMALLEST_NORMAL = 2.0**-126
#: From this magnitude on, rounding to nearest gives infinity.
OVERFLOW = 2.0**128 - 2.0**103

_pack, _unpack = struct.Struct("<f").pack, struct.Struct("<f").unpack


def round32(x: float) -> float:
    """The nearest binary32 number."""
    try:
        rounded: float = _unpack(_pack(x))[0]
    except OverflowError:
        return math.copysign(math.inf, x)
    return rounded


def half_ulp32(x: float) -> float:
    """Half the gap between binary32 numbers at `x`. It is 0 at 0, since printing never rounds a zero."""
    return max(math.ulp(x) * 2.0**28, 2.0**-150) if x else 0.0
