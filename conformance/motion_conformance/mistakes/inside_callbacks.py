"""Mistakes in which firing runs a reaction, and in the state that a callback finds and leaves."""

from contextlib import suppress

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.motion import CallbackError, Delivery, Motion, Refused, refuse_if
from motion_conformance.port.timing import Status
from motion_conformance.port.values import Value
from motion_conformance.port.wire import Message


class WriteAtCreationIsCounted(Callbacks, Mistaken, rule="callback.every-firing"):
    """The write at creation counts as the first firing of the value callback."""

    def on_bind(self, value: Value) -> None:
        super().on_bind(value)
        self.firings["value"] = 1


class NthLoopGoesByCount(Callbacks, Mistaken, rule="callback.every-firing"):
    """A reaction to the nth loop event goes by the number of completed loops, not by the number of firings."""

    def on_loop(self, loops: int) -> None:
        self.firings["loop"] = loops - 1
        super().on_loop(loops)

    def reaction_to(self, event: str) -> Message | None:
        super().reaction_to(event)
        return self.reactions.pop((event, self.firings[event]), None)


class CallbackIsNotReEntered(Callbacks, Mistaken, rule="callback.every-firing"):
    """An event that a motion's own callback causes does not run that motion's callbacks."""

    is_running = False

    def reaction_to(self, event: str) -> Message | None:
        return None if self.is_running else super().reaction_to(event)

    def react(self, reaction: Message) -> None:
        self.is_running = True
        try:
            super().react(reaction)
        finally:
            self.is_running = False


class StatusSetAfterWrite(Motion, Mistaken, rule="callback.state-first"):
    """A motion becomes Completed only after its last write, so that callback can still cancel or complete it."""

    def announce_value(self, delivery: Delivery) -> bool:
        if delivery.status is Status.COMPLETED and self.previous_status is not Status.COMPLETED:
            self.status = Status.PLAYING
        went_well = super().announce_value(delivery)
        if not self.is_overtaken(delivery):
            self.status = delivery.status
        return went_well


class CompleteStepSetsStatusLast(Motion, Mistaken, rule="callback.state-first"):
    """The complete step sets the status after its callbacks, which can therefore end the motion again."""

    def announce_end(self, progress: float, loops_before: int) -> None:
        self.status = Status.PLAYING
        super().announce_end(progress, loops_before)
        self.status = Status.COMPLETED


class CancelSetsStatusLast(Motion, Mistaken, rule="callback.state-first"):
    """Cancel sets the status after its callback, from which the motion can be canceled a second time."""

    def stop(self) -> None:
        self.interrupt()
        self.target.release(completed=False)
        self.listener.on_cancel()
        self.status = Status.CANCELED


class TimeStoredAfterWrite(Motion, Mistaken, rule="callback.state-first"):
    """The time is stored after the write, which undoes a seek that the callback made."""

    def announce_value(self, delivery: Delivery) -> bool:
        time = self.time
        went_well = super().announce_value(delivery)
        self.time = time
        return went_well


class RefusalEndsTheCallback(Callbacks, Mistaken, rule="callback.refused-step"):
    """After a refused step, the rest of the callback's steps are not made."""

    def react(self, reaction: Message) -> None:
        for step in reaction["steps"]:
            try:
                self.world.take(step)
            except Refused as refusal:
                self.world.report({"motion": step["motion"], "event": "refused", "error": refusal.reason})
                return
        if reaction.get("throws"):
            raise CallbackError


class RefusalInCallbackIsSilent(Callbacks, Mistaken, rule="callback.refused-step"):
    """Inside a callback, a step that should be refused is ignored without a word."""

    def take(self, step: Message) -> None:
        with suppress(Refused):
            self.world.take(step)


class EvaluationUndoesOwnCancel(Motion, Mistaken, rule="callback.ends-itself"):
    """A motion that cancels itself in a callback is set playing again by the evaluation that is under way."""

    def announce(self, delivery: Delivery) -> None:
        super().announce(delivery)
        if self.status is Status.CANCELED and not self.timing.cancel_on_error:
            self.status = delivery.status


class OwnCompleteFiresTwice(Motion, Mistaken, rule="callback.ends-itself"):
    """When a callback completes its own motion, the evaluation sees the new status and fires complete again."""

    def just_completed(self, delivery: Delivery) -> bool:
        ended_meanwhile = self.status is Status.COMPLETED and self.previous_status is not Status.COMPLETED
        return ended_meanwhile or super().just_completed(delivery)


class GoneInCompleteCallback(Motion, Mistaken, rule="callback.replays"):
    """A motion is released before its complete callback runs, so steps on it there are refused as gone."""

    is_released = False

    def fire_complete(self) -> None:
        self.is_released = not self.preserved
        super().fire_complete()
        self.is_released = False

    def check_not_gone(self) -> None:
        refuse_if(self.is_released, "gone")
        super().check_not_gone()


class EndDecidedBeforeCallback(Motion, Mistaken, rule="callback.replays"):
    """A motion is marked as finished before its complete callback runs, and ends whatever that callback does."""

    def fire_complete(self) -> None:
        ends = not self.preserved and self.status is Status.COMPLETED
        super().fire_complete()
        if ends:
            self.status, self.preserved = Status.COMPLETED, False


class DeliveryStopsAfterCancelOnly(Motion, Mistaken, rule="quirk.delivery-goes-on"):
    """The events still due are dropped after a callback cancels its motion, but not after it completes or seeks it."""

    def goes_on(self, delivery: Delivery) -> bool:
        return self.status is not Status.CANCELED


class DeliveryGoesOnInFramesOnly(Motion, Mistaken, rule="quirk.delivery-goes-on"):
    """After a callback has interfered, a frame goes on with its events but a seek or a complete step does not."""

    def goes_on(self, delivery: Delivery) -> bool:
        return delivery.occasion == "frame" or not self.is_overtaken(delivery)


class EventsDecidedBeforeWrite(Motion, Mistaken, rule="quirk.delivery-goes-on"):
    """Which events fire, and the count that loop carries, is settled before the write and never looked at again."""

    def announce(self, delivery: Delivery) -> None:
        loops, completes = self.completed_loops, self.just_completed(delivery)
        if not self.announce_value(delivery) and self.cancels_on_error(delivery):
            self.stop()
            if delivery.occasion == "seek":
                return
        if delivery.looped and not self.drops_loop_event(delivery):
            self.listener.on_loop(loops)
        if completes:
            self.fire_complete()
