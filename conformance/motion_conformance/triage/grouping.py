"""Groups failures by what they have in common that the passing cases do not, in four steps.

1. Cover. A pattern is up to two traits, and perhaps a symptom. Its worth is the number of failures that it takes in,
   times how much more often than usual a case with those traits fails. The best makes a group, and so on with the rest.
2. Split. A group of which nothing telling can be said is split by topic.
3. Join. A group joins a larger one that breaks the same rules, or that has its symptom. A symptom that almost any
   mistake can have counts only if few passing cases have what the two share.
4. Trim. If a few cases are all that keeps a telling trait from being said of a group, they become a group of their own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from motion_oracle.acceptance.observations import STATE_FIELDS, Observation

from .failure import Failure
from .passes import Passes
from .symptom import Symptom
from .traits import UNTOLD, Traits, topic_traits

_MOST_TRAITS = 2
#: A trait is telling, or rare, if at most this share of the passing cases have it.
TELLING, _RARE = 0.6, 0.1
#: With fewer passing cases than this to tell the failures from, any trait would seem to do it.
LEAST_PASSES = 4
#: The share of a group that must have a trait for the others to be trimmed off.
_NEARLY_ALL = 0.85
#: A wrong state is not taken for a habit on fewer cases than this.
_LEAST_FOR_A_HABIT = 5
#: Almost any mistake can show as one of these.
_COMMON_SYMPTOMS = ("value", "time", "writes")


class _Pattern(NamedTuple):
    worth: float
    #: A bit for each failure that it takes in.
    members: int
    traits: tuple[str, ...]


def groups_of(failures: Sequence[Failure], passes: Passes) -> list[list[Failure]]:
    """The largest first. Each keeps the order of `failures`. A NaN is never hidden among lesser differences."""
    failures = _past_harmless_states(failures)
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
        found += (part for group in joined for part in _trimmed(group, passes))
    place = {failure: index for index, failure in enumerate(failures)}
    return sorted((sorted(group, key=place.__getitem__) for group in found), key=len, reverse=True)


def _past_harmless_states(failures: Sequence[Failure]) -> list[Failure]:
    """A wrong state that mostly fails just the cases which judge it is a habit. Nothing else is traced back to it."""
    untraced = {f: replace(f, is_traced_back=False) for f in failures if f.onset.symptom.what in STATE_FIELDS}
    blamed = {f: own for f, own in untraced.items() if own.onset.symptom != f.onset.symptom}
    by_tracing = Counter(f.onset.symptom for f in blamed)
    judged = Counter(f.onset.symptom for f in untraced if f not in blamed)
    habits = {s for s, count in by_tracing.items() if judged[s] >= max(2 * count, _LEAST_FOR_A_HABIT)}
    return [blamed.get(f, f) if f.onset.symptom in habits else f for f in failures]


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
    shared = ((failure.facts for failure in group), (failure.clues for failure in group))
    return not is_plain and all(_rarity(traits, group, passes) > TELLING for traits in shared)


def _split(group: Sequence[Failure]) -> Iterable[list[Failure]]:
    """Cases that have no topic go by their symptom."""
    parts: dict[object, list[Failure]] = {}
    for failure in group:
        parts.setdefault(topic_traits(failure.rule) or failure.symptom, []).append(failure)
    return parts.values()


def _trimmed(group: list[Failure], passes: Passes) -> list[list[Failure]]:
    if _rarity((failure.facts for failure in group), group, passes) <= TELLING:
        return [group]
    counts = Counter(trait for failure in group for trait in failure.facts - UNTOLD)
    usual = (trait for trait, count in counts.items() if _NEARLY_ALL * len(group) <= count < len(group))
    rarity, trait = min(((_rarity([frozenset([t])], group, passes), t) for t in usual), default=(1, ""))
    if rarity > TELLING:
        return [group]
    return [[f for f in group if trait in f.facts], [f for f in group if trait not in f.facts]]


def _belongs(part: list[Failure], group: list[Failure], passes: Passes) -> bool:
    both, symptom = [*group, *part], _commonest_symptom(part)
    is_alike = symptom == _commonest_symptom(group)
    if is_alike and symptom.what not in _COMMON_SYMPTOMS:
        return True
    rules, own_rules = {f.rule for f in group}, [f.rule for f in part if topic_traits(f.rule)]
    is_akin = 0 < len(own_rules) <= 2 * sum(rule in rules for rule in own_rules)
    if not is_akin and any(failure.onset.symptom == symptom for failure in group):
        clues = [failure.clues for failure in both]
        seen = Counter(failure.difference.observation for failure in both).most_common(1)[0][0]
        mostly_fails = 2 * passes.count(frozenset.intersection(*clues), (seen,)) < len(both)
        is_akin = (is_alike and mostly_fails) or _rarity(clues, both, passes) < _RARE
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
        # One more passing case is counted, so that a few failures do not make a perfect pattern.
        above_usual = failed / (failed + passed + 1) - left / (left + self._passes.total + 1)
        # Where no trait tells anything, as when nothing passes, it is the symptom that decides.
        return _Pattern(failed * max(above_usual, 1e-6), members, traits)

    def _purity(self, members: int) -> float:
        """The share of them that have their commonest symptom."""
        return (
            max((having & members).bit_count() for having in self._with_symptom.values())
            / members.bit_count()
        )
