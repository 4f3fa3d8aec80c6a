"""The parameters of one case of a law. Its id spells them out, so any case can be run again from its id."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import astuple

from motion_oracle.model import DelayType, Ease, LoopType

#: Frames a second. An eighth of a second is exact in binary32 and in milliseconds, so no clock has to round it.
EXACT_RATE = 8

_Frames = Annotated[int, Meta(ge=0, le=1000)]
_Value = Annotated[float, Meta(ge=-(2**16), le=2**16, multiple_of=0.125)]


class Scenario(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One motion, and what is done to it. Times count frames. A law ignores the fields that it has no use for."""

    #: Which form of the law this is. Each law has its own names.
    way: str = ""
    kind: Literal["float", "double", "int", "long", "punch"] = "float"
    start: _Value = field(default=0.0, name="from")
    end: _Value = field(default=1.0, name="to")
    ease: Ease = "Linear"
    duration: _Frames = 8
    delay: _Frames = 0
    delay_type: DelayType = "FirstLoop"
    loops: Annotated[int, Meta(ge=-1, le=10_000)] = 1
    loop_type: LoopType = "Restart"
    #: The motion is a `child` of a sequence, or of a `nested` one; or an `outer` sequence has its delay and loops.
    inside: Literal["", "child", "nested", "outer"] = ""
    #: Where in the sequence the child is.
    place: _Frames = 0
    rate: Annotated[int, Meta(ge=EXACT_RATE, le=240)] = EXACT_RATE
    #: When the law looks or acts, and a time that it visits before that.
    time: _Frames = 0
    earlier: _Frames = 0
    speed: Annotated[float, Meta(ge=-4, le=4, multiple_of=0.25)] = 1.0
    #: How many other motions there are, or how many loops go by.
    count: Annotated[int, Meta(ge=1, le=10_000)] = 1
    #: Whether the other motions are created after this one.
    newer: bool = False

    @property
    def is_whole(self) -> bool:
        return self.kind in ("int", "long")

    @property
    def lead(self) -> int:
        """The frames before the value first moves."""
        return self.place + self.delay

    @property
    def period(self) -> int:
        return self.duration + self.gap

    @property
    def gap(self) -> int:
        """The frames between two loops."""
        return self.delay if self.delay_type == "EveryLoop" else 0

    @property
    def may_have_gaps(self) -> bool:
        """Libraries differ in which loops a delay comes before, whatever its type."""
        return self.delay > 0 and self.loops != 1

    @property
    def is_endless(self) -> bool:
        return self.loops < 0

    @property
    def length(self) -> int:
        """When the last loop ends. Not for an endless motion."""
        return self.lead + self.loops * self.period - self.gap

    def runs_past(self, time: int) -> bool:
        return self.is_endless or time < self.length

    def is_clear(self, time: int) -> bool:
        """Whether every design is in the middle of a loop then, even one whose first frame only starts the clock.

        On a boundary or in a delay, sound libraries differ in what they show, and may hold an old value.
        """
        if time < self.lead or not self.duration or not self.runs_past(time):
            return False
        return 2 <= (time - self.lead) % self.period < self.duration

    def next_clear(self, time: int) -> int | None:
        later = range(time + 1, max(time, self.lead) + self.period + 2)
        return next(filter(self.is_clear, later), None)

    @property
    def makes_sense(self) -> bool:
        """Whether the parameters make sense together, and mean the same to every library."""
        is_child = self.inside in ("child", "nested")
        faults = (
            self.loops == 0,
            self.delay_type == "EveryLoop" and not self.delay,
            self.is_whole and (self.start % 1 or self.end % 1),
            self.is_whole and abs(self.end - self.start) < 100,
            self.kind == "punch" and (self.loop_type != "Restart" or self.ease not in ("Linear", "OutQuad")),
            self.is_endless and (is_child or not self.duration),
            self.place and not is_child,
            self.inside == "outer" and (self.loop_type == "Incremental" or not self.duration),
            # It would end on its child's start, which a library may count as before the child, and not write.
            self.inside == "outer" and self.loop_type != "Restart" and self.loops % 2 == 0,
            not self.is_endless and self.length > 100_000,
        )
        return not any(faults)

    def spelt(self) -> str:
        fields = {name: value for name, value in given(self).items() if name != "way"}
        words = [self.way, spelt_fields({_SPELLING[name]: value for name, value in fields.items()})]
        return ",".join(filter(None, words)) or "plain"


_SPELLING = dict(zip(Scenario.__struct_fields__, Scenario.__struct_encode_fields__, strict=True))


def given(struct: Struct) -> dict[str, object]:
    """The fields that are not at their default."""
    names, defaults = struct.__struct_fields__, struct.__struct_defaults__
    usual = dict(zip(names[len(names) - len(defaults) :], defaults, strict=True))
    return {
        name: value for name, value in zip(names, astuple(struct), strict=True) if value != usual.get(name)
    }


def spelt_fields(fields: dict[str, object]) -> str:
    def spelt(value: object) -> str:
        return str(value).lower() if isinstance(value, bool) else str(value).removesuffix(".0")

    return ",".join(f"{name}={spelt(value)}" for name, value in fields.items())


def read_scenario(text: str) -> Scenario | None:
    """The scenario that is spelt just so, if there is one."""
    pairs = (
        word.partition("=")[::2] if "=" in word else ("way", word)
        for word in text.split(",")
        if word != "plain"
    )
    try:
        scenario = msgspec.convert(dict(pairs), Scenario, strict=False)
    except msgspec.ValidationError:
        return None
    return scenario if scenario.spelt() == text else None
