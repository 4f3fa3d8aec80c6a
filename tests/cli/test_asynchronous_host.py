"""The JavaScript host waits for an asynchronous adapter, and for no promise that a plain one happens to return."""

import json

import pytest

from starter_kits import CREATE, execute
from toolchains import ROOT, require

HOST = (ROOT / "adapters" / "node" / "host.mjs").as_uri()
TICK = {"op": "tick", "dt": 1, "time_scale": 1, "frames": 2}
CANCEL = {"op": "cancel", "motion": "m"}
ON_COMPLETE = CREATE | {"on": [{"event": "complete", "nth": 1, "steps": [CANCEL], "throws": False}]}


def answered(factory, *steps, by="answerWhenSettled"):
    require("node")
    script = f"""
        import {{ {by}, Refusal, Unsupported }} from {json.dumps(HOST)};
        const later = () => new Promise((resolve) => setTimeout(resolve, 1));
        console.log(JSON.stringify(await {by}({json.dumps({"id": "c", "steps": steps})}, {factory})));
    """
    return json.loads(execute(["node", "--input-type=module"], ROOT, script.encode()))


def events(entry):
    return [(event["event"], event.get("frame")) for event in entry["events"]]


def test_each_event_belongs_to_the_step_and_frame_that_were_waited_for():
    world = """async (emit) => ({
        create: () => later().then(() => emit("m", "value", { value: 0 })),
        cancel: () => later().then(() => emit("m", "cancel")),
        frame: () => later().then(() => void emit("m", "complete")),
        states: () => later().then(() => [["m", { time: 1 }]]),
    })"""
    created, ticked = answered(world, ON_COMPLETE, TICK)["steps"]
    assert (events(created), created["motions"]) == ([("value", None)], {"m": {"time": 1}})
    assert events(ticked) == [("complete", 0), ("cancel", 0), ("complete", 1)]


def test_a_late_refusal_is_the_steps_error():
    world = '() => ({ async cancel() { await later(); throw new Refusal("gone"); } })'
    assert answered(world, CANCEL)["steps"][0]["error"] == "gone"


@pytest.mark.parametrize("method", ["cancel", "close"])
def test_a_late_exception_decides_the_answer(method):
    world = f"""(emit) => ({{
        create() {{}}, cancel() {{}}, frame: () => void emit("m", "complete"),
        async {method}() {{ await later(); throw new Unsupported("no way"); }},
    }})"""
    assert answered(world, ON_COMPLETE, TICK) == {"type": "unsupported", "id": "c", "reason": "no way"}


def test_a_plain_step_may_return_a_promise_that_never_settles():
    world = "() => ({ create: () => new Promise(() => {}), frame: () => ({ then() {} }) })"
    assert len(answered(world, CREATE, TICK, by="answer")["steps"]) == 2
