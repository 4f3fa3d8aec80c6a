"""How much room and time an answer gets. Both grow with the case, so that any case within the limits fits."""

from motion_oracle import Case, Tick
from motion_oracle.model import Timing

from .messages import MAX_LINE_BYTES

#: The largest size that the oracle judges, were no motion ever disposed.
MOST_ENTRIES = 10_000_000
#: An event and a state, with room to spare.
_BYTES_AN_ENTRY = 256
_ENTRIES_A_TIMEOUT = 100_000


def entries_of(case: Case) -> int:
    """Each frame and each other step, counted once for each motion that has been created by then."""
    motions = entries = 0
    for step in case.steps:
        motions += isinstance(step, Timing)
        entries += motions * step.frames if isinstance(step, Tick) else motions
    return entries


def line_limit(case: Case) -> int:
    return max(MAX_LINE_BYTES, _BYTES_AN_ENTRY * min(entries_of(case), MOST_ENTRIES))


def time_limit(case: Case, timeout: float) -> float:
    return timeout * max(1, min(entries_of(case), MOST_ENTRIES) // _ENTRIES_A_TIMEOUT)
