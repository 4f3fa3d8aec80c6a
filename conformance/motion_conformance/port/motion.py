"""A motion: its state, the events it fires, and the steps it takes or refuses."""

from dataclasses import dataclass
from typing import Literal, Protocol

from motion_conformance.port.curve import Curve
from motion_conformance.port.settings import Settings
from motion_conformance.port.timeline import Timeline
from motion_conformance.port.timing import Status, Timing

COUNTER_SIZE = 65_536
PLAYING_STATUSES = frozenset({Status.SCHEDULED, Status.DELAYED, Status.PLAYING})

Occasion = Literal["frame", "seek", "complete"]
Refusal = Literal["gone", "finished", "in_sequence", "infinite", "running"]


class Refused(Exception):
    """A step was not allowed, and changed nothing."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class CallbackError(Exception):
    """What a user's callback throws."""


def refuse_if(condition: bool, reason: Refusal) -> None:
    if condition:
        raise Refused(reason)


class Target(Protocol):
    """What a motion drives: a tween or a `Sequence`."""

    kind: str
    """What a frame groups motions by, such as "float" or "vector3"."""
    time: float
    """The motion's time for the next write, on which random numbers depend."""

    def bind(self, progress: float) -> None:
        """Called at creation, with `immediate_bind`."""

    def write(self, progress: float) -> None: ...

    def release(self, *, completed: bool) -> None:
        """Called when the motion is canceled, or completes without being preserved."""


class Listener(Protocol):
    def on_loop(self, loops: int) -> None: ...

    def on_complete(self) -> None: ...

    def on_cancel(self) -> None: ...

    def on_error(self) -> None: ...


@dataclass(slots=True)
class Delivery:
    """The events of one evaluation, by what held when they began to fire."""

    occasion: Occasion
    progress: float
    status: Status
    looped: bool
    writes: bool
    interruptions: int


class Motion:
    def __init__(
        self,
        timing: Timing,
        timeline: Timeline,
        curve: Curve,
        target: Target,
        listener: Listener,
        settings: Settings,
    ) -> None:
        self.timing = timing
        self.timeline = timeline
        self.curve = curve
        self.target = target
        self.listener = listener
        self.corrected = settings.corrected
        self.status = self.previous_status = Status.SCHEDULED
        self.completed_loops = self.previous_loops = 0
        self.time = 0.0
        self.speed = 1.0
        self.preserved = False
        self.in_sequence = False
        self.due: tuple[float, float] | None = None
        """The progress and time of a frame's evaluation that is not yet delivered."""
        self.accepts_late_cancel = False
        self.interruptions = 0
        """Counts seeks, completions and cancellations, so that a delivery can tell when it is overtaken."""

    @property
    def is_playing(self) -> bool:
        return self.status in PLAYING_STATUSES

    @property
    def is_active(self) -> bool:
        return self.is_playing or (self.preserved and self.status is Status.COMPLETED)

    # Steps that a user takes.

    def seek(self, time: float) -> None:
        self.check_seek()
        self.jump(time)

    def set_speed(self, speed: float) -> None:
        self.check_set_speed()
        self.speed = speed

    def preserve(self) -> None:
        self.check_preserve()
        self.preserved = True

    def complete(self) -> None:
        self.check_complete()
        self.interrupt()
        # LitMotion compares with the count from before the last evaluation.
        stale = "complete-compares-stale-count" not in self.corrected
        loops_before = self.previous_loops if stale else self.completed_loops
        self.move_to_end()
        self.announce_end(self.curve.final_progress(self.timeline.loops), loops_before)

    def cancel(self) -> None:
        self.check_cancel()
        self.accepts_late_cancel = False
        self.stop()

    # Refusals: the first that applies is the one given.

    def check_seek(self) -> None:
        self.check_not_gone()
        refuse_if("seek-revives" in self.corrected and not self.is_active, "finished")
        self.check_not_in_sequence()

    def check_set_speed(self) -> None:
        self.check_not_gone()
        self.check_not_in_sequence()

    def check_preserve(self) -> None:
        self.check_not_gone()
        self.check_not_in_sequence()

    def check_complete(self) -> None:
        self.check_not_gone()
        refuse_if(not self.is_playing, "finished")
        self.check_not_in_sequence()
        refuse_if(self.timeline.is_infinite, "infinite")

    def check_cancel(self) -> None:
        self.check_not_gone()
        refuse_if(not (self.is_active or self.accepts_late_cancel), "finished")
        self.check_not_in_sequence()

    def check_adoption(self) -> None:
        self.check_not_gone()
        self.check_not_in_sequence()
        refuse_if(self.status is not Status.SCHEDULED, "running")
        refuse_if(self.timeline.is_infinite, "infinite")

    def check_not_gone(self) -> None:
        refuse_if(self.status is Status.DISPOSED, "gone")

    def check_not_in_sequence(self) -> None:
        refuse_if(self.in_sequence, "in_sequence")

    # What the builder, the scheduler and a parent sequence do to a motion.

    def bind(self) -> None:
        if self.timing.immediate_bind:
            self.target.bind(self.curve.initial_progress())

    def advance(self, delta: float) -> None:
        """The first half of a turn. `deliver` is the second."""
        progress = self.evaluate(self.time + delta * self.speed)
        self.due = progress, self.time

    def deliver(self) -> None:
        due, self.due = self.due, None
        if due and self.status is not Status.CANCELED:
            progress, self.target.time = due
            self.announce(self.begin_delivery("frame", progress))

    def jump(self, time: float) -> None:
        self.interrupt()
        self.announce(self.begin_delivery("seek", self.evaluate(time)))

    def adopt(self) -> None:
        self.check_adoption()
        self.in_sequence = True
        self.preserved = True

    def stop(self) -> None:
        self.interrupt()
        self.status = Status.CANCELED
        self.target.release(completed=False)
        self.listener.on_cancel()

    def drop(self) -> None:
        """Ends a child, and all that is inside it, with no event."""
        self.status = Status.CANCELED
        self.target.release(completed=True)

    def leave(self) -> None:
        """The motion is not active at its turn, and will be disposed when its group is done."""
        self.accepts_late_cancel = "cancel-fires-late" not in self.corrected

    def dispose(self) -> None:
        self.status = Status.DISPOSED

    # State.

    def interrupt(self) -> None:
        self.interruptions += 1
        if "stale-delivery" in self.corrected:
            self.due = None

    def evaluate(self, time: float) -> float:
        """Moves to `time` without firing anything, and returns the progress there."""
        self.previous_status, self.previous_loops = self.status, self.completed_loops
        self.time = self.target.time = time
        self.status, loops, t = self.timeline.locate(time)
        self.completed_loops = self.counted(loops)
        return self.curve.progress(loops, t)

    def move_to_end(self) -> None:
        self.status = Status.COMPLETED
        self.time = self.target.time = self.timeline.total_duration()
        self.completed_loops = self.counted(self.timeline.loops)

    def counted(self, loops: int) -> int:
        return loops if "counter-wraps" in self.corrected else loops % COUNTER_SIZE

    # Deliveries. Any callback can change the motion, so each event looks at the state again.

    def begin_delivery(self, occasion: Occasion, progress: float) -> Delivery:
        looped = self.completed_loops > self.previous_loops
        return Delivery(occasion, progress, self.status, looped, self.writes_value(), self.interruptions)

    def announce(self, delivery: Delivery) -> None:
        """Delivers the evaluation of a frame or a seek."""
        if not self.announce_value(delivery) and self.cancels_on_error(delivery):
            self.stop()
            if delivery.occasion == "seek":
                return
        self.announce_loop(delivery)
        self.announce_complete(delivery)

    def announce_value(self, delivery: Delivery) -> bool:
        """Returns whether it went without an error."""
        return not delivery.writes or self.write(delivery.progress)

    def cancels_on_error(self, delivery: Delivery) -> bool:
        return self.timing.cancel_on_error

    def announce_loop(self, delivery: Delivery) -> None:
        if not self.goes_on(delivery) or self.drops_loop_event(delivery):
            return
        if delivery.occasion == "frame" and self.is_overtaken(delivery):
            # Whether the loop event fires was settled before the write, whose callback has since moved the motion.
            if delivery.looped:
                self.listener.on_loop(self.completed_loops)
        else:
            self.fire_loop(self.previous_loops)

    def drops_loop_event(self, delivery: Delivery) -> bool:
        is_silent_seek = delivery.occasion == "seek" and not delivery.writes
        return is_silent_seek and "seek-drops-loop-event" not in self.corrected

    def announce_complete(self, delivery: Delivery) -> None:
        if self.just_completed(delivery) and self.goes_on(delivery):
            self.fire_complete()

    def announce_end(self, progress: float, loops_before: int) -> None:
        """Delivers the `complete` step. `loops_before` is the count to compare with."""
        delivery = self.begin_delivery("complete", progress)
        self.write(progress)
        if self.goes_on(delivery):
            self.fire_loop(self.previous_loops if self.is_overtaken(delivery) else loops_before)
        if self.goes_on(delivery):
            self.fire_complete()

    def is_overtaken(self, delivery: Delivery) -> bool:
        """Whether a callback has canceled, completed or sought the motion since the delivery began."""
        return self.interruptions != delivery.interruptions

    def goes_on(self, delivery: Delivery) -> bool:
        return "delivery-goes-on" not in self.corrected or not self.is_overtaken(delivery)

    def writes_value(self) -> bool:
        return not (self.timing.skip_values_during_delay and self.status is Status.DELAYED)

    def write(self, progress: float) -> bool:
        """Returns whether the callback ran without an error."""
        try:
            self.target.write(progress)
        except CallbackError:
            self.listener.on_error()
            return False
        return True

    def just_completed(self, delivery: Delivery) -> bool:
        return delivery.status is Status.COMPLETED and self.status is not self.previous_status

    def fire_loop(self, loops_before: int) -> None:
        """One event, however many loops were crossed."""
        if self.completed_loops > loops_before:
            self.listener.on_loop(self.completed_loops)

    def fire_complete(self) -> None:
        if not self.preserved:
            self.target.release(completed=True)
        self.listener.on_complete()
