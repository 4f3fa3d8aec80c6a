"""Puts a group of failures into one sentence: when it happens, what happens, and the figure that tells most."""

import math
from collections.abc import Collection, Iterable, Sequence
from unicodedata import normalize

from motion_oracle import OBSERVATIONS
from motion_oracle.acceptance.observations import Observation

from ..specification import rules
from ..text import counted
from .clock_hypotheses import speed_claim
from .failure import Failure
from .grouping import Group
from .parameter_traits import ease_trait
from .passes import Passes
from .symptom import Symptom
from .traits import UNTOLD, due_trait, status_trait

_MOST_CONDITIONS, _MOST_EASES = 2, 3
#: A trait is worth naming if at most this share of the passing cases that are left have it.
_TELLING = 0.6
#: With fewer passing cases than this left to tell the failures from, any trait would seem to do it.
_LEAST_PASSES = 4
#: Fewer cases than this can share a figure by chance.
_ENOUGH_TO_GENERALISE = 3
_NEARLY_ALL = 0.8
_LONGEST_FIGURE = 40
_FIGURES = {"value": "the value", "time": "the motion's time", "completed_loops": "the count of loops"}
_STATES = {"status": "the status", "active": "the active flag", "playing": "the playing flag"}


def sentence(clause: str) -> str:
    is_identifier = "_" in clause.partition(" ")[0]
    return f"{clause}." if is_identifier else f"{clause[0].upper()}{clause[1:]}."


def summary_of(group: Group, passes: Passes) -> tuple[str, Failure]:
    """The sentence, and the simplest failure that shows what it says."""
    rule = rules().get(min(group.rules)) if len(group.rules) == 1 and group.topics else None
    given = (_implied_by(group.symptom) | UNTOLD) & group.traits
    # Whatever traits a lone case has, most are accidents. Its rule says what it is about.
    is_lone = rule is not None and len(group) == 1
    showing = sorted(group.typical, key=lambda failure: (not failure.shows_onset, failure.numbers is None))
    when = (
        []
        if is_lone
        else conditions((group.traits & showing[0].traits) - given, passes, group.judged_on, given)
    )
    clause = what_happens(group.symptom, showing)
    if when and (eases := _few_eases(group, when[0], passes)):
        when[0] = ease_trait(" or ".join(eases))
    if when:
        clause = f"when {' and '.join(when)}, {clause}"
    elif rule:
        clause = f'{clause}, against the rule "{rule.title}"'
    return sentence(clause), showing[0]


def _implied_by(symptom: Symptom) -> set[str]:
    """The traits that would only say the symptom again."""
    if symptom.how == "missing":
        return {due_trait(symptom.what)}
    return {status_trait(symptom.due)} if symptom.what == "status" else set()


def conditions(
    traits: Collection[str],
    passes: Passes,
    judged_on: Collection[Observation] = OBSERVATIONS,
    given: Iterable[str] = (),
) -> list[str]:
    """The few of these traits that best tell the failures from the passing cases that have the `given` ones."""
    chosen: list[str] = []
    left = passes.having(given, judged_on).bit_count()
    while traits and left >= _LEAST_PASSES and len(chosen) < _MOST_CONDITIONS:
        counts = {trait: passes.having([*given, *chosen, trait], judged_on).bit_count() for trait in traits}
        if (fewest := min(counts.values())) > _TELLING * left:
            break
        # Of those that do about as well, the commonest is the least likely to be an accident of these cases.
        near = [trait for trait, count in counts.items() if count <= 1.25 * fewest + 1]
        chosen.append(max(near, key=lambda trait: (passes.having([trait]).bit_count(), trait)))
        left = counts[chosen[-1]]
    return chosen


def _few_eases(group: Group, condition: str, passes: Passes) -> list[str]:
    """The eases of a group, if naming them all is closer than a condition that they all meet."""
    made = (f.plainest.played.made.get(f.plainest.onset.motion) for f in group.failures)
    eases: list[str] = sorted({motion.ease if motion else "Linear" for motion in made})
    if "Linear" in eases or len(eases) > _MOST_EASES:
        return []
    with_these = sum(passes.having([ease_trait(ease)], group.judged_on).bit_count() for ease in eases)
    return eases if 2 * with_these < passes.having([condition], group.judged_on).bit_count() else []


def what_happens(symptom: Symptom, showing: Sequence[Failure]) -> str:
    seen = symptom.what
    if symptom.how == "not finite":
        return f"{_FIGURES[seen]} is {showing[0].not_finite}"
    if symptom.how == "not-random":
        return "the random numbers do not vary or repeat as they should"
    if symptom.how == "stops":
        return f"the motion's time stops at {symptom.due}"
    if seen == "time" and (speed := _usual([failure.speed for failure in showing])) is not None:
        return speed_claim(speed)
    made = showing[0].played.made.get(showing[0].onset.motion)
    if seen == "value" and showing[0].numbers and isinstance(getattr(made, "start", None), tuple):
        return f"a component of the value {_how_wrong(showing)}"
    if seen in _FIGURES:
        return f"{_FIGURES[seen]} {_how_wrong(showing)}"
    if seen in _STATES:
        return f"{_STATES[seen]} is {symptom.how} instead of {symptom.due}"
    if seen == "refusal":
        return _refusal(symptom)
    if seen == "order":
        return "events fire in another order"
    if seen == "loop_count":
        return f"the loop event carries {_instead(showing[0])}"
    return _event(symptom, showing[0])


def _refusal(symptom: Symptom) -> str:
    if not symptom.how:
        reason = f" as {symptom.due}" if symptom.due else ""
        return f"a step is carried out that LitMotion refuses{reason}"
    if not symptom.due:
        return f"a step is refused as {symptom.how}, and should not be"
    return f"a step is refused as {symptom.how} instead of {symptom.due}"


def _event(symptom: Symptom, example: Failure) -> str:
    is_write = symptom.what == "writes"
    name = "a write" if is_write else f"the {symptom.what} event"
    if symptom.how != "extra":
        return f"{name} is missing" if symptom.how == "missing" else f"{name} comes at the wrong moment"
    due, fired = example.events(example.onset.step, example.onset.motion, example.onset.observation)
    subject = "the value is written" if is_write else f"{name} fires"
    if 0 < len(due) < len(fired):
        return f"{subject} {_times(len(fired))} instead of {_times(len(due))}"
    return f"{subject} where it should not"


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
    if expected == "not reported":
        return f"{actual} where a disposed motion has none"
    return f"{actual} instead of {expected}"


def _how_wrong(failures: Sequence[Failure]) -> str:
    pairs = list(dict.fromkeys(pair for failure in failures if (pair := failure.numbers)))
    example = _instead(failures[0])
    if pairs and all(math.isclose(due, actual, rel_tol=2e-7) for due, actual in pairs):
        return f"is no more precise than binary32: {example}"
    if decimals := _decimals_kept(pairs):
        return f"keeps only {counted(decimals, 'decimal')}: {example}"
    if (constant := _usual([actual for _, actual in pairs])) is not None:
        return f"is {constant:.6g}, whatever it should be"
    if (offset := _usual([actual - due for due, actual in pairs])) is not None:
        return f"is {abs(offset):.3g} too {'high' if offset > 0 else 'low'}"
    if (factor := _usual([actual / due if due else None for due, actual in pairs])) is not None:
        return f"is {_told_apart(factor, 1)[0]} times what it should be"
    return f"is {example}" if len(failures) == 1 else f"is wrong, such as {example}"


def _decimals_kept(pairs: Sequence[tuple[float, float]]) -> int | None:
    if len(pairs) < 3 * _ENOUGH_TO_GENERALISE or all(actual.is_integer() for _, actual in pairs):
        return None
    for decimals in range(1, 7):
        unit = 10.0**-decimals
        kept = sum(
            abs(due - actual) < unit and abs(round(actual, decimals) - actual) < unit / 1000
            for due, actual in pairs
        )
        if kept >= _NEARLY_ALL * len(pairs):
            return decimals
    return None


def _usual(numbers: Sequence[float | None]) -> float | None:
    """The figure that nearly all of these are, if there is one."""
    known = sorted(number for number in numbers if number is not None)
    if len(known) < _ENOUGH_TO_GENERALISE:
        return None
    median = known[len(known) // 2]
    alike = sum(math.isclose(number, median, rel_tol=1e-3) for number in known)
    return median if alike >= _NEARLY_ALL * len(numbers) else None


def _told_apart(a: float, b: float) -> tuple[str, str]:
    """Both numbers, with the fewest digits that tell them apart, and all of their whole parts."""
    least = max(4, len(str(round(min(max(abs(a), abs(b)), 1e15)))))
    digits = next((n for n in range(least, 17) if f"{a:.{n}g}" != f"{b:.{n}g}"), 17)
    return f"{a:.{digits}g}", f"{b:.{digits}g}"
