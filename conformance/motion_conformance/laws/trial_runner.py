"""Puts trials to an adapter, and groups the failures by the bug that they show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from ..adapters.answer_file import AnswerFile
from ..adapters.connection import Connection
from ..fixtures.suite import whole_trace
from ..judging.case_result import CaseResult
from ..judging.cause import Cause
from ..protocol.features import Capabilities
from ..running.runner import Questioner
from .case import LawCase
from .shrinking import shrunk, traits
from .trial import Trial, fit_for

#: Trials that are sent at once. More would only hold more traces in memory.
BATCH = 100
_UNSTEADY = (
    "It does not fail so in a fresh adapter: something is left over from an earlier case, or is random."
)


@dataclass
class Finding:
    """One bug, as far as shrinking can tell: a law, a symptom, and what it takes to set it off."""

    simplest: LawCase
    symptom: str
    result: CaseResult
    case_ids: list[str] = field(default_factory=list)

    def explains(self, trial: Trial) -> bool:
        own, other = self.simplest.scenario, trial.case.scenario
        is_alike = (trial.case.law, trial.symptom) == (self.simplest.law, self.symptom)
        # Errors are not shrunk, so one for each law stands for all.
        if self.result.outcome == "error":
            return is_alike
        return is_alike and own.way in ("", other.way) and set(traits(own)) <= set(traits(other))

    def cause(self) -> Cause:
        summary = self.result.reason or ""
        if needs := traits(self.simplest.scenario):
            summary = f"{summary} Set off by: {', '.join(needs)}."
        return Cause(summary, tuple(self.case_ids), "broken")


class TrialRunner:
    def __init__(self, connection: Connection) -> None:
        # A file of answers cannot be asked anything new.
        self._is_live = not isinstance(connection, AnswerFile)
        self.capabilities = Capabilities(connection.hello)
        self.fit = fit_for(self.capabilities, stretch=self._is_live)
        self.findings: list[Finding] = []
        self._connection, self._questioner = connection, Questioner(connection)
        self._warnings = self.capabilities.warnings()
        self._tried: dict[LawCase, tuple[str | None, CaseResult]] = {}

    def judged(self, trials: Sequence[Trial]) -> Iterator[tuple[Trial, CaseResult]]:
        """Of trials that the hello allows. It must be read to its end."""
        answers = self._questioner.answers(
            [whole_trace(case) for trial in trials for case in trial.requests()]
        )
        for trial in trials:
            yield trial, trial.judge([next(answers)[1] for _ in trial.runs])
        next(answers, None)

    def finding_of(self, trial: Trial, result: CaseResult) -> Finding:
        """The finding that a failed trial belongs to. A new one is shrunk."""
        assert trial.symptom is not None
        if known := next((finding for finding in self.findings if finding.explains(trial)), None):
            return known
        simplest = trial.case
        if self._is_live and result.outcome == "fail":
            simplest, result = self._shrunk(trial, result)
        for finding in self.findings:
            if (finding.simplest, finding.symptom) == (simplest, trial.symptom):
                return finding
        self.findings.append(Finding(simplest, trial.symptom, result))
        return self.findings[-1]

    def explained(self, trial: Trial, result: CaseResult) -> CaseResult:
        """Adds a failed case to its finding. The first case of each shows the shrunk runs."""
        finding = self.finding_of(trial, result)
        finding.case_ids.append(result.id)
        if finding.result.unsteady:
            return replace(result, unsteady=True)
        return replace(result, breach=finding.result.breach) if len(finding.case_ids) == 1 else result

    def result_of(self, case: LawCase) -> CaseResult:
        """One case by itself, with the shrunk runs if it fails."""
        symptom, result = self._try(case)
        if result.outcome != "fail":
            return result
        simplest = shrunk(case, lambda simpler: self._try(simpler)[0] == symptom)
        return replace(result, breach=self._try(simplest)[1].breach)

    def close(self) -> list[str]:
        """Ends the adapter, and gives warnings about how it behaved."""
        return list(dict.fromkeys(self._warnings + self._connection.close()))

    def _shrunk(self, trial: Trial, result: CaseResult) -> tuple[LawCase, CaseResult]:
        """In a fresh adapter, so that running the case alone shows the same."""
        self._warnings += self._connection.close()
        self._tried.pop(trial.case, None)
        if self._try(trial.case)[0] != trial.symptom:
            return trial.case, replace(result, unsteady=True, reason=f"{result.reason} {_UNSTEADY}")
        simplest = shrunk(trial.case, lambda simpler: self._try(simpler)[0] == trial.symptom)
        return simplest, self._try(simplest)[1]

    def _try(self, case: LawCase) -> tuple[str | None, CaseResult]:
        if case not in self._tried:
            trial = Trial(case, self.fit)
            if (result := trial.skip(self.capabilities)) is None:
                ((_, result),) = self.judged([trial])
            self._tried[case] = trial.symptom, result
        return self._tried[case]
