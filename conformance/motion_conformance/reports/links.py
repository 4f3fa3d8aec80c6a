"""The anchors of the pages. People keep these links, so their form is stable."""

from collections.abc import Container
from functools import cache
from urllib.parse import quote

from markdown_it import MarkdownIt
from markupsafe import Markup


def anchor(kind: str, *names: object) -> str:
    """As in `case:loop/yoyo`. Any other colon is escaped, so no two things can have the same anchor."""
    return ":".join([kind, *(quote(str(name), safe="/=,", errors="surrogatepass") for name in names)])


def rule_anchor(rule_id: str) -> str:
    return quote(rule_id, safe="", errors="surrogatepass")


def section_anchor(title: str) -> str:
    return anchor("section", title.lower().replace(" ", "-"))


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def specification_html(text: str, anchors: Container[str]) -> Markup:
    """A link to a rule or a section that is not among the page's `anchors` becomes plain text."""
    blocks = _markdown().parse(text)
    for block in blocks:
        is_dead = False
        for token in block.children or ():
            if token.type == "link_open":
                name = str(token.attrs["href"]).removeprefix("#")
                target = next(
                    (one for one in (rule_anchor(name), section_anchor(name)) if one in anchors), None
                )
                token.attrs["href"], is_dead = f"#{target}", target is None
            token.hidden = is_dead and token.type in ("link_open", "link_close")
    return Markup(_markdown().renderer.render(blocks, _markdown().options, {}))
