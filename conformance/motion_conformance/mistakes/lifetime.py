"""Mistakes in how a motion is created, preserved and disposed."""

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.motion import Motion, refuse_if
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.timing import Status

TOPIC = Topic()


@TOPIC.add(
    "no-write-at-creation", "motion.writes-at-creation", "Creating a motion does not write its start value."
)
class NoWriteAtCreation(Motion):
    def bind(self) -> None:
        pass


@TOPIC.add(
    "delayed-motion-not-bound",
    "motion.writes-at-creation",
    "Creating a motion with a delay does not write its start value.",
)
class DelayedMotionNotBound(Motion):
    def bind(self) -> None:
        if self.timing.delay <= 0:
            super().bind()


@TOPIC.add(
    "always-writes-at-creation",
    "motion.deferred-bind",
    "Creating a motion writes its start value even without immediate_bind.",
)
class AlwaysWritesAtCreation(Motion):
    def bind(self) -> None:
        self.target.bind(self.curve.initial_progress())


@TOPIC.add(
    "starts-playing",
    "motion.initial-state",
    "A new motion is already Playing or Delayed, instead of Scheduled.",
)
class StartsPlaying(Motion):
    evaluated = False

    def bind(self) -> None:
        super().bind()
        self.status = Status.DELAYED if self.timing.delay > 0 else Status.PLAYING

    def evaluate(self, time: float) -> float:
        self.evaluated = True
        return super().evaluate(time)

    def check_adoption(self) -> None:
        if self.is_playing and not self.evaluated:
            self.status = Status.SCHEDULED
        super().check_adoption()


@TOPIC.add(
    "preserved-motion-is-playing",
    "state.active-playing",
    "A preserved motion is still reported as playing after it completes.",
)
class PreservedMotionIsPlaying(Motion):
    @property
    def is_playing(self) -> bool:
        return super().is_playing or (self.preserved and self.status is Status.COMPLETED)

    def check_complete(self) -> None:
        refuse_if(self.status is Status.COMPLETED, "finished")
        super().check_complete()


@TOPIC.add(
    "disposed-at-once",
    "tick.disposes",
    "A motion is disposed in the frame that completes it, not in the next.",
)
class DisposedAtOnce(Scheduler):
    def deliver(self, motion: Motion) -> None:
        super().deliver(motion)
        if not motion.is_active:
            self.dispose(motion)


@TOPIC.add("never-disposed", "tick.disposes", "A finished motion is never disposed.")
class NeverDisposed(Scheduler):
    def dispose(self, motion: Motion) -> None:
        motion.accepts_late_cancel = False
        self.store_of(motion).remove(motion)


@TOPIC.add(
    "extra-frame-after-end",
    "tick.stops-when-finished",
    "A completed motion writes its value once more, in the frame that disposes of it.",
)
class ExtraFrameAfterEnd(Motion):
    def dispose(self) -> None:
        if self.status is Status.COMPLETED:
            self.jump(self.time)
        super().dispose()


@TOPIC.add("preserve-ignored", "preserve.stays-active", "A preserved motion is disposed like any other.")
class PreserveIgnored(Motion):
    def preserve(self) -> None:
        self.check_preserve()


@TOPIC.add(
    "preserved-motion-freezes",
    "preserve.stays-active",
    "Frames pass a preserved motion by once it has completed.",
)
class PreservedMotionFreezes(Motion):
    def advance(self, delta: float) -> None:
        if self.is_playing:
            super().advance(delta)


@TOPIC.add(
    "late-preserve-ignored",
    "preserve.after-finish",
    "Preserving a motion that has just completed has no effect.",
)
class LatePreserveIgnored(Motion):
    def preserve(self) -> None:
        self.check_preserve()
        self.preserved |= self.is_playing


@TOPIC.add(
    "preserve-outlives-cancel", "cancel.stops", "A preserved motion stays active after it is canceled."
)
class PreserveOutlivesCancel(Motion):
    @property
    def is_active(self) -> bool:
        return super().is_active or (self.preserved and self.status is Status.CANCELED)
