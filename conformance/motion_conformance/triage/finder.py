"""Gives every case that did not pass its cause."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from msgspec.structs import replace

from motion_oracle import Case, Create, Seek, Tick
from motion_oracle.acceptance.observations import Focus, Observation
from motion_oracle.model import all_steps

from ..fixtures.suite import Fixture, frames_of
from ..judging.case_result import CaseResult, past_habits
from ..mistakes import Mistake
from ..protocol.habits import DELAY_EVERY_LOOP, HABITS
from ..protocol.messages import Hello
from ..results.cause import Cause, CauseKind, by_importance, rules_of
from .effects import with_effect
from .errors import error_groups, error_summary
from .explaining import Explained, Explainer
from .failure import Failure
from .habits import habits_shown, only_past
from .known_mistakes import MOST_NAMED, fails_alike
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
_MOST_STUDIED, _MOST_STUDIED_WITHOUT_RULE, _MOST_PASSES = 2000, 600, 2500
_MOST_FRAMES = 1000
_LEAKS = "State leaks between cases: these pass in a fresh adapter, and fail after other cases."
_VARIES = "The answers vary: these failed, and then passed when asked again."
_Member = TypeVar("_Member", CaseResult, Failure)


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
        self._fixtures = fixtures
        unbroken = {case.rule for case in cases} - {case.rule for case in cases if case.outcome == "fail"}
        self._suspects = [mistake for mistake in suspects if mistake.rule not in unbroken]
        corrected = frozenset(corrected)
        self._other_form, self._neither_form = in_other_form(cases, corrected), in_neither_form(cases)
        passed = (fixtures.get(case.id) for case in cases if case.outcome == "pass")
        self._passed = [f for f in passed if f and frames_of(f.case) <= _MOST_FRAMES][:_MOST_PASSES]
        self._passes = Passes(self._passed, corrected ^ self._other_form)
        self._stand_in = StandIn(self._passed, Standard(hello, corrected ^ self._other_form))
        habits = habits_shown(cases, self._stand_in)
        hello = replace(hello, habits=(*hello.habits, *habits))
        self._declared = Standard(hello, corrected)
        self._standard = Standard(hello, corrected ^ self._other_form)
        #: The same cases, less what they say of habits that the library does not have.
        self.cases = {case.id: only_past(habits, case, corrected) for case in cases}

    @cached_property
    def _not_passed(self) -> list[CaseResult]:
        """The cases that failed or had an error, the simplest first."""
        not_passed = (case for case in self.cases.values() if case.outcome in ("fail", "error"))
        return sorted(not_passed, key=lambda case: _complexity(self._steps_of(case)))

    def steady_failures(self) -> list[Failure]:
        """Those that are worth shrinking, the simplest first."""
        cases = [
            c
            for c in self._not_passed
            if c.evidence and c.difference and not (c.unsteady or c.quirks or c.past_habits)
        ]
        return list(self._failures(cases))

    def causes(self) -> tuple[Cause, ...]:
        steady = [case for case in self._not_passed if not case.unsteady]
        found = list(self._of_unsteady([case for case in self._not_passed if case.unsteady]))
        found += self._of_errors([case for case in steady if not (case.difference and case.evidence)])
        by_habit: dict[str, list[Failure]] = {}
        failures: list[Failure] = []
        by_quirk: list[Failure] = []
        for failure in self._failures([past_habits(c) for c in steady if c.difference and c.evidence]):
            if (past := self.cases[failure.id].past_habits) and not past.difference:
                by_habit.setdefault(past.habits[0], []).append(failure)
            elif self._other_form and not failure.judged_again(failure.traced, self._standard):
                by_quirk.append(failure)
            else:
                failures.append(failure)
        for group in Explainer(self._passes, self._stand_in, self._suspects).explained(failures, by_quirk):
            found += (self._of_group(group, members) for members in self._new_and_known(group.failures))
        for habit, group_of_habit in by_habit.items():
            found += (self._of_habit(habit, members) for members in self._new_and_known(group_of_habit))
        return by_importance([*found, *self._of_quirks(by_quirk)])

    def _is_known(self, case_id: str) -> bool:
        return self.cases[case_id].known is not None

    def _new_and_known(self, members: Sequence[_Member]) -> Iterator[list[_Member]]:
        parts = ([each for each in members if self._is_known(each.id) == known] for known in (False, True))
        return filter(None, parts)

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
            is_whole = not (case.evidence.shortened or case.evidence.first_traced)
            is_studied = (
                is_whole
                and index < (_MOST_STUDIED if case.rule else _MOST_STUDIED_WITHOUT_RULE)
                and frames_of(Case("", steps)) + len(steps) <= _MOST_FRAMES
            )
            traced = steps, trace, self._focus(case)
            yield Failure(
                case.id,
                case.rule,
                *traced,
                case.difference,
                self._declared,
                is_whole,
                is_studied,
                self._shrunk(case),
                size=case.size,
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

    def _cause(self, summary: str, members: Sequence[_Member], kind: CauseKind) -> Cause:
        ids = tuple(member.id for member in members)
        return Cause(
            summary, ids, kind, rules_of(map(self.cases.__getitem__, ids)), known=self._is_known(ids[0])
        )

    def _of_unsteady(self, cases: Sequence[CaseResult]) -> Iterator[Cause]:
        for members in self._new_and_known(sorted(cases, key=lambda case: (not case.after, len(case.after)))):
            yield replace(
                self._cause(_LEAKS if members[0].after else _VARIES, members, "broken"), effect="breakdown"
            )

    def _of_errors(self, errors: Sequence[CaseResult]) -> Iterator[Cause]:
        for group in error_groups(errors, self._fixtures):
            for cases in self._new_and_known(group):
                summary = error_summary(cases, self._fixtures, self._standard, self._passes)
                yield replace(self._cause(summary, cases, "broken"), effect="breakdown")

    def _of_habit(self, habit: str, failures: Sequence[Failure]) -> Cause:
        summary = f"{sentence(HABITS[habit])} If that is meant, declare the habit {habit} in the hello."
        cause = self._cause(summary, failures, "difference")
        if habit == DELAY_EVERY_LOOP:
            return replace(cause, effect="motion", noticed=len(failures))
        return replace(cause, effect="events")

    def _of_quirks(self, failures: Sequence[Failure]) -> Iterator[Cause]:
        groups: dict[tuple[bool, bool, frozenset[str]], tuple[set[str], list[Failure]]] = {}
        for failure in failures:
            verdict = self._standard.verdict(failure.traced)
            met = self._other_form.intersection(verdict.quirks_met if verdict else ()) or self._other_form
            undeclared = met - self._declared.corrected
            # Those that are corrected throughout make one line, with the one flag that declares them all.
            key = self._is_known(failure.id), bool(undeclared), undeclared & self._neither_form
            quirks, members = groups.setdefault(key, (set(), []))
            quirks.update(undeclared or met)
            members.append(failure)
        for (_, is_undeclared, _), (quirks, members) in groups.items():
            is_in_part = quirks <= self._neither_form
            summary = quirk_summary(quirks, self._declared.corrected, is_in_part)
            kind: CauseKind = "corrected" if is_undeclared and not is_in_part else "difference"
            yield with_effect(self._cause(summary, members, kind), members)

    def _of_group(self, explained: Explained, failures: list[Failure]) -> Cause:
        hypothesis, symptoms = explained.hypothesis, Counter(failure.symptom for failure in failures)
        # The example is the simplest case with the commonest symptom.
        failures.sort(key=lambda f: (-symptoms[f.symptom], _complexity(self._steps_of(self.cases[f.id]))))
        kind: CauseKind = hypothesis.kind if hypothesis else "difference"
        if all(f.symptom.how == "not finite" or plain_breach_in(f.steps, f.trace) for f in failures):
            kind = "broken"
        summary = sentence(hypothesis.claim) if hypothesis else summary_of(failures, self._passes)
        suspects = explained.mistakes if len(explained.mistakes) <= MOST_NAMED else ()
        named = tuple(m.symptom for m in suspects if all(fails_alike(m, failure) for failure in failures))
        return with_effect(replace(self._cause(summary, failures, kind), mistakes=named), failures)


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
