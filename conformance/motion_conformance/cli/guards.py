"""Checks made before any work, so that a command neither loses a file nor tests the wrong library."""

import os
import re
from argparse import Namespace
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..errors import InputError
from ..inputs.files import check_writable, read_start
from ..inputs.settings import Settings, settings_elsewhere

STANDARD_OUTPUT = Path("-")

_CONTENT_BY_SUFFIX = {
    **dict.fromkeys((".py", ".js", ".mjs", ".cjs", ".ts", ".cs", ".cpp", ".hpp", ".c", ".h"), "source code"),
    **dict.fromkeys((".rs", ".go", ".gd", ".lua", ".java", ".kt", ".swift", ".sh"), "source code"),
    **dict.fromkeys((".dll", ".exe"), "a program"),
    **dict.fromkeys((".yaml", ".yml"), "fixtures or a baseline"),
    ".toml": "settings",
}
#: How each kind of file that the suite writes begins, and what to call it.
_STARTS = {
    "json": (r'\{\s*"format":\s*\d+,\s*"command"', "saved results"),
    "export": (r'\{"type":"hello","protocol":\d+\}\s', "exported cases"),
    "record": (r'\{.*"type":\s*"hello"', "a transcript or answers"),
    "baseline": (r"# Known differences", "a baseline"),
    "junit": (r"<\?xml.*\s*<testsuites", "a JUnit report"),
    "markdown": (r"# Motion conformance", "a Markdown report"),
    "html": (r"(?i)<!doctype html", "an HTML page"),
    "badge": (r"<svg", "a badge"),
}
#: Reports can be rendered again from results. The other kinds may be the only copy.
_PRECIOUS = ("json", "record", "baseline")


def check_outputs(outputs: Mapping[str, Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Each output, given by its kind, can be written, and replaces no other output, input or unrelated file."""
    taken = {_identity(path) for path in inputs if path}
    for kind, path in outputs.items():
        if path is None:
            continue
        if _identity(path) in taken and path != Path(os.devnull):
            raise InputError(f"{path}: this is named twice, and writing it would lose one of the two.")
        taken.add(_identity(path))
        if path == STANDARD_OUTPUT:
            continue
        check_writable(path)
        if kind != "baseline" and (content := _other_content(kind, path)):
            raise InputError(
                f"{path}: this holds {content}, which --{'output' if kind == 'export' else kind} would replace. "
                "Name another file after that option, or remove this one first."
            )


def _identity(path: Path) -> object:
    """The same for two names of one file, also where the file system ignores case."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return os.path.normcase(os.path.realpath(path))
    return (found.st_dev, found.st_ino) if found.st_ino and path.is_file() else os.path.realpath(path)


def _other_content(kind: str, path: Path) -> str | None:
    """What the file holds, if that is clearly not an earlier output of this kind."""
    start = read_start(path) if path.is_file() and path.parts[:2] != ("/", "dev") else ""
    found = next((name for name, (pattern, _) in _STARTS.items() if re.match(pattern, start)), None)
    if not start or found == kind:
        return None
    return _STARTS[found][1] if found in _PRECIOUS else _CONTENT_BY_SUFFIX.get(path.suffix.lower())


def names_adapter(arguments: Namespace, settings: Settings) -> bool:
    on_command_line = arguments.adapter or arguments.command or getattr(arguments, "answers", None)
    return bool(on_command_line or settings.adapter or settings.command)


def refuse_overlooked_settings(arguments: Namespace, settings: Settings) -> None:
    """Without this, a run that names no adapter would test the bundled port in place of the project's library."""
    if names_adapter(arguments, settings) or arguments.no_config or arguments.config:
        return
    if found := settings_elsewhere(Path(), settings.file):
        raise InputError(
            f"No adapter is named here, but {found} names one. To test that library, pass: --config {found}. "
            "To test the bundled port, pass: --adapter port"
        )
