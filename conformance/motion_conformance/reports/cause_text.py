"""What every report says of a cause, besides its summary."""

from ..results.cause import Cause, CauseKind
from ..text import counted

KIND_WORDS: dict[CauseKind, str] = {"broken": "Broken", "difference": "Differs", "corrected": "Corrected"}


def label(cause: Cause) -> str:
    return "Minor" if cause.minor else KIND_WORDS[cause.kind]


def extent(cause: Cause) -> str:
    """How much follows from it, as "16 cases in 3 rules"."""
    cases = counted(len(cause.cases), "known case" if cause.known and not cause.minor else "case")
    noun = "law" if all(rule.startswith("law.") for rule in cause.rules) else "rule"
    return f"{cases} in {counted(len(cause.rules), noun)}" if cause.rules else cases


def suspicions(mistakes: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each known mistake, after the word for how sure it is."""
    return [("Likely" if len(mistakes) == 1 else "Possibly", mistake) for mistake in mistakes]


def some_of(names: tuple[str, ...], most: int) -> str:
    return ", ".join([*names[:most], "…"] if len(names) > most else names)
