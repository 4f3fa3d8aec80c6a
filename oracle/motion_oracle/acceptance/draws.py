"""The random numbers or characters behind one write, as far as the written value shows them."""

from typing import NamedTuple

from msgspec import Struct

from ..binary32 import SMALLEST_NORMAL, ULP_OF_ONE
from ..numbers.enclosure import Enclosure
from ..rules.kinds import Scrambled, Shaken
from ..trace import WireValue


class Factor(NamedTuple):
    """A shake's draw for one component. The true one is within `error` of `estimate`."""

    estimate: float
    error: float

    def may_equal(self, other: "Factor") -> bool:
        return abs(self.estimate - other.estimate) <= self.error + other.error


class Draw(Struct, frozen=True, gc=False):
    #: The write's place among those added, and its place in the caller's terms.
    order: int
    place: object
    motion: str
    seed: int
    time: Enclosure
    value: Shaken[Enclosure] | Scrambled
    reported: WireValue
    #: A shake has factors, and a scramble a tail.
    factors: tuple[Factor, ...] = ()
    tail: str = ""


def factors_of(value: Shaken[Enclosure], reported: WireValue, resolution: float) -> tuple[Factor, ...]:
    """The errors do not depend on what was reported, which the chances in `variety` rely on."""
    numbers = reported if isinstance(reported, tuple | list) else (reported,)
    factors = []
    for centre, swing, number in zip(value.centre, value.swing, numbers, strict=True):
        middle = (swing.lo + swing.hi) / 2
        # The product and the sum are rounded, and the result may be printed short.
        rounding = 2 * ULP_OF_ONE * (abs(centre.lo) + max(swing.hi, -swing.lo)) + SMALLEST_NORMAL + resolution
        error = (swing.hi - swing.lo) / 2 + rounding
        if error < abs(middle):
            factors.append(Factor((float(number) - centre.lo) / middle, error / abs(middle)))
        else:
            factors.append(Factor(0.0, 1.0))  # The swing is too small to show anything.
    return tuple(factors)
