"""Habits that a library has without declaring them."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from motion_oracle import Case, Create

from ..judging.case_result import CaseResult
from ..judging.habits import steps_with
from ..judging.sizes import size_of
from ..protocol.habits import NO_CANCEL_EVENT, NO_WRITE_AT_CREATION
from .explaining import OBJECTIONS_ALLOWED
from .hypotheses import Hypothesis
from .stand_in import StandIn


def habits_shown(cases: Sequence[CaseResult], stand_in: StandIn) -> list[str]:
    """Those that are all that is wrong in some case, and that hardly any passing case contradicts."""
    pasts = [case.past_habits for case in cases if case.past_habits]
    counts = Counter(habit for past in pasts for habit in past.habits)

    def objections(habit: str) -> float:
        if habit == NO_CANCEL_EVENT:
            return stand_in.judged_events("cancel")
        if habit == NO_WRITE_AT_CREATION:
            return stand_in.judged_events("value", at=Create)
        return stand_in.objections_to(Hypothesis(habit, partial(steps_with, [habit])))

    sufficient = dict.fromkeys(habit for past in pasts if not past.difference for habit in past.habits)
    return [habit for habit in sufficient if objections(habit) <= OBJECTIONS_ALLOWED * counts[habit]]


def only_past(habits: Collection[str], case: CaseResult, corrected: Collection[str]) -> CaseResult:
    """A mistake can look like a habit in one case, which is then reported by its first difference."""
    if not (case.evidence and case.difference) or (not case.past_habits and case.size is not None):
        return case
    if case.past_habits and set(case.past_habits.habits) <= set(habits):
        return case
    as_taken = Case(case.id, steps_with(case.habits, case.evidence.steps))
    return replace(
        case, past_habits=None, size=size_of(as_taken, case.evidence.trace, case.difference, corrected)
    )
