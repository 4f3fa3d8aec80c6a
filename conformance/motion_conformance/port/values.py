"""The kinds of value, their parameters, and what all tweens have in common."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Protocol, TypeVar

from motion_conformance.port.settings import Settings

Value = float | list[float] | str
End = TypeVar("End")


class Kind(StrEnum):
    FLOAT = "float"
    DOUBLE = "double"
    INT = "int"
    LONG = "long"
    PUNCH = "punch"
    SHAKE = "shake"
    VECTOR = "vector"
    COLOR = "color"
    RECT = "rect"
    QUATERNION = "quaternion"
    TEXT = "text"


class Rounding(StrEnum):
    TO_EVEN = "ToEven"
    AWAY_FROM_ZERO = "AwayFromZero"
    TO_ZERO = "ToZero"
    TO_POSITIVE_INFINITY = "ToPositiveInfinity"
    TO_NEGATIVE_INFINITY = "ToNegativeInfinity"


@dataclass(slots=True)
class Values(Generic[End]):
    kind: Kind
    start: End
    end: End
    """For a punch or a shake, its strength."""
    rounding: Rounding
    frequency: int
    damping_ratio: float
    seed: int
    rich_text: bool
    scramble: str
    scramble_characters: str


class Setter(Protocol):
    def on_bind(self, value: Value) -> None:
        """The write at creation."""

    def on_value(self, value: Value) -> None:
        """Any later write. It may raise `CallbackError`."""


class ValueTarget(Generic[End]):
    """The target of any motion but a sequence: it writes a value through a setter."""

    def __init__(self, values: Values[End], setter: Setter, settings: Settings) -> None:
        self.values = values
        self.setter = setter
        self.math = settings.arithmetic
        self.time = 0.0
        self.kind = (
            f"{values.kind}{len(values.start)}" if isinstance(values.start, list) else values.kind.value
        )

    def bind(self, progress: float) -> None:
        self.setter.on_bind(self.value(progress))

    def write(self, progress: float) -> None:
        self.setter.on_value(self.value(progress))

    def release(self, *, completed: bool) -> None:
        """A tween holds nothing that must end with it."""

    def value(self, progress: float) -> Value:
        raise NotImplementedError
