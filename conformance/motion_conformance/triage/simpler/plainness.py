"""What makes a step plain: the values to prefer, and a measure of a whole case."""

from collections.abc import Iterator
from typing import Any

from msgspec import UNSET

from motion_oracle import Append, Create, Sequence, Tick
from motion_oracle.model import KINDS_OF_FIELD, Item, Step, all_steps

from ...protocol.step_text import number_text
from .plainer_values import value_cost
from .steps import Steps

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
_BINARY64 = ("dt", "time", "start", "end")


def weight(steps: Steps) -> tuple[int, ...]:
    """Every accepted change lowers this, so shrinking ends."""
    every = list(all_steps(steps))
    parts = [part for step in every for part in (step, *getattr(step, "items", ()))]
    reactions = [reaction for step in every for reaction in getattr(step, "on", ())]
    costs = [(name, _cost(name, getattr(part, name))) for part in parts for name in fields_of(part)]
    chosen = sum(cost > 0 for name, cost in costs if name not in ("dt", "time", "speed", "at"))
    chosen += sum(_chooses_skip(part) + (getattr(part, "dispatcher", None) is not None) for part in parts)
    rarer = sum(2 if isinstance(p, Sequence) else not isinstance(p, Create | Tick | Append) for p in parts)
    rarer += sum(2 for step in every if isinstance(step, Create) and step.curve)
    rarer += sum(reaction.nth + reaction.throws for reaction in reactions)
    values = sum(value_cost(step) for step in every if isinstance(step, Create))
    return len(every) + len(reactions), len(parts), chosen + rarer, values, sum(cost for _, cost in costs)


def fields_of(part: Step | Item) -> list[str]:
    """The fields that have plainer values here. Components and texts are in `values`."""
    fields = [name for name in _PLAIN if name in part.__struct_fields__]
    has_numbers = not isinstance(part, Create) or isinstance(part.start, int | float)
    return fields if has_numbers else [name for name in fields if name not in ("start", "end")]


def _cost(name: str, value: Any) -> int:
    if value in _PLAIN[name]:
        return _PLAIN[name].index(value)
    return 30 + (0 if isinstance(value, str) else 10 * len(number_text(float(value), name not in _BINARY64)))


def _chooses_skip(part: Step | Item) -> bool:
    return isinstance(part, Create | Sequence) and part.skip_values_during_delay != (part.delay != 0)


def plainer_fields(part: Any) -> Iterator[Any]:
    for name in fields_of(part):
        value = getattr(part, name)
        options = list(_PLAIN[name][: _cost(name, value)])
        if not isinstance(value, str | bool) and value not in _PLAIN[name]:
            options += [type(value)(float(f"{value:.{digits}g}")) for digits in range(1, 17)]
            # A fixture that states 1.001 for 1.000001 is as round as a difference near a boundary gets.
            if name in _BINARY64:
                options += [round(value) + sign * 10.0**-k for k in (3, 6, 9) for sign in (-1, 1)]
        yield from (changed(part, **{name: option}) for option in dict.fromkeys(options))


def changed(part: Any, **changes: Any) -> Any:
    """Through the constructor, which rounds to binary32 and lets a default follow the delay."""
    fields = {name: getattr(part, name) for name in part.__struct_fields__}
    if isinstance(part, Create | Sequence) and not _chooses_skip(part):
        fields["skip_values_during_delay"] = UNSET
    if "kind" in changes:
        fields |= {name: getattr(Create(), name) for name in KINDS_OF_FIELD}
        if not isinstance(part.start, int | float):
            fields |= {"start": 0.0, "end": 1.0}
    for name, value in changes.items():
        fields[name] = float(value) if isinstance(fields[name], float) else value
    return type(part)(**fields)


def plainer_steps(step: Step) -> Iterator[Step]:
    """With one parameter at one of its two plainest values."""
    for name in fields_of(step):
        if name in ("duration", "delay", "loops", "ease", "loop_type", "delay_type", "frames", "time_scale"):
            plainer = _PLAIN[name][: min(_cost(name, getattr(step, name)), 2)]
            yield from (changed(step, **{name: value}) for value in plainer)
