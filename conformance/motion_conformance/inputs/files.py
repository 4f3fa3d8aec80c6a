"""Reads files as people really save them, and writes files without ever leaving half of one."""

import codecs
import gzip
import io
import os
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from ..errors import InputError

MAX_DOCUMENT_BYTES = 16 * 2**20
_PIECE_BYTES = 2**16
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
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path, limit: int) -> Iterator[tuple[int, bytes]]:
    """Streams the lines that are not blank, as UTF-8, each with its number."""
    with _opened(path) as stream:
        head = stream.peek(4)
        encoding = _wide_encoding(head[:4])
        if encoding is None and b"\r" in head[:-1] and b"\n" not in head:
            encoding = "utf-8"  # Lines end in a bare CR, which only text mode splits on.
        source: Any = io.TextIOWrapper(stream, encoding) if encoding else stream
        number = 0
        try:
            while line := source.readline(limit + 1).encode() if encoding else _read_line(source, limit):
                number += 1
                if len(line) > limit:
                    raise InputError(
                        f"{path}:{number}: the line is longer than the limit of {limit // 2**20} MiB."
                    )
                line = line.removeprefix(codecs.BOM_UTF8)
                if line and not line.isspace():
                    yield number, line
        except UnicodeError:
            raise InputError(
                f"{path}:{number + 1}: from about here, the file is cut off or not {encoding}."
            ) from None


def _read_line(stream: IO[bytes], limit: int) -> bytes:
    """A long line grows in one buffer. `readline` would leave as much again behind, in small freed pieces."""
    piece = stream.readline(_PIECE_BYTES)
    if len(piece) < _PIECE_BYTES:
        return piece
    line = bytearray(piece)
    while not line.endswith(b"\n") and len(line) <= limit and (piece := stream.readline(_PIECE_BYTES)):
        line += piece
    return bytes(line)


def check_writable(path: Path) -> None:
    """Finds out before a run what would otherwise be found after it."""
    with _explained(path):
        if path.is_dir():
            raise InputError(f"{path}: cannot be written: it is a folder.")
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(f"{path}: cannot be written: it is read-only.")
        if not _is_stream(path):
            draft = _draft_of(Path(os.path.realpath(path)))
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
    except FileNotFoundError:
        raise InputError(f"{path}: cannot be written: the folder {path.parent} does not exist.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror or error}.") from None
