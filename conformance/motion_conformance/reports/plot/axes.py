"""From times and values to places in the picture, which are percentages so that it fits any width."""

import math
from collections.abc import Iterable

from msgspec import Struct

Point = tuple[float, float]
#: A point that is this near the line between its neighbours, in percent of the height, adds nothing.
_FLAT = 0.12


class Axis(Struct, frozen=True):
    lo: float
    hi: float
    #: In SVG, y grows downwards.
    upward: bool = False

    def place(self, number: float) -> float:
        """What is out of range goes on the edge, and NaN on the top one."""
        share = 1.0 if math.isnan(number) else min(max((number - self.lo) / (self.hi - self.lo), 0.0), 1.0)
        return round(100 * (1 - share if self.upward else share), 2)

    def holds(self, number: float) -> bool:
        return self.lo <= number <= self.hi

    def ticks(self) -> list[tuple[float, str]]:
        """Round numbers, and fewer of them when they are long."""
        ticks = self._ticks(6)
        return ticks if all(len(text) <= 6 for _, text in ticks) else self._ticks(3)

    def _ticks(self, most: int) -> list[tuple[float, str]]:
        least = (self.hi - self.lo) / most
        exponent = math.floor(math.log10(least))
        step = next(step for factor in (1, 2, 5, 10) if (step := factor * 10.0**exponent) >= least)
        digits = max(math.floor(math.log10(max(abs(self.lo), abs(self.hi)))) - exponent + 1, 6)
        numbers = (step * n for n in range(math.ceil(self.lo / step), math.floor(self.hi / step) + 1))
        return [(self.place(number), f"{number:.{digits}g}") for number in numbers]


def value_axis(expected: list[float], got: list[float]) -> Axis:
    """A wild value of the library is left out of range, as it would flatten the curve."""
    known = [value for value in expected if math.isfinite(value)] or [0.0]
    reach = 20 * (max(known) - min(known) or max(abs(known[0]), 1.0))
    known += [value for value in got if math.isfinite(value) and abs(value - known[0]) <= reach]
    lo, hi = min(known), max(known)
    margin = max((hi - lo) * 0.08, abs(hi) * 1e-12) if hi > lo else max(abs(hi) * 0.5, 1.0)
    return Axis(lo - margin, hi + margin, upward=True)


def path(lines: Iterable[list[Point]], close: bool = False) -> str:
    end = "z" if close else ""
    return "".join("M" + " ".join(f"{x:g},{y:g}" for x, y in _thinned(line)) + end for line in lines)


def dots(points: Iterable[Point]) -> str:
    """A line of no length with round caps is a dot, and the shortest way to write one."""
    return "".join(f"M{x:g},{y:g}h0" for x, y in dict.fromkeys(points))


def _thinned(line: list[Point]) -> list[Point]:
    kept, passed = [line[0]], list[Point]()
    for point in line[1:]:
        if any(_strays(kept[-1], between, point) for between in passed):
            kept.append(passed[-1])
            passed = []
        passed.append(point)
    return [*kept, line[-1]]


def _strays(start: Point, between: Point, end: Point) -> bool:
    if not min(start[0], end[0]) < between[0] < max(start[0], end[0]):
        return True
    share = (between[0] - start[0]) / (end[0] - start[0])
    return abs(start[1] + share * (end[1] - start[1]) - between[1]) > _FLAT
