"""The commands that give a verdict: `run` and `check`."""

import gzip
from argparse import Namespace
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..errors import InputError
from ..inputs.files import replacing
from ..inputs.settings import Settings
from ..results.document import NOT_RUN, Results
from ..results.gate import Baseline, gated
from .options import (
    connection_of,
    corrected_of,
    files_in_use,
    fixtures_of,
    rerun_command,
    selection_of,
    settings_of,
    takes_whole_suite,
)
from .output import STANDARD_OUTPUT, check_outputs, native_output_aside, publish, report_paths
from .progress import progress_bar


def run(arguments: Namespace) -> int:
    from ..running import runner

    settings = settings_of(arguments)
    corrected, selection = corrected_of(arguments, settings), selection_of(arguments)
    if arguments.answers and (arguments.adapter or arguments.command):
        raise InputError("--answers takes the place of an adapter. Give one or the other.")
    if arguments.record == STANDARD_OUTPUT:
        raise InputError("--record needs a file.")
    gate = _Gate(arguments, arguments.baseline or settings.baseline)
    fixtures = fixtures_of(arguments, settings)
    own_files = {fixture.id: fixture.file for fixture in fixtures if fixture.file}
    inputs = [arguments.answers, *map(Path, set(own_files.values())), *files_in_use(arguments, settings)]
    gate.check_outputs([arguments.record], inputs)
    selection.apply(fixtures)  # Finds a pattern that matches nothing before the adapter is started.
    with _recording(arguments.record) as record, progress_bar("Running") as progress, native_output_aside():
        connection = _connection(arguments, settings)
        results = runner.run(
            connection, fixtures, selection, corrected, record=record, progress=progress, diagnose=True
        )

    def start_of_rerun(case_id: str) -> list[str]:
        return ["run", "--fixtures", own_files[case_id]] if case_id in own_files else ["run"]

    existing = {fixture.id for fixture in fixtures} if takes_whole_suite(arguments) else None
    return publish(gate.apply(_with_reruns(results, arguments, start_of_rerun), existing), arguments)


def check(arguments: Namespace) -> int:
    from ..protocol.transcripts import Transcript
    from ..running import checker

    settings = settings_of(arguments)
    corrected = corrected_of(arguments, settings)
    # The baseline of the settings lists the suite's cases, which are not a transcript's.
    gate = _Gate(arguments, arguments.baseline)
    gate.check_outputs([], [arguments.transcript, settings.file])
    transcript = Transcript(arguments.transcript)
    with progress_bar("Checking") as progress:
        results = checker.check(transcript, selection_of(arguments), corrected, progress)
    results = _with_reruns(results, arguments, lambda _: ["check", str(arguments.transcript)])
    return publish(gate.apply(results, transcript.case_lines), arguments)


def _connection(arguments: Namespace, settings: Settings) -> Any:
    if not arguments.answers:
        return connection_of(arguments, settings)
    from ..adapters.answer_file import AnswerFile

    return AnswerFile(arguments.answers)


@contextmanager
def _recording(path: Path | None) -> Iterator[Any]:
    if path is None:
        yield None
        return
    with replacing(path) as stream:
        if path.suffix.lower() != ".gz":
            yield stream
            return
        with gzip.GzipFile("", "wb", 6, stream, mtime=0) as packed:
            yield packed


def _with_reruns(results: Results, arguments: Namespace, start: Callable[[str], list[str]]) -> Results:
    cases = tuple(
        replace(case, rerun=rerun_command(arguments, start(case.id), case.id))
        if case.outcome in ("fail", "error") and case.reason != NOT_RUN
        else case
        for case in results.cases
    )
    return replace(results, cases=cases)


class _Gate:
    def __init__(self, arguments: Namespace, path: Path | None) -> None:
        self._arguments, self._path = arguments, path
        self._baseline: Baseline | None = None
        if path is not None:
            from ..results.baseline import load_baseline

            is_new = arguments.update_baseline and not (path.exists() and path.stat().st_size)
            self._baseline = Baseline(path.name) if is_new else load_baseline(path)
        elif arguments.update_baseline:
            raise InputError(
                "--update-baseline needs a file: add --baseline FILE, or 'baseline' to the settings."
            )

    def check_outputs(self, outputs: list[Path | None], inputs: list[Path | None]) -> None:
        (outputs if self._arguments.update_baseline else inputs).append(self._path)
        check_outputs([*outputs, *report_paths(self._arguments).values()], inputs)

    def apply(self, results: Results, existing: Container[str] | None) -> Results:
        baseline, notes = self._baseline, []
        if self._arguments.update_baseline and self._path and self._baseline:
            from ..results.baseline import dropped_reasons, save_baseline, updated

            if any(case.outcome in ("pass", "fail") for case in results.cases):
                is_whole = not (results.selection or results.shard)
                baseline = updated(self._baseline, results, existing if is_whole else None)
                save_baseline(self._path, baseline)
                notes = dropped_reasons(self._baseline, baseline)
            else:
                notes = ["The baseline was left alone: nothing was judged."]
        return gated(replace(results, warnings=(*results.warnings, *notes)), baseline, existing)
