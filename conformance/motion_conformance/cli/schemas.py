"""JSON Schemas of the formats, made from the types and tables that read them."""

from collections.abc import Callable
from typing import Any, get_args

import msgspec

from motion_oracle import EASES, OBSERVATIONS, Case
from motion_oracle.model import KINDS_OF_FIELD, OPTIONAL_FIELDS, DelayType, LoopType, Rounding, Scramble
from motion_oracle.trace import Refusal, Status

from ..fixtures.cases import FIXTURE_FORMAT
from ..fixtures.reactions import EVENT_OF_KEY
from ..fixtures.steps import STEP_KEYS
from ..inputs import spelling
from ..inputs.parameters import KIND_ALIASES, KINDS, SIMPLE
from ..protocol.features import FEATURES
from ..protocol.messages import PROTOCOL, Error, Hello, Trace, Unsupported
from ..results.document import RESULTS_FORMAT, Results

Schema = dict[str, Any]


def _document(title: str, body: Schema) -> Schema:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **body}


def _of_types(*types: type) -> tuple[list[Schema], dict[str, Schema]]:
    references, definitions = msgspec.json.schema_components(types)
    for definition in definitions.values():
        # Docstrings speak of Python, and differ between versions of it.
        definition.pop("description", None)
    return list(references), definitions


def protocol_schema() -> Schema:
    messages, definitions = _of_types(Hello, Case, Trace, Unsupported, Error)
    for step in ("Create", "Sequence", "Tick"):
        # The runner fills in every default.
        definitions[step]["required"] = [
            name
            for name in definitions[step]["properties"]
            if name not in (*KINDS_OF_FIELD, *OPTIONAL_FIELDS, "target")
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
    repeat = _object({"repeat": _ref("number"), body: {"type": "array", "items": entry}}, "repeat", body)
    return _or_cell({"type": "array", "items": {"anyOf": [entry, repeat]}})


def _named(*names: str) -> Schema:
    return _or_cell({"enum": list(names)})


def fixtures_schema() -> Schema:
    """For editors. It has the plain spelling of each name, where the loader also takes others."""
    number, truth, text = _ref("number"), _or_cell({"type": "boolean"}), {"type": "string"}
    choices = {"scramble": Scramble, "delay_type": DelayType, "loop_type": LoopType, "rounding": Rounding}
    keys: dict[str, Schema] = {
        name: truth if parse is spelling.truth else number for name, parse in SIMPLE.items()
    }
    keys |= {name: _named(*get_args(choice)) for name, choice in choices.items()}
    keys |= {"ease": _named(*EASES), "loops": {"anyOf": [number, {"const": "infinite"}]}}
    keys |= {"kind": _named(*KINDS, *KIND_ALIASES), "from": _ref("value"), "to": _ref("value")}
    keys |= {
        "scramble_characters": {"type": ["string", "number"]},
        "curve": {"type": ["array", "object", "string"]},
    }
    keys |= {"dispatcher": text, "target": text, "cancel_on_error": truth}
    keys |= {key: _ref("callback") for key in EVENT_OF_KEY}
    motion = _or_cell(_object(dict(keys)), {"type": "null"})
    item = _object({"append": text, "join": text, "insert": text, "at": number, "interval": number})
    keys |= {"items": _list_with_repeats(_or_cell(item), "items"), "motion": text}
    observe = _one_or_more(_named(*OBSERVATIONS, "all"))
    annotations = {
        "expect": _ref("figures"),
        "corrected": _ref("figures"),
        "setup": truth,
        "observe": observe,
    }
    operands: dict[str, Schema] = {"create": text, "sequence": text}
    operands |= {verb: {"type": ["string", "null"]} for verb in ("preserve", "complete", "cancel")}
    steps = {
        verb: {verb: operands.get(verb, number), **{key: keys.get(key, number) for key in more}}
        for verb, more in STEP_KEYS.items()
    }
    value = _ref("value")
    figures: dict[str, Schema] = {name: {"anyOf": [number, truth]} for name in OBSERVATIONS}
    figures |= {
        "motion": text,
        "value": value,
        "writes": _one_or_more(value),
        "loop_count": _one_or_more(number),
        "order": _one_or_more(text),
        "target": text,
        **dict.fromkeys(("refusal", "refused"), _one_or_more(_named(*get_args(Refusal), "none"))),
        "status": _named(*get_args(Status)),
    }
    shared = {"rule": text, "strict": truth, "observe": observe, "needs": _one_or_more(_named(*FEATURES))}
    named_by_cell = {"type": "object", "not": {"propertyNames": {"not": _ref("cell")}}}
    bare = {"enum": ["preserve", "complete", "cancel"]}
    step = _or_cell(*(_object(own | annotations, verb) for verb, own in steps.items()), bare, named_by_cell)
    firing = {"nth": number, "throw": {"anyOf": [truth, {"type": "null"}]}}
    actions = [_object(own | firing, verb) for verb, own in steps.items() if verb not in ("tick", "at")]
    actions += [_object(firing | {"steps": _ref("callback")}), bare, {"const": "throw"}, named_by_cell]
    table = {"type": "array", "items": {"type": "array"}, "minItems": 2}
    case = {
        "id": text,
        "why": text,
        **shared,
        "motion": motion,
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
        "figures": _one_or_more(_object(figures)),
        "step": step,
        "action": _or_cell(*actions),
        "callback": {"anyOf": [_ref("action"), _list_with_repeats(_ref("action"), "steps")]},
    }
    body = _object({"format": {"const": FIXTURE_FORMAT}, **shared, "cases": cases}, "cases")
    return _document(f"motion-conformance fixtures, format {FIXTURE_FORMAT}", {**body, "$defs": definitions})


SCHEMAS: dict[str, Callable[[], Schema]] = {
    "protocol": protocol_schema,
    "fixtures": fixtures_schema,
    "results": results_schema,
}
