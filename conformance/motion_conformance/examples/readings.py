"""What one motion does at given times, as the rows of `eval`."""

from msgspec import Struct

from motion_oracle import (
    Case,
    Complete,
    Create,
    Enclosure,
    Possibility,
    Seek,
    decimal_text,
    evaluate,
    play,
    survey,
)
from motion_oracle.acceptance.written import Accepted, accepted_text
from motion_oracle.binary32 import round32
from motion_oracle.numbers.exact import DEFAULT_DIGITS

from .short_numbers import short_accepted, short_share, value_text
from .worked_example import accepted_fields
from .worked_text import binary32_note


class ReadingFields(Struct, frozen=True):
    """An entry of `readings` in JSON. Exact numbers are text, since JSON readers would round them."""

    time: str
    status: str
    completed_loops: int | None
    t: str | None
    progress: str | None
    value: str | None
    accepted: list[object]


class ShownReading(Struct, frozen=True):
    fields: ReadingFields
    #: Each status and each count that conforms, the exact one first.
    statuses: str
    counts: str
    accepted: str
    #: Whether the time looks as if it were on a boundary, and is a little before it.
    is_just_short: bool = False


def reading_at(
    motion: Create, text: str, time: float, digits: int | None, corrected: tuple[str, ...]
) -> ShownReading:
    exact = evaluate(motion, time, digits=digits or DEFAULT_DIGITS, corrected=corrected)
    t, progress = (decimal_text(x, digits) if digits else short_share(x) for x in (exact.t, exact.progress))
    value, accepted = value_text(motion, exact.value, exact.accepted, digits), accepted_fields(exact.accepted)
    possible = _possible_after(Case("", (motion, Seek(motion.motion, time))), motion, corrected)
    ends_a_loop = exact.t < 1 and short_share(exact.t) == "1"
    ends_the_delay = exact.status == "Delayed" and time < motion.delay == round32(time)
    return ShownReading(
        ReadingFields(text, exact.status, exact.completed_loops, t, progress, value, accepted),
        _either([exact.status, *(state.status for state in possible)]),
        _either([exact.completed_loops, *(state.completed_loops for state in possible)]),
        _accepted_text(list(exact.accepted), digits),
        digits is None and (ends_a_loop or ends_the_delay),
    )


def on_complete(motion: Create, digits: int | None, corrected: tuple[str, ...]) -> ShownReading:
    case = Case("", (motion, Complete(motion.motion)))
    *_, result = play(case, digits=digits or DEFAULT_DIGITS, corrected=corrected)
    if result.refusal:
        status = f"refused: {result.refusal}"
        return ShownReading(ReadingFields("complete", status, None, None, None, None, []), status, "", "")
    state, accepted = (
        result.motions[motion.motion],
        [p.value for p in _possible_after(case, motion, corrected)],
    )
    value, count = value_text(motion, state.value, accepted, digits), state.completed_loops
    fields = ReadingFields("complete", state.status, count, None, None, value, accepted_fields(accepted))
    return ShownReading(fields, state.status, str(count), _accepted_text(accepted, digits))


def _possible_after(case: Case, motion: Create, corrected: tuple[str, ...]) -> list[Possibility]:
    return survey(case, corrected=corrected).after[len(case.steps) - 1][motion.motion]


def _either(choices: list[object]) -> str:
    return " or ".join(dict.fromkeys(map(str, choices)))


def _accepted_text(accepted: list[Accepted | None], digits: int | None) -> str:
    return _either([accepted_text(one) if digits else short_accepted(one) for one in _joined(accepted)])


def _joined(accepted: list[Accepted | None]) -> list[Accepted | None]:
    """Ranges that overlap become one."""
    ranges: list[Enclosure] = []
    for one in sorted((one for one in accepted if isinstance(one, Enclosure)), key=lambda one: one.lo):
        if ranges and one.lo <= ranges[-1].hi:
            ranges[-1] = Enclosure(ranges[-1].lo, max(ranges[-1].hi, one.hi))
        else:
            ranges.append(one)
    return [*ranges, *(one for one in accepted if not isinstance(one, Enclosure))]


def reading_rows(readings: list[ShownReading]) -> list[list[str]]:
    rows = [["time", "status", "loops", "t", "progress", "value", "accepted"]]
    for reading in readings:
        fields = reading.fields
        numbers = [fields.t or "", fields.progress or "", fields.value or ""]
        is_one_text = reading.accepted == fields.value and reading.accepted.startswith('"')
        accepted = "as shown" if is_one_text else reading.accepted
        rows.append([fields.time, reading.statuses, reading.counts, *numbers, accepted])
    return rows


def reading_notes(motion: Create, readings: list[ShownReading]) -> list[str]:
    times = [reading.fields.time for reading in readings if reading.is_just_short]
    return [f"Just short of a boundary: {', '.join(times)}.", *binary32_note([motion])] if times else []
