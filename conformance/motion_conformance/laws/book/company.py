"""The laws on a motion beside others, and after them."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

from motion_oracle import Append, Cancel, Complete, Interval, Join, Preserve, Reaction, Seek, SetSpeed
from motion_oracle import Sequence as SequenceStep
from motion_oracle.model import CallbackStep

from ...protocol.law_steps import Pause, ProgramCreate, Restart
from ..claims import completion, same_count, same_value
from ..errors import BrokenError, assume
from ..excuses import FINISHED
from ..law import NESTED, Check, law
from ..layout import Layout
from ..program import BEAT, Move
from ..program_law import transformation
from ..route import Route
from ..run import SETTLING_FRAMES, Run
from ..scenario import Scenario as S
from ..stage import Stage
from .stock import with_ways
from .stock_programs import ONE, TWO

#: Laws that read every frame take motions no longer than this.
_MOST_FRAMES = 60
#: Callbacks among a crowd would reach what the specification leaves open.
_MOST_WITH_CALLBACKS = 8
_CALLBACK_WAYS = ("cancels-itself", "cancels-another", "completes-another", "creates-another")
_COMPANY_WAYS = (
    *("canceled", "completed", "created", "replaced", "sped-up", "sought", "in-a-sequence"),
    *_CALLBACK_WAYS,
)
_PAST_WAYS = (
    *("canceled", "just-canceled", "just-completed", "just-finished", "sped-up", "preserved", "looped"),
    *("in-a-sequence", "stale-cancel", "stale-complete", "chained", "eased", "yoyo", "with-pauses"),
)


def _crowds() -> Iterator[S]:
    for m in (S(time=3), S(time=3, newer=True)):
        yield from (m, *with_ways(_COMPANY_WAYS, [m]))
    yield from (S(time=8), S(time=3, count=3), S(way="canceled", time=3, count=3), S(inside="child", time=3))
    yield from (
        S(time=3, count=280),
        S(way="created", time=3, count=140),
        S(way="canceled", time=3, count=70),
    )


@law(
    "law.others",
    trait="other motions",
    examples=_crowds,
    fields=NESTED | {"time", "count", "newer"},
    ways=_COMPANY_WAYS,
    weight=4,
)
def others(stage: Stage) -> Check:
    """A motion is unaffected by other motions

    A motion stutters, races or dies when another one starts, ends or is canceled.

    At `time`, something happens to `count` other motions.
    """
    s = stage.scenario
    assume(s.duration and not s.is_endless and 1 <= s.time <= s.length <= _MOST_FRAMES)
    assume(s.count <= (_MOST_WITH_CALLBACKS if s.way in _CALLBACK_WAYS else 300))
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
        same_value(stage, f"In frame {frame}", alone, alone_at, among, at)
        for kind in ("loop", "complete", "cancel"):
            same_count(stage.handle, kind, alone, alone_at, among, at)
        if bool(alone.writes(alone_at, alone_at)) != bool(among.writes(at, at)):
            writer = alone if alone.writes(alone_at, alone_at) else among
            summary = f"Frame {frame} writes the value only {writer.label}."
            raise BrokenError("writes", summary, {alone: [alone_at], among: [at]})


def _successors() -> Iterator[S]:
    for m in (S(), S(loops=3)):
        yield from (m, *with_ways(_PAST_WAYS, [m]))
    yield from (S(count=70), S(delay=3), S(inside="child"), S(way="in-a-sequence", inside="child"))
    yield S(way="with-pauses", delay=3, loops=2)
    yield S(way="in-a-sequence", inside="outer", duration=4)


@law(
    "law.predecessors",
    trait="earlier motions",
    examples=_successors,
    fields=NESTED | {"count"},
    ways=_PAST_WAYS,
    weight=4,
    evidence={FINISHED: [S(way="stale-cancel")]},
)
def predecessors(stage: Stage) -> Check:
    """A motion is unaffected by those that came before it

    A motion works the first time, and goes wrong once the library reuses an old one's place.

    The motion is created once `count` others are over.
    """
    s = stage.scenario
    assume(s.duration and not s.is_endless and s.length <= _MOST_FRAMES and s.count <= 300)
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
    assume(not s.inside and s.count == 1)
    first, later = stage.run("as the first motion"), stage.empty_run("when another's callback creates it")
    later.add(stage.other("old", 2, Reaction("complete", steps=tuple(stage.creation()))))
    first_steps = first.step_to(s.length + SETTLING_FRAMES)
    later.step_to(first.time + 2 + SETTLING_FRAMES)
    yield first, later
    steps = list(range(completion(later, "old") + 1, later.last + 1))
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


#: The orders in which the program, the caller and the motion that it acts on can be created.
_ORDERS = list(permutations(("program", "caller", "other")))
_ACTIONS: dict[str, Any] = {"cancel": Cancel, "complete": Complete, "pause": Pause, "restart": Restart}


def _bystanders(layout: Layout) -> Iterator[Move]:
    if layout.root.part in (ONE, TWO):
        yield from (Move(op="others", how=how, n=n) for how in _ACTIONS for n in range(len(_ORDERS)))


@transformation(
    others,
    "others",
    trait="other motions",
    moves=_bystanders,
    uses=dict.fromkeys(_ACTIONS, "n"),
    as_first=[Move(op="others", how="cancel", n=3)],
)
def bystanders(route: Route, move: Move) -> None:
    """Early on, one other motion's complete callback acts on a second. `n` picks the order of their creation."""
    assume(move.n < len(_ORDERS) and route.is_untouched and not route.reads_every_frame and route.is_on_path)

    def other(name: str, frames: int, *on: Reaction) -> ProgramCreate:
        return ProgramCreate(
            motion=name, on=on, kept=move.how == "restart" and not on, duration=route.seconds(frames)
        )

    reaction = Reaction("complete", steps=(_ACTIONS[move.how]("other"),))
    made = {
        "program": route.steps,
        "caller": [other("caller", 3, reaction)],
        "other": [other("other", 3 * BEAT)],
    }
    route.steps = [step for name in _ORDERS[move.n] for step in made[name]]
    route.created, route.reads_every_frame = route.last, True
    route.tell("among others")
