"""Mistakes in counting loops and in finding the end."""

from dataclasses import replace

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import COUNTER_SIZE, Delivery, Motion
from motion_conformance.port.settings import Settings
from motion_conformance.port.timeline import JUST_BELOW_ONE, Position, Timeline
from motion_conformance.port.timing import LoopType, Status, Timing

EPSILON = 1e-4


def _loops_back_to_back(timeline: Timeline) -> bool:
    return timeline.duration > 0 and not timeline.delays_every_loop


def _boundaries_crossed(motion: Motion, delta: float) -> int:
    timeline = motion.timeline
    if not _loops_back_to_back(timeline) or not motion.is_playing:
        return 0
    elapsed = motion.time - timeline.delay
    before = timeline.whole_loops(elapsed, timeline.duration)
    return timeline.whole_loops(elapsed + delta * motion.speed, timeline.duration) - before


class LoopDropsLeftoverTime(Motion, Mistaken, rule="loop.repeats"):
    """A frame that ends a loop starts the next from 0, and the time left over is lost."""

    def advance(self, delta: float) -> None:
        status, loops, _ = self.timeline.locate(self.time + delta * self.speed)
        if _boundaries_crossed(self, delta) > 0 and status is not Status.COMPLETED:
            self.time = self.timeline.delay + self.timeline.duration * loops
            delta = 0
        super().advance(delta)


class OneLoopPerFrame(Motion, Mistaken, rule="loop.long-frame"):
    """A frame counts one loop at most, however many it crosses."""

    def advance(self, delta: float) -> None:
        self.time -= max(0, _boundaries_crossed(self, delta) - 1) * self.timeline.duration
        super().advance(delta)


class OneOnBoundary(Motion, Mistaken, rule="loop.boundary-starts-next"):
    """Exactly on a loop boundary, the value is the old loop's end, not the new loop's start."""

    def evaluate(self, time: float) -> float:
        progress = super().evaluate(time)
        _, loops, t = self.timeline.locate(time)
        on_boundary = _loops_back_to_back(self.timeline) and loops > 0 and t == 0
        return self.curve.progress(loops - 1, JUST_BELOW_ONE) if on_boundary else progress


class BoundaryBelongsToOldLoop(Timeline, Mistaken, rule="loop.boundary-starts-next"):
    """A loop is counted only once time is past its boundary: the test is > where it should be >=."""

    def locate_after_delay(self, time: float) -> Position:
        position = super().locate_after_delay(time)
        if position.loops > 0 and position.t == 0:
            return Position(position.status, position.loops - 1, JUST_BELOW_ONE)
        return position


class EndNeedsOvershoot(Timeline, Mistaken, rule="end.on-time"):
    """A motion completes only once time is past its end: the test is > where it should be >=."""

    def locate(self, time: float) -> Position:
        if self.duration > 0 and self.loops > 0 and time == self.total_duration():
            return Position(Status.PLAYING, self.loops - 1, JUST_BELOW_ONE)
        return super().locate(time)


class CompletionEpsilon(Timeline, Mistaken, rule="time.no-tolerance"):
    """A motion completes slightly before its end, as if the test had an epsilon."""

    def locate(self, time: float) -> Position:
        if self.duration > 0 and time >= self.total_duration() - EPSILON:
            return self.end()
        return super().locate(time)


class BoundaryEpsilon(Timeline, Mistaken, rule="time.no-tolerance"):
    """Each loop ends slightly early, as if an epsilon were added before the floor."""

    def whole_loops(self, elapsed: float, length: float) -> int:
        return super().whole_loops(elapsed + EPSILON * length, length)


class LoopsAreRepeats(Timeline, Mistaken, rule="end.on-time"):
    """Loops are counted as repeats, so every motion plays once too often."""

    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(timing if timing.loops < 0 else replace(timing, loops=timing.loops + 1), settings)


class OnlyMinusOneIsInfinite(Timeline, Mistaken, rule="loop.infinite"):
    """Only -1 loops for ever; other negative loop counts play once."""

    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(replace(timing, loops=1) if timing.loops < -1 else timing, settings)


class ZeroLoopsPlayOnce(Timeline, Mistaken, rule="loop.zero"):
    """A motion of 0 loops plays once."""

    def __init__(self, timing: Timing, settings: Settings) -> None:
        super().__init__(replace(timing, loops=timing.loops or 1), settings)


class ZeroLoopsAreInfinite(Timeline, Mistaken, rule="loop.zero"):
    """A motion of 0 loops never ends: the test for infinite is <= 0 where it should be < 0."""

    @property
    def is_infinite(self) -> bool:
        return self.loops <= 0


class ZeroLoopsWaitForDelay(Timeline, Mistaken, rule="loop.zero"):
    """A motion of 0 loops waits for its delay before it completes."""

    def locate(self, time: float) -> Position:
        if self.loops == 0 and time < self.delay:
            return Position(Status.DELAYED, 0, 0.0)
        return super().locate(time)


class CountPassesLastLoop(Motion, Mistaken, rule="loop.count"):
    """Past the end, the count of completed loops goes on rising."""

    def evaluate(self, time: float) -> float:
        progress = super().evaluate(time)
        timeline = self.timeline
        if _loops_back_to_back(timeline):
            self.completed_loops = self.counted(
                timeline.whole_loops(time - timeline.delay, timeline.duration)
            )
        return progress


class CountNegativeInDelay(Motion, Mistaken, rule="loop.count"):
    """Before the first loop starts, the count of completed loops is -1."""

    def evaluate(self, time: float) -> float:
        progress = super().evaluate(time)
        if self.status is Status.DELAYED and time < self.timeline.delay:
            self.completed_loops = -1
        return progress

    def fire_loop(self, loops_before: int) -> None:
        super().fire_loop(max(0, loops_before))

    def announce(self, delivery: Delivery) -> None:
        delivery.looped &= self.completed_loops > 0
        super().announce(delivery)


class CounterSaturates(Motion, Mistaken, rule="quirk.counter-wraps"):
    """The count of completed loops sticks at 65,535."""

    def counted(self, loops: int) -> int:
        return min(loops, COUNTER_SIZE - 1)


class LastFrameOvershoots(Motion, Mistaken, rule="end.overshoot"):
    """A frame that runs past the end writes a value beyond the end value."""

    def evaluate(self, time: float) -> float:
        progress = super().evaluate(time)
        overshoot = time - self.timeline.total_duration()
        restarts = self.timing.loop_type is LoopType.RESTART
        if overshoot > 0 and self.timeline.duration > 0 and restarts and not self.in_sequence:
            return self.curve.ease(1 + overshoot / self.timeline.duration)
        return progress
