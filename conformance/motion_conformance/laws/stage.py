"""What every law works with: it puts a scenario's motion into runs, and compares what they show."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from motion_oracle import Append, Create, Insert, Interval, Reaction, Seek, Tick
from motion_oracle import Sequence as SequenceStep
from motion_oracle.model import CallbackStep, Item

from .excuses import NO_LENGTH, Excuse
from .run import MOTION, SEQUENCE, SETTLING_FRAMES, Run, figure
from .scenario import EXACT_RATE, Scenario

#: Two runs agree to within this share of the span. Rounding stays far below it, and an eye needs more.
_AGREEMENT = 1e-3
#: Many libraries count whole milliseconds, and not all declare it.
_LEAST_TIME_STEP = 0.001
#: A bound on the slope of each family of eases, with room for other constants. The others are polynomial or sine.
_STEEPNESS = {"Linear": 2, "Back": 20, "Bounce": 20, "Expo": 20, "Circ": 20, "Elastic": 60}
_USUAL_STEEPNESS = 10
_STEEPNESS_OF_PUNCH = 35
#: A value that should be exact may be off by this share of its size: some 80 binary32 roundings.
_EXACTNESS = 1e-5


@dataclass(frozen=True)
class Fit:
    """How cases are fitted to what a library declares."""

    value_resolution: float = 0.0
    time_resolution: float = 0.0
    #: Times and values are multiplied by these, so that a coarse library can tell them apart.
    time_factor: int = 1
    value_factor: int = 1
    observed: frozenset[str] = frozenset()


class BrokenError(Exception):
    """A law is broken. `marked` has the steps that show it, for each run that does."""

    def __init__(
        self, symptom: str, summary: str, marked: dict[Run, Sequence[int]], unless: Sequence[Excuse] = ()
    ) -> None:
        super().__init__(summary)
        #: The designs under which this is no bug.
        self.unless = unless
        #: What kind of thing is wrong. Shrinking keeps it, so that it does not drift to another bug.
        self.symptom = symptom
        self.summary, self.marked = summary, marked


class NothingToJudgeError(Exception):
    """The case did not get to what it is about, and no library has to. The text says why."""


class Stage:
    def __init__(self, scenario: Scenario, fit: Fit) -> None:
        self.scenario, self.fit = scenario, fit
        self.frame_seconds = (fit.time_factor if scenario.rate == EXACT_RATE else 1) / scenario.rate
        self.start, self.end = scenario.start * fit.value_factor, scenario.end * fit.value_factor
        #: For a punch, `end` is the strength.
        self.span = self.end if scenario.kind == "punch" else self.end - self.start
        #: The name that steps act on.
        self.handle = SEQUENCE if scenario.inside else MOTION

    def seconds(self, frames: int) -> float:
        if self.scenario.rate == EXACT_RATE:
            return frames * self.frame_seconds
        return frames / self.scenario.rate

    def when(self, frames: int) -> str:
        return f"{figure(self.seconds(frames))} s"

    @property
    def horizon(self) -> int:
        """By then the motion has ended, even where a yoyo's loop is there and back, or a delay follows the last."""
        return 2 * (self.scenario.length + self.scenario.delay + SETTLING_FRAMES)

    # Building runs.

    def empty_run(self, label: str) -> Run:
        run = Run(label, self.frame_seconds, self.start)
        run.reads_last_frames = self._may_pause
        run.may_be_declined(NO_LENGTH, not self.scenario.duration)
        return run

    @property
    def _may_pause(self) -> bool:
        """Libraries differ in which loops a delay comes before, whatever its type."""
        return self.scenario.delay > 0 and self.scenario.loops != 1

    def run(self, label: str, played_to: int = 0, **options: Any) -> Run:
        run = self.empty_run(label)
        run.add(*self.creation(**options))
        run.play_to(played_to)
        return run

    def motion(self, **options: Any) -> Create:
        """The motion by itself, with its own delay and loops unless an outer sequence has them."""
        s = self.scenario
        timing = {} if s.inside == "outer" else self._timing()
        values = {"kind": s.kind, "start": self.start, "end": self.end, "ease": s.ease}
        return Create(
            **{"motion": MOTION, "duration": self.seconds(s.duration), **values, **timing, **options}
        )

    def creation(self, **options: Any) -> list[CallbackStep]:
        """The steps that create the motion, and any sequence around it."""
        s = self.scenario
        if not s.inside:
            return [self.motion(**options)]
        if s.inside == "outer":
            outer = SequenceStep(motion=SEQUENCE, items=(Append(MOTION),), **self._timing())
            return [self.motion(**options), outer]
        if s.inside == "child":
            return [self.motion(**options), self.sequence(Insert(MOTION, self.seconds(s.place)))]
        inner = self.sequence(Append(MOTION), name="inner")
        return [self.motion(**options), inner, self.sequence(Insert("inner", self.seconds(s.place)))]

    def sequence(self, *items: Item, name: str = SEQUENCE) -> SequenceStep:
        # Whether a child of no length is inside a sequence that ends on it is a choice of side at a boundary.
        s = self.scenario
        room = () if s.duration else (Interval(self.seconds(s.earlier + s.length + 2)),)
        return SequenceStep(motion=name, items=(*items, *room))

    def other(self, name: str, frames: int, *on: Reaction, **options: Any) -> Create:
        """A motion of the same kind, since a library may keep each kind apart, with values of its own."""
        values = {
            "kind": self.scenario.kind,
            "start": self.start + 3 * self.span,
            "end": self.end - 5 * self.span,
        }
        return Create(**{"motion": name, "duration": self.seconds(frames), "on": on, **values, **options})

    def beside(self, label: str, others: Sequence[CallbackStep]) -> Run:
        """A run in which the others are created before the motion, or after it if they are `newer`."""
        run, own = self.empty_run(label), self.creation()
        run.add(*((*own, *others) if self.scenario.newer else (*others, *own)))
        return run

    def seek(self, run: Run, time: int) -> int:
        run.time = time
        return run.add(Seek(self.handle, self.seconds(time)))

    def _timing(self) -> dict[str, Any]:
        s = self.scenario
        timing = {"delay_type": s.delay_type, "loops": s.loops, "loop_type": s.loop_type}
        return {"delay": self.seconds(s.delay), **timing}

    # Comparing.

    def rounding(self, value: float) -> float:
        """How far a value that should be exact may be off."""
        return _EXACTNESS * max(abs(self.start), abs(self.end), abs(value)) + self.fit.value_resolution

    def is_at(self, value: float, exact: float) -> bool:
        return abs(value - exact) <= self.rounding(exact)

    def slack(self, share: float) -> float:
        """That share of the span, and what rounding adds to it in two runs."""
        return share * abs(self.span) + 2 * self.rounding(0) + (1 if self.scenario.is_whole else 0)

    def agree(self, one: float, other: float) -> bool:
        return abs(one - other) <= self._tolerance + _EXACTNESS * abs(one)

    @cached_property
    def _tolerance(self) -> float:
        """Allows for a time that is off by one step of the library's clock, or by two that the speed multiplies."""
        s = self.scenario
        if not s.duration:
            return self.slack(_AGREEMENT)
        steps = 1 if s.speed == 1 else 2 * max(1, abs(s.speed))
        fraction = steps * max(self.fit.time_resolution, _LEAST_TIME_STEP) / self.seconds(s.duration)
        family = s.ease.removeprefix("In").removeprefix("Out")
        share = fraction * _STEEPNESS.get(family, _USUAL_STEEPNESS)
        # Where a circle is vertical, the value moves by the square root.
        share += math.sqrt(2 * fraction) if family == "Circ" else 0
        return self.slack(_AGREEMENT + share * (_STEEPNESS_OF_PUNCH if s.kind == "punch" else 1))

    def same_value(self, when: str, first: Run, at: int | Sequence[int], second: Run, second_at: int) -> None:
        """With several steps of the first run, any may match. The first of them is the one that should."""
        indices = [at] if isinstance(at, int) else at
        value = second.value(second_at)
        if not any(self.agree(first.value(index), value) for index in indices):
            figures = f"{figure(first.value(indices[0]))} {first.label}, but {figure(value)} {second.label}"
            raise BrokenError(
                "value", f"{when} the value is {figures}.", {first: indices[:1], second: [second_at]}
            )

    def same_place(self, time: int, first: Run, at: int | Sequence[int], second: Run, second_at: int) -> None:
        """As `same_value`, unless the first run may be in a pause, where its target just holds an old value."""
        indices = [at] if isinstance(at, int) else at
        if not self._may_pause or all(first.writes(index, index) for index in indices):
            self.same_value(f"At {self.when(time)}", first, at, second, second_at)

    def same_count(self, motion: str, kind: str, first: Run, at: int, second: Run, second_at: int) -> None:
        one, other = first.fired(motion, kind, at), second.fired(motion, kind, second_at)
        if len(one) != len(other):
            figures = f"{times(len(one))} {first.label}, but {times(len(other))} {second.label}"
            summary = f"The {kind} event of {motion} fires {figures}."
            raise BrokenError(f"{kind} events", summary, {first: [at], second: [second_at]})

    def same_ending(self, first: Run, second: Run) -> None:
        """Both runs have been played to the horizon."""
        self.same_count(self.handle, "complete", first, first.last, second, second.last)
        if first.fired(self.handle, "complete"):
            self.same_value("At the end", first, first.last, second, second.last)

    def completion(self, run: Run, motion: str | None = None, unless: Sequence[Excuse] = ()) -> int:
        """The step in which a motion that has been played past its end first completes."""
        if fired := run.fired(motion or self.handle, "complete"):
            return fired[0]
        summary = f"The complete event of {motion or self.handle} never fires {run.label}."
        raise BrokenError("never completes", summary, {run: [run.last]}, unless)

    def completes_once(self, run: Run) -> None:
        self.completion(run)
        if len(fired := run.fired(self.handle, "complete")) > 1:
            summary = f"The complete event of {self.handle} fires {times(len(fired))} {run.label}."
            raise BrokenError("completes again", summary, {run: fired[:3]})

    def require_movement(self, run: Run) -> None:
        """A motion that is left alone for a whole loop gets well away from its start."""
        s, creation = self.scenario, self.creation()
        if s.duration < 4 or s.kind == "punch" or not self.span or run.steps[: len(creation)] != creation:
            return
        frames = 0
        for index, step in enumerate(run.steps[len(creation) :], len(creation)):
            if not isinstance(step, Tick) or (step.dt, step.time_scale) != (self.frame_seconds, 1):
                return
            frames += step.frames
            if frames >= s.lead + s.duration + 2:
                if all(abs(value - self.start) < abs(self.span) / 20 for _, value in run.writes(0, index)):
                    summary = f"The value never leaves {figure(self.start)} {run.label}."
                    raise BrokenError("never moves", summary, {run: [index]})
                return


def times(count: int) -> str:
    return {0: "not at all", 1: "once", 2: "twice"}.get(count, f"{count:,} times")


def require_finite(run: Run) -> None:
    for index, value in run.writes():
        if not math.isfinite(value):
            raise BrokenError("not finite", f"The value is {figure(value)} {run.label}.", {run: [index]})


#: A law's check of one scenario, in two halves. It yields the runs, or returns at once if the scenario does not
#: suit it. When it is resumed the runs have their traces, and it raises `BrokenError` or `NothingToJudgeError`.
Check = Iterator[tuple[Run, ...]]


@dataclass(frozen=True)
class Law:
    id: str
    check: Callable[[Stage], Check]
    #: The fields of a scenario that it has a use for.
    fields: frozenset[str]
    #: The values of `way`, besides the plain one.
    ways: tuple[str, ...] = ()
    #: The designs that can excuse a breach of it.
    excuses: tuple[Excuse, ...] = ()


CURVE = frozenset({"kind", "start", "end", "ease", "duration"})
PLAYBACK = CURVE | {"delay", "delay_type", "loops", "loop_type"}
NESTING = frozenset({"inside", "place"})
