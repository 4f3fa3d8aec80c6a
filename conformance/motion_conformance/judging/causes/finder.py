"""Gives every case that did not pass its cause."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from motion_oracle import Case, Tick
from motion_oracle.acceptance.observations import Focus, Observation
from motion_oracle.model import all_steps

from ...fixtures.suite import Fixture, frames_of
from ...mistakes import Mistake
from ...protocol.messages import Hello
from ...shrinking.steps import Steps
from ..case_result import CaseResult
from ..cause import Cause, CauseKind, by_importance, rules_of
from ..plain_breach import law_broken_in
from .errors import error_groups, error_summary
from .explaining import Explained, explained
from .failure import Failure, Standard
from .grouping import Group, Passes
from .known_mistakes import known_mistakes
from .quirks import in_other_form, quirk_summary
from .stand_in import StandIn
from .traits import Played
from .wording import conditions, sentence, what_happens

#: Limits on the work, in cases and not in seconds, so that the same results always get the same causes.
_MOST_FRAMES, _MOST_STUDIED, _MOST_STUDIED_WITHOUT_RULE, _MOST_PASSES, _MOST_DIAGNOSED = (
    1000,
    2000,
    150,
    2500,
    8,
)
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
        self._fixtures, self._suspects = fixtures, suspects
        self._declared = Standard(hello, corrected)
        self._other_form = in_other_form(cases, self._declared.corrected)
        self._standard = Standard(hello, self._declared.corrected ^ self._other_form)
        passed = (fixtures.get(case.id) for case in cases if case.outcome == "pass")
        self._passed = [f for f in passed if f and frames_of(f.case) <= _MOST_FRAMES][:_MOST_PASSES]
        self._stand_in = StandIn(self._passed, self._standard)

    @cached_property
    def _passes(self) -> Passes:
        return Passes(self._passed, self._standard)

    def causes(self) -> tuple[Cause, ...]:
        unsound = [case for case in self._cases.values() if case.outcome in ("fail", "error")]
        unsound.sort(key=lambda case: _complexity(self._steps_of(case)))
        found = list(self._of_unsteady([case for case in unsound if case.unsteady]))
        unsound = [case for case in unsound if not case.unsteady]
        traced = [case for case in unsound if case.difference and case.evidence]
        found += self._of_errors([case for case in unsound if not (case.difference and case.evidence)])
        failures, by_quirk = [], []
        for failure in self._failures(traced):
            left = failure.judged_again(failure.traced, self._standard) if self._other_form else failure
            failures += [left] if left else []
            by_quirk += [] if left else [failure]
        found += self._of_quirks(by_quirk)
        for rank, group in enumerate(explained(failures, self._passes, self._stand_in) if failures else ()):
            for known in (False, True):
                if members := [f for f in group.failures if self._is_known(f.id) == known]:
                    found.append(self._of_group(group, members, diagnose=rank < _MOST_DIAGNOSED))
        return by_importance(found)

    def _is_known(self, case_id: str) -> bool:
        return self._cases[case_id].known is not None

    def _steps_of(self, case: CaseResult) -> Steps:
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
            yield Failure(
                case.id,
                case.rule,
                steps,
                trace,
                self._focus(case),
                case.difference,
                self._declared,
                is_studied,
            )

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
            for cases in error_groups([case for case in errors if self._is_known(case.id) == known]):
                summary = error_summary(cases, self._fixtures, self._standard, self._passes)
                yield self._cause(summary, [case.id for case in cases], "broken")

    def _of_quirks(self, failures: Sequence[Failure]) -> Iterator[Cause]:
        groups: dict[tuple[bool, bool], tuple[set[str], list[str]]] = {}
        for failure in failures:
            verdict = self._standard.verdict(failure.steps, failure.trace, failure.focus)
            met = self._other_form.intersection(verdict.quirks_met if verdict else ()) or self._other_form
            undeclared = met - self._declared.corrected
            quirks, ids = groups.setdefault((self._is_known(failure.id), bool(undeclared)), (set(), []))
            quirks.update(undeclared or met)
            ids.append(failure.id)
        for (_, is_undeclared), (quirks, ids) in groups.items():
            summary = quirk_summary(quirks, self._declared.corrected)
            yield self._cause(summary, ids, "corrected" if is_undeclared else "difference")

    def _of_group(self, group: Explained, failures: Sequence[Failure], diagnose: bool) -> Cause:
        studied = [failure for failure in failures if failure.is_studied]
        shared, hypothesis = Group.of(studied or failures), group.hypothesis
        when = conditions(shared.traits, shared.judged_on, self._passes)
        kind: CauseKind = "difference"
        if hypothesis:
            summary, kind = sentence(hypothesis.claim), hypothesis.kind
        else:
            summary = sentence(what_happens(studied or failures), when)
        breaking = sum(law_broken_in(f.steps, f.trace) is not None for f in shared.failures)
        if shared.is_not_finite or 2 * breaking > len(shared.failures):
            kind = "broken"
        mistakes = (
            known_mistakes(studied, self._suspects, self._stand_in, self._unbroken_rules)
            if diagnose and studied
            else ()
        )
        return self._cause(summary, [failure.id for failure in failures], kind, mistakes)

    @cached_property
    def _unbroken_rules(self) -> set[str | None]:
        cases = self._cases.values()
        return {case.rule for case in cases} - {case.rule for case in cases if case.outcome == "fail"}


def _complexity(steps: Steps) -> int:
    """Roughly, how much there is to read."""
    unplayed = Played(steps, None)
    traits = sum(len(unplayed.traits(len(steps) - 1, name)) for name in list(unplayed.made)[:3])
    return traits + sum(2 + (isinstance(step, Tick) and step.frames > 1) for step in all_steps(steps))
