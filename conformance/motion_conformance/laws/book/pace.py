"""The laws on playing faster, slower or backwards."""

import random
from collections.abc import Iterator

from msgspec.structs import replace

from motion_oracle import SetSpeed

from ..claims import alike
from ..errors import assume
from ..excuses import HOLDS_BEFORE_START, LOOP_ON_REWIND
from ..law import NESTED, Check, law
from ..layout import Layout
from ..program import BEAT, Move, Program
from ..program_law import transformation
from ..route import Route
from ..run import Run, figure
from ..scenario import Scenario as S
from ..stage import Stage
from .control import go_back
from .moves import early, late, middle
from .stock import ALL, CORE, in_loop, late_in_loops, with_ways
from .stock_programs import TWO

_FIELDS = NESTED | {"time", "earlier", "speed"}
_SCALING_WAYS = ("unscaled", "with-speed")


def _frames_at_speed(stage: Stage) -> tuple[int, float]:
    """How many frames, of what length, take the motion from `earlier` to `time` at its speed."""
    s = stage.scenario
    # A delay may take no notice of the speed, so none is crossed. Only a single loop is sped up from its creation.
    at_creation = s.earlier == 0 and not s.lead and s.loops == 1 and s.speed > 0
    assume(s.duration >= 4 and s.speed != 1 and not s.gap and (at_creation or s.is_clear(s.earlier)))
    if s.speed == 0:
        assume(s.time == s.earlier)
        return 3, 1
    assume(s.is_clear(s.time) or (s.speed > 0 and not s.is_endless and s.time >= stage.horizon))
    length = max(1, 1 / abs(s.speed))
    frames = (s.time - s.earlier) / (s.speed * length)
    assume(frames > 0 and frames.is_integer() and float(length).is_integer())
    return int(frames), length


def _at_plain_speed(stage: Stage, frames: int, length: float, **options: bool) -> Run:
    s = stage.scenario
    if s.speed <= 0:
        return stage.run("after playing straight there", s.time, **options)
    plain = stage.run("with frames that much longer or shorter", s.earlier, **options)
    plain.tick(frames, length * s.speed)
    plain.time = s.time
    return plain


def _still_at_speed_0(motion: S, dice: random.Random) -> S:
    return replace(motion, time=motion.earlier) if motion.speed == 0 else motion


def _paces(motion: S) -> Iterator[S]:
    early, late = in_loop(motion, 0), late_in_loops(motion)
    yield from (replace(motion, earlier=early, time=late, speed=speed) for speed in (2, 0.5))
    yield replace(motion, earlier=late, time=late, speed=0)
    yield replace(motion, earlier=early, time=early + 4 * (motion.length + 2), speed=4)
    yield replace(motion, time=4, speed=2)


def _speeds() -> Iterator[S]:
    yield from (paced for m in (*CORE, S(inside="outer", loops=3)) for paced in _paces(m))
    yield from (replace(m, earlier=late_in_loops(m), time=in_loop(m, 0), speed=-1) for m in ALL)


@law("law.speed", examples=_speeds, fields=_FIELDS, suited=_still_at_speed_0)
def speed(stage: Stage) -> Check:
    """Speed is the same as longer or shorter frames

    Slow motion, fast forward, a pause or a rewind makes the motion jump or take another path.
    """
    s = stage.scenario
    pace = _frames_at_speed(stage)
    stage.void_under += [LOOP_ON_REWIND] if s.speed < 0 and s.loops != 1 else []
    sped = stage.run(f"at speed {figure(s.speed)}", s.earlier)
    sped.add(SetSpeed(stage.handle, s.speed))
    sped.tick(*pace)
    sped.time = s.time
    if s.runs_past(s.time):
        sped.add(SetSpeed(stage.handle, 1))
    yield from alike(stage, _at_plain_speed(stage, *pace), sped)


def _time_scales() -> Iterator[S]:
    yield from (paced for m in (S(), S(delay=3), S(loops=3), S(inside="child")) for paced in _paces(m))
    yield from with_ways(_SCALING_WAYS, _paces(S()))


@law("law.time-scale", examples=_time_scales, fields=_FIELDS, ways=_SCALING_WAYS, suited=_still_at_speed_0)
def time_scale(stage: Stage) -> Check:
    """The time scale is the same as longer or shorter frames

    Slowing or pausing the whole game moves a motion by the wrong amount.
    """
    s = stage.scenario
    assume(s.speed >= 0)
    pace = _frames_at_speed(stage)
    frames, length = pace
    if s.way == "unscaled":
        assume(s.speed and not s.inside)
        scaled = stage.run(
            f"when it ignores a time scale of {figure(s.speed)}", s.earlier, ignore_time_scale=True
        )
        scaled.tick(frames, length * s.speed, s.speed)
    elif s.way == "with-speed":
        assume(s.speed % 2 == 0)
        scaled = stage.run(f"at speed 2 and time scale {figure(s.speed / 2)}", s.earlier)
        scaled.add(SetSpeed(stage.handle, 2))
        scaled.tick(frames, length, s.speed / 2)
        if s.runs_past(s.time):
            scaled.add(SetSpeed(stage.handle, 1))
    else:
        scaled = stage.run(f"at time scale {figure(s.speed)}", s.earlier)
        scaled.tick(frames, length, s.speed)
    scaled.time = s.time
    yield from alike(stage, _at_plain_speed(stage, frames, length), scaled)


def _changes_of_speed(layout: Layout) -> Iterator[Move]:
    first, beats = early(layout), late(layout) - early(layout)
    yield Move(op="speed", how="and-back", after=1)
    yield Move(op="speed", how="double", after=first, n=beats)
    yield Move(op="speed", how="zero", after=middle(layout), n=2)
    yield Move(op="speed", how="backwards", after=first + 1, n=1)
    yield Move(op="speed", how="backwards", after=late(layout), n=beats)
    yield Move(op="speed", how="to-the-start", after=late(layout))


_SPEEDS = {"double": 2, "half": 0.5, "zero": 0, "backwards": -1, "to-the-start": -1, "and-back": 2}


@transformation(
    speed,
    "speed",
    moves=_changes_of_speed,
    goes_back=lambda move: _SPEEDS[move.how] < 0,
    uses=dict.fromkeys(_SPEEDS, "after n") | {"to-the-start": "after", "and-back": "after"},
    as_first=[Move(op="speed", how=how, after=3, n=1) for how in ("zero", "backwards", "half")],
    as_second=[Move(op="speed", how=how, after=1, n=1) for how in ("double", "backwards")],
    evidence={HOLDS_BEFORE_START: [Program(TWO, (Move(op="speed", how="backwards", after=4, n=3),))]},
)
def change_speed(route: Route, move: Move) -> None:
    """Another speed for `n` beats of the program's time, or with `and-back` for no time at all."""
    factor = _SPEEDS[move.how]
    route.play(move.after)
    route.carry_on()
    route.add(SetSpeed(route.handle, factor))
    if move.how == "and-back":
        assume(route.is_running)
    elif factor < 0:
        go_back(route, move, to_the_start=move.how == "to-the-start")
    else:
        _play_at(route, move.n, factor)
    route.pending = [SetSpeed(route.handle, 1)]
    route.tell(
        "after a change of speed and back" if move.how == "and-back" else f"after a time at speed {factor}"
    )


def _play_at(route: Route, beats: int, factor: float, time_scale: float = 1) -> None:
    """A delay may take no notice of the speed, so none is crossed."""
    assume(route.is_inside and beats)
    if not factor:
        route.wait(beats * BEAT, "while time stands still", time_scale)
        return
    route.leave_path("some")
    for _ in range(beats):
        route.go(BEAT, int(BEAT / max(factor, 1)), max(1, 1 / factor), time_scale)
        assume(route.is_inside)


@transformation(
    time_scale,
    "scale",
    moves=lambda layout: [
        Move(op="scale", how="double", after=early(layout), n=late(layout) - early(layout))
    ],
    uses=dict.fromkeys(("double", "half", "zero"), "after n"),
    as_second=[Move(op="scale", how="zero", after=1, n=1)],
)
def change_time_scale(route: Route, move: Move) -> None:
    route.play(move.after)
    route.carry_on()
    _play_at(route, move.n, _SPEEDS[move.how], _SPEEDS[move.how])
    route.tell(f"after a time at time scale {_SPEEDS[move.how]}")
