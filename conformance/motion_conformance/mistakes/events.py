"""Mistakes in which events an evaluation fires, and in their order."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import Delivery, Motion
from motion_conformance.port.timeline import JUST_BELOW_ONE
from motion_conformance.port.timing import Status

# A seek can cross 2^30 loops, which no real catch-up loop would survive either.
MAX_CATCH_UP = 1000


class AccumulateAndSubtract(Motion, Mistaken, rule="event.loop-once"):
    """A long frame or a seek fires one loop event for each loop crossed, instead of one in all."""

    def fire_loop(self, loops_before: int) -> None:
        for loops in range(loops_before + 1, self.completed_loops + 1)[-MAX_CATCH_UP:]:
            self.listener.on_loop(loops)


class NoLastLoopEvent(Motion, Mistaken, rule="event.last-loop"):
    """The last loop fires no loop event."""

    def fire_loop(self, loops_before: int) -> None:
        loops = self.completed_loops - (self.status is Status.COMPLETED)
        if loops > loops_before:
            self.listener.on_loop(loops)


class LoopEventCountsFromZero(Motion, Mistaken, rule="event.loop-count"):
    """The loop event carries the index of the loop that ended, one less than the count."""

    def fire_loop(self, loops_before: int) -> None:
        if self.completed_loops > loops_before:
            self.listener.on_loop(self.completed_loops - 1)


class LoopEventAtStart(Motion, Mistaken, rule="event.loop"):
    """A loop event fires when the first loop starts."""

    def fire_loop(self, loops_before: int) -> None:
        starts = self.status is Status.PLAYING and self.previous_status is not Status.PLAYING
        super().fire_loop(-1 if starts and loops_before == 0 else loops_before)


class LoopEventOnRewind(Motion, Mistaken, rule="event.loop-rewind"):
    """Going back across a boundary fires a loop event."""

    rewound = False

    def evaluate(self, time: float) -> float:
        self.rewound = time < self.time
        return super().evaluate(time)

    def fire_loop(self, loops_before: int) -> None:
        if self.rewound and self.completed_loops < loops_before:
            self.listener.on_loop(self.completed_loops)
        super().fire_loop(loops_before)


class LoopEventNeverRepeats(Motion, Mistaken, rule="event.loop-rewind"):
    """After a rewind, loops that are played again fire no loop event."""

    highest = 0

    def fire_loop(self, loops_before: int) -> None:
        super().fire_loop(max(loops_before, self.highest))
        self.highest = max(self.highest, self.completed_loops)


class LoopEventLostInDelay(Motion, Mistaken, rule="event.loop-in-delay"):
    """A frame that lands in a skipped delay loses its loop event, as in LitMotion 2.0.1."""

    def drops_loop_event(self, delivery: Delivery) -> bool:
        return not delivery.writes if delivery.occasion == "frame" else super().drops_loop_event(delivery)


class LoopBeforeValue(Motion, Mistaken, rule="event.order"):
    """The loop event fires before the value is written."""

    def announce(self, delivery: Delivery) -> None:
        super().announce_loop(delivery)
        super().announce(delivery)

    def announce_loop(self, delivery: Delivery) -> None:
        pass


class CompleteBeforeLoop(Motion, Mistaken, rule="event.order"):
    """The complete event fires before the last loop event."""

    def announce_loop(self, delivery: Delivery) -> None:
        super().announce_complete(delivery)

    def announce_complete(self, delivery: Delivery) -> None:
        super().announce_loop(delivery)


class WritesOnlyChanges(Motion, Mistaken, rule="event.one-write"):
    """A value that has not changed is not written again."""

    last_progress: float | None = None

    def announce_value(self, delivery: Delivery) -> bool:
        if not delivery.writes or delivery.progress == self.last_progress:
            return True
        self.last_progress = delivery.progress
        return super().announce_value(delivery)


class WritesEndOfEachLoop(Motion, Mistaken, rule="event.one-write"):
    """Crossing a boundary writes the old loop's end value as well as the new value."""

    def announce(self, delivery: Delivery) -> None:
        if self.status is Status.PLAYING and self.completed_loops > self.previous_loops:
            self.write(self.curve.progress(self.completed_loops - 1, JUST_BELOW_ONE))
        super().announce(delivery)


class WritesEndValueTwice(Motion, Mistaken, rule="event.one-write"):
    """The evaluation that completes a motion writes its end value twice."""

    def announce(self, delivery: Delivery) -> None:
        if self.just_completed(delivery):
            self.write(delivery.progress)
        super().announce(delivery)


class AlwaysWritesInDelay(Motion, Mistaken, rule="event.skip-in-delay"):
    """A Delayed motion writes its value even with skip_values_during_delay."""

    def announce_value(self, delivery: Delivery) -> bool:
        return self.write(delivery.progress)


class NeverWritesInDelay(Motion, Mistaken, rule="event.write-in-delay"):
    """A Delayed motion writes nothing, even without skip_values_during_delay."""

    def writes_value(self) -> bool:
        return self.status is not Status.DELAYED


class SkipsOnlyFirstDelay(Motion, Mistaken, rule="event.skip-in-delay"):
    """Values are skipped during the first delay, but written during later ones."""

    def writes_value(self) -> bool:
        return self.completed_loops > 0 or super().writes_value()


class CompleteEventRepeats(Motion, Mistaken, rule="event.complete-once"):
    """The complete event fires again at every evaluation past the end."""

    def just_completed(self, delivery: Delivery) -> bool:
        return delivery.status is Status.COMPLETED


class CompleteEventNeverRepeats(Motion, Mistaken, rule="event.complete-again"):
    """A motion that is rewound and finishes again fires no second complete event."""

    has_completed = False

    def fire_complete(self) -> None:
        if not self.has_completed:
            super().fire_complete()
        self.has_completed = True
