"""Reads a transcript's case line, which a person may have typed or edited."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from motion_oracle import Case, Create, Sequence
from motion_oracle.model import KINDS_OF_FIELD, OPTIONAL_FIELDS, Item, Step

from ..inputs import spelling
from ..inputs.parameters import MOTION

_decode_case = msgspec.json.Decoder(Case).decode
_CASE_KEYS = 1 + len(Case.__struct_fields__)
_PARSERS: dict[str, Callable[[str], Any]] = {
    **MOTION,
    **dict.fromkeys(("dt", "time_scale", "time", "speed", "at"), spelling.number),
    "frames": spelling.integer,
}


def decode_case(line: bytes) -> Case:
    """Raises `ValueError` with the cause."""
    with suppress(msgspec.ValidationError):
        case = _decode_case(line)
        # Counting the keys is a quick way to see that a line has none to spare.
        if line.count(b'":') == _CASE_KEYS + sum(map(_key_count, case.steps)):
            return case
    json.loads(line, object_pairs_hook=_refuse_repeats)
    fields = msgspec.json.decode(line)
    for step in _objects(fields.get("steps")):
        for part in (step, *_objects(step.get("items"))):
            _respell(part)
    return msgspec.convert(fields, Case)


def _key_count(step: Step | Item) -> int:
    keys = 1 + len(step.__struct_fields__)
    keys -= sum(not getattr(step, name, True) for name in OPTIONAL_FIELDS if name not in KINDS_OF_FIELD)
    if type(step) is Create:
        return keys - 1 - sum(step.kind not in kinds for kinds in KINDS_OF_FIELD.values())
    return keys + sum(map(_key_count, step.items)) if type(step) is Sequence else keys


def require_no_slips(case: Case, case_line: bytes, answer_line: bytes) -> None:
    """Raises `ValueError` if a case that did not pass has a slip of the pen to blame."""
    from difflib import get_close_matches

    for line in (case_line, answer_line):
        json.loads(line, object_pairs_hook=_refuse_repeats)
    for step, written in zip(case.steps, msgspec.json.decode(case_line)["steps"], strict=True):
        absent = [name for name in step.__struct_encode_fields__ if name not in written]
        for key in written.keys() - step.__struct_encode_fields__:
            for meant in get_close_matches(key.lower(), absent, n=1, cutoff=0.8):
                raise ValueError(f"the key '{key}' is unknown. Did you mean '{meant}'?")


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
    seen: set[str] = set()
    for key, _ in pairs:
        if key in seen:
            raise ValueError(f"the key '{spelling.shortened(key)}' is repeated.")
        seen.add(key)


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _respell(fields: dict[str, Any]) -> None:
    for key, value in fields.items():
        if key in _PARSERS and isinstance(value, str | float):
            try:
                fields[key] = _PARSERS[key](str(value))
            except ValueError as error:
                raise ValueError(f"{key}: {error}") from None
