"""Mistakes in what follows an exception from a callback."""

from contextlib import suppress
from typing import cast

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.motion import Delivery, Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timing import Status
from motion_conformance.port.wire import Message
from motion_conformance.port.world import World


class Unwinding(Exception):
    """A callback's exception that has been reported, on its way to a handler too far out."""


class Rethrows(Callbacks):
    def on_error(self) -> None:
        super().on_error()
        raise Unwinding


class CatchesAroundStep(World):
    def take(self, step: Message) -> None:
        with suppress(Unwinding):
            super().take(step)


class CountsErrors(Callbacks):
    errors = 0

    def on_error(self) -> None:
        super().on_error()
        self.errors += 1


class ExceptionEndsTheFrame(Scheduler, Mistaken, rule="error.goes-on", also=(Rethrows, CatchesAroundStep)):
    """An exception from a callback leaves the update loop, and the motions after it miss that frame's events."""

    def take_turns(self, group: list[Motion]) -> None:
        with suppress(Unwinding):
            super().take_turns(group)


class ExceptionEndsTheDelivery(Motion, Mistaken, rule="error.goes-on", also=(CountsErrors,)):
    """After an exception from a callback, the motion's remaining events of that evaluation are not fired."""

    listener: CountsErrors

    def announce(self, delivery: Delivery) -> None:
        self.listener.errors = 0
        super().announce(delivery)
        self.listener.errors = 0

    def goes_on(self, delivery: Delivery) -> bool:
        return not self.listener.errors and super().goes_on(delivery)


class ExceptionSkipsLaterChildren(Sequence, Mistaken, rule="error.goes-on", also=(CountsErrors,)):
    """After an exception from a child's callback, the sequence does not seek its remaining children."""

    def write(self, progress: float) -> None:
        time = self.time_at(progress)
        for child in self.seeking_order(time):
            callbacks = cast(CountsErrors, child.motion.listener)
            callbacks.errors = 0
            self.seek_child(child, time)
            if callbacks.errors:
                return


class WorldCountsErrors(World):
    errors = 0

    def report(self, event: Message) -> None:
        super().report(event)
        if event["event"] == "error":
            self.errors += 1


class ExceptionEndsTheOuterCallback(Callbacks, Mistaken, rule="error.goes-on", also=(WorldCountsErrors,)):
    """An exception from a nested callback also ends the callback whose step set it off."""

    world: WorldCountsErrors

    def react(self, reaction: Message) -> None:
        errors = self.world.errors
        for step in reaction["steps"]:
            self.take(step)
            if self.world.errors > errors:
                return
        super().react(reaction | {"steps": []})


class ExceptionIsSwallowed(Callbacks, Mistaken, rule="error.goes-on"):
    """An exception from a callback is caught, but never reaches the handler."""

    def on_error(self) -> None:
        pass


class ExceptionAlwaysCancels(Motion, Mistaken, rule="error.goes-on"):
    """An exception in a write cancels the motion, even without cancel_on_error."""

    def cancels_on_error(self, delivery: Delivery) -> bool:
        return True


class CancelOnErrorIgnored(Motion, Mistaken, rule="error.cancels"):
    """A motion with cancel_on_error plays on after an exception."""

    def cancels_on_error(self, delivery: Delivery) -> bool:
        return False


class ErrorCancelsInFramesOnly(Motion, Mistaken, rule="error.cancels"):
    """An exception in the write of a seek does not cancel a motion with cancel_on_error."""

    def cancels_on_error(self, delivery: Delivery) -> bool:
        return delivery.occasion == "frame" and super().cancels_on_error(delivery)


class ErrorSparesFinishedMotion(Motion, Mistaken, rule="error.cancels"):
    """An error cancels by the ordinary step, which is refused when the write was the motion's last."""

    def cancels_on_error(self, delivery: Delivery) -> bool:
        return self.is_active and super().cancels_on_error(delivery)


class ErrorCancelsWithoutEvent(Motion, Mistaken, rule="error.cancels"):
    """An exception stops a motion with cancel_on_error, but fires no cancel event."""

    def cancels_on_error(self, delivery: Delivery) -> bool:
        if super().cancels_on_error(delivery):
            self.interrupt()
            self.status = Status.CANCELED
        return False


class AnyExceptionCancels(Motion, Mistaken, rule="error.cancels-only-writes", also=(CountsErrors,)):
    """With cancel_on_error, an exception from the loop or complete callback cancels the motion too."""

    listener: CountsErrors

    def announce(self, delivery: Delivery) -> None:
        self.listener.errors = 0
        super().announce(delivery)
        errors, self.listener.errors = self.listener.errors, 0
        if errors and self.timing.cancel_on_error and self.status is not Status.CANCELED:
            self.stop()


class ErrorCancelsCompleteStep(Motion, Mistaken, rule="error.cancels-only-writes"):
    """With cancel_on_error, an exception in the write of the complete step cancels the motion."""

    def announce_end(self, progress: float, loops_before: int) -> None:
        if not self.timing.cancel_on_error:
            super().announce_end(progress, loops_before)
        elif self.write(progress):
            self.fire_loop(loops_before)
            self.fire_complete()
        else:
            self.stop()
