"""One run: sends generated cases, and shrinks each failure that is news."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import IO

from motion_oracle import Case, OracleError

from ..adapters.library import AbandonedError, Library, OutOfTimeError
from ..errors import HandshakeError
from ..judging.habits import BeyondHabitsError
from ..protocol.messages import Trace
from ..triage.findings import Finding, Findings
from ..triage.needs import traits_of, traits_of_steps
from ..triage.sightings import Sighting, SymptomFinder
from .accepted import Accepted
from .domain import Domain
from .shrinking import shrink_finding

#: After so many repeats, cases with all the traits of a crash or a hang are no longer sent.
_REPEATS_ENDURED = {"crash": 20, "hang": 0}
_SAMPLES = 150


@dataclass
class Tally:
    """What became of the generated cases. Each is in just one of the first four."""

    passed: list[str] = field(default_factory=list)
    failed: int = 0
    withheld: int = 0
    undecided: list[tuple[Case, OracleError]] = field(default_factory=list)
    #: The first answers, against which to test a diagnosis.
    samples: list[tuple[Case, Trace]] = field(default_factory=list)

    @property
    def generated(self) -> int:
        return len(self.passed) + self.failed + self.withheld + len(self.undecided)


class Campaign:
    def __init__(
        self,
        library: Library,
        domain: Domain,
        finder: SymptomFinder,
        accepted: Accepted | None = None,
        record: IO[bytes] | None = None,
        seconds: float | None = None,
    ) -> None:
        self.library, self.domain, self.finder = library, domain, finder
        self.accepted = accepted
        self._record, self._seconds = record, seconds
        self.findings = Findings()
        self.tally = Tally()
        #: Why the run ended before its bound, if it did.
        self.stopped: str | None = None
        self.interrupted = False

    def run(self, cases: Iterable[Case], progress: Callable[[int], None] = lambda done: None) -> None:
        try:
            with self.library.recording(self._record):
                # The verdict needs this however slow the machine is, so it comes before the clock starts.
                if self.accepted:
                    with self.library.recording(None):
                        self.accepted.learn(self.library, self.finder)
                with self.library.within(self._seconds):
                    for case in cases:
                        self._try(case, lambda: progress(self.tally.generated))
                        progress(self.tally.generated)
        except OutOfTimeError:
            pass
        except (AbandonedError, HandshakeError) as error:
            self.stopped = str(error)
        except KeyboardInterrupt:
            self.stopped, self.interrupted = "interrupted.", True

    def _try(self, case: Case, on_try: Callable[[], None]) -> None:
        tally = self.tally
        if self._would_break_down(case):
            self.library.check_time()
            tally.withheld += 1
            return
        answer = self.library.ask(case)
        sightings = self.finder.sightings(case, answer)
        try:
            first = next(sightings, None)
        except BeyondHabitsError:
            return
        except OracleError as error:
            tally.undecided.append((case, error))
            return
        if isinstance(answer, Trace) and len(tally.samples) < _SAMPLES:
            tally.samples.append((case, answer))
        if first is None:
            tally.passed.append(case.id)
            return
        tally.failed += 1
        self._note(first, on_try)
        for sighting in sightings:
            self._note(sighting, on_try)

    def _would_break_down(self, case: Case) -> bool:
        return any(
            finding.repeats >= _REPEATS_ENDURED[what] and finding.traits <= traits_of_steps(case.steps)
            for finding in self.findings
            if (what := finding.first.symptom.what) in _REPEATS_ENDURED and not finding.is_unsteady
        )

    def _note(self, sighting: Sighting, on_try: Callable[[], None]) -> None:
        traits = traits_of(sighting)
        if known := self.findings.repeated_by(sighting, traits):
            known.repeats += 1
            return
        finding = Finding(sighting, sighting, traits)
        self.findings.append(finding)
        shrink_finding(finding, self.library, self.domain, self.finder, on_try)
        finding.is_shrunk = True
        # An answer that does not repeat depends on earlier cases, and not on anything in this one.
        self.findings.settle(finding, frozenset() if finding.is_unsteady else traits_of(finding.smallest))
