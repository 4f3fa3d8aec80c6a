"""Why a trace rules a candidate out."""

from typing import Literal

from msgspec import Struct

from .observations import Observation

#: `mistimed` is an event in another frame, and `not-random` a shake or scramble that fails to repeat or to vary.
Problem = Literal["wrong", "missing", "extra", "mistimed", "not-random"]

#: A candidate that has got as far as the state has explained every event.
REACH_OF_STATE = 2**62


class Mismatch(Struct, frozen=True):
    observation: Observation
    motion: str
    problem: Problem
    #: What would have been right. None among values stands for NaN.
    accepted: object = None
    actual: object = None
    frame: int | None = None
    #: How far the candidate had come. Of several mismatches, the furthest is the real one.
    reach: int = 0
    #: The shared target that holds the wrong value.
    target: str | None = None
    #: The newer motion whose turn came before this one's.
    overtaken_by: str | None = None
    #: Whether this is about a `refused` event, and not about the step itself.
    is_in_callback: bool = False


class RefutedError(Exception):
    """No candidate explains the trace."""

    def __init__(self, mismatches: list[Mismatch]) -> None:
        self.mismatch = furthest = max(mismatches, key=lambda mismatch: mismatch.reach)
        self.mismatches = [furthest] if furthest.reach >= REACH_OF_STATE else list(mismatches)
        self.accepted = tuple(
            dict.fromkeys(mismatch.accepted for mismatch in mismatches if _gist(mismatch) == _gist(furthest))
        )


def _gist(mismatch: Mismatch) -> tuple[object, ...]:
    return mismatch.observation, mismatch.motion, mismatch.problem, mismatch.reach
