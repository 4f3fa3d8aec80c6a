"""Puts a group of failures into one sentence. Each clause is taken from what all of them show, so it is true of all."""

import math
from collections.abc import Collection, Iterable, Sequence
from unicodedata import normalize

from motion_oracle import OBSERVATIONS
from motion_oracle.acceptance.observations import Observation

from ..specification import rules
from ..text import counted
from .failure import Failure
from .grouping import LEAST_PASSES, TELLING
from .parameter_traits import ease_trait
from .passes import Passes
from .symptom import NOT_FINITE, Symptom
from .traits import OF_COMPLETING, UNTOLD, due_trait, status_trait, step_trait, topic_traits

_MOST_EASES = 3
#: A trait is named only if so many cases would all have it by chance less often than this.
_CHANCE = 0.003
#: Fewer cases than this can share a figure by chance.
_ENOUGH_TO_GENERALISE = 3
_LONGEST_FIGURE = 40
_NOUNS = {
    **{kind: f"the {kind} event" for kind in ("loop", "complete", "cancel", "error")},
    **{flag: f"the {flag} flag" for flag in ("active", "playing")},
    "value": "the value",
    "writes": "a write",
    "loop_count": "the loop event's count",
    "order": "the order of events",
    "refusal": "a step's refusal",
    "status": "the status",
    "time": "the motion's time",
    "completed_loops": "the count of loops",
}


def sentence(clause: str) -> str:
    is_identifier = "_" in clause.partition(" ")[0]
    return f"{clause}." if is_identifier else f"{clause[0].upper()}{clause[1:]}."


def summary_of(failures: Sequence[Failure], passes: Passes) -> str:
    shared = frozenset.intersection(*(failure.facts for failure in failures))
    shared -= OF_COMPLETING if step_trait("complete") in shared else frozenset()
    given = shared & UNTOLD.union(*(_implied_by(failure.symptom) for failure in failures))
    judged_on = tuple(sorted({failure.difference.observation for failure in failures}))
    # The same case reached by a tick and by a seek is no further evidence.
    distinct = len({failure.id.removesuffix("/tick").removesuffix("/seek") for failure in failures})
    own_rules = {failure.rule for failure in failures}
    rule = rules().get(failures[0].rule or "") if len(own_rules) == 1 else None
    # Whatever traits a lone case has, most are accidents. Its rule says what it is about.
    when = [] if rule and distinct == 1 else conditions(shared - given, distinct, passes, judged_on, given)
    if when and (eases := _few_eases(failures, when[0], passes, judged_on)):
        when = [ease_trait(" or ".join(eases))]
    clause = what_happens(failures)
    if when:
        return sentence(f"when {' and '.join(when)}, {clause}")
    if rule and topic_traits(rule.id):
        return sentence(f'{clause}, under the rule "{rule.title}"')
    topic, *others = {(rule or "").partition(".")[0] for rule in own_rules}
    where = "in whole traces" if topic == "whole" else f"under the {topic} rules"
    return sentence(f"{clause}, {where}" if topic and not others else clause)


def _implied_by(symptom: Symptom) -> set[str]:
    """The traits that would only say the symptom again."""
    if symptom.how == "missing":
        return {due_trait(symptom.what)}
    return {status_trait(symptom.due)} if symptom.what == "status" else set()


def conditions(
    traits: Collection[str],
    cases: int,
    passes: Passes,
    judged_on: tuple[Observation, ...] = OBSERVATIONS,
    given: Iterable[str] = (),
) -> list[str]:
    """The one or two of these traits that best tell so many cases from the passing ones that have the `given` ones."""
    chosen: list[str] = []
    left = passes.count(given, judged_on)
    while traits and left >= LEAST_PASSES and len(chosen) < 2:
        counts = {trait: passes.count([*given, *chosen, trait], judged_on) for trait in traits}
        fewest = min(counts.values())
        if fewest > TELLING * left or ((fewest + 1) / (left + 1)) ** cases > _CHANCE:
            break
        # Of those that do about as well, the commonest is the least likely to be an accident of these cases.
        near = [trait for trait, count in counts.items() if count <= 1.25 * fewest + 1]
        chosen.append(max(near, key=lambda trait: (passes.count([trait]), trait)))
        left = counts[chosen[-1]]
    return chosen


def _few_eases(
    failures: Sequence[Failure], condition: str, passes: Passes, judged_on: tuple[Observation, ...]
) -> list[str]:
    """The eases of a group, if naming them all is closer than a condition that they all meet."""
    made = (failure.played.made.get(failure.difference.motion) for failure in failures)
    eases: list[str] = sorted({motion.ease if motion else "Linear" for motion in made})
    if "Linear" in eases or len(eases) > _MOST_EASES:
        return []
    with_these = sum(passes.count([ease_trait(ease)], judged_on) for ease in eases)
    return eases if len(eases) == 1 or 2 * with_these < passes.count([condition], judged_on) else []


def what_happens(failures: Sequence[Failure]) -> str:
    """One or two symptoms are spelt out. Of more, it names all that differs. The first failure's comes first."""
    alike: dict[Symptom, list[Failure]] = {}
    for failure in failures:
        alike.setdefault(failure.symptom, []).append(failure)
    if len(alike) <= 2:
        return " or ".join(dict.fromkeys(_symptom_text(*each, len(alike) == 1) for each in alike.items()))
    *nouns, last = dict.fromkeys(_NOUNS[symptom.what] for symptom in alike)
    return f"{', '.join(nouns)} or {last} differs" if nouns else f"{last} differs"


def _symptom_text(symptom: Symptom, failures: Sequence[Failure], is_alone: bool) -> str:
    """Beside another symptom, the figures of a case or two would only distract."""
    seen, noun = symptom.what, _NOUNS[symptom.what]
    actuals = {failure.difference.actual for failure in failures}
    if symptom.how == "not finite":
        shared = (name for name in NOT_FINITE if all(name in actual for actual in actuals))
        return f"{noun} is {next(shared, 'not finite')}"
    if symptom.how == "not-random":
        return "the random numbers do not vary or repeat as they should"
    if seen == "refusal":
        return _refusal(symptom)
    if seen == "order":
        return "events fire in another order"
    if seen in ("status", "active", "playing"):
        return f"{noun} is {symptom.how} instead of {symptom.due}"
    if symptom.how != "wrong":
        return _event(symptom, failures)
    if seen == "time":
        limits = {f.limit_of_time(f.difference.step, f.difference.motion) for f in failures}
        if len(limits) == 1 and (limit := limits.pop()):
            return f"{noun} stops at {limit}"
    if actuals == {"not reported"} and seen != "value":
        return f"{noun} is not reported"
    has_components = all(actual.startswith("[") for actual in actuals) and failures[0].numbers
    return f"{'a component of ' if has_components else ''}{noun} {_how_wrong(failures, is_alone)}"


def _refusal(symptom: Symptom) -> str:
    if not symptom.how:
        reason = f" as {symptom.due}" if symptom.due else ""
        return f"a step is carried out that LitMotion refuses{reason}"
    if not symptom.due:
        return f"a step is refused as {symptom.how}, and should not be"
    return f"a step is refused as {symptom.how} instead of {symptom.due}"


def _event(symptom: Symptom, failures: Sequence[Failure]) -> str:
    noun = _NOUNS["loop" if symptom.what == "loop_count" else symptom.what]
    if symptom.how == "missing":
        words = {"in the wrong frame" if f.difference.problem == "mistimed" else "missing" for f in failures}
        return f"{noun} is {' or '.join(sorted(words, reverse=True))}"
    subject = "the value is written" if symptom.what == "writes" else f"{noun} fires"
    events = (f.events(f.difference.step, f.difference.motion, f.difference.observation) for f in failures)
    (due, fired), *others = {(len(due), len(fired)) for due, fired in events}
    if 0 < due < fired and not others:
        return f"{subject} {_times(fired)} instead of {_times(due)}"
    if all(0 < due < fired for due, fired in [(due, fired), *others]):
        return f"{subject} too often"
    return f"{subject} where it should not{' be' * (symptom.what == 'writes')}"


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number:,} times")


def _instead(failure: Failure) -> str:
    if failure.numbers:
        return "{} instead of {}".format(*_told_apart(*reversed(failure.numbers)))
    actual, expected = (
        text if len(text) <= _LONGEST_FIGURE else text[:_LONGEST_FIGURE] + "…"
        for text in (failure.difference.actual, failure.difference.expected)
    )
    if actual != expected and normalize("NFC", actual) == normalize("NFC", expected):
        # They look the same, unless their code points are spelt out.
        actual, expected = (text.encode("ascii", "backslashreplace").decode() for text in (actual, expected))
    if expected in ("not reported", "no such motion"):
        return f"{actual} where LitMotion has none"
    return f"{actual} instead of {expected}"


def _how_wrong(failures: Sequence[Failure], is_alone: bool) -> str:
    if is_alone and len({_instead(failure) for failure in failures}) == 1:
        return f"is {_instead(failures[0])}"
    pairs = {failure.numbers for failure in failures}
    figures = sorted(pair for pair in pairs if pair)
    if None in pairs:
        return "is wrong"
    if all(math.isclose(due, actual, rel_tol=2e-7) for due, actual in figures):
        return "is no more precise than binary32"
    if len(figures) < _ENOUGH_TO_GENERALISE:
        return "is wrong"
    if decimals := _decimals_kept(figures):
        return f"keeps only {counted(decimals, 'decimal')}"
    if constant := _same(f"{actual:.6g}" for _, actual in figures):
        return f"is {constant}, whatever it should be"
    if offset := _same(
        f"{abs(actual - due):.3g} too {'high' if actual > due else 'low'}" for due, actual in figures
    ):
        return f"is {offset}"
    if all(due for due, _ in figures) and (factor := _same(f"{actual / due:.4g}" for due, actual in figures)):
        return "is wrong" if factor == "1" else f"is {factor} times what it should be"
    return "is wrong"


def _decimals_kept(pairs: Sequence[tuple[float, float]]) -> int | None:
    if len(pairs) < 3 * _ENOUGH_TO_GENERALISE or all(actual.is_integer() for _, actual in pairs):
        return None
    for decimals in range(1, 7):
        unit = 10.0**-decimals
        if all(abs(due - got) < unit and abs(round(got, decimals) - got) < unit / 1000 for due, got in pairs):
            return decimals
    return None


def _same(texts: Iterable[str]) -> str | None:
    first, *others = set(texts)
    return None if others else first


def _told_apart(a: float, b: float) -> tuple[str, str]:
    """Both numbers, with the fewest digits that tell them apart, and all of their whole parts."""
    least = max(4, len(str(round(min(max(abs(a), abs(b)), 1e15)))))
    digits = next((n for n in range(least, 17) if f"{a:.{n}g}" != f"{b:.{n}g}"), 17)
    return f"{a:.{digits}g}", f"{b:.{digits}g}"
