"""The two kinds of law over programs: a property of plain playback, and a transformation that must change nothing.

This is metamorphic testing, after spirv-fuzz (Donaldson and others, PLDI 2021).
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from ..specification import Rule
from .errors import assume
from .excuses import Excuse
from .following import follows
from .law import SECTION, Check, words_of
from .layout import Layout
from .program import Move, Part, Program
from .program_stage import ProgramStage
from .route import Route
from .scenario import given
from .stage import Fit


@dataclass(frozen=True, eq=False, kw_only=True)
class ProgramLaw(Rule):
    check: Callable[[ProgramStage], Check]
    #: Those of its cases that are the plainest to show a design.
    evidence: Mapping[Excuse, Sequence[Program]] = field(default_factory=dict)
    #: How often it comes up among generated cases.
    weight: float = 15

    def examples(self, root: Part) -> Iterator[tuple[Move, ...]]:
        """The scripts of its fixed cases on one of the stock programs. Those that do not suit it are left out."""
        yield ()


def program_property(law_id: str, **options: Any) -> Callable[[Callable[[ProgramStage], None]], ProgramLaw]:
    """The function gets a stage whose plain run has its trace. Its docstring is as for `law`."""

    def with_claim(claim: Callable[[ProgramStage], None]) -> ProgramLaw:
        def check(stage: ProgramStage) -> Check:
            assume(not stage.program.script)
            yield (stage.plain,)
            claim(stage)

        return ProgramLaw(law_id, *words_of(claim), SECTION, check=check, **options)

    return with_claim


@dataclass(frozen=True, eq=False, kw_only=True)
class Transformation(ProgramLaw):
    #: Its name in a script, and the function that makes it on a route.
    op: str
    make: Callable[[Route, Move], None]
    #: The moves of its fixed cases on a program.
    moves: Callable[[Layout], Iterable[Move]]
    #: For each `how` that it has, the other fields of a move that it uses.
    uses: Mapping[str, str]
    #: What a case with this move has that could set a bug off. Moves that only change the time have nothing of
    #: their own, since one bug shows under several of them.
    trait: str = ""
    #: Whether a move takes the program's time backwards.
    goes_back: Callable[[Move], bool] = lambda move: False
    #: The callbacks from which it can also be made.
    callbacks: tuple[str, ...] = ()
    #: On a few programs, each law's `as_first` is followed by each law's `as_second`, so that features meet.
    as_first: Sequence[Move] = ()
    as_second: Sequence[Move] = ()
    #: It changes how the program is built, so it comes first, and any script may follow.
    rebuilds: bool = False

    def examples(self, root: Part) -> Iterator[tuple[Move, ...]]:
        return ((move,) for move in dict.fromkeys(self.moves(Layout(root))) if min(move.after, move.n) >= 0)

    def traits(self, move: Move) -> list[str]:
        return [
            *([self.trait.format(how=move.how)] if self.trait else []),
            *(["going back"] if self.goes_back(move) else []),
            *(["a callback"] if move.by else []),
        ]

    def takes(self, move: Move) -> bool:
        fields = set(given(move)) - {"op", "how"}
        if move.by:
            return (
                move.by in self.callbacks
                and not move.how
                and fields <= {"by", "of", *self.uses[""].split()} - {"after"}
            )
        return fields <= set(self.uses.get(move.how, self.uses.get("*", "")).split()) and bool(
            {move.how, "*"} & set(self.uses)
        )


#: By `op`.
TRANSFORMATIONS: dict[str, Transformation] = {}


def transformation(
    law: Rule | str, op: str, **options: Any
) -> Callable[[Callable[[Route, Move], None]], Transformation]:
    """`law` is a law that has its words already, or the id of a new one, whose words are the function's docstring."""

    def with_function(make: Callable[[Route, Move], None]) -> Transformation:
        words = (law, *words_of(make)) if isinstance(law, str) else (law.id, law.title, law.text)
        TRANSFORMATIONS[op] = Transformation(
            *words, SECTION, check=_changes_nothing, op=op, make=make, **options
        )
        return TRANSFORMATIONS[op]

    return with_function


def owner_of(script: Sequence[Move]) -> Transformation | None:
    """A script belongs to the last move that rebuilds the program, or else to its last move."""
    if not all(move.op in TRANSFORMATIONS for move in script):
        return None
    laws = [TRANSFORMATIONS[move.op] for move in script]
    return next((law for law in laws if law.rebuilds), laws[-1] if laws else None)


@lru_cache(maxsize=512)
def route_through(program: Program, fit: Fit) -> Route:
    route = Route(program, fit)
    for index, move in enumerate(program.script):
        law = TRANSFORMATIONS[move.op]
        assume(law.takes(move) and route.state != "unknown" and (route.is_untouched or not law.rebuilds))
        assume(not move.by or (route.is_untouched and index == len(program.script) - 1))
        law.make(route, move)
    route.finish()
    return route


def _changes_nothing(stage: ProgramStage) -> Check:
    program = stage.program
    route = route_through(program, stage.fit)
    stage.void_under += route.void_under
    rest = tuple(move for move in program.script if not TRANSFORMATIONS[move.op].rebuilds)
    # Plain playback cannot say how some scripts end, but the same script on the program as it was can.
    if rest and rest != program.script and (route.state == "unknown" or route.dropped):
        before = route_through(Program(program.root, rest, program.frame), stage.fit)
        yield stage.plain, route, before
        follows(stage, route, like=before)
    else:
        yield stage.plain, route
        follows(stage, route)
