"""Checks the part of the specified domain that can be read off a case without playing it."""

import math

from .errors import InvalidCaseError, OracleError, UnspecifiedError
from .lifetimes import first_step_past
from .model import CallbackStep, Case, Create, Insert, Interval, Seek, Sequence, SetSpeed, Tick, Timing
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
            if isinstance(step, Tick):
                _check_tick(step)
                frames += step.frames
                size += step.frames * motions
            else:
                motions += _checked_motions(step, depth=0)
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


def _checked_motions(step: CallbackStep, depth: int) -> int:
    """Checks a step and those of its callbacks, and counts the motions that they create."""
    if isinstance(step, Seek):
        require_finite("time", step.time)
    elif isinstance(step, Timing):
        _check_timing(step)
        if isinstance(step, Create):
            check_values(step)
        else:
            _check_items(step)
        return _count_motions(step, depth)
    elif isinstance(step, SetSpeed):
        require_finite("speed", step.speed)
    return 0


def _count_motions(step: Timing, depth: int) -> int:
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
            count += _checked_motions(made, depth + 1)
    return count


def _check_tick(tick: Tick) -> None:
    if not (0.0 <= tick.dt < math.inf and 0.0 <= tick.time_scale < math.inf):
        (_not_negative if tick.dispatcher is None else require_finite)("dt", tick.dt)
        _not_negative("time_scale", tick.time_scale)
    if tick.scaled_dt and tick.dispatcher is None:
        _not_negative("scaled_dt", tick.scaled_dt)
    if tick.frames < 1:
        raise InvalidCaseError(f"frames is {tick.frames}, but a tick has at least one")


def _check_items(sequence: Sequence) -> None:
    for item in sequence.items:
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
