"""A progress bar that appears only on a terminal, and only once a run has turned out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from .output import is_fancy

_PATIENCE_SECONDS = 0.7


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int | None], None]]:
    """Gives a function to call with the number done and, if it is known, the total."""
    stream = sys.stderr
    due = time.monotonic() + _PATIENCE_SECONDS if is_fancy(stream) else float("inf")
    bar: Any = None
    with ExitStack() as stack:

        def update(done: int, total: int | None) -> None:
            nonlocal bar
            if bar is None and time.monotonic() >= due:
                from rich.console import Console
                from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

                columns = (label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
                bar = Progress(
                    *columns,
                    console=Console(file=stream),
                    transient=True,
                    redirect_stdout=False,
                    redirect_stderr=False,
                )
                stack.enter_context(bar).add_task(label, total=total)
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done, total=total)

        yield update
