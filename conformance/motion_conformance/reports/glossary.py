"""What the signs and the names on a page mean, for a reader who has not seen the manual."""

from ..judging.case_result import QuirkForm
from ..protocol.features import MEANINGS
from ..results.cause import CauseKind
from .summary import FEATURE_TEXT, RuleVerdict

VERDICTS: dict[RuleVerdict, str] = {
    "pass": "every case passed",
    "partial": "none failed, but some cases were skipped or judged only in part",
    "fail": "at least one case failed",
    "error": "none failed, but the adapter crashed, hung or answered wrongly",
    "skip": "every case was skipped, usually for a feature that the library lacks or its adapter does not declare",
}
QUIRK_FORMS: dict[QuirkForm, str] = {
    "litmotion": "the library has the quirk too",
    "corrected": "the library does what the specification gives as the correction",
    "neither": "the library follows neither LitMotion nor the correction in all of the quirk's cases",
    "not seen": "the quirk is allowed but never required, and did not show",
    "not judged": "no case that was judged tells the two forms apart",
}
CAUSE_KINDS: dict[CauseKind, str] = {
    "broken": "wrong under any design",
    "difference": "not what LitMotion does, which may be meant",
    "corrected": "a quirk of LitMotion's that the library has corrected, and not declared so",
}
#: The steps of a case, and what a law's run shows beside them.
NOTATION = {
    "create m": (
        "starts a motion named m. Unless the step says otherwise, it goes from 0 to 1 in a second, "
        "once, with no ease and no delay"
    ),
    "sequence s: [append m, join a]": "starts a sequence named s, in which a plays along with m",
    "tick 0.125 for 8 frames": "advances the clock by 8 frames of 0.125 seconds each",
    "seek m to 0.5": "puts m at 0.5 seconds from its start",
    "set_speed m to -1": "sets m's speed, here to backwards",
    "complete m, cancel m": "finishes m at once, or stops it where it is",
    "preserve m": "keeps m usable after it has finished",
    "on 2nd loop {cancel a}": "is a callback, which makes these steps when the second loop ends",
    "→ m = 0.75, m loop ×2": "is what the library did: the last value that it wrote, and the callbacks that fired",
}
MARKED_STEP = "marks a step at which the fault shows"
_FEATURES = MEANINGS | FEATURE_TEXT


def feature(name: str) -> str:
    """Empty for a name from a later version."""
    return f"the ease {name.removeprefix('ease.')}" if name.startswith("ease.") else _FEATURES.get(name, "")


def quirk(name: str) -> str:
    from ..specification import rules

    rule = rules().get(f"quirk.{name}")
    return rule.title if rule else ""
