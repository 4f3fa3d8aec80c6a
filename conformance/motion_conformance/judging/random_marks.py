"""What a fingerprint keeps of shakes and scrambles: figures that other random draws would not change much."""

import math
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from motion_oracle import Case, Create, Difference, StepTrace
from motion_oracle.acceptance.observations import Focus
from motion_oracle.model import Step, all_steps
from motion_oracle.rules.kinds.text import ALPHABETS

from .coverage import distance_of
from .figure_numbers import numbers_in

#: Other draws alone can change a shake's reach by a large factor if there are few, and by a small one if many.
_FACTOR_OF_FEW, _FACTOR_OF_MANY = 30, 4
_MANY = 12


class Marks(NamedTuple):
    #: How far shakes stray from their start, in strengths, and at least 1. Infinite for what is not a number.
    reach: float
    #: How many draws come within a tenth of the farthest. None does if nothing shakes.
    draws: int
    #: How many characters of scrambles stand right from the start, and how many belong to no text or alphabet.
    right: int
    foreign: int

    def __str__(self) -> str:
        return f"{self.reach:.2g},{self.draws},{self.right},{self.foreign}"

    def is_like(self, other: "Marks") -> bool:
        factor = _FACTOR_OF_MANY if min(self.draws, other.draws) >= _MANY else _FACTOR_OF_FEW
        counts = zip(self[1:], other[1:], strict=True)
        # Chance alone does not take a count from many to none.
        return _is_within(self.reach, other.reach, factor) and all(
            max(a, b) < _MANY or min(a, b) > 0 for a, b in counts
        )


def read_marks(text: str) -> Marks | None:
    try:
        reach, draws, right, foreign = text.split(",")
        return Marks(float(reach), int(draws), int(right), int(foreign))
    except ValueError:
        return None


def marks_of(case: Case, trace: Sequence[StepTrace], focus: Focus) -> Marks | None:
    """None for a case that draws nothing."""
    drawing = _drawing(case.steps)
    if not drawing:
        return None
    offsets: list[float] = []
    right = foreign = 0
    for entry, judged in zip(trace, focus, strict=True):
        for event in entry.events if judged & {"value", "writes"} else ():
            if event.event != "value" or (create := drawing.get(event.motion)) is None:
                continue
            if create.kind == "shake":
                offsets += _offsets(create, event.value)
            else:
                right += sum(takewhile(bool, map(str.__eq__, str(event.value), str(create.end))))
                foreign += _foreign_characters(create, str(event.value))
    reach = max(offsets, default=0.0)
    return Marks(max(reach, 1.0), sum(0 < reach <= 10 * offset for offset in offsets), right, foreign)


def is_like_figure(stored: str, steps: Sequence[Step], difference: Difference) -> bool:
    """For an entry from before there were marks: whether its one figure is of a size with today's."""
    create = _drawing(steps).get(difference.motion)
    if create is None or create.kind != "shake" or difference.observation not in ("value", "writes"):
        return True
    before, now = (
        max([1.0, *_offsets(create, numbers)]) if (numbers := numbers_in(figure)) else None
        for figure in (stored, difference.actual)
    )
    return before is None or now is None or _is_within(before, now, _FACTOR_OF_FEW)


def _is_within(a: float, b: float, factor: float) -> bool:
    return max(a, b) <= factor * min(a, b)


def _drawing(steps: Sequence[Step]) -> dict[str, Create]:
    created = (step for step in all_steps(steps) if isinstance(step, Create))
    return {step.motion: step for step in created if step.kind == "shake" or step.scramble != "None"}


def _offsets(shake: Create, value: object) -> Iterator[float]:
    starts, numbers = (each if isinstance(each, tuple) else (each,) for each in (shake.start, value))
    for start, number in zip(starts, numbers, strict=False):
        is_finite = isinstance(number, int | float) and math.isfinite(number)
        yield abs(number - float(start)) / (distance_of(shake) or 1) if is_finite else math.inf


def _foreign_characters(text: Create, written: str) -> int:
    own = {*str(text.start), *str(text.end), *ALPHABETS.get(text.scramble, text.scramble_characters or "")}
    return sum(character not in own for character in written)
