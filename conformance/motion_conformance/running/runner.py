"""Runs fixtures against an adapter."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import IO

from motion_oracle import QUIRKS, OracleError
from motion_oracle.acceptance.survey import survey_or_bound

from ..adapters.connection import DEFAULT_TIMEOUT, Connection
from ..adapters.library import Library
from ..errors import HandshakeError, InputError, KeepsDyingError
from ..fixtures.editions import edition_of
from ..fixtures.suite import Fixture, Selection, describe_suite
from ..inputs.spelling import quirk_names
from ..judging.assessor import Assessor
from ..judging.case_result import CaseResult, not_run
from ..judging.quirk_forms import library_quirks
from ..protocol.adapter import Adapter
from ..protocol.messages import Answer
from ..results.document import Results, with_traps_listed
from ..results.gate import Baseline, gated, marked
from ..triage.causes import with_causes
from .leaks import rechecked
from .unanswered import never_asked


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
                survey_or_bound(fixture.case, corrected=corrected, steps=())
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
    library, known = Library(connection), baseline or Baseline("")
    assessor = Assessor(library.hello, corrected, known.fingerprints(), names_traps=True)
    stopped = None
    results: dict[str, CaseResult] = {}
    wrong_answers: dict[str, Answer] = {}

    def assess_again(fixture: Fixture, answer: Answer) -> CaseResult:
        is_same = answer == wrong_answers.get(fixture.id)
        return results[fixture.id] if is_same else assessor.assess(fixture, answer)

    def ask_afresh(again: Sequence[Fixture], last: int) -> list[CaseResult]:
        answers = deque(library.ask_afresh([fixture.case for fixture in again]), maxlen=last)
        return list(map(assess_again, again[-last:], answers))

    try:
        selected = selection.apply(fixtures)
        require_specified(selected, corrected)
        results = {fixture.id: skip for fixture in selected if (skip := assessor.skip(fixture))}
        if library.answered is not None:
            results = never_asked(fixtures, library.answered) | results
        asked = [fixture for fixture in selected if fixture.id not in results]
        with library.recording(record, len(asked)):
            for done, answer in enumerate(library.ask_many([fixture.case for fixture in asked]), 1):
                fixture = asked[done - 1]
                results[fixture.id] = assessor.assess(fixture, answer)
                if results[fixture.id].outcome == "fail":
                    wrong_answers[fixture.id] = answer
                progress(done, len(asked))
    except (KeepsDyingError, HandshakeError) as error:
        stopped = f"{error} Cases not run: {sum(f.id not in results for f in selected):,}."
    finally:
        warnings = assessor.capabilities.warnings() + library.close()
    failed = [
        f
        for f in asked
        if not stopped
        and results[f.id].outcome == "fail"
        and marked(results[f.id], known, edition_of(f)).known is None
    ]
    if failed and library.is_live:
        from .shrinking import with_shrunk

        try:
            results |= rechecked(asked, results, failed, ask_afresh)
            results |= with_shrunk([results[fixture.id] for fixture in failed], library, corrected)
        except (KeepsDyingError, HandshakeError) as error:
            warnings.append(f"The failures could not be checked again in a fresh adapter. {error}")
        finally:
            library.close()
    cases = tuple(results.get(f.id) or not_run(f.id, f.rule, f.why) for f in selected)
    warnings += [f"In {case.id}, {caveat}" for case in cases for caveat in case.caveats]
    ran = Results(
        command="run",
        suite=describe_suite(fixtures),
        library=library.hello,
        corrected=corrected,
        quirks=library_quirks(cases),
        selection=selection.patterns,
        shard=selection.shard,
        warnings=tuple(warnings),
        stopped=stopped,
        cases=cases,
    )
    return with_traps_listed(ran)
