"""Groups failures by what they have in common that the passing cases do not."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from motion_oracle import OBSERVATIONS
from motion_oracle.acceptance.observations import STATE_FIELDS, Observation

from ...fixtures.suite import Fixture
from .failure import Failure, Standard, Symptom
from .traits import Traits, played

W = {
    "same": 3.0,
    "obs": 1.5,
    "narrow": 0.6,
    "dil": 1.5,
    "theta": 3.0,
    "c": 3.0,
    "rule": 1.0,
    "small": 0.0,
    "prec": 0.0,
}

#: A difference in one of these stays in sight after the step that made it.
_LASTING = frozenset({"value", *STATE_FIELDS})


class Passes:
    """Counts the passing cases that have given traits.

    Each situation (a motion at a step) is one bit of a long integer, so that a set of them is cheap to intersect.
    """

    def __init__(self, fixtures: Sequence[Fixture], standard: Standard) -> None:
        self.total = len(fixtures)
        with_trait: dict[str, int] = {}
        self._judging = dict.fromkeys(OBSERVATIONS, 0)
        # After the bits of each case comes a spare one. Adding all ones carries into it if any of them is set.
        self._all = self._spare = size = 0
        for fixture in fixtures:
            situations = played(fixture.case.steps, standard.corrected).situations
            own: dict[str, int] = {}
            judging: dict[Observation, int] = {}
            for bit, (index, traits) in enumerate(situations):
                for trait in traits:
                    own[trait] = own.get(trait, 0) | 1 << bit
                for seen in fixture.focus[index].union(
                    *(_LASTING & later for later in fixture.focus[index:])
                ):
                    judging[seen] = judging.get(seen, 0) | 1 << bit
            for trait, bits in own.items():
                with_trait[trait] = with_trait.get(trait, 0) | bits << size
            for seen, bits in judging.items():
                self._judging[seen] |= bits << size
            self._all |= (1 << len(situations)) - 1 << size
            size += len(situations) + 1
            self._spare |= 1 << size - 1
        self._with_trait = with_trait

    def having(self, traits: Iterable[str], judged_on: Iterable[Observation]) -> int:
        """A bit for each case that passes, though it has these traits where it judges one of these observations."""
        situations = 0
        for observation in judged_on:
            situations |= self._judging[observation]
        for trait in traits:
            situations &= self._with_trait.get(trait, 0)
        return situations + self._all & self._spare


@dataclass(frozen=True, eq=False)
class Group:
    failures: tuple[Failure, ...]
    #: Those that all of them have.
    traits: Traits
    #: The observations that they failed on.
    judged_on: frozenset[Observation]
    symptoms: Counter[Symptom]
    rules: frozenset[str]

    @classmethod
    def of(cls, failures: Sequence[Failure]) -> "Group":
        return cls(
            tuple(failures),
            frozenset.intersection(*(failure.traits for failure in failures)),
            frozenset(failure.difference.observation for failure in failures),
            Counter(failure.onset.symptom for failure in failures),
            frozenset(failure.rule for failure in failures if failure.rule),
        )

    @property
    def is_not_finite(self) -> bool:
        return any(symptom.how == "not finite" for symptom in self.symptoms)


def grouped(failures: Sequence[Failure], passes: Passes) -> list[Group]:
    """Starts from small groups that surely belong together, and joins the most akin until none are."""
    groups = dict(enumerate(_first_groups(failures, passes)))
    covers = {number: passes.having(group.traits, group.judged_on) for number, group in groups.items()}
    queue: list[tuple[float, int, int]] = []

    def consider(a: int, b: int) -> None:
        if (kinship := _kinship(groups[a], groups[b], covers[a] | covers[b], passes)) > 0:
            heapq.heappush(queue, (-kinship, a, b))

    for pair in combinations(groups, 2):
        consider(*pair)
    while queue:
        _, a, b = heapq.heappop(queue)
        if a in groups and b in groups:
            joined, number = Group.of(groups.pop(a).failures + groups.pop(b).failures), len(covers)
            others = list(groups)
            groups[number], covers[number] = joined, passes.having(joined.traits, joined.judged_on)
            for other in others:
                consider(other, number)
    return list(groups.values())


def _first_groups(failures: Sequence[Failure], passes: Passes) -> list[Group]:
    by_key: dict[tuple[Symptom, str], list[Failure]] = {}
    for failure in failures:
        by_key.setdefault((failure.onset.symptom, failure.rule or failure.id), []).append(failure)
    return [Group.of(members) for members in by_key.values()]


def _kinship(a: Group, b: Group, covered_apart: int, passes: Passes) -> float:
    if a.is_not_finite != b.is_not_finite:
        return 0
    size = len(a.failures) + len(b.failures)
    together = size + passes.having(a.traits & b.traits, a.judged_on | b.judged_on).bit_count()
    apart = size + covered_apart.bit_count()
    same = not a.symptoms.keys().isdisjoint(b.symptoms)
    obs = not {s.observation for s in a.symptoms}.isdisjoint(s.observation for s in b.symptoms)
    return (
        W["same"] * same
        + W["obs"] * obs
        + W["rule"] * bool(a.rules & b.rules)
        + W["narrow"] * math.log2((passes.total + size) / together)
        - W["dil"] * math.log2((together + W["c"]) / (apart + W["c"]))
        - W["small"] * math.log2(min(len(a.failures), len(b.failures)))
        + W["prec"] * math.log2(size / together)
        - W["theta"]
    )


def with_unstudied(groups: Sequence[Group], unstudied: Sequence[Failure]) -> list[list[Failure]]:
    """The failures of each group, with those of these that are most like it. Any that fit none come after."""
    members = [list(group.failures) for group in groups]
    others: dict[Observation, list[Failure]] = {}
    for failure in unstudied:
        seen = failure.difference.observation
        likeness = [
            (
                len(group.traits & failure.traits) / max(len(group.traits), 1) * len(group.failures) ** 0.5,
                index,
            )
            for index, group in enumerate(groups)
            if seen in group.judged_on
        ]
        (members[max(likeness)[1]] if likeness else others.setdefault(seen, [])).append(failure)
    return [*members, *others.values()]
