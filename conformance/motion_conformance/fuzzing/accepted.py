"""What a baseline accepts, in a form that tells which findings are just those differences again."""

from collections.abc import Sequence
from contextlib import suppress

from motion_oracle import OracleError

from ..fixtures.editions import edition_of
from ..fixtures.suite import Fixture
from ..judging.assessor import Assessor
from ..results.gate import Baseline, marked, shortfall_of
from .findings import Finding
from .link import Link
from .symptoms import Symptom, SymptomFinder
from .traits import specific, traits_of


class Accepted:
    """The library answers the suite once. Each case that falls short is then one that the baseline lists, or not."""

    def __init__(self, baseline: Baseline, fixtures: Sequence[Fixture]) -> None:
        self._baseline, self._fixtures = baseline, fixtures
        self._listed: set[tuple[Symptom, frozenset[str]]] = set()
        self._unlisted: set[tuple[Symptom, frozenset[str]]] = set()

    def learn(self, link: Link, finder: SymptomFinder) -> None:
        baseline = self._baseline
        assessor = Assessor(link.hello, finder.assessor.corrected, baseline.fingerprints())
        for fixture in self._fixtures if baseline.differences else ():
            if assessor.skip(fixture):
                continue
            answer = link.ask(fixture.case)
            result = marked(assessor.assess(fixture, answer), baseline, edition_of(fixture))
            # A listed case that has changed may show an accepted difference beside a new one, so it tells nothing.
            has_changed = result.known is None and fixture.id in baseline.differences
            if shortfall_of(result) is None or result.newer or has_changed:
                continue
            # A finding is named for its deepest symptom, which a listed case may show without judging it.
            for focus in (fixture.focus,) if result.known is None else (fixture.focus, None):
                with suppress(OracleError):
                    seen = {
                        (each.symptom, traits_of(each))
                        for each in finder.sightings(fixture.case, answer, focus)
                    }
                    (self._unlisted if result.known is None else self._listed).update(seen)

    def covers(self, finding: Finding) -> bool:
        """Whether a case that the baseline lists shows this very difference, and none that it does not list."""
        symptom, needed = finding.smallest.symptom, specific(finding.traits)
        if any(seen == symptom and finding.traits <= traits for seen, traits in self._unlisted):
            return False
        return any(seen == symptom and needed <= traits for seen, traits in self._listed)
