"""One motion as an SVG file, or as lines of text."""

from collections.abc import Iterable

from msgspec.structs import replace

from motion_oracle import Create, evaluate
from motion_oracle.acceptance.written import exact_text

from ..loop_times import loop_times
from ..reports.pages import render_page
from ..reports.plot.axes import Axis, dots, value_axis
from ..reports.plot.curve import MOST_LOOPS, Sample, component_names, pieces, sample_at, window
from ..reports.plot.layout import drawn_values, motion_plot
from ..reports.plot.replay import DIGITS

_ENDLESS_LOOPS_SHOWN = 3
_MOST_LABELS, _LONGEST_LABEL = 6, 40
_COLUMNS, _ROWS = 64, 11
_CURVE, _OVERLAP, _MARK = "*", "+", "O"


def motion_svg(motion: Create, times: Iterable[float] = (), corrected: Iterable[str] = ()) -> str:
    """A ring marks each of `times`, and the first few have their value written beside them.

    Of a text, the progress is drawn. Raises `OracleError` if a marked time has no specified value,
    and `ArithmeticError` or `ValueError` for numbers so near the ends of binary64 that no axis holds them.
    """
    times, corrected, motion = list(times), tuple(corrected), replace(motion, on=())
    is_text = motion.kind == "text"
    drawn, x = _view_of(motion, times)
    curve = pieces(drawn, x.lo, x.hi, corrected)
    marked = [sample for time in times if x.holds(time) and (sample := sample_at(drawn, time, corrected))]
    y = value_axis(drawn_values(drawn, (*curve, tuple(marked))), [])
    plot = motion_plot(
        f"{'Progress' if is_text else 'Value'} of {motion.motion}", drawn, curve, (x, y), corrected
    )
    labels = [
        (x.place(sample.time), y.place(max(sample.value)), _value_label(motion, sample.time, corrected))
        for sample in (marked if len(marked) <= _MOST_LABELS else ())
    ]
    rings = dots((x.place(sample.time), y.place(number)) for sample in marked for number in sample.value)
    return render_page("motion.svg", plot=replace(plot, expected=rings, labels=labels))


def _view_of(motion: Create, times: list[float]) -> tuple[Create, Axis]:
    """What is drawn for the motion, and over which times."""
    drawn = _progress_of(motion) if motion.kind == "text" else motion
    loops = loop_times(motion, motion.duration)
    shown = motion.loops if 0 <= motion.loops <= MOST_LOOPS else _ENDLESS_LOOPS_SHOWN
    last_loop = loops.start_of(shown) - loops.period / 2
    return drawn, Axis(*window(drawn, [*times, last_loop], times[-1] if times else 0.0))


def _progress_of(motion: Create) -> Create:
    plain = {"seed": 0, "rich_text": False, "scramble": "None", "scramble_characters": None}
    return replace(motion, kind="double", start=0.0, end=1.0, **plain)


def _value_label(motion: Create, time: float, corrected: tuple[str, ...]) -> str:
    text = exact_text(evaluate(motion, time, digits=DIGITS, corrected=corrected).value, 4)
    return text if len(text) <= _LONGEST_LABEL else text[:_LONGEST_LABEL] + "…"


def motion_lines(motion: Create, times: list[float], corrected: tuple[str, ...]) -> list[str]:
    """A letter for each component. Of a shake it draws the envelope, and of a text the progress.

    Raises as `motion_svg` does.
    """
    drawn, x = _view_of(motion, times)
    span = x.hi - x.lo
    each_column = (x.lo + span * column / (_COLUMNS - 1) for column in range(_COLUMNS))
    samples = [sample for time in each_column if (sample := sample_at(drawn, time, corrected))]
    marked = [sample for time in times if x.holds(time) and (sample := sample_at(drawn, time, corrected))]
    numbers = [n for sample in (*samples, *marked) for line in _lines_at(drawn, sample) for n in line]
    if not numbers:
        raise ValueError("no time has a finite value")
    lo, hi = min(numbers), max(numbers)
    grid = [[" "] * _COLUMNS for _ in range(_ROWS if hi > lo else 1)]

    def put(sample: Sample, signs: list[str]) -> None:
        column = round((sample.time - x.lo) / span * (_COLUMNS - 1))
        for line in _lines_at(drawn, sample):
            for sign, number in zip(signs, line, strict=True):
                row = grid[round((hi - number) / (hi - lo) * (_ROWS - 1)) if hi > lo else 0]
                row[column] = sign if row[column] in (" ", sign) or sign == _MARK else _OVERLAP

    names = component_names(drawn)
    signs = [name[:1] or _CURVE for name in names]
    for sample in samples:
        put(sample, signs)
    for sample in marked:
        put(sample, [_MARK] * len(signs))
    labels = {len(grid) // 2: _label((lo + hi) / 2, hi - lo), 0: _label(hi, hi - lo)}
    labels[len(grid) - 1] = _label(lo, hi - lo)
    width = max(map(len, labels.values()))
    subject = {"text": "Progress", "shake": "Envelope"}.get(motion.kind, "Value")
    keys = [f"{_OVERLAP} is where components meet"] if len(names) > 1 else []
    keys += [f"{_MARK} marks the times given"] if marked else []
    return [
        "; ".join([f"{subject} over time, in seconds", *keys]),
        *(f"{labels.get(index, ''):>{width}} |{''.join(row)}".rstrip() for index, row in enumerate(grid)),
        *(" " * (width + 1) + line for line in _time_axis(x.ticks())),
    ]


def _lines_at(motion: Create, sample: Sample) -> list[tuple[float, ...]]:
    return [sample.lo, sample.hi] if motion.kind == "shake" else [sample.value]


def _label(number: float, span: float) -> str:
    """With just enough digits to place it within the span."""
    texts = ["0", *(f"{float(f'{number:.{digits}g}'):.15g}" for digits in range(1, 16))]
    return next(
        (text for text in texts if abs(float(text) - number) <= (span or abs(number)) / 500), texts[-1]
    )


def _time_axis(ticks: list[tuple[float, str]]) -> list[str]:
    rule, labels = ["-"] * _COLUMNS, ""
    for percent, text in ticks:
        column = round(percent / 100 * (_COLUMNS - 1))
        rule[column] = "'"
        labels = f"{labels:<{column}} {text}"
    return ["+" + "".join(rule), labels]
