"""Makes one change throughout the steps of a case."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from motion_oracle import Sequence
from motion_oracle.model import Step, Timing

Steps = tuple[Step, ...]


def each(of: type, change: Callable[[Any], Any]) -> Callable[[Steps], Steps]:
    """Changes every step or item of this type, in callbacks too."""

    def changed(part: Any) -> Any:
        if isinstance(part, Timing) and part.on:
            part = replace(part, on=tuple(replace(r, steps=tuple(map(changed, r.steps))) for r in part.on))
        if isinstance(part, Sequence):
            part = replace(part, items=tuple(map(changed, part.items)))
        return change(part) if isinstance(part, of) else part

    return lambda steps: tuple(map(changed, steps))
