"""Each law fails a library that breaks it."""

from contextlib import closing
from functools import partial
from itertools import islice
from time import sleep

import pytest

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
from motion_conformance.port import QUIRKS, Port
from motion_conformance.port.eases import Eases
from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timeline import Timeline
from motion_conformance.port.timing import Status
from motion_conformance.port.world import World
from motion_conformance.triage.plain_breach import plain_breach_in
from planted_bugs import PLANTED
from program_port import (
    VARIANTS,
    Call,
    ProgramMotion,
    ProgramScheduler,
    ProgramSequence,
    ProgramTween,
    ProgramWorld,
)
from sound_designs import DESIGNS, Design, FullDesign


class CapsAFrame(Motion):
    def advance(self, delta):
        super().advance(min(delta, 0.5))


class SeeksPastTheDelay(Motion):
    def seek(self, time):
        super().seek(time + self.timing.delay)


class SeeksOnlyForwards(Motion):
    def seek(self, time):
        super().seek(max(time, self.time))


class SpeedRescalesThePast(Motion):
    def set_speed(self, speed):
        super().set_speed(speed)
        self.time *= speed


class ScalesTwice(Scheduler):
    def scale_in_force(self, time_scale):
        return time_scale**2


class LosesATenthOfAMillisecondALoop(Motion):
    def fire_loop(self, loops_before):
        self.time -= 1e-4 * (self.completed_loops - loops_before)
        super().fire_loop(loops_before)


class SkipsTheLastWrite(Motion):
    def writes_value(self):
        return super().writes_value() and self.status is not Status.COMPLETED


class CompletesTwice(Motion):
    def fire_complete(self):
        super().fire_complete()
        self.listener.on_complete()


class CompletesWhenFinished(Motion):
    def check_complete(self):
        self.check_not_gone()


class CompleteGoesToOne(Motion):
    def announce_end(self, progress, loops_before):
        super().announce_end(1.0, loops_before)


class WritesAsItIsDisposed(Motion):
    def dispose(self):
        self.write(0.5)
        super().dispose()


class DividesByTheDuration(Motion):
    def write(self, progress):
        return super().write(progress if self.timing.duration else float("nan"))


class ExpoStopsShort(Eases):
    def out_expo(self, x):
        return 1 - 2 ** (-6 * x)


class QuadOvershoots(Eases):
    def out_quad(self, x):
        return self.out_back(x)


class ChildIgnoresItsPlace(Sequence):
    def seek_child(self, child, time):
        child.motion.jump(time)


class RemovalSkipsTheNext(Scheduler):
    def take_turns(self, group):
        super().take_turns([m for i, m in enumerate(group) if not (i and not group[i - 1].is_active)])


class InheritsTheSpeed(World):
    def start(self, step, motion):
        motion.speed = next((old.speed for old in self.motions.values() if not old.is_active), 1.0)
        super().start(step, motion)


class InheritsPreserve(World):
    def start(self, step, motion):
        motion.preserved = any(old.preserved and not old.is_active for old in self.motions.values())
        super().start(step, motion)


class StartsEveryLoop(ProgramMotion):
    def fire_loop(self, loops_before):
        super().fire_loop(loops_before)
        if self.completed_loops > loops_before and self.is_playing and not self.in_sequence:
            self.on_start()


class CallsComeEarly(ProgramSequence):
    def seek_child(self, child, time):
        if isinstance(child.motion, Call):
            child.motion.jump(2 * time - child.position)
        else:
            super().seek_child(child, time)


class HalvesAnOffset(ProgramTween):
    def read_start(self):
        if self.must_read and self.is_relative:
            self.values.end = (self.values.start + self.values.end) / 2
        super().read_start()


class DelayRunsInAPause(ProgramScheduler):
    def update(self, motion):
        if motion.paused and motion.time < motion.timing.delay:
            motion.time += self.delta_of(motion)
        super().update(motion)


class RestartSkipsTheDelay(ProgramMotion):
    def restart(self):
        super().restart()
        self.time = self.timing.delay


class ReverseMirrorsTheTime(ProgramMotion):
    def reverse(self):
        super().reverse()
        self.time = max(min(self.timeline.total_duration(), 100) - self.time, 0)


class RevertsToTheStart(ProgramMotion):
    def revert(self):
        for tween in self.tweens():
            tween.before = tween.values.start
        super().revert()


class AddingKeepsTheLength(ProgramWorld):
    def add(self, sequence, item):
        self.place(sequence, item)
        vars(sequence).pop("children", None)


class RemovesTheNextToo(ProgramSequence):
    def remove(self, child):
        for each in self.added[self.added.index(child) :][:2]:
            super().remove(each)


class BusyTargetIgnoresTheNew(ProgramWorld):
    def start(self, step, motion):
        is_busy = any(old.status is Status.PLAYING and not old.in_sequence for old in self.motions.values())
        super().start(step, motion)
        motion.paused = is_busy and "writes_to" in step


class KeyframesLoseTheDelay(ProgramWorld):
    def create(self, step):
        super().create(step | {"delay": 0} if "keyframes" in self.uses else step)


def with_quirk(quirk):
    return partial(Port, corrected=frozenset(QUIRKS) - {quirk})


BROKEN = [
    ("law.hitch", partial(Design, CapsAFrame)),
    ("law.seek", partial(Design, SeeksPastTheDelay)),
    ("law.seek-history", partial(Design, SeeksOnlyForwards)),
    ("law.speed", partial(Design, SpeedRescalesThePast)),
    ("law.time-scale", partial(Design, ScalesTwice)),
    ("law.drift", partial(Design, LosesATenthOfAMillisecondALoop)),
    ("law.end", partial(Design, SkipsTheLastWrite)),
    ("law.end", partial(Design, CompletesTwice)),
    ("law.end", partial(Design, CompletesWhenFinished)),
    ("law.complete", partial(Design, CompleteGoesToOne)),
    ("law.complete", with_quirk("complete-eases-loop-count")),
    ("law.complete", with_quirk("stale-delivery")),
    ("law.silent-after-end", partial(Design, WritesAsItIsDisposed)),
    ("law.silent-after-cancel", partial(Design, WritesAsItIsDisposed)),
    ("law.finite", partial(Design, DividesByTheDuration)),
    ("law.ease-ends", partial(Design, ExpoStopsShort)),
    ("law.ease-range", partial(Design, QuadOvershoots)),
    ("law.ease-mirror", partial(Design, QuadOvershoots)),
    ("law.no-jump", with_quirk("boundary-flash")),
    ("law.child", partial(Design, ChildIgnoresItsPlace)),
    ("law.others", partial(Design, RemovalSkipsTheNext)),
    ("law.predecessors", partial(Design, InheritsTheSpeed)),
    ("law.predecessors", partial(Design, InheritsPreserve)),
]
#: No other law catches these. A callback would make an early call show in every law that acts from one.
ONLY_BROKEN = {
    "law.order": partial(FullDesign, StartsEveryLoop),
    "law.length": partial(FullDesign, CallsComeEarly, lacks=["callbacks"]),
    "law.place": partial(FullDesign, HalvesAnOffset),
    "law.pause": partial(FullDesign, DelayRunsInAPause),
    "law.restart": partial(FullDesign, RestartSkipsTheDelay),
    "law.reverse": partial(FullDesign, ReverseMirrorsTheTime),
    "law.revert": partial(FullDesign, RevertsToTheStart),
    "law.add": partial(FullDesign, AddingKeepsTheLength),
    "law.remove": partial(FullDesign, RemovesTheNextToo),
    "law.takeover": partial(FullDesign, BusyTargetIgnoresTheNew),
    "law.variant": partial(FullDesign, KeyframesLoseTheDelay, variants=VARIANTS[:1]),
}
BROKEN += ONLY_BROKEN.items()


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
