"""The separate things that a trace can be judged on."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, get_args

from ..trace import EventKind

Observation = Literal[
    "value",
    "writes",
    "loop",
    "loop_count",
    "complete",
    "cancel",
    "order",
    "refusal",
    "status",
    "time",
    "completed_loops",
    "active",
    "playing",
    "error",
]
OBSERVATIONS: tuple[Observation, ...] = get_args(Observation)
EVERYTHING = frozenset(OBSERVATIONS)
STATE_FIELDS: tuple[Observation, ...] = ("status", "time", "completed_loops", "active", "playing")
OF_EVENT: dict[EventKind, Observation] = {
    "value": "writes",
    "loop": "loop",
    "complete": "complete",
    "cancel": "cancel",
    "refused": "refusal",
    "error": "error",
}

#: What is judged at each step of a case.
Focus = Sequence[frozenset[Observation]]


@cache
def observed_events(observed: frozenset[Observation]) -> frozenset[EventKind]:
    kinds = frozenset(kind for kind, observation in OF_EVENT.items() if observation in observed)
    return kinds | {"loop"} if "loop_count" in observed else kinds
