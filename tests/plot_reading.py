"""Reads the pictures of a failure back, as a person would."""

import re

from motion_conformance.reports.plot.pictures import pictures
from report_samples import results_of


def shown(case, **fields):
    return pictures(case, results_of(case, **fields))


def drawn(case, **fields):
    return shown(case, **fields).plot


def lines(picture, path):
    """Each line of a path as times and values, read off the axes."""

    def reading(ticks, place):
        (a, first), (b, last) = ticks[0], ticks[-1]
        return round(float(first) + (place - a) / (b - a) * (float(last) - float(first)), 2)

    return [
        [
            (reading(picture.x_ticks, float(x)), reading(picture.y_ticks, float(y)))
            for x, y in re.findall(r"([\d.]+),([\d.]+)", line)
        ]
        for line in path.split("M")[1:]
    ]


def points(picture, path):
    return [point for (point,) in lines(picture, path)]


def texts(entries):
    return [entry.text for entry in entries]


def shows_a_disagreement(seen):
    """By what is drawn alone: two marks that stand apart, a mark that stands alone, or two cells that differ."""
    if plot := seen.plot:
        if plot.miss:
            (_, expected), (_, got) = plot.miss
            return abs(expected - got) >= 4
        return any(
            all(abs(place - other) >= 4 for other in others)
            for lane in plot.lanes
            for own, others in ((lane.expected, lane.got), (lane.got, lane.expected))
            for place in own
            if place == plot.differs_at
        )
    (row,) = [row for row in seen.table.rows if row.differs]
    return texts(entry for entry in row.expected if entry.kind != "callback") != texts(row.got)
