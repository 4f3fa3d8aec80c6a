"""Which reported numbers stand for a value in an enclosure."""

import math

from ..binary32 import half_ulp32, round32
from ..model import Create
from ..numbers.enclosure import Enclosure
from ..rules.motion import Motion
from ..trace import WireNumber


def accepted_range(
    motion: Motion[Enclosure], value: Enclosure | None, resolution: float = 0.0
) -> Enclosure | None:
    """`resolution` is that of a library that rounds what it writes. None stands for NaN."""
    if value is None:
        return None
    lo, hi = value.lo, value.hi
    if _kind(motion) in ("float", "punch"):
        # A binary32 number is often printed with just enough digits to identify it.
        lo, hi = min(lo, round32(lo) - half_ulp32(lo)), max(hi, round32(hi) + half_ulp32(hi))
    return Enclosure(lo - resolution, hi + resolution)


def admits(
    motion: Motion[Enclosure], value: Enclosure | None, reported: WireNumber | None, resolution: float
) -> bool:
    if reported is None:
        return False
    number, accepted = float(reported), accepted_range(motion, value, resolution)
    if accepted is None:
        return math.isnan(number)
    return accepted.lo <= number <= accepted.hi and (number.is_integer() or _kind(motion) != "int")


def _kind(motion: Motion[Enclosure]) -> str:
    return motion.given.kind if isinstance(motion.given, Create) else "double"
