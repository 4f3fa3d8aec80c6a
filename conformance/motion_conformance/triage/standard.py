"""What a library's traces are held to."""

from collections.abc import Iterable
from typing import NamedTuple

from motion_oracle import Case, OracleError, StepTrace, Tick, Verdict
from motion_oracle.acceptance.observations import Focus, Observation
from motion_oracle.model import Timing, all_steps

from ..judging.assessor import Assessor
from ..protocol.messages import Hello
from .simpler.steps import Steps

#: The `trace_size` up to which it is cheap to try many guesses on a case.
LIGHT = 200
#: When a key is no longer judged, its values go too, since they would show the same difference again.
IMPLIED: dict[Observation, tuple[Observation, ...]] = {"loop": ("loop_count",), "value": ("writes",)}


class Traced(NamedTuple):
    """Steps, with what a library reported of each and what is judged there."""

    steps: Steps
    trace: tuple[StepTrace, ...]
    focus: Focus

    def through(self, index: int) -> "Traced":
        return Traced(self.steps[: index + 1], self.trace[: index + 1], self.focus[: index + 1])


def only_at(index: int, observation: Observation) -> Focus:
    """Judges one observation at one step, and nothing before it."""
    return [*[frozenset[Observation]()] * index, frozenset({observation})]


def trace_size(steps: Steps) -> int:
    """About what it costs to play or judge them: each motion at each step and frame."""
    motions = sum(isinstance(step, Timing) for step in all_steps(steps))
    return motions * sum(step.frames if isinstance(step, Tick) else 1 for step in steps)


def is_light(steps: Steps) -> bool:
    return trace_size(steps) <= LIGHT


class Standard:
    def __init__(self, hello: Hello, corrected: Iterable[str], ignored: Iterable[Observation] = ()) -> None:
        self.assessor = Assessor(hello, corrected)
        left_out = {name for ignore in ignored for name in (ignore, *IMPLIED.get(ignore, ()))}
        self.observable = self.assessor.capabilities.observable - left_out
        self.habits = self.assessor.habits
        self.corrected = self.assessor.corrected

    def verdict(self, traced: Traced, flipped: Iterable[str] = ()) -> Verdict | None:
        """None if the oracle has none. `flipped` are quirks to take in their other form."""
        try:
            return self.assessor.verdict(Case("", traced.steps), traced.trace, traced.focus, flipped)
        except OracleError:
            return None

    def accepts(self, traced: Traced, flipped: Iterable[str] = ()) -> bool:
        verdict = self.verdict(traced, flipped)
        return verdict is not None and verdict.passed
