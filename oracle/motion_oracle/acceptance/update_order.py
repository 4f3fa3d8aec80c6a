"""Holds the turns of a frame to the order of creation, for an adapter that declares `update_order`."""

import math
from collections.abc import Mapping

from ..rules.frames import out_of_order, overtaken
from ..rules.state import Store
from ..trace import Event
from .follower import Follower
from .groups import Candidate, Group
from .mismatch import Mismatch, RefutedError
from .traps import TrapWatch


class UpdateOrder:
    def __init__(self, run: Follower) -> None:
        self._run = run
        #: The first and the last step that can have created each motion. They differ only for a callback's.
        self._earliest: dict[str, int] = {}
        self._latest: dict[str, int] = {}
        #: The motions that wrote as a callback created them, with their rank among those writes.
        self._creation_writes: dict[str, int] = {}
        self._events: tuple[Event, ...] = ()
        self._places: dict[int, int] = {}
        self._step = 0

    def open_step(self, index: int, events: tuple[Event, ...]) -> None:
        self._step, self._events, self._places = index, events, {}
        # A library that does not write at creation fails first if writes are judged. If not, its writes tell nothing.
        if (writers := self._run.links.writing_at_creation) and "value" in self._run.tape.kinds:
            for event in events:
                if event.event == "value" and event.motion in writers and event.motion not in self._earliest:
                    self._creation_writes.setdefault(event.motion, len(self._creation_writes))

    def note_possible(self, name: str) -> None:
        self._earliest.setdefault(name, self._step)

    def note_certain(self, name: str) -> None:
        self.note_possible(name)
        self._latest[name] = self._step

    def _is_older(self, a: str, b: str) -> bool:
        if a in self._creation_writes and b in self._creation_writes:
            return self._creation_writes[a] < self._creation_writes[b]
        return self._latest.get(a, math.inf) < self._earliest.get(b, self._step)

    def check_frame(self, after_frame: dict[Group, list[Candidate]]) -> None:
        """Drops the candidates whose turns came out of order, and raises `RefutedError` if a group has none left."""
        for group, candidates in after_frame.items():
            if group.is_linked:
                after_frame[group] = self._within_group(candidates)
        run = self._run
        if not run.tape.is_ordered or (len(after_frame) == 1 and "disposal-reorders" not in run.quirks.met):
            return
        turns = self._agreed_turns(after_frame)
        if len(after_frame) > 1 and (fault := out_of_order(run, turns, self._is_older)):
            raise self._refuted(*fault)
        if "disposal-reorders" in run.quirks.met and isinstance(run.watch, TrapWatch):
            for _, early, _ in overtaken(turns, self._is_older):
                run.watch.overtook(early)

    def _within_group(self, candidates: list[Candidate]) -> list[Candidate]:
        """Those whose own turns came in order."""
        run = self._run
        faults = [
            len(c.turns) > 1 and out_of_order(run, (turn[:2] for turn in c.turns), self._is_older)
            for c in candidates
        ]
        kept = [candidate for candidate, fault in zip(candidates, faults, strict=True) if not fault]
        if not kept and run.tape.is_ordered and faults[0]:
            raise self._refuted(*faults[0])
        return kept or candidates

    def _agreed_turns(self, after_frame: Mapping[Group, list[Candidate]]) -> list[tuple[str, Store]]:
        """The turns on which all the candidates of a group agree, in the order of the trace."""
        self._places = self._places or {id(event): place for place, event in enumerate(self._events)}
        turns = [
            (self._places[id(self._run.tape.streams[group][turn[2]])], turn[0], turn[1])
            for group, (first, *others) in after_frame.items()
            for turn in first.turns
            if turn[2] is not None and all(turn in other.turns for other in others)
        ]
        return [turn[1:] for turn in sorted(turns)]

    def _refuted(self, late: str, early: str) -> RefutedError:
        return RefutedError(
            [Mismatch("order", late, "wrong", frame=self._run.tape.frame, overtaken_by=early)]
        )
