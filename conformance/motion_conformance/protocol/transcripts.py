"""Streams a transcript: an adapter's hello, then each case followed by its answer."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, ValidationError, json, to_builtins

from ..errors import InputError, did_you_mean
from ..inputs.files import read_lines
from ..inputs.spelling import shortened
from .messages import (
    ANSWER_TYPES,
    MAX_LINE_BYTES,
    Envelope,
    Hello,
    ProtocolError,
    decode_hello,
    json_fault,
    read_envelope,
)
from .recorded_cases import decode_case
from .sizes import line_limit


class Exchange(Struct, frozen=True, gc=False):
    """A case and its answer, still as lines, with their line numbers."""

    id: str
    case_number: int
    case_line: bytes
    answer_number: int
    answer_line: bytes


class _Heading(Struct):
    #: How many cases were to follow. Without it, a file cut off after a whole case looks complete.
    cases: object = None


def transcript_heading(hello: Hello, cases: int) -> bytes:
    return json.encode({**to_builtins(hello), "cases": cases}) + b"\n"


class Transcript:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: The line of each case read so far, by id.
        self.case_lines: dict[str, int] = {}
        self._unanswered = b""
        self._lines = read_lines(path, MAX_LINE_BYTES, self._limit_for_answer)
        number, line = next(self._lines, (1, b""))
        if not line or self._envelope(number, line).type != "hello":
            raise InputError(f"{path}:{number}: a transcript starts with the adapter's hello.")
        try:
            self.hello = decode_hello(line)
        except ProtocolError as error:
            raise InputError(f"{path}:{number}: {error}.") from None
        self._announced = json.decode(line, type=_Heading).cases

    def _limit_for_answer(self) -> int:
        try:
            return line_limit(decode_case(self._unanswered))
        except (ValueError, OverflowError, RecursionError):
            return MAX_LINE_BYTES

    def _envelope(self, number: int, line: bytes) -> Envelope:
        try:
            return read_envelope(line)
        except ValidationError:
            raise InputError(f"{self.path}:{number}: this line is not a JSON object.") from None
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{self.path}:{number}: this line is not valid JSON: {json_fault(line, error)}."
            ) from None

    def __iter__(self) -> Iterator[Exchange]:
        for number, line in self._lines:
            case_id = self._case_id(number, self._envelope(number, line))
            self._unanswered = line
            answer_number, answer_line = next(self._lines, (0, b""))
            self._unanswered = b""
            if not answer_line:
                raise InputError(
                    f"{self.path}:{number}: the transcript is cut off: '{case_id}' has no answer."
                )
            if self._envelope(answer_number, answer_line).type in ("case", "hello"):
                raise InputError(f"{self.path}:{answer_number}: the answer to '{case_id}' was due here.")
            yield Exchange(case_id, number, line, answer_number, answer_line)
        if isinstance(self._announced, int) and len(self.case_lines) < self._announced:
            raise InputError(
                f"{self.path}: the transcript is cut off: it has {len(self.case_lines):,} of {self._announced:,} "
                'cases. If the others were removed on purpose, remove "cases" from its first line.'
            )

    def _case_id(self, number: int, envelope: Envelope) -> str:
        where, kind, case_id = f"{self.path}:{number}", shortened(str(envelope.type)), envelope.id
        if kind in ANSWER_TYPES:
            raise InputError(
                f"{where}: this answer has no case before it. For answers alone, use: run --answers FILE"
            )
        if kind != "case":
            advice = " Check each transcript on its own." if kind == "hello" else did_you_mean(kind, ["case"])
            raise InputError(f"{where}: a case was due here, but the line's type is '{kind}'.{advice}")
        if not isinstance(case_id, str):
            raise InputError(f"{where}: the case has no id, or one that is not a string.")
        if case_id in self.case_lines:
            raise InputError(
                f"{where}: the id '{case_id}' is repeated; it is also on line {self.case_lines[case_id]}."
            )
        self.case_lines[case_id] = number
        return case_id
