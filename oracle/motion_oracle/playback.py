"""Plays a case in exact arithmetic. This is the result that people are shown as expected."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec import Struct

from .cast import Cast
from .domain import check_inputs
from .errors import OracleError
from .model import Cancel, Case, Complete, Control, Create, Preserve, Seek, Sequence, Step, Tick
from .numbers.exact import DEFAULT_DIGITS, exact_arithmetic
from .rules import refusals, sequences, steps, values
from .rules.motion import Motion, State, new_motion, new_state
from .rules.quirks import Quirks
from .rules.values import ExactValue
from .trace import EventKind, Refusal, Status


class ExactEvent(Struct, frozen=True):
    motion: str
    event: EventKind
    #: The index in a tick; 0 in any other step.
    frame: int
    #: The motion's time and reported loop count as it fired.
    time: Fraction
    loops: int
    #: What a `value` event wrote. None stands for NaN, and for no value.
    value: ExactValue | None = None


class ExactState(Struct, frozen=True):
    status: Status
    time: Fraction | None
    completed_loops: int | None
    active: bool
    playing: bool
    #: The last write, at first `from`. None stands for NaN.
    value: ExactValue | None


class ExactStep(Struct, frozen=True):
    events: tuple[ExactEvent, ...]
    refusal: Refusal | None
    #: Every motion, those inside a sequence too.
    motions: dict[str, ExactState]


def play(case: Case, *, digits: int = DEFAULT_DIGITS, corrected: Iterable[str] = ()) -> Iterator[ExactStep]:
    """The exact result of each step. Raises `OracleError` at a step that has none."""
    check_inputs(case)
    world = _World(digits, Quirks(corrected))
    for index, step in enumerate(case.steps):
        try:
            yield world.take(step)
        except OracleError as error:
            error.step = index
            raise


class _World:
    def __init__(self, digits: int, quirks: Quirks) -> None:
        self.ar = exact_arithmetic(digits)
        self.quirks = quirks
        self.cast: Cast[Fraction] = Cast()
        self.states: dict[str, State[Fraction]] = {}
        self.held: dict[str, ExactValue | None] = {}
        self.clocks = (self.ar.zero, self.ar.zero)
        self.events: list[ExactEvent] = []
        self.frame = 0

    def take(self, step: Step) -> ExactStep:
        self.events, self.frame, refusal = [], 0, None
        if isinstance(step, Create):
            self._create(step)
        elif isinstance(step, Sequence):
            refusal = self._build(step)
        elif isinstance(step, Tick):
            for self.frame in range(step.frames):
                self._run_frame(step)
        else:
            refusal = self._control(step)
        return ExactStep(tuple(self.events), refusal, {name: self._report(name) for name in self.states})

    def _report(self, name: str) -> ExactState:
        state = self.states[name]
        time, count = (None, None) if state.status == "Disposed" else (state.time, state.count)
        return ExactState(state.status, time, count, state.active, state.playing, self.held[name])

    def _add(self, motion: Motion[Fraction]) -> None:
        self.cast.add(motion)
        self.states[motion.name] = new_state(self.ar)
        self.held[motion.name] = motion.initial

    def _create(self, create: Create) -> None:
        motion = new_motion(self.ar, create)
        self._add(motion)
        if create.immediate_bind:
            self._fire(
                motion, (self.states[motion.name], ("value",)), values.value_on_creation(self.ar, motion)
            )

    def _build(self, sequence: Sequence) -> Refusal | None:
        for index, (name, is_child) in enumerate(self.cast.items_of(sequence)):
            if refusal := refusals.refuse_child(self._find(name), self.states[name], is_child):
                refusals.require_first_item(index, name)
                return refusal
        self._add(sequences.new_sequence(self.ar, sequence, self.cast.motions))
        for name in sequences.child_names(sequence):
            self.states[name] = steps.preserve(self.states[name])
        return None

    def _find(self, name: str) -> Motion[Fraction]:
        motion, outermost = self.cast.find(name), self.cast.outermost[name]
        if outermost != name:
            refusals.require_sequence_alive(name, self.states[outermost])
        return motion

    def _run_frame(self, tick: Tick) -> None:
        increments = steps.clock_increments(self.ar, tick)
        self.clocks = steps.advance_clocks(self.clocks, increments)
        for motion in self.cast.top_level.values():
            state = self.states[motion.name]
            if state.active:
                time = steps.time_after_frame(self.ar, motion, state, self.clocks, increments)
                self._evaluate(motion, time, seeking=False)
            else:
                self.states[motion.name] = steps.dispose(state)

    def _control(self, step: Control) -> Refusal | None:
        motion, state = self._find(step.motion), self.states[step.motion]
        is_child = motion.name not in self.cast.top_level
        if refusal := refusals.refuse_step(step, motion, state, is_child, self.quirks):
            return refusal
        if isinstance(step, Seek):
            self._evaluate(motion, self.ar.number(step.time), seeking=True)
        elif isinstance(step, Complete):
            value = values.value_on_complete(self.ar, motion, self.quirks)
            self._fire(motion, steps.complete(self.ar, motion, state, self.quirks), value)
        elif isinstance(step, Cancel):
            self._fire(motion, steps.cancel(state), None)
        elif isinstance(step, Preserve):
            self.states[motion.name] = steps.preserve(state)
        else:
            self.states[motion.name] = steps.set_speed(self.ar, state, step.speed)
        return None

    def _evaluate(self, motion: Motion[Fraction], time: Fraction, *, seeking: bool) -> None:
        sample = values.sample_at(self.ar, motion, time, self.quirks)
        state = self.states[motion.name]
        self._fire(
            motion,
            steps.evaluate(motion, state, time, sample.position, self.quirks, seeking=seeking),
            sample.value,
        )

    def _fire(
        self, motion: Motion[Fraction], transition: steps.Transition[Fraction], value: ExactValue | None
    ) -> None:
        state, events = transition
        self.states[motion.name] = state
        first_to_last = sorted(motion.children or (), key=lambda child: child[1])
        for event in events:
            if event == "value" and motion.children is not None:
                assert isinstance(value, Fraction)
                for child, position in sequences.seek_order(self.ar, first_to_last, value):
                    self._evaluate(child, sequences.child_time(value, position), seeking=True)
                continue
            if first_to_last and sequences.cancels_children(event, state, self.quirks):
                for child, _ in first_to_last:
                    self._fire(child, steps.cancel(self.states[child.name]), None)
            written = value if event == "value" else None
            self.events.append(ExactEvent(motion.name, event, self.frame, state.time, state.count, written))
            if event == "value":
                self.held[motion.name] = value
