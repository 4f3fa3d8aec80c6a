"""Settings from motion-conformance.toml, or from the [tool.motion-conformance] table of pyproject.toml."""

import os
import re
import shlex
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from msgspec import Struct

from motion_oracle import QUIRKS

from ..errors import InputError, did_you_mean
from . import spelling
from .files import read_text

SETTINGS_FORMAT = 1
_TABLE = "motion-conformance"
_MOST_FOLDERS = 5000
_FOREIGN_FOLDERS = ("node_modules", "site-packages", "__pycache__", "Library", "target", "obj")


class Settings(Struct, frozen=True):
    #: The folder of the file. Its paths are relative to this, and its adapter runs here.
    folder: Path = Path()
    file: Path | None = None
    adapter: str | None = None
    command: tuple[str, ...] = ()
    corrected: tuple[str, ...] = ()
    baseline: Path | None = None
    fixtures: tuple[Path, ...] = ()
    timeout: float | None = None


def find_settings(start: Path) -> Settings:
    """From the nearest folder that has any, going up no further than the root of a repository."""
    for folder in (start.resolve(), *start.resolve().parents):
        shown = Path(os.path.relpath(folder)) if folder.drive == Path.cwd().drive else folder
        files = [shown / f"{_TABLE}.toml", shown / "pyproject.toml"]
        found = [(file, settings) for file in files if file.is_file() and (settings := _read(file))]
        if len(found) > 1:
            raise InputError(f"{files[0]} and {files[1]} both have settings. Keep them in one.")
        if found:
            return found[0][1]
        _refuse_misnamed_file(shown)
        if (folder / ".git").exists():
            break
    return Settings()


def settings_elsewhere(start: Path, known: Path | None) -> Path | None:
    """Settings that name an adapter, and that `find_settings` does not reach: below, or beside in the repository."""
    start = start.resolve()
    root = next((folder for folder in (start, *start.parents) if (folder / ".git").exists()), None)
    # Outside a repository, what lies far below is more likely another project.
    for folder in chain(_folders(start, 99 if root else 2), _folders(root, 99) if root else ()):
        for file in (folder / f"{_TABLE}.toml", folder / "pyproject.toml"):
            if os.path.isfile(file) and not (known and file.samefile(known)) and _names_adapter(file):
                return Path(os.path.relpath(file))
    return None


def _folders(top: Path, depth: int) -> Iterator[Path]:
    """The nearest first, without those that hold other people's code or a tool's output."""
    found = [(top, 0)]
    for folder, level in islice(found, _MOST_FOLDERS):
        yield folder
        with suppress(OSError), os.scandir(folder) as entries:
            names = sorted(e.name for e in entries if level < depth and e.is_dir(follow_symlinks=False))
            found += [(folder / n, level + 1) for n in names if n[0] != "." and n not in _FOREIGN_FOLDERS]


def _names_adapter(file: Path) -> bool:
    try:
        settings = _read(file)
    except InputError:
        return file.name != "pyproject.toml"
    return settings is not None and bool(settings.adapter or settings.command)


def load_settings(path: Path) -> Settings:
    if (settings := _read(path)) is None:
        raise InputError(f"{path}: there is no [tool.{_TABLE}] table.")
    return settings


def _refuse_misnamed_file(folder: Path) -> None:
    """Overlooked settings would quietly test the bundled port in place of the user's library."""
    with suppress(OSError):
        for name in os.listdir(folder):
            if spelling.folded(name.lstrip(".")).removesuffix(".txt") == spelling.folded(f"{_TABLE}.toml"):
                raise InputError(
                    f"{folder / name}: settings are not read from here. Did you mean '{_TABLE}.toml'?"
                )


def _refuse_misnamed_table(path: Path, text: str) -> None:
    from difflib import SequenceMatcher

    for header in re.finditer(r"^[ \t]*\[+([^\]\n=,]{1,60})\]", text, re.MULTILINE):
        if (
            SequenceMatcher(
                None, re.sub(r"[\W_]|^\s*tools?", "", header[1].lower()), "motionconformance"
            ).ratio()
            > 0.85
        ):
            line = text.count("\n", 0, header.start()) + 1
            raise InputError(
                f"{path}:{line}: settings are not read from [{header[1]}]. Did you mean [tool.{_TABLE}]?"
            )


def _read(path: Path) -> Settings | None:
    text, shared = read_text(path), path.name == "pyproject.toml"
    if shared and not re.search(r"(?i)motion|conformance", text):
        return None
    import tomllib

    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _syntax_error(path, text, error) from None
    tools = document.get("tool") if isinstance(document.get("tool"), dict) else {}
    tables = [table for name, table in (tools or {}).items() if spelling.find_name(name, (_TABLE,))]
    if len(tables) > 1 or not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{path}: [tool.{_TABLE}] must be one table.")
    if shared and not tables:
        _refuse_misnamed_table(path, text)
        return None
    table = tables[0] if shared or (tables and len(document) == 1) else document
    place = partial(_place, path, text)
    if not table:
        raise InputError(
            f"{place('')}: the settings are empty. Name an 'adapter' or a 'command', or remove them."
        )
    return Settings(path.parent, path, **read_table(table, path.parent, place))


def _place(path: Path, text: str, key: str) -> str:
    table = re.search(r"(?im)^[ \t]*\[tool\.\W?motion.?conformance", text)
    start = table.end() if table else 0
    found = re.compile(rf"""(?m)^[ \t\[]*["']?{re.escape(key)}\b""").search(text, start) if key else None
    line = text.count("\n", 0, found.start() if found else start) + 1
    return f"{path}:{line}"


def _syntax_error(path: Path, text: str, error: Exception) -> InputError:
    lines = text.split("\n")
    match = re.search(r"line (\d+)", str(error))
    number = int(match[1]) if match else len(lines)
    line, advice = lines[number - 1], ""
    if comma := re.search(r"=\s*(\d+,\d+)", line):
        advice = f" {spelling.comma_advice(comma[1])}"
    elif "\xa0" in line:
        advice = " There is a no-break space on this line. Retype it."
    elif "\\" in line:
        advice = " Write a Windows path with / or between single quotes."
    elif "overwrite" in str(error):
        advice = " The key is repeated."
    cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
    return InputError(f"{path}:{number}: this is not valid TOML: {cause}.{advice}")


def read_table(table: Mapping[str, object], folder: Path, place: Callable[[str], str]) -> dict[str, Any]:
    """The fields of `Settings` that a table gives. `place` says where a key is, for messages."""
    parsers: dict[str, Callable[[object], object]] = {
        "format": _known_format,
        "adapter": _text,
        "command": _command,
        "corrected": lambda value: spelling.quirk_names(_texts(value), QUIRKS),
        "baseline": lambda value: _path(folder, _text(value)),
        "fixtures": lambda value: tuple(_path(folder, text) for text in _texts(value)),
        "timeout": lambda value: spelling.seconds(str(value)),
    }
    fields: dict[str, Any] = {}
    for written, value in table.items():
        key = spelling.find_name(written, tuple(parsers))
        if key is None:
            raise InputError(
                f"{place(written)}: the key '{written}' is unknown.{did_you_mean(written, parsers)}"
            )
        if key in fields:
            raise InputError(f"{place(written)}: the key '{written}' is repeated.")
        fields[key] = spelling.read_option(f"{place(written)}: {key}", parsers[key], value)
        if "adapter" in fields and "command" in fields:
            raise InputError(f"{place(written)}: give 'adapter' or 'command', not both.")
    fields.pop("format", None)
    return fields


def _known_format(value: object) -> None:
    if spelling.integer(str(value)) != SETTINGS_FORMAT:
        raise ValueError(f"{value} is unknown to this release, which reads up to {SETTINGS_FORMAT}.")


def _text(value: object) -> str:
    value = str(value) if isinstance(value, Path) else value
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"expected text between quotes, but found {spelling.shortened(repr(value))}.")
    if not value.isprintable() and re.search(r"[\x00-\x1f]", value):
        raise ValueError(
            f"{value!r} has a control character. Write a Windows path with / or between single quotes."
        )
    return value.strip()


def _texts(value: object) -> tuple[str, ...]:
    return tuple(map(_text, value)) if isinstance(value, list | tuple) else (_text(value),)


def _command(value: object) -> tuple[str, ...]:
    if isinstance(value, list | tuple):
        if not value or not all(isinstance(word, str | Path) for word in value):
            raise ValueError('expected a list of words between quotes, such as ["node", "adapter.mjs"].')
        # A word with no blank is no script, so a tab or a line break in it was a backslash of a path.
        return tuple(_text(word) if re.fullmatch(r"[^ ]+", str(word)) else str(word) for word in value)
    words = shlex.shlex(_text(value), posix=True)
    # A backslash is part of a Windows path, not an escape.
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    return tuple(words)


def _path(folder: Path, text: str) -> Path:
    return folder / text.replace("\\", "/")
