"""An adapter that is a command speaking the protocol."""

import codecs
import math
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from motion_oracle import Case

from ..errors import HandshakeError
from ..protocol.messages import (
    HELLO_LINE,
    MAX_LINE_BYTES,
    Answer,
    Error,
    Hello,
    ProtocolError,
    decode_answer,
    decode_hello,
    encode_line,
)
from ..protocol.sizes import line_limit, time_limit
from .connection import (
    DEFAULT_TIMEOUT,
    LOG_CHARACTERS,
    AdapterError,
    LogTail,
    StrayLines,
    breakdown,
    is_message,
    with_log,
)
from .pipes import Pipes
from .process_tree import describe_exit


class ChildConnection:
    def __init__(
        self,
        command: Sequence[str],
        timeout: float = DEFAULT_TIMEOUT,
        cwd: Path | None = None,
        show_log: bool = False,
    ) -> None:
        self._command, self._timeout, self._cwd, self._show_log = command, timeout, cwd, show_log
        self._stray = StrayLines()
        self._pipes: Pipes | None = None
        self._unanswered = 0
        self.hello = self._start()

    def _start(self) -> Hello:
        self._log = LogTail(self._show_log)
        try:
            self._pipes = pipes = Pipes(self._command, self._cwd, self._log)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise HandshakeError(f"The adapter '{self._command[0]}' cannot be started: {cause}.") from None
        try:
            pipes.send([HELLO_LINE])
            # A runtime can take longer to start than a short limit for cases allows.
            return decode_hello(self._next_message(pipes, max(self._timeout, DEFAULT_TIMEOUT)))
        except ProtocolError as error:
            self._kill()
            raise HandshakeError(with_log(f"No handshake: {error}.", self._log.tail())) from None
        except BaseException:
            self._kill()
            raise

    def answers(self, cases: Sequence[Case], timeout: float = math.inf) -> Iterator[Answer]:
        if self._unanswered:  # The caller stopped reading, and those answers would be taken for these.
            self._kill()
        if self._pipes is None and _terms(self._start()) != _terms(self.hello):
            raise HandshakeError("The adapter declared other features when it was started again.")
        pipes = self._pipes
        assert pipes is not None
        # Answers come in order, so however far requests run ahead, a fault belongs to the first unanswered case.
        self._unanswered, timeout = len(cases), min(timeout, self._timeout)
        pipes.send(map(encode_line, cases))
        for case in cases:
            try:
                answer = decode_answer(self._next_message(pipes, time_limit(case, timeout), case), case)
            except ProtocolError as error:
                self._kill()
                yield breakdown(case, error, self._log)
                return
            self._unanswered -= 1
            if isinstance(answer, Error):
                # The adapter may be some cases ahead, so the end of its log is only the second best.
                answer = replace(answer, log=answer.log[:LOG_CHARACTERS] or self._log.tail())
            yield answer

    def _next_message(self, pipes: Pipes, timeout: float, due: Case | None = None) -> bytes:
        deadline, strays_before = time.monotonic() + timeout, self._stray.count
        due_id, limit = (due.id, line_limit(due)) if due else (None, MAX_LINE_BYTES)
        try:
            while True:
                line = pipes.read_line(deadline, limit).removeprefix(codecs.BOM_UTF8).strip()
                if is_message(line, due_id):
                    return line
                if line:
                    self._stray.add(line)
                if time.monotonic() > deadline:
                    raise TimeoutError
        except TimeoutError:
            error = AdapterError("hang", f"the adapter gave no answer within {timeout:g} s")
        except AdapterError as ended:
            error = ended
        text = str(error)
        if half := pipes.unfinished_line.decode(errors="replace").strip():
            text += f", leaving a line without its newline: {half}"
        if self._stray.count > strays_before:
            text += f". Its last line was not a message: {self._stray.last}"
        raise AdapterError(error.fault, text, error.status)

    def _kill(self) -> None:
        if self._pipes is not None:
            self._pipes.kill()
        self._pipes, self._unanswered = None, 0

    def close(self) -> list[str]:
        warnings = self._stray.warnings("on the adapter's standard output")
        if self._pipes is not None and not self._unanswered and (status := self._pipes.finish()) != 0:
            ending = "did not exit" if status is None else describe_exit(status)
            warnings.append(f"The adapter {ending} at the end of its input.")
        self._kill()
        return warnings


def _terms(hello: Hello) -> Hello:
    """All of a hello that verdicts depend on."""
    return replace(hello, name="", version="", language="")
