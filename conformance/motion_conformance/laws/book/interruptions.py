"""The laws on a motion that is completed or canceled while it plays."""

import random
from collections.abc import Iterator
from itertools import dropwhile

from msgspec.structs import replace

from motion_oracle import Cancel, Complete, Reaction

from ..claims import BrokenError, NothingToJudgeError, completion, own_events, same_ending, too_late
from ..law import NESTED, Check, assume, law
from ..run import MOTION, SETTLING_FRAMES, Run, is_write, written
from ..scenario import Scenario as S
from ..stage import Stage
from .stock import ALL, CORE, KINDS, in_loop

_TRIGGER = "trigger"
_FIELDS = NESTED | {"time", "newer"}
_FROM_CALLBACKS = ("by-another", "by-itself", "in-its-loop")


def _interrupted(stage: Stage, step: Complete | Cancel) -> Run:
    """A run in which the step is made at `time`, while the motion is sure to be running."""
    s, name = stage.scenario, type(step).__name__.lower()
    assume(s.duration and (not s.newer or s.way == "by-another"))
    if not s.way:
        assume(s.runs_past(s.time))
        run = stage.run(f"after a {name} step at {stage.when(s.time)}", s.time)
        run.add(step)
        return run
    assume(s.time and s.runs_past(s.time + SETTLING_FRAMES))
    if s.way == "by-another":
        trigger = stage.other(_TRIGGER, s.time, Reaction("complete", steps=(step,)))
        return stage.beside(f"after a {name} step from another motion's callback", [trigger])
    assume(not (s.inside or s.lead or s.is_whole))
    if s.way == "by-itself":
        return stage.run(f"after a {name} step from its own update", on=(Reaction("value", s.time, (step,)),))
    assume(s.time == s.period)
    return stage.run(f"after a {name} step from its own loop callback", on=(Reaction("loop", steps=(step,)),))


def _callback_step(stage: Stage, run: Run) -> int:
    """The step in which the callback of an interrupted run was called."""
    s = stage.scenario
    if s.way == "by-another":
        return completion(run, _TRIGGER)
    if s.way == "in-its-loop":
        kind, calls, is_due = "loop", run.fired(MOTION, "loop"), s.loop_type in ("Restart", "Incremental")
    else:
        # A library that writes only changes has fewer writes where an ease is flat.
        kind, calls, is_due = "value", [i for i, _ in run.writes(1)][s.time - 1 :], s.ease == "Linear"
    if calls:
        return calls[0]
    if is_due:
        raise BrokenError("no callback", f"The {kind} callback of {MOTION} is not called.", {run: [run.last]})
    raise NothingToJudgeError("the callback was not due")


def _interruptions() -> Iterator[S]:
    yield from (replace(m, time=in_loop(m, 0, 3)) for m in (*ALL, *KINDS))
    yield from (replace(m, time=time) for m in CORE for time in (0, in_loop(m, 1)))
    yield S(delay=3, time=1)
    for m in (S(), S(loops=3), S(inside="child")):
        yield from (replace(m, way="by-another", time=2, newer=newer) for newer in (False, True))
    yield from (S(way="by-itself", time=3), S(way="by-itself", loops=3, time=8))
    yield S(way="in-its-loop", loops=3, time=8)
    yield S(way="in-its-loop", loops=3, time=8, loop_type="Incremental")


def _completions() -> Iterator[S]:
    yield from _interruptions()
    yield S(ease="InCirc", loops=3, loop_type="Incremental", time=3)


def _at_its_loop(motion: S, dice: random.Random) -> S:
    return replace(motion, time=motion.period) if motion.way == "in-its-loop" else motion


@law("law.complete", examples=_completions, fields=_FIELDS, ways=_FROM_CALLBACKS, suited=_at_its_loop)
def complete(stage: Stage) -> Check:
    """The complete step ends where playback ends

    Skipping an animation leaves things other than watching it would.
    """
    s = stage.scenario
    assume(not s.is_endless)
    skipped = _interrupted(stage, Complete(stage.handle))
    played = stage.run("after playing", stage.horizon)
    skipped.play_to(s.time + 2 * SETTLING_FRAMES if s.way else s.time + SETTLING_FRAMES)
    yield played, skipped
    completion(played, stage.handle)
    if s.way:
        _callback_step(stage, skipped)
    same_ending(stage, played, skipped)


@law(
    "law.silent-after-cancel",
    examples=_interruptions,
    fields=_FIELDS,
    ways=_FROM_CALLBACKS,
    suited=_at_its_loop,
    needs_writes=False,
)
def silent_after_cancel(stage: Stage) -> Check:
    """Nothing is written or fired after cancel

    A canceled motion touches an object that is gone, or calls back as if it were still playing.

    `cancel` may put the target at either end, and its event may come late.

    A loop that the same frame had already finished may still be reported, as it is in many libraries.
    """
    s = stage.scenario
    run = _interrupted(stage, Cancel(stage.handle))
    step = run.last
    run.step_to(s.time + SETTLING_FRAMES)
    run.play_to(run.time + 2 * s.period if s.is_endless else stage.horizon)
    yield (run,)
    cancels = run.fired(stage.handle, "cancel")
    if s.way:
        step = cancels[0] if cancels else _callback_step(stage, run)
    events = [event for _, event in own_events(stage, run, step, step)]
    if s.way:
        events = list(dropwhile(lambda event: event.event != "cancel", events))
    for event in events:
        is_reset = is_write(event) and (not s.way or written(event) in (stage.start, stage.end))
        if event.event not in ("cancel", "loop") and not is_reset:
            raise too_late(event, "the cancel", run, step, step)
    for index, event in own_events(stage, run, step + 1):
        if event.event != "cancel":
            raise too_late(event, "the cancel", run, step, index)
    if len(cancels) > 1:
        raise BrokenError(
            "cancel again", f"The cancel event of {stage.handle} fires again.", {run: cancels[:2]}
        )
