"""A cause: one reason that a group of cases fails."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

from ..judging.case_result import CaseResult

#: Wrong under any design; a difference from LitMotion; a quirk that the library has corrected without declaring it.
CauseKind = Literal["broken", "difference", "corrected"]


class Cause(Struct, frozen=True):
    #: One plain sentence.
    summary: str
    #: The ids of the cases that fail or have an error for this reason, the simplest first.
    cases: tuple[str, ...]
    kind: CauseKind = "difference"
    #: The rules of those cases, the one with the most first.
    rules: tuple[str, ...] = ()
    #: Plain words for each known mistake that explains all of the cases. With several, any one of them may be it.
    mistakes: tuple[str, ...] = ()
    #: Whether the baseline holds its cases. Known and new cases never share a cause.
    known: bool = False


def by_importance(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """What breaks the gate comes first; then by kind; then the one with the most cases."""
    kinds = get_args(CauseKind)
    return tuple(sorted(causes, key=lambda cause: (cause.known, kinds.index(cause.kind), -len(cause.cases))))


def rules_of(cases: Iterable[CaseResult]) -> tuple[str, ...]:
    return tuple(rule for rule, _ in Counter(case.rule for case in cases if case.rule).most_common())
