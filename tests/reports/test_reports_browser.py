"""The HTML pages in headless Chromium."""

import re
import shutil
from contextlib import ExitStack
from io import BytesIO
from unicodedata import normalize

import pytest

import toolchains
from motion_conformance.reports import html, matrix
from motion_conformance.specification import rules
from motion_conformance.text import plain
from motion_oracle import Create, Seek
from report_samples import (
    BOUNDARY,
    COUNT,
    HOSTILE,
    LONG_FRAME,
    REPEATS,
    hostile,
    mixed,
    of_laws,
    on_boundary,
    passed,
    results_of,
    wrong_value,
)

pytestmark = pytest.mark.evidence

NEW = "boundary/new"
DESKTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 740}


def long_run():
    """Several screens of rules, with one difference that the baseline does not have."""
    return results_of(
        *(passed(f"fine/{rule}", rule) for rule in [rule for rule in rules() if rule != BOUNDARY][:40]),
        wrong_value("boundary/known", (Create(), Seek("m", 0.5)), 0.75, rule=BOUNDARY, known="We chose so."),
        on_boundary(NEW),
        passed("boundary/fine", BOUNDARY),
        baseline="baseline.yaml",
    )


PAGES = {
    "long report": lambda: html.render(long_run()),
    "long matrix": lambda: matrix.render_html([long_run(), mixed(), *[results_of(passed("a"))] * 5]),
    "many causes": lambda: html.render(results_of(*(on_boundary(f"boundary/{n}") for n in range(30)))),
    "laws": lambda: html.render(of_laws()),
    "report": lambda: html.render(mixed()),
    "matrix": lambda: matrix.render_html([mixed(), results_of(passed("a", BOUNDARY), name="other")]),
    "hostile report": lambda: html.render(hostile()),
    "hostile matrix": lambda: matrix.render_html([hostile(), *[mixed()] * 9]),
}
OPEN_EVERYTHING = "document.querySelectorAll('details').forEach(details => details.open = true)"


@pytest.fixture(scope="module")
def browser():
    toolchains.require_module("playwright", "test")
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        toolchains.missing("chromium is not on PATH; install it")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from a file. On every page, an error or a request for anything else fails the test."""
    path, faults = tmp_path / "page.html", []

    def visit(name, fragment="", **options):
        path.write_text(PAGES[name](), encoding="utf-8")
        page = contexts.enter_context(browser.new_context(**options)).new_page()
        page.set_default_timeout(15_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda request: request.url.startswith(path.as_uri()) or faults.append(request.url)
        )
        page.goto(path.as_uri() + fragment)
        return page

    with ExitStack() as contexts:
        yield visit
    assert not faults


def rules_shown(page):
    return page.locator("[data-tags]:visible :is(.name, th) > code").all_inner_texts()


def cases_shown(page):
    return [case.get_attribute("id") for case in page.locator("[data-case]:visible").all()]


def expect_in_view(locator):
    """Nothing, such as the toolbar or a panel, may lie over it."""
    is_on_top = """element => {
        const { x, y, width, height } = element.getClientRects()[0] ?? {};
        return width && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    locator.page.wait_for_function(is_on_top, arg=locator.element_handle())


def tab_to(page, selector):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"the keyboard does not reach {selector}")


def printed(page):
    """The text of the PDF, without the spaces at which lines were broken."""
    toolchains.require_module("pypdf", "test")
    from pypdf import PdfReader

    pages = PdfReader(BytesIO(page.pdf())).pages
    return "".join(normalize("NFKC", "".join(sheet.extract_text() for sheet in pages)).split())


def test_filter_and_search(visit):
    page = visit("report")
    assert rules_shown(page) == [REPEATS, LONG_FRAME, BOUNDARY, COUNT]
    page.get_by_label("Broken 2").check()
    assert rules_shown(page) == [LONG_FRAME, BOUNDARY]
    page.get_by_role("searchbox").fill("WE cap")
    assert rules_shown(page) == [LONG_FRAME]
    assert page.get_by_role("status").inner_text() == "Showing 1 of 4."
    page.get_by_role("searchbox").fill("repeats/seek")
    assert page.get_by_role("status").inner_text() == "Nothing matches."
    assert page.locator("h3:visible").count() == 0
    page.get_by_label("All 4").check()
    page.get_by_role("button", name="Open all").click()
    assert cases_shown(page) == ["case:repeats/seek"]


def test_a_count_speaks_of_the_cases_that_are_shown(visit):
    page = visit("long report")
    share = page.locator(f'[id="{BOUNDARY}"] .share')
    page.get_by_role("searchbox").fill("boundary/fine")
    assert share.inner_text().endswith("1 of 3 shown: 1 passed") and "failed" not in share.inner_text()
    page.get_by_role("searchbox").fill("")
    assert share.inner_text().endswith("2 of 3 failed")


def test_the_one_new_difference_has_a_filter_and_a_link(visit):
    page = visit("long report")
    page.get_by_label("Fails the gate 1").check()
    page.get_by_role("button", name="Open all").click()
    assert cases_shown(page) == [f"case:{NEW}"] and page.locator(".figures:visible").count() == 1
    page.get_by_role("radio", name="Kept").check()
    page.locator(".gate").get_by_role("link", name=NEW).click()
    expect_in_view(page.locator(f'[id="case:{NEW}"] .got'))


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_links_survive_reload_back_forward_and_filters(visit, size):
    page = visit("long report", "#case:boundary/fine", viewport=size)
    fine, new = page.locator('[id="case:boundary/fine"]'), page.locator(f'[id="case:{NEW}"] .steps')
    expect_in_view(fine)
    page.get_by_role("searchbox").fill("no such thing")
    page.locator(".causes").get_by_role("link", name=NEW).click()
    expect_in_view(new)
    page.evaluate("scrollTo(0, 0)")
    for move, target in (
        (page.reload, new),
        (page.go_back, page.locator(".causes").get_by_role("link", name=NEW)),
        (page.reload, fine),
        (page.go_forward, new),
    ):
        move()
        expect_in_view(target)
    page.get_by_role("radio", name="Kept").check()
    page.locator(".causes").get_by_role("link", name=NEW).click()
    expect_in_view(new)
    page.goto("about:blank")
    page.go_back()
    expect_in_view(new)


def test_back_returns_to_the_filter_that_a_link_cleared(visit):
    page = visit("report")
    page.get_by_role("radio", name="Kept").check()
    page.locator(".causes").get_by_role("link", name="boundary/tick").click()
    expect_in_view(page.locator('[id="case:boundary/tick"] .steps'))
    page.go_back()
    page.wait_for_function("() => document.querySelector('[value=kept]').checked")
    assert rules_shown(page) == [REPEATS]


@pytest.mark.parametrize("fragment", ["", f"#{BOUNDARY}"])
def test_back_returns_to_a_link_that_unfolded_a_cause_above_it(visit, fragment):
    page = visit("many causes", fragment, viewport=DESKTOP)
    page.locator('[id="case:boundary/20"] > summary').click()
    link = page.get_by_role("link", name="Cause 21")
    link.scroll_into_view_if_needed()
    top = link.bounding_box()["y"]
    link.click()
    expect_in_view(page.get_by_text("It fails boundary/20."))
    page.go_back()
    expect_in_view(link)
    assert link.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_a_link_opens_its_rule(visit):
    expect_in_view(visit("report", f"#{COUNT}").get_by_text("count/seek"))


def test_the_keyboard_is_enough(visit):
    page = visit("report", permissions=["clipboard-read", "clipboard-write"])
    for key in ("/", "l", "e", "f", "t", "Enter"):
        page.keyboard.press(key)
    assert page.get_by_role("searchbox").input_value() == "left"
    for key in ("Tab", "ArrowRight", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    assert rules_shown(page) == [REPEATS] and not page.get_by_text("repeats/tick").is_visible()
    tab_to(page, ".rule > summary")
    page.keyboard.press("Enter")
    assert page.get_by_text("repeats/tick").is_visible()
    page.get_by_role("link", name="What was not judged").focus()
    tab_to(page, ".causes a")
    page.keyboard.press("Enter")
    page.wait_for_function("() => document.activeElement.matches('.case > summary')")
    tab_to(page, ".rerun code")
    tab_to(page, ".copy")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == "motion-conformance run --case boundary/tick"


def test_the_matrix_finds_where_libraries_disagree(visit):
    page = visit("matrix")
    page.get_by_label("Libraries disagree").check()
    assert rules_shown(page) == [BOUNDARY]
    signs = page.locator("[data-tags]:visible").get_by_role("img")
    assert [sign.get_attribute("aria-label") for sign in signs.all()] == ["broken", "kept"]


def test_the_matrix_searches_the_cases_of_its_cells(visit):
    page = visit("matrix")
    page.get_by_role("searchbox").fill("shows the END")
    assert rules_shown(page) == [BOUNDARY]
    cells = page.locator("[data-tags]:visible td > a")
    assert cells.evaluate_all("cells => cells.map(cell => getComputedStyle(cell).opacity < 1)") == [
        False,
        True,
    ]
    page.get_by_role("searchbox").fill("repeats/seek")
    cells.first.click()
    page.locator(".panel:visible").get_by_text("1 of 2 shown: 1 passed").wait_for()
    assert cases_shown(page) == ["case:1:repeats/seek"]


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_tab_stays_in_an_open_cell(visit, key):
    page = visit("matrix", f"#cell:1:{BOUNDARY}")
    page.wait_for_function("() => document.activeElement.matches('.panel')")
    stops = set()
    for _ in range(12):
        page.keyboard.press(key)
        stops.add(
            page.evaluate("document.activeElement.closest('.panel') && document.activeElement.innerText")
        )
    assert None not in stops and {"Close", "Copy", "Cause 1"} <= stops


def test_a_cell_opens_to_what_the_library_does(visit):
    page = visit("matrix", viewport=PHONE)
    cell, panel = page.locator(f'[id="at:1:{BOUNDARY}"]'), page.locator(".panel:visible")
    cell.focus()
    page.keyboard.press("Enter")
    for move in (lambda: None, page.reload):
        move()
        expect_in_view(cell)
        expect_in_view(panel.get_by_role("heading"))
        assert "tweeny 2.1" in panel.inner_text() and panel.locator(".got").inner_text() == "1"
    page.keyboard.press("Escape")
    page.wait_for_function("cell => cell === document.activeElement", arg=cell.element_handle())
    assert panel.count() == 0
    page.go_back()
    panel.get_by_role("link", name="Cause 1").click()
    expect_in_view(panel.get_by_text("It fails boundary/tick."))


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_first_screen_has_the_verdict_the_scope_and_a_cause(visit, size):
    page = visit("long report", viewport=size)
    for text in ("The gate does not hold: 1 problem.", "Judged 43 of 43 cases", f"It fails {NEW}."):
        expect_in_view(page.get_by_text(text))


def test_two_runs_of_a_law_stand_side_by_side(visit):
    left, right = (run.bounding_box() for run in visit("laws").locator(".runs .steps").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]


@pytest.mark.parametrize(("name", "scripted"), [("long report", True), ("long matrix", False)])
def test_a_printed_page_is_the_whole_record(visit, name, scripted):
    page = visit(name, java_script_enabled=scripted)
    if scripted:
        page.get_by_role("searchbox").fill("no such thing")
    text, results = printed(page), long_run()
    wanted = [results.suite.digest, "baseline.yaml", "We chose so.", "seek m to 0.5", "Got1", "Got0.75"]
    wanted += [part for case in results.cases for part in (case.id, case.rule, case.rerun) if part]
    assert [part for part in wanted if "".join(part.split()) not in text] == []
    assert "Search" not in text and "Copy" not in text and page.locator(".figures:visible").count() <= 1


def test_marks_need_no_background_on_paper(visit):
    page = visit("report", color_scheme="dark")
    page.emulate_media(media="print")
    inks = page.evaluate("""[
        ...[...document.querySelectorAll('body, .sign')].map(one => getComputedStyle(one).color),
        ...[...document.querySelectorAll('.bar span, .key')].map(one => getComputedStyle(one).borderTopColor),
        ...[...document.querySelectorAll('.legend :is(path, circle)')].map(one => getComputedStyle(one).stroke),
    ]""")
    assert len(inks) > 20 and all(sum(map(int, re.findall(r"\d+", ink))) < 450 for ink in inks)
    assert all(part.bounding_box()["height"] > 4 for part in page.locator(".bar span, .key").all())


def test_a_failure_reads_without_javascript(visit):
    page = visit("report", java_script_enabled=False)
    assert not page.get_by_role("searchbox").is_visible()
    rule = page.locator(f'[id="{BOUNDARY}"]')
    text = rule.inner_text()
    for part in (
        "is a whole multiple of",
        "tick 0.25 for 4 frames",
        "Likely: It shows",
        "--case boundary/tick",
    ):
        assert part in text
    assert rule.locator(".figures dd").first.inner_text() == "0"
    assert rule.locator(".chart .curve").bounding_box()["width"] > 200


def test_dark_follows_the_system(visit):
    page = visit("report", color_scheme="light")
    brightness = (
        "['backgroundColor', 'color'].map(name => +getComputedStyle(document.body)[name].match(/\\d+/))"
    )
    paper, ink = page.evaluate(brightness)
    page.emulate_media(color_scheme="dark")
    dark_paper, dark_ink = page.evaluate(brightness)
    assert max(ink, dark_paper) < 50 and min(paper, dark_ink) > 200


@pytest.mark.parametrize("name", PAGES)
def test_nothing_overflows_a_phone(visit, name):
    page = visit(name, viewport={"width": 320, "height": 640})
    page.evaluate(OPEN_EVERYTHING)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    # A list of rules clips what sticks out, which the page's width would not show.
    boxes = "[...document.querySelectorAll('.rules, .frame:not(.scrolls), .frame td, .libraries li')]"
    assert not page.evaluate(
        f"{boxes}.filter(box => box.scrollWidth > box.clientWidth).map(box => box.innerText)"
    )


@pytest.mark.parametrize("name", ["hostile report", "hostile matrix"])
def test_hostile_text_is_inert(visit, name):
    page = visit(name)
    page.evaluate(OPEN_EVERYTHING)
    assert page.evaluate("window.hacked") is None
    assert page.locator("script").count() == 1 and page.locator("img, [onerror]").count() == 0
    assert plain(HOSTILE) in page.locator("main").inner_text()
    link = page.locator(".causes p a").first.get_attribute("href")
    page.goto(page.url + link)
    expect_in_view(page.locator(".case:target > summary > code"))
