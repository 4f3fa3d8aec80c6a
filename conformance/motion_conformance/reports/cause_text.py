"""What every report says of a cause, besides its summary."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..results.cause import Cause, CauseKind, Effect
from ..results.document import Results
from ..text import counted

KIND_WORDS: dict[CauseKind, str] = {"broken": "Broken", "difference": "Differs", "corrected": "Corrected"}
EFFECT_WORDS: dict[Effect, str] = {
    "breakdown": "a crash, an error or a NaN",
    "ending": "how a motion ends",
    "motion": "values on the way",
    "unusual": "values in unusual situations",
    "events": "callbacks",
    "state": "what the library reports or refuses",
    "digits": "too small to see",
}
_UNSEEN = ("events", "state", "digits")
_MOST_EXCEPTIONS, _MOST_NAMED = 2, 10


def label(cause: Cause) -> str:
    return "Minor" if cause.minor else KIND_WORDS[cause.kind]


def extent(cause: Cause) -> str:
    """How much follows from it, as "16 cases in 3 rules"."""
    cases = counted(len(cause.cases), "known case" if cause.known and not cause.minor else "case")
    noun = "law" if all(rule.startswith("law.") for rule in cause.rules) else "rule"
    return f"{cases} in {counted(len(cause.rules), noun)}" if cause.rules else cases


def size_text(cause: Cause) -> str:
    """Such as "up to 50% of the span off". It is in the case `cause.largest`."""
    if cause.size is None:
        return f"up to {cause.seconds:g} s off" if cause.seconds else ""
    return f"up to {_share(cause.size)} of the span off"


def _share(size: float) -> str:
    return (
        f"{100 * size:.3g}%" if size < 10 else f"{100 * size:,.0f}%" if size < 1e9 else f"{100 * size:.0e}%"
    )


def notice(cause: Cause) -> str:
    """What a player would notice, and where the difference is largest."""
    size = size_text(cause)
    parts = (EFFECT_WORDS[cause.effect] if cause.effect else "", size and f"{size}, in {cause.largest}")
    return "; ".join(filter(None, parts))


def outlook(results: Results) -> dict[str, str]:
    """What would look different from LitMotion, and what would not, in a line each."""
    if results.command not in ("run", "check") or not any(cause.effect for cause in results.causes):
        return {}
    counts = Counter(cause.effect for cause in results.causes)

    def listed(effects: Iterable[Effect]) -> str:
        return "; ".join(f"{EFFECT_WORDS[e]} ({counted(counts[e], 'cause')})" for e in effects if counts[e])

    lines = {
        "Looks different": listed(effect for effect in EFFECT_WORDS if effect not in _UNSEEN),
        "Shows most in": some_of(tuple(_most_noticed(results)), _MOST_NAMED),
        "Differs unseen": listed(effect for effect in EFFECT_WORDS if effect in _UNSEEN),
        "Looks the same where judged": ", ".join(_topics_alike(results)),
    }
    return {name: text for name, text in lines.items() if text}


def _most_noticed(results: Results) -> Iterator[str]:
    """For each cause that shows in usual situations, its main rule, and how far off that rule's values get."""
    sizes: dict[str | None, float] = {}
    for case in results.cases:
        sizes[case.rule] = max(sizes.get(case.rule, 0), case.size or 0)
    noticed = (cause for cause in results.causes if cause.noticed)
    main = (next((rule for rule in cause.rules if not rule.startswith("whole.")), None) for cause in noticed)
    for rule in filter(None, dict.fromkeys(main)):
        yield f"{rule} ({_share(sizes[rule])})" if sizes.get(rule) else rule


def _topics_alike(results: Results) -> Iterator[str]:
    """The first parts of the ids of rules in which nothing visible differs, with up to a few exceptions each."""
    visible = {rule for cause in results.causes if cause.effect not in _UNSEEN for rule in cause.rules}
    topics: dict[str, dict[str, bool]] = {}
    for case in results.cases:
        if case.rule and case.outcome != "skip" and "value" not in case.unjudged:
            topic, _, name = case.rule.partition(".")
            topics.setdefault(topic, {})[name] = case.rule in visible
    for topic, differs in sorted(topics.items()):
        exceptions = sorted(name for name in differs if differs[name])
        if topic not in ("whole", "quirk") and len(exceptions) <= min(_MOST_EXCEPTIONS, len(differs) / 2):
            yield f"{topic} (but for {', '.join(exceptions)})" if exceptions else topic


def suspicions(mistakes: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each known mistake, after the word for how sure it is."""
    return [("Likely" if len(mistakes) == 1 else "Possibly", mistake) for mistake in mistakes]


def habits_text(habits: tuple[str, ...]) -> str:
    return f"habit{'s' * (len(habits) > 1)} {' and '.join(habits)}"


def some_of(names: tuple[str, ...], most: int) -> str:
    return ", ".join([*names[:most], "…"] if len(names) > most else names)
