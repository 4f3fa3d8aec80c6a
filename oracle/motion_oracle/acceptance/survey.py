"""Every acceptable result of a case, with no trace to choose among them."""

from collections.abc import Container, Iterable
from itertools import chain

from msgspec import Struct

from ..domain import check_inputs
from ..links import Links
from ..model import Case, Trigger
from ..numbers.branches import branch_budget
from ..numbers.enclosure import Enclosure
from ..rules.quirks import Quirks
from ..rules.state import with_descendants
from ..trace import Status, StepTrace
from .follower import Follower
from .observations import Observation
from .search import Search
from .written import Accepted, accepted_range

_NO_TRACE = StepTrace()
_NOTHING = frozenset[Observation]()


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
    #: Like `after`, by shared target: the values that it can hold, once it has been written.
    targets: dict[int, dict[str, list[Accepted | None]]] = {}
    #: Whether a callback or a shared target can tell the allowed orders of turns apart somewhere in the case.
    depends_on_turns: bool = False
    #: The reactions that run on some way, by their motion, event and `nth`.
    reactions_run: frozenset[tuple[str, Trigger, int]] = frozenset()


def survey(
    case: Case,
    *,
    corrected: Iterable[str] = (),
    steps: Container[int] | None = None,
    most_branches: int | None = None,
    update_order: bool = False,
) -> Survey:
    """The acceptable states after `steps`, by default all. Raises `OracleError` if any way is unspecified.

    `most_branches` lowers the limit on the work that open decisions may cause. With `update_order`, turns keep
    the order of creation.
    """
    budget = branch_budget(check_inputs(case))
    search = Search(
        Follower(Quirks(corrected), Links(case), min(most_branches or budget, budget)), update_order
    )
    after, targets, refused = {}, {}, set()
    for index, step in enumerate(case.steps):
        search.take(index, step, _NO_TRACE, _NOTHING)
        for doubt in search.doubts.values():
            doubt.step = index
            raise doubt
        if not search.run.tape.was_accepted:
            refused.add(index)
        if steps is None or index in steps:
            after[index], targets[index] = _possibilities(search), _held_by_targets(search)
    run = search.run
    return Survey(
        run.ar.met_open_decision,
        after,
        frozenset(refused),
        targets,
        run.met_open_turn,
        frozenset(run.reactions_run),
    )


def _possibilities(search: Search) -> dict[str, list[Possibility]]:
    found: dict[str, dict[Possibility, None]] = {name: {} for name in search.run.created}
    live = (each for c in search.candidates() for top in c.motions.items() for each in with_descendants(*top))
    gone = ((name, m) for name, states in search.run.gone.items() for m in states)
    for name, m in chain(live, gone):
        time, count = (None, None) if m.status == "Disposed" else (m.time, m.count)
        found[name][
            Possibility(m.status, time, count, m.active, m.playing, accepted_range(m.motion, m.held))
        ] = None
    return {name: list(possibilities) for name, possibilities in found.items() if possibilities}


def _held_by_targets(search: Search) -> dict[str, list[Accepted | None]]:
    found: dict[str, dict[Accepted | None, None]] = {}
    for candidate in search.candidates():
        for target, (motion, value) in candidate.targets.items():
            found.setdefault(target, {})[accepted_range(motion, value)] = None
    return {target: list(values) for target, values in found.items()}
