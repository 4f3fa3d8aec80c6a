"""From a position to progress, by loop type."""

from .arithmetic import Arithmetic, N
from .eases import eased
from .ids import rule
from .motion import Motion, times32
from .quirks import Quirks
from .timeline import Position


@rule("progress.restart", "progress.flip", "progress.yoyo", "progress.incremental")
@rule("progress.turning-point", "progress.end")
def progress_at(ar: Arithmetic[N], motion: Motion[N], position: Position[N], quirks: Quirks) -> N:
    loop_type, t = motion.given.loop_type, position.t
    if loop_type == "Incremental":
        whole_loops = times32(ar, eased(ar, motion, ar.one, quirks), position.n) if position.n else ar.zero
        return ar.binary32(whole_loops + eased(ar, motion, ar.zero if position.at_end else t, quirks))
    if loop_type == "Restart" or (position.n + position.at_end) % 2 == 0:
        return eased(ar, motion, t, quirks)
    if loop_type == "Flip":
        return ar.binary32(ar.one - eased(ar, motion, t, quirks))
    # Yoyo. LitMotion rounds only the difference, but a port may round `t` first.
    return eased(ar, motion, ar.one - ar.binary32(t), quirks)


@rule("quirk.complete-eases-loop-count")
def progress_on_complete(ar: Arithmetic[N], motion: Motion[N], quirks: Quirks) -> N:
    """The `complete` step does not evaluate, and has a formula of its own."""
    timing, loops = motion.given, motion.given.loops
    if timing.loop_type == "Restart":
        return eased(ar, motion, ar.one, quirks)
    if timing.loop_type != "Incremental":
        return eased(ar, motion, ar.number(loops % 2), quirks)
    if (timing.ease == "Linear" and not motion.curve) or quirks.keeps("complete-eases-loop-count"):
        return eased(ar, motion, ar.number(loops), quirks)
    return times32(ar, eased(ar, motion, ar.one, quirks), loops)
