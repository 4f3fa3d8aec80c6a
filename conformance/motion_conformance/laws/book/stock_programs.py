"""The programs of the fixed cases. Baselines hold the ids made from them, so add to them and take none out."""

from typing import Any

from ..program import Part


def tween(**fields: Any) -> Part:
    return Part(**fields)


def seq(*children: Part, **fields: Any) -> Part:
    return Part(kind="seq", children=children, **fields)


def call(**fields: Any) -> Part:
    return Part(kind="call", **fields)


_GAPS: dict[str, Any] = {"delay": 1, "delay_type": "EveryLoop"}
_YOYO: dict[str, Any] = {"loops": 2, "loop_type": "Yoyo"}
ONE, INSTANT = tween(), tween(duration=0)
TWO = seq(ONE, ONE)

#: On these, every two moves meet.
CORE = (tween(duration=4, delay=1), tween(duration=3, loops=2), TWO, seq(ONE, tween(duration=1), loops=2))
#: These are also played with frames that are no round numbers.
ROUNDED = (
    ONE,
    tween(loops=3, **_GAPS),
    tween(loops=4, loop_type="Yoyo"),
    seq(tween(duration=1), tween(duration=3, delay=1), tween(duration=1)),
    seq(ONE, tween(duration=1), loops=3),
    seq(call(), ONE, call(), tween(duration=1), call()),
    seq(call(), call(at=5)),
    seq(call(), call(at=13)),
    seq(ONE, call(), loops=3),
    seq(ONE, INSTANT),
    seq(seq(ONE, call()), ONE, **_YOYO),
)
#: On the first few of these that they fit, every two variants meet.
PAIRED = (
    tween(target="given", delay=2),
    INSTANT,
    seq(tween(target="given"), tween(target="reads"), tween(target="relative", duration=1)),
    seq(ONE, ONE, delay=2),
    tween(target="given", loops=4, loop_type="Yoyo"),
    seq(INSTANT),
    tween(delay=3),
    tween(duration=4, target="given"),
    tween(duration=3, loops=2, loop_type="Flip"),
    seq(ONE, tween(duration=1), loops=2),
)
MOTIONS = (
    tween(duration=4),
    tween(delay=3),
    tween(duration=3, loops=2, delay=2),
    tween(duration=3, loops=2, delay=2, delay_type="EveryLoop"),
    tween(loops=4),
    tween(loops=-1, delay=1),
    tween(loops=-1, loop_type="Yoyo"),
    tween(duration=3, **_YOYO),
    tween(duration=3, loops=2, loop_type="Flip"),
    tween(loops=3, loop_type="Yoyo", ease="InQuad", **_GAPS),
    tween(loops=3, loop_type="Flip", ease="OutBack", **_GAPS),
    tween(ease="InCirc", **_YOYO),
    tween(loops=3, loop_type="Incremental"),
    tween(duration=6, delay=-1),
    tween(duration=4, target="given"),
    tween(target="given", delay=2),
    tween(target="given", loops=4, loop_type="Yoyo"),
    tween(target="given", loops=3, loop_type="Flip"),
    tween(duration=3, target="reads", delay=1),
    tween(target="reads", loops=2),
    tween(duration=3, target="relative"),
    tween(target="relative", loops=2, loop_type="Flip"),
    tween(target="relative", **_YOYO),
)
INSTANTS = (
    INSTANT,
    tween(duration=0, delay=3),
    tween(duration=0, loops=3),
    tween(duration=0, loops=3, **_GAPS),
    tween(duration=0, loops=-1),
    tween(duration=0, target="given"),
    tween(duration=-1),
    seq(INSTANT),
    seq(INSTANT, delay=2),
    seq(call()),
)
SEQUENCES = (
    seq(ONE),
    seq(ONE, ONE, ONE),
    seq(ONE, ONE, delay=2),
    seq(tween(wait=1), tween(wait=2)),
    seq(tween(delay=1), tween(delay=2)),
    seq(tween(duration=4), tween(join=True)),
    seq(tween(duration=1), tween(join=True, duration=3, delay=1)),
    seq(tween(duration=1), tween(wait=2), tween(join=True, duration=1)),
    seq(tween(at=3), tween(at=0), tween(at=1)),
    seq(ONE, tween(duration=1), loops=4),
    seq(tween(duration=3), loops=2, delay=2),
    seq(tween(duration=3), loops=2, delay=2, delay_type="EveryLoop"),
    seq(ONE, tween(duration=1), loops=-1),
    seq(tween(wait=1), tween(duration=1), **_YOYO),
    seq(ONE, tween(duration=1), loops=3, loop_type="Yoyo"),
    seq(tween(loops=2), ONE),
    seq(tween(ease="InQuad", **_YOYO), tween(duration=1)),
    seq(tween(duration=1, loops=2, **_GAPS), tween(duration=1), loops=2),
    seq(tween(duration=1), tween(duration=1, loops=2), loops=2),
    seq(tween(duration=1), tween(duration=1, **_YOYO), **_YOYO),
    seq(tween(duration=1, loops=3, loop_type="Incremental"), ONE),
    seq(ONE, ONE, ease="InQuad"),
    seq(ONE, tween(duration=1, loops=2), ease="OutQuad", loops=2),
    seq(TWO, ONE),
    seq(tween(duration=1), seq(ONE, delay=1), tween(join=True)),
    seq(seq(tween(duration=1), tween(duration=1), loops=2), tween(duration=1)),
    seq(tween(duration=1), seq(tween(duration=1), tween(duration=1)), **_YOYO),
    seq(seq(ONE, **_YOYO), tween(duration=1), loops=2),
    seq(seq(ONE, ONE, ease="InQuad"), tween(at=1, duration=4)),
    seq(INSTANT, ONE, INSTANT, ONE),
    seq(ONE, seq(INSTANT), tween(duration=1), loops=2),
    seq(ONE, call(), ONE),
    seq(call(), ONE, call(), tween(duration=1), loops=2),
    seq(tween(duration=3), call(at=1), **_YOYO),
    seq(tween(target="given"), tween(target="given", wait=1)),
    seq(tween(target="given"), tween(target="reads"), tween(target="relative", duration=1)),
    seq(tween(target="reads", wait=1), tween(target="reads", delay=1)),
    seq(tween(target="given", duration=1), tween(target="relative"), loops=2),
    seq(tween(target="given", duration=1), tween(target="reads"), **_YOYO),
    seq(tween(target="relative", loops=2, duration=1), seq(tween(target="relative"))),
    seq(tween(target="given"), tween(target="given", duration=0), tween(target="reads")),
)
PROGRAMS = tuple(dict.fromkeys((*ROUNDED, *CORE, *MOTIONS, *INSTANTS, *SEQUENCES)))
