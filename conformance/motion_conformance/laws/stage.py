"""What every law works with: it puts a scenario's motion into runs, and knows how near two values must be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from motion_oracle import Append, Create, Insert, Interval, Reaction, Seek
from motion_oracle import Sequence as SequenceStep
from motion_oracle.model import CallbackStep, Item

from .designs import Designs
from .excuses import CHAIN, NO_LENGTH, Excuse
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
    #: Ends the ids of the runs of programs.
    run_suffix: str = ""
    #: Whether a child of a sequence fires no events, and the variants whose values take a path of their own.
    has_silent_children: bool = False
    own_paths: frozenset[str] = frozenset()
    #: The variants with which a child fires no events.
    silencing: frozenset[str] = frozenset()

    @property
    def time_step(self) -> float:
        return max(self.time_resolution, _LEAST_TIME_STEP)


def ease_allowance(ease: str, fraction: float) -> float:
    """The most that an ease moves, as a share of its span, in this fraction of its duration."""
    family = ease.removeprefix("In").removeprefix("Out")
    # Where a circle is vertical, the value moves by the square root.
    return fraction * _STEEPNESS.get(family, _USUAL_STEEPNESS) + (
        math.sqrt(2 * fraction) if family == "Circ" else 0
    )


class Stage:
    def __init__(self, scenario: Scenario, fit: Fit) -> None:
        self.scenario, self.fit = scenario, fit
        self.frame_seconds = (fit.time_factor if scenario.rate == EXACT_RATE else 1) / scenario.rate
        self.start, self.end = scenario.start * fit.value_factor, scenario.end * fit.value_factor
        #: For a punch, `end` is the strength.
        self.span = self.end if scenario.kind == "punch" else self.end - self.start
        #: The name that steps act on.
        self.handle = SEQUENCE if scenario.inside else MOTION
        self.designs = Designs()
        #: The designs under which this case shows nothing.
        self.void_under: list[Excuse] = [CHAIN] if scenario.inside else []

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
        run = Run(label, self.frame_seconds, {MOTION: self.start})
        run.reads_last_frames = self.scenario.may_have_gaps
        run.may_be_declined(NO_LENGTH, not self.scenario.duration)
        return run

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
        share = ease_allowance(s.ease, steps * self.fit.time_step / self.seconds(s.duration))
        return self.slack(_AGREEMENT + share * (_STEEPNESS_OF_PUNCH if s.kind == "punch" else 1))
