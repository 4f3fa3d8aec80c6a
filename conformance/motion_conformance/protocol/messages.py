"""The messages of adapter protocol 1. docs/protocol.md describes them."""

import sys
from collections.abc import Sequence
from typing import Annotated, Any, TypeVar, cast

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from motion_oracle import Case, Create, Event, StepTrace
from motion_oracle.model import KINDS_OF_FIELD, OPTIONAL_FIELDS, all_steps

from .law_steps import OPTIONAL_LAW_FIELDS, LawRequest, LawStepTrace

PROTOCOL = 1
#: The longest line that is read from an adapter or a transcript.
MAX_LINE_BYTES = 128 * 2**20

_LONG_LINE_BYTES = 8 * 2**20
NOT_FINITE = ("NaN", "Infinity", "-Infinity")
_FORM_NAMES = {float: "a number", tuple: "a list", str: "a string"}

T = TypeVar("T")
_Resolution = Annotated[float, Meta(ge=0, le=1e30)]


class Variant(Struct, frozen=True, omit_defaults=True):
    """Another way in which a library spells the same steps."""

    name: Annotated[str, Meta(pattern="^[a-z0-9-]{1,40}$")]
    #: What a case must have for it to matter, and what it cannot do.
    of: str = "create"
    lacks: tuple[str, ...] = ()
    #: Variants of one group are never used together.
    group: str = ""
    #: The value takes another path between the same ends, as a spring does.
    own_path: bool = False


class Hello(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="hello"):
    protocol: int
    name: str
    version: str = ""
    language: str = ""
    features: tuple[str, ...] = ()
    value_resolution: _Resolution = 0.0
    time_resolution: _Resolution = 0.0
    eases: tuple[str, ...] | None = None
    lacks: tuple[str, ...] = ()
    habits: tuple[str, ...] = ()
    variants: tuple[Variant, ...] = ()


class Trace(Struct, frozen=True, tag_field="type", tag="trace"):
    id: str
    steps: tuple[StepTrace, ...]


class Unsupported(Struct, frozen=True, tag_field="type", tag="unsupported"):
    id: str
    reason: str = ""


class Error(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="error"):
    """The library threw, or else the adapter broke down and the runner says so in its place."""

    id: str
    reason: str = ""
    log: str = ""


class _LawTrace(Trace, frozen=True, tag_field="type", tag="trace"):
    steps: tuple[LawStepTrace, ...]


class _LeanEvent(Event, frozen=True, gc=False):
    """In a very long trace, a copy of the motion's name in each event would be a third of the memory."""

    def __post_init__(self) -> None:
        force_setattr(self, "motion", sys.intern(self.motion))


class _LeanStep(StepTrace, frozen=True, gc=False):
    events: tuple[_LeanEvent, ...] = ()


class _UndecodedTrace(Struct, frozen=True, tag_field="type", tag="trace"):
    id: str
    steps: list[msgspec.Raw]


class _LazySteps(Sequence[StepTrace]):
    """The entries of a very long trace, each decoded when it is read. Decoded at once, they outweigh their line."""

    def __init__(self, entries: list[msgspec.Raw]) -> None:
        self.entries = entries
        self._decoder = msgspec.json.Decoder(_LeanStep)
        self._latest: tuple[int, StepTrace] | None = None

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return _LazySteps(self.entries[index])
        if self._latest is None or self._latest[0] != index:
            entry: Any = self.entries[index]
            self._latest = index, _decoded(entry, self._decoder, f"entry of step {index + 1}")
        return self._latest[1]


Answer = Trace | Unsupported | Error
ANSWER_TYPES = ("trace", "unsupported", "error")
HELLO_LINE = b'{"type":"hello","protocol":%d}\n' % PROTOCOL


class Envelope(Struct, frozen=True):
    """As much of a line as tells what it is."""

    type: object = None
    id: object = None


class ProtocolError(Exception):
    """A line is not the message that was due. The text says why."""

    def sentence(self) -> str:
        text = str(self)
        return f"{text[:1].upper()}{text[1:]}."


read_envelope = msgspec.json.Decoder(Envelope).decode
_ANSWER_DECODER: "msgspec.json.Decoder[Answer]" = msgspec.json.Decoder(Answer)
_LAW_ANSWER_DECODER: "msgspec.json.Decoder[Answer]" = msgspec.json.Decoder(_LawTrace | Unsupported | Error)
_OPTIONAL = frozenset((*OPTIONAL_FIELDS, *OPTIONAL_LAW_FIELDS))


def case_message(case: Case) -> dict[str, Any]:
    message: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(case))
    _drop_unused_fields(message["steps"])
    return message


def _drop_unused_fields(steps: list[dict[str, Any]]) -> None:
    for fields in steps:
        for name in _OPTIONAL.intersection(fields):
            if not fields[name] and fields[name] != "":
                del fields[name]
        fields.pop("scaled_dt", None)
        if fields["op"] == "create":
            del fields["target"]
            for name, kinds in KINDS_OF_FIELD.items():
                if fields["kind"] not in kinds:
                    fields.pop(name, None)
        for reaction in fields.get("on", ()):
            _drop_unused_fields(reaction["steps"])


def encode_line(message: Hello | Case | Answer) -> bytes:
    fields = case_message(message) if isinstance(message, Case) else message
    return msgspec.json.encode(fields, enc_hook=lambda lazy_steps: lazy_steps.entries) + b"\n"


def decode_hello(line: bytes) -> Hello:
    hello = _decoded(line, msgspec.json.Decoder(Hello), "hello")
    if hello.protocol != PROTOCOL:
        raise ProtocolError(f"the hello is for protocol {hello.protocol}, and this suite speaks {PROTOCOL}")
    return hello


def decode_answer(line: bytes, case: Case) -> Answer:
    if isinstance(case, LawRequest):
        answer = _decoded(line, _LAW_ANSWER_DECODER, "answer")
    elif len(line) < _LONG_LINE_BYTES:
        answer = _decoded(line, _ANSWER_DECODER, "answer")
    else:
        answer = _decoded(line, msgspec.json.Decoder(_UndecodedTrace | Unsupported | Error), "answer")
    if isinstance(answer, _UndecodedTrace):
        answer = Trace(answer.id, cast(Any, _LazySteps(answer.steps)))
    if answer.id != case.id:
        raise ProtocolError(f"the answer has the id '{answer.id}', but '{case.id}' was due")
    if isinstance(answer, Trace) and len(answer.steps) != len(case.steps):
        raise ProtocolError(f"the trace has {len(answer.steps)} entries for {len(case.steps)} steps")
    if isinstance(answer, Trace):
        _require_forms_of_values(answer, case)
    return answer


def _require_forms_of_values(trace: Trace, case: Case) -> None:
    """A value has the form of its motion's `from`."""
    starts = {step.motion: step.start for step in all_steps(case.steps) if isinstance(step, Create)}
    forms = {name: type(start) for name, start in starts.items() if isinstance(start, str | tuple)}
    for index, entry in enumerate(trace.steps):
        for event in entry.events:
            if type(event.value) is float and not forms:
                continue
            value, form = event.value, forms.get(event.motion, float)
            if type(value) is not form and value is not None and not (form is float and value in NOT_FINITE):
                place = entry.events.index(event)
                raise ProtocolError(
                    f"the answer does not follow the protocol: Expected {_FORM_NAMES[form]}, as the motion's "
                    f"`from` is one - at `$.steps[{index}].events[{place}].value`"
                )


def _decoded(line: bytes, decoder: "msgspec.json.Decoder[T]", what: str) -> T:
    try:
        try:
            return decoder.decode(line)
        except msgspec.ValidationError:
            return decoder.decode(msgspec.json.encode(_tidied(msgspec.json.decode(line))))
    except msgspec.ValidationError as error:
        raise ProtocolError(f"the {what} does not follow the protocol: {error}") from None
    except (ValueError, RecursionError) as error:
        line = bytes(line)
        start = line[:60].decode(errors="replace")
        raise ProtocolError(
            f"the {what} is not valid JSON: {json_fault(line, error)}. It starts: {start}"
        ) from None


def _tidied(value: Any) -> Any:
    """Some JSON libraries write null for an absent field or an empty list, and 1.0 for 1."""
    if isinstance(value, dict):
        return {key: _tidied(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


def json_fault(line: bytes, error: Exception) -> str:
    """Why a line is not JSON, with the usual cause where it shows."""
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, UnicodeDecodeError):
        return "it is not UTF-8"
    if "surrogate" in str(error):
        return "a text has half a surrogate pair, as when it is cut by UTF-16 units and not by characters"
    compact = line[:1_000_000].replace(b" ", b"")
    if any(token in compact for token in (b":NaN", b":Infinity", b":-Infinity", b":nan", b":inf")):
        return f'{error}. NaN and the infinities are written as strings, such as "NaN"'
    if line.lstrip().startswith(b"{") and not line.rstrip().endswith(b"}"):
        return f"{error}. The line is cut off, or the message is spread over several lines"
    return str(error)
