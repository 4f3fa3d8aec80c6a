"""Mistakes in keeping dispatchers apart, and in a named dispatcher's clock."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.wire import Message
from motion_conformance.port.world import World


class DefaultFrameTicksEveryDispatcher(World, Mistaken, rule="dispatcher.own-clock"):
    """A frame of the default dispatcher moves the motions of named ones too."""

    def run_frame(self, step: Message) -> None:
        super().run_frame(step)
        if "dispatcher" not in step:
            for name in [name for name in self.schedulers if name is not None]:
                super().run_frame(step | {"dispatcher": name})


class NamedDispatchersAreOne(World, Mistaken, rule="dispatcher.own-clock"):
    """All named dispatchers share one list of motions."""

    def scheduler_of(self, step: Message) -> Scheduler:
        return super().scheduler_of(step | {"dispatcher": "shared"} if "dispatcher" in step else step)


class DispatchersShareAClock(World, Mistaken, rule="dispatcher.own-clock"):
    """Named dispatchers read one clock, so a frame also adds the time by which the others were ticked."""

    reading = 0.0

    def run_frame(self, step: Message) -> None:
        ticking = self.scheduler_of(step)
        if ticking.is_named:
            self.reading += step["dt"]
            step = step | {"dt": self.reading - ticking.unscaled.reading}
        super().run_frame(step)


class ChainedMotionInheritsDispatcher(World, Mistaken, rule="dispatcher.own-clock"):
    """A motion that a callback creates goes to the dispatcher that is ticking, instead of the default one."""

    ticking: str | None = None

    def run_frame(self, step: Message) -> None:
        self.ticking = step.get("dispatcher")
        super().run_frame(step)
        self.ticking = None

    def start(self, step: Message, motion: Motion) -> None:
        super().start({"dispatcher": self.ticking} | step, motion)


class SequenceIgnoresDispatcher(World, Mistaken, rule="dispatcher.own-clock"):
    """A sequence always runs on the default dispatcher."""

    def create_sequence(self, step: Message) -> None:
        super().create_sequence(step | {"dispatcher": None})


class AnyFrameDisposes(World, Mistaken, rule="dispatcher.disposes-its-own"):
    """A frame of one dispatcher disposes of the finished motions of all the others."""

    def run_frame(self, step: Message) -> None:
        ticking = self.scheduler_of(step)
        for scheduler in self.schedulers.values():
            if scheduler is not ticking:
                scheduler.sweep()
        super().run_frame(step)


class TimeScaleOnNamedDispatcher(Scheduler, Mistaken, rule="dispatcher.no-time-scale"):
    """The time scale multiplies the frames of a named dispatcher too."""

    def scale_in_force(self, time_scale: float) -> float:
        return time_scale


class UnscaledStandsOnNamedDispatcher(Scheduler, Mistaken, rule="dispatcher.no-time-scale"):
    """A named dispatcher does not move the unscaled clock, so a motion that ignores the time scale stands still."""

    def delta_of(self, motion: Motion) -> float:
        return 0.0 if self.is_named and motion.timing.ignore_time_scale else super().delta_of(motion)


class NegativeDtIgnored(Scheduler, Mistaken, rule="dispatcher.rewinds"):
    """A named dispatcher ignores a frame with a negative dt."""

    def tick(self, dt: float, time_scale: float) -> None:
        if dt >= 0:
            super().tick(dt, time_scale)


class DispatcherClockStopsAtZero(Scheduler, Mistaken, rule="dispatcher.rewinds"):
    """A named dispatcher's clock cannot be wound back below 0."""

    def advance_clocks(self, dt: float, time_scale: float) -> None:
        super().advance_clocks(max(dt, -self.unscaled.reading), time_scale)


class OnlyFirstKindJumps(Scheduler, Mistaken, rule="quirk.late-kind-jumps"):
    """The first motions on a named dispatcher jump by its clock's reading, but those of a later kind do not."""

    has_run_motions = False

    def tick(self, dt: float, time_scale: float) -> None:
        self.late_kinds_jump = self.is_named and not self.has_run_motions
        super().tick(dt, time_scale)
        self.has_run_motions = bool(self.kinds)


class KindJumpsWheneverItReturns(Scheduler, Mistaken, rule="quirk.late-kind-jumps"):
    """A named dispatcher forgets a kind once its motions are gone, so the next motion of that kind jumps again."""

    def tick(self, dt: float, time_scale: float) -> None:
        self.late_kinds_jump = self.is_named
        super().tick(dt, time_scale)
        self.kinds = {motion.target.kind for store in self.stores.values() for motion in store}
        self.kinds_at_last_frame = self.kinds.copy()
