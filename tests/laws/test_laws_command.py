"""The `laws` command, and the other commands on its results."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from command_lines import words_of
from motion_conformance.laws.book import LAWS

#: LitMotion's form of the quirk fails two cases of law.complete.
KEEPS_A_QUIRK = """
from motion_conformance.port import QUIRKS, Port

def kept():
    return Port(corrected=frozenset(QUIRKS) - {"complete-eases-loop-count"})

def mended():
    return Port(corrected=frozenset(QUIRKS))

class Fragile(Port):
    def answer(self, case):
        if any(step.get("kind") == "punch" for step in case["steps"]):
            return {"type": "error", "id": case["id"], "reason": "no <punch>"}
        return kept().answer(case)

class Interrupted(Port):
    answered = 0

    def answer(self, case):
        self.answered += 1
        if self.answered > 250:
            raise KeyboardInterrupt
        return kept().answer(case)

class Declines(Port):
    def answer(self, case):
        return {"type": "unsupported", "id": case["id"], "reason": "no"}
"""
ONE_LAW = ("--rule", "law.complete")
INCREMENTAL = "law/complete/from=2,to=5,ease=OutQuad,loops=3,loop_type=Incremental,time=3"


@pytest.fixture(autouse=True)
def library(write):
    write("library.py", KEEPS_A_QUIRK)


def laws(cli, name, *words):
    return cli("laws", "--adapter", f"library.py:{name}", *words, report=True)


def failed(done):
    return sorted(case_id for case_id, outcome in done.outcomes.items() if outcome == "fail")


def test_a_finding_is_shrunk_shows_both_runs_and_can_be_rerun(cli):
    done = laws(cli, "kept", *ONE_LAW)
    assert done.status == 1
    case = done.cases[INCREMENTAL]
    assert case["breach"]["simplest"] == "law/complete/ease=InQuad,loops=2,loop_type=Incremental"
    # Two loops of InQuad play to 2, and complete on 2².
    assert "the value is 2 after playing, but 4 after a complete step" in done.out
    assert any(
        "After playing" in line and "| " in line and "complete step" in line for line in done.out.split("\n")
    )
    again = cli(*words_of(case["rerun"])[1:], report=True)
    assert (again.status, again.outcomes) == (1, {INCREMENTAL: "fail"})
    assert failed(laws(cli, "kept", "--case", case["breach"]["simplest"])) == [case["breach"]["simplest"]]


def test_a_generated_finding_can_be_rerun_and_a_seed_repeats(cli):
    words = (*ONE_LAW, "--case", "law/complete/plain", "--cases", 60, "--seed", 3)
    done = laws(cli, "kept", *words)
    assert (done.status, done.outcomes["law/complete/plain"]) == (1, "pass")
    assert "60 cases from seed 3" in done.out
    assert laws(cli, "kept", *words).report == done.report
    for case_id in failed(done):
        assert cli(*words_of(done.cases[case_id]["rerun"])[1:]).status == 1


def test_an_interrupt_keeps_what_generation_has_found(cli):
    done = laws(cli, "Interrupted", *ONE_LAW, "--case", "law/complete/plain", "--seconds", 600, "--seed", 3)
    assert done.status == 130
    assert failed(done)


def test_seconds_ends_generation(cli):
    done = laws(cli, "mended", "--rule", "law.silent-after-end", "--seconds", 0.1)
    assert done.status == 0
    assert done.report["generation"]["passed"] > 0


@pytest.mark.evidence
def test_a_baseline_holds_known_bugs_also_against_generated_cases_and_beside_the_suite(cli, write):
    write("motion-conformance.toml", 'adapter = "library.py:kept"\nbaseline = "known.yaml"\n')
    assert cli("run", "--rule", "loop.count", "--update-baseline").status == 0
    assert cli("laws", *ONE_LAW).status == 1
    assert cli("laws", *ONE_LAW, "--update-baseline").status == 0
    assert cli("laws", *ONE_LAW, "--cases", 40, "--seed", 3).status == 0
    assert cli("run", "--rule", "loop.count").status == 0
    mended = laws(cli, "mended", *ONE_LAW)
    assert ("unexpected_pass", INCREMENTAL) in mended.problems


def test_a_case_in_the_baseline_is_run_along_with_the_fixed_ones(cli):
    own, gate = "law/complete/ease=InCubic,loops=2,loop_type=Incremental", ("--baseline", "known.yaml")
    laws(cli, "kept", "--case", own, *gate, "--update-baseline")
    assert ("unexpected_pass", own) in laws(cli, "mended", *ONE_LAW, *gate).problems


def test_declining_the_plainest_motion_fails_the_gate(cli):
    done = laws(cli, "Declines", *ONE_LAW)
    assert done.status == 1
    assert ("unsupported", "law/complete/time=3") in done.problems
    assert "answered as unsupported" in done.out


def test_errors_and_failures_each_have_a_cause_also_across_shards(cli):
    whole = laws(cli, "Fragile", *ONE_LAW)
    for shard in (1, 2):
        cli(
            "laws",
            "--adapter",
            "library.py:Fragile",
            *ONE_LAW,
            "--shard",
            f"{shard}/2",
            "--json",
            f"{shard}.json",
        )
    merged = cli("report", "1.json", "2.json", report=True)
    assert (merged.status, merged.outcomes) == (1, whole.outcomes)
    assert "error" in whole.outcomes.values()
    for done in (whole, merged):
        causes = done.report["causes"]
        unsound = sorted(name for name, outcome in done.outcomes.items() if outcome in ("fail", "error"))
        assert sorted(name for cause in causes for name in cause["cases"]) == unsound
        assert any("the value is 2 after playing" in cause["summary"] for cause in causes)


def test_every_report_takes_the_results(cli, tmp_path):
    files = {name: tmp_path / f"report.{name}" for name in ("junit", "markdown", "html", "badge")}
    outputs = [word for name, path in files.items() for word in (f"--{name}", path)]
    cli("laws", "--adapter", "library.py:kept", *ONE_LAW, "--json", "kept.json", *outputs)
    cli("laws", "--adapter", "library.py:mended", *ONE_LAW, "--json", "mended.json")
    assert ElementTree.parse(files["junit"]).getroot().get("failures") == "2"
    assert "2 failed" in files["badge"].read_text(encoding="utf-8")
    for name in ("junit", "markdown", "html"):
        assert "after a complete step" in files[name].read_text(encoding="utf-8")
    changes = cli("diff", "kept.json", "mended.json")
    assert (changes.status, "Mended (2)" in changes.out) == (1, True)
    assert LAWS["law.complete"].title in cli("matrix", "kept.json", "mended.json").out
    assert cli("matrix", "kept.json", "mended.json", "--html", "matrix.html").status == 0


def test_exported_cases_can_be_answered_elsewhere(cli, tmp_path):
    assert cli("export", "--laws", *ONE_LAW, "--output", "cases.jsonl").status == 0
    port = [sys.executable, "-m", "motion_conformance.port"]
    answers = subprocess.run(
        port, input=(tmp_path / "cases.jsonl").read_bytes(), capture_output=True, check=True
    )
    (tmp_path / "answers.jsonl").write_bytes(answers.stdout)
    done = cli("laws", *ONE_LAW, "--answers", "answers.jsonl", report=True)
    assert (done.status, done.outcomes[INCREMENTAL]) == (1, "fail")
    assert done.cases["law/complete/by-another,time=2"]["skip_cause"] == "unanswered"
    hello, _, *rest = answers.stdout.splitlines(keepends=True)
    (tmp_path / "answers.jsonl").write_bytes(b"".join([hello, *rest]))
    assert "error" in cli("laws", *ONE_LAW, "--answers", "answers.jsonl", report=True).outcomes.values()


def test_a_resolution_too_coarse_to_judge_by_gives_no_verdict(cli, write):
    hello = {"type": "hello", "protocol": 1, "name": "coarse", "value_resolution": 1e9}
    write("answers.jsonl", json.dumps(hello))
    assert cli("laws", "--rule", "law.hitch", "--answers", "answers.jsonl").status == 2


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("laws", "--rule", "law.hich"), "Did you mean 'law.hitch'?"),
        (("laws", "--case", "law/seek/time=8,delay=8"), "No case matches"),
        (("laws", "--cases", "0"), "not a number of cases"),
        (("laws", "--seed", "1", "--shard", "1/2"), "its own --seed"),
        (("laws", "--seconds", "soon"), "--seconds"),
        (("explain", "law.hich"), "Did you mean 'law.hitch'?"),
    ],
)
def test_a_wrong_option_is_named(cli, words, message):
    done = cli(*words)
    assert done.status == 2
    assert message in done.err


def test_list_and_explain_know_the_laws(cli):
    assert [line.split()[0] for line in cli("list", "laws").out.splitlines()] == list(LAWS)
    assert INCREMENTAL in cli("list", "laws", *ONE_LAW).out
    for law in LAWS.values():
        assert law.text in " ".join(cli("explain", law.id).out.split())
    assert "complete m" in cli("explain", INCREMENTAL).out


@pytest.mark.evidence
def test_the_pytest_plugin_keeps_the_same_gate(cli, pytester):
    pytester.makepyfile(library=KEEPS_A_QUIRK, test_laws="def test_laws(motion_law):\n    motion_law.check()")
    pytester.makefile(".toml", **{"motion-conformance": 'adapter = "library.py:kept"'})
    chosen = ("-k", "law/complete/ and Incremental", "-p", "no:cacheprovider")
    unknown = pytester.runpytest(*chosen)
    assert unknown.parseoutcomes()["failed"] == 2
    unknown.stdout.fnmatch_lines(["*the value is 2 after playing, but 4*"])
    settings = pytester.makefile(
        ".toml", **{"motion-conformance": 'adapter = "library.py:kept"\nbaseline = "b.yaml"'}
    )
    cli("laws", "--config", settings, *ONE_LAW, "--update-baseline")
    known = pytester.runpytest(*chosen)
    assert (known.ret, known.parseoutcomes()["xfailed"]) == (0, 2)
