"""The traps in what `eval` shows. They come from the bundled port, which rounds and takes turns as LitMotion does."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from motion_oracle import Case, Complete, Create, OracleError, Seek, Tick
from motion_oracle.acceptance.observations import EVERYTHING
from motion_oracle.acceptance.recording import RecordingVerdict
from motion_oracle.model import Step

from ..judging.traps import Trap, traps_of
from .port_run import port_trace

#: `--fps` can follow a motion for longer, but judging all of that would take many seconds.
MOST_WATCHED_FRAMES = 40_000


def case_traps(case: Case, corrected: tuple[str, ...]) -> tuple[Trap, ...]:
    with suppress(OracleError):
        trace, focus = port_trace(case, corrected), [EVERYTHING] * len(case.steps)
        return traps_of(case, RecordingVerdict(case, trace, focus, corrected, 0.0, update_order=True))
    return ()


def reading_traps(motion: Create, text: str, time: float | None, corrected: tuple[str, ...]) -> list[Trap]:
    """At a time, or with None on `complete`. The case is named for the row, as `text` has it."""
    step = Complete(motion.motion) if time is None else Seek(motion.motion, time)
    # A row shows no events, and is not meant as a seek.
    return [
        trap
        for trap in _after(motion, step, f"at {text}", corrected)
        if trap.rule != "quirk.seek-drops-loop-event"
    ]


def frame_traps(motion: Create, dt: float, frames: int, corrected: tuple[str, ...]) -> list[Trap]:
    tick = Tick(dt, frames=min(frames, MOST_WATCHED_FRAMES))
    return [replace(trap, frame=trap.frame or 0) for trap in _after(motion, tick, "frames", corrected)]


def _after(motion: Create, step: Step, name: str, corrected: tuple[str, ...]) -> Iterable[Trap]:
    return case_traps(Case(name, (motion, step)), corrected)


def motion_place(trap: Trap) -> str:
    return f"{trap.motion} {trap.case if trap.frame is None else f'in frame {trap.frame + 1}'}"
