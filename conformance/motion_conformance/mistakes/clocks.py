"""Mistakes in keeping time: precision, the two clocks, and speed."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.binary32 import narrow
from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Clock, Scheduler
from motion_conformance.port.timing import Status


class TimeInBinary32(Motion, Mistaken, rule="rounding.time-is-binary64"):
    """A motion's time is kept in binary32, so it drifts, and short frames are lost late in a run."""

    def evaluate(self, time: float) -> float:
        return super().evaluate(narrow(time))


class ClockInBinary32(Scheduler, Mistaken, rule="rounding.time-is-binary64"):
    """The clocks are kept in binary32, so frames become uneven late in a run."""

    def advance_clocks(self, dt: float, time_scale: float) -> None:
        for clock, increment in ((self.scaled, dt * time_scale), (self.unscaled, dt)):
            reading = narrow(clock.reading + increment)
            clock.reading, clock.delta = reading, reading - clock.reading


class TimeStopsAtEnd(Motion, Mistaken, rule="time.unclamped"):
    """The reported time stops at the total duration."""

    def evaluate(self, time: float) -> float:
        progress = super().evaluate(time)
        if self.status is Status.COMPLETED and self.timeline.duration > 0:
            self.time = min(time, self.timeline.total_duration())
        return progress


class TimeCountedFromFirstFrame(Scheduler, Mistaken, rule="motion.independent"):
    """A motion created late jumps ahead, as if it had run since the clocks started."""

    def delta_of(self, motion: Motion) -> float:
        return (
            self.clock_of(motion).reading if motion.status is Status.SCHEDULED else super().delta_of(motion)
        )


class TimeScaleIgnored(Scheduler, Mistaken, rule="tick.time-scale"):
    """The time scale has no effect."""

    def clock_of(self, motion: Motion) -> Clock:
        return self.unscaled


class DelayIgnoresTimeScale(Scheduler, Mistaken, rule="tick.time-scale"):
    """A delay runs in unscaled time."""

    def clock_of(self, motion: Motion) -> Clock:
        return self.unscaled if 0 <= motion.time < motion.timing.delay else super().clock_of(motion)


class UnscaledFollowsTimeScale(Scheduler, Mistaken, rule="tick.unscaled"):
    """A motion with ignore_time_scale still follows the time scale."""

    def clock_of(self, motion: Motion) -> Clock:
        return self.scaled


class UnscaledStopsWhenPaused(Scheduler, Mistaken, rule="tick.unscaled"):
    """A motion with ignore_time_scale stops at a time scale of 0."""

    def advance_clocks(self, dt: float, time_scale: float) -> None:
        super().advance_clocks(dt if time_scale > 0 else 0.0, time_scale)


class StillFrameSkipped(Motion, Mistaken, rule="tick.still-frame"):
    """A frame that moves no time does not evaluate the motion."""

    def advance(self, delta: float) -> None:
        if delta * self.speed != 0:
            super().advance(delta)


class SpeedsCompound(Motion, Mistaken, rule="speed.multiplies"):
    """A new speed multiplies the old one instead of replacing it."""

    def set_speed(self, speed: float) -> None:
        super().set_speed(self.speed * speed)


class SpeedRescalesPast(Motion, Mistaken, rule="speed.multiplies"):
    """Changing the speed also rescales the time already played, so the motion jumps."""

    def set_speed(self, speed: float) -> None:
        old_speed = self.speed
        super().set_speed(speed)
        if speed > 0 and old_speed > 0:
            self.time *= speed / old_speed


class DelayIgnoresSpeed(Motion, Mistaken, rule="speed.multiplies"):
    """The speed has no effect during the delay."""

    def advance(self, delta: float) -> None:
        waits = self.speed > 0 and 0 <= self.time < self.timing.delay
        super().advance(delta / self.speed if waits else delta)


class NegativeSpeedPauses(Motion, Mistaken, rule="speed.negative"):
    """A negative speed pauses the motion instead of playing it backwards."""

    def set_speed(self, speed: float) -> None:
        super().set_speed(max(0.0, speed))


class ReverseStopsAtZero(Motion, Mistaken, rule="speed.past-start"):
    """Playing backwards stops at time 0."""

    def advance(self, delta: float) -> None:
        if self.speed < 0 and self.time + delta * self.speed < 0:
            self.time, delta = 0.0, 0.0
        super().advance(delta)


class ReverseCompletesAtZero(Motion, Mistaken, rule="speed.past-start"):
    """Playing backwards past the start completes the motion."""

    def advance(self, delta: float) -> None:
        super().advance(delta)
        if self.speed < 0 and self.time < 0:
            self.status = Status.COMPLETED
