"""What release 1.0.0 wrote, and what was written for it, used with today's code.

That release (commit 3cdb902) made every file in first_release/ but the adapter, the settings and the fixtures.
They must never be made again.
"""

import gzip
import json
import shutil
from fractions import Fraction
from pathlib import Path
from runpy import run_path

import pytest

import motion_oracle as oracle
from motion_conformance import Adapter, ConformanceError, Results, run_suite
from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.editions import edition_of
from motion_conformance.port import Port
from stored_documents import holds

SETTINGS = ("--config", "settings.toml")
OURS = {
    "ours/hitch": "pass",
    "ours/yoyo-out_quad/tick": "fail",
    "ours/yoyo-out_quad/seek": "fail",
    "ours/order": "fail",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(Path(__file__).with_name("first_release"), tmp_path, dirs_exist_ok=True)


@pytest.mark.evidence
def test_the_settings_and_the_baseline_hold_on_the_grown_suite(cli):
    result = cli("run", *SETTINGS, report=True)
    assert (result.status, result.problems) == (0, [])
    assert "error" not in result.outcomes.values(), "a case was sent that the adapter would misread"
    first = [fixture.id for fixture in load_suite() if edition_of(fixture) == 1]
    assert len(first) == 931
    assert {result.outcomes[case_id] for case_id in first} == {"pass", "fail"}
    assert "We play Yoyo as Flip." in {case.get("known") for case in result.cases.values()}
    (line,) = (line for line in result.out.splitlines() if '"*"' in line)
    assert "callbacks" in line and "kind.text" in line


def test_the_baseline_still_notices_a_change(cli):
    adapter = Path("adapter.py")
    adapter.write_text(adapter.read_text("utf-8").replace('= "Flip"', '= "Restart"'), "utf-8")
    result = cli("run", *SETTINGS, "--case", "ours", report=True)
    assert (result.status, {kind for kind, _ in result.problems}) == (1, {"changed_difference"})


def test_the_default_export_has_nothing_that_the_adapter_would_misread(cli):
    exported = cli("export", *SETTINGS)
    fields = set(run_path("adapter.py")["FIELDS"].split())
    steps = [step for line in exported.out.splitlines()[1:] for step in json.loads(line)["steps"]]
    assert {key for step in steps for key in step} == fields
    assert {step["kind"] for step in steps if "kind" in step} == {"float", "double", "int", "punch"}


def test_answers_are_judged_as_before(cli):
    result = cli(
        "run", *SETTINGS, "--answers", "answers.jsonl.gz", "-k", "ours", "-k", "documented", report=True
    )
    assert (result.status, result.outcomes.items() >= OURS.items()) == (0, True)


def test_a_transcript_holds_its_baseline(cli):
    words = ("transcript.jsonl.gz", "--corrected", "all", "--baseline", "transcript-baseline.yaml")
    result = cli("check", *words, report=True)
    assert (result.status, result.outcomes) == (0, OURS)


def test_results_open_whole_in_every_format(cli):
    saved = json.loads(gzip.decompress(Path("results.json.gz").read_bytes()))
    outputs = ("--html", "r.html", "--junit", "r.xml", "--markdown", "r.md", "--badge", "r.svg")
    result = cli("report", "results.json.gz", *outputs, report=True)
    assert (result.status, holds(result.report, saved)) == (0, True)
    assert cli("matrix", "results.json.gz").status == 0


def test_a_new_run_does_not_differ_from_stored_results(cli):
    cli("run", *SETTINGS, "--case", "ours", "--json", "now.json")
    changes = cli("diff", "results.json.gz", "now.json")
    assert changes.status == 0, changes.out


def test_the_oracles_api():
    names = """EASES OBSERVATIONS QUIRKS Append Cancel Case Complete Create Difference Enclosure Event ExactEvent
        ExactState ExactStep Insert Interval InvalidCaseError Join MotionState OracleError Possibility Preserve Reading
        Seek Sequence SetSpeed StepTrace Survey Tick TooManyCandidatesError UnspecifiedError Verdict decimal_text
        evaluate judge play survey"""
    assert set(names.split()) <= set(oracle.__all__)
    reading = oracle.evaluate(oracle.Create(ease="OutQuad", loops=3, loop_type="Yoyo"), 1.25, digits=30)
    assert (reading.status, reading.completed_loops, reading.value) == ("Playing", 1, Fraction(15, 16))
    assert any(accepted.lo <= 0.9375 <= accepted.hi for accepted in reading.accepted)
    case = oracle.Case("hitch", (oracle.Create(loops=5), oracle.Tick(3.25, 1.0, 1)))
    _, ticked = oracle.play(case, digits=30, corrected=["seek-revives"])
    assert [(e.event, e.value, e.loops) for e in ticked.events] == [
        ("value", Fraction(1, 4), 3),
        ("loop", None, 3),
    ]
    found = oracle.survey(case, steps=[1], most_branches=100)
    assert (found.has_open_decision, found.after[1]["m"][0].completed_loops) == (False, 3)
    trace = [oracle.StepTrace(), oracle.StepTrace((oracle.Event("m", "value", 1.0),))]
    verdict = oracle.judge(case, trace, focus=[frozenset(), frozenset({"value"})], value_resolution=0.01)
    difference = verdict.difference
    assert (verdict.passed, difference.step, difference.expected, difference.actual) == (
        False,
        1,
        "0.25",
        "1",
    )
    with pytest.raises(oracle.InvalidCaseError) as refused:
        oracle.survey(oracle.Case("none", (oracle.Create(), oracle.Tick(1, frames=0))))
    assert (refused.value.step, "frames" in refused.value.reason) == (1, True)


def test_the_suites_api():
    adapter: Adapter = Port(False, True, frozenset({"seek-revives"}))
    fixtures = load_suite(["fixtures.yaml"])
    first = fixtures[0]
    assert (first.id, first.rule, first.why[:8], len(first.case.steps), len(first.focus)) == (
        *("ours/hitch", "event.loop-once", "One long", 3, 3),
    )
    results = run_suite(adapter, fixtures, ["seek-revives"], timeout=30)
    assert isinstance(results, Results)
    assert (results.exit_status, {case.outcome for case in results.cases}) == (0, {"pass"})
    with pytest.raises(ConformanceError):
        run_suite(adapter, fixtures, ["no-such-quirk"])
