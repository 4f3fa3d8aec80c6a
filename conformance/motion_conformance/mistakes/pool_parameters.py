"""Mistakes in which a new motion inherits a parameter from the last owner of its slot: one for each parameter."""

from typing import ClassVar

from motion_conformance.mistakes.mistake import Mistaken, add_mistake
from motion_conformance.mistakes.pool import PooledWorld
from motion_conformance.port.motion import Motion
from motion_conformance.port.wire import Message

RULE = "pool.own-parameters"
#: By the mistake's name: the field of the step, its default, and the words for it.
PARAMETERS: dict[str, tuple[str, object, str]] = {
    "inherits-from": ("from", 0, "the start value"),
    "inherits-to": ("to", 1, "the end value"),
    "inherits-duration": ("duration", 1, "the duration"),
    "inherits-delay": ("delay", 0, "the delay"),
    "inherits-loops": ("loops", 1, "the number of loops"),
    "inherits-ease": ("ease", "Linear", "the ease"),
    "inherits-loop-type": ("loop_type", "Restart", "the loop type"),
    "inherits-delay-type": ("delay_type", "FirstLoop", "the delay type"),
    "inherits-skipping": ("skip_values_during_delay", False, "skip_values_during_delay"),
    "inherits-deferred-bind": ("immediate_bind", True, "immediate_bind"),
    "inherits-clock": ("ignore_time_scale", False, "ignore_time_scale"),
    "inherits-rounding": ("rounding", "ToEven", "the rounding mode"),
    "inherits-frequency": ("frequency", 10, "the frequency"),
    "inherits-damping": ("damping_ratio", 1, "the damping ratio"),
    "inherits-seed": ("seed", 0, "the seed"),
    "inherits-curve": ("curve", None, "the curve"),
    "inherits-dispatcher": ("dispatcher", None, "the dispatcher"),
    "inherits-cancel-on-error": ("cancel_on_error", False, "cancel_on_error"),
    "inherits-rich-text": ("rich_text", False, "rich_text"),
    "inherits-scramble": ("scramble", "None", "the scramble mode"),
}


class KeepsParameter(PooledWorld):
    """Sets `parameter` only when it is not the default, as a builder does that is never reset."""

    parameter: ClassVar[str]
    default: ClassVar[object] = None

    def inherited_step(self, old: Message, new: Message) -> Message:
        left, wanted = (step.get(self.parameter, self.default) for step in (old, new))
        if not self.keeps(left, wanted):
            return new
        # The ends of one kind of value are no use to another.
        if self.parameter in ("from", "to") and (old["kind"] != new["kind"] or isinstance(old["to"], list)):
            return new
        return new | {self.parameter: left}

    def keeps(self, old: object, new: object) -> bool:
        return new == self.default


for name, (parameter, default, words) in PARAMETERS.items():
    symptom = f"A new motion inherits {words} of a disposed one, unless it sets its own."
    add_mistake(KeepsParameter, name, RULE, symptom, parameter=parameter, default=default)


class InheritsAlphabet(KeepsParameter, Mistaken, rule=RULE):
    """A new motion draws from the alphabet of a disposed one, not from its own."""

    parameter = "scramble_characters"

    def keeps(self, old: object, new: object) -> bool:
        return old is not None


class SequenceInheritsLoops(KeepsParameter, Mistaken, rule=RULE):
    """A new sequence inherits the number of loops of a disposed one, unless it sets its own."""

    pooled, parameter, default = "sequence", "loops", 1


class InheritsWritingInDelay(PooledWorld, Mistaken, rule=RULE):
    """A new motion writes during its delay if the last in its slot did."""

    def reuse(self, old: Motion, new: Motion) -> None:
        if old.timing.delay and not old.timing.skip_values_during_delay:
            new.timing.skip_values_during_delay = False
