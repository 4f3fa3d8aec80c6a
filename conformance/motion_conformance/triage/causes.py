"""Gives a results document its causes."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..fixtures.suite import Fixture
from ..judging.case_result import CaseResult
from ..results.cause import Cause, by_importance, rules_of
from ..results.document import Results

if TYPE_CHECKING:
    from ..mistakes import Mistake


def with_causes(
    results: Results, fixtures: Iterable[Fixture] | None = None, suspects: "Sequence[Mistake] | None" = None
) -> Results:
    """Without `fixtures`, a run's cases are taken to be the suite's.

    Causes that the document has already are kept, and parted where the gate has since found cases to be known.
    `suspects` takes the place of the catalogue of mistakes.
    """
    not_passed = {case.id: case for case in results.cases if case.outcome in ("fail", "error")}
    if sorted(case_id for cause in results.causes for case_id in cause.cases) == sorted(not_passed):
        parts = (part for cause in results.causes for part in _new_and_known(cause, not_passed))
        return replace(results, causes=by_importance(parts))
    from ..mistakes import CATALOGUE
    from .finder import CauseFinder

    if results.command == "laws" and results.causes:
        # The laws group their own failures, which leaves the errors.
        errors = [case for case in not_passed.values() if case.outcome == "error"]
        causes = (*results.causes, *CauseFinder(errors, {}, results.library, (), ()).causes())
        return replace(
            results, causes=by_importance(p for c in causes for p in _new_and_known(c, not_passed))
        )
    if fixtures is None and results.command == "run":
        from ..fixtures import load_suite

        fixtures = load_suite()
    by_id = {fixture.id: fixture for fixture in fixtures or ()}
    suspects = CATALOGUE if suspects is None else suspects
    try:
        finder = CauseFinder(results.cases, by_id, results.library, results.corrected, suspects)
        causes = finder.causes()
    except Exception as error:
        # Guesses take the oracle to odd cases. A fault there must not cost the user the verdict.
        if os.environ.get("MOTION_CONFORMANCE_DEBUG"):
            raise
        warning = (
            f"The failures are grouped by rule, as finding their causes met an internal error: {error!r}."
        )
        return with_causes(
            replace(results, causes=_by_rule(not_passed.values()), warnings=(*results.warnings, warning))
        )
    named = {case_id: cause.mistakes for cause in causes for case_id in cause.cases}
    # Results of 1.0 name mistakes and have no causes. What they say is kept.
    cases = tuple(
        replace(case, mistakes=named[case.id]) if case.id in named and not case.mistakes else case
        for case in finder.cases.values()
    )
    return replace(results, causes=causes, cases=cases)


def _by_rule(cases: Iterable[CaseResult]) -> tuple[Cause, ...]:
    ids: dict[str | None, list[str]] = {}
    for case in cases:
        ids.setdefault(case.rule, []).append(case.id)
    return tuple(
        Cause(f"Cases of {rule or 'no rule'} do not pass.", tuple(named)) for rule, named in ids.items()
    )


def _new_and_known(cause: Cause, cases: Mapping[str, CaseResult]) -> Iterator[Cause]:
    parts: dict[tuple[bool, bool], list[CaseResult]] = {}
    for case in (cases[case_id] for case_id in cause.cases):
        parts.setdefault((case.known is not None, case.minor), []).append(case)
    for (known, minor), part in parts.items():
        ids = tuple(case.id for case in part)
        sized = cause if cause.largest in ids else replace(cause, size=None, seconds=None, largest=None)
        effect = "digits" if minor else cause.effect
        yield replace(sized, cases=ids, rules=rules_of(part), known=known, minor=minor, effect=effect)
