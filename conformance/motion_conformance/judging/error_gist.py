"""The gist of an error: what stays the same on another machine or platform."""

import re

from ..adapters.connection import FaultyAnswer
from ..protocol.messages import Error, Unsupported

#: By the signal that stands for it, the statuses that one kind of crash has on Linux, macOS and Windows.
_CRASHES = {
    # A bad access to memory.
    11: (-11, -7, -10, 0xC0000005, 0xC0000006, 0xC00000FD),
    # An abort, or an exception that nothing caught. On Windows, C's abort() exits with 3.
    6: (-6, 3, 0x40000015, 0xC0000409, 0xE0434352, 0xE06D7363, 0x80131623),
    # A trap, which is an illegal instruction on one processor and a breakpoint on another.
    4: (-4, -5, 0xC000001D, 0x80000003),
    # A division by zero.
    8: (-8, 0xC000008E, 0xC0000094, 0xC0000095),
}
#: How the runner words a crash and a hang. A transcript and a baseline keep only these words.
_ENDED = re.compile(
    r"The adapter (?:was killed by signal (\d{1,3})|"
    r"(?:exited with status |crashed: [^(]+\()(0x[0-9A-F]{8}|[1-9]\d{0,9}|0))"
)
_HUNG = re.compile(r"The adapter gave no answer within")
_ADDRESS_FOLDER_OR_LINE = re.compile(
    r"0x[0-9a-fA-F]{6,}|[^\s'\"(]*[/\\](?=[\w-]+\.[A-Za-z]+\b)|(?<=[A-Za-z]):(line )?\d+(:\d+)?"
)
#: The folders of an absolute path. A name may have blanks, but a file's extension or a colon ends the path.
_FOLDERS = re.compile(
    r"""(?<![^\s'"(\[=@]) (?:file:/*)? (?:[A-Za-z]:|~)? /+
        (?: (?!\s) (?: (?!\.[A-Za-z]+[\s,)']) [^/:"] )+ (?<![\s'(]) /+ )*""",
    re.VERBOSE,
)
_BARE_ADDRESS_OR_LINE = re.compile(r"\b[0-9A-F]{16}\b|(?<=, line )\d+|(?<=[A-Za-z])\(\d+(,\d+)?\)(?=:)")


def gist_of(answer: Error | Unsupported) -> str:
    if isinstance(answer, FaultyAnswer) and answer.fault != "exception":
        return f"{answer.fault} {_portable(answer.status)}"
    return gist_in(answer.reason)


def gist_in(reason: str) -> str:
    """Leaves out addresses, folders, line numbers, the timeout, and the platform's number for a crash."""
    if (status := _status_in(reason)) is not None:
        return f"exit {_portable(status)}"
    if _HUNG.match(reason):
        return "hang None"
    line = _FOLDERS.sub("", _first_line(reason).rstrip().replace("\\", "/"))
    return _ADDRESS_FOLDER_OR_LINE.sub("", _BARE_ADDRESS_OR_LINE.sub("", line))


def earlier_gists(reason: str) -> list[str]:
    """What releases up to 1.1, which left less out, can have made of an error with this reason."""
    crash = [] if (status := _status_in(reason)) is None else [f"exit {status}"]
    return [*crash, _ADDRESS_FOLDER_OR_LINE.sub("", _first_line(reason))]


def _first_line(reason: str) -> str:
    return reason[:1000].partition("\n")[0]


def _status_in(reason: str) -> int | None:
    ended = _ENDED.match(reason)
    return None if ended is None else -int(ended[1]) if ended[1] else int(ended[2], 0)


def _portable(status: int | None) -> int | None:
    if status is None:
        return None
    for signal, statuses in _CRASHES.items():
        # A shell or a container passes on a signal as 128 more than its number.
        if status in statuses or (status > 128 and 128 - status in statuses):
            return -signal
    # Only Windows keeps more than the low byte.
    return status if status < 0 else status % 256
