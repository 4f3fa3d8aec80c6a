"""The whole way from a time to a value."""

from typing import Generic

from msgspec import Struct

from ..errors import UnspecifiedError
from ..model import Sequence
from .arithmetic import Arithmetic, N, NotANumberError
from .eases import eased
from .ids import rule
from .kinds import ExactValue, Value
from .motion import Motion
from .progress import progress_at, progress_on_complete
from .quirks import Quirks
from .timeline import Position, locate

__all__ = [
    "ExactValue",
    "Sample",
    "Value",
    "sample_at",
    "sample_of",
    "value_on_complete",
    "value_on_creation",
]


class Sample(Struct, Generic[N], frozen=True, gc=False):
    position: Position[N]
    progress: N
    value: Value[N]


def sample_at(ar: Arithmetic[N], motion: Motion[N], time: N, quirks: Quirks) -> Sample[N]:
    return sample_of(ar, motion, locate(ar, motion, time, quirks), quirks)


def sample_of(ar: Arithmetic[N], motion: Motion[N], position: Position[N], quirks: Quirks) -> Sample[N]:
    progress = progress_at(ar, motion, position, quirks)
    return Sample(position, progress, motion.values.value_at(ar, progress))


#: No quirk bears on `E(0)`.
_ANY_QUIRKS = Quirks()


@rule("motion.writes-at-creation")
def value_on_creation(ar: Arithmetic[N], motion: Motion[N]) -> Value[N]:
    return motion.values.value_at(ar, eased(ar, motion, ar.zero, _ANY_QUIRKS))


def value_on_complete(ar: Arithmetic[N], motion: Motion[N], quirks: Quirks) -> Value[N] | None:
    """None stands for NaN in every component, which nothing but this step can write."""
    try:
        return motion.values.value_at(ar, progress_on_complete(ar, motion, quirks))
    except NotANumberError:
        if isinstance(motion.given, Sequence) or motion.values.written_as in ("whole", "text"):
            raise UnspecifiedError("the progress of a sequence, a whole number or a text is NaN") from None
        return None
