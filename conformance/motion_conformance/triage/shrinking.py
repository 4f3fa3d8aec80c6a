"""Shrinks a long failing case through the adapter, so that what is left is what the failure needs."""

from collections.abc import Callable, Iterator, Sequence

from motion_oracle import Case, Create, OracleError, survey
from motion_oracle.acceptance.observations import Observation
from motion_oracle.model import all_steps

from ..judging.case_result import Evidence, Shrunk
from ..protocol.messages import Answer, Trace
from .failure import Failure
from .simpler import forms
from .simpler.plainness import weight
from .simpler.steps import Steps
from .standard import Traced, trace_size
from .symptom import Symptom

#: A case of no more steps than this is plain enough as it is.
_SHORT = 6
_WORTH_SHOWING = 0.75
_MOST_LOOKED_AT, _MOST_SHRUNK = 100, 3
#: For one case, in questions and in the size of their traces. Seconds would give other results on another machine.
_MOST_QUESTIONS, _MOST_WORK = 120, 10_000
_MOST_BRANCHES = 2000


class _SpentError(Exception):
    pass


def shrunk_failures(failures: Sequence[Failure], ask: Callable[[Case], Answer]) -> dict[str, Shrunk]:
    """By id. The failures come simplest first, and one is shrunk only if no short case has its symptom."""
    simplest: dict[Symptom, Failure] = {}
    for failure in failures[:_MOST_LOOKED_AT]:
        if failure.is_studied:
            simplest.setdefault(failure.onset.symptom, failure)
    found = {}
    for failure in [failure for failure in simplest.values() if _size(failure.steps) > _SHORT][:_MOST_SHRUNK]:
        shrinker = _Shrinker(failure, ask)
        smallest = shrinker.smallest()
        if _size(smallest.steps) <= _WORTH_SHOWING * _size(failure.steps):
            found[failure.id] = Shrunk(Evidence(smallest.steps, smallest.trace), smallest.difference)
        if shrinker.met_error:
            break
    return found


def _size(steps: Steps) -> int:
    return sum(1 for _ in all_steps(steps))


class _Shrinker:
    def __init__(self, failure: Failure, ask: Callable[[Case], Answer]) -> None:
        self._first = self._best = failure
        self._ask, self._standard = ask, failure.standard
        self._tried: set[Steps] = set()
        self._work = 0
        #: An adapter that crashes or hangs is asked no more, since each time can cost the whole timeout.
        self.met_error = False

    def smallest(self) -> Failure:
        try:
            while any(map(self._takes, self._options())):
                pass
        except _SpentError:
            pass
        return self._best

    def _options(self) -> Iterator[Steps]:
        steps = self._best.steps
        yield from forms.fewer_steps(steps)
        for index in range(len(steps)):
            yield from forms.plainer_parts(steps, index)

    def _takes(self, steps: Steps) -> bool:
        """Whether these steps fail as the first did. If so, they are the best from now on."""
        if not steps or steps in self._tried or weight(steps) >= weight(self._best.steps):
            return False
        case = Case(self._first.id, steps)
        self._tried.add(steps)
        self._work += trace_size(steps)
        if len(self._tried) > _MOST_QUESTIONS or self._work > _MOST_WORK:
            raise _SpentError
        if not self._may_send(case):
            return False
        if not isinstance(answer := self._ask(case), Trace):
            self.met_error = True
            raise _SpentError
        seen = self._first.difference.observation
        # Every case has a creation, so a habit there would be the smallest form of anything.
        focus = [
            frozenset[Observation]()
            if isinstance(step, Create) and not self._fails_at_creation
            else frozenset({seen})
            for step in steps
        ]
        found = self._first.judged_again(Traced(steps, answer.steps, focus), self._standard)
        if found is None or found is self._first or found.onset.symptom != self._first.onset.symptom:
            return False
        self._best = found
        return True

    @property
    def _fails_at_creation(self) -> bool:
        return isinstance(self._first.steps[-1], Create)

    def _may_send(self, case: Case) -> bool:
        """It must need no undeclared feature, be specified, and have no refusal that the first case lacks."""
        if self._standard.assessor.capabilities.missing_for(case):
            return False
        try:
            surveyed = survey(
                case, corrected=self._standard.corrected, steps=(), most_branches=_MOST_BRANCHES
            )
        except OracleError:
            return False
        return not surveyed.refused or any(step.refusal for step in self._first.played.exact)
