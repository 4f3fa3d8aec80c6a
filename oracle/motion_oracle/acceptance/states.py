"""What is compared when a step is over: that no event is left, the values held, and the states reported."""

import math
from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from ..numbers.enclosure import Enclosure
from ..rules.motion import Motion
from ..rules.state import State
from ..rules.values import Value
from ..trace import Event, MotionState, WireValue
from .followed import Followed
from .follower import Follower, States
from .groups import Candidate, Group
from .mismatch import REACH_OF_STATE, Mismatch, RefutedError
from .observations import STATE_FIELDS, Observation
from .written import accepted_range, admits

_UNLISTED = MotionState()
_DISPOSED = MotionState("Disposed", active=False, playing=False)


@cache
def _fields_among(observed: frozenset[Observation]) -> tuple[Observation, ...]:
    return tuple(field for field in STATE_FIELDS if field in observed)


class StateCheck:
    def __init__(self, run: Follower, keeps_writes: bool) -> None:
        self._run, self._tape = run, run.tape
        #: What is judged at this step.
        self.fields: tuple[Observation, ...] = ()
        self.judges_held = self.judges_targets = False
        self.reported: dict[str, MotionState] = {}
        self.last_reported: dict[str, MotionState] = {}
        #: The held value needs a check of its own only once some write has gone unjudged.
        self.keeps_writes = keeps_writes or bool(run.links.shared_targets)
        self._has_judged_every_write = True
        self._last_writes: dict[str, WireValue | None] = {}
        self._target_writes: dict[str, WireValue | None] = {}
        #: Gone motions whose state, or whose held value, has not been judged since it could last change.
        self.unjudged_states: dict[str, None] = {}
        self._unjudged_values: dict[str, None] = {}

    def observe(self, observed: frozenset[Observation]) -> None:
        self.fields = _fields_among(observed)
        self._has_judged_every_write = self._has_judged_every_write and "writes" in observed
        self.judges_held = "value" in observed and not self._has_judged_every_write
        self.judges_targets = "value" in observed and bool(self._run.links.shared_targets)

    def note_writes(self, events: tuple[Event, ...]) -> None:
        targets = self._run.links.shared_targets
        for event in events:
            if event.event == "value":
                self._last_writes[event.motion] = event.value
                if event.motion in targets:
                    self._target_writes[targets[event.motion]] = event.value
                if event.motion in self._run.gone:
                    self._unjudged_values[event.motion] = None

    def note_gone(self, names: list[str]) -> None:
        """A top-level motion, and then all that was inside it."""
        self.unjudged_states[names[0]] = None
        self._unjudged_values |= dict.fromkeys(names)

    def forget(self, name: str) -> None:
        self.unjudged_states.pop(name, None)
        self._unjudged_values.pop(name, None)

    def borne_out(self, candidate: Candidate, group: Group) -> Candidate | None:
        """The candidate with just those states that the trace bears out, or None if a motion has none left."""
        tape = self._tape
        if candidate.cursor < len(tape.stream):
            tape.note_extra(tape.stream[candidate.cursor], candidate.cursor)
            return None
        if tape.tracks and not self._has_every_motion(candidate, group):
            return None
        if self.judges_targets and not self._holds_targets(candidate):
            return None
        if group.unborn and self._lists_any(n for n in group.unborn if not candidate.outermost(n)):
            return None
        kept = candidate
        for rank, (name, before) in enumerate(candidate.motions.items()):
            states = self._with_events_and_values(before) if tape.tracks or self.judges_held else before
            if self.fields and states:
                states = self._with_state(name, states, rank)
            if not states:
                return None
            if states is not before:
                kept = candidate.copy() if kept is candidate else kept
                kept.motions[name] = states
        return kept

    def _has_every_motion(self, candidate: Candidate, group: Group) -> bool:
        for name in group.ties.intersection(self._tape.tracks):
            if not candidate.outermost(str(name)) and (event := self._tape.first_unread(str(name), None)):
                self._tape.note_extra(event, 0)
                return False
        return True

    def _with_events_and_values(self, states: States) -> States:
        noted = len(self._tape.mismatches)
        kept = tuple(filter(None, map(self._if_explained, states)))
        if kept:
            del self._tape.mismatches[noted:]
        return kept

    def _if_explained(self, m: State[Enclosure]) -> State[Enclosure] | None:
        assert isinstance(m, Followed)
        if event := self._tape.first_unread(m.motion.name, m.explained):
            self._tape.note_extra(event, sum(m.explained))
            return None
        if m.children is None:
            return m if not self.judges_held or self._holds(m) else None
        children = {}
        for child, states in m.children.items():
            if not (kept := self._with_events_and_values(states)):
                return None
            children[child] = kept
        return replace(m, children=children)

    def _holds(self, m: State[Enclosure]) -> bool:
        actual = self._last_writes.get(m.motion.name, getattr(m.motion.given, "start", None))
        return self._admits(m.motion, m.held, actual, None)

    def _holds_targets(self, candidate: Candidate) -> bool:
        return all(
            self._admits(motion, value, self._target_writes.get(target), target)
            for target, (motion, value) in candidate.targets.items()
        )

    def _admits(
        self,
        motion: Motion[Enclosure],
        value: Value[Enclosure] | None,
        actual: WireValue | None,
        target: str | None,
    ) -> bool:
        if admits(motion, value, actual, self._tape.resolution):
            return True
        accepted = accepted_range(motion, value, self._tape.resolution)
        self._tape.mismatches.append(Mismatch("value", motion.name, "wrong", accepted, actual, target=target))
        return False

    def _with_state(self, name: str, states: States, rank: int = 0) -> States:
        reported = self.reported.get(name) or self._left_out(name)
        m, time = states[0], reported.time
        # Nearly always there is one state, and it plainly has every field.
        if (
            len(states) == 1
            and m.status == reported.status != "Disposed"
            and type(time) is float
            and m.time.lo <= time <= m.time.hi
            and m.count == reported.completed_loops
            and m.active == reported.active
            and m.playing == reported.playing
        ):
            if m.time.lo == m.time.hi:
                return states
        else:
            states = self._matching(name, states, reported, rank)
        if isinstance(time, float) and "time" in self.fields:
            for m in states:
                _narrow(m, time)
        return states

    def _matching(self, name: str, states: States, reported: MotionState, rank: int) -> States:
        if reported == _DISPOSED and all(m.status == "Disposed" for m in states):
            return states
        for index, field in enumerate(self.fields):
            actual = getattr(reported, field)
            if not (matching := tuple(m for m in states if _allows(state_field(m, field), actual))):
                reach = REACH_OF_STATE + rank * len(STATE_FIELDS) + index
                self._tape.mismatches += [
                    Mismatch(field, name, "wrong", state_field(m, field), actual, reach=reach) for m in states
                ]
                return ()
            states = matching
        return states

    def _left_out(self, name: str) -> MotionState:
        """A motion may be left out once it has been reported as disposed, and that report then stands."""
        last = self.last_reported.get(name, _UNLISTED)
        is_disposed = all(getattr(last, field) in (None, getattr(_DISPOSED, field)) for field in STATE_FIELDS)
        return last if is_disposed else _UNLISTED

    def _lists_any(self, absent: Iterable[str]) -> bool:
        """Whether the trace gives a state to a motion that does not exist."""
        for name in absent:
            for field in self.fields if name in self.reported else ():
                if (actual := getattr(self.reported[name], field)) is not None:
                    self._tape.mismatches.append(
                        Mismatch(field, name, "wrong", None, actual, reach=REACH_OF_STATE)
                    )
                    return True
        return False

    def check_the_rest(self) -> None:
        """Checks what the trace says of motions that are gone, or were never created."""
        run, tape = self._run, self._tape
        if self.fields:
            others = [
                name for name, state in self.reported.items() if state != _DISPOSED or name not in run.gone
            ]
            for name in (*self.unjudged_states, *others):
                states = run.gone.get(name)
                if states and not states[0].in_sequence and not self._with_state(name, states):
                    raise RefutedError(tape.mismatches)
            if self._lists_any(name for name in others if name not in run.created):
                raise RefutedError(tape.mismatches)
        for name in self._unjudged_values if self.judges_held else ():
            tape.mismatches.clear()
            if run.gone[name][0].children is None and not any(map(self._holds, run.gone[name])):
                raise RefutedError(tape.mismatches)
        if self.fields:
            self.unjudged_states.clear()
        if self.judges_held:
            self._unjudged_values.clear()


def state_field(m: State[Enclosure], field: Observation) -> object:
    if field in ("time", "completed_loops") and m.status == "Disposed":
        return None
    return m.count if field == "completed_loops" else getattr(m, field)


def _allows(accepted: object, actual: object) -> bool:
    if isinstance(accepted, Enclosure):
        return isinstance(actual, int | float) and accepted.lo <= actual <= accepted.hi
    return accepted == actual


def _narrow(m: State[Enclosure], reported: float) -> None:
    """In place, since every candidate that shares the state is held to the same report."""
    # A port with exact time reports the nearest binary64 number, so an ulp is left on each side.
    lo, hi, time = math.nextafter(reported, -math.inf), math.nextafter(reported, math.inf), m.time
    if time.lo < lo or time.hi > hi:
        m.time = Enclosure(lo if lo > time.lo else time.lo, hi if hi < time.hi else time.hi)
