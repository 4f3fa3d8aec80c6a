"""Lays out the plot of a failure: the curve and its band, both sides' writes, and a lane for each event."""

import math
from collections import Counter

from msgspec import Struct

from motion_oracle import Create, Difference, OracleError, Sequence
from motion_oracle.acceptance.observations import OF_EVENT, Observation

from ...judging.case_result import CaseResult, Evidence
from ...protocol.features import Capabilities
from ...results.document import Results
from .axes import Axis, Point, dots, path, value_axis
from .closeup import figure
from .curve import Piece, boundaries, delays, drawn_motion, pieces, stairs, window
from .history import History, Mark, history

#: Replaying costs the number of steps times the number of motions.
_MOST_WORK = 50_000
#: With more writes than this, rings would hide the curve.
_MOST_RINGS = 40
_MOST_LABELS = 6
#: Percent of the height: a thinner band is drawn as a halo, and a smaller gap needs a close-up.
_VISIBLE_BAND, _VISIBLE_GAP = 0.5, 4.0


class Lane(Struct, frozen=True):
    """Where one kind of event fired, and how many times there."""

    name: str
    expected: dict[float, int]
    got: dict[float, int]


class Plot(Struct, frozen=True, kw_only=True):
    """Places are percentages of the width and the height, and the strings are SVG paths in those units."""

    title: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    curve: str
    band: str
    boundaries: list[float]
    #: Where each delay starts, and its width.
    delays: list[tuple[float, float]]
    expected: str
    got: str
    crowded: bool
    #: Values that are NaN or out of range.
    labels: list[tuple[float, float, str]]
    lanes: list[Lane]
    differs_at: float | None
    #: For a value that differs: where it should be, and where it is.
    miss: tuple[Point, Point] | None
    needs_close_up: bool
    partial: bool


def plot(case: CaseResult, results: Results) -> Plot | None:
    """None when there is nothing to draw, or the oracle cannot draw it."""
    if not case.evidence or not case.difference:
        return None
    try:
        return _plot(case.evidence, case.difference, results)
    except (OracleError, ArithmeticError, ValueError):
        # Times and values near the ends of binary64 overflow an axis. The failure's text still stands.
        return None


def _plot(evidence: Evidence, difference: Difference, results: Results) -> Plot | None:
    created = {step.motion: step for step in evidence.steps if isinstance(step, Create | Sequence)}
    name = difference.motion or next(reversed(created), "")
    if name not in created or len(evidence.steps) * len(created) > _MOST_WORK:
        return None
    if not (motion := drawn_motion(evidence.steps, name)):
        return None
    past = history(evidence, difference, motion, name, results.corrected)
    if past.differs_at is None and not past.expected:
        return None
    times = [mark.time for mark in past.expected + past.got]
    x = Axis(*window(motion, times, times[-1] if past.differs_at is None else past.differs_at))
    curve = list(pieces(motion, x.lo, x.hi, results.corrected))
    expected, got = (
        [m for m in marks if m.kind == "value" and x.holds(m.time)] for marks in (past.expected, past.got)
    )
    miss = _miss(difference, past.differs_at)
    y = value_axis(
        [sample.value for piece in curve for sample in piece] + [mark.value for mark in expected + miss[:1]],
        [mark.value for mark in got + miss[1:]],
    )
    if motion.kind == "int" and y.hi - y.lo < 60:
        curve = [tread for piece in curve for tread in stairs(piece)]

    def point(mark: Mark) -> Point:
        return x.place(mark.time), y.place(mark.value)

    crowded = max(len(expected), len(got)) > _MOST_RINGS
    beyond = {point(m): _value_text(m.value) for m in miss[::-1] + got + expected if not y.holds(m.value)}
    return Plot(
        title=f"{'Playhead' if isinstance(created[name], Sequence) else 'Value'} of {name}",
        x_ticks=x.ticks(),
        y_ticks=y.ticks(),
        curve=path([(x.place(s.time), y.place(s.value)) for s in piece] for piece in curve),
        band=_band(curve, x, y, results.library.value_resolution),
        boundaries=[x.place(time) for time in boundaries(motion, x.lo, x.hi)],
        delays=[(x.place(a), round(x.place(b) - x.place(a), 2)) for a, b in delays(motion, x.lo, x.hi)],
        expected="" if crowded else dots(map(point, expected)),
        got=dots(map(point, got)),
        crowded=crowded,
        labels=[(*place, text) for place, text in beyond.items()][:_MOST_LABELS],
        lanes=_lanes(
            past, x, Capabilities(results.library).observable, difference.observation == "writes" and not miss
        ),
        differs_at=None if past.differs_at is None else x.place(past.differs_at),
        miss=(point(miss[0]), point(miss[1])) if miss else None,
        needs_close_up=bool(miss) and abs(point(miss[0])[1] - point(miss[1])[1]) < _VISIBLE_GAP,
        partial=past.partial or not all(map(x.holds, times)),
    )


def _miss(difference: Difference, time: float | None) -> list[Mark]:
    """The expected value and the library's, if it is a value that differs."""
    expected, got = figure(difference.expected), figure(difference.actual)
    if difference.observation not in ("value", "writes") or time is None or expected is None or got is None:
        return []
    return [Mark("value", time, expected), Mark("value", time, got)]


def _band(curve: list[Piece], x: Axis, y: Axis, resolution: float) -> str:
    outlines = []
    for piece in curve:
        upper = [(x.place(sample.time), y.place(sample.hi + resolution)) for sample in piece]
        lower = [(x.place(sample.time), y.place(sample.lo - resolution)) for sample in piece]
        if any(below[1] - above[1] > _VISIBLE_BAND for above, below in zip(upper, lower, strict=True)):
            outlines.append(upper + lower[::-1])
    return path(outlines, close=True)


def _lanes(past: History, x: Axis, observable: frozenset[Observation], with_writes: bool) -> list[Lane]:
    lanes = []
    for kind, observation in OF_EVENT.items():
        expected, got = (
            Counter(x.place(mark.time) for mark in marks if mark.kind == kind and x.holds(mark.time))
            for marks in (past.expected, past.got)
        )
        if (expected or got) and observation in observable and (kind != "value" or with_writes):
            lanes.append(Lane("write" if kind == "value" else kind, expected, got))
    return lanes


def _value_text(value: float) -> str:
    return "NaN" if math.isnan(value) else f"{value:.6g}".replace("inf", "∞")
