"""What release 1.1.0 wrote, and what was written for it, used with today's code.

That release (commit 1d0f9c4) made every file in second_release/ but the adapter, the settings and the fixtures.
They must never be made again. In shared.yaml.gz, `run` and then `laws` have written.
"""

import gzip
import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings

import motion_oracle as oracle
from motion_conformance import run_suite
from motion_conformance.fixtures import load_suite
from motion_conformance.port import Port
from motion_conformance.strategies import case_message, cases
from stored_documents import holds

STORED = Path(__file__).with_name("second_release")
SETTINGS = ("--config", "settings.toml")
SOME_LAWS = ("--rule", "law.seek", "--rule", "law.complete")
GENERATED = "law/seek/kind=int,to=100,delay=5,time=7"
OURS = {
    **{
        f"ours/{name}": "pass"
        for name in ("spinner-then-fade", "flicker", "in-a-row", "menu", "fade", "typing")
    },
    "ours/turn": "fail",
    "ours/shake": "fail",
    "ours/throws": "error",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)


def unpacked(name):
    return gzip.decompress(Path(name).read_bytes())


def change_adapter(old, new):
    adapter = Path("adapter.py")
    assert old in adapter.read_text("utf-8")
    adapter.write_text(adapter.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.evidence
def test_the_settings_and_a_shared_baseline_hold_on_the_grown_suite(cli):
    result = cli("run", *SETTINGS, report=True)
    assert (result.status, result.problems, result.outcomes.items() >= OURS.items()) == (0, [], True)
    assert "We play Yoyo as Flip." in {case.get("known") for case in result.cases.values()}
    listed = yaml.safe_load(unpacked("shared.yaml.gz"))["passing"]
    assert {result.outcomes[case_id] for case_id in listed if not case_id.startswith("law/")} == {"pass"}


@pytest.mark.evidence
@pytest.mark.parametrize(
    "words", [("--baseline", "laws-baseline.yaml.gz"), (*SOME_LAWS, "--cases", 200, "--seed", 2)]
)
def test_a_baseline_of_laws_holds_with_its_generated_case(cli, words):
    result = cli("laws", *SETTINGS, *words, report=True)
    assert (result.status, result.problems, result.outcomes[GENERATED]) == (0, [], "fail")


def test_a_baseline_of_laws_still_notices_a_change(cli):
    change_adapter("/= 2", "*= 2")
    result = cli("laws", *SETTINGS, "--case", GENERATED, report=True)
    assert result.problems == [("changed_difference", GENERATED)]


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("old", "new", "problems"),
    [
        ("*= 20", "*= 1e6", [("changed_difference", "ours/shake")]),
        ('= "Flip"', '= "Restart"', [("changed_difference", "ours/turn")]),
        ("Tween.cs", "Pool.cs", [("error", "ours/throws")]),
        ("/home/ci/My Game/", "C:/Other Folder/", []),
    ],
)
def test_the_baseline_notices_a_change_of_library_and_not_of_machine(cli, old, new, problems):
    change_adapter(old, new)
    result = cli("run", *SETTINGS, "--baseline", "baseline.yaml.gz", "--case", "ours", report=True)
    assert result.problems == problems


def test_an_update_of_one_command_keeps_all_of_a_shared_baseline(cli):
    Path("shared.yaml").write_bytes(unpacked("shared.yaml.gz"))
    before = yaml.safe_load(unpacked("shared.yaml.gz"))
    words = ("--baseline", "shared.yaml", "--update-baseline", "--case", GENERATED)
    assert cli("laws", *SETTINGS, *words).status == 0
    after = yaml.safe_load(Path("shared.yaml").read_bytes())
    assert (holds(after, before), after["laws"]["edition"]) == (True, 1)
    assert "LitMotion" not in Path("shared.yaml").read_text(encoding="utf-8")


def test_answers_are_judged_as_before(cli):
    result = cli(
        "run", *SETTINGS, "--answers", "answers.jsonl.gz", "-k", "ours", "-k", "documented", report=True
    )
    assert (result.status, result.outcomes.items() >= OURS.items()) == (0, True)


def test_answers_to_the_laws_are_judged_as_before(cli):
    result = cli("laws", "--no-config", "--answers", "laws-answers.jsonl.gz", *SOME_LAWS, report=True)
    before = {case["id"]: case["outcome"] for case in json.loads(unpacked("laws-results.json.gz"))["cases"]}
    judged = {case_id: outcome for case_id, outcome in result.outcomes.items() if outcome != "skip"}
    assert (result.status, list(judged.values()).count("fail"), len(judged) > 50) == (1, 2, True)
    assert judged.items() <= before.items()


def test_a_transcript_holds_its_baseline(cli):
    result = cli("check", "transcript.jsonl.gz", "--baseline", "transcript-baseline.yaml.gz", report=True)
    assert (result.status, result.outcomes) == (0, OURS)


@pytest.mark.parametrize(("name", "status"), [("results.json.gz", 0), ("laws-results.json.gz", 1)])
def test_results_open_whole_in_every_format(cli, name, status):
    outputs = ("--html", "r.html", "--junit", "r.xml", "--markdown", "r.md", "--badge", "r.svg")
    result = cli("report", name, *outputs, report=True)
    assert (result.status, holds(result.report, json.loads(unpacked(name)))) == (status, True)
    assert cli("matrix", name).status == 0


def test_a_new_run_does_not_differ_from_stored_results(cli):
    cli("run", *SETTINGS, "--case", "ours", "--json", "now.json")
    changes = cli("diff", "results.json.gz", "now.json")
    assert changes.status == 0, changes.out


@pytest.mark.parametrize(
    "line", (STORED / "flags.txt").read_text("utf-8").splitlines(), ids=lambda s: s.split()[0]
)
def test_each_command_keeps_its_flags(cli, line):
    command, *flags = line.split()
    result = cli(command, "--help")
    assert (result.status, set(flags) - set(re.findall(r"--?[\w-]+", result.out))) == (0, set())


def test_the_oracles_api():
    assert {"Key", "Reaction", "Scrambled", "Shaken"} <= set(oracle.__all__)
    on = (oracle.Reaction("complete", steps=(oracle.Seek("b", 2),)),)
    case = oracle.Case("seeks", (oracle.Create("a", on=on), oracle.Create("b", duration=8), oracle.Tick(1)))
    found = oracle.survey(case, update_order=False)
    assert (found.depends_on_turns, {each.time.lo for each in found.after[2]["b"]}) == (True, {2, 3})
    assert not any(found.targets.values())
    ends = [list(oracle.play(case, turns="one-at-a-time", reverse=flag))[-1] for flag in (False, True)]
    assert {end.motions["b"].time for end in ends} == {2, 3}

    line = (oracle.Key(0, 0, 1, 1), oracle.Key(1, 1, 1, 1))
    assert oracle.evaluate(oracle.Create(kind="vector", start=(0, 0), end=(2, 4), curve=line), 0.5).value == (
        1,
        2,
    )
    shaken = oracle.evaluate(oracle.Create(kind="shake", frequency=1, damping_ratio=0), 0.5).value
    assert (shaken.centre, shaken.swing) == ((0,), (1,))
    text = oracle.evaluate(oracle.Create(kind="text", start="", end="abcd", scramble="Numerals"), 0.5).value
    assert (text.shown, text.count, text.alphabet) == ("ab", 2, "0123456789")
    silent = oracle.judge(
        case, [oracle.StepTrace()] * 3, focus=[frozenset({"writes"})] * 3, update_order=True
    )
    assert silent.difference.problem == "missing"


def test_the_suites_api():
    port = Port(turns="all-at-once", reverse=True, dispose_first=True)
    assert run_suite(port, load_suite(["fixtures.yaml"])).exit_status == 0

    @settings(max_examples=3)
    @given(cases(hello={"features": ["seek"]}, corrected=()))
    def answers_every_step(case):
        assert len(port.answer(case_message(case))["steps"]) == len(case.steps)

    answers_every_step()
