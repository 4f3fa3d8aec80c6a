"""Callbacks, dispatchers, kinds and curves in the real libraries, on cases that LitMotion has answered."""

import json
from functools import cache

import pytest

from real_libraries import LIBRARIES, Message, ask
from toolchains import ROOT

RECORDING = ROOT / "tests" / "recordings" / "litmotion-2.0.2-extended-named.jsonl"
MESSAGES = [json.loads(line) for line in RECORDING.read_text(encoding="utf-8").splitlines()]
CASES = {message["id"]: message for message in MESSAGES if message["type"] == "case"}
LITMOTION = {message["id"]: message for message in MESSAGES if message["type"] == "trace"}

COMMON = (
    *("callback/chain", "callback/cancel-self-in-write", "callback/cancel-later-motion"),
    *("reported/cancel-inside-cancel", "value/rect"),
)
DISPATCHERS = ("dispatcher/own-clock", "dispatcher/disposes-its-own")
CURVES = ("curve/smooth", "curve/weighted", "curve/short-curve-holds-its-end")
ASKED = {
    "gsap": (*COMMON, "order/creation", "callback/chain-sequences", *CURVES, "quirk/step-curve-late"),
    "animejs": (*COMMON, "order/creation", "callback/chain-sequences"),
    "tweenjs": (*COMMON, "order/creation", *DISPATCHERS),
    "motion": (*COMMON, "order/creation", *DISPATCHERS),
    "phaser": (*COMMON, "order/creation", *DISPATCHERS),
    "qt": (
        *COMMON,
        *CURVES,
        "quirk/step-curve-late",
        "value/color-is-not-clamped",
        "value/quaternion-is-not-slerp",
    ),
}
#: Each has a test of its own below.
DIFFERENT = {
    *((library, "quirk/step-curve-late") for library in ("gsap", "qt")),
    ("motion", "callback/cancel-later-motion"),
    ("phaser", "reported/cancel-inside-cancel"),
    *(("qt", case) for case in ("value/color-is-not-clamped", "value/quaternion-is-not-slerp")),
}


@cache
def answers(library: str) -> dict[str, Message]:
    return {answer["id"]: answer for answer in ask(library, [CASES[case] for case in ASKED[library]])}


def story(answer: Message) -> list[object]:
    """The writes, completions and cancellations, less what every library does in its own way: the write of the
    start value, the last loop's event, and the cancellation of the children of a sequence that has finished."""
    told: list[object] = []
    started, completed = set(), set()
    for event in (event for entry in answer["steps"] for event in entry["events"]):
        motion, name = event["motion"], event["event"]
        if name == "value" and (motion in started or event["value"] not in (0, [0, 0, 100, 50])):
            told += [motion, *(event["value"] if isinstance(event["value"], list) else [event["value"]])]
            started.add(motion)
        elif name == "complete" or (name == "cancel" and motion not in completed):
            told += [motion, name]
        if name == "complete":
            completed.add(motion)
    return told


def values(library: str, case: str) -> list[list[float]]:
    events = [event for entry in answers(library)[case]["steps"] for event in entry["events"]]
    return [event["value"] for event in events if "value" in event]


@pytest.mark.parametrize(
    ("library", "case"),
    [(library, case) for library in LIBRARIES for case in ASKED[library] if (library, case) not in DIFFERENT],
)
def test_the_library_does_as_litmotion_does(library: str, case: str) -> None:
    assert story(answers(library)[case]) == pytest.approx(story(LITMOTION[case]), abs=1e-5)


def test_motion_calls_on_complete_only_after_the_frames_last_write() -> None:
    told = story(answers("motion")["callback/cancel-later-motion"])
    assert told[-6:] == ["b", 0.25, "a", "complete", "b", "cancel"]


def test_phaser_fires_on_stop_again_for_a_stop_inside_it() -> None:
    assert story(answers("phaser")["reported/cancel-inside-cancel"]).count("cancel") == 2


@pytest.mark.parametrize("library", ["gsap", "qt"])
def test_a_stepped_curve_is_put_down_to_the_adapter(library: str) -> None:
    answer = answers(library)["quirk/step-curve-late"]
    assert (answer["type"], answer["reason"]) == ("unsupported", "the adapter maps no stepped segment")


def test_qt_clamps_a_colour() -> None:
    assert max(red for red, *_ in values("qt", "value/color-is-not-clamped")) == 1


def test_qt_turns_at_a_constant_rate() -> None:
    # A quarter of a quarter turn about y: the sine and cosine of half of 22.5 degrees.
    assert values("qt", "value/quaternion-is-not-slerp")[1] == pytest.approx(
        [0, 0.19509, 0, 0.98079], abs=1e-5
    )
