"""What is wrong under any design, and shows in one trace with nothing to compare it with."""

from collections.abc import Sequence

from motion_oracle import Create, Event, Preserve, Seek, SetSpeed, StepTrace, Tick
from motion_oracle import Sequence as SequenceStep
from motion_oracle.model import Step, all_steps, child_names

from .symptom import NOT_FINITE

#: Between values of up to this size, no arithmetic overflows.
_MODEST = 1e15


def plain_breach_in(steps: Sequence[Step], trace: Sequence[StepTrace]) -> str | None:
    """The first such fault, in a few words."""
    modest = {step.motion for step in all_steps(steps) if isinstance(step, Create) and _is_modest(step)}
    revivable = _revivable(steps)
    #: The event that ended each motion, and the step in which it fired.
    endings: dict[str, tuple[str, int]] = {}
    for index, (step, entry) in enumerate(zip(steps, trace, strict=False)):
        for event in entry.events:
            if event.motion in modest and _is_not_finite(event):
                return "not finite"
            if event.motion in revivable or event.event not in ("value", "loop", "complete", "cancel"):
                continue
            ending, ended_at = endings.get(event.motion, (None, index))
            if isinstance(step, Tick) and ending == event.event == "complete":
                return "completes twice"
            if isinstance(step, Tick) and ended_at < index and event.event != "cancel":
                return f"goes on after {ending}"
            if event.event in ("complete", "cancel"):
                endings.setdefault(event.motion, (event.event, index))
    return None


def _revivable(steps: Sequence[Step]) -> set[str]:
    """The motions that a correct library may let go on after their end."""
    names: set[str] = set()
    for step in all_steps(steps):
        if isinstance(step, Seek | SetSpeed | Preserve):
            names.add(step.motion)
        elif isinstance(step, SequenceStep):
            names.update(child_names(step))
        if isinstance(step, Create | SequenceStep) and step.dispatcher is not None:
            names.add(step.motion)
    return names


def _is_modest(step: Create) -> bool:
    ends = (end if isinstance(end, tuple) else (end,) for end in (step.start, step.end))
    numbers = [number for end in ends for number in end]
    return step.kind not in ("quaternion", "punch", "shake") and all(
        not isinstance(number, str) and abs(number) <= _MODEST for number in numbers
    )


def _is_not_finite(event: Event) -> bool:
    return any(
        part in NOT_FINITE for part in (event.value if isinstance(event.value, tuple) else (event.value,))
    )
