"""Several libraries side by side, rule by rule."""

from msgspec import Struct

from ..results.document import Results
from .markup import bullets, code, document, prose, table
from .summary import (
    QUIRK_WORDS,
    VERDICT_WORDS,
    RuleResult,
    RuleVerdict,
    by_section,
    library_name,
    outcome_counts,
    rule_counts,
    rule_results,
)

_EMOJI: dict[RuleVerdict, str] = {"pass": "✅", "partial": "🟡", "fail": "❌", "error": "⚠️", "skip": "➖"}
_LEGEND: dict[RuleVerdict, str] = {
    "pass": "every case passed",
    "partial": "n/m cases passed, and the rest were skipped",
    "fail": "n/m cases failed",
    "error": "the adapter failed on n/m cases",
    "skip": "every case was skipped, usually for a feature that is not declared by the adapter",
}


class _Row(Struct, frozen=True):
    id: str | None
    title: str
    #: One for each library. None where its results have no case of this rule.
    cells: list[RuleResult | None]

    @property
    def tags(self) -> list[str]:
        """What the page can filter by."""
        verdicts = {cell.verdict for cell in self.cells if cell}
        kept, broken = bool(verdicts & {"pass", "partial"}), "fail" in verdicts
        return ["fail"] * broken + ["split"] * (kept and broken) + ["kept"] * (kept and not broken)


class _Matrix(Struct, frozen=True):
    names: list[str]
    #: By the name of a total or a quirk, one entry for each library.
    totals: dict[str, list[int]]
    quirks: dict[str, list[str]]
    sections: dict[str, list[_Row]]
    notes: list[str]


def render_html(all_results: list[Results]) -> str:
    from .pages import render_page

    return render_page(
        "matrix.html", matrix=_matrix(all_results), all_results=all_results, legend=_LEGEND, share=_share
    )


def render_markdown(all_results: list[Results]) -> str:
    matrix = _matrix(all_results)
    names = [prose(name) for name in matrix.names]
    totals = [(name, *(f"{number:,}" for number in numbers)) for name, numbers in matrix.totals.items()]
    legend = [
        f"{_EMOJI[verdict]} {VERDICT_WORDS[verdict]}: {meaning}" for verdict, meaning in _LEGEND.items()
    ]
    blocks = ["# Motion conformance matrix", "How each library compares with LitMotion 2.0.2, rule by rule."]
    blocks += [*map(prose, matrix.notes), table(("Totals", *names), totals)]
    blocks.append(bullets([*legend, "· not run: the results have no case of the rule"]))
    for title, rows in matrix.sections.items():
        lines = [(_rule_text(row), *map(_cell_text, row.cells)) for row in rows]
        blocks += [f"## {title}", table(("Rule", *names), lines)]
    if matrix.quirks:
        forms = [(code(quirk), *words) for quirk, words in matrix.quirks.items()]
        blocks += ["## The form of each quirk", table(("Quirk", *names), forms)]
    return document(blocks)


def _rule_text(row: _Row) -> str:
    return " ".join(filter(None, (prose(row.title), code(row.id or ""))))


def _cell_text(cell: RuleResult | None) -> str:
    return f"{_EMOJI[cell.verdict]} {_share(cell)}".strip() if cell else "·"


def _share(cell: RuleResult) -> str:
    """How many of the rule's cases its sign stands for, when that need not be all."""
    if cell.verdict in ("pass", "skip"):
        return ""
    return f"{outcome_counts(cell.cases)['pass' if cell.verdict == 'partial' else cell.verdict]}/{len(cell.cases)}"


def _matrix(all_results: list[Results]) -> _Matrix:
    columns = [{rule.id: rule for rule in rule_results(results)} for results in all_results]
    titles = {rule.id: rule.title for column in columns for rule in column.values()}
    sections = {
        title: [_Row(rule, titles[rule], [column.get(rule) for column in columns]) for rule in rules]
        for title, rules in by_section(titles).items()
    }
    verdicts = [rule_counts(column.values()) for column in columns]
    outcomes = [outcome_counts(results.cases) for results in all_results]
    totals = {
        "Rules kept": [kept for kept, _, _ in verdicts],
        "Rules broken": [broken for _, broken, _ in verdicts],
        "Rules without a verdict": [others for _, _, others in verdicts],
        "Cases passed": [counts["pass"] for counts in outcomes],
        "Cases failed": [counts["fail"] for counts in outcomes],
        "Cases skipped": [counts["skip"] for counts in outcomes],
    }
    if any(errors := [counts["error"] for counts in outcomes]):
        totals["Cases with an error"] = errors
    quirks = {
        quirk: [QUIRK_WORDS[other.quirks.get(quirk, "not judged")] for other in all_results]
        for results in all_results
        for quirk in results.quirks
    }
    return _Matrix(
        [library_name(results) for results in all_results], totals, quirks, sections, _notes(all_results)
    )


def _notes(all_results: list[Results]) -> list[str]:
    notes = []
    if len({results.suite.digest for results in all_results}) > 1:
        digests = ", ".join(
            f"{library_name(results)}: {results.suite.digest[:12]}" for results in all_results
        )
        notes.append(
            f"These results come from different suites, so the columns may not compare. Digests: {digests}."
        )
    for results in all_results:
        name = library_name(results)
        if results.corrected:
            notes.append(f"{name} is judged with these quirks corrected: {', '.join(results.corrected)}.")
        if len(results.cases) < results.suite.size:
            notes.append(f"{name} ran {len(results.cases):,} of the suite's {results.suite.size:,} cases.")
        if results.stopped:
            notes.append(f"The run of {name} ended early: {results.stopped}")
    return notes
