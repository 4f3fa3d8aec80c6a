"""Each kit's protocol code reads and writes every field, for an adapter that touches no JSON.

The echo adapters in echo/ have no library. They report the fields of each step as `value` events, and:

- `set_speed` also fires two `loop` events, and `complete` and `cancel` fire theirs;
- `restart` fires `start`, and `resume` fires `call`;
- `preserve` is refused, or is unsupported for a motion named so;
- an exception from `complete`'s callback is reported, and one from `cancel`'s is swallowed;
- a frame fires a `value` event of the motion that is named as its dispatcher.
"""

from pathlib import Path
from typing import Any

import pytest

from starter_kits import CREATE, KITS, Kit, built, case

#: The echo adapter, and the kit's file that it replaces.
ECHOES = {
    "python": ("echo.py", "adapter.py"),
    "javascript": ("echo.mjs", "adapter.mjs"),
    "csharp": ("Echo.cs", "Adapter.cs"),
    "cpp": ("echo.cpp", "adapter.cpp"),
    "rust": ("echo.rs", "src/main.rs"),
}
TIMING = {
    "ease": "OutQuad",
    "delay_type": "EveryLoop",
    "loop_type": "Yoyo",
    "dispatcher": "ui",
    "delay": 0.25,
    "loops": -1,
    "skip_values_during_delay": True,
    "immediate_bind": False,
    "ignore_time_scale": True,
}
ECHOED_TIMING = ["OutQuad EveryLoop Yoyo ui", [0.25, -1, 1, 0, 1]]
LARGEST_SEED = 2**32 - 1
TEXT = {"rich_text": True, "scramble": "Custom", "scramble_characters": "é🎞", "seed": LARGEST_SEED}
KEYS = [
    {"time": 0, "value": 0.5, "in_tangent": "-Infinity", "out_tangent": "Infinity", "out_weight": 0.25},
    {"time": 2, "value": -1, "in_tangent": 3, "out_tangent": 4, "in_weight": 0.75},
]
#: A kind, its ends, its other fields, and their echo.
KINDS = [
    *((kind, 1, 2, {}, []) for kind in ("float", "double", "int", "punch")),
    ("long", -(2**53), 2**53 - 1, {"rounding": "ToZero"}, ["ToZero"]),
    *(
        (kind, [1, 2, 3, 4], [0.5, 0, -2, 0.10000000149011612], {}, [])
        for kind in ("color", "rect", "quaternion")
    ),
    (
        "vector",
        [1, 2],
        [3, 4],
        {"curve": KEYS},
        [[0, 0.5, "-Infinity", "Infinity", -1, 0.25], [2, -1, 6, 8, 0.75, -1]],
    ),
    (
        "shake",
        [0, 0, 0],
        [1, 2, 3],
        {"frequency": 7, "damping_ratio": 0.5, "seed": LARGEST_SEED},
        [[7, 0.5, LARGEST_SEED]],
    ),
    ("text", "Infinity", "<b>緩🎞</b>", TEXT, ["Custom é🎞", [1, LARGEST_SEED]]),
]


@pytest.fixture(scope="module", params=KITS)
def echo(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Kit:
    source, replaced = ECHOES[request.param]
    home = tmp_path_factory.mktemp(request.param)
    return built(request.param, home, (Path(__file__).with_name("echo") / source, replaced))


def entries(echo: Kit, *steps: dict[str, Any]) -> list[dict[str, Any]]:
    [answer] = echo.answers(case(*steps))
    return answer["steps"]


def echoed(entry: dict[str, Any]) -> list[Any]:
    return [event["value"] for event in entry["events"]]


def step(op: str, motion: str = "m", **fields: Any) -> dict[str, Any]:
    return {"op": op, "motion": motion, **fields}


def on(event: str, *steps: dict[str, Any], nth: int = 1, throws: bool = False) -> dict[str, Any]:
    return {"event": event, "nth": nth, "steps": steps, "throws": throws}


def event(motion: str, name: str, **fields: Any) -> dict[str, Any]:
    return {"motion": motion, "event": name, **fields}


def test_the_hello_has_every_field(echo: Kit) -> None:
    [hello] = echo.answers('{"type":"hello","protocol":1}\n')
    assert hello.pop("language")
    assert hello == {
        "type": "hello",
        "protocol": 1,
        "name": "echo",
        "version": "1",
        "features": ["callbacks"],
        "lacks": ["delay"],
        "eases": ["Linear"],
        "value_resolution": 0.5,
        "time_resolution": 0.25,
        "habits": ["chain"],
        "variants": [{"name": "keys", "of": "seek", "lacks": ["ease"], "group": "values", "own_path": True}],
    }


def test_every_kind_of_value_is_read_and_written(echo: Kit) -> None:
    common = {**TIMING, "duration": 3, "cancel_on_error": True}
    steps = [
        step("create", kind=kind, to=to, **{"from": start}, **common, **more)
        for kind, start, to, more, _ in KINDS
    ]
    expected = [[*ECHOED_TIMING, kind, start, to, [3, 1], *more] for kind, start, to, _, more in KINDS]
    assert [echoed(entry) for entry in entries(echo, *steps)] == expected


def test_the_other_steps_and_the_states(echo: Kit) -> None:
    items = [{"place": "append", "motion": "a"}, {"place": "join", "motion": "b"}]
    items += [{"place": "insert", "motion": "c", "at": 1.5}, {"place": "interval", "duration": 2.5}]
    steps = [step("sequence", items=items, **TIMING), step("seek", time=-0.1), step("set_speed", speed=3)]
    sequence, seek, speed, refused = entries(echo, *steps, step("preserve"))
    assert echoed(sequence) == [*ECHOED_TIMING, "append a", "join b", "insert c", 1.5, "interval ", 2.5]
    assert echoed(seek) == [-0.1]
    assert speed["events"] == [event("m", "value", value=3), event("m", "loop", loops=2), event("m", "loop")]
    assert type(speed["events"][1]["loops"]) is int
    full = {"status": "Delayed", "time": 0.5, "completed_loops": 3, "active": True, "playing": False}
    assert refused == {"events": [], "error": "in_sequence", "motions": {"full": full, "bare": {}}}


def test_the_steps_and_fields_of_the_laws(echo: Kit) -> None:
    bare = ["call", "pause", "reverse", "revert"]
    steps_and_echoes = [
        ({"op": "use", "variant": "keys"}, "use", "keys"),
        (step("target", "x", value=-3), "x", -3),
        (CREATE | {"writes_to": "x", "reads_start": True}, "x", [1, 0]),
        (CREATE | {"writes_to": "y", "relative": True}, "y", [0, 1]),
        (step("sequence", "s", items=[], reports_start=True, **TIMING), "s", [1, 0]),
        (step("sequence", "s", items=[], kept=True, **TIMING), "s", [0, 1]),
        (step("add", "s", item={"place": "insert", "motion": "b", "at": 0.1}), "b", 0.1),
        (step("remove", "s", child="b"), "s", "b"),
        *((step(op), "m", op) for op in bare),
    ]
    answered = entries(echo, *(each for each, _, _ in steps_and_echoes))
    expected = [event(motion, "value", value=value) for _, motion, value in steps_and_echoes]
    assert [entry["events"][-1] for entry in answered] == expected


def test_a_start_and_a_call_set_off_their_reactions(echo: Kit) -> None:
    call = step("call", "c", on=[on("call", step("pause"))])
    too_early = [step("resume", "c"), step("remove", child="c")]
    too_early.append(step("add", item={"place": "insert", "motion": "c", "at": 0}))
    steps = [CREATE | {"on": [on("start", call)]}, *too_early, step("restart"), step("resume", "c")]
    _, *left_out, started, called = entries(echo, *steps)
    assert [entry["events"] for entry in left_out] == [[]] * 3
    assert started["events"] == [event("m", "start"), event("c", "value", value="call")]
    assert called["events"] == [event("c", "call"), event("m", "value", value="pause")]


def test_callbacks_make_their_steps_depth_first_and_once(echo: Kit) -> None:
    inner = CREATE | {"motion": "n", "on": [on("complete", step("preserve", "x"), throws=True)]}
    reactions = [
        on("value", step("cancel", "ui"), nth=2),
        on("cancel", inner, step("complete", "n"), step("seek", "x", time=7)),
    ]
    tick = {"op": "tick", "dt": -0.5, "time_scale": 2, "frames": 3, "dispatcher": "ui"}
    plain_tick = {"op": "tick", "dt": 1, "time_scale": 1, "frames": 1}
    created, ticked, plain = entries(echo, CREATE | {"motion": "ui", "on": reactions}, tick, plain_tick)

    writes_at_creation = [each | {"motion": "n"} for each in created["events"]]
    assert {each["event"] for each in writes_at_creation} == {"value"}
    write = event("ui", "value", value=[-0.5, 2])
    second = [write, event("ui", "cancel"), *writes_at_creation, event("n", "complete")]
    second += [event("x", "refused", error="in_sequence"), event("n", "error"), event("x", "value", value=7)]
    frames = [[write], second, [write]]
    assert ticked["events"] == [
        each | {"frame": index} for index, frame in enumerate(frames) for each in frame
    ]
    assert plain["events"] == [event("default", "value", value=[1, 1])]


def test_steps_on_a_motion_whose_callback_never_ran_are_left_out(echo: Kit) -> None:
    grandchild = CREATE | {"motion": "o"}
    child = CREATE | {"motion": "n", "on": [on("cancel", grandchild)]}
    sequence = step("sequence", "s", items=[{"place": "append", "motion": "n"}], **TIMING)
    too_early = [step("cancel", "n"), step("cancel", "o"), sequence, step("cancel", "s")]
    steps = [
        CREATE | {"on": [on("complete", child)]},
        *too_early,
        step("complete"),
        step("seek", "n", time=7),
    ]
    _, *left_out, _, in_time = entries(echo, *steps)
    assert ([entry["events"] for entry in left_out], echoed(in_time)) == ([[]] * 4, [7])


def test_a_callback_that_comes_too_early_leaves_out_its_step_on_a_later_motion(echo: Kit) -> None:
    first = CREATE | {"on": [on("complete", step("seek", "n", time=7))]}
    _, completed, created = entries(echo, first, step("complete"), CREATE | {"motion": "n"})
    assert (completed["events"], bool(created["events"])) == ([event("m", "complete")], True)


def test_a_case_can_be_unsupported_even_from_a_callback_whose_exception_is_swallowed(echo: Kit) -> None:
    impossible = step("preserve", "unsupported")
    hidden = case(CREATE | {"on": [on("cancel", impossible)]}, step("cancel"))
    *answers, after = echo.answers(case(impossible) + hidden + case(step("cancel")))
    assert answers == [{"type": "unsupported", "id": "c", "reason": "no way"}] * 2
    assert after["steps"][0]["events"] == [event("m", "cancel")]
