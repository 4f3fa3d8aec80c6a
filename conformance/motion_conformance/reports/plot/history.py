"""Replays a failed case, to put what the oracle and the library did on one motion's own time."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from motion_oracle import Case, Difference, Event, ExactStep, OracleError, SetSpeed, Tick, play
from motion_oracle.model import Step, Timing
from motion_oracle.rules.values import ExactValue
from motion_oracle.trace import EventKind, WireValue

from ...judging.case_result import Evidence

#: Far more than a pixel can show.
DIGITS = 8
#: Frames that are played one by one before the difference, and after it. Earlier ones are passed in one go.
FRAMES_BEFORE, FRAMES_AFTER = 240, 20


class Mark(Struct, frozen=True):
    kind: EventKind
    time: float
    #: Of a write.
    value: float = math.nan


class History(Struct):
    expected: list[Mark] = []
    got: list[Mark] = []
    #: The motion's time at the difference. None if exact arithmetic does not get that far.
    differs_at: float | None = None
    #: Whether some of what the library did is missing from `got`.
    partial: bool = False


class _Frame(Struct, frozen=True):
    """One frame of a tick, or any other step. `frame` is None for frames that are passed in one go."""

    index: int
    frame: int | None
    step: Step


def history(
    evidence: Evidence, difference: Difference, motion: Timing, name: str, corrected: Iterable[str]
) -> History:
    frames = _frames(evidence.steps[: difference.step + 1], difference.frame)
    found = History(
        partial=bool(evidence.shortened or evidence.first_traced)
        or any(frame.frame is None for frame in frames)
    )
    # By step: the time in each frame, and the frames in which a write is due.
    times: dict[int, dict[int, float]] = defaultdict(dict)
    due: dict[int, list[int]] = defaultdict(list)
    for frame, exact, time in _replay(frames, motion, name, corrected):
        if frame.frame is not None:
            marks = [Mark(e.event, time, _number(e.value)) for e in exact.events if e.motion == name]
            found.expected += marks
            times[frame.index][frame.frame] = time
            due[frame.index] += [frame.frame for mark in marks if mark.kind == "value"]
    for index, (step, entry) in enumerate(zip(evidence.steps, evidence.trace, strict=False)):
        own = [event for event in entry.events if event.motion == name]
        count = step.frames if isinstance(step, Tick) else 1
        numbers = _frame_numbers(
            own, count, due[index] if len(times[index]) == count else [], index in evidence.shortened
        )
        for event, number in zip(own, numbers, strict=True):
            if number is None or number not in times[index]:
                found.partial = True
            else:
                found.got.append(Mark(event.event, times[index][number], _number(event.value)))
    if last := times[difference.step]:
        found.differs_at = last.get(max(last) if difference.frame is None else difference.frame)
    return found


def _frames(steps: tuple[Step, ...], differing: int | None) -> list[_Frame]:
    backwards: list[_Frame] = []
    room = FRAMES_BEFORE
    for index, step in reversed(list(enumerate(steps))):
        if not isinstance(step, Tick):
            backwards.append(_Frame(index, 0, step))
            continue
        end = step.frames
        if index == len(steps) - 1 and differing is not None:
            end = min(end, differing + 1 + FRAMES_AFTER)
        start = max(end - room, 0)
        room -= end - start
        backwards += [_Frame(index, frame, replace(step, frames=1)) for frame in reversed(range(start, end))]
        if start:
            backwards.append(_Frame(index, None, replace(step, dt=step.dt * start, frames=1)))
    return backwards[::-1]


def _replay(
    frames: list[_Frame], motion: Timing, name: str, corrected: Iterable[str]
) -> Iterator[tuple[_Frame, ExactStep, float]]:
    """Each frame in which the motion exists, and its time, for as long as the oracle has an answer."""
    played = play(Case("", tuple(frame.step for frame in frames)), digits=DIGITS, corrected=corrected)
    time, speed, active = 0.0, 1.0, True
    try:
        for frame, exact in zip(frames, played, strict=True):
            if (state := exact.motions.get(name)) is None:
                continue
            step = frame.step
            if isinstance(step, SetSpeed) and step.motion == name and not exact.refusal:
                speed = step.speed
            if isinstance(step, Tick) and not active:
                # The oracle's motion is over, but the library's may play on, so its time does too.
                time += step.dt * speed * (1 if motion.ignore_time_scale else step.time_scale)
            elif state.time is not None and (active or state.active or exact.events):
                time = float(state.time)
            active = state.active
            yield frame, exact, time
    except OracleError:
        return


def _frame_numbers(events: list[Event], frames: int, due: list[int], shortened: bool) -> list[int | None]:
    """The frame of each event of one motion in one step, where that can be told."""
    if frames == 1:
        return [0] * len(events)
    if all(event.frame is not None for event in events):
        return [event.frame for event in events]
    # An adapter need not say. With a write in every frame, or just as many as are due, the writes tell.
    written = list(accumulate(int(event.event == "value") for event in events))
    for guide in (range(frames), due):
        if guide and written[-1] == len(guide) and not shortened:
            return [guide[max(count - 1, 0)] for count in written]
    return [None] * len(events)


_INFINITIES: dict[object, float] = {"Infinity": math.inf, "-Infinity": -math.inf}


def _number(value: ExactValue | WireValue | None) -> float:
    return float(value) if isinstance(value, Fraction | float | int) else _INFINITIES.get(value, math.nan)
