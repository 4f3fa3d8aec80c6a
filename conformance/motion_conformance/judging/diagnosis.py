"""Finds the known mistakes that a failing library behaves just like."""

from collections.abc import Container, Sequence
from functools import cached_property

import msgspec
from msgspec.structs import replace

from motion_oracle import OracleError, StepTrace, judge
from motion_oracle.acceptance.observations import Focus

from ..fixtures.suite import Fixture, frames_of
from ..mistakes import CATALOGUE, Mistake
from ..protocol.messages import Trace, case_message
from .assessor import Assessor
from .case_result import CaseResult
from .observed import alike, observed

_MOST_FRAMES = 1000
_MOST_NAMED = 3
#: Without rules to go by, every mistake is tried on every failure, so only the first failures are looked at.
_FAILURES_WITHOUT_RULE = 10


class Judged:
    """A case that passed or failed, with the library's trace."""

    def __init__(
        self, assessor: Assessor, fixture: Fixture, trace: Sequence[StepTrace], result: CaseResult
    ) -> None:
        self.fixture, self.result = fixture, result
        self._assessor, self._trace = assessor, trace
        self._likeness: dict[str, bool] = {}

    @cached_property
    def _prepared(self) -> tuple[dict[str, object], Focus, list[object]]:
        focus = self._assessor.focus(self.fixture, self._trace)
        return case_message(self.fixture.case), focus, observed(self.fixture.case, self._trace, focus)

    def is_like(self, mistake: Mistake) -> bool:
        if mistake.name not in self._likeness:
            try:
                self._likeness[mistake.name] = self._compare(mistake)
            except (ArithmeticError, ValueError, OracleError):
                self._likeness[mistake.name] = (
                    False  # The mistaken port has no result here, and the library has.
                )
        return self._likeness[mistake.name]

    def _compare(self, mistake: Mistake) -> bool:
        (message, focus, facts), case = self._prepared, self.fixture.case
        corrected, resolution = self._assessor.corrected, self._assessor.hello.value_resolution
        trace = msgspec.convert(mistake.build(corrected).answer(message), Trace).steps
        if not alike(observed(case, trace, focus), facts, resolution):
            return False
        # A small difference is within what counts as alike, so the verdicts must agree too.
        failed_step = judge(
            case, trace, focus=focus, corrected=corrected, value_resolution=resolution
        ).failed_step
        return failed_step == (self.result.difference.step if self.result.difference else None)


def diagnosed(judged: Sequence[Judged], skipped_rules: Container[str | None] = ()) -> dict[str, CaseResult]:
    """By id, the failed results that a known mistake explains, each now naming it."""
    judged = [case for case in judged if frames_of(case.fixture.case) <= _MOST_FRAMES]
    by_rule: dict[str | None, list[Judged]] = {}
    for case in judged:
        by_rule.setdefault(case.fixture.rule, []).append(case)
    failed = [case for case in judged if case.result.outcome == "fail"]
    passed = [case for case in judged if case.result.outcome == "pass"]
    # The library must be like a suspect in every case of the rule that it chiefly breaks, if the run has any.
    untried = [m for m in CATALOGUE if m.rule not in by_rule and m.rule not in skipped_rules]
    suspects = [m for m in CATALOGUE if m.rule in by_rule and _explains_rule(m, by_rule[m.rule])] + untried
    if len(untried) > len(CATALOGUE) // 2:
        failed = failed[:_FAILURES_WITHOUT_RULE]
    explained = {mistake.name: sum(case.is_like(mistake) for case in failed) for mistake in suspects}
    results = {}
    for case in failed:
        nearby = [other for other in passed if _are_related(case.fixture, other.fixture)]
        fitting = [m for m in suspects if case.is_like(m) and all(other.is_like(m) for other in nearby)]
        most = max((explained[mistake.name] for mistake in fitting), default=0)
        best = [mistake for mistake in fitting if explained[mistake.name] == most]
        if len(best) > 1:
            best = [mistake for mistake in best if all(other.is_like(mistake) for other in passed)]
        if 0 < len(best) <= _MOST_NAMED:
            results[case.fixture.id] = replace(case.result, mistakes=tuple(m.symptom for m in best))
    return results


def _explains_rule(mistake: Mistake, cases: list[Judged]) -> bool:
    has_failure = any(case.result.outcome == "fail" for case in cases)
    return has_failure and all(case.is_like(mistake) for case in cases)


def _are_related(a: Fixture, b: Fixture) -> bool:
    """Whether their rules are on one topic, as `loop.repeats` and `loop.long-frame` are."""
    return a.rule is not None and b.rule is not None and a.rule.split(".")[0] == b.rule.split(".")[0]
