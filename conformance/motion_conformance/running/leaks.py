"""Asks failed cases again of a fresh adapter, to find those that fail only for what an earlier case left behind."""

import math
import time
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from ..fixtures.suite import Fixture
from ..judging.case_result import CaseResult
from ..judging.fingerprints import same_fingerprint
from ..triage.shrink import Budget, shrink

#: Starts the adapter afresh, asks these cases in order, and gives the results of the last so many.
AskFresh = Callable[[Sequence[Fixture], int], list[CaseResult]]

#: Failures that get a fresh adapter each. The others share one, and get their own only if they differ there.
_CHECKED_ALONE = 3
_MOST_SECONDS = 20.0
_MOST_NAMED = 8


def rechecked(
    asked: Sequence[Fixture], results: Mapping[str, CaseResult], failed: Sequence[Fixture], ask: AskFresh
) -> dict[str, CaseResult]:
    """By id, the results of those in `failed` that pass on their own, each now saying so."""
    search = _Search([fixture for fixture in asked if results[fixture.id].outcome != "error"], ask)
    alone, others = list(failed[:_CHECKED_ALONE]), failed[_CHECKED_ALONE:][::-1]
    found: dict[str, CaseResult] = {}

    def ask_alone(suspects: Sequence[Fixture]) -> None:
        for fixture in suspects:
            if search.has_time() and search.outcome([], fixture) == "pass":
                found[fixture.id] = _explained(results[fixture.id], search.culprits(fixture))

    ask_alone(alone)
    if others and not found and search.has_time():
        # In the reverse order, what one leaves behind no longer reaches the same cases.
        again = ask(others, len(others))
        differing = [
            f
            for f, r in zip(others, again, strict=True)
            if not same_fingerprint(r.fingerprint, results[f.id].fingerprint)
        ]
        ask_alone(differing[::-1][:_CHECKED_ALONE])
    if found:
        ask_alone([fixture for fixture in others[::-1] if fixture.id not in found])
    return found


class _Search:
    def __init__(self, asked: Sequence[Fixture], ask: AskFresh) -> None:
        self._asked, self._ask = asked, ask
        self._place = {fixture.id: index for index, fixture in enumerate(asked)}
        self._deadline = time.monotonic() + _MOST_SECONDS
        self._last_culprits: tuple[int, ...] = ()

    def has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def outcome(self, before: Sequence[Fixture], fixture: Fixture) -> str:
        return self._ask([*before, fixture], 1)[0].outcome

    def culprits(self, fixture: Fixture) -> list[Fixture]:
        """Few earlier cases after which this one fails. Empty if it does not fail after all of them."""

        def fails_after(places: Sequence[int]) -> bool:
            return self.outcome([self._asked[place] for place in places], fixture) == "fail"

        earlier = range(self._place[fixture.id])
        for suspects in (tuple(p for p in self._last_culprits if p in earlier), earlier[-1:], earlier):
            if suspects and fails_after(suspects):
                self._last_culprits = shrink(tuple(suspects), [self._halves], fails_after, Budget(math.inf))
                return [self._asked[place] for place in self._last_culprits]
        return []

    def _halves(self, places: tuple[int, ...]) -> Sequence[tuple[int, ...]]:
        middle = len(places) // 2
        return (places[middle:], places[:middle]) if middle and self.has_time() else ()


def _explained(result: CaseResult, culprits: Sequence[Fixture]) -> CaseResult:
    ids = tuple(culprit.id for culprit in culprits)
    if not ids:
        reason = "It passed when asked again, so the adapter or the library does not always do the same."
    else:
        which = (
            ", ".join(ids) if len(ids) <= _MOST_NAMED else f"{len(ids):,} cases, from {ids[0]} to {ids[-1]}"
        )
        reason = f"It passes in a fresh adapter, and fails only after {which}: state leaks between cases."
    return replace(result, after=ids, reason=reason, unsteady=True)
