"""Bugs that are planted in a sound design, most of them where two features meet. Plain `laws` must find each."""

import math
from functools import partial

from motion_conformance.port.motion import Motion
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.timeline import Timeline
from motion_conformance.port.timing import LoopType, Status
from motion_conformance.port.world import World
from program_port import Call, ProgramMotion, ProgramScheduler, ProgramSequence, ProgramTween, ProgramWorld
from sound_designs import Design, FullDesign

#: By name: the library, and the law that is about its bug.
PLANTED = {}


def planted(design, law):
    def with_part(part):
        PLANTED[part.__name__] = partial(design, part), law
        return part

    return with_part


def children(motion):
    return [child.motion for child in motion.target.children] if isinstance(motion.target, Sequence) else []


def has_wrapped(motion):
    return motion.is_playing and motion.completed_loops > motion.previous_loops


def is_in_a_loop(motion):
    return motion.status is Status.PLAYING and motion.timing.duration > 0


# With LitMotion's steps alone.


@planted(Design, "law.order")
class WrapOnABoundaryCompletesChildrenAgain(Motion):
    def applies(self):
        return self.time % self.timing.duration == 0

    def announce(self, delivery):
        for child in children(self) if has_wrapped(self) and self.timing.duration and self.applies() else ():
            child.listener.on_complete()
        super().announce(delivery)


@planted(Design, "law.hitch")
class WrapPastABoundaryCompletesChildrenAgain(WrapOnABoundaryCompletesChildrenAgain):
    def applies(self):
        return self.time % self.timing.duration > 0.03


@planted(Design, "law.place")
class YoyoLeavesANestedSequenceAtItsEnd(Motion):
    def announce_complete(self, delivery):
        if self.timing.loop_type is LoopType.YOYO and self.just_completed(delivery):
            for child in filter(children, children(self)):
                child.write(1.0)
        super().announce_complete(delivery)


@planted(Design, "law.place")
class LoopingChildIsResetToItsLastLoop(Motion):
    is_replayed = False

    def evaluate(self, time):
        self.is_replayed |= self.in_sequence and time < self.time
        progress = super().evaluate(time)
        return 1.0 if self.is_replayed and time < 0 and self.timing.loops > 1 else progress


@planted(Design, "law.complete")
class StoppedSequenceIgnoresComplete(Motion):
    SPEED = 0

    def complete(self):
        if not children(self) or self.speed != self.SPEED:
            super().complete()


@planted(Design, "law.complete")
class BackwardSequenceIgnoresComplete(StoppedSequenceIgnoresComplete):
    SPEED = -1


@planted(Design, "law.complete")
class CompleteFallsShortByTheDelay(Motion):
    def complete(self):
        self.check_complete()
        if self.timing.delay > 0 and self.timing.duration > 0:
            self.jump(self.timeline.total_duration() - self.timing.delay)
        else:
            super().complete()


@planted(Design, "law.length")
class InstantIgnoresItsDelay(Timeline):
    def locate_instant(self, time):
        return super().locate_instant(time + self.delay)


@planted(Design, "law.length")
class OneLoopTooMany(World):
    MORE = 1

    def build(self, step, duration, target, callbacks):
        more = self.MORE if step["loops"] > 2 and step["loop_type"] == "Restart" else 0
        return super().build(step | {"loops": step["loops"] + more}, duration, target, callbacks)


@planted(Design, "law.length")
class OneLoopTooFew(OneLoopTooMany):
    MORE = -1


@planted(Design, "law.others")
class CancelingTheNextCostsAThirdAFrame(Scheduler):
    def take_turns(self, group):
        skipped = None
        for index, motion in enumerate(group):
            following = group[index + 1 : index + 3]
            was_active = [each.is_active for each in following]
            if motion is not skipped:
                super().take_turns([motion])
            if was_active == [True, True] and following[0].status is Status.CANCELED:
                skipped = following[1]


@planted(Design, "law.speed")
class YoyoJumpsWhenReversedInItsFirstLoop(Motion):
    def set_speed(self, speed):
        if (
            speed < 0
            and self.timing.loop_type is LoopType.YOYO
            and is_in_a_loop(self)
            and not self.completed_loops
        ):
            self.time = 2 * self.timing.delay + self.timing.duration - self.time
        super().set_speed(speed)


@planted(Design, "law.hitch")
class FrameAsLongAsTheLoopIsLost(Motion):
    def advance(self, delta):
        is_on_boundary = is_in_a_loop(self) and (self.time - self.timing.delay) % self.timing.duration == 0
        super().advance(
            0.0 if is_on_boundary and self.completed_loops and delta == self.timing.duration else delta
        )


@planted(Design, "law.order")
class NegativeDurationNeverEnds(Timeline):
    def instant_is_done(self, elapsed):
        return self.duration == 0 and super().instant_is_done(elapsed)


@planted(Design, "law.place")
class NegativeDelayOvershoots(Motion):
    def write(self, progress):
        return super().write(progress - min(self.timing.delay, 0))


@planted(Design, "law.order")
class SequenceOfNoLengthNeverEnds(Motion):
    def advance(self, delta):
        super().advance(0.0 if children(self) and not self.timing.duration else delta)


@planted(Design, "law.silent-after-cancel")
class SequenceCanceledInItsLoopCallbackPlaysOn(Motion):
    def fire_loop(self, loops_before):
        status = self.status
        super().fire_loop(loops_before)
        if children(self) and self.status is Status.CANCELED:
            self.status = status


@planted(Design, "law.seek")
class SeekIgnoresASequencesEase(Motion):
    def seek(self, time):
        super().seek(time)
        if children(self) and is_in_a_loop(self) and self.timing.ease != "Linear":
            self.curve.formula = lambda x: x


@planted(Design, "law.silent-after-cancel")
class CancelCallbackComesBeforeTheCancel(Motion):
    def stop(self):
        self.listener.on_cancel()
        self.interrupt()
        self.status = Status.CANCELED
        self.target.release(completed=False)


@planted(Design, "law.seek-history")
class FinishedMotionIgnoresASeek(Motion):
    def seek(self, time):
        if self.status is not Status.COMPLETED:
            super().seek(time)


@planted(Design, "law.speed")
class SpeedIsLostAtAWrap(Motion):
    def deliver(self):
        self.speed = 1.0 if has_wrapped(self) else self.speed
        super().deliver()


@planted(Design, "law.place")
class JoinForgetsAnInterval(Sequence):
    waited = 0.0

    def append_interval(self, duration):
        self.waited += duration
        super().append_interval(duration)

    def join(self, motion):
        self.place(motion, self.last_tail - self.waited)


@planted(Design, "law.silent-after-cancel")
class CancelLeavesGrandchildrenPlaying(Sequence):
    def cancel_children(self):
        inner = [each for child in self.children for each in children(child.motion) if each.is_playing]
        super().cancel_children()
        for motion in inner:
            motion.status, motion.in_sequence = Status.PLAYING, False


@planted(Design, "law.complete")
class CompleteIgnoresAYoyoSequencesTurn(Motion):
    def announce_end(self, progress, loops_before):
        super().announce_end(1.0 if children(self) else progress, loops_before)


@planted(Design, "law.length")
class SequenceCountsOneOfAChildsDelays(Sequence):
    def span(self, motion):
        return motion.timing.delay + motion.timing.duration * motion.timing.loops


# With the steps of programs.


@planted(FullDesign, "law.pause")
class ResumeForgetsTheSpeed(ProgramMotion):
    def resume(self):
        self.speed = 1.0
        super().resume()


@planted(FullDesign, "law.pause")
class ResumeTurnsForwards(ProgramMotion):
    def resume(self):
        self.direction = 1
        super().resume()


@planted(FullDesign, "law.pause")
class SettingTheSpeedResumes(ProgramMotion):
    def set_speed(self, speed):
        self.paused = False
        super().set_speed(speed)


@planted(FullDesign, "law.seek")
class PausedMotionIgnoresASeek(ProgramMotion):
    def seek(self, time):
        if not self.paused:
            super().seek(time)


@planted(FullDesign, "law.complete")
class PausedMotionIgnoresComplete(ProgramMotion):
    def complete(self):
        if not self.paused:
            super().complete()


@planted(FullDesign, "law.pause")
class ResumeFiresStartAgain(ProgramMotion):
    def resume(self):
        self.has_begun = False
        super().resume()


@planted(FullDesign, "law.pause")
class PauseBetweenLoopsIsIgnored(ProgramMotion):
    def pause(self):
        self.paused = not (self.status is Status.DELAYED and self.completed_loops)


@planted(FullDesign, "law.pause")
class ResumeWaitsTheWholeDelayAgain(ProgramMotion):
    def resume(self):
        self.time = 0.0 if self.time < self.timing.delay else self.time
        super().resume()


@planted(FullDesign, "law.restart")
class RestartStaysPaused(ProgramMotion):
    def restart(self):
        was_paused = self.paused
        super().restart()
        self.paused = was_paused


@planted(FullDesign, "law.restart")
class RestartStaysReversed(ProgramMotion):
    def restart(self):
        direction = self.direction
        super().restart()
        self.direction = direction


@planted(FullDesign, "law.restart")
class RestartKeepsTheTurnOfAYoyo(ProgramMotion):
    def restart(self):
        if self.is_playing and self.completed_loops % 2:
            is_returning = self.curve.is_returning
            self.curve.is_returning = lambda loops, t: not is_returning(loops, t)
        super().restart()


@planted(FullDesign, "law.restart")
class RestartDoesNotRearmCalls(ProgramMotion):
    def restart(self):
        for call in (child for child in children(self) if isinstance(child, Call) and child.is_passed):
            call.fires = lambda: False
        super().restart()


@planted(FullDesign, "law.restart")
class RestartFromACallbackDoesNotRearmCalls(RestartDoesNotRearmCalls):
    def restart(self):
        (RestartDoesNotRearmCalls if self.listener.world.frame is not None else ProgramMotion).restart(self)


@planted(FullDesign, "law.restart")
class RestartFiresTheChildrensEvents(ProgramMotion):
    def restart(self):
        super().restart()
        for child in children(self):
            if not isinstance(child, Call):
                child.listener.on_complete()


@planted(FullDesign, "law.reverse")
class ReversingTwiceStaysBackwards(ProgramMotion):
    def reverse(self):
        self.direction = -1


@planted(FullDesign, "law.reverse")
class ReverseForgetsTheDelay(ProgramMotion):
    def reverse(self):
        self.time -= self.timing.delay if self.direction > 0 and self.completed_loops else 0
        super().reverse()


@planted(FullDesign, "law.revert")
class RevertGoesInTheOrderOfPlay(ProgramMotion):
    def revert(self):
        super().revert()
        for tween in self.tweens():
            tween.setter.on_value(tween.before)


@planted(FullDesign, "law.revert")
class RevertMissesNestedChildren(ProgramMotion):
    def tweens(self):
        return [] if self.in_sequence and self.is_sequence else super().tweens()


@planted(FullDesign, "law.revert")
class RevertInADelayDoesNothing(ProgramMotion):
    def revert(self):
        if self.status is not Status.DELAYED:
            super().revert()


@planted(FullDesign, "law.place")
class ChildReadsItsStartAtCreation(ProgramTween):
    def bind(self, progress):
        self.read_start()
        super().bind(progress)


@planted(FullDesign, "law.seek")
class SeekReadsStartsBeforeEarlierChildrenEnd(ProgramMotion):
    def seek(self, time):
        for child in self.target.children if self.is_sequence else ():
            if child.position < time:
                for tween in child.motion.tweens():
                    tween.read_start()
        super().seek(time)


@planted(FullDesign, "law.complete")
class CompleteReadsStartsBeforeEarlierChildrenEnd(ProgramMotion):
    def complete(self):
        for tween in self.tweens():
            tween.read_start()
        super().complete()


@planted(FullDesign, "law.hitch")
class LongFrameSkipsACall(ProgramWorld):
    class call(Call):
        def jump(self, time):
            self.is_passed |= 0.3 < time < 0.9
            super().jump(time)


@planted(FullDesign, "law.restart")
class CallInANestedSequenceFiresOnce(ProgramSequence):
    def seek_child(self, child, time):
        if not (isinstance(child.motion, Call) and self.owner.in_sequence and child.motion.is_passed):
            super().seek_child(child, time)


@planted(FullDesign, "law.add")
class AddedChildLosesItsDelay(ProgramWorld):
    def add(self, sequence, item):
        if not isinstance(child := self.find(item["motion"]), Call):
            child.timeline.delay = 0.0
        super().add(sequence, item)


@planted(FullDesign, "law.others")
class PauseOfOneStopsTheNext(ProgramScheduler):
    def take_turns(self, group):
        playing = next((index for index, motion in enumerate(group) if motion.paused), math.inf)
        super().take_turns([motion for index, motion in enumerate(group) if index <= playing])
