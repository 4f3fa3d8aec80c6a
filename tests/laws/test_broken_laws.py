"""Each law fails a library that breaks it."""

from contextlib import closing
from functools import partial
from itertools import islice
from time import sleep

import pytest

from broken_libraries import (
    BROKEN,
    ONLY_BROKEN,
    CapsAFrame,
    CompletesTwice,
    DividesByTheDuration,
    WritesAsItIsDisposed,
)
from motion_conformance.adapters.in_process import InProcessConnection
from motion_conformance.adapters.library import Library
from motion_conformance.fixtures.suite import Selection
from motion_conformance.laws.book import EVERY_FORM, LAWS
from motion_conformance.laws.campaign import Budget, every_case, run_laws
from motion_conformance.laws.case import fixed_cases, read_case
from motion_conformance.laws.generation import generated_trials
from motion_conformance.laws.program_law import TRANSFORMATIONS, Transformation
from motion_conformance.laws.scenario import given
from motion_conformance.laws.stage import Fit
from motion_conformance.laws.trial import Trial
from motion_conformance.laws.trial_runner import TrialRunner
from motion_conformance.port.motion import Motion
from motion_conformance.port.timeline import Timeline
from motion_conformance.triage.plain_breach import plain_breach_in
from planted_bugs import PLANTED
from sound_designs import DESIGNS, Design


def is_found(law, library):
    """Whether one of the law's fixed cases shows a flaw that fails the gate."""
    runner = TrialRunner(Library(InProcessConnection(library)))
    cases = every_case(runner=runner) if law == "law.variant" else fixed_cases()
    results = (runner.tried(case).result for case in cases if case.law.id == law)
    with closing(runner.library):
        return any(result.outcome == "fail" and not result.minor for result in results)


@pytest.mark.parametrize(("law", "library"), BROKEN, ids=[law for law, _ in BROKEN])
def test_a_broken_law_is_found(law, library):
    assert is_found(law, library)


@pytest.mark.evidence
@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_bug_is_found(name):
    library, law = PLANTED[name]
    assert is_found(law, library)


@pytest.mark.evidence
def test_a_hang_on_an_endless_motion_of_no_length_is_no_design():
    class Hangs(Timeline):
        def locate_instant(self, time):
            while self.is_infinite:
                sleep(0.01)
            return super().locate_instant(time)

    connection = InProcessConnection(partial(Design, Hangs), timeout=0.5)
    results = run_laws(connection, Selection(cases=("law/order/tween:duration=0,loops=-1",)), shrinks=False)
    assert [case.fault for case in results.cases] == ["hang"]


def test_each_failure_has_one_cause():
    results = run_laws(InProcessConnection(partial(Design, CompletesTwice)), Selection(rules=("law.end",)))
    failed = [case.id for case in results.cases if case.outcome == "fail"]
    assert failed
    assert sorted(case_id for cause in results.causes for case_id in cause.cases) == sorted(failed)


def test_a_value_that_is_out_of_range_in_plain_playback_is_not_blamed_on_a_move():
    class InstantLandsFarOff(Motion):
        def write(self, progress):
            return super().write(progress if self.timing.duration else -5)

    cases = ("law/place/tween:duration=0,delay=3", "law/hitch/tween:duration=0,delay=3+hitch:after=1,n=4")
    results = run_laws(InProcessConnection(partial(Design, InstantLandsFarOff)), Selection(cases=cases))
    assert [cause.cases for cause in results.causes] == [cases[:1]]


@pytest.mark.evidence
@pytest.mark.parametrize("law", ONLY_BROKEN)
def test_no_other_law_catches_it(law):
    # A bug in a step can show only where that step is made, so a share of the cases is enough for those.
    share = Selection(shard=(1, 9)) if isinstance(LAWS[law], Transformation) else Selection()
    results = run_laws(InProcessConnection(ONLY_BROKEN[law]), share, shrinks=False)
    failed = [read_case(case.id) for case in results.cases if case.outcome in ("fail", "error")]
    # Where two moves meet, the case is listed under the law of one of them.
    assert [case.id for case in failed if law not in _laws_in(case)] == []


def _laws_in(case):
    return {case.law.id, *(TRANSFORMATIONS[move.op].id for move in getattr(case.subject, "script", ()))}


def test_every_law_has_such_a_library():
    assert {law for law, _ in BROKEN} == set(LAWS)


def test_generation_finds_a_bug_and_shrinks_it_to_what_sets_it_off():
    class OnlyWithCubic(Motion):
        def advance(self, delta):
            super().advance(min(delta, 0.25) if self.timing.ease == "InCubic" else delta)

    selection = Selection(cases=("law/hitch/time=6",), rules=("law.hitch",))
    results = run_laws(
        InProcessConnection(partial(Design, OnlyWithCubic, eases=["Linear", "InQuad", "InCubic"])),
        selection,
        Budget(1, 100),
    )
    found = [read_case(case.id).subject for case in results.cases if case.outcome == "fail"]
    assert found
    assert all(set(given(scenario)) <= {"ease", "time", "earlier"} for scenario in found)
    assert {scenario.ease for scenario in found} == {"InCubic"}


def test_a_failure_that_a_fresh_adapter_does_not_repeat_says_so():
    class Tires(Design):
        answered = 0

        def answer(self, case):
            self.answered += 1
            return (Design(CapsAFrame) if self.answered > 20 else super()).answer(case)

    results = run_laws(InProcessConnection(Tires), Selection(cases=("law/hitch/*time=*",)))
    assert {case.unsteady for case in results.cases if case.outcome == "fail"} == {True}
    assert "fresh adapter" in results.causes[0].summary


def test_an_id_names_its_case_and_nothing_else_does():
    runner = TrialRunner(Library(InProcessConnection(DESIGNS["every-step"])))
    generated = list(islice(generated_trials(EVERY_FORM, runner, seed=1), 300))
    runner.library.close()
    assert all(
        read_case(case.id) == case for case in (*fixed_cases()[::7], *(trial.case for trial in generated))
    )
    unsuited = ("law/seek/time=8,delay=8", "law/hitch/loops=0,time=6", "law/end/speed=2", "law/end/to=0")
    misspelt = (
        "law/hitch/time=6.0",
        "law/hitch/time=6,",
        "law/hitch",
        "law/end/duration=-1",
        "law/end/to=nan",
    )
    assert [name for name in (*unsuited, *misspelt, "law/nope/plain") if read_case(name)] == []


@pytest.mark.parametrize(
    ("part", "case_id", "breach"),
    [
        (CompletesTwice, "law/end/plain", "completes twice"),
        (WritesAsItIsDisposed, "law/silent-after-end/plain", "goes on after complete"),
        (WritesAsItIsDisposed, "law/silent-after-cancel/time=3", "goes on after cancel"),
        (DividesByTheDuration, "law/finite/duration=0", "not finite"),
        (CapsAFrame, "law/end/long-frame", None),
        (Motion, "law/end/preserved", None),
    ],
)
def test_one_trace_can_show_a_broken_law(part, case_id, breach):
    (request,) = Trial(read_case(case_id), Fit()).requests()
    connection = InProcessConnection(partial(Design, part))
    (answer,) = connection.answers([request])
    connection.close()
    assert plain_breach_in(request.steps, answer.steps) == breach
