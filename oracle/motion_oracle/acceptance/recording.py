"""The verdict on a recording. It names the traps, and goes on past a step that the specification leaves out."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from ..domain import check_inputs
from ..errors import UnspecifiedError
from ..model import Case, Sequence, Step, Tick, Timing, all_steps
from ..numbers.enclosure import Enclosure
from ..rules.state import State, store_of, with_descendants
from ..rules.watch import Watch
from ..trace import StepTrace
from .judge import Verdict
from .search import Search
from .traps import Sprung, TrapWatch


class Gap(Struct, frozen=True):
    """An unspecified step, and the motions that are not judged from there on since it may have affected them."""

    step: int
    #: Empty for a tick that is unspecified as a whole.
    motion: str
    reason: str
    unjudged: tuple[str, ...]


class RecordingVerdict(Verdict):
    """`passed` speaks only of what no gap covers."""

    traps: list[Sprung]
    gaps: list[Gap]

    @property
    def has_rest(self) -> bool:
        """Whether some motion was judged to its end."""
        unjudged = {name for gap in self.gaps for name in gap.unjudged}
        return any(isinstance(step, Timing) and step.motion not in unjudged for step in self._creations.steps)

    def _size(self) -> int:
        #: The steps that are unspecified whatever has gone before.
        self._unplayable: dict[int, UnspecifiedError] = {}
        try:
            return check_inputs(self._case)
        except UnspecifiedError:
            steps = list(self._case.steps)
        for index, step in enumerate(steps):
            try:
                check_inputs(Case("", (step,)))
            except UnspecifiedError as error:
                self._unplayable[index], steps[index] = error, Tick(0.0)
        return check_inputs(Case("", tuple(steps)))

    def _follow_trace(self, search: Search) -> None:
        search.run.watch = self._watch = TrapWatch(search.run)
        self.traps, self.gaps = self._watch.found, []
        self._unjudged: set[str] = set()
        self._is_over = False
        super()._follow_trace(search)
        # The two refer to each other, which would leave all of a case's objects to the garbage collector.
        search.run.watch = Watch()

    def _take(self, search: Search, index: int, step: Step) -> None:
        if self._unplayable and (error := self._unplayable.get(index)) and not self._is_left_out(step):
            self._give_up(search, index, error, "" if isinstance(step, Tick) else step.motion)
        while not (self.gaps and self._is_left_out(step)):
            try:
                entry = self._entry(index) if self.gaps else self._trace[index]
                search.take(index, step, entry, self._focus[index])
            except UnspecifiedError as error:
                self._give_up(search, index, error, search.motion_in_doubt(error, step))
                continue
            if self._watch.suspects:
                self._watch.close_step(index, lambda name: _states_of(search, name))
            return
        if isinstance(step, Timing):
            run = search.run
            run.first_frames.setdefault(store_of(step), run.last_frame(step.dispatcher).number + 1)

    def _is_left_out(self, step: Step) -> bool:
        return self._is_over or (not isinstance(step, Tick) and step.motion in self._unjudged)

    def _entry(self, index: int) -> StepTrace:
        entry = self._trace[index]
        if not self._unjudged:
            return entry
        events = tuple(event for event in entry.events if event.motion not in self._unjudged)
        states = {name: state for name, state in (entry.motions or {}).items() if name not in self._unjudged}
        return replace(entry, events=events, motions=states)

    @cached_property
    def _creations(self) -> Case:
        """Only these tie motions together, and a long recording has far fewer of them than of ticks."""
        return Case("", tuple(step for step in self._case.steps if isinstance(step, Timing)))

    def _give_up(self, search: Search, index: int, error: UnspecifiedError, name: str) -> None:
        made = [step for step in all_steps(self._creations.steps) if isinstance(step, Timing)]
        related = search.run.links.related
        tied = related(self._creations, name)
        # LitMotion keeps all sequences in one pool, so a fault in one can hand another the wrong children.
        sequences = [step.motion for step in made if isinstance(step, Sequence)]
        if not tied.isdisjoint(sequences):
            tied = related(self._creations, name, *sequences)
        self._is_over = error.spoils_all or not name or name in self._unjudged
        affected = [step for step in made if self._is_over or step.motion in tied]
        left = (step.motion for step in affected if step.motion not in self._unjudged)
        unjudged = tuple(each for each in left if each not in search.run.gone)
        self.gaps.append(Gap(index, error.motion or name, error.reason, unjudged))
        self._unjudged.update((step.motion for step in affected), (n for n in tied if isinstance(n, str)))
        search.run.reordered.update(map(store_of, affected))
        search.forget(self._unjudged)
        self._watch.suspects.clear()


def _states_of(search: Search, name: str) -> Iterator[State[Enclosure]]:
    yield from search.run.gone.get(name, ())
    for candidate in search.candidates_with(name):
        if (top := candidate.outermost(name)) is not None:
            yield from (m for each, m in with_descendants(top, candidate.motions[top]) if each == name)
