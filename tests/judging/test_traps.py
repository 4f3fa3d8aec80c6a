"""Which traps are named, in `eval` and in a run of one's own fixtures."""

import json
from contextlib import suppress

import pytest
from msgspec.structs import replace

from motion_conformance.examples.traps import case_traps
from motion_conformance.specification import rules
from motion_conformance.specification.traps import TRAPS, UNSPECIFIED
from motion_oracle import (
    QUIRKS,
    Append,
    Cancel,
    Case,
    Complete,
    Create,
    Interval,
    Key,
    Preserve,
    Reaction,
    Seek,
    Sequence,
    SetSpeed,
    Tick,
    UnspecifiedError,
    judge,
)
from motion_oracle.acceptance.observations import EVERYTHING
from motion_oracle.acceptance.recording import RecordingVerdict
from transcript_data import NAMED, recorded

COINS = Create(end=10, ease="OutQuad", loops=3, loop_type="Incremental")
TENTHS = Create(duration=0.1, loops=-1, loop_type="Incremental")
STEPPED = Create(curve=(Key(0, 0, 0, "Infinity"), Key(1, 1, 0, 0)))
DELAYED = Create(delay=1, delay_type="EveryLoop", loops=3)
SEQUENCE = Create(motion="child"), Sequence(motion="m", items=(Append("child"),))
OTHERS = Create(motion="a", duration=0.5), Create(motion="b", duration=9)


def calls(event, step, motion="a", duration=1):
    return Create(motion=motion, duration=duration, on=(Reaction(event, steps=(step,)),))


#: For each trap: steps in whose last the motion `m` hits it, and similar steps in which it does not show.
SAMPLES = {
    "quirk.complete-eases-loop-count": ((COINS, Complete("m")), (replace(COINS, loops=1), Complete("m"))),
    "quirk.boundary-flash": (
        (TENTHS, Tick(1 / 60, frames=48)),
        (replace(TENTHS, loop_type="Restart"), Tick(1 / 60, frames=48)),
    ),
    "quirk.step-curve-late": ((STEPPED, Tick(1)), (replace(STEPPED, end=0), Tick(1))),
    "quirk.counter-wraps": ((Create(loops=-1), Seek("m", 65536.5)), (Create(loops=-1), Seek("m", 65535.5))),
    "quirk.complete-compares-stale-count": (
        (Create(), Preserve("m"), Tick(1), Seek("m", 0.5), Complete("m")),
        (Create(), Preserve("m"), Seek("m", 0.5), Complete("m")),
    ),
    "quirk.seek-drops-loop-event": ((DELAYED, Seek("m", 2.5)), (DELAYED, Seek("m", 0.5))),
    "quirk.seek-revives": (
        (Create(), Cancel("m"), Seek("m", 0.5)),
        (Create(), Cancel("m"), Tick(1), Seek("m", 0.5)),
    ),
    "quirk.finish-cancels-children": ((*SEQUENCE, Tick(1)), (*SEQUENCE, Preserve("m"), Tick(1))),
    "quirk.delivery-goes-on": (
        (replace(calls("value", Cancel("m"), "m"), loops=2), Tick(1)),
        (calls("value", Cancel("m"), "m"), Tick(0.5)),
    ),
    "quirk.stale-delivery": (
        (calls("complete", Complete("m")), Create(duration=4), Tick(1)),
        (Create(duration=4), calls("complete", Complete("m")), Tick(1)),
    ),
    "quirk.cancel-fires-late": (
        (calls("complete", Cancel("m"), duration=2), Create(), Tick(1), Tick(1)),
        (calls("complete", Cancel("m"), duration=2), Create(duration=4), Tick(1), Tick(1)),
    ),
    "quirk.disposal-reorders": (
        (*OTHERS, Create(duration=9), Tick(1, frames=3)),
        (*OTHERS, Tick(1, frames=3)),
    ),
    "quirk.late-kind-jumps": (
        (Tick(0.25, dispatcher="ui"), Create(dispatcher="ui"), Tick(0.25, dispatcher="ui")),
        (Create(dispatcher="ui"), Tick(0.25, dispatcher="ui")),
    ),
    "loop.zero": ((Create(loops=0), Tick(0.25)), (Create(loops=0), Cancel("m"), Tick(0.25))),
    "event.loop-once": ((Create(loops=5), Tick(2.5)), (Create(loops=5), Seek("m", 2.5), Tick(1))),
    "speed.past-start": (
        (Create(), Tick(0.25), SetSpeed("m", -1), Tick(0.5)),
        (Create(delay=1), Tick(0.75), SetSpeed("m", -1), Tick(0.5)),
    ),
    "duration.zero-needs-time": ((Create(duration=0), Tick(1, time_scale=0)), (Create(duration=0), Tick(1))),
}


def found(steps, corrected=()):
    return [(trap.rule, trap.motion, trap.step) for trap in case_traps(Case("", steps), corrected)]


def test_every_quirk_is_a_trap_and_every_trap_is_a_rule():
    assert {f"quirk.{quirk}" for quirk in QUIRKS} <= set(SAMPLES) <= set(rules())
    assert set(TRAPS) == {*SAMPLES, UNSPECIFIED}


@pytest.mark.parametrize("rule", SAMPLES)
def test_a_trap_is_named_only_where_it_shows(rule):
    hit, missed = SAMPLES[rule]
    assert found(hit) == [(rule, "m", len(hit) - 1)]
    assert found(missed) == []
    if rule.startswith("quirk."):
        assert found(hit, corrected=(rule.removeprefix("quirk."),)) == []


def test_a_lasting_trap_is_named_once_and_any_other_at_each_step():
    assert len(found((Create(), SetSpeed("m", -1), Tick(1), Tick(1)))) == 1
    assert len(found((Create(loops=-1), Tick(2), Tick(2)))) == 2


def test_a_child_of_no_duration_never_completes_at_the_end_of_its_sequence():
    last = Sequence(motion="s", items=(Interval(1), Append("m")))
    assert ("duration.zero-needs-time", "m", 2) in found((Create(duration=0), last, Tick(2)))


def test_eval_names_the_coin_counters_trap(cli):
    flags = ["--to", 10, "--ease", "OutQuad", "--loops", 3, "--loop-type", "Incremental"]
    assert (
        "TRAP quirk.complete-eases-loop-count  (1 time)\n  m at complete\n"
        in cli("eval", *flags, "complete").out
    )
    assert "TRAP" not in cli("eval", *flags, 2.5, 4).out
    assert "TRAP" not in cli("eval", "--loops", 3, "--delay", 1, "--delay-type", "EveryLoop", 2.5).out


def test_eval_names_the_frame_of_a_flash(cli):
    shown = cli("eval", "--duration", 0.1, "--loops", 9, "--loop-type", "Incremental", "--fps", 60)
    assert "TRAP quirk.boundary-flash  (1 time)\n  m in frame 48\n" in shown.out


OWN = """
cases:
  - id: own/coins
    motion: {to: 10, ease: OutQuad, loops: 3, loop_type: Incremental}
    steps:
      - {tick: 0.5, expect: {value: 7.5}}
      - complete
"""


def test_own_fixtures_name_their_traps_and_the_suite_names_none(cli, write):
    path = write("own.yaml", OWN)
    traps = [{"case": "own/coins", "step": 2, "motion": "m", "rule": "quirk.complete-eases-loop-count"}]
    result = cli("run", "--fixtures", path, report=True)
    assert (result.status, result.report["traps"]) == (0, traps)
    assert json.loads(cli("eval", "--fixtures", path, "--json").out)["traps"] == traps
    assert cli("run", "--rule", "loop.zero", report=True).report["traps"] == []


def test_shards_merge_with_their_traps(cli):
    for shard in (1, 2):
        cli("check", NAMED, "--shard", f"{shard}/2", "--json", f"{shard}.json")
    whole = cli("check", NAMED, report=True).report["traps"]
    assert len(whole) > 20
    assert cli("report", "1.json", "2.json", report=True).report["traps"] == whole


@pytest.mark.parametrize(
    "name",
    [
        "named",
        "extended-named",
        *(pytest.param(n, marks=pytest.mark.evidence) for n in ("dotnet", "extended-dotnet")),
    ],
)
def test_a_quirk_is_named_just_where_litmotions_trace_rules_out_its_corrected_form(name):
    for case, trace in recorded(f"2.0.2-{name}"):
        verdict = RecordingVerdict(case, trace, [EVERYTHING] * len(trace), (), 0.0, update_order=True)
        named = {trap.rule for trap in verdict.traps}
        for quirk in verdict.quirks_met:
            with suppress(UnspecifiedError):
                shows = not judge(case, trace, corrected=[quirk], update_order=True).passed
                assert (f"quirk.{quirk}" in named) == shows, (case.id, quirk)
