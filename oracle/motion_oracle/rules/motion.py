"""A motion's fixed parameters, and its changing state."""

from typing import Generic

from msgspec import Struct

from ..model import Create, Kind, Sequence
from ..trace import Status
from .arithmetic import Arithmetic, N

PLAYING_STATUSES = frozenset({"Scheduled", "Delayed", "Playing"})


class Motion(Struct, Generic[N], frozen=True):
    """The step that created a motion, with its numbers in the arithmetic at hand."""

    name: str
    given: Create | Sequence
    kind: Kind
    duration: N
    delay: N
    start: N
    #: `to − from`; for a punch, its strength.
    span: N
    #: A sequence's children with their positions; None for any other motion.
    children: "tuple[tuple[Motion[N], N], ...] | None" = None


class State(Struct, Generic[N], frozen=True, gc=False):
    status: Status
    time: N
    speed: N
    count: int = 0
    #: The count that the last evaluation found, before it stored its own.
    previous_count: int = 0
    preserved: bool = False

    @property
    def playing(self) -> bool:
        return self.status in PLAYING_STATUSES

    @property
    def active(self) -> bool:
        return self.status in PLAYING_STATUSES or (self.preserved and self.status == "Completed")


def new_motion(ar: Arithmetic[N], create: Create) -> Motion[N]:
    assert not isinstance(create.start, tuple | str) and not isinstance(create.end, tuple | str)
    start, end = ar.number(create.start), ar.number(create.end)
    if create.kind == "double":
        span = end - start
    else:
        span = end if create.kind == "punch" else ar.binary32(ar.binary32(end) - ar.binary32(start))
    return Motion(
        create.motion, create, create.kind, ar.number(create.duration), ar.number(create.delay), start, span
    )


def new_state(ar: Arithmetic[N]) -> State[N]:
    return State("Scheduled", time=ar.zero, speed=ar.one)


def times32(ar: Arithmetic[N], x: N, count: int) -> N:
    """A binary32 product with an integer, which becomes binary32 first."""
    return ar.binary32(x * ar.binary32(ar.number(count)))


def total_duration(ar: Arithmetic[N], motion: Motion[N]) -> N:
    """Of a motion with finitely many loops."""
    loops = motion.given.loops
    waiting = times32(ar, motion.delay, loops) if motion.given.delay_type == "EveryLoop" else motion.delay
    return ar.binary32(waiting + times32(ar, motion.duration, loops))
