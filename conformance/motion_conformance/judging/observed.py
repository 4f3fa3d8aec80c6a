"""All that is judged of a trace, in a form that compares: with a stored result, or with another trace."""

import hashlib
import math
from collections.abc import Sequence

from motion_oracle import Case, Create, StepTrace
from motion_oracle.acceptance.observations import STATE_FIELDS, Focus, observed_events

#: Digits of a value that a fingerprint keeps. Later ones differ between machines.
_DIGITS = 6


def observed(case: Case, trace: Sequence[StepTrace], focus: Focus) -> list[object]:
    """A flat list. Events are grouped by motion, since the order between motions is often free."""
    held: dict[str, object] = {}
    facts: list[object] = []
    for index, (step, entry, judged) in enumerate(zip(case.steps, trace, focus, strict=True)):
        if isinstance(step, Create):
            held[step.motion] = float(step.start) if isinstance(step.start, int) else step.start
        held |= {event.motion: event.value for event in entry.events if event.event == "value"}
        facts += [f"step {index}", entry.error if "refusal" in judged else None]
        kinds = observed_events(judged)
        events = [event for event in entry.events if event.event in kinds]
        for event in sorted(events, key=lambda e: (e.motion, "" if "order" in judged else e.event)):
            count = _whole(event.loops) if "loop_count" in judged else None
            facts += [event.motion, event.event, event.value if event.event == "value" else count]
        if "value" in judged:
            facts += held.values()
        for name, state in sorted((entry.motions or {}).items()) if judged.intersection(STATE_FIELDS) else ():
            facts += [
                name,
                *(
                    _whole(getattr(state, f)) if f != "time" else state.time
                    for f in STATE_FIELDS
                    if f in judged
                ),
            ]
    return facts


def _whole(figure: object) -> object:
    return int(figure) if isinstance(figure, float) and figure.is_integer() else figure


def fingerprint(facts: list[object], first_difference: str) -> str:
    rounded = [
        f"{round(fact, _DIGITS + 1) + 0.0:.{_DIGITS}g}" if isinstance(fact, float) else fact for fact in facts
    ]
    return hashlib.sha256(ascii([first_difference, rounded]).encode()).hexdigest()[:12]


def alike(a: list[object], b: list[object], resolution: float) -> bool:
    """Whether two traces show the same behaviour, given that one may round to binary32 and the other not."""
    return len(a) == len(b) and all(
        math.isclose(x, y, rel_tol=2e-6, abs_tol=1e-6 + resolution)
        if isinstance(x, float) and isinstance(y, float)
        else x == y
        for x, y in zip(a, b, strict=True)
    )
