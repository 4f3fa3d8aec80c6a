"""Puts a mismatch into words, next to the exact result."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice

from msgspec import Struct

from ..errors import OracleError
from ..model import Case, Create, Sequence, Tick
from ..numbers.enclosure import Enclosure
from ..numbers.exact import decimal_text
from ..playback import ExactEvent, ExactStep, play
from ..rules.sequences import child_names
from ..trace import Event, EventKind, StepTrace
from .candidates import Mismatch, RefutedError
from .observations import OF_EVENT, Observation, observed_events
from .written import exact_text, reported_text

SHOWN_DIGITS = 20
_MOST_LISTED = 8
_EVENT_OF: dict[Observation, EventKind] = {observation: kind for kind, observation in OF_EVENT.items()}
_SUBJECTS: dict[Observation, str] = {
    "value": "value held by",
    "writes": "value written by",
    "loop_count": "count in the loop event of",
    "order": "order of events of",
    "refusal": "refusal of the step on",
}


class Difference(Struct, frozen=True):
    """The first place at which a trace is not acceptable. `step` and `frame` count from 0."""

    step: int
    frame: int | None
    motion: str
    observation: Observation
    #: What differs, as a phrase: "value written by m".
    subject: str
    #: The exact result, the acceptable ones, and what the trace has.
    expected: str
    accepted: str
    actual: str


def describe(
    refuted: RefutedError,
    case: Case,
    index: int,
    entry: StepTrace,
    observed: frozenset[Observation],
    corrected: frozenset[str],
) -> Difference:
    mismatch, step = refuted.mismatch, case.steps[index]
    frame = mismatch.frame
    if frame is None and isinstance(step, Tick) and (step.frames == 1 or mismatch.problem == "wrong"):
        frame = step.frames - 1
    exact = _exact_step(case, index, corrected)
    name, observation = mismatch.motion, mismatch.observation
    kind = _EVENT_OF.get("loop" if observation == "loop_count" else observation)
    # In a tick of several frames, a lost or doubled event first shows as a wrong one in its place.
    is_miscounted = (
        isinstance(step, Tick)
        and step.frames > 1
        and exact is not None
        and len(_events_of(exact.events, name, kind)) != len(_events_of(entry.events, name, kind))
    )
    if observation == "order":
        subject = "order of events"
        expected, accepted, actual = _order(
            exact, entry, observed_events(observed), _family(case, index, name)
        )
    elif kind is None or (mismatch.problem == "wrong" and not is_miscounted):
        subject = (
            f"{_SUBJECTS.get(observation, observation + ' of')} {name}" if name else "refusal of the step"
        )
        expected = _exact_text(exact, mismatch) if exact else ""
        accepted = " or ".join(_option(option, observation) for option in refuted.accepted[:_MOST_LISTED])
        actual = _plain(mismatch.actual, observation)
        if observation in ("value", "writes") and _is_int(case, name) and "." in actual:
            actual += ", which is not a whole number"
    else:
        subject = f"writes of {name}" if kind == "value" else f"{kind} events of {name}"
        expected, accepted, actual = _presence(exact, entry, mismatch, kind)
    if exact and exact.refusal and observation != "refusal":
        subject += f", in a step that should be refused ({exact.refusal})"
    expected = expected if exact else "none: exact arithmetic leaves the specified domain"
    if expected == actual:
        expected = f"{accepted}, as rounding has taken this trace another way than exact arithmetic"
    return Difference(index, frame, name, observation, subject, expected, accepted, actual)


def _events_of(
    events: Iterable[Event | ExactEvent], name: str, kind: EventKind | None
) -> list[Event | ExactEvent]:
    return [event for event in events if event.motion == name and event.event == kind]


def _family(case: Case, index: int, name: str) -> set[str]:
    """The motion, and all that share a sequence with it by this step."""
    groups = [{step.motion, *child_names(step)} for step in case.steps[:index] if isinstance(step, Sequence)]
    family = {name}
    # Outwards to the outermost sequence, and then inwards.
    for group in [*groups, *reversed(groups)]:
        if group & family:
            family |= group
    return family


def _is_int(case: Case, name: str) -> bool:
    return any(isinstance(step, Create) and (step.motion, step.kind) == (name, "int") for step in case.steps)


def _exact_step(case: Case, index: int, corrected: frozenset[str]) -> ExactStep | None:
    try:
        return next(islice(play(case, corrected=corrected), index, None))
    except OracleError:
        return None


def _exact_text(exact: ExactStep, mismatch: Mismatch) -> str:
    observation = mismatch.observation
    if observation == "refusal":
        return _plain(exact.refusal, observation)
    if observation in ("writes", "loop_count"):
        kind = "value" if observation == "writes" else "loop"
        for event in exact.events:
            if (event.motion, event.event, event.frame) == (mismatch.motion, kind, mismatch.frame or 0):
                return _payload(event)
        return "no such event in exact arithmetic"
    if mismatch.motion not in exact.motions:
        return "no such motion"
    figure = getattr(exact.motions[mismatch.motion], observation)
    return exact_text(figure, SHOWN_DIGITS) if observation == "value" else _plain(figure, observation)


def _presence(
    exact: ExactStep | None, entry: StepTrace, mismatch: Mismatch, kind: EventKind
) -> tuple[str, str, str]:
    def count(events: Iterable[Event | ExactEvent]) -> str:
        own = _events_of(events, mismatch.motion, kind)
        if not own:
            return "none"
        counted = f"{len(own)} {'write' if kind == 'value' else 'event'}{'s' * (len(own) > 1)}"
        payloads = _listed(filter(None, map(_payload, own[: _MOST_LISTED + 1])))
        return f"{counted} ({'count ' * (kind == 'loop')}{payloads})" if payloads else counted

    if mismatch.problem == "mistimed":
        assert mismatch.frame is not None and isinstance(mismatch.actual, int)
        due = f"one in frame {mismatch.frame + 1}"
        return due, due, f"the next one in frame {mismatch.actual + 1}"
    expected = count(exact.events if exact else ())
    if mismatch.problem == "extra":
        return expected, "none" if expected == "none" else "no more than that", count(entry.events)
    if kind == "value":
        return expected, f"a write here, of {_option(mismatch.accepted[0], 'writes')}", count(entry.events)
    with_count = f", with count {mismatch.accepted[0]}" if mismatch.observation == "loop_count" else ""
    return expected, f"a {kind} event here{with_count}", count(entry.events)


def _order(
    exact: ExactStep | None, entry: StepTrace, kinds: frozenset[EventKind], family: set[str]
) -> tuple[str, str, str]:
    def names(events: Iterable[Event | ExactEvent]) -> list[str]:
        return [
            f"{event.motion}.{event.event}"
            for event in events
            if event.event in kinds and event.motion in family
        ]

    expected, actual = names(exact.events if exact else ()), names(entry.events)
    shared = next((i for i, (a, b) in enumerate(zip(expected, actual, strict=False)) if a != b), 0)
    start = shared - 2 if shared > _MOST_LISTED - 4 else 0
    lead = "…, " if start else ""
    accepted = "that order" + ", in which children at one position may swap" * (len(family) > 2)
    return lead + _listed(expected[start:]), accepted, lead + _listed(actual[start:])


def _listed(items: Iterable[str]) -> str:
    shown = list(islice(items, _MOST_LISTED + 1))
    return ", ".join(shown[:_MOST_LISTED] + ["…"] * (len(shown) > _MOST_LISTED))


def _payload(event: Event | ExactEvent) -> str:
    if event.event == "value":
        return (
            exact_text(event.value, SHOWN_DIGITS)
            if isinstance(event, ExactEvent)
            else reported_text(event.value)
        )
    return _plain(event.loops, "loop_count") if event.event == "loop" and event.loops is not None else ""


def _option(option: object, observation: Observation) -> str:
    if isinstance(option, Enclosure):
        lo, hi = _plain(option.lo, observation), _plain(option.hi, observation)
        return lo if lo == hi else f"{lo} … {hi}"
    return "NaN" if option is None and observation in ("value", "writes") else _plain(option, observation)


def _plain(figure: object, observation: Observation) -> str:
    if figure is None:
        return "not refused" if observation == "refusal" else "not reported"
    if isinstance(figure, Fraction):
        return decimal_text(figure, SHOWN_DIGITS)
    return str(figure).lower() if isinstance(figure, bool) else str(figure).removesuffix(".0")
