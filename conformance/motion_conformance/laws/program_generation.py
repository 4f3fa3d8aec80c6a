"""Random programs. Many suit no law or need an undeclared feature, and the caller draws again."""

import random
from typing import Any, get_args

from msgspec.structs import replace

from ..protocol.features import Capabilities
from .layout import layout_of
from .program import BEAT, EXACT_FRAME, FRAMES, Move, Part, Program, ProgramEase
from .program_law import TRANSFORMATIONS, ProgramLaw, Transformation

_MOST_DEPTH = 3


def random_program(law: ProgramLaw, capabilities: Capabilities, dice: random.Random) -> Program:
    """Raises `UnsuitedError` for a tree that makes no sense."""
    sharing = "target" in capabilities.features and dice.random() < 0.3
    root = _part(capabilities, dice, 0, sharing)
    frame = dice.choice(FRAMES) if dice.random() < 0.25 else EXACT_FRAME
    if not isinstance(law, Transformation):
        return Program(root, (), frame)
    others = [each for each in TRANSFORMATIONS.values() if not each.rebuilds]
    company = dice.choices(others, k=dice.choice((0, 0, 1, 1, 2)))
    laws = [law, *company] if law.rebuilds else [*company, law]
    return Program(root, tuple(_move(each, root, capabilities, dice) for each in laws), frame)


def _part(capabilities: Capabilities, dice: random.Random, depth: int, sharing: bool) -> Part:
    features = capabilities.features

    def sometimes(share: float, plain: Any, *others: Any) -> Any:
        return dice.choice(others) if others and dice.random() < share else plain

    place = sometimes(
        0.35 if depth else 0, {}, {"wait": dice.randint(1, 2)}, {"join": True}, {"at": dice.randint(0, 5)}
    )
    if depth and "call" in features and dice.random() < 0.15:
        return Part(kind="call", **place)
    is_sequence = "sequence" in features and depth < _MOST_DEPTH and dice.random() < (0.2 if depth else 0.65)
    loop_types = ("Yoyo",) if is_sequence else ("Yoyo", "Flip", "Incremental")
    loops, delay = sometimes(0.35, 1, 2, 2, 3, 4, *([] if depth else [-1])), sometimes(0.25, 0, 1, 2, 3)
    timing = {
        "loops": loops,
        "loop_type": sometimes(
            0.5 * (loops != 1), "Restart", *(t for t in loop_types if f"loop.{t}" in features)
        ),
        "delay": delay,
        "delay_type": sometimes(0.4 * bool(delay and loops != 1), "FirstLoop", "EveryLoop"),
        "ease": sometimes(
            0.2, "Linear", *(ease for ease in get_args(ProgramEase) if ease in capabilities.eases)
        ),
    }
    if is_sequence:
        children = [_part(capabilities, dice, depth + 1, sharing) for _ in range(dice.choice((1, 2, 2, 3)))]
        return Part(kind="seq", children=tuple(children), **place, **timing)
    target = sometimes(0.8 * sharing, "", "given", "reads", "relative")
    return Part(duration=dice.choice((0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 5)), target=target, **place, **timing)


def _move(law: Transformation, root: Part, capabilities: Capabilities, dice: random.Random) -> Move:
    layout = layout_of(root)
    beats, how = max(layout.length // BEAT, 1), dice.choice(list(law.uses))
    drawn: dict[str, Any] = {
        "after": dice.randint(0, dice.choice((2, beats))),
        "n": dice.randint(0, dice.choice((2, beats + 1))),
    }
    move = Move(op=law.op, how=how, **{name: drawn[name] for name in law.uses[how].split()})
    if how == "*":
        return replace(move, how=dice.choice([*capabilities.variants] or [""]))
    if law.callbacks and not how and dice.random() < 0.3:
        return replace(move, after=0, by=dice.choice(law.callbacks), of=dice.randrange(len(layout.nodes)))
    return move
