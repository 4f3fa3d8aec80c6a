"""JUnit, Markdown and the badge, each read back by an independent parser."""

from xml.etree import ElementTree

import pytest
from junitparser import Error, Failure, JUnitXml, Skipped
from msgspec.structs import replace

from motion_conformance.fixtures.suite import Suite
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.reports import badge, junit, markdown
from motion_conformance.results.document import Problem
from report_samples import (
    BOUNDARY,
    COUNT,
    LONG_FRAME,
    REPEATS,
    mixed,
    on_boundary,
    passed,
    results_of,
    skipped,
)

KNOWN = on_boundary(known="We chose so.")
UNDECIDED = CaseResult("open", "skip", reason="too many candidates", skip_cause="no_verdict")
CRASHED = CaseResult("crash", "error", reason="the adapter exited", log="line 1\nline 2")


def gate_problem(kind, case):
    return {"baseline": "baseline.toml", "problems": (Problem(kind, case, "It is amiss.", "Update it."),)}


SAMPLES = {
    "passing": results_of(passed("a")),
    "skips": results_of(passed("a"), skipped("b")),
    "known": results_of(passed("a"), KNOWN, baseline="baseline.toml"),
    "partly observed": results_of(replace(passed("a"), unjudged=("status",))),
    "selection": results_of(passed("a"), suite=Suite("1", "a", 5)),
    "failing": results_of(passed("a"), on_boundary()),
    "error": results_of(passed("a"), CRASHED),
    "unexpected pass": results_of(passed("a"), **gate_problem("unexpected_pass", "a")),
    "became skip": results_of(passed("a"), skipped("b"), **gate_problem("became_skip", "b")),
    "stale entry": results_of(passed("a"), **gate_problem("stale_entry", "gone")),
    "all skipped": results_of(skipped("b")),
    "empty": results_of(),
    "undecided": results_of(passed("a"), UNDECIDED),
    "stopped": results_of(passed("a"), stopped="interrupted"),
}


def read_junit(results):
    return JUnitXml.fromstring(junit.render(results).encode())


@pytest.mark.parametrize("name", SAMPLES)
def test_junit_is_green_exactly_when_the_gate_holds(name):
    document = read_junit(SAMPLES[name])
    bad = [r for suite in document for test in suite for r in test.result if isinstance(r, Failure | Error)]
    assert bool(bad) == (SAMPLES[name].exit_status != 0)
    assert document.failures + document.errors == len(bad)


def test_junit_has_a_suite_for_each_rule():
    document = read_junit(mixed())
    suites = {suite.name: list(suite) for suite in document}
    assert list(suites) == [BOUNDARY, LONG_FRAME, REPEATS, COUNT]
    assert (document.tests, document.failures, document.skipped) == (5, 1, 2)
    (failure,), (known,) = suites[BOUNDARY][0].result, suites[LONG_FRAME][0].result
    assert failure.message == "At step 2, frame 4 of 4: value held by m: expected 0, got 1"
    assert failure.text.startswith("Cause 1 of 2 (1 case in 1 rule): It fails boundary/tick.")
    assert "Rerun: motion-conformance run --case boundary/tick" in failure.text
    assert isinstance(known, Skipped) and known.message == "Known difference: We cap long frames."


@pytest.mark.parametrize("name", ["unexpected pass", "became skip", "stale entry"])
def test_junit_shows_each_problem_once_with_its_remedy(name):
    (failure,) = [result for suite in read_junit(SAMPLES[name]) for test in suite for result in test.result]
    assert isinstance(failure, Failure) and "To do: Update it." in failure.text


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("passing", "1 passed"),
        ("skips", "1 passed, 1 skipped"),
        ("known", "1 passed, 1 known difference"),
        ("partly observed", "1 passed (1 in part)"),
        ("selection", "1 passed, 4 not run"),
        ("failing", "1 passed, 1 failed"),
        ("error", "1 passed, 1 error"),
        ("stale entry", "gate fails, 1 passed"),
        ("all skipped", "no verdict, 0 passed, 1 skipped"),
    ],
)
def test_the_badge_hides_nothing(name, message):
    def read(results):
        svg = ElementTree.fromstring(badge.render(results))
        return svg.findall(".//{*}text")[-1].text, svg.findall(".//{*}rect")[-1].get("fill")

    text, colour = read(SAMPLES[name])
    assert text == message
    assert (colour == read(SAMPLES["passing"])[1]) == (name == "passing")


def test_markdown_tells_the_whole_story():
    text = markdown.render(mixed())
    parts = [
        "# Motion conformance: tweeny 2.1",
        "**The gate does not hold: 1 problem.**",
        "2 passed, 2 failed, 1 skipped (1 of the failures known)",
        "1 kept, 2 broken, 1 without a verdict",
        "- **Differs:** It fails boundary/tick. (1 case in 1 rule)",
        "- **Differs:** It fails frames/long. (1 known case in 1 rule)",
        "**To do:** Mend it.",
        "### It fails boundary/tick.",
        "**Likely:** It shows the end of the loop.",
        "got       1",
        "**Known:** We cap long frames.",
        "| `counter-wraps` | corrected |",
        "1 case for want of a feature not declared by the adapter, whatever the library has: seek (1 case).",
    ]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


@pytest.mark.parametrize("name", SAMPLES)
def test_markdown_has_a_tick_exactly_when_the_gate_holds(name):
    assert ("✅" in markdown.render(SAMPLES[name])) == (SAMPLES[name].exit_status == 0)


def test_markdown_works_a_new_difference_before_a_known_one():
    text = markdown.render(results_of(KNOWN, on_boundary("boundary/new")))
    assert text.index("--case boundary/new") < text.index("--case boundary/tick")


@pytest.mark.parametrize("with_rules", [True, False])
def test_markdown_stays_within_the_limit_and_says_what_it_left_out(with_rules):
    long = "ü*" * 5_000
    one = on_boundary(why=long, mistakes=(long,) * 9, log=f"{long}\n" * 100)
    cases = [replace(one, id=f"{n}{long}", rule=f"own.{n}" if with_rules else None) for n in range(500)]
    problems = tuple(Problem("new_difference", case.id, long, case.id) for case in cases)
    results = results_of(
        *cases, skipped("b"), name=long, baseline=long, problems=problems, warnings=(long,) * 99
    )
    text = markdown.render(results)
    assert len(text.encode()) < 65_000
    assert "Their details are left out" in text and "more groups of problems" in text
    assert text.count("```") % 2 == 0 and "seek (1 case)" in text
