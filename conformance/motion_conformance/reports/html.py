"""The report as one web page that works offline."""

from ..laws.book import LAWS
from ..results.document import Results
from ..specification import rules, sections
from ..text import counted
from . import run_view
from .links import rule_anchor, section_anchor
from .pages import render_page
from .summary import RuleResult, by_section, split_by_folder


def render(results: Results) -> str:
    run = run_view.RunView(results)
    grouped = _sections(run.rules)
    listed = [rule for section in grouped.values() for rule in section]
    unpictured = run.choose_pictured(listed, run_view.MOST_PICTURED)
    anchors = {*map(section_anchor, grouped), *(rule_anchor(rule.id) for rule in listed if rule.id)}
    return render_page(
        "report.html",
        run=run,
        results=results,
        sections=grouped,
        anchors=anchors,
        specified=rules() | LAWS,
        definitions={section.title: section.intro for section in sections()},
        tags=lambda rule: _tags(rule, run),
        choices=_choices(listed, run),
        unpictured=unpictured,
    )


def _sections(judged: list[RuleResult]) -> dict[str, list[RuleResult]]:
    by_id = {rule.id: rule for rule in judged}
    if list(by_id) == [None]:
        return {"By folder": split_by_folder(by_id[None])}
    grouped = {
        title: [part for name in names for part in ([by_id[name]] if name else split_by_folder(by_id[name]))]
        for title, names in by_section(by_id).items()
    }
    # A section that is all definitions is there for the others to link to.
    if not rules().keys().isdisjoint(by_id):
        grouped |= {section.title: [] for section in sections() if not section.rules}
    return grouped


def _tags(rule: RuleResult, run: run_view.RunView) -> list[str]:
    tags: list[str] = ["kept" if rule.verdict in ("pass", "partial") else rule.verdict]
    return [*tags, "new"] if any(case.id in run.problems for case in rule.cases) else tags


def _choices(listed: list[RuleResult], run: run_view.RunView) -> list[dict[str, str]]:
    """The buttons of the filter."""
    has_rules = any(rule.id for rule in listed)
    labels = {
        "": "All",
        "new": "Fails the gate",
        "fail": "Broken" if has_rules else "With failures",
        "error": "Errors",
        "kept": "Kept" if has_rules else "Passed",
        "skip": "Not judged",
    }
    choices = []
    for tag, label in labels.items():
        if members := [rule for rule in listed if not tag or tag in _tags(rule, run)]:
            # The header counts rules alone, so folders of cases without a rule are counted apart.
            folders = sum(rule.id is None for rule in members) if has_rules else 0
            apart = f" + {counted(folders, 'folder')}" if folders else ""
            choices.append({"tag": tag, "label": label, "count": f"{len(members) - folders:,}{apart}"})
    return choices
