"""Checks the part of the specified domain that can be read off a case without playing it."""

import math

from .errors import InvalidCaseError, OracleError, UnspecifiedError
from .lifetimes import first_step_past
from .model import Case, Create, Insert, Interval, Seek, Sequence, SetSpeed, Step, Tick, Timing
from .value_domain import check_values, require_finite, require_int32

INT32_LIMIT = 2**31
MAX_STEPS = 100_000
MAX_FRAMES = 2_000_000
MAX_SIZE = 10_000_000
MAX_SEQUENCE_DEPTH = 64
MAX_CALLBACK_DEPTH = 40
_ADVICE = "Split it into several cases, each with some of the motions or a stretch of the time"


def check_inputs(case: Case) -> int:
    """Gives a bound on the size of the case: each frame and each other step, counted once for each motion alive."""
    if len(case.steps) > MAX_STEPS:
        raise InvalidCaseError(
            f"the case has {len(case.steps):,} steps, and the limit is {MAX_STEPS:,}. {_ADVICE}"
        )
    frames = motions = size = 0
    for index, step in enumerate(case.steps):
        try:
            _check_step(step)
            if isinstance(step, Tick):
                frames += step.frames
                size += step.frames * motions
            else:
                motions += _count_motions(step, depth=0) if isinstance(step, Timing) else 0
                size += motions
            if frames > MAX_FRAMES:
                raise InvalidCaseError(
                    f"the case has more than the limit of {MAX_FRAMES:,} frames. {_ADVICE}"
                )
        except OracleError as error:
            error.step = index
            raise
    if size > MAX_SIZE and (index_past := first_step_past(case, MAX_SIZE)) is not None:
        raise too_large(index_past)
    return min(size, MAX_SIZE)


def too_large(step: int | None = None) -> InvalidCaseError:
    return InvalidCaseError(
        f"the case has more than the limit of {MAX_SIZE:,} for frames and steps times the motions alive. {_ADVICE}",
        step,
    )


def too_deep() -> InvalidCaseError:
    return InvalidCaseError(f"callbacks are nested deeper than the limit of {MAX_CALLBACK_DEPTH}")


def _count_motions(step: Timing, depth: int) -> int:
    """Counts a motion and those that its callbacks create. Their steps are checked on the way."""
    if not step.on:
        return 1
    if depth >= MAX_CALLBACK_DEPTH:
        raise too_deep()
    if len({(reaction.event, reaction.nth) for reaction in step.on}) < len(step.on):
        raise InvalidCaseError("two reactions have the same event and the same nth")
    count = 1
    for reaction in step.on:
        if reaction.nth < 1:
            raise InvalidCaseError(f"nth is {reaction.nth}, but firings count from 1")
        if reaction.event == "value" and isinstance(step, Sequence):
            raise InvalidCaseError("a sequence has no value event to react to")
        for made in reaction.steps:
            if isinstance(made, Tick):
                raise InvalidCaseError("a callback cannot tick")
            _check_step(made)
            count += _count_motions(made, depth + 1) if isinstance(made, Timing) else 0
    return count


def _check_step(step: Step) -> None:
    if isinstance(step, Tick):
        if not (0 <= step.dt < math.inf and 0 <= step.time_scale < math.inf):
            (_not_negative if step.dispatcher is None else require_finite)("dt", step.dt)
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
