"""The kinds that swing around `from`, with `to` as their strength."""

from typing import Generic, Self

from ...model import Create
from ..arithmetic import Arithmetic, N
from ..ids import rule
from .base import Shaken, Value, ValueKind, numbers_of


@rule("value.punch", "value.punch-components")
class Punch(ValueKind[N], Generic[N], frozen=True):
    feature = "kind.punch"
    widths = (1, 2, 3)

    centre: tuple[N, ...]
    strength: tuple[N, ...]
    frequency: int
    damping_ratio: float

    @classmethod
    def of(cls, ar: Arithmetic[N], create: Create) -> Self:
        centre, strength = numbers_of(ar, create.start), numbers_of(ar, create.end)
        return cls(centre, strength, create.frequency, create.damping_ratio)

    @classmethod
    def features(cls, create: Create) -> list[str]:
        own = super().features(create)
        return [*own, "kind.vector"] if isinstance(create.start, tuple) else own

    def value_at(self, ar: Arithmetic[N], progress: N) -> Value[N]:
        if progress == ar.zero or progress == ar.one:
            return self.centre if len(self.centre) > 1 else self.centre[0]
        wave = ar.damped_sine(progress, self.frequency, self.damping_ratio)
        return self._swung(ar, wave)

    def _swung(self, ar: Arithmetic[N], wave: N) -> Value[N]:
        if len(self.centre) == 1:
            return _punched(ar, self.centre[0], self.strength[0], wave)
        return tuple(_punched(ar, a, b, wave) for a, b in zip(self.centre, self.strength, strict=True))


@rule("value.shake")
class Shake(Punch[N], Generic[N], frozen=True):
    feature = "kind.shake"

    @classmethod
    def is_random(cls, create: Create) -> bool:
        return True

    def _swung(self, ar: Arithmetic[N], wave: N) -> Value[N]:
        swing = tuple([ar.binary32(strength * wave) for strength in self.strength])
        for centre, reach in zip(self.centre, swing, strict=True):
            # Only for their overflow, since a draw may take the value to either side.
            ar.binary32(centre + reach)
            ar.binary32(centre - reach)
        return Shaken(self.centre, swing)


def _punched(ar: Arithmetic[N], centre: N, strength: N, wave: N) -> N:
    return ar.binary32(centre + ar.binary32(strength * wave))
