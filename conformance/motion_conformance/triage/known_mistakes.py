"""Finds the catalogued mistakes that explain a group of failures as a whole."""

from collections.abc import Sequence

from motion_oracle import Case

from ..judging.observed import alike, observed
from ..mistakes import Mistake
from .failure import Failure
from .stand_in import StandIn, trace_of

#: More suspects than this say too little to be worth testing against every passing case.
_MOST_TESTED = 12


def known_mistakes(
    failures: Sequence[Failure], suspects: Sequence[Mistake], stand_in: StandIn
) -> list[Mistake]:
    """Those with which the bundled port fails each of these cases as the library does, and no case that it passes."""
    if not failures[0].is_light:
        suspects = [mistake for mistake in suspects if mistake.rule in {failure.rule for failure in failures}]
    fitting = [mistake for mistake in suspects if fails_alike(mistake, failures)]
    return [m for m in fitting if not stand_in.rules_out(m)] if len(fitting) <= _MOST_TESTED else []


def fails_alike(mistake: Mistake, failures: Sequence[Failure]) -> bool:
    return all(_fails_alike(mistake, failure) for failure in failures)


def _fails_alike(mistake: Mistake, failure: Failure) -> bool:
    case, standard = Case("", failure.steps), failure.standard
    if (trace := trace_of(mistake.build(standard.corrected), failure.steps)) is None:
        return False
    ours, theirs = (observed(case, shown, failure.focus) for shown in (trace, failure.trace))
    if not alike(ours, theirs, standard.assessor.hello.value_resolution):
        return False
    # A small difference is within what counts as alike, so the verdicts must agree too.
    verdict = standard.verdict(failure.traced._replace(trace=trace))
    return verdict is not None and verdict.failed_step == failure.difference.step
