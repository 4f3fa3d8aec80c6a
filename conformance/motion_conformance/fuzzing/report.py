"""From a finished campaign to fixture files and a results document."""

import dataclasses
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from motion_oracle import Case
from motion_oracle.acceptance.observations import EVERYTHING

from ..errors import InputError
from ..fixtures.suite import Fixture, describe_suite
from ..judging.case_result import CaseResult, Evidence
from ..protocol.messages import Trace
from ..protocol.step_text import step_text
from ..results.cause import Cause, CauseKind, by_importance
from ..results.document import Fuzzing, Results
from ..results.gate import shortfall_of
from ..triage.effects import with_effect
from ..triage.findings import Finding
from ..triage.known_mistakes import mistakes_by_samples
from ..triage.simpler.plainness import weight
from .campaign import Campaign
from .fixture import Draft

_UNGUARDED = "The library is known to differ in such cases, and nothing shows that it has changed."


class Report:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._hello = campaign, campaign.library.hello
        self._assessor = campaign.finder.assessor

    def distinct(self) -> Iterator[tuple[Finding, Draft, tuple[str, ...]]]:
        """Simplest first, each with the known mistakes that fit. One mistake makes one finding."""
        campaign, named = self._campaign, set[str]()
        for finding in sorted(campaign.findings, key=_clarity):
            draft = Draft(finding.smallest, campaign.finder, self._hello.name, campaign.domain.corrected)
            mistakes = self._mistakes(finding, draft.fixture())
            if named.isdisjoint(mistakes):
                yield finding, draft, mistakes
                named.update(mistakes)

    def save(
        self, folder: Path, seed: int, ignored: tuple[str, ...], rerun: Callable[[Fixture], str]
    ) -> Results:
        """Writes a fixture for each finding. The results are without the gate's verdict."""
        tally, warnings = self._campaign.tally, self._assessor.capabilities.warnings()
        saved: dict[str, tuple[Fixture, CaseResult]] = {}
        origins, causes, accepted = set(), [], 0
        for finding, draft, mistakes in self.distinct():
            standing = self._campaign.accepted.standing_of(finding) if self._campaign.accepted else "new"
            if standing == "listed":
                accepted += 1
                continue
            fixture = draft.save(_made(folder))
            result = replace(self._result(finding, fixture), mistakes=mistakes, rerun=rerun(fixture))
            if standing == "unguarded" and shortfall_of(result):
                result = replace(result, known=_UNGUARDED, newer=True)
            saved[fixture.id] = fixture, result
            origins.add(finding.first.case.id)
            warnings += _caveats(finding, fixture)
            if result.outcome != "skip":
                cause = Cause(fixture.why or "", (fixture.id,), _kind_of(finding), mistakes=mistakes)
                failure = finding.smallest.failure
                sized = [dataclasses.replace(failure, id=fixture.id, size=result.size)] if failure else []
                cause = with_effect(cause, sized) if sized else replace(cause, effect="breakdown")
                causes.append(replace(cause, known=result.newer))
        unjudged = tuple(sorted(EVERYTHING - self._assessor.capabilities.observable))
        cases = (
            *(CaseResult(case_id, "pass", unjudged=unjudged) for case_id in tally.passed),
            *(_undecided(case, error.reason) for case, error in tally.undecided),
            *(replace(result, unjudged=unjudged) for _, result in saved.values()),
        )
        fixtures = [fixture for fixture, _ in saved.values()]
        counts = (
            tally.generated,
            len(tally.passed),
            len(origins),
            tally.failed - len(origins),
            tally.withheld,
        )
        return Results(
            command="fuzz",
            suite=replace(describe_suite(fixtures), size=len(cases)),
            library=self._hello,
            corrected=self._campaign.domain.corrected,
            warnings=(*warnings, *self._campaign.library.close()),
            stopped=self._campaign.stopped,
            fuzzing=Fuzzing(
                seed, *counts, ignored, tuple(fixture.file or "" for fixture in fixtures), accepted
            ),
            causes=by_importance(causes),
            cases=cases,
        )

    def _result(self, finding: Finding, fixture: Fixture) -> CaseResult:
        """Just what `run` makes of the fixture and that answer."""
        answer, steps = finding.smallest.answer, fixture.case.steps
        if isinstance(answer, Trace):
            return self._assessor.assess(fixture, replace(answer, steps=answer.steps[: len(steps)]))
        return replace(self._assessor.assess(fixture, answer), evidence=Evidence(steps, ()))

    def _mistakes(self, finding: Finding, fixture: Fixture) -> tuple[str, ...]:
        if (failure := finding.smallest.failure) is None:
            return ()
        failure = dataclasses.replace(failure, focus=fixture.focus)
        return tuple(
            mistake.symptom for mistake in mistakes_by_samples(failure, self._campaign.tally.samples)
        )


def _kind_of(finding: Finding) -> CauseKind:
    if finding.smallest.is_broken:
        return "broken"
    return "corrected" if finding.smallest.symptom.what == "quirk" else "difference"


def _clarity(finding: Finding) -> tuple[int, ...]:
    return finding.smallest.is_slight, *weight(finding.smallest.case.steps)


def _caveats(finding: Finding, fixture: Fixture) -> list[str]:
    if finding.is_unsteady:
        return [
            f"{fixture.id} did not fail again when it was sent again, so its fixture may pass. "
            "Does the adapter carry something over from one case to the next?"
        ]
    return [] if finding.is_shrunk else [f"The run ended before {fixture.id} was fully shrunk."]


def _undecided(case: Case, reason: str) -> CaseResult:
    steps = "; ".join(map(step_text, case.steps))
    return CaseResult(case.id, "skip", reason=f"{reason}, in: {steps}.", skip_cause="no_verdict")


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: the folder cannot be made: {error.strerror or error}.") from None
    return folder
