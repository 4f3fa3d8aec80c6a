"""Cases and their steps. Names are those of the adapter protocol, so these types are also its wire format."""

import math
from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import force_setattr, replace

from .binary32 import round32

Kind = Literal[
    "float", "double", "int", "punch", "long", "vector", "color", "rect", "quaternion", "shake", "text"
]
Scramble = Literal["None", "Uppercase", "Lowercase", "Numerals", "All", "Custom"]
#: The events that can have a callback.
Trigger = Literal["value", "loop", "complete", "cancel"]
#: A `from` or a `to`: a number, the components of a value, or a text.
Endpoint = int | float | tuple[float, ...] | str
Tangent = float | Literal["Infinity", "-Infinity"]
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
#: The fields of `create` that only some kinds have.
KINDS_OF_FIELD: dict[str, tuple[Kind, ...]] = {
    "rounding": ("int", "long"),
    "frequency": ("punch", "shake"),
    "damping_ratio": ("punch", "shake"),
    "seed": ("shake", "text"),
    "rich_text": ("text",),
    "scramble": ("text",),
    "scramble_characters": ("text",),
}
#: The fields that the protocol leaves out when they are not used.
OPTIONAL_FIELDS = ("on", "cancel_on_error", "dispatcher", "curve", "scramble_characters")


def _hold_as_binary32(step: Struct, *names: str) -> None:
    for name in names:
        force_setattr(step, name, round32(getattr(step, name)))


class Key(Struct, frozen=True, omit_defaults=True):
    """A key of a curve. A missing weight is ⅓, and an infinite tangent makes its segment a step."""

    time: float
    value: float
    in_tangent: Tangent
    out_tangent: Tangent
    in_weight: float | None = None
    out_weight: float | None = None

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if (given := getattr(self, name)) is not None:
                number = round32(float(given))
                if name.endswith("tangent") and math.isinf(number):
                    force_setattr(self, name, "Infinity" if number > 0 else "-Infinity")
                else:
                    force_setattr(self, name, number)


class Reaction(Struct, frozen=True):
    """What a callback does at the `nth` firing of an event: it makes steps, and may then throw."""

    event: Trigger
    nth: int = 1
    steps: "tuple[CallbackStep, ...]" = ()
    throws: bool = False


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
    on: tuple[Reaction, ...] = ()
    #: None is the default dispatcher.
    dispatcher: str | None = None

    def __post_init__(self) -> None:
        _hold_as_binary32(self, "delay")
        if self.skip_values_during_delay is UNSET:
            force_setattr(self, "skip_values_during_delay", self.delay != 0)


class Create(Timing, frozen=True, tag="create"):
    """Creates a motion from `start` to `end`, which the protocol calls `from` and `to`."""

    motion: str = "m"
    kind: Kind = "float"
    start: Endpoint = field(default=0.0, name="from")
    end: Endpoint = field(default=1.0, name="to")
    duration: float = 1.0
    rounding: Rounding = "ToEven"
    frequency: int = 10
    damping_ratio: float = 1.0
    seed: int = 0
    rich_text: bool = False
    scramble: Scramble = "None"
    scramble_characters: str | None = None
    #: Takes the place of the ease.
    curve: tuple[Key, ...] | None = None
    cancel_on_error: bool = False
    #: The name of a target that other motions write to as well. It is not sent to an adapter.
    target: str | None = None

    def __post_init__(self) -> None:
        Timing.__post_init__(self)
        _hold_as_binary32(self, "duration", "damping_ratio")
        force_setattr(self, "start", _as_held(self.start, self.kind))
        force_setattr(self, "end", _as_held(self.end, self.kind))


def _as_held(endpoint: Endpoint, kind: Kind) -> Endpoint:
    if isinstance(endpoint, tuple | list):
        return tuple(map(round32, endpoint))
    if isinstance(endpoint, str) or (kind == "long" and isinstance(endpoint, int)):
        return endpoint
    number = float(endpoint)
    if kind in ("int", "long"):
        return int(number) if number.is_integer() else number
    return number if kind == "double" else round32(number)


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
    dispatcher: str | None = None
    #: How far a recorded game's scaled clock moved in each frame. It is not sent to an adapter.
    scaled_dt: float | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.scaled_dt is not UNSET:
            # The rules go by `scaled_dt` itself. This is the nearest that a scale can say.
            scale = self.scaled_dt / self.dt if self.dt else 1.0
            force_setattr(self, "time_scale", scale if 0 <= scale < math.inf else 1.0)
        elif self.time_scale != 1:
            _hold_as_binary32(self, "time_scale")

    def lasting(self, dt: float) -> "Tick":
        """With frames of another length, on both clocks."""
        return replace(self, dt=dt, scaled_dt=UNSET if self.scaled_dt is UNSET else dt * self.time_scale)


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
CallbackStep = Create | Sequence | Control
Step = CallbackStep | Tick


class Case(Struct, frozen=True, tag_field="type", tag="case"):
    """Steps that run in an empty world, with both clocks at 0."""

    id: str
    steps: tuple[Step, ...]


def all_steps(steps: Iterable[Step]) -> list[Step]:
    """Each step, followed by those that its callbacks can make."""
    found = []
    for step in steps:
        found.append(step)
        for reaction in getattr(step, "on", ()):
            found += all_steps(reaction.steps)
    return found


def child_names(sequence: Sequence) -> list[str]:
    return [item.motion for item in sequence.items if not isinstance(item, Interval)]
