"""JSON Schemas of the formats, made from the types and tables that read them."""

from collections.abc import Callable
from typing import Any, get_args

import msgspec

from motion_oracle import EASES, OBSERVATIONS, Case, Create, Event, Sequence
from motion_oracle.model import KINDS_OF_FIELD, OPTIONAL_FIELDS, DelayType, LoopType, Rounding, Scramble
from motion_oracle.trace import Refusal, Status

from ..fixtures.cases import FIXTURE_FORMAT
from ..fixtures.reactions import EVENT_OF_KEY
from ..fixtures.steps import STEP_KEYS
from ..inputs import spelling
from ..inputs.parameters import KIND_ALIASES, KINDS, SIMPLE
from ..protocol.features import FEATURES
from ..protocol.law_steps import OPTIONAL_LAW_FIELDS, LawEvent, ProgramCreate, ProgramSequence
from ..protocol.messages import PROTOCOL, Error, Hello, Trace, Unsupported
from ..protocol.steps import STEP_TYPES
from ..results.document import RESULTS_FORMAT, Results

Schema = dict[str, Any]
_SAVED_BY_UNITY = {"type": "object", "required": ["endValue"]}


def _document(title: str, body: Schema) -> Schema:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **body}


def _of_types(*types: type) -> tuple[list[Schema], dict[str, Schema]]:
    references, definitions = msgspec.json.schema_components(types)
    for definition in definitions.values():
        # Docstrings speak of Python, and differ between versions of it.
        definition.pop("description", None)
    return list(references), definitions


def protocol_schema() -> Schema:
    # The oracle's types have only LitMotion's steps, fields and events. Those of the laws take their places.
    extended = {Create: ProgramCreate, Sequence: ProgramSequence, Event: LawEvent}
    steps = [step for step in STEP_TYPES if step not in extended.values()]
    references, definitions = _of_types(Hello, Case, Trace, Unsupported, Error, *steps, *extended.values())
    messages = references[:5]
    for kind, extension in extended.items():
        definitions[kind.__name__] = definitions.pop(extension.__name__) | {"title": kind.__name__}
    definitions["Step"] = {"anyOf": [_ref(step.__name__) for step in steps]}
    definitions["Case"]["properties"]["steps"]["items"] = _ref("Step")
    definitions["Case"]["properties"]["without_states"] = {"type": "boolean"}
    reaction = definitions["Reaction"]["properties"]
    reaction["steps"]["items"] = _ref("Step") | {"not": _ref("Tick")}
    reaction["event"]["enum"] += ["start", "call"]
    del definitions["Tick"]["properties"]["scaled_dt"]
    for step in ("Create", "Sequence", "Tick"):
        # The runner fills in every default.
        definitions[step]["required"] = [
            name
            for name in definitions[step]["properties"]
            if name not in (*KINDS_OF_FIELD, *OPTIONAL_FIELDS, *OPTIONAL_LAW_FIELDS, "target")
        ]
    del definitions["Create"]["properties"]["target"]
    definitions["Reaction"]["required"] = list(definitions["Reaction"]["properties"])
    greeting = _object({"type": {"const": "hello"}, "protocol": {"const": PROTOCOL}}, "type", "protocol")
    title = f"One line of adapter protocol {PROTOCOL}, in either direction"
    return _document(title, {"anyOf": [greeting, *messages], "$defs": definitions})


def results_schema() -> Schema:
    (results,), definitions = _of_types(Results)
    definitions["Results"]["properties"]["format"] = {"const": RESULTS_FORMAT}
    definitions["Results"]["required"].append("format")
    return _document(
        f"motion-conformance results, format {RESULTS_FORMAT}", {**results, "$defs": definitions}
    )


def _object(properties: dict[str, Schema], *required: str) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _or_cell(*schemas: Schema) -> Schema:
    return {"anyOf": [*schemas, _ref("cell")]}


def _one_or_more(schema: Schema) -> Schema:
    return _or_cell(schema, {"type": "array", "items": schema})


def _list_with_repeats(entry: Schema, body: str) -> Schema:
    repeat = _object(
        {"repeat": _ref("number"), body: _or_cell({"type": "array", "items": entry})}, "repeat", body
    )
    return _or_cell({"type": "array", "items": {"anyOf": [entry, repeat]}})


def _named(*names: str) -> Schema:
    return _or_cell({"enum": list(names)})


_NUMBER, _TRUTH, _TEXT = _ref("number"), _or_cell({"type": "boolean"}), {"type": "string"}
#: A mapping that has a table's cell in one of its keys can be anything.
_KEYED_BY_CELL = {"type": "object", "not": {"propertyNames": {"not": _ref("cell")}}}
_BARE_STEPS = ("preserve", "complete", "cancel")
_OBSERVE = _one_or_more(_named(*OBSERVATIONS, "all"))


def _keys_of_motion() -> dict[str, Schema]:
    choices = {"scramble": Scramble, "delay_type": DelayType, "loop_type": LoopType, "rounding": Rounding}
    keys: dict[str, Schema] = {
        name: _TRUTH if parse is spelling.truth else _NUMBER for name, parse in SIMPLE.items()
    }
    keys |= {name: _named(*get_args(choice)) for name, choice in choices.items()}
    keys |= {"ease": _named(*EASES), "loops": {"anyOf": [_NUMBER, {"const": "infinite"}]}}
    keys |= {"kind": _named(*KINDS, *KIND_ALIASES), "from": _ref("value"), "to": _ref("value")}
    keys |= {
        "scramble_characters": {"type": ["string", "number"]},
        "curve": {"type": ["array", "object", "string"]},
    }
    keys |= {"dispatcher": _TEXT, "target": _TEXT, "cancel_on_error": _TRUTH, "scheduler": _TEXT}
    return keys | {key: _ref("callback") for key in EVENT_OF_KEY}


def _keys_of_steps() -> dict[str, dict[str, Schema]]:
    """By verb. A key that is not listed here is a number."""
    item = _object({"append": _TEXT, "join": _TEXT, "insert": _TEXT, "at": _NUMBER, "interval": _NUMBER})
    keys = _keys_of_motion() | {"items": _list_with_repeats(_or_cell(item), "items")}
    keys |= dict.fromkeys(("create", "sequence", "motion"), _TEXT)
    keys |= {verb: {"type": ["string", "null"]} for verb in _BARE_STEPS}
    taken = STEP_KEYS | {verb: (*STEP_KEYS[verb], "scheduler") for verb in ("create", "sequence")}
    return {verb: {key: keys.get(key, _NUMBER) for key in (verb, *more)} for verb, more in taken.items()}


def _step() -> Schema:
    notes = {"expect": _ref("figures"), "corrected": _ref("figures"), "setup": _TRUTH, "observe": _OBSERVE}
    steps = (_object(keys | notes, verb) for verb, keys in _keys_of_steps().items())
    return _or_cell(*steps, {"enum": list(_BARE_STEPS)}, _KEYED_BY_CELL)


def _entry_of_callback() -> Schema:
    firing = {"nth": _NUMBER, "throw": {"anyOf": [_TRUTH, {"type": "null"}]}}
    steps = (_object(keys | firing, v) for v, keys in _keys_of_steps().items() if v not in ("tick", "at"))
    group = _object(firing | {"steps": _ref("callback")})
    return _or_cell(*steps, group, {"enum": [*_BARE_STEPS, "throw"]}, _KEYED_BY_CELL)


def _figures() -> Schema:
    figures: dict[str, Schema] = {name: {"anyOf": [_NUMBER, _TRUTH]} for name in OBSERVATIONS}
    figures |= {
        "motion": _TEXT,
        "target": _TEXT,
        "value": _ref("value"),
        "writes": _one_or_more(_ref("value")),
        "loop_count": _one_or_more(_NUMBER),
        "order": _one_or_more(_TEXT),
        **dict.fromkeys(("refusal", "refused"), _one_or_more(_named(*get_args(Refusal), "none"))),
        "status": _named(*get_args(Status)),
    }
    return _one_or_more(_object(figures))


def fixtures_schema() -> Schema:
    """For editors. It has the plain spelling of each name, where the loader also takes others."""
    shared = {"rule": _TEXT, "strict": _TRUTH, "observe": _OBSERVE, "needs": _one_or_more(_named(*FEATURES))}
    table = {"type": "array", "items": {"type": "array"}, "minItems": 2}
    case = {
        "id": _TEXT,
        "why": _TEXT,
        **shared,
        "motion": _or_cell(_object(_keys_of_motion()), _SAVED_BY_UNITY, {"type": "null"}, _KEYED_BY_CELL),
        "steps": _list_with_repeats(_ref("step"), "steps"),
    }
    cases = {"type": "array", "items": _object(case | {"table": table}, "id", "steps"), "minItems": 1}
    definitions = {
        "cell": {"type": "string", "pattern": r"\$\{?\w+"},
        "number": _or_cell({"type": "number"}, {"type": "string", "pattern": r"^[-+]?[\d.][\d.eE+\-fF/ ]*$"}),
        "value": {
            "anyOf": [
                {"type": ["number", "string", "object"]},
                {"type": "array", "items": {"type": ["number", "string"]}},
            ]
        },
        "figures": _figures(),
        "step": _step(),
        "action": _entry_of_callback(),
        "callback": {"anyOf": [_ref("action"), _list_with_repeats(_ref("action"), "steps")]},
    }
    body = _object({"format": {"const": FIXTURE_FORMAT}, **shared, "cases": cases}, "cases")
    return _document(f"motion-conformance fixtures, format {FIXTURE_FORMAT}", {**body, "$defs": definitions})


SCHEMAS: dict[str, Callable[[], Schema]] = {
    "protocol": protocol_schema,
    "fixtures": fixtures_schema,
    "results": results_schema,
}
