"""What the commands that give a verdict share: settings, guards, the adapter, the baseline and the reports."""

import os
import sys
from argparse import Namespace
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..errors import InputError
from ..fixtures.suite import Fixture
from ..protocol.messages import Hello
from ..results.document import Results
from ..results.gate import Baseline, gated, require_same_library
from ..triage.causes import with_causes
from .guards import check_outputs, names_adapter, refuse_overlooked_settings
from .options import connection_of, corrected_of, files_in_use, settings_of
from .output import publish, report_paths

if TYPE_CHECKING:
    from ..adapters.connection import Connection


class Session:
    """One command's way from its options to its exit status. Making it runs the guards."""

    def __init__(self, arguments: Namespace, *, drives_adapter: bool = True) -> None:
        self._arguments = arguments
        self.settings = settings = settings_of(arguments)
        self.corrected = corrected_of(arguments, settings) if "corrected" in arguments else ()
        self._updates: bool = getattr(arguments, "update_baseline", False)
        self._accepts_errors: bool = getattr(arguments, "accept_errors", False)
        # The baseline of the settings is for an adapter, and does not list a transcript's cases.
        self._path: Path | None = getattr(arguments, "baseline", None) or (
            settings.baseline if drives_adapter else None
        )
        self._answers: Path | None = getattr(arguments, "answers", None)
        if self._answers and (arguments.adapter or arguments.command):
            raise InputError("--answers takes the place of an adapter. Give one or the other.")
        self._uses_default_port = drives_adapter and not names_adapter(arguments, settings)
        if drives_adapter:
            refuse_overlooked_settings(arguments, settings)
        if self._accepts_errors and not self._updates:
            raise InputError("--accept-errors goes with --update-baseline.")
        if self._updates and self._path is None:
            raise InputError(
                "--update-baseline needs a file: add --baseline FILE, or 'baseline' to the settings."
            )
        self.baseline = self._read_baseline()
        self.guard_files()

    def _read_baseline(self) -> Baseline | None:
        if self._path is None:
            return None
        from ..results.baseline import load_baseline, load_or_start

        # A command that cannot write the settings' baseline does not insist that it is there yet.
        may_start = self._updates or "update_baseline" not in self._arguments
        return load_or_start(self._path) if may_start else load_baseline(self._path)

    def guard_files(self, reads: Iterable[Path | None] = (), writes: Mapping[str, Path | None] = {}) -> None:
        """Checks the outputs, given the further files that the command reads and, by kind, writes."""
        outputs = {**writes, **report_paths(self._arguments)}
        inputs = [*reads, self._answers, *files_in_use(self._arguments, self.settings)]
        if self._updates:
            outputs["baseline"] = self._path
        else:
            inputs.append(self._path)
        check_outputs(outputs, inputs)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Native code in this process prints past `sys.stdout`, which would spoil a report sent there."""
        sys.stdout.flush()
        saved = os.dup(1)
        os.dup2(2, 1)
        try:
            yield
        finally:
            os.dup2(saved, 1)
            os.close(saved)

    def connect(self) -> "Connection":
        from ..adapters.answer_file import AnswerFile

        connection = (
            AnswerFile(self._answers) if self._answers else connection_of(self._arguments, self.settings)
        )
        try:
            self.require_library(connection.hello)
        except InputError:
            connection.close()
            raise
        return connection

    def require_library(self, hello: Hello) -> None:
        if self.baseline is not None:
            require_same_library(self.baseline, hello)

    def finish(
        self,
        results: Results,
        existing: Container[str] | None = None,
        editions: Mapping[str, int] = {},
        fixtures: Iterable[Fixture] | None = None,
    ) -> int:
        """Updates the baseline if asked, applies the gate, writes the reports, and gives the exit status.

        `existing` has the id of every case that the command has, and `editions` their editions, of the suite
        or of the laws.
        """
        baseline = self.baseline
        if self._updates and self._path:
            from ..results.baseline import update_baseline

            baseline, notes = update_baseline(self._path, results, existing, self._accepts_errors, editions)
            results = replace(results, warnings=(*results.warnings, *notes))
        return self.publish(with_causes(gated(results, baseline, existing, editions), fixtures))

    def publish(self, results: Results) -> int:
        return publish(replace(results, no_library=self._uses_default_port), self._arguments)
