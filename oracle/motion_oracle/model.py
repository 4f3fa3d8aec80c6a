"""Cases and their steps. Names are those of the adapter protocol, so these types are also its wire format."""

from typing import Literal, get_args

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import force_setattr

from .binary32 import round32

Kind = Literal["float", "double", "int", "punch"]
DelayType = Literal["FirstLoop", "EveryLoop"]
LoopType = Literal["Restart", "Flip", "Yoyo", "Incremental"]
Rounding = Literal["ToEven", "AwayFromZero", "ToZero", "ToPositiveInfinity", "ToNegativeInfinity"]
Ease = Literal[
    "Linear",
    "InSine", "OutSine", "InOutSine",
    "InQuad", "OutQuad", "InOutQuad",
    "InCubic", "OutCubic", "InOutCubic",
    "InQuart", "OutQuart", "InOutQuart",
    "InQuint", "OutQuint", "InOutQuint",
    "InExpo", "OutExpo", "InOutExpo",
    "InCirc", "OutCirc", "InOutCirc",
    "InElastic", "OutElastic", "InOutElastic",
    "InBack", "OutBack", "InOutBack",
    "InBounce", "OutBounce", "InOutBounce",
]  # fmt: skip
EASES: tuple[Ease, ...] = get_args(Ease)
KIND_OF_FIELD = {"rounding": "int", "frequency": "punch", "damping_ratio": "punch"}


def _hold_as_binary32(step: Struct, *names: str) -> None:
    for name in names:
        force_setattr(step, name, round32(getattr(step, name)))


class Timing(Struct, frozen=True, kw_only=True, tag_field="op"):
    """What a motion and a sequence have in common. Any negative `loops` means infinite."""

    ease: Ease = "Linear"
    delay: float = 0.0
    delay_type: DelayType = "FirstLoop"
    skip_values_during_delay: bool | UnsetType = UNSET
    loops: int = 1
    loop_type: LoopType = "Restart"
    immediate_bind: bool = True
    ignore_time_scale: bool = False

    def __post_init__(self) -> None:
        _hold_as_binary32(self, "delay")
        if self.skip_values_during_delay is UNSET:
            force_setattr(self, "skip_values_during_delay", self.delay != 0)


class Create(Timing, frozen=True, tag="create"):
    """Creates a motion from `start` to `end`, which the protocol calls `from` and `to`."""

    motion: str = "m"
    kind: Kind = "float"
    start: int | float = field(default=0.0, name="from")
    end: int | float = field(default=1.0, name="to")
    duration: float = 1.0
    rounding: Rounding = "ToEven"
    frequency: int = 10
    damping_ratio: float = 1.0

    def __post_init__(self) -> None:
        Timing.__post_init__(self)
        _hold_as_binary32(self, "duration", "damping_ratio")
        for name in ("start", "end"):
            number = float(getattr(self, name))
            if self.kind in ("float", "punch"):
                number = round32(number)
            force_setattr(self, name, int(number) if self.kind == "int" and number.is_integer() else number)


class Append(Struct, frozen=True, tag_field="place", tag="append"):
    motion: str


class Join(Struct, frozen=True, tag_field="place", tag="join"):
    motion: str


class Insert(Struct, frozen=True, tag_field="place", tag="insert"):
    motion: str
    at: float

    def __post_init__(self) -> None:
        _hold_as_binary32(self, "at")


class Interval(Struct, frozen=True, tag_field="place", tag="interval"):
    duration: float

    def __post_init__(self) -> None:
        _hold_as_binary32(self, "duration")


Item = Append | Join | Insert | Interval


class Sequence(Timing, frozen=True, tag="sequence"):
    motion: str
    items: tuple[Item, ...] = ()


class Tick(Struct, frozen=True, tag_field="op", tag="tick"):
    dt: float
    time_scale: float = 1.0
    frames: int = 1

    def __post_init__(self) -> None:
        if self.time_scale != 1:
            _hold_as_binary32(self, "time_scale")


class Seek(Struct, frozen=True, tag_field="op", tag="seek"):
    motion: str
    time: float


class SetSpeed(Struct, frozen=True, tag_field="op", tag="set_speed"):
    motion: str
    speed: float

    def __post_init__(self) -> None:
        _hold_as_binary32(self, "speed")


class Preserve(Struct, frozen=True, tag_field="op", tag="preserve"):
    motion: str


class Complete(Struct, frozen=True, tag_field="op", tag="complete"):
    motion: str


class Cancel(Struct, frozen=True, tag_field="op", tag="cancel"):
    motion: str


Control = Seek | SetSpeed | Preserve | Complete | Cancel
Step = Create | Sequence | Tick | Control


class Case(Struct, frozen=True, tag_field="type", tag="case"):
    """Steps that run in an empty world, with both clocks at 0."""

    id: str
    steps: tuple[Step, ...]
