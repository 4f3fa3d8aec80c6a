"""Which form of each quirk a library has: LitMotion's, the corrected one, or neither."""

from collections.abc import Callable, Iterable

from motion_oracle import QUIRKS, OracleError, Verdict
from motion_oracle.acceptance.recording import RecordingVerdict
from motion_oracle.rules.quirks import NEVER_REQUIRED

from ..fixtures.suite import Fixture, frames_of
from .case_result import CaseResult, QuirkForm

#: A longer case is not judged a second time just to learn the form of a quirk.
_MOST_FRAMES = 1000


class QuirkForms:
    def __init__(self, corrected: frozenset[str]) -> None:
        self._corrected = corrected
        self._confirmed: set[str] = set()

    def shown_by(
        self, fixture: Fixture, verdict: Verdict, with_flipped: Callable[[Iterable[str]], Verdict]
    ) -> dict[str, QuirkForm]:
        """A quirk's own fixtures tell its form, and so can a case without a rule that meets the quirk.

        `with_flipped` judges the same trace with the given quirks in their other form.
        """
        if fixture.rule is not None:
            asked = [quirk for quirk in QUIRKS if fixture.rule == f"quirk.{quirk}"]
        else:
            asked = [quirk for quirk in verdict.quirks_met if self._may_tell(verdict, quirk)]
            if asked and frames_of(fixture.case) > _MOST_FRAMES:
                return {}
        forms: dict[str, QuirkForm] = {}
        for quirk in asked:
            try:
                other = with_flipped([quirk])
                # Two quirks in their other forms can cancel out, and the case then tells neither's form.
                if verdict.passed and not other.passed and len(met := verdict.quirks_met) > 1:
                    other = with_flipped(met)
            except OracleError:
                continue
            kept, mended = (other, verdict) if quirk in self._corrected else (verdict, other)
            if form := _form(quirk, kept, mended, has_rule=fixture.rule is not None):
                # Where the corrected form is required, not showing the quirk is just what that asks.
                forms[quirk] = "corrected" if form == "not seen" and quirk in self._corrected else form
                if verdict.passed and not other.passed:
                    self._confirmed.add(quirk)
        return forms

    def _may_tell(self, verdict: Verdict, quirk: str) -> bool:
        """A pass tells nothing new of a quirk whose form is known, or of a kept one that did not show as a trap."""
        if not verdict.passed:
            return True
        if quirk in self._confirmed:
            return False
        if quirk in self._corrected or not isinstance(verdict, RecordingVerdict):
            return True
        return any(trap.rule == f"quirk.{quirk}" for trap in verdict.traps)


def _form(quirk: str, kept: Verdict, mended: Verdict, has_rule: bool) -> QuirkForm | None:
    """The form of a quirk that a trace shows, given its verdicts under LitMotion's and the corrected one."""
    if kept.passed and mended.passed:
        return "not seen" if quirk in NEVER_REQUIRED and has_rule else None
    if kept.passed or mended.passed:
        return "litmotion" if kept.passed else "corrected"
    # A case without a rule may well fail for another reason.
    return "neither" if has_rule else None


def library_quirks(cases: Iterable[CaseResult]) -> dict[str, QuirkForm]:
    shown: dict[str, set[QuirkForm]] = {quirk: set() for quirk in QUIRKS}
    for case in cases:
        for quirk, form in (case.quirks or {}).items():
            shown.setdefault(quirk, set()).add(form)
    for quirk, forms in shown.items():
        if quirk in NEVER_REQUIRED and "litmotion" in forms:
            forms.discard("corrected")
        if len(forms) > 1:
            forms.discard("not seen")
    return {
        quirk: "neither" if len(forms) > 1 else next(iter(forms), "not judged")
        for quirk, forms in shown.items()
    }
