"""The commands that give a verdict: `run` and `check`."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from ..fixtures.editions import edition_of
from ..judging.case_result import CaseResult
from ..results.document import Results
from .options import fixtures_of, rerun_command, selection_of, takes_whole_suite
from .progress import progress_bar
from .recording import recording
from .session import Session


def run(arguments: Namespace) -> int:
    from ..running import runner

    session, selection = Session(arguments), selection_of(arguments)
    fixtures = fixtures_of(arguments, session.settings)
    own_files = {fixture.id: fixture.file for fixture in fixtures if fixture.file}
    session.guard_files(map(Path, set(own_files.values())), {"record": arguments.record})
    editions = {fixture.id: edition_of(fixture) for fixture in fixtures}
    selection.apply(fixtures)  # Finds a pattern that matches nothing before the adapter is started.
    with recording(arguments.record) as record, progress_bar("Running") as progress, session.running():
        results = runner.run(
            session.connect(),
            fixtures,
            selection,
            session.corrected,
            record=record,
            progress=progress,
            baseline=session.baseline,
        )

    def start_of_rerun(case_ids: tuple[str, ...]) -> list[str]:
        files = [own_files[case_id] for case_id in case_ids if case_id in own_files]
        words = [word for file in dict.fromkeys(files) for word in ("--fixtures", file)]
        return ["run", *words, *(["--with-suite"] if 0 < len(files) < len(case_ids) else [])]

    existing = editions if takes_whole_suite(arguments) else None
    return session.finish(_with_reruns(results, arguments, start_of_rerun), existing, editions, fixtures)


def check(arguments: Namespace) -> int:
    from ..protocol.transcripts import Transcript
    from ..running.transcript_check import check_transcript

    session = Session(arguments, drives_adapter=False)
    session.guard_files([arguments.transcript])
    transcript = Transcript(arguments.transcript)
    session.require_library(transcript.hello)
    with progress_bar("Checking") as progress:
        results = check_transcript(
            transcript, selection_of(arguments), session.corrected, progress, session.baseline
        )
    results = _with_reruns(results, arguments, lambda _: ["check", str(arguments.transcript)])
    return session.finish(results, transcript.case_lines)


def _with_reruns(
    results: Results, arguments: Namespace, start: Callable[[tuple[str, ...]], list[str]]
) -> Results:
    def with_rerun(case: CaseResult) -> CaseResult:
        if case.outcome not in ("fail", "error") or case.fault == "not_run":
            return case
        case_ids = (*case.after, case.id)
        return replace(case, rerun=rerun_command(arguments, start(case_ids), *case_ids))

    return replace(results, cases=tuple(map(with_rerun, results.cases)))
