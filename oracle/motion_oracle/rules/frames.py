"""Clocks, and what a frame does to the motions that run on them: each has one turn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Generic

from msgspec import UNSET, Struct
from msgspec.structs import replace

from ..model import Tick
from . import delivery, unspecified
from .arithmetic import Arithmetic, N
from .ids import rule
from .state import Stage, State, Store, World

if TYPE_CHECKING:
    from .interpreter import Interpreter


class Clock(Struct, Generic[N], frozen=True, gc=False):
    reading: N
    #: How far it moved in the latest frame.
    delta: N


class Frame(Struct, Generic[N], frozen=True, gc=False):
    """A dispatcher's latest frame. They count from 1, so number 0 stands for the time before the first."""

    dispatcher: str | None
    number: int
    scaled: Clock[N]
    unscaled: Clock[N]


def before_first_frame(ar: Arithmetic[N], dispatcher: str | None) -> Frame[N]:
    clock = Clock(ar.zero, ar.zero)
    return Frame(dispatcher, 0, clock, clock)


@rule("tick.time-scale", "dispatcher.own-clock", "dispatcher.no-time-scale", "dispatcher.rewinds")
@rule("rounding.time-is-binary64")
def start_each_frame(run: Interpreter[N], tick: Tick) -> Iterator[int]:
    """Moves the clocks on, and gives the frame's index in the tick. The driver then runs that frame."""
    ar, frame = run.ar, run.last_frame(tick.dispatcher)
    dt = ar.number(tick.dt)
    if tick.scaled_dt is not UNSET and tick.dispatcher is None:
        scaled_dt = ar.number(tick.scaled_dt)
    else:
        is_scaled = tick.time_scale != 1.0 and tick.dispatcher is None
        scaled_dt = dt * ar.number(tick.time_scale) if is_scaled else dt
    for index in range(tick.frames):
        scaled = _advanced(ar, frame.scaled, scaled_dt)
        unscaled = _advanced(ar, frame.unscaled, dt) if run.links.has_unscaled else frame.unscaled
        frame = Frame(tick.dispatcher, frame.number + 1, scaled, unscaled)
        run.frame = run.latest_frames[tick.dispatcher] = frame
        yield index


def _advanced(ar: Arithmetic[N], clock: Clock[N], increment: N) -> Clock[N]:
    reading = clock.reading + increment
    return Clock(reading, ar.elapsed(reading, increment))


@rule("tick.unscaled", "quirk.late-kind-jumps")
def _delta_for(run: Interpreter[N], m: State[N], frame: Frame[N]) -> N:
    clock = frame.unscaled if m.motion.given.ignore_time_scale else frame.scaled
    if frame.dispatcher is None or _first_frame(run, m.store) != frame.number or clock.reading == clock.delta:
        return clock.delta
    if not run.quirks.keeps("late-kind-jumps"):
        return clock.delta
    if m.speed != run.ar.zero:
        run.watch.hit(m, "quirk.late-kind-jumps")
    return clock.reading


def _first_frame(run: Interpreter[N], store: Store) -> int | None:
    return dict(run.world.first_frames).get(store) or run.first_frames.get(store)


@rule("turn.one-each", "dispatcher.disposes-its-own", "pool.once-a-frame", "pool.no-limit")
def motions_due(world: World[N], dispatcher: str | None) -> tuple[str, ...]:
    """Those that have a turn in a frame, oldest first."""
    return tuple(
        name
        for name, states in world.motions.items()
        if states[0].store[0] == dispatcher and any(state.status != "Disposed" for state in states)
    )


@rule("motion.independent")
def take_turn(run: Interpreter[N], m: State[N]) -> None:
    """All of the turn, or what is left of it. The motion is then waiting for the next frame."""
    begin_turn(run, m)
    end_turn(run, m)
    m.stage = "waiting"


@rule("speed.multiplies", "speed.negative", "speed.past-start", "tick.stops-when-finished")
def begin_turn(run: Interpreter[N], m: State[N]) -> None:
    """The first half of a turn, which fires nothing."""
    if m.stage != "waiting":
        if m.stage != "optional":
            return
        if not run.choose((False, True) if m.active else (True, False)):
            m.stage = "done"
            return
    m.interrupted = False
    if m.active:
        assert run.frame is not None
        time = m.time + _delta_for(run, m, run.frame) * m.speed
        m.undelivered, m.stage = delivery.evaluate(run, m, time, time == m.time), "evaluated"
    else:
        m.stage = "done" if m.status == "Disposed" else "leaving"


@rule("tick.disposes", "turn.canceled-is-silent")
def end_turn(run: Interpreter[N], m: State[N]) -> None:
    stage, write = m.stage, m.undelivered
    m.stage, m.undelivered = "done", None
    if stage == "leaving":
        m.status = "Disposed"
        run.disposed[m.motion.name] = None
        run.reordered.add(m.store)
        if m.layout is not None:
            run.released_in |= dict.fromkeys(m.layout.child_around, run.last_frame(m.store[0]).number)
    elif write is not None and m.status != "Canceled" and (not m.interrupted or _is_delivered_stale(run)):
        if m.interrupted:
            run.watch.hit(m, "quirk.stale-delivery")
        delivery.deliver_frame(run, m, replace(write, repeats=False) if m.interrupted else write)
    m.interrupted = False


@rule("quirk.stale-delivery")
def _is_delivered_stale(run: Interpreter[N]) -> bool:
    return run.quirks.keeps("stale-delivery") and run.choose((True, False))


@rule("turn.stages")
def later_stages(m: State[N]) -> tuple[Stage, ...]:
    """When a callback's step meets a motion whose delivery has not begun, that can have come to any of these."""
    return _LATER_STAGES[m.stage]


#: `evaluated` also stands for `leaving`, whichever the first half of the turn brings.
_LATER_STAGES: dict[Stage, tuple[Stage, ...]] = {
    "waiting": ("waiting", "evaluated", "done"),
    "optional": ("optional", "evaluated", "done"),
    "evaluated": ("evaluated", "done"),
    "leaving": ("leaving", "done"),
    "done": ("done",),
}


def end_before_turn(run: Interpreter[N], m: State[N]) -> None:
    """A motion that a step has ended while it was waiting is disposed by this frame or by the next."""
    if m.stage == "waiting" and m.motion.name in run.world.due:
        m.stage = "optional"


@rule("turn.chain")
def enter(run: Interpreter[N], m: State[N]) -> None:
    """Gives a new motion to its dispatcher."""
    world, frame, dispatcher = run.world, run.frame, m.store[0]
    if dispatcher is not None and _first_frame(run, m.store) is None:
        unspecified.check_new_store(run, m)
        number = run.last_frame(dispatcher).number + 1
        if run.is_in_callback:
            world.first_frames += ((m.store, number),)
        else:
            run.first_frames[m.store] = number
    if run.is_in_callback:
        world.newborn += (m.motion.name,)
        world.has_grown |= unspecified.outgrows_store(run, m)
    if frame is not None and frame.dispatcher == dispatcher and m.store != run.store_in_turn:
        m.stage = "optional"
        world.due += (m.motion.name,)
    world.motions[m.motion.name] = (m,)


@rule("order.creation", "quirk.disposal-reorders")
def out_of_order(
    run: Interpreter[N], turns: Iterable[tuple[str, Store]], is_older: Callable[[str, str], bool]
) -> tuple[str, str] | None:
    """Finds two turns of a frame that came the wrong way round: the late one, and the one that overtook it."""
    for late, early, store in overtaken(turns, is_older):
        if not (store in run.reordered and run.quirks.keeps("disposal-reorders")):
            return late, early
    return None


def overtaken(
    turns: Iterable[tuple[str, Store]], is_older: Callable[[str, str], bool]
) -> Iterator[tuple[str, str, Store]]:
    """Each turn that came just after a younger motion's of its store, with that motion and the store."""
    latest: dict[Store, str] = {}
    for name, store in turns:
        if store in latest and is_older(name, latest[store]):
            yield name, latest[store], store
        latest[store] = name
