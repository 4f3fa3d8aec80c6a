"""What a pass does not show: values that a resolution blurs, and rules about what an adapter does not report."""

from motion_oracle import Case, Create
from motion_oracle.acceptance.observations import Observation
from motion_oracle.model import all_steps

from ..fixtures.suite import Fixture

#: Stands among missing features for values that a library with a `value_resolution` cannot tell apart.
FINER_VALUES = "value.finer"
#: A resolution accepts a band of twice its size. At this share of a motion's distance, that is a tenth of it.
_COARSEST_SHARE = 1 / 20
#: Some cases of these rules also judge a value or a completion, but those say nothing of the rule.
_SUBJECT_OF_RULE: dict[str | None, frozenset[Observation]] = {
    "event.loop-once": frozenset({"loop", "loop_count"}),
    "complete.state": frozenset({"status", "time", "completed_loops"}),
}


def deciding_observations(fixture: Fixture) -> frozenset[Observation]:
    """A case is worth asking only if one of these is judged."""
    return fixture.deciding - {"order"} or fixture.deciding


def telling_observations(fixture: Fixture) -> frozenset[Observation]:
    """A pass shows that the case's rule is kept only if one of these was judged."""
    deciding = deciding_observations(fixture)
    return deciding & _SUBJECT_OF_RULE.get(fixture.rule, deciding) or deciding


def is_too_coarse(resolution: float, distance: float) -> bool:
    return resolution > distance * _COARSEST_SHARE


def blurred_motions(case: Case, resolution: float) -> list[bool]:
    """For each motion that moves, whether the resolution is too coarse to show how."""
    distances = (distance_of(step) for step in all_steps(case.steps) if isinstance(step, Create))
    return [is_too_coarse(resolution, distance) for distance in distances if distance]


def distance_of(create: Create) -> float:
    """How far the component that moves most goes. The `to` of an oscillation is its strength."""
    ends = _numbers(create.end)
    starts = [0.0] * len(ends) if create.kind in ("punch", "shake") else _numbers(create.start)
    return max((abs(end - start) for start, end in zip(starts, ends, strict=False)), default=0.0)


def _numbers(value: object) -> list[float]:
    parts = value if isinstance(value, tuple) else (value,)
    return [float(part) for part in parts if isinstance(part, int | float)]
