"""Guesses at a library's clock, with figures fitted to a trace."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction

from msgspec.structs import replace

from motion_oracle import Create, Seek, SetSpeed, Tick
from motion_oracle.binary32 import round32
from motion_oracle.model import Timing

from ..protocol.rewriting import each
from ..results.cause import CauseKind
from .failure import Failure
from .hypotheses import Hypothesis
from .simpler.steps import Steps

#: A smaller error, as a share of the time, is a matter of precision and has no figure worth giving.
_LEAST_ERROR = 1e-5
_GRIDS = {1000: "milliseconds", 100: "hundredths of a second", 60: "sixtieths of a second"}
_TO_WHOLE: dict[str, Callable[[float], int]] = {"cut": math.floor, "rounded": round, "rounded up": math.ceil}


def about_time(failure: Failure) -> Iterator[Hypothesis]:
    """Fitted to the step at which the failure starts, if the library's time there can be told."""
    yield from _about_clock(failure)
    yield from _about_duration(failure)


def _about_clock(failure: Failure) -> Iterator[Hypothesis]:
    index, motion = failure.onset.step, failure.onset.motion
    step, shown = failure.steps[index], _shown_time(failure)
    before, after = failure.played.state(index - 1, motion), failure.played.state(index, motion)
    if shown is None or not before or not after or before.time is None or after.time is None:
        return
    if math.isclose(shown, after.time, rel_tol=_LEAST_ERROR, abs_tol=_LEAST_ERROR / 10):
        return
    if any(isinstance(earlier, SetSpeed) for earlier in failure.steps[:index]):
        return
    if isinstance(step, Tick) and step.dt > 0 and step.time_scale == 1:
        yield from _about_frames(step, shown - float(before.time))
    elif isinstance(step, Seek) and step.time > 0:
        for factor in _round_figures(shown / step.time):
            yield _on_seeks(f"a seek goes to {factor:.6g} times its time", factor, 0)
        for offset in _round_figures(shown - step.time):
            yield _on_seeks(f"a seek lands {_ahead(offset)}", 1, offset)


def _about_duration(failure: Failure) -> Iterator[Hypothesis]:
    made = failure.played.made.get(failure.onset.motion)
    state, progress = failure.played.state(failure.onset.step, failure.onset.motion), _shown_progress(failure)
    if failure.onset.symptom.what != "value" or not isinstance(made, Create) or not progress:
        return
    if state and state.time and made.duration > 0:
        duration = (float(state.time) - made.delay) / progress
        if not math.isclose(duration, made.duration, rel_tol=_LEAST_ERROR):
            yield from (_lasting(factor, 0) for factor in _round_figures(duration / made.duration))
            yield from (_lasting(1, extra) for extra in _round_figures(duration - made.duration))


def _lasting(factor: float, extra: float) -> Hypothesis:
    how = _too(extra) if extra else f"{factor:.6g} times as long as it should"
    change = each(Create, lambda made: replace(made, duration=made.duration * factor + extra))
    return Hypothesis(f"each loop lasts {how}", change, "broken")


def _too(extra: float) -> str:
    return f"{abs(extra):.3g} s too {'long' if extra > 0 else 'short'}"


def _shown_time(failure: Failure) -> float | None:
    """The library's time: as it reports it, or else read back from the value of a linear motion."""
    index, motion = failure.onset.step, failure.onset.motion
    if isinstance(reported := failure.figures(index, motion, "time")[1], float):
        return reported
    made, progress = failure.played.made.get(motion), _shown_progress(failure)
    return (
        made.delay + progress * made.duration if isinstance(made, Create) and progress is not None else None
    )


def _shown_progress(failure: Failure) -> float | None:
    """How far the library has taken a linear motion of one loop, short of its end."""
    index, motion = failure.onset.step, failure.onset.motion
    made = failure.played.made.get(motion)
    if not isinstance(made, Create) or (made.ease, made.loops, made.curve) != ("Linear", 1, None):
        return None
    writes = [e.value for entry in failure.trace[: index + 1] for e in entry.events if e.motion == motion]
    held = writes[-1] if writes else None
    if not (isinstance(held, float) and isinstance(made.start, float) and isinstance(made.end, float)):
        return None
    progress = (held - made.start) / (made.end - made.start) if made.start != made.end else 1
    return progress if 0 <= progress < 1 else None


def _round_figures(measured: float) -> list[float]:
    """The figures that may be behind one that has been through binary32, the roundest first."""
    if not math.isfinite(measured):
        return []
    near = float(Fraction(measured).limit_denominator(1000))
    return list(dict.fromkeys([near, round32(near), float(f"{measured:.5g}"), measured]))


def _about_frames(tick: Tick, moved: float) -> Iterator[Hypothesis]:
    for factor in _round_figures(moved / (tick.dt * tick.frames)):
        yield from _faster(factor)
    for length in _round_figures(moved / tick.frames):
        yield from _of_length(length, is_shorter=length < tick.dt)
    for offset in _round_figures(moved - tick.dt * tick.frames):
        yield _offset(offset)
    for extra in _round_figures(moved / tick.frames - tick.dt):
        yield _lengthened(extra)
    yield _with_last(
        f"{speed_claim(2)}: each frame's time is added again in the next", lambda dt, last: dt + last
    )
    yield _with_last("time is one frame behind", lambda _, last: last, "difference")
    yield _first_frames("a motion misses its first frame", lambda _: 0)
    yield _first_frames("a motion's first frame counts twice", lambda dt: 2 * dt)
    for per_second, unit in _GRIDS.items():
        for verb, whole in _TO_WHOLE.items():
            yield _on_grid(f"each frame is {verb} to whole {unit}", per_second, whole)


def _frames(claim: str, length: Callable[[Tick], float], kind: CauseKind = "difference") -> Hypothesis:
    return Hypothesis(claim, each(Tick, lambda tick: tick.lasting(length(tick))), kind)


def speed_claim(factor: float) -> str:
    words = {2.0: "twice", 0.5: "half"}.get(factor, f"{factor:.6g} times")
    return f"time runs at {words} the speed" if factor else "time stands still"


def _faster(factor: float) -> Iterator[Hypothesis]:
    yield _frames(speed_claim(factor), lambda tick: tick.dt * factor, "broken")
    yield _with_last(
        f"after the first frame, {speed_claim(factor)}", lambda dt, last: dt * factor if last else dt
    )


def _of_length(length: float, is_shorter: bool) -> Iterator[Hypothesis]:
    if length <= 0:
        return
    if is_shorter:
        claim = f"no frame is longer than {length:.3g} s"
        yield _frames(claim, lambda tick: min(tick.dt, length))
        yield _frames(claim, lambda tick: min(tick.dt, length / (abs(tick.time_scale) or 1)))
    else:
        yield _frames(f"no frame is shorter than {length:.3g} s", lambda tick: max(tick.dt, length))
    yield _frames(f"every frame lasts {length:.3g} s", lambda _: length)


def _lengthened(extra: float) -> Hypothesis:
    return _frames(f"each frame is {_too(extra)}", lambda tick: tick.dt + extra, "broken")


def _on_grid(claim: str, per_second: int, whole: Callable[[float], int]) -> Hypothesis:
    return _frames(claim, lambda tick: whole(tick.dt * per_second) / per_second)


def _on_seeks(claim: str, factor: float, offset: float) -> Hypothesis:
    return Hypothesis(claim, each(Seek, lambda seek: replace(seek, time=seek.time * factor + offset)))


def _ahead(offset: float) -> str:
    return f"{abs(offset):.3g} s {'ahead' if offset > 0 else 'behind'}"


def _offset(offset: float) -> Hypothesis:
    return _first_frames(f"a motion's time runs {_ahead(offset)}", lambda dt: dt + offset)


def _with_last(claim: str, length: Callable[[float, float], float], kind: CauseKind = "broken") -> Hypothesis:
    """The length of each frame follows from its own and that of the frame before."""

    def change(steps: Steps) -> Steps:
        changed, last = [], 0.0
        for step in steps:
            changed.append(step.lasting(length(step.dt, last)) if isinstance(step, Tick) else step)
            last = step.dt if isinstance(step, Tick) else last
        return tuple(changed)

    return Hypothesis(claim, change, kind, parts_first_frames=True)


def _first_frames(claim: str, length: Callable[[float], float]) -> Hypothesis:
    """Changes the first frame after each creation."""

    def change(steps: Steps) -> Steps:
        changed, is_due = [], False
        for step in steps:
            changed.append(step.lasting(length(step.dt)) if is_due and isinstance(step, Tick) else step)
            is_due = isinstance(step, Timing) or (is_due and not isinstance(step, Tick))
        return tuple(changed)

    return Hypothesis(claim, change, parts_first_frames=True)
