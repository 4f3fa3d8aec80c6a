"""Several libraries side by side, rule by rule."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from ..judging.case_result import QuirkForm
from ..results.commands import COMMANDS
from ..results.document import Results
from . import glossary
from .cause_text import extent, notice, outlook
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
_CAUSES_SHOWN = 3
_SHARE = "Beside any sign, n/m means that n of the {}'s m cases passed."
_NOT_RUN = "the results have none of the row's cases"


class _Row(Struct, frozen=True):
    id: str | None
    title: str
    #: One for each library. None where its results have no case of this rule.
    cells: list[RuleResult | None]

    @property
    def tags(self) -> list[str]:
        """What the page can filter by."""
        cells = [cell for cell in self.cells if cell]
        cases = [case for cell in cells for case in cell.cases]
        passed = {case.id for case in cases if case.outcome == "pass"}
        failing = {case.id for case in cases if case.outcome in ("fail", "error")}
        is_kept = any(cell.verdict in ("pass", "partial") for cell in cells)
        holding = {
            "fail": any(case.outcome == "fail" for case in cases),
            "error": any(case.outcome == "error" for case in cases),
            "split": bool(passed & failing or (is_kept and failing)),
            "kept": is_kept and not failing,
        }
        return [tag for tag, holds in holding.items() if holds]


class _Matrix(Struct, frozen=True):
    subject: str
    #: What the rows are: Rule or Law.
    noun: str
    #: Each of these lists has one entry for each library.
    names: list[str]
    totals: dict[str, list[int]]
    quirks: dict[str, list[QuirkForm]]
    sections: dict[str, list[_Row]]
    notes: list[str]


def render_html(all_results: list[Results], files: Sequence[str] = ()) -> str:
    """The names of the `files` tell two runs of one library apart."""
    from .pages import render_page
    from .run_view import MOST_PICTURED, RunView

    matrix, runs = _matrix(all_results, files), [RunView(results) for results in all_results]
    failing = [run for run in runs if run.counts["fail"]]
    for run in failing:
        run.choose_pictured(run.rules, MOST_PICTURED // len(failing), most_of_each=1)
    rows = [row for section in matrix.sections.values() for row in section]
    tagged = Counter(tag for row in rows for tag in row.tags)
    labels = {
        "fail": "Broken by some",
        "error": "With errors",
        "split": "Libraries disagree",
        "kept": "Kept wherever judged",
    }
    choices = [
        {"tag": tag, "label": label, "count": tagged[tag]} for tag, label in labels.items() if tagged[tag]
    ]
    return render_page(
        "matrix.html",
        matrix=matrix,
        runs=runs,
        rows=rows,
        choices=[{"tag": "", "label": "All", "count": len(rows)}, *choices],
        share=_share,
        share_meaning=_SHARE.format(matrix.noun.lower()),
        not_run=_NOT_RUN,
    )


def render_markdown(all_results: list[Results], files: Sequence[str] = ()) -> str:
    matrix = _matrix(all_results, files)
    names = [prose(name) for name in matrix.names]
    totals = [(name, *(f"{number:,}" for number in numbers)) for name, numbers in matrix.totals.items()]
    legend = [f"{_EMOJI[key]} {VERDICT_WORDS[key]}: {meaning}" for key, meaning in glossary.VERDICTS.items()]
    blocks = ["# Motion conformance matrix", f"{matrix.subject}."]
    blocks += [*map(prose, matrix.notes), table(("Totals", *names), totals)]
    blocks += [bullets([*legend, f"· not run: {_NOT_RUN}"]), _SHARE.format(matrix.noun.lower())]
    for title, rows in matrix.sections.items():
        lines = [(_titled(row.title, row.id), *map(_cell_text, row.cells)) for row in rows]
        blocks += [f"## {title}", table((matrix.noun, *names), lines)]
    for name, results in zip(names, all_results, strict=True):
        if results.causes:
            lines_of_outlook = [f"**{what}:** {prose(text)}" for what, text in outlook(results).items()]
            first = [
                f"{prose(cause.summary)} ({prose(notice(cause) or extent(cause))})"
                for cause in results.causes[:_CAUSES_SHOWN]
            ]
            blocks += [f"## What shows most in {name}", bullets([*first, *lines_of_outlook])]
    if matrix.quirks:
        forms = [
            (_titled(glossary.quirk(quirk), quirk), *(QUIRK_WORDS[form] for form in found))
            for quirk, found in matrix.quirks.items()
        ]
        blocks += ["## The form of each quirk", table(("Quirk", *names), forms)]
        blocks.append(
            bullets(f"{QUIRK_WORDS[form]}: {meaning}" for form, meaning in glossary.QUIRK_FORMS.items())
        )
    return document(blocks)


def _titled(title: str, name: str | None) -> str:
    return " ".join(filter(None, (prose(title), code(name or ""))))


def _cell_text(cell: RuleResult | None) -> str:
    return f"{_EMOJI[cell.verdict]} {_share(cell)}".strip() if cell else "·"


def _share(cell: RuleResult) -> str:
    """How many of the rule's cases passed, where the sign alone does not say."""
    return (
        "" if cell.verdict in ("pass", "skip") else f"{outcome_counts(cell.cases)['pass']}/{len(cell.cases)}"
    )


def _matrix(all_results: list[Results], files: Sequence[str]) -> _Matrix:
    columns = [{rule.id: rule for rule in rule_results(results)} for results in all_results]
    titles = {rule.id: rule.title for column in columns for rule in column.values()}
    sections = {
        title: [_Row(rule, titles[rule], [column.get(rule) for column in columns]) for rule in rules]
        for title, rules in by_section(titles).items()
    }
    verdicts = [rule_counts(column.values()) for column in columns]
    outcomes = [outcome_counts(results.cases) for results in all_results]
    mode = COMMANDS["laws" if all(results.mode.of_laws for results in all_results) else "run"]
    noun = mode.noun.title()
    totals = {
        f"{noun}s kept": [kept for kept, _, _ in verdicts],
        f"{noun}s broken": [broken for _, broken, _ in verdicts],
        f"{noun}s without a verdict": [others for _, _, others in verdicts],
        "Cases passed": [counts["pass"] for counts in outcomes],
        "Cases failed": [counts["fail"] for counts in outcomes],
        "Cases skipped": [counts["skip"] for counts in outcomes],
    }
    if any(errors := [counts["error"] for counts in outcomes]):
        totals["Cases with an error"] = errors
    quirks = {
        quirk: [other.quirks.get(quirk, "not judged") for other in all_results]
        for results in all_results
        for quirk in results.quirks
    }
    names = _names(all_results, files)
    notes = _notes(list(zip(names, all_results, strict=True)))
    return _Matrix(mode.matrix_subject, noun, names, totals, quirks, sections, notes)


def _names(all_results: list[Results], files: Sequence[str]) -> list[str]:
    """Runs of one library get the first of these that tells them all apart: language, command, file, position."""
    names = [library_name(results) for results in all_results]
    marks = (
        [results.library.language for results in all_results],
        [results.command for results in all_results],
        list(files) or [""] * len(names),
        [f"run {number}" for number in range(1, len(names) + 1)],
    )
    distinct = []
    for index, name in enumerate(names):
        alike = [other for other in range(len(names)) if names[other] == name]
        mark = next(one for one in marks if len({one[other] for other in alike} - {""}) == len(alike))
        distinct.append(f"{name} ({mark[index]})" if len(alike) > 1 else name)
    return distinct


def _notes(named: list[tuple[str, Results]]) -> list[str]:
    notes = []
    for suite in ("fixtures", "laws"):
        digests = {name: results.suite.digest for name, results in named if results.mode.suite == suite}
        if len(set(digests.values())) > 1:
            listed = ", ".join(f"{name}: {digest[:12]}" for name, digest in digests.items())
            notes.append(
                f"These results come from different suites, so the columns may not compare. Digests: {listed}."
            )
    for name, results in named:
        if results.corrected:
            notes.append(f"{name} is judged with these quirks corrected: {', '.join(results.corrected)}.")
        if len(results.cases) < results.suite.size:
            notes.append(f"{name} ran {len(results.cases):,} of the suite's {results.suite.size:,} cases.")
        if results.stopped:
            notes.append(f"The run of {name} ended early: {results.stopped}")
    return notes
