"""The laws on pausing, restarting, reversing and reverting."""

import math
from collections.abc import Iterator

from motion_oracle import Cancel, SetSpeed

from ...protocol.law_steps import Pause, Restart, Resume, Reverse, Revert
from ..errors import BrokenError, assume
from ..excuses import HOLDS_BEFORE_START, LOOP_ON_REWIND, REREADS_START, WAKES_LATE
from ..layout import SHARED, Layout
from ..program import BEAT, Move, Program
from ..program_law import transformation
from ..route import Route
from ..run import figure
from .moves import Callback, early, from_callbacks, late, middle
from .stock_programs import CORE, ONE, TWO, tween


def _pauses(layout: Layout) -> Iterator[Move]:
    yield from (Move(op="pause", after=after, n=3) for after in (0, 1, middle(layout)))
    yield from from_callbacks("pause", layout, n=3)
    if layout.root.part in CORE:
        yield from (
            Move(op="pause", how=how, after=early(layout) + more, n=2)
            for how, more in (("faster", 0), ("reversed", 1))
        )


@transformation(
    "law.pause",
    "pause",
    trait="a pause",
    moves=_pauses,
    goes_back=lambda move: move.how == "reversed",
    uses=dict.fromkeys(("", "faster", "reversed"), "after n"),
    callbacks=("start", "loop", "complete", "call"),
    as_first=[Move(op="pause", after=2, n=2)],
    as_second=[Move(op="pause", n=2), Move(op="pause", after=1, n=2)],
    evidence={WAKES_LATE: [Program(ONE, (Move(op="pause", after=1, n=3),))]},
)
def pause(route: Route, move: Move) -> None:
    """Time spent paused does not count

    After a pause menu, the motion jumps ahead, or ends early or never.
    """
    assume(move.n)
    if move.by:
        callback = Callback(route, move, Pause(route.handle))
        assume(not callback.is_at_the_end)
        route.tick(move.n * BEAT)
        callback.silence_follows("in the pause")
        route.time -= callback.since - BEAT // 2
    else:
        route.play(move.after)
        route.carry_on()
        assume(route.is_running)
        if move.how:
            _pause_at_another_pace(route, move)
            return
        route.add(Pause(route.handle))
        route.wait(move.n * BEAT, "in the pause")
        route.tell("after a pause")
    route.pending = [Resume(route.handle)]


def _pause_at_another_pace(route: Route, move: Move) -> None:
    """A change of speed does not end a pause, and a resume keeps the speed and the direction."""
    assume(route.is_inside)
    name, is_faster = route.handle, move.how == "faster"
    route.add(*((Pause(name), SetSpeed(name, 2)) if is_faster else (Reverse(name), Pause(name))))
    route.wait(move.n * BEAT, "in the pause")
    route.add(Resume(name))
    if is_faster:
        route.leave_path("some")
        for _ in range(2):
            route.go(BEAT, BEAT // 2)
            assume(route.is_inside)
    else:
        go_back(route, Move(op="reverse", n=1), to_the_start=False)
    route.pending = [SetSpeed(name, 1) if is_faster else Reverse(name)]
    route.tell("after a change of speed in a pause" if is_faster else "after a pause on the way back")


def _restarts(layout: Layout) -> Iterator[Move]:
    yield from (Move(op="restart", after=after) for after in (early(layout), late(layout)))
    yield Move(op="restart", how="finished")
    yield Move(op="restart", how="canceled", after=late(layout))
    yield from from_callbacks("restart", layout)


@transformation(
    "law.restart",
    "restart",
    trait="a restart",
    moves=_restarts,
    uses={"": "after", "finished": "", "canceled": "after"},
    callbacks=("loop", "complete", "call"),
    as_first=[Move(op="restart", after=2), Move(op="restart", how="finished")],
    as_second=[Move(op="restart"), Move(op="restart", how="finished")],
    evidence={
        HOLDS_BEFORE_START: [Program(TWO, (Move(op="restart", after=4),))],
        REREADS_START: [Program(tween(duration=3, target="relative"), (Move(op="restart", how="finished"),))],
    },
)
def restart(route: Route, move: Move) -> None:
    """A restart plays as the first time did

    The second time that a menu opens, it starts from elsewhere, runs backwards or never says that it is done.
    """
    layout = route.layout
    assume(
        layout.root.delay >= 0
        and layout.root.part.duration >= 0
        and (layout.root.once or not layout.is_endless)
    )
    # Whether it climbs on from where it was is a matter of design.
    assume(all(node.part.loop_type != "Incremental" for node in layout.nodes))
    route.amend(route.handle, kept=True)
    if layout.reads_first_value:
        route.void_under.append(REREADS_START)
    if move.by:
        callback = Callback(route, move, Restart(route.handle))
        route.time, route.completions_due = callback.since, 1 + callback.is_at_the_end
        route.claims.append(lambda: _calls_again(route, callback))
    else:
        route.play(move.after)
        if move.how == "finished":
            assume(route.state == "playing" and not layout.is_endless)
            route.finish()
        assume(route.is_running or (route.state == "finished" and move.how != "canceled"))
        # A delay may take no notice of a change of speed, so none is made in it.
        assume(not layout.root.delay or not any(isinstance(step, SetSpeed) for step in route.pending))
        if move.how == "canceled":
            route.needs.add("restart.canceled")
            route.add(Cancel(route.handle))
            route.tick(BEAT)
        route.play_start = route.add(Restart(route.handle))
        route.pending = [step for step in route.pending if not isinstance(step, Resume | Reverse)]
        route.is_backwards = False
        route.tell(
            {"": "after a restart", "finished": "in a second play"}.get(
                move.how, "after a cancel and a restart"
            )
        )
        route.time, route.slack, route.events_due = 0, 0, "all"
        route.leave_path("all")
    route.state, route.is_replayed = "playing", True


def _calls_again(route: Route, callback: Callback) -> None:
    step, _, index = callback.place()
    called = {event.motion for _, event in list(route.events(step))[index + 1 :]}
    for node in route.layout.nodes:
        if node.part.kind == "call" and node.name not in called:
            summary = f"The call event of {node.name} never fires {route.label}."
            raise BrokenError("lost call", summary, {route: [route.last]})


def go_back(route: Route, move: Move, *, to_the_start: bool) -> None:
    """The frames in which a program that has just turned round plays backwards."""
    assume(route.is_inside and (to_the_start or move.n))
    route.leave_path("any")
    route.is_backwards = True
    if any(node.part.loops != 1 for node in route.layout.nodes):
        route.void_under.append(LOOP_ON_REWIND)
    if to_the_start:
        assume(route.layout.root.delay == 0)
        route.tick(route.time + 3 * BEAT)
        route.read(-math.inf)
        route.state = "unknown"
    for _ in range(0 if to_the_start else move.n):
        route.go(-BEAT, BEAT)
        assume(route.time > max(route.layout.root.delay, 0))
    assume(to_the_start or route.is_inside)


def _reversals(layout: Layout) -> Iterator[Move]:
    yield Move(op="reverse", after=early(layout) + 1, n=1)
    yield Move(op="reverse", after=late(layout), n=late(layout) - early(layout))
    yield Move(op="reverse", how="to-the-start", after=late(layout))


@transformation(
    "law.reverse",
    "reverse",
    moves=_reversals,
    goes_back=lambda move: True,
    uses={"": "after n", "to-the-start": "after"},
    as_first=[Move(op="reverse", after=3, n=1)],
    as_second=[Move(op="reverse", after=1, n=1)],
    evidence={HOLDS_BEFORE_START: [Program(TWO, (Move(op="reverse", after=4, n=3),))]},
)
def reverse(route: Route, move: Move) -> None:
    """Playing backwards retraces the way

    A panel that is closed while it opens jumps, takes another path, or stays half open.
    """
    if move.how:
        # An endless motion may loop on backwards, and one of no length at the very start may stay as it ended.
        instants = (node for node in route.layout.nodes if node.part.kind == "tween" and not node.once)
        assume(not route.layout.is_endless and all(node.begins for node in instants))
    route.play(move.after)
    route.carry_on()
    route.add(Reverse(route.handle))
    go_back(route, move, to_the_start=bool(move.how))
    route.pending = [Reverse(route.handle)]
    route.tell("after a reverse step")


def _reverts(layout: Layout) -> Iterator[Move]:
    yield from (Move(op="revert", after=after) for after in (0, middle(layout)))
    yield Move(op="revert", how="finished")


@transformation(
    "law.revert",
    "revert",
    trait="a revert",
    moves=_reverts,
    uses={"": "after", "finished": ""},
    as_second=[Move(op="revert")],
)
def revert(route: Route, move: Move) -> None:
    """A revert leaves the value from before

    Once an effect is cleaned up, the object keeps some of it, or goes on moving.
    """
    route.play(move.after)
    if move.how:
        assume(route.state == "playing" and not route.layout.is_endless)
        route.amend(route.handle, kept=True)
        route.finish()
    assume(route.is_running or route.state == "finished")
    # An earlier play may have left what a later one takes for the value from before.
    assume(not route.is_replayed or SHARED not in route.first_values)
    route.play_start, route.completions_due, route.events_due = route.add(Revert(route.handle)), 0, "any"
    settled = route.tick(2)
    route.wait_out("after the revert")
    route.state = "canceled"
    route.tell("after a revert")

    def is_back() -> None:
        for target, before in route.first_values.items():
            if abs((value := route.value(settled, target)) - before) > 1e-3 + route.fit.value_resolution:
                summary = f"{target} is {figure(value)} {route.label}, but was {figure(before)} before."
                raise BrokenError("value", summary, {route: [settled]})

    route.claims.append(is_back)
