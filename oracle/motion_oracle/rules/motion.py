"""A motion's fixed parameters, and its changing state."""

from typing import Generic

from msgspec import Struct

from ..model import Create, Key, Kind, Sequence
from ..trace import Status
from .arithmetic import Arithmetic, N
from .ids import rule
from .kinds import Value, ValueKind, kind_named
from .kinds.base import value_given
from .kinds.numbers import Double

PLAYING_STATUSES = frozenset({"Scheduled", "Delayed", "Playing"})


class Motion(Struct, Generic[N], frozen=True):
    """The step that created a motion, with its numbers in the arithmetic at hand."""

    name: str
    given: Create | Sequence
    kind: Kind
    duration: N
    delay: N
    #: Turns progress into a value.
    values: ValueKind[N]
    #: What the target holds before the first write.
    initial: Value[N]
    curve: tuple[Key, ...] | None = None
    is_random: bool = False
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
    kind = kind_named(create.kind)
    duration, delay = ar.number(create.duration), ar.number(create.delay)
    values, initial = kind.of(ar, create), value_given(ar, create.start)
    return Motion(
        create.motion,
        create,
        create.kind,
        duration,
        delay,
        values,
        initial,
        create.curve,
        kind.is_random(create),
    )


def sequence_motion(ar: Arithmetic[N], sequence: Sequence, length: N) -> Motion[N]:
    """A sequence is a `double` motion from 0 to its length."""
    duration, delay = ar.binary32(length), ar.number(sequence.delay)
    return Motion(sequence.motion, sequence, "double", duration, delay, Double(ar.zero, length), ar.zero)


def new_state(ar: Arithmetic[N]) -> State[N]:
    return State("Scheduled", time=ar.zero, speed=ar.one)


def times32(ar: Arithmetic[N], x: N, count: int) -> N:
    """A binary32 product with an integer, which becomes binary32 first."""
    return ar.binary32(x * ar.binary32(ar.number(count)))


@rule("motion.total-duration")
def total_duration(ar: Arithmetic[N], motion: Motion[N]) -> N:
    """Of a motion with finitely many loops."""
    loops = motion.given.loops
    waiting = times32(ar, motion.delay, loops) if motion.given.delay_type == "EveryLoop" else motion.delay
    return ar.binary32(waiting + times32(ar, motion.duration, loops))
