"""Fixtures as the runner sees them, and ways to pick among them."""

import hashlib
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

import msgspec
from msgspec import Struct

from motion_oracle import Case, Tick
from motion_oracle.acceptance.observations import EVERYTHING, Observation

from . import __version__
from .errors import InputError, did_you_mean
from .results import Suite


class Fixture(Struct, frozen=True):
    case: Case
    #: What is judged at each step.
    focus: tuple[frozenset[Observation], ...]
    #: The case is skipped for an adapter that declares none of these.
    deciding: frozenset[Observation] = EVERYTHING
    rule: str | None = None
    why: str | None = None
    #: The user's file that it came from; None for the bundled suite and for a transcript.
    file: str | None = None
    #: The file and line, for messages.
    place: str = ""
    rests_on_open_decision: bool = False
    #: The steps that are judged on their refusal, and are refused.
    refused: frozenset[int] = frozenset()

    @property
    def id(self) -> str:
        return self.case.id


def whole_trace(case: Case, place: str = "") -> Fixture:
    """A case that is judged on everything."""
    return Fixture(case, (EVERYTHING,) * len(case.steps), place=place)


def frames_of(case: Case) -> int:
    return sum(step.frames for step in case.steps if isinstance(step, Tick))


def matches(name: str | None, pattern: str) -> bool:
    """A pattern is a whole id, a leading part of one up to a `/` or a `.`, or a glob."""
    if name is None:
        return False
    return (
        name == pattern
        or name.startswith((pattern.rstrip("/") + "/", pattern + "."))
        or fnmatchcase(name, pattern)
    )


class Selection(Struct, frozen=True):
    cases: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    shard: tuple[int, int] | None = None

    @property
    def patterns(self) -> tuple[str, ...]:
        return (
            *(f"--case {pattern}" for pattern in self.cases),
            *(f"--rule {pattern}" for pattern in self.rules),
        )

    def takes(self, case_id: str, rule: str | None) -> bool:
        by_case = not self.cases or any(matches(case_id, pattern) for pattern in self.cases)
        return by_case and (not self.rules or any(matches(rule, pattern) for pattern in self.rules))

    def in_shard(self, index: int) -> bool:
        """`index` counts the cases that the patterns take."""
        return self.shard is None or index % self.shard[1] == self.shard[0] - 1

    def check_patterns(self, case_ids: Iterable[str], rules: Iterable[str | None]) -> None:
        """A pattern that matches nothing is a typing mistake, which would quietly narrow the run."""
        for what, patterns, names in (("case", self.cases, case_ids), ("rule", self.rules, rules)):
            known = [name for name in names if name] if patterns else []
            for pattern in patterns:
                if not any(matches(name, pattern) for name in known):
                    raise InputError(f"No {what} matches '{pattern}'.{did_you_mean(pattern, known)}")

    def apply(self, fixtures: Sequence[Fixture]) -> list[Fixture]:
        self.check_patterns((f.id for f in fixtures), (f.rule for f in fixtures))
        taken = [fixture for fixture in fixtures if self.takes(fixture.id, fixture.rule)]
        return [fixture for index, fixture in enumerate(taken) if self.in_shard(index)]


def describe_suite(fixtures: Sequence[Fixture]) -> Suite:
    """The digest covers all that decides a verdict, and nothing that a file's layout changes."""
    digest = hashlib.sha256()
    for fixture in sorted(fixtures, key=lambda fixture: fixture.id):
        judged = [sorted(observed) for observed in (fixture.deciding, *fixture.focus)]
        digest.update(msgspec.json.encode([fixture.case, fixture.rule, judged]))
    return Suite(__version__, digest.hexdigest(), len(fixtures))
