"""Names one shrunk case, and says in a sentence what it shows."""

from collections.abc import Collection

from motion_oracle import Create

from ..text import plain
from .failure import Failure
from .parameter_traits import NO_DURATION, ease_trait
from .sightings import Sighting
from .symptom import MIXED_ROUNDING
from .traits import LOOPED, ON_BOUNDARY, TIME_MOVES, op_of, status_trait, step_trait
from .wording import what_happens

_BREAKDOWNS = {
    "crash": "the adapter for {} breaks down",
    "hang": "the adapter for {} gives no answer",
    "error": "{} reports an error",
    "unsupported": "the adapter for {} answers that it is unsupported",
}
_NOUNS = {"writes": "write", "loop": "loop-event", "complete": "complete-event", "cancel": "cancel-event"}
_MANNERS = ("missing", "extra", "not finite", "not-random")
_PLACES = {
    status_trait("Delayed"): "in-delay",
    status_trait("Completed"): "at-end",
    status_trait("Disposed"): "after-end",
    ON_BOUNDARY: "on-boundary",
    LOOPED: "in-later-loop",
}


def slug(sighting: Sighting) -> str:
    """A few words for an id, such as `missing-write-at-creation`."""
    what, how, failure = sighting.symptom.what, sighting.symptom.how, sighting.failure
    if not failure:
        return what
    if what == "quirk":
        return f"quirk-{how}"
    if sighting.symptom == MIXED_ROUNDING:
        return "mixed-rounding"
    # A refusal that did not come has no `how`.
    manner = how if how in _MANNERS else "wrong" if how else "missing"
    choices = list(_choices(failure).values())
    words = (*choices[:1], manner, _NOUNS.get(what, what), *_place(failure).values())
    return "-".join(words).lower().replace(" -", " minus ").replace(" ", "-").replace("_", "-")


def why(sighting: Sighting, library: str, corrected: Collection[str]) -> str:
    library, symptom = plain(library[:60]), sighting.symptom
    if (failure := sighting.failure) is None:
        return f"LitMotion runs this case, but {_BREAKDOWNS[symptom.what].format(library)}."
    if symptom == MIXED_ROUNDING:
        return (
            f"Rounding leaves more than one result open here, and {library} mixes them: the "
            f"{failure.difference.subject} ({failure.difference.actual}) would fit one, "
            "but the rest of what it reports fits another."
        )
    when = [*_choices(failure), *_place(failure)]
    clause = what_happens([failure])
    sentence = f"In {library}, when {' and '.join(when)}, {clause}." if when else f"In {library}, {clause}."
    if symptom.what != "quirk":
        return sentence
    if symptom.how in corrected:
        return f"{sentence} That is the quirk {symptom.how}, which is declared corrected."
    return f"{sentence} That is the corrected form of a quirk; if it is meant, add --corrected {symptom.how}."


def _choices(failure: Failure) -> dict[str, str]:
    """The traits that shrinking could not take from the motion, each with its words for an id."""
    if (made := failure.played.made.get(failure.onset.motion)) is None:
        return {}
    words = {ease_trait(made.ease): f"{made.ease}", f"the loop type is {made.loop_type}": made.loop_type}
    if isinstance(made, Create):
        words[f"the kind is {made.kind}"] = f"kind {made.kind}"
        words |= {"it follows a curve": "curve", NO_DURATION: f"duration {made.duration:g}"}
    words |= {"a callback acts": "callback", "it is on a named dispatcher": "named dispatcher"}
    return {trait: word for trait, word in words.items() if trait in failure.traits}


def _place(failure: Failure) -> dict[str, str]:
    """The one trait that best says at which point it goes wrong, if any does."""
    onset = failure.onset
    if TIME_MOVES not in failure.traits:
        op = op_of(failure.steps[onset.step])
        return {step_trait(op): "at-creation" if op in ("create", "sequence") else f"on-{op}"}
    traits = set(failure.played.progress_traits(onset.step, onset.motion))
    return next(({trait: word} for trait, word in _PLACES.items() if trait in traits), {})
