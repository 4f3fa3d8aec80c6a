"""The choices that the specification leaves to a port."""

import math
from collections.abc import Callable
from enum import StrEnum

from motion_conformance.port import binary32 as rounded

QUIRKS = (
    "counter-wraps",
    "complete-eases-loop-count",
    "complete-compares-stale-count",
    "seek-drops-loop-event",
    "seek-revives",
    "finish-cancels-children",
    "boundary-flash",
    "stale-delivery",
    "cancel-fires-late",
    "disposal-reorders",
    "delivery-goes-on",
    "late-kind-jumps",
    "step-curve-late",
)


class Turns(StrEnum):
    """Which motions a frame evaluates together, before it delivers any of them."""

    BY_KIND = "by-kind"
    ONE_AT_A_TIME = "one-at-a-time"
    ALL_AT_ONCE = "all-at-once"


class Arithmetic:
    """LitMotion's `float` type and its functions, which give NaN or infinity where Python's would raise."""

    def __init__(self, binary32: bool) -> None:
        self.narrow: Callable[[float], float] = rounded.narrow if binary32 else float
        """Rounds one result. Arithmetic on what it returns is binary64 again."""
        self.number: Callable[[float], float] = rounded.single if binary32 else float
        """Starts a formula in which every operation is rounded."""
        self.pi = self.number(math.pi)

    def sin(self, x: float) -> float:
        return self.number(math.sin(x) if math.isfinite(x) else math.nan)

    def cos(self, x: float) -> float:
        return self.number(math.cos(x) if math.isfinite(x) else math.nan)

    def sqrt(self, x: float) -> float:
        return self.number(math.sqrt(x) if x >= 0 else math.nan)

    def pow(self, base: float, exponent: float) -> float:
        try:
            return self.number(math.pow(base, exponent))
        except OverflowError:
            return self.number(math.inf)


class Settings:
    def __init__(
        self,
        binary32: bool,
        use_increment: bool,
        corrected: frozenset[str],
        turns: Turns,
        dispose_first: bool,
        reverse: bool,
    ) -> None:
        if unknown := corrected.difference(QUIRKS):
            raise ValueError(f"unknown quirk {min(unknown)!r}; the quirks are {', '.join(QUIRKS)}")
        self.arithmetic = Arithmetic(binary32)
        self.use_increment = use_increment
        self.corrected = corrected
        self.turns = turns
        self.dispose_first = dispose_first
        self.reverse = reverse
