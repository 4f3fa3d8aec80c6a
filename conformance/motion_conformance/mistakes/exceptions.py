"""Mistakes in what follows an exception from a callback."""

from contextlib import suppress
from typing import cast

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.motion import Delivery, Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timing import Status
from motion_conformance.port.wire import Message
from motion_conformance.port.world import World

TOPIC = Topic()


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


@TOPIC.add(
    "exception-ends-the-frame",
    "error.goes-on",
    "An exception from a callback leaves the update loop, and the motions after it miss that frame's events.",
    also=(Rethrows, CatchesAroundStep),
)
class ExceptionEndsTheFrame(Scheduler):
    def take_turns(self, group: list[Motion]) -> None:
        with suppress(Unwinding):
            super().take_turns(group)


@TOPIC.add(
    "exception-ends-the-delivery",
    "error.goes-on",
    "After an exception from a callback, the motion's remaining events of that evaluation are not fired.",
    also=(CountsErrors,),
)
class ExceptionEndsTheDelivery(Motion):
    listener: CountsErrors

    def announce(self, delivery: Delivery) -> None:
        self.listener.errors = 0
        super().announce(delivery)
        self.listener.errors = 0

    def goes_on(self, delivery: Delivery) -> bool:
        return not self.listener.errors and super().goes_on(delivery)


@TOPIC.add(
    "exception-skips-later-children",
    "error.goes-on",
    "After an exception from a child's callback, the sequence does not seek its remaining children.",
    also=(CountsErrors,),
)
class ExceptionSkipsLaterChildren(Sequence):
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


@TOPIC.add(
    "exception-ends-the-outer-callback",
    "error.goes-on",
    "An exception from a nested callback also ends the callback whose step set it off.",
    also=(WorldCountsErrors,),
)
class ExceptionEndsTheOuterCallback(Callbacks):
    world: WorldCountsErrors

    def react(self, reaction: Message) -> None:
        errors = self.world.errors
        for step in reaction["steps"]:
            self.take(step)
            if self.world.errors > errors:
                return
        super().react(reaction | {"steps": []})


@TOPIC.add(
    "exception-is-swallowed",
    "error.goes-on",
    "An exception from a callback is caught, but never reaches the handler.",
)
class ExceptionIsSwallowed(Callbacks):
    def on_error(self) -> None:
        pass


@TOPIC.add(
    "exception-always-cancels",
    "error.goes-on",
    "An exception in a write cancels the motion, even without cancel_on_error.",
)
class ExceptionAlwaysCancels(Motion):
    def cancels_on_error(self, delivery: Delivery) -> bool:
        return True


@TOPIC.add(
    "cancel-on-error-ignored", "error.cancels", "A motion with cancel_on_error plays on after an exception."
)
class CancelOnErrorIgnored(Motion):
    def cancels_on_error(self, delivery: Delivery) -> bool:
        return False


@TOPIC.add(
    "error-cancels-in-frames-only",
    "error.cancels",
    "An exception in the write of a seek does not cancel a motion with cancel_on_error.",
)
class ErrorCancelsInFramesOnly(Motion):
    def cancels_on_error(self, delivery: Delivery) -> bool:
        return delivery.occasion == "frame" and super().cancels_on_error(delivery)


@TOPIC.add(
    "error-spares-finished-motion",
    "error.cancels",
    "An error cancels by the ordinary step, which is refused when the write was the motion's last.",
)
class ErrorSparesFinishedMotion(Motion):
    def cancels_on_error(self, delivery: Delivery) -> bool:
        return self.is_active and super().cancels_on_error(delivery)


@TOPIC.add(
    "error-cancels-without-event",
    "error.cancels",
    "An exception stops a motion with cancel_on_error, but fires no cancel event.",
)
class ErrorCancelsWithoutEvent(Motion):
    def cancels_on_error(self, delivery: Delivery) -> bool:
        if super().cancels_on_error(delivery):
            self.interrupt()
            self.status = Status.CANCELED
        return False


@TOPIC.add(
    "any-exception-cancels",
    "error.cancels-only-writes",
    "With cancel_on_error, an exception from the loop or complete callback cancels the motion too.",
    also=(CountsErrors,),
)
class AnyExceptionCancels(Motion):
    listener: CountsErrors

    def announce(self, delivery: Delivery) -> None:
        self.listener.errors = 0
        super().announce(delivery)
        errors, self.listener.errors = self.listener.errors, 0
        if errors and self.timing.cancel_on_error and self.status is not Status.CANCELED:
            self.stop()


@TOPIC.add(
    "error-cancels-complete-step",
    "error.cancels-only-writes",
    "With cancel_on_error, an exception in the write of the complete step cancels the motion.",
)
class ErrorCancelsCompleteStep(Motion):
    def announce_end(self, progress: float, loops_before: int) -> None:
        if not self.timing.cancel_on_error:
            super().announce_end(progress, loops_before)
        elif self.write(progress):
            self.fire_loop(loops_before)
            self.fire_complete()
        else:
            self.stop()
