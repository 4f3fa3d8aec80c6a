"""The distinct differences of a run."""

from dataclasses import dataclass

from .symptoms import MIXED_ROUNDING, Sighting
from .traits import is_specific


@dataclass
class Finding:
    #: In the generated case, and in the smallest one so far.
    first: Sighting
    smallest: Sighting
    #: What every case that shows it has had.
    traits: frozenset[str]
    #: Whether the adapter answered otherwise when it was asked again.
    is_unsteady: bool = False
    is_shrunk: bool = False
    repeats: int = 0

    def covers(self, sighting: Sighting, traits: frozenset[str]) -> bool:
        """Whether that is this difference again, or an effect of it."""
        if sighting.symptom == MIXED_ROUNDING and self.smallest.difference:
            return True  # At an open decision, almost any difference can look like this.
        if not self.traits <= traits or (self.smallest.is_slight and not sighting.is_slight):
            return False
        if sighting.symptom == self.smallest.symptom:
            return True
        both_differ = self.smallest.difference is not None and sighting.difference is not None
        return both_differ and self.smallest.derails and is_specific(self.traits)


class Findings(list[Finding]):
    def covering(self, sighting: Sighting, traits: frozenset[str]) -> Finding | None:
        return next((finding for finding in self if finding.covers(sighting, traits)), None)

    def settle(self, new: Finding, shrunk_traits: frozenset[str]) -> None:
        """Once it is shrunk, a finding can prove to be an earlier one, or earlier ones to be cases of it."""
        earlier = Findings(finding for finding in self if finding is not new)
        if same := earlier.covering(new.smallest, shrunk_traits):
            # Shrinking had given the earlier one a trait that it turns out not to need.
            same.traits &= new.traits
            self[:] = earlier
            return
        new.traits &= shrunk_traits
        self[:] = [*(finding for finding in earlier if not new.covers(finding.smallest, finding.traits)), new]
