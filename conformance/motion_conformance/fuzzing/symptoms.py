"""Every way in which one answer differs, so that a library's habits do not hide the rest."""

import collections.abc
import math
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from motion_oracle import (
    Case,
    Create,
    Difference,
    ExactStep,
    OracleError,
    Sequence,
    StepTrace,
    Verdict,
    play,
)
from motion_oracle.acceptance.observations import EVERYTHING, STATE_FIELDS, Focus, Observation
from motion_oracle.links import Links
from motion_oracle.model import all_steps

from ..adapters.connection import Breakdown
from ..judging.assessor import Assessor
from ..judging.figure_numbers import numbers_in
from ..protocol.messages import Answer, Trace, Unsupported
from .domain import Domain

#: When several things differ at one step, these are the causes, and the others their effects.
_CAUSES: frozenset[Observation] = frozenset({"refusal", "time", "status", "completed_loops"})
_STATE: frozenset[Observation] = _CAUSES | {"complete", "active", "playing"}
#: When a key is no longer judged, its values go too, since they would show the same difference again.
IMPLIED: dict[Observation, tuple[Observation, ...]] = {"loop": ("loop_count",), "value": ("writes",)}
_NOT_FINITE = "not-finite"
Entries = collections.abc.Sequence[StepTrace]


class Symptom(Struct, frozen=True):
    #: An observation; or else `quirk`, `rounding`, `crash`, `hang`, `thrown` or `unsupported`.
    what: str
    #: `missing`, `extra` or `wrong`; the quirk's name; or the gist of the adapter's reason.
    how: str
    #: The refusal that was due, as each has its own check in a library.
    refusal: str | None = None


#: Each observation is acceptable alone, but no one way of rounding gives them all.
MIXED_ROUNDING = Symptom("rounding", "mixed")
_WRONG_VALUE = (Symptom("value", "wrong"), Symptom("writes", "wrong"))


class Sighting(Struct, frozen=True):
    """One symptom in one answer."""

    case: Case
    answer: Answer
    symptom: Symptom
    difference: Difference | None = None
    #: What was judged at each step to see it, and the exact result up to its step, as far as there is one.
    focus: Focus = ()
    exact: tuple[ExactStep, ...] = ()
    #: Whether the library is in another state from here on, so that later differences say nothing new.
    derails: bool = True

    @property
    def step(self) -> int:
        return self.difference.step if self.difference else len(self.case.steps) - 1

    @property
    def is_slight(self) -> bool:
        """Whether a number is wrong only in its last digits."""
        if not self.difference:
            return False
        expected, actual = numbers_in(self.difference.expected), numbers_in(self.difference.actual)
        return 0 < len(expected) == len(actual) and all(
            math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-6) for a, b in zip(expected, actual, strict=True)
        )

    @property
    def is_broken(self) -> bool:
        """Whether it is wrong under any design."""
        return self.symptom.how == _NOT_FINITE or self.symptom.what in ("crash", "hang", "thrown")

    def creation_of(self, name: str) -> Create | Sequence | None:
        made = (step for step in all_steps(self.case.steps) if isinstance(step, Create | Sequence))
        return next((step for step in made if step.motion == name), None)


class SymptomFinder:
    """Judges an answer again and again, leaving out what it has found, to get all of its symptoms."""

    def __init__(self, domain: Domain, ignored: Iterable[Observation] = ()) -> None:
        self.assessor = Assessor(domain.capabilities.hello, domain.corrected)
        self.verdict = self.assessor.verdict
        left_out = {name for ignore in ignored for name in (ignore, *IMPLIED.get(ignore, ()))}
        self.observed = domain.capabilities.observable - left_out
        self.undeclared = EVERYTHING - domain.capabilities.observable
        # While every write is judged, the held value can only repeat a difference in them.
        self._judged = self.observed - {"value"} if "writes" in self.observed else self.observed

    def passes(self, case: Case, trace: Entries, focus: Focus, flipped: Iterable[str] = ()) -> bool:
        try:
            return self.verdict(case, trace, focus, flipped).passed
        except OracleError:
            return False

    def sightings(self, case: Case, answer: Answer, only: Focus | None = None) -> Iterator[Sighting]:
        """Every symptom, in order of steps. Raises `OracleError` if there is no verdict on whether there are any."""
        if not isinstance(answer, Trace):
            yield Sighting(case, answer, _breakdown(answer))
            return
        focus = [self._judged] * len(case.steps) if only is None else [self._within(each) for each in only]
        verdict = self.verdict(case, answer.steps, focus)
        while verdict.failed_step is not None:
            sighting = self._sighting(case, answer, focus, verdict)
            yield sighting
            assert sighting.difference is not None
            seen, index = sighting.difference.observation, sighting.step
            if sighting.derails or seen not in focus[index]:
                return
            focus = [*focus[:index], focus[index] - {seen, *IMPLIED.get(seen, ())}, *focus[index + 1 :]]
            try:
                verdict = self.verdict(case, answer.steps, focus)
            except OracleError:
                return

    def _within(self, observed: frozenset[Observation]) -> frozenset[Observation]:
        return self._judged.intersection((*observed, *(IMPLIED["value"] if "value" in observed else ())))

    def _sighting(self, case: Case, answer: Trace, focus: Focus, verdict: Verdict) -> Sighting:
        index = verdict.failed_step
        assert index is not None
        if causes := focus[index] & _CAUSES:
            narrow = [*focus[:index], causes]
            try:
                by_cause = self.verdict(
                    Case(case.id, case.steps[: index + 1]), answer.steps[: index + 1], narrow
                )
                verdict, focus = (verdict, focus) if by_cause.passed else (by_cause, narrow)
            except OracleError:
                pass
        difference, exact = verdict.difference, self._exact(case, index)
        assert difference is not None
        seen, judged = difference.observation, tuple(focus[: index + 1])
        symptom = Symptom(seen, _how(difference))
        # Where the adapter reports no time, a wrong value is the only sign of a wrong one.
        derails = seen in _STATE or (symptom in _WRONG_VALUE and "time" not in self.observed)
        if exact and (state := exact[-1].motions.get(difference.motion)):
            derails &= state.status != "Scheduled" or seen == "refusal"
            # A lost or misplaced event takes its callback's steps with it.
            derails |= state.status != "Scheduled" and Links(case).is_linked(difference.motion)
        if exact and exact[-1].refusal and "refusal" not in self.observed and seen not in STATE_FIELDS:
            symptom, derails = Symptom("refusal", "missing", exact[-1].refusal), True
        elif exact and seen == "refusal":
            symptom = Symptom(seen, "wrong", exact[-1].refusal)
        if (seen != "order" or Links(case).has_callbacks) and symptom.how != _NOT_FINITE:
            symptom = self._deeper(case, answer, verdict, seen, index) or symptom
        return Sighting(case, answer, symptom, difference, judged, exact, derails)

    def _deeper(
        self, case: Case, answer: Trace, verdict: Verdict, seen: Observation, index: int
    ) -> Symptom | None:
        """A symptom that is the same whichever observation shows it."""
        opening, trace = Case(case.id, case.steps[: index + 1]), answer.steps[: index + 1]
        alone = [*[frozenset[Observation]()] * index, frozenset({seen})]
        if Links(opening).has_callbacks:
            # Here one observation alone can nearly always be explained by some order of turns.
            alone[-1] = self._judged
        elif self.passes(opening, trace, alone):
            return MIXED_ROUNDING
        fitting = (
            quirk for quirk in verdict.quirks_met if self.passes(opening, trace, alone, flipped=[quirk])
        )
        return next((Symptom("quirk", quirk) for quirk in fitting), None)

    def _exact(self, case: Case, index: int) -> tuple[ExactStep, ...]:
        try:
            return tuple(islice(play(case, corrected=self.assessor.corrected), index + 1))
        except OracleError:
            return ()


def _how(difference: Difference) -> str:
    if difference.problem == "mistimed":
        return "missing"  # An event that comes a frame late is missing from its own.
    is_number = difference.problem == "wrong" and difference.observation in ("value", "writes", "time")
    is_finite = all(map(math.isfinite, numbers_in(difference.actual)))
    return _NOT_FINITE if is_number and not is_finite else difference.problem


def is_hang(answer: Answer) -> bool:
    return isinstance(answer, Breakdown) and answer.fault == "hang"


def _breakdown(answer: Answer) -> Symptom:
    assert not isinstance(answer, Trace)
    if is_hang(answer):
        return Symptom("hang", "")
    what = "thrown"
    if isinstance(answer, Breakdown):
        what = "crash"
    elif isinstance(answer, Unsupported):
        what = "unsupported"
    # Every breach of the protocol begins with the same words.
    line = answer.reason.partition("\n")[0].rpartition("follow the protocol: ")[2]
    # Numbers and names come from the case, and change as it shrinks.
    words = re.findall(r"\b[A-Za-z]{3,}\b", re.sub(r"'[^']*'", "", line[:200]))
    return Symptom(what, " ".join(words[:6]))
