"""LitMotion's quirks, each of which has one corrected form."""

from collections.abc import Iterable
from typing import Literal, get_args

Quirk = Literal[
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
]
QUIRKS: tuple[Quirk, ...] = get_args(Quirk)
#: These rest on rounding or on the order of turns, so the corrected form passes without being declared.
NEVER_REQUIRED: tuple[Quirk, ...] = (
    "boundary-flash",
    "stale-delivery",
    "cancel-fires-late",
    "disposal-reorders",
)


class Quirks:
    """The form of each quirk. A rule asks only where the forms can differ, so `met` lists those that a case meets."""

    __slots__ = ("corrected", "met")

    def __init__(self, corrected: Iterable[str] = ()) -> None:
        self.corrected = frozenset(corrected)
        self.met: set[Quirk] = set()
        if unknown := self.corrected.difference(QUIRKS):
            raise ValueError(f"unknown quirk {min(unknown)!r}; the quirks are {', '.join(QUIRKS)}")

    def keeps(self, quirk: Quirk) -> bool:
        self.met.add(quirk)
        return quirk not in self.corrected
