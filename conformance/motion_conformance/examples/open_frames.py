"""The frames on which an event may fire, where rounding leaves that open. Frames count from 1 within their tick."""

from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace

from motion_oracle import Case, Possibility, Tick
from motion_oracle.acceptance.survey import survey_or_bound
from motion_oracle.model import Step

#: Rounding moves a boundary by some parts in 2²⁴ of its time. That is less than a frame in the longest case.
_NEIGHBOURS = 2

#: By a frame, each motion's acceptable states after it. Frame 0 stands for the moment before the tick.
AfterFrames = dict[int, dict[str, list[Possibility]]]


def survey_around(
    case: Case, frames: Mapping[int, Iterable[int]], corrected: Iterable[str], patient: bool = True
) -> dict[int, AfterFrames]:
    """By the index of a tick, the acceptable states after each of its given `frames` and their neighbours."""
    steps: list[Step] = []
    stops: dict[int, dict[int, int]] = {}
    for index, step in enumerate(case.steps):
        if not isinstance(step, Tick) or index not in frames:
            steps.append(step)
            continue
        near = {frame + offset for frame in frames[index] for offset in range(-_NEIGHBOURS, _NEIGHBOURS + 1)}
        stops[index], done = {0: len(steps) - 1}, 0
        for frame in sorted({step.frames, *(frame for frame in near if 0 < frame < step.frames)}):
            steps.append(replace(step, frames=frame - done))
            stops[index][frame], done = len(steps) - 1, frame
    wanted = {stop for by_frame in stops.values() for stop in by_frame.values()}
    after = survey_or_bound(
        Case(case.id, tuple(steps)), corrected=corrected, steps=wanted, patient=patient
    ).after
    return {
        index: {frame: after.get(stop, {}) for frame, stop in by_frame.items()}
        for index, by_frame in stops.items()
    }


def allowed_frames(
    after: AfterFrames, motion: str, frame: int, has_fired: Callable[[Possibility], bool]
) -> range:
    """Given one frame on which an event may fire, all of them: it moves past any frame that leaves it in doubt."""

    def is_in_doubt(number: int) -> bool:
        return len({has_fired(state) for state in after.get(number, {}).get(motion, ())}) > 1

    first = last = frame
    while first > 1 and is_in_doubt(first - 1):
        first -= 1
    while last + 1 in after and is_in_doubt(last):
        last += 1
    return range(first, last + 1)


def has_completed(state: Possibility) -> bool:
    return state.status in ("Completed", "Disposed")


def has_looped(count: int) -> Callable[[Possibility], bool]:
    return lambda state: state.completed_loops is None or state.completed_loops >= count
