"""The laws on seeking."""

from collections.abc import Iterator

from msgspec.structs import replace

from motion_oracle import Preserve

from ..claims import BrokenError, completes_once, completion, same_count, same_ending, same_place, same_value
from ..excuses import (
    FINISHED,
    MORE_DELAYS,
    OUT_OF_RANGE,
    SEQUENCE_STAYS_FINISHED,
    STAYS_FINISHED,
    THERE_AND_BACK,
)
from ..law import NESTED, Check, assume, law
from ..scenario import Scenario as S
from ..stage import Stage
from .stock import ALL, CORE, EVERY_LOOP, in_loop, late_in_loops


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


def _seek_histories() -> Iterator[S]:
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
    evidence={
        FINISHED: [S(time=2, earlier=8)],
        STAYS_FINISHED: [S(time=2, earlier=8)],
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
