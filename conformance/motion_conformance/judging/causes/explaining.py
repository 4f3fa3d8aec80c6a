"""Sorts failures into groups, and finds for each the hypothesis that explains it, if there is one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .clock_hypotheses import about_time
from .failure import Failure
from .grouping import Group, Passes, grouped, with_unstudied
from .hypotheses import Hypothesis, about_parameters
from .stand_in import StandIn

#: The share of a group that a hypothesis must fit, and the passing cases that may speak against it for each.
_MOST, _FEW = 0.9, 0.1
#: A hypothesis that fits fewer cases may do so by chance.
_LEAST_CASES, _LEAST_CASES_FOR_TIME = 3, 5
_FITTED_TO, _SAMPLE, _MOST_EXPLAINED = 6, 40, 12


@dataclass
class Explained:
    failures: list[Failure]
    hypothesis: Hypothesis | None = None


def explained(failures: Sequence[Failure], passes: Passes, stand_in: StandIn) -> list[Explained]:
    """The failures come simplest first, and each group keeps that order."""
    order = {failure.id: index for index, failure in enumerate(failures)}
    studied = [failure for failure in failures if failure.is_studied]
    found, rest = _about_time(studied, stand_in)
    groups = sorted(grouped(rest, passes), key=lambda group: -len(group.failures))
    waiting = [sorted(group.failures, key=lambda failure: order[failure.id]) for group in groups]
    while waiting:
        members = waiting.pop(0)
        found.append(
            _about_group(members, waiting, stand_in) if len(found) < _MOST_EXPLAINED else Explained(members)
        )
    unstudied = [failure for failure in failures if not failure.is_studied]
    for index, members in enumerate(with_unstudied([Group.of(one.failures) for one in found], unstudied)):
        found += [Explained([])] if index == len(found) else []
        found[index].failures = sorted(members, key=lambda failure: order[failure.id])
    return found


def _share_fitted(hypothesis: Hypothesis, failures: Sequence[Failure]) -> float:
    sample = failures[:: len(failures) // _SAMPLE + 1]
    return sum(map(hypothesis.fits, sample)) / len(sample)


def _fitted_to_time(failures: Sequence[Failure]) -> Iterable[Hypothesis]:
    fitted = 0
    for failure in failures:
        hypotheses = [hypothesis for hypothesis in about_time(failure) if hypothesis.fits(failure)]
        yield from hypotheses
        if (fitted := fitted + bool(hypotheses)) == _FITTED_TO:
            return


def _about_time(failures: Sequence[Failure], stand_in: StandIn) -> tuple[list[Explained], list[Failure]]:
    """A wrong clock shows in every kind of case and hides what else is wrong, so it is taken out first."""
    suspects = [f for f in failures if f.onset.symptom.observation in ("time", "value")]
    suspects.sort(key=lambda failure: failure.onset.symptom.observation != "time")
    shares = [
        (_share_fitted(hypothesis, failures), hypothesis) for hypothesis in _fitted_to_time(suspects[:100])
    ]
    for share, hypothesis in sorted(shares, key=lambda pair: -pair[0])[:3]:
        if share * len(failures) < _LEAST_CASES_FOR_TIME or stand_in.objections_to(
            hypothesis
        ) > _FEW * share * len(failures):
            continue
        members, rest = [], []
        for failure in failures:
            changed = hypothesis.applied(failure.traced)
            left = failure.judged_again(changed, failure.standard) if changed else failure
            # A time that is still wrong is this cause too, which the hypothesis has not caught in every detail.
            if left is None or (left is not failure and left.onset.symptom.observation == "time"):
                members.append(failure)
            else:
                rest.append(left)
        return [Explained(members, hypothesis)], rest
    return [], list(failures)


def _about_group(members: list[Failure], others: list[list[Failure]], stand_in: StandIn) -> Explained:
    """Takes out of `others` the groups that the same hypothesis explains."""
    candidates = [
        hypothesis
        for hypothesis in (*about_parameters(members[0]), *about_time(members[0]))
        if hypothesis.fits(members[0]) and _share_fitted(hypothesis, members) >= _MOST
    ]
    best = Explained(members)
    for hypothesis in candidates[:_FITTED_TO]:
        joining = [g for g in others if hypothesis.fits(g[0]) and _share_fitted(hypothesis, g) >= _MOST]
        failures = [failure for group in (members, *joining) for failure in group]
        least = len(best.failures) + 1 if best.hypothesis else _LEAST_CASES
        if len(failures) >= least and stand_in.objections_to(hypothesis) <= _FEW * len(failures):
            best = Explained(failures, hypothesis)
    others[:] = [group for group in others if group[0] not in best.failures]
    return best
