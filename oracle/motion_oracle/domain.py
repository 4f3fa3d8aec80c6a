"""Checks the part of the specified domain that can be read off a case without playing it."""

import math

from .errors import InvalidCaseError, OracleError, UnspecifiedError
from .model import Case, Create, Insert, Interval, Seek, Sequence, SetSpeed, Step, Tick, Timing
from .value_domain import check_values, require_finite, require_int32

INT32_LIMIT = 2**31
MAX_STEPS = 100_000
MAX_FRAMES = 2_000_000
MAX_SIZE = 10_000_000
MAX_SEQUENCE_DEPTH = 64


def check_inputs(case: Case) -> int:
    """Gives the size of the case: each frame and each other step, counted once for each motion that it has by then."""
    if len(case.steps) > MAX_STEPS:
        raise InvalidCaseError(f"the case has {len(case.steps):,} steps, and the limit is {MAX_STEPS:,}")
    frames = motions = size = 0
    for index, step in enumerate(case.steps):
        try:
            _check_step(step)
        except OracleError as error:
            error.step = index
            raise
        if isinstance(step, Tick):
            frames += step.frames
            size += step.frames * motions
        else:
            motions += isinstance(step, Timing)
            size += motions
        if frames > MAX_FRAMES or size > MAX_SIZE:
            limit = (
                f"{MAX_FRAMES:,} frames" if frames > MAX_FRAMES else f"{MAX_SIZE:,} for frames times motions"
            )
            raise InvalidCaseError(f"the case has more than the limit of {limit}", index)
    return size


def _check_step(step: Step) -> None:
    if isinstance(step, Tick):
        _not_negative("dt", step.dt)
        _not_negative("time_scale", step.time_scale)
        if step.frames < 1:
            raise InvalidCaseError(f"frames is {step.frames}, but a tick has at least one")
    elif isinstance(step, Seek):
        require_finite("time", step.time)
    elif isinstance(step, SetSpeed):
        require_finite("speed", step.speed)
    elif isinstance(step, Create):
        _check_timing(step)
        check_values(step)
    elif isinstance(step, Sequence):
        _check_timing(step)
        for item in step.items:
            if isinstance(item, Insert):
                _not_negative("an insert position", item.at)
            elif isinstance(item, Interval):
                _not_negative("an interval", item.duration)


def _check_timing(timing: Timing) -> None:
    require_finite("delay", timing.delay)
    require_int32("loops", timing.loops)
    if timing.delay < 0 and timing.delay_type == "EveryLoop":
        raise UnspecifiedError("the delay is negative with EveryLoop")


def _not_negative(name: str, number: float) -> None:
    if not 0 <= number < math.inf:
        require_finite(name, number)
        raise UnspecifiedError(f"{name} is negative")
