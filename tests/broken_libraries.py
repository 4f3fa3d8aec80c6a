"""Libraries that each break one law."""

from functools import partial

from motion_conformance.port import QUIRKS, Port
from motion_conformance.port.eases import Eases
from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timing import Status
from motion_conformance.port.world import World
from program_port import (
    VARIANTS,
    Call,
    ProgramMotion,
    ProgramScheduler,
    ProgramSequence,
    ProgramTween,
    ProgramWorld,
)
from sound_designs import Design, FullDesign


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
