"""The three ways in which a law's code ends early."""

from collections.abc import Mapping, Sequence

from ..results.cause import TOO_SMALL_TO_SEE
from .excuses import Excuse
from .run import Run

#: For each run that shows a breach, the steps that do.
Marked = Mapping[Run, Sequence[int]]


class UnsuitedError(Exception):
    """A correct library need not keep the law in this case, so there is no such case."""


def assume(condition: object) -> None:
    if not condition:
        raise UnsuitedError


class NothingToJudgeError(Exception):
    """The case did not get to what it is about, and no library has to. The text says why."""


class BrokenError(Exception):
    """A law is broken."""

    def __init__(
        self,
        symptom: str,
        summary: str,
        marked: Marked,
        unless: Sequence[Excuse] = (),
        *,
        size: float | None = None,
        is_brief: bool = False,
    ) -> None:
        super().__init__(summary)
        #: What kind of thing is wrong. Shrinking keeps it, so that it does not drift to another bug.
        self.symptom = symptom
        self.summary, self.marked = summary, marked
        #: The designs under which this is no bug.
        self.unless = unless
        #: For a wrong value: how far off as a share of the span.
        self.size = size
        #: The next frame is right again, which tells this from a bug that lasts.
        self.is_brief = is_brief

    @property
    def is_minor(self) -> bool:
        return self.size is not None and self.size < TOO_SMALL_TO_SEE
