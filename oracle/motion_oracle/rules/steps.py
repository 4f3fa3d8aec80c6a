"""What each step but `tick` does, whether the case makes it or a callback does."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, assert_never

from msgspec.structs import replace

from ..model import (
    CallbackStep,
    Cancel,
    Complete,
    Control,
    Create,
    Preserve,
    Seek,
    Sequence,
    SetSpeed,
    Timing,
    child_names,
)
from ..trace import Refusal
from . import delivery, frames, unspecified
from .arithmetic import N
from .ids import rule
from .motion import total_duration
from .refusals import refuse_child, refuse_step
from .state import State, Write, new_state
from .values import value_on_complete, value_on_creation

if TYPE_CHECKING:
    from .interpreter import Interpreter

T = TypeVar("T")


@rule("whole.playback", "whole.control", "whole.sequences", "whole.callbacks")
def take_step(run: Interpreter[N], step: CallbackStep) -> None:
    if not isinstance(step, Timing):
        _on_motion(run, step.motion, lambda run, m: control(run, m, step))
    elif isinstance(step, Create):
        create(run, step)
    else:
        build_sequence(run, step)


@rule("motion.writes-at-creation", "motion.deferred-bind")
def create(run: Interpreter[N], step: Create) -> None:
    run.report_refusal(step.motion, None)
    frames.enter(run, new_state(run.state_type, run.ar, run.motion_of(step)))
    if step.immediate_bind:
        run.act(run.world.motions, step.motion, _write_at_creation)


def _write_at_creation(run: Interpreter[N], m: State[N]) -> None:
    """It sets off no callback."""
    value = run.deciding(value_on_creation)(run.ar, m.motion)
    delivery.store_value(run, m, Write(m.time, value))


@rule("sequence.silent-creation", "sequence.child-events", "refusal.any-item")
def build_sequence(run: Interpreter[N], step: Sequence) -> None:
    taken: dict[str, None] = {}
    for name in child_names(step):
        if refusal := "in_sequence" if name in taken else _on_motion(run, name, _refusal_as_child):
            run.report_refusal(step.motion, refusal)
            run.abandon(list(taken))
            return
        taken[name] = None
    run.report_refusal(step.motion, None)
    layout, world = run.layout_of(step), run.world
    m = new_state(run.state_type, run.ar, layout.motion)
    m.layout, m.children = layout, {}
    for name in taken:
        states = world.motions.pop(name)
        unspecified.check_taken_child(states[0], step)
        m.children[name] = tuple(
            replace(s, preserved=True, in_sequence=True, stage="waiting") for s in states
        )
    world.due = tuple(name for name in world.due if name not in taken)
    frames.enter(run, m)


def _refusal_as_child(run: Interpreter[N], m: State[N]) -> Refusal | None:
    unspecified.check_offered_child(m)
    return refuse_child(m)


def _on_motion(run: Interpreter[N], name: str, action: Callable[[Interpreter[N], State[N]], T]) -> T:
    """Finds the motion that a step names, wherever it is, and acts on it."""
    world = run.world
    if run.is_in_callback:
        unspecified.check_not_moved(run, name)
        run.meet(name)
    if (top := world.outermost(name)) is None:
        return run.act(run.gone_motions(name), name, action)
    if top == name:
        return run.act(world.motions, top, action)
    return run.act(world.motions, top, lambda run, m: _on_child(run, m, name, action))


def _on_child(
    run: Interpreter[N], m: State[N], name: str, action: Callable[[Interpreter[N], State[N]], T]
) -> T:
    assert m.layout is not None and m.children is not None
    if not m.in_sequence and not m.active:
        unspecified.check_disposed(m, name)
        return run.act(run.released_child(name), name, action)
    if (child := m.layout.child_around[name]) == name:
        return run.act(m.children, child, action)
    return run.act(m.children, child, lambda run, inner: _on_child(run, inner, name, action))


@rule("callback.refused-step", "callback.ends-itself", "callback.replays")
def control(run: Interpreter[N], m: State[N], step: Control) -> None:
    unspecified.check_control(m, step)
    if m.stage == "leaving":
        _cancel_leaving(run, m, step)
        return
    refusal = refuse_step(step, m, run.quirks)
    run.report_refusal(step.motion, refusal)
    if refusal:
        return
    if isinstance(step, Preserve):
        preserve(m)
    elif isinstance(step, SetSpeed):
        set_speed(run, m, step.speed)
    else:
        _move(run, m, step)


def _move(run: Interpreter[N], m: State[N], step: Seek | Complete | Cancel) -> None:
    """The steps that change the status, and so disturb a delivery that is under way."""
    unspecified.check_move(run, m, step)
    was_active_in_frame = run.frame is not None and m.active
    if isinstance(step, Seek):
        if not m.active:
            run.watch.hit(m, "quirk.seek-revives")
        # Frames and other steps can run on different code, so neither is held to the other's rounding.
        m.sample = None
        delivery.seek(run, m, run.ar.number(step.time))
        m.sample = None
    elif isinstance(step, Complete):
        complete(run, m)
    elif isinstance(step, Cancel):
        delivery.cancel(run, m)
    else:
        assert_never(step)
    m.interrupted = run.is_in_callback
    if was_active_in_frame and not m.active:
        frames.end_before_turn(run, m)


@rule("preserve.stays-active")
def preserve(m: State[N]) -> None:
    m.preserved = True


def set_speed(run: Interpreter[N], m: State[N], speed: float) -> None:
    m.speed = run.ar.number(speed)


@rule("complete.state", "complete.value")
def complete(run: Interpreter[N], m: State[N]) -> None:
    value = run.deciding(value_on_complete)(run.ar, m.motion, run.quirks)
    run.watch.completed(m, value)
    count_before = m.count
    m.status, m.time = "Completed", total_duration(run.ar, m.motion)
    m.count, m.sample = delivery.reported_count(m.motion.given.loops, run.quirks), None
    m.interrupted = False
    delivery.write_value(run, m, Write(m.time, value))
    if _completing_fires_loop(run, m, count_before) and delivery.goes_on(run, m):
        delivery.fire(run, m, "loop")
    if delivery.goes_on(run, m):
        delivery.fire_complete(run, m)


@rule("complete.loop-event", "quirk.complete-compares-stale-count")
def _completing_fires_loop(run: Interpreter[N], m: State[N], count_before: int) -> bool:
    when_stale, when_corrected = delivery.has_looped(m), m.count > count_before
    if m.interrupted or when_stale == when_corrected:
        return when_stale
    if not run.quirks.keeps("complete-compares-stale-count"):
        return when_corrected
    run.watch.hit(m, "quirk.complete-compares-stale-count")
    return when_stale


@rule("quirk.cancel-fires-late")
def _cancel_leaving(run: Interpreter[N], m: State[N], step: Control) -> None:
    outcomes: tuple[Refusal | None, ...] = ("finished", "gone")
    # `interrupted` is set once it has been canceled on its way out.
    if not m.interrupted and run.quirks.keeps("cancel-fires-late"):
        outcomes = (None, *outcomes)
    run.report_refusal(step.motion, refusal := run.choose(outcomes))
    if refusal is None:
        run.watch.hit(m, "quirk.cancel-fires-late")
        m.interrupted = True
        delivery.cancel(run, m)
