"""The laws on seeking."""

from collections.abc import Iterator

from msgspec.structs import replace

from motion_oracle import Preserve, Seek

from ..claims import completes_once, completion, same_count, same_ending, same_place, same_value
from ..errors import BrokenError, assume
from ..excuses import (
    FINISHED,
    HOLDS_BEFORE_START,
    MORE_DELAYS,
    OUT_OF_RANGE,
    REREADS_START,
    SEEK_PAUSES,
    SEQUENCE_STAYS_FINISHED,
    STAYS_FINISHED,
    THERE_AND_BACK,
)
from ..law import NESTED, Check, law
from ..layout import Layout
from ..program import BEAT, Move, Program
from ..program_law import transformation
from ..route import Route
from ..scenario import Scenario as S
from ..stage import Stage
from .moves import Callback, early, from_callbacks, late, middle
from .stock import ALL, CORE, EVERY_LOOP, in_loop, late_in_loops
from .stock_programs import TWO, tween


def _seeks() -> Iterator[S]:
    for m in ALL:
        yield from (replace(m, time=time) for time in (in_loop(m, 1), late_in_loops(m), m.length))
    yield from (replace(m, time=m.length + 5) for m in CORE)


@law(
    "law.seek",
    examples=_seeks,
    fields=NESTED | {"time"},
    evidence={
        OUT_OF_RANGE: [S(time=13)],
        THERE_AND_BACK: [S(loops=2, loop_type="Yoyo", time=16), S(loops=2, loop_type="Flip", time=16)],
        MORE_DELAYS: [S(delay=3, loops=2, time=19), S(loops=3, time=30, **EVERY_LOOP)],
    },
)
def seek(stage: Stage) -> Check:
    """A seek lands where playback would be

    Scrubbing shows something other than what plays.

    Frames to `time`, against a seek there. A seek may pause, fire nothing, or show only in the next frame.
    """
    s = stage.scenario
    assume(s.duration >= 4)
    if not s.runs_past(s.time):
        yield from _seek_to_the_end(stage)
        return
    assume(s.is_clear(s.time) and s.is_clear(s.time + 1))
    played, sought = stage.run("after playing", s.time - 1), stage.run("after a seek", 1)
    # Either run may be a frame behind, where a first frame only starts the clock.
    now, next_frame, after_that = played.step_to(s.time + 2)
    at_seek, after_seek = stage.seek(sought, s.time), sought.play_to(s.time + 1)
    if not s.is_endless:
        played.play_to(stage.horizon)
        sought.play_to(stage.horizon)
    yield played, sought
    if sought.writes(at_seek, at_seek):
        same_place(stage, s.time, played, (now, next_frame), sought, at_seek)
    same_place(stage, s.time + 1, played, (next_frame, now, after_that), sought, after_seek)
    same_count(stage.handle, "complete", played, now, sought, at_seek)
    plays_on = any(not stage.agree(value, sought.value(after_seek)) for _, value in sought.writes(after_seek))
    if plays_on and not s.is_endless:
        same_ending(stage, played, sought)


def _seek_to_the_end(stage: Stage) -> Check:
    s = stage.scenario
    played, sought = stage.run("after playing", s.time), stage.run("after a seek", 1)
    stage.seek(sought, s.time)
    sought.may_be_declined(OUT_OF_RANGE, s.time > s.length)
    played.settle()
    sought.settle()
    yield played, sought
    takes_longer = {THERE_AND_BACK: s.loop_type in ("Flip", "Yoyo"), MORE_DELAYS: s.delay and s.loops > 1}
    completion(played, stage.handle, unless=[excuse for excuse, applies in takes_longer.items() if applies])
    same_value(stage, "At the end", played, played.last, sought, sought.last)
    if sought.fired(stage.handle, "complete"):
        completes_once(sought, stage.handle)


#: Some libraries end a motion on its end, and some only past it.
_FROM_THE_END = [S(time=2, earlier=8), S(time=2, earlier=9)]


def _seek_histories() -> Iterator[S]:
    yield from _FROM_THE_END
    for loop_type in ("Flip", "Yoyo"):
        yield S(ease="OutQuad", loops=2, loop_type=loop_type, earlier=5, time=3)
    for m in ALL:
        yield replace(m, earlier=in_loop(m, 1, m.duration - 1), time=in_loop(m, 0))
        yield replace(m, earlier=in_loop(m, 1, 3), time=late_in_loops(m))
        yield replace(m, earlier=m.length, time=in_loop(m, 1))
    for m in CORE:
        yield replace(m, way="played", earlier=late_in_loops(m), time=in_loop(m, 0, 3))
        yield replace(m, way="preserved", earlier=m.length + 3, time=in_loop(m, 0, 3))
        yield replace(m, earlier=0, time=in_loop(m, 1, 3))


@law(
    "law.seek-history",
    examples=_seek_histories,
    fields=NESTED | {"time", "earlier"},
    ways=("played", "preserved"),
    goes_back=lambda s: s.earlier > s.time,
    evidence={
        FINISHED: _FROM_THE_END,
        STAYS_FINISHED: _FROM_THE_END,
        SEQUENCE_STAYS_FINISHED: [S(inside="child", place=3, time=5, earlier=11)],
    },
)
def seek_history(stage: Stage) -> Check:
    """A seek does not depend on where the motion was

    The same place on a scrub bar looks different when it is reached from the other side.

    A seek to `time`, against the same seek once the motion has been at `earlier`.
    """
    s = stage.scenario
    from_the_end = not s.runs_past(s.earlier)
    assume(s.is_clear(s.time) and s.is_clear(s.time + 1) and s.earlier != s.time)
    assume(s.way != "played" or (s.earlier >= 2 and not from_the_end))
    direct = stage.run("after a direct seek", 1)
    roundabout = stage.run(f"when it comes from {stage.when(s.earlier)}", 1)
    if s.way == "preserved":
        direct.add(Preserve(stage.handle))
        roundabout.add(Preserve(stage.handle))
    if s.way == "played":
        roundabout.play_to(s.earlier)
    else:
        stage.seek(roundabout, s.earlier)
    # A library need not let a finished motion be sought, nor play on from there if it does.
    may_be_over = from_the_end and s.way != "preserved"
    roundabout.may_be_declined(FINISHED, from_the_end)
    roundabout.may_be_declined(OUT_OF_RANGE, from_the_end and s.earlier > s.length)
    at, roundabout_at = stage.seek(direct, s.time), stage.seek(roundabout, s.time)
    after, roundabout_after = direct.play_to(s.time + 1), roundabout.play_to(s.time + 1)
    yield direct, roundabout
    wrote = direct.writes(at, at), roundabout.writes(roundabout_at, roundabout_at)
    if may_be_over and not all(wrote):
        unless = [STAYS_FINISHED, *([SEQUENCE_STAYS_FINISHED] if s.inside else [])]
        marked = {direct: [at], roundabout: [roundabout_at]}
        raise BrokenError("ignored", "A seek does not move the finished motion.", marked, unless)
    if any(wrote):
        same_place(stage, s.time, direct, at, roundabout, roundabout_at)
    if not from_the_end:
        same_place(stage, s.time + 1, direct, after, roundabout, roundabout_after)


def _jumps(layout: Layout) -> Iterator[Move]:
    yield from (Move(op="seek", after=1, n=n) for n in (middle(layout), late(layout)))
    yield from (Move(op="seek", after=late(layout), n=n) for n in (early(layout), middle(layout) - 1))
    yield Move(op="seek", how="finished", n=early(layout))
    yield from from_callbacks("seek", layout, n=late(layout))


@transformation(
    seek,
    "seek",
    moves=_jumps,
    goes_back=lambda move: move.how == "finished" or (not move.by and move.n <= move.after),
    uses={"": "after n", "finished": "n"},
    callbacks=("loop", "call"),
    as_first=[Move(op="seek", after=1, n=3)],
    as_second=[Move(op="seek", n=2), Move(op="seek", n=4)],
    evidence={
        SEEK_PAUSES: [Program(tween(duration=4), (Move(op="seek", after=1, n=3),))],
        HOLDS_BEFORE_START: [Program(TWO, (Move(op="seek", after=4, n=1),))],
    },
)
def jump(route: Route, move: Move) -> None:
    """A seek to a frame before the middle of beat `n`, since it may show only in the next frame."""
    time = move.n * BEAT - BEAT // 2
    assume(route.layout.is_inside(time) and route.layout.root.delay >= 0)
    step = Seek(route.handle, route.seconds(time - 1))
    if move.by:
        callback = Callback(route, move, step)
        assume(time > route.time - callback.since)
        route.time = time + callback.since - BEAT // 2
        route.void_under.append(SEEK_PAUSES)
        return
    route.play(move.after)
    if move.how:
        assume(route.state == "playing" and not route.layout.is_endless)
        route.amend(route.handle, kept=True)
        route.needs.add("seek.finished")
        route.finish()
    assume((route.is_running and time != route.time) or move.how)
    if time < route.time and route.layout.reads_first_value and route.layout.root.children:
        route.void_under.append(REREADS_START)
    route.leave_path("any" if move.how or time < route.time else "none")
    route.add(step)
    route.carry_on()
    route.time = time - 1
    route.go(1, 1)
    route.tell("after a seek from the end" if move.how else "after a seek")
    if move.how:
        # Whether it plays on from there is a matter of design.
        route.state, route.play_start = "unknown", route.last + 1
    elif route.sought is None:
        route.sought = route.last
