"""A motion's fixed parameters."""

from functools import lru_cache
from typing import Generic

from msgspec import Struct

from ..model import Create, Key, Kind, Sequence
from .arithmetic import Arithmetic, N
from .ids import rule
from .kinds import Value, ValueKind, kind_named
from .kinds.base import value_given
from .kinds.numbers import Double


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


@rule("pool.own-parameters")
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


def times32(ar: Arithmetic[N], x: N, count: int) -> N:
    """A binary32 product with an integer, which becomes binary32 first."""
    factor = ar.number(count)
    return ar.binary32(x * (factor if abs(count) <= 2**24 else ar.binary32(factor)))


# Every frame of a loop asks where that loop starts.
times32 = lru_cache(maxsize=256)(times32)  # type: ignore[assignment]


@rule("motion.total-duration")
def total_duration(ar: Arithmetic[N], motion: Motion[N]) -> N:
    """The motion must have finitely many loops."""
    loops = motion.given.loops
    waiting = times32(ar, motion.delay, loops) if motion.given.delay_type == "EveryLoop" else motion.delay
    return ar.binary32(waiting + times32(ar, motion.duration, loops))
