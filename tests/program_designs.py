"""Ways in which correct libraries differ on the steps that only the laws send."""

import math

from motion_conformance.port.sequence import Child
from motion_conformance.port.timing import Status
from program_port import Call, ProgramMotion, ProgramSequence, ProgramWorld

# The start event.


class StartsBeforeTheDelay(ProgramMotion):
    def note_start(self):
        had_begun, self.has_begun = self.has_begun, self.time >= 0
        if self.has_begun and not had_begun:
            self.on_start()


class StartsOnlyOnce(ProgramMotion):
    def on_start(self):
        super().on_start()
        self.reports_start = False


class CompleteDoesNotStart(ProgramMotion):
    def complete(self):
        self.has_begun = True
        super().complete()


# Calls, and the events of children.


class CallsOnTheWayBack(ProgramWorld):
    class call(Call):
        def fires(self):
            return True


class SeeksAreSilent(ProgramMotion):
    """A seek fires no call, and no event of a child."""

    def seek(self, time):
        with self.listener.world.muted():
            super().seek(time)


class CompleteSkipsCalls(ProgramMotion):
    def announce_end(self, progress, loops_before):
        with self.listener.world.muted():
            self.write(progress)
        super().announce_end(progress, loops_before)


class ChildrenCompleteOnTheWayBack(ProgramMotion):
    """A child that is played backwards has done its part when it is back on its start."""

    def note_start(self):
        had_begun = self.has_begun
        super().note_start()
        if self.in_sequence and had_begun and not self.has_begun:
            self.listener.on_complete()


class ChildrenAreSilent(ProgramMotion):
    def adopt(self):
        super().adopt()
        self.reports_start = False
        self.fire_loop = self.fire_complete = lambda *loops: None


# Changing a sequence.


class SiblingsMoveUp(ProgramSequence):
    def remove(self, child):
        super().remove(child)
        span = self.span(child.motion)
        self.added = [
            Child(at - span if at >= child.position + span else at, motion) for at, motion in self.added
        ]
        self.length = max(at + self.span(motion) for at, motion in self.added)


class RemovalCancels(ProgramSequence):
    def remove(self, child):
        child.motion.stop()
        super().remove(child)


class RefusesStrangers(ProgramWorld):
    def remove(self, sequence, motion):
        if all(child.motion is not motion for child in sequence.added):
            raise ValueError("the sequence does not hold this child")
        super().remove(sequence, motion)


class Chains(ProgramMotion):
    """A frame that ends a child goes no further."""

    def advance(self, delta):
        length = self.timing.duration
        if self.is_sequence and length and self.speed > 0 and self.time >= self.timing.delay:
            into = (self.time - self.timing.delay) % length
            ends = (at + self.target.span(motion) for at, motion in self.target.children)
            left = min(end - into for end in (*ends, length) if end >= into)
            delta = min(delta, (left + 1e-7 * length) / self.speed)
        super().advance(delta)


# Targets.


class Overwrites(ProgramWorld):
    """A new motion cancels those that play on its target."""

    def create(self, step):
        target = self.targets.get(step.get("writes_to"))
        for motion in self.motions.values():
            is_playing = motion.is_playing and motion.status is not Status.SCHEDULED
            if is_playing and not motion.is_sequence and motion.target.setter is target:
                motion.stop()
        super().create(step)


class RereadsTheStart(ProgramMotion):
    """What is taken back to before its start leaves the target alone, and reads it again."""

    def bind(self):
        self.reads = not self.is_sequence and self.target.must_read
        super().bind()

    def note_start(self):
        if self.reads and not self.is_under_way():
            self.target.must_read = True
        super().note_start()


class HoldsBeforeTheStart(ProgramMotion):
    def write(self, progress):
        is_waiting_child = self.in_sequence and not self.is_sequence and not self.is_under_way()
        return is_waiting_child or super().write(progress)


# Pausing, restarting and reversing.


class WakesLate(ProgramMotion):
    is_asleep = False

    def resume(self):
        self.is_asleep = self.paused
        super().resume()

    def advance(self, delta):
        super().advance(0.0 if self.is_asleep else delta)
        self.is_asleep = False


class RestartShowsInTheNextFrame(ProgramMotion):
    def rewind(self):
        if self.is_sequence:
            super().rewind()
        else:
            self.interrupt()
            self.has_begun = False


class CompletesBackAtTheStart(ProgramMotion):
    def deliver(self):
        super().deliver()
        if self.direction < 0 and self.is_playing and math.isclose(self.time, 0, abs_tol=1e-9):
            self.status = Status.COMPLETED
            self.fire_complete()


class CompleteFollowsTheDirection(ProgramMotion):
    def complete(self):
        if self.direction > 0:
            super().complete()
            return
        self.jump(0.0)
        self.status = Status.COMPLETED
        self.fire_complete()
