"""Every way in which a group's frame can go.

A turn is *noticed* if it reaches out to other motions, or has a place in the judged order of events. Only those are
tried in every order. Any other can be put off until a callback meets its motion, or until the frame ends.
"""

from functools import partial
from typing import get_args

from ..model import Trigger
from ..numbers.branches import DeadEndError, require_few
from ..rules import frames
from .follower import Follower
from .groups import Candidate, distinct, merged

_TRIGGERS = frozenset(get_args(Trigger))
#: Comparing the states of this many motions takes as long as a turn.
_COMPARED_IN_A_TURN = 16
#: Rounding and stages leave this many ways open even where the trace shows the order.
_FEW_WAYS = 16


def take_lone_turn(run: Follower, name: str) -> None:
    """The whole frame of a group that is one top-level motion, with no callbacks."""
    run.act(run.world.motions, name, frames.take_turn)


def take_kept_lone_turn(run: Follower, name: str) -> None:
    """Also notes the turn, so that its place among those of other groups can be judged."""
    world, start = run.world, run.tape.cursor
    assert isinstance(world, Candidate)
    take_lone_turn(run, name)
    if run.tape.cursor > start:
        world.turns = ((name, world.motions[name][0].store, start),)


def linked_frame(
    run: Follower, candidate: Candidate, keeps_turns: bool, is_only_frame: bool
) -> list[Candidate]:
    """The ways go on abreast, so that those which come to the same can be followed as one."""
    assert run.frame is not None
    tape, start = run.tape, candidate.copy()
    start.due = frames.motions_due(start, run.frame.dispatcher)
    # An order that is judged on every kind of event hides no turn.
    may_hide = not (tape.is_ordered and tape.kinds >= _TRIGGERS)
    unfinished, finished = [start], list[Candidate]()
    while unfinished:
        least = min(world.cursor for world in unfinished)
        hindmost = [world for world in unfinished if world.cursor == least]
        unfinished = [world for world in unfinished if world.cursor != least]
        if len(hindmost) > 1:
            is_shown = not (may_hide and any(map(run.can_reach_out_unseen, start.due)))
            is_few = is_shown and len(hindmost) <= _FEW_WAYS
            run.spend_turns(0 if is_few else len(hindmost) * len(start.motions) // _COMPARED_IN_A_TURN)
            hindmost = merged(hindmost) if is_shown else distinct(hindmost)
            require_few(len(hindmost))
        for world in reversed(hindmost):
            hidden = (
                [name for name in world.due if _may_reach_out_unseen(run, world, name)] if may_hide else []
            )
            if tape.is_ordered and not (hidden or unfinished) and len(hindmost) == 1:
                _take_plain_turns(run, world, keeps_turns, is_only_frame)
            going_on, ended = _next_turns(run, world, hidden, keeps_turns, is_only_frame)
            unfinished += going_on
            finished += ended
    return finished


def _next_turns(
    run: Follower, world: Candidate, hidden: list[str], keeps_turns: bool, is_only_frame: bool
) -> tuple[list[Candidate], list[Candidate]]:
    """The ways with one more noticed turn, and those in which the frame ends without one."""
    tape = run.tape
    event = tape.stream[world.cursor] if tape.is_ordered and world.cursor < len(tape.stream) else None
    shown = world.outermost(event.motion) if event and tape.is_now(event) else None
    names = hidden if shown is None or shown in hidden or shown not in world.due else [*hidden, shown]
    run.spend_turns(len(hidden))
    take_noticed_turn = partial(_take_noticed_turn, keeps_turns=keeps_turns)
    found = [run.successors(world, take_noticed_turn, name) for name in names]
    run.met_open_turn |= sum(map(bool, found)) > 1
    successors = [successor for of_one in found for successor in of_one]
    if event and tape.is_now(event) and (is_only_frame or event.frame is not None):
        if not successors:
            tape.note_extra(event, world.cursor)
        return successors, []
    run.spend_turns(len(world.due))
    return successors, run.successors(world, _take_other_turns, world.due) if world.due else [world]


def _take_plain_turns(run: Follower, world: Candidate, keeps_turns: bool, is_only_frame: bool) -> None:
    """A short cut through the turns that the tape leaves no doubt about, where each would copy the whole world."""
    tape, due, turns = run.tape, dict.fromkeys(world.due), []
    while (start := world.cursor) < len(tape.stream):
        name, frame = tape.stream[start].motion, tape.stream[start].frame
        is_now = is_only_frame if frame is None else frame == tape.frame
        if not (is_now and name in due and run.try_plain_turn(world, name)):
            break
        del due[name]
        turns.append((name, world.motions[name][0].store, start))
    world.due = tuple(due)
    if keeps_turns:
        world.turns += tuple(turns)


def _may_reach_out_unseen(run: Follower, world: Candidate, name: str) -> bool:
    return run.can_reach_out_unseen(name) and (
        name in run.links.shared_targets or any(m.reactions or m.children for m in world.motions[name])
    )


def _take_noticed_turn(run: Follower, name: str, keeps_turns: bool) -> None:
    world, start, run.has_reached_out = run.world, run.tape.cursor, False
    assert isinstance(world, Candidate)
    store = world.motions[name][0].store
    run.take_turn(name)
    has_read = run.tape.cursor > start
    if not (has_read or run.has_reached_out):
        raise DeadEndError
    if keeps_turns:
        world.turns += ((name, store, start if has_read else None),)


def _take_other_turns(run: Follower, names: tuple[str, ...]) -> None:
    for name in names:
        run.act(run.world.motions, name, lambda _, m: run.unnoticed(frames.take_turn, m))
    run.world.due = ()
