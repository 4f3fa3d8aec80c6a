"""Mistakes with delays, with time before 0, and with durations of 0 or less."""

from dataclasses import replace

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.motion import Motion
from motion_conformance.port.settings import Settings
from motion_conformance.port.timeline import JUST_BELOW_ONE, Position, Timeline
from motion_conformance.port.timing import DelayType, Status, Timing

TOPIC = Topic()


@TOPIC.add(
    "delay-end-still-waits",
    "delay.ends-on-time",
    "At the exact end of a delay the motion is still Delayed: the test is <= where it should be <.",
)
class DelayEndStillWaits(Timeline):
    def is_waiting(self, elapsed: float) -> bool:
        return elapsed <= 0 if self.delay > 0 else elapsed < 0


@TOPIC.add(
    "time-zero-is-delayed",
    "status.follows-position",
    "At time 0 a motion with no delay is Delayed: the test is <= where it should be <.",
)
class TimeZeroIsDelayed(Timeline):
    def status(self, time: float, waiting: bool) -> Status:
        return Status.DELAYED if waiting or time <= 0 else Status.PLAYING


@TOPIC.add(
    "negative-time-is-playing",
    "time.before-zero",
    "Before time 0, a motion with no delay is Playing instead of Delayed.",
)
class NegativeTimeIsPlaying(Timeline):
    def status(self, time: float, waiting: bool) -> Status:
        return Status.DELAYED if waiting and self.delay > 0 else Status.PLAYING


@TOPIC.add(
    "delay-drops-leftover-time",
    "delay.first-loop",
    "A frame that ends the delay starts the motion from 0, and the time left over is lost.",
)
class DelayDropsLeftoverTime(Motion):
    def advance(self, delta: float) -> None:
        delay = self.timeline.delay
        if delay > 0 and self.time < delay < self.time + delta * self.speed:
            self.time, delta = delay, 0
        super().advance(delta)


@TOPIC.add("first-loop-delay-repeats", "delay.first-loop", "A FirstLoop delay comes before every loop.")
class FirstLoopDelayRepeats(Timeline):
    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(timing, settings)
        self.delays_every_loop |= timing.delay > 0


@TOPIC.add(
    "every-loop-delay-once", "delay.every-loop", "An EveryLoop delay comes only before the first loop."
)
class EveryLoopDelayOnce(Timeline):
    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(replace(timing, delay_type=DelayType.FIRST_LOOP), settings)


@TOPIC.add(
    "every-loop-delay-skips-first",
    "delay.every-loop",
    "An EveryLoop delay comes only between loops, not before the first.",
)
class EveryLoopDelaySkipsFirst(Timeline):
    def locate_in_periods(self, time: float) -> Position:
        return super().locate_in_periods(time + self.delay if time >= 0 else time)


@TOPIC.add(
    "delay-holds-end-value",
    "delay.period-starts-delayed",
    "During an EveryLoop delay the value is the last loop's end, not the next loop's start.",
)
class DelayHoldsEndValue(Motion):
    def evaluate(self, time: float) -> float:
        progress = super().evaluate(time)
        status, loops, _ = self.timeline.locate(time)
        between_loops = status is Status.DELAYED and loops > 0 and time > 0
        return self.curve.progress(loops - 1, JUST_BELOW_ONE) if between_loops else progress


@TOPIC.add(
    "later-delays-are-playing",
    "delay.period-starts-delayed",
    "Only the first EveryLoop delay is Delayed; in later ones the motion is Playing.",
)
class LaterDelaysArePlaying(Timeline):
    def locate_in_periods(self, time: float) -> Position:
        position = super().locate_in_periods(time)
        if position.status is Status.DELAYED and position.loops > 0:
            return position._replace(status=Status.PLAYING)
        return position


@TOPIC.add("negative-delay-ignored", "delay.negative", "A negative delay is treated as no delay.")
class NegativeDelayIgnored(Timeline):
    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(replace(timing, delay=max(0.0, timing.delay)), settings)


@TOPIC.add(
    "zero-duration-needs-no-time",
    "duration.zero-needs-time",
    "A motion of duration 0 completes before time has passed: the test is >= where it should be >.",
)
class ZeroDurationNeedsNoTime(Timeline):
    def instant_is_done(self, elapsed: float) -> bool:
        return not self.is_infinite and elapsed >= 0


@TOPIC.add(
    "zero-duration-skips-delay",
    "duration.zero-completes",
    "A motion of duration 0 completes without waiting for its delay.",
)
class ZeroDurationSkipsDelay(Timeline):
    def locate_instant(self, time: float) -> Position:
        return self.end() if self.instant_is_done(time) else super().locate_instant(time)


@TOPIC.add(
    "zero-duration-waits-once",
    "duration.zero-every-loop",
    "With duration 0, an EveryLoop delay is waited once, not once for each loop.",
)
class ZeroDurationWaitsOnce(Timeline):
    def locate_in_delays(self, time: float) -> Position:
        return self.locate_instant(time)


@TOPIC.add(
    "zero-duration-infinite-completes", "duration.zero-infinite", "Infinite loops of duration 0 complete."
)
class ZeroDurationInfiniteCompletes(Timeline):
    def locate_instant(self, time: float) -> Position:
        if self.is_infinite and time > self.delay:
            return Position(Status.COMPLETED, 0, 1.0)
        return super().locate_instant(time)


@TOPIC.add(
    "negative-duration-plays", "duration.negative", "A negative duration plays as if it were positive."
)
class NegativeDurationPlays(Timeline):
    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(replace(timing, duration=abs(timing.duration)), settings)


@TOPIC.add("total-omits-delay", "motion.total-duration", "The total duration leaves out the delay.")
class TotalOmitsDelay(Timeline):
    def total_delay(self) -> float:
        return 0.0


@TOPIC.add(
    "total-counts-one-delay",
    "motion.total-duration",
    "The total duration counts an EveryLoop delay only once.",
)
class TotalCountsOneDelay(Timeline):
    def total_delay(self) -> float:
        return self.delay
