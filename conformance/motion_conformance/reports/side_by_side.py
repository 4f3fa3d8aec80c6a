"""A broken law as text: what is wrong, and the runs that show it side by side."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from ..judging.breach import Breach, ShownRun, ShownStep
from ..text import plain

_COLUMN = 52


def breach_lines(breach: Breach, case_id: str = "", said: str | None = None) -> Iterator[tuple[str, str]]:
    """Each line with its style. `case_id` is that of the case that failed, and `said` is not said again."""
    if breach.summary not in (said or ""):
        yield "bad", f"    {breach.summary}"
    if case_id and breach.simplest != case_id:
        yield "faint", f"    Shrunk to {breach.simplest}"
    width = _COLUMN if len(breach.runs) > 1 else 2 * _COLUMN
    yield from _row("strong", [[f"  {run.label[:1].upper()}{run.label[1:]}"] for run in breach.runs])
    for steps in _abreast(breach.runs):
        yield from _row("", [_cell(step, width) for step in steps])


def _abreast(runs: tuple[ShownRun, ...]) -> Iterator[tuple[ShownStep | None, ...]]:
    """The last steps, where the runs part, stand on one line."""
    yield from zip_longest(*(run.steps[:-1] for run in runs))
    yield from zip_longest(*(run.steps[-1:] for run in runs))


def _cell(step: ShownStep | None, width: int) -> list[str]:
    if step is None:
        return []
    text = plain(f"{step.step} → {step.seen}" if step.seen else step.step)
    return textwrap.wrap(text, width, initial_indent="> " if step.marked else "  ", subsequent_indent="    ")


def _row(style: str, cells: list[list[str]]) -> Iterator[tuple[str, str]]:
    for parts in zip_longest(*cells, fillvalue=""):
        yield style, "    " + " | ".join(part.ljust(_COLUMN) for part in parts).rstrip()
