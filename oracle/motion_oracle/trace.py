"""What a library reports of each step."""

from typing import Literal

from msgspec import Struct

Status = Literal["Scheduled", "Delayed", "Playing", "Completed", "Canceled", "Disposed"]
Refusal = Literal["gone", "finished", "in_sequence", "infinite", "running"]
EventKind = Literal["value", "loop", "complete", "cancel", "refused", "error"]
#: JSON has no NaN or infinity, so they travel as strings. `float()` reads all three.
WireNumber = float | Literal["NaN", "Infinity", "-Infinity"]
#: A written value: a number (which may be one of those strings), its components, or a text.
WireValue = float | str | tuple[WireNumber, ...]


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    motion: str
    event: EventKind
    value: WireValue | None = None
    loops: int | float | None = None
    frame: int | None = None
    #: Why a callback's step was refused.
    error: Refusal | None = None


class MotionState(Struct, frozen=True, gc=False, omit_defaults=True):
    status: Status | None = None
    time: WireNumber | None = None
    completed_loops: int | float | None = None
    active: bool | None = None
    playing: bool | None = None


class StepTrace(Struct, frozen=True, gc=False, omit_defaults=True):
    events: tuple[Event, ...] = ()
    error: Refusal | None = None
    motions: dict[str, MotionState] | None = None
