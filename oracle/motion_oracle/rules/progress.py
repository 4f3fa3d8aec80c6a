"""From a position to progress, by loop type."""

from ..model import Timing
from .arithmetic import Arithmetic, N
from .eases import eased
from .motion import times32
from .quirks import Quirks
from .timeline import Position


def progress_at(ar: Arithmetic[N], timing: Timing, position: Position[N]) -> N:
    ease, loop_type, t = timing.ease, timing.loop_type, position.t
    if loop_type == "Incremental":
        whole_loops = times32(ar, eased(ar, ease, ar.one), position.n)
        return ar.binary32(whole_loops + eased(ar, ease, ar.zero if position.at_end else t))
    odd = (position.n + position.at_end) % 2 == 1
    if odd and loop_type == "Flip":
        return ar.binary32(ar.one - eased(ar, ease, t))
    if odd and loop_type == "Yoyo":
        return eased(ar, ease, ar.one - t)
    return eased(ar, ease, t)


def progress_on_complete(ar: Arithmetic[N], timing: Timing, quirks: Quirks) -> N:
    """The `complete` step does not evaluate, and has a formula of its own."""
    ease, loops = timing.ease, timing.loops
    if timing.loop_type == "Restart":
        return eased(ar, ease, ar.one)
    if timing.loop_type != "Incremental":
        return eased(ar, ease, ar.number(loops % 2))
    if ease == "Linear" or quirks.keeps("complete-eases-loop-count"):
        return eased(ar, ease, ar.number(loops))
    return times32(ar, eased(ar, ease, ar.one), loops)
