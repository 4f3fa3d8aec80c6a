"""Recordings of games: their two clocks, and going on past a step that the specification leaves out."""

import gzip
import json

import pytest

from motion_conformance.port import Port
from motion_conformance.protocol.messages import case_message, encode_line
from motion_oracle import (
    Append,
    Case,
    Complete,
    Create,
    Reaction,
    Seek,
    Sequence,
    Tick,
    UnspecifiedError,
    play,
)
from transcript_data import RECORDINGS, trace_of

GAME = RECORDINGS / "litmotion-2.0.2-game.jsonl.gz"
UNSPECIFIED_GAME = RECORDINGS / "litmotion-2.0.2-game-unspecified.jsonl.gz"
HELLO = {"type": "hello", "protocol": 1, "name": "game", "features": ["*", "callbacks", "dispatchers"]}


def messages(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


@pytest.fixture
def check(cli, write):
    def run(*lines):
        return cli(
            "check", write("game.jsonl", "".join(json.dumps(line) + "\n" for line in lines)), report=True
        )

    return run


def named(result):
    return [(trap["rule"], trap["motion"], trap["step"]) for trap in result.report["traps"]]


def test_the_game_conforms_and_its_six_traps_are_named_in_every_report(cli, tmp_path):
    result = cli("check", GAME, "--html", "r.html", "--markdown", "r.md", "--junit", "r.xml", report=True)
    assert (result.status, result.out.splitlines()[-1]) == (0, "Conforms.")
    assert named(result) == [
        ("quirk.complete-eases-loop-count", "coins-8", 88),
        ("event.loop-once", "beat-13", 111),
        ("loop.zero", "blink-29", 220),
        ("quirk.complete-eases-loop-count", "coins-45", 411),
        ("quirk.stale-delivery", "bar-53", 442),
        ("quirk.complete-eases-loop-count", "coins-80", 732),
    ]
    assert {trap["case"] for trap in result.report["traps"]} == {"game"}
    assert result.out.count("TRAP ") == 4
    for text in (result.out, *((tmp_path / name).read_text("utf-8") for name in ("r.html", "r.md", "r.xml"))):
        assert "game: bar-53 at step 443" in text.replace("\\", "")
        assert (text.count("A player sees:"), text.count("Instead:")) == (4, 4)


def test_an_unspecified_step_is_named_and_the_rest_is_judged(cli):
    result = cli("check", UNSPECIFIED_GAME, report=True)
    assert (result.status, result.cases["game"]["skip_cause"]) == (2, "no_verdict")
    assert [trap[:2] for trap in named(result)] == [
        ("quirk.complete-eases-loop-count", "coins-8"),
        ("event.loop-once", "beat-13"),
        ("loop.zero", "blink-29"),
        ("unspecified", "skipped-35"),
        ("quirk.complete-eases-loop-count", "coins-47"),
        ("quirk.stale-delivery", "bar-55"),
    ]
    assert "game: skipped-35 at step 279" in result.out
    assert "The rest conforms." in result.out
    assert "Not judged: In game, from the unspecified step 279 on: toast-34, skipped-35." in result.out


@pytest.mark.parametrize("step", [278, 300])
def test_a_wrong_value_in_or_after_the_unspecified_step_still_fails(check, step):
    hello, case, trace = messages(UNSPECIFIED_GAME)
    trace["steps"][step]["events"][0]["value"] += 1
    result = check(hello, case, trace)
    difference = result.cases["game"]["difference"]
    assert (result.status, difference["step"], difference["motion"]) == (1, step, "spinner-1")


def transcript(*steps):
    case = Case("c", steps)
    return HELLO, case_message(case), Port().answer(case_message(case))


def skips(name):
    """A motion whose callback creates another and completes it at once."""
    callback = Reaction("complete", steps=(Create(motion=f"{name}2"), Complete(f"{name}2")))
    return Create(motion=name, on=(callback,))


def unjudged(result):
    return [(trap["step"], trap["unjudged"]) for trap in result.report["traps"] if "unjudged" in trap]


def test_each_unspecified_step_is_named(check):
    result = check(*transcript(Create(duration=9), skips("a"), Tick(1), skips("b"), Seek("a", 0), Tick(1)))
    assert unjudged(result) == [(2, ["a", "a2"]), (5, ["b", "b2"])]


def test_a_fault_in_one_sequence_leaves_all_sequences_unjudged(check):
    first = Create(motion="a"), Sequence(motion="s", items=(Append("a"),))
    second = Create(motion="b"), Sequence(motion="t", items=(Append("b"),))
    hello, case, trace = transcript(Create(), *first, Complete("s"), Complete("s"), *second, Tick(0.5))
    case["steps"][4] = {"op": "seek", "motion": "s", "time": 0}
    result = check(hello, case, trace)
    assert unjudged(result) == [(4, ["a", "s", "b", "t"])]
    assert "The rest conforms." in result.out


def test_a_motion_with_an_unspecified_parameter_is_left_out_alone(check):
    hello, case, trace = transcript(Create(), Create(motion="odd"), Tick(0.5))
    case["steps"][1] |= {"delay": -1, "delay_type": "EveryLoop"}
    assert unjudged(check(hello, case, trace)) == [(1, ["odd"])]
    trace["steps"][2]["events"][0]["value"] = 0.75
    assert check(hello, case, trace).status == 1


def test_nothing_is_judged_after_a_clock_has_run_backwards(check):
    hello, case, trace = transcript(Create(), Tick(0.25), Tick(0.25))
    case["steps"][2]["scaled_dt"] = -0.25
    result = check(hello, case, trace)
    assert (result.status, unjudged(result)) == (2, [(2, ["m"])])
    assert "scaled_dt is negative" in result.out
    assert "The rest conforms." not in result.out


def test_each_clock_moves_by_its_own_advance_whatever_the_time_scale():
    motions = Create(motion="scaled"), Create(motion="unscaled", ignore_time_scale=True)
    *_, last = play(Case("", (*motions, Tick(0.25, time_scale=7, frames=2, scaled_dt=0.1))))
    assert (float(last.motions["scaled"].time), last.motions["unscaled"].time) == (0.2, 0.5)
    *_, last = play(Case("", (*motions, Tick(0, scaled_dt=0.125))))
    assert (last.motions["scaled"].time, last.motions["unscaled"].time) == (0.125, 0)
    with pytest.raises(UnspecifiedError):
        list(play(Case("", (*motions, Tick(0.25, scaled_dt=float("nan"))))))


@pytest.mark.parametrize(("scaled_dt", "status"), [(0.25, 0), ("1/4", 0), (0.2500001, 1), (0, 1), (None, 1)])
def test_a_transcript_is_held_to_its_scaled_dt(check, scaled_dt, status):
    hello, case, trace = transcript(Create(), Tick(0.25))
    case["steps"][1] |= {"dt": 0.7, "scaled_dt": scaled_dt}
    assert check(hello | {"features": ["observe.time"]}, case, trace).status == status


def test_scaled_dt_is_never_sent_to_an_adapter():
    case = Case("", (Create(), Tick(0.5, scaled_dt=0.125)))
    assert b"scaled_dt" not in encode_line(case)
    assert trace_of(Port(), case)[1].motions["m"].time == 0.125


def test_a_fast_clock_is_named_as_the_cause_in_a_recording(check):
    hello, case, trace = transcript(Create(duration=4), Tick(0.5), Tick(0.5))
    for tick in case["steps"][1:]:
        tick |= {"dt": 0.25, "scaled_dt": 0.25}
    with_both_clocks = check(hello, case, trace).report["causes"][0]["summary"]
    for tick in case["steps"][1:]:
        del tick["scaled_dt"]
    assert with_both_clocks == check(hello, case, trace).report["causes"][0]["summary"]
    assert "2" in with_both_clocks
