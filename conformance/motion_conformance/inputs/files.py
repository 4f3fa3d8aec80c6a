"""Reads files as people really save them, and writes files without ever leaving half of one."""

import codecs
import gzip
import io
import os
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any, cast

from ..errors import InputError

MAX_DOCUMENT_BYTES = 16 * 2**20
_PIECE_BYTES = 2**16
_LOCK_SECONDS = 60
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _wide_encoding(head: bytes) -> str | None:
    """The encoding of a file that is not UTF-8. Every format read here begins with an ASCII character."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if head[1:4] == b"\0\0\0" or head[:3] == b"\0\0\0":
        return "utf-32-le" if head[0] else "utf-32-be"
    if len(head) > 1 and (head[0] == 0) != (head[1] == 0):
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return None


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
    with _opened(path) as stream:
        data: bytes = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{path}: the file is larger than the limit of {limit // 2**20} MiB.")
    encoding = _wide_encoding(data[:4]) or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{path}:{line}: this is not valid {encoding.upper()}. Save the file as UTF-8."
        ) from None
    text = text.lstrip("\ufeff")
    if text.startswith("```"):
        raise InputError(f"{path}:1: this is a Markdown code fence. Remove it, and the one at the end.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_start(path: Path) -> str:
    """Enough of a file to tell its kind. Empty if it cannot be read."""
    with suppress(InputError), _opened(path) as stream:
        data: bytes = stream.read(1000)
        return data.decode(_wide_encoding(data[:4]) or "utf-8", "replace").lstrip("\ufeff \r\n")
    return ""


def read_lines(
    path: Path, limit: int, wider_limit: Callable[[], int] = lambda: 0
) -> Iterator[tuple[int, bytes]]:
    """Streams the lines that are not blank, as UTF-8, each with its number.

    `wider_limit` is asked about a line that is longer than `limit`.
    """
    with _opened(path) as stream:
        head = stream.peek(4)
        encoding = _wide_encoding(head[:4])
        if encoding is None and b"\r" in head[:-1] and b"\n" not in head:
            encoding = "utf-8"  # Lines end in a bare CR, which only text mode splits on.
        source: Any = io.TextIOWrapper(stream, encoding) if encoding else stream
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


def _read_line(source: IO[Any], limit: int, wider_limit: Callable[[], int]) -> bytes:
    """A long line grows in one buffer, which is handed on as it is: a copy would double the memory."""

    def next_piece() -> bytes:
        piece = source.readline(_PIECE_BYTES)
        return piece if isinstance(piece, bytes) else str(piece).encode()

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
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits until no other process is between reading this file and replacing it."""
    folder = Path(os.path.realpath(path)).parent
    with _explained(path), ExitStack() as stack:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            stack.callback(os.close, _exclusive_handle(folder / f".{path.name}.lock"))
        else:
            import fcntl

            # The file itself is replaced, so the lock is on its folder.
            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            with suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def _exclusive_handle(path: Path) -> int:
    """Windows removes a temporary file when its handle closes, even if the process is killed."""
    flags = os.O_CREAT | os.O_EXCL | getattr(os, "O_TEMPORARY", 0)
    deadline = time.monotonic() + _LOCK_SECONDS
    while time.monotonic() < deadline:
        with suppress(FileExistsError, PermissionError):
            return os.open(path, flags)
        time.sleep(0.05)
    return os.open(path, flags)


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
