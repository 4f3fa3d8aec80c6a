"""Starts a command so that it, and all that it starts, ends with the runner, even if the runner is killed."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any


def windows_program(name: str, cwd: Path) -> str | None:
    """Windows itself would look from the runner's folder, and would not find npm.cmd and its like."""
    suffixes = os.environ.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")
    names = [name] if name.lower().endswith(tuple(filter(None, suffixes))) else [name + s for s in suffixes]
    has_folder = "/" in name or "\\" in name
    folders = [cwd] if has_folder else [cwd, *(cwd / folder for folder in os.get_exec_path())]
    files = (folder / candidate.replace("\\", "/") for folder in folders for candidate in names)
    return next((os.path.abspath(file) for file in files if os.path.isfile(file)), None)


class ProcessTree:
    def __init__(self, command: Sequence[str], cwd: Path | None) -> None:
        program = windows_program(command[0], cwd or Path()) if sys.platform == "win32" else None
        self.process = subprocess.Popen(
            [program or command[0], *command[1:]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            cwd=cwd,
            start_new_session=True,
        )
        try:
            self._guard = _Guard(self.process.pid)
        except OSError:
            self.process.kill()
            raise

    def kill(self) -> None:
        self._guard.kill_all()
        self.process.kill()
        self.process.wait()


class JobObject:
    """Windows ends the processes of a job when its last handle closes."""

    _KILL_ON_JOB_CLOSE = 0x2000
    _EXTENDED_LIMIT_INFORMATION = 9
    _SET_QUOTA_AND_TERMINATE = 0x0101

    def __init__(self, pid: int, kernel: Any) -> None:
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
        self._kernel = kernel
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION as 32-bit words; the fifth is LimitFlags.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
        limits[4] = self._KILL_ON_JOB_CLOSE
        with ExitStack() as on_failure:
            self._job = ctypes.c_void_p(self._call("CreateJobObjectW", None, None))
            on_failure.callback(self.kill_all)
            size = ctypes.sizeof(limits)
            self._call("SetInformationJobObject", self._job, self._EXTENDED_LIMIT_INFORMATION, limits, size)
            process = ctypes.c_void_p(self._call("OpenProcess", self._SET_QUOTA_AND_TERMINATE, False, pid))
            try:
                self._call("AssignProcessToJobObject", self._job, process)
            finally:
                kernel.CloseHandle(process)
            on_failure.pop_all()

    def _call(self, function: str, *arguments: object) -> Any:
        if not (result := getattr(self._kernel, function)(*arguments)):
            raise OSError(f"{function} failed, so its processes could not be made to end with the runner")
        return result

    def kill_all(self) -> None:
        self._kernel.CloseHandle(self._job)


if sys.platform == "win32":

    class _Guard(JobObject):
        def __init__(self, pid: int) -> None:
            super().__init__(pid, ctypes.WinDLL("kernel32"))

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
