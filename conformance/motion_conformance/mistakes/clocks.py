"""Mistakes in keeping time: precision, the two clocks, and speed."""

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.binary32 import narrow
from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Clock, Scheduler
from motion_conformance.port.timing import Status

TOPIC = Topic()


@TOPIC.add(
    "time-in-binary32",
    "rounding.time-is-binary64",
    "A motion's time is kept in binary32, so it drifts, and short frames are lost late in a run.",
)
class TimeInBinary32(Motion):
    def evaluate(self, time: float) -> float:
        return super().evaluate(narrow(time))


@TOPIC.add(
    "clock-in-binary32",
    "rounding.time-is-binary64",
    "The clocks are kept in binary32, so frames become uneven late in a run.",
)
class ClockInBinary32(Scheduler):
    def advance_clocks(self, dt: float, time_scale: float) -> None:
        for clock, increment in ((self.scaled, dt * time_scale), (self.unscaled, dt)):
            reading = narrow(clock.reading + increment)
            clock.reading, clock.delta = reading, reading - clock.reading


@TOPIC.add("time-stops-at-end", "time.unclamped", "The reported time stops at the total duration.")
class TimeStopsAtEnd(Motion):
    def evaluate(self, time: float) -> float:
        progress = super().evaluate(time)
        if self.status is Status.COMPLETED and self.timeline.duration > 0:
            self.time = min(time, self.timeline.total_duration())
        return progress


@TOPIC.add(
    "time-counted-from-first-frame",
    "motion.independent",
    "A motion created late jumps ahead, as if it had run since the clocks started.",
)
class TimeCountedFromFirstFrame(Scheduler):
    def delta_of(self, motion: Motion) -> float:
        return (
            self.clock_of(motion).reading if motion.status is Status.SCHEDULED else super().delta_of(motion)
        )


@TOPIC.add("time-scale-ignored", "tick.time-scale", "The time scale has no effect.")
class TimeScaleIgnored(Scheduler):
    def clock_of(self, motion: Motion) -> Clock:
        return self.unscaled


@TOPIC.add("delay-ignores-time-scale", "tick.time-scale", "A delay runs in unscaled time.")
class DelayIgnoresTimeScale(Scheduler):
    def clock_of(self, motion: Motion) -> Clock:
        return self.unscaled if 0 <= motion.time < motion.timing.delay else super().clock_of(motion)


@TOPIC.add(
    "unscaled-follows-time-scale",
    "tick.unscaled",
    "A motion with ignore_time_scale still follows the time scale.",
)
class UnscaledFollowsTimeScale(Scheduler):
    def clock_of(self, motion: Motion) -> Clock:
        return self.scaled


@TOPIC.add(
    "unscaled-stops-when-paused",
    "tick.unscaled",
    "A motion with ignore_time_scale stops at a time scale of 0.",
)
class UnscaledStopsWhenPaused(Scheduler):
    def advance_clocks(self, dt: float, time_scale: float) -> None:
        super().advance_clocks(dt if time_scale > 0 else 0.0, time_scale)


@TOPIC.add(
    "still-frame-skipped", "tick.still-frame", "A frame that moves no time does not evaluate the motion."
)
class StillFrameSkipped(Motion):
    def advance(self, delta: float) -> None:
        if delta * self.speed != 0:
            super().advance(delta)


@TOPIC.add(
    "speeds-compound", "speed.multiplies", "A new speed multiplies the old one instead of replacing it."
)
class SpeedsCompound(Motion):
    def set_speed(self, speed: float) -> None:
        super().set_speed(self.speed * speed)


@TOPIC.add(
    "speed-rescales-past",
    "speed.multiplies",
    "Changing the speed also rescales the time already played, so the motion jumps.",
)
class SpeedRescalesPast(Motion):
    def set_speed(self, speed: float) -> None:
        old_speed = self.speed
        super().set_speed(speed)
        if speed > 0 and old_speed > 0:
            self.time *= speed / old_speed


@TOPIC.add("delay-ignores-speed", "speed.multiplies", "The speed has no effect during the delay.")
class DelayIgnoresSpeed(Motion):
    def advance(self, delta: float) -> None:
        waits = self.speed > 0 and 0 <= self.time < self.timing.delay
        super().advance(delta / self.speed if waits else delta)


@TOPIC.add(
    "negative-speed-pauses",
    "speed.negative",
    "A negative speed pauses the motion instead of playing it backwards.",
)
class NegativeSpeedPauses(Motion):
    def set_speed(self, speed: float) -> None:
        super().set_speed(max(0.0, speed))


@TOPIC.add("reverse-stops-at-zero", "speed.past-start", "Playing backwards stops at time 0.")
class ReverseStopsAtZero(Motion):
    def advance(self, delta: float) -> None:
        if self.speed < 0 and self.time + delta * self.speed < 0:
            self.time, delta = 0.0, 0.0
        super().advance(delta)


@TOPIC.add(
    "reverse-completes-at-zero", "speed.past-start", "Playing backwards past the start completes the motion."
)
class ReverseCompletesAtZero(Motion):
    def advance(self, delta: float) -> None:
        super().advance(delta)
        if self.speed < 0 and self.time < 0:
            self.status = Status.COMPLETED
