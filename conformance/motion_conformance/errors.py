"""Errors that end a command without a verdict. Each is shown as a message, never as a traceback."""

from collections.abc import Iterable


class ConformanceError(Exception):
    """There is no verdict: exit status 2."""


class InputError(ConformanceError):
    """A file or an argument is wrong. The message names the file, the place and the cause."""


class HandshakeError(ConformanceError):
    """The adapter could not be started, or did not introduce itself."""


class KeepsDyingError(ConformanceError):
    """The adapter breaks down too often for a run to go on."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence that points to the nearest choice, or else lists a short set of them."""
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    if nearest := get_close_matches(word.lower(), by_lower_case, n=1):
        return f" Did you mean '{by_lower_case[nearest[0]]}'?"
    if 0 < len(by_lower_case) <= 20:
        return f" Choose from: {', '.join(by_lower_case.values())}."
    return ""
