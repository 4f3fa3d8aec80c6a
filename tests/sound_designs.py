"""Variants of the bundled port that differ from LitMotion by design, and have no timing bug. No law may fail one."""

import math
from functools import partial

from motion_conformance.port import QUIRKS, Parts, Port
from motion_conformance.port.binary32 import narrow
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.eases import Eases
from motion_conformance.port.motion import Motion, Refused
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.timeline import Position, Timeline
from motion_conformance.port.timing import LoopType, Status
from motion_conformance.port.tween import Tween
from motion_conformance.port.world import World


class Design(Port):
    """The port with every quirk corrected, some parts swapped, and these fields in its hello."""

    def __init__(self, *subclasses, binary32=False, turns="by-kind", reverse=False, **declared):
        parts = {}
        for slot, original in vars(Parts()).items():
            if bases := tuple(subclass for subclass in subclasses if issubclass(subclass, original)):
                parts[slot] = type(original.__name__, bases, {})
        super().__init__(
            binary32, corrected=frozenset(QUIRKS), turns=turns, reverse=reverse, parts=Parts(**parts)
        )
        self.declared = declared

    def hello(self):
        return super().hello() | {"features": ["*", "callbacks", "kind.long"]} | self.declared


# Boundaries and delays.


class BoundaryEndsALoop(Timeline):
    """A time on any boundary, the end included, belongs to what comes before it."""

    def locate(self, time):
        return super().locate(time - 1e-9)


class DelayShowsTheLastLoop(Timeline):
    def locate(self, time):
        position = super().locate(time)
        if position.status is Status.DELAYED and position.loops and self.duration:
            return Position(Status.DELAYED, position.loops - 1, 1 - 1e-12)
        return position


class DelayFollowsTheLastLoop(Timeline):
    def locate(self, time):
        position = super().locate(time)
        if position.status is Status.COMPLETED and time < self.total_duration() and self.duration:
            return Position(Status.DELAYED, position.loops - 1, 1 - 1e-12)
        return position

    def total_duration(self):
        return super().total_duration() + (self.delay if self.delays_every_loop else 0)


class DelayHoldsTheOldValue(Motion):
    def bind(self):
        if not self.timing.delay:
            super().bind()

    def writes_value(self):
        return self.status is not Status.DELAYED


class DelayWritesTheStart(Motion):
    def writes_value(self):
        return True


class SpeedLeavesTheDelay(Motion):
    def advance(self, delta):
        waited = min(delta, max(0.0, self.timing.delay - self.time))
        self.time += waited
        super().advance(delta - waited)


# Writes and events.


class NoWriteAtCreation(Motion):
    def bind(self):
        pass


class WritesOnlyChanges(Callbacks):
    held = None

    def on_value(self, value):
        if value != self.held:
            self.held = value
            super().on_value(value)


class LoopEventForEachLoop(Motion):
    def fire_loop(self, loops_before):
        interruptions = self.interruptions
        for loops in range(loops_before + 1, self.completed_loops + 1):
            if interruptions == self.interruptions:
                self.listener.on_loop(loops)


class NoLoopEventForTheLast(Motion):
    def fire_loop(self, loops_before):
        if min(self.completed_loops, self.timeline.loops - 1) > loops_before or self.timeline.is_infinite:
            super().fire_loop(loops_before)


class CompletesAFrameLate(Motion):
    """The frame that reaches the end writes the end value, and the next one completes."""

    ended = False

    def advance(self, delta):
        super().advance(delta)
        if self.status is Status.COMPLETED and not self.ended:
            self.status, self.ended = Status.PLAYING, True


class CancelRewinds(Motion):
    def cancel(self):
        super().cancel()
        self.target.bind(0.0)


# Clocks.


class FirstFrameStartsTheClock(Motion):
    started = False

    def advance(self, delta):
        super().advance(delta if self.started else 0.0)
        self.started = self.started or delta > 0


class SeekRestartsTheClock(FirstFrameStartsTheClock):
    def seek(self, time):
        super().seek(time)
        self.started = False


class ClockSleeps(Scheduler):
    """While nothing plays the clock stops, and it takes a frame to start again."""

    awake = False

    def tick(self, dt, time_scale):
        is_needed = any(motion.is_active for store in self.stores.values() for motion in store)
        super().tick(dt if self.awake else 0.0, time_scale)
        self.awake = is_needed and (self.awake or dt > 0)


class SkipsStillFrames(Scheduler):
    def tick(self, dt, time_scale):
        if dt:
            super().tick(dt, time_scale)


class Binary32Time(Motion):
    def evaluate(self, time):
        return super().evaluate(narrow(time))


class WholeMilliseconds(World):
    """Cuts off what is left of a frame or a duration below its step."""

    STEP = 0.001

    def cut(self, seconds):
        return math.floor(seconds / self.STEP + 1e-4) / round(1 / self.STEP)

    def run_frame(self, step):
        super().run_frame(step | {"dt": self.cut(step["dt"])})

    def create(self, step):
        super().create(step | {name: self.cut(step[name]) for name in ("duration", "delay")})


class WholeFiftieths(WholeMilliseconds):
    STEP = 0.02


# Seeks.


class NoEventsOnSeek(Motion):
    def seek(self, time):
        self.check_seek()
        self.interrupt()
        progress = self.evaluate(time)
        if self.writes_value():
            self.write(progress)


class SeekPauses(Motion):
    paused = False

    def seek(self, time):
        super().seek(time)
        self.paused = True

    def advance(self, delta):
        if not self.paused:
            super().advance(delta)


class SeekShowsInTheNextFrame(Motion):
    def seek(self, time):
        self.check_seek()
        self.time = time


# Values and loops.


class OtherEaseConstants(Eases):
    BACK_OVERSHOOT = 3.0
    IN_OUT_BACK_FACTOR = 1.0

    def in_expo(self, x):
        return (2 ** (8 * x) - 1) / 255

    def out_expo(self, x):
        return 1 - self.in_expo(1 - x)

    def in_elastic(self, x):
        return x * x * math.cos((1 - x) * 6.5 * math.pi)

    def out_elastic(self, x):
        return 1 - self.in_elastic(1 - x)


class RoundsToHundredths(Tween):
    STEP = 0.01

    def value(self, progress):
        return round(super().value(progress) / self.STEP) * self.STEP


class RoundsToPixels(RoundsToHundredths):
    STEP = 1


class YoyoIsThereAndBack(World):
    def build(self, step, duration, target, callbacks):
        is_yoyo = step["loop_type"] in (LoopType.YOYO, LoopType.FLIP)
        return super().build(
            step | {"loops": step["loops"] * (2 if is_yoyo else 1)}, duration, target, callbacks
        )


class ThrowsOnMisuse(World):
    """A step on a finished motion, a seek out of range and a duration of 0 end the program."""

    def take(self, step):
        if step["op"] == "create" and step["duration"] <= 0:
            raise ValueError("the duration must be positive")
        if (
            step["op"] == "seek"
            and not 0 <= step["time"] <= self.find(step["motion"]).timeline.total_duration()
        ):
            raise ValueError("the time is out of range")
        try:
            super().take(step)
        except Refused as refusal:
            raise ValueError(refusal.reason) from None


class Declines(Design):
    """Has no delays and no endless loops, and says so only when it is asked for one."""

    def answer(self, case):
        if any(step.get("delay") or step.get("loops", 1) < 0 for step in case["steps"]):
            return {"type": "unsupported", "id": case["id"], "reason": "no delays and no endless loops"}
        return super().answer(case)


_MILLISECONDS = {"time_resolution": 0.001}
DESIGNS = {
    "port": partial(Design, binary32=True),
    "newest-first": partial(Design, turns="one-at-a-time", reverse=True),
    "boundary-ends-a-loop": partial(Design, BoundaryEndsALoop),
    "no-write-at-creation": partial(Design, NoWriteAtCreation),
    "writes-only-changes": partial(Design, WritesOnlyChanges),
    "loop-event-for-each-loop": partial(Design, LoopEventForEachLoop),
    "no-loop-event-for-the-last": partial(Design, NoLoopEventForTheLast),
    "delay-holds-the-old-value": partial(Design, DelayHoldsTheOldValue),
    "delay-writes-the-start": partial(Design, DelayWritesTheStart),
    "delay-shows-the-last-loop": partial(Design, DelayShowsTheLastLoop, DelayWritesTheStart),
    "delay-follows-the-last-loop": partial(Design, DelayFollowsTheLastLoop, DelayWritesTheStart),
    "speed-leaves-the-delay": partial(Design, SpeedLeavesTheDelay),
    "other-ease-constants": partial(Design, OtherEaseConstants),
    "values-in-hundredths": partial(Design, RoundsToHundredths, value_resolution=0.01),
    "values-in-pixels": partial(Design, RoundsToPixels, value_resolution=1),
    "whole-milliseconds": partial(Design, WholeMilliseconds, **_MILLISECONDS),
    "undeclared-milliseconds": partial(Design, WholeMilliseconds),
    "whole-fiftieths": partial(Design, WholeFiftieths, time_resolution=0.02),
    "binary32-time": partial(Design, Binary32Time, binary32=True),
    "first-frame-starts-the-clock": partial(Design, FirstFrameStartsTheClock, SkipsStillFrames),
    "seek-restarts-the-clock": partial(Design, SeekRestartsTheClock),
    "clock-sleeps": partial(Design, ClockSleeps),
    "no-events-on-seek": partial(Design, NoEventsOnSeek),
    "seek-pauses": partial(Design, SeekPauses),
    "seek-shows-in-the-next-frame": partial(Design, SeekShowsInTheNextFrame),
    "completes-a-frame-late": partial(Design, CompletesAFrameLate),
    "cancel-rewinds": partial(Design, CancelRewinds),
    "yoyo-is-there-and-back": partial(Design, YoyoIsThereAndBack),
    "throws-on-misuse": partial(Design, ThrowsOnMisuse),
    "few-features": partial(Design, features=[], eases=["Linear", "InOutSine"]),
    "declines": Declines,
    "many-at-once": partial(
        Design,
        *(
            BoundaryEndsALoop,
            NoWriteAtCreation,
            WritesOnlyChanges,
            LoopEventForEachLoop,
            DelayHoldsTheOldValue,
        ),
        *(
            FirstFrameStartsTheClock,
            CompletesAFrameLate,
            SpeedLeavesTheDelay,
            NoEventsOnSeek,
            OtherEaseConstants,
        ),
        *(RoundsToHundredths, WholeMilliseconds),
        value_resolution=0.01,
        **_MILLISECONDS,
    ),
}
