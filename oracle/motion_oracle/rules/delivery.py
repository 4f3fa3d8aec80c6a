"""An evaluation changes a motion's whole state. Its delivery then fires the events, and each may run a callback."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from ..model import Create, Reaction, Trigger
from . import unspecified
from .arithmetic import Arithmetic, N
from .ids import rule
from .motion import Motion
from .quirks import Quirks
from .sequences import first_to_last, seek_order
from .state import State, Write, store_of
from .timeline import locate
from .values import Sample, sample_of

if TYPE_CHECKING:
    from .interpreter import Interpreter

COUNTER_RANGE = 65_536


@rule("time.absolute", "time.unclamped", "callback.state-first", "tick.still-frame")
def evaluate(run: Interpreter[N], m: State[N], time: N, is_still: bool) -> Write[N]:
    """Fires nothing. While time `is_still`, rounding goes the way that it went the last time."""
    last = m.sample
    sample = last if is_still and last else run.deciding(_sample_at)(run.ar, m.motion, time, last, run.quirks)
    position = sample.position
    m.previous_status, m.previous_count = m.status, m.count
    m.status, m.count = position.status, reported_count(position.n, run.quirks)
    m.time, m.sample = time, sample
    run.watch.evaluated(m)
    # A random value depends on the time itself, and every other on the position alone.
    return Write(time, sample.value, sample is last and (is_still or not m.motion.is_random))


def _sample_at(
    ar: Arithmetic[N], motion: Motion[N], time: N, last: Sample[N] | None, quirks: Quirks
) -> Sample[N]:
    position = locate(ar, motion, time, quirks)
    # In a delay and past the end, time moves but the position does not, so the value has the same bits again.
    if last is not None and position == last.position and len(set(ar.extent(position.t))) == 1:
        return last
    return sample_of(ar, motion, position, quirks)


@rule("quirk.counter-wraps")
def reported_count(n: int, quirks: Quirks) -> int:
    return n % COUNTER_RANGE if n >= COUNTER_RANGE and quirks.keeps("counter-wraps") else n


@rule("event.one-write", "event.order", "event.loop-in-delay", "event.complete-once", "event.complete-again")
def deliver_frame(run: Interpreter[N], m: State[N], write: Write[N]) -> None:
    status, loop_is_due = m.status, has_looped(m)
    m.interrupted = False
    if not skips_write(m) and write_value(run, m, write):
        cancel_after_error(run, m)
    if loop_is_due and goes_on(run, m):
        fire(run, m, "loop")
    if status == "Completed" and m.status != m.previous_status and goes_on(run, m):
        fire_complete(run, m)


@rule("seek.evaluates", "quirk.seek-drops-loop-event")
def seek(run: Interpreter[N], m: State[N], time: N, is_still: bool = False) -> None:
    write = evaluate(run, m, time, is_still)
    status = m.status
    m.interrupted = False
    if skips_write(m):
        if has_looped(m) and not run.quirks.keeps("seek-drops-loop-event"):
            fire(run, m, "loop")
        elif has_looped(m):
            run.watch.hit(m, "quirk.seek-drops-loop-event")
        return
    if write_value(run, m, write) and cancel_after_error(run, m):
        return
    if has_looped(m) and goes_on(run, m):
        fire(run, m, "loop")
    if status == "Completed" and m.status != m.previous_status and goes_on(run, m):
        fire_complete(run, m)


@rule("event.skip-in-delay", "event.write-in-delay")
def skips_write(m: State[N]) -> bool:
    return m.status == "Delayed" and m.motion.given.skip_values_during_delay is True


@rule("event.loop", "event.loop-once", "event.loop-count", "event.last-loop", "event.loop-rewind")
def has_looped(m: State[N]) -> bool:
    return m.count > m.previous_count


@rule("quirk.delivery-goes-on")
def goes_on(run: Interpreter[N], m: State[N]) -> bool:
    """Whether an event that is due still fires."""
    if not m.interrupted:
        return True
    if is_kept := run.quirks.keeps("delivery-goes-on"):
        run.watch.hit(m, "quirk.delivery-goes-on")
    return is_kept


def write_value(run: Interpreter[N], m: State[N], write: Write[N]) -> bool:
    """Says whether the event's callback threw."""
    if m.layout is not None:
        seek_children(run, m, write)
        return False
    store_value(run, m, write)
    return bool(m.reactions) and call_back(run, m, "value")


@rule("target.last-write", "target.in-sequence")
def store_value(run: Interpreter[N], m: State[N], write: Write[N]) -> None:
    run.report_write(m, write)
    m.held = write.value
    if run.links.shared_targets and (target := run.links.shared_targets.get(m.motion.name)) is not None:
        run.reach_out()
        run.world.targets = run.world.targets | {target: (m.motion, write.value)}


def fire(run: Interpreter[N], m: State[N], event: Trigger) -> bool:
    """Says whether the event's callback threw."""
    run.report_event(m, event)
    return bool(m.reactions) and call_back(run, m, event)


@rule("callback.at-once", "callback.depth-first", "error.goes-on")
def call_back(run: Interpreter[N], m: State[N], event: Trigger) -> bool:
    if (reaction := _due_reaction(m, event)) is None:
        return False
    run.report_callback(m, reaction)
    if reaction.steps:
        run.make_steps(reaction.steps)
    if reaction.throws:
        run.report_event(m, "error")
    return reaction.throws


@rule("callback.every-firing")
def _due_reaction(m: State[N], event: Trigger) -> Reaction | None:
    if not (waiting := [reaction for reaction in m.reactions if reaction.event == event]):
        return None
    nth = m.firings.get(event, 0) + 1
    m.firings = m.firings | {event: nth}
    due = next((reaction for reaction in waiting if reaction.nth == nth), None)
    m.reactions = tuple(reaction for reaction in m.reactions if reaction is not due)
    return due


@rule("error.cancels", "error.cancels-only-writes")
def cancel_after_error(run: Interpreter[N], m: State[N]) -> bool:
    """Follows a write that threw in a frame or a seek. Says whether that has canceled the motion."""
    if not cast(Create, m.motion.given).cancel_on_error:
        return False
    unspecified.check_canceled_by_error(m)
    m.status = "Canceled"
    has_thrown = fire(run, m, "cancel")
    unspecified.check_second_error(m, has_thrown)
    m.interrupted = True
    return True


@rule("cancel.stops", "cancel.writes-nothing", "sequence.cancel")
def cancel(run: Interpreter[N], m: State[N]) -> None:
    m.status, m.sample = "Canceled", None
    if m.layout is not None:
        cancel_children(run, m)
    fire(run, m, "cancel")


@rule("quirk.finish-cancels-children", "sequence.preserved")
def fire_complete(run: Interpreter[N], m: State[N]) -> None:
    if m.layout is not None and not m.preserved:
        if not m.children or run.quirks.keeps("finish-cancels-children"):
            if m.children:
                run.watch.hit(m, "quirk.finish-cancels-children")
            cancel_children(run, m)
        else:
            unspecified.check_has_children(m)
            m.children_are = "canceled"
            run.reordered.update(store_of(run.created[name].given) for name in m.layout.child_around)
    else:
        unspecified.check_still_pooled(run, m)
    fire(run, m, "complete")


@rule("sequence.seeks-every-child", "sequence.child-timing", "sequence.complete", "callback.in-sequence")
@rule("rounding.child-time")
def seek_children(run: Interpreter[N], m: State[N], write: Write[N]) -> None:
    layout, children, value = m.layout, m.children, cast(N, write.value)
    assert layout is not None and children is not None
    unspecified.check_has_children(m)
    m.children_are = "being moved"
    for child in run.in_turn(m, lambda: seek_order(run.ar, layout, value)):
        run.act(children, child, _seeking(value - layout.positions[child], write.repeats))
    m.children_are = "idle"


def _seeking(time: N, is_still: bool) -> Callable[[Interpreter[N], State[N]], None]:
    return lambda run, child: seek(run, child, time, is_still)


def cancel_children(run: Interpreter[N], m: State[N]) -> None:
    layout, children = m.layout, m.children
    assert layout is not None and children is not None
    unspecified.check_has_children(m)
    m.children_are = "being moved"
    for child in run.in_turn(m, lambda: first_to_last(layout)):
        run.act(children, child, cancel)
        run.reordered.add(children[child][0].store)
    m.children_are = "canceled"
