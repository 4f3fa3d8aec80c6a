"""The laws on playing faster, slower or backwards."""

import random
from collections.abc import Iterator

from msgspec.structs import replace

from motion_oracle import SetSpeed

from ..claims import alike
from ..law import NESTED, Check, assume, law
from ..run import Run, figure
from ..scenario import Scenario as S
from ..stage import Stage
from .stock import ALL, CORE, in_loop, late_in_loops, with_ways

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
