"""Every way in which one answer differs, so that a library's habits do not hide the rest."""

import math
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from motion_oracle import Case, OracleError, Verdict
from motion_oracle.acceptance.observations import Focus, Observation
from motion_oracle.links import Links

from ..judging.figure_numbers import numbers_in
from ..protocol.messages import Answer, Trace
from .failure import Failure
from .simpler.steps import Steps
from .standard import IMPLIED, Standard, Traced, only_at
from .symptom import DECIDING, MIXED_ROUNDING, Symptom, breakdown_symptom

#: When several things differ at one step, these are the causes, and the others their effects.
_CAUSES: frozenset[Observation] = frozenset({"refusal", *DECIDING})
_STATE: frozenset[Observation] = _CAUSES | {"complete", "active", "playing"}


class Sighting(Struct, frozen=True):
    """One symptom in one answer."""

    case: Case
    answer: Answer
    symptom: Symptom
    #: None if the adapter gave no trace.
    failure: Failure | None = None
    #: Whether the library is in another state from here on, so that later differences say nothing new.
    derails: bool = True

    @property
    def steps(self) -> Steps:
        """Up to the one that differs."""
        return self.failure.steps if self.failure else self.case.steps

    @property
    def course(self) -> tuple[str, list[float]]:
        """The motion that differs, and the times that it should have had."""
        if not self.failure:
            return "", []
        name = self.failure.difference.motion
        states = (step.motions[name] for step in self.failure.played.exact if name in step.motions)
        return name, [float(state.time) for state in states if state.time is not None]

    @property
    def is_slight(self) -> bool:
        """Whether a number is wrong only in its last digits."""
        if not self.failure:
            return False
        difference = self.failure.difference
        expected, actual = numbers_in(difference.expected), numbers_in(difference.actual)
        return 0 < len(expected) == len(actual) and all(
            math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-6) for a, b in zip(expected, actual, strict=True)
        )

    @property
    def is_broken(self) -> bool:
        """Whether it is wrong under any design."""
        return self.symptom.how == "not finite" or self.symptom.what in ("crash", "hang", "error")

    def is_like(self, sought: "Sighting") -> bool:
        """Whether this can stand for that as a smaller form of it."""
        # Nearly any failure could shrink to a library's habit at creation, or to its last digits.
        if self.symptom != sought.symptom or _is_at_creation(self.failure) != _is_at_creation(sought.failure):
            return False
        return sought.is_slight or not self.is_slight


def _is_at_creation(failure: Failure | None) -> bool:
    if not failure or not failure.due_state:
        return False
    return failure.due_state.status == "Scheduled" and failure.symptom.what != "refusal"


class SymptomFinder:
    """Judges an answer again and again, leaving out what it has found, to get all of its symptoms."""

    def __init__(self, standard: Standard) -> None:
        self.standard, self.assessor, self.observed = standard, standard.assessor, standard.observable
        # While every write is judged, the held value can only repeat a difference in them.
        self._judged = self.observed - {"value"} if "writes" in self.observed else self.observed

    def sightings(self, case: Case, answer: Answer, only: Focus | None = None) -> Iterator[Sighting]:
        """Every symptom, in order of steps. Raises `OracleError` if there is no verdict on whether there are any."""
        if not isinstance(answer, Trace):
            yield Sighting(case, answer, breakdown_symptom(case, answer))
            return
        focus = [self._judged] * len(case.steps) if only is None else [self._within(each) for each in only]
        verdict = self.assessor.verdict(case, answer.steps, focus)
        with suppress(OracleError):
            while verdict.difference is not None:
                failure, verdict = self._deciding(case, Traced(case.steps, answer.steps, focus), verdict)
                derails = self._derails(failure)
                yield Sighting(case, answer, self._symptom(failure, verdict), failure, derails)
                seen, index = failure.difference.observation, failure.difference.step
                if derails or seen not in focus[index]:
                    return
                focus[index] -= {seen, *IMPLIED.get(seen, ())}
                verdict = self.assessor.verdict(case, answer.steps, focus)

    def _within(self, observed: frozenset[Observation]) -> frozenset[Observation]:
        return self._judged.intersection((*observed, *(IMPLIED["value"] if "value" in observed else ())))

    def _deciding(self, case: Case, traced: Traced, verdict: Verdict) -> tuple[Failure, Verdict]:
        """The failure at the verdict's step, by a cause if one differs there."""
        assert verdict.difference is not None
        traced = traced.through(verdict.difference.step)
        if causes := traced.focus[-1] & _CAUSES:
            narrow = traced._replace(focus=[*traced.focus[:-1], causes])
            if (by_cause := self.standard.verdict(narrow)) and by_cause.difference:
                traced, verdict = narrow, by_cause
        assert verdict.difference is not None
        return Failure(
            case.id, None, *traced, verdict.difference, self.standard, is_traced_back=False
        ), verdict

    def _derails(self, failure: Failure) -> bool:
        seen, state = failure.difference.observation, failure.due_state
        if failure.symptom.what == "refusal":
            return True
        if state and state.status == "Scheduled":
            return False
        # A lost or misplaced event takes its callback's steps with it.
        if state and Links(Case("", failure.steps)).is_linked(failure.difference.motion):
            return True
        # Where the adapter reports no time, a wrong value is the only sign of a wrong one.
        return seen in _STATE or (
            failure.symptom == Symptom("value", "wrong") and "time" not in self.observed
        )

    def _symptom(self, failure: Failure, verdict: Verdict) -> Symptom:
        """A quirk in its other form, or a mix of roundings, is one symptom whichever observation shows it."""
        seen, has_callbacks = failure.difference.observation, Links(Case("", failure.steps)).has_callbacks
        if (seen == "order" and not has_callbacks) or failure.symptom.how == "not finite":
            return failure.symptom
        focus = only_at(failure.difference.step, seen)
        # With callbacks, one observation alone can nearly always be explained by some order of turns.
        alone = failure.traced._replace(focus=[*focus[:-1], self._judged] if has_callbacks else focus)
        if not has_callbacks and self.standard.accepts(alone):
            return MIXED_ROUNDING
        fitting = (quirk for quirk in verdict.quirks_met if self.standard.accepts(alone, flipped=[quirk]))
        return next((Symptom("quirk", quirk) for quirk in fitting), failure.symptom)
