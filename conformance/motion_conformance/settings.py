"""Settings from motion-conformance.toml, or from the [tool.motion-conformance] table of pyproject.toml."""

import os
import re
import shlex
from pathlib import Path
from typing import Any, NoReturn

from msgspec import Struct

from motion_oracle import QUIRKS

from . import spelling
from .errors import InputError, did_you_mean
from .files import read_text

SETTINGS_FORMAT = 1
_TABLE = "motion-conformance"
_KEYS = ("format", "adapter", "command", "corrected", "baseline", "fixtures", "timeout")


class Settings(Struct, frozen=True):
    #: The folder of the file. Its paths are relative to this, and its adapter runs here.
    folder: Path = Path()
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
        if (folder / ".git").exists():
            break
    return Settings()


def load_settings(path: Path) -> Settings:
    if (settings := _read(path)) is None:
        raise InputError(f"{path}: there is no [tool.{_TABLE}] table.")
    return settings


def _read(path: Path) -> Settings | None:
    text, shared = read_text(path), path.name == "pyproject.toml"
    if shared and not re.search(r"motion[-_]conformance", text):
        return None
    import tomllib

    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise _syntax_error(path, text, error) from None
    tools = document.get("tool")
    tables = (
        [table for name, table in tools.items() if spelling.find_name(name, (_TABLE,))]
        if isinstance(tools, dict)
        else []
    )
    if len(tables) > 1 or not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{path}: [tool.{_TABLE}] must be one table.")
    if shared:
        return _Reader(path, text, tables[0]).settings() if tables else None
    return _Reader(path, text, tables[0] if tables and len(document) == 1 else document).settings()


def _syntax_error(path: Path, text: str, error: Exception) -> InputError:
    lines = text.split("\n")
    match = re.search(r"line (\d+)", str(error))
    number = int(match[1]) if match else len(lines)
    line, advice = lines[number - 1], ""
    if comma := re.search(r"=\s*(\d+,\d+)", line):
        advice = f" {spelling.comma_advice(comma[1])}"
    elif "\\" in line:
        advice = " Write a Windows path with / or between single quotes."
    elif "overwrite" in str(error):
        advice = " The key is repeated."
    cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
    return InputError(f"{path}:{number}: this is not valid TOML: {cause}.{advice}")


class _Reader:
    def __init__(self, path: Path, text: str, table: dict[str, Any]) -> None:
        self._path, self._text = path, text
        self._values: dict[str, tuple[str, Any]] = {}
        for written, value in table.items():
            key = spelling.find_name(written, _KEYS)
            if key is None:
                self._fail(written, f"the key '{written}' is unknown.{did_you_mean(written, _KEYS)}")
            if key in self._values:
                self._fail(written, f"the key '{written}' is repeated.")
            self._values[key] = written, value

    def _fail(self, written: str, cause: str) -> NoReturn:
        table = re.search(r"^\s*\[tool\.\W?motion[-_]conformance", self._text, re.MULTILINE)
        key = re.compile(rf"""^[ \t\[]*["']?{re.escape(written)}\b""", re.MULTILINE).search(
            self._text, table.end() if table else 0
        )
        position = key.start() if key else table.end() if table else 0
        raise InputError(f"{self._path}:{self._text.count(chr(10), 0, position) + 1}: {cause}")

    def _get(self, key: str, parse: Any, default: Any = None) -> Any:
        if key not in self._values:
            return default
        written, value = self._values[key]
        try:
            return parse(value)
        except ValueError as error:
            self._fail(written, f"{key}: {error}")

    def settings(self) -> Settings:
        if not self._values:
            # A run would quietly test the bundled port in place of the user's library.
            self._fail("", "the settings are empty. Name an 'adapter' or a 'command', or remove them.")
        self._get("format", _known_format)
        if "adapter" in self._values and "command" in self._values:
            self._fail(self._values["command"][0], "give 'adapter' or 'command', not both.")
        folder = self._path.parent
        return Settings(
            folder,
            adapter=self._get("adapter", _text),
            command=self._get("command", _command, ()),
            corrected=self._get("corrected", lambda value: spelling.quirk_names(_texts(value), QUIRKS), ()),
            baseline=self._get("baseline", lambda value: _path(folder, _text(value))),
            fixtures=self._get(
                "fixtures", lambda value: tuple(_path(folder, text) for text in _texts(value)), ()
            ),
            timeout=self._get("timeout", lambda value: spelling.seconds(str(value))),
        )


def _known_format(value: object) -> None:
    if spelling.integer(str(value)) != SETTINGS_FORMAT:
        raise ValueError(f"{value} is unknown to this release, which reads up to {SETTINGS_FORMAT}.")


def _text(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"expected text between quotes, but found {spelling.shortened(repr(value))}.")
    if not value.isprintable() and re.search(r"[\x00-\x1f]", value):
        raise ValueError(
            f"{value!r} has a control character. Write a Windows path with / or between single quotes."
        )
    return value.strip()


def _texts(value: object) -> tuple[str, ...]:
    return tuple(map(_text, value)) if isinstance(value, list) else (_text(value),)


def _command(value: object) -> tuple[str, ...]:
    if isinstance(value, list):
        if not value or not all(isinstance(word, str) for word in value):
            raise ValueError('expected a list of words between quotes, such as ["node", "adapter.mjs"].')
        return tuple(value)
    words = shlex.shlex(_text(value), posix=True)
    # A backslash is part of a Windows path, not an escape.
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    return tuple(words)


def _path(folder: Path, text: str) -> Path:
    return folder / text.replace("\\", "/")
