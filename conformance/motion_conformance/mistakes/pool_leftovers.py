"""Mistakes in which a new motion inherits state, parameters or callbacks from the last owner of its slot."""

from typing import ClassVar

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.mistakes.pool import PooledWorld
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.motion import Motion
from motion_conformance.port.timing import Status
from motion_conformance.port.wire import Message

TOPIC = Topic()


@TOPIC.add("inherits-speed", "pool.starts-clean", "A new motion inherits the speed of a disposed one.")
class InheritsSpeed(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        new.speed = old.speed


@TOPIC.add(
    "inherits-preserve", "pool.starts-clean", "A new motion inherits the preserved flag of a disposed one."
)
class InheritsPreserve(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        new.preserved = old.preserved


@TOPIC.add("inherits-time", "pool.starts-clean", "A new motion inherits the time of a disposed one.")
class InheritsTime(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        new.time = old.time


@TOPIC.add(
    "inherits-count", "pool.starts-clean", "A new motion inherits the count of loops of a disposed one."
)
class InheritsCount(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        new.completed_loops = old.completed_loops


@TOPIC.add(
    "inherits-previous-count",
    "pool.starts-clean",
    "A new motion inherits the previous count of a disposed one, so completing it can lose the loop event.",
)
class InheritsPreviousCount(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        new.previous_loops = old.previous_loops


@TOPIC.add(
    "inherits-child-flag",
    "pool.starts-clean",
    "A new motion in the slot of a sequence's child is taken for a child, and never moves.",
)
class InheritsChildFlag(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        new.in_sequence = old.in_sequence


class RemembersCompleting(Motion):
    """Keeps a note of its own to fire `complete` once, where the port compares two statuses."""

    was_completed = False
    is_silenced = False

    def evaluate(self, time: float) -> float:
        is_first = self.status is Status.SCHEDULED
        progress = super().evaluate(time)
        if is_first and self.was_completed:
            self.previous_status = Status.COMPLETED
        self.was_completed = self.status is Status.COMPLETED
        return progress

    def fire_complete(self) -> None:
        if not self.is_silenced:
            super().fire_complete()


@TOPIC.add(
    "inherits-previous-status",
    "pool.starts-clean",
    "A motion that ends in its first frame fires no complete event if the last in its slot completed.",
    also=(RemembersCompleting,),
)
class InheritsPreviousStatus(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        if isinstance(old, RemembersCompleting) and isinstance(new, RemembersCompleting):
            new.was_completed = old.was_completed


@TOPIC.add(
    "inherits-completion-note",
    "pool.starts-clean",
    "A motion fires no complete event if the last in its slot completed.",
    also=(RemembersCompleting,),
)
class InheritsCompletionNote(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        if isinstance(old, RemembersCompleting) and isinstance(new, RemembersCompleting):
            new.is_silenced = old.was_completed


class KeepsParameter(PooledWorld):
    """Sets `parameter` only when it is not the default, as a builder does that is never reset."""

    parameter: ClassVar[str]
    default: ClassVar[object]

    def inherited_step(self, old: Message, new: Message) -> Message:
        if self.parameter in old and new.get(self.parameter, self.default) == self.default:
            return new | {self.parameter: old[self.parameter]}
        return new


@TOPIC.add(
    "inherits-delay",
    "pool.own-parameters",
    "A new motion inherits the delay of a disposed one, unless it sets its own.",
)
class InheritsDelay(KeepsParameter):
    parameter, default = "delay", 0


@TOPIC.add(
    "inherits-loops",
    "pool.own-parameters",
    "A new motion inherits the number of loops of a disposed one, unless it sets its own.",
)
class InheritsLoops(KeepsParameter):
    parameter, default = "loops", 1


@TOPIC.add(
    "inherits-ease",
    "pool.own-parameters",
    "A new motion inherits the ease of a disposed one, unless it sets its own.",
)
class InheritsEase(KeepsParameter):
    parameter, default = "ease", "Linear"


@TOPIC.add(
    "inherits-loop-type",
    "pool.own-parameters",
    "A new motion inherits the loop type of a disposed one, unless it sets its own.",
)
class InheritsLoopType(KeepsParameter):
    parameter, default = "loop_type", "Restart"


@TOPIC.add(
    "inherits-delay-type",
    "pool.own-parameters",
    "A new motion inherits the delay type of a disposed one, unless it sets its own.",
)
class InheritsDelayType(KeepsParameter):
    parameter, default = "delay_type", "FirstLoop"


@TOPIC.add(
    "inherits-deferred-bind",
    "pool.own-parameters",
    "A new motion inherits immediate_bind of a disposed one, unless it sets its own.",
)
class InheritsDeferredBind(KeepsParameter):
    parameter, default = "immediate_bind", True


@TOPIC.add(
    "inherits-clock",
    "pool.own-parameters",
    "A new motion inherits ignore_time_scale of a disposed one, unless it sets its own.",
)
class InheritsClock(KeepsParameter):
    parameter, default = "ignore_time_scale", False


@TOPIC.add(
    "inherits-rounding",
    "pool.own-parameters",
    "A new motion inherits the rounding mode of a disposed one, unless it sets its own.",
)
class InheritsRounding(KeepsParameter):
    parameter, default = "rounding", "ToEven"


@TOPIC.add(
    "inherits-curve",
    "pool.own-parameters",
    "A new motion inherits the curve of a disposed one, unless it sets its own.",
)
class InheritsCurve(KeepsParameter):
    parameter, default = "curve", None


@TOPIC.add(
    "inherits-dispatcher",
    "pool.own-parameters",
    "A new motion inherits the dispatcher of a disposed one, unless it sets its own.",
)
class InheritsDispatcher(KeepsParameter):
    parameter, default = "dispatcher", None


@TOPIC.add(
    "inherits-cancel-on-error",
    "pool.own-parameters",
    "A new motion inherits cancel_on_error of a disposed one, unless it sets its own.",
)
class InheritsCancelOnError(KeepsParameter):
    parameter, default = "cancel_on_error", False


@TOPIC.add(
    "inherits-rich-text",
    "pool.own-parameters",
    "A new motion inherits rich_text of a disposed one, unless it sets its own.",
)
class InheritsRichText(KeepsParameter):
    parameter, default = "rich_text", False


@TOPIC.add(
    "inherits-scramble",
    "pool.own-parameters",
    "A new motion inherits the scramble mode of a disposed one, unless it sets its own.",
)
class InheritsScramble(KeepsParameter):
    parameter, default = "scramble", "None"


@TOPIC.add(
    "inherits-writing-in-delay",
    "pool.own-parameters",
    "A new motion writes during its delay if the last in its slot did.",
)
class InheritsWritingInDelay(PooledWorld):
    def reuse(self, old: Motion, new: Motion) -> None:
        if old.timing.delay and not old.timing.skip_values_during_delay:
            new.timing.skip_values_during_delay = False


class SharedCallbacks(Callbacks):
    """Fires one kind of event for the slot's last owner too."""

    left_over: tuple[str, Callbacks] | None = None

    def fire(self, event: Message) -> None:
        if self.left_over and event["event"] == self.left_over[0]:
            self.world.report(event | {"motion": self.left_over[1].name})
        super().fire(event)


class KeepsCallback(PooledWorld):
    event: ClassVar[str]

    def reuse(self, old: Motion, new: Motion) -> None:
        if isinstance(new.listener, SharedCallbacks) and isinstance(old.listener, Callbacks):
            new.listener.left_over = self.event, old.listener


@TOPIC.add(
    "value-callback-stays-on-slot",
    "pool.own-callbacks",
    "A disposed motion's target is written by the next motion in its slot.",
    also=(SharedCallbacks,),
)
class ValueCallbackStaysOnSlot(KeepsCallback):
    event = "value"


@TOPIC.add(
    "loop-callback-stays-on-slot",
    "pool.own-callbacks",
    "A disposed motion's loop callback fires for the next motion in its slot.",
    also=(SharedCallbacks,),
)
class LoopCallbackStaysOnSlot(KeepsCallback):
    event = "loop"


@TOPIC.add(
    "complete-callback-stays-on-slot",
    "pool.own-callbacks",
    "A disposed motion's complete callback fires for the next motion in its slot.",
    also=(SharedCallbacks,),
)
class CompleteCallbackStaysOnSlot(KeepsCallback):
    event = "complete"


@TOPIC.add(
    "cancel-callback-stays-on-slot",
    "pool.own-callbacks",
    "A disposed motion's cancel callback fires for the next motion in its slot.",
    also=(SharedCallbacks,),
)
class CancelCallbackStaysOnSlot(KeepsCallback):
    event = "cancel"


@TOPIC.add(
    "slot-cleared-after-last-callback",
    "pool.own-callbacks",
    "A motion that another's last callback creates takes that one's slot, and is wiped out with it.",
)
class SlotClearedAfterLastCallback(PooledWorld):
    frees = "at-once"
    depth = 0

    def take(self, step: Message) -> None:
        self.depth += 1
        try:
            super().take(step)
        finally:
            self.depth -= 1

    def reuse(self, old: Motion, new: Motion) -> None:
        if self.depth > 1 and self.events[-1]["event"] in ("complete", "cancel"):
            new.status = Status.CANCELED
