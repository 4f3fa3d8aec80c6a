"""Every acceptable result of a case, with no trace to choose among them."""

from collections import deque
from collections.abc import Container, Iterable
from itertools import chain

from msgspec import Struct

from ..domain import check_inputs, too_deep
from ..errors import InvalidCaseError, OracleError, TooManyCandidatesError
from ..links import Links
from ..model import Case, Trigger
from ..numbers.branches import ADVICE, branch_budget
from ..numbers.enclosure import Enclosure
from ..playback import play
from ..rules.quirks import Quirks
from ..rules.state import State, with_descendants
from ..trace import Status, StepTrace
from .follower import Follower
from .observations import Observation
from .search import Search
from .written import Accepted, accepted_range

_NO_TRACE = StepTrace()
_NOTHING = frozenset[Observation]()
#: Each is about a tenth of a second's work.
_FEW_TURNS, _FEW_BRANCHES = 4000, 10_000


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
    #: If not, this is a crowd's: all that is acceptable is listed, but so may be some that no order leads to.
    is_exact: bool = True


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
    run = Follower(Quirks(corrected), Links(case), min(most_branches or budget, budget))
    return _in_every_order(case, run, steps, update_order)


def survey_or_bound(
    case: Case, *, corrected: Iterable[str] = (), steps: Container[int] | None = None, patient: bool = False
) -> Survey:
    """Like `survey`, but a crowd gets bounds. Unless `patient`, so does any case whose orders take a while to try."""
    budget, quirks, links = branch_budget(check_inputs(case)), Quirks(corrected), Links(case)
    patient = patient or not links.triggers
    run = Follower(quirks, links, budget if patient else _FEW_BRANCHES)
    if not patient:
        run.most_turns, run.turns_each = _FEW_TURNS, 2
    try:
        return _in_every_order(case, run, steps, False)
    except TooManyCandidatesError as error:
        if not links.triggers:
            raise
        too_many: OracleError = error
    except InvalidCaseError as error:
        if error.reason != too_deep().reason:
            raise
        # That is a limit of the judge's. It need only hold for the order that a library takes, such as LitMotion's.
        deque(play(case, corrected=quirks.corrected), maxlen=0)
        too_many, patient = error, True
    try:
        return bound(case, corrected=quirks.corrected, steps=steps)
    except OracleError as error:
        doubt = error
    # Only trying the orders can tell whether one of them really leads there.
    if not patient:
        try:
            return survey(case, corrected=quirks.corrected, steps=steps)
        except TooManyCandidatesError as error:
            too_many = error
    if isinstance(doubt, TooManyCandidatesError) and doubt.reason.endswith(ADVICE):
        raise too_many
    raise TooManyCandidatesError(f"it may be that {doubt.reason}, and {too_many.reason}", doubt.step)


def _in_every_order(case: Case, run: Follower, steps: Container[int] | None, update_order: bool) -> Survey:
    search = Search(run, update_order)
    after, targets, refused = {}, {}, set()
    for index, step in enumerate(case.steps):
        search.take(index, step, _NO_TRACE, _NOTHING)
        for doubt in search.doubts.values():
            doubt.step = index
            raise doubt
        if not run.tape.was_accepted:
            refused.add(index)
        if steps is None or index in steps:
            after[index], targets[index] = _possibilities(run, _states(search)), _held_by_targets(search)
    reactions = frozenset(run.reactions_run)
    return Survey(run.ar.met_open_decision, after, frozenset(refused), targets, run.met_open_turn, reactions)


def bound(case: Case, *, corrected: Iterable[str] = (), steps: Container[int] | None = None) -> Survey:
    """Tries no orders. Raises `OracleError` unless it can show that all of them are specified."""
    from .crowd import Crowd  # Most commands never need it.

    run = Crowd(Quirks(corrected), Links(case), branch_budget(check_inputs(case)))
    after, targets, refused = {}, {}, set()
    for index, step in enumerate(case.steps):
        try:
            run.take(step)
        except OracleError as error:
            error.step = index
            raise
        if not run.tape.was_accepted:
            refused.add(index)
        if steps is None or index in steps:
            after[index] = _possibilities(run, run.states())
            targets[index] = {target: list(values) for target, values in run.targets.items()}
    reactions = frozenset(run.reactions_run)
    return Survey(run.ar.met_open_decision, after, frozenset(refused), targets, True, reactions, False)


def _states(search: Search) -> Iterable[tuple[str, State[Enclosure]]]:
    live = (each for c in search.candidates() for top in c.motions.items() for each in with_descendants(*top))
    return chain(live, ((name, m) for name, states in search.run.gone.items() for m in states))


def _possibilities(
    run: Follower, states: Iterable[tuple[str, State[Enclosure]]]
) -> dict[str, list[Possibility]]:
    found: dict[str, dict[Possibility, None]] = {name: {} for name in run.created}
    for name, m in states:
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
