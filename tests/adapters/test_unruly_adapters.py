"""Whatever an adapter does costs one case, and leaves no process behind."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

MOCKS = Path(__file__).parents[1] / "mock_adapters"
ALL_BUT_THE_SECOND = {"t/1": "pass", "t/2": "error", "t/3": "pass", "t/4": "pass"}


def cases(count, prefix="t"):
    return "".join(
        f"  - {{id: {prefix}/{n}, motion: {{}}, steps: [tick: 0.5]}}\n" for n in range(1, count + 1)
    )


@pytest.fixture
def run(cli, write):
    write("cases.yaml", "cases:\n" + cases(4))

    def run_with(*words, timeout=10):
        adapter = words if words[0] == "--adapter" else ("--", sys.executable, MOCKS / "unruly.py", *words)
        return cli("run", "--fixtures", "cases.yaml", "--timeout", timeout, *adapter, report=True)

    return run_with


def wait_for(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


def all_gone():
    def is_gone(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return wait_for(lambda: all(is_gone(int(pid)) for pid in Path("pids").read_text("utf-8").split()))


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("crash", "exited with status 3"),
        ("crash-leaving-child", "exited with status 3"),
        ("hang", "no answer within 2 s"),
        ("half-line-then-exit", "without its newline"),
        ("half-line-then-hang", "without its newline"),
        ("half-line-then-more", "not valid JSON"),
        ("wrong-id", "has the id 'other', but 't/2' was due"),
        ("no-answer", "has the id 't/3', but 't/2' was due"),
        ("wrong-steps", "1 entries for 2 steps"),
        ("wrong-message-type", "'result'"),
        ("wrong-field-type", "$.steps[1].events[0].value"),
        ("bare-nan", 'such as "NaN"'),
        ("endless-line", "a line of more than 128 MiB"),
        ("endless-chatter", "Its last line was not a message: still here"),
    ],
)
def test_a_misbehaviour_is_an_error_of_that_case_alone(run, how, cause):
    result = run(how, timeout=2 if "hang" in how or "chatter" in how else 30)
    assert (result.status, result.outcomes) == (1, ALL_BUT_THE_SECOND)
    assert cause in result.cases["t/2"]["reason"]
    assert "last words" in result.cases["t/2"]["log"]
    assert "log| last words \\x1b[31m" in result.out
    assert all_gone()


def test_a_crash_is_not_retried_into_a_pass(run):
    assert run("crash-once").outcomes == ALL_BUT_THE_SECOND
    assert Path("asked").read_text("utf-8").split() == ["t/1", "t/2", "t/3", "t/4"]


def test_an_error_answer_needs_no_restart(run):
    result = run("error")
    assert (result.outcomes, result.cases["t/2"]["reason"]) == (ALL_BUT_THE_SECOND, "it cannot be done")
    assert len(Path("pids").read_text("utf-8").split()) == 1


def test_unsupported_is_a_skip_that_fails_the_gate(run):
    result = run("unsupported")
    assert (result.status, result.outcomes["t/2"], result.problems) == (1, "skip", [("unsupported", "t/2")])
    assert run("unsupported", "t/").status != 0


def test_a_flood_on_standard_error_never_blocks(run):
    assert run("flood").status == 0


def test_what_engines_print_is_tolerated_with_a_warning(run):
    result = run("engine")
    assert (result.status, set(result.outcomes.values())) == (0, {"pass"})
    assert "Warning: 3 stray lines were ignored" in result.out


def test_structured_logs_are_not_taken_for_answers(run):
    result = run("logs")
    assert (result.status, "2 stray lines" in result.out) == (0, True)


def test_an_error_keeps_its_own_log_and_the_markdown_has_none(cli, write):
    write("cases.yaml", "cases:\n" + cases(2))
    write(
        "throws.py",
        """
import json, sys
for request in map(json.loads, sys.stdin):
    if request["type"] == "hello":
        answer = {"type": "hello", "protocol": 1, "name": "throws"}
    else:
        print("noise", file=sys.stderr, flush=True)
        answer = {"type": "error", "id": request["id"], "reason": "Oops", "log": "stack of " + request["id"]}
    print(json.dumps(answer), flush=True)
""",
    )
    words = ("--fixtures", "cases.yaml", "--markdown", "report.md", "--", sys.executable, "throws.py")
    result = cli("run", *words, report=True)
    assert [case["log"] for case in result.report["cases"]] == ["stack of t/1", "stack of t/2"]
    markdown = Path("report.md").read_text(encoding="utf-8")
    assert "Oops" in markdown and "stack of" not in markdown


def test_an_adapter_that_never_exits_is_ended(run):
    result = run("never-exits")
    assert (result.status, result.report["warnings"]) == (
        0,
        ["The adapter did not exit at the end of its input."],
    )
    assert all_gone()


def test_an_adapter_that_keeps_dying_ends_the_run_early(run, write):
    write("cases.yaml", "cases:\n" + cases(50))
    result = run("crash", "")
    assert (result.status, set(result.outcomes.values())) == (1, {"error"})
    assert "Stopped early: The adapter keeps dying" in result.out
    assert len(Path("pids").read_text("utf-8").split()) == 4


def test_a_streak_of_crashes_in_one_topic_does_not_end_the_run(run, write):
    write("cases.yaml", "cases:\n" + cases(7, "bad") + cases(2))
    result = run("crash", "bad/")
    assert list(result.outcomes.values()) == ["error"] * 7 + ["pass"] * 2


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["no-such-program"], "cannot be started"),
        ([sys.executable, "-c", "raise SystemExit('no licence')"], "log| no licence"),
        ([sys.executable, "-c", 'print(\'{"type":"hello","protocol":1}\')'], "missing required field `name`"),
        ([sys.executable, MOCKS / "unruly.py", "other-protocol"], "protocol 2"),
    ],
)
def test_no_handshake_is_no_verdict(run, cli, command, cause):
    result = cli("run", "--fixtures", "cases.yaml", "--", *command)
    assert (result.status, cause in result.err) == (2, True), result.err


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"] if os.name == "posix" else ["SIGTERM"])
def test_no_process_outlives_the_runner(run, name):
    command = [
        sys.executable,
        "-m",
        "motion_conformance",
        "run",
        "--fixtures",
        "cases.yaml",
        "--record",
        "saved.jsonl",
    ]
    # A shell's background jobs ignore Ctrl-C, and children inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    runner = subprocess.Popen(
        [*command, "--", sys.executable, MOCKS / "unruly.py", "hang"], stderr=subprocess.PIPE
    )
    signal.signal(signal.SIGINT, previous)
    assert wait_for(Path("hanging").exists)
    runner.send_signal(getattr(signal, name))
    assert b"Traceback" not in runner.communicate()[1]
    assert runner.returncode not in (0, 1) or os.name == "nt"
    assert all_gone()
    assert not Path("saved.jsonl").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Unruly", "raised ZeroDivisionError: the library threw"),
        ("Hangs", "no answer within 1 s"),
        ("Exits", "raised SystemExit"),
        ("ReturnsAnObject", "JSON cannot hold"),
    ],
)
def test_a_fault_in_process_is_an_error_of_that_case_alone(run, name, cause):
    result = run("--adapter", f"{MOCKS / 'objects.py'}:{name}", timeout=1 if name == "Hangs" else 10)
    assert (result.status, result.outcomes) == (1, ALL_BUT_THE_SECOND)
    assert cause in result.cases["t/2"]["reason"]
    assert "working on t/2" in result.cases["t/2"]["log"]


def test_what_an_adapter_prints_stays_out_of_a_report_on_standard_output(run, cli):
    result = cli(
        "run", "--fixtures", "cases.yaml", "--json", "-", "--adapter", f"{MOCKS / 'objects.py'}:Unruly"
    )
    assert len(json.loads(result.out)["cases"]) == 4


def test_adapters_are_found_by_module_and_by_entry_point(run, write, monkeypatch):
    write("mine.py", (MOCKS / "objects.py").read_bytes())
    write("site/mine-1.dist-info/METADATA", "Name: mine\nVersion: 1\n")
    write(
        "site/mine-1.dist-info/entry_points.txt", "[motion_conformance.adapters]\nmy-port = mine:instance\n"
    )
    monkeypatch.syspath_prepend("site")
    assert [run("--adapter", name).status for name in ("mine:instance", "mine:Baseline", "my-port")] == [
        0,
        0,
        0,
    ]
    advice = {
        "my-prot": "Did you mean 'my-port'?",
        "mine:instanse": "Did you mean 'instance'?",
        "mine:not_an_adapter": "needs the methods hello() and answer(case)",
        "nowhere:Adapter": "No module named 'nowhere'",
    }
    for name, expected in advice.items():
        result = run("--adapter", name)
        assert (result.status, expected in result.err) == (2, True), result.err


@pytest.mark.parametrize(
    ("how", "status", "advice"),
    [
        ("engine", 0, "warn  3 stray lines"),
        ("wrong-steps", 1, "To mend: Answer each case on one flushed line"),
        ("other-protocol", 2, "To mend: The adapter must read"),
    ],
)
def test_smoke_says_what_to_mend(cli, how, status, advice):
    result = cli("smoke", "--", sys.executable, MOCKS / "unruly.py", how, "smoke/")
    assert (result.status, advice in result.out) == (status, True), result.out


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("FEATURES: list[str] = []", "FEATURES = ['observe.time']", "report motions.m.time"),
        ("motion.update(dt)", "motion.update(dt * 1000)", "Times are seconds"),
    ],
)
def test_smoke_finds_slips_in_a_kit(cli, old, new, advice):
    cli("init", "python", "kit")
    adapter = Path("kit/adapter.py")
    adapter.write_text(adapter.read_text("utf-8").replace(old, new), "utf-8")
    result = cli("smoke", "--", sys.executable, adapter)
    assert (result.status, advice in result.out) == (1, True), result.out
