"""Finds the catalogued mistakes that could be behind a finding."""

from collections.abc import Sequence

from motion_oracle import Case, Create, StepTrace
from motion_oracle.acceptance.observations import Focus, Observation

from ..fixtures.suite import Fixture
from ..judging.observed import alike, observed
from ..mistakes import CATALOGUE, Mistake
from ..protocol.messages import Trace
from ..triage.stand_in import trace_of
from .symptoms import SymptomFinder

_MOST_NAMED = 3
#: More suspects than this say too little to be worth trying on every sample.
_MOST_TRIED = 25


class Suspects:
    def __init__(self, finder: SymptomFinder, samples: Sequence[tuple[Case, Trace]]) -> None:
        """`samples` are the library's answers to the first generated cases."""
        self._finder, self._samples = finder, samples

    def behind(self, fixture: Fixture, trace: Sequence[StepTrace]) -> tuple[str, ...]:
        """Describes each mistake that fails the fixture as the library does, and no sample that it passes."""
        facts = observed(fixture.case, trace, fixture.focus)
        fitting = [mistake for mistake in CATALOGUE if self._fails_alike(mistake, fixture, facts)]
        if not 0 < len(fitting) <= _MOST_TRIED:
            return ()
        # A habit at creation would fail every sample, and leave none to go by.
        judged = fixture.focus[-1]
        at_creation = judged if isinstance(fixture.case.steps[-1], Create) else frozenset[Observation]()
        shared_failures = dict.fromkeys(fitting, 0)
        for case, sample in self._samples:
            focus = [at_creation if isinstance(step, Create) else judged for step in case.steps]
            passes = self._finder.passes(case, sample.steps, focus)
            for mistake in list(shared_failures):
                theirs = self._trace_of(mistake, case)
                if not (passes if theirs == sample.steps else self._passes(case, theirs, focus)):
                    shared_failures[mistake] += 1
                    if passes:
                        del shared_failures[mistake]
            if not shared_failures:
                return ()
        best = [
            mistake for mistake, count in shared_failures.items() if count == max(shared_failures.values())
        ]
        return tuple(mistake.symptom for mistake in best) if len(best) <= _MOST_NAMED else ()

    def _fails_alike(self, mistake: Mistake, fixture: Fixture, facts: list[object]) -> bool:
        case, focus, resolution = fixture.case, fixture.focus, self._finder.assessor.hello.value_resolution
        trace = self._trace_of(mistake, case)
        if trace is None or not alike(observed(case, trace, focus), facts, resolution):
            return False
        # A small difference is within what counts as alike, so the verdicts must agree too.
        return not self._passes(case, trace, focus)

    def _passes(self, case: Case, trace: Sequence[StepTrace] | None, focus: Focus) -> bool:
        return trace is not None and self._finder.passes(case, trace, focus)

    def _trace_of(self, mistake: Mistake, case: Case) -> tuple[StepTrace, ...] | None:
        """None if the mistaken port breaks down on this case."""
        return trace_of(mistake.build(self._finder.assessor.corrected), case.steps)
