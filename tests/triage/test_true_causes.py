"""Every clause of every cause is true of each of its cases, on every real library and recording."""

import math

import msgspec
import pytest
from msgspec.structs import replace

from cause_checking import falsehoods
from motion_conformance.reports import html, junit, markdown, matrix, terminal
from motion_conformance.results.document import Results
from real_libraries import LIBRARIES, ROOT, require_library

RECORDINGS = ROOT / "tests" / "recordings"
ELASTIC = "When the ease is of the Elastic family, the value is wrong."


def results_of(finished):
    return msgspec.convert(finished.report, Results)


def answered(cli, name, *words):
    return results_of(cli("run", "--answers", RECORDINGS / f"{name}-answers.jsonl.gz", *words, report=True))


@pytest.mark.evidence
@pytest.mark.parametrize("library", LIBRARIES)
def test_no_clause_is_false_of_a_live_library(cli, library, monkeypatch):
    require_library(library)
    monkeypatch.chdir(ROOT)
    results = results_of(cli("run", "--no-config", "--adapter", library, report=True))
    assert len(results.causes) > 5 and list(falsehoods(results)) == []


@pytest.mark.evidence
@pytest.mark.parametrize(
    "name",
    [
        "dotween-1.2.765",
        "godot-3.2.3",
        "litmotioncpp-manual",
        "litmotioncpp-readme-loop",
        "litmotion-2.0.1-dotnet",
    ],
)
def test_no_clause_is_false_of_a_recording(cli, name):
    results = answered(cli, name)
    assert results.causes and list(falsehoods(results)) == []


def test_fluxs_habit_is_one_cause_and_is_not_blamed_for_its_wrong_values(cli):
    results = answered(cli, "flux-0.1.5")
    assert list(falsehoods(results)) == []
    cause_of = {case: cause for cause in results.causes for case in cause.cases}
    (habit,) = (cause for cause in results.causes if "no-write-at-creation" in cause.summary)
    assert cause_of["motion/writes-at-creation-float"] is habit
    back = cause_of["ease/inoutback/tick"]
    assert "Back" in back.summary and results.causes.index(back) < results.causes.index(habit)
    assert results.causes[0].effect == "breakdown"
    # The check can fail.
    for summary in ("A write is missing.", "When the ease is InQuad, the value is wrong."):
        untrue = replace(results, causes=(replace(back, summary=summary),))
        assert len(list(falsehoods(untrue))) == len(back.cases)


@pytest.mark.evidence
def test_an_ease_is_sized_where_it_is_furthest_off_in_every_report(cli):
    results = answered(cli, "dotween-1.2.765", "--rule", "ease.*")
    first = results.causes[0]
    # DOTween's Elastic peaks at 1.87, and LitMotion's at 1.37. Its first wrong value is off by less than 0.002.
    assert first.summary == ELASTIC and 1.87 - 1.37 <= first.size < 1 and first.largest in first.cases
    size = f"up to {100 * first.size:.3g}% of the span off"
    for render in (terminal.render, markdown.render, junit.render, html.render):
        assert size in render(results)
    assert size in matrix.render_html([results]) and size in matrix.render_markdown([results])
    assert "Looks the same where judged: ease (but for elastic, in-out-elastic)" in terminal.render(results)


def test_a_last_digit_comes_after_what_shows(cli):
    results = answered(
        cli, "godot-3.2.3", "--rule", "ease.expo", "--rule", "loop.infinite", "--rule", "duration.*"
    )
    assert (results.causes[0].effect, results.causes[-1].effect) == ("breakdown", "digits")
    # Godot's InExpo stops at 0.999.
    assert math.isclose(results.causes[-1].size, 0.001, rel_tol=0.05)


@pytest.mark.evidence
def test_no_clause_is_false_of_a_transcript_with_more_failures_than_are_studied(cli):
    results = results_of(cli("check", RECORDINGS / "dotween-1.2.765-answers.jsonl.gz", report=True))
    assert sum(case.outcome == "fail" for case in results.cases) > 1000
    assert list(falsehoods(results)) == []
