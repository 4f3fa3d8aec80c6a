"""Groups the cases on which the adapter gave no trace: it threw, crashed or hung."""

from collections.abc import Iterator, Mapping, Sequence

from motion_oracle import Case

from ..fixtures.suite import Fixture
from ..judging.case_result import CaseResult
from .parameter_traits import parameter_traits
from .passes import Passes
from .standard import Standard
from .symptom import first_words
from .traits import callback_traits, played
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
    if len(set(map(_first_line, cases))) > 1:
        reason = f"One of them says: {reason}"
    traits = [
        _whole_case_traits(fixtures[case.id], standard) if case.id in fixtures else set() for case in cases
    ]
    when = conditions(set.intersection(*traits), len(cases), passes)[:1] if len(cases) > 1 else []
    return f"When {when[0]}, there is an error. {reason}" if when else f"There is an error. {reason}"


def _whole_case_traits(fixture: Fixture, standard: Standard) -> set[str]:
    """The step that went wrong is not known, so how far a motion has come says nothing."""
    case = played(fixture.case.steps, standard.corrected)
    traits = set(callback_traits(case.steps)).union(*map(parameter_traits, case.made.values()))
    return traits | {f"a step should be refused as {step.refusal}" for step in case.exact if step.refusal}
