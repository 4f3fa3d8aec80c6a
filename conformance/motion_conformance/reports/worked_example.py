"""A case's exact results, step by step, for `eval` and `explain`."""

from collections.abc import Iterable
from typing import Any

from motion_oracle import Case, Create, Enclosure, ExactEvent, play, survey
from motion_oracle.acceptance.written import Accepted, exact_text
from motion_oracle.rules.values import ExactValue

from ..protocol.step_text import number_text, step_text

_EVENTS_SHOWN = 6


def worked_steps(case: Case, digits: int, corrected: Iterable[str] = ()) -> list[dict[str, Any]]:
    """Exact numbers are text, since JSON readers would round them."""
    possibilities = survey(case, corrected=corrected).after
    with_values = {step.motion for step in case.steps if isinstance(step, Create)}

    def exact(number: ExactValue | None) -> str:
        return exact_text(number, digits)

    def event_fields(event: ExactEvent) -> dict[str, Any]:
        fields = {"motion": event.motion, "event": event.event, "frame": event.frame}
        if event.event == "value":
            return fields | {"value": exact(event.value)}
        return fields | {"loops": event.loops} if event.event == "loop" else fields

    return [
        {
            "step": step_text(case.steps[index]),
            "refusal": result.refusal,
            "events": [event_fields(event) for event in result.events],
            "motions": {
                name: {
                    "status": state.status,
                    "time": None if state.time is None else exact(state.time),
                    "completed_loops": state.completed_loops,
                    "value": exact(state.value) if name in with_values else None,
                    "accepted": ranges(p.value for p in possibilities[index][name] if name in with_values),
                }
                for name, state in result.motions.items()
            },
        }
        for index, result in enumerate(play(case, digits=digits, corrected=corrected))
    ]


def ranges(accepted: Iterable[Accepted | None]) -> list[list[float]]:
    return [[each.lo, each.hi] for each in dict.fromkeys(accepted) if isinstance(each, Enclosure)]


def ranges_text(accepted: list[list[float]]) -> str:
    return " or ".join(number_text(lo) if lo == hi else f"{lo!r} … {hi!r}" for lo, hi in accepted)


def worked_lines(steps: list[dict[str, Any]]) -> list[str]:
    """Under each step, its events and the motions that it changed."""
    lines: list[str] = []
    before: dict[str, Any] = {}
    for number, step in enumerate(steps, 1):
        lines.append(f"{number:>3}. {step['step']}")
        if step["refusal"]:
            lines.append(f"       refused: {step['refusal']}")
        events = [
            " ".join(str(part) for key, part in event.items() if key != "frame") for event in step["events"]
        ]
        if len(events) > 2 * _EVENTS_SHOWN:
            events[_EVENTS_SHOWN:-_EVENTS_SHOWN] = [f"… {len(events) - 2 * _EVENTS_SHOWN} more …"]
        if events:
            lines.append(f"       events: {', '.join(events)}")
        for name, state in step["motions"].items():
            if state != before.get(name):
                labels = {"time": "time", "completed_loops": "completed loops", "value": "value"}
                fields = [f"{label} {state[key]}" for key, label in labels.items() if state[key] is not None]
                lines.append(f"       {name}: {', '.join([state['status'], *fields])}")
        before = step["motions"]
    return lines
