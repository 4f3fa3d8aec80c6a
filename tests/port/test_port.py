"""The bundled port against recordings of the real LitMotion, and its options against the specification."""

import gzip
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

from motion_conformance.port import QUIRKS, Port

Message = dict[str, Any]

RECORDINGS = Path(__file__).parents[1] / "recordings"
TIMING = {
    "ease": "Linear",
    "delay": 0.0,
    "delay_type": "FirstLoop",
    "skip_values_during_delay": False,
    "loops": 1,
    "loop_type": "Restart",
    "immediate_bind": True,
    "ignore_time_scale": False,
}
BINARY32_TENTH = 0.10000000149011612


def create(motion: str = "m", **fields: Any) -> Message:
    values = {"kind": "float", "from": 0.0, "to": 1.0, "duration": 1.0}
    return {"op": "create", "motion": motion, **values, **TIMING, **fields}


def sequence(motion: str, child: str) -> Message:
    return {"op": "sequence", "motion": motion, "items": [{"place": "append", "motion": child}], **TIMING}


def tick(dt: float, frames: int = 1) -> Message:
    return {"op": "tick", "dt": dt, "time_scale": 1.0, "frames": frames}


def seek(time: float) -> Message:
    return {"op": "seek", "motion": "m", "time": time}


def step(op: str, motion: str = "m", **fields: Any) -> Message:
    return {"op": op, "motion": motion, **fields}


def on(event: str, *steps: Message) -> Message:
    return {"event": event, "nth": 1, "steps": list(steps), "throws": False}


def case(*steps: Message) -> Message:
    return {"type": "case", "id": "test", "steps": list(steps)}


def last_entry(port: Port, *steps: Message) -> Message:
    entry: Message = port.answer(case(*steps))["steps"][-1]
    return entry


def outcome(entry: Message) -> list[str]:
    """A step's refusal, or its events, such as ["m value 0.5", "m loop 1"]."""
    if "error" in entry:
        return [entry["error"]]
    return [" ".join(str(field) for field in event.values()) for event in entry["events"]]


def in_specified_order(recorded_case: Message, trace: Message) -> list[Message]:
    """The trace's steps with events grouped by top-level motion, since the order between those is free."""
    parents: dict[str, str] = {}

    def root(motion: str) -> str:
        return root(parents[motion]) if motion in parents else motion

    entries = []
    for taken, entry in zip(recorded_case["steps"], trace["steps"], strict=True):
        if taken["op"] == "sequence" and "error" not in entry:
            parents |= {item["motion"]: taken["motion"] for item in taken["items"] if "motion" in item}
        events = [{k: v for k, v in event.items() if k != "frame"} for event in entry["events"]]
        entries.append(entry | {"events": sorted(events, key=lambda event: root(event["motion"]))})
    return entries


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("name", "count"), [("named.jsonl", 69), ("dotnet.jsonl.gz", 1641), ("eleven-minutes.jsonl.gz", 1)]
)
def test_port_matches_litmotion_on_dotnet_to_the_last_bit(name: str, count: int) -> None:
    data = (RECORDINGS / f"litmotion-2.0.2-{name}").read_bytes()
    _, *messages = map(json.loads, (gzip.decompress(data) if name.endswith(".gz") else data).splitlines())
    assert len(messages) == 2 * count
    port = Port()
    for recorded_case, trace in zip(messages[::2], messages[1::2], strict=True):
        ours = in_specified_order(recorded_case, port.answer(recorded_case))
        assert ours == in_specified_order(recorded_case, trace), recorded_case["id"]


# For each quirk: the steps, then the last step's outcome in LitMotion's form and in the corrected one.
QUIRK_CASES = {
    "counter-wraps": (
        [create(loops=-1), seek(65535.5), tick(1)],
        ["m value 0.5"],
        ["m value 0.5", "m loop 65536"],
    ),
    "complete-eases-loop-count": (
        [create(ease="OutQuad", loops=3, loop_type="Incremental"), {"op": "complete", "motion": "m"}],
        ["m value -3.0", "m loop 3", "m complete"],
        ["m value 3.0", "m loop 3", "m complete"],
    ),
    "complete-compares-stale-count": (
        [create(), {"op": "preserve", "motion": "m"}, seek(1), seek(0.5), {"op": "complete", "motion": "m"}],
        ["m value 1.0", "m complete"],
        ["m value 1.0", "m loop 1", "m complete"],
    ),
    "seek-drops-loop-event": (
        [create(delay=1.0, delay_type="EveryLoop", skip_values_during_delay=True, loops=2), seek(2.5)],
        [],
        ["m loop 1"],
    ),
    "seek-revives": (
        [create(), {"op": "cancel", "motion": "m"}, seek(0.5)],
        ["m value 0.5"],
        ["finished"],
    ),
    "finish-cancels-children": (
        [create(), sequence("s", "m"), tick(1)],
        ["m value 1.0", "m loop 1", "m complete", "s loop 1", "m cancel", "s complete"],
        ["m value 1.0", "m loop 1", "m complete", "s loop 1", "s complete"],
    ),
    "boundary-flash": (
        [create(duration=BINARY32_TENTH, loops=-1, loop_type="Incremental"), tick(1 / 60, 47), tick(1 / 60)],
        ["m value 7.0"],
        ["m value 8.0"],
    ),
    "stale-delivery": (
        [create("a", on=[on("value", step("complete"))]), create(), tick(0.5)],
        ["a value 0.5", "m value 1.0", "m loop 1", "m complete", "m value 0.5", "m loop 1", "m complete"],
        ["a value 0.5", "m value 1.0", "m loop 1", "m complete"],
    ),
    "cancel-fires-late": (
        [create("a", on=[on("value", step("cancel"))]), create(), step("complete"), tick(0.5)],
        ["a value 0.5", "m cancel"],
        ["a value 0.5", "m refused finished"],
    ),
    "disposal-reorders": (
        [create(), create("a"), create("b"), step("cancel"), tick(0.25), tick(0.25)],
        ["b value 0.5", "a value 0.5"],
        ["a value 0.5", "b value 0.5"],
    ),
    "delivery-goes-on": (
        [create(loops=2, on=[on("value", step("cancel"))]), tick(1.5)],
        ["m value 0.5", "m cancel", "m loop 1"],
        ["m value 0.5", "m cancel"],
    ),
    "late-kind-jumps": (
        [tick(0.5) | {"dispatcher": "ui"}, create(dispatcher="ui"), tick(0.25) | {"dispatcher": "ui"}],
        ["m value 0.75"],
        ["m value 0.25"],
    ),
    "step-curve-late": (
        [
            create(
                curve=[
                    {"time": x, "value": x, "in_tangent": 0, "out_tangent": "Infinity"}
                    for x in (0.0, 0.5, 1.0)
                ]
            ),
            seek(0.5),
        ],
        ["m value 0.0"],
        ["m value 0.5"],
    ),
}


@pytest.mark.parametrize("quirk", QUIRKS)
def test_a_quirk_is_corrected_only_when_named(quirk: str) -> None:
    steps, as_litmotion, corrected = QUIRK_CASES[quirk]
    assert outcome(last_entry(Port(corrected=frozenset(QUIRKS) - {quirk}), *steps)) == as_litmotion
    assert outcome(last_entry(Port(corrected=frozenset({quirk})), *steps)) == corrected


def test_canceling_a_sequence_cancels_its_children_with_every_quirk_corrected() -> None:
    steps = [
        create(),
        sequence("inner", "m"),
        sequence("outer", "inner"),
        {"op": "cancel", "motion": "outer"},
    ]
    entry = last_entry(Port(corrected=frozenset(QUIRKS)), *steps)
    assert outcome(entry) == ["m cancel", "inner cancel", "outer cancel"]


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ({}, "a c b"),
        ({"reverse": True}, "b a c"),
        ({"turns": "one-at-a-time"}, "a b c"),
        ({"turns": "all-at-once", "reverse": True}, "c b a"),
    ],
)
def test_options_set_the_order_of_turns(options: Message, order: str) -> None:
    entry = last_entry(Port(**options), create("a"), create("b", kind="double"), create("c"), tick(0.5))
    assert [event["motion"] for event in entry["events"]] == order.split()


@pytest.mark.parametrize(
    ("options", "refusals"),
    [
        ({}, ["finished"]),
        ({"turns": "one-at-a-time"}, []),
        ({"turns": "all-at-once"}, ["finished", "finished"]),
    ],
)
def test_options_set_which_motions_are_evaluated_together(options: Message, refusals: list[str]) -> None:
    cancels_both = on("value", step("cancel", "b"), step("cancel", "c"))
    steps = [create("a", on=[cancels_both]), create("b"), create("c", kind="double"), tick(1)]
    events = last_entry(Port(**options), *steps)["events"]
    assert [event["error"] for event in events if event["event"] == "refused"] == refusals


def test_disposing_first_leaves_nothing_to_cancel_late() -> None:
    steps, _, _ = QUIRK_CASES["cancel-fires-late"]
    assert outcome(last_entry(Port(dispose_first=True), *steps)) == ["a value 0.5", "m refused gone"]


def test_an_unknown_quirk_is_rejected() -> None:
    with pytest.raises(ValueError, match="unknown quirk 'counter-wrap'"):
        Port(corrected=frozenset({"counter-wrap"}))


def test_binary64_rounds_neither_results_nor_ease_constants() -> None:
    entry = last_entry(Port(binary32=False), create(ease="InBack"), seek(0.1))
    assert entry["events"][0]["value"] == pytest.approx(0.00270158 - 0.0170158, abs=1e-16)


def test_use_increment_is_free_of_the_clock_s_rounding() -> None:
    steps = [tick(2.0**40), create(), tick(0.1)]
    assert last_entry(Port(use_increment=True), *steps)["motions"]["m"]["time"] == 0.1
    assert last_entry(Port(), *steps)["motions"]["m"]["time"] == 410 / 4096


def test_serving_answers_in_order_and_survives_an_exception() -> None:
    requests = [
        {"type": "hello", "protocol": 1},
        case({"op": "rewind"}),
        case(create("é", loops=-1), {"op": "seek", "motion": "é", "time": 65536.1}),
    ]
    served = subprocess.run(
        [sys.executable, "-m", "motion_conformance.port", "--binary64", "--corrected", "all"],
        input="".join(json.dumps(request, ensure_ascii=False) + "\n" for request in requests).encode(),
        capture_output=True,
        check=True,
    )
    hello, error, trace = map(json.loads, served.stdout.splitlines())
    assert (hello["name"], hello["protocol"], hello["features"][0]) == ("bundled-port", 1, "*")
    assert error == {"type": "error", "id": "test", "reason": "ValueError: unknown step 'rewind'"}
    assert outcome(trace["steps"][1]) == [f"é value {65536.1 - 65536}", "é loop 65536"]


def test_port_imports_only_the_standard_library() -> None:
    script = (
        "import sys; before = set(sys.modules); import motion_conformance.port;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    imported = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True
    )
    assert imported.stdout.split() == ["motion_conformance"]
