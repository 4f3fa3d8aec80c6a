"""Ports that take turns or write a formula in another way than LitMotion are right, and pass."""

from functools import cache
from itertools import islice, product
from random import Random

import msgspec
import pytest

from motion_conformance import run_suite
from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.suite import whole_trace
from motion_conformance.fuzzing.domain import Domain
from motion_conformance.fuzzing.generation import seeded_cases
from motion_conformance.port import QUIRKS, Parts, Port
from motion_conformance.port.curve import Curve
from motion_conformance.port.settings import Turns
from motion_conformance.port.tween import Tween
from motion_conformance.protocol.messages import Hello, case_message
from motion_oracle import EASES, Case, Create, Seek, Sequence
from motion_oracle.model import all_steps

NEW_QUIRKS = QUIRKS[QUIRKS.index("stale-delivery") :]
TURN_TAKING = [
    {"turns": turns, "dispose_first": dispose_first, "reverse": reverse}
    for turns, dispose_first, reverse in product(Turns, (False, True), (False, True))
]


def count_motions(case):
    return sum(isinstance(step, Create | Sequence) for step in all_steps(case.steps))


@cache
def suite():
    return [(fixture, case_message(fixture.case), count_motions(fixture.case)) for fixture in load_suite()]


@cache
def default_answers(corrected):
    port = Port(corrected=frozenset(corrected))
    return [port.answer(message) for _, message, _ in suite()]


def failures(port, fixtures, corrected=()):
    assert fixtures
    results = run_suite(port, fixtures, corrected)
    return [f"{case.id}: {case.outcome}" for case in results.cases if case.outcome != "pass"]


def answered_otherwise(port, corrected=(), least_motions=1):
    """The fixtures that are worth judging, since the default port passes them all."""
    return [
        fixture
        for (fixture, message, motions), default in zip(suite(), default_answers(corrected), strict=True)
        if motions >= least_motions and port.answer(message) != default
    ]


@pytest.mark.evidence
def test_the_default_port_passes_with_the_newer_quirks_corrected():
    assert failures(Port(corrected=frozenset(NEW_QUIRKS)), load_suite(), NEW_QUIRKS) == []


@pytest.mark.evidence
@pytest.mark.parametrize("corrected", [(), NEW_QUIRKS], ids=["as-litmotion", "corrected"])
@pytest.mark.parametrize("options", TURN_TAKING[1:], ids=lambda options: " ".join(map(str, options.values())))
def test_every_way_of_taking_turns_passes(options, corrected):
    port = Port(corrected=frozenset(corrected), **options)
    results = run_suite(port, answered_otherwise(port, corrected, least_motions=2), corrected)
    others = [case for case in results.cases if case.outcome != "pass"]
    assert [case.id for case in others if case.missing_features != ("update_order",)] == []


def test_only_ports_that_keep_the_order_of_creation_declare_it():
    without = [
        options for options in TURN_TAKING if "update_order" not in Port(**options).hello()["features"]
    ]
    assert without == [each for each in TURN_TAKING if each["reverse"] and each["turns"] is not Turns.BY_KIND]


class WeightedSum(Tween):
    """a·(1 − p) + b·p, for a + p·(b − a)."""

    def float_value(self, progress):
        p = self.math.number(progress)
        return float((1 - p) * self.values.start + p * self.values.end)

    def double_value(self, progress):
        return self.values.start * (1 - progress) + self.values.end * progress


class YoyoInBinary32(Curve):
    """Rounds `t` first, and takes it from 1 in binary32."""

    def yoyo(self, loops, t):
        return self.ease(1 - self.number(t) if self.is_returning(loops, t) else t)


@cache
def generated():
    domain = Domain(msgspec.convert(Port().hello(), Hello))
    return [whole_trace(case) for case in (*islice(seeded_cases(domain, seed=1), 600), *nearly_back())]


def nearly_back():
    """Yoyos just short of their start again, where `1 − t` keeps few of the digits of `t`."""
    random = Random(1)
    for ease in EASES:
        seeks = (Seek("m", 2 - 10 ** -random.uniform(1, 7)) for _ in range(10))
        yield Case(f"yoyo/{ease}", (Create(ease=ease, loops=2, loop_type="Yoyo"), *seeks))


@pytest.mark.evidence
@pytest.mark.parametrize(
    "parts", [Parts(tween=WeightedSum), Parts(curve=YoyoInBinary32)], ids=["lerp", "yoyo"]
)
def test_another_sound_way_to_round_passes_fixtures_and_generated_cases(parts):
    port = Port(parts=parts)
    assert failures(port, answered_otherwise(port)) == []
    cases = [(fixture, case_message(fixture.case)) for fixture in generated()]
    assert (
        failures(port, [fixture for fixture, case in cases if port.answer(case) != Port().answer(case)]) == []
    )
