"""Compares candidates with the state that a trace reports after a step."""

import math
from functools import cache

from msgspec.structs import replace

from ..numbers.enclosure import Enclosure
from ..rules.motion import State
from ..trace import MotionState
from .candidates import Candidate, Mismatch, RefutedError
from .observations import STATE_FIELDS, Observation

_UNLISTED = MotionState()


@cache
def observed_fields(observed: frozenset[Observation]) -> tuple[Observation, ...]:
    return tuple(field for field in STATE_FIELDS if field in observed)


def with_state(
    name: str,
    candidates: tuple[Candidate, ...],
    reported: MotionState | None,
    fields: tuple[Observation, ...],
) -> tuple[Candidate, ...]:
    """The candidates that have the reported state, with their time narrowed to the reported one."""
    reported = reported or _UNLISTED
    for field in () if len(candidates) == 1 and _is_plainly(candidates[0].state, reported) else fields:
        actual = getattr(reported, field)
        matching = tuple(c for c in candidates if _allows(state_field(c.state, field), actual))
        if not matching:
            accepted = tuple(state_field(c.state, field) for c in candidates)
            raise RefutedError([Mismatch(field, name, "wrong", accepted, actual)])
        candidates = matching
    if "time" in fields and isinstance(reported.time, float):
        if len(candidates) == 1:
            return (_narrowed(candidates[0], reported.time),)
        return tuple(_narrowed(candidate, reported.time) for candidate in candidates)
    return candidates


def _is_plainly(state: State[Enclosure], reported: MotionState) -> bool:
    """The usual case, in which every field matches and none needs a closer look."""
    if (
        state.status != reported.status
        or state.active != reported.active
        or state.playing != reported.playing
    ):
        return False
    time = reported.time
    if state.status == "Disposed":
        return time is None and reported.completed_loops is None
    return (
        isinstance(time, float)
        and state.time.lo <= time <= state.time.hi
        and state.count == reported.completed_loops
    )


def state_field(state: State[Enclosure], field: Observation) -> object:
    if field in ("time", "completed_loops") and state.status == "Disposed":
        return None
    return state.count if field == "completed_loops" else getattr(state, field)


def _allows(accepted: object, actual: object) -> bool:
    if isinstance(accepted, Enclosure):
        return isinstance(actual, int | float) and accepted.lo <= actual <= accepted.hi
    return accepted == actual


def _narrowed(candidate: Candidate, reported: float) -> Candidate:
    # A port with exact time reports the nearest binary64 number, so an ulp is left on each side.
    time = candidate.state.time
    if time.lo == time.hi:
        return candidate
    lo, hi = math.nextafter(reported, -math.inf), math.nextafter(reported, math.inf)
    narrower = Enclosure(max(lo, time.lo), min(hi, time.hi))
    return (
        candidate if narrower == time else replace(candidate, state=replace(candidate.state, time=narrower))
    )
