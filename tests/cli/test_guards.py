"""A command neither tests the wrong library, nor loses a file, nor hangs."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from motion_conformance.adapters.process_tree import JobObject, windows_program
from motion_conformance.cli import output
from steered_project import ADAPTER, steered_suite

COMMAND = (sys.executable, "-m", "motion_conformance")
DRIVING = [("run",), ("fuzz", "--cases", "1"), ("laws",)]


@pytest.fixture
def run(cli, write, monkeypatch):
    return steered_suite(cli, write, monkeypatch, baseline=False)


@pytest.mark.parametrize("command", [*DRIVING, ("smoke",)])
def test_settings_in_a_folder_below_are_not_overlooked(cli, write, command):
    write("engine/motion-conformance.toml", 'command = ["node", "adapter.mjs"]')
    result = cli(*command)
    assert (result.status, f"--config {Path('engine/motion-conformance.toml')}" in result.err) == (2, True)


def test_settings_elsewhere_count_only_if_they_name_an_adapter_of_the_project(run, cli, write, monkeypatch):
    write("motion-conformance.toml", "timeout = 5")
    write("node_modules/x/motion-conformance.toml", 'adapter = "gsap"')
    write("docs/pyproject.toml", "[tool.motion-conformance]\ntimeout = 5")
    assert cli("run").status == 0
    write("src/engine/pyproject.toml", '[tool.motion-conformance]\nadapter = "a:b"')
    monkeypatch.chdir("docs")
    assert [cli("run", *words).status for words in ((), ("--no-config",), ("--adapter", "port"))] == [2, 0, 0]


@pytest.mark.parametrize("command", [*DRIVING, ("check", "t.jsonl", "--baseline", "known.yaml")])
def test_the_baseline_of_another_library_is_refused(run, cli, write, command):
    run({}, "--record", "t.jsonl")
    write("known.yaml", "format: 1\nlibrary: mine")
    write("motion-conformance.toml", 'baseline = "known.yaml"')
    result = cli(*command)
    assert (result.status, "the baseline of 'mine'" in result.err, "--adapter" in result.err) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("words", "victim"),
    [
        (("matrix", "--html", "a.json", "b.json", "c.json"), "a.json"),
        (("report", "--markdown", "a.json", "b.json"), "a.json"),
        (("diff", "--markdown", "a.json", "b.json", "c.json"), "a.json"),
        (("fuzz", "--json", "steered.py"), "steered.py"),
        (("fuzz", "--json", "motion-conformance.toml"), "motion-conformance.toml"),
        (("laws", "--junit", "steered.py"), "steered.py"),
        (("run", "--json", "library.js"), "library.js"),
        (("run", "--json", "t.jsonl"), "t.jsonl"),
        (("run", "--record", "a.json"), "a.json"),
        (("run", "--html", "suite/cases.yaml"), "suite/cases.yaml"),
        (("export", "-o", "t.jsonl"), "t.jsonl"),
        (("check", "t.jsonl", "--badge", "link"), "t.jsonl"),
    ],
)
def test_an_output_does_not_replace_a_file_of_another_kind(run, cli, write, words, victim):
    run({}, "--record", "t.jsonl")
    for name in "abc":
        write(f"{name}.json", Path("latest-report.json").read_bytes())
    write("library.js", "export {}")
    os.link("t.jsonl", "link")
    before = Path(victim).read_bytes()
    assert (cli(*words).status, Path(victim).read_bytes()) == (2, before)


def test_outputs_get_their_folders_and_replace_their_own_kind(run, cli):
    words = (
        "--json",
        "out/r.json",
        "--record",
        "a/b/t.jsonl.gz",
        "--baseline",
        "ci/b.yaml",
        "--update-baseline",
    )
    assert cli("run", *words, "--case", "none").status == 2
    assert not Path("out").exists()
    assert [cli("run", *words).status for _ in range(2)] == [0, 0]
    assert all(Path(name).stat().st_size for name in words[1::2])


def test_an_adapter_that_changes_folder_moves_no_output(run, cli, write):
    write("elsewhere/r.json", "precious")
    write("elsewhere/mark", "")
    moving = "import os\nos.chdir('elsewhere')\nfrom motion_conformance.port import Port\n"
    write(
        "moving.py",
        f"{moving}class Moved(Port):\n def answer(s, c): open('mark').close(); return Port.answer(s, c)",
    )
    assert cli("run", "--adapter", "moving.py:Moved", "--json", "r.json").status == 0
    assert (Path("r.json").exists(), Path("elsewhere/r.json").read_text("utf-8")) == (True, "precious")


def test_a_thread_that_an_adapter_leaves_does_not_keep_the_process(run, write):
    write(
        "steered.py",
        f"import threading\nthreading.Thread(target=threading.Event().wait, daemon=False).start(){ADAPTER}",
    )
    write("behaviour.json", '{"t/a": [0.7]}')
    done = subprocess.run(
        [*COMMAND, "run", "--fixtures", "suite"], capture_output=True, encoding="utf-8", timeout=60
    )
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "Differs from LitMotion in 1 case.")


@pytest.mark.parametrize("words", [("run", "--fixtures", "suite", "--json", "-"), ("schema", "results")])
def test_unbuffered_output_that_does_not_fit_is_no_success(run, words):
    resource = pytest.importorskip("resource")
    with open("out", "wb") as file:
        done = subprocess.run(
            [*COMMAND, *words],
            stdout=file,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
    assert (done.returncode, b"File too large" in done.stderr) == (2, True)


def test_patterns_are_expanded_where_no_shell_has(run, cli):
    for index in (1, 2):
        cli("run", "--shard", f"{index}/2", "--json", f"results-{index}.json")
    assert len(cli("report", "results-*.json", report=True).cases) == 3
    assert "none-*.json: cannot be read" in cli("report", "none-*.json").err


def test_a_windows_command_is_found_from_the_adapters_folder(write, tmp_path, monkeypatch):
    for name in ("engine/bin/adapter", "engine/bin/adapter.exe", "tools/npm", "tools/npm.cmd"):
        write(name, "")
    monkeypatch.setenv("PATH", str(tmp_path / "tools"))
    engine = tmp_path / "engine"
    for name in ("bin\\adapter", "./bin/adapter", "bin/adapter.exe"):
        assert windows_program(name, engine) == str(engine / "bin" / "adapter.exe")
    assert windows_program("npm", engine) == str(tmp_path / "tools" / "npm.cmd")
    assert windows_program("bin/adapter", tmp_path) is None


@pytest.mark.parametrize(
    ("failing", "closed"),
    [
        ("CreateJobObjectW", []),
        ("SetInformationJobObject", [7]),
        ("OpenProcess", [7]),
        ("AssignProcessToJobObject", [8, 7]),
    ],
)
def test_a_job_object_that_cannot_be_set_up_is_an_error(failing, closed):
    handles = []
    results = {
        "CreateJobObjectW": 7,
        "SetInformationJobObject": 1,
        "OpenProcess": 8,
        "AssignProcessToJobObject": 1,
    }
    kernel = SimpleNamespace(
        CloseHandle=lambda handle: handles.append(handle.value),
        **{name: lambda *_, result=result: result for name, result in (results | {failing: 0}).items()},
    )
    with pytest.raises(OSError, match=failing):
        JobObject(1, kernel)
    assert handles == closed


@pytest.mark.parametrize("accepts", [True, False])
def test_a_windows_console_gets_colour_only_in_vt_mode(monkeypatch, accepts):
    modes = []
    kernel = SimpleNamespace(
        GetConsoleMode=lambda *_: 1, SetConsoleMode=lambda _, mode: modes.append(mode) or accepts
    )
    monkeypatch.setattr("ctypes.WinDLL", lambda _: kernel, raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
    monkeypatch.setattr(output, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("TERM", "")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert (output.is_fancy(SimpleNamespace(isatty=lambda: True, fileno=lambda: 1)), modes) == (accepts, [4])


@pytest.mark.parametrize(
    ("told", "status", "said"),
    [
        ({"pace": 2}, 0, "2 times as far"),
        ({"pace": 1000}, 1, "Times are seconds"),
        ({"frames": 1}, 1, "Run 'frames' frames"),
    ],
)
def test_smoke_tells_a_librarys_pace_from_an_adapters_slip(run, cli, write, told, status, said):
    run(told)
    result = cli("smoke")
    assert (result.status, said in result.out, "To mend" in result.out) == (status, True, bool(status)), (
        result.out
    )
