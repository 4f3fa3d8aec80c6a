"""A worked example as lines for the terminal."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

from motion_oracle import Case, Create, Tick
from motion_oracle.model import all_steps

from ..text import counted
from .worked_example import OtherState, WorkedEvent, WorkedExample, WorkedState, WorkedStep

_INDENT = " " * 7
#: How many are shown at each end of a long list.
_EVENTS_SHOWN, _FRAMES_SHOWN, _OTHERS_SHOWN = 6, 4, 2


def worked_lines(case: Case, steps: list[WorkedStep]) -> list[str]:
    """Under each step, its events, the motions and targets that it changed, and what else conforms."""
    lines = []
    for index, step in enumerate(steps):
        lines += [_heading(index, step), *(_INDENT + line for line in _results(case, steps, index, True))]
    return lines


def compared_lines(case: Case, litmotion: list[WorkedStep], corrected: list[WorkedStep]) -> list[str]:
    """The two forms of a quirk in one case. What they have in common is shown once."""
    lines = []
    for index, step in enumerate(litmotion):
        ours, theirs = (_results(case, steps, index, False) for steps in (litmotion, corrected))
        lines.append(_heading(index, step))
        for change, start, stop, other_start, other_stop in SequenceMatcher(None, ours, theirs).get_opcodes():
            shown = ours[start:stop]
            if change != "equal":
                shown = _labelled("LitMotion: ", shown) + _labelled(
                    "Corrected: ", theirs[other_start:other_stop]
                )
            lines += [_INDENT + line for line in shown]
    return lines


def _labelled(label: str, lines: list[str]) -> list[str]:
    first, *rest = lines or ["(no such line)"]
    return [label + first, *(" " * len(label) + line for line in rest)]


def _heading(index: int, step: WorkedStep) -> str:
    return f"{index + 1:>3}. {step.step}"


def _results(case: Case, steps: list[WorkedStep], index: int, with_others: bool) -> list[str]:
    step, made = steps[index], case.steps[index]
    before = steps[index - 1] if index else WorkedStep("", None, [], {})
    has_frames = isinstance(made, Tick) and made.frames > 1
    lines = [f"refused: {step.refusal}"] if step.refusal else []
    lines += _frame_lines(step.events) if has_frames else _event_lines("events", step.events)
    for name, state in step.motions.items():
        if state != before.motions.get(name):
            lines.append(f"{name}: {_state_text(state)}")
            others = [_state_text(other) for other in state.others or ()] if with_others else []
            lines += [f"  or {text}" for text in with_gap(others, _OTHERS_SHOWN, "state")]
    for name, target in (step.targets or {}).items():
        if target != (before.targets or {}).get(name):
            values = [target.value, *(target.others if with_others else ())]
            lines.append(f"target {name} holds {', or '.join(values)}")
    for order in (step.other_orders or ()) if with_others else ():
        fates = [
            ", ".join(with_gap([*map(_event_text, events)], _FRAMES_SHOWN, "event")) or f"{name} has none"
            for name, events in order.events.items()
        ]
        lines.append(f"or, taking {order.turns}: {'; '.join(fates)}")
    return lines


def with_gap(items: list[str], shown: int, noun: str) -> list[str]:
    """Of a long list, the first and the last few."""
    if len(items) <= 2 * shown + 1:
        return items
    return [*items[:shown], f"… {counted(len(items) - 2 * shown, f'more {noun}')} …", *items[-shown:]]


def _frame_lines(events: list[WorkedEvent]) -> list[str]:
    """Of a long tick, the frames in which more happens than a write, and the first and the last."""
    frames = [(frame, list(group)) for frame, group in groupby(events, key=lambda event: event.frame)]
    if len(frames) > 2 * _FRAMES_SHOWN:
        frames[1:-1] = [
            (frame, group)
            for frame, group in frames[1:-1]
            if any(event.event != "value" or event.callback for event in group)
        ]
    lines = [line for frame, group in frames for line in _event_lines(f"frame {frame + 1}", group)]
    return with_gap(lines, 2 * _FRAMES_SHOWN, "line")


def _event_lines(label: str, events: list[WorkedEvent]) -> Iterator[str]:
    """A callback ends a line, and the events of its steps start the next."""
    texts: list[str] = []
    for event in events:
        texts.append(_event_text(event))
        if event.callback or event is events[-1]:
            yield f"{label}: {', '.join(with_gap(texts, _EVENTS_SHOWN, 'event'))}"
            texts = []
        if event.callback:
            yield f"  {event.motion}'s {event.event} callback: {'; '.join(event.callback)}"


def _event_text(event: WorkedEvent) -> str:
    details = [str(detail) for detail in (event.value, event.loops) if detail is not None]
    if event.error:
        details.append(f"as {event.error}")
    if event.frames:
        others = [str(frame + 1) for frame in event.frames if frame != event.frame]
        details.append(f"(or in frame {' or '.join(others)})")
    return " ".join([event.motion, event.event, *details])


def _state_text(state: WorkedState | OtherState) -> str:
    fields = {"time": state.time, "completed loops": state.completed_loops, "value": state.value}
    return ", ".join([state.status, *(f"{label} {one}" for label, one in fields.items() if one is not None)])


def legend(example: WorkedExample, steps: list[WorkedStep]) -> list[str]:
    """Says why there are other results, if there are any, and what short numbers can hide."""
    survey = example.survey
    lines = binary32_note([step for step in all_steps(example.case.steps) if isinstance(step, Create)])
    if any(map(_has_others, steps)):
        causes = {"rounding": survey.has_open_decision, "the order of turns": survey.depends_on_turns}
        cause = " or on ".join(name for name, is_open in causes.items() if is_open) or "rounding"
        lines.append(f'What follows an "or" conforms too: it depends on {cause}.')
        if survey.depends_on_turns:
            lines.append(
                "The first result takes turns by kind, oldest first. Only update_order requires an order."
            )
        if not survey.is_exact:
            lines.append('There are too many orders to try, so an "or" may also name what no order leads to.')
    return lines


def _has_others(step: WorkedStep) -> bool:
    return bool(
        step.other_orders
        or any(event.frames for event in step.events)
        or any(state.others for state in step.motions.values())
        or any(target.others for target in (step.targets or {}).values())
    )


def binary32_note(motions: list[Create]) -> list[str]:
    """Why a motion of 0.3 s is still playing at 0.3 s."""
    lengths = dict.fromkeys(length for motion in motions for length in (motion.duration, motion.delay))
    held = [f"{x:.7g} is {x:.9g}" for x in lengths if float(f"{x:.9g}") != x and f"{x:.7g}" != f"{x:.9g}"]
    return [f"Durations and delays are binary32, in which {', '.join(held[:3])}."] if held else []
