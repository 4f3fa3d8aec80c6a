"""The distinct differences of a run. Only shrinking shows what a failure needs, so only it can call one a repeat."""

from collections import Counter
from dataclasses import dataclass, field

from .needs import specific
from .sightings import Sighting
from .symptom import MIXED_ROUNDING, Symptom

#: How a failure looks beside a finding: its symptom, and which of the finding's specific traits it lacks.
_Look = tuple[Symptom, frozenset[str]]
#: The 4th, 16th, 64th… failure with one look is shrunk too, in case another fault hides among them.
_CHECKED = frozenset(4**power for power in range(16))


@dataclass
class Finding:
    #: How it showed in the generated case, and how it shows in the smallest one so far.
    first: Sighting
    smallest: Sighting
    #: What the smallest case could not do without.
    traits: frozenset[str]
    #: Whether the adapter answered otherwise when it was asked again.
    is_unsteady: bool = False
    is_shrunk: bool = False
    repeats: int = 0
    #: Looks of other failures that have shrunk to this one, and how often each has come since.
    looks: Counter[_Look] = field(default_factory=Counter)

    def covers(self, sighting: Sighting, traits: frozenset[str]) -> bool:
        """Whether a sighting has this finding's symptom, and every trait that this finding needs."""
        if sighting.symptom == MIXED_ROUNDING and self.smallest.failure:
            return True  # At an open decision, almost any difference can look like this.
        return sighting.symptom == self.smallest.symptom and self._is_within(sighting, traits)

    def is_cause_of(self, shrunk: "Finding") -> bool:
        """A wrong state shows in other ways too. A failure that needs nothing more is one of those."""
        both_differ = self.smallest.failure is not None and shrunk.smallest.failure is not None
        is_same_need = specific(self.traits) and specific(self.traits) == specific(shrunk.traits)
        if not (both_differ and is_same_need and not shrunk.smallest.is_broken):
            return False
        return self.smallest.derails and self._is_within(shrunk.smallest, shrunk.traits)

    def _is_within(self, sighting: Sighting, traits: frozenset[str]) -> bool:
        return self.traits <= traits and (sighting.is_slight or not self.smallest.is_slight)

    def look_of(self, sighting: Sighting, traits: frozenset[str]) -> _Look:
        return sighting.symptom, specific(self.traits - traits)


class Findings(list[Finding]):
    def repeated_by(self, sighting: Sighting, traits: frozenset[str]) -> Finding | None:
        """None if the failure has to be shrunk to tell."""
        if known := next((finding for finding in self if finding.covers(sighting, traits)), None):
            return known
        for finding in self:
            if (look := finding.look_of(sighting, traits)) in finding.looks:
                finding.looks[look] += 1
                return None if finding.looks[look] in _CHECKED else finding
        return None

    def settle(self, new: Finding, shrunk_traits: frozenset[str]) -> None:
        """Once it is shrunk, a finding can prove to be an earlier one, or earlier ones to be cases of it."""
        earlier = [finding for finding in self if finding is not new]
        first_traits, new.traits = new.traits, shrunk_traits
        same = next((f for f in earlier if f.covers(new.smallest, new.traits) or f.is_cause_of(new)), new)
        same.looks.setdefault(same.look_of(new.first, first_traits), 1)
        if same is new:
            earlier = [f for f in earlier if not (new.covers(f.smallest, f.traits) or new.is_cause_of(f))] + [
                new
            ]
        self[:] = earlier
