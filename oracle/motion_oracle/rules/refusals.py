"""When a step is refused. The first refusal that applies counts, and a refused step changes nothing."""

from ..model import Cancel, Complete, Control, Seek
from ..trace import Refusal
from .arithmetic import N
from .ids import rule
from .quirks import Quirks
from .state import State


@rule("refusal.precedence", "refusal.gone", "refusal.in-sequence", "refusal.infinite")
def refuse_step(step: Control, m: State[N], quirks: Quirks) -> Refusal | None:
    if m.status == "Disposed":
        return "gone"
    if _is_too_late(step, m, quirks):
        return "finished"
    if m.in_sequence:
        return "in_sequence"
    if isinstance(step, Complete) and m.motion.given.loops < 0:
        return "infinite"
    return None


@rule("refusal.finished", "quirk.seek-revives", "preserve.after-finish")
def _is_too_late(step: Control, m: State[N], quirks: Quirks) -> bool:
    if isinstance(step, Seek):
        return not m.active and not quirks.keeps("seek-revives")
    if isinstance(step, Complete):
        return not m.playing
    return isinstance(step, Cancel) and not m.active


@rule("refusal.running")
def refuse_child(m: State[N]) -> Refusal | None:
    """Whether a motion can be added to a sequence."""
    if m.status == "Disposed":
        return "gone"
    if m.in_sequence:
        return "in_sequence"
    if m.status != "Scheduled":
        return "running"
    if m.motion.given.loops < 0:
        return "infinite"
    return None
