"""Decides whether results are as they should be: free of differences, or with just those of a baseline."""

from collections.abc import Container, Iterator, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..errors import InputError
from ..fixtures.editions import CURRENT_EDITION, LAWS_EDITION
from ..judging.case_result import CaseResult
from ..judging.coverage import FINER_VALUES, is_too_coarse
from ..judging.fingerprints import has_marks, is_same_error, same_fingerprint
from ..judging.habits import judged_habits
from ..judging.random_marks import is_like_figure
from ..protocol.features import FEATURE_OF, Capabilities
from ..protocol.messages import Hello
from .commands import COMMANDS
from .document import Problem, ProblemKind, Results, Sample

_LAW_PREFIX = "law/"
_UPDATE = "run again with --update-baseline"
_NEWER = "The case is newer than the baseline, so it is not gated until the next --update-baseline."
ACTIONS: dict[ProblemKind, str] = {
    "new_difference": f"Mend the library or, if the difference is meant, {_UPDATE} and write the reason.",
    "changed_difference": f"Look at what the library does now and, if it is meant, {_UPDATE}.",
    "error": f"Mend the adapter or the library or, if the error is meant, {_UPDATE} --accept-errors.",
    "unexpected_pass": f"The difference is gone: {_UPDATE} to keep it so.",
    "became_skip": f"Have it judged again or, if it was dropped on purpose, {_UPDATE}.",
    "unsupported": f"Answer the case, say in the hello what the library lacks, or {_UPDATE}.",
    "stale_entry": f"Correct the entry, or {_UPDATE} on the whole suite to remove it.",
}

#: The ways in which a case can fall short, and be listed in a baseline.
Shortfall = Literal["fail", "error", "unsupported"]


class KnownDifference(Struct, frozen=True):
    rule: str | None
    #: What the library did, in words and as a fingerprint.
    observed: str
    fingerprint: str
    #: A reason for this case alone, beside that of its rule.
    reason: str = ""
    outcome: Shortfall = "fail"


class Terms(Struct, frozen=True):
    """How closely the library was judged. Less weakens every pass, without making any a skip."""

    #: The edition whose cases the baseline has met.
    edition: int
    observations: frozenset[str] = frozenset()
    #: None in a file that does not state it.
    value_resolution: float | None = None
    time_resolution: float | None = None
    eases: frozenset[str] = frozenset()
    habits: frozenset[str] = frozenset()


class Baseline(Struct, frozen=True):
    name: str
    differences: dict[str, KnownDifference] = {}
    #: By rule.
    reasons: dict[str | None, str] = {}
    passing: frozenset[str] = frozenset()
    #: The name in the hello of the library that it was written for.
    library: str | None = None
    #: `run` and `laws` can share a file, and an update of one must not loosen the other's gate.
    suite: Terms = Terms(CURRENT_EDITION)
    laws: Terms = Terms(LAWS_EDITION)
    #: The generated cases of the laws that it has met.
    sample: Sample | None = None

    def terms(self, of_laws: bool) -> Terms:
        return self.laws if of_laws else self.suite

    def lists(self, case_id: str) -> bool:
        return case_id in self.differences or case_id in self.passing

    def fingerprints(self) -> dict[str, str]:
        return {case_id: entry.fingerprint for case_id, entry in self.differences.items()}

    def reason_for(self, entry: KnownDifference) -> str:
        return entry.reason or self.reasons.get(entry.rule, "")


def is_law(case_id: str) -> bool:
    return case_id.startswith(_LAW_PREFIX)


def require_same_library(baseline: Baseline, hello: Hello) -> None:
    if baseline.library not in (None, hello.name):
        raise InputError(
            f"{baseline.name} is the baseline of '{baseline.library}', but the adapter is that of '{hello.name}'. "
            "Pass the right adapter (--adapter NAME, a command after '--', or --config FILE) or another --baseline. "
            "If the library was renamed, change 'library' in the file."
        )


def shortfall_of(case: CaseResult) -> Shortfall | None:
    if case.outcome in ("fail", "error"):
        return case.outcome
    return "unsupported" if case.skip_cause == "unsupported" else None


def observed_text(case: CaseResult) -> str:
    if difference := case.difference:
        return f"step {difference.step + 1}, {difference.subject}: {difference.actual}"
    first_line = (case.reason or "").partition("\n")[0][:300]
    return first_line if case.outcome == "fail" else f"{shortfall_of(case)}: {first_line}"


def is_newer(case_id: str, baseline: Baseline, editions: Mapping[str, int]) -> bool:
    """Whether the baseline has not met the case, and so does not guard it yet."""
    return editions.get(case_id, 1) > baseline.terms(is_law(case_id)).edition and not baseline.lists(case_id)


def is_stale(case_id: str, existing: Container[str] | None, command: str) -> bool:
    """`run` and `laws` can share a baseline, and each leaves the other's entries alone."""
    is_foreign = is_law(case_id) != COMMANDS[command].of_laws
    return existing is not None and not is_foreign and case_id not in existing


def gated(
    results: Results,
    baseline: Baseline | None = None,
    existing: Container[str] | None = None,
    editions: Mapping[str, int] = {},
) -> Results:
    """`existing` has the id of every case that there is, selected or not; None if some were not loaded.

    `editions` has the edition of each case, of the suite or of the laws. One that it lacks is of the first.
    """
    known = baseline or Baseline("")
    cases = tuple(marked(case, known, editions.get(case.id, 1)) for case in results.cases)
    cases = tuple(
        replace(case, newer=True) if case.outcome == "pass" and is_newer(case.id, known, editions) else case
        for case in cases
    )
    problems = [problem for case in cases if (problem := problem_of(case, known, results.library))]
    problems += baseline_problems(results.library, known, existing, results.command)
    return replace(
        results, cases=cases, problems=tuple(problems), baseline=baseline.name if baseline else None
    )


def marked(case: CaseResult, baseline: Baseline, edition: int = 1) -> CaseResult:
    """With `known` set if the case falls short in just the way that is listed, or is newer than the list."""
    if shortfall_of(case) is None or case.fault == "not_run":
        return case
    if max(edition, case.edition) > baseline.terms(is_law(case.id)).edition and not baseline.lists(case.id):
        return replace(case, known=_NEWER, newer=True)
    entry = baseline.differences.get(case.id)
    if (
        entry is not None
        and (entry.rule, entry.outcome) == (case.rule, shortfall_of(case))
        and _is_unchanged(entry, case)
    ):
        return replace(case, known=baseline.reason_for(entry))
    return case


def _is_unchanged(entry: KnownDifference, case: CaseResult) -> bool:
    stored_words = entry.observed.partition(": ")[2]
    if entry.outcome != "fail":
        return is_same_error(entry.fingerprint, stored_words, case.fingerprint, case.reason or "")
    if not same_fingerprint(entry.fingerprint, case.fingerprint):
        return False
    if has_marks(entry.fingerprint) or not (case.difference and case.evidence):
        return True
    return is_like_figure(stored_words, case.evidence.steps, case.difference)


def problem_of(case: CaseResult, baseline: Baseline, hello: Hello) -> Problem | None:
    """The problem, if any, of a case that has been through `marked`."""
    entry, shortfall = baseline.differences.get(case.id), shortfall_of(case)
    if case.known is not None or case.skip_cause == "no_verdict":
        return None
    # It is the suite that has changed, and not the library.
    if shortfall is None and case.edition > baseline.terms(is_law(case.id)).edition:
        return None
    if case.outcome == "pass":
        message = "It passes, but the baseline lists it as a difference."
        return _problem("unexpected_pass", case.id, message) if entry else None
    if shortfall is None:
        if not baseline.lists(case.id) or _was_never_judged(case, baseline, hello):
            return None
        before = "was listed" if entry else "passed"
        return _problem("became_skip", case.id, f"It {before} before, and now {case.reason}.")
    if shortfall == "error":
        change = f" The baseline has another {entry.observed}" if entry and entry.outcome == "error" else ""
        return _problem("error", case.id, f"{case.reason}{change}")
    if shortfall == "unsupported" and not (entry and entry.outcome == "unsupported"):
        message = f"It needs only declared features, but the adapter says: {case.reason}"
        return _problem("unsupported", case.id, message)
    now = observed_text(case)
    if entry is None:
        return _problem("new_difference", case.id, now)
    if entry.rule != case.rule:
        message = f"It is listed under the rule {entry.rule}, but belongs to {case.rule}."
        return _problem("stale_entry", case.id, message)
    if now == entry.observed:
        return _problem("changed_difference", case.id, f"Still {now}, but the rest of the trace changed.")
    return _problem("changed_difference", case.id, f"Was {entry.observed}. Now {now}.")


def _was_never_judged(case: CaseResult, baseline: Baseline, hello: Hello) -> bool:
    """The first edition counted some cases as passed whose point it could not see. Nothing was lost with those."""
    if is_law(case.id) or baseline.suite.edition > 1:
        return False
    unseen = {f"observe.{name}" for name in FEATURE_OF if name not in baseline.suite.observations}
    if baseline.suite.value_resolution is None and not is_too_coarse(hello.value_resolution, 1.0):
        unseen.add(FINER_VALUES)
    return bool(case.missing_features) and unseen.issuperset(case.missing_features)


def baseline_problems(
    hello: Hello, baseline: Baseline, existing: Container[str] | None, command: str = "run"
) -> Iterator[Problem]:
    """The problems that belong to no case of the run."""
    capabilities, terms = Capabilities(hello), baseline.terms(COMMANDS[command].of_laws)
    for what, lost in (
        ("observation", terms.observations - capabilities.observable),
        ("ease", terms.eases - capabilities.eases),
    ):
        for name in sorted(lost):
            yield _problem(
                "became_skip", f"{what} {name}", "It was judged before, and is no longer declared."
            )
    if baseline.passing and not COMMANDS[command].of_laws:
        for habit in judged_habits(set(hello.habits) - terms.habits):
            yield _problem("became_skip", f"habit {habit}", "It is newly declared, so less is judged.")
    for field in ("value_resolution", "time_resolution"):
        before, now = getattr(terms, field), getattr(hello, field)
        if before is not None and now > before:
            yield _problem("became_skip", field, f"It was {before:g} and is now {now:g}, so less is judged.")
    for case_id in sorted({*baseline.differences, *baseline.passing}):
        if is_stale(case_id, existing, command):
            message = "The baseline lists this case, but there is none with that id."
            yield _problem("stale_entry", case_id, message)


def _problem(kind: ProblemKind, case: str, message: str) -> Problem:
    return Problem(kind, case, message, ACTIONS[kind])
