"""One motion as lines of text."""

from motion_oracle import Create

from .components import component_names
from .curve import Sample, sample_at
from .standalone import view_of

_COLUMNS, _ROWS = 64, 11
_CURVE, _OVERLAP, _MARK = "*", "+", "O"


def motion_lines(motion: Create, times: list[float], corrected: tuple[str, ...]) -> list[str]:
    """A letter for each component. Of a shake it draws the envelope, and of a text the progress.

    Raises as `motion_svg` does.
    """
    drawn, x = view_of(motion, times)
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
