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

from ..shell import command_line

_BATCH_SUFFIXES = (".bat", ".cmd")
#: PATHEXT also lists .js and .vbs, which only a shell can open.
_PROGRAM_SUFFIXES = (".com", ".exe", *_BATCH_SUFFIXES)
_WINDOWS_CRASHES = {
    0x80000003: "breakpoint",
    0xC0000005: "access violation",
    0xC000001D: "illegal instruction",
    0xC0000094: "integer division by zero",
    0xC00000FD: "stack overflow",
    0xC0000135: "a DLL was not found",
    0xC000013A: "Ctrl-C",
    0xC0000374: "heap corruption",
    0xC0000409: "abort or buffer overrun",
    0xE0434352: "unhandled .NET exception",
    0xE06D7363: "unhandled C++ exception",
}


def describe_exit(status: int) -> str:
    """How a process ended, to follow "the adapter"."""
    if status < 0:
        return f"was killed by signal {-status}"
    if status in _WINDOWS_CRASHES:
        return f"crashed: {_WINDOWS_CRASHES[status]} (0x{status:08X})"
    # Windows's own statuses have the top bit set, and are looked up in hexadecimal.
    return f"exited with status {f'0x{status:08X}' if status >= 2**31 else status}"


def windows_program(name: str, cwd: Path) -> str | None:
    """Windows itself would look from the runner's folder, and would not find npm.cmd and its like."""
    names = [name] if name.lower().endswith(_PROGRAM_SUFFIXES) else [name + s for s in _PROGRAM_SUFFIXES]
    has_folder = "/" in name or "\\" in name
    folders = [cwd] if has_folder else [cwd, *(cwd / folder for folder in os.get_exec_path())]
    files = (folder / candidate.replace("\\", "/") for folder in folders for candidate in names)
    return next((os.path.abspath(file) for file in files if os.path.isfile(file)), None)


def _windows_command(command: Sequence[str], cwd: Path) -> Sequence[str] | str:
    words = [windows_program(command[0], cwd) or command[0], *command[1:]]
    if not words[0].lower().endswith(_BATCH_SUFFIXES):
        return words
    # cmd runs a batch file, so its words need the shell's quoting.
    return f'"{os.environ.get("COMSPEC", "cmd.exe")}" /d /s /c "{command_line(words)}"'


class ProcessTree:
    def __init__(self, command: Sequence[str], cwd: Path | None) -> None:
        self.process = subprocess.Popen(
            _windows_command(command, cwd or Path()) if sys.platform == "win32" else command,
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
