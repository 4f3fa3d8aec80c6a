"""Puts trials to an adapter, and groups the failures by the bug that they show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import IO

from msgspec.structs import replace

from motion_oracle import Case

from ..adapters.answer_file import AnswerFile
from ..adapters.connection import Connection
from ..adapters.library import Library
from ..errors import HandshakeError, KeepsDyingError
from ..judging.case_result import CaseResult
from ..protocol.features import Capabilities
from ..protocol.messages import Answer, encode_line
from ..results.cause import Cause
from .case import LawCase, plainest_cases
from .excuses import Excuse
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

    def explains(self, case: LawCase, symptom: str | None) -> bool:
        own, other = self.simplest.scenario, case.scenario
        if symptom != self.symptom or not set(traits(own)) <= set(traits(other)):
            return False
        # What makes a library throw or crash does so under any law.
        return self.result.outcome != "fail" or (case.law == self.simplest.law and own.way in ("", other.way))

    def cause(self) -> Cause:
        summary = self.result.reason or ""
        if needs := traits(self.simplest.scenario):
            summary = f"{summary} Set off by: {', '.join(needs)}."
        return Cause(summary, tuple(self.case_ids), "broken")


class TrialRunner:
    def __init__(self, connection: Connection, record: IO[bytes] | None = None) -> None:
        # A file of answers cannot be asked anything new.
        self._is_live = not isinstance(connection, AnswerFile)
        self.capabilities = Capabilities(connection.hello)
        self.fit = fit_for(self.capabilities, stretch=self._is_live)
        self.findings: list[Finding] = []
        self._connection, self._library = connection, Library(connection)
        self._warnings = self.capabilities.warnings()
        self._tried: dict[LawCase, tuple[str | None, CaseResult]] = {}
        self._excuses_of: dict[LawCase, list[Excuse]] = {}
        self._record, self._recorded = record, set[str]()
        if record:
            record.write(encode_line(connection.hello))

    def judged(self, trials: Sequence[Trial]) -> Iterator[tuple[Trial, CaseResult]]:
        """Of trials that the hello allows. If the adapter is lost, those that it answered still come."""
        results, loss = [], None
        try:
            for result in self._results(trials):
                results.append(result)
        except (KeepsDyingError, HandshakeError) as error:
            loss = error
        for trial, result in zip(trials, results, strict=False):
            if excuse := next(filter(self._has_evidence, () if loss else trial.excuses), None):
                trial.symptom, result = None, trial.unjudged(excuse.words)
            yield trial, result
        if loss:
            raise loss

    def _results(self, trials: Sequence[Trial]) -> Iterator[CaseResult]:
        cases = [case for trial in trials for case in trial.requests()]
        asked = zip(cases, self._library.ask_many(cases), strict=True)
        for trial in trials:
            yield trial.judge([self._recording(*next(asked)) for _ in trial.runs])

    def _recording(self, request: Case, answer: Answer) -> Answer:
        if self._record and request.id not in self._recorded:
            self._recorded.add(request.id)
            self._record.write(encode_line(request) + encode_line(answer))
        return answer

    def _has_evidence(self, excuse: Excuse) -> bool:
        for case in plainest_cases(excuse):
            if case not in self._excuses_of:
                plainest = Trial(case, self.fit)
                list(self._results([] if plainest.skip(self.capabilities) else [plainest]))
                self._excuses_of[case] = plainest.excuses
            if excuse in self._excuses_of[case]:
                return True
        return False

    def finding_of(self, trial: Trial, result: CaseResult) -> Finding:
        """The finding that a failed trial belongs to. A new one is shrunk."""
        assert trial.symptom is not None
        if known := self._finding_for(trial.case, trial.symptom):
            return known
        simplest = trial.case
        # Each try of a hang would take the whole timeout.
        if self._is_live and result.fault != "hang":
            simplest, result = self._shrunk(trial, result)
        if known := self._finding_for(simplest, trial.symptom):
            return known
        self.findings.append(Finding(simplest, trial.symptom, result))
        return self.findings[-1]

    def _finding_for(self, case: LawCase, symptom: str) -> Finding | None:
        return next((finding for finding in self.findings if finding.explains(case, symptom)), None)

    def explained(self, trial: Trial, result: CaseResult) -> CaseResult:
        """Adds a failed case to its finding. The first case of each shows the shrunk runs."""
        finding = self.finding_of(trial, result)
        finding.case_ids.append(result.id)
        if finding.result.unsteady:
            return replace(result, unsteady=True)
        if len(finding.case_ids) > 1:
            return result
        return replace(result, breach=finding.result.breach, reason=finding.result.reason)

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
