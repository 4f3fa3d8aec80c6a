"""The kinds that are several numbers, which share one progress."""

from typing import ClassVar, Generic, Self

from ...model import Create
from ..arithmetic import Arithmetic, N
from ..ids import rule
from .base import ValueKind, numbers_of


@rule("value.vector")
class Vector(ValueKind[N], Generic[N], frozen=True):
    feature = "kind.vector"
    widths: ClassVar[tuple[int, ...]] = (2, 3, 4)

    start: tuple[N, ...]
    end: tuple[N, ...]

    @classmethod
    def of(cls, ar: Arithmetic[N], create: Create) -> Self:
        return cls(numbers_of(ar, create.start), numbers_of(ar, create.end))

    def value_at(self, ar: Arithmetic[N], progress: N) -> tuple[N, ...]:
        return _each_component(ar, self.start, self.end, progress)


@rule("value.color")
class Color(Vector[N], Generic[N], frozen=True):
    widths = (4,)


@rule("value.rect")
class Rect(Vector[N], Generic[N], frozen=True):
    widths = (4,)


@rule("value.quaternion", "value.quaternion-short-way")
class Quaternion(Vector[N], Generic[N], frozen=True):
    feature = "kind.quaternion"
    widths = (4,)
    has_either_sign = True

    def value_at(self, ar: Arithmetic[N], progress: N) -> tuple[N, ...]:
        end = self.end
        if ar.less(ar.dot32(self.start, end), ar.zero):
            end = tuple(ar.zero - component for component in end)
        return ar.normalised(_each_component(ar, self.start, end, progress))


def _each_component(
    ar: Arithmetic[N], start: tuple[N, ...], end: tuple[N, ...], progress: N
) -> tuple[N, ...]:
    return tuple(ar.lerp32(a, b, progress) for a, b in zip(start, end, strict=True))
