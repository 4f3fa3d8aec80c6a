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
    One answer shows that its edition and all before it were asked, and one to a case that needs more shows
    that all such cases were. A missing answer among those is an error.
    """
    default_export = Assessor(Hello(PROTOCOL, "", features=("*",)))
    needs_more = {fixture.id for fixture in fixtures if default_export.skip(fixture)}
    latest = max((edition_of(fixture) for fixture in fixtures if fixture.id in answered), default=1)
    left_out = set[str]() if any(case_id in answered for case_id in needs_more) else needs_more
    return {
        f.id: CaseResult(f.id, "skip", f.rule, f.why, "has no answer in the file", skip_cause="unanswered")
        for f in fixtures
        if edition_of(f) > latest or f.id in left_out
    }
