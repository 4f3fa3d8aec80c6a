"""The one way to ask a library."""

import io
import json
import sys

import pytest

from motion_conformance.adapters.child import ChildConnection
from motion_conformance.adapters.connection import Breakdown
from motion_conformance.adapters.library import Library, OutOfTimeError
from motion_conformance.errors import KeepsDyingError
from motion_oracle import Case, Create

#: Answers with the number of cases that this process has been sent, and exits at an id that starts with "die".
COUNTER = """
import json, sys
for count, line in enumerate(sys.stdin):
    case = json.loads(line).get("id")
    if case is None:
        answer = {"type": "hello", "protocol": 1, "name": "counter"}
    elif case.startswith("die"):
        sys.exit(3)
    else:
        answer = {"type": "unsupported", "id": case, "reason": str(count)}
    print(json.dumps(answer), flush=True)
"""


def cases(*ids):
    return [Case(name, (Create(),)) for name in ids]


def counts(answers):
    return ["died" if isinstance(answer, Breakdown) else int(answer.reason) for answer in answers]


@pytest.fixture
def library():
    library = Library(ChildConnection([sys.executable, "-S", "-c", COUNTER]))
    yield library
    library.close()


def test_a_breakdown_costs_one_case_and_a_fresh_adapter_has_met_none(library):
    assert counts(library.ask_many(cases("a", "b", "die", "c"))) == [1, 2, "died", 1]
    assert counts(library.ask_many(cases("d"))) == [2]
    assert counts(library.ask_afresh(cases("e"))) == [1]


def test_answers_that_were_not_read_are_not_taken_for_later_ones(library):
    next(library.ask_many(cases("a", "b")))
    assert counts([library.ask(*cases("c"))]) == [1]


def test_only_asking_many_gives_up_on_an_adapter_that_keeps_dying(library, monkeypatch):
    monkeypatch.setattr("motion_conformance.adapters.library._PROBE", cases("die")[0])
    assert counts(map(library.ask, cases("die") * 4)) == ["died"] * 4
    with pytest.raises(KeepsDyingError, match="3 cases in a row"):
        list(library.ask_many(cases("die") * 4))


def test_a_recording_has_the_first_answer_to_each_id_and_can_be_paused(library):
    with library.recording(record := io.BytesIO()):
        list(library.ask_many(cases("a", "a")))
        with library.recording(None):
            library.ask(*cases("b"))
        library.ask(*cases("c"))
    lines = map(json.loads, record.getvalue().splitlines())
    assert [line.get("reason", line.get("id")) for line in lines] == [None, "a", "1", "c", "4"]


def test_a_deadline_holds_only_within_its_block(library):
    with library.within(0.01), pytest.raises(OutOfTimeError):
        while True:
            library.ask(*cases("a"))
    assert counts(library.ask_afresh(cases("b"))) == [1]
    assert counts([library.ask(*cases("c"))]) == [2]
