"""From one absolute time to a position. Nothing else about the past matters."""

from typing import Generic

from msgspec import Struct

from ..domain import INT32_LIMIT
from ..trace import Status
from .arithmetic import Arithmetic, N
from .ids import rule
from .motion import Motion, times32
from .quirks import Quirks


class Position(Struct, Generic[N], frozen=True, gc=False):
    status: Status
    #: Completed loops, in full.
    n: int
    #: How far through its loop the motion is, from 0 to 1.
    t: N
    #: Whether `t` is exactly 1, which turns the direction and the increment over to the next loop.
    at_end: bool = False


@rule("time.no-tolerance", "duration.negative")
def locate(ar: Arithmetic[N], motion: Motion[N], time: N, quirks: Quirks) -> Position[N]:
    every_loop = motion.given.delay_type == "EveryLoop"
    if ar.less(ar.zero, motion.duration):
        return (_delayed_every_loop if every_loop else _delayed_once)(ar, motion, time, quirks)
    if every_loop and motion.given.delay > 0:
        return _only_delays(ar, motion, time)
    return _instant(ar, motion, time)


@rule("loop.repeats", "loop.boundary-starts-next", "delay.first-loop", "delay.ends-on-time", "delay.negative")
def _delayed_once(ar: Arithmetic[N], motion: Motion[N], time: N, quirks: Quirks) -> Position[N]:
    since_delay = time - motion.delay
    quotient = since_delay / motion.duration
    n = _loop_count(ar, motion, quotient)
    if n == motion.given.loops:
        return _done(ar, n)
    loop_start = times32(ar, motion.duration, n) if n else ar.zero
    t = ar.clamp_to_unit((since_delay - loop_start) / motion.duration if n else quotient)
    status = _status(ar, time, waiting=ar.less(since_delay, ar.zero))
    return _in_loop(ar, status, n, t, loop_start, quirks)


@rule("delay.every-loop", "delay.period-starts-delayed")
def _delayed_every_loop(ar: Arithmetic[N], motion: Motion[N], time: N, quirks: Quirks) -> Position[N]:
    since_start = ar.maximum(time, ar.zero)
    unrounded = motion.duration + motion.delay
    period = ar.binary32(unrounded)
    n = _loop_count(ar, motion, since_start / period)
    if n == motion.given.loops:
        return _done(ar, n)
    since_delay = ar.remainder(since_start, period, n, unrounded) - motion.delay
    t = ar.clamp_to_unit(since_delay / motion.duration)
    status = _status(ar, time, waiting=ar.less(since_delay, ar.zero))
    return _in_loop(ar, status, n, t, period, quirks)


@rule("duration.zero-completes", "duration.zero-needs-time", "duration.zero-infinite")
def _instant(ar: Arithmetic[N], motion: Motion[N], time: N) -> Position[N]:
    """With no duration, every loop is over as soon as time is past the delay."""
    since_delay = time - motion.delay
    if motion.given.loops >= 0 and ar.less(ar.zero, since_delay):
        return _done(ar, motion.given.loops)
    return Position(_status(ar, time, waiting=ar.less(since_delay, ar.zero)), 0, ar.zero)


@rule("duration.zero-every-loop")
def _only_delays(ar: Arithmetic[N], motion: Motion[N], time: N) -> Position[N]:
    """With no duration and a delay in every loop, a loop is its delay."""
    n = _loop_count(ar, motion, ar.maximum(time, ar.zero) / motion.delay)
    if n == motion.given.loops:
        return _done(ar, n)
    return Position("Delayed", n, ar.zero)


@rule("loop.count", "loop.long-frame", "loop.infinite", "loop.zero", "rounding.decimal-boundaries")
def _loop_count(ar: Arithmetic[N], motion: Motion[N], quotient: N) -> int:
    loops = motion.given.loops
    return ar.loop_floor(quotient, most=loops if loops >= 0 else INT32_LIMIT)


@rule("end.on-time", "end.overshoot")
def _done(ar: Arithmetic[N], n: int) -> Position[N]:
    return Position("Completed", n, ar.one, at_end=True)


@rule("status.follows-position", "time.before-zero")
def _status(ar: Arithmetic[N], time: N, waiting: bool) -> Status:
    return "Delayed" if waiting or ar.less(time, ar.zero) else "Playing"


@rule("quirk.boundary-flash")
def _in_loop(ar: Arithmetic[N], status: Status, n: int, t: N, boundary: N, quirks: Quirks) -> Position[N]:
    if ar.rounds_to_one(t, boundary) and quirks.keeps("boundary-flash"):
        return Position(status, n, ar.one, at_end=True)
    return Position(status, n, t)
