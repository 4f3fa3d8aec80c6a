"""Answers that were produced elsewhere from exported cases, in place of a live adapter."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from motion_oracle import Case

from ..errors import InputError
from ..inputs.files import read_lines
from ..protocol.messages import (
    HELLO_LINE,
    MAX_LINE_BYTES,
    Answer,
    Hello,
    ProtocolError,
    decode_answer,
    decode_hello,
    json_fault,
    read_envelope,
)
from .connection import FaultyAnswer, StrayLines, is_message

#: Finds the id in a line that is not valid JSON.
_ID = re.compile(rb"""["']id["']\s*:\s*["']([^"']+)["']""")


class AnswerFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._stray = StrayLines()
        self._broken: list[str] = []
        self._by_id: dict[str, tuple[int, bytes]] = {}
        broken_by_id: dict[str, tuple[int, bytes]] = {}
        hello: Hello | None = None
        for number, raw in read_lines(path, MAX_LINE_BYTES):
            line = raw.strip()
            try:
                envelope = read_envelope(line) if line.startswith(b"{") else None
            except (ValueError, RecursionError) as error:
                if is_message(line):
                    self._broken.append(f"{path}:{number} is not valid JSON: {json_fault(line, error)}.")
                    if named := _ID.search(line):
                        broken_by_id[named[1].decode(errors="replace").replace("\\/", "/")] = number, line
                    continue
                envelope = None
            if envelope is not None and envelope.type == "hello":
                hello = self._read_hello(number, line, hello)
            elif envelope is not None and is_message(line):
                self._add(str(envelope.id), number, line)
            elif envelope is None or envelope.type != "case":
                self._stray.add(line)
        if hello is None:
            raise InputError(
                f"{path}: the adapter's hello is missing. It is the answer to the export's first line."
            )
        self.hello = hello
        # A broken answer shows that its case was asked, so the case has an error and is not skipped.
        self._by_id = broken_by_id | self._by_id
        self.answered = frozenset(self._by_id)
        self._unused = dict.fromkeys(self._by_id)

    def _read_hello(self, number: int, line: bytes, earlier: Hello | None) -> Hello:
        if line == HELLO_LINE.strip():
            raise InputError(
                f"{self._path}:{number}: these are the exported requests. Give the adapter's answers to them."
            )
        try:
            hello = decode_hello(line)
        except ProtocolError as error:
            raise InputError(f"{self._path}:{number}: {error}.") from None
        if earlier not in (None, hello):
            raise InputError(f"{self._path}:{number}: this hello differs from the first.")
        return hello

    def _add(self, case_id: str, number: int, line: bytes) -> None:
        if case_id in self._by_id:
            raise InputError(
                f"{self._path}:{number}: '{case_id}' was already answered on line {self._by_id[case_id][0]}."
            )
        self._by_id[case_id] = number, line

    def answers(self, cases: Sequence[Case], timeout: float = math.inf) -> Iterator[Answer]:
        for case in cases:
            if case.id not in self._by_id:
                yield FaultyAnswer(case.id, f"{self._path} has no answer to this case.", fault="unanswered")
                continue
            number, line = self._by_id[case.id]
            self._unused.pop(case.id, None)
            try:
                yield decode_answer(line, case)
            except ProtocolError as error:
                yield FaultyAnswer(case.id, f"{self._path}:{number}: {error}.")

    def close(self) -> list[str]:
        warnings = self._stray.warnings(f"in {self._path}") + self._broken[:20]
        if self._unused:
            warnings.append(
                f"{len(self._unused):,} of the answers in {self._path} were not used, as their cases are unknown, "
                f"not selected or skipped. The first is '{next(iter(self._unused))}'."
            )
        return warnings
