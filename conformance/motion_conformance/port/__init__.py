"""A plain Python port of LitMotion 2.0.2's behaviour, and the default adapter.

It uses only the standard library and shares no arithmetic with the oracle. In reading order:

    timeline    time -> status, loop count and fraction of a loop
    curve       loop count and fraction -> progress, through `eases` or `keyframes`
    tween       progress -> a number; `components` and `text` give the other kinds of value
    motion      state, deliveries, steps and their refusals
    sequence    a target that seeks other motions
    scheduler   one dispatcher's clocks, frames and disposal
    callbacks   a motion's events, and the steps that they set off
    world       a case's steps -> all of the above
    adapter     the protocol's messages, and the port's options
"""

from motion_conformance.port.adapter import Port
from motion_conformance.port.parts import Parts
from motion_conformance.port.settings import QUIRKS

__all__ = ["QUIRKS", "Parts", "Port"]
