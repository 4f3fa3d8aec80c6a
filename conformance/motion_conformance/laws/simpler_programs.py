"""The simpler forms of a program, which triage's shrinker tries, and what a program has that could set a bug off."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from msgspec.structs import replace

from .program import EXACT_FRAME, Move, Part, Program
from .program_law import TRANSFORMATIONS

_PLAIN = Part()


def simpler_programs(program: Program) -> Iterator[Iterator[Program]]:
    """For each simplification, the boldest first, the forms that it can take. Many of them are no valid case."""
    root, script = program.root, program.script
    for index in range(len(script)):
        yield _retimed(replace(program, script=script[:index] + script[index + 1 :]), script[index].after)
    if program.frame != EXACT_FRAME:
        yield iter([replace(program, frame=EXACT_FRAME)])
    for simpler in _simpler_parts(root, is_top=True):
        yield _retimed(replace(program, root=simpler))
    for index, move in enumerate(script):
        for other in _simpler_moves(move):
            yield iter([replace(program, script=(*script[:index], other, *script[index + 1 :]))])


def _retimed(program: Program, lost_beats: int = 0) -> Iterator[Program]:
    """A shorter program needs its last move at another time, or from another part."""
    if not program.script:
        yield program
        return
    *before, last = program.script
    afters = (
        dict.fromkeys((last.after + lost_beats, last.after, last.after - 1, last.after // 2, 1))
        if last.after + lost_beats
        else [0]
    )
    sizes = dict.fromkeys((last.n, last.n - 1, last.n - 2, last.n // 2, 1)) if last.n else [0]
    for after, n, of in product(afters, sizes, range(last.of, -1, -1)):
        if min(after, n) >= 0:
            yield replace(program, script=(*before, replace(last, after=after, n=n, of=of)))


def _simpler_moves(move: Move) -> Iterator[Move]:
    if move.by:
        yield from (replace(move, by="", of=0, after=after) for after in (1, 2, 3))
    if move.how and "" in TRANSFORMATIONS[move.op].uses:
        yield from (replace(move, how="", after=after) for after in dict.fromkeys((move.after, 1)))
        yield replace(move, how="", after=1, n=3 * max(move.n, 2))
    for field in ("after", "n"):
        now = getattr(move, field)
        yield from (
            replace(move, **{field: less}) for less in dict.fromkeys((1, now // 2, now - 1)) if 0 < less < now
        )


def _simpler_parts(part: Part, *, is_top: bool = False) -> Iterator[Part]:
    place: dict[str, Any] = {"wait": part.wait, "join": part.join, "at": part.at}
    children = part.children
    yield from (replace(child, **place) for child in children)
    if children:
        yield replace(
            part, kind="tween", children=(), duration=min(sum(child.duration for child in children), 6)
        )
    yield from (
        replace(part, children=children[:index] + children[index + 1 :]) for index in range(len(children))
    )
    for fields in (
        "target",
        "loops loop_type delay_type",
        "delay delay_type",
        "ease",
        "loop_type",
        "delay_type",
    ):
        if (plainer := replace(part, **{name: getattr(_PLAIN, name) for name in fields.split()})) != part:
            yield plainer
    if not is_top and (part.wait or part.join or part.at is not None):
        yield replace(part, wait=0, join=False, at=None)
    if part.target == "relative":
        yield replace(part, target="reads")
    if part.target == "reads":
        yield replace(part, target="given")
    yield from (replace(part, loops=loops) for loops in (2, 3) if loops < part.loops or part.loops < 0)
    if part.duration != _PLAIN.duration or part.kind == "call":
        yield replace(part, kind="tween", duration=_PLAIN.duration)
    for index, child in enumerate(children):
        for simpler in _simpler_parts(child):
            yield replace(part, children=(*children[:index], simpler, *children[index + 1 :]))


def program_traits(program: Program) -> list[str]:
    """In the words of `simpler.traits`, wherever a scenario can have the same."""
    found = []
    for depth, part in program.root.walk():
        whose = "a sequence with " if part.children else ""
        present = {
            "a sequence": part.children,
            "nesting": depth and part.children,
            "a call": part.kind == "call",
            f"{whose}an ease": part.ease != "Linear",
            "no duration": part.duration == 0,
            "a negative duration": part.duration < 0,
            f"{whose}a delay": part.delay > 0,
            "a negative delay": part.delay < 0,
            f"{whose}loops": part.loops != 1,
            "pauses": part.delay_type == "EveryLoop",
            "no end": part.loops < 0,
            f"{whose}{part.loop_type}": part.loop_type != "Restart",
            "a target that holds another value": part.target,
            "a start that is read": part.target in ("reads", "relative"),
            "a relative end": part.target == "relative",
        }
        found += [trait for trait, has in present.items() if has]
    found += script_traits(program)
    return list(
        dict.fromkeys([*found, *(["times that need rounding"] if program.frame != EXACT_FRAME else [])])
    )


def script_traits(program: Program) -> list[str]:
    found = []
    for move in program.script:
        found += TRANSFORMATIONS[move.op].traits(move) + ["a standstill"] * (move.how == "zero")
    return found
