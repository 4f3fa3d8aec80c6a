"""The result of one case."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from motion_oracle import Difference, StepTrace
from motion_oracle.model import Step

from ..adapters.connection import Fault
from .breach import Breach
from .traps import Trap

Outcome = Literal["pass", "fail", "skip", "error"]
#: The case needs an undeclared feature; the adapter answered `unsupported`; the oracle has no verdict;
#: a file of answers was made from an export that did not have the case.
SkipCause = Literal["feature", "unsupported", "no_verdict", "unanswered"]
#: `not seen`: the library never showed a quirk that is allowed and not required.
QuirkForm = Literal["litmotion", "corrected", "neither", "not seen", "not judged"]


class Evidence(Struct, frozen=True, omit_defaults=True):
    """A failed case and its trace, up to and including the step that differs."""

    steps: tuple[Step, ...]
    trace: tuple[StepTrace, ...]
    #: The indices of the steps whose later events were left out, to keep the document small.
    shortened: tuple[int, ...] = ()
    #: For the same reason, the trace's entries before this index are empty.
    first_traced: int = 0


class Shrunk(Struct, frozen=True):
    """A shorter case that the adapter was asked, and that fails in the same way."""

    evidence: Evidence
    difference: Difference


class PastHabits(Struct, frozen=True, omit_defaults=True):
    """Habits that the hello does not declare account for a case's first difference. This is what they would hide."""

    #: That of the first difference comes first.
    habits: tuple[str, ...]
    #: None if nothing else differs.
    evidence: Evidence | None = None
    difference: Difference | None = None


class CaseResult(Struct, frozen=True, omit_defaults=True):
    id: str
    outcome: Outcome
    #: Cases of a transcript have no rule and no `why`.
    rule: str | None = None
    why: str | None = None
    #: Why the case was skipped, or what the error was.
    reason: str | None = None
    skip_cause: SkipCause | None = None
    missing_features: tuple[str, ...] = ()
    #: Observations of a judged case that the adapter does not declare.
    unjudged: tuple[str, ...] = ()
    #: Sentences on figures and other parts of a user's fixture that this pass does not bear out.
    caveats: tuple[str, ...] = ()
    #: What caused an error; None if the adapter itself answered with `error`.
    fault: Fault | None = None
    #: The tail of the adapter's log, for an error.
    log: str | None = None
    difference: Difference | None = None
    #: A digest of all that was judged of a failed trace, which tells a changed difference from the same one.
    #: An error and an `unsupported` answer have one of their reason.
    fingerprint: str | None = None
    evidence: Evidence | None = None
    shrunk: Shrunk | None = None
    #: The declared habits without which the case would not pass, or that its difference allows for.
    habits: tuple[str, ...] = ()
    past_habits: PastHabits | None = None
    #: How far off a wrong value gets, past any habits, as a share of the motion's span.
    size: float | None = None
    #: A failed case of a law has this in place of `difference` and `evidence`.
    breach: Breach | None = None
    #: Plain words for each known mistake that the library behaves just like here.
    mistakes: tuple[str, ...] = ()
    #: The form that this case shows, of each quirk that it can tell.
    quirks: dict[str, QuirkForm] | None = None
    #: The case failed in the run, and passed in a fresh adapter. It fails again after the cases in `after`.
    unsteady: bool = False
    after: tuple[str, ...] = ()
    #: The baseline's reason, possibly empty, when this difference, error or `unsupported` is a known one.
    known: str | None = None
    #: The baseline has not met the case, so the gate holds whatever its outcome.
    newer: bool = False
    #: The flaw is too small to see, and the case is known for that reason alone.
    minor: bool = False
    #: The first edition of the laws that judges the case so.
    edition: int = 1
    rerun: str | None = None
    #: On their way to the results document, which has those of all cases in one list.
    traps: tuple[Trap, ...] = ()


def past_habits(case: CaseResult) -> CaseResult:
    """The case as it would be reported if the hello declared the habits that stand in the way."""
    if (past := case.past_habits) is None or past.difference is None:
        return case
    return replace(
        case, evidence=past.evidence, difference=past.difference, habits=(*case.habits, *past.habits)
    )


def not_run(case_id: str, rule: str | None, why: str | None = None) -> CaseResult:
    return CaseResult(case_id, "error", rule, why, "Not run, as the run ended early.", fault="not_run")
