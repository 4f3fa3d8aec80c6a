"""JUnit XML, with a suite for each rule, those of the first cause first. It is green exactly when the gate holds."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..judging.case_result import CaseResult, past_habits
from ..results.document import Problem, Results
from ..text import plain
from .cause_text import extent, notice
from .summary import difference_text, headline, is_partly_judged, library_name, not_judged, rule_results
from .terminal import case_lines
from .trap_text import group_lines, trap_groups

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
#: Some reporters show NaN without a time. A real one would make the same results give different files.
_TIME = "0"
_TRAPS_SHOWN = 50


def render(results: Results) -> str:
    remark = " (no library was tested)" if results.no_library else ""
    root = _element(None, "testsuites", name=f"Motion conformance: {library_name(results)}{remark}")
    problems: dict[str, list[Problem]] = {}
    for problem in results.problems:
        problems.setdefault(problem.case, []).append(problem)
    ranks = {case_id: rank for rank, cause in enumerate(results.causes) for case_id in cause.cases}
    last = len(results.causes)
    for rule in sorted(
        rule_results(results), key=lambda rule: min(ranks.get(c.id, last) for c in rule.cases)
    ):
        suite = _element(root, "testsuite", name=rule.id or "cases")
        for case in rule.cases:
            lead = [_cause_text(results, ranks[case.id])] if case.id in ranks else []
            _add_outcome(_test(suite, case.id), case, lead, problems.pop(case.id, []))
    _add_gate(root, results, problems)
    notes = [f"Not judged: {note}" for note in not_judged(results)]
    notes += [f"Warning: {warning}" for warning in results.warnings]
    notes += [line for group in trap_groups(results.traps, _TRAPS_SHOWN) for line in group_lines(group)]
    if (notes or results.generation) and len(root):
        _element(root[0], "system-out", [headline(results), *notes])
    for parent in (root, *root):
        parent.attrib |= {name: str(len(list(parent.iter(tag)))) for name, tag in _COUNTED.items()}
        parent.set("time", _TIME)
    del root.attrib["skipped"]  # The schema of Jenkins' xUnit plugin has it on a suite only.
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _cause_text(results: Results, rank: int) -> str:
    cause = results.causes[rank]
    effect = f" Effect: {notice(cause)}." if cause.effect else ""
    return f"Cause {rank + 1} of {len(results.causes)} ({extent(cause)}): {cause.summary}{effect}"


def _add_outcome(test: Element, case: CaseResult, lead: list[str], problems: list[Problem]) -> None:
    details = [] if case.outcome == "pass" else [*lead, *(text for _, text in case_lines(case))]
    details += _remedies(problems)
    if case.known is not None:
        what = {"fail": "difference", "error": "error"}.get(case.outcome, "to be unsupported")
        standing = "Minor flaw" if case.minor else f"Known {what}"
        _element(test, "skipped", details, message=f"{standing}: {case.known or 'no reason given'}")
    elif case.outcome == "error":
        _element(test, "error", details, type="error", message=case.reason or "the adapter failed")
    elif case.outcome == "fail":
        case = past_habits(case)
        said = f"At {difference_text(case, case.difference)}" if case.difference else case.reason
        _element(test, "failure", details, type="difference", message=said or "differs from LitMotion")
    elif problems:
        _element(test, "failure", details, type=problems[0].kind, message=problems[0].message)
    elif case.skip_cause == "no_verdict":
        _element(test, "error", details, type="no_verdict", message=f"No verdict: {case.reason}")
    elif case.outcome == "skip":
        _element(test, "skipped", message=case.reason or f"needs {', '.join(case.missing_features)}")
    elif is_partly_judged(case):
        unjudged = [f"Not judged: {', '.join(case.unjudged)}."] if case.unjudged else []
        _element(
            test,
            "system-out",
            [*unjudged, *(f"Needs the habit {name}." for name in case.habits), *case.caveats],
        )


def _add_gate(root: Element, results: Results, caseless: dict[str, list[Problem]]) -> None:
    """What keeps the gate from holding, and belongs to no case that ran."""
    lacks_verdict = bool(results.stopped) or results.exit_status == 2
    if not caseless and not lacks_verdict:
        return
    suite = _element(root, "testsuite", name="gate")
    for name, problems in caseless.items():
        first = problems[0]
        _element(_test(suite, name), "failure", _remedies(problems), type=first.kind, message=first.message)
    if lacks_verdict:
        message = f"Stopped early: {results.stopped}" if results.stopped else headline(results)
        _element(_test(suite, "verdict"), "error", type="no_verdict", message=message)


def _remedies(problems: list[Problem]) -> list[str]:
    return [line for problem in problems for line in (problem.message, f"To do: {problem.action}")]


def _test(suite: Element, name: str) -> Element:
    return _element(suite, "testcase", classname=suite.attrib["name"], name=name, time=_TIME)


def _element(parent: Element | None, tag: str, lines: Iterable[str] = (), **attributes: str) -> Element:
    # XML cannot hold most control characters, not even as references.
    safe = {name: plain(text) for name, text in attributes.items()}
    element = Element(tag, safe) if parent is None else SubElement(parent, tag, safe)
    element.text = "\n".join(map(plain, lines)) or None
    return element
