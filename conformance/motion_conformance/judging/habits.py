"""Judges a trace by what LitMotion would do if it had a library's habits."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

import motion_oracle as oracle
from motion_oracle import Cancel, Case, Create, Difference, OracleError, StepTrace
from motion_oracle.acceptance.observations import Focus
from motion_oracle.model import Timing, all_steps

from ..protocol.habits import DELAY_EVERY_LOOP, NO_CANCEL_EVENT, NO_WRITE_AT_CREATION
from ..protocol.rewriting import Steps, each

#: Each habit that the oracle can allow for, as the settings that give it to one of LitMotion's motions.
_AS_SETTINGS: dict[str, Callable[[Timing], Timing]] = {
    NO_WRITE_AT_CREATION: lambda m: replace(m, immediate_bind=False) if isinstance(m, Create) else m,
    NO_CANCEL_EVENT: lambda m: replace(m, on=tuple(on for on in m.on if on.event != "cancel")),
    DELAY_EVERY_LOOP: lambda m: replace(m, delay_type="EveryLoop") if m.delay > 0 else m,
}


class BeyondHabitsError(OracleError):
    """A habit takes a case outside the specification, which is the fault of neither the case nor the library."""


def judged_habits(declared: Collection[str] = _AS_SETTINGS) -> tuple[str, ...]:
    """The others count only in the laws."""
    return tuple(habit for habit in _AS_SETTINGS if habit in declared)


def steps_with(habits: Collection[str], steps: Steps) -> Steps:
    for habit in judged_habits(habits):
        steps = each(Timing, _AS_SETTINGS[habit])(steps)
    return steps


def focus_with(habits: Collection[str], trace: Sequence[StepTrace], focus: Focus) -> Focus:
    """A library that does fire a cancel event is judged on it, whatever it declares."""
    if NO_CANCEL_EVENT not in habits or _fires_cancel(trace):
        return focus
    return [judged - {"cancel"} for judged in focus]


def bears_on(habit: str, case: Case) -> bool:
    steps = all_steps(case.steps)
    may_cancel = any(
        isinstance(s, Cancel | oracle.Sequence) or getattr(s, "cancel_on_error", False) for s in steps
    )
    return may_cancel if habit == NO_CANCEL_EVENT else steps_with([habit], case.steps) != case.steps


def readings(habits: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Every choice among them, the fewest first."""
    return (chosen for count in range(len(habits) + 1) for chosen in combinations(habits, count))


def suspected(case: Case, trace: Sequence[StepTrace], difference: Difference) -> Iterator[str]:
    """The habits that could account for a difference. This saves judging each failure three more times."""
    seen, made = difference.observation, [s for s in all_steps(case.steps) if isinstance(s, Timing)]
    creations = (entry for step, entry in zip(case.steps, trace, strict=False) if isinstance(step, Create))
    is_at_creation = seen in ("value", "writes") and isinstance(case.steps[difference.step], Create)
    if is_at_creation or (
        (seen in ("writes", "order") or difference.target) and not any(entry.events for entry in creations)
    ):
        yield NO_WRITE_AT_CREATION
    awaits_cancel = any(on.event == "cancel" for motion in made for on in motion.on)
    if (seen in ("cancel", "order") or awaits_cancel) and not _fires_cancel(trace):
        yield NO_CANCEL_EVENT
    if any(motion.delay > 0 and motion.delay_type == "FirstLoop" and motion.loops != 1 for motion in made):
        yield DELAY_EVERY_LOOP


def _fires_cancel(trace: Sequence[StepTrace]) -> bool:
    return any(event.event == "cancel" for entry in trace for event in entry.events)
