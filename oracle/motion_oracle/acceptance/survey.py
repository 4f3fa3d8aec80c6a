"""Every acceptable result of a case, with no trace to choose among them."""

from collections.abc import Container, Iterable

from msgspec import Struct

from ..domain import check_inputs
from ..errors import OracleError
from ..model import Case
from ..numbers.enclosing import branch_budget
from ..numbers.enclosure import Enclosure
from ..rules.quirks import Quirks
from ..trace import Status, StepTrace
from .search import Search
from .written import Accepted, accepted_range


class Possibility(Struct, frozen=True):
    """One acceptable state of a motion. `value` is the held one, and None stands for NaN."""

    status: Status
    time: Enclosure | None
    completed_loops: int | None
    active: bool
    playing: bool
    value: Accepted | None


class Survey(Struct, frozen=True):
    #: Whether rounding decides a status, a count, an event, a jump or an integer somewhere in the case.
    has_open_decision: bool
    #: By the index of a step, then by motion.
    after: dict[int, dict[str, list[Possibility]]]
    #: The indices of the steps that are refused.
    refused: frozenset[int]


def survey(
    case: Case,
    *,
    corrected: Iterable[str] = (),
    steps: Container[int] | None = None,
    most_branches: int | None = None,
) -> Survey:
    """The acceptable states after `steps`, by default all. Raises `OracleError` if any way is unspecified.

    `most_branches` lowers the limit on the work that open decisions may cause.
    """
    budget = branch_budget(check_inputs(case))
    search, nothing, after = Search(Quirks(corrected), min(most_branches or budget, budget)), StepTrace(), {}
    refused = set()
    for index, step in enumerate(case.steps):
        try:
            search.take(step, nothing, frozenset())
            if search.ar.unspecified:
                raise search.ar.unspecified
        except OracleError as error:
            error.step = index
            raise
        if search.was_refused:
            refused.add(index)
        if steps is None or index in steps:
            after[index] = {name: _possibilities(search, name) for name in search.cast.motions}
    return Survey(search.ar.met_open_decision, after, frozenset(refused))


def _possibilities(search: Search, name: str) -> list[Possibility]:
    found = []
    for candidate in search.candidates_of(name):
        state, value = candidate.state, accepted_range(search.cast.motions[name], candidate.held)
        time, count = (None, None) if state.status == "Disposed" else (state.time, state.count)
        found.append(Possibility(state.status, time, count, state.active, state.playing, value))
    return list(dict.fromkeys(found))
