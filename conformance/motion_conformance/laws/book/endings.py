"""The laws on a motion that plays to its end."""

from collections.abc import Iterator

from msgspec.structs import replace

from motion_oracle import Complete, Preserve, Reaction

from ..claims import completes_once, completion, own_events, too_late
from ..errors import BrokenError, assume
from ..excuses import FINISHED, NO_LENGTH, lacking
from ..law import NESTED, Check, law
from ..run import MOTION, SETTLING_FRAMES, Run, figure
from ..scenario import Scenario as S
from ..stage import Stage
from .stock import ALL, CORE, INSTANT, KINDS, with_ways

_ENDING_WAYS = ("long-frame", "preserved", "chained", "completed-twice", "completed-late")
_SILENT_WAYS = ("long-frame", "completed")


def _endings() -> Iterator[S]:
    yield from (*ALL, *KINDS, *INSTANT)
    yield from (replace(m, way="long-frame") for m in (*CORE, *INSTANT))
    yield from with_ways(_ENDING_WAYS, (S(), S(loops=3)))


@law(
    "law.end",
    examples=_endings,
    fields=NESTED,
    ways=_ENDING_WAYS,
    needs_writes=False,
    evidence={
        NO_LENGTH: [S(duration=0)],
        FINISHED: [S(way="completed-late")],
        lacking("delay"): [S(delay=3)],
        lacking("duration.zero"): [S(duration=0)],
        lacking("loops.counted"): [S(loops=3)],
        lacking("kind.double"): [S(kind="double", start=5, end=-3)],
        lacking("sequence.loops"): [S(inside="outer", ease="InQuad", loops=3, loop_type="Yoyo")],
        lacking("sequence.delay"): [S(inside="outer", loops=3, delay=3)],
    },
)
def end(stage: Stage) -> Check:
    """A motion ends on its end value, and completes exactly once

    Something comes to rest in the wrong place, or what follows it starts twice or never.
    """
    s = stage.scenario
    assume(not s.is_endless and (s.way in ("", "long-frame") or (s.duration and not s.inside)))
    if s.way == "chained":
        run = stage.empty_run("when another's callback creates it")
        run.add(stage.other("trigger", 2, Reaction("complete", steps=tuple(stage.creation()))))
        run.time = -2 - SETTLING_FRAMES
    elif s.way == "long-frame":
        run = stage.run("after one long frame", 1)
        run.leap_to(stage.horizon)
    elif s.way in ("completed-twice", "completed-late"):
        run = _completed_again(stage)
    else:
        run = stage.run("after playing")
    if s.way == "preserved":
        run.add(Preserve(stage.handle))
    # Only this law says that a motion never ends, so it waits longest.
    run.play_to(3 * stage.horizon)
    yield (run,)
    if s.way == "chained":
        completion(run, "trigger")
    completes_once(run, stage.handle)
    value = run.value(run.last)
    ends = _possible_ends(stage, value)
    # A child's time stops on its end, which a library may take as just short of it.
    is_near = stage.agree if s.inside else stage.is_at
    if not any(is_near(value, exact) for exact in ends):
        summary = f"The motion comes to rest on {figure(value)} {run.label}, and not on {figure(ends[0])}."
        size = min(abs(value - exact) for exact in ends) / abs(stage.span)
        raise BrokenError("value", summary, {run: [run.last]}, size=size)


def _completed_again(stage: Stage) -> Run:
    if stage.scenario.way == "completed-twice":
        run = stage.run("after two complete steps")
        run.add(Complete(MOTION))
    else:
        run = stage.run("after playing and then a complete step", stage.horizon)
    run.add(Complete(MOTION))
    run.may_be_declined(FINISHED)
    run.may_be_refused = True
    return run


def _possible_ends(stage: Stage, value: float) -> list[float]:
    """Libraries count loops in different ways, so any loop's end will do. `law.no-jump` ties it to the last."""
    s = stage.scenario
    if s.kind == "punch":
        return [stage.start]
    if s.loop_type == "Incremental":
        loops = max(1, round((value - stage.start) / stage.span))
        return [stage.start + stage.span * s.loops, stage.start + stage.span * loops]
    if s.loop_type == "Restart":
        return [stage.end]
    return [stage.end, stage.start] if s.loops % 2 else [stage.start, stage.end]


def _aftermaths() -> Iterator[S]:
    yield from (*CORE, *INSTANT, *with_ways(_SILENT_WAYS, CORE))


@law("law.silent-after-end", examples=_aftermaths, fields=NESTED, ways=_SILENT_WAYS)
def silent_after_end(stage: Stage) -> Check:
    """Nothing is written or fired after the end

    A motion that is over overwrites the program's own value, or calls back once more.

    The frame that fires `complete` may write after it. No later one may.
    """
    s = stage.scenario
    assume(not s.is_endless and (not s.way or s.length >= 4))
    run = stage.run("after the end", 1 if s.way else s.length - 1)
    if s.way == "long-frame":
        run.leap_to(s.length + 2)
    elif s.way == "completed":
        run.add(Complete(stage.handle))
    run.step_to(run.time + SETTLING_FRAMES + 2)
    run.play_to(stage.horizon + SETTLING_FRAMES)
    yield (run,)
    ended = completion(run, stage.handle)
    for index, event in own_events(stage, run, ended + 1):
        raise too_late(event, "the complete event", run, ended, index)
