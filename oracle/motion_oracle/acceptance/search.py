"""Runs a case on enclosures, keeping the candidates that explain its trace. Each top-level motion is followed apart."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from ..cast import Cast
from ..errors import UnspecifiedError
from ..model import Cancel, Complete, Control, Create, Preserve, Seek, Sequence, Step, Tick
from ..numbers.enclosing import Enclosing
from ..numbers.enclosure import Enclosure
from ..rules import refusals, sequences, steps, values
from ..rules.motion import Motion, State, new_motion, new_state
from ..rules.quirks import Quirks
from ..trace import Refusal, StepTrace
from .candidates import Candidate, Mismatch, RefutedError
from .family import Follower, merged
from .observations import OF_EVENT, Observation, observed_events
from .states import observed_fields, with_state
from .tape import Tape


class Search:
    def __init__(self, quirks: Quirks, most_branches: int, value_resolution: float = 0.0) -> None:
        self.ar = Enclosing(most_branches)
        self.cast: Cast[Enclosure] = Cast()
        #: Of each top-level motion.
        self.candidates: dict[str, tuple[Candidate, ...]] = {}
        #: Whether the latest step is refused, however rounding goes.
        self.was_refused = False
        self._quirks = quirks
        self._tape = Tape(value_resolution)
        self._follow = Follower(self.ar, quirks, self._tape)
        self._clocks = (self.ar.zero, self.ar.zero)
        self._entry = StepTrace()
        self._judges_refusal = False
        self._judged_every_write = True

    def take(self, step: Step, entry: StepTrace, observed: frozenset[Observation]) -> None:
        """Raises `RefutedError` when no candidate explains what is observed of the entry."""
        self._entry, self._judges_refusal = entry, "refusal" in observed
        if isinstance(step, Sequence):
            # First, since the tape sorts events by the family that their motion is in.
            self._build(step)
        self._tape.load(entry.events, observed, self.cast.outermost)
        if isinstance(step, Tick):
            self._require_refusal("", [None])
            self._tick(step)
        elif isinstance(step, Create):
            self._require_refusal(step.motion, [None])
            self._create(step)
        elif not isinstance(step, Sequence):
            self._control(step)
        self._finish_step(observed)

    def candidates_of(self, name: str) -> Iterable[Candidate]:
        """Of any motion, inside a sequence or not."""
        outermost = self.cast.outermost[name]
        return self.candidates.get(name) or _inside(
            self.cast.motions[outermost], self.candidates[outermost], name
        )

    def _keep(self, name: str, successors: list[Candidate]) -> None:
        mismatches = self._tape.mismatches
        if not successors:
            raise self.ar.unspecified or RefutedError(mismatches)
        self.candidates[name] = (successors[0],) if len(successors) == 1 else merged(successors)
        if mismatches:
            mismatches.clear()

    def _require_refusal(self, name: str, possible: list[Refusal | None]) -> None:
        self.was_refused = None not in possible
        if self._judges_refusal and self._entry.error not in possible:
            raise RefutedError([Mismatch("refusal", name, "wrong", tuple(possible), self._entry.error)])

    def _create(self, create: Create) -> None:
        motion = new_motion(self.ar, create)
        self.cast.add(motion)
        born = Candidate(new_state(self.ar), motion.initial)
        successors = [born]
        if create.immediate_bind:
            written = self.ar.explore(values.value_on_creation, self.ar, motion)
            successors = [
                c
                for value in written
                for c in self._follow.fire(motion, born, (born.state, ("value",)), value)
            ]
        self._keep(motion.name, successors)

    def _build(self, sequence: Sequence) -> None:
        for index, (name, is_child) in enumerate(self.cast.items_of(sequence)):
            child = self._find(name)
            # Rounding can decide which refusal applies, but not whether one does.
            possible = [refusals.refuse_child(child, c.state, is_child) for c in self.candidates_of(name)]
            if possible[0]:
                refusals.require_first_item(index, name)
                self._require_refusal(sequence.motion, possible)
                return
        self._require_refusal(sequence.motion, [None])
        motion = sequences.new_sequence(self.ar, sequence, self.cast.motions)
        self.cast.add(motion)
        brood = tuple(
            tuple(replace(c, state=steps.preserve(c.state)) for c in self.candidates.pop(name))
            for name in sequences.child_names(sequence)
        )
        self._keep(motion.name, [Candidate(new_state(self.ar), motion.initial, children=brood)])

    def _find(self, name: str) -> Motion[Enclosure]:
        motion, outermost = self.cast.find(name), self.cast.outermost[name]
        if outermost != name:
            alive = [
                candidate
                for candidate in self.candidates[outermost]
                for _ in self.ar.explore(refusals.require_sequence_alive, name, candidate.state)
            ]
            self._keep(outermost, alive)
        return motion

    def _tick(self, tick: Tick) -> None:
        ar, increments = self.ar, steps.clock_increments(self.ar, tick)
        for frame in range(tick.frames):
            self._tape.frame = frame
            self._clocks = clocks = steps.advance_clocks(self._clocks, increments)
            for name, motion in self.cast.top_level.items():
                candidates = self.candidates[name]
                if len(candidates) == 1 and candidates[0].state.status == "Disposed":
                    continue
                successors: list[Candidate] = []
                for before in candidates:
                    state = before.state
                    if state.active:
                        time = steps.time_after_frame(ar, motion, state, clocks, increments)
                        span = before.span if frame else None
                        successors += self._follow.evaluate(
                            motion, before, time, span, seeking=False, still=time == state.time
                        )
                    else:
                        successors.append(_in(before, steps.dispose(state)))
                self._keep(name, successors)

    def _control(self, step: Control) -> None:
        motion = self._find(step.motion)
        is_child = motion.name not in self.cast.top_level
        possible: list[Refusal | None] = []
        successors: list[Candidate] = []
        for candidate in self.candidates_of(motion.name):
            try:
                refusal = refusals.refuse_step(step, motion, candidate.state, is_child, self._quirks)
            except UnspecifiedError as error:
                self.ar.unspecified = error
                continue
            possible.append(refusal)
            if not is_child and (refusal == self._entry.error or not self._judges_refusal):
                successors += [candidate] if refusal else self._apply(step, motion, candidate)
        if possible:
            self._require_refusal(motion.name, possible)
        if not (is_child and possible):
            self._keep(motion.name, successors)

    def _apply(self, step: Control, motion: Motion[Enclosure], before: Candidate) -> list[Candidate]:
        ar, follow = self.ar, self._follow
        if isinstance(step, Seek):
            # Only ticks run under Burst, so a seek and a tick may decide differently at the same time.
            sought = follow.evaluate(
                motion, _unsettled(before), ar.number(step.time), None, seeking=True, still=False
            )
            return [*map(_unsettled, sought)]
        if isinstance(step, Complete):
            return [
                successor
                for value in ar.explore(values.value_on_complete, ar, motion, self._quirks)
                for transition in ar.explore(steps.complete, ar, motion, before.state, self._quirks)
                for successor in follow.fire(motion, before, transition, value)
            ]
        if isinstance(step, Cancel):
            return follow.cancel(motion, before)
        if isinstance(step, Preserve):
            return [_in(before, steps.preserve(before.state))]
        return [_in(before, steps.set_speed(ar, before.state, step.speed))]

    def _finish_step(self, observed: frozenset[Observation]) -> None:
        if "writes" not in observed:
            self._judged_every_write = False
        # While every write is judged, the held value needs no check of its own.
        judges_value = not self._judged_every_write and "value" in observed
        fields, reported = observed_fields(observed), self._entry.motions or {}
        with_events = self._tape.family_sizes
        families_seen = states_seen = 0
        for name, motion in self.cast.top_level.items():
            families_seen += (has_events := name in with_events)
            if has_events or judges_value:
                finished: list[Candidate] = []
                for candidate in self.candidates[name]:
                    finished += self._follow.finish_step(motion, candidate, judges_value)
                self._keep(name, finished)
            states_seen += (state := reported.get(name)) is not None
            if fields:
                self.candidates[name] = with_state(name, self.candidates[name], state, fields)
        if families_seen < len(with_events) or states_seen < len(reported):
            self._refute_strangers(observed)

    def _refute_strangers(self, observed: frozenset[Observation]) -> None:
        """No events and no state belong to a motion that was never created."""
        for event in self._entry.events:
            if event.motion not in self.cast.motions and event.event in observed_events(observed):
                raise RefutedError(
                    [Mismatch(OF_EVENT[event.event], event.motion, "extra", (), None, event.frame)]
                )
        for name, state in (self._entry.motions or {}).items():
            for field in observed_fields(observed):
                if name not in self.cast.motions and getattr(state, field) is not None:
                    raise RefutedError([Mismatch(field, name, "wrong", (None,), getattr(state, field))])


def _in(candidate: Candidate, state: State[Enclosure]) -> Candidate:
    return Candidate(
        state, candidate.held, candidate.standing, candidate.cursor, candidate.span, candidate.children
    )


def _unsettled(c: Candidate) -> Candidate:
    return c if c.standing is None else Candidate(c.state, c.held, None, c.cursor, c.span, c.children)


def _inside(motion: Motion[Enclosure], candidates: tuple[Candidate, ...], name: str) -> Iterator[Candidate]:
    if motion.name == name:
        yield from candidates
        return
    for candidate in candidates:
        for (child, _), of_child in zip(motion.children or (), candidate.children, strict=True):
            yield from _inside(child, of_child, name)
