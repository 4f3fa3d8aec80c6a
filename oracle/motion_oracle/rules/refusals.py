"""When a step is refused. The first refusal that applies counts, and a refused step changes nothing."""

from ..errors import UnspecifiedError
from ..model import Cancel, Complete, Control, Preserve, Seek
from ..trace import Refusal
from .arithmetic import N
from .motion import Motion, State
from .quirks import Quirks


def refuse_step(
    step: Control, motion: Motion[N], state: State[N], is_child: bool, quirks: Quirks
) -> Refusal | None:
    if motion.children is not None and not state.active and isinstance(step, Seek | Preserve):
        raise UnspecifiedError(
            f"the step seeks or preserves sequence '{motion.name}' when it is no longer active"
        )
    if state.status == "Disposed":
        return "gone"
    if _is_too_late(step, state, quirks):
        return "finished"
    if is_child:
        return "in_sequence"
    if isinstance(step, Complete) and motion.given.loops < 0:
        return "infinite"
    return None


def _is_too_late(step: Control, state: State[N], quirks: Quirks) -> bool:
    if isinstance(step, Seek):
        return not state.active and not quirks.keeps("seek-revives")
    if isinstance(step, Complete):
        return not state.playing
    return isinstance(step, Cancel) and not state.active


def refuse_child(motion: Motion[N], state: State[N], is_child: bool) -> Refusal | None:
    """Whether a motion can be added to a sequence."""
    if state.status == "Disposed":
        return "gone"
    if is_child:
        return "in_sequence"
    if state.status != "Scheduled":
        return "running"
    if motion.given.loops < 0:
        return "infinite"
    return None


def require_sequence_alive(child: str, outermost: State[N]) -> None:
    if not outermost.active:
        raise UnspecifiedError(f"the step uses '{child}' after its sequence has finished")


def require_first_item(index: int, child: str) -> None:
    """Called for a refused item, with its index among those that name a motion."""
    if index > 0:
        raise UnspecifiedError(f"the sequence refuses '{child}' after it has taken earlier items")
