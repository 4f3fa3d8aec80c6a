"""A plot as a template draws it, and the part of it that shows what a motion should do."""

from msgspec import Struct

from motion_oracle import Create

from .axes import Axis, Point, path
from .curve import Piece, boundaries, component_names, delays, key_times, sample_at, stairs

#: Percent of the height. A thinner band is drawn as a halo.
_VISIBLE_BAND = 0.5


class Line(Struct, frozen=True):
    """One component of the value."""

    name: str
    curve: str
    band: str = ""


class Lane(Struct, frozen=True):
    """Where one kind of event fired, and how many times there."""

    name: str
    expected: dict[float, int]
    got: dict[float, int]
    #: The place of the event that differs, and "missing" or "extra".
    fault: tuple[float, str] | None = None


class Plot(Struct, frozen=True, kw_only=True):
    """Places are percentages of the width and the height, and the strings are SVG paths in those units."""

    title: str
    #: What runs from left to right.
    across: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    lines: list[Line] = []
    is_envelope: bool = False
    keys: list[Point] = []
    boundaries: list[float] = []
    #: Where each delay starts, and its width.
    delays: list[tuple[float, float]] = []
    expected: str = ""
    got: str = ""
    is_crowded: bool = False
    #: Values that are written out, such as those that are NaN or out of range.
    labels: list[tuple[float, float, str]] = []
    lanes: list[Lane] = []
    #: The callbacks that the motion has or that act on it, in words.
    callbacks: list[tuple[float, str]] = []
    differs_at: float | None = None
    #: For a value that differs: where it should be, and where it is.
    miss: tuple[Point, Point] | None = None
    is_partial: bool = False


def drawn_values(motion: Create, curve: tuple[Piece, ...]) -> list[float]:
    """All that the vertical axis must hold."""
    samples = [sample for piece in curve for sample in piece]
    return [n for s in samples for n in ((*s.lo, *s.hi) if motion.kind == "shake" else s.value)]


def motion_plot(
    title: str,
    motion: Create,
    curve: tuple[Piece, ...],
    axes: tuple[Axis, Axis],
    corrected: tuple[str, ...],
    resolution: float = 0.0,
) -> Plot:
    x, y = axes
    if motion.kind in ("int", "long") and y.hi - y.lo < 60:
        curve = tuple(tread for piece in curve for tread in stairs(piece))
    lines = [
        Line(
            name,
            path([(x.place(s.time), y.place(s.value[index])) for s in piece] for piece in curve),
            _band(curve, index, axes, resolution),
        )
        for index, name in enumerate(component_names(motion))
    ]
    keys = [(at, sample_at(motion, beside, corrected)) for at, beside in key_times(motion, x.lo, x.hi)]
    dispatcher = "" if motion.dispatcher is None else f" on dispatcher {motion.dispatcher}"
    return Plot(
        title=title,
        across=f"over its own time{dispatcher}, in seconds",
        x_ticks=x.ticks(),
        y_ticks=y.ticks(),
        lines=lines,
        is_envelope=motion.kind == "shake",
        keys=[(x.place(at), y.place(number)) for at, sample in keys if sample for number in sample.value],
        boundaries=[x.place(time) for time in boundaries(motion, x.lo, x.hi)],
        delays=[(x.place(a), round(x.place(b) - x.place(a), 2)) for a, b in delays(motion, x.lo, x.hi)],
    )


def _band(curve: tuple[Piece, ...], index: int, axes: tuple[Axis, Axis], resolution: float) -> str:
    (x, y), outlines = axes, []
    for piece in curve:
        upper = [(x.place(sample.time), y.place(sample.hi[index] + resolution)) for sample in piece]
        lower = [(x.place(sample.time), y.place(sample.lo[index] - resolution)) for sample in piece]
        if any(below[1] - above[1] > _VISIBLE_BAND for above, below in zip(upper, lower, strict=True)):
            outlines.append(upper + lower[::-1])
    return path(outlines, close=True)
