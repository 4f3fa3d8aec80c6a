"""One way through a program: its steps, the time that the program should be at, and what is to be checked."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from motion_oracle import Append, Join, Reaction
from motion_oracle.model import Item

from ..protocol.law_steps import (
    Call,
    ProgramCreate,
    ProgramInsert,
    ProgramInterval,
    ProgramSequence,
    Target,
    Use,
)
from .errors import assume
from .excuses import ENDS_AT_CREATION, NEGATIVE_TIME, NO_ENDLESS_INSTANT, NO_LENGTH, REREADS_START, Excuse
from .layout import SHARED, SPAN, Node, layout_of
from .program import BEAT, EXACT_FRAME, Program
from .run import Run
from .stage import Fit

#: Frames after the end in which a late ending can still be timed.
AFTERMATH = 10


@dataclass(frozen=True)
class Reading:
    """After this step the program should be at this time, give or take `slack` frames."""

    step: int
    time: float
    slack: int
    #: Whether it got here through the same frames as plain playback, so that even an old value must be the same.
    is_on_path: bool
    #: Whether it has played before, so that a motion that waits may hold its end value.
    is_replayed: bool
    #: Whether this very step jumped here, so that an event may still be to come.
    has_jumped: bool = False
    may_have_gone_back: bool = False


@dataclass(frozen=True)
class Silence:
    """A span in which nothing may happen."""

    #: Gives the first step and the frame in it, which after a callback only the trace can tell.
    beginning: Callable[[], tuple[int, int]]
    last: int
    #: Completes "The value changes …".
    when: str


class Route(Run):
    """Everything is read in the middle of a beat, where no part begins or ends."""

    reads_states = False

    def __init__(self, program: Program, fit: Fit) -> None:
        self.program, self.layout, self.fit = program, layout_of(program.root), fit
        frame = program.frame * (fit.time_factor if program.frame == EXACT_FRAME else 1)
        first_values = {name: value * fit.value_factor for name, value in self.layout.first_values.items()}
        super().__init__("", frame, first_values, f"law/run/{program.spelt()}{fit.run_suffix}")
        self.handle = self.layout.root.name
        self.watched = {node.name for node in self.layout.nodes}
        self.state: Literal["playing", "finished", "canceled", "over", "unknown"] = "playing"
        self.readings: list[Reading] = []
        self.slack, self.is_on_path, self.is_replayed, self.reads_every_frame = 0, True, False, False
        #: The steps that undo a pause or another speed, when the program is next to play on.
        self.pending: list[Struct] = []
        self.is_backwards = False
        #: The first step of the latest play, how often it is to complete, and which of its parts' events are due.
        self.play_start, self.completions_due = 0, 1
        self.events_due: Literal["all", "some", "none", "any"] = "all"
        #: After this step, a library whose seeks pause shows no more.
        self.sought: int | None = None
        self.silences: list[Silence] = []
        #: A law's own claims, the designs under which this route shows nothing, and what it no longer plays.
        self.claims: list[Callable[[], object]] = []
        self.void_under: list[Excuse] = []
        self.dropped: set[str] = set()
        self.has_own_path = self.has_silent_children = False
        self.create()

    # Creating.

    def create(self, without: Node | None = None) -> None:
        root = self.layout.root
        self.steps[:] = [step for step in self.steps if isinstance(step, Use)]
        if SHARED in self.first_values:
            self.add(Target(SHARED, self.first_values[SHARED]))
        self.created = self.add(*self.creation_of(root, without))
        instant = [node for node in self.layout.nodes if not node.once and node.part.kind != "call"]
        self.may_be_declined(NO_LENGTH, bool(instant))
        self.may_be_declined(ENDS_AT_CREATION, bool(instant))
        self.may_be_declined(NO_ENDLESS_INSTANT, self.layout.is_endless and not root.once)
        self.may_be_declined(NEGATIVE_TIME, min(root.part.duration, root.delay) < 0)

    def creation_of(self, node: Node, without: Node | None = None) -> Iterator[Struct]:
        part, scale = node.part, self.fit.value_factor
        if part.kind == "call":
            yield Call(node.name)
            return
        timing: dict[str, Any] = {
            "motion": node.name,
            "ease": part.ease,
            "delay": self.seconds(node.delay),
            "delay_type": part.delay_type,
            "loops": part.loops,
            "loop_type": part.loop_type,
            "reports_start": "start" in self.fit.observed,
        }
        if part.kind == "tween":
            yield ProgramCreate(
                start=node.start * scale,
                end=(node.start + SPAN) * scale,
                duration=self.seconds(part.duration * BEAT),
                writes_to=SHARED if part.target else None,
                reads_start=part.target in ("reads", "relative"),
                relative=part.target == "relative",
                **timing,
            )
            return
        items: list[Item] = []
        for child in node.children:
            items += [ProgramInterval(self.seconds(child.part.wait * BEAT))] if child.part.wait else []
            if child is not without:
                yield from self.creation_of(child)
                items.append(self.item_of(child))
        yield ProgramSequence(items=tuple(items), **timing)

    def item_of(self, child: Node) -> Item:
        if child.part.at is not None:
            return ProgramInsert(child.name, self.seconds(child.place))
        return Join(child.name) if child.part.join else Append(child.name)

    def seconds(self, frames: float) -> float:
        return round(frames * self.frame_seconds, 12)

    def amend(self, name: str, **fields: Any) -> None:
        """Changes the step that made this part."""
        index = next(i for i, step in enumerate(self.steps) if getattr(step, "motion", None) == name)
        self.steps[index] = replace(self.steps[index], **fields)

    def react(self, name: str, event: Any, *steps: Any) -> None:
        self.amend(name, on=(Reaction(event, steps=steps),))

    # Playing.

    @property
    def is_running(self) -> bool:
        """Whether no library has ended the program yet."""
        return self.state == "playing" and (self.layout.is_endless or self.time < self.layout.length)

    @property
    def is_inside(self) -> bool:
        return self.state == "playing" and self.layout.is_inside(self.time)

    @property
    def is_untouched(self) -> bool:
        return self.last == self.created

    def tell(self, words: str) -> None:
        """Adds to the label, which completes "The value is 3 …"."""
        self.label = f"{self.label} and {words}" if self.label else words

    def carry_on(self) -> None:
        self.add(*self.pending)
        self.pending, self.is_backwards = [], False

    def play(self, beats: int) -> None:
        if beats:
            assume(self.state == "playing")
            self.carry_on()
        for _ in range(beats):
            frames = BEAT if self.time % BEAT else BEAT // 2
            for stretch in [1] * frames if self.reads_every_frame else [frames]:
                self.go(stretch, stretch)

    def go(self, advance: int, frames: int, length: float = 1, time_scale: float = 1) -> None:
        """Ticks that take the program on by `advance` frames of its own time, and a reading."""
        self.tick(frames, length, time_scale)
        self.time += advance
        self.read(self.time, has_jumped=frames == 1 and advance > 1)

    def read(self, time: float, *, has_jumped: bool = False) -> None:
        # Plain playback of an endless program goes only so far.
        if self.layout.is_endless and time + self.slack > self.layout.length + AFTERMATH:
            return
        if self.layout.reads_first_value and self.readings and time < self.readings[-1].time:
            self.void_under.append(REREADS_START)
        state = self.slack, self.is_on_path, self.is_replayed, has_jumped, self.events_due == "any"
        self.readings.append(Reading(self.last, time, *state))

    def leave_path(self, events_due: Literal["all", "some", "none", "any"], slack: int = 1) -> None:
        """`some` of the parts' events may be lost, `none` is required, or `any` may even come again."""
        self.is_on_path, self.slack = False, self.slack + slack
        self.events_due = max(self.events_due, events_due, key=("all", "some", "none", "any").index)

    def wait(self, frames: int, when: str, time_scale: float = 1) -> None:
        """Frames in which nothing may happen."""
        first = self.last + 1
        self.silences.append(Silence(lambda: (first, 0), self.tick(frames, 1, time_scale), when))

    def hurry(self, frames: int) -> int:
        """That long, in frames of a beat. It saves time where the program should be over."""
        return self.tick(math.ceil(frames / BEAT), BEAT)

    def wait_out(self, when: str) -> None:
        """Nothing may happen from now to well past the end."""
        first = self.tick(BEAT)
        self.silences.append(Silence(lambda: (first, 0), self.hurry(self.frames_left + 2 * BEAT), when))

    @property
    def frames_left(self) -> int:
        return max(self.layout.length - self.time, 0)

    def finish(self) -> None:
        """Plays to well past the end, or for an endless program as far as it is watched."""
        if self.state == "playing":
            self.play(max(1, math.ceil((self.layout.length + AFTERMATH - BEAT - self.time) / BEAT)))
            if not self.layout.is_endless:
                # Time for a library that is slower by design, such as one whose loops go there and back.
                self.hurry(self.layout.length + 2 * AFTERMATH)
                self.read(math.inf)
                self.state = "finished"


class Plain(Route):
    """The program played straight through, with a step for each frame. Other routes are compared with it."""

    def __init__(self, program: Program, fit: Fit) -> None:
        super().__init__(program, fit)
        self.label = "when it plays straight through"
        self.step_to(max(self.layout.length, 0) + AFTERMATH)
        self.last_frame = self.time
        if not self.layout.is_endless:
            self.play_to(2 * self.layout.length - 2)
            self.play_to(2 * self.layout.length + 3 * AFTERMATH)

    def step_at(self, time: float) -> int:
        return self.last if time > self.last_frame else self.created + int(max(time, 0))

    def frame_of(self, step: int) -> float:
        """Infinite for the long steps at the end."""
        frame = max(step - self.created, 0)
        return frame if frame <= self.last_frame else math.inf
