"""Puts a mismatch into words, next to the exact result."""

from collections.abc import Container, Iterable
from fractions import Fraction
from itertools import islice
from typing import Any, cast

from msgspec import Struct

from ..errors import OracleError
from ..links import Links
from ..model import Case, Create, Tick, all_steps
from ..numbers.enclosure import Enclosure
from ..numbers.exact import decimal_text
from ..playback import ExactEvent, ExactStep, play_for
from ..trace import Event, EventKind, StepTrace
from .mismatch import Mismatch, Problem, RefutedError
from .observations import OF_EVENT, Observation, observed_events
from .written import accepted_text, exact_text, reported_text

SHOWN_DIGITS = 20
_MOST_LISTED = 8
_EVENT_OF: dict[Observation, EventKind] = {observation: kind for kind, observation in OF_EVENT.items()}
_EVENT_OF["loop_count"] = "loop"
_SUBJECTS: dict[Observation, str] = {
    "value": "value held by",
    "writes": "value written by",
    "loop_count": "count in the loop event of",
    "refusal": "refusal of the step on",
}
_AnyEvent = Event | ExactEvent
#: What differs; the exact result; the acceptable ones; and what the trace has.
_Words = tuple[str, str, str, str]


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
    #: Whether something is wrong, or an event is missing, extra or in another frame.
    problem: Problem = "wrong"
    #: The shared target, if it is its value that differs.
    target: str | None = None


def describe(
    refuted: RefutedError,
    case: Case,
    index: int,
    entry: StepTrace,
    observed: frozenset[Observation],
    corrected: frozenset[str],
) -> Difference:
    mismatch, step = refuted.mismatch, case.steps[index]
    name, observation, problem, frame = (
        mismatch.motion,
        mismatch.observation,
        mismatch.problem,
        mismatch.frame,
    )
    if frame is None and isinstance(step, Tick) and (step.frames == 1 or problem == "wrong"):
        frame = step.frames - 1
    try:
        exact = play_for(case, index, name, corrected)
    except OracleError:
        exact = None
    kind = None if observation == "refusal" and not mismatch.is_in_callback else _EVENT_OF.get(observation)
    if problem == "wrong" and kind and exact and isinstance(step, Tick) and step.frames > 1:
        # In a tick of several frames, a lost or doubled event first shows as a wrong one in its place.
        surplus = len(_events_of(entry.events, name, kind)) - len(_events_of(exact.events, name, kind))
        problem = "extra" if surplus > 0 else "missing" if surplus < 0 else problem
    if observation == "order":
        opening = Case(case.id, case.steps[: index + 1])
        words = _order(
            mismatch, exact, entry, observed_events(observed), Links(opening).related(opening, name)
        )
    elif kind is None or problem == "wrong":
        words = _figure(refuted, exact, _is_whole(case, name))
    else:
        words = _presence(mismatch, exact, entry, kind)
    subject, expected, accepted, actual = words
    if exact is None:
        expected = "none: exact arithmetic leaves the specified domain"
    elif exact.refusal and observation != "refusal":
        subject += f", in a step that should be refused ({exact.refusal})"
    if expected == actual:
        why = "its order of turns" if Links(case).is_linked(name) else "rounding"
        expected = f"{accepted}, as {why} has taken this trace another way than exact arithmetic"
    return Difference(
        index, frame, name, observation, subject, expected, accepted, actual, problem, mismatch.target
    )


def _events_of(events: Iterable[_AnyEvent], name: str, kind: EventKind) -> list[_AnyEvent]:
    return [event for event in events if event.motion == name and event.event == kind]


def _is_whole(case: Case, name: str) -> bool:
    return any(
        isinstance(s, Create) and s.motion == name and s.kind in ("int", "long")
        for s in all_steps(case.steps)
    )


def _figure(refuted: RefutedError, exact: ExactStep | None, is_whole: bool) -> _Words:
    mismatch = refuted.mismatch
    name, observation = mismatch.motion, mismatch.observation
    subject = f"{_SUBJECTS.get(observation, observation + ' of')} {name}" if name else "refusal of the step"
    if mismatch.target is not None:
        subject = f"value held by the target {mismatch.target}"
    elif mismatch.is_in_callback:
        subject = f"refusal of a callback's step on {name}"
    options: tuple[Any, ...] = refuted.accepted[:_MOST_LISTED]
    reported: Any = mismatch.actual
    if observation in ("value", "writes"):
        accepted, actual = " or ".join(map(accepted_text, options)), reported_text(reported)
        if is_whole and isinstance(reported, float) and reported % 1 > 0:
            actual += ", which is not a whole number"
    else:
        accepted, actual = (
            " or ".join(_plain(each, observation) for each in options),
            _plain(reported, observation),
        )
    return subject, _exact_figure(exact, mismatch) if exact else "", accepted, actual


def _exact_figure(exact: ExactStep, mismatch: Mismatch) -> str:
    observation = mismatch.observation
    if observation in ("writes", "loop_count") or mismatch.is_in_callback:
        events = _events_of(exact.events, mismatch.motion, _EVENT_OF[observation])
        payloads = [_payload(event) for event in events if event.frame == (mismatch.frame or 0)]
        return ", then ".join(payloads[:_MOST_LISTED]) or "no such event in exact arithmetic"
    if observation == "refusal":
        return _plain(exact.refusal, observation)
    if mismatch.target is not None:
        return (
            exact_text(exact.targets[mismatch.target], SHOWN_DIGITS)
            if mismatch.target in exact.targets
            else "none"
        )
    if mismatch.motion not in exact.motions:
        return "no such motion"
    figure = getattr(exact.motions[mismatch.motion], observation)
    return exact_text(figure, SHOWN_DIGITS) if observation == "value" else _plain(figure, observation)


def _presence(mismatch: Mismatch, exact: ExactStep | None, entry: StepTrace, kind: EventKind) -> _Words:
    def count(events: Iterable[_AnyEvent]) -> str:
        own = _events_of(events, mismatch.motion, kind)
        if not own:
            return "none"
        noun = "write" if kind == "value" else "event"
        counted = f"1 {noun}" if len(own) == 1 else f"{len(own)} {noun}s"
        payloads = _listed(filter(None, map(_payload, own[: _MOST_LISTED + 1])))
        if not payloads:
            return counted
        return f"{counted} (count {payloads})" if kind == "loop" else f"{counted} ({payloads})"

    subject = f"writes of {mismatch.motion}" if kind == "value" else f"{kind} events of {mismatch.motion}"
    if mismatch.problem == "mistimed":
        assert isinstance(mismatch.actual, int)
        due = f"one in frame {(mismatch.frame or 0) + 1}"
        return subject, due, due, f"the next one in frame {mismatch.actual + 1}"
    expected, option = count(exact.events if exact else ()), cast(Any, mismatch.accepted)
    if mismatch.problem == "extra":
        accepted = "none" if expected == "none" else "no more than that"
    elif kind == "value":
        accepted = f"a write here, of {accepted_text(option)}"
    else:
        accepted = f"{'an' if kind == 'error' else 'a'} {kind} event here"
        accepted += f", with count {option}" if mismatch.observation == "loop_count" else ""
    return subject, expected, accepted, count(entry.events)


def _order(
    mismatch: Mismatch,
    exact: ExactStep | None,
    entry: StepTrace,
    kinds: frozenset[EventKind],
    related: Container[object],
) -> _Words:
    if (newer := mismatch.overtaken_by) is not None:
        expected = f"{mismatch.motion} before {newer}"
        return "order of turns", expected, "the order of their creation", f"{newer} before {mismatch.motion}"

    def names(events: Iterable[_AnyEvent]) -> list[str]:
        return [
            f"{event.motion}.{event.event}"
            for event in events
            if event.event in kinds and event.motion in related
        ]

    due, actual = names(exact.events if exact else ()), names(entry.events)
    shared = next((i for i, (a, b) in enumerate(zip(due, actual, strict=False)) if a != b), 0)
    start = shared - 2 if shared > _MOST_LISTED - 4 else 0
    lead = "…, " if start else ""
    has_several = len({name.rpartition(".")[0] for name in due}) > 1
    accepted = (
        "that order, or one in which turns, or children at one position, swap"
        if has_several
        else "that order"
    )
    return "order of events", lead + _listed(due[start:]), accepted, lead + _listed(actual[start:])


def _listed(items: Iterable[str]) -> str:
    shown = list(islice(items, _MOST_LISTED + 1))
    return ", ".join(shown if len(shown) <= _MOST_LISTED else [*shown[:-1], "…"])


def _payload(event: _AnyEvent) -> str:
    if event.event == "value":
        return (
            exact_text(event.value, SHOWN_DIGITS)
            if isinstance(event, ExactEvent)
            else reported_text(event.value)
        )
    if event.event == "loop" and event.loops is not None:
        return _plain(event.loops, "loop_count")
    return event.error or ""


def _plain(figure: object, observation: Observation) -> str:
    if figure is None:
        return "not refused" if observation == "refusal" else "not reported"
    if isinstance(figure, Enclosure):
        return accepted_text(figure)
    if isinstance(figure, Fraction):
        return decimal_text(figure, SHOWN_DIGITS)
    return str(figure).lower() if isinstance(figure, bool) else str(figure).removesuffix(".0")
