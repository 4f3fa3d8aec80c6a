"""The expected values of one motion over a stretch of its time, in pieces that hold no jump."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from motion_oracle import Case, Complete, Create, Enclosure, OracleError, Sequence, Shaken, evaluate, play
from motion_oracle.model import Timing, child_names

from ...loop_times import loop_times
from ...protocol.messages import NOT_FINITE
from .replay import DIGITS

MOST_LOOPS = 16
_MOST_KEYS = 60
_SAMPLES, _SAMPLES_OF_SWINGS = 120, 300
_STRAIGHT_KINDS = ("float", "double", "vector", "color", "rect")
_COMPONENTS = {"color": ("red", "green", "blue", "alpha"), "rect": ("x", "y", "width", "height")}
#: A share of a piece, or of a loop, that is enough to step off a boundary.
_INSET = 1e-5


class Sample(Struct, frozen=True):
    """Each of the tuples has a number for each component."""

    time: float
    value: tuple[float, ...]
    #: The accepted range around the value. For a shake, that is its envelope.
    lo: tuple[float, ...]
    hi: tuple[float, ...]


Piece = tuple[Sample, ...]


def drawn_motion(created: Mapping[str, Create | Sequence], name: str) -> Create:
    """A sequence is drawn as what it is: a motion of its playhead over its length."""
    step = created[name]
    if isinstance(step, Create):
        return replace(step, on=())
    once = Sequence(motion=name, items=step.items)
    children = [replace(drawn_motion(created, child), dispatcher=None) for child in child_names(step)]
    *_, completed = play(Case("", (*children, once, Complete(name))), digits=DIGITS)
    length = float(completed.motions[name].time or 0)
    timing = {field: getattr(step, field) for field in Timing.__struct_fields__}
    return replace(Create(motion=name, kind="double", end=length, duration=length, **timing), on=())


def window(motion: Create, times: list[float], focus: float) -> tuple[float, float]:
    """The times to show: up to the end of the last loop reached, or else a few loops around the focus."""
    loops = loop_times(motion, motion.duration)
    origin, period, end = loops.origin, loops.period, loops.end
    lo, hi = min([0.0, focus, *times]), max([focus, *times])
    if period > 0:
        hi = max(hi, min(end, loops.start_of(max(math.floor((hi - origin) / period) + 1, 1))))
        if min(hi, end) - max(lo, origin) > MOST_LOOPS * period:
            lo, hi = max(lo, focus - period * MOST_LOOPS / 4), min(hi, focus + period * MOST_LOOPS / 8)
    else:
        hi = max(hi, origin)
    margin = (hi - lo) * 0.04 or max(0.5, abs(hi) * 1e-6)
    # A stub of the next loop would only distract.
    ends_a_loop = max([focus, *times]) + margin < hi < end and period > 0
    return lo - margin if lo != 0 or hi == 0 else lo, hi + margin * (1e-6 if ends_a_loop else 1)


def _loops_between(motion: Create, lo: float, hi: float) -> range:
    """The loops that have begun by `hi` and not ended before `lo`, from 0."""
    loops = loop_times(motion, motion.duration)
    if loops.period <= 0:
        return range(min(abs(motion.loops), 1))
    first = max(math.ceil((lo - loops.origin) / loops.period) - 1, 0)
    stop = min(math.floor((hi - loops.origin) / loops.period) + 1, first + 2 * MOST_LOOPS)
    return range(first, stop if motion.loops < 0 else min(stop, motion.loops))


def boundaries(motion: Create, lo: float, hi: float) -> list[float]:
    """The end of each loop between two times."""
    loops = loop_times(motion, motion.duration)
    return [end for loop in _loops_between(motion, lo, hi) if lo <= (end := loops.start_of(loop + 1)) <= hi]


def delays(motion: Create, lo: float, hi: float) -> list[tuple[float, float]]:
    loops = loop_times(motion, motion.duration)
    starts = [loops.start_of(loop) for loop in _loops_between(motion, lo, hi)] if loops.wait else [0.0]
    spans = [(max(start, lo), min(start + motion.delay, hi)) for start in starts]
    return [(start, stop) for start, stop in spans if start < stop]


def key_times(motion: Create, lo: float, hi: float) -> list[tuple[float, float]]:
    """When the motion passes each key of its curve, and a time next to it that has the key's own value."""
    loops, found = loop_times(motion, motion.duration), []
    for loop in _loops_between(motion, lo, hi) if motion.duration > 0 else ():
        is_backwards = motion.loop_type == "Yoyo" and loop % 2 == 1
        for key in (key for key in motion.curve or () if 0 <= key.time <= 1):
            shares = (key.time, min(key.time + _INSET, 1 - _INSET))
            at, beside = (
                loops.start_of(loop) + loops.wait + motion.duration * (1 - share if is_backwards else share)
                for share in shares
            )
            if lo <= at <= hi:
                found.append((at, beside))
    return found[:_MOST_KEYS]


# Failures of one rule often share their motion.
@lru_cache(maxsize=256)
def pieces(motion: Create, lo: float, hi: float, corrected: tuple[str, ...] = ()) -> tuple[Piece, ...]:
    """Cut wherever the value can jump or turn, and wherever the oracle has none. A text has no pieces."""
    cuts = {lo, hi, 0.0, *boundaries(motion, lo, hi), *(stop for _, stop in delays(motion, lo, hi))}
    cuts.update(at for at, _ in key_times(motion, lo, hi))
    is_straight = motion.ease == "Linear" and not motion.curve and motion.kind in _STRAIGHT_KINDS
    in_all = _SAMPLES_OF_SWINGS if motion.kind in ("punch", "shake") else _SAMPLES
    found: list[list[Sample]] = []
    for start, stop in pairwise(sorted(cut for cut in cuts if lo <= cut <= hi)):
        count = 1 if is_straight else max(round(in_all * (stop - start) / (hi - lo)), 16)
        # Just inside each end, since the value at a boundary belongs to the next piece.
        inset = (stop - start) * _INSET
        found.append([])
        for index in range(count + 1):
            time = start + inset + (stop - start - 2 * inset) * index / count
            if sample := sample_at(motion, time, corrected):
                found[-1].append(sample)
            else:
                found.append([])
    return tuple(tuple(piece) for piece in found if piece)


def stairs(piece: Piece) -> list[Piece]:
    """A piece of a motion of whole numbers as level treads, each reaching halfway to the next."""
    treads = [[piece[0]]]
    for before, after in pairwise(piece):
        if before.value != after.value:
            middle = (before.time + after.time) / 2
            treads[-1].append(replace(before, time=middle))
            treads.append([replace(after, time=middle)])
        treads[-1].append(after)
    return [tuple(tread) for tread in treads]


def sample_at(motion: Create, time: float, corrected: tuple[str, ...]) -> Sample | None:
    try:
        reading = evaluate(motion, time, digits=DIGITS, corrected=corrected)
    except OracleError:
        return None
    value = numbers_of(reading.value)
    if not all(map(math.isfinite, value)):
        return None
    for accepted in reading.accepted:
        ranges = [
            one
            for one in (accepted if isinstance(accepted, tuple) else (accepted,))
            if isinstance(one, Enclosure)
        ]
        # The other ranges lie beyond a jump, and a band over both would accept all that is between.
        if isinstance(reading.value, Shaken) or all(
            a.lo <= x <= a.hi for a, x in zip(ranges, value, strict=True)
        ):
            return Sample(time, value, tuple(one.lo for one in ranges), tuple(one.hi for one in ranges))
    return Sample(time, value, value, value)


def component_names(motion: Create) -> tuple[str, ...]:
    """A single number has one name, which is empty."""
    if not isinstance(motion.start, tuple):
        return ("",)
    return _COMPONENTS.get(motion.kind, ("x", "y", "z", "w"))[: len(motion.start)]


def numbers_of(value: object) -> tuple[float, ...]:
    """The components of an exact or a reported value. A shake gives its centre, and a text gives NaN."""
    if isinstance(value, Shaken):
        value = value.centre
    return tuple(map(_number, value if isinstance(value, tuple | list) else [value]))


def _number(part: object) -> float:
    if isinstance(part, Fraction | float | int) or (isinstance(part, str) and part in NOT_FINITE):
        return float(part)
    return math.nan
