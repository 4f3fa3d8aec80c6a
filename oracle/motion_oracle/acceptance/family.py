"""Carries the candidates of one motion, and of the children inside it, through what happens to it."""

from collections.abc import Callable

from ..numbers.enclosing import MAX_CANDIDATES, Enclosing, too_many_candidates
from ..numbers.enclosure import Enclosure
from ..rules import sequences, steps, values
from ..rules.motion import Motion
from ..rules.quirks import Quirks
from ..rules.timeline import locate
from ..rules.values import Value
from .candidates import Brood, Candidate, Cursor, Span
from .ordering import FIRST_TO_LAST, arrangements
from .tape import Tape

_ChildAction = Callable[[Motion[Enclosure], Enclosure, Candidate], list[Candidate]]
_Sample = values.Sample[Enclosure]
_Progress = tuple[Brood, Cursor, Span]


def merged(candidates: list[Candidate]) -> tuple[Candidate, ...]:
    distinct = tuple(dict.fromkeys(candidates))
    if len(distinct) > MAX_CANDIDATES:
        raise too_many_candidates()
    return distinct


class Follower:
    """Each method gives the successors of a candidate that the tape bears out."""

    def __init__(self, ar: Enclosing, quirks: Quirks, tape: Tape) -> None:
        self.ar = ar
        self.quirks = quirks
        self.tape = tape

    def evaluate(
        self,
        motion: Motion[Enclosure],
        before: Candidate,
        time: Enclosure,
        span: Span,
        seeking: bool,
        still: bool,
    ) -> list[Candidate]:
        """While time is `still`, the decisions of the last evaluation stand."""
        last = before.standing
        successors: list[Candidate] = []
        for sample in (last,) if still and last else self.ar.explore(self._sample, motion, time, last):
            transition = steps.evaluate(
                motion, before.state, time, sample.position, self.quirks, seeking=seeking
            )
            successors += self.fire(motion, before, transition, sample.value, span, sample)
        return successors

    def _sample(self, motion: Motion[Enclosure], time: Enclosure, last: _Sample | None) -> _Sample:
        """They also stand when time moves and the position surely does not, as in a delay or past the end."""
        position = locate(self.ar, motion, time, self.quirks)
        if last is not None and position.t.lo == position.t.hi and position == last.position:
            return last
        return values.sample_of(self.ar, motion, position, self.quirks)

    def cancel(self, motion: Motion[Enclosure], before: Candidate) -> list[Candidate]:
        return self.fire(motion, before, steps.cancel(before.state), None)

    def fire(
        self,
        motion: Motion[Enclosure],
        before: Candidate,
        transition: steps.Transition[Enclosure],
        value: Value[Enclosure] | None,
        span: Span = None,
        sample: _Sample | None = None,
    ) -> list[Candidate]:
        state, kinds = transition
        if motion.children is None:
            read = self.tape.read(motion, kinds, value, state.count, before.cursor, span)
            if read is None:
                return []
            return [Candidate(state, value if "value" in kinds else before.held, sample, read[0], read[1])]
        ways: list[_Progress] = [(before.children, before.cursor, span)]
        for kind in kinds:
            if kind == "value":
                assert isinstance(value, Enclosure)
                ways = self._sweep(
                    motion,
                    ways,
                    self._seek_to(value, sample is not None and sample is before.standing),
                    value,
                )
                continue
            if motion.children and sequences.cancels_children(kind, state, self.quirks):
                ways = self._sweep(motion, ways, lambda child, _, old: self.cancel(child, old), FIRST_TO_LAST)
            reads = [
                (way[0], self.tape.read(motion, (kind,), None, state.count, way[1], way[2])) for way in ways
            ]
            ways = [(brood, *read) for brood, read in reads if read]
        return [Candidate(state, before.held, sample, cursor, span, brood) for brood, cursor, span in ways]

    def _seek_to(self, value: Enclosure, still: bool) -> _ChildAction:
        def seek(child: Motion[Enclosure], position: Enclosure, before: Candidate) -> list[Candidate]:
            time = sequences.child_time(value, position)
            return self.evaluate(child, before, time, None, seeking=True, still=still)

        return seek

    def _sweep(
        self, sequence: Motion[Enclosure], ways: list[_Progress], act: _ChildAction, value: Enclosure
    ) -> list[_Progress]:
        """Acts on every child, in the order of a seek to `value`."""
        children = sequence.children or ()
        onward: list[_Progress] = []
        for brood, cursor, span in ways:
            after = self._each_child(children, brood, act)
            if after is None:
                continue
            if not self.tape.judges_order:
                onward.append((after, cursor, span))
            elif found := list(arrangements(after, [position for _, position in children], value, span)):
                onward += [(arranged, cursor, longer) for arranged, longer in found]
            else:
                self.tape.note_disorder(sequence.name)
        return onward

    def _each_child(
        self, children: tuple[tuple[Motion[Enclosure], Enclosure], ...], brood: Brood, act: _ChildAction
    ) -> Brood | None:
        mismatches = self.tape.mismatches
        noted = len(mismatches)
        after: list[tuple[Candidate, ...]] = []
        for (child, position), candidates in zip(children, brood, strict=True):
            successors: list[Candidate] = []
            for candidate in candidates:
                successors += act(child, position, candidate)
            if not successors:
                return None
            del mismatches[noted:]
            after.append((successors[0],) if len(successors) == 1 else merged(successors))
        return tuple(after)

    def finish_step(
        self, motion: Motion[Enclosure], candidate: Candidate, judges_value: bool
    ) -> list[Candidate]:
        """The candidate if it has explained every event and holds the last write, and likewise its children's."""
        if not self.tape.is_read(motion.name, candidate.cursor):
            return []
        if motion.children is None:
            return [candidate] if not judges_value or self.tape.holds(motion, candidate.held) else []
        brood = self._each_child(
            motion.children,
            candidate.children,
            lambda child, _, old: self.finish_step(child, old, judges_value),
        )
        if brood is None:
            return []
        return [Candidate(candidate.state, candidate.held, candidate.standing, candidate.cursor, None, brood)]
