"""What laws claim of their runs. The allowances for other designs stand here, once."""

import math
from collections.abc import Iterator, Sequence

from motion_oracle import Event, Tick

from ..protocol.step_text import step_text
from .errors import BrokenError, NothingToJudgeError
from .excuses import Excuse
from .run import MOTION, Run, figure, is_write, written
from .stage import Stage

# Two runs.


def alike(stage: Stage, first: Run, second: Run, *, with_state: bool = False) -> Iterator[tuple[Run, ...]]:
    """Both runs have reached `time`. They agree there, a little later, and on how the motion ends."""
    s = stage.scenario
    times_read = [time for time in (s.time, s.next_clear(s.time)) if time is not None and s.is_clear(time)]
    readings = [(time, first.play_to(time), second.play_to(time)) for time in times_read]
    settled = first.settle(), second.settle()
    if not s.is_endless:
        first.play_to(stage.horizon)
        second.play_to(stage.horizon)
    yield first, second
    for time, at, second_at in readings:
        try:
            same_place(stage, time, first, at, second, second_at)
        except BrokenError as broken:
            later = readings[-1][1:] if time != readings[-1][0] else settled
            broken.is_brief = stage.agree(first.value(later[0]), second.value(later[1]))
            raise
        if with_state and not first.fired(stage.handle, "complete", at):
            _same_state(stage, f"At {stage.when(time)}", first, at, second, second_at)
            _same_loops(stage, first, at, second, second_at)
    same_count(stage.handle, "complete", first, settled[0], second, settled[1])
    if not s.is_endless:
        same_ending(stage, first, second)
        if s.inside in ("child", "nested"):
            same_count(MOTION, "complete", first, first.last, second, second.last)


def _same_state(stage: Stage, when: str, first: Run, at: int, second: Run, second_at: int) -> None:
    one, other = (
        (run.trace[i].motions or {}).get(stage.handle) for run, i in ((first, at), (second, second_at))
    )
    for field in ("status", "completed_loops", "active", "playing"):
        left, right = getattr(one, field, None), getattr(other, field, None)
        if field in stage.fit.observed and left != right:
            summary = f"{when} its {field} is {left} {first.label}, but {right} {second.label}."
            raise BrokenError(field, summary, {first: [at], second: [second_at]})


def _same_loops(stage: Stage, first: Run, at: int, second: Run, second_at: int) -> None:
    """A long frame may fire `loop` once or for each loop, but it may not lose the news or make it up."""
    one = len(first.fired(stage.handle, "loop", at))
    other = len(second.fired(stage.handle, "loop", second_at))
    if other > one or (one and not other):
        same_count(stage.handle, "loop", first, at, second, second_at)


def same_value(
    stage: Stage, when: str, first: Run, at: int | Sequence[int], second: Run, second_at: int
) -> None:
    """With several steps of the first run, any may match. The first of them is the one that should."""
    indices = [at] if isinstance(at, int) else at
    value = second.value(second_at)
    if not any(stage.agree(first.value(index), value) for index in indices):
        figures = f"{figure(first.value(indices[0]))} {first.label}, but {figure(value)} {second.label}"
        summary = f"{when} the value is {figures}."
        size = abs(value - first.value(indices[0])) / abs(stage.span)
        raise BrokenError("value", summary, {first: indices[:1], second: [second_at]}, size=size)


def same_place(
    stage: Stage, time: int, first: Run, at: int | Sequence[int], second: Run, second_at: int
) -> None:
    """As `same_value`, unless the first run may be between two loops, where its target holds an old value."""
    indices = [at] if isinstance(at, int) else at
    if not stage.scenario.may_have_gaps or all(first.writes(index, index) for index in indices):
        same_value(stage, f"At {stage.when(time)}", first, at, second, second_at)


def same_count(motion: str, kind: str, first: Run, at: int, second: Run, second_at: int) -> None:
    one, other = first.fired(motion, kind, at), second.fired(motion, kind, second_at)
    if len(one) != len(other):
        figures = f"{times(len(one))} {first.label}, but {times(len(other))} {second.label}"
        summary = f"The {kind} event of {motion} fires {figures}."
        raise BrokenError(f"{kind} events", summary, {first: [at], second: [second_at]})


def same_ending(stage: Stage, first: Run, second: Run) -> None:
    """Both runs have been played to the horizon."""
    same_count(stage.handle, "complete", first, first.last, second, second.last)
    if first.fired(stage.handle, "complete"):
        same_value(stage, "At the end", first, first.last, second, second.last)


# One run.


def completion(run: Run, motion: str, unless: Sequence[Excuse] = (), by: int | None = None) -> int:
    """The step in which a motion that has been played past its end first completes."""
    if fired := run.fired(motion, "complete", by):
        return fired[0]
    summary = f"The complete event of {motion} never fires {run.label}."
    raise BrokenError("never completes", summary, {run: [by or run.last]}, unless)


def completes_once(run: Run, motion: str) -> None:
    completion(run, motion)
    if len(fired := run.fired(motion, "complete")) > 1:
        summary = f"The complete event of {motion} fires {times(len(fired))} {run.label}."
        raise BrokenError("completes again", summary, {run: fired[:3]})


def own_events(stage: Stage, run: Run, first: int, last: int | None = None) -> Iterator[tuple[int, Event]]:
    for index, event in run.events(first, last):
        if is_write(event) or (
            event.motion == stage.handle and event.event in ("loop", "complete", "cancel")
        ):
            yield index, event


def too_late(event: Event, after: str, run: Run, ended: int, index: int) -> BrokenError:
    what = f"{figure(written(event))} is written" if is_write(event) else f"a {event.event} event fires"
    return BrokenError(f"late {event.event}", f"After {after}, {what}.", {run: [ended, index]})


def times(count: int) -> str:
    return {0: "not at all", 1: "once", 2: "twice"}.get(count, f"{count:,} times")


# Every run, whichever law it belongs to.


def is_finite(run: Run) -> None:
    for target in run.first_values:
        for index, value in run.writes(target=target):
            if not math.isfinite(value):
                summary = f"The value is {figure(value)} {run.label}."
                raise BrokenError("not finite", summary, {run: [index]})


def is_not_refused(run: Run) -> None:
    for index, entry in enumerate(() if run.may_be_refused else run.trace):
        if entry.error:
            summary = f"The step '{step_text(run.steps[index])}' is refused as {entry.error}."
            raise BrokenError("refused", summary, {run: [index]}, run.excuses)


def moves(stage: Stage, runs: Sequence[Run], *, needs_writes: bool) -> None:
    for run in runs:
        _leaves_its_start(stage, run)
    if needs_writes and not any(run.writes() for run in runs):
        raise NothingToJudgeError("no value was due to be written")


def _leaves_its_start(stage: Stage, run: Run) -> None:
    """A motion that is left alone for a whole loop gets well away from its start."""
    s, creation = stage.scenario, stage.creation()
    if s.duration < 4 or s.kind == "punch" or not stage.span or run.steps[: len(creation)] != creation:
        return
    frames = 0
    for index, step in enumerate(run.steps[len(creation) :], len(creation)):
        if not isinstance(step, Tick) or (step.dt, step.time_scale) != (stage.frame_seconds, 1):
            return
        frames += step.frames
        if frames >= s.lead + s.duration + 2:
            if all(abs(value - stage.start) < abs(stage.span) / 20 for _, value in run.writes(0, index)):
                summary = f"The value never leaves {figure(stage.start)} {run.label}."
                raise BrokenError("never moves", summary, {run: [index]})
            return
