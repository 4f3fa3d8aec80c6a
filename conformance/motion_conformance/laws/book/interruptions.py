"""The laws on a motion that is completed or canceled while it plays."""

import math
import random
from collections.abc import Iterator
from itertools import dropwhile

from msgspec.structs import replace

from motion_oracle import Cancel, Complete, Reaction

from ...protocol.law_steps import Resume
from ..claims import completion, own_events, same_ending, too_late
from ..errors import BrokenError, NothingToJudgeError, assume
from ..excuses import ENDLESS_COMPLETES, FINISHED
from ..law import NESTED, Check, law
from ..layout import Layout
from ..program import BEAT, Move
from ..program_law import transformation
from ..route import Route
from ..run import MOTION, SETTLING_FRAMES, Run, figure, is_write, written
from ..scenario import Scenario as S
from ..stage import Stage
from .moves import Callback, from_callbacks, middle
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
    trait="a cancel",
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
    stage.void_under += [ENDLESS_COMPLETES] if s.is_endless else []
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
    _cancels_once(run, stage.handle)


def _skips(layout: Layout) -> Iterator[Move]:
    yield from (Move(op="complete", after=after) for after in (0, 1, middle(layout)))
    yield from from_callbacks("complete", layout)


@transformation(
    complete,
    "complete",
    moves=_skips,
    uses={"": "after"},
    callbacks=("start", "loop", "call"),
    as_first=[Move(op="complete", after=2)],
    as_second=[Move(op="complete"), Move(op="complete", after=1)],
)
def skip_to_the_end(route: Route, move: Move) -> None:
    assume(not route.layout.is_endless and route.layout.root.once)
    is_backwards = False
    if move.by:
        assume(move.by == "call" or not move.of)
        Callback(route, move, Complete(route.handle))
    else:
        route.play(move.after)
        assume(route.is_running)
        is_backwards = route.is_backwards
        route.add(Complete(route.handle))
        # What a paused library owes may wait for its next frame.
        route.add(*(step for step in route.pending if isinstance(step, Resume)))
        route.may_be_refused = bool(route.pending)
        route.tick(SETTLING_FRAMES)
        route.tell("after a complete step")
    done = route.last
    route.claims.append(lambda: completion(route, route.handle, by=done))
    route.leave_path("any")
    if is_backwards:
        # Some libraries then go to the start, and some go to the end and play back from there.
        route.state = "unknown"
        return
    route.read(math.inf)
    route.wait_out("after the complete step")
    route.state = "finished" if not route.pending else "over"


def _cancels(layout: Layout) -> Iterator[Move]:
    yield from (Move(op="cancel", after=after) for after in (0, middle(layout)))
    yield Move(op="cancel", how="again", after=middle(layout))
    yield from from_callbacks("cancel", layout)


@transformation(
    silent_after_cancel,
    "cancel",
    trait="a cancel",
    moves=_cancels,
    uses={"": "after", "again": "after"},
    callbacks=("start", "loop", "complete", "call"),
    as_second=[Move(op="cancel")],
)
def stop(route: Route, move: Move) -> None:
    """With `again`, its own cancel callback cancels it once more."""
    route.void_under += [ENDLESS_COMPLETES] if route.layout.is_endless else []
    if move.by:
        callback = Callback(route, move, Cancel(route.handle))
        route.may_be_declined(FINISHED, callback.is_at_the_end)
        route.completions_due = int(callback.is_at_the_end)
        route.hurry(route.frames_left + 3 * BEAT)
        callback.silence_follows("after the cancel")
        if move.by == "loop":
            route.claims.append(lambda: _frame_ends_there(route, callback))
    else:
        if move.how:
            route.react(route.handle, "cancel", Cancel(route.handle))
            route.may_be_declined(FINISHED)
        route.play(move.after)
        assume(route.is_running)
        route.add(Cancel(route.handle))
        route.wait_out("after the cancel")
        route.completions_due = 0
        route.tell("after a cancel")
    route.state = "canceled"
    route.claims.append(lambda: _cancels_once(route, route.handle, route.play_start))


def _frame_ends_there(route: Route, callback: Callback) -> None:
    """The frame whose loop callback has canceled the program may still put a target on an end, but nowhere else."""
    step, frame, index = callback.place()
    for event in route.trace[step].events[index:]:
        if event.event == "value" and (event.frame or 0) == frame and event.motion in route.first_values:
            value, writers = written(event) / route.fit.value_factor, route.layout.writers[event.motion]
            ends = [
                route.layout.first_values[event.motion],
                *(n.value_at(0, at) for n in writers for at in (0, 1)),
            ]
            if min(abs(value - end) for end in ends) > 0.05:
                summary = f"After the cancel, {event.motion} is set to {figure(written(event))}."
                raise BrokenError("late value", summary, {route: [step]})


def _cancels_once(run: Run, motion: str, since: int = 0) -> None:
    if len(cancels := [step for step in run.fired(motion, "cancel") if step >= since]) > 1:
        raise BrokenError("cancel again", f"The cancel event of {motion} fires again.", {run: cancels[:2]})
