"""Puts a group of failures into one sentence: when it happens, what happens, and the figure that tells most."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from motion_oracle.acceptance.observations import Observation

from .failure import Failure, Symptom
from .grouping import Passes

_MOST_CONDITIONS = 2
#: A trait is worth naming if at most this share of the passing cases that are left have it.
_TELLING = 0.6
#: Fewer cases than this can share a figure by chance.
_ENOUGH_TO_GENERALISE = 3
_FIGURE_NAMES = {"value": "the value", "time": "the motion's time", "completed_loops": "the count of loops"}


def sentence(clause: str, conditions: Sequence[str] = ()) -> str:
    text = f"when {' and '.join(conditions)}, {clause}" if conditions else clause
    first_word = text.partition(" ")[0]
    return f"{text}." if "_" in first_word else f"{text[0].upper()}{text[1:]}."


def conditions(traits: Iterable[str], judged_on: Iterable[Observation], passes: Passes) -> list[str]:
    """The few of these traits that best tell the failures from the passing cases."""
    chosen: list[str] = []
    left = passes.having((), judged_on).bit_count()
    for _ in range(_MOST_CONDITIONS):
        options = [(passes.having([*chosen, t], judged_on).bit_count(), len(t), t) for t in traits]
        if not options or not left or (best := min(options))[0] > _TELLING * left:
            break
        left = best[0]
        chosen.append(best[2])
    return chosen


def what_happens(failures: Sequence[Failure]) -> str:
    """The commonest symptom, with figures from the first failure that has it."""
    symptom = Counter(failure.onset.symptom for failure in failures).most_common(1)[0][0]
    showing = [failure for failure in failures if failure.onset.symptom == symptom]
    seen = symptom.observation
    if symptom.how == "not finite":
        return f"{_FIGURE_NAMES.get(seen, seen)} is {showing[0].not_finite}"
    if seen in _FIGURE_NAMES:
        return f"{_FIGURE_NAMES[seen]} {_how_wrong(showing)}"
    if seen == "refusal":
        return _refusal(symptom)
    if seen in ("status", "active", "playing"):
        return f"{'the status' if seen == 'status' else f'the {seen} flag'} is {symptom.how} instead of {symptom.due}"
    if seen == "order":
        return "events fire in another order"
    if seen == "loop_count":
        return "the loop event carries the wrong count"
    return _event(symptom, showing[0])


def _refusal(symptom: Symptom) -> str:
    if not symptom.how:
        return f"a step is carried out that LitMotion refuses as {symptom.due}"
    return f"a step is refused as {symptom.how}, " + (
        f"not as {symptom.due}" if symptom.due else "and should not be"
    )


def _event(symptom: Symptom, example: Failure) -> str:
    is_write = symptom.observation == "writes"
    name = "a write" if is_write else f"the {symptom.observation} event"
    if symptom.how == "wrong":
        return f"{name} comes in the wrong frame"
    if symptom.how == "missing":
        return f"{name} is missing"
    due, fired = example.events(
        example.onset.step, example.onset.motion, "value" if is_write else symptom.observation
    )
    subject = "the value is written" if is_write else f"{name} fires"
    return (
        f"{subject} {_times(len(fired))} instead of {_times(len(due))}"
        if due
        else f"{subject} though it should not"
    )


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number:,} times")


def _how_wrong(failures: Sequence[Failure]) -> str:
    pairs = [pair for failure in failures if (pair := failure.numbers)]
    if not pairs:
        difference = failures[0].difference
        return f"is wrong: {difference.actual[:40]} instead of {difference.expected[:40]}"
    due, actual = pairs[0]
    if len(set(pairs)) >= _ENOUGH_TO_GENERALISE:
        if _is_constant([got for _, got in pairs]):
            return f"is always {actual:.6g}"
        if _is_constant([got - wanted for wanted, got in pairs]):
            return f"is {abs(actual - due):.3g} too {'high' if actual > due else 'low'}"
        if all(wanted for wanted, _ in pairs) and _is_constant([got / wanted for wanted, got in pairs]):
            return f"is {_apart(actual / due, 1)[0]} times what it should be"
    return "is wrong, such as {} for {}".format(*_apart(actual, due))


def _is_constant(numbers: Sequence[float]) -> bool:
    return all(math.isclose(number, numbers[0], rel_tol=1e-3) for number in numbers)


def _apart(a: float, b: float) -> tuple[str, str]:
    """Both numbers, with the fewest digits that tell them apart."""
    digits = next((n for n in range(4, 17) if f"{a:.{n}g}" != f"{b:.{n}g}"), 17)
    return f"{a:.{digits}g}", f"{b:.{digits}g}"
