"""What every report says of a set of results: the verdict, the counts, each rule, and what was not judged."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from motion_oracle import Difference, Tick

from ..judging.case_result import CaseResult, Outcome, QuirkForm, SkipCause
from ..judging.coverage import FINER_VALUES
from ..judging.habits import judged_habits
from ..protocol.features import FEATURE_OF, FINER_TIME, Capabilities
from ..protocol.habits import HABITS
from ..results.document import Generation, Problem, Results
from ..text import counted
from .trap_text import unjudged_notes

#: `partial`: every judged case passed, but some were skipped or judged in part.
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
    "not seen": "not seen",
    "not judged": "not judged",
}
#: Stand-ins for a feature, whose names would tell a reader nothing.
FEATURE_TEXT = {
    FINER_TIME: "time finer than the declared resolution",
    FINER_VALUES: "values finer than the declared resolution",
}
_SKIP_TEXT: dict[SkipCause, str] = {
    "feature": "in which the library's design leaves nothing to judge",
    "unsupported": "answered as unsupported",
    "no_verdict": "on which there is no verdict",
    "unanswered": "that the answers' export did not have. `export --features all` writes every case",
}


class RuleResult(Struct, frozen=True):
    #: None for the cases that name no rule, such as those of a transcript.
    id: str | None
    title: str
    verdict: RuleVerdict
    cases: tuple[CaseResult, ...]


def outcome_counts(cases: Iterable[CaseResult]) -> Counter[Outcome]:
    return Counter(case.outcome for case in cases)


def is_partly_judged(case: CaseResult) -> bool:
    return case.outcome == "pass" and bool(case.unjudged or case.caveats or case.habits)


def rule_results(results: Results) -> list[RuleResult]:
    """In the specification's order, and then any rules of the user's own."""
    by_rule: dict[str | None, list[CaseResult]] = {}
    for case in results.cases:
        by_rule.setdefault(case.rule, []).append(case)
    titles: dict[str | None, str] = {}
    if any(by_rule):
        from ..laws.book import LAWS
        from ..specification import rules

        titles = {rule.id: rule.title for rule in (*rules().values(), *LAWS.values()) if rule.id in by_rule}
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
    return "partial" if counts["skip"] or any(map(is_partly_judged, cases)) else "pass"


def library_name(results: Results) -> str:
    return f"{results.library.name} {results.library.version}".strip()


def headline(results: Results) -> str:
    """The verdict in one sentence."""
    verdict = _verdict_sentence(results)
    if flaws := sum(cause.minor for cause in results.causes):
        verdict += f" {counted(flaws, 'minor flaw')} {'is' if flaws == 1 else 'are'} too small to see."
    if results.exit_status == 0 and (newer := sum(case.newer for case in results.cases)):
        verdict += f" {unguarded_text(newer, results.command)}"
    if results.generation and results.generation.interrupted:
        verdict += " Generation was interrupted."
    return f"No library was tested, only the bundled port. {verdict}" if results.no_library else verdict


def unguarded_text(number: int, command: str) -> str:
    if command == "fuzz":
        return (
            f"The gate does not guard {counted(number, 'finding')} yet. "
            "To take one in, add its file to your fixtures and update the baseline."
        )
    return (
        f"The gate does not guard {counted(number, 'case')} newer than the baseline yet. "
        f"'{command} --update-baseline' takes them in."
    )


def _verdict_sentence(results: Results) -> str:
    counts, status = outcome_counts(results.cases), results.exit_status
    if status == 1:
        if results.baseline is not None or not counts["fail"]:
            return f"The gate does not hold: {counted(len(results.problems), 'problem')}."
        if results.mode.of_laws:
            return f"Has {_bugs(results)}."
        return f"Differs from LitMotion in {counted(counts['fail'], 'case')}."
    if status == 2:
        undecided = sum(case.skip_cause == "no_verdict" for case in results.cases)
        if undecided:
            return f"No verdict on {counted(undecided, 'case')}."
        return "No verdict: the run ended early." if results.stopped else "No verdict: nothing was judged."
    if results.fuzzing:
        if results.fuzzing.files:
            return "The gate holds, as the library answers the baseline's cases as before."
        return "No new difference found." if results.fuzzing.accepted else "No difference found."
    if held := _held_by_baseline(results):
        listed = held[0] if len(held) == 1 else f"{', '.join(held[:-1])} and {held[-1]}"
        return f"The gate holds, with {listed}."
    if results.mode.of_laws:
        return "Has no bug in what was judged." if counts["fail"] else "Keeps every law that was judged."
    if habits := {habit for case in results.cases for habit in case.habits}:
        return f"Conforms in all that was judged, apart from {counted(len(habits), 'declared habit')}."
    if counts["skip"] or results.library.value_resolution or any(map(is_partly_judged, results.cases)):
        return "Conforms in all that was judged."
    return "Conforms." if len(results.cases) >= results.suite.size else "Conforms in the selected cases."


def _bugs(results: Results) -> str:
    """Such as "4 bugs, which break 5 laws". The known and the new cases of one bug share its summary."""
    bugs = [cause for cause in results.causes if not cause.minor]
    number, laws = len({bug.summary for bug in bugs}), {law for bug in bugs for law in bug.rules}
    return f"{counted(number, 'bug')}, which break{'s' * (number == 1)} {counted(len(laws), 'law')}"


def _held_by_baseline(results: Results) -> list[str]:
    listed = outcome_counts(c for c in results.cases if c.known is not None and not (c.newer or c.minor))
    newer = _newer_and_not_passing(results)
    parts = {
        results.mode.known(listed["fail"]): listed["fail"],
        counted(listed["error"], "known error"): listed["error"],
        f"{counted(listed['skip'], 'case')} known to be unsupported": listed["skip"],
        f"{counted(newer, 'newer case')} not passing": newer,
    }
    return [text for text, number in parts.items() if number]


def _newer_and_not_passing(results: Results) -> int:
    return sum(case.newer and case.outcome != "pass" and not case.minor for case in results.cases)


def tally(cases: Iterable[CaseResult]) -> str:
    counts = Counter("minor" if case.minor else case.outcome for case in cases)
    minor = f", {counts['minor']:,} with a minor flaw" if counts["minor"] else ""
    errors = f", {counted(counts['error'], 'error')}" if counts["error"] else ""
    return f"{counts['pass']:,} passed, {counts['fail']:,} failed{minor}, {counts['skip']:,} skipped{errors}"


def rule_tally(rules: Iterable[RuleResult]) -> str:
    """Empty if no case has a rule."""
    counts = rule_counts(rules)
    return "{} kept, {} broken, {} without a verdict".format(*counts) if any(counts) else ""


def known_count(cases: Iterable[CaseResult]) -> int:
    return sum(case.outcome == "fail" and case.known is not None and not case.minor for case in cases)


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
        "Generated": generated_text(results.generation) if results.generation else "",
        "Baseline": results.baseline or "",
        "Declared corrected": ", ".join(results.corrected),
        "Selection": " ".join(results.selection),
        "Shard": f"{shard[0]} of {shard[1]}" if shard else "",
    }
    return {name: text for name, text in given.items() if text}


def generated_text(run: Generation) -> str:
    cases = counted(run.passed + run.failed + run.unjudged, "case")
    counts = f"{run.passed:,} passed, {run.failed:,} failed, {run.unjudged:,} not judged"
    return f"{cases} from seed {run.seed}{', until interrupted' if run.interrupted else ''}: {counts}"


def blocking_features(results: Results) -> list[tuple[str, int]]:
    """Each missing feature and the number of cases that need it, most first."""
    return _most_first(feature for case in results.cases for feature in case.missing_features)


def _most_first(names: Iterable[str]) -> list[tuple[str, int]]:
    return sorted(Counter(names).items(), key=lambda item: (-item[1], item[0]))


def _needs(features: Iterable[str]) -> str:
    needs = [f"{FEATURE_TEXT.get(name, name)} ({counted(n, 'case')})" for name, n in _most_first(features)]
    return ", ".join(needs[:5]) + (f" and {len(needs) - 5} more" if needs[5:] else "")


def not_judged(results: Results) -> list[str]:
    """Sentences on all that the verdict does not cover."""
    notes = []
    if results.no_library:
        notes.append("Any library of yours. Name its adapter after '--', with --adapter, or in the settings.")
    if (left_out := results.suite.size - len(results.cases)) > 0:
        notes.append(f"{counted(left_out, 'case')} outside this selection or shard.")
    notes += [*_skipped_cases(results), *_parts_of_cases(results), *unjudged_notes(results.traps)]
    if not results.fuzzing and (newer := _newer_and_not_passing(results)):
        notes.append(
            f"By the gate, {counted(newer, 'case')} newer than the baseline and not passing. "
            "--verbose shows them, and --update-baseline takes them in."
        )
    if results.mode.edition and (more := Capabilities(results.library).beyond_star()):
        notes.append(f'Features that "*" does not cover, and that the hello can name: {", ".join(more)}.')
    return notes


def _skipped_cases(results: Results) -> Iterator[str]:
    lacks = set(results.library.lacks)
    # A case that needs something of both sorts would be skipped whatever the adapter declared.
    lacking = [case for case in results.cases if lacks.intersection(case.missing_features)]
    if lacking:
        needs = _needs(name for case in lacking for name in case.missing_features if name in lacks)
        yield f"{counted(len(lacking), 'case')} for want of something that the library lacks: {needs}."
    if others := [c for c in results.cases if c.missing_features and lacks.isdisjoint(c.missing_features)]:
        yield (
            f"{counted(len(others), 'case')} for want of a feature not declared by the adapter, "
            f"whatever the library has: {_needs(name for case in others for name in case.missing_features)}."
        )
    causes = Counter(case.skip_cause for case in results.cases if not case.missing_features)
    yield from (
        f"{counted(causes[cause], 'case')} {text}." for cause, text in _SKIP_TEXT.items() if causes[cause]
    )


def _parts_of_cases(results: Results) -> Iterator[str]:
    unjudged = {name for case in results.cases for name in case.unjudged} - {"value"}
    lacking = {name for name, feature in FEATURE_OF.items() if feature in results.library.lacks}
    if lacked := sorted(unjudged & lacking):
        yield f"Observations that the library lacks: {', '.join(lacked)}."
    if undeclared := sorted(unjudged - lacking):
        yield f"Observations that the adapter does not declare: {', '.join(undeclared)}."
    for habit in () if results.mode.of_laws else judged_habits(results.library.habits):
        passes = sum(case.outcome == "pass" and habit in case.habits for case in results.cases)
        effect = "" if results.fuzzing else f" It is needed by {counted(passes, 'passing case')}."
        yield f"The declared habit {habit}: {HABITS[habit]}.{effect}"
    if resolution := results.library.value_resolution:
        blurred = sum(
            "value" in case.unjudged or FINER_VALUES in case.missing_features for case in results.cases
        )
        whole = f" It is too coarse to judge the values of {counted(blurred, 'case')}." if blurred else ""
        yield f"Differences in values of up to {resolution:g}, the declared resolution.{whole}"
    if caveats := sum(len(case.caveats) for case in results.cases):
        yield f"{counted(caveats, 'part')} of your fixtures, as the warnings say."


def place(case: CaseResult, difference: Difference) -> str:
    """Where a case differs. People count steps and frames from 1."""
    step = case.evidence.steps[difference.step] if case.evidence else None
    text = f"step {difference.step + 1}"
    if isinstance(step, Tick) and difference.frame is not None:
        return f"{text}, frame {difference.frame + 1}" + (f" of {step.frames}" if step.frames > 1 else "")
    return text


def difference_text(case: CaseResult, difference: Difference) -> str:
    return f"{place(case, difference)}: {difference.subject}: expected {difference.expected}, got {difference.actual}"


def by_section(rule_ids: Iterable[str | None]) -> dict[str, list[str | None]]:
    """Rules under the titles of the specification's sections, in its order, and then any others."""
    from ..laws.book import LAWS
    from ..laws.law import SECTION
    from ..specification import sections

    left = dict.fromkeys(rule_ids)
    grouped: dict[str, list[str | None]] = {
        section.title: [rule.id for rule in section.rules if rule.id in left] for section in sections()
    }
    grouped[SECTION] = [law for law in LAWS if law in left]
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
