"""The command line. A command's module is imported only when it runs, which keeps start-up short."""

import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import TextIO

from ..errors import ConformanceError
from .arguments import parse

NO_VERDICT = 2
INTERRUPTED = 130
_EXIT_GRACE_SECONDS = 2.0


def main(argv: Sequence[str] | None = None) -> int:
    for name in ("stdout", "stderr"):
        setattr(sys, name, _dependable(getattr(sys, name)))
    if argv is None:
        # A run makes millions of small objects and hardly any cycles, so the collector need seldom look.
        gc.set_threshold(100_000)
    status = _run_command(argv)
    if argv is None and threading.active_count() > 1:
        _exit_despite_threads(status)
    return status


def _dependable(stream: TextIO | None) -> TextIO:
    """A stream that takes any text, and raises an error if it cannot write all of it."""
    if stream is None:
        return open(os.devnull, "w", encoding="utf-8", errors="backslashreplace")
    if isinstance(stream, io.TextIOWrapper):
        # Windows gives a file or a pipe a legacy code page, which has no "−" and few people's paths.
        is_legacy = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
        stream.reconfigure(encoding="utf-8" if is_legacy else None, errors="backslashreplace")
        if stream in (sys.__stdout__, sys.__stderr__) and isinstance(stream.buffer, io.FileIO):
            # With PYTHONUNBUFFERED, Python drops the rest of a write that a full disk cuts short.
            return open(stream.fileno(), "w", 1, stream.encoding, stream.errors, closefd=False)
    return stream


def _exit_despite_threads(status: int) -> None:
    """At exit Python waits for threads, and an adapter in process may have left one that never ends."""
    timer = threading.Timer(_EXIT_GRACE_SECONDS, os._exit, [status])
    timer.daemon = True
    timer.start()


def _run_command(argv: Sequence[str] | None) -> int:
    arguments = parse(sys.argv[1:] if argv is None else argv)
    module, function = arguments.handler.split(":")
    # Being told to end unwinds like Ctrl-C, so that adapters are ended and drafts removed.
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    previous = {
        s: signal.signal(s, signal.default_int_handler)
        for s in endings
        if signal.getsignal(s) != signal.SIG_IGN
    }
    try:
        command = getattr(import_module(f"{__name__}.{module}"), function)
        if argv is None:
            gc.freeze()  # What is imported stays, so the collector need not look through it, even at exit.
        status: int = command(arguments)
        sys.stdout.flush()
        return status
    except ConformanceError as error:
        _complain(str(error))
    except KeyboardInterrupt:
        _complain("interrupted.")
        return INTERRUPTED
    except OSError as error:
        if error.filename is None:
            _silence(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            _complain(f"{error.filename or 'Input or output failed'}: {error.strerror or error}.")
    except Exception as error:
        if os.environ.get("MOTION_CONFORMANCE_DEBUG"):
            raise
        # Python's own status for a crash is 1, which would read as a verdict.
        _complain(
            f"internal error: {type(error).__name__}: {error}. Set MOTION_CONFORMANCE_DEBUG=1 to see where."
        )
    finally:
        for ending, handler in previous.items():
            signal.signal(ending, handler)
    return NO_VERDICT


def _complain(message: str) -> None:
    from ..text import plain

    try:
        print(
            "error: " + "\n  log| ".join(map(plain, message.split("\n  log| "))), file=sys.stderr, flush=True
        )
    except OSError:
        _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Python would fail again on flushing the stream at exit, and change the status."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
