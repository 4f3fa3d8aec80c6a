"""The steps that a case asks for, as they arrive. Times are seconds, and the suite's specification has the meanings."""

from typing import Any, Literal, TypedDict

#: A number, the components of a vector, colour, rect or quaternion, or a text.
Value = float | list[float] | str


class Step(TypedDict):
    """All that `preserve`, `complete`, `cancel`, `pause`, `resume`, `restart`, `reverse` and `revert` have."""

    op: str
    motion: str


class Seek(Step):
    time: float


class SetSpeed(Step):
    speed: float


class Reaction(TypedDict):
    """At the nth firing of an event, its callback makes steps and may then raise. Events.emit sees to all of it."""

    event: Literal["value", "loop", "complete", "cancel", "start", "call"]
    nth: int
    steps: list[Step]
    throws: bool


class _Reactions(TypedDict, total=False):
    on: list[Reaction]


class _OptionalTiming(_Reactions, total=False):
    dispatcher: str  # Missing for the default one.
    reports_start: bool  # Report `start` from the library's start callback.
    kept: bool  # It may be restarted or sought after its end, so the library must not dispose of it.


class Timing(Step, _OptionalTiming):
    ease: str
    delay: float
    delay_type: Literal["FirstLoop", "EveryLoop"]
    skip_values_during_delay: bool
    loops: int  # The number of plays. Negative for a motion that never ends.
    loop_type: Literal["Restart", "Flip", "Incremental", "Yoyo"]
    immediate_bind: bool
    ignore_time_scale: bool


class _Weights(TypedDict, total=False):
    in_weight: float
    out_weight: float


class CurveKey(_Weights):
    """A tangent may be infinite. A missing weight is a third."""

    time: float
    value: float
    in_tangent: float
    out_tangent: float


class _OptionalCreate(TypedDict, total=False):
    curve: list[CurveKey]  # Takes the place of the ease.
    cancel_on_error: bool
    # Of an int or a long.
    rounding: Literal["ToEven", "AwayFromZero", "ToZero", "ToPositiveInfinity", "ToNegativeInfinity"]
    frequency: int  # Of a punch or a shake, as is the next.
    damping_ratio: float
    seed: int  # Of a shake or a text.
    rich_text: bool
    scramble: Literal["None", "Uppercase", "Lowercase", "Numerals", "All", "Custom"]
    scramble_characters: str
    writes_to: str  # The name of a target. Writes are reported under that name.
    reads_start: bool  # The start value is what the target holds when the motion begins, and not `from`.
    relative: bool  # Give the library the end as an offset from the start.


# Each is a Value, in the form that `kind` has. A class cannot have a field named `from`.
_Ends = TypedDict("_Ends", {"from": Any, "to": Any})


class Create(Timing, _Ends, _OptionalCreate):
    kind: Literal[
        "float", "double", "int", "long", "vector", "color", "rect", "quaternion", "punch", "shake", "text"
    ]
    duration: float


class Item(TypedDict, total=False):
    place: Literal["append", "join", "insert", "interval"]
    motion: str  # Of all but an interval.
    at: float  # Of an insert.
    duration: float  # Of an interval.


class Sequence(Timing):
    items: list[Item]


class Call(Step, _Reactions):
    """A child of no length, which fires `call` when its sequence gets to it."""


class Add(Step):
    item: Item


class Remove(Step):
    child: str


class Target(Step):
    """An object that holds a number, for motions to share."""

    value: float


class Use(TypedDict):
    """Asks for one of the hello's variants, for the rest of the case."""

    op: str
    variant: str


class Variant(TypedDict, total=False):
    """Another way in which the library spells the same steps. Only the name is required."""

    name: str
    of: str  # What a case must have for it to matter: an op or a feature. It is "create" if not given.
    lacks: list[str]
    group: str  # Variants of one group are never used together.
    own_path: bool  # The value takes another path between the same ends in the same time.


class State(TypedDict, total=False):
    """Give the fields that the hello declares."""

    status: Literal["Scheduled", "Delayed", "Playing", "Completed", "Canceled", "Disposed"]
    time: float
    completed_loops: int
    active: bool
    playing: bool
