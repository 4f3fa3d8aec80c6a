"""Sorts failures into groups. A hypothesis or a known mistake takes just those failures that it is shown to fit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from motion_oracle import Case

from ..fixtures.suite import Fixture
from ..mistakes import Mistake
from .clock_hypotheses import about_time
from .failure import Failure
from .grouping import LEAST_PASSES, groups_of
from .hypotheses import Hypothesis, about_parameters
from .known_mistakes import SHARE_TO_NAME, fails_alike, known_mistakes
from .passes import Passes
from .stand_in import StandIn

#: The share of a group that a hypothesis must fit, and how many passing cases may object for each that it fits.
_SHARE_TO_FIT, OBJECTIONS_ALLOWED = 0.8, 0.1
#: The share of a further group that it must fit to take from that, and the failures that it may misfit for each.
_SHARE_TO_JOIN, _MISFITS_ALLOWED = 0.5, 0.4
#: A hypothesis that fits fewer cases may do so by chance.
_LEAST_CASES, _LEAST_CASES_FOR_CLOCK = 3, 5
#: Limits on the work: hypotheses tested in full, failures that one is tried on, and groups that are explained.
_MOST_TESTED, _FIRST_SAMPLE, _SAMPLE, _MOST_EXPLAINED = 6, 12, 40, 10


@dataclass(eq=False)
class Explained:
    failures: list[Failure]
    hypothesis: Hypothesis | None = None
    mistakes: Sequence[Mistake] = ()


class Explainer:
    def __init__(self, passes: Passes, stand_in: StandIn, suspects: Sequence[Mistake]) -> None:
        self._passes, self._stand_in, self._suspects = passes, stand_in, suspects

    def explained(self, failures: list[Failure], by_quirk: list[Failure]) -> list[Explained]:
        """The failures come simplest first. Those of `by_quirk` that an explanation fits too are taken from it."""
        found = []
        # A wrong clock shows in every kind of case and hides what else is wrong, so it is taken out first.
        if clock := self._about_clock(failures):
            members = _taken([failures], clock.fits, 0)
            found.append(Explained(members, clock, known_mistakes(members, self._suspects, self._stand_in)))
            # Nothing else is wrong in those, so they can stand for the cases that would have passed.
            self._passes.extend(Fixture(Case(f.id, f.steps), tuple(f.focus), rule=f.rule) for f in members)
        # One explanation for nearly all of them can save the grouping, which has to play every passing case.
        elif (guess := self._about_parameters(failures, [failures])) and (
            members := _taken([failures, by_quirk], guess.fits)
        ):
            found.append(Explained(members, guess, known_mistakes(members, self._suspects, self._stand_in)))
        waiting = groups_of(failures, self._passes)
        for group in waiting[:_MOST_EXPLAINED]:
            if group and (explained := self._about_group(group, [*waiting, by_quirk])):
                found.append(explained)
        return [*found, *(Explained(group) for group in waiting if group)]

    def _holds(self, hypothesis: Hypothesis, fitted: float) -> bool:
        return self._stand_in.objections_to(hypothesis) <= OBJECTIONS_ALLOWED * fitted

    def _about_clock(self, failures: Sequence[Failure]) -> Hypothesis | None:
        guesses = sorted(
            _clock_guesses(failures), key=lambda guess: -_share_fitted(guess, failures, _FIRST_SAMPLE)
        )
        fits = [(_share_fitted(guess, failures) * len(failures), guess) for guess in guesses[:_MOST_TESTED]]
        for fitted, hypothesis in sorted(fits, key=lambda fit: -fit[0]):
            if fitted < _LEAST_CASES_FOR_CLOCK or not self._holds(hypothesis, fitted):
                continue
            # One figure can fit all the frames of one common length, and still be wrong about the clock.
            if _share_misfitted(hypothesis, failures) * len(failures) <= _MISFITS_ALLOWED * fitted:
                return hypothesis
        return None

    def _about_group(self, group: list[Failure], groups: list[list[Failure]]) -> Explained | None:
        """Takes out of `groups`, of which this is one, all that its explanation fits."""
        hypothesis = self._about_parameters(group, groups)
        members = _taken(groups, hypothesis.fits) if hypothesis else []
        mistakes = known_mistakes(members or group, self._suspects, self._stand_in)
        if mistakes and not hypothesis:
            fits = partial(fails_alike, mistakes[0])
            # One that is merely much like the library's would leave part of the group behind.
            members = _taken([group], fits, SHARE_TO_NAME)
            members += _taken(groups, fits, 0) if members else []
        return Explained(members, hypothesis, mistakes) if members else None

    def _about_parameters(self, group: list[Failure], groups: list[list[Failure]]) -> Hypothesis | None:
        source = next((failure for failure in group if failure.is_light), None)
        guesses = list(about_parameters(source)) if source else []
        # Some figure fits almost any few times, so it takes passing cases that could contradict it.
        guesses += about_time(source) if source and self._passes.total >= LEAST_PASSES else ()
        best, least = None, _LEAST_CASES
        for hypothesis in [guess for guess in guesses if _explains(guess, group)][:_MOST_TESTED]:
            fitted = sum(len(each) for each in groups if each and _explains(hypothesis, each, _SHARE_TO_JOIN))
            if fitted >= least and self._holds(hypothesis, fitted):
                best, least = hypothesis, fitted + 1
        return best


def _taken(
    groups: list[list[Failure]], fits: Callable[[Failure], bool], share: float = _SHARE_TO_JOIN
) -> list[Failure]:
    """Takes the failures that fit out of each group in which at least this share do."""
    taken: list[Failure] = []
    for group in groups:
        fitting = dict.fromkeys(failure for failure in group if failure.is_whole and fits(failure))
        if len(fitting) >= share * len(group):
            taken += fitting
            group[:] = [failure for failure in group if failure not in fitting]
    return taken


def _sample(failures: Sequence[Failure], most: int) -> Sequence[Failure]:
    return failures[:: len(failures) // most + 1]


def _share_fitted(hypothesis: Hypothesis, failures: Sequence[Failure], most: int = _SAMPLE) -> float:
    sample = _sample([failure for failure in failures if failure.is_light] or failures[:1], most)
    return sum(map(hypothesis.fits, sample)) / len(sample)


def _share_misfitted(hypothesis: Hypothesis, failures: Sequence[Failure]) -> float:
    """The share of the failures whose time or value is still wrong under the hypothesis."""
    sample = _sample([failure for failure in failures if failure.is_light], _SAMPLE)
    changed = ((failure, hypothesis.applied(failure.traced)) for failure in sample)
    left = (failure.judged_again(traced, failure.standard) for failure, traced in changed if traced)
    return sum(f is not None and f.onset.symptom.what in ("time", "value") for f in left) / len(sample)


def _explains(hypothesis: Hypothesis, failures: Sequence[Failure], share: float = _SHARE_TO_FIT) -> bool:
    return hypothesis.fits(failures[0]) and _share_fitted(hypothesis, failures) >= share


def _clock_guesses(failures: Sequence[Failure]) -> Iterator[Hypothesis]:
    """Each is fitted to one failure. A reported time tells more than a value does."""
    simplest = [failure for failure in failures[: 4 * _SAMPLE] if failure.is_light]
    suspects = [f for seen in ("time", "value") for f in simplest if f.onset.symptom.what == seen]
    claims: set[tuple[str, int]] = set()
    sources = 0
    for failure in suspects[: 2 * _SAMPLE]:
        fitting = [(guess, place) for place, guess in enumerate(about_time(failure)) if guess.fits(failure)]
        yield from (guess for guess, place in fitting if (guess.claim, place) not in claims)
        claims.update((guess.claim, place) for guess, place in fitting)
        if (sources := sources + bool(fitting)) == _MOST_TESTED:
            return
