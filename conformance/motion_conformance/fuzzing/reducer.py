"""Shrinks a finding's case, keeping its symptom and staying inside the domain."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from string import ascii_lowercase

from msgspec.structs import replace

from motion_oracle import Case, Create, OracleError, Sequence, Tick
from motion_oracle.model import all_steps

from ..adapters.connection import Breakdown
from ..adapters.library import SHORT_WAIT, Library
from ..protocol.messages import Answer
from ..triage.simpler import forms
from ..triage.simpler.plainness import weight
from ..triage.simpler.steps import Steps, renamed, without
from .domain import Domain
from .findings import Finding
from .symptoms import Sighting, SymptomFinder, is_hang

#: Counted in cases and not in seconds, so that a seed gives the same fixture on any machine.
_BUDGET = 4000
#: A crash costs a restart, and a hang a wait as well.
_CRASH_COST, _HANG_COST = 20, 200


class _SpentError(Exception):
    pass


class Reducer:
    def __init__(
        self, library: Library, domain: Domain, finder: SymptomFinder, on_try: Callable[[], None]
    ) -> None:
        self._library, self._domain, self._finder, self._on_try = library, domain, finder, on_try

    def shrink(self, finding: Finding) -> None:
        """Keeps `finding.smallest` up to date, so that it is of use whenever this is cut short."""
        self._finding, self._left = finding, _BUDGET
        self._tried: set[Steps] = set()
        first = finding.first
        self._limit = SHORT_WAIT if is_hang(first.answer) else None
        self._steps, self._sought = first.case.steps, first
        if not self._shows(self._steps[: first.step + 1]) and not self._shows(self._steps):
            finding.is_unsteady = True
            return
        with suppress(_SpentError):
            while self._one_round():
                pass
        self._left, self._limit = _BUDGET, None
        # With the user's own limit, which a slow answer that only seemed to hang would meet.
        if not self._shows(_with_plain_names(self._steps), again=True) and is_hang(first.answer):
            finding.smallest = first

    def _one_round(self) -> bool:
        before = self._steps
        if not self._sought.derails and self._finding.smallest.difference:
            self._look_for_cause()
        self._take_first(self._shortcuts())
        while self._take_first(forms.fewer_steps(self._steps)):
            pass
        index = 0
        while index < len(self._steps):
            index += not self._take_first(forms.plainer_parts(self._steps, index))
        return (
            self._steps != before
            or self._take_first(forms.other_routes(self._steps))
            or self._take_first(forms.plainer_whole(self._steps))
        )

    def _shortcuts(self) -> Iterable[Steps]:
        smallest = self._finding.smallest
        name = smallest.difference.motion if smallest.difference else ""
        states = [step.motions[name] for step in smallest.exact if name in step.motions]
        times = [float(state.time) for state in states if state.time is not None]
        options = forms.shortcuts(self._steps, name, times) if times else ()
        return (without(steps, ()) for steps in options)

    def _look_for_cause(self) -> None:
        """No state is reported between the frames of a tick or inside a sequence, so only effects show there."""
        last, options = self._steps[-1], []
        if isinstance(last, Tick):
            options = [(*self._steps[:-1], replace(last, frames=n)) for n in range(1, min(last.frames, 12))]
        options += [steps for index in range(len(self._steps)) for steps in forms.freed(self._steps, index)]
        if any(self._shows(steps, again=True, or_cause=True) for steps in options):
            self._sought = self._finding.smallest

    def _take_first(self, options: Iterable[Steps]) -> bool:
        now = weight(self._steps)
        return any(steps and weight(steps) < now and self._shows(steps) for steps in options)

    def _shows(self, steps: Steps, again: bool = False, or_cause: bool = False) -> bool:
        """Whether these steps have the symptom. If so, they are the smallest from now on."""
        if (steps in self._tried and not again) or self._domain.misfits(steps):
            return False
        if self._left <= 0:
            raise _SpentError
        self._tried.add(steps)
        self._on_try()
        case = Case(self._finding.first.case.id, steps)
        answer = self._library.ask(case, self._limit)
        self._left -= _HANG_COST if is_hang(answer) else _CRASH_COST if isinstance(answer, Breakdown) else 1
        if (sighting := self._same(case, answer, or_cause)) is None:
            return False
        self._finding.smallest, self._steps = sighting, steps[: sighting.step + 1]
        return True

    def _same(self, case: Case, answer: Answer, or_cause: bool) -> Sighting | None:
        with suppress(OracleError):
            for sighting in self._finder.sightings(case, answer):
                if _is_like(sighting, self._sought):
                    return sighting
                if or_cause and sighting.difference and sighting.derails:
                    return sighting
        return None


def _is_like(sighting: Sighting, sought: Sighting) -> bool:
    if sighting.symptom != sought.symptom or _is_at_creation(sighting) != _is_at_creation(sought):
        return False
    # A plain error must not shrink to one in the last digits, which would explain nothing.
    return sought.is_slight or not sighting.is_slight


def _is_at_creation(sighting: Sighting) -> bool:
    """Every case has a creation, so a habit there would be the smallest form of anything like it."""
    if not sighting.difference or not sighting.exact:
        return False
    state = sighting.exact[-1].motions.get(sighting.difference.motion)
    return state is not None and state.status == "Scheduled" and sighting.symptom.what != "refusal"


def _with_plain_names(steps: Steps) -> Steps:
    motions = [step.motion for step in all_steps(steps) if isinstance(step, Create)]
    sequences = [step.motion for step in all_steps(steps) if isinstance(step, Sequence)]
    names = dict(zip(motions, "m" if len(motions) == 1 else ascii_lowercase[:12], strict=False))
    return renamed(steps, names | dict(zip(sequences, "stuvw", strict=False)))
