"""A plain Python port of LitMotion 2.0.2's handling of time, and the default adapter.

It uses only the standard library and shares no arithmetic with the oracle. In reading order:

    timeline   time -> status, loop count and fraction of a loop
    curve      loop count and fraction -> progress, through `eases`
    tween      progress -> value
    motion     state, events, steps and their refusals
    sequence   a target that seeks other motions
    scheduler  clocks, frames and disposal
    adapter    the protocol's messages -> all of the above
"""

from motion_conformance.port.adapter import Parts, Port
from motion_conformance.port.settings import QUIRKS

__all__ = ["QUIRKS", "Parts", "Port"]
