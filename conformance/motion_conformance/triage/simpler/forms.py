"""Simpler forms of a case, boldest first."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from motion_oracle import Append, Create, Interval, Reaction, Seek, Sequence, SetSpeed, Tick
from motion_oracle.model import Step
from motion_oracle.rules.delivery import COUNTER_RANGE

from .plainer_values import plainer_values
from .plainness import changed, fields_of, plainer_fields, plainer_steps
from .steps import Steps, renamed, without

_IN_SECONDS = ("duration", "delay", "dt", "time", "at")


def fewer_steps(steps: Steps) -> Iterator[Steps]:
    size = len(steps)
    made = [index for index, step in enumerate(steps) if isinstance(step, Create | Sequence)]
    for index in made:
        yield without(steps, set(made) - {index})
        yield without(steps, {index})
    for length in dict.fromkeys((size - 2, size // 2, 2, 1)):
        for start in range(size - length, -1, -1) if length > 0 else ():
            yield without(steps, range(start, start + length))
    for index in made:
        yield from _unwrapped(steps, index)
        yield from _out_of_callbacks(steps, index)
    for first, second in zip(range(size), range(1, size), strict=False):
        a, b = steps[first], steps[second]
        if isinstance(b, Tick) and isinstance(a, Tick | Seek):
            gone = a.dt * a.frames * a.time_scale if isinstance(a, Tick) else a.time
            yield (*steps[:first], replace(b, dt=gone + b.dt * b.frames, frames=1), *steps[second + 1 :])


def _out_of_callbacks(steps: Steps, index: int) -> Iterator[Steps]:
    """A callback's steps as the case's own, straight after the motion is created or at the very end."""
    owner = steps[index]
    assert isinstance(owner, Create | Sequence)
    for reaction in owner.on:
        bare = replace(owner, on=tuple(other for other in owner.on if other is not reaction))
        yield (*steps[:index], bare, *reaction.steps, *steps[index + 1 :])
        yield (*steps[:index], bare, *steps[index + 1 :], *reaction.steps)


def _unwrapped(steps: Steps, index: int) -> Iterator[Steps]:
    """A plain motion, or one of its children, in place of a sequence."""
    sequence = steps[index]
    if not isinstance(sequence, Sequence):
        return
    timing = {name: getattr(sequence, name) for name in sequence.__struct_fields__ if name != "items"}
    yield from (_with(steps, index, Create(duration=duration, **timing)) for duration in (1, 0, 2))
    yield from _freed(steps, index)


def _freed(steps: Steps, index: int) -> Iterator[Steps]:
    """Without a sequence, whose steps go to one of its children."""
    sequence = steps[index]
    for item in sequence.items if isinstance(sequence, Sequence) else ():
        if isinstance(sequence, Sequence) and not isinstance(item, Interval):
            yield (*steps[:index], *renamed(steps[index + 1 :], {sequence.motion: item.motion}))


def with_state_in_sight(steps: Steps) -> Iterator[Steps]:
    """Ending at an earlier frame of the last tick, or with a child out of its sequence."""
    if isinstance(last := steps[-1], Tick):
        yield from ((*steps[:-1], replace(last, frames=n)) for n in range(1, min(last.frames, 12)))
    for index in range(len(steps)):
        yield from _freed(steps, index)


def shortcuts(steps: Steps, name: str, times: list[float]) -> Iterator[Steps]:
    """One motion alone, taken straight to the last of the times that it had, or through the last two."""
    return (without(form, ()) for form in (_shortcuts(steps, name, times) if times else ()))


def _shortcuts(steps: Steps, name: str, times: list[float]) -> Iterator[Steps]:
    for made in (step for step in steps if isinstance(step, Create) and step.motion == name):
        ending = () if isinstance(steps[-1], Tick | Seek) else (steps[-1],)
        yield from ((plain, steps[-1]) for plain in (Create(motion=name), *plainer_steps(made)))
        yield made, Tick(times[-1]), *ending
        if times[-1] >= COUNTER_RANGE * (abs(made.duration) + abs(made.delay)) > 0:
            yield Create(motion=name, loops=-1), Tick(COUNTER_RANGE + 0.5), *ending
        for start in (-1, -2):
            yield made, *(Seek(name, time) for time in times[start:]), *ending


def other_routes(steps: Steps) -> Iterator[Steps]:
    """One frame or one seek in place of two steps, which then need not add up to the same time."""
    made = [step.motion for step in steps if isinstance(step, Create | Sequence)]
    for first, second in combinations(range(1, len(steps)), 2):
        if isinstance(steps[first], Tick | Seek | SetSpeed) and isinstance(steps[second], Tick | Seek):
            for time in (0.5, 1.5, 2.5, 1.0, 0.0):
                yield without(_with(steps, second, Tick(time)), {first})
            yield without(_with(steps, second, Seek(made[-1], -0.5)), {first})


def plainer_whole(steps: Steps) -> Iterator[Steps]:
    """Changes to several numbers at once, for a failure that rests on how they relate."""
    yield tuple(map(_on_default_dispatcher, steps))
    for index, step in enumerate(steps):
        if isinstance(step, Create) and step.duration > 0 and step.duration != 1:
            yield tuple(_in_units(other, step.duration) for other in steps)
        if isinstance(step, Create | Sequence) and step.delay not in (0, 1):
            yield tuple(_in_units(other, abs(step.delay)) for other in steps)
        for unwrapped in _unwrapped(steps, index):
            yield from _retimed(unwrapped, 0)
        if isinstance(step, Create | Sequence | Tick):
            for plain in plainer_steps(step):
                yield from _retimed(_with(steps, index, plain), index)


def _on_default_dispatcher(step: Any) -> Any:
    if isinstance(step, Create | Sequence):
        on = tuple(replace(r, steps=tuple(map(_on_default_dispatcher, r.steps))) for r in step.on)
        return replace(step, dispatcher=None, on=on)
    return replace(step, dispatcher=None) if isinstance(step, Tick) else step


def _in_units(part: Any, unit: float) -> Any:
    changes: dict[str, Any] = {
        name: getattr(part, name) / unit for name in fields_of(part) if name in _IN_SECONDS
    }
    if isinstance(part, Sequence):
        changes["items"] = tuple(_in_units(item, unit) for item in part.items)
    return changed(part, **changes)


def _retimed(steps: Steps, start: int) -> Iterator[Steps]:
    """With the first or the last move in time at each of a few plain times."""
    moves = [index for index, step in enumerate(steps) if isinstance(step, Tick | Seek) and index >= start]
    for index in dict.fromkeys(moves[-1:] + moves[:1]):
        field = "dt" if isinstance(steps[index], Tick) else "time"
        for time in (0.5, 1.5, 1.25, 2.5, 1, 2, 3):
            yield _with(steps, index, changed(steps[index], **{field: time}))


def plainer_parts(steps: Steps) -> Iterator[Steps]:
    for index, step in enumerate(steps):
        yield from (without(_with(steps, index, option), ()) for option in _plainer_forms(step))


def _plainer_forms(step: Step) -> Iterator[Step]:
    if isinstance(step, Create | Sequence):
        yield from (replace(step, on=on) for on in _plainer_reactions(step.on))
    options: list[Step] = []
    if isinstance(step, Create):
        options += [
            Create(motion=step.motion),
            Create(motion=step.motion, on=step.on, dispatcher=step.dispatcher),
            *plainer_values(step),
        ]
        if isinstance(step.start, int | float):
            options += [changed(step, start=0, end=1), changed(step, start=0, end=0)]
    if isinstance(step, Create | Sequence | Tick):
        options.append(replace(step, dispatcher=None))
    if isinstance(step, Seek):
        options += [Tick(time) for time in (step.time, 0.5, 1.5, 2.5)]
    if isinstance(step, Tick):
        options.append(Tick(step.dt * step.frames * step.time_scale, dispatcher=step.dispatcher))
    if isinstance(step, Create | Sequence):
        options += [
            changed(step, delay=0, delay_type="FirstLoop"),
            changed(step, skip_values_during_delay=UNSET),
        ]
    if isinstance(step, Sequence):
        for place, item in enumerate(step.items):
            others = [(), *((other,) for other in plainer_fields(item))]
            others += [] if isinstance(item, Interval) else [(Append(item.motion),), (Interval(1),)]
            options += [
                replace(step, items=(*step.items[:place], *o, *step.items[place + 1 :])) for o in others
            ]
    yield from (*options, *plainer_fields(step))


def _plainer_reactions(reactions: tuple[Reaction, ...]) -> Iterator[tuple[Reaction, ...]]:
    for index, reaction in enumerate(reactions):
        before, after, steps = reactions[:index], reactions[index + 1 :], reaction.steps
        yield (*before, *after)
        options = [
            replace(reaction, throws=False),
            *(replace(reaction, nth=n) for n in range(1, min(reaction.nth, 4))),
        ]
        options += [
            replace(reaction, steps=(*steps[:place], *steps[place + 1 :])) for place in range(len(steps))
        ]
        yield from ((*before, option, *after) for option in options)
        for place, step in enumerate(steps):
            for form in _plainer_forms(step):
                if not isinstance(form, Tick):
                    yield (
                        *before,
                        replace(reaction, steps=(*steps[:place], form, *steps[place + 1 :])),
                        *after,
                    )


def _with(steps: Steps, index: int, step: Step) -> Steps:
    return (*steps[:index], step, *steps[index + 1 :])
