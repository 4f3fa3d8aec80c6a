"""One run of a law's case: the steps that are sent, and then what the library did in them."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from motion_oracle import Case, Event, StepTrace, Tick

from ..judging.breach import ShownRun, ShownStep
from ..protocol.features import Capabilities
from ..protocol.step_text import step_text
from ..protocol.steps import request
from ..text import counted
from .excuses import Excuse

#: The motion that a law is about. Its sequence, if it has one, is `SEQUENCE`.
MOTION, SEQUENCE = "m", "s"
#: A library may start its clock a frame late, end only once past the end, and say so a frame after that.
SETTLING_FRAMES = 4
_MOST_SHOWN = 14


class Run:
    """A step is known by its index, which each method that adds one returns."""

    reads_states = True

    def __init__(
        self, label: str, frame_seconds: float, first_values: dict[str, float], name: str = ""
    ) -> None:
        #: Completes "The value is 0.5 …".
        self.label = label
        self.frame_seconds = frame_seconds
        #: What each target holds before it is written to, by the name under which its writes are reported.
        self.first_values = first_values
        #: The id of its request, if several cases share it.
        self.name = name
        self.steps: list[Any] = []
        #: The motions whose events a report shows.
        self.watched = {MOTION, SEQUENCE}
        #: Features that it needs, though no step shows that.
        self.needs: set[str] = set()
        #: Where the motion should be, in frames.
        self.time = 0
        #: The designs under which a library throws on these steps, or refuses or declines them.
        self.excuses: list[Excuse] = []
        #: A refusal is one of the right answers to these steps, and so no reason to leave them unjudged.
        self.may_be_refused = False
        #: Whether the last frame of each tick is a step of its own, which shows whether it wrote.
        self.reads_last_frames = False
        self.trace: Sequence[StepTrace] = ()
        self._writes: dict[str, list[tuple[int, float]]] = {}
        self._firings: dict[tuple[str, str], list[int]] = {}
        self._missing: tuple[Capabilities, list[str]] | None = None

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    def may_be_declined(self, excuse: Excuse, when: bool = True) -> None:
        self.excuses += [excuse] if when else []

    def add(self, *steps: Struct) -> int:
        self.steps += steps
        return self.last

    def seconds(self, frames: float) -> float:
        return frames * self.frame_seconds

    def tick(self, frames: int, length: float = 1, time_scale: float = 1) -> int:
        """Adds frames that are `length` times the usual one, and leaves `time` to the caller."""
        for count in (frames - 1, 1) if self.reads_last_frames and frames > 1 else (frames,):
            if count > 0:
                self.add(Tick(self.seconds(length), time_scale, count))
        return self.last

    def play_to(self, time: int) -> int:
        frames, self.time = time - self.time, max(time, self.time)
        return self.tick(frames)

    def leap_to(self, time: int) -> int:
        length, self.time = time - self.time, time
        return self.tick(1, length)

    def step_to(self, time: int) -> list[int]:
        """As `play_to`, with a step for each frame so that each can be read."""
        return [self.play_to(frame) for frame in range(self.time + 1, time + 1)]

    def settle(self) -> int:
        return self.play_to(self.time + SETTLING_FRAMES)

    def request(self, name: str) -> Case:
        return request(self.name or name, self.steps, without_states=not self.reads_states)

    def missing_for(self, capabilities: Capabilities, own_request: Case) -> list[str]:
        """Many cases share a run, so this is kept."""
        if self._missing is None or self._missing[0] is not capabilities:
            self._missing = capabilities, capabilities.missing_for(own_request)
        return self._missing[1]

    # Reading the trace.

    def events(self, first: int = 0, last: int | None = None) -> Iterator[tuple[int, Event]]:
        for index in range(first, (self.last if last is None else last) + 1):
            for event in self.trace[index].events:
                yield index, event

    def load(self, trace: Sequence[StepTrace]) -> None:
        if trace is self.trace:
            return
        self.trace, self._writes, self._firings = trace, {target: [] for target in self.first_values}, {}
        for index, entry in enumerate(trace):
            for event in entry.events:
                if event.event != "value":
                    self._firings.setdefault((event.motion, event.event), []).append(index)
                elif event.motion in self._writes:
                    self._writes[event.motion].append((index, written(event)))

    def writes(
        self, first: int = 0, last: int | None = None, target: str = MOTION
    ) -> list[tuple[int, float]]:
        """The step and the value of each."""
        return [w for w in self._writes[target] if first <= w[0] and (last is None or w[0] <= last)]

    def value(self, index: int, target: str = MOTION) -> float:
        """What the target holds after this step."""
        writes = self._writes[target]
        count = bisect_right(writes, index, key=itemgetter(0))
        return writes[count - 1][1] if count else self.first_values[target]

    def fired(self, motion: str, kind: str, last: int | None = None) -> list[int]:
        """The step of each such event."""
        return [index for index in self._firings.get((motion, kind), ()) if last is None or index <= last]

    # Showing it.

    def gathered_steps(self) -> list[str]:
        return [self._text(indices) for indices in self._gathered(self.last, ())]

    def shown(self, marked: Sequence[int]) -> ShownRun:
        """Up to the last marked step."""
        rows = []
        for indices in self._gathered(max(marked), marked):
            # A run that ended in an error has no trace.
            entries = self.trace[indices[0] : indices[-1] + 1]
            events = [
                e
                for entry in entries
                for e in entry.events
                if e.motion in self.watched or e.motion in self.first_values
            ]
            seen = [_seen(events), *(f"refused as {entry.error}" for entry in entries if entry.error)]
            rows.append(ShownStep(self._text(indices), ", ".join(filter(None, seen)), indices[-1] in marked))
        if (hidden := len(rows) - _MOST_SHOWN) > 1:
            rows[3 : 3 + hidden] = [ShownStep(f"… {counted(hidden, 'more step')}")]
        return ShownRun(self.label, tuple(rows))

    def _gathered(self, last: int, marked: Sequence[int]) -> list[list[int]]:
        """The steps in groups: ticks that are alike go together, up to one that is marked."""

        def likeness(index: int) -> object:
            step = self.steps[index]
            marks_before = sum(mark < index for mark in marked)
            return (step.dt, step.time_scale, marks_before) if isinstance(step, Tick) else index

        return [list(group) for _, group in groupby(range(last + 1), likeness)]

    def _text(self, indices: list[int]) -> str:
        step = self.steps[indices[0]]
        if isinstance(step, Tick):
            step = replace(step, frames=sum(getattr(self.steps[index], "frames", 0) for index in indices))
        return step_text(step)


def is_write(event: Event) -> bool:
    return event.event == "value" and event.motion == MOTION


def written(event: Event) -> float:
    """Anything but a number counts as NaN."""
    if isinstance(event.value, float | int) or event.value in ("Infinity", "-Infinity"):
        return float(event.value)
    return math.nan


def figure(value: float) -> str:
    return f"{value + 0.0:.7g}".replace("nan", "NaN").replace("inf", "infinity")


def _seen(events: list[Event]) -> str:
    """One write for each target, and the other events in their order. It is the last, unless one is not finite."""
    shown: dict[str, Event] = {}
    for event in events:
        if event.event == "value" and (
            event.motion not in shown or math.isfinite(written(shown[event.motion]))
        ):
            shown[event.motion] = event
    words = Counter(
        f"{event.motion} = {figure(written(event))}"
        if event.event == "value"
        else f"{event.motion} {event.event}"
        for event in events
        if event.event != "value" or event is shown[event.motion]
    )
    return ", ".join(text if times == 1 else f"{text} ×{times:,}" for text, times in words.items())
