"""The designs that leave a law nothing to judge. A library is excused only if it does the same in the plainest case."""

from collections.abc import Iterator
from dataclasses import dataclass

from motion_oracle import Case
from motion_oracle.model import Timing, all_steps

from ..protocol.lacks import lacks_met


@dataclass(frozen=True)
class Excuse:
    #: Completes "Not judged, as …".
    words: str
    #: The ids of the plainest cases that can show this design. Any one of them is evidence.
    plainest: tuple[str, ...]


NO_LENGTH = Excuse("the library takes no duration of 0", ("law/end/duration=0",))
FINISHED = Excuse(
    "the library takes no step on a finished motion",
    ("law/end/completed-late", "law/predecessors/stale-cancel", "law/seek-history/time=2,earlier=8"),
)
OUT_OF_RANGE = Excuse(
    "the library takes no seek out of range", ("law/seek/time=13", "law/finite/seek-outside")
)
ENDLESS = Excuse("the library does not complete an endless motion", ("law/finite/completed,loops=-1",))
STAYS_FINISHED = Excuse("a seek does not move a finished motion", ("law/seek-history/time=2,earlier=8",))
SEQUENCE_STAYS_FINISHED = Excuse(
    "a finished sequence lets go of its children",
    ("law/seek-history/inside=child,place=3,time=5,earlier=11",),
)
ENDS_AT_CREATION = Excuse(
    "a motion of no length completes as it is created", ("law/child/duration=0,earlier=4",)
)
THERE_AND_BACK = Excuse(
    "each loop of a Flip or a Yoyo goes there and back",
    ("law/seek/loops=2,loop_type=Yoyo,time=16", "law/seek/loops=2,loop_type=Flip,time=16"),
)
MORE_DELAYS = Excuse(
    "the library waits before other loops than LitMotion does",
    ("law/seek/delay=3,loops=2,time=19", "law/seek/delay=2,delay_type=EveryLoop,loops=3,time=30"),
)

#: For what a hello could have listed in `lacks`, the plainest case that needs it.
_PLAINEST_TO_NEED = {
    "delay": "law/end/delay=3",
    "duration.zero": "law/end/duration=0",
    "loops.infinite": "law/hitch/loops=-1,time=10",
    "loops.counted": "law/end/loops=3",
    "kind.double": "law/end/kind=double,from=5,to=-3",
    "seek.negative": "law/finite/seek-outside",
    "speed.zero": "law/finite/stopped",
    "sequence.loops": "law/end/ease=InQuad,loops=3,loop_type=Yoyo,inside=outer",
    "sequence.delay": "law/end/delay=3,loops=3,inside=outer",
    "sequence.nested": "law/child/nested,time=3,earlier=4",
    "sequence.child_loops": "law/child/loops=3,time=3",
    "sequence.child_delay": "law/child/delay=3,time=6",
}


def excuses_for_declining(request: Case) -> Iterator[Excuse]:
    """A library may answer `unsupported` for what its hello could have left out, but not for a declared feature."""
    for name in sorted(lacks_met(request, frozenset(_PLAINEST_TO_NEED))):
        yield Excuse(f"the library lacks {name}", (_PLAINEST_TO_NEED[name],))
    for ease in sorted(
        {step.ease for step in all_steps(request.steps) if isinstance(step, Timing)} - {"Linear"}
    ):
        yield Excuse(f"the library lacks {ease}", (f"law/ease-ends/ease={ease}",))
