"""How the results of the four commands that give a verdict differ from each other."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from ..fixtures.editions import CURRENT_EDITION, LAWS_EDITION
from ..text import counted

CommandName = Literal["run", "check", "fuzz", "laws"]


class Command(Struct, frozen=True):
    """The defaults are those of `run`."""

    #: Whether its cases are those of the laws, which have their own entries and terms in a baseline.
    of_laws: bool = False
    #: Results are expected to have the same cases if they name the same suite here.
    suite: str | None = "fixtures"
    #: The edition that a whole run meets. None for a transcript, whose cases the suite did not choose.
    edition: int | None = CURRENT_EDITION
    #: What a case is grouped under.
    noun: str = "rule"
    title: str = "Motion conformance report"
    judged: str = "against LitMotion 2.0.2"
    matrix_subject: str = "How each library compares with LitMotion 2.0.2"
    #: Given the number of failed cases that the baseline lists.
    known: Callable[[int], str] = lambda cases: f"{counted(cases, 'known difference')} from LitMotion"


COMMANDS: dict[str, Command] = {
    "run": Command(),
    "check": Command(edition=None),
    "fuzz": Command(suite=None, title="Motion conformance report: fuzzing"),
    "laws": Command(
        of_laws=True,
        suite="laws",
        edition=LAWS_EDITION,
        noun="law",
        title="Motion conformance report: laws",
        judged="on whether the library agrees with itself",
        matrix_subject="Which laws each library keeps",
        known=lambda cases: f"{counted(cases, 'case')} known to break a law",
    ),
}
