"""An adapter that is a Python object. It lives on a thread of its own, so that a hang costs one case."""

import ctypes
import io
import json
import os
import queue
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from typing import Any

import msgspec

from motion_oracle import Case

from ..errors import ConformanceError, HandshakeError
from ..protocol.adapter import Adapter
from ..protocol.messages import Answer, Hello, ProtocolError, case_message, decode_answer, decode_hello
from ..protocol.sizes import time_limit
from .connection import DEFAULT_TIMEOUT, AdapterError, LogTail, breakdown, with_log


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

    def answers(self, cases: Sequence[Case]) -> Iterator[Answer]:
        if self._worker is None:
            self._start()
        worker = self._worker
        assert worker is not None
        for case in cases:
            try:
                job = partial(self._adapter.answer, case_message(case))
                answer = decode_answer(_as_line(worker.call(job, time_limit(case, self._timeout))), case)
            except ProtocolError as error:
                self.close()
                yield breakdown(case, error, worker.log)
                return
            yield answer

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
        self._jobs: queue.SimpleQueue[Callable[[], Any] | None] = queue.SimpleQueue()
        self._results: queue.SimpleQueue[tuple[Any, BaseException | None]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        while (job := self._jobs.get()) is not None:
            try:
                self._results.put((job(), None))
            except BaseException as error:
                self._results.put((None, error))

    def call(self, job: Callable[[], Any], timeout: float) -> Any:
        # What the adapter prints is its log, and must not end up in a report on standard output.
        with redirect_stdout(self._output), redirect_stderr(self._output), self._folder.entered():
            self._jobs.put(job)
            try:
                result, error = self._results.get(timeout=timeout)
            except queue.Empty:
                self._interrupt()
                raise AdapterError("hang", f"the adapter gave no answer within {timeout:g} s") from None
        if error is None:
            return result
        if isinstance(error, ConformanceError | KeyboardInterrupt):
            raise error
        self._output.flush()
        frames = traceback.extract_tb(error.__traceback__)[1:]
        self.log.add("".join(f"{frame.filename}:{frame.lineno} in {frame.name}\n" for frame in frames))
        raise AdapterError(
            "exception", f"the adapter raised {traceback.format_exception_only(error)[-1].strip()}"
        )

    def _interrupt(self) -> None:
        """Breaks a loop in Python code. A thread stuck in native code can only be left behind."""
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(SystemExit)
        )

    def stop(self) -> None:
        self._jobs.put(None)
