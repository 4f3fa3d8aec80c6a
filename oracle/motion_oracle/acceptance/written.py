"""Which reported numbers stand for a value in an enclosure."""

import math

from ..binary32 import half_ulp32, round32
from ..numbers.enclosure import Enclosure
from ..rules.motion import Motion
from ..trace import WireValue


def accepted_range(
    motion: Motion[Enclosure], value: Enclosure | None, resolution: float = 0.0
) -> Enclosure | None:
    """`resolution` is that of a library that rounds what it writes. None stands for NaN."""
    if value is None:
        return None
    lo, hi = value.lo, value.hi
    if motion.kind in ("float", "punch"):
        # A binary32 number is often printed with just enough digits to identify it.
        lo, hi = min(lo, round32(lo) - half_ulp32(lo)), max(hi, round32(hi) + half_ulp32(hi))
    return Enclosure(lo - resolution, hi + resolution)


def is_within(motion: Motion[Enclosure], value: Enclosure | None, reported: WireValue | None) -> bool:
    """Whether the number is in the enclosure itself, and whole if it has to be."""
    if value is None or reported is None or isinstance(reported, str | tuple):
        return False
    return value.lo <= reported <= value.hi and (motion.kind != "int" or reported % 1 == 0)


def admits(
    motion: Motion[Enclosure], value: Enclosure | None, reported: WireValue | None, resolution: float
) -> bool:
    accepted = accepted_range(motion, value, resolution)
    if accepted is None:
        return reported == "NaN" or (isinstance(reported, float) and math.isnan(reported))
    return is_within(motion, accepted, reported)
