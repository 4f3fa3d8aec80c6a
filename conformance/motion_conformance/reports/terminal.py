"""The report for a terminal: failures first, grouped by rule, then a short summary."""

from collections.abc import Iterator
from pathlib import Path

from ..judging.case_result import CaseResult, QuirkForm
from ..protocol.step_text import step_text
from ..results.document import Fuzzing, Results
from ..text import counted, plain, plain_lines
from .summary import (
    QUIRK_WORDS,
    RuleResult,
    headline,
    library_name,
    not_judged,
    place,
    problem_groups,
    rule_counts,
    rule_results,
    tally,
)

_STYLES = {"bad": "1;31", "good": "1;32", "warn": "33", "strong": "1", "faint": "2"}
_STEPS_SHOWN = 10
_NAMES_SHOWN = 8
#: Cases that share a rule show the same difference, so one is enough. Cases without a rule may not.
_DETAILED_WITHOUT_RULE = 20

#: A style, or none, and a line that may hold text from a fixture or an adapter.
_Line = tuple[str, str]


def render(results: Results, *, colour: bool = False, verbose: bool = False) -> str:
    rules = rule_results(results)
    lines = (
        [line for rule in rules for line in _rule(rule, verbose)]
        if not results.fuzzing
        else _findings(results)
    )
    lines += [*_undecided(results), *_gate(results, verbose), *_summary(results, rules)]
    return "".join(
        f"\x1b[{_STYLES[style]}m{plain(text)}\x1b[0m\n" if colour and style else plain(text) + "\n"
        for style, text in lines
    )


def _rule(rule: RuleResult, verbose: bool) -> Iterator[_Line]:
    failed = [case for case in rule.cases if case.outcome == "fail" and (verbose or case.known is None)]
    errors = [case for case in rule.cases if case.outcome == "error" and case.rerun]
    for label, cases in (("FAIL", failed), ("ERROR", errors)):
        if not cases:
            continue
        name = "  ".join(filter(None, (rule.id, rule.title)))
        yield "bad", f"{label} {name}  ({len(cases)} of {counted(len(rule.cases), 'case')})"
        detailed = len(cases) if verbose else 1 if rule.id and label == "FAIL" else _DETAILED_WITHOUT_RULE
        for case in cases[:detailed]:
            yield from case_lines(case)
        if others := cases[detailed:]:
            names = ", ".join(case.id for case in others[:_NAMES_SHOWN]) + ", …" * (
                len(others) > _NAMES_SHOWN
            )
            yield "faint", f"  and {len(others)} more (--verbose shows all): {names}"
        yield "", ""


def _findings(results: Results) -> list[_Line]:
    """Each is a difference of its own, so all are shown in full."""
    found = [case for case in results.cases if case.outcome != "pass" and case.skip_cause != "no_verdict"]
    return [
        line
        for number, case in enumerate(found, 1)
        for line in (("bad", f"FINDING {number} of {len(found)}"), *case_lines(case), ("", ""))
    ]


def case_lines(case: CaseResult) -> Iterator[_Line]:
    yield "strong", f"  {case.id}"
    if case.why:
        yield "faint", f"    {case.why}"
    if case.evidence:
        steps = case.evidence.steps
        for index, step in enumerate(steps):
            if index < 3 or index >= len(steps) - _STEPS_SHOWN:
                yield "", f"    {index + 1:>3}. {step_text(step)}"
            elif index == 3:
                yield "faint", "         …"
    if difference := case.difference:
        yield "strong", f"    At {place(case, difference)}: {difference.subject}"
        yield "", f"      expected  {difference.expected}"
        yield "", f"      accepted  {difference.accepted}"
        yield "bad", f"      got       {difference.actual}"
    for mistake in case.mistakes:
        yield "warn", f"    {'Likely' if len(case.mistakes) == 1 else 'Possibly'}: {mistake}"
    if case.known is not None:
        yield "faint", f"    Known: {case.known or 'no reason given'}"
    if case.reason:
        yield from (("", f"    {line}") for line in plain_lines(case.reason))
    if case.log:
        yield from (("faint", f"      log| {line}") for line in plain_lines(case.log))
    if case.rerun:
        yield "", f"    Rerun: {case.rerun}"


def _undecided(results: Results) -> Iterator[_Line]:
    for case in results.cases:
        if case.skip_cause == "no_verdict":
            yield "warn", f"NO VERDICT {case.id}: {case.reason}"


def _gate(results: Results, verbose: bool) -> Iterator[_Line]:
    for (kind, action), problems in problem_groups(results).items():
        messages = [f"{problem.case}: {problem.message}" for problem in problems]
        yield "bad", f"GATE {kind} ({len(messages)})"
        shown = messages if verbose else messages[:_NAMES_SHOWN]
        yield from (("", f"  {message}") for message in shown)
        if len(shown) < len(messages):
            yield "faint", f"  and {len(messages) - len(shown)} more (--verbose shows all)"
        yield from (("strong", f"  To do: {action}"), ("", ""))


def _summary(results: Results, rules: list[RuleResult]) -> Iterator[_Line]:
    yield from (("warn", f"Warning: {warning}") for warning in results.warnings)
    if results.stopped:
        yield "bad", f"Stopped early: {results.stopped}"
    language = f", {results.library.language}" if results.library.language else ""
    yield "strong", f"{library_name(results)}{language}"
    if results.fuzzing:
        yield from _fuzzing(results, results.fuzzing)
        return
    yield "", f"  Cases: {tally(results.cases)}"
    if any(counts := rule_counts(rules)):
        yield "", "  Rules: {} kept, {} broken, {} without a verdict".format(*counts)
    yield from _quirks(results)
    yield from (("warn", f"  Not judged: {note}") for note in not_judged(results))
    yield ("good", "bad", "warn")[results.exit_status], headline(results)


def _fuzzing(results: Results, run: Fuzzing) -> Iterator[_Line]:
    others = {
        "first showed a finding": run.first_seen,
        "repeated one": run.repeated,
        "not sent, as they would repeat a crash or a hang": run.withheld,
        "without a verdict": sum(case.skip_cause == "no_verdict" for case in results.cases),
    }
    counts = "".join(f", {number:,} {words}" for words, number in others.items() if number)
    yield "", f"  Cases: {run.generated:,} generated, {run.passed:,} passed{counts}"
    yield "", f"  Seed: {run.seed}"
    yield from [("warn", f"  Ignored: {', '.join(run.ignored)}")] * bool(run.ignored)
    yield from (("warn", f"  Not judged: {note}") for note in not_judged(results))
    if run.files:
        yield "bad", f"{counted(len(run.files), 'finding')}, saved in {Path(run.files[0]).parent}"
    else:
        yield ("warn", headline(results)) if results.exit_status else ("good", "No difference found.")


def _quirks(results: Results) -> Iterator[_Line]:
    by_form: dict[QuirkForm, list[str]] = {}
    for quirk, form in results.quirks.items():
        by_form.setdefault(form, []).append(quirk)
    if set(by_form) - {"not judged"}:
        for shown, quirks in by_form.items():
            yield "", f"  Quirks {QUIRK_WORDS[shown]}: {', '.join(quirks)}"
    if undeclared := [
        q for q in by_form.get("corrected", ()) if q not in (*results.corrected, "boundary-flash")
    ]:
        yield "warn", f"  If that is meant, declare it: --corrected {','.join(undeclared)}"
