"""A candidate is one way that a motion's history can have gone; a mismatch is why a trace rules one out."""

from typing import Literal

from msgspec import Struct

from ..numbers.enclosure import Enclosure
from ..rules.motion import State
from ..rules.values import Sample, Value
from .observations import Observation

#: How many of a motion's value, loop, complete and cancel events have been explained.
Cursor = tuple[int, ...]
#: The stretch of a family's events that has just been explained, as start and end. Kept only when order is judged.
Span = tuple[int, int] | None
#: The candidates of each child. Keeping them apart avoids 2^k worlds for k children on a boundary.
Brood = tuple[tuple["Candidate", ...], ...]


class Candidate(Struct, frozen=True, gc=False):
    state: State[Enclosure]
    #: The last write, at first `from`. None stands for NaN.
    held: Value[Enclosure] | None
    #: The last evaluation, if it can stand for as long as time does.
    standing: Sample[Enclosure] | None = None
    cursor: Cursor = (0, 0, 0, 0)
    span: Span = None
    children: Brood = ()


class Mismatch(Struct, frozen=True):
    observation: Observation
    motion: str
    problem: Literal["wrong", "missing", "extra", "mistimed"]
    #: Ranges, or plain values. None among ranges stands for NaN.
    accepted: tuple[object, ...]
    actual: object
    frame: int | None = None
    #: How far the candidate had come. Of several mismatches, the furthest is the real one.
    reach: int = 0


class RefutedError(Exception):
    """No candidate explains the trace."""

    def __init__(self, mismatches: list[Mismatch]) -> None:
        furthest = max(mismatches, key=lambda mismatch: mismatch.reach)
        same = [
            mismatch
            for mismatch in mismatches
            if (mismatch.observation, mismatch.motion, mismatch.problem, mismatch.reach)
            == (furthest.observation, furthest.motion, furthest.problem, furthest.reach)
        ]
        self.mismatches = list(mismatches)
        self.mismatch = furthest
        self.accepted = tuple(dict.fromkeys(option for mismatch in same for option in mismatch.accepted))
