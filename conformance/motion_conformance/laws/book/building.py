"""The laws on how a program is put together: late, in another spelling, or with another motion on its target."""

from collections.abc import Iterator

from motion_oracle import Append

from ...protocol.law_steps import Add, ProgramCreate, ProgramSequence, Remove, Use
from ..claims import completes_once
from ..errors import BrokenError, assume
from ..excuses import REFUSES_STRANGERS
from ..layout import SHARED, SPAN, Layout
from ..program import BEAT, Move, Program
from ..program_law import transformation
from ..route import AFTERMATH, Route
from ..run import figure
from .moves import early, late
from .stock_programs import TWO


@transformation(
    "law.add",
    "add",
    trait="a child that is added",
    moves=lambda layout: [Move(op="add", after=after) for after in (0, early(layout))],
    uses={"": "after"},
    as_first=[Move(op="add", after=1)],
)
def add(route: Route, move: Move) -> None:
    """A child that is added in time plays as if it had been there all along

    A sequence that is extended while it plays ends too soon, skips the new part, or jumps.
    """
    root = route.layout.root
    assume(
        len(root.children) > 1
        and root.part.ease == "Linear"
        and route.is_untouched
        and route.handle == root.name
    )
    child = root.children[-1]
    assume(not child.part.join and not child.part.wait and child.part.target != "given")
    route.create(without=child)
    route.leave_path("all")
    route.dropped = {node.target for node in child.walk()} - {SHARED}
    route.play(move.after)
    route.dropped = set()
    rest = max(each.place + each.length for each in root.children[:-1])
    assume(route.time < root.delay + min(rest, child.place))
    route.add(*route.creation_of(child), Add(root.name, route.item_of(child)))
    route.tell("with its last child added late")


def _removals(layout: Layout) -> Iterator[Move]:
    yield from (Move(op="remove", after=early(layout), n=number) for number in (0, 1))
    yield Move(op="remove", how="stranger", after=early(layout))


@transformation(
    "law.remove",
    "remove",
    trait="a child that is removed",
    moves=_removals,
    uses={"": "after n", "stranger": "after n"},
    as_second=[Move(op="remove", n=1)],
    evidence={REFUSES_STRANGERS: [Program(TWO, (Move(op="remove", how="stranger", after=1),))]},
)
def remove(route: Route, move: Move) -> None:
    """Taking a child out of a sequence stops that child, and no other

    A skipped step of a cutscene takes the next one with it, or goes on playing.
    """
    root = route.layout.root
    assume(move.n < len(root.children) and len(root.children) > 1 and route.handle == root.name)
    child = root.children[move.n]
    route.play(move.after)
    assume(route.is_running)
    if move.how:
        stranger = ProgramCreate(motion="stranger", duration=route.seconds(2 * BEAT))
        theirs = ProgramSequence(motion="theirs", items=(Append("stranger"),))
        route.add(stranger, theirs, Remove("theirs", child.name))
        route.may_be_declined(REFUSES_STRANGERS)
        route.tell(f"after {child.name} is taken out of a sequence that does not hold it")
        return
    assume(root.part.loops == 1 and root.part.ease == "Linear" and SHARED not in route.first_values)
    assume(route.time < child.ends and any(each.length for each in root.children if each is not child))
    route.add(Remove(root.name, child.name))
    route.carry_on()
    names = {node.name for node in child.walk()}
    settled, route.dropped = route.tick(1), names
    # The later children may stay or move up, so only the end is known.
    route.leave_path("any", route.layout.length)
    route.time += 1
    route.finish()
    route.state = "over"
    route.tell(f"after {child.name} is taken out")

    def has_stopped() -> None:
        for step, event in route.events(settled + 1):
            if event.motion in names and event.event != "cancel":
                summary = f"{event.motion} still has a {event.event} event {route.label}."
                raise BrokenError(f"late {event.event}", summary, {route: [step]})

    route.claims.append(has_stopped)


def _takeovers(layout: Layout) -> Iterator[Move]:
    for how in ("", "given"):
        yield from (Move(op="takeover", how=how, after=early(layout), n=n) for n in (1, late(layout) + 1))


@transformation(
    "law.takeover",
    "takeover",
    trait="two motions on one target",
    moves=_takeovers,
    uses={"": "after n", "given": "after n"},
)
def takeover(route: Route, move: Move) -> None:
    """A motion that starts on a busy target, and outlasts the other, has the last word

    A button that is left while it is still growing stays big.
    """
    root = route.layout.root
    assume(root.part.target and not route.layout.is_endless and move.n and route.handle == root.name)
    route.play(move.after)
    route.carry_on()
    assume(route.is_inside)
    start, end = (value * route.fit.value_factor for value in (-5 * SPAN, -6 * SPAN))
    duration = route.seconds(move.n * BEAT)
    route.add(
        ProgramCreate(
            motion="new", writes_to=SHARED, start=start, end=end, reads_start=not move.how, duration=duration
        )
    )
    outlasts = move.n * BEAT > route.layout.length - route.time + BEAT
    route.tick(move.n * BEAT + route.frames_left + 3 * BEAT + AFTERMATH)
    # The older motion may be stopped or play on.
    route.state, route.dropped, route.watched = "unknown", {SHARED}, {*route.watched, "new"}
    route.needs.add("target.overlap")
    route.tell("when a new motion takes the target over")

    def has_the_last_word() -> None:
        completes_once(route, "new")
        if outlasts and abs((value := route.value(route.last, SHARED)) - end) > 1e-3 * abs(end):
            summary = f"{SHARED} ends on {figure(value)} {route.label}, and not on {figure(end)}."
            raise BrokenError("value", summary, {route: [route.last]})

    route.claims.append(has_the_last_word)


@transformation(
    "law.variant", "use", trait="the variant {how}", moves=lambda layout: (), uses={"*": ""}, rebuilds=True
)
def variant(route: Route, move: Move) -> None:
    """Each way in which a library spells a step does the same

    A motion that works breaks when it is written with keyframes, defaults or a promise.
    """
    uses = [step for step in route.steps if isinstance(step, Use)]
    assume(
        move.how and len(uses) < 2 and Use(move.how) not in uses and route.handle == route.layout.root.name
    )
    route.steps.insert(len(uses), Use(move.how))
    route.created += 1
    route.leave_path("all", 0 if uses else 1)
    route.has_own_path |= move.how in route.fit.own_paths
    route.has_silent_children |= move.how in route.fit.silencing
    route.tell(f"with {move.how}")
