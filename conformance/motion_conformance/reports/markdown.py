"""The report for a pull request or a job summary. The same results always give the same text."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..judging.case_result import CaseResult
from ..results.cause import Cause
from ..results.document import Results
from ..text import counted
from . import glossary
from .cause_text import extent, label, notice, outlook, size_text, suspicions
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
    rule_results,
    rule_tally,
    settings,
    tally,
)
from .terminal import case_lines, shortened
from .trap_text import trap_groups

_MARKS = ("✅", "❌", "⚠️")
#: Bytes for one list, and for all the gate's problems.
_LIST_ROOM, _GATE_ROOM = 3_000, 14_000
_TRAP_ROOM = 600
_RULES_SHOWN = 12
_MOST_LINES = 50


def render(results: Results) -> str:
    rules = rule_results(results)
    opening = [*_verdict(results, rules), *_overview(results), *_gate(results)]
    closing = [*_notation(results), *_traps(results), *_quirks(results), *_not_judged(results)]
    return document([*opening, *_details(results, MAX_BYTES - size(opening + closing)), *closing])


def _verdict(results: Results, rules: list[RuleResult]) -> Iterator[str]:
    yield f"# Motion conformance: {prose(library_name(results))}"
    yield f"{_MARKS[results.exit_status]} **{headline(results)}**"
    known = known_count(results.cases)
    facts = {
        "Cases": tally(results.cases) + (f" ({known:,} of the failures known)" if known else ""),
        f"{results.mode.noun.title()}s": rule_tally(rules),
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


def _overview(results: Results) -> Iterator[str]:
    items = [
        f"**{label(cause)}:** {prose(cause.summary)} ({', '.join(filter(None, (extent(cause), size_text(cause))))})"
        for cause in results.causes
    ]
    if items:
        yield "## Causes"
        yield bullets_within(
            [f"**{name}:** {prose(text)}" for name, text in outlook(results).items()], _LIST_ROOM
        )
        yield "What a player would notice most comes first."
        yield bullets_within(items, 2 * _LIST_ROOM)


def _details(results: Results, room: int) -> Iterator[str]:
    """Known causes come last, so they are the first to be left out."""
    cases = {case.id: case for case in results.cases}
    causes = [cause for cause in results.causes if cause.kind != "corrected"]
    if not causes:
        return
    kept = fitting((_entry(cause, [cases[name] for name in cause.cases]) for cause in causes), room - 2_000)
    yield from ("## The simplest case of each cause", *kept)
    if len(kept) < len(causes):
        yield f"### {len(causes) - len(kept):,} more"
        yield "Their details are left out to keep this report short. The HTML and JSON reports have them."


def _entry(cause: Cause, cases: list[CaseResult]) -> str:
    rules = ", ".join(map(code, cause.rules[:_RULES_SHOWN]))
    if more := cause.rules[_RULES_SHOWN:]:
        rules += f" and {len(more)} more"
    notes = [f"**{'Minor' if cause.minor else 'Known'}:** {prose(reason)}" for reason in known_reasons(cases)]
    if cause.known and not notes:
        notes.append("**Known:** no reason given")
    notes += [f"**Effect:** {prose(notice(cause))}."] if cause.effect else []
    notes += [f"**{word}:** {prose(mistake)}" for word, mistake in suspicions(cause.mistakes)]
    # A log differs between machines, and this report may be committed. Only a breakdown has nothing else to show.
    log = cases[0].log if cases[0].fault else None
    lines = shortened(list(case_lines(replace(cases[0], known=None, mistakes=(), log=log))), _MOST_LINES)
    blocks = [
        f"### {prose(cause.summary)}",
        f"{extent(cause)}: {rules}." if rules else f"{extent(cause)}.",
        bullets_within(notes, _LIST_ROOM),
        code_block(text.removeprefix("  ") for _, text in lines),
    ]
    return document(blocks).rstrip("\n")


def _notation(results: Results) -> Iterator[str]:
    if any(case.breach for case in results.cases):
        yield "## How to read the steps"
        meanings = {**glossary.NOTATION, ">": glossary.MARKED_STEP}
        yield table(("Written", "Means"), [(code(form), prose(text)) for form, text in meanings.items()])


def _traps(results: Results) -> Iterator[str]:
    if results.traps:
        yield from (
            "## Traps",
            "These are right, or unspecified, but surprise a game. They change no verdict.",
        )
    for group in trap_groups(results.traps, _RULES_SHOWN):
        yield f"### {code(group.rule)} ({counted(group.times, 'time')})"
        yield bullets_within([prose(place) for place in group.places], _TRAP_ROOM)
        yield f"**A player sees:** {prose(group.advice.sees)}\n\n**Instead:** {prose(group.advice.instead)}"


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
