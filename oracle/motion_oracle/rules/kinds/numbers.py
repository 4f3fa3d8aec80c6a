"""The kinds that are one number, which goes from `from` to `to`."""

from typing import Generic, Self

from ...model import Create, Rounding
from ..arithmetic import INT_RANGE, LONG_RANGE, Arithmetic, N
from ..ids import rule
from .base import ValueKind, number_of


@rule("value.float", "value.unclamped")
class Float(ValueKind[N], Generic[N], frozen=True):
    start: N
    end: N

    @classmethod
    def of(cls, ar: Arithmetic[N], create: Create) -> Self:
        return cls(number_of(ar, create.start), number_of(ar, create.end))

    def value_at(self, ar: Arithmetic[N], progress: N) -> N:
        return ar.lerp32(self.start, self.end, progress)


@rule("value.double")
class Double(Float[N], Generic[N], frozen=True):
    written_as = "binary64"

    def value_at(self, ar: Arithmetic[N], progress: N) -> N:
        return ar.lerp64(self.start, self.end, progress)


@rule("value.int-to-even", "value.int-away-from-zero", "value.int-directed", "rounding.int")
class Int(ValueKind[N], Generic[N], frozen=True):
    feature = "kind.int"
    written_as = "whole"

    start: N
    end: N
    rounding: Rounding

    @classmethod
    def of(cls, ar: Arithmetic[N], create: Create) -> Self:
        start, end = number_of(ar, create.start), number_of(ar, create.end)
        return cls(ar.binary32(start), ar.binary32(end), create.rounding)

    def value_at(self, ar: Arithmetic[N], progress: N) -> N:
        return ar.to_whole(ar.lerp32(self.start, self.end, progress), self.rounding, INT_RANGE)


@rule("value.long")
class Long(Int[N], Generic[N], frozen=True):
    feature = "kind.long"

    @classmethod
    def of(cls, ar: Arithmetic[N], create: Create) -> Self:
        return cls(number_of(ar, create.start), number_of(ar, create.end), create.rounding)

    def value_at(self, ar: Arithmetic[N], progress: N) -> N:
        return ar.to_whole(ar.lerp64(self.start, self.end, progress), self.rounding, LONG_RANGE)
