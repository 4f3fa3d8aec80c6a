"""Names a finding, and says in plain words when it happens. What differs is in the oracle's own words."""

import re
from fractions import Fraction

from motion_oracle import Create, Seek, Sequence, SetSpeed, Tick, decimal_text
from motion_oracle.links import Links
from motion_oracle.model import Control, all_steps, child_names
from motion_oracle.rules.delivery import COUNTER_RANGE
from motion_oracle.rules.values import ExactValue
from motion_oracle.trace import WireValue

from ..loop_times import loop_times
from ..protocol.step_text import number_text
from ..text import plain
from .symptoms import MIXED_ROUNDING, Sighting
from .traits import situation

_BREAKDOWNS = {
    "crash": "the adapter for {} breaks down",
    "hang": "the adapter for {} gives no answer",
    "thrown": "{} reports an error",
    "unsupported": "the adapter for {} answers that it is unsupported",
}
_NOUNS = {"writes": "write", "loop": "loop-event", "complete": "complete-event", "cancel": "cancel-event"}
_PLACES = {
    "is.Delayed": "in-delay",
    "is.Completed": "at-end",
    "is.Disposed": "after-end",
    "is.on-boundary": "on-boundary",
    "is.looping": "in-later-loop",
}
_LONG_NUMBER = re.compile(r"\d+\.\d{8,}")


def slug(sighting: Sighting) -> str:
    """A few words for an id, such as `missing-write-at-creation`."""
    what, how = sighting.symptom.what, sighting.symptom.how
    if not sighting.difference:
        return "error" if what == "thrown" else what
    if what == "quirk":
        return f"quirk-{how}"
    if sighting.symptom == MIXED_ROUNDING:
        return "mixed-rounding"
    noun = "value" if (what, how) == ("writes", "wrong") else _NOUNS.get(what, what.replace("_", "-"))
    step = sighting.case.steps[sighting.step]
    if isinstance(step, Create | Sequence):
        place = "at-creation"
    elif isinstance(step, Tick | Seek):
        traits = set(situation(sighting))
        place = next((place for trait, place in _PLACES.items() if trait in traits), "")
    else:
        place = f"on-{_verb(step).replace('_', '-')}"
    words = (*(notable.removeprefix("a ") for notable in _notable(sighting)[:1]), how, noun, place)
    return "-".join(filter(None, words)).lower().replace(" -", " minus ").replace(" ", "-")


def why(sighting: Sighting, library: str, corrected: tuple[str, ...]) -> str:
    library = plain(library[:60])
    if (difference := sighting.difference) is None:
        return f"LitMotion runs this case, but {_BREAKDOWNS[sighting.symptom.what].format(library)}."
    notable = _notable(sighting)
    when = f"With {' and '.join(notable)}, {_when(sighting)}" if notable else _when(sighting)
    when = when[0].upper() + when[1:]
    if sighting.symptom == MIXED_ROUNDING:
        return (
            f"Rounding leaves more than one result open here, and {library} mixes them: the {difference.subject} "
            f"({difference.actual}) would fit one, but the rest of what it reports fits another."
        )
    expected, actual = difference.expected, difference.actual
    if not sighting.is_slight:
        expected, actual = (
            _LONG_NUMBER.sub(lambda n: f"{float(n[0]):.7g}", text) for text in (expected, actual)
        )
    quirk = sighting.symptom.how if sighting.symptom.what == "quirk" else None
    reference = "LitMotion with the declared corrections" if corrected else "LitMotion"
    sentence = f"{when}, {library} differs in the {difference.subject}, with {actual} where {reference} has {expected}."
    if quirk in corrected:
        return f"{sentence} That is the quirk {quirk}, which is declared corrected."
    if quirk:
        return f"{sentence} That is the corrected form of a quirk; if it is meant, add --corrected {quirk}."
    return sentence


def _notable(sighting: Sighting) -> list[str]:
    """The choices that shrinking could not take from the motion that differs."""
    given = sighting.creation_of(sighting.difference.motion) if sighting.difference else None
    if given is None:
        return []
    notable: list[str] = [name for name in (given.ease, given.loop_type) if name not in ("Linear", "Restart")]
    if isinstance(given, Create):
        if given.kind != "float":
            notable.append(f"kind {given.kind}")
        if given.curve:
            notable.append("a curve")
        if given.duration <= 0:
            notable.append(f"duration {number_text(given.duration, True)}")
    if Links(sighting.case).is_linked(given.motion):
        notable.append("a callback")
    return notable if given.dispatcher is None else [*notable, "a named dispatcher"]


def _verb(step: Control) -> str:
    return "set_speed" if isinstance(step, SetSpeed) else type(step).__name__.lower()


def figure_text(number: ExactValue | WireValue | None, other: ExactValue | WireValue | None = None) -> str:
    """Short, but with enough digits to tell it from `other`."""

    def text(x: ExactValue | WireValue | None, digits: int) -> str:
        if x is None or isinstance(x, Fraction | float | int):
            return decimal_text(None if x is None else Fraction(x), digits)
        return str(x)

    digits = next((n for n in (7, 10, 13) if text(number, n - 1) != text(other, n - 1)), 17)
    return text(number, digits)


def _when(sighting: Sighting) -> str:
    assert sighting.difference is not None
    steps, name = sighting.case.steps[: sighting.step + 1], sighting.difference.motion
    step, is_alone = steps[-1], sum(isinstance(s, Create | Sequence) for s in all_steps(steps)) == 1

    def called(motion: str) -> str:
        return "the motion" if is_alone else motion

    if isinstance(step, Create | Sequence):
        return f"when {called(step.motion)} is created"
    state = sighting.exact[-1].motions.get(name) if sighting.exact else None
    earlier = sighting.exact[-2].motions if len(sighting.exact) > 1 else {}
    is_refused = (
        bool(sighting.exact and sighting.exact[-1].refusal) or sighting.difference.observation == "refusal"
    )
    if not isinstance(step, Tick) and (is_refused or not isinstance(step, Seek)):
        before, given = earlier.get(step.motion), sighting.creation_of(step.motion)
        ended = f", which is already {before.status.lower()}" if before and not before.playing else ""
        if not ended and is_refused and given and given.loops < 0:
            ended = ", which loops for ever"
        return f"when {_verb(step)} is called on {called(step.motion)}{ended}"
    mover = "a seek" if not isinstance(step, Tick) else "a frame"
    if isinstance(step, Tick) and step.frames > 1:
        mover = f"a run of {step.frames} frames"
    if state is None:
        return f"in {mover}"
    if state.time is None or (name in earlier and not earlier[name].active and isinstance(step, Tick)):
        ending = "been canceled" if name in earlier and earlier[name].status == "Canceled" else "finished"
        return f"in {mover} after {called(name)} has {ending}"
    time = number_text(float(decimal_text(state.time, 16)))
    parents = [s.motion for s in steps if isinstance(s, Sequence) and name in child_names(s)]
    if parents and parents[0] in sighting.exact[-1].motions:
        return f"when sequence {parents[0]} takes its child {name} to time {time}{_place(sighting)}"
    return f"when {mover} takes {called(name)} to time {time}{_place(sighting)}"


def _place(sighting: Sighting) -> str:
    assert sighting.difference is not None
    state, given = (
        sighting.exact[-1].motions[sighting.difference.motion],
        sighting.creation_of(sighting.difference.motion),
    )
    assert given is not None and state.time is not None
    on_boundary, loop = "is.on-boundary" in situation(sighting), (state.completed_loops or 0) + 1
    if _has_wrapped(given, state.time) and state.playing:
        return f", past the wrap of the loop counter at {COUNTER_RANGE:,}"
    if state.status == "Canceled":
        return ""
    if state.status == "Completed":
        return ", exactly its end" if on_boundary else ", past its end" if isinstance(given, Create) else ""
    if state.status == "Delayed":
        if state.time < 0:
            return ", before its start"
        return f", in its delay before loop {loop}" if loop > 1 else ", in its delay"
    if on_boundary:
        return f", exactly the start of loop {loop}" if given.loops != 1 else ", exactly its start"
    return f", in loop {loop}" if given.loops != 1 else ""


def _has_wrapped(given: Create | Sequence, time: Fraction) -> bool:
    if not isinstance(given, Create):
        return False
    loops = loop_times(given, given.duration)
    return loops.period > 0 and loops.start_of(COUNTER_RANGE) <= time
