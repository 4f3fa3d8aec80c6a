"""Mistakes in when a callback runs, and when its steps take effect."""

from collections import deque
from collections.abc import Callable
from functools import cached_property, partial

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.motion import Delivery, Motion
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.wire import Message
from motion_conformance.port.world import World


class WorldWithQueue(World):
    """Works off its queue at the end of each frame, and of each step that no callback made."""

    depth = 0
    in_frame = False

    @cached_property
    def queue(self) -> deque[Callable[[], None]]:
        return deque()

    def flush(self) -> None:
        while self.queue:
            self.queue.popleft()()

    def take(self, step: Message) -> None:
        self.depth += 1
        try:
            super().take(step)
            if self.depth == 1:
                self.finish()
        finally:
            self.depth -= 1

    def run_frame(self, step: Message) -> None:
        self.in_frame = True
        super().run_frame(step)
        self.in_frame = False
        self.finish()

    def finish(self) -> None:
        self.flush()


class QueuedSteps(Callbacks):
    world: WorldWithQueue

    def take(self, step: Message) -> None:
        if self.puts_steps_off():
            self.world.queue.append(partial(super().take, step))
        else:
            super().take(step)

    def puts_steps_off(self) -> bool:
        return True


class EventsAreQueued(Callbacks, Mistaken, rule="callback.at-once", also=(WorldWithQueue,)):
    """Events are collected and fired when the frame or the step is over, so what a callback sets off comes last."""

    world: WorldWithQueue
    is_due = False

    def fire(self, event: Message) -> None:
        if self.is_due:
            self.is_due = False
            super().fire(event)
        else:
            self.world.queue.append(partial(self.fire_now, event))

    def fire_now(self, event: Message) -> None:
        self.is_due = True
        self.fire_and_catch(event)


class StepsWaitForEndOfFrame(QueuedSteps, Mistaken, rule="callback.at-once", also=(WorldWithQueue,)):
    """During a frame, a callback's steps are put off until every motion has had its turn."""

    def puts_steps_off(self) -> bool:
        return self.world.in_frame


class StepsWaitForNextFrame(WorldWithQueue, Mistaken, rule="callback.at-once", also=(QueuedSteps,)):
    """A callback's steps are put off until the next frame begins."""

    def run_frame(self, step: Message) -> None:
        self.flush()
        super().run_frame(step)

    def finish(self) -> None:
        pass


class StepsWaitForEndOfStep(QueuedSteps, Mistaken, rule="callback.at-once", also=(WorldWithQueue,)):
    """Outside a frame, a callback's steps are put off until the step that fired it is over."""

    def puts_steps_off(self) -> bool:
        return not self.world.in_frame


class StepsQueuedInDelivery(QueuedSteps):
    holds_steps = False

    def puts_steps_off(self) -> bool:
        return self.holds_steps


class StepsWaitForRemainingEvents(
    Motion, Mistaken, rule="callback.at-once", also=(StepsQueuedInDelivery, WorldWithQueue)
):
    """A callback's steps are put off until its motion has fired all its events."""

    listener: StepsQueuedInDelivery

    def announce(self, delivery: Delivery) -> None:
        self.listener.holds_steps = True
        super().announce(delivery)
        self.listener.holds_steps = False
        self.listener.world.flush()


class BreadthFirstCallbacks(Callbacks, Mistaken, rule="callback.depth-first", also=(WorldWithQueue,)):
    """The steps of a nested callback wait until the outer callback has made all of its own."""

    world: WorldWithQueue

    def react(self, reaction: Message) -> None:
        queue = self.world.queue
        is_outermost = not queue
        queue.extend(partial(self.take, step) for step in reaction["steps"])
        while is_outermost and queue:
            # A step stays in the queue while it runs, which tells the callbacks inside it to wait.
            queue[0]()
            queue.popleft()
        super().react(reaction | {"steps": []})


class WorldWithGuard(World):
    is_in_callback = False


class NestedCallbacksDoNothing(Callbacks, Mistaken, rule="callback.depth-first", also=(WorldWithGuard,)):
    """A guard against re-entry drops the steps of any callback that another callback set off."""

    world: WorldWithGuard

    def react(self, reaction: Message) -> None:
        if not self.world.is_in_callback:
            self.world.is_in_callback = True
            try:
                super().react(reaction)
            finally:
                self.world.is_in_callback = False


class ChildrenEvaluatedBeforeCallbacks(Sequence, Mistaken, rule="callback.in-sequence"):
    """A sequence moves all of its children before it fires the events of any."""

    def write(self, progress: float) -> None:
        time = self.time_at(progress)
        deliveries = [
            (motion, motion.begin_delivery("seek", motion.evaluate(time - position)))
            for position, motion in self.seeking_order(time)
        ]
        for motion, delivery in deliveries:
            motion.announce(delivery)


class StepsOfChildrenQueued(QueuedSteps):
    def puts_steps_off(self) -> bool:
        return self.world.motions[self.name].in_sequence


class StepsOfChildrenWait(
    Motion, Mistaken, rule="callback.in-sequence", also=(StepsOfChildrenQueued, WorldWithQueue)
):
    """The steps of a child's callback are put off until the sequence has sought all its children."""

    listener: QueuedSteps

    def announce_value(self, delivery: Delivery) -> bool:
        went_well = super().announce_value(delivery)
        if isinstance(self.target, Sequence):
            self.listener.world.flush()
        return went_well
