"""Tries variants of the bundled port on cases, cheaply enough to do so for the whole catalogue of mistakes.

A variant is asked only about a case in which it can matter, and judged only where its answer is not the port's.
"""

import inspect
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from types import CodeType, FrameType

import msgspec

from motion_conformance.fixtures import Fixture
from motion_conformance.judging.assessor import Assessor
from motion_conformance.port import Parts, Port
from motion_conformance.port.wire import Message
from motion_conformance.protocol.messages import Trace, case_message
from motion_oracle.acceptance.observations import STATE_FIELDS


class Trial:
    """A case, with the right port's answer and the functions that the port called to give it."""

    def __init__(self, fixture: Fixture) -> None:
        self.fixture = fixture
        self.message = case_message(fixture.case)
        self.called: set[CodeType] = set()
        sys.setprofile(self._note_call)
        try:
            self.right = Port().answer(self.message)
        finally:
            sys.setprofile(None)

    def _note_call(self, frame: FrameType, event: str, argument: object) -> None:
        self.called.add(frame.f_code)


class Suspect:
    """A port that may be wrong, with the answers that it has given so far."""

    def __init__(self, port: Port) -> None:
        self.port = port
        self._differences: dict[Trial, frozenset[str]] = {}
        self._answers: dict[Trial, Message] = {}

    @cached_property
    def _replaced(self) -> set[CodeType] | None:
        """The right port's functions that this one overrides. None if it differs in some other way too."""
        if type(self.port) is not Port or _options(self.port) != _options(Port()):
            return None
        replaced = set()
        for slot, original in vars(Parts()).items():
            subclasses = [
                part for part in getattr(self.port.parts, slot).__mro__ if part not in original.__mro__
            ]
            for name, member in (item for part in subclasses for item in vars(part).items()):
                if code := _code_of(inspect.getattr_static(original, name, None)):
                    replaced.add(code)
                elif isinstance(member, property) or name == "__init__" or name in _fields_of(original):
                    return None
        return replaced

    def differences(self, trial: Trial) -> frozenset[str]:
        """The observations in which the answer may not be the right port's."""
        if self._replaced is not None and self._replaced.isdisjoint(trial.called):
            return frozenset()
        if trial not in self._differences:
            answer = self.port.answer(trial.message)
            pairs = zip(answer["steps"], trial.right["steps"], strict=True)
            differing = ((ours, right) for ours, right in pairs if ours != right)
            self._differences[trial] = frozenset(name for pair in differing for name in _differing(*pair))
            if self._differences[trial]:
                self._answers[trial] = answer
        return self._differences[trial]

    def may_fail(self, trial: Trial, assessor: Assessor) -> bool:
        return not self.differences(trial).isdisjoint(assessor.capabilities.observable)

    def fails(self, trial: Trial, assessor: Assessor) -> bool:
        if not self.may_fail(trial, assessor):
            return False
        return assessor.assess(trial.fixture, msgspec.convert(self._answers[trial], Trace)).outcome == "fail"


def _differing(ours: Message, right: Message) -> Iterator[str]:
    """Of two entries of a trace. "writes" stands for the events that every adapter reports."""
    if ours.get("error") != right.get("error"):
        yield "refusal"
    if ours["events"] != right["events"]:
        yield "loop" if _but_loops(ours["events"]) == _but_loops(right["events"]) else "writes"
    for name in ours["motions"].keys() | right["motions"].keys():
        state, right_state = ours["motions"].get(name, {}), right["motions"].get(name, {})
        if state != right_state:
            yield from (field for field in STATE_FIELDS if state.get(field) != right_state.get(field))


def _but_loops(events: list[Message]) -> list[Message]:
    return [event for event in events if event["event"] != "loop"]


def _options(port: Port) -> Message:
    return vars(port.settings) | {"arithmetic": port.settings.arithmetic.narrow}


def _code_of(member: object) -> CodeType | None:
    function = getattr(member, "fget", None) or getattr(member, "func", member)
    return getattr(function, "__code__", None)


@cache
def _fields_of(part: type) -> set[str]:
    """Class attributes, such as an ease's constants."""
    return {name for name in dir(part) if not name.startswith("_")}
