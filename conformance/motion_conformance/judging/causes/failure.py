"""A failed case, traced back from the difference that was judged to where the library first went astray.

A fixture judges little, but its trace holds more. A wrong value in a motion whose time is wrong too is a matter of
time, and belongs with the other cases that are.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from motion_oracle import Case, Difference, Event, ExactEvent, OracleError, StepTrace, Verdict, judge
from motion_oracle.acceptance.observations import OF_EVENT, STATE_FIELDS, Focus, Observation

from ...protocol.messages import Hello
from ...shrinking.steps import Steps
from ..assessor import Assessor
from .traits import Played, Traits, played

_EVENT_OF = {observation: kind for kind, observation in OF_EVENT.items()} | {
    "value": "value",
    "loop_count": "loop",
}
#: Within one step, each of these decides those after it, and all of them decide the events.
_DECIDING: tuple[Observation, ...] = ("time", "status", "completed_loops")
_LARGEST = 1e300
_NOT_FINITE = ("NaN", "Infinity", "-Infinity")


class Standard:
    """What the library's traces are held to."""

    def __init__(self, hello: Hello, corrected: Iterable[str]) -> None:
        self.assessor = Assessor(hello, corrected)
        self.observable, self.corrected = self.assessor.capabilities.observable, self.assessor.corrected

    def verdict(self, steps: Steps, trace: tuple[StepTrace, ...], focus: Focus) -> Verdict | None:
        try:
            return judge(
                Case("", steps),
                trace,
                focus=focus,
                corrected=self.corrected,
                value_resolution=self.assessor.hello.value_resolution,
            )
        except OracleError:
            return None

    def accepts(self, steps: Steps, trace: tuple[StepTrace, ...], focus: Focus) -> bool:
        verdict = self.verdict(steps, trace, focus)
        return verdict is not None and verdict.passed


class Traced(NamedTuple):
    """Steps, with what a library reported of each and what is judged there."""

    steps: Steps
    trace: tuple[StepTrace, ...]
    focus: Focus


class Symptom(Struct, frozen=True, order=True):
    observation: Observation
    #: `missing`, `extra`, `wrong` or `not finite`; `higher` or `lower`; or what a status, flag or refusal was.
    how: str
    #: What a status or a refusal should have been.
    due: str = ""


class Onset(Struct, frozen=True):
    step: int
    motion: str
    symptom: Symptom


@dataclass(frozen=True, eq=False)
class Failure:
    """The steps, the trace and the focus end at the step that differs."""

    id: str
    rule: str | None
    steps: Steps
    trace: tuple[StepTrace, ...]
    focus: Focus
    difference: Difference
    standard: Standard
    #: One that is too long, or one of too many, is not played or judged again.
    is_studied: bool = True

    @cached_property
    def played(self) -> Played:
        return played(self.steps, self.standard.corrected) if self.is_studied else Played(self.steps, None)

    @property
    def traced(self) -> Traced:
        return Traced(self.steps, self.trace, self.focus)

    def judged_again(self, traced: Traced, standard: Standard) -> "Failure | None":
        """What is left of it if its trace is taken as that of other steps, or held to another standard."""
        verdict = standard.verdict(*traced) if self.is_studied else None
        if verdict is None:
            return self
        if (difference := verdict.difference) is None:
            return None
        steps, trace, focus = traced
        end = difference.step + 1
        return Failure(self.id, self.rule, steps[:end], trace[:end], focus[:end], difference, standard)

    @cached_property
    def traits(self) -> Traits:
        return self.played.traits(self.onset.step, self.onset.motion)

    @cached_property
    def onset(self) -> Onset:
        index, motion, seen = self.difference.step, self.difference.motion, self.difference.observation
        if index >= len(self.played.exact):
            return Onset(index, motion, Symptom(seen, "wrong"))
        if seen == "value":
            index = self._last_write(index, motion)
        onset = Onset(index, motion, self._symptom(index, motion, seen))
        if onset.symptom.how == "not finite":
            return onset
        while (earlier := self._before(onset)) is not None:
            onset = earlier
        return onset

    @cached_property
    def _values(self) -> tuple[object, object]:
        """The figure at the onset as it was due, and as the trace has it."""
        index, motion, seen = self.onset.step, self.onset.motion, self.onset.symptom.observation
        if index >= len(self.played.exact):
            return None, None
        if seen != "value":
            return self.figures(index, motion, seen)
        due, fired = self.events(index, motion, "value")
        pairs = [(a.value, b.value) for a, b in zip(reversed(due), reversed(fired), strict=False)][::-1]
        if self.difference.observation == "writes" and len(due) == len(fired):
            pairs = [
                pair for pair, event in zip(pairs, due, strict=True) if event.frame == self.difference.frame
            ] or pairs
        return pairs[-1] if pairs else (None, None)

    @property
    def numbers(self) -> tuple[float, float] | None:
        """What was due at the onset and what came, if they are two plain numbers."""
        due, actual = self._values
        if isinstance(due, Fraction | int) and isinstance(actual, float | int) and -_LARGEST < due < _LARGEST:
            return float(due), float(actual)
        return None

    @property
    def not_finite(self) -> str:
        return next((word for word in ("-Infinity", "Infinity") if word in str(self._values[1])), "NaN")

    def _last_write(self, index: int, motion: str) -> int:
        """A held value went wrong at the last step that wrote it, or should have."""
        return next((i for i in range(index, -1, -1) if any(self.events(i, motion, "value"))), index)

    def events(self, index: int, motion: str, kind: str) -> tuple[list[ExactEvent], list[Event]]:
        """Those that were due, and those in the trace."""
        due, fired = self.played.exact[index].events, self.trace[index].events
        return (
            [event for event in due if (event.motion, event.event) == (motion, kind)],
            [event for event in fired if (event.motion, event.event) == (motion, kind)],
        )

    def _before(self, onset: Onset) -> Onset | None:
        """An earlier or deeper difference that this one follows from."""
        index, seen, how = onset.step, onset.symptom.observation, onset.symptom.how
        owner = self.played.lineage(index, onset.motion)[-1]
        # A wrong state at the last step decides what fires or is refused now, but only a wrong time decides a figure.
        is_figure = seen in _DECIDING or (how == "wrong" and seen != "order")
        carried: list[Observation] = (
            ["time"] if is_figure else ["time", "status", "active", "completed_loops"]
        )
        for field in dict.fromkeys([*carried, seen] if seen in STATE_FIELDS else carried):
            if field == "completed_loops" and seen not in ("loop", field):
                continue
            if self._state_differs(index - 1, owner, field) and self._is_lasting(
                index - 1, owner, field, seen
            ):
                return Onset(index - 1, owner, self._symptom(index - 1, owner, field))
        if seen == "refusal":
            return None
        if self._refusal_differs(index):
            return Onset(index, onset.motion, self._symptom(index, onset.motion, "refusal"))
        for field in _DECIDING[: _DECIDING.index(seen) if seen in _DECIDING else None]:
            if self._state_differs(index, owner, field):
                return Onset(index, owner, self._symptom(index, owner, field))
        return None

    def _is_lasting(self, index: int, motion: str, field: Observation, seen: Observation) -> bool:
        """Whether a wrong state has consequences, and is not just how the library reports it."""
        state = self.played.state(index, motion)
        if field == "time":
            return self._state_differs(index + 1, motion, field) or seen == "refusal"
        return state is not None and (state.status != "Scheduled" or seen in ("refusal", field))

    def _refusal_differs(self, index: int) -> bool:
        due = self.played.exact[index].refusal
        return self.trace[index].error != due if "refusal" in self.standard.observable else due is not None

    def figures(self, index: int, motion: str, field: Observation) -> tuple[object, object]:
        """A part of the state as it was due, and as the trace has it."""
        reported = (self.trace[index].motions or {}).get(motion)
        return getattr(self.played.state(index, motion), field, None), getattr(reported, field, None)

    def _state_differs(self, index: int, motion: str, field: Observation) -> bool:
        if index < 0 or field not in self.standard.observable:
            return False
        due, reported = self.figures(index, motion, field)
        if due is None or reported is None or due == reported:
            return False
        # It differs from the exact result, but rounding may allow it.
        only_this = [*[frozenset[Observation]()] * index, frozenset({field})]
        return not self.standard.accepts(self.steps[: index + 1], self.trace[: index + 1], only_this)

    def _symptom(self, index: int, motion: str, seen: Observation) -> Symptom:
        if seen == "refusal":
            return Symptom(seen, self.trace[index].error or "", self.played.exact[index].refusal or "")
        if seen in STATE_FIELDS:
            due, reported = self.figures(index, motion, seen)
            if reported in _NOT_FINITE:
                return Symptom(seen, "not finite")
            if seen in ("time", "completed_loops"):
                return Symptom(seen, "wrong")
            if seen == "status":
                return Symptom(seen, str(reported), str(due))
            return Symptom(seen, str(reported).lower(), str(due).lower())
        if seen not in _EVENT_OF:
            return Symptom(seen, "wrong")
        due_events, fired = self.events(index, motion, _EVENT_OF[seen])
        if seen in ("value", "writes"):
            return _write_symptom(due_events, fired, is_held=seen == "value")
        if len(fired) == len(due_events):
            return Symptom(seen, "wrong")
        return Symptom("loop" if seen == "loop_count" else seen, _surplus(len(fired) - len(due_events)))


def _surplus(number: int) -> str:
    return "extra" if number > 0 else "missing"


def _write_symptom(due: list[ExactEvent], fired: list[Event], is_held: bool) -> Symptom:
    if _has_not_finite(fired) and all(event.value is not None for event in due):
        return Symptom("value", "not finite")
    if len(due) == len(fired) or (is_held and due and fired):
        return Symptom("value", "wrong")
    return Symptom("writes", _surplus(len(fired) - len(due)))


def _has_not_finite(writes: Iterable[Event]) -> bool:
    values = (write.value if isinstance(write.value, tuple) else (write.value,) for write in writes)
    return any(part in _NOT_FINITE for value in values for part in value)
