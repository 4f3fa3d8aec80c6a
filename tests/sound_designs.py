"""Variants of the bundled port that differ from LitMotion by design, and have no timing bug. No law may fail one."""

import math
from functools import partial

import program_designs as new
import program_port
from motion_conformance.port import QUIRKS, Parts, Port
from motion_conformance.port.binary32 import narrow
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.eases import Eases
from motion_conformance.port.motion import Motion, Refused
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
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


class FullDesign(Design):
    """As `Design`, with the steps that only the laws send."""

    def __init__(self, *subclasses, **options):
        features = ["*", "callbacks", "kind.long", *program_port.FEATURES]
        super().__init__(*subclasses, *program_port.PARTS, **{"features": features} | options)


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
        return (
            super().writes_value() if isinstance(self.target, Sequence) else self.status is not Status.DELAYED
        )


class DelayWritesTheStart(Motion):
    def writes_value(self):
        return True


class SpeedLeavesTheDelay(Motion):
    def advance(self, delta):
        waited = min(delta, max(0.0, self.timing.delay - self.time))
        self.time += waited
        super().advance(delta - waited)


class DelaysEveryLoop(World):
    def build(self, step, duration, target, callbacks):
        return super().build(step | {"delay_type": "EveryLoop"}, duration, target, callbacks)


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
        had_ended, self.ended = self.ended, self.status is Status.COMPLETED
        if self.ended and not had_ended and self.previous_status is not Status.COMPLETED:
            self.status = Status.PLAYING


class CancelRewinds(Motion):
    def cancel(self):
        super().cancel()
        self.target.bind(0.0)


class NoCancelEvent(Callbacks):
    def on_cancel(self):
        pass


class CancelCompletesTheEndless(Motion):
    def cancel(self):
        super().cancel()
        if self.timeline.is_infinite:
            self.listener.on_complete()


# Clocks.


class StartsAMillisecondLate(Motion):
    def bind(self):
        self.time = -0.001
        super().bind()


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
        # A kept motion gets no frames while it is finished.
        self.is_kept = False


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


class PlainExpoAndElastic(Eases):
    """The formulas without their special cases, so each misses one of its ends by under 0.1%."""

    def is_exact_expo(self, x, end):
        return False

    def is_exact_elastic(self, x):
        return False


class StrongElastic(Eases):
    """Robert Penner's formulas at an amplitude of 1.7, where In and Out are no mirror images."""

    AMPLITUDE = 1.70158

    def swing(self, x, period):
        shift = math.asin(1 / self.AMPLITUDE)
        return self.AMPLITUDE * 2 ** (-10 * abs(x)) * math.sin(2 * math.pi * x / period - shift)

    def in_elastic(self, x):
        return x if x in (0, 1) else -self.swing(x - 1, 0.3)

    def out_elastic(self, x):
        return x if x in (0, 1) else 1 + self.swing(x, 0.3)

    def in_out_elastic(self, x):
        half = self.swing(2 * x - 1, 0.45) / 2
        return x if x in (0, 1) else -half if x < 0.5 else 1 + half


class BackwardWrapIsARepetition(Motion):
    def advance(self, delta):
        super().advance(delta)
        if self.completed_loops < self.previous_loops:
            self.listener.on_loop(self.previous_loops + 1)
            if self.timeline.loops > self.completed_loops + 1:
                self.timeline.loops -= 1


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
    "every-step": partial(FullDesign, binary32=True, variants=program_port.VARIANTS),
    "every-step-newest-first": partial(FullDesign, turns="one-at-a-time", reverse=True),
    "newest-first": partial(Design, turns="one-at-a-time", reverse=True),
    "boundary-ends-a-loop": partial(FullDesign, BoundaryEndsALoop),
    "no-write-at-creation": partial(FullDesign, NoWriteAtCreation),
    "writes-only-changes": partial(FullDesign, WritesOnlyChanges),
    "loop-event-for-each-loop": partial(FullDesign, LoopEventForEachLoop),
    "no-loop-event-for-the-last": partial(FullDesign, NoLoopEventForTheLast),
    "delay-holds-the-old-value": partial(FullDesign, DelayHoldsTheOldValue),
    "delay-writes-the-start": partial(FullDesign, DelayWritesTheStart),
    "delay-shows-the-last-loop": partial(FullDesign, DelayShowsTheLastLoop, DelayWritesTheStart),
    "delay-follows-the-last-loop": partial(FullDesign, DelayFollowsTheLastLoop, DelayWritesTheStart),
    "speed-leaves-the-delay": partial(FullDesign, SpeedLeavesTheDelay),
    "other-ease-constants": partial(FullDesign, OtherEaseConstants),
    "values-in-hundredths": partial(FullDesign, RoundsToHundredths, value_resolution=0.01),
    "values-in-pixels": partial(FullDesign, RoundsToPixels, value_resolution=1),
    "whole-milliseconds": partial(FullDesign, WholeMilliseconds, **_MILLISECONDS),
    "undeclared-milliseconds": partial(FullDesign, WholeMilliseconds),
    "whole-fiftieths": partial(Design, WholeFiftieths, time_resolution=0.02),
    "binary32-time": partial(FullDesign, Binary32Time, binary32=True),
    "first-frame-starts-the-clock": partial(FullDesign, FirstFrameStartsTheClock, SkipsStillFrames),
    "seek-restarts-the-clock": partial(FullDesign, SeekRestartsTheClock),
    "clock-sleeps": partial(Design, ClockSleeps),
    "no-events-on-seek": partial(FullDesign, NoEventsOnSeek),
    "seek-pauses": partial(FullDesign, SeekPauses),
    "seek-shows-in-the-next-frame": partial(FullDesign, SeekShowsInTheNextFrame),
    "completes-a-frame-late": partial(FullDesign, CompletesAFrameLate),
    "cancel-rewinds": partial(FullDesign, CancelRewinds),
    "yoyo-is-there-and-back": partial(FullDesign, YoyoIsThereAndBack),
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
    "starts-a-millisecond-late": partial(FullDesign, StartsAMillisecondLate),
    "plain-expo-and-elastic": partial(Design, PlainExpoAndElastic),
    "strong-elastic": partial(Design, StrongElastic),
    "starts-before-the-delay": partial(FullDesign, new.StartsBeforeTheDelay),
    "starts-only-once": partial(FullDesign, new.StartsOnlyOnce, new.CompleteDoesNotStart),
    "calls-on-the-way-back": partial(FullDesign, new.CallsOnTheWayBack, new.ChildrenCompleteOnTheWayBack),
    "jumps-are-silent": partial(FullDesign, new.SeeksAreSilent, new.CompleteSkipsCalls),
    "children-are-silent": partial(FullDesign, new.ChildrenAreSilent, lacks=["sequence.child_events"]),
    "siblings-move-up": partial(FullDesign, new.SiblingsMoveUp, new.RemovalCancels, new.RefusesStrangers),
    "overwrites": partial(FullDesign, new.Overwrites),
    "wakes-late": partial(FullDesign, new.WakesLate, new.RestartShowsInTheNextFrame, ClockSleeps),
    "ends-at-either-end": partial(FullDesign, new.CompletesBackAtTheStart, new.CompleteFollowsTheDirection),
    "undeclared-habits": partial(FullDesign, new.HoldsBeforeTheStart, new.RereadsTheStart, DelaysEveryLoop),
}
_HABITS = {
    "no-write-at-creation": NoWriteAtCreation,
    "no-cancel-event": NoCancelEvent,
    "delay-every-loop": DelaysEveryLoop,
    "yoyo-there-and-back": YoyoIsThereAndBack,
    "seek-pauses": SeekPauses,
    "chain": new.Chains,
    "holds-before-start": new.HoldsBeforeTheStart,
    "rereads-start": new.RereadsTheStart,
    "loop-on-rewind": BackwardWrapIsARepetition,
    "cancel-completes-endless": CancelCompletesTheEndless,
}
DESIGNS |= {f"habit-{name}": partial(FullDesign, part, habits=[name]) for name, part in _HABITS.items()}
