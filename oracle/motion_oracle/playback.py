"""Plays a case in exact arithmetic. This is the result that people are shown as expected."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain
from typing import Literal, ParamSpec, TypeVar

from msgspec import Struct

from . import model
from .domain import check_inputs
from .errors import OracleError
from .links import Links
from .model import Case, Reaction, Step, Tick, Trigger
from .numbers.exact import DEFAULT_DIGITS, exact_arithmetic
from .rules import frames, steps
from .rules.interpreter import Interpreter
from .rules.quirks import Quirks
from .rules.sequences import Tie
from .rules.state import Motions, State, World, Write, store_of, with_descendants
from .rules.values import ExactValue
from .trace import EventKind, Refusal, Status

T = TypeVar("T")
Arguments = ParamSpec("Arguments")
#: How a frame groups its turns. LitMotion's is by kind.
Turns = Literal["by-kind", "one-at-a-time", "all-at-once"]


class ExactEvent(Struct, frozen=True):
    motion: str
    event: EventKind
    #: The index in a tick; 0 in any other step.
    frame: int
    #: The motion's time and reported loop count as it fired; 0 for a refused step.
    time: Fraction
    loops: int
    #: What a `value` event wrote. None stands for NaN, and for no value.
    value: ExactValue | None = None
    #: Why a callback's step was refused.
    error: Refusal | None = None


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
    #: What each shared target holds, once it has been written.
    targets: dict[str, ExactValue | None] = {}
    #: The callbacks that ran, each by the index in `events` of the event that set it off.
    callbacks: dict[int, Reaction] = {}


def play(
    case: Case,
    *,
    digits: int = DEFAULT_DIGITS,
    corrected: Iterable[str] = (),
    turns: Turns = "by-kind",
    reverse: bool = False,
) -> Iterator[ExactStep]:
    """The exact result of each step. Raises `OracleError` at a step that has none.

    `turns` and `reverse` pick one of the allowed orders of turns, which only callbacks can tell apart.
    """
    check_inputs(case)
    playback = _Playback(case, digits, corrected, turns, reverse)
    for index, step in enumerate(case.steps):
        playback.take(index, step)
        yield playback.result()


def play_for(case: Case, index: int, name: str, corrected: Iterable[str]) -> ExactStep:
    """One step's result for a motion and those tied to it. The others are left out, which keeps a long case quick."""
    case = Case(case.id, case.steps[: index + 1])
    playback = _Playback(case, DEFAULT_DIGITS, corrected, "by-kind", False)
    related: set[Hashable] = playback.links.related(case, name)
    for number, step in enumerate(case.steps):
        if isinstance(step, Tick) or step.motion in related:
            playback.take(number, step)
        else:
            playback.pass_over(step)
    return playback.result()


class _Playback(Interpreter[Fraction]):
    def __init__(
        self, case: Case, digits: int, corrected: Iterable[str], turns: Turns, reverse: bool
    ) -> None:
        super().__init__(exact_arithmetic(digits), Quirks(corrected), Links(case))
        self._turns, self._reverse = turns, reverse
        self._events: list[ExactEvent] = []
        self._callbacks: dict[int, Reaction] = {}
        self._refusal: Refusal | None = None
        self._frame_index = 0
        #: In the order of creation. A gone motion's entry never changes again.
        self._reports: dict[str, ExactState] = {}

    def take(self, index: int, step: Step) -> None:
        self._start_step()
        world = self.world
        try:
            if isinstance(step, Tick):
                for frame_index in frames.start_each_frame(self, step):
                    self._frame_index = frame_index
                    self._run_frame(step.dispatcher)
                    world.newborn, world.has_grown = (), False
            else:
                steps.take_step(self, step)
        except OracleError as error:
            error.step = index
            raise
        self.frame, world.newborn, world.has_grown = None, (), False
        while self.disposed:
            name, _ = self.disposed.popitem()
            self._report(name, world.motions[name])
            self.retire(with_descendants(name, world.motions.pop(name)))

    def pass_over(self, step: Step) -> None:
        """All that an unrelated step can do is to open a store."""
        self._start_step()
        if isinstance(step, model.Create | model.Sequence):
            self.first_frames.setdefault(store_of(step), self.last_frame(step.dispatcher).number + 1)

    def _start_step(self) -> None:
        self._events, self._callbacks, self._refusal, self._frame_index = [], {}, None, 0

    def result(self) -> ExactStep:
        for name, states in self.world.motions.items():
            self._report(name, states)
        motions = {name: self._reports[name] for name in self.created if name not in self.abandoned}
        targets = {target: value for target, (_, value) in self.world.targets.items()}
        return ExactStep(tuple(self._events), self._refusal, motions, targets, self._callbacks)

    def _report(self, top: str, states: tuple[State[Fraction], ...]) -> None:
        for name, m in with_descendants(top, states):
            time, count = (None, None) if m.status == "Disposed" else (m.time, m.count)
            self._reports[name] = ExactState(m.status, time, count, m.active, m.playing, m.held)

    def _run_frame(self, dispatcher: str | None) -> None:
        world = self.world
        due = frames.motions_due(world, dispatcher)
        if not self.links.has_callbacks:
            for name in reversed(due) if self._reverse else due:
                self.act(world.motions, name, frames.take_turn)
            return
        world.due = due
        for group in self._groups(due):
            for name in (name for name in group if name in world.due):
                self.act(world.motions, name, frames.begin_turn)
            leaving = {
                name for name in group if name in world.due and world.motions[name][0].stage == "leaving"
            }
            for name in sorted(group, key=leaving.__contains__):
                if name in world.due:
                    self.take_turn(name)
        while world.due:
            self.take_turn(world.due[0])

    def _groups(self, due: tuple[str, ...]) -> list[tuple[str, ...]]:
        if self._turns == "by-kind":
            stores = {name: self.world.motions[name][0].store for name in due}
            groups = [tuple(n for n in due if stores[n] == store) for store in dict.fromkeys(stores.values())]
            return groups[::-1] if self._reverse else groups
        due = due[::-1] if self._reverse else due
        return [due] if self._turns == "all-at-once" else [(name,) for name in due]

    def deciding(self, rule: Callable[Arguments, T]) -> Callable[Arguments, T]:
        return rule

    def choose(self, options: Sequence[T]) -> T:
        return options[0]

    def in_turn(self, sequence: State[Fraction], order: Callable[[], list[Tie]]) -> Iterable[str]:
        return chain.from_iterable(order())

    def meet(self, name: str) -> None:
        """The motion stays at the stage that the order of turns has brought it to."""

    def act(
        self,
        motions: Motions[Fraction],
        name: str,
        action: Callable[[Interpreter[Fraction], State[Fraction]], T],
    ) -> T:
        return action(self, motions[name][0])

    def reach_out(self) -> None:
        """With one state for each motion, there is nothing to keep apart."""

    def worlds(self) -> Iterable[World[Fraction]]:
        return [self.world]

    def report_write(self, m: State[Fraction], write: Write[Fraction]) -> None:
        self._events.append(
            ExactEvent(m.motion.name, "value", self._frame_index, m.time, m.count, write.value)
        )

    def report_event(self, m: State[Fraction], event: Trigger | Literal["error"]) -> None:
        self._events.append(ExactEvent(m.motion.name, event, self._frame_index, m.time, m.count))

    def report_callback(self, m: State[Fraction], reaction: Reaction) -> None:
        self._callbacks[len(self._events) - 1] = reaction

    def report_refusal(self, name: str, refusal: Refusal | None) -> None:
        if not self.is_in_callback:
            self._refusal = refusal
        elif refusal:
            self._events.append(
                ExactEvent(name, "refused", self._frame_index, self.ar.zero, 0, error=refusal)
            )
