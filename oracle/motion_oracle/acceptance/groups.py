"""Motions that can affect one another form a group, with its own candidates. Unrelated choices never multiply."""

from collections.abc import Hashable, Iterable
from itertools import product

from ..numbers.branches import require_few
from ..numbers.enclosure import Enclosure
from ..rules.state import Store, World

#: A turn that was noticed: its motion and store, and the index of its first event among the group's, if it has one.
Turn = tuple[str, Store, int | None]


class Candidate(World[Enclosure], gc=False):
    """One way that a group's history can have gone. Its motions may each have several states, in any combination."""

    #: How many of the group's events in this step it explains, where their order is judged.
    cursor: int = 0
    #: The turns of this frame, where their order matters.
    turns: tuple[Turn, ...] = ()

    def copy(self) -> "Candidate":
        """States are shared, since the follower copies each before it changes it."""
        twin = self.__copy__()
        twin.motions = self.motions.copy()
        return twin

    def key(self, without: str | None = None) -> Hashable:
        """Equal for candidates that are the same, apart from the states of one motion."""
        motions = frozenset((name, None if name == without else s) for name, s in self.motions.items())
        targets = frozenset((target, motion.name, value) for target, (motion, value) in self.targets.items())
        frame = frozenset(self.due), frozenset(self.newborn), self.has_grown, self.turns
        return motions, targets, frame, self.first_frames, self.cursor


class Group:
    __slots__ = ("candidates", "has_targets", "is_linked", "name", "ties", "unborn")

    def __init__(self, name: str, candidates: list[Candidate]) -> None:
        #: The motion whose creation formed it. Unless the group is linked, that is its one top-level motion.
        self.name = name
        self.candidates = candidates
        #: The names of its motions, and keys for what they share.
        self.ties: set[Hashable] = set()
        #: Whether it has callbacks or shared targets. If not, it is a single top-level motion.
        self.is_linked = self.has_targets = False
        #: The motions that its callbacks have not surely created yet.
        self.unborn: set[str] = set()


def combined(groups: list[Group]) -> list[Candidate]:
    """Every combination of one candidate from each group."""
    count = 1
    for group in groups:
        require_few(count := count * len(group.candidates))
    combinations = []
    for parts in product(*(group.candidates for group in groups)):
        whole = Candidate({})
        for part in parts:
            whole.motions |= part.motions
            whole.targets = whole.targets | part.targets
            whole.first_frames += part.first_frames
        combinations.append(whole)
    return combinations


def distinct(candidates: list[Candidate]) -> list[Candidate]:
    return list({candidate.key(): candidate for candidate in candidates}.values())


def merged(candidates: list[Candidate]) -> list[Candidate]:
    """As few candidates as say the same. Those that differ in one motion alone become one, with the states of both."""
    if len(candidates) > 1:
        candidates = distinct(candidates)
        first = candidates[0].motions
        for name in [n for n in first if any(other.motions.get(n) != first[n] for other in candidates)]:
            candidates = _merged_on(name, candidates)
        require_few(len(candidates))
    return candidates


def _merged_on(name: str, candidates: Iterable[Candidate]) -> list[Candidate]:
    alike: dict[Hashable, Candidate] = {}
    for candidate in candidates:
        if (kept := alike.setdefault(key := candidate.key(without=name), candidate)) is not candidate:
            states = tuple(dict.fromkeys(kept.motions[name] + candidate.motions[name]))
            require_few(len(states))
            alike[key] = kept.copy()
            alike[key].motions[name] = states
    return list(alike.values())
