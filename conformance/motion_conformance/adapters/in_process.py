"""An adapter that is a Python object. It lives on a thread of its own, so that a hang costs one case."""

import ctypes
import io
import json
import math
import os
import queue
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from itertools import takewhile
from typing import Any

import msgspec

from motion_oracle import Case

from ..errors import ConformanceError, HandshakeError
from ..protocol.adapter import Adapter
from ..protocol.messages import Answer, Hello, ProtocolError, case_message, decode_answer, decode_hello
from ..protocol.sizes import time_limit
from .connection import DEFAULT_TIMEOUT, AdapterError, LogTail, breakdown, with_log

#: Waking a thread takes longer than most cases, so it gets this many at once.
_BATCH = 64
#: Something to run, and the seconds that it may take.
_Job = tuple[Callable[[], Any], float]


class InProcessConnection:
    def __init__(
        self, make: Callable[[], Adapter], timeout: float = DEFAULT_TIMEOUT, show_log: bool = False
    ) -> None:
        self._make, self._timeout, self._show_log = make, timeout, show_log
        self._worker: _Worker | None = None
        self._folder = _AdapterFolder()
        self.hello = self._start()

    def _start(self) -> Hello:
        self._worker = worker = _Worker(LogTail(self._show_log), self._folder)
        limit = max(self._timeout, DEFAULT_TIMEOUT)
        try:
            self._adapter: Adapter = worker.call(self._make, limit)
            return decode_hello(_as_line(worker.call(lambda: self._adapter.hello(), limit)))
        except ProtocolError as error:
            self.close()
            raise HandshakeError(with_log(f"No handshake: {error}.", worker.log.tail())) from None

    def answers(self, cases: Sequence[Case], timeout: float = math.inf) -> Iterator[Answer]:
        if self._worker is None:
            self._start()
        worker = self._worker
        assert worker is not None
        timeout = min(timeout, self._timeout)
        for start in range(0, len(cases), _BATCH):
            batch = cases[start : start + _BATCH]
            answers, fault = worker.call_each(
                [(partial(self._answer, case), time_limit(case, timeout)) for case in batch]
            )
            yield from answers
            if fault:
                self.close()
                yield breakdown(batch[len(answers)], fault, worker.log)
                return

    def _answer(self, case: Case) -> Answer:
        return decode_answer(_as_line(self._adapter.answer(case_message(case))), case)

    def close(self) -> list[str]:
        if self._worker is not None:
            self._worker.stop()
        self._worker = None
        return []


def _as_line(message: object) -> bytes:
    """Going through JSON gives both transports the same verdicts."""
    with suppress(TypeError, ValueError, OverflowError, RecursionError):
        # msgspec is much the faster, but writes a bare NaN as null, which would hide that mistake.
        if b"null" not in (line := msgspec.json.encode(message)):
            return line
    try:
        return json.dumps(message).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise ProtocolError(f"the adapter returned something that JSON cannot hold: {error}") from None


class _LogSink(io.RawIOBase):
    def __init__(self, log: LogTail) -> None:
        self._log = log

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._log.add(bytes(data).decode(errors="replace"))
        return len(data)


class _AdapterFolder:
    """The current folder belongs to the whole process. An adapter may move it, but only for its own calls."""

    def __init__(self) -> None:
        self._moved_to: str | None = None

    @contextmanager
    def entered(self) -> Iterator[None]:
        own = os.getcwd()
        try:
            with suppress(OSError):  # The adapter may have removed its folder.
                os.chdir(self._moved_to or own)
            yield
        finally:
            with suppress(OSError):
                self._moved_to = None if os.getcwd() == own else os.getcwd()
            os.chdir(own)


class _Worker:
    def __init__(self, log: LogTail, folder: _AdapterFolder) -> None:
        self.log, self._folder = log, folder
        self._output = io.TextIOWrapper(
            io.BufferedWriter(_LogSink(log)), "utf-8", "replace", line_buffering=True
        )
        self._batches: queue.SimpleQueue[Sequence[_Job] | None] = queue.SimpleQueue()
        self._endings: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()
        #: The results of this batch so far, and when the latest job began.
        self._results: list[Any] = []
        self._began = 0.0
        self._is_stopped = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        while (batch := self._batches.get()) is not None:
            try:
                for job, _ in takewhile(lambda _: not self._is_stopped, batch):
                    result = job()
                    self._began = time.monotonic()
                    self._results.append(result)
            except BaseException as error:
                self._endings.put(error)
            else:
                self._endings.put(None)

    def call(self, job: Callable[[], Any], timeout: float) -> Any:
        results, fault = self.call_each([(job, timeout)])
        if fault:
            raise fault
        return results[0]

    def call_each(self, batch: Sequence[_Job]) -> tuple[list[Any], ProtocolError | None]:
        """The results up to the first fault, and that fault."""
        # What the adapter prints is its log, and must not end up in a report on standard output.
        with redirect_stdout(self._output), redirect_stderr(self._output), self._folder.entered():
            self._results, self._began = [], time.monotonic()
            self._batches.put(batch)
            done, error = self._wait_for(batch)
        if isinstance(error, ConformanceError | KeyboardInterrupt):
            raise error
        if error is None or isinstance(error, ProtocolError):
            return self._results[:done], error
        self._output.flush()
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        self.log.add("".join(f"{frame.filename}:{frame.lineno} in {frame.name}\n" for frame in frames))
        raised = traceback.format_exception_only(error)[-1].strip()
        return self._results[:done], AdapterError("exception", f"the adapter raised {raised}")

    def _wait_for(self, batch: Sequence[_Job]) -> tuple[int, BaseException | None]:
        """How many jobs were done, and what stopped the next."""
        shortest = min(timeout for _, timeout in batch)
        while True:
            done = min(len(self._results), len(batch) - 1)
            timeout = batch[done][1]
            if (left := self._began + timeout - time.monotonic()) <= 0:
                self._interrupt()
                return done, AdapterError("hang", f"the adapter gave no answer within {timeout:g} s")
            with suppress(queue.Empty):
                error = self._endings.get(timeout=min(left, shortest))
                return len(self._results), error

    def _interrupt(self) -> None:
        """Breaks a loop in Python code. A thread stuck in native code can only be left behind."""
        self._is_stopped = True
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(SystemExit)
        )

    def stop(self) -> None:
        self._is_stopped = True
        self._batches.put(None)
