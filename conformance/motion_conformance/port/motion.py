"""A motion: its state, the events it fires, and the steps it takes or refuses."""

from typing import Literal, Protocol

from motion_conformance.port.curve import Curve
from motion_conformance.port.settings import Settings
from motion_conformance.port.timeline import Timeline
from motion_conformance.port.timing import Status, Timing

COUNTER_SIZE = 65_536
PLAYING_STATUSES = frozenset({Status.SCHEDULED, Status.DELAYED, Status.PLAYING})

Refusal = Literal["gone", "finished", "in_sequence", "infinite", "running"]


class Refused(Exception):
    """A step was not allowed, and changed nothing."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def refuse_if(condition: bool, reason: Refusal) -> None:
    if condition:
        raise Refused(reason)


class Target(Protocol):
    """What a motion drives: a `Tween` or a `Sequence`."""

    def bind(self, progress: float) -> None:
        """Called at creation, with `immediate_bind`."""

    def write(self, progress: float) -> None: ...

    def release(self, *, completed: bool) -> None:
        """Called when the motion is canceled, or completes without being preserved."""


class Listener(Protocol):
    def on_loop(self, loops: int) -> None: ...

    def on_complete(self) -> None: ...

    def on_cancel(self) -> None: ...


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
        # LitMotion compares with the count from before the last evaluation.
        stale = "complete-compares-stale-count" not in self.corrected
        loops_before = self.previous_loops if stale else self.completed_loops
        self.move_to_end()
        self.announce_end(self.curve.final_progress(self.timeline.loops), loops_before)

    def cancel(self) -> None:
        self.check_cancel()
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
        refuse_if(not self.is_active, "finished")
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
        self.announce(self.evaluate(self.time + delta * self.speed), with_loop=True)

    def jump(self, time: float) -> None:
        progress = self.evaluate(time)
        self.announce(progress, with_loop=self.writes_value() or "seek-drops-loop-event" in self.corrected)

    def adopt(self) -> None:
        self.check_adoption()
        self.in_sequence = True
        self.preserved = True

    def stop(self) -> None:
        self.status = Status.CANCELED
        self.target.release(completed=False)
        self.listener.on_cancel()

    def dispose(self) -> None:
        self.status = Status.DISPOSED

    # State and events.

    def evaluate(self, time: float) -> float:
        """Moves to `time` without firing anything, and returns the progress there."""
        self.previous_status, self.previous_loops = self.status, self.completed_loops
        self.time = time
        self.status, loops, t = self.timeline.locate(time)
        self.completed_loops = self.counted(loops)
        return self.curve.progress(loops, t)

    def move_to_end(self) -> None:
        self.status = Status.COMPLETED
        self.time = self.timeline.total_duration()
        self.completed_loops = self.counted(self.timeline.loops)

    def counted(self, loops: int) -> int:
        return loops if "counter-wraps" in self.corrected else loops % COUNTER_SIZE

    def announce(self, progress: float, *, with_loop: bool) -> None:
        if self.writes_value():
            self.target.write(progress)
        if with_loop:
            self.fire_loop(self.previous_loops)
        if self.just_completed():
            self.fire_complete()

    def announce_end(self, progress: float, loops_before: int) -> None:
        self.target.write(progress)
        self.fire_loop(loops_before)
        self.fire_complete()

    def writes_value(self) -> bool:
        return not (self.timing.skip_values_during_delay and self.status is Status.DELAYED)

    def just_completed(self) -> bool:
        return self.status is Status.COMPLETED and self.previous_status is not Status.COMPLETED

    def fire_loop(self, loops_before: int) -> None:
        """One event, however many loops were crossed."""
        if self.completed_loops > loops_before:
            self.listener.on_loop(self.completed_loops)

    def fire_complete(self) -> None:
        if not self.preserved:
            self.target.release(completed=True)
        self.listener.on_complete()
