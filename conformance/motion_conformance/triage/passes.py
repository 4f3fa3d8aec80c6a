"""Counts the passing cases that have given traits."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from motion_oracle import OBSERVATIONS
from motion_oracle.acceptance.observations import STATE_FIELDS, Observation

from ..fixtures.suite import Fixture
from .standard import is_light
from .traits import played, topic_traits

#: A difference in one of these stays in sight after the step that made it.
_LASTING = frozenset({"value", *STATE_FIELDS})


class Passes:
    """Each situation (a motion at a step) is one bit of a long integer, so that sets of them are quick to intersect."""

    def __init__(self, fixtures: Sequence[Fixture], corrected: frozenset[str]) -> None:
        self.total, self._corrected = 0, corrected
        self._with_trait: defaultdict[str, int] = defaultdict(int)
        self._judging: defaultdict[str, int] = defaultdict(int)
        # After the bits of each case comes a spare one. Adding all ones carries into it if any of them is set.
        self._all = self._spare = 0
        self._situations_judging: dict[tuple[Observation, ...], int] = {}
        # Playing them takes a while, and is put off until there is a question.
        self._waiting: list[Fixture] = []
        self.extend(fixtures)

    def extend(self, fixtures: Iterable[Fixture]) -> None:
        # The few larger cases have nearly every trait, and take long to play.
        light = [fixture for fixture in fixtures if is_light(fixture.case.steps)]
        self._waiting += light
        self.total += len(light)
        self._situations_judging.clear()

    def _add(self, fixture: Fixture) -> None:
        start, case = self._spare.bit_length(), played(fixture.case.steps, self._corrected)
        in_sight, later = list(fixture.focus), frozenset[Observation]()
        for index in reversed(range(len(in_sight))):
            in_sight[index] |= later
            later = in_sight[index] & _LASTING
        with_trait: defaultdict[str, int] = defaultdict(int)
        judging: defaultdict[str, int] = defaultdict(int)
        for bit, (index, traits) in enumerate(case.situations):
            for trait in traits | topic_traits(fixture.rule):
                with_trait[trait] |= 1 << bit
            for observation in in_sight[index]:
                judging[observation] |= 1 << bit
        for own, everyone in ((with_trait, self._with_trait), (judging, self._judging)):
            for name, bits in own.items():
                everyone[name] |= bits << start
        self._all |= ((1 << len(case.situations)) - 1) << start
        self._spare |= 1 << (start + len(case.situations))

    def count(self, traits: Iterable[str], judged_on: tuple[Observation, ...] = OBSERVATIONS) -> int:
        """The cases that pass, though they have these traits where they judge one of these observations."""
        while self._waiting:
            self._add(self._waiting.pop())
        if judged_on not in self._situations_judging:
            self._situations_judging[judged_on] = reduce(or_, (self._judging[seen] for seen in judged_on))
        situations = self._situations_judging[judged_on]
        for trait in traits:
            situations &= self._with_trait[trait]
        return ((situations + self._all) & self._spare).bit_count()
