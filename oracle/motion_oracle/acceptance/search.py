"""Takes a case's steps one after another, and keeps the candidates of each group that explain the trace."""

from collections.abc import Hashable, Iterable, Iterator

from ..domain import MAX_SIZE, too_large
from ..errors import OracleError, UnspecifiedError
from ..links import Links
from ..model import CallbackStep, Create, Sequence, Step, Tick
from ..numbers.branches import DeadEndError
from ..rules import steps
from ..rules.quirks import Quirks
from ..trace import StepTrace
from .follower import Follower
from .groups import Candidate, Group, combined, merged
from .mismatch import RefutedError
from .observations import Observation
from .states import StateCheck
from .turns import linked_frame, lone_frame
from .update_order import UpdateOrder

#: The candidates of the groups that a step has changed so far.
_Changes = dict[Group, list[Candidate]]


class Search:
    def __init__(
        self, links: Links, quirks: Quirks, most_branches: int, value_resolution: float, update_order: bool
    ) -> None:
        self.run = Follower(quirks, links, most_branches, value_resolution)
        #: For each group, a way outside the specified domain that the trace may have taken.
        self.doubts: dict[Group, UnspecifiedError] = {}
        self._tape, self._check = self.run.tape, StateCheck(self.run)
        self._order = UpdateOrder(self.run) if update_order else None
        self._group_of: dict[Hashable, Group] = {}
        self._kept_frames = self.run.latest_frames
        self._size = 0

    def take(self, index: int, step: Step, entry: StepTrace, observed: frozenset[Observation]) -> None:
        """Raises `RefutedError` when no candidate explains what is observed of the entry."""
        try:
            try:
                self._keep(index, step, entry, self.try_step(index, step, entry, observed))
            except RefutedError:
                if self.doubts:
                    raise next(iter(self.doubts.values())) from None
                raise
        except OracleError as error:
            error.step = index
            raise

    def is_linked(self, name: str) -> bool:
        return name in self._group_of and self._group_of[name].is_linked

    def try_step(
        self, index: int, step: Step, entry: StepTrace, observed: frozenset[Observation]
    ) -> _Changes:
        """Keeps nothing, so that a step which has failed can be tried again on fewer observations."""
        run = self.run
        run.latest_frames = self._kept_frames.copy()
        run.frame, run.was_accepted, run.has_met_older = None, False, False
        run.refusal_given = (entry.error,) if "refusal" in observed else None
        group = None if isinstance(step, Tick) else self._group_for(step)
        self._tape.load(entry.events, observed, self._group_of, run.abandoned)
        self._check.open_step(entry, observed)
        if self._order:
            self._order.open_step(index, entry.events)
        if isinstance(step, Tick):
            return self._checked(self._tick(step))
        assert group is not None
        changes = self._make_step(step, group)
        if isinstance(step, Sequence) and entry.events:
            # Only now is it known which group its children's events belong to.
            self._tape.load(entry.events, observed, self._group_of, run.abandoned)
        return self._checked(changes)

    def _group_for(self, step: CallbackStep) -> Group:
        if not isinstance(step, Create | Sequence):
            return self._group_of.get(step.motion) or Group([Candidate({})])
        links, ties = self.run.links, self.run.links.ties_of(step)
        parts = list(dict.fromkeys(self._group_of[tie] for tie in ties if tie in self._group_of))
        group = Group(combined(parts))
        group.ties = set(ties).union(*(part.ties for part in parts))
        if links.triggers:
            group.is_linked = any(part.is_linked for part in parts) or any(map(links.is_linked, ties))
            new = links.created_by_callbacks.intersection(tie for tie in ties if tie not in self._group_of)
            group.unborn = new.union(*(part.unborn for part in parts))
        # A sequence that is refused ties nothing together, unless callbacks do.
        if group.is_linked or isinstance(step, Create):
            self._join(group)
        return group

    def _join(self, group: Group) -> None:
        """The group takes the place of those whose ties it has."""
        for tie in group.ties:
            if (part := self._group_of.get(tie)) is not None:
                self.run.groups.pop(part, None)
                if part in self.doubts:
                    self.doubts[group] = self.doubts.pop(part)
            self._group_of[tie] = group
        self.run.groups[group] = None

    def _make_step(self, step: CallbackStep, group: Group) -> _Changes:
        run = self.run
        run.follow(group)
        found = [each for c in group.candidates for each in run.successors(c, steps.take_step, run, step)]
        found = self._survivors(group, found)
        if isinstance(step, Sequence) and group not in run.groups:
            if not run.was_accepted:
                self.doubts.pop(group, None)
                for name in group.ties.intersection(run.abandoned):
                    run.groups.pop(self._group_of.pop(name), None)
                return {}
            self._join(group)
        return {group: self._after_frame_or_step(found)}

    def _tick(self, tick: Tick) -> _Changes:
        run, tape = self.run, self._tape
        try:
            run.report_refusal("", None)
        except DeadEndError:
            raise RefutedError(tape.mismatches) from None
        changes = {group: group.candidates for group in run.groups if _has_turns(group, tick.dispatcher)}
        running = list(changes)
        order = self._order if self._order and (len(running) > 1 or run.links.triggers) else None
        order = order if tape.is_ordered or run.links.shared_targets else None
        for index in range(tick.frames):
            run.start_frame(tick)
            tape.frame = index
            self._size += len(running)
            if self._size > MAX_SIZE:
                raise too_large()
            stepping: list[Group] = []
            for group in running:
                run.follow(group)
                run.has_met_older, found = False, []
                for candidate in changes[group]:
                    if group.is_linked:
                        keeps_turns = order is not None and (tape.is_ordered or bool(candidate.targets))
                        found += linked_frame(run, candidate, keeps_turns, tick.frames == 1)
                    else:
                        found += lone_frame(run, candidate, order is not None)
                changes[group] = self._survivors(group, found)
                if run.has_met_older:
                    stepping.append(group)
            if stepping:
                self._doubt_after_growth(stepping, changes)
            if order:
                changes |= {group: order.within_group(changes[group]) for group in running if group.is_linked}
                if tape.is_ordered and len(running) > 1:
                    order.across_groups({group: changes[group] for group in running})
            for group in running:
                if order or group.is_linked or len(changes[group]) > 1:
                    changes[group] = self._after_frame_or_step(changes[group])
            if index + 1 < tick.frames:
                running = [group for group in running if not _is_over(changes[group])]
        tape.frame = None
        return changes

    def _doubt_after_growth(self, stepping: list[Group], changes: _Changes) -> None:
        """Unrelated groups take turns in any order, so one's steps can come after another has outgrown its store."""
        for group, candidates in changes.items():
            if any(candidate.has_grown for candidate in candidates):
                for other in stepping:
                    if other is not group:
                        self.doubts.setdefault(other, steps.after_growth("another motion"))

    def _survivors(self, group: Group, found: list[Candidate]) -> list[Candidate]:
        branches, mismatches = self.run.ar.branches, self._tape.mismatches
        if branches.unspecified:
            self.doubts.setdefault(group, branches.unspecified)
            branches.unspecified = None
        if not found:
            raise self.doubts.get(group) or RefutedError(mismatches)
        if mismatches:
            mismatches.clear()
        return found

    def _after_frame_or_step(self, candidates: list[Candidate]) -> list[Candidate]:
        for candidate in candidates:
            candidate.newborn, candidate.has_grown, candidate.turns = (), False, ()
        return merged(candidates)

    def _checked(self, changes: _Changes) -> _Changes:
        run, tape, check = self.run, self._tape, self._check
        groups: Iterable[Group] = changes
        if check.fields or check.judges_held or check.judges_targets or tape.streams:
            groups = run.groups if changes.keys() <= run.groups.keys() else run.groups | changes
        live_count = streams_read = 0
        for group in groups:
            tape.stream = tape.streams.get(group, ())
            streams_read += group in tape.streams
            found = [
                kept for c in changes.get(group, group.candidates) if (kept := check.borne_out(c, group))
            ]
            changes[group] = (
                found if len(found) == 1 and not tape.mismatches else merged(self._survivors(group, found))
            )
            live_count += min(len(c.motions) for c in found) if len(found) > 1 else len(found[0].motions)
        if streams_read < len(tape.streams):
            self._refute_stray_events(changes)
        check.check_the_rest(live_count)
        return changes

    def _refute_stray_events(self, checked: _Changes) -> None:
        """Motions that are gone, or were never created, have no events."""
        tape = self._tape
        unordered = (event for track in tape.tracks.values() for events in track for event in events)
        for event in (*(event for stream in tape.streams.values() for event in stream), *unordered):
            if self._group_of.get(event.motion) not in checked:
                tape.note_extra(event, 0)
                raise RefutedError(tape.mismatches[-1:])

    def _keep(self, index: int, step: Step, entry: StepTrace, changes: _Changes) -> None:
        run = self.run
        self._kept_frames = run.latest_frames
        self._tape.close_step()
        self._check.close_step()
        run.random_writes.close_step(index, entry.events)
        if self._order and isinstance(step, Create | Sequence):
            self._order.note_certain(step.motion)
        if self.doubts and "status" in self._check.fields:
            # The specified ways explain all that the step did, so those are the ways that the trace went.
            self.doubts.clear()
        for group, candidates in changes.items():
            group.candidates = candidates
            for candidate in candidates:
                candidate.cursor = 0
            if group.unborn:
                self._note_births(group)
            if isinstance(step, Tick):
                self._retire_disposed(group)
            elif group.is_linked and candidates[0].motions:
                run.groups[group] = None

    def _note_births(self, group: Group) -> None:
        for name in [name for name in group.unborn if name in self.run.created]:
            is_there = [candidate.outermost(name) is not None for candidate in group.candidates]
            if all(is_there):
                group.unborn.remove(name)
            if self._order and any(is_there):
                (self._order.note_certain if all(is_there) else self._order.note_possible)(name)

    def _retire_disposed(self, group: Group) -> None:
        candidates = group.candidates
        for name in [
            name for name, states in candidates[0].motions.items() if states[0].status == "Disposed"
        ]:
            cells = [candidate.motions.get(name, ()) for candidate in candidates]
            if all(states and all(m.status == "Disposed" for m in states) for states in cells):
                self._check.note_gone(self.run.retire(name, (m for states in cells for m in states)))
                for candidate in candidates:
                    del candidate.motions[name]
                if not any(candidate.motions or candidate.targets for candidate in candidates):
                    del self.run.groups[group]

    def candidates(self) -> Iterator[Candidate]:
        return (candidate for group in self.run.groups for candidate in group.candidates)


def _has_turns(group: Group, dispatcher: str | None) -> bool:
    if not group.is_linked:
        (states,) = group.candidates[0].motions.values()
        return states[0].store[0] == dispatcher
    return any(states[0].store[0] == dispatcher for c in group.candidates for states in c.motions.values())


def _is_over(candidates: list[Candidate]) -> bool:
    for candidate in candidates:
        for states in candidate.motions.values():
            for m in states:
                if m.status != "Disposed":
                    return False
    return True
