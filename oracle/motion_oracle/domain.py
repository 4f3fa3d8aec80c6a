"""Checks the part of the specified domain that can be read off a case without playing it."""

import math

from .errors import InvalidCaseError, OracleError, UnspecifiedError
from .model import Case, Create, Insert, Interval, Seek, Sequence, SetSpeed, Step, Tick, Timing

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
        _finite("time", step.time)
    elif isinstance(step, SetSpeed):
        _finite("speed", step.speed)
    elif isinstance(step, Create):
        _check_timing(step)
        _check_values(step)
    elif isinstance(step, Sequence):
        _check_timing(step)
        for item in step.items:
            if isinstance(item, Insert):
                _not_negative("an insert position", item.at)
            elif isinstance(item, Interval):
                _not_negative("an interval", item.duration)


def _check_timing(timing: Timing) -> None:
    _finite("delay", timing.delay)
    _int32("loops", timing.loops)
    if timing.delay < 0 and timing.delay_type == "EveryLoop":
        raise UnspecifiedError("the delay is negative with EveryLoop")


def _check_values(create: Create) -> None:
    _finite("duration", create.duration)
    _finite("damping_ratio", create.damping_ratio)
    _int32("frequency", create.frequency)
    check_end = _int32 if create.kind == "int" else _finite
    for name, endpoint in (("from", create.start), ("to", create.end)):
        if isinstance(endpoint, tuple | str):
            raise InvalidCaseError(f"{name} is not a number")
        check_end(name, endpoint)


def _finite(name: str, number: float) -> None:
    if not math.isfinite(number):
        raise UnspecifiedError(f"{name} is not finite, or too large for its format")


def _not_negative(name: str, number: float) -> None:
    if not 0 <= number < math.inf:
        _finite(name, number)
        raise UnspecifiedError(f"{name} is negative")


def _int32(name: str, number: float) -> None:
    if not (isinstance(number, int) and -INT32_LIMIT <= number < INT32_LIMIT):
        raise InvalidCaseError(f"{name} is {number}, which is not a 32-bit integer")
