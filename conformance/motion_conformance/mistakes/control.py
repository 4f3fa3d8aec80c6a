"""Mistakes in seek, complete and cancel."""

import math

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.curve import Curve
from motion_conformance.port.motion import Motion
from motion_conformance.port.timing import LoopType, Status

TOPIC = Topic()


@TOPIC.add("seek-leaves-out-delay", "seek.evaluates", "Seek counts its time from the end of the delay.")
class SeekLeavesOutDelay(Motion):
    def seek(self, time: float) -> None:
        super().seek(time + self.timing.delay)


@TOPIC.add("seek-is-clamped", "seek.evaluates", "Seek clamps its time between 0 and the total duration.")
class SeekIsClamped(Motion):
    def seek(self, time: float) -> None:
        end = self.timeline.total_duration() if self.timeline.duration > 0 else math.inf
        super().seek(max(0.0, min(time, end)))


@TOPIC.add("seek-scaled-by-speed", "seek.evaluates", "Seek multiplies its time by the speed.")
class SeekScaledBySpeed(Motion):
    def seek(self, time: float) -> None:
        super().seek(time * self.speed)


@TOPIC.add(
    "seek-waits-for-frame",
    "seek.evaluates",
    "Seek only stores its time, and nothing is written until the next frame.",
)
class SeekWaitsForFrame(Motion):
    def seek(self, time: float) -> None:
        self.check_seek()
        self.time = time


@TOPIC.add(
    "seek-fires-no-callbacks", "seek.evaluates", "Seek writes the value, but fires neither loop nor complete."
)
class SeekFiresNoCallbacks(Motion):
    def seek(self, time: float) -> None:
        self.check_seek()
        progress = self.evaluate(time)
        if self.writes_value():
            self.write(progress)


@TOPIC.add("complete-keeps-time", "complete.state", "The complete step leaves the time where it was.")
class CompleteKeepsTime(Motion):
    def move_to_end(self) -> None:
        time = self.time
        super().move_to_end()
        self.time = time


@TOPIC.add(
    "complete-ignores-direction",
    "complete.value",
    "The complete step writes the `to` value even after an even number of Flip or Yoyo loops.",
)
class CompleteIgnoresDirection(Curve):
    def final_progress(self, loops: int) -> float:
        return super().final_progress(loops if self.loop_type is LoopType.INCREMENTAL else 1)


@TOPIC.add(
    "complete-ignores-increments",
    "complete.value",
    "The complete step ends an Incremental motion where its first loop ends.",
)
class CompleteIgnoresIncrements(Curve):
    def final_progress(self, loops: int) -> float:
        return super().final_progress(1 if self.loop_type is LoopType.INCREMENTAL else loops)


@TOPIC.add("complete-writes-nothing", "complete.value", "The complete step does not write the end value.")
class CompleteWritesNothing(Motion):
    def announce_end(self, progress: float, loops_before: int) -> None:
        self.fire_loop(loops_before)
        self.fire_complete()


@TOPIC.add("complete-fires-no-loop-event", "complete.loop-event", "The complete step fires no loop event.")
class CompleteFiresNoLoopEvent(Motion):
    def announce_end(self, progress: float, loops_before: int) -> None:
        super().announce_end(progress, self.completed_loops)


@TOPIC.add("cancel-resets-value", "cancel.writes-nothing", "Cancel puts the start value back.")
class CancelResetsValue(Motion):
    def cancel(self) -> None:
        self.check_cancel()
        self.write(self.curve.initial_progress())
        self.stop()


@TOPIC.add("cancel-writes-end-value", "cancel.writes-nothing", "Cancel writes the end value.")
class CancelWritesEndValue(Motion):
    def cancel(self) -> None:
        self.check_cancel()
        self.write(self.curve.ease(1))
        self.stop()


@TOPIC.add("cancel-fires-complete", "cancel.stops", "Cancel fires the complete event too.")
class CancelFiresComplete(Motion):
    def cancel(self) -> None:
        super().cancel()
        self.listener.on_complete()


@TOPIC.add(
    "disposal-fires-cancel", "cancel.stops", "A motion that completed fires cancel when it is disposed."
)
class DisposalFiresCancel(Motion):
    def dispose(self) -> None:
        if self.status is Status.COMPLETED:
            self.listener.on_cancel()
        super().dispose()
