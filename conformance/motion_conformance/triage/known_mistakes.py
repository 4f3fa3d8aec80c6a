"""Finds the catalogued mistakes that explain a group of failures as a whole."""

from collections.abc import Sequence
from functools import lru_cache

from motion_oracle import Case

from ..fixtures.suite import Fixture
from ..judging.habits import focus_with, steps_with
from ..judging.observed import alike, observed
from ..mistakes import CATALOGUE, Mistake
from ..protocol.messages import Trace
from .failure import Failure
from .stand_in import StandIn, trace_of
from .standard import Traced

#: More suspects than this say too little to be worth testing against every passing case.
_MOST_TESTED, _MOST_TESTED_ON_SAMPLES = 12, 25
#: A mistake has to fit this share of so many of a group's failures.
SHARE_TO_NAME, _SAMPLE = 0.7, 20
#: If more known mistakes fit than this, naming them helps nobody.
MOST_NAMED = 3


def known_mistakes(
    failures: Sequence[Failure], suspects: Sequence[Mistake], stand_in: StandIn
) -> list[Mistake]:
    """Those with which the bundled port fails most of these cases as the library does, and no case that it passes."""
    if not failures[0].is_light:
        suspects = [mistake for mistake in suspects if mistake.rule in {failure.rule for failure in failures}]
    sample = [
        failure for failure in failures[:: len(failures) // _SAMPLE + 1] if failure.is_light
    ] or failures[:1]
    fitted = {
        m: sum(fails_alike(m, failure) for failure in sample) for m in suspects if fails_alike(m, sample[0])
    }
    most = max([*fitted.values(), SHARE_TO_NAME * len(sample)])
    fitting = [mistake for mistake, count in fitted.items() if count == most]
    return [m for m in fitting if not stand_in.rules_out(m)] if len(fitting) <= _MOST_TESTED else []


def mistakes_by_samples(failure: Failure, samples: Sequence[tuple[Case, Trace]]) -> list[Mistake]:
    """The same for one failure, with the library's answers to other cases in place of the suite's results."""
    fitting = [mistake for mistake in CATALOGUE if fails_alike(mistake, failure)]
    if not 0 < len(fitting) <= _MOST_TESTED_ON_SAMPLES:
        return []
    standard, passed, failed = failure.standard, list[Fixture](), list[Fixture]()
    for case, answer in samples:
        focus = failure.focus_for(case.steps, failure.focus[-1])
        is_passed = standard.accepts(Traced(case.steps, answer.steps, focus))
        (passed if is_passed else failed).append(Fixture(case, tuple(focus)))
    stand_in = StandIn(passed, standard)
    ports = {m: m.build(standard.corrected) for m in fitting if not stand_in.rules_out(m)}
    # The likeliest are those that fail the most of the samples that the library fails.
    shared = {m: sum(stand_in.fails(port, fixture) for fixture in failed) for m, port in ports.items()}
    likeliest = [mistake for mistake, count in shared.items() if count == max(shared.values())]
    return likeliest if len(likeliest) <= MOST_NAMED else []


@lru_cache(maxsize=4096)
def fails_alike(mistake: Mistake, failure: Failure) -> bool:
    case, standard = Case("", failure.steps), failure.standard
    if (
        trace := trace_of(mistake.build(standard.corrected), steps_with(standard.habits, failure.steps))
    ) is None:
        return False
    focus = focus_with(standard.habits, failure.trace, failure.focus)
    ours, theirs = (observed(case, shown, focus) for shown in (trace, failure.trace))
    if not alike(ours, theirs, standard.assessor.hello.value_resolution):
        return False
    # A small difference is within what counts as alike, so the verdicts must agree too.
    verdict = standard.verdict(failure.traced._replace(trace=trace))
    return verdict is not None and verdict.failed_step == failure.difference.step
