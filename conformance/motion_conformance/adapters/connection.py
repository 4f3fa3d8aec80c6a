"""What the runner needs of an adapter, whatever the transport."""

import math
import sys
from collections.abc import Iterator, Sequence
from typing import Literal, Protocol

from motion_oracle import Case

from ..inputs.spelling import shortened
from ..protocol.messages import Answer, Error, Hello, ProtocolError, read_envelope
from ..text import plain

DEFAULT_TIMEOUT = 10.0
LOG_CHARACTERS = 4000
_TAIL_LINES = 20


#: The adapter gave no answer in time, ended, broke the protocol, or raised an exception in process;
#: a file has no answer to the case; the run ended before it.
Fault = Literal["hang", "exit", "protocol", "exception", "unanswered", "not_run"]


class FaultyAnswer(Error, frozen=True, tag="error"):
    """An error that the runner states in the adapter's place."""

    fault: Fault = "protocol"
    #: The exit status, or the negative of the signal that ended the adapter.
    status: int | None = None


class Breakdown(FaultyAnswer, frozen=True, tag="error"):
    """The adapter crashed, hung or broke the protocol, and has to be started again."""


class AdapterError(ProtocolError):
    """No message came. The text says why."""

    def __init__(self, fault: Fault, text: str, status: int | None = None) -> None:
        super().__init__(text)
        self.fault, self.status = fault, status


def breakdown(case: Case, error: ProtocolError, log: "LogTail") -> Breakdown:
    if isinstance(error, AdapterError):
        return Breakdown(case.id, error.sentence(), log.tail(), error.fault, error.status)
    return Breakdown(case.id, error.sentence(), log.tail())


class Connection(Protocol):
    hello: Hello

    def answers(self, cases: Sequence[Case], timeout: float = math.inf) -> Iterator[Answer]:
        """One answer a case, in order, ending early after a `Breakdown`. `timeout` shortens the user's.

        Raises `HandshakeError` if the adapter cannot be started again.
        """

    def close(self) -> list[str]:
        """Ends the adapter, and gives warnings about how it behaved. Asking again starts a fresh one."""


class LogTail:
    """Keeps the end of an adapter's log, however much it writes."""

    def __init__(self, echo: bool) -> None:
        self._echo = sys.stderr if echo else None
        self._text = ""

    def add(self, text: str) -> None:
        self._text = (self._text + text[-LOG_CHARACTERS:])[-LOG_CHARACTERS:]
        if self._echo and text:
            self._echo.write("\n".join(plain(line.removesuffix("\r")) for line in text.split("\n")))

    def tail(self) -> str:
        return "\n".join(self._text.replace("\r\n", "\n").strip("\n").split("\n")[-_TAIL_LINES:])


def with_log(message: str, log: str) -> str:
    return "\n  log| ".join([message, *log.split("\n")]) if log else message


def is_message(line: bytes, due: str | None = None) -> bool:
    """Whether a line is a message, or a broken attempt at one. `due` is the id of the case being answered."""
    if not line.startswith(b"{"):
        return False
    try:
        envelope = read_envelope(line)
    except (ValueError, RecursionError):
        return line[1:].lstrip()[:1] in (b'"', b"") or b"'type'" in line
    # A structured log can have a `type` and an `id` of its own.
    if envelope.type in ("unsupported", "error"):
        return isinstance(envelope.id, str)
    return envelope.type in ("hello", "trace") or (
        envelope.type != "case" and due is not None and envelope.id == due
    )


class StrayLines:
    """Engines print banners and logs among their answers. These are counted, and otherwise ignored."""

    def __init__(self) -> None:
        self.count = 0
        self.first = self.last = ""

    def add(self, line: bytes) -> None:
        self.count += 1
        self.last = shortened(line[:1000].decode(errors="replace"), 120)
        self.first = self.first or self.last

    def warnings(self, where: str) -> list[str]:
        if not self.count:
            return []
        lines = "1 stray line was" if self.count == 1 else f"{self.count:,} stray lines were"
        return [f"{lines} ignored {where}, starting with: {self.first}"]
