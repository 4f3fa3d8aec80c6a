"""Finds the catalogued mistakes that explain a cause as a whole."""

from collections.abc import Container, Sequence

from motion_oracle import Case

from ...mistakes import Mistake
from ..observed import alike, observed
from .failure import Failure
from .stand_in import StandIn, trace_of

_MOST_NAMED = 3
#: More suspects than this say too little to be worth testing against every passing case.
_MOST_TESTED = 12


def known_mistakes(
    failures: Sequence[Failure],
    suspects: Sequence[Mistake],
    stand_in: StandIn,
    unbroken_rules: Container[str | None],
) -> tuple[str, ...]:
    """Those with which the bundled port fails each of these cases as the library does, and no case that it passes."""
    fitting = [m for m in suspects if m.rule not in unbroken_rules and _fails_alike(m, failures)]
    if len(fitting) > _MOST_TESTED:
        return ()
    fitting = [mistake for mistake in fitting if not stand_in.rules_out(mistake)]
    return tuple(mistake.symptom for mistake in fitting) if len(fitting) <= _MOST_NAMED else ()


def _fails_alike(mistake: Mistake, failures: Sequence[Failure]) -> bool:
    port = mistake.build(failures[0].standard.corrected)
    for failure in failures:
        case, standard = Case("", failure.steps), failure.standard
        if (trace := trace_of(port, failure.steps)) is None:
            return False
        ours, theirs = (observed(case, shown, failure.focus) for shown in (trace, failure.trace))
        if not alike(ours, theirs, standard.assessor.hello.value_resolution):
            return False
        # A small difference is within what counts as alike, so the verdicts must agree too.
        verdict = standard.verdict(failure.steps, trace, failure.focus)
        if verdict is None or verdict.failed_step != failure.difference.step:
            return False
    return True
