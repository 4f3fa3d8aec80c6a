"""No law fails a library that differs from LitMotion only by design. benchmarks/laws.py does this at full size."""

from collections import Counter

import pytest

from motion_conformance.adapters.in_process import InProcessConnection
from motion_conformance.fixtures.suite import Selection
from motion_conformance.laws.book import LAWS
from motion_conformance.laws.campaign import Budget, run_laws
from sound_designs import DESIGNS

_IN_FULL = ("port", "many-at-once")
_SHARDS = 17


def alarms(results):
    return {case.id: case.reason for case in results.cases if case.outcome in ("fail", "error")}


@pytest.mark.evidence
@pytest.mark.parametrize("name", _IN_FULL)
def test_every_law_is_judged_and_kept(name):
    results = run_laws(InProcessConnection(DESIGNS[name]), budget=Budget(seed=1, cases=200))
    assert alarms(results) == {}
    assert {case.rule for case in results.cases if case.outcome == "pass"} == set(LAWS)
    assert Counter(case.outcome for case in results.cases)["skip"] < len(results.cases) / 20
    assert (results.generation.failed, results.exit_status) == (0, 0)


@pytest.mark.parametrize(
    ("number", "name"), list(enumerate(name for name in DESIGNS if name not in _IN_FULL))
)
def test_a_sound_design_raises_no_alarm(number, name):
    share = Selection(shard=(number % _SHARDS + 1, _SHARDS))
    results = run_laws(InProcessConnection(DESIGNS[name]), share, Budget(seed=number, cases=30))
    assert alarms(results) == {}
    assert results.generation.passed > 5
    assert results.exit_status == 0
