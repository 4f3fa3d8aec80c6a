"""Takes steps out of a case, and keeps the rest whole."""

from collections.abc import Container

from msgspec.structs import replace

from motion_oracle import Create, Interval, Sequence, Tick
from motion_oracle.model import Step

Steps = tuple[Step, ...]


def without(steps: Steps, indices: Container[int]) -> Steps:
    """The other steps, less whatever names a motion that is then never created."""
    kept: list[Step] = []
    names: set[str] = set()
    for index, step in enumerate(steps):
        if index in indices:
            continue
        if isinstance(step, Sequence):
            items = tuple(item for item in step.items if isinstance(item, Interval) or item.motion in names)
            step = replace(step, items=items)
        if isinstance(step, Create | Sequence):
            names.add(step.motion)
        if isinstance(step, Tick) or step.motion in names:
            kept.append(step)
    return tuple(kept)
