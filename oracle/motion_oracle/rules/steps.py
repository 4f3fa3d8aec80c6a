"""What each step does to one motion: its next state, and the events that fire, in order."""

from msgspec.structs import replace

from ..model import Tick
from ..trace import EventKind
from .arithmetic import Arithmetic, N
from .motion import Motion, State, total_duration
from .quirks import Quirks
from .timeline import Position

COUNTER_RANGE = 65_536

Transition = tuple[State[N], tuple[EventKind, ...]]


def clock_increments(ar: Arithmetic[N], tick: Tick) -> tuple[N, N]:
    """What a frame adds to the scaled and the unscaled clock. Such pairs are indexed by `ignore_time_scale`."""
    dt = ar.number(tick.dt)
    return dt * ar.number(tick.time_scale), dt


def advance_clocks(clocks: tuple[N, N], increments: tuple[N, N]) -> tuple[N, N]:
    return clocks[0] + increments[0], clocks[1] + increments[1]


def time_after_frame(
    ar: Arithmetic[N], motion: Motion[N], state: State[N], clocks: tuple[N, N], increments: tuple[N, N]
) -> N:
    clock = motion.given.ignore_time_scale
    return state.time + ar.elapsed(clocks[clock], increments[clock]) * state.speed


def evaluate(
    motion: Motion[N], state: State[N], time: N, position: Position[N], quirks: Quirks, *, seeking: bool
) -> Transition[N]:
    status, count = position.status, reported_count(position.n, quirks)
    skips_value = status == "Delayed" and motion.given.skip_values_during_delay
    events: tuple[EventKind, ...] = () if skips_value else ("value",)
    if count > state.count and not (skips_value and seeking and quirks.keeps("seek-drops-loop-event")):
        events += ("loop",)
    if status == "Completed" and state.status != "Completed":
        events += ("complete",)
    return State(status, time, state.speed, count, state.count, state.preserved), events


def complete(ar: Arithmetic[N], motion: Motion[N], state: State[N], quirks: Quirks) -> Transition[N]:
    count = reported_count(motion.given.loops, quirks)
    fires_loop, when_stale = count > state.count, count > state.previous_count
    if fires_loop != when_stale and quirks.keeps("complete-compares-stale-count"):
        fires_loop = when_stale
    completed = replace(state, status="Completed", time=total_duration(ar, motion), count=count)
    return completed, ("value", "loop", "complete") if fires_loop else ("value", "complete")


def cancel(state: State[N]) -> Transition[N]:
    return replace(state, status="Canceled"), ("cancel",)


def preserve(state: State[N]) -> State[N]:
    return replace(state, preserved=True)


def set_speed(ar: Arithmetic[N], state: State[N], speed: float) -> State[N]:
    return replace(state, speed=ar.number(speed))


def dispose(state: State[N]) -> State[N]:
    """What a frame does to a motion that was not active at its start."""
    return replace(state, status="Disposed")


def reported_count(n: int, quirks: Quirks) -> int:
    return n % COUNTER_RANGE if n >= COUNTER_RANGE and quirks.keeps("counter-wraps") else n
