"""The results document. Every report is a view of it, and `--json` saves it as it is."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..errors import InputError
from ..fixtures.suite import Suite
from ..inputs.files import read_text
from ..judging.case_result import CaseResult, QuirkForm
from ..judging.traps import Trap
from ..protocol.messages import Hello
from .cause import Cause
from .commands import COMMANDS, Command, CommandName

RESULTS_FORMAT = 1
MAX_RESULTS_BYTES = 256 * 2**20

ProblemKind = Literal[
    "new_difference",
    "changed_difference",
    "error",
    "unexpected_pass",
    "became_skip",
    "unsupported",
    "stale_entry",
]


class Problem(Struct, frozen=True):
    """One reason that the gate does not hold."""

    kind: ProblemKind
    case: str
    message: str
    #: What to do about it.
    action: str


class Fuzzing(Struct, frozen=True):
    """Of the generated cases, `Results.cases` has those that passed or have no verdict, and then the findings."""

    seed: int
    generated: int
    passed: int
    #: The cases that failed, as the first to show a finding or as a repeat of one.
    first_seen: int
    repeated: int
    #: Not sent, for having all that it takes to make the adapter crash or hang as it did before.
    withheld: int
    ignored: tuple[str, ...]
    #: The fixture of each finding.
    files: tuple[str, ...]
    #: How many more findings were differences that the baseline accepts. They are neither saved nor shown.
    accepted: int = 0


class Sample(Struct, frozen=True):
    """Generated cases of `laws` that can be made again, and a digest of the failures among them."""

    seed: int
    cases: int
    failures: str
    #: The patterns that the laws were selected by.
    rules: tuple[str, ...] = ()


class Generation(Struct, frozen=True):
    """The generated cases of `laws`. `Results.cases` has only the new findings among them."""

    seed: int
    passed: int
    failed: int
    unjudged: int
    interrupted: bool = False
    sample: Sample | None = None


class Results(Struct, frozen=True, kw_only=True):
    format: int = RESULTS_FORMAT
    command: CommandName
    suite: Suite
    library: Hello
    #: No adapter was named, so the bundled port stood in.
    no_library: bool = False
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
    generation: Generation | None = None
    #: The most important first. Every failed case is in exactly one.
    causes: tuple[Cause, ...] = ()
    #: Of a transcript and of the user's own fixtures, in the order of cases and steps.
    traps: tuple[Trap, ...] = ()
    cases: tuple[CaseResult, ...]

    @property
    def mode(self) -> Command:
        return COMMANDS[self.command]

    @property
    def exit_status(self) -> int:
        """0 when the gate holds, 1 when it does not, and 2 when there is no verdict."""
        if self.problems:
            return 1
        judged = any(case.outcome in ("pass", "fail") for case in self.cases)
        judged |= bool(self.fuzzing and self.fuzzing.accepted)
        undecided = any(case.skip_cause == "no_verdict" for case in self.cases)
        return 0 if judged and not undecided and not self.stopped else 2


def with_traps_listed(results: Results) -> Results:
    traps = tuple(trap for case in results.cases for trap in case.traps)
    cases = tuple(replace(case, traps=()) if case.traps else case for case in results.cases)
    return replace(results, traps=traps, cases=cases)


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
        for shown in (case, case.shrunk or case):
            steps = {len(shown.evidence.steps), len(shown.evidence.trace)} if shown.evidence else set()
            if shown.difference and steps - {shown.difference.step + 1}:
                raise ValueError(f"the evidence of '{case.id}' does not end at the step that differs")
    return results
