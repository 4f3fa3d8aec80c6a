"""A failed case, traced back from the difference that was judged to where the library first went astray.

A fixture judges little, but its trace holds more. A wrong value in a motion whose time is wrong too is a matter of
time, and belongs with the other cases that are.
"""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from motion_oracle import Complete, Create, Difference, Event, ExactEvent, ExactState, Seek, StepTrace, Tick
from motion_oracle.acceptance.observations import OF_EVENT, STATE_FIELDS, Focus, Observation

from ..judging.figure_numbers import numbers_in
from ..loop_times import loop_times
from ..protocol.habits import NO_CANCEL_EVENT
from .simpler.steps import Steps
from .standard import Standard, Traced, is_light, only_at
from .symptom import DECIDING, NOT_FINITE, Onset, Symptom, carried_into, lost_or_extra, state_symptom
from .traits import Played, Traits, played, topic_traits

#: The kind of event that an observation is about, where it has another name.
_EVENT_OF: dict[str, str] = {"writes": "value", "loop_count": "loop", "refusal": "refused"}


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
    #: False if some of the trace was left out to keep the results small.
    is_whole: bool = True
    #: One that is too long, or one of too many, is not played or judged again.
    is_studied: bool = True
    shrunk: "Failure | None" = None
    #: False if earlier and deeper differences are reported by themselves, so that this one starts where it is judged.
    is_traced_back: bool = True
    #: How far off a wrong value gets, as a share of the span.
    size: float | None = None

    @cached_property
    def played(self) -> Played:
        return (
            played(self.steps, self.standard.corrected, self.standard.habits)
            if self.is_studied
            else Played(self.steps, None)
        )

    @cached_property
    def is_light(self) -> bool:
        """Whether it is cheap enough to try many guesses on."""
        return is_light(self.steps)

    @property
    def traced(self) -> Traced:
        return Traced(self.steps, self.trace, self.focus)

    def judged_again(self, traced: Traced, standard: Standard) -> "Failure | None":
        """What is left of it if its trace is taken as that of other steps, or held to another standard."""
        verdict = standard.verdict(traced) if self.is_studied else None
        if verdict is None:
            return self
        if (difference := verdict.difference) is None:
            return None
        return Failure(self.id, self.rule, *traced.through(difference.step), difference, standard)

    def focus_for(self, steps: Steps, judged: frozenset[Observation]) -> Focus:
        """Where to look for this failure in other steps.

        Creations are left out unless it is at one: a library that differs there does so in every case.
        """
        at_creation = judged if isinstance(self.steps[-1], Create) else frozenset()
        return tuple(at_creation if isinstance(step, Create) else judged for step in steps)

    @property
    def due_state(self) -> ExactState | None:
        return self.played.state(self.difference.step, self.difference.motion)

    @cached_property
    def symptom(self) -> Symptom:
        """That of the judged difference itself. `onset` has that of its origin."""
        index, seen = self.difference.step, self.difference.observation
        # Where refusals are not reported, a step that should be refused shows by its events.
        hides_refusal = (
            "refusal" not in self.standard.observable
            and seen not in STATE_FIELDS
            and self.trace[index].events
        )
        is_played = index < len(self.played.exact)
        if (seen == "refusal" or hides_refusal) and is_played and (refusal := self._refusal(index)):
            return refusal
        # An event that comes a frame late is missing from its own.
        return (
            Symptom(seen, "missing") if self.difference.problem == "mistimed" else self._symptom_as_judged()
        )

    @cached_property
    def onset(self) -> Onset:
        index, motion, seen = self.difference.step, self.difference.motion, self.difference.observation
        if not self.is_traced_back and self.symptom.what == "refusal":
            return Onset(index, motion, self.symptom)
        if seen == "order" and (miscounted := self._miscounted(index)):
            # A lost or extra event breaks the order too.
            motion, seen = next(iter(miscounted))
        if self.difference.target and self._writes_in_another_order(index):
            return Onset(index, motion, Symptom("order", "wrong"))
        index = self._origin_of_value()
        if self.difference.step >= len(self.played.exact) or self.difference.problem == "not-random":
            return Onset(index, motion, self._symptom_as_judged())
        onset = Onset(index, motion, self._symptom(index, motion, seen))
        if onset.symptom.how == "not finite" or not self.is_traced_back:
            return onset
        if stray := self._stray_callback(onset):
            onset = stray
        elif onset.symptom == Symptom("value", "wrong") and not self._value_fits_own_time(index, motion):
            return onset  # Whatever the library says of its time, that is not why the value is wrong.
        while onset.symptom.how != "not finite" and (earlier := self._before(onset)):
            onset = earlier
        return onset

    @cached_property
    def traits(self) -> Traits:
        return self.played.traits(self.onset.step, self.onset.motion)

    @cached_property
    def clues(self) -> Traits:
        """What it is grouped by. A trait that shrinking took away is no clue."""
        return (self.traits & self.shrunk.traits if self.shrunk else self.traits) | topic_traits(self.rule)

    @cached_property
    def facts(self) -> Traits:
        """What may be said of it. It goes by the judged difference, since the onset is only a guess."""
        return self.played.facts(self._origin_of_value(), self.difference.motion)

    @cached_property
    def numbers(self) -> tuple[float, float] | None:
        """What was due and what came, if they are numbers. Of components, those furthest apart."""
        due, actual = numbers_in(self.difference.expected), numbers_in(self.difference.actual)
        if not due or len(due) != len(actual) or not all(map(math.isfinite, due + actual)):
            return None
        pair = max(zip(due, actual, strict=True), key=lambda pair: abs(pair[0] - pair[1]))
        return pair if pair[0] != pair[1] else None

    @property
    def has_completed_before(self) -> bool:
        completions = (self.events(i, self.difference.motion, "complete")[1] for i in range(len(self.trace)))
        return sum(map(len, completions)) > 1

    def _origin_of_value(self) -> int:
        """A held value went wrong at the last step that wrote it, or should have. Anything else, at its own."""
        index, motion = self.difference.step, self.difference.motion
        earlier = range(index, -1, -1) if self.difference.observation == "value" else ()
        return next((i for i in earlier if any(self.events(i, motion, "value"))), index)

    def events(self, index: int, motion: str, seen: Observation) -> tuple[list[ExactEvent], list[Event]]:
        """Those of this observation that were due, and those in the trace."""
        due = self.played.exact[index].events if index < len(self.played.exact) else ()
        key = motion, _EVENT_OF.get(seen, seen)
        return (
            [event for event in due if (event.motion, event.event) == key],
            [event for event in self.trace[index].events if (event.motion, event.event) == key],
        )

    def figures(self, index: int, motion: str, field: str) -> tuple[object, object]:
        """A part of the state as it was due, and as the trace has it."""
        reported = (self.trace[index].motions or {}).get(motion)
        return getattr(self.played.state(index, motion), field, None), getattr(reported, field, None)

    def _miscounted(self, index: int) -> dict[tuple[str, Observation], int]:
        """By motion and kind, how many more events this step has than were due, where that is not 0."""
        if index >= len(self.played.exact):
            return {}
        surplus = Counter((event.motion, OF_EVENT[event.event]) for event in self.trace[index].events)
        surplus.subtract((event.motion, OF_EVENT[event.event]) for event in self.played.exact[index].events)
        compared = self.standard.observable - (
            {"cancel"} if NO_CANCEL_EVENT in self.standard.habits else set()
        )
        return {key: n for key, n in surplus.items() if n and key[1] in compared}

    def _writes_in_another_order(self, index: int) -> bool:
        due = [e.motion for step in self.played.exact[index:] for e in step.events if e.event == "value"]
        written = [event.motion for event in self.trace[index].events if event.event == "value"]
        return due != written and sorted(due) == sorted(written)

    def _stray_callback(self, onset: Onset) -> Onset | None:
        """The first event that set off a callback and should not have, or the reverse. All after it may follow."""
        for index in range(onset.step + 1):
            for motion, made in self.played.made.items():
                for reaction in made.on:
                    seen = OF_EVENT[reaction.event]
                    due, fired = self.events(index, motion, seen)
                    if seen in self.standard.observable and len(due) != len(fired):
                        is_the_same = (index, motion) == (onset.step, onset.motion)
                        return (
                            None if is_the_same else Onset(index, motion, self._symptom(index, motion, seen))
                        )
        return None

    def _value_fits_own_time(self, index: int, motion: str) -> bool:
        """Whether LitMotion has the library's value at the library's time. True if that cannot be told."""
        if isinstance(self.steps[index], Complete):
            return False  # What this step writes does not depend on the time.
        made, time = self.played.made.get(motion), self.figures(index, motion, "time")[1]
        if (
            not isinstance(made, Create)
            or not isinstance(time, float)
            or not isinstance(self.steps[index], Tick | Seek)
        ):
            return True
        written = tuple(replace(event, frame=None) for event in self.events(index, motion, "value")[1][-1:])
        steps = (replace(made, on=(), skip_values_during_delay=False), Seek(motion, time))
        return self.standard.accepts(Traced(steps, (StepTrace(), StepTrace(written)), only_at(1, "value")))

    def _before(self, onset: Onset) -> Onset | None:
        """An earlier or deeper difference that this one follows from."""
        index, seen = onset.step, onset.observation
        owner = self.played.lineage(index, onset.motion)[-1]
        for field in carried_into(onset):
            if self._state_differs(index - 1, owner, field) and self._lasts(index - 1, owner, field, seen):
                return Onset(index - 1, owner, self._symptom(index - 1, owner, field))
        if seen == "refusal":
            return None
        # Which of the callbacks' steps are refused can rest on the order of turns, so those are not gone by.
        if (refusal := self._refusal(index)) and (
            self.played.exact[index].refusal or self.trace[index].error
        ):
            return Onset(index, onset.motion, refusal)
        for field in DECIDING[: DECIDING.index(seen) if seen in DECIDING else None]:
            if self._state_differs(index, owner, field):
                return Onset(index, owner, self._symptom(index, owner, field))
        return None

    def _lasts(self, index: int, motion: str, field: Observation, seen: Observation) -> bool:
        """Whether a wrong state has consequences, and is not just how the library reports it."""
        if field == "time":
            return self._state_differs(index + 1, motion, field) or seen == "refusal"
        state = self.played.state(index, motion)
        return state is not None and (state.status != "Scheduled" or seen in ("refusal", field))

    def _refusal(self, index: int) -> Symptom | None:
        """How the refusals of this step differ, if they do. A callback's step is refused in an event."""
        entry, exact = self.trace[index], self.played.exact[index]
        if "refusal" not in self.standard.observable:
            return Symptom("refusal", "", exact.refusal) if exact.refusal else None
        refused = Counter(filter(None, (entry.error, *(event.error for event in entry.events))))
        due = Counter(filter(None, (exact.refusal, *(event.error for event in exact.events))))
        return (
            Symptom("refusal", min(refused - due, default=""), min(due - refused, default=""))
            if refused != due
            else None
        )

    def _state_differs(self, index: int, motion: str, field: Observation) -> bool:
        if index < 0 or field not in self.standard.observable:
            return False
        due, reported = self.figures(index, motion, field)
        if due is None or reported is None or due == reported:
            return False
        # It differs from the exact result, but rounding may allow it.
        only_this = only_at(index, field)
        return not self.standard.accepts(Traced(self.steps[: index + 1], self.trace[: index + 1], only_this))

    def _symptom(self, index: int, motion: str, seen: Observation) -> Symptom:
        if seen == "time" and (limit := self.limit_of_time(index, motion)):
            return Symptom(seen, "stops", limit)
        if seen in STATE_FIELDS:
            return state_symptom(seen, *self.figures(index, motion, seen))
        if seen == "refusal" and (refusal := self._refusal(index)):
            return refusal
        due, fired = self.events(index, motion, seen)
        if seen in ("value", "writes"):
            if self._not_finite(index, motion) and all(event.value is not None for event in due):
                return Symptom("value", "not finite")
            if (seen == "value" and due and fired) or (
                len(due) == len(fired) and self.difference.problem == "wrong"
            ):
                return Symptom("value", "wrong")
        if len(due) == len(fired) or seen == "refusal":
            return self._symptom_as_judged()
        counted: dict[Observation, Observation] = {"value": "writes", "loop_count": "loop"}
        return Symptom(counted.get(seen, seen), lost_or_extra(len(fired) - len(due)))

    def limit_of_time(self, index: int, motion: str) -> str | None:
        """Where the library's time has stopped, if it should have gone on past the start or the end."""
        (due, reported), made = self.figures(index, motion, "time"), self.played.made.get(motion)
        if not isinstance(due, Fraction) or not isinstance(reported, float):
            return None
        if reported == 0 > due:
            return "0"
        if not isinstance(made, Create) or made.loops < 0 or not isinstance(self.steps[index], Tick | Seek):
            return None
        loops = loop_times(made, Fraction(made.duration))
        return "the end" if reported == loops.origin + made.loops * loops.period < due else None

    def _symptom_as_judged(self) -> Symptom:
        difference = self.difference
        seen, how = difference.observation, difference.problem
        if seen in ("value", "writes") and how in ("wrong", "not-random"):
            is_not_finite = _is_finite(difference.expected) and not _is_finite(difference.actual)
            return Symptom("value", "not finite" if is_not_finite else how)
        if seen in STATE_FIELDS:
            return state_symptom(seen, difference.expected, difference.actual)
        if seen == "refusal":
            return Symptom(seen, self.trace[-1].error or "")
        return Symptom(seen, "wrong" if seen == "order" else how)

    def _not_finite(self, index: int, motion: str) -> str | None:
        """The first NaN or infinity that this step wrote."""
        if isinstance(made := self.played.made.get(motion), Create) and made.kind == "text":
            return None
        values = (write.value for write in self.events(index, motion, "value")[1])
        parts = (part for value in values for part in (value if isinstance(value, tuple) else (value,)))
        return next((str(part) for part in parts if part in NOT_FINITE), None)


def _is_finite(figure: str) -> bool:
    return all(map(math.isfinite, numbers_in(figure)))
