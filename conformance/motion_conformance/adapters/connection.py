"""What the runner needs of an adapter, whatever the transport."""

import math
import sys
from collections.abc import Iterator, Sequence
from typing import Literal, Protocol

from motion_oracle import Case

from ..protocol.messages import Answer, Error, Hello, ProtocolError
from ..text import plain

DEFAULT_TIMEOUT = 10.0
_TAIL_CHARACTERS = 4000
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
        self._text = (self._text + text[-_TAIL_CHARACTERS:])[-_TAIL_CHARACTERS:]
        if self._echo and text:
            self._echo.write("\n".join(plain(line.removesuffix("\r")) for line in text.split("\n")))

    def tail(self) -> str:
        return "\n".join(self._text.replace("\r\n", "\n").strip("\n").split("\n")[-_TAIL_LINES:])


def with_log(message: str, log: str) -> str:
    return "\n  log| ".join([message, *log.split("\n")]) if log else message
