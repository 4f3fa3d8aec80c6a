"""Mistakes in seek, complete and cancel."""

import math

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.curve import Curve
from motion_conformance.port.motion import Motion
from motion_conformance.port.timing import LoopType, Status


class SeekLeavesOutDelay(Motion, Mistaken, rule="seek.evaluates"):
    """Seek counts its time from the end of the delay."""

    def seek(self, time: float) -> None:
        super().seek(time + self.timing.delay)


class SeekIsClamped(Motion, Mistaken, rule="seek.evaluates"):
    """Seek clamps its time between 0 and the total duration."""

    def seek(self, time: float) -> None:
        end = self.timeline.total_duration() if self.timeline.duration > 0 else math.inf
        super().seek(max(0.0, min(time, end)))


class SeekScaledBySpeed(Motion, Mistaken, rule="seek.evaluates"):
    """Seek multiplies its time by the speed."""

    def seek(self, time: float) -> None:
        super().seek(time * self.speed)


class SeekWaitsForFrame(Motion, Mistaken, rule="seek.evaluates"):
    """Seek only stores its time, and nothing is written until the next frame."""

    def seek(self, time: float) -> None:
        self.check_seek()
        self.time = time


class SeekFiresNoCallbacks(Motion, Mistaken, rule="seek.evaluates"):
    """Seek writes the value, but fires neither loop nor complete."""

    def seek(self, time: float) -> None:
        self.check_seek()
        progress = self.evaluate(time)
        if self.writes_value():
            self.write(progress)


class CompleteKeepsTime(Motion, Mistaken, rule="complete.state"):
    """The complete step leaves the time where it was."""

    def move_to_end(self) -> None:
        time = self.time
        super().move_to_end()
        self.time = time


class CompleteIgnoresDirection(Curve, Mistaken, rule="complete.value"):
    """The complete step writes the `to` value even after an even number of Flip or Yoyo loops."""

    def final_progress(self, loops: int) -> float:
        return super().final_progress(loops if self.loop_type is LoopType.INCREMENTAL else 1)


class CompleteIgnoresIncrements(Curve, Mistaken, rule="complete.value"):
    """The complete step ends an Incremental motion where its first loop ends."""

    def final_progress(self, loops: int) -> float:
        return super().final_progress(1 if self.loop_type is LoopType.INCREMENTAL else loops)


class CompleteWritesNothing(Motion, Mistaken, rule="complete.value"):
    """The complete step does not write the end value."""

    def announce_end(self, progress: float, loops_before: int) -> None:
        self.fire_loop(loops_before)
        self.fire_complete()


class CompleteFiresNoLoopEvent(Motion, Mistaken, rule="complete.loop-event"):
    """The complete step fires no loop event."""

    def announce_end(self, progress: float, loops_before: int) -> None:
        super().announce_end(progress, self.completed_loops)


class CancelResetsValue(Motion, Mistaken, rule="cancel.writes-nothing"):
    """Cancel puts the start value back."""

    def cancel(self) -> None:
        self.check_cancel()
        self.write(self.curve.initial_progress())
        self.stop()


class CancelWritesEndValue(Motion, Mistaken, rule="cancel.writes-nothing"):
    """Cancel writes the end value."""

    def cancel(self) -> None:
        self.check_cancel()
        self.write(self.curve.ease(1))
        self.stop()


class CancelFiresComplete(Motion, Mistaken, rule="cancel.stops"):
    """Cancel fires the complete event too."""

    def cancel(self) -> None:
        super().cancel()
        self.listener.on_complete()


class DisposalFiresCancel(Motion, Mistaken, rule="cancel.stops"):
    """A motion that completed fires cancel when it is disposed."""

    def dispose(self) -> None:
        if self.status is Status.COMPLETED:
            self.listener.on_cancel()
        super().dispose()
