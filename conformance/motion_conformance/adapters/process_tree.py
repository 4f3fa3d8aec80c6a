"""Starts a command so that it, and all that it starts, ends with the runner, even if the runner is killed."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any


class ProcessTree:
    def __init__(self, command: Sequence[str], cwd: Path | None) -> None:
        # Windows finds npm.cmd and its like only through `which`.
        program = shutil.which(command[0]) if sys.platform == "win32" else None
        self.process = subprocess.Popen(
            [program or command[0], *command[1:]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            cwd=cwd,
            start_new_session=True,
        )
        self._guard = _Guard(self.process.pid)

    def kill(self) -> None:
        self._guard.kill_all()
        self.process.kill()
        self.process.wait()


if sys.platform == "win32":
    import ctypes

    class _Guard:
        """A job object, whose processes Windows ends when its last handle closes."""

        _KILL_ON_JOB_CLOSE = 0x2000
        _EXTENDED_LIMIT_INFORMATION = 9
        _SET_QUOTA_AND_TERMINATE = 0x0101

        def __init__(self, pid: int) -> None:
            kernel: Any = ctypes.WinDLL("kernel32")
            kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
            self._kernel, self._job = kernel, ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
            # JOBOBJECT_EXTENDED_LIMIT_INFORMATION as 32-bit words; the fifth is LimitFlags.
            limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
            limits[4] = self._KILL_ON_JOB_CLOSE
            kernel.SetInformationJobObject(
                self._job, self._EXTENDED_LIMIT_INFORMATION, limits, ctypes.sizeof(limits)
            )
            process = ctypes.c_void_p(kernel.OpenProcess(self._SET_QUOTA_AND_TERMINATE, False, pid))
            kernel.AssignProcessToJobObject(self._job, process)
            kernel.CloseHandle(process)

        def kill_all(self) -> None:
            self._kernel.CloseHandle(self._job)

else:

    class _Guard:
        """A shell that waits on a pipe from the runner, and kills the process group if the pipe breaks."""

        def __init__(self, pid: int) -> None:
            self._group = pid
            self._watcher: subprocess.Popen[Any] = subprocess.Popen(
                ["/bin/sh", "-c", f"read _; kill -9 -{pid}"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

        def kill_all(self) -> None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._group, signal.SIGKILL)
            self._watcher.kill()
            self._watcher.communicate()
