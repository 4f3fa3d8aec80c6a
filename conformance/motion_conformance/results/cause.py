"""A cause: one reason that a group of cases fails."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

from ..judging.case_result import CaseResult

#: Wrong under any design; a difference from LitMotion; a quirk that the library has corrected without declaring it.
CauseKind = Literal["broken", "difference", "corrected"]
#: What a player would notice of a cause, the worst first. `reports/cause_text.py` has the words for each.
Effect = Literal["breakdown", "ending", "motion", "unusual", "events", "state", "digits"]
#: As a share of the span: a pixel in five hundred. The usual Expo and Elastic formulas miss their ends by half that.
TOO_SMALL_TO_SEE = 0.002
#: From here on any difference is noticed, so what counts is how often it comes.
_PLAIN_TO_SEE = 0.1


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
    #: The worst that any of its cases shows. None in results from before 1.2.
    effect: Effect | None = None
    #: Its largest difference, in a value as a share of the span or else in time, and the case that has it.
    size: float | None = None
    seconds: float | None = None
    largest: str | None = None
    #: How many of its cases show a wrong ending or value in a usual situation.
    noticed: int = 0
    #: A flaw under the laws that is too small to see, and so does not fail the gate.
    minor: bool = False


def by_importance(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """What breaks the gate comes first; then what a player would notice most; then what has the most cases."""
    causes = list(causes)
    failed = sum(len(cause.cases) for cause in causes)

    def rank(cause: Cause) -> tuple[float, ...]:
        effect = get_args(Effect).index(cause.effect or "motion")
        # An ending and a value on the way both show, so their size and how often they come decide first.
        tier = effect + (cause.effect == "ending")
        # A fault behind most failures, such as a wrong clock, spoils every motion.
        tier = -1 if cause.kind == "broken" and 2 * cause.noticed > failed else tier
        is_sized = cause.size is not None and cause.effect in ("motion", "unusual", "digits")
        size = min(cause.size or 0, _PLAIN_TO_SEE) if is_sized else _PLAIN_TO_SEE
        standing = cause.minor, cause.known, cause.kind == "corrected"
        return *standing, tier, cause.kind != "broken", -size, -cause.noticed, effect, -len(cause.cases)

    return tuple(sorted(causes, key=rank))


def rules_of(cases: Iterable[CaseResult]) -> tuple[str, ...]:
    return tuple(rule for rule, _ in Counter(case.rule for case in cases if case.rule).most_common())
