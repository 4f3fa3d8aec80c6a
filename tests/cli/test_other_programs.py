"""Living with shells, viewers and other runs. Windows differs most here, so `.ci/windows` runs these too."""

import ctypes
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from command_lines import words_of
from motion_conformance.adapters.process_tree import describe_exit
from motion_conformance.inputs.files import read_text
from motion_conformance.shell import command_line

COMMAND = (sys.executable, "-m", "motion_conformance")
PORT = (sys.executable, "-m", "motion_conformance.port")
ONE_CASE = ("run", "--fixtures", "cases.yaml")
WINDOWS = os.name == "nt"
AWKWARD_FOLDER = "R&D(日本語)"


@pytest.fixture(autouse=True)
def project(cli, write):
    write(
        "cases.yaml",
        "cases: [{id: t, motion: {ease: OutQuad, loops: 3, loop_type: Yoyo}, steps: [tick: 1.25]}]",
    )


def test_a_report_that_a_viewer_has_open_is_written(cli, write):
    write("r.md", "an older and longer report\n" * 1000)
    with open("r.md", "rb"):
        assert cli(*ONE_CASE, "--markdown", "r.md").status == 0
    cli(*ONE_CASE, "--markdown", "fresh.md")
    assert (Path("r.md").read_bytes(), list(Path().glob(".*.tmp"))) == (Path("fresh.md").read_bytes(), [])


@contextmanager
def unwritable(path, monkeypatch):
    """As a spreadsheet holds a file on Windows: others may only read it. Elsewhere no program can do that."""
    if WINDOWS:
        read, share_reading, existing = 0x80000000, 1, 3
        kernel = ctypes.WinDLL("kernel32")
        handle = kernel.CreateFileW(str(path), ctypes.c_uint32(read), share_reading, None, existing, 0, None)
        yield "another program has it open"
        kernel.CloseHandle(handle)
        return

    def refuse(draft, target, replace=os.replace):
        if target.name == path.name:
            raise OSError(16, "Device or resource busy")
        replace(draft, target)

    monkeypatch.setattr("os.replace", refuse)
    yield "Device or resource busy"


def test_a_report_that_cannot_be_written_costs_no_other(cli, write, monkeypatch):
    with unwritable(write("r.json", "old"), monkeypatch) as cause:
        result = cli(*ONE_CASE, "--json", "r.json", "--junit", "r.xml", "--badge", "r.svg")
    assert (result.status, f"r.json: cannot be written: {cause}" in result.err) == (2, True), result.err
    assert [Path(name).read_bytes()[:4] for name in ("r.json", "r.xml", "r.svg")] == [
        b"old",
        b"<?xm",
        b"<svg",
    ]


COUNTING = """
from pathlib import Path
from motion_conformance.inputs.files import locked, read_text, write_text

path = Path("count")
for _ in range(25):
    int(read_text(path))  # As a shard reads the baseline before its run.
    with locked(path):
        write_text(path, str(int(read_text(path)) + 1))
"""


def test_shards_that_read_and_update_one_file_lose_nothing(write):
    write("count", "0")
    shards = [subprocess.Popen([sys.executable, "-c", COUNTING]) for _ in range(3)]
    assert ([shard.wait() for shard in shards], read_text(Path("count"))) == ([0, 0, 0], "75")
    assert list(Path().glob(".count*")) == []


def test_redirected_output_is_utf_8():
    assert "−" in subprocess.check_output([*COMMAND, "explain", "ease.expo"]).decode()


def test_a_redirected_rerun_command_works_in_the_shell(write):
    fixtures = write(f"{AWKWARD_FOLDER}/cases.yaml", Path("cases.yaml").read_bytes())
    words = ["run", "--fixtures", str(fixtures), "--case", "t"]
    words += ["--", sys.executable, "-m", "motion_conformance.mistakes", "yoyo-is-flip"]
    printed = subprocess.run([*COMMAND, *words], capture_output=True).stdout.decode()
    assert words_of(printed.split("Rerun: ")[1].splitlines()[0]) == ["motion-conformance", *words]


def test_the_command_that_init_prints_works_in_the_shell(cli):
    printed = cli("init", "python", AWKWARD_FOLDER).out
    (line,) = (line for line in printed.splitlines() if "motion-conformance run" in line)
    assert words_of(line)[-1] == str(Path(AWKWARD_FOLDER, "adapter.py"))


def test_the_shell_reads_back_every_word():
    words = [
        "a&b",
        "(x)",
        "a|b",
        "<a>",
        "a^b",
        "a b\\",
        "",
        "50%",
        "%PATH%",
        "a;b,c",
        "it's",
        "$x",
        "*",
        "a\\b",
    ]
    words += ['say "a&b"', 'a\\"b', "law/hitch/loops=3,time=27", "日本 語"]
    assert words_of(command_line(words)) == words


def test_a_script_named_like_the_program_is_not_started_in_its_place(cli, write, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("PATHEXT", ".COM;.EXE;.BAT;.CMD;.VBS;.JS")
    write("python.js", "")
    assert cli(*ONE_CASE, "--", "python", *PORT[1:]).status == 0


def test_a_shell_script_gets_its_arguments_whole(cli, write):
    write("a&b.py", "import runpy; runpy.run_module('motion_conformance.port', run_name='__main__')")
    name, text = ("go.cmd", '@"{}" %1') if WINDOWS else ("go", '#!/bin/sh\nexec "{}" "$1"')
    write(f"R&D/{name}", text.format(sys.executable)).chmod(0o755)
    result = cli(*ONE_CASE, "--", "R&D/go", "a&b.py")
    assert result.status == 0, result.err


def test_a_crash_is_named(cli):
    # ctypes turns a real access violation into an exception on Windows, so the process only ends as one does.
    crash = "ctypes.windll.kernel32.ExitProcess(0xC0000005)" if WINDOWS else "os.kill(os.getpid(), 9)"
    result = cli(*ONE_CASE, "--", sys.executable, "-c", f"import ctypes, os; {crash}")
    assert ("crashed: access violation (0xC0000005)" if WINDOWS else "killed by signal 9") in result.err


def test_a_status_of_windows_that_has_no_name_is_in_hexadecimal():
    assert describe_exit(3221225506) == "exited with status 0xC0000022"


def test_the_python_kits_log_is_utf_8(cli, monkeypatch):
    cli("init", "python", "kit")
    adapter = Path("kit/adapter.py")
    adapter.write_bytes(
        adapter.read_bytes().replace(b"self.events = events", "print('é日本'); 1 / 0".encode())
    )
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    cli("export", "--fixtures", "cases.yaml", "--features", "all", "--output", "cases.jsonl")
    requests = Path("cases.jsonl").read_bytes()
    assert (
        "é日本".encode()
        in subprocess.run([sys.executable, adapter], input=requests, capture_output=True).stderr
    )
