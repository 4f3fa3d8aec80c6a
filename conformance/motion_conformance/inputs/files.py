"""Reads files as people really save them, and writes files without ever leaving half of one."""

import codecs
import gzip
import io
import json
import os
import shutil
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO, Any, cast

from ..errors import InputError

MAX_DOCUMENT_BYTES = 16 * 2**20
_PIECE_BYTES = 2**16
#: How long a virus scanner, an indexer or another shard is given to close a file.
_PATIENCE_SECONDS = 2


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    """A file's bytes, unpacked if they are gzip, with any fault in reading them put into words."""
    try:
        with open(path, "rb") as raw:
            yield (
                io.BufferedReader(gzip.GzipFile(fileobj=raw), 2**16)
                if raw.peek(2)[:2] == b"\x1f\x8b"
                else raw
            )
    except EOFError:
        raise InputError(f"{path}: the gzip data ends early, so the file is cut off.") from None
    except (zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{path}: the gzip data is damaged: {error}.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror or error}.") from None


def read_text(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> str:
    with _after_any_update(path), _opened(path) as stream:
        data: bytes = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{path}: the file is larger than the limit of {limit // 2**20} MiB.")
    # Every format read here begins with a BOM or an ASCII character, which is all that JSON's rule needs.
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{path}:{line}: this is not valid {error.encoding.upper()}. Save the file as UTF-8."
        ) from None
    text = text.lstrip("\ufeff")
    if text.startswith("```"):
        raise InputError(f"{path}:1: this is a Markdown code fence. Remove it, and the one at the end.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_start(path: Path) -> str:
    """Enough of a file to tell its kind. Empty if it cannot be read."""
    with suppress(InputError), _opened(path) as stream:
        data: bytes = stream.read(1000)
        return data.decode(json.detect_encoding(data), "replace").lstrip("\ufeff \r\n")
    return ""


def read_lines(
    path: Path, limit: int, wider_limit: Callable[[], int] = lambda: 0
) -> Iterator[tuple[int, bytes]]:
    """Streams the lines that are not blank, as UTF-8, each with its number.

    `wider_limit` is asked about a line that is longer than `limit`.
    """
    with _opened(path) as stream:
        encoding = json.detect_encoding(stream.peek(4))
        # An engine's log among the answers may be in any code page, so such bytes are left for the caller to judge.
        errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"
        source = io.TextIOWrapper(stream, encoding, errors)
        number = 0
        try:
            while line := _read_line(source, limit, wider_limit):
                number += 1
                if len(line) > limit and len(line) > (most := max(limit, wider_limit())):
                    raise InputError(
                        f"{path}:{number}: the line is longer than the limit of {most // 2**20} MiB."
                    )
                if line.startswith(codecs.BOM_UTF8):
                    line = line[len(codecs.BOM_UTF8) :]
                if line and not line.isspace():
                    yield number, line
        except UnicodeError:
            raise InputError(
                f"{path}:{number + 1}: from about here, the file is cut off or not {encoding}."
            ) from None


def _read_line(source: IO[str], limit: int, wider_limit: Callable[[], int]) -> bytes:
    """A long line grows in one buffer, which is handed on as it is: a copy would double the memory."""

    def next_piece() -> bytes:
        return source.readline(_PIECE_BYTES).encode(errors="surrogateescape")

    if len(piece := next_piece()) < _PIECE_BYTES:
        return piece
    line = bytearray(piece)
    while not line.endswith(b"\n") and (piece := next_piece()):
        line += piece
        if len(line) > limit and len(line) > (limit := max(limit, wider_limit())):
            break
    return cast(bytes, line)


def check_writable(path: Path) -> None:
    """Finds out before a run what would otherwise be found after it."""
    with _explained(path):
        if path.is_dir():
            raise InputError(f"{path}: cannot be written: it is a folder.")
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(f"{path}: cannot be written: it is read-only.")
        if not _is_stream(path):
            # Missing folders are made only when there is something to put in them.
            target = Path(os.path.realpath(path))
            draft = _draft_of(next(p for p in (target, *target.parents) if p.parent.exists()))
            draft.touch()
            draft.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Writes a draft beside the file, which takes its place only once it is whole."""
    with _explained(path):
        if _is_stream(path):
            with open(path, "ab") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = _draft_of(target)
        try:
            with open(draft, "wb") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            _move(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()


def _move(draft: Path, target: Path) -> None:
    """Windows does not replace a file that any program has open, though most programs let it be written."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while sys.platform == "win32":
        with suppress(PermissionError):
            os.replace(draft, target)
            return
        if time.monotonic() > deadline:
            _overwrite(draft, target)
            return
        time.sleep(0.05)
    os.replace(draft, target)


def _overwrite(draft: Path, target: Path) -> None:
    try:
        with open(draft, "rb") as source, open(target, "r+b") as stream:
            # Room is taken first, so that a full disk leaves the old content as it was.
            stream.truncate(max(draft.stat().st_size, target.stat().st_size))
            shutil.copyfileobj(source, stream)
            stream.truncate()
    except PermissionError:
        raise InputError(
            f"{target}: cannot be written: another program has it open, or access to it is denied."
        ) from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits until no other process is between reading this file and replacing it."""
    from filelock import FileLock  # Slow to import, and few runs need it.

    with _explained(path), FileLock(_lock_of(path), is_singleton=True):
        try:
            yield
        finally:
            # Elsewhere than on Windows, filelock would leave its file in the user's project.
            if sys.platform != "win32":
                _lock_of(path).unlink(missing_ok=True)


def _after_any_update(path: Path) -> AbstractContextManager[None]:
    """On Windows a reader would be in the way of an update, and could see half of one that overwrites."""
    return locked(path) if sys.platform == "win32" and os.path.exists(_lock_of(path)) else nullcontext()


def _lock_of(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    return target.parent / f".{target.name[:100]}.lock"


def write_text(path: Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text.encode("utf-8", "backslashreplace"))


def _is_stream(path: Path) -> bool:
    """A device or a pipe, such as /dev/stdout, cannot be replaced."""
    return path.exists() and (not path.is_file() or (path.parts[:2] == ("/", "dev") and len(path.parts) == 3))


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror or error}.") from None
