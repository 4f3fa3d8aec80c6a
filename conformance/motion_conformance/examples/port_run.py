"""A run of the bundled port, which rounds and takes turns as LitMotion does. It shows what exact results cannot."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

import msgspec

from motion_oracle import Case, Event, ExactEvent, ExactState, ExactStep, Reaction, StepTrace
from motion_oracle.model import Timing, all_steps
from motion_oracle.rules.values import ExactValue
from motion_oracle.trace import WireValue

from ..port import Port
from ..protocol.messages import case_message


def port_trace(case: Case, corrected: Iterable[str]) -> list[StepTrace]:
    answer = Port(corrected=frozenset(corrected)).answer(case_message(case))
    return msgspec.convert(answer["steps"], list[StepTrace])


def port_steps(case: Case, corrected: Iterable[str]) -> list[ExactStep]:
    """In the form of the oracle's results. Only top-level motions have a state."""
    held: dict[str, ExactValue | None] = {}
    made = [step for step in all_steps(case.steps) if isinstance(step, Timing)]
    reactions: dict[tuple[str, str, int], Reaction] = {
        (step.motion, on.event, on.nth): on for step in made for on in step.on
    }
    # A trace does not say which callbacks ran, so they are counted. The write at creation sets off none.
    fired = Counter[tuple[str, str]]({(step.motion, "value"): -1 for step in made if step.immediate_bind})
    steps = []
    for entry in port_trace(case, corrected):
        events = tuple(map(_event, entry.events))
        held |= {event.motion: event.value for event in events if event.event == "value"}
        callbacks = {}
        for place, event in enumerate(events):
            fired[event.motion, event.event] += 1
            if reaction := reactions.get((event.motion, event.event, fired[event.motion, event.event])):
                callbacks[place] = reaction
        states = {
            name: ExactState(
                state.status or "Disposed",
                None if state.time is None else Fraction(state.time),
                None if state.completed_loops is None else int(state.completed_loops),
                bool(state.active),
                bool(state.playing),
                held.get(name),
            )
            for name, state in (entry.motions or {}).items()
        }
        steps.append(ExactStep(events, entry.error, states, callbacks=callbacks))
    return steps


def _event(event: Event) -> ExactEvent:
    frame, loops = event.frame or 0, int(event.loops or 0)
    return ExactEvent(event.motion, event.event, frame, Fraction(0), loops, _value(event.value), event.error)


def _value(written: WireValue | None) -> ExactValue | None:
    if isinstance(written, tuple):
        return None if "NaN" in written else tuple(map(Fraction, written))
    if isinstance(written, str):
        return None if written == "NaN" else written
    return None if written is None else Fraction(written)
