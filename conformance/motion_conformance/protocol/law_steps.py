"""The steps and fields that LitMotion lacks. Only the laws send them, and the oracle never sees them."""

from typing import Literal

from msgspec import UNSET, Struct
from msgspec.structs import force_setattr

from motion_oracle import Case, Create, Event, Insert, Interval, Reaction, Sequence, StepTrace
from motion_oracle.model import Item, Timing
from motion_oracle.trace import EventKind

#: The fields below that are left out of a message when they are not used.
OPTIONAL_LAW_FIELDS = ("reports_start", "kept", "writes_to", "reads_start", "relative")


class _Unrounded(Struct, frozen=True):
    """A program's times are sent as people type them, such as 0.1, and not as binary32 holds them."""

    def __post_init__(self) -> None:
        if isinstance(self, Timing) and self.skip_values_during_delay is UNSET:
            force_setattr(self, "skip_values_during_delay", self.delay != 0)


class ProgramCreate(_Unrounded, Create, frozen=True, tag="create", tag_field="op"):
    reports_start: bool = False
    #: It may be restarted or sought after its end, so the library must not dispose of it.
    kept: bool = False
    #: The name of a `Target`, under which its writes are reported.
    writes_to: str | None = None
    #: The start value is what the target holds when the motion begins.
    reads_start: bool = False
    #: The library is given the end as an offset from the start.
    relative: bool = False


class ProgramSequence(_Unrounded, Sequence, frozen=True, tag="sequence", tag_field="op"):
    reports_start: bool = False
    kept: bool = False


class ProgramInsert(_Unrounded, Insert, frozen=True, tag="insert", tag_field="place"):
    pass


class ProgramInterval(_Unrounded, Interval, frozen=True, tag="interval", tag_field="place"):
    pass


class Use(Struct, frozen=True, tag_field="op", tag="use"):
    """Asks for one of the hello's variants, for the rest of the case."""

    variant: str


class Target(Struct, frozen=True, tag_field="op", tag="target"):
    motion: str
    value: float


class Call(Struct, frozen=True, tag_field="op", tag="call"):
    """A child of no length, which fires `call` when its sequence gets to it."""

    motion: str
    on: tuple[Reaction, ...] = ()


class Add(Struct, frozen=True, tag_field="op", tag="add"):
    motion: str
    item: Item


class Remove(Struct, frozen=True, tag_field="op", tag="remove"):
    motion: str
    child: str


class Pause(Struct, frozen=True, tag_field="op", tag="pause"):
    motion: str


class Resume(Struct, frozen=True, tag_field="op", tag="resume"):
    motion: str


class Restart(Struct, frozen=True, tag_field="op", tag="restart"):
    motion: str


class Reverse(Struct, frozen=True, tag_field="op", tag="reverse"):
    motion: str


class Revert(Struct, frozen=True, tag_field="op", tag="revert"):
    motion: str


class LawRequest(Case, frozen=True, omit_defaults=True, tag_field="type", tag="case"):
    """Its answer may have the events of `LawEvent`."""

    #: No state will be read, so an adapter may save the time of reporting them.
    without_states: bool = False


class LawEvent(Event, frozen=True, gc=False, omit_defaults=True):
    event: EventKind | Literal["start", "call"]  # type: ignore[assignment]


class LawStepTrace(StepTrace, frozen=True, gc=False, omit_defaults=True):
    events: tuple[LawEvent, ...] = ()
