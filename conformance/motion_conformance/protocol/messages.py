"""The messages of adapter protocol 1. docs/protocol.md describes them."""

import sys
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from motion_oracle import Case, Event, StepTrace
from motion_oracle.model import KINDS_OF_FIELD, OPTIONAL_FIELDS

PROTOCOL = 1
#: The longest line that is read from an adapter or a transcript.
MAX_LINE_BYTES = 128 * 2**20

_LONG_LINE_BYTES = 8 * 2**20

T = TypeVar("T")
_Resolution = Annotated[float, Meta(ge=0, le=1e30)]


class Hello(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="hello"):
    protocol: int
    name: str
    version: str = ""
    language: str = ""
    features: tuple[str, ...] = ()
    value_resolution: _Resolution = 0.0
    time_resolution: _Resolution = 0.0
    eases: tuple[str, ...] | None = None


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


class _LeanEvent(Event, frozen=True, gc=False):
    """In a very long trace, a copy of the motion's name in each event would be a third of the memory."""

    def __post_init__(self) -> None:
        force_setattr(self, "motion", sys.intern(self.motion))


class _LeanStep(StepTrace, frozen=True, gc=False):
    events: tuple[_LeanEvent, ...] = ()


class _LeanTrace(Trace, frozen=True, tag="trace"):
    steps: tuple[_LeanStep, ...]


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


def case_message(case: Case) -> dict[str, Any]:
    message: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(case))
    _drop_unused_fields(message["steps"])
    return message


def _drop_unused_fields(steps: list[dict[str, Any]]) -> None:
    for fields in steps:
        for name in OPTIONAL_FIELDS:
            if fields.get(name, True) in (None, False, []):
                del fields[name]
        if fields["op"] == "create":
            del fields["target"]
            for name, kinds in KINDS_OF_FIELD.items():
                if fields["kind"] not in kinds:
                    fields.pop(name, None)
        for reaction in fields.get("on", ()):
            _drop_unused_fields(reaction["steps"])


def encode_line(message: Hello | Case | Answer) -> bytes:
    return msgspec.json.encode(case_message(message) if isinstance(message, Case) else message) + b"\n"


def decode_hello(line: bytes) -> Hello:
    hello = _decoded(line, msgspec.json.Decoder(Hello), "hello")
    if hello.protocol != PROTOCOL:
        raise ProtocolError(f"the hello is for protocol {hello.protocol}, and this suite speaks {PROTOCOL}")
    return hello


def decode_answer(line: bytes, case: Case) -> Answer:
    decoder = (
        _ANSWER_DECODER
        if len(line) < _LONG_LINE_BYTES
        else msgspec.json.Decoder(_LeanTrace | Unsupported | Error)
    )
    answer = _decoded(line, decoder, "answer")
    if answer.id != case.id:
        raise ProtocolError(f"the answer has the id '{answer.id}', but '{case.id}' was due")
    if isinstance(answer, Trace) and len(answer.steps) != len(case.steps):
        raise ProtocolError(f"the trace has {len(answer.steps)} entries for {len(case.steps)} steps")
    return answer


def _decoded(line: bytes, decoder: "msgspec.json.Decoder[T]", what: str) -> T:
    try:
        try:
            return decoder.decode(line)
        except msgspec.ValidationError:
            return decoder.decode(msgspec.json.encode(_tidied(msgspec.json.decode(line))))
    except msgspec.ValidationError as error:
        raise ProtocolError(f"the {what} does not follow the protocol: {error}") from None
    except (ValueError, RecursionError) as error:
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
    compact = line[:1_000_000].replace(b" ", b"")
    if any(token in compact for token in (b":NaN", b":Infinity", b":-Infinity", b":nan", b":inf")):
        return f'{error}. NaN and the infinities are written as strings, such as "NaN"'
    if line.lstrip().startswith(b"{") and not line.rstrip().endswith(b"}"):
        return f"{error}. The line is cut off, or the message is spread over several lines"
    return str(error)
