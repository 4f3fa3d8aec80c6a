"""The parameters that every motion has, and the states it can be in."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    SCHEDULED = "Scheduled"
    DELAYED = "Delayed"
    PLAYING = "Playing"
    COMPLETED = "Completed"
    CANCELED = "Canceled"
    DISPOSED = "Disposed"


class DelayType(StrEnum):
    FIRST_LOOP = "FirstLoop"
    EVERY_LOOP = "EveryLoop"


class LoopType(StrEnum):
    RESTART = "Restart"
    FLIP = "Flip"
    YOYO = "Yoyo"
    INCREMENTAL = "Incremental"


@dataclass(slots=True)
class Timing:
    duration: float
    ease: str
    delay: float
    delay_type: DelayType
    skip_values_during_delay: bool
    loops: int
    """How many times the motion plays. Any negative number means for ever."""
    loop_type: LoopType
    immediate_bind: bool
    ignore_time_scale: bool
    cancel_on_error: bool
