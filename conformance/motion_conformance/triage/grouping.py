"""Groups failures by what they have in common that the passing cases do not, in three steps.

1. Cover. A pattern is up to two traits, and perhaps a symptom. Its worth is the number of failures that it takes in,
   times how much more often than usual a case with those traits fails. The best makes a group, and so on with the rest.
2. Split. A group of which nothing telling can be said is split by topic.
3. Join. A group joins a larger one that breaks the same rules, or that has its symptom, if few passing cases
   have what the two share.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from motion_oracle.acceptance.observations import Observation

from .failure import Failure
from .passes import Passes
from .symptom import Symptom
from .traits import Traits, topic_traits

_MOST_TRAITS = 2
#: Each pattern is taken to have this many more passing cases, so that a few failures do not make a perfect one.
_UNSEEN_PASSES = 3
#: A further trait has to raise a pattern's worth by more than a tenth.
_PER_TRAIT = 0.9
#: A trait is telling, or rare, if at most this share of the passing cases have it.
TELLING, _RARE = 0.6, 0.1
#: With fewer passing cases than this to tell the failures from, any trait would seem to do it.
LEAST_PASSES = 4
#: So many cases hardly have the same wrong state, in place of the same right one, for two reasons.
_SIZEABLE = 5
#: Almost any mistake can show as one of these.
_COMMON_SYMPTOMS = ("value", "time", "writes")


class _Pattern(NamedTuple):
    worth: float
    #: A bit for each failure that it takes in.
    members: int
    traits: tuple[str, ...]


def groups_of(failures: Sequence[Failure], passes: Passes) -> list[list[Failure]]:
    """The largest first. Each keeps the order of `failures`. A NaN is never hidden among lesser differences."""
    found: list[list[Failure]] = []
    for is_nan in (False, True):
        covering = _Search(
            [f for f in failures if (f.symptom.how == "not finite") == is_nan], passes
        ).groups()
        parts = [
            part for group in covering for part in (_split(group) if _is_vague(group, passes) else [group])
        ]
        joined: list[list[Failure]] = []
        for part in sorted(parts, key=len, reverse=True):
            if larger := next((group for group in joined if _belongs(part, group, passes)), None):
                larger += part
            else:
                joined.append(part)
        found += joined
    place = {failure: index for index, failure in enumerate(failures)}
    return sorted((sorted(group, key=place.__getitem__) for group in found), key=len, reverse=True)


def _commonest_symptom(group: Sequence[Failure]) -> Symptom:
    return Counter(failure.onset.symptom for failure in group).most_common(1)[0][0]


def _rarity(traits: Iterable[Traits], group: Sequence[Failure], passes: Passes) -> float:
    """The share of the comparable passing cases that have the rarest trait which is in all of these."""
    judged_on = tuple(sorted({failure.difference.observation for failure in group}))
    counts = (passes.count([trait], judged_on) for trait in frozenset.intersection(*traits))
    comparable = passes.count((), judged_on)
    return min(counts, default=comparable) / comparable if comparable >= LEAST_PASSES else 1


def _is_vague(group: Sequence[Failure], passes: Passes) -> bool:
    is_plain = len({f.symptom for f in group}) <= 2 and _commonest_symptom(group).what not in _COMMON_SYMPTOMS
    return not is_plain and _rarity((failure.facts for failure in group), group, passes) > TELLING


def _split(group: Sequence[Failure]) -> Iterable[list[Failure]]:
    """Cases that have no topic go by their symptom."""
    parts: dict[object, list[Failure]] = {}
    for failure in group:
        parts.setdefault(topic_traits(failure.rule) or failure.symptom, []).append(failure)
    return parts.values()


def _belongs(part: list[Failure], group: list[Failure], passes: Passes) -> bool:
    both, symptom = [*group, *part], _commonest_symptom(part)
    rules, own_rules = {f.rule for f in group}, [f.rule for f in part if topic_traits(f.rule)]
    is_akin = 0 < len(own_rules) <= 2 * sum(rule in rules for rule in own_rules)
    if not is_akin and any(failure.onset.symptom == symptom for failure in group):
        clues = [failure.clues for failure in both]
        seen = Counter(failure.difference.observation for failure in both).most_common(1)[0][0]
        mostly_fails = 2 * passes.count(frozenset.intersection(*clues), (seen,)) < len(both)
        # What is said of the larger one would then cover this too.
        is_general = (
            symptom.what not in _COMMON_SYMPTOMS
            and _rarity((f.facts for f in group), group, passes) > TELLING
        )
        is_marked = bool(symptom.due) and len(part) >= _SIZEABLE
        is_same = symptom == _commonest_symptom(group) and (mostly_fails or is_general or is_marked)
        is_akin = is_same or _rarity(clues, both, passes) < _RARE
    return is_akin and (len(list(_split(both))) == 1 or not _is_vague(both, passes))


class _Search:
    def __init__(self, failures: Sequence[Failure], passes: Passes) -> None:
        self._failures, self._passes = failures, passes
        self._with_trait: defaultdict[str, int] = defaultdict(int)
        self._with_symptom: defaultdict[Symptom, int] = defaultdict(int)
        self._judged_on: defaultdict[Observation, int] = defaultdict(int)
        for index, failure in enumerate(failures):
            for trait in sorted(failure.clues):
                self._with_trait[trait] |= 1 << index
            self._with_symptom[failure.onset.symptom] |= 1 << index
            self._judged_on[failure.difference.observation] |= 1 << index
        self._left = (1 << len(failures)) - 1

    def groups(self) -> Iterator[list[Failure]]:
        best_among: dict[int, _Pattern] = {}
        while self._left:
            choices = [among & self._left for among in (*self._with_symptom.values(), self._left)]
            best_among = {among: best_among.get(among) or self._best(among) for among in choices if among}
            best = max(best_among.values(), key=lambda pattern: pattern.worth * self._purity(pattern.members))
            self._left &= ~best.members
            yield [failure for index, failure in enumerate(self._failures) if best.members >> index & 1]

    def _best(self, among: int) -> _Pattern:
        best = last = self._pattern(among, ())
        for _ in range(_MOST_TRAITS):
            narrower = (
                self._pattern(members, (*last.traits, trait))
                for trait, having in self._with_trait.items()
                if (members := last.members & having) and trait not in last.traits
            )
            last = max(narrower, key=lambda pattern: pattern.worth, default=last)
            best = last if last.worth > best.worth else best
        return best

    def _pattern(self, members: int, traits: tuple[str, ...]) -> _Pattern:
        judged_on = tuple(seen for seen, failures in self._judged_on.items() if failures & members)
        failed, passed, left = (
            members.bit_count(),
            self._passes.count(traits, judged_on),
            self._left.bit_count(),
        )
        above_usual = failed / (failed + passed + _UNSEEN_PASSES) - left / (
            left + self._passes.total + _UNSEEN_PASSES
        )
        # Where no trait tells anything, as when nothing passes, it is the symptom that decides.
        return _Pattern(failed * max(above_usual, 1e-6) * _PER_TRAIT ** len(traits), members, traits)

    def _purity(self, members: int) -> float:
        """The share of them that have their commonest symptom."""
        return (
            max((having & members).bit_count() for having in self._with_symptom.values())
            / members.bit_count()
        )
