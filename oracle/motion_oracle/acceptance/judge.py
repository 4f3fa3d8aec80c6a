"""The verdict on one trace."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from ..domain import check_inputs
from ..errors import OracleError
from ..model import Case
from ..numbers.enclosing import branch_budget
from ..rules.quirks import Quirk, Quirks
from ..trace import StepTrace
from .candidates import RefutedError
from .difference import Difference, describe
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
    ) -> None:
        #: The index of the first step that is not acceptable, if there is one.
        self.failed_step: int | None = None
        self._case, self._trace, self._focus = case, trace, focus
        self._quirks, self._resolution = Quirks(corrected), value_resolution
        self._refuted = self._follow_trace()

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
            return None
        refuted = self._plainest(self._refuted, index)
        return describe(
            refuted, self._case, index, self._trace[index], self._focus[index], self._quirks.corrected
        )

    def _plainest(self, refuted: RefutedError, index: int) -> RefutedError:
        """Of the reasons that the candidates failed, one that alone stands between the trace and a pass."""
        if refuted.mismatch.observation == "order":
            # A lost or doubled event also breaks the order, and is then the difference to name.
            refuted = self._without({"order"}, index, refuted) or refuted
        suspects = dict.fromkeys(mismatch.observation for mismatch in refuted.mismatches)
        for suspect in suspects if len(suspects) > 1 else ():
            if not self._without({suspect, "order", *_DEPENDENT.get(suspect, ())}, index, refuted):
                return RefutedError(
                    [mismatch for mismatch in refuted.mismatches if mismatch.observation == suspect]
                )
        return refuted

    def _without(self, ignored: set[Observation], index: int, undecided: RefutedError) -> RefutedError | None:
        opening = Case(self._case.id, self._case.steps[: index + 1])
        focus = [*self._focus[:index], self._focus[index] - ignored]
        try:
            return Verdict(opening, self._trace, focus, self._quirks.corrected, self._resolution)._refuted
        except OracleError:
            return undecided

    def _follow_trace(self) -> RefutedError | None:
        search = Search(self._quirks, branch_budget(check_inputs(self._case)), self._resolution)
        for index, step in enumerate(self._case.steps):
            try:
                search.take(step, self._trace[index], self._focus[index])
            except RefutedError as refuted:
                if search.ar.unspecified:
                    # The trace may have gone the way that is not specified.
                    search.ar.unspecified.step = index
                    raise search.ar.unspecified from None
                self.failed_step = index
                return refuted.with_traceback(None)
            except OracleError as error:
                error.step = index
                raise
        return None


def judge(
    case: Case,
    trace: Sequence[StepTrace],
    *,
    focus: Focus | None = None,
    corrected: Iterable[str] = (),
    value_resolution: float = 0.0,
) -> Verdict:
    """Whether a trace is an acceptable result of a case. Raises `OracleError` when there is no verdict."""
    focus = [EVERYTHING] * len(case.steps) if focus is None else focus
    if not len(trace) == len(focus) == len(case.steps):
        raise ValueError("the trace and the focus must each have one entry a step")
    return Verdict(case, trace, focus, corrected, value_resolution)
