"""Simpler forms of a case, boldest first, and the measure by which they are simpler."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from motion_oracle import Append, Create, Interval, Seek, Sequence, SetSpeed, Tick
from motion_oracle.model import Item, Step

from ..reports.text import number_text
from .domain import Steps, without

#: For each field, the values to try, plainest first. Times inside a loop come before boundaries.
_TIMES = (
    0.5,
    0.25,
    0.75,
    1.5,
    1.25,
    2.5,
    3.5,
    4.5,
    1,
    2,
    3,
    4,
    0,
    -0.5,
    -1,
    0.125,
    0.875,
    10,
    0.1,
    0.9,
    65_536.5,
)
_LENGTHS = (1, 2, 0.5, 3, 4, 0, -1, 0.25, 0.1)
_PLAIN: dict[str, tuple[Any, ...]] = {
    "kind": ("float", "int"),
    "ease": ("Linear", "OutQuad", "InQuad"),
    "loop_type": ("Restart", "Flip", "Yoyo"),
    "loops": (1, 2, 3, -1, 4, 5, 0, 10, 100_000),
    "delay_type": ("FirstLoop",),
    "delay": (0, 1, 0.5, 2, -0.5, -1, 0.1),
    "duration": _LENGTHS,
    "immediate_bind": (True,),
    "ignore_time_scale": (False,),
    "start": (0, 1, 10, -1),
    "end": (1, 2, 10, -1, 0, 5, -10, 100, 0.1),
    "rounding": ("ToEven",),
    "frequency": (10, 1, 2, 3),
    "damping_ratio": (1, 0),
    "dt": _TIMES,
    "time": _TIMES,
    "frames": (1, 2, 3, 4, 5, 10),
    "time_scale": (1, 2, 0.5, 0),
    "speed": (2, 1, -1, 0.5, 0, -2),
    "at": (0.5, 1, 0, 2, 3),
}
_IN_SECONDS = ("duration", "delay", "dt", "time", "at")
_BINARY64 = ("dt", "time", "start", "end")


def weight(steps: Steps) -> tuple[int, ...]:
    """Every accepted change lowers this, so shrinking ends."""
    parts = [part for step in steps for part in (step, *getattr(step, "items", ()))]
    costs = [(name, _cost(name, getattr(part, name))) for part in parts for name in _fields(part)]
    changed = sum(cost > 0 for name, cost in costs if name not in ("dt", "time", "speed", "at"))
    changed += sum(_chooses_skip(part) for part in parts)
    rarer = sum(2 if isinstance(p, Sequence) else not isinstance(p, Create | Tick | Append) for p in parts)
    return len(steps), len(parts), changed + rarer, sum(cost for _, cost in costs)


def _fields(part: Step | Item) -> list[str]:
    return [name for name in _PLAIN if name in part.__struct_fields__]


def _cost(name: str, value: Any) -> int:
    if value in _PLAIN[name]:
        return _PLAIN[name].index(value)
    return 30 + (0 if isinstance(value, str) else 10 * len(number_text(float(value), name not in _BINARY64)))


def _chooses_skip(part: Step | Item) -> bool:
    return isinstance(part, Create | Sequence) and part.skip_values_during_delay != (part.delay != 0)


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
    for first, second in zip(range(size), range(1, size), strict=False):
        a, b = steps[first], steps[second]
        if isinstance(b, Tick) and isinstance(a, Tick | Seek):
            gone = a.dt * a.frames * a.time_scale if isinstance(a, Tick) else a.time
            yield (*steps[:first], replace(b, dt=gone + b.dt * b.frames, frames=1), *steps[second + 1 :])


def _unwrapped(steps: Steps, index: int) -> Iterator[Steps]:
    """A plain motion, or one of its children, in place of a sequence."""
    sequence = steps[index]
    if not isinstance(sequence, Sequence):
        return
    timing = {name: getattr(sequence, name) for name in sequence.__struct_fields__ if name != "items"}
    yield from (_with(steps, index, Create(duration=duration, **timing)) for duration in (1, 0, 2))
    for item in sequence.items:
        if not isinstance(item, Interval):
            yield (*steps[:index], *renamed(steps[index + 1 :], {sequence.motion: item.motion}))


def renamed(steps: Steps, names: dict[str, str]) -> Steps:
    def rename(part: Any) -> Any:
        changes = {"items": tuple(map(rename, part.items))} if isinstance(part, Sequence) else {}
        if not isinstance(part, Tick | Interval):
            return replace(part, motion=names.get(part.motion, part.motion), **changes)
        return part

    return tuple(map(rename, steps))


def shortcuts(steps: Steps, name: str, times: list[float]) -> Iterator[Steps]:
    """One motion alone, taken straight to the last of the times that it had, or through the last two."""
    for made in (step for step in steps if isinstance(step, Create) and step.motion == name):
        ending = () if isinstance(steps[-1], Tick | Seek) else (steps[-1],)
        yield from ((plain, steps[-1]) for plain in (Create(motion=name), *plainer_steps(made)))
        yield made, Tick(times[-1]), *ending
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


def _in_units(part: Any, unit: float) -> Any:
    changes: dict[str, Any] = {
        name: getattr(part, name) / unit for name in _fields(part) if name in _IN_SECONDS
    }
    if isinstance(part, Sequence):
        changes["items"] = tuple(_in_units(item, unit) for item in part.items)
    return _changed(part, **changes)


def _retimed(steps: Steps, changed: int) -> Iterator[Steps]:
    """With the first or the last move in time at each of a few plain times."""
    moves = [index for index, step in enumerate(steps) if isinstance(step, Tick | Seek) and index >= changed]
    for index in dict.fromkeys(moves[-1:] + moves[:1]):
        field = "dt" if isinstance(steps[index], Tick) else "time"
        for time in (0.5, 1.5, 1.25, 2.5, 1, 2, 3):
            yield _with(steps, index, _changed(steps[index], **{field: time}))


def plainer_steps(step: Step) -> Iterator[Step]:
    """With one parameter at one of its two plainest values."""
    for name in _fields(step):
        if name in ("duration", "delay", "loops", "ease", "loop_type", "delay_type", "frames", "time_scale"):
            plainer = _PLAIN[name][: min(_cost(name, getattr(step, name)), 2)]
            yield from (_changed(step, **{name: value}) for value in plainer)


def plainer_parts(steps: Steps, index: int) -> Iterator[Steps]:
    step = steps[index]
    options: list[Step] = []
    if isinstance(step, Create):
        options += [
            Create(motion=step.motion),
            _changed(step, start=0, end=1),
            _changed(step, start=0, end=0),
        ]
    if isinstance(step, Seek):
        options += [Tick(time) for time in (step.time, 0.5, 1.5, 2.5)]
    if isinstance(step, Tick):
        options.append(Tick(step.dt * step.frames * step.time_scale))
    if isinstance(step, Create | Sequence):
        options += [
            _changed(step, delay=0, delay_type="FirstLoop"),
            _changed(step, skip_values_during_delay=UNSET),
        ]
    if isinstance(step, Sequence):
        for place, item in enumerate(step.items):
            others = [(), *((other,) for other in _plainer_fields(item))]
            others += [] if isinstance(item, Interval) else [(Append(item.motion),), (Interval(1),)]
            options += [
                replace(step, items=(*step.items[:place], *o, *step.items[place + 1 :])) for o in others
            ]
    yield from (_with(steps, index, option) for option in (*options, *_plainer_fields(step)))


def _plainer_fields(part: Any) -> Iterator[Any]:
    for name in _fields(part):
        value = getattr(part, name)
        options = list(_PLAIN[name][: _cost(name, value)])
        if not isinstance(value, str | bool) and value not in _PLAIN[name]:
            options += [type(value)(float(f"{value:.{digits}g}")) for digits in range(1, 17)]
            # A fixture that states 1.001 for 1.000001 is as round as a difference near a boundary gets.
            options += [round(value) + sign * 10.0**-k for k in (3, 6, 9) for sign in (-1, 1)] * (
                name in _BINARY64
            )
        yield from (_changed(part, **{name: option}) for option in dict.fromkeys(options))


def _changed(part: Any, **changes: Any) -> Any:
    """Through the constructor, which rounds to binary32 and lets a default follow the delay."""
    fields = {name: getattr(part, name) for name in part.__struct_fields__}
    if isinstance(part, Create | Sequence) and not _chooses_skip(part):
        fields["skip_values_during_delay"] = UNSET
    if "kind" in changes:
        fields |= {name: _PLAIN[name][0] for name in ("rounding", "frequency", "damping_ratio")}
    for name, value in changes.items():
        fields[name] = float(value) if isinstance(fields[name], float) else value
    return type(part)(**fields)


def _with(steps: Steps, index: int, step: Step) -> Steps:
    return (*steps[:index], step, *steps[index + 1 :])
