"""What a law is, and how one is written. The laws themselves are in `book`."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..specification import Rule
from .excuses import Excuse
from .run import Run
from .scenario import Scenario
from .stage import Stage

SECTION = "Laws"
#: A law's code has two halves. The first builds runs and yields them. When it is resumed, the runs have their
#: traces, and the second half raises `BrokenError` if they break the law.
Check = Iterator[tuple[Run, ...]]

#: Groups of a scenario's fields, for saying which of them a law uses.
CURVE = frozenset({"kind", "start", "end", "ease", "duration"})
PLAYBACK = CURVE | {"delay", "delay_type", "loops", "loop_type"}
NESTED = PLAYBACK | {"inside", "place"}


@dataclass(frozen=True, eq=False, kw_only=True)
class Law(Rule):
    check: Callable[[Stage], Check]
    #: Its fixed cases. Baselines hold their ids, so add to them and take none out. Unsuited ones are left out.
    examples: Callable[[], Iterable[Scenario]]
    #: The fields of a scenario that it uses, and the values of `way` besides the plain one.
    fields: frozenset[str]
    ways: tuple[str, ...] = ()
    #: Those of its fixed cases that are the plainest to show a design.
    evidence: Mapping[Excuse, Sequence[Scenario]] = field(default_factory=dict)
    #: How often it comes up among generated cases, and a hook that sets what chance would seldom give it.
    weight: float = 10
    suited: Callable[[Scenario, random.Random], Scenario] = lambda scenario, dice: scenario
    #: What each of its cases has that could set a bug off, unless that is only a way of getting to a time.
    trait: str = ""
    #: Whether a case takes the motion's time backwards.
    goes_back: Callable[[Scenario], bool] = lambda scenario: scenario.speed < 0
    #: Whether a case shows nothing unless a value is written, and nothing unless its ends differ.
    needs_writes: bool = True
    needs_span: bool = True


def law(law_id: str, **options: Any) -> Callable[[Callable[[Stage], Check]], Law]:
    """The docstring has the law's statement, then what a user sees when it is broken, then any notes."""

    return lambda check: Law(law_id, *words_of(check), SECTION, check=check, **options)


def words_of(function: object) -> tuple[str, str]:
    title, text, *_ = (" ".join(part.split()) for part in f"{function.__doc__}\n\n".split("\n\n"))
    return title, text
