"""Sends reports to files and to the terminal."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TextIO

from ..errors import InputError
from ..inputs.files import check_writable, write_text
from ..reports import terminal
from ..results.document import Results, encode_results
from .arguments import REPORT_FORMATS

STANDARD_OUTPUT = Path("-")


def is_fancy(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def report_paths(arguments: Namespace) -> dict[str, Path]:
    given = {name: path for name in REPORT_FORMATS if (path := getattr(arguments, name, None))}
    return {name: STANDARD_OUTPUT if path == Path("/dev/stdout") else path for name, path in given.items()}


@contextmanager
def native_output_aside() -> Iterator[None]:
    """Native code in this process prints past `sys.stdout`, which would spoil a report sent there."""
    sys.stdout.flush()
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        os.dup2(saved, 1)
        os.close(saved)


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Before any work: each output can be written, and overwrites no other output and no input."""
    taken = {os.path.realpath(path) for path in inputs if path}
    for path in filter(None, outputs):
        if os.path.realpath(path) in taken and path != Path(os.devnull):
            raise InputError(f"{path}: this is named twice, and writing it would lose one of the two.")
        taken.add(os.path.realpath(path))
        if path != STANDARD_OUTPUT:
            check_writable(path)


def write_output(path: Path, text: str) -> None:
    if path == STANDARD_OUTPUT:
        # These formats are UTF-8, whatever the console's encoding.
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace"))
    else:
        write_text(path, text)


def publish(results: Results, arguments: Namespace) -> int:
    """Writes every report that was asked for, and gives the exit status."""
    paths = report_paths(arguments)
    try:
        for name, path in paths.items():
            render = (
                encode_results
                if name == "json"
                else import_module(f"motion_conformance.reports.{name}").render
            )
            write_output(path, render(results))
    finally:
        stream = sys.stderr if STANDARD_OUTPUT in paths.values() else sys.stdout
        stream.write(terminal.render(results, colour=is_fancy(stream), verbose=arguments.verbose))
    return results.exit_status
