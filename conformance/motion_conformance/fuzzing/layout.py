"""Lays a case out as YAML, the way that a person would write it."""

import json
import re
import textwrap
from collections.abc import Container, Iterator

from motion_oracle import OBSERVATIONS, Create, Insert, Interval, Seek, Sequence, SetSpeed, Tick
from motion_oracle.acceptance.observations import EVERYTHING, Observation
from motion_oracle.model import Item, Step

from ..protocol.step_text import number_text, parameters
from ..shrinking.steps import Steps

_PLAIN_TEXT = re.compile(r"(?!.*(: | #))[A-Za-z][ -~…]*[^:]")


def file_text(case_id: str, why: str, observe: frozenset[Observation], body: list[str]) -> str:
    names = ", ".join(name for name in OBSERVATIONS if name in observe)
    lines = [
        f"id: {case_id}",
        *_why_lines(why),
        "observe: all" if observe == EVERYTHING else f"observe: [{names}]",
    ]
    return "cases:\n  - " + "\n    ".join([*lines, *body]) + "\n"


def has_shorthand(steps: Steps) -> bool:
    """Whether the first step is written as `motion:`."""
    return len(steps) > 1 and isinstance(steps[0], Create) and steps[0].motion == "m"


def step_lines(steps: Steps, setup: Container[int], annotation: dict[str, str]) -> list[str]:
    """`annotation` goes with the last step."""
    first, lines = steps[0], ["steps:"]
    is_alone = sum(isinstance(step, Create | Sequence) for step in steps) == 1
    if has_shorthand(steps) and isinstance(first, Create):
        lines.insert(0, f"motion: {_flow(_parameters(first))}")
    for index in range(has_shorthand(steps), len(steps)):
        fields = dict(_fields(steps[index], is_alone)) | ({"setup": "true"} if index in setup else {})
        if index == len(steps) - 1 and annotation:
            rows = [f"{key}: {value}" for key, value in (fields | annotation).items()]
            lines += [f"  - {rows[0]}", *(f"    {row}" for row in rows[1:])]
        else:
            lines.append(f"  - {_flow(fields) if len(fields) > 1 else _flow(fields)[1:-1]}")
    return lines


def _why_lines(text: str) -> list[str]:
    if not _PLAIN_TEXT.fullmatch(text):
        return [f"why: {json.dumps(text, ensure_ascii=False)}"]
    return textwrap.wrap(
        f"why: {text}", 100, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )


def _flow(fields: dict[str, str]) -> str:
    return f"{{{', '.join(f'{key}: {value}' for key, value in fields.items())}}}"


def _parameters(step: Create | Sequence) -> dict[str, str]:
    given = parameters(step)
    # A reader should not need to know the defaults to follow the times and the values.
    shown = {"from": "0", "to": "1", "duration": "1"} if isinstance(step, Create) else {}
    return {**{k: given[k] for k in ("kind",) if k in given}, **shown, **given} | (
        {"loops": "infinite"} if step.loops == -1 else {}
    )


def _fields(step: Step, is_alone: bool) -> Iterator[tuple[str, str]]:
    if isinstance(step, Create):
        yield from (("create", step.motion), *_parameters(step).items())
    elif isinstance(step, Sequence):
        yield from (("sequence", step.motion), ("items", f"[{', '.join(map(_item, step.items))}]"))
        yield from _parameters(step).items()
    elif isinstance(step, Tick):
        yield "tick", number_text(step.dt)
        yield from [("frames", str(step.frames))] * (step.frames != 1)
        yield from [("time_scale", number_text(step.time_scale, True))] * (step.time_scale != 1)
    elif isinstance(step, Seek | SetSpeed):
        yield (
            ("seek", number_text(step.time))
            if isinstance(step, Seek)
            else ("set_speed", number_text(step.speed, True))
        )
        yield from [("motion", step.motion)] * (not is_alone)
    else:
        yield type(step).__name__.lower(), step.motion


def _item(item: Item) -> str:
    if isinstance(item, Interval):
        return _flow({"interval": number_text(item.duration, True)})
    at = {"at": number_text(item.at, True)} if isinstance(item, Insert) else {}
    return _flow({type(item).__name__.lower(): item.motion, **at})
