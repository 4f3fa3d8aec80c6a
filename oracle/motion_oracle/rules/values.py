"""From progress to a value, and the whole way from a time to a value."""

from typing import Generic

from msgspec import Struct

from ..errors import UnspecifiedError
from ..model import Create
from .arithmetic import Arithmetic, N, NotANumberError
from .eases import eased
from .motion import Motion
from .progress import progress_at, progress_on_complete
from .quirks import Quirks
from .timeline import Position, locate


class Sample(Struct, Generic[N], frozen=True, gc=False):
    position: Position[N]
    progress: N
    value: N


def sample_at(ar: Arithmetic[N], motion: Motion[N], time: N, quirks: Quirks) -> Sample[N]:
    return sample_of(ar, motion, locate(ar, motion, time, quirks))


def sample_of(ar: Arithmetic[N], motion: Motion[N], position: Position[N]) -> Sample[N]:
    progress = progress_at(ar, motion.given, position)
    return Sample(position, progress, value_of(ar, motion, progress))


def value_on_creation(ar: Arithmetic[N], motion: Motion[N]) -> N:
    return value_of(ar, motion, eased(ar, motion.given.ease, ar.zero))


def value_on_complete(ar: Arithmetic[N], motion: Motion[N], quirks: Quirks) -> N | None:
    """None stands for NaN, which nothing but this step can write."""
    try:
        return value_of(ar, motion, progress_on_complete(ar, motion.given, quirks))
    except NotANumberError:
        if motion.children is not None or motion.kind == "int":
            raise UnspecifiedError("the progress of a sequence or an int motion is NaN") from None
        return None


def value_of(ar: Arithmetic[N], motion: Motion[N], progress: N) -> N:
    if motion.kind == "double":
        return motion.start + progress * motion.span
    if motion.kind == "float":
        return ar.binary32(motion.start + ar.binary32(progress * motion.span))
    assert isinstance(motion.given, Create)
    if motion.kind == "int":
        as_float = ar.binary32(ar.binary32(motion.start) + ar.binary32(progress * motion.span))
        return ar.to_int32(as_float, motion.given.rounding)
    return _punch(ar, motion, motion.given, progress)


def _punch(ar: Arithmetic[N], motion: Motion[N], given: Create, progress: N) -> N:
    if progress == ar.zero or progress == ar.one:
        return motion.start
    wave = ar.damped_sine(progress, given.frequency, given.damping_ratio)
    return ar.binary32(motion.start + ar.binary32(motion.span * wave))
