"""What the HTML pages hold, read without a browser."""

import re
from html import unescape
from pathlib import Path

import pytest
from msgspec.structs import replace

from motion_conformance.judging.case_result import CaseResult
from motion_conformance.judging.coverage import FINER_VALUES
from motion_conformance.protocol.features import FEATURES, FINER_TIME
from motion_conformance.protocol.lacks import LACKS
from motion_conformance.reports import glossary, html, matrix
from motion_conformance.results.document import Fuzzing, load_results
from motion_conformance.specification import rules
from motion_oracle import QUIRKS, Create, Seek, Tick
from report_samples import hostile, mixed, of_laws, on_boundary, passed, results_of, skipped, wrong_value

RUNS = {
    "every rule": lambda: results_of(*(passed(f"of/{rule}", rule) for rule in rules())),
    "a few rules": mixed,
    "hostile": hostile,
    "laws": of_laws,
    "names that look alike": lambda: results_of(
        passed("a b", "case:a%20b"),
        passed("a%20b", "page:copied"),
        passed("a\x00", None),
        passed("a\\x00", None),
    ),
    "nothing": results_of,
}
PAGES = {"report": html.render, "matrix": lambda results: matrix.render_html([results, results])}


def words(page):
    return " ".join(
        unescape(re.sub("<[^>]*>", "", page[page.index("<main>") : page.index("</main>")])).split()
    )


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("run", RUNS)
def test_every_case_has_a_link_and_no_link_is_dead(run, page):
    results = RUNS[run]()
    text = PAGES[page](results)
    ids, links = re.findall(r'<[^<>]* id="(.*?)"', text), set(re.findall(r'<a [^<>]*href="#(.*?)"', text))
    assert len(set(ids)) == len(ids) and links <= set(ids)
    assert sum(link.startswith("case:") for link in links) == len(results.cases) * (
        1 if page == "report" else 2
    )


def test_the_definitions_keep_their_links_where_the_page_has_the_target():
    assert '<a href="#section:rounding">Rounding</a>' in html.render(RUNS["every rule"]())
    assert "see Rounding." in words(html.render(results_of(passed("a", next(iter(rules()))))))


def test_the_header_and_the_filter_count_the_same_rules():
    text = words(html.render(results_of(passed("a"), passed("own/b", None), on_boundary(), skipped("c"))))
    assert "Rules: 1 kept, 1 broken, 1 not judged" in text
    assert "All 3 + 1 folder Broken 1 Kept 1 + 1 folder Not judged 1" in text


@pytest.mark.parametrize("page", PAGES)
def test_signs_quirks_and_features_are_explained(page):
    text = words(PAGES[page](replace(mixed(), quirks={"counter-wraps": "neither"}))).lower()
    for part in (
        "◐ kept where judged: none failed, but some cases were skipped",
        "neither form: the library follows neither",
        "the loop count wraps at 65,536 counter-wraps",
        "seek, jumping to a time: 1 case",
        "needs seek, not declared by the adapter",
    ):
        assert part in text


def test_the_glossary_has_every_feature_and_quirk():
    assert all(map(glossary.feature, (*FEATURES, *LACKS, FINER_TIME, FINER_VALUES, "ease.InBack")))
    assert all(map(glossary.quirk, QUIRKS))


@pytest.mark.parametrize("page", PAGES)
def test_a_broken_law_has_both_runs(page):
    text = words(PAGES[page](of_laws()))
    assert (
        "Laws: 1 kept, 1 broken" in text and "Shrunk to law/hitch/short: It is 1 after small frames" in text
    )
    assert "After small frames tick 0.125 for 8 frames→ m = 1 After one long frame tick 1→ m = 0.333" in text


@pytest.mark.parametrize("page", PAGES)
def test_the_findings_of_fuzz_are_shown_in_full(cli, page):
    Path("wrong.py").write_text(
        "from motion_conformance.mistakes import CATALOGUE\n"
        "port = next(one for one in CATALOGUE if one.name == 'no-write-at-creation').build()\n"
    )
    cli("fuzz", "--adapter", "wrong.py:port", "--seed", 1, "--cases", 5, "--json", "found.json")
    results = load_results(Path("found.json"))
    text = words(PAGES[page](results))
    findings = [case for case in results.cases if case.outcome == "fail"]
    assert findings and all(case.rerun in text and case.difference.subject in text for case in findings)
    assert "Generated 5 cases" in text and "Seed1" in text


def test_a_clean_fuzz_run_claims_no_more_than_it_judged():
    fuzzing = Fuzzing(1, 9, 6, 1, 2, 0, ignored=("status",), files=(), accepted=1)
    text = words(html.render(results_of(passed("a", None), command="fuzz", fuzzing=fuzzing)))
    assert "No new difference found." in text and "Generated 9 cases, of which 3 failed." in text
    assert "the baseline accepts them: 1 difference. Ignored: status." in text


def test_a_pass_says_what_was_not_judged_of_it():
    partly = CaseResult("partly", "pass", unjudged=("status",), caveats=("Your figure is not borne out.",))
    text = words(html.render(results_of(partly, passed("wholly", None))))
    assert "Passed. Not judged on: status Your figure is not borne out. partly Passed. wholly" in text


def test_a_long_case_keeps_its_steps():
    steps = (Create(duration=100), *(Seek("m", n) for n in range(40)), Tick(1.0))
    text = words(html.render(results_of(wrong_value("a", steps, 0.9))))
    assert all(f"seek m to {n}" in text for n in range(40))
