"""Mistakes in which steps are refused, and why."""

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.motion import Motion, refuse_if
from motion_conformance.port.timing import Status

TOPIC = Topic()


@TOPIC.add(
    "gone-is-finished", "refusal.gone", "A step on a disposed motion is refused as finished instead of gone."
)
class GoneIsFinished(Motion):
    def check_not_gone(self) -> None:
        refuse_if(self.status is Status.DISPOSED, "finished")


@TOPIC.add(
    "disposed-motion-accepts-settings", "refusal.gone", "A disposed motion accepts set_speed and preserve."
)
class DisposedMotionAcceptsSettings(Motion):
    def check_set_speed(self) -> None:
        self.check_not_in_sequence()

    def check_preserve(self) -> None:
        self.check_not_in_sequence()


@TOPIC.add("completes-twice", "refusal.finished", "A Completed motion can be completed again.")
class CompletesTwice(Motion):
    def check_complete(self) -> None:
        if self.status is not Status.COMPLETED or self.in_sequence:
            super().check_complete()


@TOPIC.add(
    "preserved-motion-completes-twice",
    "refusal.finished",
    "A Completed motion can be completed again if it is preserved.",
)
class PreservedMotionCompletesTwice(Motion):
    def check_complete(self) -> None:
        if not (self.status is Status.COMPLETED and self.preserved) or self.in_sequence:
            super().check_complete()


@TOPIC.add(
    "cancels-finished-motion", "refusal.finished", "A motion that has already finished can be canceled."
)
class CancelsFinishedMotion(Motion):
    def check_cancel(self) -> None:
        self.check_not_gone()
        self.check_not_in_sequence()


@TOPIC.add(
    "preserved-motion-refuses-cancel",
    "preserve.stays-active",
    "A preserved motion cannot be canceled once it has completed.",
)
class PreservedMotionRefusesCancel(Motion):
    def check_cancel(self) -> None:
        super().check_cancel()
        refuse_if(not self.is_playing, "finished")


@TOPIC.add(
    "finished-motion-refuses-settings",
    "preserve.after-finish",
    "A finished motion refuses set_speed and preserve even before it is disposed.",
)
class FinishedMotionRefusesSettings(Motion):
    def check_set_speed(self) -> None:
        super().check_set_speed()
        refuse_if(not self.is_active, "finished")

    def check_preserve(self) -> None:
        super().check_preserve()
        refuse_if(not self.is_active, "finished")


@TOPIC.add(
    "child-can-be-controlled", "refusal.in-sequence", "A child of a sequence can be controlled directly."
)
class ChildCanBeControlled(Motion):
    def check_not_in_sequence(self) -> None:
        pass

    def check_adoption(self) -> None:
        refuse_if(self.in_sequence, "in_sequence")
        super().check_adoption()


@TOPIC.add(
    "child-joins-two-sequences", "refusal.in-sequence", "A child of one sequence can be added to another."
)
class ChildJoinsTwoSequences(Motion):
    def check_adoption(self) -> None:
        if not self.in_sequence:
            super().check_adoption()


@TOPIC.add(
    "infinite-complete-does-nothing",
    "refusal.infinite",
    "Completing an infinite motion does nothing, instead of being refused.",
)
class InfiniteCompleteDoesNothing(Motion):
    def complete(self) -> None:
        if not (self.timeline.is_infinite and self.is_playing):
            super().complete()


@TOPIC.add(
    "infinite-complete-ends-motion",
    "refusal.infinite",
    "Completing an infinite motion ends it, instead of being refused.",
)
class InfiniteCompleteEndsMotion(Motion):
    def complete(self) -> None:
        if self.timeline.is_infinite and self.is_playing:
            self.status = Status.COMPLETED
            self.announce_end(self.curve.ease(1), self.completed_loops)
        else:
            super().complete()


@TOPIC.add(
    "infinite-child-accepted",
    "refusal.infinite",
    "An infinite motion can be added to a sequence, where it plays once.",
)
class InfiniteChildAccepted(Motion):
    def adopt(self) -> None:
        if self.timeline.is_infinite and self.status is Status.SCHEDULED:
            self.timeline.loops = 1
        super().adopt()


@TOPIC.add(
    "running-child-accepted",
    "refusal.running",
    "A motion that has already started can be added to a sequence.",
)
class RunningChildAccepted(Motion):
    def check_adoption(self) -> None:
        self.check_not_gone()
        self.check_not_in_sequence()
        refuse_if(not self.is_playing, "running")
        refuse_if(self.timeline.is_infinite, "infinite")


@TOPIC.add(
    "infinite-before-finished",
    "refusal.precedence",
    "Completing a canceled infinite motion is refused as infinite instead of finished.",
)
class InfiniteBeforeFinished(Motion):
    def check_complete(self) -> None:
        self.check_not_gone()
        refuse_if(self.timeline.is_infinite, "infinite")
        super().check_complete()


@TOPIC.add(
    "in-sequence-before-finished",
    "refusal.precedence",
    "Completing a child that has completed is refused as in_sequence instead of finished.",
)
class InSequenceBeforeFinished(Motion):
    def check_complete(self) -> None:
        self.check_not_in_sequence()
        super().check_complete()


@TOPIC.add(
    "infinite-before-running",
    "refusal.precedence",
    "Adding a started infinite motion to a sequence is refused as infinite instead of running.",
)
class InfiniteBeforeRunning(Motion):
    def check_adoption(self) -> None:
        self.check_not_gone()
        refuse_if(self.timeline.is_infinite, "infinite")
        super().check_adoption()
