"""The laws on frames: long ones, thousands of them, and those on a loop's boundary."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from ..claims import alike, same_place
from ..errors import BrokenError, assume
from ..excuses import CHAIN, lacking
from ..law import NESTED, PLAYBACK, Check, law
from ..layout import Layout
from ..program import BEAT, Move
from ..program_law import transformation
from ..route import Route
from ..run import SETTLING_FRAMES, figure
from ..scenario import EXACT_RATE
from ..scenario import Scenario as S
from ..stage import Stage
from .moves import early, late, middle
from .stock import ALL, CORE, KINDS, in_loop, late_in_loops

#: A drifting run takes frames of this length, so that most of its boundaries fall inside a frame.
_STRIDE = 3
#: With this many frames to a loop, a linear motion moves a third of its span in one, even there and back.
_FEWEST_FRAMES = 6


def _hitches() -> Iterator[S]:
    for m in (*ALL, *KINDS):
        yield from (replace(m, time=time) for time in (in_loop(m, 1), late_in_loops(m), m.length + 3))
    for m in CORE:
        yield from (replace(m, time=time) for time in (in_loop(m, 1, 0), m.length))
        yield replace(m, earlier=in_loop(m, 0, 5), time=in_loop(m, 2, 7))
        yield replace(m, way="still-frames", earlier=m.lead, time=in_loop(m, 1, 8))


@law(
    "law.hitch",
    examples=_hitches,
    fields=NESTED | {"time", "earlier"},
    ways=("still-frames",),
    evidence={lacking("loops.infinite"): [S(loops=-1, time=10)]},
)
def hitch(stage: Stage) -> Check:
    """One long frame does what many short ones do

    After a hitch, or on a slower machine, the motion is somewhere else or ends at another time.

    Small frames from `earlier` to `time`, against one long frame or frames of no length among them.
    """
    s = stage.scenario
    start = max(s.earlier, 1)
    assume(s.time >= start + 2 and s.runs_past(start) and s.duration >= 4)
    small = stage.run("after small frames", start)
    small.play_to(s.time)
    if s.way == "still-frames":
        other = stage.run("with frames of no length among them", start)
        other.tick(2, 0)
        other.play_to(s.time)
        other.tick(1, 0)
    else:
        other = stage.run("after one long frame", start)
        other.leap_to(s.time)
    yield from alike(stage, small, other, with_state=True)


def _drifts() -> Iterator[S]:
    short = S(duration=4, loops=-1, time=2, count=2004)
    yield from (short, replace(short, loops=2010), replace(short, inside="outer"))
    yield from (replace(short, loop_type="Flip", time=6), replace(short, loop_type="Yoyo", time=6))
    yield replace(short, delay=1, delay_type="EveryLoop", time=3)


def _long_run(motion: S, dice: random.Random) -> S:
    return replace(motion, loops=-1, count=2 * _STRIDE * dice.randint(1, 100))


@law(
    "law.drift", examples=_drifts, fields=PLAYBACK | {"inside", "time", "count"}, weight=0.3, suited=_long_run
)
def drift(stage: Stage) -> Check:
    """Thousands of loops do not drift

    A looping motion slowly falls out of step with music, or with other loops.

    The value at `time`, against the value `count` loops later.
    """
    s = stage.scenario
    later = s.time + s.count * s.period
    # An even number of loops, in whole frames, of a length that binary32 divides by without rounding.
    assume(s.count % (2 * _STRIDE) == 0 and s.duration in (4, 8) and s.loop_type != "Incremental")
    assume(s.is_clear(s.time) and s.is_clear(later + 1))
    early, late = stage.run("at first", s.time), stage.run(f"after {s.count:,} more loops", s.time)
    late.tick(s.count * s.period // _STRIDE, _STRIDE)
    # What a long frame shows for a moment is a matter for `law.hitch`.
    at, late_at = early.tick(1), late.tick(1)
    yield early, late
    same_place(stage, s.time + 1, early, at, late, late_at)


def _boundaries() -> Iterator[S]:
    yield from (m for m in ALL if m.loops > 1)
    for loop_type in ("Restart", "Flip", "Yoyo", "Incremental"):
        for rate, duration, loops in ((60, 6, 14), (60, 18, 5), (100, 7, 12), (40, 10, 4)):
            yield S(rate=rate, duration=duration, loops=loops, loop_type=loop_type)
    for loop_type in ("Restart", "Flip", "Incremental"):
        for rate, duration, delay in ((60, 6, 6), (60, 12, 6), (100, 7, 3), (40, 10, 2), (50, 10, 5)):
            gaps = S(rate=rate, duration=duration, delay=delay, delay_type="EveryLoop", loops=12)
            yield replace(gaps, loop_type=loop_type)


def _at_a_real_rate(motion: S, dice: random.Random) -> S:
    rate = dice.choice((EXACT_RATE, 30, 50, 60, 60, 90, 100, 120, 144))
    return replace(motion, rate=rate, duration=dice.randint(6, 9), loops=dice.randint(2, 9))


@law(
    "law.no-jump",
    examples=_boundaries,
    fields=NESTED - {"ease"} | {"rate"},
    weight=4,
    suited=_at_a_real_rate,
)
def no_jump(stage: Stage) -> Check:
    """The value does not jump at a loop's boundary

    A looping motion flickers for one frame, now and then.

    Follows every frame. This alone takes times that have to be rounded, since rounding makes such jumps.
    """
    s = stage.scenario
    assume(not s.is_endless and s.length <= 300 and s.duration >= _FEWEST_FRAMES and s.kind != "punch")
    run = stage.run("while playing")
    steps = [run.last, *run.step_to(s.length + SETTLING_FRAMES)]
    yield (run,)
    values = [run.value(index) for index in steps]
    jumps = [abs(after - before) > stage.slack(0.5) for before, after in pairwise(values)]
    for frame, jumped in enumerate(jumps, 1):
        jumps_back = frame < len(jumps) and jumps[frame]
        # Restart is meant to jump, once.
        if jumped and (jumps_back or s.loop_type != "Restart"):
            path = ", then ".join(map(figure, values[frame - 1 : frame + 2]))
            summary = f"Around {stage.when(frame)}, frame by frame, the value is {path}."
            marked = {run: steps[frame - 1 : frame + 2]}
            raise BrokenError("flash" if jumps_back else "jump", summary, marked, is_brief=jumps_back)


def _leaps(layout: Layout) -> Iterator[Move]:
    yield from (Move(op="hitch", after=1, n=n) for n in (middle(layout), late(layout) - 1, late(layout) + 1))
    yield Move(op="hitch", how="strides", after=early(layout), n=3)
    loop = layout.root.period // BEAT
    yield Move(op="hitch", how="strides", after=early(layout) - 1 + loop, n=loop)
    if layout.root.children and layout.root.part.loops != 1:
        # Other frames end on the first wrap, and this one lies across it.
        yield Move(op="hitch", after=early(layout) - 1 + loop, n=1)


@transformation(
    hitch,
    "hitch",
    moves=_leaps,
    uses={"": "after n", "strides": "after n"},
    as_second=[Move(op="hitch", after=1, n=2)],
)
def leap(route: Route, move: Move) -> None:
    """One frame of `n` beats or, from the end of a beat on, `strides` of that length."""
    route.play(move.after)
    assume(route.is_running and move.after and move.n)
    route.leave_path("some", 0)
    route.void_under += [CHAIN] if route.layout.root.children else []
    if not move.how:
        route.go(move.n * BEAT, 1, move.n * BEAT)
        route.tell("after one long frame")
        return
    assume(not route.layout.is_endless and route.layout.root.delay >= 0)
    route.tick(BEAT // 2)
    route.tick(
        math.ceil((route.layout.length - route.time) / (move.n * BEAT)) + SETTLING_FRAMES, move.n * BEAT
    )
    route.read(math.inf)
    route.state = "finished"
    route.tell("with long frames")
