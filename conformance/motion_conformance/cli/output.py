"""What a command writes, to files and to the terminal: reports, recordings and a progress bar."""

import gzip
import os
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, TextIO

from ..errors import InputError
from ..inputs.files import replacing, write_text
from ..reports import terminal
from ..results.document import Results, encode_results
from ..triage.causes import with_causes
from .arguments import REPORT_FORMATS
from .guards import STANDARD_OUTPUT

_VIRTUAL_TERMINAL_PROCESSING = 0x0004
_PATIENCE_SECONDS = 0.7


def is_fancy(stream: TextIO) -> bool:
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or _enable_escapes(stream)


def _enable_escapes(stream: TextIO) -> bool:
    """A Windows console shows escape sequences as text until it is told to act on them."""
    import ctypes

    kernel, mode = vars(ctypes)["WinDLL"]("kernel32"), ctypes.c_uint32()
    handle = ctypes.c_void_p(import_module("msvcrt").get_osfhandle(stream.fileno()))
    return bool(
        kernel.GetConsoleMode(handle, ctypes.byref(mode))
        and kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
    )


def report_paths(arguments: Namespace) -> dict[str, Path]:
    given = {name: path for name in REPORT_FORMATS if (path := getattr(arguments, name, None))}
    return {name: STANDARD_OUTPUT if path == Path("/dev/stdout") else path for name, path in given.items()}


def write_output(path: Path, text: str) -> None:
    if path == STANDARD_OUTPUT:
        # These formats are UTF-8, whatever the console's encoding.
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace"))
        sys.stdout.buffer.flush()
    else:
        write_text(path, text)


def publish(results: Results, arguments: Namespace) -> int:
    """Writes every report that was asked for, and gives the exit status. One that fails costs no other."""
    results, paths = with_causes(results), report_paths(arguments)
    unwritten: list[str] = []
    try:
        for name, path in paths.items():
            render = (
                encode_results
                if name == "json"
                else import_module(f"motion_conformance.reports.{name}").render
            )
            try:
                write_output(path, render(results))
            except InputError as error:
                unwritten.append(str(error))
    finally:
        stream = sys.stderr if STANDARD_OUTPUT in paths.values() else sys.stdout
        stream.write(terminal.render(results, colour=is_fancy(stream), verbose=arguments.verbose))
    if unwritten:
        raise InputError(" ".join(unwritten))
    return results.exit_status


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int | None], None]]:
    """Gives a function to call with the number done and the total. The bar waits until a run has proved long."""
    stream = sys.stderr
    due = time.monotonic() + _PATIENCE_SECONDS if is_fancy(stream) else float("inf")
    bar: Any = None
    with ExitStack() as stack:

        def update(done: int, total: int | None) -> None:
            nonlocal bar
            if bar is None and time.monotonic() >= due:
                from rich.console import Console
                from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

                columns = (label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
                bar = Progress(
                    *columns,
                    console=Console(file=stream),
                    transient=True,
                    redirect_stdout=False,
                    redirect_stderr=False,
                )
                stack.enter_context(bar).add_task(label, total=total)
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done, total=total)

        yield update


@contextmanager
def recording(path: Path | None) -> Iterator[Any]:
    """The file that `--record` names."""
    if path == STANDARD_OUTPUT:
        raise InputError("--record needs a file.")
    if path is None:
        yield None
        return
    with replacing(path) as stream:
        if path.suffix.lower() != ".gz":
            yield stream
            return
        with gzip.GzipFile("", "wb", 6, stream, mtime=0) as packed:
            yield packed
