"""Mistakes in an update loop whose motions come and go while it runs."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.timing import Status


class KnowsWhoseTurn(Scheduler):
    """Tells a motion that a callback creates in a frame from one that is created between frames."""

    current: Motion | None = None

    def deliver(self, motion: Motion) -> None:
        self.current = motion
        super().deliver(motion)
        self.current = None

    def add(self, motion: Motion) -> None:
        if self.current is None:
            super().add(motion)
        else:
            self.add_in_frame(motion, self.current)

    def add_in_frame(self, motion: Motion, creator: Motion) -> None:
        super().add(motion)


class HoldsNewMotions(KnowsWhoseTurn):
    held: tuple[Motion, ...] = ()

    def add_in_frame(self, motion: Motion, creator: Motion) -> None:
        self.held += (motion,)

    def release_held(self) -> list[Motion]:
        released, self.held = list(self.held), ()
        for motion in released:
            self.add(motion)
        return released


class ChainedMotionRunsAtOnce(HoldsNewMotions, Mistaken, rule="turn.chain"):
    """A motion that a callback creates is added to the list that is being updated, and gets this frame too."""

    def take_turns(self, group: list[Motion]) -> None:
        super().take_turns(group)
        while self.held:
            super().take_turns([motion for motion in self.release_held() if motion.is_active])


class ChainedMotionMissesAFrame(HoldsNewMotions, Mistaken, rule="turn.chain"):
    """A motion that a callback creates sits out the next frame as well as this one."""

    def tick(self, dt: float, time_scale: float) -> None:
        waiting, self.held = self.held, ()
        super().tick(dt, time_scale)
        for motion in waiting:
            self.add(motion)


class ChainedMotionIsLost(KnowsWhoseTurn, Mistaken, rule="turn.chain"):
    """The frame replaces the list of motions with its survivors, so one that a callback creates never plays."""

    def add_in_frame(self, motion: Motion, creator: Motion) -> None:
        pass


class ChainedMotionInheritsOvershoot(KnowsWhoseTurn, Mistaken, rule="turn.chain"):
    """A motion that a complete callback creates starts at the time by which the frame overshot the end."""

    def add_in_frame(self, motion: Motion, creator: Motion) -> None:
        super().add_in_frame(motion, creator)
        if creator.status is Status.COMPLETED:
            motion.time = max(creator.time - creator.timeline.total_duration(), 0.0)


class CancelSkipsANeighbour(Scheduler, Mistaken, rule="turn.one-each"):
    """A cancel in a callback shifts the list under the update loop, so another motion misses that frame."""

    # Takes one motion at a time by its index, and takes a canceled motion out of the list at once.
    def take_turns(self, group: list[Motion]) -> None:
        live, index = group.copy(), 0
        while index < len(live):
            active = [motion for motion in live if motion.is_active]
            super().take_turns([live[index]])
            for motion in active:
                if motion.status is Status.CANCELED and not motion.in_sequence:
                    self.take_out(live, live.index(motion))
            index += 1

    def take_out(self, live: list[Motion], index: int) -> None:
        del live[index]


class CancelSkipsTheLastMotion(CancelSkipsANeighbour, rule="turn.one-each"):
    """A cancel in a callback moves the last motion into a place that the loop has passed, so it misses that frame."""

    def take_out(self, live: list[Motion], index: int) -> None:
        live[index] = live[-1]
        live.pop()


class CreationRestartsTheLoop(HoldsNewMotions, Mistaken, rule="turn.one-each"):
    """When a callback creates a motion, the update loop starts again and moves the earlier motions twice."""

    def take_turns(self, group: list[Motion]) -> None:
        for index, motion in enumerate(group):
            super().take_turns([motion])
            if self.release_held():
                super().take_turns([earlier for earlier in group[:index] if earlier.is_active])
                self.release_held()


class CanceledMotionStillWrites(Motion, Mistaken, rule="turn.canceled-is-silent"):
    """A motion that another's callback has canceled still writes its value in that frame."""

    def deliver(self) -> None:
        if self.due and self.status is Status.CANCELED and self.writes_value():
            self.write(self.due[0])
        super().deliver()


class CanceledMotionStillLoops(Motion, Mistaken, rule="turn.canceled-is-silent"):
    """A motion that another's callback has canceled still fires the loop event of that frame."""

    def deliver(self) -> None:
        if self.due and self.status is Status.CANCELED:
            self.fire_loop(self.previous_loops)
        super().deliver()


class FrameOverwritesAnothersSteps(Scheduler, Mistaken, rule="turn.stages"):
    """A frame works on copies of the motions and stores them at its end, which undoes a step on another motion."""

    copies: dict[Motion, tuple[float, float, bool]]

    def take_turns(self, group: list[Motion]) -> None:
        self.copies = {}
        super().take_turns(group)
        for motion, copy in self.copies.items():
            motion.time, motion.speed, motion.preserved = copy

    def deliver(self, motion: Motion) -> None:
        super().deliver(motion)
        if not motion.in_sequence:
            self.copies[motion] = motion.time, motion.speed, motion.preserved


class StaleWriteWithoutEvents(Motion, Mistaken, rule="quirk.stale-delivery"):
    """A motion that another's callback has sought or completed is still written its old value, but fires nothing."""

    is_stale = False

    def interrupt(self) -> None:
        self.interruptions += 1
        self.is_stale = self.due is not None

    def deliver(self) -> None:
        if self.is_stale and self.due and self.status is not Status.CANCELED:
            self.write(self.due[0])
            self.due = None
        self.is_stale = False
        super().deliver()


class LeavingMotionCancelsAgainAndAgain(Motion, Mistaken, rule="quirk.cancel-fires-late"):
    """Every cancel on a motion that the frame is about to dispose fires its event, not just the first."""

    def leave(self) -> None:
        self.accepts_late_cancel = True

    def cancel(self) -> None:
        self.check_cancel()
        self.stop()


class NewestMotionFirst(Scheduler, Mistaken, rule="order.creation"):
    """The newest motion is updated first, and the oldest last."""

    def in_order(self, store: list[Motion]) -> list[Motion]:
        return store[::-1]


class OrderedByEndTime(Scheduler, Mistaken, rule="order.creation"):
    """Motions are updated in the order in which they will end, not in that of their creation."""

    def in_order(self, store: list[Motion]) -> list[Motion]:
        return sorted(store, key=lambda motion: motion.timeline.total_duration() - motion.time)


class DelayedMotionsGoLast(Scheduler, Mistaken, rule="order.creation"):
    """A motion with a delay is updated after those without one, even if it is older."""

    def in_order(self, store: list[Motion]) -> list[Motion]:
        return sorted(store, key=lambda motion: motion.timing.delay > 0)


class ChainedMotionGoesFirst(KnowsWhoseTurn, Mistaken, rule="order.creation"):
    """A motion that a callback creates is put at the front of the list, ahead of older ones."""

    def add_in_frame(self, motion: Motion, creator: Motion) -> None:
        super().add_in_frame(motion, creator)
        store = self.store_of(motion)
        store.insert(0, store.pop())
