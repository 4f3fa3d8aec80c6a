"""Generated cases keep to the domain, reach what breaks ports, and once showed faults that stay mended."""

import runpy
import sys
from functools import cache
from itertools import islice
from statistics import median

import msgspec
import pytest
from hypothesis import find, given, settings

from motion_conformance import ConformanceError
from motion_conformance.fuzzing.domain import Domain
from motion_conformance.fuzzing.generation import seeded_cases
from motion_conformance.mistakes import CATALOGUE
from motion_conformance.port import Port
from motion_conformance.protocol.features import FEATURES, Capabilities, needed_features
from motion_conformance.protocol.messages import Hello, Trace
from motion_conformance.strategies import case_message, cases
from motion_oracle import (
    QUIRKS,
    Case,
    Complete,
    Create,
    Seek,
    TooManyCandidatesError,
    UnspecifiedError,
    judge,
    play,
    survey,
)
from toolchains import ROOT

EVERYTHING = Hello(1, "all", features=FEATURES)


@cache
def sample(hello, number=150, corrected=()):
    return list(islice(seeded_cases(Domain(hello, corrected), 1), number))


def verdict(port, case):
    return judge(case, msgspec.convert(port.answer(case_message(case)), Trace).steps)


@settings(max_examples=100)
@given(cases(Port().hello()))
def test_the_strategy_gives_cases_that_the_port_passes(case):
    assert verdict(Port(), case).difference is None


@pytest.mark.evidence
def test_hypothesis_shrinks_what_the_strategy_gives():
    case = find(cases({"features": ["seek"]}), lambda case: any(isinstance(s, Seek) for s in case.steps))

    assert [type(step) for step in case.steps] == [Create, Seek]
    assert case.steps[0] == Create(motion="m1")


@pytest.mark.parametrize(
    "hello",
    [
        Hello(1, "baseline"),
        Hello(1, "released", features=("*",)),
        Hello(
            1, "lacking", features=("callbacks", "sequence"), lacks=("delay", "loops.infinite", "kind.double")
        ),
        Hello(1, "some", features=("sequence", "speed", "loop.Yoyo"), eases=("OutQuad", "InBack")),
        Hello(1, "milliseconds", features=("*",), time_resolution=0.001),
        Hello(1, "odd grid", features=("*",), time_resolution=0.3),
    ],
    ids=lambda hello: hello.name,
)
def test_cases_keep_to_the_hello(hello):
    generated = sample(hello)

    assert [case for case in generated if Capabilities(hello).missing_for(case)] == []
    assert median(len(case.steps) for case in generated) >= 4


def test_cases_are_specified_under_either_form_of_the_quirks():
    for case in sample(EVERYTHING, corrected=QUIRKS):
        for corrected in ((), QUIRKS):
            assert len(list(play(case, corrected=corrected))) == len(case.steps)


@pytest.mark.evidence
def test_cases_use_every_feature():
    used = set().union(*map(needed_features, sample(EVERYTHING, 400)))

    only_judged = {feature for feature in FEATURES if feature.startswith("observe.")} | {"update_order"}
    assert used - only_judged == set(FEATURES) - only_judged


def test_a_wanted_feature_is_in_every_case_or_is_refused():
    wanted = islice(seeded_cases(Domain(EVERYTHING, wanted=["text.rich"]), 1), 5)
    assert all("text.rich" in needed_features(case) for case in wanted)
    with (
        pytest.MonkeyPatch.context() as patch,
        pytest.raises(ConformanceError, match=r"No case with text\.rich"),
    ):
        patch.setattr("motion_conformance.fuzzing.generation._MOST_MISSES", 20)
        next(seeded_cases(Domain(Hello(1, "no text", features=("text.rich",)), wanted=["text.rich"]), 1))


def test_no_time_is_subnormal():
    steps = [step for case in sample(EVERYTHING, 400) for step in case.steps]
    times = [abs(getattr(step, name, 0)) for step in steps for name in ("dt", "time")]

    assert 0 < min(filter(None, times)) < 1e-15
    assert min(filter(None, times)) >= sys.float_info.min


@pytest.mark.evidence
def test_a_share_of_the_catalogue_is_found_and_shrunk():
    first_finding = runpy.run_path(str(ROOT / "benchmarks" / "fuzz_power.py"))["first_finding"]

    found = {mistake.name: first_finding(mistake, sample(EVERYTHING, 400)) for mistake in CATALOGUE[::30]}

    assert len([name for name, result in found.items() if result is None]) <= len(found) // 3
    assert median(len(result[1]) for result in found.values() if result) <= 3


def test_a_period_that_binary64_cannot_hold_may_round_its_quotient_up():
    motion = Create(
        duration=86_400, delay=1e-6, delay_type="EveryLoop", loops=5, skip_values_during_delay=False
    )
    case = Case("period", (motion, Seek("m", 259_200.00000299996)))

    assert verdict(Port(binary32=False), case).difference is None


def test_a_punch_whose_phase_overflows_is_unspecified():
    motion = Create(kind="punch", frequency=30, ease="InOutQuint", loops=2**24 + 1, loop_type="Incremental")
    case = Case("phase", (motion, Complete("m")))

    for oracle in (survey, lambda case: list(play(case))):
        with pytest.raises(UnspecifiedError, match="overflows"):
            oracle(case)


def test_a_survey_keeps_to_its_limit_on_branches():
    motion = Create(duration=0.01, delay=2.5, delay_type="EveryLoop", loops=-1)
    case = Case("blurred", (motion, Seek("m", 2_695_091_978)))

    assert survey(case).has_open_decision
    with pytest.raises(TooManyCandidatesError):
        survey(case, most_branches=5)
