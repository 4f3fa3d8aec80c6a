"""The motions that the fixed cases of most laws are made from."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from ..scenario import Scenario as S

EVERY_LOOP: dict[str, Any] = {"delay": 2, "delay_type": "EveryLoop"}
#: Most are linear and use one feature, so that a library with few features and eases is still judged.
CORE = (
    S(),
    S(delay=3),
    S(loops=3),
    S(loops=2, loop_type="Flip"),
    S(loops=2, loop_type="Yoyo"),
    S(loops=3, loop_type="Incremental"),
    S(loops=3, **EVERY_LOOP),
    S(inside="child", place=3),
)
MORE = (
    S(start=5, end=-3, ease="OutQuad"),
    S(loops=2, delay=3),
    S(duration=4, loops=6),
    S(ease="InQuad", loops=3, loop_type="Flip"),
    S(ease="InBack", loops=4, loop_type="Flip", duration=6),
    S(ease="InQuad", loops=3, loop_type="Yoyo"),
    S(ease="InBack", loops=4, loop_type="Yoyo", duration=6),
    S(start=2, end=5, ease="OutQuad", loops=3, loop_type="Incremental"),
    S(loops=3, loop_type="Flip", **EVERY_LOOP),
    S(loops=2, loop_type="Yoyo", **EVERY_LOOP),
    S(loops=3, loop_type="Incremental", **EVERY_LOOP),
    S(loops=-1),
    S(inside="nested", place=3, delay=2),
    S(inside="child", place=2, loops=2, loop_type="Yoyo"),
    S(inside="outer", loops=3, delay=3),
    S(inside="outer", ease="InQuad", loops=3, loop_type="Yoyo"),
)
KINDS = (
    S(kind="double", start=5, end=-3),
    S(kind="int", start=-300, end=700),
    S(kind="long", start=-300, end=700),
    S(kind="punch", start=2, end=3),
)
INSTANT = (
    S(duration=0),
    S(duration=0, delay=3),
    S(duration=0, loops=3),
    S(duration=0, loops=2, loop_type="Yoyo"),
)
ALL = (*CORE, *MORE)


def in_loop(motion: S, loop: int, frames: int = 2) -> int:
    """A time that many frames into a loop, counted from 0. A loop past the last stands for the last."""
    return motion.lead + (loop if motion.is_endless else min(loop, motion.loops - 1)) * motion.period + frames


def late_in_loops(motion: S) -> int:
    return in_loop(motion, 5, motion.duration - 2)


def with_ways(ways: Iterable[str], motions: Iterable[S], **fields: Any) -> Iterator[S]:
    return (replace(motion, way=way, **fields) for motion in motions for way in ways)
