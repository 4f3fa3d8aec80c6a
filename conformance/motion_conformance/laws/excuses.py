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
    #: The name under which a hello can declare it.
    habit: str = ""


NO_LENGTH = Excuse("the library takes no duration of 0")
FINISHED = Excuse("the library takes no step on a finished motion")
OUT_OF_RANGE = Excuse("the library takes no seek out of range")
ENDLESS = Excuse("the library does not complete an endless motion")
STAYS_FINISHED = Excuse("a seek does not move a finished motion")
SEQUENCE_STAYS_FINISHED = Excuse("a finished sequence lets go of its children")
ENDS_AT_CREATION = Excuse("a motion of no length completes as it is created")
CHILD_ENDS_AT_CREATION = Excuse("a child of no length completes before its sequence plays")
THERE_AND_BACK = Excuse("each loop of a Flip or a Yoyo goes there and back", "yoyo-there-and-back")
MORE_DELAYS = Excuse("the library waits before other loops than LitMotion does", "delay-every-loop")
NEGATIVE_TIME = Excuse("the library takes no negative duration or delay")
NO_ENDLESS_INSTANT = Excuse("the library takes no endless motion of no length")
INSTANT_PLAYS_ONCE = Excuse("a motion of no length does not loop")
REFUSES_STRANGERS = Excuse("the library does not let a sequence give up a child that it does not hold")
SEEK_PAUSES = Excuse("a seek pauses the motion", "seek-pauses")
REREADS_START = Excuse("a start value is read again for each play", "rereads-start")
HOLDS_BEFORE_START = Excuse(
    "a child that is taken back to before its start keeps its old value", "holds-before-start"
)
ENDS_ONLY_WHEN_PAST = Excuse("a sequence does not get past the end of its last child")
STARTS_AT_CREATION = Excuse("the start event comes before the delay")
WAKES_LATE = Excuse("the first frame after a pause only starts the clock")
#: The plainest case of each of these looks just like a bug, so only the hello can say that it is meant.
CHAIN = Excuse("each child of a sequence starts on a new frame", "chain")
LOOP_ON_REWIND = Excuse("a backward wrap counts as a repetition", "loop-on-rewind")
ENDLESS_COMPLETES = Excuse("an endless motion completes when it is canceled", "cancel-completes-endless")
EXCUSES = [value for value in list(globals().values()) if isinstance(value, Excuse)]


def lacking(name: str) -> Excuse:
    """For an ease, or for something that a hello can list in `lacks`."""
    return Excuse(f"the library lacks {name}")


def excuses_for_declining(request: Case) -> Iterator[Excuse]:
    """A library may answer `unsupported` for what its hello could have left out, but not for a declared feature."""
    eases = {step.ease for step in all_steps(request.steps) if isinstance(step, Timing)} - {"Linear"}
    return map(lacking, sorted({*lacks_met(request, frozenset(LACKS)), *eases}))
