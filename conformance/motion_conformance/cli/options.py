"""Reads the options that several commands share, with the settings file behind them."""

import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from motion_oracle import QUIRKS

from ..errors import InputError
from ..fixtures.suite import Fixture, Selection
from ..inputs import spelling
from ..inputs.settings import Settings, find_settings, load_settings
from ..inputs.spelling import read_option
from ..shell import command_line

if TYPE_CHECKING:
    from ..adapters.connection import Connection
    from ..judging.case_result import CaseResult
    from ..results.document import Results

_DEFAULT_CASES = 2000


def settings_of(arguments: Namespace) -> Settings:
    if arguments.no_config:
        return Settings()
    return load_settings(arguments.config) if arguments.config else find_settings(Path())


def corrected_of(arguments: Namespace, settings: Settings) -> tuple[str, ...]:
    return read_option("--corrected", spelling.quirk_names, arguments.corrected, QUIRKS) or settings.corrected


def selection_of(arguments: Namespace) -> Selection:
    return Selection(tuple(arguments.case), tuple(arguments.rule), arguments.shard)


def budget_of(arguments: Namespace) -> tuple[int, int | None, float | None]:
    """The seed of the generated cases, the most of them, and the most seconds. One of the two may have no limit."""
    cases, seconds, seed = arguments.cases, arguments.seconds, arguments.seed
    if cases is not None and not 0 < cases < 2**31:
        raise InputError(f"--cases: {cases} is not a number of cases from 1 to two billion.")
    seconds = None if seconds is None else read_option("--seconds", spelling.seconds, seconds)
    seed = int.from_bytes(os.urandom(8)) % 10**9 if seed is None else seed
    return seed, cases or (None if seconds else _DEFAULT_CASES), seconds


def takes_whole_suite(arguments: Namespace) -> bool:
    return bool(arguments.with_suite or not arguments.fixtures)


def fixtures_of(arguments: Namespace, settings: Settings) -> list[Fixture]:
    from ..fixtures import load_suite

    if takes_whole_suite(arguments):
        return load_suite([*settings.fixtures, *arguments.fixtures], with_bundled=True)
    return load_suite(arguments.fixtures)


def connection_of(arguments: Namespace, settings: Settings) -> "Connection":
    from ..adapters.connection import DEFAULT_TIMEOUT
    from ..adapters.lookup import connect

    if arguments.adapter and arguments.command:
        raise InputError("Give --adapter or a command after '--', not both.")
    if arguments.adapter == "":
        raise InputError("--adapter is empty.")
    timeout = settings.timeout or DEFAULT_TIMEOUT
    if arguments.timeout is not None:
        timeout = read_option("--timeout", spelling.seconds, arguments.timeout)
    if arguments.adapter or arguments.command:
        return connect(arguments.adapter, arguments.command, timeout, Path.cwd(), arguments.show_log)
    return connect(settings.adapter, settings.command, timeout, settings.folder.resolve(), arguments.show_log)


def files_in_use(arguments: Namespace, settings: Settings) -> list[Path | None]:
    """The settings, and the files that name the adapter."""
    words = [*arguments.command, *_adapter_files(getattr(arguments, "adapter", None))]
    words += [str(settings.folder / word) for word in (*settings.command, *_adapter_files(settings.adapter))]
    return [settings.file, *(Path(word) for word in words if os.path.isfile(word))]


def _adapter_files(reference: str | None) -> tuple[str, str]:
    source = (reference or "").rpartition(":")[0]
    return source, f"{source.replace('.', '/')}.py"


def with_reruns(results: "Results", rerun: "Callable[[CaseResult], str]") -> "Results":
    """Gives each case that failed or had an error the command that shows it again."""
    cases = (
        replace(case, rerun=rerun(case))
        if case.outcome in ("fail", "error") and case.fault != "not_run"
        else case
        for case in results.cases
    )
    return replace(results, cases=tuple(cases))


def rerun_command(arguments: Namespace, words: list[str], *case_ids: str) -> str:
    """`words` start the command. The rest repeats each option that can change the result of the cases."""
    words = ["motion-conformance", *words]
    for case_id in case_ids:
        words += [f"--case={case_id}"] if case_id.startswith("-") else ["--case", case_id]
    for name in ("adapter", "answers", "timeout", "config"):
        if value := getattr(arguments, name, None):
            words += [f"--{name}", str(value)]
    words += ["--no-config"] if arguments.no_config else []
    words += ["--corrected", ",".join(arguments.corrected)] if getattr(arguments, "corrected", ()) else []
    words += ["--", *arguments.command] if arguments.command else []
    # A word that is not valid in the locale's encoding could not be saved in a report.
    return command_line(word.encode(errors="backslashreplace").decode() for word in words)
