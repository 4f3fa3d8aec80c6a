"""The report for a terminal: the causes first, each with its simplest case, then a short summary."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from msgspec.structs import replace

from ..judging.breach import Breach, ShownRun, ShownStep
from ..judging.case_result import CaseResult, QuirkForm
from ..protocol.step_text import step_text
from ..results.cause import Cause
from ..results.document import Fuzzing, Results
from ..text import counted, plain, plain_lines
from .cause_text import extent, habits_text, label, notice, outlook, some_of, suspicions
from .summary import (
    QUIRK_WORDS,
    RuleResult,
    generated_text,
    headline,
    library_name,
    not_judged,
    place,
    problem_groups,
    rule_results,
    rule_tally,
    tally,
)
from .trap_text import group_lines, trap_groups

_STYLES = {"bad": "bold red", "good": "bold green", "warn": "yellow", "strong": "bold", "faint": "dim"}
_SCREEN_LINES = 80
#: The width of each run of a broken law.
_COLUMN = 52
_FIRST_STEPS, _LAST_STEPS = 3, 10
_NAMES_SHOWN, _RULES_SHOWN, _CAUSES_SHOWN = 8, 5, 20
#: Of one case in a cause, however long the adapter's reason and log are.
_CASE_LINES = 45

#: A style, or none, and a line that may hold text from a fixture or an adapter.
Line = tuple[str, str]
_BLANK: Line = ("", "")


def render(results: Results, *, colour: bool = False, verbose: bool = False) -> str:
    rules = rule_results(results)
    closing = [*_undecided(results, verbose), *_gate(results, verbose), *_summary(results, rules)]
    if results.fuzzing:
        lines = list(_findings(results))
    elif verbose:
        lines = [*_causes(results, results.causes, None), *(line for rule in rules for line in _rule(rule))]
    else:
        new = [cause for cause in results.causes if cause.minor or not cause.known]
        lines = _causes(results, new[:_CAUSES_SHOWN], _SCREEN_LINES - len(closing) - 2)
        if rest := new[_CAUSES_SHOWN:]:
            cases = counted(sum(len(cause.cases) for cause in rest), "case")
            lines += [("faint", f"and {len(rest)} more, with {cases} (--verbose shows all)"), _BLANK]
    lines = [*_traps(results, verbose), *lines]
    return "".join(_styled(style if colour else "", plain(text)) + "\n" for style, text in [*lines, *closing])


def _traps(results: Results, verbose: bool) -> Iterator[Line]:
    """They come first, so that what decides the verdict stays on the screen."""
    for group in trap_groups(results.traps, None if verbose else _NAMES_SHOWN):
        heading, *rest = group_lines(group)
        yield from (("warn", heading), *(("", line) for line in rest), _BLANK)


def _styled(style: str, text: str) -> str:
    if not style:
        return text
    from rich.style import Style

    return Style.parse(_STYLES[style]).render(text)


def _causes(results: Results, causes: Sequence[Cause], room: int | None) -> list[Line]:
    """The first in full, and the next ones too while there is room. With None, all are brief."""
    cases = {case.id: case for case in results.cases}
    blocks = [_brief(cause, cases[cause.cases[0]]) for cause in causes]
    for index, cause in enumerate(causes if room is not None else ()):
        if cause.kind == "corrected" or cause.minor:
            continue
        in_full = [*blocks[:index], list(_in_full(cause, cases[cause.cases[0]])), *blocks[index + 1 :]]
        if index and room is not None and sum(map(len, in_full)) > room:
            break
        blocks = in_full
    lines = [line for block in blocks for line in block]
    return [*lines, _BLANK] if lines and lines[-1] != _BLANK else lines


def _heading(cause: Cause) -> Line:
    style = "faint" if cause.known else "warn" if cause.kind == "corrected" else "bad"
    return style, f"{label(cause).upper()}  {cause.summary}"


def _brief(cause: Cause, simplest: CaseResult) -> list[Line]:
    if cause.kind == "corrected":
        style, heading = _heading(cause)
        return [(style, f"{heading}  ({extent(cause)}{_notice(cause)})")]
    return [
        _heading(cause),
        *_suspicions(cause.mistakes, "  "),
        ("", f"  {extent(cause)}, such as {simplest.id}{_notice(cause)}"),
    ]


def _notice(cause: Cause) -> str:
    return f". Effect: {notice(cause)}" if cause.effect else ""


def _in_full(cause: Cause, simplest: CaseResult) -> Iterator[Line]:
    yield _heading(cause)
    yield from _suspicions(cause.mistakes, "  ")
    rules = f": {some_of(cause.rules, _RULES_SHOWN)}" if cause.rules else ""
    yield "", f"  {extent(cause)}{rules}"
    yield from [("", f"  Effect: {notice(cause)}")] if cause.effect else []
    # A log that repeats itself would push the other causes off the screen.
    log = "\n".join(dict.fromkeys((simplest.log or "").split("\n")))
    yield from shortened(list(case_lines(replace(simplest, mistakes=(), log=log))), _CASE_LINES)
    yield _BLANK


def shortened(lines: list[Line], most: int) -> list[Line]:
    if len(lines) <= most:
        return lines
    return [*lines[: most - 11], ("faint", f"    … {len(lines) - most + 1:,} lines left out"), *lines[-10:]]


def _suspicions(mistakes: tuple[str, ...], indent: str) -> Iterator[Line]:
    return (("warn", f"{indent}{word}: {mistake}") for word, mistake in suspicions(mistakes))


def _rule(rule: RuleResult) -> Iterator[Line]:
    failed = [case for case in rule.cases if case.outcome == "fail"]
    errors = [case for case in rule.cases if case.outcome == "error" and case.rerun]
    for word, cases in (("FAIL", failed), ("ERROR", errors)):
        if cases:
            name = "  ".join(filter(None, (rule.id, rule.title)))
            yield "bad", f"{word} {name}  ({len(cases)} of {counted(len(rule.cases), 'case')})"
            yield from (line for case in cases for line in case_lines(case))
            yield _BLANK


def _findings(results: Results) -> Iterator[Line]:
    """Each is a difference of its own, so all are shown in full."""
    found = {c.id: c for c in results.cases if c.outcome != "pass" and c.skip_cause != "no_verdict"}
    causes = {case_id: cause for cause in results.causes for case_id in cause.cases}
    for number, case_id in enumerate(dict.fromkeys([*causes, *found]), 1):
        summary = f"  {causes[case_id].summary}" if case_id in causes else ""
        yield "bad", f"FINDING {number} of {len(found)}{summary}"
        if case_id in causes and causes[case_id].effect:
            yield "", f"  Effect: {notice(replace(causes[case_id], largest='this case'))}"
        yield from (*case_lines(found[case_id]), _BLANK)


def case_lines(case: CaseResult) -> Iterator[Line]:
    yield "strong", f"  {case.id}"
    if case.why:
        yield "faint", f"    {case.why}"
    yield from _evidence_lines(case)
    if case.habits:
        yield "faint", f"    That allows for the declared {habits_text(case.habits)}."
    if (past := case.past_habits) and past.difference:
        yield "strong", f"    That is the {habits_text(past.habits)}. Past it:"
        yield from _evidence_lines(replace(case, evidence=past.evidence, difference=past.difference))
    if case.shrunk:
        yield "strong", "    Shrunk through the adapter:"
        yield from _evidence_lines(
            replace(case, evidence=case.shrunk.evidence, difference=case.shrunk.difference)
        )
    if case.reason and (case.outcome == "error" or not case.breach):
        yield from (("", f"    {line}") for line in plain_lines(case.reason))
    if case.breach:
        yield from _breach_lines(case.breach, case.id, said=case.reason if case.outcome == "error" else None)
    yield from _suspicions(case.mistakes, "    ")
    if case.known is not None:
        yield "faint", f"    {'Minor' if case.minor else 'Known'}: {case.known or 'no reason given'}"
    if case.log:
        yield from (("faint", f"      log| {line}") for line in plain_lines(case.log))
    if case.rerun:
        yield "", f"    Rerun: {case.rerun}"


def _evidence_lines(case: CaseResult) -> Iterator[Line]:
    steps = case.evidence.steps if case.evidence else ()
    for index, step in enumerate(steps):
        if index < _FIRST_STEPS or index >= len(steps) - _LAST_STEPS:
            yield "", f"    {index + 1:>3}. {step_text(step)}"
        elif index == _FIRST_STEPS:
            yield "faint", "         …"
    if difference := case.difference:
        yield "strong", f"    At {place(case, difference)}: {difference.subject}"
        yield "", f"      expected  {difference.expected}"
        yield "", f"      accepted  {difference.accepted}"
        yield "bad", f"      got       {difference.actual}"


def _some(lines: list[Line], verbose: bool) -> list[Line]:
    if verbose or len(lines) <= _NAMES_SHOWN:
        return lines
    return [*lines[:_NAMES_SHOWN], ("faint", f"  and {len(lines) - _NAMES_SHOWN} more (--verbose shows all)")]


def _undecided(results: Results, verbose: bool) -> list[Line]:
    cases = [case for case in results.cases if case.skip_cause == "no_verdict"]
    return _some([("warn", f"NO VERDICT {case.id}: {case.reason}") for case in cases], verbose)


def _gate(results: Results, verbose: bool) -> Iterator[Line]:
    for (kind, action), problems in problem_groups(results).items():
        yield "bad", f"GATE {kind} ({len(problems)})"
        yield from _some([("", f"  {problem.case}: {problem.message}") for problem in problems], verbose)
        yield from (("strong", f"  To do: {action}"), _BLANK)


def _summary(results: Results, rules: list[RuleResult]) -> Iterator[Line]:
    yield from (("warn", f"Warning: {warning}") for warning in results.warnings)
    if results.stopped:
        yield "bad", f"Stopped early: {results.stopped}"
    language = f", {results.library.language}" if results.library.language else ""
    yield "strong", f"{library_name(results)}{language}"
    if results.fuzzing:
        yield from _fuzzing(results, results.fuzzing)
        return
    yield "", f"  Cases: {tally(results.cases)}"
    if results.generation:
        yield "", f"  Generated: {generated_text(results.generation)}"
    if counts := rule_tally(rules):
        yield "", f"  {results.mode.noun.title()}s: {counts}"
    yield from _quirks(results)
    yield from (("strong", f"  {name}: {text}") for name, text in outlook(results).items())
    if results.traps:
        yield "warn", f"  Traps: {len(results.traps):,}, named above. They change no verdict."
    yield from (("warn", f"  Not judged: {note}") for note in not_judged(results))
    yield {0: "good", 1: "bad", 2: "warn"}[results.exit_status], headline(results)


def _fuzzing(results: Results, run: Fuzzing) -> Iterator[Line]:
    others = {
        "first showed a finding": run.first_seen,
        "repeated one": run.repeated,
        "not sent, as they would repeat a crash or a hang": run.withheld,
        "without a verdict": sum(case.skip_cause == "no_verdict" for case in results.cases),
    }
    counts = "".join(f", {number:,} {words}" for words, number in others.items() if number)
    yield "", f"  Cases: {run.generated:,} generated, {run.passed:,} passed{counts}"
    yield "", f"  Seed: {run.seed}"
    if run.accepted:
        yield "", f"  Left out, as the baseline accepts them: {counted(run.accepted, 'difference')}"
    if run.ignored:
        yield "warn", f"  Ignored: {', '.join(run.ignored)}"
    yield from (("warn", f"  Not judged: {note}") for note in not_judged(results))
    if run.files:
        style = "bad" if results.exit_status else "warn"
        yield style, f"{counted(len(run.files), 'finding')}, saved in {Path(run.files[0]).parent}"
    if results.exit_status != 1:
        yield "warn" if results.exit_status or run.files else "good", headline(results)


def _quirks(results: Results) -> Iterator[Line]:
    by_form: dict[QuirkForm, list[str]] = {}
    for quirk, form in results.quirks.items():
        by_form.setdefault(form, []).append(quirk)
    if set(by_form) - {"not judged"}:
        for shown, quirks in by_form.items():
            yield "", f"  Quirks {QUIRK_WORDS[shown]}: {', '.join(quirks)}"


def _breach_lines(breach: Breach, case_id: str, said: str | None) -> Iterator[Line]:
    """A broken law, with its runs side by side. What is in `said` is not said again."""
    if breach.summary not in (said or ""):
        yield "bad", f"    {breach.summary}"
    if breach.simplest != case_id:
        yield "faint", f"    Shrunk to {breach.simplest}"
    width = _COLUMN if len(breach.runs) > 1 else 2 * _COLUMN
    yield from _row("strong", [[f"  {run.label[:1].upper()}{run.label[1:]}"] for run in breach.runs])
    for steps in _abreast(breach.runs):
        yield from _row("", [_cell(step, width) for step in steps])


def _abreast(runs: tuple[ShownRun, ...]) -> Iterator[tuple[ShownStep | None, ...]]:
    """The last steps, where the runs part, stand on one line."""
    yield from zip_longest(*(run.steps[:-1] for run in runs))
    yield from zip_longest(*(run.steps[-1:] for run in runs))


def _cell(step: ShownStep | None, width: int) -> list[str]:
    if step is None:
        return []
    text = plain(f"{step.step} → {step.seen}" if step.seen else step.step)
    return textwrap.wrap(text, width, initial_indent="> " if step.marked else "  ", subsequent_indent="    ")


def _row(style: str, cells: list[list[str]]) -> Iterator[Line]:
    for parts in zip_longest(*cells, fillvalue=""):
        yield style, "    " + " | ".join(part.ljust(_COLUMN) for part in parts).rstrip()
