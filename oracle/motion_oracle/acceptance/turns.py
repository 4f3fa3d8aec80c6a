"""Every way in which a group's frame can go.

A turn is *noticed* if it reaches out to other motions, or has a place in the judged order of events. Only those are
tried in every order. Any other can be put off until a callback meets its motion, or until the frame ends.
"""

from collections.abc import Hashable
from functools import partial

from ..numbers.branches import DeadEndError, require_few
from ..rules import frames
from .follower import Follower
from .groups import Candidate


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
    assert run.frame is not None
    tape, start = run.tape, candidate.copy()
    start.due = frames.motions_due(start, run.frame.dispatcher)
    take_noticed_turn = partial(_take_noticed_turn, keeps_turns=keeps_turns)
    unfinished, finished = [start], []
    seen: set[Hashable] = set()
    while unfinished:
        world = unfinished.pop()
        event = tape.stream[world.cursor] if tape.is_ordered and world.cursor < len(tape.stream) else None
        shown = world.outermost(event.motion) if event and tape.is_now(event) else None
        names = [name for name in world.due if name == shown or _may_reach_out_unseen(run, world, name)]
        found = [run.successors(world, take_noticed_turn, name) for name in names]
        run.met_open_turn |= sum(map(bool, found)) > 1
        successors = [successor for of_one in found for successor in of_one]
        if seen or len(successors) > 1:
            successors = [s for s in successors if (key := s.key()) not in seen and not seen.add(key)]  # type: ignore[func-returns-value]
            require_few(len(seen))
        unfinished += successors
        if event and tape.is_now(event) and (is_only_frame or event.frame is not None):
            if not any(found):
                tape.note_extra(event, world.cursor)
        elif world.due:
            finished += run.successors(world, _take_other_turns, world.due)
        else:
            finished.append(world)
    return finished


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
