"""The result of one case."""

from typing import Literal

from msgspec import Struct

from motion_oracle import Difference, StepTrace
from motion_oracle.model import Step

from .breach import Breach

Outcome = Literal["pass", "fail", "skip", "error"]
#: The case needs an undeclared feature; the adapter answered `unsupported`; the oracle has no verdict.
SkipCause = Literal["feature", "unsupported", "no_verdict"]
QuirkForm = Literal["litmotion", "corrected", "neither", "not judged"]


class Evidence(Struct, frozen=True, omit_defaults=True):
    """A failed case and its trace, up to and including the step that differs."""

    steps: tuple[Step, ...]
    trace: tuple[StepTrace, ...]
    #: The indices of the steps whose later events were left out, to keep the document small.
    shortened: tuple[int, ...] = ()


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
    #: The tail of the adapter's log, for an error.
    log: str | None = None
    difference: Difference | None = None
    #: A digest of all that was judged of a failed trace, which tells a changed difference from the same one.
    fingerprint: str | None = None
    evidence: Evidence | None = None
    #: A failed case of a law has this in place of `difference` and `evidence`.
    breach: Breach | None = None
    #: Plain words for each known mistake that the library behaves just like here.
    mistakes: tuple[str, ...] = ()
    #: The form that this case shows, of each quirk that it can tell.
    quirks: dict[str, QuirkForm] | None = None
    #: The baseline's reason, possibly empty, when this difference is a known one.
    known: str | None = None
    rerun: str | None = None
