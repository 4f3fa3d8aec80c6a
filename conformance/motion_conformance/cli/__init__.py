"""The command line. A command's module is imported only when it runs, which keeps start-up short."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from ..errors import ConformanceError
from .arguments import parse

NO_VERDICT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    module, function = arguments.handler.split(":")
    # Being told to end unwinds like Ctrl-C, so that adapters are ended and drafts removed.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status: int = getattr(import_module(f"{__name__}.{module}"), function)(arguments)
        sys.stdout.flush()
        return status
    except ConformanceError as error:
        _complain(str(error))
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if os.environ.get("MOTION_CONFORMANCE_DEBUG"):
            raise
        # Python's own status for a crash is 1, which would read as a verdict.
        _complain(
            f"internal error: {type(error).__name__}: {error}. Set MOTION_CONFORMANCE_DEBUG=1 to see where."
        )
    finally:
        signal.signal(signal.SIGTERM, previous)
    return NO_VERDICT


def _complain(message: str) -> None:
    from ..reports.text import plain

    print("error: " + "\n  log| ".join(map(plain, message.split("\n  log| "))), file=sys.stderr)
