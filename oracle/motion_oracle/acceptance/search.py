"""Takes a case's steps one after another, and keeps the candidates of each group that explain the trace."""

from collections.abc import Hashable, Iterator

from ..domain import MAX_SIZE, too_large
from ..errors import OracleError, UnspecifiedError
from ..model import CallbackStep, Create, Sequence, Step, Tick, Timing
from ..rules import frames, steps, unspecified
from ..rules.state import with_descendants
from ..trace import StepTrace
from .follower import Follower
from .groups import Candidate, Group, combined, merged
from .mismatch import Mismatch, RefutedError
from .observations import Observation
from .states import StateCheck
from .turns import linked_frame, take_kept_lone_turn, take_lone_turn
from .update_order import UpdateOrder

#: The candidates of the groups that a step has changed so far.
_Changes = dict[Group, list[Candidate]]
#: In a long tick, groups whose motions are all disposed are set aside this often.
_FRAMES_BETWEEN_SWEEPS = 16


class Search:
    def __init__(self, run: Follower, update_order: bool, keeps_writes: bool = False) -> None:
        self.run = run
        #: For each group, a way outside the specified domain that the trace may have taken.
        self.doubts: dict[Group, UnspecifiedError] = {}
        self._tape, self._branches, self._check = run.tape, run.ar.branches, StateCheck(run, keeps_writes)
        self._order = UpdateOrder(run) if update_order else None
        self._group_of: dict[Hashable, Group] = {}
        self._observed: frozenset[Observation] | None = None
        self._kept_frames = run.latest_frames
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

    def candidates_with(self, name: str) -> list[Candidate]:
        return self._group_of[name].candidates if name in self._group_of else []

    def motion_in_doubt(self, error: UnspecifiedError, step: Step) -> str:
        """A motion of the group in which `take` met this error."""
        group = next((group for group, doubt in self.doubts.items() if doubt is error), None)
        if group is None and not isinstance(step, Tick):
            return step.motion
        return group.name if (group := group or self.run.group) else ""

    def forget(self, names: set[str]) -> None:
        """Stops following these motions, which no other is tied to. The step that raised can then be taken again."""
        run = self.run
        for name in names.intersection(self._group_of):
            run.groups.pop(group := self._group_of.pop(name), None)
            self.doubts.pop(group, None)
            run.disposed.pop(name, None)
            self._check.forget(name)
        self._branches.unspecified = None
        self._tape.mismatches.clear()

    def try_step(
        self, index: int, step: Step, entry: StepTrace, observed: frozenset[Observation]
    ) -> _Changes:
        """Keeps nothing, so that a step which has failed can be tried again on fewer observations."""
        tape, check = self._tape, self._check
        if observed is not self._observed:
            self._observed = observed
            tape.mismatches.clear()
            tape.observe(observed)
            check.observe(observed)
        tape.was_accepted, tape.refusal, check.reported = False, entry.error, entry.motions or {}
        if check.keeps_writes:
            check.note_writes(entry.events)
        if self._order:
            self._order.open_step(index, entry.events)
        return self._checked(
            self._tick(step, entry) if isinstance(step, Tick) else self._make_step(step, entry)
        )

    def _group_for(self, step: Create | Sequence) -> Group:
        links, ties = self.run.links, self.run.links.ties_of(step)
        parts = list(dict.fromkeys(self._group_of[tie] for tie in ties if tie in self._group_of))
        group = Group(step.motion, combined(parts) if parts else [Candidate({})])
        group.ties = set(ties).union(*(part.ties for part in parts))
        if links.triggers:
            group.is_linked = any(part.is_linked for part in parts) or any(map(links.is_linked, ties))
            new = links.created_by_callbacks.intersection(tie for tie in ties if tie not in self._group_of)
            group.has_targets = not links.shared_targets.keys().isdisjoint(group.ties)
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

    def _make_step(self, step: CallbackStep, entry: StepTrace) -> _Changes:
        run, tape = self.run, self._tape
        if isinstance(step, Timing):
            group = self._group_for(step)
        else:
            group = self._group_of.get(step.motion) or Group(step.motion, [Candidate({})])
        tape.load(entry.events, self._group_of, run.abandoned)
        run.frame, run.group, tape.stream = None, group, tape.streams.get(group, ())
        found: list[Candidate] = []
        for candidate in group.candidates:
            found += run.successors(candidate, steps.take_step, step)
        if len(found) != 1 or group.is_linked or tape.mismatches or self._branches.unspecified:
            found = _settled(self._survivors(group, found))
        if group not in run.groups and isinstance(step, Sequence):
            if not tape.was_accepted:
                for name in group.ties.intersection(run.abandoned):
                    run.groups.pop(self._group_of.pop(name), None)
                return {}
            self._join(group)
            # Only now is it known which group its children's events belong to.
            tape.load(entry.events, self._group_of, run.abandoned)
        return {group: found}

    def _tick(self, tick: Tick, entry: StepTrace) -> _Changes:
        run, tape = self.run, self._tape
        tape.load(entry.events, self._group_of, run.abandoned)
        if entry.error and tape.judges_refusal:
            raise RefutedError([Mismatch("refusal", "", "wrong", None, entry.error)])
        tape.was_accepted, run.latest_frames = True, self._kept_frames.copy()
        changes = {group: group.candidates for group in run.groups if _has_turns(group, tick.dispatcher)}
        # The order of creation shows only in the order of events, or in what a shared target holds.
        order = self._order if tape.is_ordered or run.links.shared_targets else None
        running, last = changes, tick.frames - 1
        for frame in frames.start_each_frame(run, tick):
            tape.frame, tape.is_last_frame = frame, frame == last
            self._size += len(running)
            if self._size > MAX_SIZE:
                raise too_large()
            self._run_frame(running, order, last == 0)
            if frame % _FRAMES_BETWEEN_SWEEPS == _FRAMES_BETWEEN_SWEEPS - 1:
                changes |= running
                running = {group: found for group, found in running.items() if not _is_over(found)}
        changes |= running
        return changes

    def _run_frame(self, running: _Changes, order: UpdateOrder | None, is_only_frame: bool) -> None:
        run, tape = self.run, self._tape
        stepping: list[Group] = []
        unsettled: list[Group] = []
        for group, candidates in running.items():
            run.group, tape.stream = group, tape.streams.get(group, ())
            found: list[Candidate] = []
            if group.is_linked:
                run.has_met_older = False
                run.allow_turns(len(candidates[0].motions))
                for candidate in candidates:
                    keeps_turns = order is not None and (tape.is_ordered or group.has_targets)
                    found += linked_frame(run, candidate, keeps_turns, is_only_frame)
                if run.has_met_older:
                    stepping.append(group)
            else:
                take_turn = take_kept_lone_turn if order and len(running) > 1 else take_lone_turn
                for candidate in candidates:
                    found += run.successors(candidate, take_turn, group.name)
            if (
                len(found) != 1
                or group.is_linked
                or found[0].turns
                or tape.mismatches
                or self._branches.unspecified
            ):
                unsettled.append(group)
                self._survivors(group, found)
            running[group] = found
        if stepping:
            self._doubt_after_growth(stepping, running)
        if order and unsettled:
            order.check_frame(running)
        for group in unsettled:
            running[group] = _settled(running[group])

    def _doubt_after_growth(self, stepping: list[Group], changes: _Changes) -> None:
        """Unrelated groups take turns in any order, so one's steps can come after another has outgrown its store."""
        for group, candidates in changes.items():
            if any(candidate.has_grown for candidate in candidates):
                for other in stepping:
                    if other is not group:
                        self.doubts.setdefault(other, unspecified.after_growth())

    def _survivors(self, group: Group, found: list[Candidate]) -> list[Candidate]:
        branches, mismatches = self._branches, self._tape.mismatches
        if branches.unspecified:
            self.doubts.setdefault(group, branches.unspecified)
            branches.unspecified = None
        if not found:
            refuted = RefutedError(mismatches) if group not in self.doubts else self.doubts[group]
            mismatches.clear()
            raise refuted
        if mismatches:
            mismatches.clear()
        return found

    def _checked(self, changes: _Changes) -> _Changes:
        run, tape, check = self.run, self._tape, self._check
        if not (check.fields or tape.streams or check.judges_held or check.judges_targets):
            return changes
        live_count = streams_read = 0
        for group in run.groups | changes:
            tape.stream = tape.streams.get(group, ())
            streams_read += group in tape.streams
            found = []
            for candidate in changes.get(group) or group.candidates:
                if kept := check.borne_out(candidate, group):
                    found.append(kept)
            if len(found) != 1 or tape.mismatches:
                found = merged(self._survivors(group, found))
            else:
                live_count += len(found[0].motions)
            changes[group] = found
        if streams_read < len(tape.streams):
            self._refute_stray_events(changes)
        if len(check.reported) > live_count or check.unjudged_states or check.judges_held:
            check.check_the_rest()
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
        self._check.last_reported |= self._check.reported
        if self._tape.tracks:
            self._tape.close_step()
        if run.links.has_random_values:
            run.random_writes.close_step(index, entry.events)
        if self._order and isinstance(step, Timing):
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
        if run.frame is not None:
            self._kept_frames = run.latest_frames
        if run.disposed:
            self._retire_disposed()

    def _note_births(self, group: Group) -> None:
        for name in [name for name in group.unborn if name in self.run.created]:
            is_there = [candidate.outermost(name) is not None for candidate in group.candidates]
            if all(is_there):
                group.unborn.remove(name)
            if self._order and any(is_there):
                (self._order.note_certain if all(is_there) else self._order.note_possible)(name)

    def _retire_disposed(self) -> None:
        for name in list(self.run.disposed):
            candidates = (group := self._group_of[name]).candidates
            found = [candidate.motions.get(name, ()) for candidate in candidates]
            statuses = {m.status for states in found for m in states}
            if "Disposed" in statuses and not (all(found) and len(statuses) == 1):
                continue  # It is still alive on some way.
            del self.run.disposed[name]
            if "Disposed" in statuses:
                family = (each for states in found for each in with_descendants(name, states))
                self._check.note_gone(self.run.retire(dict.fromkeys(family)))
                for candidate in candidates:
                    del candidate.motions[name]
                if not any(candidate.motions or candidate.targets for candidate in candidates):
                    del self.run.groups[group]

    def candidates(self) -> Iterator[Candidate]:
        return (candidate for group in self.run.groups for candidate in group.candidates)


def _settled(candidates: list[Candidate]) -> list[Candidate]:
    """Without what holds only until the frame or the step is over."""
    for candidate in candidates:
        candidate.newborn, candidate.has_grown, candidate.turns = (), False, ()
    return merged(candidates)


def _has_turns(group: Group, dispatcher: str | None) -> bool:
    if not group.is_linked:
        return group.candidates[0].motions[group.name][0].store[0] == dispatcher
    return any(states[0].store[0] == dispatcher for c in group.candidates for states in c.motions.values())


def _is_over(candidates: list[Candidate]) -> bool:
    for candidate in candidates:
        for states in candidate.motions.values():
            for m in states:
                if m.status != "Disposed":
                    return False
    return True
