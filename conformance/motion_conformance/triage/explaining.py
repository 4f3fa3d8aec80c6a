"""Sorts failures into groups, and finds for each the hypothesis and the known mistakes that explain it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..mistakes import Mistake
from .clock_hypotheses import about_time
from .failure import Failure
from .grouping import RARE, Group, Grouper, nearest_groups
from .hypotheses import Hypothesis, about_parameters
from .known_mistakes import fails_alike, known_mistakes
from .passes import Passes
from .stand_in import StandIn

#: The share of a group that a hypothesis must fit, and how many passing cases may object for each that it fits.
_SHARE_TO_FIT, _OBJECTIONS_ALLOWED = 0.9, 0.1
#: The share of a further group that it must fit to take that in, and the failures that it may misfit for each.
_SHARE_TO_JOIN, _MISFITS_ALLOWED = 0.6, 0.4
#: A hypothesis that fits fewer cases may do so by chance.
_LEAST_CASES, _LEAST_CASES_FOR_CLOCK = 3, 5
#: Limits on the work: hypotheses tested in full, failures that one is tried on, and groups that are explained.
_MOST_TESTED, _FIRST_SAMPLE, _SAMPLE, _MOST_EXPLAINED = 6, 12, 40, 10
#: Groups that are this nearly akin, and share a rare trait, may be parts of one mistake that is not known.
_NEARLY_AKIN = -2.0


@dataclass(eq=False)
class Explained:
    #: The simplest first.
    failures: list[Failure]
    hypothesis: Hypothesis | None = None
    mistakes: Sequence[Mistake] = ()

    def sampled(self) -> Group:
        return Group(_sample(self.failures, _SAMPLE))


class Explainer:
    def __init__(self, passes: Passes, stand_in: StandIn, suspects: Sequence[Mistake]) -> None:
        self._passes, self._stand_in, self._suspects = passes, stand_in, suspects

    def explained(self, failures: Sequence[Failure], by_quirk: list[Failure]) -> list[Explained]:
        """The failures come simplest first. Those of `by_quirk` that belong with a larger group are taken from it."""
        order = {failure.id: index for index, failure in enumerate((*failures, *by_quirk))}

        def in_order(members: Sequence[Failure]) -> list[Failure]:
            return sorted(members, key=lambda failure: order[failure.id])

        clock, rest = self._about_clock([failure for failure in failures if failure.is_studied])
        if clock:
            order[clock.failures[0].id] = -1
        grouper = Grouper([*rest, *by_quirk], self._passes)
        waiting = [in_order(group.failures) for group in Grouper(rest, self._passes).groups()]
        found = [clock] if clock else []
        while waiting:
            members = waiting.pop(0)
            found.append(
                self._about_group(members, waiting) if len(found) < _MOST_EXPLAINED else Explained(members)
            )
            _take_lookalikes(found[-1], by_quirk, grouper)
        _withhold_partial_mistakes(found, grouper)
        unstudied = [failure for failure in failures if not failure.is_studied]
        joining = nearest_groups([one.sampled() for one in found], unstudied)
        groups = [[*one.failures, *more] for one, more in zip(found, joining, strict=False)] + joining[
            len(found) :
        ]
        found += [Explained([]) for _ in groups[len(found) :]]
        for one, members in zip(found, groups, strict=True):
            one.failures = in_order(members)
        return found

    def _holds(self, hypothesis: Hypothesis, fitted: float) -> bool:
        return self._stand_in.objections_to(hypothesis) <= _OBJECTIONS_ALLOWED * fitted

    def _about_clock(self, failures: Sequence[Failure]) -> tuple[Explained | None, list[Failure]]:
        """A wrong clock shows in every kind of case and hides what else is wrong, so it is taken out first."""
        guesses = sorted(
            _clock_guesses(failures), key=lambda guess: -_share_fitted(guess[0], failures, _FIRST_SAMPLE)
        )
        fits = [
            (_share_fitted(guess[0], failures) * len(failures), *guess) for guess in guesses[:_MOST_TESTED]
        ]
        for fitted, hypothesis, source in sorted(fits, key=lambda fit: -fit[0]):
            if fitted < _LEAST_CASES_FOR_CLOCK or not self._holds(hypothesis, fitted):
                continue
            # One figure can fit all the frames of one common length, and still be wrong about the clock.
            if _share_misfitted(hypothesis, failures) * len(failures) > _MISFITS_ALLOWED * fitted:
                continue
            members, rest = [source], []
            for failure in (failure for failure in failures if failure is not source):
                changed = hypothesis.applied(failure.traced)
                left = failure.judged_again(changed, failure.standard) if changed else failure
                # A time that is still wrong is this cause too, which the hypothesis has not caught in every detail.
                # So is a case that the changed clock takes outside the specification.
                if left is None or (changed and (left is failure or left.onset.symptom.what == "time")):
                    members.append(failure)
                else:
                    rest.append(left)
            return Explained(
                members, hypothesis, known_mistakes(members, self._suspects, self._stand_in)
            ), rest
        return None, list(failures)

    def _about_group(self, members: list[Failure], others: list[list[Failure]]) -> Explained:
        """Takes out of `others` the groups that the same hypothesis or the same known mistake explains."""
        source = next((failure for failure in members if failure.is_light), None)
        guesses = (*about_parameters(source), *about_time(source)) if source else ()
        best = Explained(members)
        for hypothesis in [guess for guess in guesses if _explains(guess, members)][:_MOST_TESTED]:
            failures = [
                *members,
                *(f for group in others if _explains(hypothesis, group, _SHARE_TO_JOIN) for f in group),
            ]
            least = len(best.failures) + 1 if best.hypothesis else _LEAST_CASES
            if len(failures) >= least and self._holds(hypothesis, len(failures)):
                best = Explained(failures, hypothesis)
        others[:] = [group for group in others if group[0] not in best.failures]
        best.mistakes = known_mistakes(best.failures, self._suspects, self._stand_in)
        for group in list(others):
            if fitting := [mistake for mistake in best.mistakes if fails_alike(mistake, group)]:
                best = Explained([*best.failures, *group], best.hypothesis, fitting)
                others.remove(group)
        return best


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


def _clock_guesses(failures: Sequence[Failure]) -> Iterator[tuple[Hypothesis, Failure]]:
    """Each with the failure that it was fitted to. A reported time tells more than a value does."""
    simplest = [failure for failure in failures[: 4 * _SAMPLE] if failure.is_light]
    suspects = [f for seen in ("time", "value") for f in simplest if f.onset.symptom.what == seen]
    claims: set[tuple[str, int]] = set()
    sources = 0
    for failure in suspects[: 2 * _SAMPLE]:
        fitting = [(guess, place) for place, guess in enumerate(about_time(failure)) if guess.fits(failure)]
        yield from ((guess, failure) for guess, place in fitting if (guess.claim, place) not in claims)
        claims.update((guess.claim, place) for guess, place in fitting)
        if (sources := sources + bool(fitting)) == _MOST_TESTED:
            return


def _take_lookalikes(found: Explained, by_quirk: list[Failure], grouper: Grouper) -> None:
    """A mistake can give a quirk's corrected form by accident, in the few cases that meet both."""
    for rule in dict.fromkeys(failure.rule for failure in by_quirk):
        cases = [failure for failure in by_quirk if failure.rule == rule]
        if 3 * len(cases) > len(found.failures):
            continue
        ours, theirs = found.sampled(), Group(cases)
        is_akin = grouper.kinship(ours, theirs) > 0 and 2 * len(ours.traits - theirs.traits) < len(
            ours.traits
        )
        if is_akin or (found.hypothesis and _explains(found.hypothesis, cases)):
            found.failures += cases
            by_quirk[:] = [failure for failure in by_quirk if failure.rule != rule]


def _withhold_partial_mistakes(found: Sequence[Explained], grouper: Grouper) -> None:
    for one in (one for one in found if one.mistakes):
        ours, unexplained = one.sampled(), (other.sampled() for other in found if not other.mistakes)
        if any(
            grouper.kinship(ours, theirs) > _NEARLY_AKIN and grouper.rarest_shared(ours, theirs) > RARE
            for theirs in unexplained
        ):
            one.mistakes = ()
