"""The last frames of a failure as a table: what should happen, in order, beside what the library did."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec import Struct

from motion_oracle import Event, ExactEvent, Reaction, Tick
from motion_oracle.acceptance.observations import OF_EVENT, STATE_FIELDS
from motion_oracle.acceptance.written import exact_text, reported_text

from ...judging.case_result import Evidence
from ...protocol.step_text import reaction_text, step_text
from .failure_plots import Failure
from .replay import Moment

_ROWS_BEFORE, _ROWS_AFTER = 5, 2
_MOST_ENTRIES, _LONGEST_STEP = 12, 48
_SHOWN_DIGITS = 6


class Entry(Struct, frozen=True):
    text: str
    #: `callback`, `refused` and `error` stand out, and `gap` says that something is left out.
    kind: str = ""


class Row(Struct, frozen=True):
    #: The step, or the frame of it.
    place: str
    expected: list[Entry]
    got: list[Entry]
    differs: bool = False


class FrameTable(Struct, frozen=True):
    rows: list[Row]
    is_partial: bool
    #: Whether a library may rightly take its turns in another order than the one shown.
    has_turns: bool


def frame_table(failure: Failure, evidence: Evidence) -> FrameTable | None:
    past, difference = failure.replay, failure.difference
    if not past.differing:
        return None
    at = past.moments.index(past.differing)
    shown = past.moments[max(at - _ROWS_BEFORE, 0) : at + _ROWS_AFTER + 1]
    rows = []
    for moment in shown:
        expected = _entries(failure, moment.exact.events, moment.exact.callbacks)
        got = _entries(failure, moment.got, {})
        unplaced = _entries(failure, past.unplaced.get(moment.index, ()), {})
        if not moment.is_traced:
            got.append(Entry("not kept in the results", "gap"))
        elif unplaced and not got:
            got.append(Entry("frames not given; see below", "gap"))
        if moment.ends_step and moment.is_traced:
            for due, reported in _after_step(failure, moment, evidence):
                expected += [Entry(due)] if due else []
                got += [Entry(reported)] if reported else []
        rows.append(Row(_place(moment, moment is shown[0]), expected, got, moment is past.differing))
        if unplaced and (moment.ends_step or moment is shown[-1]):
            rows.append(Row(f"in all of step {moment.index + 1}", [Entry("as above", "gap")], unplaced))
    marked = next(number for number, row in enumerate(rows) if row.differs)
    if _texts(rows[marked].expected) == _texts(rows[marked].got):
        # What differs is finer than the table's figures, or shows only in what is held.
        rows[marked].expected.append(Entry(f"{difference.subject}: {difference.expected}"))
        rows[marked].got.append(Entry(f"{difference.subject}: {difference.actual}"))
    has_turns = len(past.created) > 1 and any(step.on for step in past.created.values())
    return FrameTable(rows, past.is_partial or len(shown) < len(past.moments), has_turns)


def _texts(entries: list[Entry]) -> list[str]:
    return [entry.text for entry in entries if entry.kind != "callback"]


def _place(moment: Moment, is_first: bool) -> str:
    step = moment.step
    frame = f"frame {moment.frame + 1}" if isinstance(step, Tick) and step.frames > 1 else ""
    if moment.frame and not is_first:
        return frame
    text = step_text(step).partition(":")[0][:_LONGEST_STEP]
    return f"{moment.index + 1}. {text}, {frame}" if frame else f"{moment.index + 1}. {text}"


def _entries(
    failure: Failure, events: Iterable[Event | ExactEvent], callbacks: dict[int, Reaction]
) -> list[Entry]:
    """Among very many events, only those of the motion that differs."""
    observable = failure.capabilities.observable
    listed = list(enumerate(events))
    is_crowded = len(failure.replay.created) > _MOST_ENTRIES
    entries = []
    for index, event in listed:
        if is_crowded and event.motion != failure.difference.motion:
            continue
        if OF_EVENT[event.event] in observable:
            entries.append(Entry(_event_text(event, "loop_count" in observable), event.event))
        if index in callbacks:
            entries.append(Entry(reaction_text(callbacks[index]), "callback"))
    if len(entries) <= _MOST_ENTRIES:
        return entries
    return [*entries[:_MOST_ENTRIES], Entry(f"and {len(entries) - _MOST_ENTRIES:,} more", "gap")]


def _event_text(event: Event | ExactEvent, with_count: bool) -> str:
    if event.event == "value":
        return f"{event.motion} = {_value_text(event)}"
    if event.event == "refused":
        return f"step on {event.motion} refused ({event.error or 'no reason given'})"
    if event.event == "loop" and with_count and event.loops is not None:
        return f"{event.motion} loop {_figure(event.loops)}"
    return f"{event.motion} {event.event}"


def _value_text(event: Event | ExactEvent) -> str:
    value = event.value
    if isinstance(value, tuple):
        return f"[{', '.join(map(_figure, value[:5]))}]"
    if isinstance(value, Fraction | float | int):
        return _figure(value)
    return (
        exact_text(event.value, _SHOWN_DIGITS)
        if isinstance(event, ExactEvent)
        else reported_text(event.value)
    )


def _figure(figure: object) -> str:
    if isinstance(figure, bool):
        return str(figure).lower()
    if isinstance(figure, Fraction | float | int):
        return f"{float(figure) + 0.0:.{_SHOWN_DIGITS if figure % 1 else 16}g}"
    return "not reported" if figure is None else str(figure)


def _after_step(failure: Failure, moment: Moment, evidence: Evidence) -> Iterator[tuple[str, str]]:
    """The step's refusal, and the part of the state that differs in the end."""
    name, observation = failure.difference.motion, failure.difference.observation
    entry = evidence.trace[moment.index]
    due, reported = (f"refused ({why})" if why else "" for why in (moment.exact.refusal, entry.error))
    yield due, reported
    if observation in STATE_FIELDS and name in moment.exact.motions:
        states = (moment.exact.motions[name], (entry.motions or {}).get(name))
        due, reported = (
            f"{name}: {observation} {_figure(getattr(state, observation, None))}" for state in states
        )
        yield due, reported
