"""Tells the cases that a file of answers was never asked from those that it should have answered."""

from collections.abc import Container, Sequence

from ..fixtures.editions import edition_of
from ..fixtures.suite import Fixture
from ..judging.assessor import Assessor
from ..judging.case_result import CaseResult
from ..protocol.messages import PROTOCOL, Hello


def never_asked(fixtures: Sequence[Fixture], answered: Container[str]) -> dict[str, CaseResult]:
    """By id, a skip for each case that the export cannot have had.

    An export leaves out the cases of later editions and, by default, those that need more than `"*"`.
    One answer to such a case shows that its whole group was asked, so that a missing one is an error.
    """
    default_export = Assessor(Hello(PROTOCOL, "", features=("*",)))
    groups = [(edition_of(fixture), default_export.skip(fixture) is not None) for fixture in fixtures]
    asked = {(1, False)} | {group for f, group in zip(fixtures, groups, strict=True) if f.id in answered}
    return {
        f.id: CaseResult(f.id, "skip", f.rule, f.why, "has no answer in the file", skip_cause="unanswered")
        for f, group in zip(fixtures, groups, strict=True)
        if group not in asked
    }
