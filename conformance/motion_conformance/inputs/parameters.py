"""A motion's parameters by the names that fixtures and `eval` use, and how each is read."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, get_args

from motion_oracle import EASES
from motion_oracle.model import KINDS_OF_FIELD, DelayType, Kind, LoopType, Rounding

from . import spelling

Parser = Callable[[str], Any]


def _one_of(names: tuple[str, ...], what: str) -> Parser:
    return partial(spelling.name, names=names, what=what)


TIMING: dict[str, Parser] = {
    "ease": _one_of(EASES, "ease"),
    "delay": spelling.number,
    "delay_type": _one_of(get_args(DelayType), "delay type"),
    "skip_values_during_delay": spelling.truth,
    "loops": spelling.loops,
    "loop_type": _one_of(get_args(LoopType), "loop type"),
    "immediate_bind": spelling.truth,
    "ignore_time_scale": spelling.truth,
}
MOTION: dict[str, Parser] = {
    "kind": _one_of(get_args(Kind), "kind"),
    "from": spelling.number,
    "to": spelling.number,
    "duration": spelling.number,
    "rounding": _one_of(get_args(Rounding), "rounding"),
    "frequency": spelling.integer,
    "damping_ratio": spelling.number,
    **TIMING,
}
_ARGUMENT_NAMES = {"from": "start", "to": "end"}


def as_arguments(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of the oracle's `Create` or `Sequence`."""
    from_protocol = {_ARGUMENT_NAMES.get(name, name): value for name, value in parameters.items()}
    for name, kinds in KINDS_OF_FIELD.items():
        if name in parameters and parameters.get("kind") not in kinds:
            raise ValueError(f"'{name}' has no effect unless the kind is {' or '.join(kinds)}.")
    return from_protocol
