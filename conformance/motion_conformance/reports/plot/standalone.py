"""One motion as an SVG file."""

from collections.abc import Iterable

from msgspec.structs import replace

from motion_oracle import Create, evaluate
from motion_oracle.acceptance.written import exact_text

from ...loop_times import loop_times
from ..pages import render_page
from .axes import Axis, dots, value_axis
from .curve import MOST_LOOPS, pieces, sample_at, window
from .layout import drawn_values, motion_plot
from .replay import DIGITS

_ENDLESS_LOOPS_SHOWN = 3
_MOST_LABELS, _LONGEST_LABEL = 6, 40


def motion_svg(motion: Create, times: Iterable[float] = (), corrected: Iterable[str] = ()) -> str:
    """A ring marks each of `times`, and the first few have their value written beside them.

    Of a text, the progress is drawn. Raises `OracleError` if a marked time has no specified value,
    and `ArithmeticError` or `ValueError` for numbers so near the ends of binary64 that no axis holds them.
    """
    times, corrected, motion = list(times), tuple(corrected), replace(motion, on=())
    is_text = motion.kind == "text"
    drawn, x = view_of(motion, times)
    curve = pieces(drawn, x.lo, x.hi, corrected)
    marked = [sample for time in times if x.holds(time) and (sample := sample_at(drawn, time, corrected))]
    y = value_axis(drawn_values(drawn, (*curve, tuple(marked))), [])
    plot = motion_plot(
        f"{'Progress' if is_text else 'Value'} of {motion.motion}", drawn, curve, (x, y), corrected
    )
    labels = [
        (x.place(sample.time), y.place(max(sample.value)), _label(motion, sample.time, corrected))
        for sample in (marked if len(marked) <= _MOST_LABELS else ())
    ]
    rings = dots((x.place(sample.time), y.place(number)) for sample in marked for number in sample.value)
    return render_page("motion.svg", plot=replace(plot, expected=rings, labels=labels))


def view_of(motion: Create, times: list[float]) -> tuple[Create, Axis]:
    """What is drawn for the motion, and over which times."""
    drawn = _progress_of(motion) if motion.kind == "text" else motion
    loops = loop_times(motion, motion.duration)
    shown = motion.loops if 0 <= motion.loops <= MOST_LOOPS else _ENDLESS_LOOPS_SHOWN
    last_loop = loops.start_of(shown) - loops.period / 2
    return drawn, Axis(*window(drawn, [*times, last_loop], times[-1] if times else 0.0))


def _progress_of(motion: Create) -> Create:
    plain = {"seed": 0, "rich_text": False, "scramble": "None", "scramble_characters": None}
    return replace(motion, kind="double", start=0.0, end=1.0, **plain)


def _label(motion: Create, time: float, corrected: tuple[str, ...]) -> str:
    text = exact_text(evaluate(motion, time, digits=DIGITS, corrected=corrected).value, 4)
    return text if len(text) <= _LONGEST_LABEL else text[:_LONGEST_LABEL] + "…"
