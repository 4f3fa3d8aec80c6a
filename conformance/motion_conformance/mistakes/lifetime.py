"""Mistakes in how a motion is created, preserved and disposed."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import Motion, refuse_if
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.timing import Status


class NoWriteAtCreation(Motion, Mistaken, rule="motion.writes-at-creation"):
    """Creating a motion does not write its start value."""

    def bind(self) -> None:
        pass


class DelayedMotionNotBound(Motion, Mistaken, rule="motion.writes-at-creation"):
    """Creating a motion with a delay does not write its start value."""

    def bind(self) -> None:
        if self.timing.delay <= 0:
            super().bind()


class AlwaysWritesAtCreation(Motion, Mistaken, rule="motion.deferred-bind"):
    """Creating a motion writes its start value even without immediate_bind."""

    def bind(self) -> None:
        self.target.bind(self.curve.initial_progress())


class StartsPlaying(Motion, Mistaken, rule="motion.initial-state"):
    """A new motion is already Playing or Delayed, instead of Scheduled."""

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


class PreservedMotionIsPlaying(Motion, Mistaken, rule="state.active-playing"):
    """A preserved motion is still reported as playing after it completes."""

    @property
    def is_playing(self) -> bool:
        return super().is_playing or (self.preserved and self.status is Status.COMPLETED)

    def check_complete(self) -> None:
        refuse_if(self.status is Status.COMPLETED, "finished")
        super().check_complete()


class DisposedAtOnce(Scheduler, Mistaken, rule="tick.disposes"):
    """A motion is disposed in the frame that completes it, not in the next."""

    def deliver(self, motion: Motion) -> None:
        super().deliver(motion)
        if not motion.is_active:
            self.dispose(motion)


class NeverDisposed(Scheduler, Mistaken, rule="tick.disposes"):
    """A finished motion is never disposed."""

    def dispose(self, motion: Motion) -> None:
        motion.accepts_late_cancel = False
        self.store_of(motion).remove(motion)


class ExtraFrameAfterEnd(Motion, Mistaken, rule="tick.stops-when-finished"):
    """A completed motion writes its value once more, in the frame that disposes of it."""

    def dispose(self) -> None:
        if self.status is Status.COMPLETED:
            self.jump(self.time)
        super().dispose()


class PreserveIgnored(Motion, Mistaken, rule="preserve.stays-active"):
    """A preserved motion is disposed like any other."""

    def preserve(self) -> None:
        self.check_preserve()


class PreservedMotionFreezes(Motion, Mistaken, rule="preserve.stays-active"):
    """Frames pass a preserved motion by once it has completed."""

    def advance(self, delta: float) -> None:
        if self.is_playing:
            super().advance(delta)


class LatePreserveIgnored(Motion, Mistaken, rule="preserve.after-finish"):
    """Preserving a motion that has just completed has no effect."""

    def preserve(self) -> None:
        self.check_preserve()
        self.preserved |= self.is_playing


class PreserveOutlivesCancel(Motion, Mistaken, rule="cancel.stops"):
    """A preserved motion stays active after it is canceled."""

    @property
    def is_active(self) -> bool:
        return super().is_active or (self.preserved and self.status is Status.CANCELED)
