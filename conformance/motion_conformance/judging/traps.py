"""The traps that a case hit. They change no verdict."""

from msgspec import Struct

from motion_oracle import Case, Tick
from motion_oracle.acceptance.recording import RecordingVerdict

from ..specification.traps import UNSPECIFIED


class Trap(Struct, frozen=True, omit_defaults=True):
    case: str
    #: An index, as in a difference.
    step: int
    motion: str
    rule: str
    #: In a tick of several frames, the index of the first that hit it.
    frame: int | None = None
    #: Of an unspecified step: what it does, and the motions that are not judged from there on.
    reason: str | None = None
    unjudged: tuple[str, ...] = ()


def traps_of(case: Case, verdict: RecordingVerdict) -> tuple[Trap, ...]:
    found = [
        Trap(case.id, gap.step, gap.motion, UNSPECIFIED, reason=gap.reason, unjudged=gap.unjudged)
        for gap in verdict.gaps
    ]
    for hit in verdict.traps:
        step = case.steps[hit.step]
        frame = hit.frame if isinstance(step, Tick) and step.frames > 1 else None
        found.append(Trap(case.id, hit.step, hit.motion, hit.rule, frame))
    return tuple(sorted(found, key=lambda trap: trap.step))
