"""Mistakes in which steps are refused, and why."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.motion import Motion, refuse_if
from motion_conformance.port.timing import Status


class GoneIsFinished(Motion, Mistaken, rule="refusal.gone"):
    """A step on a disposed motion is refused as finished instead of gone."""

    def check_not_gone(self) -> None:
        refuse_if(self.status is Status.DISPOSED, "finished")


class DisposedMotionAcceptsSettings(Motion, Mistaken, rule="refusal.gone"):
    """A disposed motion accepts set_speed and preserve."""

    def check_set_speed(self) -> None:
        self.check_not_in_sequence()

    def check_preserve(self) -> None:
        self.check_not_in_sequence()


class CompletesTwice(Motion, Mistaken, rule="refusal.finished"):
    """A Completed motion can be completed again."""

    def check_complete(self) -> None:
        if self.status is not Status.COMPLETED or self.in_sequence:
            super().check_complete()


class PreservedMotionCompletesTwice(Motion, Mistaken, rule="refusal.finished"):
    """A Completed motion can be completed again if it is preserved."""

    def check_complete(self) -> None:
        if not (self.status is Status.COMPLETED and self.preserved) or self.in_sequence:
            super().check_complete()


class CancelsFinishedMotion(Motion, Mistaken, rule="refusal.finished"):
    """A motion that has already finished can be canceled."""

    def check_cancel(self) -> None:
        self.check_not_gone()
        self.check_not_in_sequence()


class PreservedMotionRefusesCancel(Motion, Mistaken, rule="preserve.stays-active"):
    """A preserved motion cannot be canceled once it has completed."""

    def check_cancel(self) -> None:
        super().check_cancel()
        refuse_if(not self.is_playing, "finished")


class FinishedMotionRefusesSettings(Motion, Mistaken, rule="preserve.after-finish"):
    """A finished motion refuses set_speed and preserve even before it is disposed."""

    def check_set_speed(self) -> None:
        super().check_set_speed()
        refuse_if(not self.is_active, "finished")

    def check_preserve(self) -> None:
        super().check_preserve()
        refuse_if(not self.is_active, "finished")


class ChildCanBeControlled(Motion, Mistaken, rule="refusal.in-sequence"):
    """A child of a sequence can be controlled directly."""

    def check_not_in_sequence(self) -> None:
        pass

    def check_adoption(self) -> None:
        refuse_if(self.in_sequence, "in_sequence")
        super().check_adoption()


class ChildJoinsTwoSequences(Motion, Mistaken, rule="refusal.in-sequence"):
    """A child of one sequence can be added to another."""

    def check_adoption(self) -> None:
        if not self.in_sequence:
            super().check_adoption()


class InfiniteCompleteDoesNothing(Motion, Mistaken, rule="refusal.infinite"):
    """Completing an infinite motion does nothing, instead of being refused."""

    def complete(self) -> None:
        if not (self.timeline.is_infinite and self.is_playing):
            super().complete()


class InfiniteCompleteEndsMotion(Motion, Mistaken, rule="refusal.infinite"):
    """Completing an infinite motion ends it, instead of being refused."""

    def complete(self) -> None:
        if self.timeline.is_infinite and self.is_playing:
            self.status = Status.COMPLETED
            self.announce_end(self.curve.ease(1), self.completed_loops)
        else:
            super().complete()


class InfiniteChildAccepted(Motion, Mistaken, rule="refusal.infinite"):
    """An infinite motion can be added to a sequence, where it plays once."""

    def adopt(self) -> None:
        if self.timeline.is_infinite and self.status is Status.SCHEDULED:
            self.timeline.loops = 1
        super().adopt()


class RunningChildAccepted(Motion, Mistaken, rule="refusal.running"):
    """A motion that has already started can be added to a sequence."""

    def check_adoption(self) -> None:
        self.check_not_gone()
        self.check_not_in_sequence()
        refuse_if(not self.is_playing, "running")
        refuse_if(self.timeline.is_infinite, "infinite")


class InfiniteBeforeFinished(Motion, Mistaken, rule="refusal.precedence"):
    """Completing a canceled infinite motion is refused as infinite instead of finished."""

    def check_complete(self) -> None:
        self.check_not_gone()
        refuse_if(self.timeline.is_infinite, "infinite")
        super().check_complete()


class InSequenceBeforeFinished(Motion, Mistaken, rule="refusal.precedence"):
    """Completing a child that has completed is refused as in_sequence instead of finished."""

    def check_complete(self) -> None:
        self.check_not_in_sequence()
        super().check_complete()


class InfiniteBeforeRunning(Motion, Mistaken, rule="refusal.precedence"):
    """Adding a started infinite motion to a sequence is refused as infinite instead of running."""

    def check_adoption(self) -> None:
        self.check_not_gone()
        refuse_if(self.timeline.is_infinite, "infinite")
        super().check_adoption()
