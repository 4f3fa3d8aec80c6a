"""The `fuzz` command: what it finds, what it writes, and how it ends."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from command_lines import words_of
from motion_conformance.mistakes import CATALOGUE
from toolchains import ROOT, require, require_node_package

MOCKS = ROOT / "tests" / "mock_adapters" / "fuzzed.py"
SYMPTOMS = {mistake.name: mistake.symptom for mistake in CATALOGUE}
COMMAND = [sys.executable, "-m", "motion_conformance", "fuzz"]


@pytest.fixture
def fuzz(cli):
    def run(mock, *words, cases=100):
        return cli("fuzz", "--adapter", f"{MOCKS}:{mock}", "--seed", 4, "--cases", cases, *words, report=True)

    return run


def findings(finished):
    return [case for case in finished.report["cases"] if case["outcome"] != "pass"]


def saved(folder="findings"):
    return {path.name: path.read_text(encoding="utf-8") for path in Path(folder).iterdir()}


def assert_replays(cli, finding):
    (replayed,) = cli(*words_of(finding["rerun"])[1:], report=True).report["cases"]
    for field in ("id", "why", "outcome", "difference", "fingerprint"):
        assert replayed.get(field) == finding.get(field)


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("mock", "words"),
    [("Port", []), ("binary64", []), ("by_increment", []), ("corrected", ["--corrected", "all"])],
)
def test_a_right_port_has_no_findings(fuzz, mock, words):
    run = fuzz(mock, *words, cases=300)

    assert (run.status, findings(run)) == (0, [])
    assert "300 generated, 300 passed\n  Seed: 4\n" in run.out
    assert sorted(os.listdir()) == [".git", "latest-report.json"]


@pytest.mark.evidence
def test_the_javascript_port_has_no_findings(cli):
    require("node")
    adapter = ROOT / "adapters" / "javascript-port" / "adapter.mjs"

    run = cli("fuzz", "--seed", 2, "--cases", 300, "--", "node", adapter, report=True)

    assert (run.status, run.report["fuzzing"]["passed"]) == (0, 300)


@pytest.mark.evidence
def test_a_mistake_becomes_one_small_fixture(cli, fuzz):
    run = fuzz("yoyo_is_flip", cases=300)

    (finding,) = findings(run)
    assert (run.status, finding["mistakes"]) == (1, [SYMPTOMS["yoyo-is-flip"]])
    (text,) = saved().values()
    assert finding["why"] == (
        "In bundled-port, when the ease is OutQuad and the loop type is Yoyo and a loop has been played, "
        "the value is 0.25 instead of 0.75."
    )
    assert run.report["causes"][0]["cases"] == [finding["id"]]
    assert text.splitlines()[-5:] == [
        "    observe: [value]",
        "    motion: {from: 0, to: 1, duration: 1, ease: OutQuad, loops: 2, loop_type: Yoyo}",
        "    steps:",
        "      - tick: 1.5",
        "        expect: {value: 0.75}",
    ]
    counts = run.report["fuzzing"]
    assert counts["repeated"] > 0
    assert counts["passed"] + counts["first_seen"] + counts["repeated"] == counts["generated"] == 300
    assert_replays(cli, finding)
    assert cli("run", "--fixtures", "findings").status == 0


@pytest.mark.evidence
def test_a_habit_hides_no_other_difference(cli, fuzz):
    found = findings(fuzz("three_mistakes"))

    assert [case["id"].rpartition("-")[0] for case in found] == [
        "fuzz/missing-write-at-creation",
        "fuzz/kind-int-wrong-value",
        "fuzz/outquad-wrong-value-in-later-loop",
    ]
    for finding in found:
        assert_replays(cli, finding)


@pytest.mark.evidence
def test_bugs_are_not_hidden_as_repeats_of_differences_of_design(fuzz):
    run = fuzz("Engine", cases=700)

    def shown_by(is_of_bug):
        return [case for case in findings(run) if is_of_bug(case["evidence"]["steps"][0], case["difference"])]

    (nan,) = shown_by(lambda motion, found: found["actual"] == "NaN" and motion["duration"] == 0)
    assert run.report["causes"][0]["cases"] == [nan["id"]]
    assert shown_by(
        lambda motion, found: (
            motion["ease"] == "InExpo"
            and round(float(found["expected"]) - float(found["actual"]), 6) == 0.001
        )
    )
    assert shown_by(lambda motion, found: motion["loops"] != 1 and found["observation"] == "time")


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("mistake", "feature"),
    [
        ("chained-motion-runs-at-once", "callbacks"),
        ("negative-dt-ignored", "dispatchers"),
        ("exception-is-swallowed", "callbacks.throw"),
    ],
)
def test_a_mistake_about_callbacks_is_shrunk_and_replays(cli, mistake, feature):
    words = ["--seed", 1, "--cases", 60, "--feature", feature, "--adapter", f"{MOCKS}:by_name.{mistake}"]
    finding = findings(cli("fuzz", *words, report=True))[0]

    assert len(finding["evidence"]["steps"]) <= 3
    assert_replays(cli, finding)


@pytest.mark.parametrize("feature", ["kind.quaternion", "kind.text", "curve"])
def test_a_wrong_value_of_any_kind_is_shrunk_and_replays(cli, fuzz, feature):
    finding = findings(fuzz("Lags", "--feature", feature, cases=12))[0]

    assert len(finding["evidence"]["steps"]) == 2
    assert_replays(cli, finding)


@pytest.mark.evidence
def test_what_the_baseline_accepts_is_no_finding(cli, fuzz):
    baseline = ["--baseline", "known.yaml"]
    assert "no such baseline" in fuzz("yoyo_is_flip", *baseline).err
    words = ["--adapter", f"{MOCKS}:yoyo_is_flip", *baseline, "--update-baseline"]
    assert cli("run", *words).status == 0

    same, worse = fuzz("yoyo_is_flip", *baseline), fuzz("three_mistakes", *baseline)

    assert (same.status, same.report["fuzzing"]["accepted"]) == (0, 1)
    assert "the baseline accepts" in same.out
    assert (worse.status, worse.report["fuzzing"]["accepted"]) == (1, 1)
    assert sorted(case["mistakes"][0] for case in findings(worse)) == sorted(
        SYMPTOMS[name] for name in ("no-write-at-creation", "int-always-truncates")
    )


@pytest.mark.evidence
def test_ignored_observations_are_not_judged(fuzz):
    run = fuzz("three_mistakes", "--ignore", "writes")

    assert {case["difference"]["observation"] for case in findings(run)} == {"value"}
    assert "Ignored: writes" in run.out
    # A yoyo sequence that flips moves its children to other times, so their events can still differ.
    left = findings(fuzz("three_mistakes", "--ignore", "Value,order"))
    assert {case["difference"]["observation"] for case in left}.isdisjoint({"value", "writes", "order"})


@pytest.mark.evidence
def test_each_undeclared_correction_is_one_finding(cli, fuzz):
    found = findings(fuzz("corrected"))

    quirks = [case["id"].removeprefix("fuzz/quirk-").rpartition("-")[0] for case in found]
    assert len(set(quirks)) == len(quirks) > 2
    for quirk, finding in zip(quirks, found, strict=True):
        assert finding["why"].endswith(f"add --corrected {quirk}.")


def test_findings_replay_with_quirks_declared_corrected(cli, fuzz):
    found = findings(fuzz("Port", "--corrected", "seek-revives,finish-cancels-children"))

    assert len(found) == 2
    for finding in found:
        assert_replays(cli, finding)


@pytest.mark.evidence
def test_tweenjs_findings_replay(cli, monkeypatch, tmp_path):
    require_node_package("@tweenjs/tween.js")
    monkeypatch.chdir(ROOT)  # The adapter looks for the library from the working folder.
    words = ["--adapter", "tweenjs", "--no-config"]

    found = findings(cli("fuzz", *words, "-o", tmp_path / "found", "--seed", 1, "--cases", 60, report=True))
    replayed = cli("run", *words, "--fixtures", tmp_path / "found", report=True)

    assert len(found) > 4
    assert {case["id"]: case["difference"] for case in found} == {
        case["id"]: case.get("difference") for case in replayed.report["cases"]
    }


@pytest.mark.evidence
def test_another_file_is_never_overwritten(fuzz):
    fuzz("yoyo_is_flip")
    first = saved()
    fuzz("yoyo_is_flip")
    assert saved() == first

    ((name, text),) = first.items()
    Path("findings", name).write_text(edited := text.replace("loops: 2", "loops: 3"), encoding="utf-8")
    (finding,) = findings(fuzz("yoyo_is_flip"))

    assert finding["id"].endswith("-2")
    assert (len(saved()), saved()[name]) == (2, edited)


@pytest.mark.evidence
def test_a_seed_repeats_a_run_in_another_process(tmp_path):
    def run(hash_seed):
        (folder := tmp_path / hash_seed).mkdir()
        words = ["--adapter", f"{MOCKS}:three_mistakes", "--seed", "7", "--cases", "80", "--no-config"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        done = subprocess.run(
            [*COMMAND, *words], cwd=folder, env=environment, capture_output=True, check=False
        )
        assert (done.returncode, done.stderr, os.listdir(folder)) == (1, b"", ["findings"])
        return done.stdout, saved(folder / "findings")

    assert run("1") == run("2")


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("mock", "kind"), [("Crashes", "crash"), ("Hangs", "hang"), ("Declines", "unsupported")]
)
def test_a_breakdown_is_shrunk(cli, fuzz, mock, kind):
    run = fuzz(mock, "--timeout", 0.3 if kind == "hang" else 10, cases=200)

    (finding,) = findings(run)
    assert run.status == 1
    assert finding["id"].startswith(f"fuzz/{kind}-")
    assert [step["loop_type"] for step in finding["evidence"]["steps"]] == ["Flip"]
    assert (run.report["fuzzing"]["withheld"] > 0) == (kind != "unsupported")
    assert_replays(cli, finding)


def test_a_failure_that_does_not_repeat_is_called_so(fuzz):
    run = fuzz("Leaks", cases=5)

    assert (run.status, len(findings(run))) == (1, 1)
    assert "did not fail again" in run.out


@pytest.mark.skipif(os.name == "nt", reason="needs an alarm signal")
def test_seconds_end_a_hang_without_passing_it(cli):
    run = cli("fuzz", "--adapter", f"{MOCKS}:Hangs", "--seed", 1, "--seconds", 1.5, "--timeout", 600)

    assert run.status == 2
    assert "time ran out after the adapter had given no answer" in run.out


def test_nothing_judged_is_no_verdict(cli):
    run = cli("fuzz", "--seconds", "1e-9")

    assert run.status == 2
    assert "nothing was judged" in run.out


@pytest.mark.evidence
@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_findings_survive_an_interrupt(tmp_path):
    words = ["--seed", "1", "--timeout", "600", "--json", "out.json", "--", sys.executable, MOCKS, "Stalls"]
    # A shell starts a background job with SIGINT ignored, and Python would leave it so.
    process = subprocess.Popen(
        [*COMMAND, "--no-config", *words],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (tmp_path / "stalled.pid").exists() and process.poll() is None:
        time.sleep(0.05)

    process.send_signal(signal.SIGINT)
    out, _ = process.communicate()

    assert process.returncode == 130
    assert b"Stopped early: interrupted." in out
    assert len(saved(tmp_path / "findings")) == 1
    assert json.loads((tmp_path / "out.json").read_bytes())["fuzzing"]["generated"] == 299
    assert not psutil.pid_exists(int((tmp_path / "stalled.pid").read_text("utf-8")))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--ignore", "vaule"], "Did you mean 'value'?"),
        (
            ["--ignore", "value,loop,complete,cancel,refusal,status,time,completed_loops,active,playing"],
            "nothing",
        ),
        (["--feature", "callback"], "Did you mean 'callbacks'?"),
        (["--cases", "0"], "--cases"),
        (["--seconds", "soon"], "--seconds"),
        (["--output", "taken/inside"], "is not a folder"),
    ],
)
def test_bad_options_are_refused(cli, write, words, message):
    write("taken", "a file")

    run = cli("fuzz", *words)

    assert run.status == 2
    assert message in run.err
