"""Reads a transcript's case line, which a person may have typed or edited."""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from motion_oracle import Case, Create
from motion_oracle.model import all_steps

from ..inputs import spelling
from ..inputs.parameters import OF_VALUES, SIMPLE, ParameterError, read_values
from ..inputs.spelling import Plain

_MAX_VALUE_DEPTH = 8
_decode_case = msgspec.json.Decoder(Case).decode
_PARSERS: dict[str, Callable[[str], Any]] = {
    **SIMPLE,
    **dict.fromkeys(("dt", "scaled_dt", "time_scale", "time", "speed", "at"), spelling.number),
    **dict.fromkeys(("frames", "nth"), spelling.integer),
}


def decode_case(line: bytes) -> Case:
    """Raises `ValueError` with the cause."""
    _require_unique_keys(line)
    with suppress(msgspec.ValidationError):
        case = _decode_case(line)
        if not any(_has_spelled_values(step) for step in all_steps(case.steps) if type(step) is Create):
            return case
    fields = msgspec.json.decode(line)
    _respell_steps(fields)
    return msgspec.convert(fields, Case)


def _has_spelled_values(step: Create) -> bool:
    """Whether `from` or `to` fits the protocol's types, and yet is spelled as a person would."""
    if step.kind == "text":
        return False
    # Three numbers are a colour without alpha, or Euler angles.
    may_be_short = step.kind in ("color", "quaternion")
    return any(
        isinstance(end, str) or (may_be_short and isinstance(end, tuple) and len(end) == 3)
        for end in (step.start, step.end)
    )


def _require_unique_keys(line: bytes) -> None:
    """msgspec would take the last of two."""
    # A repeated key takes its colon with it when the line is written again. Only an escape could add one.
    with suppress(msgspec.DecodeError):
        if b"\\u" not in line and msgspec.json.encode(msgspec.json.decode(line)).count(b":") == line.count(
            b":"
        ):
            return
    json.loads(line.decode(), object_pairs_hook=_refuse_repeats, parse_float=str)


def require_no_slips(case: Case, case_line: bytes, answer_line: bytes) -> None:
    """Raises `ValueError` if a case that did not pass has a slip of the pen to blame."""
    from difflib import get_close_matches

    _require_unique_keys(answer_line)
    for step, written in zip(case.steps, msgspec.json.decode(case_line)["steps"], strict=True):
        absent = [name for name in step.__struct_encode_fields__ if name not in written]
        for key in written.keys() - step.__struct_encode_fields__:
            for meant in get_close_matches(key.lower(), absent, n=1, cutoff=0.8):
                raise ValueError(f"the key '{key}' is unknown. Did you mean '{meant}'?")


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
    if len(dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key '{spelling.shortened(key)}' is repeated.")


def _respell_steps(holder: dict[str, Any]) -> None:
    for step in _objects(holder.get("steps")):
        for part in (step, *_objects(step.get("items"))):
            _respell(part)
        for reaction in _objects(step.get("on")):
            _respell(reaction)
            _respell_steps(reaction)


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _respell(fields: dict[str, Any]) -> None:
    if fields.get("scaled_dt", 0) is None:
        del fields["scaled_dt"]
    for key, value in fields.items():
        if key in _PARSERS and isinstance(value, str | float):
            try:
                fields[key] = _PARSERS[key](str(value))
            except ValueError as error:
                raise ValueError(f"{key}: {error}") from None
    if fields.get("op") == "create":
        _respell_values(fields)


def _respell_values(fields: dict[str, Any]) -> None:
    written = {name: fields[name] for name in OF_VALUES if fields.get(name) is not None}
    with suppress(msgspec.ValidationError):
        if not _has_spelled_values(msgspec.convert(written, Create)):
            return
    try:
        read = read_values({name: _plain(value) for name, value in written.items()}, fields)
    except ParameterError as error:
        raise ValueError(f"{error.name}: {error}") from None
    fields.update({{"start": "from", "end": "to"}.get(name, name): value for name, value in read.items()})


def _plain(value: object, depth: int = 0) -> Plain:
    if depth > _MAX_VALUE_DEPTH:
        raise ValueError(f"the nesting is deeper than the limit of {_MAX_VALUE_DEPTH}.")
    if isinstance(value, list):
        return [_plain(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item, depth + 1) for key, item in value.items() if item is not None}
    return None if value is None else str(value)
