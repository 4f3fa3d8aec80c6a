"""The laws on how a motion ends: by playing, by the `complete` step, or by `cancel`."""

from collections.abc import Iterator
from itertools import dropwhile

from motion_oracle import Cancel, Complete, Event, Preserve, Reaction

from .excuses import FINISHED
from .run import MOTION, SETTLING_FRAMES, Run, figure, is_write, written
from .stage import NESTING, PLAYBACK, BrokenError, Check, Law, NothingToJudgeError, Stage

_TRIGGER = "trigger"


def end(stage: Stage) -> Check:
    s = stage.scenario
    if s.is_endless or (s.way not in ("", "long-frame") and (s.inside or not s.duration)):
        return
    if s.way == "chained":
        run = stage.empty_run("when another's callback creates it")
        run.add(stage.other(_TRIGGER, 2, Reaction("complete", steps=tuple(stage.creation()))))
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
        stage.completion(run, _TRIGGER)
    stage.completes_once(run)
    value = run.value(run.last)
    ends = _possible_ends(stage, value)
    # A child's time stops on its end, which a library may take as just short of it.
    is_near = stage.agree if s.inside else stage.is_at
    if not any(is_near(value, exact) for exact in ends):
        summary = f"The motion comes to rest on {figure(value)} {run.label}, and not on {figure(ends[0])}."
        raise BrokenError("value", summary, {run: [run.last]})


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


def _interrupted(stage: Stage, step: Complete | Cancel) -> Run | None:
    """A run in which the step is made at `time`, while the motion is sure to be running."""
    s, name = stage.scenario, type(step).__name__.lower()
    if not s.duration or (s.newer and s.way != "by-another"):
        return None
    if not s.way:
        if not s.runs_past(s.time):
            return None
        run = stage.run(f"after a {name} step at {stage.when(s.time)}", s.time)
        run.add(step)
        return run
    if not s.time or not s.runs_past(s.time + SETTLING_FRAMES):
        return None
    if s.way == "by-another":
        trigger = stage.other(_TRIGGER, s.time, Reaction("complete", steps=(step,)))
        return stage.beside(f"after a {name} step from another motion's callback", [trigger])
    if s.inside or s.lead or s.is_whole:
        return None
    if s.way == "by-itself":
        return stage.run(f"after a {name} step from its own update", on=(Reaction("value", s.time, (step,)),))
    if s.time != s.period:
        return None
    return stage.run(f"after a {name} step from its own loop callback", on=(Reaction("loop", steps=(step,)),))


def complete(stage: Stage) -> Check:
    s = stage.scenario
    if s.is_endless or (skipped := _interrupted(stage, Complete(stage.handle))) is None:
        return
    played = stage.run("after playing", stage.horizon)
    skipped.play_to(s.time + 2 * SETTLING_FRAMES if s.way else s.time + SETTLING_FRAMES)
    yield played, skipped
    stage.completion(played)
    if s.way:
        _callback_step(stage, skipped)
    stage.same_ending(played, skipped)


def _callback_step(stage: Stage, run: Run) -> int:
    """The step in which the callback of an interrupted run was called."""
    s = stage.scenario
    if s.way == "by-another":
        return stage.completion(run, _TRIGGER)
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


def silent_after_end(stage: Stage) -> Check:
    """The frame that fires `complete` may write after it. No later one may."""
    s = stage.scenario
    if s.is_endless or (s.way and s.length < 4):
        return
    run = stage.run("after the end", 1 if s.way else s.length - 1)
    if s.way == "long-frame":
        run.leap_to(s.length + 2)
    elif s.way == "completed":
        run.add(Complete(stage.handle))
    run.step_to(run.time + SETTLING_FRAMES + 2)
    run.play_to(stage.horizon + SETTLING_FRAMES)
    yield (run,)
    ended = stage.completion(run)
    for index, event in _own_events(stage, run, ended + 1):
        raise _spoke(event, "the complete event", run, ended, index)


def silent_after_cancel(stage: Stage) -> Check:
    """`cancel` may put the target at either end, and its event may come late.

    A loop that the same frame had already finished may still be reported, as it is in many libraries.
    """
    s = stage.scenario
    if (run := _interrupted(stage, Cancel(stage.handle))) is None:
        return
    step = run.last
    run.step_to(s.time + SETTLING_FRAMES)
    run.play_to(run.time + 2 * s.period if s.is_endless else stage.horizon)
    yield (run,)
    cancels = run.fired(stage.handle, "cancel")
    if s.way:
        step = cancels[0] if cancels else _callback_step(stage, run)
    events = [event for _, event in _own_events(stage, run, step, step)]
    if s.way:
        events = list(dropwhile(lambda event: event.event != "cancel", events))
    for event in events:
        is_reset = is_write(event) and (not s.way or written(event) in (stage.start, stage.end))
        if event.event not in ("cancel", "loop") and not is_reset:
            raise _spoke(event, "the cancel", run, step, step)
    for index, event in _own_events(stage, run, step + 1):
        if event.event != "cancel":
            raise _spoke(event, "the cancel", run, step, index)
    if len(cancels) > 1:
        raise BrokenError(
            "cancel again", f"The cancel event of {stage.handle} fires again.", {run: cancels[:2]}
        )


def _own_events(stage: Stage, run: Run, first: int, last: int | None = None) -> Iterator[tuple[int, Event]]:
    for index, event in run.events(first, last):
        if is_write(event) or (
            event.motion == stage.handle and event.event in ("loop", "complete", "cancel")
        ):
            yield index, event


def _spoke(event: Event, after: str, run: Run, ended: int, index: int) -> BrokenError:
    what = f"{figure(written(event))} is written" if is_write(event) else f"a {event.event} event fires"
    return BrokenError(f"late {event.event}", f"After {after}, {what}.", {run: [ended, index]})


_WHOLE_LIFE = PLAYBACK | NESTING
_FROM_CALLBACKS = ("by-another", "by-itself", "in-its-loop")
ENDING_LAWS = (
    Law(
        "law.end",
        end,
        _WHOLE_LIFE,
        ("long-frame", "preserved", "chained", "completed-twice", "completed-late"),
    ),
    Law("law.complete", complete, _WHOLE_LIFE | {"time", "newer"}, _FROM_CALLBACKS),
    Law("law.silent-after-end", silent_after_end, _WHOLE_LIFE, ("long-frame", "completed")),
    Law("law.silent-after-cancel", silent_after_cancel, _WHOLE_LIFE | {"time", "newer"}, _FROM_CALLBACKS),
)
