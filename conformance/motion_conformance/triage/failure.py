"""A failed case, traced back from the difference that was judged to where the library first went astray.

A fixture judges little, but its trace holds more. A wrong value in a motion whose time is wrong too is a matter of
time, and belongs with the other cases that are.
"""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from motion_oracle import Create, Difference, Event, ExactEvent, ExactState, Seek, StepTrace, Tick
from motion_oracle.acceptance.observations import OF_EVENT, STATE_FIELDS, Focus, Observation

from ..judging.figure_numbers import numbers_in
from ..loop_times import loop_times
from .simpler.steps import Steps
from .standard import Standard, Traced, is_light, only_at
from .symptom import DECIDING, NOT_FINITE, Onset, Symptom, carried_into, lost_or_extra, state_symptom
from .traits import Played, Traits, played

#: The kind of event that an observation is about, where it has another name.
_EVENT_OF: dict[str, str] = {"writes": "value", "loop_count": "loop", "refusal": "refused"}
_LARGEST = 1e300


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
    shrunk: "Failure | None" = None
    #: False if earlier and deeper differences are reported by themselves, so that this one starts where it is judged.
    is_traced_back: bool = True

    @property
    def plainest(self) -> "Failure":
        """The form of it with the fewest traits that it does not need."""
        return self.shrunk or self

    @cached_property
    def played(self) -> Played:
        return played(self.steps, self.standard.corrected) if self.is_studied else Played(self.steps, None)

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
        hides_refusal = "refusal" not in self.standard.observable and seen not in STATE_FIELDS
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
        if seen == "value":
            # A held value went wrong at the last step that wrote it, or should have.
            index = next((i for i in range(index, -1, -1) if any(self.events(i, motion, seen))), index)
        if self.difference.step >= len(self.played.exact) or self.difference.problem == "not-random":
            return Onset(index, motion, self._symptom_as_judged())
        onset = Onset(index, motion, self._symptom(index, motion, seen))
        if onset.symptom.how == "not finite" or not self.is_traced_back:
            return onset
        onset = self._stray_callback(onset) or onset
        while onset.symptom.how != "not finite" and (earlier := self._before(onset)):
            onset = earlier
        return onset

    @property
    def shows_onset(self) -> bool:
        """Whether a reader of the judged difference sees the symptom itself, and not an effect of it."""
        seen = {self.difference.observation, self.onset.observation}
        return self.onset.step == self.difference.step and (len(seen) == 1 or seen == {"value", "writes"})

    @cached_property
    def traits(self) -> Traits:
        return self.played.traits(self.onset.step, self.onset.motion)

    @cached_property
    def signs(self) -> frozenset[str]:
        """All that differs at the onset, judged or not: the kinds of event that are lost or extra, and the state."""
        index, motion = self.onset.step, self.onset.motion
        if index >= len(self.played.exact):
            return frozenset()
        signs = {f"{seen} {lost_or_extra(number)}" for (_, seen), number in self._miscounted(index).items()}
        if self.onset.observation == "time":
            is_playing = self.figures(index, motion, "status")[0] == "Playing"
            signs.add("time in play" if is_playing else "time out of play")
        for field in ("status", "completed_loops", "active"):
            due, reported = self.figures(index, self.played.lineage(index, motion)[-1], field)
            if None not in (due, reported) and due != reported:
                signs.add(field if field == "completed_loops" else f"{field} {reported}")
        return frozenset(signs)

    @cached_property
    def numbers(self) -> tuple[float, float] | None:
        """What was due at the onset and what came, if they are numbers. Of components, those furthest apart."""
        index, motion, seen = self.onset.step, self.onset.motion, self.onset.observation
        pairs = [self.figures(index, motion, seen)] if seen in STATE_FIELDS else []
        if seen == "value":
            due, fired = self.events(index, motion, seen)
            frame = self.difference.frame if self.difference.observation == "writes" else None
            pairs = [
                (wanted.value, written.value)
                for wanted, written in zip(reversed(due), reversed(fired), strict=False)
                if frame is None or wanted.frame == frame
            ]
        for wanted, got in pairs[:1]:
            if isinstance(wanted, tuple) and isinstance(got, tuple):
                wanted, got = max(zip(wanted, got, strict=False), key=_distance, default=(None, None))
            if (
                isinstance(wanted, Fraction | int)
                and isinstance(got, float | int)
                and -_LARGEST < wanted < _LARGEST
            ):
                return (float(wanted), float(got)) if float(wanted) != got else None
        return None

    @property
    def speed(self) -> float | None:
        """If a frame gave the wrong time: how far it moved the motion, as a multiple of what was due."""
        index, before = self.onset.step, self.played.state(self.onset.step - 1, self.onset.motion)
        if not (self.numbers and before and before.time is not None and isinstance(self.steps[index], Tick)):
            return None
        due, actual = (time - float(before.time) for time in self.numbers)
        return round(actual / due, 6) if due and not math.isclose(actual, due, rel_tol=1e-4) else None

    @property
    def not_finite(self) -> str:
        return self._not_finite(self.onset.step, self.onset.motion) or "NaN"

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
        return {key: n for key, n in surplus.items() if n and key[1] in self.standard.observable}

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
        if seen == "time" and (limit := self._limit_of_time(index, motion)):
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

    def _limit_of_time(self, index: int, motion: str) -> str | None:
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


def _distance(pair: tuple[object, object]) -> float:
    due, actual = pair
    return abs(float(due) - actual) if isinstance(due, Fraction) and isinstance(actual, float) else 0
