"""The one shrinker: a greedy search for the simplest input that still fails, as in delta debugging."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


@dataclass
class Budget:
    """How many more candidates may be tried. It counts no seconds, so every machine gets the same result."""

    #: Each try takes one. A predicate takes more for a costly try, or all of it to end the search.
    left: float


def shrink(
    start: T, passes: Sequence[Callable[[T], Iterable[T]]], still_fails: Callable[[T], bool], budget: Budget
) -> T:
    """Each pass offers simpler forms of a value, the boldest first. No candidate is tried twice.

    A pass is repeated while it gains, and then the passes start over, so the costly ones belong last.
    """
    best, tried = start, {start}

    def gains(simpler_forms: Callable[[T], Iterable[T]]) -> bool:
        nonlocal best
        for candidate in simpler_forms(best):
            if budget.left <= 0:
                break
            if candidate not in tried:
                tried.add(candidate)
                budget.left -= 1
                if still_fails(candidate):
                    best = candidate
                    return True
        return False

    while gaining := next(filter(gains, passes), None):
        while gains(gaining):
            pass
    return best
