"""The one way to ask a library, whatever the connection: with restarts, a recording and a deadline."""

import math
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO

from motion_oracle import Case, Create, Tick

from ..errors import KeepsDyingError
from ..protocol.messages import Answer, Trace, encode_line
from ..protocol.transcripts import transcript_heading
from .answer_file import AnswerFile
from .connection import Breakdown, Connection

#: The least that an answer is waited for once time is up, and the timeout while a hang is shrunk.
SHORT_WAIT = 1.0
#: After this many breakdowns in a row, the adapter must show that it can still answer the simplest case.
_BREAKDOWNS_BEFORE_PROBE = 3
_MOST_BREAKDOWNS_IN_A_ROW = 100
_PROBE = Case("probe/simplest", (Create(), Tick(0.25)))


class OutOfTimeError(Exception):
    """The deadline has passed."""


class AbandonedError(Exception):
    """The deadline passed while the adapter seemed to hang."""


class Library:
    def __init__(self, connection: Connection) -> None:
        self.hello = connection.hello
        #: The cases that a file of answers has. A live adapter, which can be asked anything, has None.
        self.answered = connection.answered if isinstance(connection, AnswerFile) else None
        self.is_live = self.answered is None
        self._connection = connection
        self._warnings: list[str] = []
        self._breakdowns_in_a_row = 0
        self._record: IO[bytes] | None = None
        self._recorded: set[str] = set()
        self._deadline = math.inf
        self._asked_at: float | None = None
        self._slowest_answer = 0.0

    def ask_many(self, cases: Sequence[Case]) -> Iterator[Answer]:
        """One answer a case, in order. The adapter is started again after a breakdown, unless it keeps dying."""
        done = 0
        while done < len(cases):
            self._require_sign_of_life()
            for answer in self._connection.answers(cases[done:]):
                has_died = isinstance(answer, Breakdown)
                self._breakdowns_in_a_row = self._breakdowns_in_a_row + 1 if has_died else 0
                self._note(cases[done], answer)
                done += 1
                yield answer

    def ask(self, case: Case, timeout: float | None = None) -> Answer:
        """A breakdown is an answer like any other here, as shrinking a crash needs. `timeout` shortens the user's."""
        self.check_time()
        self._asked_at = started = time.monotonic()
        try:
            (answer,) = self._connection.answers([case], timeout or math.inf)
        finally:
            self._asked_at = None
        if isinstance(answer, Trace):
            self._slowest_answer = max(self._slowest_answer, time.monotonic() - started)
        self._note(case, answer)
        return answer

    def ask_afresh(self, cases: Sequence[Case]) -> Iterator[Answer]:
        self.restart()
        return self.ask_many(cases)

    def restart(self) -> None:
        """The next case goes to a fresh adapter, in which no earlier case has left anything behind."""
        self._warnings += self._connection.close()
        self._breakdowns_in_a_row = 0

    def close(self) -> list[str]:
        """Ends the adapter, and gives warnings about how it has behaved."""
        self.restart()
        return list(dict.fromkeys(self._warnings))

    @contextmanager
    def recording(self, stream: IO[bytes] | None, count: int | None = None) -> Iterator[None]:
        """Writes a transcript, which has the first answer to each id. With no stream, nothing is recorded meanwhile."""
        if stream:
            stream.write(encode_line(self.hello) if count is None else transcript_heading(self.hello, count))
        outer, self._record = self._record, stream
        try:
            yield
        finally:
            self._record = outer

    @contextmanager
    def within(self, seconds: float | None) -> Iterator[None]:
        """Sets a deadline. An alarm signal ends a wait that outlasts it; where there is none, the timeout does."""
        is_main_thread = threading.current_thread() is threading.main_thread()
        has_alarm = is_main_thread and hasattr(signal, "setitimer")
        self._deadline = time.monotonic() + (seconds or math.inf)
        if seconds and has_alarm:
            previous = signal.signal(signal.SIGALRM, self._abandon_long_wait)
            signal.setitimer(signal.ITIMER_REAL, seconds, 0.1)
        try:
            yield
        finally:
            self._deadline = math.inf
            if seconds and has_alarm:
                signal.setitimer(signal.ITIMER_REAL, 0)
                signal.signal(signal.SIGALRM, previous)

    def check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise OutOfTimeError

    def _note(self, case: Case, answer: Answer) -> None:
        if self._record and case.id not in self._recorded:
            self._recorded.add(case.id)
            self._record.write(encode_line(case) + encode_line(answer))

    def _require_sign_of_life(self) -> None:
        count = self._breakdowns_in_a_row
        if count == _BREAKDOWNS_BEFORE_PROBE:
            (answer,) = self._connection.answers([_PROBE])
            is_lost = isinstance(answer, Breakdown)
        else:
            is_lost = count >= _MOST_BREAKDOWNS_IN_A_ROW
        if is_lost:
            raise KeepsDyingError(f"The adapter keeps dying: it broke down on {count} cases in a row.")

    def _abandon_long_wait(self, *_: object) -> None:
        waited = 0.0 if self._asked_at is None else time.monotonic() - self._asked_at
        # Twice as long, so that an answer whose timeout is the short wait ends as an ordinary hang.
        if waited > 2 * max(SHORT_WAIT, self._slowest_answer):
            self._asked_at = None
            raise AbandonedError(
                f"time ran out after the adapter had given no answer for {waited:.0f} s. "
                "To shrink the hang, give more --seconds or a shorter --timeout."
            )
