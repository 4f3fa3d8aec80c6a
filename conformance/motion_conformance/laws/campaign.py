"""A whole run of the laws against one adapter."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

import msgspec

from .. import __version__
from ..adapters.connection import Connection
from ..errors import HandshakeError, KeepsDyingError
from ..fixtures.suite import Selection, Suite
from ..judging.case_result import CaseResult, Outcome, not_run
from ..results.document import Generation, Results
from .case import BY_ID, LawCase, read_case
from .fixed import fixed_cases
from .generation import generated_trials
from .stage import Fit
from .trial import Trial
from .trial_runner import BATCH, TrialRunner

#: Called with the number of cases done and, if it is known, the total.
Progress = Callable[[int, int | None], None]


@dataclass(frozen=True)
class Budget:
    """How many cases to generate. Whichever limit comes first ends it."""

    seed: int
    cases: int | None = None
    seconds: float | None = None


def every_case(other_ids: Iterable[str] = ()) -> list[LawCase]:
    """The fixed set, and then any other cases that these ids name."""
    cases = {case.id: case for case in fixed_cases()}
    cases |= {name: case for name in other_ids if name not in cases and (case := read_case(name))}
    return list(cases.values())


def selected(cases: Sequence[LawCase], selection: Selection) -> list[LawCase]:
    selection.check_patterns((case.id for case in cases), BY_ID)
    taken = [case for case in cases if selection.takes(case.id, case.law.id)]
    return [case for index, case in enumerate(taken) if selection.in_shard(index)]


def run_laws(
    connection: Connection,
    selection: Selection | None = None,
    budget: Budget | None = None,
    *,
    other_ids: Iterable[str] = (),
    progress: Progress = lambda done, total: None,
) -> Results:
    """Results without the gate's verdict. Closes the connection."""
    selection = selection or Selection()
    campaign, stopped = _Campaign(TrialRunner(connection), progress), None
    cases = every_case([*selection.cases, *other_ids])
    try:
        taken = selected(cases, selection)
        campaign.judge(taken)
        if budget:
            campaign.generate(selection, budget)
    except (KeepsDyingError, HandshakeError) as error:
        stopped = str(error)
    finally:
        warnings = campaign.runner.close()
    unfinished = {case.id: not_run(case.id, case.law.id) for case in taken}
    findings = [finding for finding in campaign.runner.findings if finding.result.outcome == "fail"]
    return Results(
        command="laws",
        suite=Suite(__version__, _digest(), len(cases)),
        library=connection.hello,
        selection=selection.patterns,
        shard=selection.shard,
        warnings=tuple(warnings),
        stopped=stopped,
        generation=campaign.generation(budget.seed) if budget else None,
        causes=tuple(finding.cause() for finding in findings if finding.case_ids),
        cases=tuple((unfinished | campaign.results).values()),
    )


@cache
def _digest() -> str:
    steps = [Trial(case, Fit()).requests() for case in fixed_cases()]
    return hashlib.sha256(msgspec.json.encode(steps)).hexdigest()


class _Campaign:
    def __init__(self, runner: TrialRunner, progress: Progress) -> None:
        self.runner, self._progress = runner, progress
        self.results: dict[str, CaseResult] = {}
        self._generated: Counter[Outcome] = Counter()
        self._interrupted = False

    def judge(self, cases: Sequence[LawCase]) -> None:
        trials = [Trial(case, self.runner.fit) for case in cases]
        self.results |= {t.case.id: skip for t in trials if (skip := t.skip(self.runner.capabilities))}
        for trial, result in self._judged(trial for trial in trials if trial.case.id not in self.results):
            is_failure = result.outcome == "fail"
            self.results[result.id] = self.runner.explained(trial, result) if is_failure else result
            self._progress(len(self.results), len(cases))

    def generate(self, selection: Selection, budget: Budget) -> None:
        """Generated cases are only counted. Each new finding becomes a case, under its shrunk id."""
        laws = [law for law in BY_ID.values() if Selection(rules=selection.rules).takes("", law.id)]
        trials = generated_trials(laws, self.runner.capabilities, self.runner.fit, budget.seed)
        deadline = None if budget.seconds is None else time.monotonic() + budget.seconds
        try:
            for trial, result in self._judged(islice(trials, budget.cases), deadline):
                self._generated[result.outcome] += 1
                if trial.symptom:
                    self._keep_if_new(trial, result)
                self._progress(self._generated.total(), budget.cases)
        except KeyboardInterrupt:
            # Ctrl-C is one more way to end a long search, and what it has found is kept.
            self._interrupted = True

    def generation(self, seed: int) -> Generation:
        counts = self._generated
        return Generation(
            seed, counts["pass"], counts["fail"] + counts["error"], counts["skip"], self._interrupted
        )

    def _keep_if_new(self, trial: Trial, result: CaseResult) -> None:
        finding = self.runner.finding_of(trial, result)
        if not finding.case_ids:
            # Only a library that does not repeat itself can have passed the shrunk case before.
            new = result if finding.result.id in self.results else finding.result
            finding.case_ids.append(new.id)
            self.results[new.id] = new

    def _judged(
        self, trials: Iterator[Trial], deadline: float | None = None
    ) -> Iterator[tuple[Trial, CaseResult]]:
        """Each batch is answered in full first, since shrinking asks the adapter too."""
        size = BATCH if deadline is None else BATCH // 10
        while (deadline is None or time.monotonic() < deadline) and (batch := list(islice(trials, size))):
            yield from list(self.runner.judged(batch))
