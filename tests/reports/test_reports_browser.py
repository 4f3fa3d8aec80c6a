"""The HTML pages in headless Chromium."""

import shutil
from contextlib import ExitStack

import pytest

import toolchains
from motion_conformance.reports import html, matrix
from motion_conformance.text import plain
from report_samples import BOUNDARY, COUNT, HOSTILE, LONG_FRAME, REPEATS, hostile, mixed, passed, results_of

PAGES = {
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
    assert page.locator("[data-case]:visible").all_inner_texts() == ["repeats/seek"]


def test_the_matrix_finds_where_libraries_disagree(visit):
    page = visit("matrix")
    page.get_by_label("Libraries disagree").check()
    assert rules_shown(page) == [BOUNDARY]
    signs = page.locator("[data-tags]:visible").get_by_role("img")
    assert [sign.get_attribute("aria-label") for sign in signs.all()] == ["broken", "kept"]


def test_the_keyboard_is_enough(visit):
    page = visit("report")
    for key in ("/", "l", "e", "f", "t", "Enter"):
        page.keyboard.press(key)
    assert page.get_by_role("searchbox").input_value() == "left"
    for key in ("Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    assert rules_shown(page) == [REPEATS] and not page.get_by_text("repeats/tick").is_visible()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.get_by_text("repeats/tick").is_visible()


def test_a_link_opens_its_rule(visit):
    assert visit("report", f"#{COUNT}").get_by_text("count/seek").is_visible()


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
    assert rule.locator(".curve").bounding_box()["width"] > 200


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
    assert page.evaluate(
        "[...document.querySelectorAll('.rules')].every(e => e.scrollWidth <= e.clientWidth)"
    )


@pytest.mark.parametrize("name", ["hostile report", "hostile matrix"])
def test_hostile_text_is_inert(visit, name):
    page = visit(name)
    page.evaluate(OPEN_EVERYTHING)
    assert page.evaluate("window.hacked") is None
    assert page.locator("script").count() == 1 and page.locator("img, [onerror]").count() == 0
    assert plain(HOSTILE) in page.locator("main").inner_text()
