"""An SVG badge. It names everything that is not a pass, and is green only when nothing else is left."""

from html import escape

from ..results.document import Results
from ..text import counted, plain
from .summary import headline, is_partly_judged, library_name, outcome_counts

_LABEL = "motion conformance"
#: Each has a contrast of at least 4.5 with white text.
_GREEN, _OLIVE, _AMBER, _RED, _GREY = "#1a7f37", "#667a00", "#9a6700", "#cf222e", "#6e7781"
_PADDING = 7


def render(results: Results) -> str:
    message = _message(results)
    left, right = _width(_LABEL) + 2 * _PADDING, _width(message) + 2 * _PADDING
    title = escape(plain(f"{library_name(results)}: {headline(results)} {message}"))
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img" aria-label="{title}">
<title>{title}</title>
<clipPath id="round"><rect width="{left + right}" height="20" rx="3"/></clipPath>
<g clip-path="url(#round)">
<rect width="{left}" height="20" fill="#444d56"/>
<rect x="{left}" width="{right}" height="20" fill="{_colour(results)}"/>
</g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="{_PADDING}" y="14" textLength="{_width(_LABEL)}">{_LABEL}</text>
<text x="{left + _PADDING}" y="14" textLength="{_width(message)}">{message}</text>
</g>
</svg>
"""


def _message(results: Results) -> str:
    counts = outcome_counts(results.cases)
    known = outcome_counts(c for c in results.cases if c.known is not None and not (c.newer or c.minor))
    minor = sum(case.minor for case in results.cases)
    failed, errors = counts["fail"] - known["fail"] - minor, counts["error"] - known["error"]
    not_run, resolution = results.suite.size - len(results.cases), results.library.value_resolution
    partly_judged = sum(map(is_partly_judged, results.cases))
    in_part = f" ({partly_judged:,} in part)" if partly_judged else ""
    parts = {
        "no library tested": results.no_library,
        "no verdict": results.exit_status == 2,
        "gate fails": results.exit_status == 1 and not failed and not errors,
        f"{counts['pass']:,} passed{in_part}": True,
        f"values to within {resolution:g}": resolution,
        f"{failed:,} failed": failed,
        counted(known["fail"], "known difference"): known["fail"],
        f"{minor:,} with a minor flaw": minor,
        counted(errors, "error"): errors,
        counted(known["error"], "known error"): known["error"],
        f"{counts['skip']:,} skipped": counts["skip"],
        f"{not_run:,} not run": not_run > 0,
    }
    return ", ".join(text for text, shown in parts.items() if shown)


def _colour(results: Results) -> str:
    if results.exit_status == 1:
        return _RED
    if results.exit_status == 2 or results.no_library:
        return _GREY
    if any(case.outcome in ("fail", "error") for case in results.cases):
        return _AMBER
    whole_passes = sum(case.outcome == "pass" and not is_partly_judged(case) for case in results.cases)
    is_whole = whole_passes >= max(results.suite.size, len(results.cases))
    return _GREEN if is_whole and not results.library.value_resolution else _OLIVE


def _width(text: str) -> int:
    """Near enough for Verdana at 11 px. `textLength` makes any other font fit."""
    return round(sum(3.9 if c in " ,ijlft()r" else 10 if c in "mw" else 6.8 for c in text))
