"""All that is judged of a trace, in a form that compares: with a stored result, or with another trace."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from motion_oracle import Case, Create, Event, MotionState, StepTrace
from motion_oracle.acceptance.observations import STATE_FIELDS, Focus, Observation, observed_events
from motion_oracle.model import all_steps

Form = TypeVar("Form")


def observed(case: Case, trace: Sequence[StepTrace], focus: Focus) -> list[object]:
    """A flat list. Events are grouped by motion, since the order between motions is often free."""
    steps = facts_by_step(case, trace, focus, list)
    return [fact for groups in steps for facts in groups for fact in facts]


def facts_by_step(
    case: Case,
    trace: Iterable[StepTrace],
    focus: Focus,
    form: Callable[[Iterable[object]], Form],
    only_changes: bool = False,
) -> Iterator[list[Form]]:
    """Each step's facts, in small groups that `form` has been applied to.

    A held value or a state is given again at each step, unless `only_changes`, but is formed only once.
    A disposed motion counts as listed, whether or not the adapter still lists it.
    """
    created = {step.motion: step for step in all_steps(case.steps) if isinstance(step, Create)}
    held: dict[str, Form] = {}
    states = _States(form)
    for index, (step, entry, judged) in enumerate(zip(case.steps, trace, focus, strict=True)):
        if isinstance(step, Create):
            held[step.motion] = form(_components(step.start))
        if not (only_changes and "writes" in judged):  # The events below then say the same.
            held |= {e.motion: form(_payload(e, judged, created)) for e in entry.events if e.event == "value"}
        groups = [form((f"step {index}", entry.error if "refusal" in judged else None))]
        kinds = observed_events(judged)
        events = [event for event in entry.events if event.event in kinds]
        events.sort(key=lambda event: (event.motion, "" if "order" in judged else event.event))
        groups += [form((e.motion, e.event, *_payload(e, judged, created))) for e in events]
        if "value" in judged:
            groups += [held.pop(name) for name in sorted(held)] if only_changes else held.values()
        groups += states.after(entry, [field for field in STATE_FIELDS if field in judged], only_changes)
        yield groups


class _States(Generic[Form]):
    def __init__(self, form: Callable[[Iterable[object]], Form]) -> None:
        self._form = form
        self._fields: list[Observation] = []
        self._listed: dict[str, MotionState] = {}
        self._disposed: dict[str, MotionState] = {}
        self._formed: dict[str, Form] = {}

    def after(self, entry: StepTrace, fields: list[Observation], only_changes: bool) -> list[Form]:
        listed = entry.motions or {}
        changed = {name: state for name, state in listed.items() if self._listed.get(name) != state}
        self._disposed |= {name: state for name, state in changed.items() if state.status == "Disposed"}
        self._listed = listed
        if fields != self._fields:
            self._fields, changed = fields, self._disposed | listed
        if not fields:
            return []
        self._formed |= {name: self._form(_state(name, state, fields)) for name, state in changed.items()}
        names = changed if only_changes else self._disposed | listed
        return list(map(self._formed.__getitem__, sorted(names)))


def _state(name: str, state: MotionState, fields: list[Observation]) -> list[object]:
    return [name, *(state.time if field == "time" else _whole(getattr(state, field)) for field in fields)]


def _payload(event: Event, judged: frozenset[Observation], created: dict[str, Create]) -> Sequence[object]:
    if event.event == "refused":
        return (event.error,)
    if event.event != "value":
        return (_whole(event.loops) if "loop_count" in judged else None,)
    create = created.get(event.motion)
    if create and create.kind == "quaternion":
        return _on_the_side_of(_components(create.start), _components(event.value))
    if create and (create.kind == "shake" or create.scramble != "None"):
        # Which numbers or characters were drawn is free, but not how many.
        return ("random", len(event.value) if isinstance(event.value, str | tuple) else None)
    return _components(event.value)


def _on_the_side_of(start: Sequence[object], rotation: Sequence[object]) -> Sequence[object]:
    """A quaternion and its negation are one rotation, so the one nearer to `from` stands for both."""
    pairs = [
        (a, b) for a, b in zip(start, rotation, strict=False) if isinstance(a, float) and isinstance(b, float)
    ]
    is_far = len(pairs) == len(rotation) and sum(a * b for a, b in pairs) < 0
    return [0.0 - b for _, b in pairs] if is_far else rotation


def _components(value: object) -> Sequence[object]:
    if isinstance(value, tuple) and value:
        return value
    return (float(value) if isinstance(value, int) else value,)


def _whole(figure: object) -> object:
    return int(figure) if isinstance(figure, float) and figure.is_integer() else figure


def alike(a: list[object], b: list[object], resolution: float) -> bool:
    """Whether two traces show the same behaviour, given that one may round to binary32 and the other not."""
    return len(a) == len(b) and all(
        math.isclose(x, y, rel_tol=2e-6, abs_tol=1e-6 + resolution)
        if isinstance(x, float) and isinstance(y, float)
        else x == y
        for x, y in zip(a, b, strict=True)
    )
