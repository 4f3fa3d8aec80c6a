"""Replays a failed case frame by frame, and puts the library's events beside the exact ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, groupby

from msgspec import Struct
from msgspec.structs import replace

from motion_oracle import (
    Case,
    Create,
    Difference,
    Event,
    ExactStep,
    OracleError,
    Sequence,
    Tick,
    play,
)
from motion_oracle.model import Step, all_steps

from ...judging.case_result import Evidence

#: Far more digits than a pixel can show.
DIGITS = 8
#: The frames that are looked at before the difference, and after it.
FRAMES_BEFORE, FRAMES_AFTER = 240, 20
#: Replaying costs the number of frames and steps times the number of motions.
_MOST_WORK = 50_000


class Moment(Struct, eq=False):
    """One frame of a tick, or any other step."""

    index: int
    frame: int
    step: Step
    exact: ExactStep
    got: list[Event] = []
    #: False where the evidence was cut short, so that `got` says nothing.
    is_traced: bool = True

    @property
    def ends_step(self) -> bool:
        return self.frame == _frame_count(self.step) - 1


class Replay(Struct, frozen=True):
    #: Every motion of the case, with those that callbacks create.
    created: dict[str, Create | Sequence]
    moments: list[Moment]
    #: By step, the library's events whose frame cannot be told.
    unplaced: dict[int, list[Event]]
    #: None if exact arithmetic does not get as far as the difference.
    differing: Moment | None
    #: Whether any frame or event of the library is left out.
    is_partial: bool


def replay(evidence: Evidence, difference: Difference, corrected: Iterable[str]) -> Replay:
    created = {step.motion: step for step in all_steps(evidence.steps) if isinstance(step, Create | Sequence)}
    parts = _parts(evidence.steps, difference.frame, any(step.on for step in created.values()))
    if _work(parts) > _MOST_WORK and _stands_alone(difference, created):
        parts = [
            (i, f, step) for i, f, step in parts if isinstance(step, Tick) or step.motion == difference.motion
        ]
    moments = list(_moments(evidence.steps, parts, corrected)) if _work(parts) <= _MOST_WORK else []
    unplaced = {}
    for index, of_step in groupby(moments, lambda moment: moment.index):
        if left := _place_events(list(of_step), evidence):
            unplaced[index] = left
    last = [moment for moment in moments if moment.index == difference.step]
    differing = next((moment for moment in reversed(last) if difference.frame in (None, moment.frame)), None)
    is_whole = len(moments) == sum(map(_frame_count, evidence.steps)) and all(m.is_traced for m in moments)
    return Replay(created, moments, unplaced, differing, bool(unplaced) or not is_whole)


def _frame_count(step: Step) -> int:
    return step.frames if isinstance(step, Tick) else 1


#: The index of a step, a frame of it, and the step that plays that frame. None stands for many early frames.
_Part = tuple[int, int | None, Step]


def _work(parts: list[_Part]) -> int:
    steps = [step for _, _, step in parts]
    return sum(map(_frame_count, steps)) * sum(
        isinstance(step, Create | Sequence) for step in all_steps(steps)
    )


def _stands_alone(difference: Difference, created: dict[str, Create | Sequence]) -> bool:
    """Whether nothing that the other motions do can bear on the one that differs."""
    is_plain = all(
        isinstance(step, Create) and not step.on and not step.dispatcher for step in created.values()
    )
    return is_plain and difference.target is None and difference.observation != "order"


def _parts(steps: tuple[Step, ...], differing: int | None, has_callbacks: bool) -> list[_Part]:
    backwards: list[_Part] = []
    room = FRAMES_BEFORE
    for index, step in reversed(list(enumerate(steps))):
        if not isinstance(step, Tick):
            backwards.append((index, 0, step))
            continue
        end = step.frames
        if index == len(steps) - 1 and differing is not None:
            end = min(end, differing + 1 + FRAMES_AFTER)
        start = max(end - room, 0)
        room -= end - start
        backwards += [(index, frame, replace(step, frames=1)) for frame in reversed(range(start, end))]
        if start:
            # One long frame gets as far as many short ones, unless a callback counts them or acts between them.
            early = (
                replace(step, frames=start)
                if has_callbacks
                else replace(step.lasting(step.dt * start), frames=1)
            )
            backwards.append((index, None, early))
    return backwards[::-1]


def _moments(steps: tuple[Step, ...], parts: list[_Part], corrected: Iterable[str]) -> Iterator[Moment]:
    """For as long as the oracle has an answer."""
    played = play(Case("", tuple(part for _, _, part in parts)), digits=DIGITS, corrected=corrected)
    with suppress(OracleError):
        for (index, frame, _), exact in zip(parts, played, strict=True):
            if frame is not None:
                yield Moment(index, frame, steps[index], exact)


def _place_events(moments: list[Moment], evidence: Evidence) -> list[Event]:
    """Gives the moments of one step the library's events, and returns those whose frame cannot be told."""
    index, frames = moments[0].index, _frame_count(moments[0].step)
    is_traced = evidence.first_traced <= index < len(evidence.trace)
    events = evidence.trace[index].events if is_traced else ()
    is_cut = index in evidence.shortened
    by_motion: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        by_motion[event.motion].append(event)
    numbers = {name: iter(_frames_of(own, moments, frames, is_cut)) for name, own in by_motion.items()}
    by_frame = {moment.frame: moment for moment in moments}
    unplaced, last = [], 0
    for event in events:
        if (frame := next(numbers[event.motion])) is None:
            unplaced.append(event)
        elif (last := frame) in by_frame:
            by_frame[frame].got.append(event)
    for moment in moments:
        moment.is_traced = is_traced and not (is_cut and moment.frame >= last)
    return unplaced


def _frames_of(events: list[Event], moments: list[Moment], frames: int, is_cut: bool) -> list[int | None]:
    """The frame of each event of one motion in one step, where that can be told."""
    if frames == 1:
        return [0] * len(events)
    if all(event.frame is not None for event in events):
        return [event.frame for event in events]
    # An adapter need not give frames. They can be counted if every frame has a write, or all that are due came.
    write = (events[0].motion, "value")
    due = [m.frame for m in moments for event in m.exact.events if (event.motion, event.event) == write]
    written = list(accumulate(int(event.event == "value") for event in events))
    for guide in (range(frames), due if len(moments) == frames else []):
        if guide and written[-1] == len(guide) and not is_cut:
            return [guide[max(count - 1, 0)] for count in written]
    return [None] * len(events)
