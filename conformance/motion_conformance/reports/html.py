"""The report as one web page that works offline."""

from functools import partial

from ..judging.case_result import CaseResult
from ..results.document import Results
from ..specification import rules, sections
from .pages import render_page
from .plot import close_up, plot
from .summary import RuleResult, by_section, rule_results, split_by_folder

#: Past this many failures, the rest have their difference and rerun command, but no steps and no plot.
MOST_WORKED = 300


def render(results: Results) -> str:
    by_id = {rule.id: rule for rule in rule_results(results)}
    grouped = {
        title: [part for name in names for part in ([by_id[name]] if name else split_by_folder(by_id[name]))]
        for title, names in by_section(by_id).items()
    }
    if list(by_id) == [None]:
        grouped = {"By folder": grouped.popitem()[1]}
    listed = [rule for section in grouped.values() for rule in section]
    failed = [case for _, case in sorted(_ranked_failures(listed), key=lambda ranked: ranked[0])]
    return render_page(
        "report.html",
        results=results,
        rules=listed,
        sections=grouped,
        specified=rules(),
        definitions={section.title: section.intro for section in sections()},
        worked={case.id for case in failed[:MOST_WORKED]},
        unworked=len(failed[MOST_WORKED:]),
        plot=partial(plot, results=results),
        close_up=close_up,
    )


def _ranked_failures(listed: list[RuleResult]) -> list[tuple[tuple[bool, bool, int], CaseResult]]:
    """Every rule's first failure comes before any second one, and new differences before known ones."""
    return [
        ((index > 0, case.known is not None, index), case)
        for rule in listed
        for index, case in enumerate(case for case in rule.cases if case.outcome == "fail")
    ]
