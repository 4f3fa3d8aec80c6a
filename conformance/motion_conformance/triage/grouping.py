"""Groups failures by what they have in common that the passing cases do not."""

import heapq
import math
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import combinations
from typing import TypeVar

from motion_oracle.acceptance.observations import Observation

from .failure import Failure
from .passes import Passes
from .symptom import Symptom

Key = TypeVar("Key", bound=Hashable)

#: A trait is a group's if this share of its failures have it, so that one odd case does not blur the group.
_USUAL = 0.8
#: The weights of the evidence that two groups have one cause. They started from a logistic regression on faulty
#: ports with one, two and several mistakes. benchmarks/causes.py measures the outcome.
_PRIOR = 1.3
_SAME_SYMPTOMS, _SAME_EVENT, _SAME_SIGNS, _SAME_TOPIC, _SAME_RULE = 1.1, 0.6, 0.95, 0.4, 0.5
_RARE_TRAIT, _LARGE, _DILUTED, _BROAD, _UNLIKE = 0.2, 0.08, -1.05, -0.15, -0.3
#: A library with many symptoms has many causes, of which some two are akin by chance. It takes more to join those.
_MANY_SYMPTOMS, _MANY_GROUPS, _KINSHIP_AMONG_MANY = 4, 5, 2.1
#: A trait is rare if it has this many bits: fewer than half of the cases have it.
RARE = 1.2
#: Added to counts of cases, so that a ratio of very few does not weigh much.
_SMOOTHING = 3


class Group:
    def __init__(self, failures: Sequence[Failure]) -> None:
        self.failures = tuple(failures)
        failures = [failure.plainest for failure in failures]
        counts = Counter(trait for failure in failures for trait in failure.traits)
        self.traits = frozenset(trait for trait, count in counts.items() if count >= _USUAL * len(failures))
        #: The observations that they failed on.
        self.judged_on = frozenset(failure.difference.observation for failure in failures)
        self.symptoms = Counter(failure.onset.symptom for failure in failures)
        self.symptom = self.symptoms.most_common(1)[0][0]
        self.signs = Counter(sign for failure in failures for sign in failure.signs)
        self.rules = {failure.rule for failure in failures if failure.rule}
        #: The first parts of their rules' ids. Cases of whole playback are on no one topic.
        self.topics = {rule.partition(".")[0] for rule in self.rules} - {"whole"}
        self.is_not_finite = any(symptom.how == "not finite" for symptom in self.symptoms)

    def __len__(self) -> int:
        return len(self.failures)

    @property
    def typical(self) -> list[Failure]:
        """Those with the commonest symptom."""
        return [f.plainest for f in self.failures if f.plainest.onset.symptom == self.symptom]


class Grouper:
    def __init__(self, failures: Sequence[Failure], passes: Passes) -> None:
        self._failures, self._passes = failures, passes
        self._covers: dict[Group, int] = {}
        self._counts = Counter(trait for failure in failures for trait in failure.plainest.traits)
        self._rarities: dict[str, float] = {}

    def groups(self) -> list[Group]:
        """Starts from the failures of one symptom in one rule, and joins the most akin groups until none are."""
        by_key: dict[tuple[Symptom, str], list[Failure]] = {}
        for failure in self._failures:
            by_key.setdefault((failure.onset.symptom, failure.rule or failure.id), []).append(failure)
        groups, number = dict(enumerate(map(Group, by_key.values()))), len(by_key)
        # The chance that two failures have the same symptom is that of so many equally common symptoms.
        symptoms = Counter(failure.onset.symptom for failure in self._failures).values()
        is_varied = sum(symptoms) ** 2 > _MANY_SYMPTOMS * sum(count**2 for count in symptoms)
        if is_varied:
            # Unless they all have something rare in common.
            everything = Group(self._failures)
            is_varied = self.rarest_shared(everything, everything) < RARE
        queue: list[tuple[float, int, int]] = []

        def consider(a: int, b: int) -> None:
            if (kinship := self.kinship(groups[a], groups[b])) > 0:
                heapq.heappush(queue, (-kinship, a, b))

        for pair in combinations(groups, 2):
            consider(*pair)
        while queue:
            negated, a, b = heapq.heappop(queue)
            if is_varied and len(groups) > _MANY_GROUPS and -negated < _KINSHIP_AMONG_MANY:
                break
            if a in groups and b in groups:
                joined, number = Group(groups.pop(a).failures + groups.pop(b).failures), number + 1
                others, groups[number] = list(groups), joined
                for other in others:
                    consider(other, number)
        return sorted(groups.values(), key=len, reverse=True)

    def kinship(self, a: Group, b: Group) -> float:
        """Above 0 when one cause is likelier than two. A NaN is never hidden among lesser differences."""
        if a.is_not_finite != b.is_not_finite:
            return -math.inf
        shared, size = a.traits & b.traits, len(a) + len(b) + _SMOOTHING
        # What the two share describes them well if few more passing cases fit it than fit either alone.
        together = size + self._passes.having(shared, a.judged_on | b.judged_on).bit_count()
        apart = size + (self._cover(a) | self._cover(b)).bit_count()
        symptoms = math.fsum(_shares(a.symptoms, len(a), b.symptoms, len(b)))
        return (
            _PRIOR
            + _SAME_SYMPTOMS * math.sqrt(symptoms)
            + (_SAME_EVENT if a.symptom == b.symptom and a.symptom.how != "wrong" else 0)
            + _SAME_SIGNS * math.sqrt(max(_shares(a.signs, len(a), b.signs, len(b)), default=0))
            + _RARE_TRAIT * self.rarest_shared(a, b)
            + (_SAME_TOPIC if a.topics & b.topics else 0)
            + (_SAME_RULE if a.rules & b.rules else 0)
            + _LARGE * math.log2(max(len(a), len(b)))
            + _DILUTED * math.log2(together / apart)
            + _BROAD * math.log2(together)
            + (0 if symptoms else _UNLIKE * math.log2(min(len(a), len(b))))
        )

    def rarest_shared(self, a: Group, b: Group) -> float:
        """In bits: how few cases have the rarest trait that both groups have."""
        shared, total = a.traits & b.traits, self._passes.total + len(self._failures)
        for trait in shared.difference(self._rarities):
            cases = self._counts[trait] + self._passes.having([trait]).bit_count()
            self._rarities[trait] = math.log2(total / max(cases, 1))
        return max((self._rarities[trait] for trait in shared), default=0)

    def _cover(self, group: Group) -> int:
        if group not in self._covers:
            self._covers[group] = self._passes.having(group.traits, group.judged_on)
        return self._covers[group]


def _shares(a: Counter[Key], size_a: int, b: Counter[Key], size_b: int) -> list[float]:
    """For each thing that both groups show, the lesser share of their failures that show it."""
    return [min(a[key] / size_a, b[key] / size_b) for key in a if key in b]


def nearest_groups(groups: Sequence[Group], unstudied: Sequence[Failure]) -> list[list[Failure]]:
    """For each group, those of these failures that are most like it. Any that fit none come after, in groups."""
    members: list[list[Failure]] = [[] for _ in groups]
    others: dict[Observation, list[Failure]] = {}
    for failure in unstudied:
        seen = failure.difference.observation
        likeness = [
            (len(group.traits & failure.traits) / max(len(group.traits), 1) * math.sqrt(len(group)), index)
            for index, group in enumerate(groups)
            if seen in group.judged_on
        ]
        (members[max(likeness)[1]] if likeness else others.setdefault(seen, [])).append(failure)
    return [*members, *others.values()]
