"""Every link in the project's Markdown, and every page that its code names, leads somewhere."""

import re
from collections import Counter
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from toolchains import ROOT

FOLDERS = ("adapters", "benchmarks", "conformance", "docs", "fixtures", "oracle", "reports", "tests")
SOURCES = {".py", ".mjs", ".cs", ".rs", ".cpp", ".hpp", ".yaml", ".yml", ".html", ".md"}
FILES = sorted(
    path
    for path in (*ROOT.glob("*.md"), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*")))
    if path.suffix in SOURCES and "node_modules" not in path.relative_to(ROOT).parts
)


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


@cache
def anchors(page):
    """Those that the page sets itself, and those that GitHub makes of its headings."""
    found, seen = set(re.findall(r'<a id="([^"]+)"', page.read_text("utf-8"))), Counter()
    for opening, heading in zip(tokens(page), tokens(page)[1:], strict=False):
        if opening.type == "heading_open":
            words = "".join(part.content for part in heading.children if part.type != "html_inline")
            slug = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
            found.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
            seen[slug] += 1
    return found


def leads_somewhere(link, page):
    url = urlsplit(link)
    if url.scheme:
        return True
    target = (page.parent / unquote(url.path)).resolve() if url.path else page
    return target.exists() and (not url.fragment or unquote(url.fragment) in anchors(target))


def dead_links(page):
    parts = [part for token in tokens(page) for part in token.children or ()]
    links = [link for part in parts if (link := part.attrGet("href") or part.attrGet("src"))]
    return [link for link in links if not leads_somewhere(link, page)]


@pytest.mark.parametrize(
    "page",
    [path for path in FILES if path.suffix == ".md"],
    ids=lambda page: page.relative_to(ROOT).as_posix(),
)
def test_a_page_has_no_dead_link(page):
    assert dead_links(page) == []


def test_the_pages_that_code_names_exist():
    named = {
        link for path in FILES for link in re.findall(r"docs/\w+\.md(?:#[\w-]+)?", path.read_text("utf-8"))
    }
    assert "docs/protocol.md" in named
    assert [link for link in sorted(named) if not leads_somewhere(link, ROOT / "README.md")] == []


def test_the_readme_leads_to_every_page_of_the_manual():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_dead_links_are_noticed(tmp_path):
    page = tmp_path / "page.md"
    links = "[a](#a-run-twice) [b](page.md#a-run-twice-1) [c](#a-run-twice-2) ![d](gone.png) `[e](code.md)`"
    page.write_text(f"# A `run`, twice\n# A run twice\n{links}\n", encoding="utf-8")
    assert dead_links(page) == ["#a-run-twice-2", "gone.png"]
