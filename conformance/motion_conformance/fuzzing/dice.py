"""The choices that a case is made from, and the numbers that are chosen among."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Dice:
    """Every choice takes one byte, and 0 is the simplest, which is the way that Hypothesis shrinks."""

    def __init__(self, source: Iterator[int]) -> None:
        self._source = source

    def pick(self, options: Sequence[T]) -> T:
        """Among at most 256. An option that is listed twice is twice as likely."""
        return options[next(self._source) * len(options) // 256]

    def chance(self, percent: int) -> bool:
        return self.pick(range(100)) >= 100 - percent


class Palette(Struct, frozen=True):
    """One case keeps to one kind of number, as a single decimal would take it off every exact boundary."""

    durations: tuple[float, ...]
    frame_times: tuple[float, ...]
    #: Parts of one loop.
    fractions: tuple[float, ...]
    #: Speeds and time scales.
    rates: tuple[float, ...]
    ends: tuple[float, ...]
    loops: tuple[int, ...]


DYADIC = Palette(
    durations=(1, 1, 1, 2, 0.5, 0.25, 4, 1.5),
    frame_times=(0.5, 0.25, 1, 0.125, 0.75, 2, 1 / 64, 3.5),
    fractions=(0.5, 0.25, 0.75, 0.125, 0.375, 0.625, 0.875, 0.9375),
    rates=(2, 0.5, 4, 0.25),
    ends=(1, 10, -1, 2, 5, -5, -10, 20, 3, 100),
    loops=(2, 3, 2, 3, 4, 5, 8, 70_000),
)
EVERYDAY = Palette(
    durations=(1, 0.1, 0.3, 0.2, 0.7, 1.2, 2.5, 1 / 3, 0.05, 0.01, 3),
    frame_times=(0.1, 1 / 60, 1 / 60, 1 / 30, 0.02, 0.016, 1 / 144, 0.3, 2.7),
    fractions=(0.5, 0.1, 0.2, 0.3, 1 / 3, 0.6, 0.8, 0.9, 0.95, 0.98),
    rates=(2, 0.1, 1.5, 0.3, 3, 10),
    ends=(1, 0.1, -0.3, 2.5, 360, -7, 99.9, 255, 1920, 1 / 3),
    loops=(2, 3, 4, 5, 7, 10, 13, 100),
)
EXTREME = Palette(
    durations=(1, 0.1, 1e-3, 1e-6, 2**-20, 60, 3600, 86_400, 123.456, 1e7),
    frame_times=(1, 1 / 60, 1e-4, 1e-9, 60, 1000.1, 86_400, 2**24),
    fractions=(0.5, 1e-3, 0.999, 1e-7, 1 - 1e-7, 2**-24, 1 - 2**-24, 0.7),
    rates=(2, 1e-3, 100, 1e4, 1 / 3),
    ends=(1, 1e-6, 1e6, -1e6, 2**24 + 1, 1_000_000.5, -(2**30), 1e20, 1e-30),
    loops=(2, 3, 1000, 65_535, 65_536, 65_537, 131_073, 2**24 + 1, 2**31 - 1),
)
PALETTES = (DYADIC,) * 8 + (EVERYDAY,) * 5 + (EXTREME,) * 3
