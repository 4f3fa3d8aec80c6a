"""The cases that may be sent: within the adapter's features, and specified."""

from collections.abc import Iterable

from motion_oracle import (
    EASES,
    Case,
    Create,
    OracleError,
    Sequence,
    TooManyCandidatesError,
    survey,
)

from ..errors import InputError
from ..protocol.features import FEATURES, FINER_TIME, Capabilities, needed_features
from ..protocol.messages import Hello
from ..triage.simpler.steps import Steps, without

#: Beyond this, rounding leaves hundreds of loop counts open, and whether the case is specified takes too long to learn.
_MOST_BRANCHES = 2000


class Domain:
    def __init__(self, hello: Hello, corrected: Iterable[str] = (), wanted: Iterable[str] = ()) -> None:
        """If there are `wanted` features, each case uses one of them."""
        self.capabilities = Capabilities(hello)
        self.corrected = tuple(corrected)
        self.wanted = frozenset(wanted)
        self.resolution = hello.time_resolution
        self.eases = tuple(ease for ease in EASES if ease in self.capabilities.eases)
        if not self.eases:
            raise InputError(f"No case can be generated: {hello.name} declares none of the 31 eases.")

    def has(self, name: str) -> bool:
        """A feature, or a part of the baseline that a hello can say it lacks."""
        return name in self.capabilities.features if name in FEATURES else name not in self.capabilities.lacks

    def is_wanted(self, case: Case) -> bool:
        return not self.wanted or not self.wanted.isdisjoint(needed_features(case))

    def snapped(self, time: float) -> float:
        """The nearest time that the library can count."""
        if not self.resolution or abs(time) / self.resolution >= 2**53:
            return float(time)
        return round(time / self.resolution) / (1 / self.resolution)

    def durations_among(self, lengths: tuple[float, ...]) -> tuple[float, ...]:
        """The lengths that the library can count once they are binary32."""
        if not self.resolution:
            return lengths
        for options in (lengths, tuple(self.resolution * units for units in (1, 2, 4, 10, 25, 125, 1000))):
            cases = {length: Case("", (Create(duration=length),)) for length in options}
            if fitting := [n for n in options if FINER_TIME not in self.capabilities.missing_for(cases[n])]:
                return tuple(fitting)
        return (0.0,)

    def misfits(self, steps: Steps) -> range:
        """The steps to drop next, from the first that takes a case out of the domain. Empty if it is inside."""
        missing_for, case = self.capabilities.missing_for, Case("", steps)
        if missing_for(case):
            first = next(index for index in range(len(steps)) if missing_for(Case("", steps[: index + 1])))
            return range(first, first + 1)
        try:
            # A fixture is loaded against LitMotion as it is, whatever is corrected when it runs.
            for corrected in dict.fromkeys(((), self.corrected)):
                survey(case, corrected=corrected, steps=(), most_branches=_MOST_BRANCHES)
        except OracleError as error:
            first = len(steps) - 1 if error.step is None else error.step
            # Later steps would mostly use up the limit again, or set off the same callback.
            would_recur = isinstance(error, TooManyCandidatesError) or "callbacks" in needed_features(case)
            return range(first, len(steps) if would_recur else first + 1)
        return range(0)

    def repaired(self, steps: Steps) -> Steps:
        while misfits := self.misfits(steps):
            steps = without(steps, misfits)
        if any(isinstance(step, Create | Sequence) for step in steps):
            return steps
        return (Create(ease=self.eases[0], duration=self.durations_among((1.0,))[0]),)
