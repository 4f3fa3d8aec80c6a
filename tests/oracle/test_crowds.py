"""Crowds of linked motions get a verdict, and the bounds that let them load hold all that trying every order finds."""

import json
import random

import pytest

from crowds import fixture_file, on_one_target, race, relay, ring
from motion_conformance import run_suite
from motion_conformance.errors import InputError
from motion_conformance.fixtures import load_suite
from motion_conformance.judging.assessor import Assessor
from motion_conformance.mistakes import CATALOGUE
from motion_conformance.port import Port
from motion_conformance.protocol.messages import Trace, decode_hello
from motion_oracle import (
    Append,
    Cancel,
    Case,
    Complete,
    Create,
    Join,
    OracleError,
    Preserve,
    Reaction,
    Seek,
    Sequence,
    SetSpeed,
    Tick,
    TooManyCandidatesError,
    survey,
)
from motion_oracle.acceptance import follower
from motion_oracle.acceptance.survey import bound, survey_or_bound
from transcript_data import trace_of

FAULTY = {mistake.name: mistake.build for mistake in CATALOGUE}


@pytest.fixture(autouse=True)
def low_limit(monkeypatch):
    """So that a small crowd is already past it."""
    monkeypatch.setattr(follower, "MAX_TURNS", 1000)
    monkeypatch.setattr("motion_oracle.acceptance.survey._FEW_TURNS", 30)


def loaded(folder, steps, **fields):
    return load_suite([fixture_file(folder, steps, **fields)])


def outcome(adapter, fixtures):
    (fixture,), hello = fixtures, decode_hello(json.dumps(adapter.hello()).encode())
    answer = Trace(fixture.id, trace_of(adapter, fixture.case))
    return Assessor(hello).assess(fixture, answer).outcome


@pytest.mark.parametrize(
    ("steps", "mistake"),
    [
        (on_one_target(8, 6), "newest-motion-first"),
        (relay(8, 24), "frame-overwrites-anothers-steps"),
        (ring(8, 12), "frame-overwrites-anothers-steps"),
        (race(4, 6), "newest-motion-first"),
    ],
    ids=["one target", "relay", "ring", "race"],
)
def test_a_crowd_passes_the_port_and_fails_a_faulty_one(tmp_path, steps, mistake):
    fixtures = loaded(tmp_path, steps)
    assert not survey_or_bound(fixtures[0].case).is_exact
    assert [outcome(port, fixtures) for port in (Port(), FAULTY[mistake]())] == ["pass", "fail"]


def test_a_crowd_that_names_what_to_judge_is_judged_on_everything_and_says_so(tmp_path):
    *motions, _ = on_one_target(8, 120)
    fixtures = loaded(tmp_path, [*motions, {"tick": 0.5, "expect": {"target": "scale", "value": 4}}])
    (result,) = run_suite(Port(), fixtures).cases
    assert result.outcome == "pass" and "judged on everything" in result.caveats[0]
    assert outcome(FAULTY["newest-motion-first"](), fixtures) == "fail"
    with pytest.raises(InputError, match="fault of the fixture"):
        loaded(tmp_path, [*motions, {"tick": 0.5, "expect": {"target": "scale", "value": 4.25}}])


def ring_at_the_end(count, step):
    return [
        {"create": f"m{n}", "duration": 0.5, "on_complete": step(f"m{(n + 1) % count}")} for n in range(count)
    ]


@pytest.mark.parametrize(
    "steps",
    [
        ring_at_the_end(16, lambda name: {"set_speed": 2, "motion": name}),
        ring_at_the_end(42, lambda name: {"complete": name}),
    ],
    ids=["stages that the trace hides", "too deep only in another order"],
)
def test_a_ring_that_ends_in_one_frame_passes(tmp_path, steps):
    assert outcome(Port(), loaded(tmp_path, [*steps, {"tick": 1}])) == "pass"


def test_rounding_does_not_multiply_the_ways_of_motions_on_one_target(tmp_path):
    motions = [{"create": f"m{n}", "target": "x", "duration": 0.1, "loops": -1} for n in range(16)]
    assert outcome(Port(), loaded(tmp_path, [*motions, {"tick": "1/60", "frames": 40}])) == "pass"


def test_a_crowd_that_may_leave_the_domain_is_refused_with_advice(tmp_path):
    """Rounding can end one motion a frame before another, whose callback then finds it leaving."""
    steps = ring_at_the_end(12, lambda name: {"preserve": name})
    with pytest.raises(InputError, match=r"while it is leaving, and .* 1,000 turns\. Split the case"):
        loaded(tmp_path, [*steps, {"tick": 0.1, "frames": 7}])


def test_a_crowd_may_not_outgrow_its_store():
    motions = [Create(f"m{n}", target="x", duration=4) for n in range(31)]
    grows = Create("a", on=(Reaction("complete", steps=(Create("b"),)),))
    steers = Create("c", "int", on=(Reaction("complete", steps=(SetSpeed("m0", 2),)),))
    assert bound(Case("", (*motions[1:], grows, Create("c", "int"), Tick(1)))).refused == set()
    with pytest.raises(OracleError, match="32 of its kind"):
        bound(Case("", (*motions, grows, steers, Tick(1))))


def test_a_relay_is_known_to_be_over_at_its_end(tmp_path):
    (fixture,) = loaded(tmp_path, [*relay(6, 18), {"tick": 1}, {"tick": 1}, {"cancel": "m5"}])
    assert bound(fixture.case).refused == {len(fixture.case.steps) - 1}


def tangle(seed):
    """A few motions whose callbacks do all sorts of things to each other."""
    rng, names, born = random.Random(seed), ["a", "b", "c"], []
    has_sequence = rng.random() < 0.3
    known = names + ["s"] * has_sequence

    def control():
        name, speed = rng.choice(known), rng.choice([0, 2, -1])
        return rng.choice(
            [Cancel(name), Complete(name), Seek(name, 0.5), SetSpeed(name, speed), Preserve(name)]
        )

    def step():
        if len(born) > 2 or rng.random() > 0.12:
            return control()
        born.append(name := f"n{len(born)}")
        return create(name)

    def reactions(*events):
        return tuple(
            Reaction(event, rng.choice([1, 1, 2]), tuple(step() for _ in range(rng.randint(1, 3))))
            for event in rng.sample(events, rng.choice([0, 1, 1, 2]))
        )

    def create(name):
        timing = {"duration": rng.choice([0.3, 0.5, 1, 4]), "loops": rng.choice([1, 1, 3])}
        on = reactions("value", "loop", "complete", "cancel")
        return Create(name, rng.choice(["float", "double"]), target=rng.choice([None, "x"]), on=on, **timing)

    steps = [create(name) for name in names]
    if has_sequence:
        items = (Append("a"), rng.choice([Append, Join])("b"))
        steps.append(Sequence("s", items, on=reactions("loop", "complete", "cancel")))
    steps += [rng.choice([Preserve(name), SetSpeed(name, 0)]) for name in known if rng.random() < 0.6]
    for _ in range(4):
        steps.append(control() if rng.random() < 0.25 else Tick(rng.choice([0.1, 0.5, 1]), frames=2))
    return Case(str(seed), tuple(steps))


def listed(found):
    by_step = (*found.after.items(), *found.targets.items())
    return {(index, name, one) for index, each in by_step for name in each for one in each[name]}


@pytest.mark.parametrize("seeds", [range(20), pytest.param(range(20, 400), marks=pytest.mark.evidence)])
def test_bounds_hold_all_that_every_order_finds(monkeypatch, seeds):
    monkeypatch.undo()
    compared = refused = 0
    for case in map(tangle, seeds):
        try:
            exact = survey(case)
        except TooManyCandidatesError:
            continue
        except OracleError:
            refused += 1
            with pytest.raises(OracleError):
                bound(case)
            continue
        try:
            bounds = bound(case)
        except OracleError:
            continue
        compared += 1
        assert listed(exact) <= listed(bounds), case.id
        assert exact.refused >= bounds.refused and exact.reactions_run <= bounds.reactions_run, case.id
    assert compared > len(seeds) / 3 and refused > len(seeds) / 10
