"""Groups the cases on which the adapter gave no trace: it threw, crashed or hung."""

from collections.abc import Iterator, Mapping, Sequence

from motion_oracle import Case

from ..fixtures.suite import Fixture
from ..judging.case_result import CaseResult
from .passes import Passes
from .standard import Standard
from .symptom import first_words
from .traits import played
from .wording import conditions

_LONGEST_REASON = 160


def error_groups(errors: Sequence[CaseResult], fixtures: Mapping[str, Fixture]) -> Iterator[list[CaseResult]]:
    groups: dict[str, list[CaseResult]] = {}
    for case in errors:
        asked = fixtures[case.id].case if case.id in fixtures else Case(case.id, ())
        groups.setdefault(first_words(case.reason or "", asked), []).append(case)
    return iter(groups.values())


def _first_line(case: CaseResult) -> str:
    return (case.reason or "").partition("\n")[0].strip()


def error_summary(
    cases: Sequence[CaseResult], fixtures: Mapping[str, Fixture], standard: Standard, passes: Passes
) -> str:
    if cases[0].fault == "not_run":
        return _first_line(cases[0])
    reason = _first_line(cases[0])
    reason = reason[:_LONGEST_REASON] + "…" if len(reason) > _LONGEST_REASON else reason.rstrip(".") + "."
    # The step that went wrong is not known, so a trait counts wherever a case has it.
    traits = [
        frozenset[str]().union(
            *(traits for _, traits in played(fixture.case.steps, standard.corrected).situations)
        )
        for case in cases
        if (fixture := fixtures.get(case.id))
    ]
    shared = frozenset.intersection(*traits) if len(traits) > 1 else ()
    when = conditions(shared, passes)
    return (
        f"When {' and '.join(when)}, there is an error. {reason}" if when else f"There is an error. {reason}"
    )
