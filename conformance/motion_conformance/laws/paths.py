"""The laws that say that a motion's state follows from its time, and not from how it got there."""

from motion_oracle import Preserve, SetSpeed

from .excuses import (
    FINISHED,
    MORE_DELAYS,
    OUT_OF_RANGE,
    SEQUENCE_STAYS_FINISHED,
    STAYS_FINISHED,
    THERE_AND_BACK,
)
from .run import MOTION, Run, figure
from .stage import NESTING, PLAYBACK, BrokenError, Check, Law, Stage

#: A drifting run takes frames of this length, so that most of its boundaries fall inside a frame.
_STRIDE = 3


def hitch(stage: Stage) -> Check:
    """Small frames from `earlier` to `time`, against one long frame or frames of no length among them."""
    s = stage.scenario
    start = max(s.earlier, 1)
    if s.time < start + 2 or not s.runs_past(start) or s.duration < 4:
        return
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
    yield from _going_on_alike(stage, small, other, with_state=True)


def _going_on_alike(stage: Stage, first: Run, second: Run, *, with_state: bool = False) -> Check:
    """Both runs have reached `time`. They agree there, a little later, and on how the motion ends."""
    s = stage.scenario
    times_read = [time for time in (s.time, s.next_clear(s.time)) if time is not None and s.is_clear(time)]
    readings = [(time, first.play_to(time), second.play_to(time)) for time in times_read]
    settled = first.settle(), second.settle()
    if not s.is_endless:
        first.play_to(stage.horizon)
        second.play_to(stage.horizon)
    yield first, second
    for time, at, second_at in readings:
        stage.same_place(time, first, at, second, second_at)
        if with_state and not first.fired(stage.handle, "complete", at):
            _same_state(stage, f"At {stage.when(time)}", first, at, second, second_at)
            _same_loops(stage, first, at, second, second_at)
    stage.same_count(stage.handle, "complete", first, settled[0], second, settled[1])
    if not s.is_endless:
        stage.same_ending(first, second)
        if s.inside in ("child", "nested"):
            stage.same_count(MOTION, "complete", first, first.last, second, second.last)


def _same_state(stage: Stage, when: str, first: Run, at: int, second: Run, second_at: int) -> None:
    one, other = (
        (run.trace[i].motions or {}).get(stage.handle) for run, i in ((first, at), (second, second_at))
    )
    for field in ("status", "completed_loops", "active", "playing"):
        left, right = getattr(one, field, None), getattr(other, field, None)
        if field in stage.fit.observed and left != right:
            summary = f"{when} its {field} is {left} {first.label}, but {right} {second.label}."
            raise BrokenError(field, summary, {first: [at], second: [second_at]})


def _same_loops(stage: Stage, first: Run, at: int, second: Run, second_at: int) -> None:
    """A long frame may fire `loop` once or for each loop, but it may not lose the news or make it up."""
    one, other = (
        len(first.fired(stage.handle, "loop", at)),
        len(second.fired(stage.handle, "loop", second_at)),
    )
    if other > one or (one and not other):
        stage.same_count(stage.handle, "loop", first, at, second, second_at)


def seek(stage: Stage) -> Check:
    """Frames to `time`, against a seek there. A seek may pause, fire nothing, or show only in the next frame."""
    s = stage.scenario
    if s.duration < 4:
        return
    if not s.runs_past(s.time):
        yield from _seek_to_the_end(stage)
        return
    if not (s.is_clear(s.time) and s.is_clear(s.time + 1)):
        return
    played, sought = stage.run("after playing", s.time - 1), stage.run("after a seek", 1)
    # Either run may be a frame behind, where a first frame only starts the clock.
    now, next_frame, after_that = played.step_to(s.time + 2)
    at_seek, after_seek = stage.seek(sought, s.time), sought.play_to(s.time + 1)
    if not s.is_endless:
        played.play_to(stage.horizon)
        sought.play_to(stage.horizon)
    yield played, sought
    if sought.writes(at_seek, at_seek):
        stage.same_place(s.time, played, (now, next_frame), sought, at_seek)
    stage.same_place(s.time + 1, played, (next_frame, now, after_that), sought, after_seek)
    stage.same_count(stage.handle, "complete", played, now, sought, at_seek)
    plays_on = any(not stage.agree(value, sought.value(after_seek)) for _, value in sought.writes(after_seek))
    if plays_on and not s.is_endless:
        stage.same_ending(played, sought)


def _seek_to_the_end(stage: Stage) -> Check:
    s = stage.scenario
    played, sought = stage.run("after playing", s.time), stage.run("after a seek", 1)
    stage.seek(sought, s.time)
    sought.may_be_declined(OUT_OF_RANGE, s.time > s.length)
    played.settle()
    sought.settle()
    yield played, sought
    takes_longer = {THERE_AND_BACK: s.loop_type in ("Flip", "Yoyo"), MORE_DELAYS: s.delay and s.loops > 1}
    stage.completion(played, unless=[excuse for excuse, applies in takes_longer.items() if applies])
    stage.same_value("At the end", played, played.last, sought, sought.last)
    if sought.fired(stage.handle, "complete"):
        stage.completes_once(sought)


def seek_history(stage: Stage) -> Check:
    """A seek to `time`, against the same seek once the motion has been at `earlier`."""
    s = stage.scenario
    from_the_end = not s.runs_past(s.earlier)
    if not (s.is_clear(s.time) and s.is_clear(s.time + 1)) or s.earlier == s.time:
        return
    if s.way == "played" and (s.earlier < 2 or from_the_end):
        return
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
        raise BrokenError("ignored", "A seek does not move the finished motion.", {**marked}, unless)
    if any(wrote):
        stage.same_place(s.time, direct, at, roundabout, roundabout_at)
    if not from_the_end:
        stage.same_place(s.time + 1, direct, after, roundabout, roundabout_after)


def _frames_at_speed(stage: Stage) -> tuple[int, float] | None:
    """How many frames, of what length, take the motion from `earlier` to `time` at its speed."""
    s = stage.scenario
    # A delay may take no notice of the speed, so none is crossed. Only a single loop is sped up from its creation.
    at_creation = s.earlier == 0 and not s.lead and s.loops == 1 and s.speed > 0
    if s.speed == 1 or s.pause or not (at_creation or s.is_clear(s.earlier)):
        return None
    if s.speed == 0:
        return (3, 1) if s.time == s.earlier else None
    if not (s.is_clear(s.time) or (s.speed > 0 and not s.is_endless and s.time >= stage.horizon)):
        return None
    length = max(1, 1 / abs(s.speed))
    frames = (s.time - s.earlier) / (s.speed * length)
    return (
        (int(frames), length) if frames > 0 and frames.is_integer() and float(length).is_integer() else None
    )


def _at_plain_speed(stage: Stage, frames: int, length: float, **options: bool) -> Run:
    s = stage.scenario
    if s.speed <= 0:
        return stage.run("after playing straight there", s.time, **options)
    plain = stage.run("with frames that much longer or shorter", s.earlier, **options)
    plain.tick(frames, length * s.speed)
    plain.time = s.time
    return plain


def speed(stage: Stage) -> Check:
    s = stage.scenario
    if s.duration < 4 or (pace := _frames_at_speed(stage)) is None:
        return
    sped = stage.run(f"at speed {figure(s.speed)}", s.earlier)
    sped.add(SetSpeed(stage.handle, s.speed))
    sped.tick(*pace)
    sped.time = s.time
    if s.runs_past(s.time):
        sped.add(SetSpeed(stage.handle, 1))
    yield from _going_on_alike(stage, _at_plain_speed(stage, *pace), sped)


def time_scale(stage: Stage) -> Check:
    s = stage.scenario
    if s.duration < 4 or s.speed < 0 or (pace := _frames_at_speed(stage)) is None:
        return
    frames, length = pace
    if s.way == "unscaled":
        if s.inside or not s.speed:
            return
        scaled = stage.run(
            f"when it ignores a time scale of {figure(s.speed)}", s.earlier, ignore_time_scale=True
        )
        scaled.tick(frames, length * s.speed, s.speed)
    elif s.way == "with-speed":
        if s.speed % 2:
            return
        scaled = stage.run(f"at speed 2 and time scale {figure(s.speed / 2)}", s.earlier)
        scaled.add(SetSpeed(stage.handle, 2))
        scaled.tick(frames, length, s.speed / 2)
        if s.runs_past(s.time):
            scaled.add(SetSpeed(stage.handle, 1))
    else:
        scaled = stage.run(f"at time scale {figure(s.speed)}", s.earlier)
        scaled.tick(frames, length, s.speed)
    scaled.time = s.time
    yield from _going_on_alike(stage, _at_plain_speed(stage, frames, length), scaled)


def drift(stage: Stage) -> Check:
    """The value at `time`, against the value `count` loops later."""
    s = stage.scenario
    later = s.time + s.count * s.period
    # An even number of loops, in whole frames, of a length that binary32 divides by without rounding.
    if s.count % (2 * _STRIDE) or s.duration not in (4, 8) or s.loop_type == "Incremental":
        return
    if not (s.is_clear(s.time) and s.is_clear(later + 1)):
        return
    early, late = stage.run("at first", s.time), stage.run(f"after {s.count:,} more loops", s.time)
    late.tick(s.count * s.period // _STRIDE, _STRIDE)
    # What a long frame shows for a moment is a matter for `law.hitch`.
    at, late_at = early.tick(1), late.tick(1)
    yield early, late
    stage.same_place(s.time + 1, early, at, late, late_at)


_TRIP = PLAYBACK | NESTING | {"time", "earlier"}
PATH_LAWS = (
    Law("law.hitch", hitch, _TRIP, ("still-frames",)),
    Law("law.seek", seek, _TRIP - {"earlier"}, excuses=(THERE_AND_BACK, MORE_DELAYS)),
    Law(
        "law.seek-history",
        seek_history,
        _TRIP,
        ("played", "preserved"),
        (STAYS_FINISHED, SEQUENCE_STAYS_FINISHED),
    ),
    Law("law.speed", speed, _TRIP | {"speed"}),
    Law("law.time-scale", time_scale, _TRIP | {"speed"}, ("unscaled", "with-speed")),
    Law("law.drift", drift, PLAYBACK | {"inside", "time", "count"}),
)
