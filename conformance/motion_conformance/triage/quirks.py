"""Quirks that a library has in the other form than the user declared."""

from collections import Counter
from collections.abc import Collection, Iterable

from motion_oracle import QUIRKS
from motion_oracle.rules.quirks import NEVER_REQUIRED

from ..judging.case_result import CaseResult


def in_other_form(cases: Iterable[CaseResult], declared: Collection[str]) -> frozenset[str]:
    """By the majority of the cases that tell, since some of them may fail for another reason too."""
    shown = Counter[tuple[str, str]](
        (quirk, form) for case in cases for quirk, form in (case.quirks or {}).items()
    )
    found = set()
    for quirk in QUIRKS:
        due, other = ("corrected", "litmotion") if quirk in declared else ("litmotion", "corrected")
        is_judged = quirk in declared or quirk not in NEVER_REQUIRED
        if is_judged and not shown[quirk, due] and shown[quirk, other] > shown[quirk, "neither"]:
            found.add(quirk)
    return frozenset(found)


def in_neither_form(cases: Iterable[CaseResult]) -> frozenset[str]:
    return frozenset(
        quirk for case in cases for quirk, form in (case.quirks or {}).items() if form == "neither"
    )


def quirk_summary(quirks: Collection[str], declared: Collection[str], is_in_part: bool) -> str:
    named = [quirk for quirk in QUIRKS if quirk in quirks]
    if named[0] in declared:
        return f"Declared corrected, but just as in LitMotion: {', '.join(named)}."
    flag = ",".join(quirk for quirk in QUIRKS if quirk in quirks or quirk in declared)
    number = "a quirk" if len(named) == 1 else f"{len(named)} quirks"
    if is_in_part:
        return (
            f"The library lacks LitMotion's quirk {' or '.join(named)}, "
            "but other cases do not show the corrected form either. "
            f"If a correction is meant, mend those and declare it: --corrected {flag}"
        )
    return (
        f"The library has corrected {number} of LitMotion's. If that is meant, declare it: --corrected {flag}"
    )
