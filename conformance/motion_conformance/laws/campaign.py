"""A whole run of the laws against one adapter."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import IO

import msgspec
from msgspec.structs import astuple, replace

from .. import __version__
from ..adapters.connection import Connection
from ..adapters.library import Library
from ..errors import HandshakeError, KeepsDyingError
from ..fixtures.editions import edition_of_law_case
from ..fixtures.suite import Selection, Suite
from ..judging.case_result import CaseResult, Outcome, not_run
from ..protocol.features import Capabilities
from ..protocol.messages import PROTOCOL, Hello
from ..results.cause import Cause
from ..results.document import Generation, Results, Sample
from ..results.gate import Baseline
from .book import EVERY_FORM, LAWS
from .bugs import Bug, Bugs
from .case import LawCase, fixed_cases, read_case
from .generation import generated_trials
from .stage import Fit
from .trial import Trial
from .trial_runner import TrialRunner
from .variants import variant_cases

#: Called with the number of cases done and, if it is known, the total.
Progress = Callable[[int, int | None], None]
#: Trials that are sent at once. More would only hold more traces in memory.
_BATCH = 200
#: What an export holds unless it is asked for more.
_STAR = Capabilities(Hello(PROTOCOL, "", features=("*",)))
_NOT_EXPORTED = "the answers' export did not have it"
_NEWLY_FOUND = (
    "The library does as before on the baseline's own generated cases, so this seed has found a bug that may "
    "be old. It is not gated until the next --update-baseline with this seed."
)


@dataclass(frozen=True)
class Budget:
    """How many cases to generate. Whichever limit comes first ends it."""

    seed: int
    cases: int | None = None
    seconds: float | None = None


def every_case(other_ids: Iterable[str] = (), runner: TrialRunner | None = None) -> list[LawCase]:
    """The fixed set, those of a library's variants, and then any other cases that these ids name."""
    cases = {case.id: case for case in fixed_cases()}
    if runner:
        cases |= {case.id: case for case in variant_cases(fixed_cases(), runner.capabilities, runner.fit)}
    cases |= {name: case for name in other_ids if name not in cases and (case := read_case(name))}
    return list(cases.values())


def selected(cases: Sequence[LawCase], selection: Selection) -> list[LawCase]:
    selection.check_patterns((case.id for case in cases), LAWS)
    taken = [case for case in cases if selection.takes(case.id, case.law.id)]
    return [case for index, case in enumerate(taken) if selection.in_shard(index)]


def run_laws(
    connection: Connection,
    selection: Selection | None = None,
    budget: Budget | None = None,
    *,
    baseline: Baseline | None = None,
    record: IO[bytes] | None = None,
    shrinks: bool = True,
    progress: Progress = lambda done, total: None,
) -> Results:
    """Results without the gate's verdict. Closes the connection."""
    selection, baseline = selection or Selection(), baseline or Baseline("")
    library, stopped = Library(connection), None
    runner = TrialRunner(library)
    campaign = _Campaign(runner, progress, shrinks)
    cases = every_case([*selection.cases, *listed_in(baseline)], runner)
    try:
        taken = selected(cases, selection)
        if library.answered is not None:
            campaign.results = never_exported(cases, runner.fit, library.answered)
        with library.recording(record):
            campaign.judge(taken)
            if budget:
                campaign.recall([case for case in cases if case.id in baseline.differences])
                campaign.generate(selection.rules, budget)
                campaign.ungate_old_bugs(baseline.sample)
    except (KeepsDyingError, HandshakeError) as error:
        stopped = str(error)
    finally:
        warnings = Capabilities(library.hello).warnings() + library.close()
    results = {case.id: campaign.results.get(case.id) or not_run(case.id, case.law.id) for case in taken}
    results |= campaign.found
    causes = [bug.cause() for bug in campaign.bugs if bug.case_ids and bug.simplest.result.outcome != "skip"]
    # The adapter was lost before these could be shrunk.
    grouped = {case_id for cause in causes for case_id in cause.cases}
    ungrouped = (case for case in results.values() if case.outcome == "fail" and case.id not in grouped)
    return Results(
        command="laws",
        suite=Suite(__version__, _digest(), len(cases)),
        library=library.hello,
        selection=selection.patterns,
        shard=selection.shard,
        warnings=tuple(warnings),
        stopped=stopped,
        generation=campaign.generation(selection.rules, budget.seed) if budget else None,
        causes=(*causes, *(Cause(case.reason or "", (case.id,), "broken") for case in ungrouped)),
        cases=tuple(results.values()),
    )


def listed_in(baseline: Baseline | None) -> list[str]:
    return sorted({*baseline.differences, *baseline.passing}) if baseline else []


def never_exported(cases: Sequence[LawCase], fit: Fit, answered: Container[str]) -> dict[str, CaseResult]:
    """By id, a skip for each case of an edition, or with a feature beyond `"*"`, that no answer in a file has."""
    extras: dict[LawCase, set[object]] = {}
    asked: set[object] = {1}
    for case in cases:
        trial = Trial(case, fit, _STAR)
        beyond_star = trial.result.missing_features if trial.is_ruled_out else ()
        extras[case] = {edition_of_law_case(case.id), *beyond_star}
        # A program's other runs are shared with other cases, and so say nothing of this one.
        names = [trial.runs[:2][-1].name, *(f"{case.id}/run-{n}" for n in (1, 2))]
        asked |= extras[case] if any(name in answered for name in names) else set()
    return {
        case.id: CaseResult(case.id, "skip", case.law.id, reason=_NOT_EXPORTED, skip_cause="unanswered")
        for case in cases
        if not extras[case] <= asked
    }


@cache
def _digest() -> str:
    """An id spells its case out, and keeps its steps for good."""
    return hashlib.sha256(msgspec.json.encode([case.id for case in fixed_cases()])).hexdigest()


class _Campaign:
    def __init__(self, runner: TrialRunner, progress: Progress, shrinks: bool) -> None:
        self._runner, self._progress = runner, progress
        self.bugs = Bugs(runner, shrinks)
        self.results: dict[str, CaseResult] = {}
        #: The new bugs among the generated cases.
        self.found: dict[str, CaseResult] = {}
        self._generated: Counter[Outcome] = Counter()
        self._failures = hashlib.sha256()
        self._known: list[Bug] = []
        self._interrupted = False

    def judge(self, cases: Sequence[LawCase]) -> None:
        failed = []
        for trial in self._judged(self._runner.trial(case) for case in cases if case.id not in self.results):
            self.results[trial.case.id] = trial.result
            failed += [trial] if trial.symptom else []
            self._progress(len(self.results), len(cases))
        self.results |= {result.id: result for result in self.bugs.explained(failed)}

    def recall(self, known: Sequence[LawCase]) -> None:
        """Finds the bugs of the baseline's cases that were not selected, so that they do not come back as new."""
        trials = self._judged(self._runner.trial(case) for case in known if case.id not in self.results)
        self._known = self.bugs.of([trial for trial in trials if trial.symptom])

    def generate(self, rules: tuple[str, ...], budget: Budget) -> None:
        """Generated cases are only counted. Each new bug becomes a case, under its shrunk id."""
        try:
            for trial in self._generated_trials(rules, budget):
                self._generated["fail" if trial.symptom else trial.result.outcome] += 1
                self._failures.update(_failure_line(trial))
                if trial.symptom:
                    self._keep_if_new(trial)
                self._progress(self._generated.total(), budget.cases)
        except KeyboardInterrupt:
            # Ctrl-C is one more way to end a long search, and what it has found is kept.
            self._interrupted = True

    def ungate_old_bugs(self, sample: Sample | None) -> None:
        """Another seed can find a bug that was always there. The baseline's own cases tell if anything changed."""
        if sample is None or self._interrupted:
            return
        covered = Selection(rules=sample.rules)
        unsure = [
            case
            for case in self.found.values()
            if case.fault not in ("hang", "exit") and covered.takes("", case.rule)
        ]
        if unsure:
            again = self._generated_trials(sample.rules, Budget(sample.seed, sample.cases))
            if _short(hashlib.sha256(b"".join(map(_failure_line, again)))) == sample.failures:
                self.found |= {case.id: replace(case, known=_NEWLY_FOUND, newer=True) for case in unsure}

    def generation(self, rules: tuple[str, ...], seed: int) -> Generation:
        counts = self._generated
        sample = Sample(seed, counts.total(), _short(self._failures), rules)
        return Generation(seed, counts["pass"], counts["fail"], counts["skip"], self._interrupted, sample)

    def _keep_if_new(self, trial: Trial) -> None:
        try:
            (bug,) = self.bugs.of([trial])
        except (KeepsDyingError, HandshakeError):
            self.found[trial.case.id] = trial.result
            raise
        if not bug.case_ids and bug not in self._known:
            # Only a library that does not repeat itself can have passed the shrunk case before.
            new = trial.result if bug.simplest.case.id in self.results else bug.simplest.result
            bug.case_ids.append(new.id)
            self.found[new.id] = new

    def _generated_trials(self, rules: tuple[str, ...], budget: Budget) -> Iterator[Trial]:
        laws = [law for law in EVERY_FORM if Selection(rules=rules).takes("", law.id)]
        trials = generated_trials(laws, self._runner, budget.seed)
        deadline = None if budget.seconds is None else time.monotonic() + budget.seconds
        return self._judged(islice(trials, budget.cases), deadline)

    def _judged(self, trials: Iterator[Trial], deadline: float | None = None) -> Iterator[Trial]:
        size = _BATCH if deadline is None else _BATCH // 20
        while (deadline is None or time.monotonic() < deadline) and (batch := list(islice(trials, size))):
            yield from self._runner.judged(batch)


def _failure_line(trial: Trial) -> bytes:
    return f"{trial.case.id} {astuple(trial.symptom)}\n".encode() if trial.symptom else b""


def _short(digest: "hashlib._Hash") -> str:
    return digest.hexdigest()[:12]
