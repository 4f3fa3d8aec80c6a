"""Says in plain words what a finding is: LitMotion does this, but the library does that."""

from collections.abc import Iterable
from fractions import Fraction

from motion_oracle import Create, Event, ExactEvent, Seek, Sequence, SetSpeed, Tick, decimal_text
from motion_oracle.acceptance.observations import OF_EVENT, STATE_FIELDS, observed_events
from motion_oracle.model import Control, child_names
from motion_oracle.rules.delivery import COUNTER_RANGE
from motion_oracle.rules.values import ExactValue
from motion_oracle.trace import WireValue

from ..loop_times import loop_times
from ..protocol.messages import Trace
from ..protocol.step_text import number_text
from ..text import plain
from .symptoms import MIXED_ROUNDING, Sighting
from .traits import situation

_BREAKDOWNS = {
    "crash": "the adapter for {} breaks down",
    "hang": "the adapter for {} gives no answer",
    "error": "{} reports an error",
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
_MOST_LISTED = 4


def slug(sighting: Sighting) -> str:
    """A few words for an id, such as `missing-write-at-creation`."""
    what, how = sighting.symptom.what, sighting.symptom.how
    if not sighting.difference:
        return what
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
    words = (*_notable(sighting)[:1], how, noun, place)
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
    expected, actual = _deeds(sighting) if sighting.exact else ("", "")
    if expected == actual:
        return f"{when}, {library} differs in the {difference.subject}: it has {difference.actual}."
    if sighting.symptom.refusal and sighting.symptom.how == "missing":
        expected = f"refuses the step and {expected}"
    quirk = sighting.symptom.how if sighting.symptom.what == "quirk" else None
    if quirk in corrected:
        return f"{when}, the corrected form of {quirk} {expected}, but {library} {actual}, as LitMotion does."
    reference = "LitMotion, with the declared corrections," if corrected else "LitMotion"
    advice = f" That is the corrected form of a quirk; if it is meant, add --corrected {quirk}." * bool(quirk)
    return f"{when}, {reference} {expected}, but {library} {actual}.{advice}"


def _notable(sighting: Sighting) -> list[str]:
    """The choices that shrinking could not take from the motion that differs."""
    given = _given(sighting, sighting.difference.motion) if sighting.difference else None
    if given is None:
        return []
    notable: list[str] = [name for name in (given.ease, given.loop_type) if name not in ("Linear", "Restart")]
    if isinstance(given, Create):
        notable += [f"kind {given.kind}"] * (given.kind != "float") + [
            f"duration {number_text(given.duration, True)}"
        ] * (given.duration <= 0)
    return notable


def _given(sighting: Sighting, name: str) -> Create | Sequence | None:
    return next(
        (s for s in sighting.case.steps if isinstance(s, Create | Sequence) and s.motion == name), None
    )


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
    step, is_alone = steps[-1], sum(isinstance(s, Create | Sequence) for s in steps) == 1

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
        before, given = earlier.get(step.motion), _given(sighting, step.motion)
        ended = f", which is already {before.status.lower()}" if before and not before.playing else ""
        ended = ended or ", which loops for ever" * bool(is_refused and given and given.loops < 0)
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
        _given(sighting, sighting.difference.motion),
    )
    assert given is not None and state.time is not None
    on_boundary, loop = "is.on-boundary" in situation(sighting), (state.completed_loops or 0) + 1
    if _has_wrapped(given, state.time) and state.playing:
        return f", past the wrap of the loop counter at {COUNTER_RANGE:,}"
    if state.status == "Canceled":
        return ""
    if state.status == "Completed":
        return ", exactly its end" if on_boundary else ", past its end" * isinstance(given, Create)
    if state.status == "Delayed":
        return (
            ", before its start" if state.time < 0 else ", in its delay" + f" before loop {loop}" * (loop > 1)
        )
    if on_boundary:
        return f", exactly the start of loop {loop}" if given.loops != 1 else ", exactly its start"
    return f", in loop {loop}" * (given.loops != 1)


def _has_wrapped(given: Create | Sequence, time: Fraction) -> bool:
    if not isinstance(given, Create):
        return False
    loops = loop_times(given, given.duration)
    return loops.period > 0 and loops.start_of(COUNTER_RANGE) <= time


def _deeds(sighting: Sighting) -> tuple[str, str]:
    """What LitMotion does and what the library does, each to follow its name."""
    difference, exact = sighting.difference, sighting.exact[-1]
    assert difference is not None and isinstance(sighting.answer, Trace)
    seen, name, entry = difference.observation, difference.motion, sighting.answer.steps[sighting.step]
    if seen == "refusal":
        a, b = (f"refuses it as '{why}'" if why else "accepts it" for why in (exact.refusal, entry.error))
        return a, b
    if seen == "order":
        kinds, is_alone = observed_events(sighting.focus[-1]), len(exact.motions) == 1
        a, b = (
            ", ".join(e.event if is_alone else f"{e.motion}.{e.event}" for e in events if e.event in kinds)
            for events in (exact.events, entry.events)
        )
        return f"fires [{a}] in that order", f"fires [{b}]"
    if (state := exact.motions.get(name)) is None:
        return "", ""
    step = sighting.case.steps[sighting.step]
    of = f" for {name}" * (not isinstance(step, Tick | Seek) and step.motion != name)
    if seen in STATE_FIELDS:
        a, b = difference.expected, difference.actual
        if seen == "time" and state.time is not None and (reported := (entry.motions or {}).get(name)):
            a = figure_text(state.time, reported.time)
        a, b = (text.replace("not reported", "none") for text in (a, b))
        return (f"reports {seen} {a}{of}", f"reports {b}") if "exact arithmetic" not in a else ("", "")
    wanted = OF_EVENT["loop"] if seen == "loop_count" else "writes" if seen == "value" else seen
    ours = [e for e in exact.events if (e.motion, OF_EVENT[e.event]) == (name, wanted)]
    theirs = [e for e in entry.events if (e.motion, OF_EVENT[e.event]) == (name, wanted)]
    if seen == "value":
        return f"has the value {figure_text(state.value, _last(theirs))}{of}", f"has {difference.actual}"
    if seen == "writes":
        return f"writes {_values(ours, _last(theirs))}{of}", f"writes {_values(theirs, _last(ours))}"
    if seen == "loop_count":
        a, b = (
            _listed(number_text(e.loops) if e.loops is not None else "none" for e in es)
            for es in (ours, theirs)
        )
        return f"fires a loop event with the count {a}{of}", f"gives {b}"
    a, b = ({0: "no", 1: "one"}.get(len(events), str(len(events))) for events in (ours, theirs))
    if len(ours) == len(theirs):
        return "", ""
    return f"fires {a} {seen} event{'s' * (len(ours) > 1)}{of}", f"fires {'none' if b == 'no' else b}"


def _last(writes: list[ExactEvent] | list[Event]) -> ExactValue | WireValue | None:
    return writes[-1].value if writes else "none"


def _values(writes: list[ExactEvent] | list[Event], other: ExactValue | WireValue | None) -> str:
    return _listed(figure_text(write.value, other) for write in writes) or "nothing"


def _listed(texts: Iterable[str]) -> str:
    items = list(texts)
    return " then ".join(items if len(items) <= _MOST_LISTED else [*items[:2], "…", items[-1]])
