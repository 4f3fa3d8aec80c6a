"""Shrinks long failing cases of a run through the adapter, so that what is left is what the failure needs."""

from collections.abc import Sequence

from msgspec.structs import replace

from motion_oracle import Case, OracleError, survey
from motion_oracle.model import all_steps

from ..adapters.library import Library
from ..judging.case_result import CaseResult, Evidence, Shrunk
from ..protocol.messages import Trace
from ..triage.failure import Failure
from ..triage.finder import CauseFinder
from ..triage.shrink import Budget
from ..triage.shrink_steps import shrink_steps
from ..triage.simpler import forms
from ..triage.simpler.steps import Steps
from ..triage.standard import Traced, trace_size
from ..triage.symptom import Symptom

#: A case of no more steps than this is plain enough as it is.
_SHORT = 6
#: A shrunk case is shown if it has at most this share of the steps.
_WORTH_SHOWING = 0.75
_MOST_LOOKED_AT, _MOST_SHRUNK = 100, 3
#: For one case: how many questions are asked, and the `trace_size` of all of them together.
_MOST_QUESTIONS, _MOST_WORK = 120, 10_000
_MOST_BRANCHES = 2000


def with_shrunk(
    failed: Sequence[CaseResult], library: Library, corrected: Sequence[str]
) -> dict[str, CaseResult]:
    """By id, the results that gain a shrunk case. One is shrunk only if no short case has its symptom."""
    simplest: dict[Symptom, Failure] = {}
    for failure in CauseFinder(failed, {}, library.hello, corrected, ()).steady_failures()[:_MOST_LOOKED_AT]:
        if failure.is_studied:
            simplest.setdefault(failure.onset.symptom, failure)
    library.restart()
    found = {}
    for failure in [failure for failure in simplest.values() if _size(failure.steps) > _SHORT][:_MOST_SHRUNK]:
        search = _Search(failure, library)
        shrink_steps(
            failure.steps, (forms.fewer_steps, forms.plainer_parts), search.failing_part, search.budget
        )
        if _size((smallest := search.smallest).steps) <= _WORTH_SHOWING * _size(failure.steps):
            found[failure.id] = Shrunk(Evidence(smallest.steps, smallest.trace), smallest.difference)
        if search.met_error:
            break
    return {case.id: replace(case, shrunk=found[case.id]) for case in failed if case.id in found}


def _size(steps: Steps) -> int:
    return sum(1 for _ in all_steps(steps))


class _Search:
    def __init__(self, failure: Failure, library: Library) -> None:
        self._first = self.smallest = failure
        self._library, self._standard = library, failure.standard
        self.budget, self._work = Budget(_MOST_QUESTIONS), 0
        #: An adapter that crashes or hangs is asked no more, since each time can cost the whole timeout.
        self.met_error = False

    def failing_part(self, steps: Steps) -> Steps | None:
        first, case = self._first, Case(self._first.id, steps)
        self._work += trace_size(steps)
        if self._work > _MOST_WORK:
            self.budget.left = 0
        if self._work > _MOST_WORK or not self._may_send(case):
            return None
        if not isinstance(answer := self._library.ask(case), Trace):
            self.met_error, self.budget.left = True, 0
            return None
        focus = first.focus_for(steps, frozenset({first.difference.observation}))
        found = first.judged_again(Traced(steps, answer.steps, focus), self._standard)
        if found is None or found is first or found.onset.symptom != first.onset.symptom:
            return None
        self.smallest = found
        return found.steps

    def _may_send(self, case: Case) -> bool:
        """It must need no undeclared feature, be specified, and have no refusal that the first case lacks."""
        if self._standard.assessor.capabilities.missing_for(case):
            return False
        try:
            surveyed = survey(
                case, corrected=self._standard.corrected, steps=(), most_branches=_MOST_BRANCHES
            )
        except OracleError:
            return False
        return not surveyed.refused or any(step.refusal for step in self._first.played.exact)
