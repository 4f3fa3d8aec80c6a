"""Text from a fixture, an adapter or a baseline is plain text in every format."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from junitparser import JUnitXml
from markdown_it import MarkdownIt

from motion_conformance.reports import badge, diff, html, junit, markdown, markup, matrix, terminal
from motion_conformance.text import plain
from report_samples import HOSTILE, MARKUP, UNSAFE_CHARACTERS, hostile, mixed

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
#: What GitHub turns into a link or a picture wherever it is not code.
LINKED = re.compile(r"@\w|#\d|://|:\w+:")
RENDERERS = {
    "terminal": lambda results: terminal.render(results, verbose=True),
    "junit": junit.render,
    "badge": badge.render,
    "html": html.render,
    "matrix.html": lambda results: matrix.render_html([results, mixed()]),
    "diff": lambda results: diff.render_text(diff.compare(mixed(), results)),
    "report.md": markdown.render,
    "matrix.md": lambda results: matrix.render_markdown([results, mixed()]),
    "diff.md": lambda results: diff.render_markdown(diff.compare(mixed(), results)),
}


def shown(inline):
    return "".join(child.content for child in inline.children)


@pytest.mark.parametrize("name", RENDERERS)
def test_control_characters_are_spelt_out(name):
    text = RENDERERS[name](hostile())
    assert not UNSAFE_CHARACTERS & set(text)
    assert "x1b" in text


def test_a_coloured_terminal_gets_no_escapes_but_its_own():
    text = terminal.render(hostile(), colour=True, verbose=True)
    bare = re.sub(r"(?m)^\x1b\[[\d;]+m(.*)\x1b\[0m$", r"\1", text)
    assert bare != text and bare == terminal.render(hostile(), verbose=True)
    assert not any(line.startswith("# heading") for line in bare.splitlines())


@pytest.mark.parametrize("name", ["report.md", "matrix.md", "diff.md"])
def test_markdown_holds_no_markup_of_others(name):
    blocks = GITHUB.parse(RENDERERS[name](hostile()))
    inlines = [block for block in blocks if block.type == "inline"]
    children = [child for inline in inlines for child in inline.children]
    assert {child.type for child in children} <= {"text", "code_inline", "strong_open", "strong_close"}
    assert "html_block" not in {block.type for block in blocks}
    texts = [child.content for child in children if child.type == "text"]
    assert not [text for text in texts if LINKED.search(text) or text in ("b", "heading")]
    # Wherever the text starts, all of it follows, so no pipe or backtick has cut it.
    starts = [shown(inline) for inline in inlines if MARKUP[:30] in shown(inline)]
    assert starts and all(plain(HOSTILE) in text for text in starts)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(" \t\n\\`*_[]()<>&~$#@|:;!-+=.1a", min_size=1).filter(str.strip))
@example("1. a")
@example("12) a")
@example("---")
@example("    a")
def test_any_text_reads_back_from_markdown(text):
    for written, expected in ((markup.prose(text), plain(text).strip()), (markup.code(text), plain(text))):
        _, paragraph, _ = GITHUB.parse(written)
        cells = [t for t in GITHUB.parse(markup.table(("a", "b"), [(written, "c")])) if t.type == "inline"]
        assert [shown(inline) for inline in (paragraph, *cells)] == [expected, "a", "b", expected, "c"]
    (fence,) = GITHUB.parse(markup.code_block([text]))
    assert fence.content == plain(text) + "\n"


def test_junit_reads_back_as_the_same_text():
    document = JUnitXml.fromstring(junit.render(hostile()).encode())
    tests = {test.name: test for suite in document for test in suite}
    (error,) = tests[plain(HOSTILE) + "4"].result
    assert error.message == plain(HOSTILE) and f"log| {MARKUP}" in error.text
    assert plain(HOSTILE) in {suite.name for suite in document}


def test_the_badge_gains_no_element():
    svg, usual = (ElementTree.fromstring(badge.render(results)) for results in (hostile(), mixed()))
    assert [(e.tag, list(e.attrib)) for e in svg.iter()] == [(e.tag, list(e.attrib)) for e in usual.iter()]
    assert svg.get("aria-label") == svg.findtext("{*}title") and plain(HOSTILE) in svg.get("aria-label")
