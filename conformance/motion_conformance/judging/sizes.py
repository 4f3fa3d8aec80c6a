"""How far off a wrong value gets. The first difference says little: an ease can start a hair off and end up wild."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from motion_oracle import Case, Create, Difference, ExactState, OracleError, Seek, StepTrace, Tick, play
from motion_oracle.model import all_steps

from ..fixtures.suite import frames_of
from ..loop_times import loop_times
from .coverage import distance_of
from .figure_numbers import numbers_in, with_nearer_sign

_DIGITS = 12
#: A longer case is not played again for this.
_MOST_FRAMES = 300
#: So near the end of a loop, as a share of it, rounding may rightly have started the next.
_NEARLY_OVER = 0.9999


def size_of(
    case: Case, trace: Sequence[StepTrace], difference: Difference, corrected: Collection[str]
) -> float | None:
    """As a share of the span: the largest gap from the difference to the end of that loop. None if it has no figure."""
    made = next(
        (s for s in all_steps(case.steps) if isinstance(s, Create) and s.motion == difference.motion), None
    )
    if difference.observation not in ("value", "writes") or difference.problem == "not-random" or not made:
        return None
    pairs: list[tuple[object, object]] = []
    if difference.problem == "wrong":
        pairs.append((numbers_in(difference.expected), numbers_in(difference.actual)))
    is_all_there_is = bool(pairs) and difference.step == len(case.steps) - 1 and frames_of(case) <= 1
    if not (is_all_there_is or difference.target) and frames_of(case) + len(case.steps) <= _MOST_FRAMES:
        with suppress(OracleError):
            pairs.extend(_due_and_written(case, trace, difference.step, made, corrected))
    gaps = [gap for pair in pairs if math.isfinite(gap := _gap(*pair, made))]
    if gaps and not max(gaps):
        return None if difference.problem == "wrong" else 0.0
    span = distance_of(made)
    return float(f"{min(max(gaps) / span, 1e300):.3g}") if gaps and span else None


def _due_and_written(
    case: Case, trace: Sequence[StepTrace], first: int, made: Create, corrected: Collection[str]
) -> Iterator[tuple[object, object]]:
    held: object = made.start
    loop = None
    played = play(case, digits=_DIGITS, corrected=corrected)
    for index, (step, entry, exact) in enumerate(zip(case.steps, trace, played, strict=False)):
        written = [e.value for e in entry.events if (e.motion, e.event) == (made.motion, "value")]
        held, state = written[-1] if written else held, exact.motions.get(made.motion)
        if index < first or state is None:
            continue
        if index == first:
            loop = state.completed_loops
        elif (
            state.completed_loops != loop or not isinstance(step, Tick | Seek) or _is_nearly_over(made, state)
        ):
            return  # What differs from here on may well have another cause.
        due = [e for e in exact.events if (e.motion, e.event) == (made.motion, "value")]
        if len(due) == len(written) and made.loops == 1:
            yield from zip((event.value for event in due), written, strict=True)
        yield state.value, held


def _is_nearly_over(made: Create, state: ExactState) -> bool:
    loops = loop_times(made, made.duration)
    return loops.period <= 0 or (float(state.time or 0) - loops.origin) / loops.period % 1 > _NEARLY_OVER


def _gap(due: object, got: object, made: Create) -> float:
    """Of the component that is furthest off. NaN for a text or a random value that is not the same."""
    if due == got != ():
        return 0
    wanted, written = _numbers(due), _numbers(got)
    if made.kind == "quaternion":
        written = with_nearer_sign(written, wanted)
    return max((abs(a - b) for a, b in zip(wanted, written, strict=False)), default=math.nan)


def _numbers(value: object) -> tuple[float, ...]:
    parts = value if isinstance(value, tuple) else (value,)
    numbers = (part for part in parts if isinstance(part, Fraction | float | int))
    return tuple(float(number) for number in numbers if -1e308 < number < 1e308)
