"""Mistakes with delays, with time before 0, and with durations of 0 or less."""

from dataclasses import replace

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import Motion
from motion_conformance.port.settings import Settings
from motion_conformance.port.timeline import JUST_BELOW_ONE, Position, Timeline
from motion_conformance.port.timing import DelayType, Status, Timing


class DelayEndStillWaits(Timeline, Mistaken, rule="delay.ends-on-time"):
    """At the exact end of a delay the motion is still Delayed: the test is <= where it should be <."""

    def is_waiting(self, elapsed: float) -> bool:
        return elapsed <= 0 if self.delay > 0 else elapsed < 0


class TimeZeroIsDelayed(Timeline, Mistaken, rule="status.follows-position"):
    """At time 0 a motion with no delay is Delayed: the test is <= where it should be <."""

    def status(self, time: float, waiting: bool) -> Status:
        return Status.DELAYED if waiting or time <= 0 else Status.PLAYING


class NegativeTimeIsPlaying(Timeline, Mistaken, rule="time.before-zero"):
    """Before time 0, a motion with no delay is Playing instead of Delayed."""

    def status(self, time: float, waiting: bool) -> Status:
        return Status.DELAYED if waiting and self.delay > 0 else Status.PLAYING


class DelayDropsLeftoverTime(Motion, Mistaken, rule="delay.first-loop"):
    """A frame that ends the delay starts the motion from 0, and the time left over is lost."""

    def advance(self, delta: float) -> None:
        delay = self.timeline.delay
        if delay > 0 and self.time < delay < self.time + delta * self.speed:
            self.time, delta = delay, 0
        super().advance(delta)


class FirstLoopDelayRepeats(Timeline, Mistaken, rule="delay.first-loop"):
    """A FirstLoop delay comes before every loop."""

    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(timing, settings)
        self.delays_every_loop |= timing.delay > 0


class EveryLoopDelayOnce(Timeline, Mistaken, rule="delay.every-loop"):
    """An EveryLoop delay comes only before the first loop."""

    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(replace(timing, delay_type=DelayType.FIRST_LOOP), settings)


class EveryLoopDelaySkipsFirst(Timeline, Mistaken, rule="delay.every-loop"):
    """An EveryLoop delay comes only between loops, not before the first."""

    def locate_in_periods(self, time: float) -> Position:
        return super().locate_in_periods(time + self.delay if time >= 0 else time)


class DelayHoldsEndValue(Motion, Mistaken, rule="delay.period-starts-delayed"):
    """During an EveryLoop delay the value is the last loop's end, not the next loop's start."""

    def evaluate(self, time: float) -> float:
        progress = super().evaluate(time)
        status, loops, _ = self.timeline.locate(time)
        between_loops = status is Status.DELAYED and loops > 0 and time > 0
        return self.curve.progress(loops - 1, JUST_BELOW_ONE) if between_loops else progress


class LaterDelaysArePlaying(Timeline, Mistaken, rule="delay.period-starts-delayed"):
    """Only the first EveryLoop delay is Delayed; in later ones the motion is Playing."""

    def locate_in_periods(self, time: float) -> Position:
        position = super().locate_in_periods(time)
        if position.status is Status.DELAYED and position.loops > 0:
            return position._replace(status=Status.PLAYING)
        return position


class NegativeDelayIgnored(Timeline, Mistaken, rule="delay.negative"):
    """A negative delay is treated as no delay."""

    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(replace(timing, delay=max(0.0, timing.delay)), settings)


class ZeroDurationNeedsNoTime(Timeline, Mistaken, rule="duration.zero-needs-time"):
    """A motion of duration 0 completes before time has passed: the test is >= where it should be >."""

    def instant_is_done(self, elapsed: float) -> bool:
        return not self.is_infinite and elapsed >= 0


class ZeroDurationSkipsDelay(Timeline, Mistaken, rule="duration.zero-completes"):
    """A motion of duration 0 completes without waiting for its delay."""

    def locate_instant(self, time: float) -> Position:
        return self.end() if self.instant_is_done(time) else super().locate_instant(time)


class ZeroDurationWaitsOnce(Timeline, Mistaken, rule="duration.zero-every-loop"):
    """With duration 0, an EveryLoop delay is waited once, not once for each loop."""

    def locate_in_delays(self, time: float) -> Position:
        return self.locate_instant(time)


class ZeroDurationInfiniteCompletes(Timeline, Mistaken, rule="duration.zero-infinite"):
    """Infinite loops of duration 0 complete."""

    def locate_instant(self, time: float) -> Position:
        if self.is_infinite and time > self.delay:
            return Position(Status.COMPLETED, 0, 1.0)
        return super().locate_instant(time)


class NegativeDurationPlays(Timeline, Mistaken, rule="duration.negative"):
    """A negative duration plays as if it were positive."""

    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(replace(timing, duration=abs(timing.duration)), settings)


class TotalOmitsDelay(Timeline, Mistaken, rule="motion.total-duration"):
    """The total duration leaves out the delay."""

    def total_delay(self) -> float:
        return 0.0


class TotalCountsOneDelay(Timeline, Mistaken, rule="motion.total-duration"):
    """The total duration counts an EveryLoop delay only once."""

    def total_delay(self) -> float:
        return self.delay
