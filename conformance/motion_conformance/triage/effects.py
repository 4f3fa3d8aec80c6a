"""What a player would notice of a failure."""

import math
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from ..results.cause import TOO_SMALL_TO_SEE, Cause, Effect
from .failure import Failure
from .traits import UNUSUAL

#: Times that are this close differ only in their last digits.
_SAME_TIME = 1e-6


def effect_of(failure: Failure) -> Effect:
    seen, how = failure.difference.observation, failure.difference.problem
    if failure.symptom.how == "not finite":
        return "breakdown"
    if seen in ("loop", "loop_count", "cancel", "order", "error"):
        return "events"
    if seen not in ("value", "writes", "complete"):
        is_close = failure.numbers and math.isclose(*failure.numbers, rel_tol=_SAME_TIME, abs_tol=_SAME_TIME)
        return "digits" if seen == "time" and is_close else "state"
    if failure.size is not None and failure.size < TOO_SMALL_TO_SEE:
        return "digits" if how == "wrong" else "events"
    if seen == "complete" and how == "extra" and failure.has_completed_before:
        return "ending"
    if not UNUSUAL.isdisjoint(failure.facts):
        return "unusual"
    state = failure.due_state
    is_over = state is not None and state.status in ("Completed", "Disposed")
    return "ending" if seen == "complete" or (is_over and how == "wrong") else "motion"


def with_effect(cause: Cause, failures: Sequence[Failure]) -> Cause:
    """The worst effect among its failures, and their largest difference."""
    effects = list(map(effect_of, failures))
    noticed = effects.count("ending") + effects.count("motion")
    cause = replace(cause, effect=min(effects, key=get_args(Effect).index), noticed=noticed)
    if sizes := {f.id: f.size for f in failures if f.size}:
        return replace(cause, size=max(sizes.values()), largest=max(sizes, key=sizes.__getitem__))
    timed = ((f.id, f.numbers) for f in failures if f.difference.observation == "time")
    if gaps := {case: float(f"{abs(pair[0] - pair[1]):.3g}") for case, pair in timed if pair}:
        return replace(cause, seconds=max(gaps.values()), largest=max(gaps, key=gaps.__getitem__))
    return cause
