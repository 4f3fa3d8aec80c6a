"""The expected curve of one motion over a stretch of its time, in pieces that hold no jump."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from motion_oracle import Create, Enclosure, OracleError, Sequence, evaluate
from motion_oracle.model import Step, Timing, child_names
from motion_oracle.numbers.exact import exact_arithmetic
from motion_oracle.rules.motion import Motion, new_motion
from motion_oracle.rules.sequences import lay_out

from .history import DIGITS

MOST_LOOPS = 16
_SAMPLES = 120


class Sample(Struct, frozen=True):
    time: float
    value: float
    #: The accepted range around the value.
    lo: float
    hi: float


Piece = tuple[Sample, ...]


def drawn_motion(steps: Iterable[Step], name: str) -> Create | None:
    """The motion of that name. A sequence is drawn as what it is: a motion of its playhead over its length."""
    exact = exact_arithmetic(DIGITS)
    motions: dict[str, Motion[Fraction]] = {}
    found = None
    for step in steps:
        # A name can come twice, if a sequence was refused the first time.
        if isinstance(step, Create):
            motions[step.motion] = new_motion(exact, step)
            found = step if step.motion == name else found
        elif isinstance(step, Sequence) and motions.keys() >= set(child_names(step)):
            motions[step.motion] = lay_out(exact, step, motions, {}).motion
            if step.motion == name:
                length = float(motions[name].duration)
                timing = {field: getattr(step, field) for field in Timing.__struct_fields__}
                found = Create(kind="double", end=length, duration=length, **timing)
    return found


def _loops(motion: Create) -> tuple[float, float]:
    """When the first loop starts, and how long each one takes."""
    duration = max(motion.duration, 0.0)
    return (0.0, duration + motion.delay) if motion.delay_type == "EveryLoop" else (motion.delay, duration)


def window(motion: Create, times: list[float], focus: float) -> tuple[float, float]:
    """The times to show: up to the end of the last loop reached, or else a few loops around the focus."""
    origin, period = _loops(motion)
    end = origin + period * motion.loops if motion.loops >= 0 else math.inf
    lo, hi = min([0.0, focus, *times]), max([focus, *times])
    if period > 0:
        hi = max(hi, min(end, origin + period * max(math.floor((hi - origin) / period) + 1, 1)))
        if min(hi, end) - max(lo, origin) > MOST_LOOPS * period:
            lo, hi = max(lo, focus - period * MOST_LOOPS / 4), min(hi, focus + period * MOST_LOOPS / 8)
    else:
        hi = max(hi, origin)
    margin = (hi - lo) * 0.04 or max(0.5, abs(hi) * 1e-6)
    # A stub of the next loop would only distract.
    ends_a_loop = max([focus, *times]) + margin < hi < end and period > 0
    return lo - margin * (lo != 0 or hi == 0), hi + margin * (1e-6 if ends_a_loop else 1)


def boundaries(motion: Create, lo: float, hi: float) -> list[float]:
    """The end of each loop between two times."""
    origin, period = _loops(motion)
    if period <= 0:
        return [origin] if motion.loops > 0 and lo <= origin <= hi else []
    first, last = max(math.ceil((lo - origin) / period), 1), math.floor((hi - origin) / period)
    last = min(last, first + 2 * MOST_LOOPS, last if motion.loops < 0 else motion.loops)
    return [origin + period * n for n in range(first, last + 1)]


def delays(motion: Create, lo: float, hi: float) -> list[tuple[float, float]]:
    starts = [0.0]
    if motion.delay_type == "EveryLoop":
        end = _loops(motion)[1] * motion.loops if motion.loops >= 0 else math.inf
        starts += [start for start in boundaries(motion, lo - motion.delay, hi) if start < end]
    spans = [(max(start, lo), min(start + motion.delay, hi)) for start in starts]
    return [(start, stop) for start, stop in spans if start < stop]


# Failures of one rule often share their motion.
@lru_cache(maxsize=256)
def pieces(motion: Create, lo: float, hi: float, corrected: tuple[str, ...]) -> tuple[Piece, ...]:
    """Cut wherever the value can jump or turn, and wherever the oracle has none."""
    cuts = {lo, hi, 0.0, *boundaries(motion, lo, hi), *(stop for _, stop in delays(motion, lo, hi))}
    straight = motion.ease == "Linear" and motion.kind in ("float", "double")
    found: list[list[Sample]] = []
    for start, stop in pairwise(sorted(cut for cut in cuts if lo <= cut <= hi)):
        count = 1 if straight else max(round(_SAMPLES * (stop - start) / (hi - lo)), 24)
        # Just inside each end, since the value at a boundary belongs to the next piece.
        inset = (stop - start) * 1e-5
        found.append([])
        for index in range(count + 1):
            time = start + inset + (stop - start - 2 * inset) * index / count
            if sample := _sample(motion, time, corrected):
                found[-1].append(sample)
            else:
                found.append([])
    return tuple(tuple(piece) for piece in found if piece)


def stairs(piece: Piece) -> list[Piece]:
    """A piece of an `int` motion as level treads, each reaching halfway to the next."""
    treads = [[piece[0]]]
    for before, after in pairwise(piece):
        if before.value != after.value:
            middle = (before.time + after.time) / 2
            treads[-1].append(Sample(middle, before.value, before.lo, before.hi))
            treads.append([Sample(middle, after.value, after.lo, after.hi)])
        treads[-1].append(after)
    return [tuple(tread) for tread in treads]


def _sample(motion: Create, time: float, corrected: tuple[str, ...]) -> Sample | None:
    try:
        reading = evaluate(motion, time, digits=DIGITS, corrected=corrected)
    except OracleError:
        return None
    if not isinstance(reading.value, Fraction):
        return None
    value = float(reading.value)
    # The other ranges lie beyond a jump, and a band over both would accept all that is between.
    around = [a for a in reading.accepted if isinstance(a, Enclosure) and a.lo <= value <= a.hi]
    return Sample(time, value, *((around[0].lo, around[0].hi) if around else (value, value)))
