"""The results document. Every report is a view of it, and `--json` saves it as it is."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from motion_oracle import Difference, StepTrace
from motion_oracle.model import Step

from .errors import InputError
from .files import read_text
from .protocol import Hello

RESULTS_FORMAT = 1
MAX_RESULTS_BYTES = 256 * 2**20
#: The reason of the error of each case that a run did not get to.
NOT_RUN = "Not run, as the run ended early."

Outcome = Literal["pass", "fail", "skip", "error"]
#: The case needs an undeclared feature; the adapter answered `unsupported`; the oracle has no verdict.
SkipCause = Literal["feature", "unsupported", "no_verdict"]
QuirkForm = Literal["litmotion", "corrected", "neither", "not judged"]
ProblemKind = Literal[
    "new_difference",
    "changed_difference",
    "error",
    "unexpected_pass",
    "became_skip",
    "unsupported",
    "stale_entry",
]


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
    #: Plain words for each known mistake that the library behaves just like here.
    mistakes: tuple[str, ...] = ()
    #: The form that this case shows, of each quirk that it can tell.
    quirks: dict[str, QuirkForm] | None = None
    #: The baseline's reason, possibly empty, when this difference is a known one.
    known: str | None = None
    rerun: str | None = None


class Problem(Struct, frozen=True):
    """One reason that the gate does not hold."""

    kind: ProblemKind
    case: str
    message: str
    #: What to do about it.
    action: str


class Suite(Struct, frozen=True):
    version: str
    #: SHA-256 over all the fixtures that were loaded, or over a transcript's cases.
    digest: str
    #: How many cases there were before selection and sharding.
    size: int


class Fuzzing(Struct, frozen=True):
    """Of the generated cases, `Results.cases` has those that passed or have no verdict, and then the findings."""

    seed: int
    generated: int
    passed: int
    #: Those that failed: the first of a finding, or only showing one again.
    first_seen: int
    repeated: int
    #: Not sent, for having all that it takes to make the adapter crash or hang as it did before.
    withheld: int
    ignored: tuple[str, ...]
    #: The fixture of each finding.
    files: tuple[str, ...]


class Results(Struct, frozen=True, kw_only=True):
    format: int = RESULTS_FORMAT
    command: Literal["run", "check", "fuzz"]
    suite: Suite
    library: Hello
    #: The quirks that the user declared corrected, and the form that the library has of each quirk.
    corrected: tuple[str, ...] = ()
    quirks: dict[str, QuirkForm] = {}
    #: The patterns that cases were selected by, and the shard as (I, N).
    selection: tuple[str, ...] = ()
    shard: tuple[int, int] | None = None
    baseline: str | None = None
    problems: tuple[Problem, ...] = ()
    warnings: tuple[str, ...] = ()
    #: Why the run ended early, if it did.
    stopped: str | None = None
    fuzzing: Fuzzing | None = None
    cases: tuple[CaseResult, ...]

    @property
    def exit_status(self) -> int:
        """0 when the gate holds, 1 when it does not, and 2 when there is no verdict."""
        if self.problems:
            return 1
        judged = any(case.outcome in ("pass", "fail") for case in self.cases)
        undecided = any(case.skip_cause == "no_verdict" for case in self.cases)
        return 0 if judged and not undecided and not self.stopped else 2


class _Versioned(Struct):
    format: int


def encode_results(results: Results) -> str:
    return msgspec.json.format(msgspec.json.encode(results), indent=1).decode() + "\n"


def load_results(path: Path) -> Results:
    text = read_text(path, MAX_RESULTS_BYTES)
    try:
        version = msgspec.json.decode(text, type=_Versioned).format
        if version != RESULTS_FORMAT:
            raise InputError(
                f"{path}: the results are in format {version}, which needs a later motion-conformance."
            )
        return _consistent(msgspec.json.decode(text, type=Results))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: this is not a results file, as written by --json: {error}") from None


def _consistent(results: Results) -> Results:
    """Raises `ValueError` for a document that an edit has set at odds with itself."""
    with_problem = {problem.case for problem in results.problems}
    for case in results.cases:
        if case.outcome in ("fail", "error") and case.known is None and case.id not in with_problem:
            raise ValueError(f"'{case.id}' did not pass, but is neither known nor among the problems")
        steps = {len(case.evidence.steps), len(case.evidence.trace)} if case.evidence else set()
        if case.difference and steps - {case.difference.step + 1}:
            raise ValueError(f"the evidence of '{case.id}' does not end at the step that differs")
    return results
