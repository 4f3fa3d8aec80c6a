"""Runs fixtures against an adapter."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import IO

from msgspec.structs import replace

from motion_oracle import QUIRKS, Case, Create, OracleError, Tick, survey

from ..adapters.answer_file import AnswerFile
from ..adapters.connection import DEFAULT_TIMEOUT, Breakdown, Connection
from ..errors import HandshakeError, InputError, KeepsDyingError
from ..fixtures.editions import edition_of
from ..fixtures.suite import Fixture, Selection, describe_suite
from ..inputs.spelling import quirk_names
from ..judging.assessor import Assessor, library_quirks
from ..judging.case_result import CaseResult, not_run
from ..protocol.adapter import Adapter
from ..protocol.messages import Answer, encode_line
from ..protocol.transcripts import transcript_heading
from ..results.document import Results
from ..results.gate import Baseline, gated, marked
from ..triage.causes import with_causes
from .leaks import rechecked
from .unanswered import never_asked

#: After this many breakdowns in a row, the adapter must show that it can still answer anything at all.
_BREAKDOWNS_BEFORE_PROBE = 3
_MOST_BREAKDOWNS_IN_A_ROW = 100
PROBE = Case("probe/simplest", (Create(), Tick(0.25)))


class _UnknownQuirkError(InputError, ValueError):
    """Callers may catch either."""


def run_suite(
    adapter: Adapter | Callable[[], Adapter],
    fixtures: Sequence[Fixture] | None = None,
    corrected: Iterable[str] = (),
    *,
    timeout: float = DEFAULT_TIMEOUT,
) -> Results:
    """Runs the bundled suite, or these fixtures, against an adapter in process."""
    from ..adapters.in_process import InProcessConnection
    from ..adapters.lookup import instance_of
    from ..fixtures import load_suite

    fixtures = load_suite() if fixtures is None else fixtures
    try:
        quirks = quirk_names(corrected, QUIRKS)
    except ValueError as error:
        raise _UnknownQuirkError(str(error)) from None
    connection = InProcessConnection(lambda: instance_of(adapter), timeout)
    return with_causes(gated(run(connection, fixtures, Selection(), quirks)), fixtures)


def require_specified(fixtures: Sequence[Fixture], corrected: Sequence[str]) -> None:
    """Loading checks cases against LitMotion as it is. A corrected quirk can take one of the user's elsewhere."""
    for fixture in fixtures:
        try:
            if corrected and fixture.file:
                survey(fixture.case, corrected=corrected, steps=())
        except OracleError as error:
            raise InputError(
                f"{fixture.place}: with the corrected quirks, '{fixture.id}' cannot be judged: {error}."
            ) from None


def run(
    connection: Connection,
    fixtures: Sequence[Fixture],
    selection: Selection,
    corrected: tuple[str, ...],
    *,
    record: IO[bytes] | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    baseline: Baseline | None = None,
) -> Results:
    """Results without the gate's verdict. Closes the connection.

    A failure is checked again in a fresh adapter, unless the baseline knows it.
    """
    known = baseline or Baseline("")
    assessor, stopped = Assessor(connection.hello, corrected, known.fingerprints()), None
    results: dict[str, CaseResult] = {}
    wrong_answers: dict[str, Answer] = {}

    def assess_again(fixture: Fixture, answer: Answer) -> CaseResult:
        is_same = answer == wrong_answers.get(fixture.id)
        return results[fixture.id] if is_same else assessor.assess(fixture, answer)

    try:
        selected = selection.apply(fixtures)
        require_specified(selected, corrected)
        results = {fixture.id: skip for fixture in selected if (skip := assessor.skip(fixture))}
        if isinstance(connection, AnswerFile):
            results = never_asked(fixtures, connection.answered) | results
        asked = [fixture for fixture in selected if fixture.id not in results]
        if record:
            record.write(transcript_heading(connection.hello, len(asked)))
        for done, (fixture, answer) in enumerate(Questioner(connection).answers(asked), 1):
            results[fixture.id] = assessor.assess(fixture, answer)
            if results[fixture.id].outcome == "fail":
                wrong_answers[fixture.id] = answer
            if record:
                record.write(encode_line(fixture.case) + encode_line(answer))
            progress(done, len(asked))
    except (KeepsDyingError, HandshakeError) as error:
        stopped = f"{error} Cases not run: {sum(f.id not in results for f in selected):,}."
    finally:
        warnings = assessor.capabilities.warnings() + connection.close()
    failed = [
        f
        for f in asked
        if not stopped
        and results[f.id].outcome == "fail"
        and marked(results[f.id], known, edition_of(f)).known is None
    ]
    if failed and not isinstance(connection, AnswerFile):
        try:
            results |= rechecked(asked, results, failed, partial(_ask_fresh, connection, assess_again))
            results |= _shrunk([results[fixture.id] for fixture in failed], connection, corrected)
        except (KeepsDyingError, HandshakeError) as error:
            warnings.append(f"The failures could not be checked again in a fresh adapter. {error}")
    cases = tuple(results.get(f.id) or not_run(f.id, f.rule, f.why) for f in selected)
    warnings += [f"In {case.id}, {caveat}" for case in cases for caveat in case.caveats]
    return Results(
        command="run",
        suite=describe_suite(fixtures),
        library=connection.hello,
        corrected=corrected,
        quirks=library_quirks(cases),
        selection=selection.patterns,
        shard=selection.shard,
        warnings=tuple(warnings),
        stopped=stopped,
        cases=cases,
    )


def _shrunk(
    failed: list[CaseResult], connection: Connection, corrected: Sequence[str]
) -> dict[str, CaseResult]:
    from ..triage.finder import CauseFinder

    try:
        found = CauseFinder(failed, {}, connection.hello, corrected, ()).shrink(partial(ask, connection))
    finally:
        connection.close()
    return {case.id: replace(case, shrunk=found[case.id]) for case in failed if case.id in found}


def _ask_fresh(
    connection: Connection,
    assess: Callable[[Fixture, Answer], CaseResult],
    fixtures: Sequence[Fixture],
    last: int,
) -> list[CaseResult]:
    try:
        answers = deque(Questioner(connection).answers(fixtures), maxlen=last)
    finally:
        connection.close()
    return [assess(fixture, answer) for fixture, answer in answers]


def ask(connection: Connection, case: Case) -> Answer:
    (answer,) = connection.answers([case])
    return answer


class Questioner:
    """Asks each case once, and starts the adapter again whenever it breaks down."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._breakdowns = 0

    def answers(self, fixtures: Sequence[Fixture]) -> Iterator[tuple[Fixture, Answer]]:
        done = 0
        while done < len(fixtures):
            if self._keeps_dying():
                raise KeepsDyingError(
                    f"The adapter keeps dying: it broke down on {self._breakdowns} cases in a row."
                )
            for answer in self._connection.answers([fixture.case for fixture in fixtures[done:]]):
                self._breakdowns = self._breakdowns + 1 if isinstance(answer, Breakdown) else 0
                yield fixtures[done], answer
                done += 1

    def _keeps_dying(self) -> bool:
        if self._breakdowns == _BREAKDOWNS_BEFORE_PROBE:
            return isinstance(ask(self._connection, PROBE), Breakdown)
        return self._breakdowns >= _MOST_BREAKDOWNS_IN_A_ROW
