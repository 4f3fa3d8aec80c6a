"""Tells which findings fail a gate that has a baseline, in a way that does not depend on the seed.

A library that differs from LitMotion has ever more differences for a new seed to find. So a finding alone does
not show that the library has changed. Its answers to the suite, which the baseline has, do.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from motion_oracle import OracleError
from motion_oracle.acceptance.observations import Focus

from ..adapters.connection import Breakdown
from ..adapters.library import Library
from ..fixtures.editions import CURRENT_EDITION, edition_of
from ..fixtures.suite import Fixture
from ..judging.assessor import Assessor
from ..protocol.messages import Answer
from ..results.gate import Baseline, marked, shortfall_of
from ..triage.findings import Finding
from ..triage.needs import specific, traits_of, traits_of_steps
from ..triage.sightings import SymptomFinder
from ..triage.symptom import Symptom
from ..triage.traits import A_FRAME

#: `listed`: the baseline has this very difference. `unguarded`: it has not, but the library may always have had it.
Standing = Literal["listed", "unguarded", "new"]
_Seen = tuple[Symptom, frozenset[str]]


class Accepted:
    """The library answers the suite once. Each case that falls short is then one that the baseline lists, or not."""

    def __init__(self, baseline: Baseline, fixtures: Sequence[Fixture]) -> None:
        self._baseline, self._fixtures = baseline, fixtures
        self._listed: set[_Seen] = set()
        self._unlisted: set[_Seen] = set()
        #: What the cases show that are newer than the baseline.
        self._newer: set[_Seen] = set()
        self._has_changed = False
        #: The traits of steps in which the library is known to differ.
        self._differing: set[str] = set()

    def learn(self, library: Library, finder: SymptomFinder) -> None:
        baseline = self._baseline
        if not baseline.differences and baseline.suite.edition == CURRENT_EDITION:
            return
        assessor = Assessor(library.hello, finder.assessor.corrected, baseline.fingerprints())
        passed, known = [], []
        for fixture in self._fixtures:
            if assessor.skip(fixture):
                continue
            answer = library.ask(fixture.case)
            result = marked(assessor.assess(fixture, answer), baseline, edition_of(fixture))
            if result.outcome == "pass":
                passed.append(traits_of_steps(fixture.case.steps))
            elif result.known is not None:
                known.append(traits_of_steps(fixture.case.steps))
                # A finding is named for its deepest symptom, which a case may show without judging it.
                for focus in (fixture.focus, None):
                    (self._newer if result.newer else self._listed).update(
                        _seen(finder, fixture, answer, focus)
                    )
            elif shortfall_of(result):
                self._has_changed = True
                # A listed case that has changed may show an accepted difference beside a new one.
                if fixture.id not in baseline.differences:
                    self._unlisted.update(_seen(finder, fixture, answer, fixture.focus))
        self._differing = _most_telling_traits(known, passed)

    def standing_of(self, finding: Finding) -> Standing:
        sighting = finding.smallest
        # One crash reads like another, so only all of what sets it off can tell it.
        is_crash = isinstance(sighting.answer, Breakdown) and sighting.answer.fault in ("exit", "hang")
        needed = finding.traits if is_crash else specific(finding.traits)

        def alike(shown: set[_Seen]) -> list[frozenset[str]]:
            return [traits for symptom, traits in shown if symptom == sighting.symptom]

        if (is_crash and finding.is_unsteady) or any(
            finding.traits <= each for each in alike(self._unlisted)
        ):
            return "new"
        if any(needed <= traits for traits in alike(self._listed)):
            return "listed"
        known = alike(self._listed | self._newer)
        if is_crash:
            is_unguarded = any(needed <= traits or traits <= needed for traits in known)
        elif sighting.failure is None:
            is_unguarded = bool(known)
        else:
            shared = self._differing & traits_of_steps(sighting.case.steps)
            # Nearly every case ticks, so that alone is enough only for a known symptom.
            is_unguarded = bool(shared - {A_FRAME} or (shared and known))
        return "unguarded" if is_unguarded and not self._has_changed else "new"


def _seen(finder: SymptomFinder, fixture: Fixture, answer: Answer, focus: Focus | None) -> Iterator[_Seen]:
    with suppress(OracleError):
        yield from ((each.symptom, traits_of(each)) for each in finder.sightings(fixture.case, answer, focus))


def _most_telling_traits(failed: list[frozenset[str]], passed: list[frozenset[str]]) -> set[str]:
    """Of each failed case, the trait whose cases fail most often."""
    failures, passes = (Counter(trait for traits in cases for trait in traits) for cases in (failed, passed))

    def suspicion(trait: str) -> tuple[float, str]:
        # The one pass that is added keeps a trait from standing out just for being rare.
        return failures[trait] / (failures[trait] + passes[trait] + 1), trait

    return {max(traits, key=suspicion) for traits in failed if traits}
