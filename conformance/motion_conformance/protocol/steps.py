"""Every step that can be sent, and the features that an adapter must declare to be sent it.

LitMotion's steps are the oracle's types. A step that LitMotion lacks is only for the laws:
give it a struct in `law_steps`, a row in `_NEEDS`, and a feature in `features.LAW_FEATURES`. To give one of
LitMotion's steps more fields, subclass it. Until a type has its own row, no adapter is sent it.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, cast

from msgspec import UNSET, Struct

from motion_oracle import Cancel, Case, Complete, Create, Preserve, Seek, Sequence, SetSpeed, Tick
from motion_oracle.model import Step, Timing
from motion_oracle.rules.kinds import kind_named

from .law_steps import (
    Add,
    Call,
    LawRequest,
    Pause,
    ProgramCreate,
    ProgramSequence,
    Remove,
    Restart,
    Resume,
    Reverse,
    Revert,
    Target,
    Use,
)

_OF_REACTION = {"call": (), "value": (), "complete": (), "loop": ("observe.loop",), "cancel": ("cancel",)}


def _of_timing(step: Timing) -> Iterator[str]:
    uses = {
        "callbacks": step.on,
        "callbacks.throw": any(reaction.throws for reaction in step.on),
        "dispatchers": step.dispatcher is not None,
        f"loop.{step.loop_type}": step.loop_type != "Restart",
        "loops.zero": step.loops == 0,
        "delay.EveryLoop": step.delay_type == "EveryLoop",
        "unscaled": step.ignore_time_scale,
        "immediate_bind": not step.immediate_bind,
        "skip_values": step.skip_values_during_delay != (step.delay != 0),
    }
    yield from (feature for feature, is_used in uses.items() if is_used)
    for reaction in step.on:
        yield from _OF_REACTION.get(reaction.event, (f"observe.{reaction.event}",))


def _of_create(step: Create) -> Iterator[str]:
    yield from (*_of_timing(step), *kind_named(step.kind).features(step))
    if step.curve is not None:
        yield "curve"
    if step.cancel_on_error:
        yield "callbacks.throw"


def _of_program_timing(step: ProgramCreate | ProgramSequence) -> Iterator[str]:
    """`kept` needs nothing, since it comes only with a step that does."""
    if step.reports_start:
        yield "observe.start"
    if isinstance(step, ProgramSequence):
        yield from ("sequence", *_of_timing(step))
        return
    uses = {"target": step.writes_to, "target.read": step.reads_start, "target.relative": step.relative}
    yield from (*_of_create(step), *(feature for feature, is_used in uses.items() if is_used))


def _of_tick(step: Tick) -> tuple[str, ...]:
    # A game's two clocks can part whether or not its library has a time scale.
    scaled = ("time_scale",) if step.time_scale != 1 and step.scaled_dt is UNSET else ()
    return scaled if step.dispatcher is None else (*scaled, "dispatchers")


_NEEDS: dict[type[Struct], Callable[[Any], Iterable[str]]] = {
    Create: _of_create,
    Sequence: lambda step: ("sequence", *_of_timing(step)),
    Seek: lambda step: ("seek",),
    SetSpeed: lambda step: ("speed", "speed.negative") if step.speed < 0 else ("speed",),
    Preserve: lambda step: ("preserve",),
    Complete: lambda step: ("complete",),
    Cancel: lambda step: ("cancel",),
    Tick: _of_tick,
    ProgramCreate: _of_program_timing,
    ProgramSequence: _of_program_timing,
    Use: lambda step: (f"variant.{step.variant}",),
    Target: lambda step: ("target",),
    Call: lambda step: ("call", "callbacks") if step.on else ("call",),
    Add: lambda step: ("sequence.add",),
    Remove: lambda step: ("sequence.remove",),
    Pause: lambda step: ("pause",),
    Resume: lambda step: ("pause",),
    Restart: lambda step: ("restart",),
    Reverse: lambda step: ("reverse",),
    Revert: lambda step: ("revert",),
}
STEP_TYPES = tuple(_NEEDS)
OPS = tuple(dict.fromkeys(str(kind.__struct_config__.tag) for kind in STEP_TYPES))


def _of_unknown(step: Struct) -> tuple[str]:
    """A feature that no hello can declare."""
    return (f"step.{type(step).__name__}",)


def features_of(steps: Iterable[Struct]) -> set[str]:
    """What these very steps need. Those of their callbacks count only if they are given too."""
    return {feature for step in steps for feature in _NEEDS.get(type(step), _of_unknown)(step)}


def request(case_id: str, steps: Iterable[Struct], *, without_states: bool = False) -> Case:
    """A case for an adapter alone. It may have steps that LitMotion lacks, so the oracle must not be given it."""
    return LawRequest(case_id, cast(tuple[Step, ...], tuple(steps)), without_states)
