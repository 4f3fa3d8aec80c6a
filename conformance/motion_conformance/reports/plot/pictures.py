"""Chooses what to show of a failure. Whatever is shown has the difference in it."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from motion_oracle import Create, OracleError

from ...judging.case_result import CaseResult
from ...judging.habits import steps_with
from ...protocol.features import Capabilities
from ...results.document import Results
from .curve import component_names
from .failure_plots import Failure, frame_by_frame, on_own_time
from .frame_table import FrameTable, frame_table
from .layout import Plot
from .miss import CloseUp, close_up, miss_of
from .replay import replay

#: Numbers near the ends of binary64 overflow an axis, and a saved file can hold steps that the oracle turns down.
_CANNOT_DRAW = (OracleError, ArithmeticError, ValueError, LookupError, RecursionError)


class Pictures(Struct, frozen=True):
    plot: Plot | None = None
    close_up: CloseUp | None = None
    table: FrameTable | None = None


def pictures(case: CaseResult, results: Results) -> Pictures:
    """A plot where one shows the difference. A table stands in for it, and is added where callbacks ran."""
    if not case.evidence or not case.difference:
        return Pictures()
    as_taken = replace(case.evidence, steps=steps_with(case.habits, case.evidence.steps))
    past = replay(as_taken, case.difference, results.corrected)
    miss = miss_of(case.difference)
    failure = Failure(case.difference, miss, past, Capabilities(results.library), results.corrected)
    plot = near = table = None
    with suppress(*_CANNOT_DRAW):
        plot = on_own_time(failure) or frame_by_frame(failure)
    if miss and not plot:
        motion = past.created.get(case.difference.motion)
        names = dict(enumerate(component_names(motion))) if isinstance(motion, Create) else {}
        near = close_up(miss, names.get(miss.component, ""))
    if not plot or any(moment.exact.callbacks for moment in past.moments):
        with suppress(*_CANNOT_DRAW):
            table = frame_table(failure, case.evidence)
    return Pictures(plot, near, table)
