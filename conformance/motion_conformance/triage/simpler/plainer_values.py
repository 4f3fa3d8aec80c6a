"""Plainer components, texts and curves."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from motion_oracle import Create, Key

_PLAIN_NUMBERS = (0.0, 1.0, 2.0, -1.0, 0.5)
_PLAIN_TEXTS = ("", "ab", "abcd")
_PLAIN_ROTATIONS = ((0.0, 0.0, 0.0, 1.0), (0.0, 1.0, 0.0, 0.0))
_STRAIGHT = (Key(0, 0, 1, 1), Key(1, 1, 1, 1))
_OPTIONS: dict[str, Any] = {"curve": None, "rich_text": False, "seed": 0, "cancel_on_error": False}


def value_cost(step: Create) -> int:
    """How far from plain all but single numbers are. Each change in `plainer_values` lowers it."""
    cost = sum(100 for name, usual in _OPTIONS.items() if getattr(step, name) != usual)
    cost += 0 if step.scramble == "None" else 100
    for end in (step.start, step.end):
        if isinstance(end, str):
            cost += _PLAIN_TEXTS.index(end) if end in _PLAIN_TEXTS else 5 + len(end)
        elif isinstance(end, tuple):
            cost += sum(10 + _number_cost(number) for number in end)
    if step.curve not in (None, _STRAIGHT):
        numbers = (getattr(key, name) for key in step.curve or () for name in Key.__struct_fields__)
        cost += sum(10 + _number_cost(number) for number in numbers if number is not None)
    return cost


def _number_cost(number: object) -> int:
    return _PLAIN_NUMBERS.index(number) if number in _PLAIN_NUMBERS else len(_PLAIN_NUMBERS)


def plainer_values(step: Create) -> Iterator[Create]:
    yield from (
        replace(step, **{name: usual}) for name, usual in _OPTIONS.items() if getattr(step, name) != usual
    )
    if step.curve:
        yield replace(step, curve=None, ease="OutQuad")
    yield replace(step, scramble="None", scramble_characters=None)
    if (
        isinstance(step.start, tuple)
        and isinstance(step.end, tuple)
        and step.kind in ("vector", "punch", "shake")
    ):
        yield replace(step, start=step.start[:2], end=step.end[:2])
        yield replace(step, start=step.start[0], end=step.end[0])
    for name in ("start", "end"):
        yield from (replace(step, **{name: end}) for end in _plainer_ends(getattr(step, name), step.kind))
    yield from (replace(step, curve=curve) for curve in _plainer_curves(step.curve or ()))


def _plainer_ends(end: object, kind: str) -> Iterator[object]:
    if isinstance(end, str):
        yield from (*_PLAIN_TEXTS, *(end[:index] + end[index + 1 :] for index in range(len(end))))
    elif kind == "quaternion":
        yield from _PLAIN_ROTATIONS
    elif isinstance(end, tuple):
        yield from ((number,) * len(end) for number in _PLAIN_NUMBERS[:2])
        yield from (
            (*end[:index], number, *end[index + 1 :]) for index in range(len(end)) for number in (0.0, 1.0)
        )


def _plainer_curves(keys: tuple[Key, ...]) -> Iterator[tuple[Key, ...]]:
    yield from [_STRAIGHT] if keys else []
    for index, key in enumerate(keys):
        before, after = keys[:index], keys[index + 1 :]
        yield (*before, *after)
        yield (*before, replace(key, in_weight=None, out_weight=None), *after)
        for name in ("time", "value", "in_tangent", "out_tangent"):
            yield from ((*before, replace(key, **{name: number}), *after) for number in _PLAIN_NUMBERS[:3])
