"""Any sound generator passes, and one that lacks repetition or variety is told which."""

import random
import struct
import zlib

import pytest

from motion_conformance import run_suite
from motion_conformance.fixtures import load_suite
from motion_conformance.mistakes import CATALOGUE
from motion_conformance.port import Parts, Port
from motion_conformance.port.randomness import Randomness
from motion_oracle import Case, Create, Seek, SetSpeed, Tick, judge
from motion_oracle.acceptance import variety
from transcript_data import trace_of

SHAKE = {"kind": "shake", "start": (0, 5, -1), "end": (1, 2, 3), "frequency": 3}
SCRAMBLE = {"kind": "text", "start": "", "end": "-" * 20, "scramble": "Custom", "scramble_characters": "aab"}


class Twister(Randomness):
    def numbers(self, time, count):
        chance = random.Random(f"{self.seed} {time.hex()}")
        return [chance.random() for _ in range(count)]


class EightBits(Randomness):
    def numbers(self, time, count):
        return [int(number * 256) / 256 for number in super().numbers(time, count)]


class XorShift(Randomness):
    def numbers(self, time, count):
        state, numbers = zlib.crc32(struct.pack("<Id", self.seed, time)) * 0x9E3779B1 % 2**32 or 1, []
        for _ in range(count):
            state ^= state << 13 & 0xFFFFFFFF
            state ^= state >> 17
            state ^= state << 5 & 0xFFFFFFFF
            numbers.append(state / 2**32)
        return numbers


@pytest.mark.parametrize("generator", [Twister, EightBits, XorShift])
def test_another_generator_passes_the_fixtures(generator):
    fixtures = [fixture for fixture in load_suite() if fixture.id.startswith(("random/", "text/scramble"))]
    assert {case.outcome for case in run_suite(Port(parts=Parts(randomness=generator)), fixtures).cases} == {
        "pass"
    }


def two_seeds(fields, seed):
    return Case(
        "two-seeds",
        (
            Create(motion="a", seed=seed, **fields),
            Create(motion="b", seed=seed + 1, **fields),
            Tick(1 / 16, frames=14),
        ),
    )


@pytest.mark.evidence
@pytest.mark.parametrize("fields", [SHAKE, SCRAMBLE], ids=["shake", "scramble"])
def test_false_alarms_are_no_commoner_than_the_derivation_says(monkeypatch, fields):
    """A risk of 2⁻⁵⁰ cannot be seen, so it is raised until it can: a case has at most 24 checks, each at 2⁻⁸."""
    port, runs = Port(parts=Parts(randomness=EightBits)), 150
    traces = [(case := two_seeds(fields, 2 * seed), trace_of(port, case)) for seed in range(runs)]
    monkeypatch.setattr(variety, "CERTAINTY_BITS", 8)
    assert sum(not judge(case, trace).passed for case, trace in traces) <= runs * 24 / 2**8


@pytest.mark.parametrize(
    ("mistake", "fields", "told"),
    [
        ("draws-never-vary", SHAKE, "the same draw for x as at the time before, in 7 of 7 tries"),
        ("draws-never-vary", SCRAMBLE, "the same characters as at the time before"),
        ("seed-ignored", SHAKE, "the same draw for x with seed 8 as with 7"),
        ("seed-ignored", SCRAMBLE, "the same characters with seed 8 as with 7"),
        ("axes-shake-alike", SHAKE, "the same draw for x and y"),
        ("shake-is-one-sided", SHAKE, "a draw within 0 … 1"),
        ("alphabet-one-short", SCRAMBLE | {"scramble_characters": "abc"}, "none of c in"),
    ],
)
def test_a_lack_of_variety_is_named(mistake, fields, told):
    (port,) = (one.build() for one in CATALOGUE if one.name == mistake)
    case = two_seeds(fields, 7)
    assert told in judge(case, trace_of(port, case)).difference.actual


def test_a_few_draws_prove_nothing():
    (port,) = (one.build() for one in CATALOGUE if one.name == "draws-never-vary")
    case = Case("short", (Create(**SHAKE), Tick(1 / 16, frames=3)))
    assert judge(case, trace_of(port, case)).passed


@pytest.mark.parametrize(
    "steps",
    [
        (Seek("m", 0.1), Seek("m", 0.1 + 2**-56)),
        (Tick(0.1, frames=3), Seek("m", 0.3), Tick(1e-16), Tick(1e-17, frames=8)),
        (Seek("m", -0.0), Tick(0), Seek("m", 0.0), SetSpeed("m", -1), Tick(0)),
    ],
    ids=["a-bit-apart", "tiny-frames", "signed-zero"],
)
@pytest.mark.parametrize("fields", [SHAKE, SCRAMBLE], ids=["shake", "scramble"])
def test_times_whose_bits_may_differ_need_not_repeat(fields, steps):
    case = Case("close", (Create(**fields), *steps))
    for port in (Port(), Port(use_increment=True)):
        assert judge(case, trace_of(port, case)).difference is None
