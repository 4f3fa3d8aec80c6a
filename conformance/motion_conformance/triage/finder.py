"""Gives every case that did not pass its cause."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from motion_oracle import Case, Create, Seek, Tick
from motion_oracle.acceptance.observations import Focus, Observation
from motion_oracle.model import all_steps

from ..fixtures.suite import Fixture, frames_of
from ..judging.case_result import CaseResult
from ..mistakes import Mistake
from ..protocol.messages import Hello
from ..results.cause import Cause, CauseKind, by_importance, rules_of
from .errors import error_groups, error_summary
from .explaining import Explained, Explainer
from .failure import Failure
from .grouping import Group
from .known_mistakes import MOST_NAMED
from .parameter_traits import parameter_traits
from .passes import Passes
from .plain_breach import plain_breach_in
from .quirks import in_neither_form, in_other_form, quirk_summary
from .simpler.steps import Steps
from .stand_in import StandIn
from .standard import Standard, only_at
from .traits import Played
from .wording import sentence, summary_of

#: Limits on the work. They count cases and not seconds, so that the same results always get the same causes.
_MOST_STUDIED, _MOST_STUDIED_WITHOUT_RULE, _MOST_PASSES = 2000, 150, 2500
_MOST_FRAMES = 1000
_LEAKS = "State leaks between cases: these pass in a fresh adapter, and fail after other cases."
_VARIES = "The answers vary: these failed, and then passed when asked again."


class CauseFinder:
    def __init__(
        self,
        cases: Sequence[CaseResult],
        fixtures: Mapping[str, Fixture],
        hello: Hello,
        corrected: Iterable[str],
        suspects: Sequence[Mistake],
    ) -> None:
        """`fixtures` need not have every case: the more of those that passed, the better the grouping."""
        self._cases = {case.id: case for case in cases}
        self._fixtures = fixtures
        unbroken = {case.rule for case in cases} - {case.rule for case in cases if case.outcome == "fail"}
        self._suspects = [mistake for mistake in suspects if mistake.rule not in unbroken]
        self._declared = Standard(hello, corrected)
        self._other_form = in_other_form(cases, self._declared.corrected)
        self._neither_form = in_neither_form(cases)
        self._standard = Standard(hello, self._declared.corrected ^ self._other_form)
        passed = (fixtures.get(case.id) for case in cases if case.outcome == "pass")
        self._passed = [f for f in passed if f and frames_of(f.case) <= _MOST_FRAMES][:_MOST_PASSES]
        self._passes = Passes(self._passed, self._standard.corrected)

    @cached_property
    def _not_passed(self) -> list[CaseResult]:
        """The cases that failed or had an error, the simplest first."""
        not_passed = (case for case in self._cases.values() if case.outcome in ("fail", "error"))
        return sorted(not_passed, key=lambda case: _complexity(self._steps_of(case)))

    def steady_failures(self) -> list[Failure]:
        """Those that are worth shrinking, the simplest first."""
        cases = [c for c in self._not_passed if c.evidence and c.difference and not (c.unsteady or c.quirks)]
        return list(self._failures(cases))

    def causes(self) -> tuple[Cause, ...]:
        not_passed = self._not_passed
        found = list(self._of_unsteady([case for case in not_passed if case.unsteady]))
        not_passed = [case for case in not_passed if not case.unsteady]
        traced = [case for case in not_passed if case.difference and case.evidence]
        found += self._of_errors([case for case in not_passed if not (case.difference and case.evidence)])
        failures: list[Failure] = []
        by_quirk: list[Failure] = []
        for failure in self._failures(traced):
            left = failure.judged_again(failure.traced, self._standard) if self._other_form else failure
            (failures if left else by_quirk).append(left or failure)
        if failures:
            explainer = Explainer(self._passes, StandIn(self._passed, self._standard), self._suspects)
            for group in explainer.explained(failures, by_quirk):
                for known in (False, True):
                    if members := [f for f in group.failures if self._is_known(f.id) == known]:
                        found.append(self._of_group(group, members))
        found += self._of_quirks(by_quirk)
        return by_importance(found)

    def _is_known(self, case_id: str) -> bool:
        return self._cases[case_id].known is not None

    def _steps_of(self, case: CaseResult) -> Steps:
        if case.shrunk:
            return case.shrunk.evidence.steps
        if case.evidence:
            return case.evidence.steps
        return self._fixtures[case.id].case.steps if case.id in self._fixtures else ()

    def _failures(self, cases: Sequence[CaseResult]) -> Iterator[Failure]:
        for index, case in enumerate(cases):
            assert case.evidence and case.difference
            steps, trace = case.evidence.steps, case.evidence.trace
            is_studied = (
                index < (_MOST_STUDIED if case.rule else _MOST_STUDIED_WITHOUT_RULE)
                and not (case.evidence.shortened or case.evidence.first_traced)
                and frames_of(Case("", steps)) + len(steps) <= _MOST_FRAMES
            )
            focus, shrunk = self._focus(case), self._shrunk(case)
            yield Failure(
                case.id, case.rule, steps, trace, focus, case.difference, self._declared, is_studied, shrunk
            )

    def _shrunk(self, case: CaseResult) -> Failure | None:
        if case.shrunk is None:
            return None
        evidence, difference = case.shrunk.evidence, case.shrunk.difference
        focus = only_at(difference.step, difference.observation)
        return Failure(case.id, case.rule, evidence.steps, evidence.trace, focus, difference, self._declared)

    def _focus(self, case: CaseResult) -> Focus:
        """What was judged at each step of the evidence, as far as that can still be told."""
        assert case.evidence and case.difference
        steps, fixture = case.evidence.steps, self._fixtures.get(case.id)
        before: Focus = [frozenset[Observation]()] * len(steps)
        if fixture and fixture.case.steps[: len(steps)] == steps:
            before = [judged & self._declared.observable for judged in fixture.focus[: len(steps)]]
        elif case.rule is None and case.why is None:
            before = [self._declared.observable] * len(steps)
        return (*before[:-1], before[-1] | {case.difference.observation})

    def _cause(
        self, summary: str, ids: Sequence[str], kind: CauseKind, mistakes: tuple[str, ...] = ()
    ) -> Cause:
        rules = rules_of(self._cases[case_id] for case_id in ids)
        return Cause(summary, tuple(ids), kind, rules, mistakes, self._is_known(ids[0]))

    def _of_unsteady(self, cases: Sequence[CaseResult]) -> Iterator[Cause]:
        cases = sorted(cases, key=lambda case: (not case.after, len(case.after)))
        for known in (False, True):
            if members := [case for case in cases if self._is_known(case.id) == known]:
                yield self._cause(_LEAKS if members[0].after else _VARIES, [c.id for c in members], "broken")

    def _of_errors(self, errors: Sequence[CaseResult]) -> Iterator[Cause]:
        for known in (False, True):
            for cases in error_groups(
                [case for case in errors if self._is_known(case.id) == known], self._fixtures
            ):
                summary = error_summary(cases, self._fixtures, self._standard, self._passes)
                yield self._cause(summary, [case.id for case in cases], "broken")

    def _of_quirks(self, failures: Sequence[Failure]) -> Iterator[Cause]:
        groups: dict[tuple[bool, bool], tuple[set[str], list[str]]] = {}
        for failure in failures:
            verdict = self._standard.verdict(failure.traced)
            met = self._other_form.intersection(verdict.quirks_met if verdict else ()) or self._other_form
            undeclared = met - self._declared.corrected
            quirks, ids = groups.setdefault((self._is_known(failure.id), bool(undeclared)), (set(), []))
            quirks.update(undeclared or met)
            ids.append(failure.id)
        for (_, is_undeclared), (quirks, ids) in groups.items():
            is_in_part = quirks <= self._neither_form
            summary = quirk_summary(quirks, self._declared.corrected, is_in_part)
            yield self._cause(summary, ids, "corrected" if is_undeclared and not is_in_part else "difference")

    def _of_group(self, explained: Explained, failures: Sequence[Failure]) -> Cause:
        hypothesis, studied = explained.hypothesis, [f for f in failures if f.is_studied] or list(failures)
        group = Explained(studied).sampled() if hypothesis else Group(studied)
        summary, example = (
            (sentence(hypothesis.claim), failures[0]) if hypothesis else summary_of(group, self._passes)
        )
        breaches = sum(
            plain_breach_in(failure.steps, failure.trace) is not None for failure in group.failures
        )
        kind: CauseKind = hypothesis.kind if hypothesis else "difference"
        if group.is_not_finite or 2 * breaches > len(group):
            kind = "broken"
        named = explained.mistakes if len(explained.mistakes) <= MOST_NAMED else ()
        ids = [example.id, *(failure.id for failure in failures if failure.id != example.id)]
        return self._cause(summary, ids, kind, tuple(m.symptom for m in named))


def _complexity(steps: Steps) -> int:
    """Roughly, how much there is for a newcomer to read."""
    made = Played(steps, None).made.values()
    parameters = sum(len(parameter_traits(motion)) for motion in made)
    rare = sum(isinstance(m, Create) and (m.kind != "float" or m.curve is not None) for m in made)
    callbacks = sum(len(motion.on) for motion in made)
    times = [s.dt if isinstance(s, Tick) else s.time for s in steps if isinstance(s, Tick | Seek)]
    long_numbers = sum(len(str(time)) > 6 for time in times)
    lines = sum(3 if getattr(step, "frames", 1) > 1 else 2 for step in all_steps(steps))
    return lines + parameters + 3 * long_numbers + 8 * (rare + callbacks)
