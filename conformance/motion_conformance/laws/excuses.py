"""The designs that leave a law nothing to judge.

A library is excused only if it does the same in the plainest case, which a law names as its `evidence`.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from motion_oracle import Case
from motion_oracle.model import Timing, all_steps

from ..protocol.lacks import LACKS, lacks_met


@dataclass(frozen=True)
class Excuse:
    #: Completes "Not judged, as …".
    words: str


NO_LENGTH = Excuse("the library takes no duration of 0")
FINISHED = Excuse("the library takes no step on a finished motion")
OUT_OF_RANGE = Excuse("the library takes no seek out of range")
ENDLESS = Excuse("the library does not complete an endless motion")
STAYS_FINISHED = Excuse("a seek does not move a finished motion")
SEQUENCE_STAYS_FINISHED = Excuse("a finished sequence lets go of its children")
ENDS_AT_CREATION = Excuse("a motion of no length completes as it is created")
THERE_AND_BACK = Excuse("each loop of a Flip or a Yoyo goes there and back")
MORE_DELAYS = Excuse("the library waits before other loops than LitMotion does")


def lacking(name: str) -> Excuse:
    """For an ease, or for something that a hello can list in `lacks`."""
    return Excuse(f"the library lacks {name}")


def excuses_for_declining(request: Case) -> Iterator[Excuse]:
    """A library may answer `unsupported` for what its hello could have left out, but not for a declared feature."""
    eases = {step.ease for step in all_steps(request.steps) if isinstance(step, Timing)} - {"Linear"}
    return map(lacking, sorted({*lacks_met(request, frozenset(LACKS)), *eases}))
