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


class Traced(NamedTuple):
    """Steps, with what a library reported of each and what is judged there."""

    steps: Steps
    trace: tuple[StepTrace, ...]
    focus: Focus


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
    def __init__(self, hello: Hello, corrected: Iterable[str]) -> None:
        self.assessor = Assessor(hello, corrected)
        self.observable, self.corrected = self.assessor.capabilities.observable, self.assessor.corrected

    def verdict(self, traced: Traced) -> Verdict | None:
        try:
            return self.assessor.verdict(Case("", traced.steps), traced.trace, traced.focus)
        except OracleError:
            return None

    def accepts(self, traced: Traced) -> bool:
        verdict = self.verdict(traced)
        return verdict is not None and verdict.passed
