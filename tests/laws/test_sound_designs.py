"""No law fails a library that differs from LitMotion only by design. benchmarks/laws.py does this at full size."""

from collections import Counter

import pytest

from motion_conformance.adapters.in_process import InProcessConnection
from motion_conformance.fixtures.suite import Selection
from motion_conformance.laws.book import LAWS
from motion_conformance.laws.campaign import Budget, run_laws
from motion_conformance.protocol.habits import HABITS
from sound_designs import DESIGNS

_IN_FULL = ("every-step", "many-at-once")
_QUICK = (*_IN_FULL, "port", "wakes-late", "undeclared-habits", "habit-chain")
_SHARDS = 31


def alarms(results):
    return {
        case.id: case.reason for case in results.cases if case.outcome in ("fail", "error") and not case.minor
    }


@pytest.mark.evidence
@pytest.mark.parametrize("name", _IN_FULL)
def test_every_law_is_judged_and_kept(name):
    results = run_laws(InProcessConnection(DESIGNS[name]), budget=Budget(seed=1, cases=200))
    assert alarms(results) == {}
    assert (results.generation.failed, results.exit_status) == (0, 0)
    if name == "every-step":
        assert {case.rule for case in results.cases if case.outcome == "pass"} == set(LAWS)
        assert Counter(case.outcome for case in results.cases)["skip"] < len(results.cases) / 20


@pytest.mark.parametrize(
    ("number", "name"),
    [
        pytest.param(number, name, marks=() if name in _QUICK else pytest.mark.evidence)
        for number, name in enumerate(DESIGNS)
    ],
)
def test_a_sound_design_raises_no_alarm(number, name):
    share = Selection(shard=(number % _SHARDS + 1, _SHARDS))
    results = run_laws(InProcessConnection(DESIGNS[name]), share, Budget(seed=number, cases=12))
    assert alarms(results) == {}
    assert results.generation.passed > 2
    assert results.exit_status == 0


def test_a_flaw_too_small_to_see_is_minor_and_passes_the_gate():
    results = run_laws(
        InProcessConnection(DESIGNS["plain-expo-and-elastic"]), Selection(rules=("law.ease-*",))
    )
    assert {case.minor for case in results.cases if case.outcome == "fail"} == {True}
    assert results.exit_status == 0


@pytest.mark.parametrize("name", ["starts-a-millisecond-late", "strong-elastic"])
def test_eases_that_are_a_little_late_or_strong_still_mirror(name):
    results = run_laws(InProcessConnection(DESIGNS[name]), Selection(rules=("law.ease-mirror",)))
    assert {case.outcome for case in results.cases} == {"pass"}


def test_every_habit_has_a_design():
    assert {habit for design in DESIGNS.values() for habit in design().hello().get("habits", ())} == set(
        HABITS
    )
