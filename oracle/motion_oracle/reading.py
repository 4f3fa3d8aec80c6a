"""What one motion does at one time."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec import Struct

from .acceptance.written import Accepted, accepted_range
from .domain import check_inputs
from .model import Case, Create, Seek
from .numbers.enclosing import Enclosing
from .numbers.exact import DEFAULT_DIGITS, exact_arithmetic
from .rules.delivery import reported_count
from .rules.motion import new_motion
from .rules.quirks import Quirks
from .rules.values import ExactValue, sample_at
from .trace import Status


class Reading(Struct, frozen=True):
    status: Status
    completed_loops: int
    #: How far through its loop the motion is.
    t: Fraction
    progress: Fraction
    value: ExactValue
    #: The acceptable values. There is more than one entry where rounding leaves a decision open.
    accepted: tuple[Accepted, ...]


def evaluate(
    motion: Create, time: float, *, digits: int = DEFAULT_DIGITS, corrected: Iterable[str] = ()
) -> Reading:
    """The motion at an absolute time, which includes the delay. Raises `OracleError` if that is unspecified."""
    check_inputs(Case("", (motion, Seek(motion.motion, time))))
    quirks, enclosing, exact = Quirks(corrected), Enclosing(), exact_arithmetic(digits)
    enclosed = new_motion(enclosing, motion)
    samples = enclosing.explore(sample_at, enclosing, enclosed, enclosing.number(time), quirks)
    if enclosing.branches.unspecified:
        raise enclosing.branches.unspecified
    accepted = dict.fromkeys(
        a for sample in samples if (a := accepted_range(enclosed, sample.value)) is not None
    )
    sample = sample_at(exact, new_motion(exact, motion), exact.number(time), quirks)
    position = sample.position
    count = reported_count(position.n, quirks)
    return Reading(position.status, count, position.t, sample.progress, sample.value, tuple(accepted))
