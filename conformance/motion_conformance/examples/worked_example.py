"""A case's results step by step, and what else conforms. These are the entries of `eval --case --json`."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from motion_oracle import (
    Case,
    Complete,
    Create,
    Enclosure,
    ExactEvent,
    ExactState,
    ExactStep,
    Possibility,
    Reaction,
    Scrambled,
    SetSpeed,
    Shaken,
    Tick,
    decimal_text,
    play,
)
from motion_oracle.acceptance.survey import survey_or_bound
from motion_oracle.acceptance.written import Accepted, contains
from motion_oracle.binary32 import half_ulp32
from motion_oracle.model import Timing, all_steps
from motion_oracle.numbers.exact import DEFAULT_DIGITS
from motion_oracle.playback import Turns
from motion_oracle.rules.values import ExactValue
from motion_oracle.trace import EventKind, Refusal, Status

from ..protocol.step_text import step_text
from .open_frames import allowed_frames, has_completed, has_looped, survey_around
from .short_numbers import short_accepted, short_time, value_text

#: Open frames are found for this many events at each end of a tick, since each costs the survey a few steps.
_EVENTS_SURVEYED = 50
#: By the grouping of turns, and whether it is reversed.
_OTHER_ORDERS: dict[tuple[Turns, bool], str] = {
    ("one-at-a-time", False): "one motion at a time",
    ("all-at-once", False): "all motions at once",
    ("by-kind", True): "the kinds in reverse",
    ("one-at-a-time", True): "one at a time, newest first",
    ("all-at-once", True): "all at once, newest first",
}


class WorkedEvent(Struct, omit_defaults=True):
    motion: str
    event: EventKind
    #: The index in its tick, from 0.
    frame: int
    value: str | None = None
    loops: int | None = None
    error: Refusal | None = None
    #: What its callback does.
    callback: list[str] | None = None
    #: Every index that conforms, where there is more than one.
    frames: list[int] | None = None


class OtherState(Struct, frozen=True):
    """Its numbers are ranges. The time is left out if the exact one is in its range."""

    status: Status
    time: str | None
    completed_loops: int | None
    value: str | None


class WorkedState(Struct):
    """Exact numbers are text, since JSON readers would round them."""

    status: Status
    time: str | None
    completed_loops: int | None
    value: str | None
    accepted: list[object]
    #: The states that conform as well.
    others: list[OtherState] | UnsetType = UNSET


class WorkedTarget(Struct):
    value: str
    #: The values that conform as well.
    others: list[str]


class OtherOrder(Struct):
    turns: str
    #: The events of the motions that fare differently.
    events: dict[str, list[WorkedEvent]]


class WorkedStep(Struct):
    step: str
    refusal: Refusal | None
    events: list[WorkedEvent]
    motions: dict[str, WorkedState]
    targets: dict[str, WorkedTarget] | UnsetType = UNSET
    other_orders: list[OtherOrder] | UnsetType = UNSET


class WorkedExample:
    """`digits` is the precision of exact numbers. With None they are shown short."""

    def __init__(self, case: Case, digits: int | None, corrected: Iterable[str] = ()) -> None:
        self.case, self._digits, self._corrected = case, digits, tuple(corrected)
        self.survey = survey_or_bound(case, corrected=self._corrected, patient=True)
        every_step = list(all_steps(case.steps))
        self._made = {step.motion: step for step in every_step if isinstance(step, Timing)}
        self._has_binary32_times = any(
            isinstance(step, Complete | SetSpeed) or (isinstance(step, Tick) and step.time_scale != 1)
            for step in every_step
        )

    def exact_steps(self) -> list[WorkedStep]:
        steps = self.steps_of(self.play())
        if self.survey.has_open_decision:
            self._add_open_frames(steps)
        if self.survey.depends_on_turns:
            self._add_other_orders(steps)
        return steps

    def steps_of(self, results: Iterable[ExactStep]) -> list[WorkedStep]:
        steps = []
        for index, result in enumerate(results):
            after, may_hold = self.survey.after[index], self.survey.targets[index]
            events = [
                self._event(event, after.get(event.motion, []), result.callbacks.get(place))
                for place, event in enumerate(result.events)
            ]
            motions = {name: self._state(name, m, after.get(name, [])) for name, m in result.motions.items()}
            targets = {name: self._target(value, may_hold[name]) for name, value in result.targets.items()}
            text = step_text(self.case.steps[index])
            steps.append(WorkedStep(text, result.refusal, events, motions, targets or UNSET))
        return steps

    def play(self, order: tuple[Turns, bool] = ("by-kind", False)) -> Iterator[ExactStep]:
        digits, (turns, reverse) = self._digits or DEFAULT_DIGITS, order
        return play(self.case, digits=digits, corrected=self._corrected, turns=turns, reverse=reverse)

    def _event(self, event: ExactEvent, after: list[Possibility], reaction: Reaction | None) -> WorkedEvent:
        worked = WorkedEvent(event.motion, event.event, event.frame, error=event.error)
        if event.event == "value":
            accepted = [state.value for state in after]
            worked.value = value_text(self._made[event.motion], event.value, accepted, self._digits)
        elif event.event == "loop":
            worked.loops = event.loops
        worked.callback = _actions(reaction) if reaction else None
        return worked

    def _state(self, name: str, state: ExactState, possible: list[Possibility]) -> WorkedState:
        has_value = isinstance(self._made[name], Create)
        accepted = [one.value for one in possible] if has_value else []
        others = dict.fromkeys(filter(None, (_if_other(one, state, has_value) for one in possible)))
        return WorkedState(
            state.status,
            None if state.time is None else self._time_text(state.time, possible),
            state.completed_loops,
            value_text(self._made[name], state.value, accepted, self._digits) if has_value else None,
            accepted_fields(accepted),
            list(others) or UNSET,
        )

    def _time_text(self, time: Fraction, possible: list[Possibility]) -> str:
        if self._digits:
            return decimal_text(time, self._digits)
        # A time that comes from a binary32 speed or total duration needs no more digits than that has.
        slack = half_ulp32(float(time)) if self._has_binary32_times else 0.0
        return short_time(time, (Enclosure(p.time.lo - slack, p.time.hi + slack) for p in possible if p.time))

    def _target(self, value: ExactValue | None, accepted: list[Accepted | None]) -> WorkedTarget:
        others = dict.fromkeys(short_accepted(one) for one in accepted if not _is_value(one, value))
        return WorkedTarget(value_text(None, value, accepted, self._digits), list(others))

    def _add_open_frames(self, steps: list[WorkedStep]) -> None:
        marked: dict[int, list[WorkedEvent]] = {}
        for index, (step, worked) in enumerate(zip(self.case.steps, steps, strict=True)):
            events = [event for event in worked.events if event.event in ("loop", "complete")]
            if events and isinstance(step, Tick) and step.frames > 1:
                marked[index] = events[:_EVENTS_SURVEYED] + events[-_EVENTS_SURVEYED:]
        if not marked:
            return
        frames = {index: [event.frame + 1 for event in events] for index, events in marked.items()}
        for index, after in survey_around(self.case, frames, self._corrected, self.survey.is_exact).items():
            for event in marked[index]:
                has_fired = has_completed if event.loops is None else has_looped(event.loops)
                allowed = allowed_frames(after, event.motion, event.frame + 1, has_fired)
                event.frames = [frame - 1 for frame in allowed] if len(allowed) > 1 else None

    def _add_other_orders(self, steps: list[WorkedStep]) -> None:
        """An order is shown at the first step where it changes some motion's events, unless another did the same."""
        shown = []
        for order, name in _OTHER_ORDERS.items():
            for index, (step, other) in enumerate(zip(steps, self.steps_of(self.play(order)), strict=True)):
                ours, theirs = _by_motion(step.events), _by_motion(other.events)
                differing = {
                    motion: theirs.get(motion, [])
                    for motion in ours | theirs
                    if _happenings(ours.get(motion, [])) != _happenings(theirs.get(motion, []))
                }
                if differing and (index, differing) not in shown:
                    shown.append((index, differing))
                    step.other_orders = [*(step.other_orders or ()), OtherOrder(name, differing)]
                if differing:
                    break


def _actions(reaction: Reaction) -> list[str]:
    """A new motion's own callbacks are left out, as they are shown when they run."""
    steps = [step_text(replace(s, on=()) if isinstance(s, Timing) else s) for s in reaction.steps]
    return [*steps, "throw"] if reaction.throws else steps


def _by_motion(events: list[WorkedEvent]) -> dict[str, list[WorkedEvent]]:
    found: dict[str, list[WorkedEvent]] = {}
    for event in events:
        found.setdefault(event.motion, []).append(event)
    return found


def _happenings(events: list[WorkedEvent]) -> list[object]:
    return [(event.event, event.frame, event.value, event.loops, event.error) for event in events]


def _if_other(possible: Possibility, state: ExactState, has_value: bool) -> OtherState | None:
    is_on_time = possible.time is None or state.time is None or _is_value(possible.time, state.time)
    same_place = (possible.status, possible.completed_loops) == (state.status, state.completed_loops)
    if is_on_time and same_place and (not has_value or _is_value(possible.value, state.value)):
        return None
    time = None if is_on_time else short_accepted(possible.time)
    value = short_accepted(possible.value) if has_value else None
    return OtherState(possible.status, time, possible.completed_loops, value)


def _is_value(accepted: Accepted | None, value: ExactValue | None) -> bool:
    if accepted is None or value is None or isinstance(value, str | Scrambled):
        return accepted == value
    if isinstance(value, Shaken):
        value = value.centre if len(value.centre) > 1 else value.centre[0]
    return contains(accepted, float(value) if isinstance(value, Fraction) else [*map(float, value)])


def accepted_fields(accepted: Sequence[Accepted | None]) -> list[object]:
    """For JSON: `[lo, hi]` of a number, a list of those for components, a text, or the fields of a scrambled one."""

    def fields(one: Accepted) -> object:
        if isinstance(one, Enclosure):
            return [one.lo, one.hi]
        return [*map(fields, one)] if isinstance(one, tuple) else one

    return [fields(one) for one in dict.fromkeys(accepted) if one is not None]
