"""Room, time and evidence follow the size of a case, and answers have the form that their case calls for."""

import json
import sys
from pathlib import Path

import pytest

from motion_conformance.fixtures.suite import whole_trace
from motion_conformance.judging.assessor import Assessor
from motion_conformance.port import Port
from motion_conformance.protocol import messages, sizes
from motion_conformance.protocol.messages import (
    Hello,
    ProtocolError,
    case_message,
    decode_answer,
    encode_line,
)
from motion_oracle import Case, Create, Tick

FRAMES = Case("long", (Create(duration=64), *[Tick(1 / 64)] * 40))
CREATES = "cases: [{id: many, steps: [{repeat: 30, steps: [create: m#]}, tick: 0.5]}]"


def answer_to(case):
    return Port().answer(case_message(case))


def as_line(message):
    return json.dumps(message).encode() + b"\n"


def test_two_thousand_creates_get_the_room_and_the_time_that_their_states_need():
    case = Case("many", tuple(Create(motion=f"m{n}") for n in range(2000)))
    (state,) = answer_to(Case("one", case.steps[-1:]))["steps"][0]["motions"].items()
    assert sizes.line_limit(case) > 2000 * 2001 / 2 * len(json.dumps(state)) > messages.MAX_LINE_BYTES
    assert (sizes.time_limit(case, 10), sizes.time_limit(FRAMES, 10)) == (200, 10)
    assert sizes.line_limit(FRAMES) == messages.MAX_LINE_BYTES


def test_a_large_case_may_pass_the_limit_on_a_line_over_pipes_and_in_a_transcript(cli, write, monkeypatch):
    for module in ("protocol.sizes", "protocol.transcripts", "adapters.child"):
        monkeypatch.setattr(f"motion_conformance.{module}.MAX_LINE_BYTES", 20_000)
    port = (sys.executable, "-m", "motion_conformance.port")
    assert (
        cli("run", "--fixtures", write("many.yaml", CREATES), "--record", "t.jsonl", "--", *port).status == 0
    )
    assert max(map(len, Path("t.jsonl").read_text("utf-8").splitlines())) > 40_000
    assert cli("check", "t.jsonl").status == 0
    monkeypatch.setattr(sizes, "_BYTES_AN_ENTRY", 1)
    assert "t.jsonl:3: the line is longer than the limit" in cli("check", "t.jsonl").err


def test_a_long_line_is_decoded_entry_by_entry_to_the_same_result(monkeypatch):
    answer = answer_to(FRAMES)
    answer["steps"][-2]["events"][0]["value"] = 7
    answer["steps"][3]["error"] = None
    assessor, line = Assessor(Hello(1, "", features=("*",))), as_line(answer)
    at_once = decode_answer(line, FRAMES)
    monkeypatch.setattr(messages, "_LONG_LINE_BYTES", 0)
    lazy = decode_answer(line, FRAMES)
    results = [assessor.assess(whole_trace(FRAMES), trace) for trace in (at_once, lazy)]
    assert [(r.difference.step, r.fingerprint) for r in results] == [(39, results[0].fingerprint)] * 2
    assert json.loads(encode_line(lazy)) == answer
    answer["steps"][5]["events"] = 3
    with pytest.raises(ProtocolError, match="entry of step 6"):
        decode_answer(as_line(answer), FRAMES)


def test_evidence_keeps_the_end_of_a_long_trace_and_every_report_opens_it(cli, write, monkeypatch):
    monkeypatch.setattr("motion_conformance.judging.assessor._EVIDENCE_ENTRIES", 10)
    answer = answer_to(FRAMES)
    answer["steps"][-1]["events"][0]["value"] = 7
    write("t.jsonl", as_line(Port().hello()) + encode_line(FRAMES) + as_line(answer))
    evidence = cli("check", "t.jsonl", report=True).cases["long"]["evidence"]
    assert (len(evidence["steps"]), evidence["first_traced"]) == (41, 36)
    assert [bool(entry) for entry in evidence["trace"]] == [False] * 36 + [True] * 5
    Path("latest-report.json").rename("saved.json")
    assert (
        cli("report", "saved.json", "--html", "r.html", "--markdown", "r.md", "--junit", "r.xml").status == 1
    )


@pytest.mark.parametrize(
    ("create", "value", "expected"),
    [
        (Create(), [0.5], "a number"),
        (Create(), "half", "a number"),
        (Create(kind="vector", start=(0, 0), end=(1, 1)), 0.5, "a list"),
        (Create(kind="text", start="", end="ab"), 1, "a string"),
    ],
)
def test_a_value_of_another_form_breaks_the_protocol(create, value, expected):
    steps = [{"events": [{"motion": "m", "event": "value", "value": value}]}]
    with pytest.raises(ProtocolError, match=f"Expected {expected}"):
        decode_answer(as_line({"type": "trace", "id": "t", "steps": steps}), Case("t", (create,)))


@pytest.mark.parametrize(("features", "outcome"), [(("*",), "pass"), (("*", "callbacks"), "error")])
def test_with_callbacks_each_event_of_a_long_tick_gives_its_frame(features, outcome):
    case = Case("t", (Create(), Tick(0.25, frames=2)))
    answer = answer_to(case)
    for event in answer["steps"][1]["events"]:
        event.pop("frame", None)
    trace = decode_answer(as_line(answer), case)
    assert Assessor(Hello(1, "", features=features)).assess(whole_trace(case), trace).outcome == outcome
