"""What the HTML pages share. Each is one file, with its style and script inside."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..protocol.lacks import needs_text
from ..protocol.step_text import step_text
from ..text import counted, plain, plain_lines
from . import cause_text, glossary, links, summary, trap_text

_TEMPLATES = Path(__file__).resolve().parent / "templates"
#: Verdicts differ in shape, and not only in colour.
_SIGNS: dict[summary.RuleVerdict, str] = {"pass": "✓", "partial": "◐", "fail": "✕", "error": "!", "skip": "–"}


def render_page(template: str, **context: object) -> str:
    return _environment().get_template(template).render(context)


def _printed(value: object) -> object:
    """Autoescaping deals with markup, and this with control characters."""
    return plain(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        finalize=_printed,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    script = (_TEMPLATES / "page.js").read_text(encoding="utf-8")
    environment.filters |= {
        "counted": counted,
        "lines": plain_lines,
        "step_text": step_text,
        "thousands": "{:,}".format,
        "specification": links.specification_html,
    }
    environment.globals |= {
        "summary": summary,
        "cause_text": cause_text,
        "trap_text": trap_text,
        "glossary": glossary,
        "links": links,
        "needs_text": needs_text,
        "signs": _SIGNS,
        "script": Markup(script),
        "script_digest": b64encode(sha256(script.encode()).digest()).decode(),
    }
    return environment
