"""The law on a motion inside a sequence."""

from collections.abc import Iterator

from msgspec.structs import replace

from motion_oracle import Append, Insert, Interval, Join
from motion_oracle.model import CallbackStep

from ...protocol.law_steps import ProgramSequence
from ..claims import same_count, same_ending, same_place, same_value
from ..errors import BrokenError, assume
from ..excuses import (
    ENDS_AT_CREATION,
    lacking,
)
from ..law import PLAYBACK, Check, law
from ..program import Move
from ..program_law import transformation
from ..route import Route
from ..run import MOTION
from ..scenario import Scenario as S
from ..stage import Stage
from .stock import ALL, CORE, INSTANT, KINDS, in_loop, with_ways

_PLACING_WAYS = ("followed", "after-interval", "appended", "after-loops", "joined", "nested")


def _children() -> Iterator[S]:
    yield from (replace(m, earlier=4, time=in_loop(m, 1, 3)) for m in (*ALL, *KINDS))
    yield from (replace(m, time=in_loop(m, 0, 3)) for m in CORE)
    yield from (replace(m, earlier=4) for m in INSTANT)
    motions = (S(time=3), S(delay=3, time=6), S(loops=2, loop_type="Yoyo", time=11))
    yield from with_ways(_PLACING_WAYS, motions, earlier=4)


@law(
    "law.child",
    trait="a sequence",
    examples=_children,
    fields=PLAYBACK | {"time", "earlier"},
    ways=_PLACING_WAYS,
    suited=lambda motion, dice: motion if motion.duration else replace(motion, time=0),
    evidence={
        ENDS_AT_CREATION: [S(duration=0, earlier=4)],
        lacking("sequence.nested"): [S(way="nested", time=3, earlier=4)],
        lacking("sequence.child_loops"): [S(loops=3, time=3)],
        lacking("sequence.child_delay"): [S(delay=3, time=6)],
    },
)
def child(stage: Stage) -> Check:
    """A child of a sequence does what it does alone, shifted by its place

    A motion that works by itself moves differently, or loses a callback, once it is in a sequence.

    `time` is the child's own, and `earlier` its place.
    """
    s = stage.scenario
    has_reading = s.is_clear(s.time)
    assume(not s.is_endless and (has_reading or (s.time == 0 and s.duration < 4)))
    building = _sequence_around(stage, s.earlier)
    alone, inside = stage.run("alone"), stage.run("in a sequence")
    inside.add(*building)
    if has_reading:
        alone.play_to(s.time - 2)
        # Either may be a frame behind, where a first frame only starts the clock.
        before, now, after = alone.step_to(s.time + 1)
        at = inside.play_to(s.earlier + s.time)
    at_the_end = alone.play_to(s.length)
    alone.play_to(stage.horizon)
    inside.play_to(2 * (stage.horizon + s.earlier))
    yield alone, inside
    if inside.fired(MOTION, "complete", 0):
        unless = [] if s.duration else [ENDS_AT_CREATION]
        raise BrokenError("ends at once", "The motion completes as it is created.", {inside: [0]}, unless)
    if has_reading:
        same_place(stage, s.time, alone, (now, before, after), inside, at)
    # Where a motion ends only once it is past its end, a child that its sequence ends with never gets there.
    has_room = s.way == "followed" or not s.duration
    gets_there = has_room or alone.fired(MOTION, "complete", at_the_end) or inside.fired(MOTION, "complete")
    if stage.fit.has_silent_children or not gets_there:
        same_value(stage, "At the end", alone, alone.last, inside, inside.last)
        return
    same_ending(stage, alone, inside)
    for kind in ("loop", "cancel") if s.duration else ("cancel",):
        same_count(MOTION, kind, alone, alone.last, inside, inside.last)


def _sequence_around(stage: Stage, place: int) -> list[CallbackStep]:
    """The steps that put the motion at that place, in the scenario's way."""
    way, seconds = stage.scenario.way, stage.seconds(place)
    if not way:
        return [stage.sequence(Insert(MOTION, seconds))]
    if way == "followed":
        last = stage.other("last", stage.scenario.length + 4)
        return [last, stage.sequence(Insert(MOTION, seconds), Insert("last", seconds))]
    assume(place >= 4 and place % 2 == 0)
    if way == "after-interval":
        return [stage.sequence(Interval(seconds), Append(MOTION))]
    if way == "appended":
        return [stage.other("first", place), stage.sequence(Append("first"), Append(MOTION))]
    if way == "after-loops":
        return [stage.other("first", place // 2, loops=2), stage.sequence(Append("first"), Append(MOTION))]
    if way == "joined":
        pair = [stage.other("first", place), stage.other("second", 2)]
        return [*pair, stage.sequence(Append("first"), Append("second"), Join(MOTION))]
    half = stage.seconds(place // 2)
    return [stage.sequence(Insert(MOTION, half), name="inner"), stage.sequence(Insert("inner", half))]


@transformation(
    child,
    "nest",
    trait="a sequence",
    moves=lambda layout: [Move(op="nest")],
    uses={"": ""},
    rebuilds=True,
    as_first=[Move(op="nest")],
)
def nest(route: Route, move: Move) -> None:
    """The whole program as the one child of a sequence, which then takes the steps."""
    root = route.layout.root
    assume(not route.layout.is_endless and root.delay >= 0 and root.once and route.handle == root.name)
    route.handle = "outer"
    route.watched.add(route.handle)
    route.has_silent_children |= route.fit.has_silent_children
    route.created = route.add(ProgramSequence(motion=route.handle, items=(Append(root.name),)))
    route.leave_path("none")
    route.tell("inside a sequence")
