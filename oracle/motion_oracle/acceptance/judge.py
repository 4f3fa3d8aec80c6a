"""The verdict on one trace."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import cast

from msgspec.structs import replace

from ..domain import check_inputs
from ..errors import OracleError
from ..links import Links
from ..model import Case, Step
from ..numbers.branches import branch_budget
from ..rules.quirks import Quirk, Quirks
from ..trace import StepTrace
from .difference import Difference, describe
from .follower import Follower
from .mismatch import RefutedError
from .observations import EVERYTHING, Focus, Observation
from .search import Search

_DEPENDENT: dict[Observation, tuple[Observation, ...]] = {"writes": ("value",), "loop": ("loop_count",)}


class Verdict:
    """What `judge` found."""

    def __init__(
        self,
        case: Case,
        trace: Sequence[StepTrace],
        focus: Focus,
        corrected: Iterable[str],
        value_resolution: float,
        update_order: bool = False,
    ) -> None:
        #: The index of the first step that is not acceptable, if there is one.
        self.failed_step: int | None = None
        self._case, self._trace, self._focus, self._quirks = case, trace, focus, Quirks(corrected)
        self._refuted: tuple[RefutedError, Search] | None = None
        self._random_fault: Difference | None = None
        budget = branch_budget(self._size())
        run = Follower(self._quirks, Links(case), budget, value_resolution)
        self._follow_trace(
            Search(run, update_order, any("writes" not in observed for observed in set(focus)))
        )

    @property
    def passed(self) -> bool:
        return self.failed_step is None

    @property
    def quirks_met(self) -> list[Quirk]:
        """The quirks whose two forms can differ in this case, as far as it was followed."""
        return sorted(self._quirks.met)

    @cached_property
    def difference(self) -> Difference | None:
        """Worked out on first use, since it takes a run in exact arithmetic."""
        index = self.failed_step
        if index is None or self._refuted is None:
            return self._random_fault
        refuted = self._plainest(*self._refuted, index)
        return describe(
            refuted, self._case, index, self._entry(index), self._focus[index], self._quirks.corrected
        )

    def _plainest(self, refuted: RefutedError, search: Search, index: int) -> RefutedError:
        """Picks, among the reasons that the candidates failed, one that alone stands between the trace and a pass."""

        def without(*ignored: Observation) -> RefutedError | None:
            try:
                search.try_step(
                    index, self._case.steps[index], self._entry(index), self._focus[index] - {*ignored}
                )
            except RefutedError as again:
                return again
            except OracleError:
                return refuted
            return None

        if search.is_linked(refuted.mismatch.motion):
            return refuted  # With callbacks, the first event that is out of place is the difference.
        if "order" in self._focus[index]:
            # A lost or doubled event also breaks the order, and is then the difference to name.
            if (unordered := without("order")) is None:
                return RefutedError([replace(refuted.mismatch, observation="order", problem="wrong")])
            refuted = unordered
        suspects = dict.fromkeys(mismatch.observation for mismatch in refuted.mismatches)
        for suspect in suspects if len(suspects) > 1 else ():
            if not without(suspect, "order", *_DEPENDENT.get(suspect, ())):
                return RefutedError([each for each in refuted.mismatches if each.observation == suspect])
        return refuted

    def _size(self) -> int:
        return check_inputs(self._case)

    def _entry(self, index: int) -> StepTrace:
        return self._trace[index]

    def _take(self, search: Search, index: int, step: Step) -> None:
        search.take(index, step, self._trace[index], self._focus[index])

    def _follow_trace(self, search: Search) -> None:
        for index, step in enumerate(self._case.steps):
            try:
                self._take(search, index, step)
            except RefutedError as refuted:
                self.failed_step, self._refuted = index, (refuted.with_traceback(None), search)
                return
        if fault := search.run.random_writes.draws.fault():
            self.failed_step, frame = cast(tuple[int, int | None], fault.place)
            subject, expected = f"random values written by {fault.motion}", fault.expected
            self._random_fault = Difference(
                self.failed_step,
                frame,
                fault.motion,
                "writes",
                subject,
                expected,
                expected,
                fault.actual,
                "not-random",
            )


def judge(
    case: Case,
    trace: Sequence[StepTrace],
    *,
    focus: Focus | None = None,
    corrected: Iterable[str] = (),
    value_resolution: float = 0.0,
    update_order: bool = False,
) -> Verdict:
    """Whether a trace is an acceptable result of a case. Raises `OracleError` when there is no verdict."""
    focus = [EVERYTHING] * len(case.steps) if focus is None else focus
    if not len(trace) == len(focus) == len(case.steps):
        raise ValueError("the trace and the focus must each have one entry a step")
    return Verdict(case, trace, focus, corrected, value_resolution, update_order)
