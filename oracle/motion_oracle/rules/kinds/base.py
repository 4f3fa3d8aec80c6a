"""What every kind of value has, and the forms that a value can take."""

from fractions import Fraction
from typing import ClassVar, Generic, Literal, Self, TypeAlias

from msgspec import Struct

from ...model import Create, Endpoint
from ..arithmetic import Arithmetic, N


class Shaken(Struct, Generic[N], frozen=True, gc=False):
    """The value of a shake: each component is its `centre`, plus its `swing` times a random number in −1…1."""

    centre: tuple[N, ...]
    swing: tuple[N, ...]


class Scrambled(Struct, frozen=True, gc=False):
    """The value of a scrambled text: `shown`, and then `count` random characters of the `alphabet`."""

    shown: str
    count: int
    alphabet: str


Value: TypeAlias = N | tuple[N, ...] | str | Shaken[N] | Scrambled
ExactValue: TypeAlias = Value[Fraction]


class ValueKind(Struct, Generic[N], frozen=True):
    """The class says what holds for a kind. An instance has one motion's ends, in the arithmetic at hand."""

    #: What an adapter declares to be sent this kind.
    feature: ClassVar[str | None] = None
    #: The form in which a library writes it, which decides what is accepted.
    written_as: ClassVar[Literal["binary32", "binary64", "whole", "text"]] = "binary32"
    #: How many numbers `from` and `to` may have. One number is written without a list.
    widths: ClassVar[tuple[int, ...]] = (1,)
    #: Whether the negated value is accepted too.
    has_either_sign: ClassVar[bool] = False

    @classmethod
    def of(cls, ar: Arithmetic[N], create: Create) -> Self:
        raise NotImplementedError

    def value_at(self, ar: Arithmetic[N], progress: N) -> Value[N]:
        raise NotImplementedError

    @classmethod
    def is_random(cls, create: Create) -> bool:
        return False

    @classmethod
    def features(cls, create: Create) -> list[str]:
        """What an adapter must declare to be sent these values."""
        return [cls.feature] if cls.feature else []


def components_of(endpoint: Endpoint) -> tuple[float, ...]:
    assert not isinstance(endpoint, str)
    return endpoint if isinstance(endpoint, tuple) else (endpoint,)


def numbers_of(ar: Arithmetic[N], endpoint: Endpoint) -> tuple[N, ...]:
    return tuple(map(ar.number, components_of(endpoint)))


def number_of(ar: Arithmetic[N], endpoint: Endpoint) -> N:
    assert not isinstance(endpoint, str | tuple)
    return ar.number(endpoint)


def value_given(ar: Arithmetic[N], endpoint: Endpoint) -> Value[N]:
    if isinstance(endpoint, str):
        return endpoint
    return numbers_of(ar, endpoint) if isinstance(endpoint, tuple) else ar.number(endpoint)
