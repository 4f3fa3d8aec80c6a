"""A child process's three pipes, each on a thread of its own, so that none can block the runner."""

import codecs
import queue
import subprocess
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from .connection import AdapterError, LogTail
from .process_tree import ProcessTree, describe_exit

_CHUNK = 2**16
_POLL_SECONDS = 0.1
_GRACE_SECONDS = 2.0


class Pipes:
    def __init__(self, command: Sequence[str], cwd: Path | None, log: LogTail) -> None:
        self._tree = ProcessTree(command, cwd)
        self._log = log
        self._requests: queue.SimpleQueue[Iterable[bytes] | None] = queue.SimpleQueue()
        self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=64)
        self._lines: deque[bytes] = deque()
        self._partial = bytearray()
        self._killed = False
        process = self._tree.process
        _start(self._write_requests, process.stdin)
        _start(self._read_output, process.stdout)
        self._log_reader = _start(self._read_log, process.stderr)

    def send(self, lines: Iterable[bytes]) -> None:
        self._requests.put(lines)

    def read_line(self, deadline: float, limit: int) -> bytes:
        """Raises `TimeoutError` at the deadline, and `AdapterError` if no whole line can come."""
        exited = False
        while not self._lines:
            if time.monotonic() > deadline and self._chunks.empty():
                raise TimeoutError
            try:
                chunk = self._chunks.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                # A grandchild can hold the pipe open after the adapter itself has gone.
                if exited:
                    raise self._ended() from None
                exited = self._tree.process.poll() is not None
                continue
            if not chunk:
                raise self._ended()
            *complete, rest = chunk.split(b"\n")
            if complete:
                complete[0], self._partial = b"".join((self._partial, complete[0])), bytearray()
                self._lines.extend(complete)
            self._partial += rest
            if len(self._partial) > limit:
                raise AdapterError("protocol", f"the adapter wrote a line of more than {limit // 2**20} MiB")
        return self._lines.popleft()

    @property
    def unfinished_line(self) -> bytes:
        return bytes(self._partial[:200])

    def _ended(self) -> AdapterError:
        status = self._wait()
        if status is None:
            return AdapterError("exit", "the adapter closed its standard output")
        return AdapterError("exit", f"the adapter {describe_exit(status)}", status)

    def _wait(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._tree.process.wait(_GRACE_SECONDS)
        return None

    def finish(self) -> int | None:
        """Ends the input. Gives the exit status, or None if the process had to be killed."""
        self._requests.put(None)
        try:
            return self._wait()
        finally:
            self.kill()

    def kill(self) -> None:
        if not self._killed:
            self._killed = True
            self._tree.kill()
            self._requests.put(None)
            self._log_reader.join(_GRACE_SECONDS)

    def _write_requests(self, stream: IO[bytes]) -> None:
        while (lines := self._requests.get()) is not None:
            for line in lines:
                while line:
                    line = line[stream.write(line) :]

    def _read_output(self, stream: IO[bytes]) -> None:
        while not self._killed:
            chunk = stream.read(_CHUNK)
            while not self._killed:
                with suppress(queue.Full):
                    self._chunks.put(chunk, timeout=_POLL_SECONDS)
                    break
            if not chunk:
                return

    def _read_log(self, stream: IO[bytes]) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        while chunk := stream.read(_CHUNK):
            self._log.add(decoder.decode(chunk))


def _start(pump: Callable[[IO[bytes]], None], stream: IO[bytes] | None) -> threading.Thread:
    def run() -> None:
        assert stream is not None
        # A broken pipe means that the process has gone, which the reader of its answers reports.
        with suppress(OSError), stream:
            pump(stream)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread
