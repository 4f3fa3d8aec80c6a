"""The commands that give a verdict: `run` and `check`."""

from argparse import Namespace
from pathlib import Path

from ..fixtures.editions import edition_of
from ..judging.case_result import CaseResult
from .options import fixtures_of, rerun_command, selection_of, takes_whole_suite, with_reruns
from .output import progress_bar, recording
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

    def rerun(case: CaseResult) -> str:
        case_ids = (*case.after, case.id)
        files = [own_files[case_id] for case_id in case_ids if case_id in own_files]
        words = [word for file in dict.fromkeys(files) for word in ("--fixtures", file)]
        words += ["--with-suite"] if 0 < len(files) < len(case_ids) else []
        return rerun_command(arguments, ["run", *words], *case_ids)

    existing = editions if takes_whole_suite(arguments) else None
    return session.finish(with_reruns(results, rerun), existing, editions, fixtures)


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
    words = ["check", str(arguments.transcript)]
    results = with_reruns(results, lambda case: rerun_command(arguments, words, case.id))
    return session.finish(results, transcript.case_lines)
