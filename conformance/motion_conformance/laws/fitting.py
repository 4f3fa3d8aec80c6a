"""Fits the cases to what a library declares."""

import math
from collections.abc import Collection
from dataclasses import replace

from ..protocol.features import Capabilities
from .scenario import EXACT_RATE
from .stage import Fit

#: Ends the id of a run that asks for start events, so that a file of answers shows whether it did.
_WITH_STARTS = "/with-starts"
_MOST_VALUE_FACTOR = 2**14
_MOST_TIME_FACTOR = 1000


def fit_for(capabilities: Capabilities, answered: Collection[str] | None = None) -> Fit:
    """`answered` has the ids in a file of answers. Its cases were exported before the hello was known."""
    hello, programs = capabilities.hello, capabilities.for_programs
    has_starts = "observe.start" in programs.features
    were_asked = has_starts if answered is None else any(name.endswith(_WITH_STARTS) for name in answered)
    starts = ["start"] if were_asked and has_starts else []
    fit = Fit(
        hello.value_resolution,
        hello.time_resolution,
        observed=frozenset((*capabilities.observable, *starts)),
        run_suffix=_WITH_STARTS if were_asked else "",
        has_silent_children="sequence.child_events" in programs.lacks,
        own_paths=frozenset(variant.name for variant in hello.variants if variant.own_path),
        silencing=frozenset(each.name for each in hello.variants if "sequence.child_events" in each.lacks),
    )
    if answered is not None:
        return fit
    value_factor = 1
    while value_factor < min(1000 * hello.value_resolution, _MOST_VALUE_FACTOR):
        value_factor *= 2
    grid = hello.time_resolution
    on_grid = (k for k in range(1, _MOST_TIME_FACTOR) if not grid or _is_fine(k / EXACT_RATE / grid))
    return replace(fit, time_factor=next(on_grid, 1), value_factor=value_factor)


def _is_fine(steps: float) -> bool:
    """Whether a frame of this many steps of the library's clock is whole, and long enough to hide one step."""
    return steps >= 2**53 or (steps >= 10 and math.isclose(steps, round(steps), rel_tol=2**-51))
