"""Takes steps out of a case, or renames its motions, and keeps the rest whole."""

from collections.abc import Container, Iterable, Mapping
from string import ascii_lowercase
from typing import Any, TypeVar

from msgspec.structs import replace

from motion_oracle import Create, Interval, Sequence, Tick
from motion_oracle.model import Step, Timing, all_steps

Steps = tuple[Step, ...]
AnyStep = TypeVar("AnyStep", bound=Step)


def without(steps: Steps, indices: Container[int]) -> Steps:
    """The other steps, less whatever names a motion that is then never created."""
    kept = [step for index, step in enumerate(steps) if index not in indices]
    return _naming_only(
        kept, {step.motion for step in all_steps(kept) if isinstance(step, Create | Sequence)}
    )


def _naming_only(steps: Iterable[AnyStep], names: set[str]) -> tuple[AnyStep, ...]:
    kept = []
    for step in steps:
        if isinstance(step, Sequence):
            step = replace(
                step, items=tuple(i for i in step.items if isinstance(i, Interval) or i.motion in names)
            )
        if isinstance(step, Create | Sequence) and step.on:
            step = replace(step, on=tuple(replace(r, steps=_naming_only(r.steps, names)) for r in step.on))
        if isinstance(step, Tick) or step.motion in names:
            kept.append(step)
    return tuple(kept)


def renamed(steps: Steps, names: Mapping[str, str]) -> Steps:
    def rename(part: Any) -> Any:
        if isinstance(part, Tick | Interval):
            return part
        changes: dict[str, Any] = {"motion": names.get(part.motion, part.motion)}
        if isinstance(part, Sequence):
            changes["items"] = tuple(map(rename, part.items))
        if isinstance(part, Timing):
            changes["on"] = tuple(replace(r, steps=tuple(map(rename, r.steps))) for r in part.on)
        return replace(part, **changes)

    return tuple(map(rename, steps))


def with_plain_names(steps: Steps) -> Steps:
    motions = [step.motion for step in all_steps(steps) if isinstance(step, Create)]
    sequences = [step.motion for step in all_steps(steps) if isinstance(step, Sequence)]
    names = dict(zip(motions, "m" if len(motions) == 1 else ascii_lowercase[:12], strict=False))
    return renamed(steps, names | dict(zip(sequences, "stuvw", strict=False)))
