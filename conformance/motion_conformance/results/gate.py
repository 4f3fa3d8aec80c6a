"""Decides whether results are as they should be: free of differences, or with just those of a baseline."""

from collections.abc import Container, Iterator

from msgspec import Struct
from msgspec.structs import replace

from ..judging.case_result import CaseResult
from ..protocol.features import Capabilities
from ..protocol.messages import Hello
from .document import Problem, ProblemKind, Results

_UPDATE = "run again with --update-baseline"
ACTIONS: dict[ProblemKind, str] = {
    "new_difference": f"Mend the library or, if the difference is meant, {_UPDATE} and write the reason.",
    "changed_difference": f"Look at what the library does now and, if it is meant, {_UPDATE}.",
    "error": "Mend the adapter or the library. An error cannot go in a baseline.",
    "unexpected_pass": f"The difference is gone: {_UPDATE} to keep it so.",
    "became_skip": f"Declare the feature again or, if it was dropped on purpose, {_UPDATE}.",
    "unsupported": "Answer the case, or take the feature out of the adapter's hello.",
    "stale_entry": f"Correct the entry, or {_UPDATE} on the whole suite to remove it.",
}


class KnownDifference(Struct, frozen=True):
    rule: str | None
    #: What the library did, in words and as a fingerprint.
    observed: str
    fingerprint: str
    #: A reason for this case alone, beside that of its rule.
    reason: str = ""


class Baseline(Struct, frozen=True):
    name: str
    differences: dict[str, KnownDifference] = {}
    #: By rule.
    reasons: dict[str | None, str] = {}
    passing: frozenset[str] = frozenset()
    #: The name in the hello of the library that it was written for.
    library: str | None = None
    #: Observations that were judged. Losing one weakens every pass without making any a skip.
    observations: frozenset[str] = frozenset()


def observed_text(case: CaseResult) -> str:
    assert case.difference is not None
    return f"step {case.difference.step + 1}, {case.difference.subject}: {case.difference.actual}"


def gated(
    results: Results, baseline: Baseline | None = None, existing: Container[str] | None = None
) -> Results:
    """`existing` has the id of every case that there is, selected or not; None if some were not loaded."""
    known = baseline or Baseline("")
    problems = [problem for case in results.cases if (problem := problem_of(case, known))]
    problems += baseline_problems(results.library, known, existing)
    cases = tuple(
        replace(case, known=reason) if (reason := known_reason(case, known)) is not None else case
        for case in results.cases
    )
    return replace(
        results, cases=cases, problems=tuple(problems), baseline=baseline.name if baseline else None
    )


def known_reason(case: CaseResult, baseline: Baseline) -> str | None:
    """The baseline's reason, if the case differs in just the way that it lists."""
    entry = baseline.differences.get(case.id)
    if (
        entry is None
        or case.outcome != "fail"
        or (entry.rule, entry.fingerprint) != (case.rule, case.fingerprint)
    ):
        return None
    return entry.reason or baseline.reasons.get(entry.rule, "")


def problem_of(case: CaseResult, baseline: Baseline) -> Problem | None:
    entry = baseline.differences.get(case.id)
    if case.outcome == "error":
        return _problem("error", case.id, case.reason or "")
    if case.skip_cause == "unsupported":
        return _problem(
            "unsupported", case.id, f"It needs only declared features, but the adapter says: {case.reason}"
        )
    if case.skip_cause == "feature" and (entry or case.id in baseline.passing):
        return _problem(
            "became_skip", case.id, f"It {'was judged' if entry else 'passed'} before, and now {case.reason}."
        )
    if case.outcome == "pass" and entry:
        return _problem("unexpected_pass", case.id, "It passes, but the baseline lists it as a difference.")
    if case.outcome != "fail" or known_reason(case, baseline) is not None:
        return None
    now = observed_text(case)
    if entry is None:
        return _problem("new_difference", case.id, now)
    if entry.rule != case.rule:
        return _problem(
            "stale_entry", case.id, f"It is listed under the rule {entry.rule}, but belongs to {case.rule}."
        )
    change = (
        f"Was {entry.observed}. Now {now}."
        if now != entry.observed
        else f"Still {now}, but the rest of the trace changed."
    )
    return _problem("changed_difference", case.id, change)


def baseline_problems(hello: Hello, baseline: Baseline, existing: Container[str] | None) -> Iterator[Problem]:
    """Those that belong to no case of the run."""
    for observation in sorted(baseline.observations - Capabilities(hello).observable):
        yield _problem(
            "became_skip", f"observation {observation}", "It was judged before, and is no longer declared."
        )
    for case_id in sorted({*baseline.differences, *baseline.passing}):
        if existing is not None and case_id not in existing:
            yield _problem(
                "stale_entry", case_id, "The baseline lists this case, but there is none with that id."
            )


def _problem(kind: ProblemKind, case: str, message: str) -> Problem:
    return Problem(kind, case, message, ACTIONS[kind])
