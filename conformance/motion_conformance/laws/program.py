"""A program: a tree of sequences and motions, and a script of changes to how it is played.

A case's id spells it out, so any case can be run again from its id. Times count beats of four frames.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from motion_oracle.model import DelayType, LoopType

from .scenario import EXACT_RATE, given, spelt_fields

BEAT = 4
EXACT_FRAME = 1 / EXACT_RATE
#: Other lengths of a frame, in seconds. Each is whole in milliseconds, so that no such clock loses time.
FRAMES = (0.1, 0.017, 0.65, 1024.0)
#: Every library has the same formula for these, and none overshoots but the last.
ProgramEase = Literal["Linear", "InQuad", "OutQuad", "InCirc", "OutBack"]
_Beats = Annotated[int, Meta(ge=0, le=100)]
_MOST_WORDS = 24


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    kind: Literal["tween", "seq", "call"] = "tween"
    #: Its place in its sequence: appended after a `wait`, joined to the child before, or inserted `at` a time.
    wait: _Beats = 0
    join: bool = False
    at: _Beats | None = None
    duration: Annotated[int, Meta(ge=-1, le=100)] = 2
    delay: Annotated[int, Meta(ge=-1, le=100)] = 0
    delay_type: DelayType = "FirstLoop"
    loops: Annotated[int, Meta(ge=-1, le=20)] = 1
    loop_type: LoopType = "Restart"
    ease: ProgramEase = "Linear"
    #: It writes to the shared target: from a `given` value, from what it `reads` there, or `relative` to that.
    target: Literal["", "given", "reads", "relative"] = ""
    children: "tuple[Part, ...]" = ()

    def walk(self, depth: int = 0) -> "Iterator[tuple[int, Part]]":
        yield depth, self
        for child in self.children:
            yield from child.walk(depth + 1)


class Move(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    """One change, which must not change what the program does. The law that owns `op` says what the fields mean."""

    op: str
    how: str = ""
    #: The beats that are played before it.
    after: _Beats = 0
    n: _Beats = 0
    #: It is made in this callback of the part with this number, counted from 0 as the id lists them.
    by: Literal["", "start", "loop", "complete", "call"] = ""
    of: _Beats = 0


class Program(Struct, frozen=True, cache_hash=True):
    root: Part
    script: tuple[Move, ...] = ()
    frame: float = EXACT_FRAME

    def spelt(self) -> str:
        """As in `seq:loops=2+.tween+.tween:delay=1+pause:after=2`, where a dot is a level of nesting."""
        words = ["." * depth + _word(part) for depth, part in self.root.walk()]
        words += map(_word, self.script)
        return "+".join(words if self.frame == EXACT_FRAME else [*words, f"frame:{self.frame:g}"])


@lru_cache(maxsize=4096)
def _word(item: Part | Move) -> str:
    head = item.kind if isinstance(item, Part) else item.op
    fields = {name: value for name, value in given(item).items() if name not in ("kind", "op", "children")}
    return f"{head}:{spelt_fields(fields)}" if fields else head


def read_program(text: str) -> Program | None:
    """The program that is spelt just so, if there is one."""
    top: list[dict[str, Any]] = []
    open_lists, script, frame = [top], [], str(EXACT_FRAME)
    try:
        for word in text.split("+", _MOST_WORDS):
            head, _, rest = word.partition(":")
            fields: dict[str, Any] = dict(pair.partition("=")[::2] for pair in rest.split(",") if pair)
            if (kind := head.lstrip(".")) in ("tween", "seq", "call"):
                depth, fields = head.count("."), fields | {"kind": kind, "children": []}
                open_lists[depth].append(fields)
                open_lists[depth + 1 :] = [fields["children"]]
            elif head == "frame":
                frame = rest
            else:
                script.append(fields | {"op": head})
        program = msgspec.convert({"root": top[0], "script": script, "frame": frame}, Program, strict=False)
    except (msgspec.ValidationError, IndexError):
        return None
    return program if program.spelt() == text and program.frame in (EXACT_FRAME, *FRAMES) else None
