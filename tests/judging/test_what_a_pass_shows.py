"""Nothing counts as passed that was not judged, and every format says what was not."""

import gzip
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from motion_conformance.port import Port
from steered_project import steered_suite
from transcript_data import NAMED, RECORDINGS

FORMATS = {"--junit": "j.xml", "--markdown": "m.md", "--html": "h.html", "--badge": "b.svg"}
EVERY_FORMAT = [word for pair in FORMATS.items() for word in pair]
GREEN = "#1a7f37"
#: Sixty of these frames end exactly on the second boundary, so rounding decides whether it is crossed.
ON_A_BOUNDARY = "cases: [{id: t/a, %s motion: {loops: 3}, steps: [{tick: 1/30, frames: 60, expect: %s}]}]"


@pytest.fixture
def run(cli, write, monkeypatch):
    return steered_suite(cli, write, monkeypatch, baseline=False)


def texts():
    return {name: Path(name).read_text(encoding="utf-8") for name in FORMATS.values()}


def test_a_bare_run_says_in_every_format_that_no_library_was_tested(run, cli):
    result = cli("run", "--no-config", *EVERY_FORMAT, report=True)
    assert (result.status, result.report["no_library"]) == (0, True)
    assert result.out.splitlines()[-1].startswith("No library was tested")
    assert all("No library was tested" in text for text in texts().values())
    assert GREEN not in texts()["b.svg"]
    assert "No library" not in cli("run", "--adapter", "port").out


def test_values_that_a_resolution_cannot_tell_apart_are_not_judged(run, write):
    write(
        "suite/more.yaml",
        "cases: [{id: u/far, motion: {to: 1e6}, steps: [tick: 0.5]}, {id: u/all, steps: [create: m]}]",
    )
    result = run({"hello": {"value_resolution": 50}, "t/a": [0.9], "t/b": [77]}, *EVERY_FORMAT)
    assert result.outcomes == {"t/a": "skip", "t/b": "fail", "t/c": "skip", "u/far": "pass", "u/all": "pass"}
    assert (result.cases["u/all"]["unjudged"], "unjudged" in result.cases["u/far"]) == (["value"], False)
    shown = texts()
    assert "values to within 50" in shown.pop("b.svg")
    assert all("too coarse to judge the values of 3 cases" in text for text in (result.out, *shown.values()))


def test_any_resolution_shows_on_the_badge(run):
    assert run({"hello": {"features": Port().hello()["features"]}}, "--badge", "b.svg").status == 0
    assert GREEN in Path("b.svg").read_text("utf-8")
    assert run({"hello": {"value_resolution": 0.01}}, "--badge", "b.svg").status == 0
    assert GREEN not in Path("b.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        (
            "{sequence: s, items: [append: a]}, {tick: 0.5, expect: [{motion: a, active: true}]}",
            "sequence's child",
        ),
        ("{tick: 0.5, setup: true, expect: {value: 0.5}}, {tick: 0.25, expect: {value: 0.75}}", "setup step"),
    ],
)
def test_a_figure_that_is_never_compared_is_said_to_be(run, write, steps, why):
    write("own.yaml", f"cases: [{{id: t/a, steps: [create: a, {steps}]}}]")
    result = run({}, "--fixtures", "own.yaml", *EVERY_FORMAT)
    (warning,) = result.report["warnings"]
    assert "own.yaml:1" in warning and "is not compared with the library" in warning and why in warning
    shown = texts()
    assert "1 in part" in shown.pop("b.svg")
    assert all("is not compared with the library" in text for text in (result.out, *shown.values()))


@pytest.mark.evidence
@pytest.mark.parametrize("figure", ["{loop_count: [1]}", "{completed_loops: 1}", "{value: 1}", "{loop: 1}"])
def test_a_figure_missed_on_an_open_boundary_warns_or_if_strict_fails(run, write, figure):
    # The oracle's exact time is just short of 2. A library that reaches 2 is as right.
    reaches_two = {"dt": 1 / 30 * (1 + 2**-49)}
    write("own.yaml", ON_A_BOUNDARY % ("", figure))
    result = run(reaches_two, "--fixtures", "own.yaml")
    assert (result.status, "add 'strict: true'" in result.out) == (0, True), result.out
    assert "Conforms in all that was judged" in result.out
    write("own.yaml", ON_A_BOUNDARY % ("strict: true,", figure))
    assert run(reaches_two, "--fixtures", "own.yaml").outcomes == {"t/a": "fail"}
    kept = run({"dt": 1 / 30 * (1 - 2**-49)}, "--fixtures", "own.yaml")
    assert (kept.status, kept.report["warnings"]) == (0, [])


def test_a_case_with_no_motion_has_no_verdict(run, cli, write):
    write("own.yaml", "cases: [{id: t/a, steps: [tick: 1]}, {id: t/b, steps: [create: m]}]")
    result = run({}, "--fixtures", "own.yaml")
    assert (result.status, result.outcomes) == (2, {"t/a": "skip", "t/b": "pass"})
    hello, *lines = NAMED.read_text("utf-8").splitlines()[:3]
    empty = [json.dumps({"type": kind, "id": "empty", "steps": []}) for kind in ("case", "trace")]
    result = cli("check", write("t.jsonl", "\n".join([hello, *lines, *empty])))
    assert (result.status, "the case has no motion" in result.out) == (2, True)


def test_a_recording_cut_off_after_a_whole_case_is_refused(run, cli, write):
    run({}, "--record", "t.jsonl")
    assert cli("check", "t.jsonl").status == 0
    write("t.jsonl", "".join(Path("t.jsonl").read_text("utf-8").splitlines(keepends=True)[:-2]))
    result = cli("check", "t.jsonl")
    assert (result.status, "cut off: it has 2 of 3 cases" in result.err) == (2, True)


def test_no_fixture_file_in_a_folder_is_silently_left_out(run, write):
    write("suite/x.yaml.gz", gzip.compress(b"cases: [{id: packed, steps: [create: m]}]"))
    assert run({}).outcomes["packed"] == "pass"
    write("suite/y.yaml.txt", "cases: []")
    assert "Did you mean 'y.yaml'?" in run({}).err


def test_a_rule_about_events_is_not_kept_by_an_adapter_that_reports_none(cli):
    adapter = Path(__file__).parents[1] / "mock_adapters" / "objects.py:Baseline"
    result = cli("run", "--rule", "event.loop-once", "--adapter", adapter, report=True)
    assert (result.status, set(result.outcomes.values())) == (2, {"skip"})


def test_a_quirk_that_is_never_required_is_not_called_corrected_for_not_showing(cli, write):
    write(
        "never.py",
        "from motion_conformance.port import Port\nport = Port(corrected=frozenset({'boundary-flash'}))",
    )
    words = ("run", "--rule", "quirk.boundary-flash", "--adapter", "never.py:port")
    assert cli(*words, report=True).report["quirks"]["boundary-flash"] == "not seen"
    assert cli(*words, "--corrected", "all", report=True).report["quirks"]["boundary-flash"] == "corrected"


@pytest.mark.evidence
def test_check_gives_the_same_results_on_any_number_of_cores(cli, write, monkeypatch):
    lines = gzip.decompress((RECORDINGS / "litmotion-2.0.2-dotnet.jsonl.gz").read_bytes()).splitlines(
        keepends=True
    )
    write("t.jsonl", b"".join(lines[:301]))
    monkeypatch.setattr("motion_conformance.running.transcript_check._BATCH_BYTES", 2**12)
    reports = []
    for cores in (1, 3):
        monkeypatch.setattr(
            "motion_conformance.running.transcript_check._usable_cores", lambda cores=cores: cores
        )
        reports.append(cli("check", "t.jsonl", report=True).report)
    assert reports[0] == reports[1]
    assert any("quirks" in case for case in reports[0]["cases"])


def test_junit_has_a_time_everywhere_and_no_skipped_on_its_root(run):
    run({"features": []}, "--junit", "j.xml")
    root = ElementTree.parse("j.xml").getroot()
    assert {
        float(e.get("time")) for tag in ("testsuites", "testsuite", "testcase") for e in root.iter(tag)
    } == {0}
    assert "skipped" not in root.attrib and sum(int(suite.get("skipped")) for suite in root) == 1
