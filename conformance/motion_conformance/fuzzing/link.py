"""Asks the adapter one case at a time, within the run's time."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from motion_oracle import Case

from ..adapters.connection import Connection
from ..protocol.messages import Answer, Trace
from ..running.runner import ask

#: Starts the adapter. A number is a limit for each answer, in place of the user's.
Connect = Callable[[float | None], Connection]
#: The least that an answer is waited for once time is up, and the limit for answers while a hang is shrunk.
SHORT_WAIT = 1.0


class OutOfTimeError(Exception):
    pass


class AbandonedError(Exception):
    """Time ran out while the adapter seemed to hang."""


class Link:
    def __init__(self, connect: Connect, seconds: float | None) -> None:
        self._deadline = time.monotonic() + (seconds or math.inf)
        self._connect = connect
        self._limit: float | None = None
        self._connection: Connection | None = connect(None)
        self.hello = self._connection.hello
        self._warnings: list[str] = []
        self._asked_at: float | None = None
        self._slowest = 0.0

    def check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise OutOfTimeError

    def ask(self, case: Case, limit: float | None = None) -> Answer:
        self.check_time()
        if limit != self._limit or self._connection is None:
            self.close()
            self._connection, self._limit = self._connect(limit), limit
        self._asked_at = started = time.monotonic()
        try:
            answer = ask(self._connection, case)
        finally:
            self._asked_at = None
        if isinstance(answer, Trace):
            self._slowest = max(self._slowest, time.monotonic() - started)
        return answer

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """For work that the verdict needs, however slow the machine."""
        left, self._deadline = self._deadline - time.monotonic(), math.inf
        yield
        self._deadline = time.monotonic() + left

    @contextmanager
    def watching_the_clock(self) -> Iterator[None]:
        """Ends a wait that outlasts the run. Where there is no alarm signal, the timeout ends it."""
        is_main = threading.current_thread() is threading.main_thread()
        if self._deadline == math.inf or not is_main or not hasattr(signal, "setitimer"):
            yield
            return
        previous = signal.signal(signal.SIGALRM, self._check_wait)
        signal.setitimer(signal.ITIMER_REAL, max(self._deadline - time.monotonic(), 0.01), 0.1)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, previous)

    def _check_wait(self, *_: object) -> None:
        waited = 0.0 if self._asked_at is None else time.monotonic() - self._asked_at
        # Twice the short wait, so that a shortened limit gets to end a wait in its own way.
        if waited > 2 * max(SHORT_WAIT, self._slowest):
            self._asked_at = None
            raise AbandonedError(
                f"time ran out after the adapter had given no answer for {waited:.0f} s. "
                "To shrink the hang, give more --seconds or a shorter --timeout."
            )

    def close(self) -> list[str]:
        connection, self._connection = self._connection, None
        self._warnings += connection.close() if connection else []
        return list(dict.fromkeys(self._warnings))
