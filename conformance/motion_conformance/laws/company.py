"""The laws on a motion among others: in a sequence, beside them, and after them."""

from collections.abc import Sequence

from motion_oracle import (
    Append,
    Cancel,
    Complete,
    Insert,
    Interval,
    Join,
    Preserve,
    Reaction,
    Seek,
    SetSpeed,
)
from motion_oracle import Sequence as SequenceStep
from motion_oracle.model import CallbackStep

from .excuses import ENDS_AT_CREATION, FINISHED
from .run import MOTION, SETTLING_FRAMES, Run
from .stage import NESTING, PLAYBACK, BrokenError, Check, Law, Stage

#: Laws that read every frame take motions no longer than this.
_MOST_FRAMES = 60
#: Callbacks among a crowd would reach what the specification leaves open.
_MOST_WITH_CALLBACKS = 8
_CALLBACK_WAYS = ("cancels-itself", "cancels-another", "completes-another", "creates-another")


def child(stage: Stage) -> Check:
    """`time` is the child's own, and `earlier` its place."""
    s = stage.scenario
    has_reading = s.is_clear(s.time)
    if s.is_endless or not (has_reading or (s.time == 0 and s.duration < 4)):
        return
    if (building := _sequence_around(stage, s.earlier)) is None:
        return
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
        stage.same_place(s.time, alone, (now, before, after), inside, at)
    # Where a motion ends only once it is past its end, a child that its sequence ends with never gets there.
    has_room = s.way == "followed" or not s.duration
    if not (has_room or alone.fired(MOTION, "complete", at_the_end) or inside.fired(MOTION, "complete")):
        stage.same_value("At the end", alone, alone.last, inside, inside.last)
        return
    stage.same_ending(alone, inside)
    for kind in ("loop", "cancel") if s.duration else ("cancel",):
        stage.same_count(MOTION, kind, alone, alone.last, inside, inside.last)


def _sequence_around(stage: Stage, place: int) -> list[CallbackStep] | None:
    """The steps that put the motion at that place, in the scenario's way."""
    way, seconds = stage.scenario.way, stage.seconds(place)
    if not way:
        return [stage.sequence(Insert(MOTION, seconds))]
    if way == "followed":
        last = stage.other("last", stage.scenario.length + 4)
        return [last, stage.sequence(Insert(MOTION, seconds), Insert("last", seconds))]
    if place < 4 or place % 2:
        return None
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


def others(stage: Stage) -> Check:
    """At `time`, something happens to `count` other motions."""
    s = stage.scenario
    if s.is_endless or s.length > _MOST_FRAMES or not s.duration or not 1 <= s.time <= s.length:
        return
    if s.count > (_MOST_WITH_CALLBACKS if s.way in _CALLBACK_WAYS else 300):
        return
    at_first, at_time = _company(stage)
    alone, among = stage.run("alone"), stage.beside("among others", at_first)
    steps = among.step_to(s.time)
    among.add(*at_time)
    steps += among.step_to(s.length + SETTLING_FRAMES)
    alone_steps = alone.step_to(among.time)
    yield alone, among
    _same_frames(stage, alone, alone_steps, among, steps)


def _company(stage: Stage) -> tuple[Sequence[CallbackStep], Sequence[CallbackStep]]:
    """The steps that are made along with the motion's creation, and those made at `time`."""
    s = stage.scenario
    names = [f"other{number}" for number in range(1, s.count + 1)]
    short = [stage.other(name, s.time) for name in names]
    lasting = [stage.other(name, 2 * stage.horizon) for name in names]
    cancels, completes = [Cancel(name) for name in names], [Complete(name) for name in names]

    def trigger(steps: Sequence[CallbackStep]) -> CallbackStep:
        return stage.other("trigger", s.time, Reaction("complete", steps=tuple(steps)))

    match s.way:
        case "canceled":
            return lasting, cancels
        case "completed":
            return lasting, completes
        case "created":
            return [], lasting
        case "replaced":
            return lasting, [*cancels, stage.other("new", s.length)]
        case "sped-up":
            return lasting, [SetSpeed(name, 2) for name in names]
        case "sought":
            return lasting, [Seek(name, stage.seconds(s.length + 1)) for name in names]
        case "in-a-sequence":
            return [*short, SequenceStep(motion="theirs", items=tuple(map(Join, names)))], []
        case "cancels-itself":
            return [
                stage.other(name, 2 * stage.horizon, Reaction("value", s.time, (Cancel(name),)))
                for name in names
            ], []
        case "cancels-another":
            return [*lasting, trigger(cancels)], []
        case "completes-another":
            return [*lasting, trigger(completes)], []
        case "creates-another":
            return [trigger(lasting)], []
    return short, []


def _same_frames(stage: Stage, alone: Run, alone_steps: list[int], among: Run, steps: list[int]) -> None:
    for frame, (alone_at, at) in enumerate(zip(alone_steps, steps, strict=False), 1):
        stage.same_value(f"In frame {frame}", alone, alone_at, among, at)
        for kind in ("loop", "complete", "cancel"):
            stage.same_count(stage.handle, kind, alone, alone_at, among, at)
        if bool(alone.writes(alone_at, alone_at)) != bool(among.writes(at, at)):
            writer = alone if alone.writes(alone_at, alone_at) else among
            summary = f"Frame {frame} writes the value only {writer.label}."
            raise BrokenError("writes", summary, {alone: [alone_at], among: [at]})


def predecessors(stage: Stage) -> Check:
    """The motion is created once `count` others are over."""
    s = stage.scenario
    if s.is_endless or s.length > _MOST_FRAMES or not s.duration or s.count > 300:
        return
    if s.way == "chained":
        yield from _chained(stage)
        return
    first, later = stage.empty_run("as the first motion"), stage.empty_run("after others")
    names = [f"old{number}" for number in range(1, s.count + 1)]
    before, ending, waits = _past(stage, names)
    later.add(*before)
    for run in (first, later):
        run.tick(6)
        run.add(*ending if run is later else ())
        run.tick(waits)
        run.add(*stage.creation())
    if s.way in ("stale-cancel", "stale-complete"):
        later.add(*(Cancel(name) if s.way == "stale-cancel" else Complete(name) for name in names))
        later.may_be_declined(FINISHED)
        later.may_be_refused = True
    first_steps, steps = (run.step_to(s.length + SETTLING_FRAMES) for run in (first, later))
    yield first, later
    # A clock that sleeps while nothing plays may take a frame to wake.
    slept = stage.is_at(first.value(first_steps[0]), stage.start)
    if slept and _show_the_same(stage, first, first_steps[1:], later, steps):
        return
    _same_frames(stage, first, first_steps, later, steps)


def _chained(stage: Stage) -> Check:
    """The motion is created in the `complete` callback of the one before it."""
    s = stage.scenario
    if s.inside or s.count != 1:
        return
    first, later = stage.run("as the first motion"), stage.empty_run("when another's callback creates it")
    later.add(stage.other("old", 2, Reaction("complete", steps=tuple(stage.creation()))))
    first_steps = first.step_to(s.length + SETTLING_FRAMES)
    later.step_to(first.time + 2 + SETTLING_FRAMES)
    yield first, later
    steps = list(range(stage.completion(later, "old") + 1, later.last + 1))
    # It may move in the frame that created it, and either run may spend a frame on starting its clock.
    for first_skips, later_skips in ((1, 0), (2, 0), (0, 1)):
        if _show_the_same(stage, first, first_steps[first_skips:], later, steps[later_skips:]):
            return
    _same_frames(stage, first, first_steps, later, steps)


def _show_the_same(stage: Stage, first: Run, first_steps: list[int], later: Run, steps: list[int]) -> bool:
    return all(
        stage.agree(first.value(one), later.value(other))
        and len(first.fired(stage.handle, "complete", one))
        == len(later.fired(stage.handle, "complete", other))
        for one, other in zip(first_steps, steps, strict=False)
    )


def _past(stage: Stage, names: list[str]) -> tuple[Sequence[CallbackStep], Sequence[CallbackStep], int]:
    """The steps that start the old motions, those that end them six frames on, and the frames after that."""
    lasting = [stage.other(name, 40) for name in names]
    cancels = [Cancel(name) for name in names]
    match stage.scenario.way:
        case "canceled":
            return lasting, cancels, 2
        case "just-canceled":
            return lasting, cancels, 0
        case "just-completed":
            return lasting, [Complete(name) for name in names], 0
        case "just-finished":
            return [stage.other(name, 6) for name in names], [], 0
        case "sped-up":
            return [*(stage.other(name, 8) for name in names), *(SetSpeed(name, 2) for name in names)], [], 4
        case "preserved":
            return [*lasting, *map(Preserve, names)], cancels, 2
        case "eased":
            return [stage.other(name, 4, ease="OutQuad") for name in names], [], 4
        case "yoyo":
            return [stage.other(name, 2, loops=2, loop_type="Yoyo") for name in names], [], 4
        case "with-pauses":
            pauses = {"loops": 2, "delay": stage.seconds(1), "delay_type": "EveryLoop"}
            return [stage.other(name, 2, **pauses) for name in names], [], 6
        case "looped":
            return [stage.other(name, 2, loops=3, delay=stage.seconds(1)) for name in names], [], 6
        case "in-a-sequence":
            children = [stage.other(name, 6) for name in names]
            return (
                [
                    *children,
                    SequenceStep(motion="theirs", items=(Interval(stage.seconds(2)), *map(Append, names))),
                ],
                [],
                6,
            )
    return [stage.other(name, 4) for name in names], [], 4


COMPANY_LAWS = (
    Law(
        "law.child",
        child,
        PLAYBACK | {"time", "earlier"},
        ("followed", "after-interval", "appended", "after-loops", "joined", "nested"),
        (ENDS_AT_CREATION,),
    ),
    Law(
        "law.others",
        others,
        PLAYBACK | NESTING | {"time", "count", "newer"},
        (
            "canceled",
            "completed",
            "created",
            "replaced",
            "sped-up",
            "sought",
            "in-a-sequence",
            *_CALLBACK_WAYS,
        ),
    ),
    Law(
        "law.predecessors",
        predecessors,
        PLAYBACK | NESTING | {"count"},
        (
            *(
                "canceled",
                "just-canceled",
                "just-completed",
                "just-finished",
                "sped-up",
                "preserved",
                "looped",
            ),
            *("in-a-sequence", "stale-cancel", "stale-complete", "chained", "eased", "yoyo", "with-pauses"),
        ),
    ),
)
