"""The report for a pull request or a job summary. The same results always give the same text."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..judging.case_result import CaseResult
from ..results.document import Results
from ..text import counted
from .markup import MAX_BYTES, bullets_within, code, code_block, document, fitting, prose, size, table
from .summary import (
    QUIRK_WORDS,
    RuleResult,
    headline,
    known_count,
    known_reasons,
    library_name,
    not_judged,
    problem_groups,
    rule_counts,
    rule_results,
    settings,
    tally,
)
from .terminal import case_lines

_MARKS = ("✅", "❌", "⚠️")
#: Bytes for one list, for all the gate's problems, and for naming the differences that do not fit.
_LIST_ROOM, _GATE_ROOM, _NAMES_ROOM = 3_000, 14_000, 6_000
_WORKED_WITHOUT_RULE = 20
_MOST_LINES = 50


def render(results: Results) -> str:
    rules = rule_results(results)
    opening = [*_verdict(results, rules), *_gate(results)]
    closing = [*_quirks(results), *_not_judged(results)]
    return document([*opening, *_differences(rules, MAX_BYTES - size(opening + closing)), *closing])


def _verdict(results: Results, rules: list[RuleResult]) -> Iterator[str]:
    yield f"# Motion conformance: {prose(library_name(results))}"
    yield f"{_MARKS[results.exit_status]} **{headline(results)}**"
    known = known_count(results.cases)
    facts = {"Cases": tally(results.cases) + f" ({known:,} of the failures known)" * bool(known)}
    if any(counts := rule_counts(rules)):
        facts["Rules"] = "{} kept, {} broken, {} without a verdict".format(*counts)
    facts |= {
        "Language": results.library.language,
        **settings(results),
        "Stopped early": results.stopped or "",
    }
    lines = [f"**{name}:** {prose(text)}" for name, text in facts.items() if text]
    yield bullets_within(lines, 2 * _LIST_ROOM)
    yield bullets_within([f"**Warning:** {prose(warning)}" for warning in results.warnings], _LIST_ROOM)


def _gate(results: Results) -> Iterator[str]:
    blocks = [
        f"### {kind.capitalize()} ({len(problems):,})\n\n**To do:** {prose(action)}\n\n"
        + bullets_within([f"{code(problem.case)}: {prose(problem.message)}" for problem in problems], 1_500)
        for (kind, action), problems in problem_groups(results).items()
    ]
    if blocks:
        kept = fitting(blocks, _GATE_ROOM)
        yield from ("## Why the gate does not hold", *kept)
        if len(kept) < len(blocks):
            yield f"Left out to keep this report short: {counted(len(blocks) - len(kept), 'more group')} of problems."


def _differences(rules: list[RuleResult], room: int) -> Iterator[str]:
    """What is new comes first, so that known differences are the first to be left out."""
    entries = [
        (rule, worked)
        for rule in rules
        for worked in (sorted(_unsound(rule), key=_is_known)[:1] if rule.id else _unsound(rule))
    ]
    if not entries:
        return
    entries.sort(key=lambda entry: _is_known(entry[1]))
    most = len(entries) if any(rule.id for rule, _ in entries) else _WORKED_WITHOUT_RULE
    kept = fitting((_entry(*entry) for entry in entries[:most]), room - _NAMES_ROOM - 2_000)
    yield from ("## Differences and errors", *kept)
    if rest := entries[len(kept) :]:
        yield f"### {len(rest):,} more"
        yield "Their details are left out to keep this report short. The HTML and JSON reports have them."
        yield bullets_within([code(rule.id or case.id) for rule, case in rest], _NAMES_ROOM)


def _unsound(rule: RuleResult) -> list[CaseResult]:
    return [case for case in rule.cases if case.outcome in ("fail", "error")]


def _is_known(case: CaseResult) -> bool:
    return case.known is not None


def _entry(rule: RuleResult, case: CaseResult) -> str:
    cases = rule.cases if rule.id else (case,)
    blocks = [f"### {prose(rule.title) if rule.id and rule.title else code(rule.id or case.id)}"]
    if rule.id:
        known = known_count(cases)
        blocks.append(f"{code(rule.id)}: {tally(cases)}{f' ({known:,} known)' * bool(known)}.")
    notes = [f"**Known:** {prose(reason)}" for reason in known_reasons(cases)]
    if _is_known(case) and not notes:
        notes.append("**Known:** no reason given")
    likely = "Likely" if len(case.mistakes) == 1 else "Possibly"
    notes += [f"**{likely}:** {prose(mistake)}" for mistake in case.mistakes]
    lines = [text for _, text in case_lines(replace(case, known=None, mistakes=()))]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 10 : -10] = [f"    … {len(lines) - _MOST_LINES:,} lines left out"]
    worked = code_block(line.removeprefix("  ") for line in lines)
    return document([*blocks, bullets_within(notes, _LIST_ROOM), worked]).rstrip("\n")


def _quirks(results: Results) -> Iterator[str]:
    if set(results.quirks.values()) - {"not judged"}:
        rows = [(code(quirk), QUIRK_WORDS[form]) for quirk, form in results.quirks.items()]
        yield from ("## Quirks", table(("Quirk", "The library's form"), rows))


def _not_judged(results: Results) -> Iterator[str]:
    notes = [prose(note) for note in not_judged(results)]
    notes += [
        f"No verdict on {code(case.id)}: {prose(case.reason or '')}"
        for case in results.cases
        if case.skip_cause == "no_verdict"
    ]
    if notes:
        yield from ("## Not judged", bullets_within(notes, 2 * _LIST_ROOM))
