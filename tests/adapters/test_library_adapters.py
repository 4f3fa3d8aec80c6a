"""The adapters for real libraries, at the level of their traces: what each library is known to do."""

import json
import os
import subprocess
from functools import cache
from importlib import metadata
from pathlib import Path

import pytest

from motion_conformance.port import Port
from real_libraries import LIBRARIES, PACKAGES, Message, ask, converse, create, held, names, script, tick
from toolchains import ROOT, require


@cache
def hello(library: str) -> Message:
    return ask(library, [{"type": "hello", "protocol": 1}])[0]


def traces(library: str, *cases: list[Message]) -> list[list[Message]]:
    return [a["steps"] for a in ask(library, [{"type": "case", "id": "c", "steps": s} for s in cases])]


def trace(library: str, *steps: Message) -> list[Message]:
    return traces(library, list(steps))[0]


@pytest.mark.parametrize("library", LIBRARIES)
def test_hello_gives_the_installed_version(library: str) -> None:
    reply = hello(library)
    if library == "qt":
        version = ".".join(metadata.version("PySide6-Essentials").split(".")[:3])
    else:
        version = json.loads((ROOT / "package.json").read_bytes())["devDependencies"][PACKAGES[library]]
    assert (reply["type"], reply["protocol"], reply["version"]) == ("hello", 1, version)


@pytest.mark.parametrize("library", PACKAGES)
def test_a_missing_library_gets_one_line_on_how_to_install_it(library: str, tmp_path: Path) -> None:
    require("node")
    environment = {name: value for name, value in os.environ.items() if name != "NODE_PATH"}
    done = subprocess.run(
        script(library),
        cwd=tmp_path,
        env=environment,
        input='{"type":"hello"}\n',
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert line.endswith(f"npm install {PACKAGES[library]}")


@pytest.mark.parametrize("library", [name for name in LIBRARIES if name != "phaser"])
def test_the_clock_is_exact_from_a_late_start_through_a_delay(library: str) -> None:
    steps = trace(library, tick(3), create(delay=0.5, to=8), tick(0.75), tick(0.001), tick(0.249))
    assert [held(entry) for entry in steps[2:]] == pytest.approx([2, 2.008, 4], abs=1e-9)


@pytest.mark.parametrize("library", ["gsap", "animejs", "motion", "qt"])
def test_the_time_runs_through_a_delay(library: str) -> None:
    steps = trace(library, tick(3), create(delay=0.5), tick(0.125), tick(0.25), tick(0.25))
    assert [entry["motions"]["m"]["time"] for entry in steps[1:]] == [0, 0.125, 0.375, 0.625]


def test_phaser_starts_at_once_but_loses_two_frames_to_a_delay() -> None:
    frames = [tick(0.25)] * 5
    plain, delayed = traces("phaser", [tick(3), create(to=8), tick(0.251)], [create(delay=0.5), *frames])
    assert held(*plain) == pytest.approx(2.008, abs=1e-9)
    assert held(*delayed) == 0.5


@pytest.mark.parametrize(("library", "value"), [("gsap", 6), ("animejs", 5)])
def test_only_gsap_keeps_the_speed_of_a_child(library: str, value: float) -> None:
    child = create(**{"from": 4, "to": 8})
    sequence = create(op="sequence", motion="s", items=[{"place": "append", "motion": "m"}])
    speed = {"op": "set_speed", "motion": "m", "speed": 2}
    untouched, fast = traces(library, [child, sequence], [child, speed, sequence, tick(0.25)])
    assert (names(untouched[-1]), held(*fast)) == ([], value)


@pytest.mark.parametrize("library", ["gsap", "animejs"])
def test_a_running_motion_that_a_timeline_takes_is_still_reported(library: str) -> None:
    sequence = create(op="sequence", motion="s", items=[{"place": "append", "motion": "m"}])
    assert set(trace(library, create(), tick(0.25), sequence)[-1]["motions"]) == {"m", "s"}


def test_qt_updates_a_stopped_animation_where_a_property_animation_would_not_write() -> None:
    *_, sought = trace("qt", create(), tick(1), {"op": "seek", "motion": "m", "time": 0.25})
    assert (held(sought), sought["motions"]["m"]["active"]) == (0.25, False)


@pytest.mark.evidence
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_case_is_not_touched_by_the_one_before(library: str) -> None:
    probe = [create(delay=-0.1, loops=2), tick(0.3, frames=8)]
    litter = [create(loops=-1), create(motion="n", duration=-1), tick(7000.1), tick(1, time_scale=0)]
    first, _, again = traces(library, probe, litter, probe)
    assert "complete" in names(*first)
    assert again == first


@pytest.mark.evidence
@pytest.mark.parametrize(("library", "value"), [*zip(LIBRARIES, [1, 0, 1, 1, 1, 0], strict=True)])
def test_value_exactly_on_a_loop_boundary(library: str, value: float) -> None:
    assert held(*trace(library, create(loops=3), tick(0.5, frames=2))) == value


@pytest.mark.evidence
@pytest.mark.parametrize(("library", "count"), [*zip(LIBRARIES, [2, 2, 2, 0, 2, 2], strict=True)])
def test_loop_events_in_three_loops(library: str, count: int) -> None:
    fired = names(*trace(library, create(loops=3), tick(0.25, frames=14)))
    assert (fired.count("loop"), fired.count("complete")) == (count, 1)
    assert ("observe.loop" in hello(library)["features"]) == (count > 0)


@pytest.mark.parametrize("library", [name for name in LIBRARIES if name != "phaser"])
def test_no_duration_completes_with_no_time_passing(library: str) -> None:
    steps = trace(library, create(duration=0), tick(0))
    assert (held(*steps), names(*steps).count("complete")) == (1, 1)


@pytest.mark.parametrize(("library", "completes"), [("gsap", False), ("motion", True)])
def test_playing_backwards_stops_at_the_start(library: str, completes: bool) -> None:
    *_, last = trace(library, create(), tick(0.5), {"op": "set_speed", "motion": "m", "speed": -1}, tick(2))
    assert (held(last), last["motions"]["m"]["time"], "complete" in names(last)) == (0, 0, completes)


@pytest.mark.parametrize(("first", "value"), [(1, 0.9375), (0.25, 0.75)])
def test_gsap_flips_rightly_only_from_a_frame_on_the_boundary(first: float, value: float) -> None:
    flip = create(loops=4, loop_type="Flip", ease="InQuad")
    assert held(*trace("gsap", flip, tick(first), tick(1.125 - first), tick(0.125))) == value


@pytest.mark.parametrize("library", LIBRARIES)
def test_only_gsap_and_motion_declare_negative_speed(library: str) -> None:
    assert ("speed.negative" in hello(library)["features"]) == (library in ("gsap", "motion"))


@pytest.mark.parametrize("library", ["gsap", "animejs", "tweenjs", "qt"])
def test_loop_65536_has_its_event(library: str) -> None:
    *_, last = trace(library, create(loops=-1), tick(65535.5), tick(1))
    counts = [event.get("loops") for event in last["events"] if event["event"] == "loop"]
    assert counts == [None if library == "tweenjs" else 65536]


@pytest.mark.evidence
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_last_loop_event_that_never_fires_is_no_error_of_the_adapter(library: str) -> None:
    reaction = {"event": "loop", "nth": 1, "steps": [create(motion="n")], "throws": False}
    *_, last = trace(library, create(on=[reaction]), tick(1), {"op": "cancel", "motion": "n"})
    assert (last["events"], list(last["motions"])) == ([], ["m"])


def test_gsap_leaves_out_a_count_of_loops_that_is_no_number() -> None:
    steps = trace("gsap", create(duration=-1, delay=1, delay_type="EveryLoop", loops=2), tick(1), tick(1))
    loops = [event for step in steps for event in step["events"] if event["event"] == "loop"]
    assert loops
    assert not any(isinstance(event.get("loops"), str) for event in loops)


def test_gsap_lets_a_callback_name_a_tween_that_is_still_being_made() -> None:
    reaction = {"event": "loop", "nth": 1, "steps": [{"op": "cancel", "motion": "m"}], "throws": False}
    assert names(*trace("gsap", create(loops=3, delay=-1.5, on=[reaction])))[-2:] == ["loop", "cancel"]


def test_motion_writes_once_for_a_seek_that_comes_before_its_turn() -> None:
    seek = {"op": "seek", "motion": "n", "time": 0.75}
    reaction = {"event": "value", "nth": 1, "steps": [seek], "throws": False}
    *_, last = trace("motion", create(on=[reaction]), create(motion="n"), tick(0.25))
    assert [event["value"] for event in last["events"]] == [0.25, 0.75]


def test_motion_moves_no_other_motion_for_a_seek() -> None:
    *_, last = trace("motion", create(), create(motion="n"), {"op": "seek", "motion": "n", "time": 0.75})
    assert [(event["motion"], event["value"]) for event in last["events"]] == [("n", 0.75)]


def test_motion_completes_once_as_animate_does_and_js_animation_does_not() -> None:
    late = [create(), tick(1.5), {"op": "complete", "motion": "m"}, tick(1)]
    endless_instant = [create(duration=0, loops=-1), tick(1)]
    assert [names(*steps).count("complete") for steps in traces("motion", late, endless_instant)] == [1, 1]


def test_a_callback_that_comes_before_its_motion_is_made_is_no_error_of_the_adapter() -> None:
    reaction = {"event": "complete", "nth": 1, "steps": [{"op": "complete", "motion": "n"}], "throws": False}
    first, second = trace("motion", create(duration=0, on=[reaction]), create(motion="n"))
    assert (names(first), second["motions"]["n"]["playing"]) == (["complete"], True)


def test_motions_frame_loop_outlives_a_fault_in_a_callback() -> None:
    reaction = {"event": "value", "nth": 1, "steps": [{"op": "preserve", "motion": "m"}], "throws": False}
    cases = [[create(on=[reaction]), tick(0.25)], [create(), tick(0.25)]]
    done = converse("motion", [{"type": "case", "id": "c", "steps": steps} for steps in cases])
    failed, after = map(json.loads, done.stdout.splitlines())
    assert (failed["type"], held(*after["steps"])) == ("error", 0.25)


def test_animejs_fires_the_loop_event_before_it_writes() -> None:
    assert names(trace("animejs", create(loops=2), tick(1.25))[-1]) == ["loop", "value"]


def family(name: str) -> set[str]:
    return {f"In{name}", f"Out{name}", f"InOut{name}"}


EASES = {"Linear"}.union(
    *map(family, ["Sine", "Quad", "Cubic", "Quart", "Quint", "Expo", "Circ", "Back", "Elastic", "Bounce"])
)
OTHER_CURVES = {
    "gsap": family("Expo") | {"InOutBack"},
    "animejs": family("Back") | family("Expo") | family("Elastic"),
    "tweenjs": family("Elastic"),
    "motion": family("Back"),
    "phaser": {"InExpo"} | family("Elastic"),
    "qt": family("Expo") | {"InOutElastic"},
}


@pytest.mark.evidence
@pytest.mark.parametrize("library", LIBRARIES)
def test_eases_that_are_off_by_more_than_1e_5(library: str) -> None:
    eases = hello(library).get("eases", sorted(EASES))
    cases = [[create(ease=ease), *[tick(0.025)] * 39] for ease in eases]
    port = Port()
    different = set()
    for ease, steps, actual in zip(eases, cases, traces(library, *cases), strict=True):
        expected = port.answer({"type": "case", "id": ease, "steps": steps})["steps"]
        if any(abs(held(a) - held(e)) > 1e-5 for a, e in zip(actual[1:], expected[1:], strict=True)):
            different.add(ease)
    assert different == OTHER_CURVES[library]


@pytest.mark.parametrize("library", ["motion", "phaser"])
def test_a_child_waits_for_its_place_in_a_sequence(library: str) -> None:
    items = [{"place": "interval", "duration": 1}, {"place": "append", "motion": "m"}]
    sequence = {key: value for key, value in create(op="sequence", motion="s").items() if key != "duration"}
    steps = trace(library, create(to=8), sequence | {"items": items}, tick(1), tick(0.001), tick(0.25))
    assert (names(steps[0]), held(steps[-1])) == ([], pytest.approx(2, abs=0.01))
