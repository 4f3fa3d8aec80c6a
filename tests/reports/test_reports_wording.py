"""What every format says of laws, of errors, and of what was not judged."""

from html import unescape

import pytest
from msgspec.structs import replace

from motion_conformance.fixtures.suite import whole_trace
from motion_conformance.judging.assessor import Assessor
from motion_conformance.judging.breach import Breach, ShownRun, ShownStep
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.protocol.messages import Hello
from motion_conformance.reports import html, junit, markdown, matrix, terminal
from motion_conformance.results.document import Generation
from motion_oracle import Case, Create
from report_samples import of_laws, passed, results_of, skipped

every_format = pytest.mark.parametrize("view", [terminal, markdown, junit, html], ids=lambda v: v.__name__)


def shown(view, results):
    return unescape(view.render(results))


@every_format
def test_an_error_of_a_law_shows_its_whole_reason_and_its_steps(view):
    reason, case_id = "the adapter exited\nwith a second line", "law/end/duration=0"
    steps = (ShownStep("create m: duration 0"), ShownStep("tick 0.125 for 4 frames"))
    breach = Breach(reason, case_id, (ShownRun("played", steps),))
    error = CaseResult(case_id, "error", "law.end", reason=reason, breach=breach)
    text = shown(view, results_of(error, command="laws"))
    for part in ("the adapter exited\n", "with a second line", *(step.step for step in steps)):
        assert part in text


@every_format
@pytest.mark.parametrize("interrupted", [True, False])
def test_the_summary_says_whether_generation_was_interrupted(view, interrupted):
    generation = Generation(7, 40, 0, 2, interrupted)
    results = results_of(passed("law/seek/time=1", "law.seek"), command="laws", generation=generation)
    assert ("Generation was interrupted." in shown(view, results)) == interrupted


@every_format
def test_what_the_hello_lacks_is_not_called_undeclared(view):
    results = results_of(passed("a"), skipped("b"), library=Hello(1, "x", "1", "C", ("*",), lacks=("seek",)))
    text = shown(view, results)
    assert "1 case for want of something that the library lacks: seek (1 case)." in text
    assert "not declared by the adapter" not in text


def test_a_skip_tells_what_is_lacking_from_what_is_undeclared():
    case = replace(skipped("b"), missing_features=("delay", "seek"))
    text = shown(html, results_of(case, library=Hello(1, "x", "1", "C", (), lacks=("delay",))))
    assert "Needs delay, which the library lacks; and seek, not declared by the adapter" in text


def test_the_laws_pages_speak_of_laws_and_explain_their_steps():
    results = of_laws()
    pages = [html.render(results), markdown.render(results), matrix.render_html([results, results])]
    assert all("starts a motion named m" in page for page in pages)
    for text in (*pages, terminal.render(results), matrix.render_markdown([results, results])):
        assert "Law" in text and "Rule" not in text and "1 rule" not in text


def test_the_reason_of_a_skip_names_what_the_library_lacks():
    assessor = Assessor(Hello(1, "x", "1", "C", ("*",), lacks=("delay",)))
    skip = assessor.skip(whole_trace(Case("a", (Create(delay=1),))))
    assert skip.reason == "needs delay, which the library lacks"
