"""Tells the bugs among failed trials apart, by shrinking them."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from ..judging.case_result import CaseResult
from ..results.cause import Cause
from ..triage.shrink import Budget, shrink
from .case import LawCase
from .simpler import simpler_cases, traits
from .trial import Trial
from .trial_runner import TrialRunner

_MOST_TRIES = 150
_UNSTEADY = (
    "It does not fail so in a fresh adapter: something is left over from an earlier case, or is random."
)


@dataclass(eq=False)
class Bug:
    """As far as shrinking can tell: a law, a symptom, and what it takes to set it off."""

    simplest: Trial
    case_ids: list[str] = field(default_factory=list)

    def explains(self, trial: Trial) -> bool:
        own, other = self.simplest.case, trial.case
        if trial.symptom != self.simplest.symptom or not set(traits(own.scenario)) <= set(
            traits(other.scenario)
        ):
            return False
        # What makes a library throw or crash does so under any law.
        return trial.result.outcome != "fail" or (
            other.law == own.law and own.scenario.way in ("", other.scenario.way)
        )

    def cause(self) -> Cause:
        summary = self.simplest.result.reason or ""
        if needs := traits(self.simplest.case.scenario):
            summary = f"{summary} Set off by: {', '.join(needs)}."
        return Cause(summary, tuple(self.case_ids), "broken")


class Bugs(list[Bug]):
    def __init__(self, runner: TrialRunner) -> None:
        self._runner = runner
        self._tried: dict[LawCase, Trial] = {}

    def bug_of(self, trial: Trial) -> Bug:
        """The bug that a failed trial shows. A new one is shrunk."""
        if known := self._known(trial):
            return known
        # Each try of a hang would take the whole timeout.
        if self._runner.library.is_live and trial.result.fault != "hang":
            trial = self._shrunk(trial)
        if known := self._known(trial):
            return known
        self.append(Bug(trial))
        return self[-1]

    def explained(self, trial: Trial) -> CaseResult:
        """Adds a failed case to its bug. The first case of each shows the shrunk runs."""
        bug, result = self.bug_of(trial), trial.result
        bug.case_ids.append(result.id)
        if bug.simplest.result.unsteady:
            return replace(result, unsteady=True)
        if len(bug.case_ids) > 1:
            return result
        return replace(result, breach=bug.simplest.result.breach, reason=bug.simplest.result.reason)

    def _known(self, trial: Trial) -> Bug | None:
        return next((bug for bug in self if bug.explains(trial)), None)

    def _shrunk(self, trial: Trial) -> Trial:
        """In a fresh adapter, so that running the case alone shows the same."""

        def fails_alike(case: LawCase) -> bool:
            if case not in self._tried:
                self._tried[case] = self._runner.tried(case)
            return self._tried[case].symptom == trial.symptom

        self._runner.library.restart()
        self._tried.pop(trial.case, None)
        if not fails_alike(trial.case):
            trial.result = replace(trial.result, unsteady=True, reason=f"{trial.result.reason} {_UNSTEADY}")
            return trial
        return self._tried[shrink(trial.case, [simpler_cases], fails_alike, Budget(_MOST_TRIES))]
