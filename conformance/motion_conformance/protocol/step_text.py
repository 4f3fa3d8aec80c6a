"""Puts steps into words."""

import json
from typing import Any

from msgspec import UNSET

from motion_oracle import Create, Insert, Interval, Key, Reaction, Seek, Sequence, SetSpeed, Tick
from motion_oracle.binary32 import round32
from motion_oracle.model import Item

from ..inputs.value_spelling import BRIGHTEST_PLAIN_CHANNEL
from .law_steps import OPTIONAL_LAW_FIELDS, Add, Remove, Target, Use


class Literal(str):
    """A number or a truth value as a fixture has it, as against text that only looks like one."""


#: The value of a parameter: a name or a text, a `Literal`, components, or the keys of a curve.
Written = str | list["Written"] | dict[str, "Written"]


def number_text(number: float, binary32: bool = False) -> str:
    """The shortest text that a fixture reads back as this number."""
    if binary32:
        for digits in range(1, 10):
            if round32(shorter := float(f"{number:.{digits}g}")) == number:
                number = shorter
                break
    text = repr(number).removesuffix(".0")
    if len(text) > 12 and 1e-4 < number < 1 and 1 / round(1 / number) == number:
        return f"1/{round(1 / number)}"
    return text


def parameters(step: Create | Sequence) -> dict[str, Written]:
    """The parameters that are not at their default, as a fixture has them. Callbacks are not among them."""
    default = Create(delay=step.delay)
    is_double = isinstance(step, Create) and step.kind == "double"
    given = {}
    for field, name in zip(default.__struct_fields__, default.__struct_encode_fields__, strict=True):
        usual = 0 if field == "delay" else getattr(default, field)
        if field not in ("motion", "on") and (value := getattr(step, field, usual)) != usual:
            given[name] = _written(value, binary32=not (is_double and name in ("from", "to")))
    if isinstance(step, Create) and step.kind == "color":
        given |= {"from": _channels(given.get("from", "0")), "to": _channels(given.get("to", "1"))}
    return given


def _channels(colour: Written) -> Written:
    """A decimal point says that a bright channel is not out of 255."""
    if isinstance(colour, list):
        return [_channels(channel) for channel in colour]
    is_bright = isinstance(colour, str) and colour.isdigit() and int(colour) > BRIGHTEST_PLAIN_CHANNEL
    return Literal(f"{colour}.0") if is_bright else colour


def _written(value: object, binary32: bool = True) -> Written:
    if isinstance(value, float):
        return Literal(number_text(value, binary32))
    if isinstance(value, tuple):
        return [_written(part) for part in value]
    if isinstance(value, Key):
        fields = {name: getattr(value, name) for name in value.__struct_fields__}
        return {name: _written(number) for name, number in fields.items() if number is not None}
    return value if isinstance(value, str) else Literal(str(value).lower())


def step_text(step: Any) -> str:
    if isinstance(step, Create | Sequence):
        details = [_parameter_text(name, value) for name, value in parameters(step).items()]
        # That a program's start events are reported is no news to a reader.
        extras = (
            (name, getattr(step, name, None)) for name in OPTIONAL_LAW_FIELDS if name != "reports_start"
        )
        details += [name if value is True else f"{name} {value}" for name, value in extras if value]
        if isinstance(step, Sequence):
            details.insert(0, f"[{', '.join(map(_item_text, step.items))}]")
        details += map(reaction_text, step.on)
        head = f"{'create' if isinstance(step, Create) else 'sequence'} {step.motion}"
        return f"{head}: {', '.join(details)}" if details else head
    if isinstance(step, Tick):
        frames = f" for {step.frames} frames" if step.frames != 1 else ""
        scale = f" at time scale {number_text(step.time_scale, True)}" if step.time_scale != 1 else ""
        if step.scaled_dt is not UNSET:
            scale = f" ({number_text(step.scaled_dt)} scaled)" if step.scaled_dt != step.dt else ""
        dispatcher = "" if step.dispatcher is None else f" on dispatcher {step.dispatcher}"
        return f"tick {number_text(step.dt)}{frames}{scale}{dispatcher}"
    if isinstance(step, Seek):
        return f"seek {step.motion} to {number_text(step.time)}"
    if isinstance(step, SetSpeed):
        return f"set_speed {step.motion} to {number_text(step.speed, True)}"
    match step:
        case Use():
            return f"use {step.variant}"
        case Target():
            return f"target {step.motion} holds {number_text(step.value)}"
        case Add():
            return f"add to {step.motion}: {_item_text(step.item)}"
        case Remove():
            return f"remove {step.child} from {step.motion}"
    reactions = "".join(f": {reaction_text(reaction)}" for reaction in getattr(step, "on", ()))
    return f"{type(step).__name__.lower()} {step.motion}{reactions}"


def _parameter_text(name: str, value: Written) -> str:
    if name in ("from", "to", "scramble_characters") and type(value) is str:
        return f"{name} {json.dumps(value, ensure_ascii=False)}"
    return f"{name} {_value_text(value)}"


def _value_text(value: Written) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value_text, value))}]"
    if isinstance(value, dict):
        return f"({', '.join(_parameter_text(name, part) for name, part in value.items())})"
    return value


def reaction_text(reaction: Reaction) -> str:
    """As in "on 2nd loop {cancel b; throw}"."""
    actions = [*map(step_text, reaction.steps), *(["throw"] if reaction.throws else [])]
    return f"on {_ordinal(reaction.nth)} {reaction.event} {{{'; '.join(actions)}}}"


def _ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _item_text(item: Item) -> str:
    if isinstance(item, Interval):
        return f"interval {number_text(item.duration, True)}"
    place = f" at {number_text(item.at, True)}" if isinstance(item, Insert) else ""
    return f"{item.__struct_config__.tag} {item.motion}{place}"
