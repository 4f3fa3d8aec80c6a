"""Runs code once for each way that its open choices can go. Every choice that the judge follows is made here."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, TypeVarTuple

from ..errors import TooManyCandidatesError, UnspecifiedError

MAX_CANDIDATES = 4096
ADVICE = (
    "Split the case, link fewer motions by callbacks and targets, or let fewer of them end exactly on a frame"
)

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class DeadEndError(Exception):
    """This way leads to no result."""


class OpenChoiceError(Exception):
    """A way that was taken to be the only one has met a choice."""


def branch_budget(case_size: int) -> int:
    """Keeps the work linear in the size of a case, where a few steps could take minutes to reach the cap."""
    return 100_000 + 16 * case_size


def require_few(count: int) -> None:
    if count > MAX_CANDIDATES:
        raise TooManyCandidatesError(
            f"rounding and the order of turns leave more than {MAX_CANDIDATES:,} possibilities open. {ADVICE}"
        )


class Branches:
    def __init__(self, most: float = math.inf) -> None:
        #: Why a way that was dropped is outside the specified domain.
        self.unspecified: UnspecifiedError | None = None
        #: How many more ways may be followed, besides the first of each call.
        self._left = most
        #: The choices of the way being run: each is the index of the option taken, and the options.
        self._path: list[list[Any]] = []
        self._depth = 0
        #: Most actions meet no choice at all. While this is set, one that does raises `OpenChoiceError`.
        self.is_sure = False

    def each_way(self, run: Callable[[*Arguments], T], *args: *Arguments) -> list[T]:
        """The result of each way. `run` starts afresh each time, so it must leave alone what it was given."""
        results: list[T] = []
        outer_path, outer_depth = self._path, self._depth
        path = self._path = []
        try:
            while True:
                self._depth = 0
                try:
                    results.append(run(*args))
                except DeadEndError:
                    pass
                except UnspecifiedError as error:
                    self.unspecified = self.unspecified or error
                if not path or not self._turn_to_next_way(path):
                    return results
        finally:
            self._path, self._depth = outer_path, outer_depth

    def choose(self, ways: int) -> int:
        return self.choose_among(range, ways)

    def choose_among(self, find_options: Callable[[*Arguments], Sequence[T]], *args: *Arguments) -> T:
        """The options are found once, and kept for the later ways that come here by the same choices."""
        if self.is_sure:
            raise OpenChoiceError
        if self._depth == len(self._path):
            if not (options := find_options(*args)):
                raise DeadEndError
            require_few(len(options))
            self._path.append([0, options])
        taken, options = self._path[self._depth]
        self._depth += 1
        return options[taken]  # type: ignore[no-any-return]

    def _turn_to_next_way(self, path: list[list[Any]]) -> bool:
        while path and path[-1][0] + 1 == len(path[-1][1]):
            path.pop()
        if path:
            path[-1][0] += 1
            self._left -= 1
            if self._left < 0:
                raise TooManyCandidatesError(
                    f"rounding and the order of turns leave more choices open than the judge follows. {ADVICE}"
                )
        return bool(path)
