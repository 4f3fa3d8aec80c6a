"""What every report says of a set of results: the verdict, the counts, each rule, and what was not judged."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from motion_oracle import Difference, Tick

from ..judging.case_result import CaseResult, Outcome, QuirkForm
from ..protocol.features import FINER_TIME
from ..results.document import Problem, Results
from ..text import counted

#: `partial`: every judged case passed, but some were skipped.
RuleVerdict = Literal["pass", "partial", "fail", "skip", "error"]
VERDICT_WORDS: dict[RuleVerdict, str] = {
    "pass": "kept",
    "partial": "kept where judged",
    "fail": "broken",
    "error": "error",
    "skip": "not judged",
}
QUIRK_WORDS: dict[QuirkForm, str] = {
    "litmotion": "as LitMotion",
    "corrected": "corrected",
    "neither": "neither form",
    "not judged": "not judged",
}


class RuleResult(Struct, frozen=True):
    #: None for the cases that name no rule, such as those of a transcript.
    id: str | None
    title: str
    verdict: RuleVerdict
    cases: tuple[CaseResult, ...]


def outcome_counts(cases: Iterable[CaseResult]) -> Counter[Outcome]:
    return Counter(case.outcome for case in cases)


def rule_results(results: Results) -> list[RuleResult]:
    """In the specification's order, and then any rules of the user's own."""
    by_rule: dict[str | None, list[CaseResult]] = {}
    for case in results.cases:
        by_rule.setdefault(case.rule, []).append(case)
    titles: dict[str | None, str] = {}
    if any(by_rule):
        from ..specification import rules

        titles = {rule.id: rule.title for rule in rules().values() if rule.id in by_rule}
    titles |= {rule: "" if rule else "Cases without a rule" for rule in by_rule if rule not in titles}
    return [
        RuleResult(rule, title, _verdict(by_rule[rule]), tuple(by_rule[rule]))
        for rule, title in titles.items()
    ]


def _verdict(cases: list[CaseResult]) -> RuleVerdict:
    counts = outcome_counts(cases)
    if counts["fail"] or counts["error"]:
        return "fail" if counts["fail"] else "error"
    if not counts["pass"]:
        return "skip"
    return "partial" if counts["skip"] else "pass"


def library_name(results: Results) -> str:
    return f"{results.library.name} {results.library.version}".strip()


def headline(results: Results) -> str:
    """The verdict in one sentence."""
    counts, status = outcome_counts(results.cases), results.exit_status
    if status == 1:
        if results.baseline is None and counts["fail"]:
            return f"Differs from LitMotion in {counted(counts['fail'], 'case')}."
        return f"The gate does not hold: {counted(len(results.problems), 'problem')}."
    if status == 2:
        undecided = sum(case.skip_cause == "no_verdict" for case in results.cases)
        if undecided:
            return f"No verdict on {counted(undecided, 'case')}."
        return "No verdict: the run ended early." if results.stopped else "No verdict: nothing was judged."
    if counts["fail"]:
        return f"The gate holds, with {counted(counts['fail'], 'known difference')} from LitMotion."
    if counts["skip"] or any(case.unjudged for case in results.cases):
        return "Conforms in all that was judged."
    return "Conforms." if len(results.cases) >= results.suite.size else "Conforms in the selected cases."


def tally(cases: Iterable[CaseResult]) -> str:
    counts = outcome_counts(cases)
    errors = f", {counted(counts['error'], 'error')}" if counts["error"] else ""
    return f"{counts['pass']:,} passed, {counts['fail']:,} failed, {counts['skip']:,} skipped{errors}"


def known_count(cases: Iterable[CaseResult]) -> int:
    return sum(case.outcome == "fail" and case.known is not None for case in cases)


def known_reasons(cases: Iterable[CaseResult]) -> list[str]:
    return list(dict.fromkeys(case.known for case in cases if case.known))


def rule_counts(rules: Iterable[RuleResult]) -> tuple[int, int, int]:
    """How many rules are kept, broken, and without a verdict."""
    verdicts = [rule.verdict for rule in rules if rule.id]
    kept, broken = verdicts.count("pass") + verdicts.count("partial"), verdicts.count("fail")
    return kept, broken, len(verdicts) - kept - broken


def problem_groups(results: Results) -> dict[tuple[str, str], list[Problem]]:
    """By kind, in words, and remedy. Without a baseline, differences and errors speak for themselves."""
    groups: dict[tuple[str, str], list[Problem]] = {}
    for problem in results.problems:
        if results.baseline is not None or problem.kind not in ("new_difference", "error"):
            groups.setdefault((problem.kind.replace("_", " "), problem.action), []).append(problem)
    return groups


def settings(results: Results) -> dict[str, str]:
    """What the verdict depends on, besides the library."""
    suite, shard = results.suite, results.shard
    given = {
        "Suite": f"{suite.version}, {counted(suite.size, 'case')}, digest {suite.digest[:12]}",
        "Seed": str(results.fuzzing.seed) if results.fuzzing else "",
        "Baseline": results.baseline or "",
        "Declared corrected": ", ".join(results.corrected),
        "Selection": " ".join(results.selection),
        "Shard": f"{shard[0]} of {shard[1]}" if shard else "",
    }
    return {name: text for name, text in given.items() if text}


def blocking_features(results: Results) -> list[tuple[str, int]]:
    """Each missing feature and the number of cases that need it, most first."""
    blocked = Counter(feature for case in results.cases for feature in case.missing_features)
    return sorted(blocked.items(), key=lambda item: (-item[1], item[0]))


def not_judged(results: Results) -> list[str]:
    """Sentences on all that the verdict does not cover."""
    notes = []
    if (left_out := results.suite.size - len(results.cases)) > 0:
        notes.append(f"{counted(left_out, 'case')} outside this selection or shard.")
    if blocking := blocking_features(results):
        skipped = sum(case.skip_cause == "feature" for case in results.cases)
        (worst, most), others = blocking[0], blocking[1:5]
        then = f"; then {', '.join(f'{_feature_text(name)} ({n})' for name, n in others)}" if others else ""
        notes.append(
            f"{counted(skipped, 'case')} for want of a feature: {_feature_text(worst)} blocks {most}{then}."
        )
    for cause, wording in (
        ("unsupported", "answered with `unsupported`"),
        ("no_verdict", "on which there is no verdict"),
    ):
        if number := sum(case.skip_cause == cause for case in results.cases):
            notes.append(f"{counted(number, 'case')} {wording}.")
    if unjudged := sorted({observation for case in results.cases for observation in case.unjudged}):
        notes.append(f"Observations that the adapter does not declare: {', '.join(unjudged)}.")
    if results.library.value_resolution:
        notes.append(
            f"Differences in values of up to {results.library.value_resolution:g}, the declared resolution."
        )
    return notes


def _feature_text(feature: str) -> str:
    return "time finer than the declared resolution" if feature == FINER_TIME else feature


def place(case: CaseResult, difference: Difference) -> str:
    """Where a case differs. People count steps and frames from 1."""
    step = case.evidence.steps[difference.step] if case.evidence else None
    text = f"step {difference.step + 1}"
    if isinstance(step, Tick) and difference.frame is not None:
        return f"{text}, frame {difference.frame + 1}" + (f" of {step.frames}" if step.frames > 1 else "")
    return text


def by_section(rule_ids: Iterable[str | None]) -> dict[str, list[str | None]]:
    """Rules under the titles of the specification's sections, in its order, and then any others."""
    from ..specification import sections

    left = dict.fromkeys(rule_ids)
    grouped: dict[str, list[str | None]] = {
        section.title: [rule.id for rule in section.rules if rule.id in left] for section in sections()
    }
    placed = {rule for rules in grouped.values() for rule in rules}
    grouped["Other cases"] = [rule for rule in left if rule not in placed]
    return {title: rules for title, rules in grouped.items() if rules}


def split_by_folder(rule: RuleResult) -> list[RuleResult]:
    """Cases without a rule, of which there can be thousands, by the first part of their ids."""
    folders: dict[str, list[CaseResult]] = {}
    for case in rule.cases:
        folder, slash, _ = case.id.partition("/")
        folders.setdefault(folder + slash if slash else rule.title, []).append(case)
    return [RuleResult(None, title, _verdict(cases), tuple(cases)) for title, cases in folders.items()]
