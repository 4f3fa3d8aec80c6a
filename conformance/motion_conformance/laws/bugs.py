"""Tells the bugs among failed trials apart, by shrinking them."""

from dataclasses import dataclass, field
from typing import Self, get_args

from msgspec.structs import replace

from ..judging.case_result import CaseResult
from ..results.cause import Cause, Effect
from ..triage.shrink import Budget, shrink
from ..triage.symptom import Symptom
from .case import LawCase
from .simpler import simpler_cases, traits
from .trial import Trial
from .trial_runner import TrialRunner

_MOST_TRIES = 150
_UNSTEADY = (
    "It does not fail so in a fresh adapter: something is left over from an earlier case, or is random."
)


#: One wrong time shows as any of these, by where a law looks.
_OFF_COURSE = (
    *("value", "flash", "jump", "never completes", "completes late", "completes early", "complete events"),
    *("loop events", "lost complete", "lost loop", "status", "completed_loops", "active", "playing"),
)
#: A law may need these to look at a bug that is there without them.
_INCIDENTAL = frozenset({"times that need rounding", "nesting", "no end", "loops", "pauses"})
_LOOP_TYPES = frozenset({"Flip", "Yoyo", "Incremental"})
#: The words in a symptom that tell what a player would notice of it. Any other is a matter of the motion.
_EFFECTS: dict[Effect, tuple[str, ...]] = {
    "breakdown": ("error", "not finite", "refused"),
    "ending": ("complete ", " complete", "completes", "ends at once", "never moves", "late value"),
    "events": ("loop ", " loop", "loops ", "start", "call", "cancel", "order"),
    "state": ("status", "completed_loops", "active", "playing", "writes"),
}


def _effect_of(trial: Trial) -> Effect:
    what = trial.symptom.what if trial.symptom else ""
    found = (effect for effect, words in _EFFECTS.items() if any(word in what for word in words))
    return "digits" if trial.result.minor else next(found, "motion")


@dataclass(frozen=True)
class _Sign:
    symptom: Symptom
    #: Empty for an error, since what makes a library throw or crash does so under any law.
    law: str
    traits: frozenset[str]

    @classmethod
    def of(cls, trial: Trial) -> Self:
        assert trial.symptom is not None
        law = trial.case.law.id if trial.result.outcome == "fail" else ""
        return cls(trial.symptom, law, frozenset(traits(trial.case)))

    def is_part_of(self, other: Self) -> bool:
        return (self.symptom, self.law) == (other.symptom, other.law) and self.traits <= other.traits

    def is_akin(self, other: Self) -> bool:
        """Of two shrunk cases: whether they go wrong alike and need the same things, whichever laws they break."""
        is_off_course = all(sign.symptom.what in _OFF_COURSE for sign in (self, other))
        if self.symptom.how != other.symptom.how or not (is_off_course or self.symptom == other.symptom):
            return False
        fewer, more = sorted((self.traits, other.traits), key=len)
        # A bug that shows only where one loop differs from the next shows with each such type.
        if self.law == other.law and fewer & _LOOP_TYPES and more & _LOOP_TYPES:
            fewer, more = fewer - _LOOP_TYPES | {"loops"}, more - _LOOP_TYPES | {"loops"}
        if not fewer:
            return not more and self.law == other.law
        return fewer <= more and more - fewer <= _INCIDENTAL


@dataclass(eq=False)
class Bug:
    simplest: Trial
    #: Of the shrunk cases that show it, and of the cases that they were shrunk from.
    signs: list[_Sign] = field(default_factory=list)
    #: The failed trials that the results have.
    trials: list[Trial] = field(default_factory=list)

    @property
    def case_ids(self) -> list[str]:
        return [trial.result.id for trial in self.trials]

    def cause(self) -> Cause:
        summary = self.simplest.result.reason or ""
        if needs := traits(self.simplest.case):
            summary = f"{summary} Set off by: {', '.join(needs)}."
        effect = min(map(_effect_of, self.trials), key=get_args(Effect).index)
        worst = max(self.trials, key=lambda trial: trial.size or 0)
        largest = worst.result.id if worst.size else None
        return Cause(summary, tuple(self.case_ids), "broken", effect=effect, size=worst.size, largest=largest)


class Bugs(list[Bug]):
    def __init__(self, runner: TrialRunner, shrinks: bool = True) -> None:
        self._runner, self._shrinks = runner, shrinks
        self._tried: dict[LawCase, Trial] = {}

    def bug_of(self, trial: Trial) -> Bug:
        """The bug that a failed trial shows. It is shrunk, unless an earlier one was shrunk to a part of it."""
        sign = _Sign.of(trial)
        if fitting := [(len(own.traits), bug) for bug in self for own in bug.signs if own.is_part_of(sign)]:
            return max(fitting, key=lambda pair: pair[0])[1]
        # Each try of a hang would take the whole timeout.
        may_ask = self._runner.library.is_live and trial.result.fault != "hang"
        shrunk = self._shrunk(trial) if may_ask and self._shrinks else trial
        bug = next((bug for bug in self if bug.signs[0].is_akin(_Sign.of(shrunk))), None)
        if bug is None:
            self.append(bug := Bug(self._confirmed(shrunk, trial) if may_ask else shrunk))
        bug.signs += [_Sign.of(shrunk), sign]
        return bug

    def explained(self, trial: Trial) -> CaseResult:
        """Adds a failed case to its bug. The first case of each shows the shrunk runs."""
        bug, result = self.bug_of(trial), trial.result
        bug.trials.append(trial)
        if bug.simplest.result.unsteady:
            return replace(result, unsteady=True)
        if len(bug.trials) > 1:
            return result
        return replace(result, breach=bug.simplest.result.breach, reason=bug.simplest.result.reason)

    def _shrunk(self, trial: Trial) -> Trial:
        def fails_alike(case: LawCase) -> bool:
            if case not in self._tried:
                self._tried[case] = self._runner.tried(case)
            return self._tried[case].symptom == trial.symptom

        simplest = shrink(trial.case, [simpler_cases], fails_alike, Budget(_MOST_TRIES))
        return trial if simplest == trial.case else self._tried[simplest]

    def _confirmed(self, shrunk: Trial, found: Trial) -> Trial:
        """The simpler of the two that fails alike in a fresh adapter, as it must for its rerun to show it."""
        for trial in dict.fromkeys((shrunk, found)):
            self._runner.restart()
            if self._runner.tried(trial.case).symptom == trial.symptom:
                return trial
        found.result = replace(found.result, unsteady=True, reason=f"{found.result.reason} {_UNSTEADY}")
        return found
