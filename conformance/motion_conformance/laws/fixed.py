"""The fixed set of cases. Users' baselines hold their ids, so add to it and take nothing out."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from msgspec.structs import replace

from motion_oracle import EASES

from .case import BY_ID, LawCase
from .scenario import Scenario as S
from .statements import LAWS

_EVERY_LOOP: dict[str, Any] = {"delay": 2, "delay_type": "EveryLoop"}
#: Most are linear and use one feature, so that a library with few features and eases is still judged.
_CORE = (
    S(),
    S(delay=3),
    S(loops=3),
    S(loops=2, loop_type="Flip"),
    S(loops=2, loop_type="Yoyo"),
    S(loops=3, loop_type="Incremental"),
    S(loops=3, **_EVERY_LOOP),
    S(inside="child", place=3),
)
_MORE = (
    S(start=5, end=-3, ease="OutQuad"),
    S(loops=2, delay=3),
    S(duration=4, loops=6),
    S(ease="InQuad", loops=3, loop_type="Flip"),
    S(ease="InBack", loops=4, loop_type="Flip", duration=6),
    S(ease="InQuad", loops=3, loop_type="Yoyo"),
    S(ease="InBack", loops=4, loop_type="Yoyo", duration=6),
    S(start=2, end=5, ease="OutQuad", loops=3, loop_type="Incremental"),
    S(loops=3, loop_type="Flip", **_EVERY_LOOP),
    S(loops=2, loop_type="Yoyo", **_EVERY_LOOP),
    S(loops=3, loop_type="Incremental", **_EVERY_LOOP),
    S(loops=-1),
    S(inside="nested", place=3, delay=2),
    S(inside="child", place=2, loops=2, loop_type="Yoyo"),
    S(inside="outer", loops=3, delay=3),
    S(inside="outer", ease="InQuad", loops=3, loop_type="Yoyo"),
)
_KINDS = (
    S(kind="double", start=5, end=-3),
    S(kind="int", start=-300, end=700),
    S(kind="long", start=-300, end=700),
    S(kind="punch", start=2, end=3),
)
_INSTANT = (
    S(duration=0),
    S(duration=0, delay=3),
    S(duration=0, loops=3),
    S(duration=0, loops=2, loop_type="Yoyo"),
)
_ALL = (*_CORE, *_MORE)


def _in_loop(motion: S, loop: int, frames: int = 2) -> int:
    """A time that many frames into a loop, counted from 0. A loop past the last stands for the last."""
    return motion.lead + (loop if motion.is_endless else min(loop, motion.loops - 1)) * motion.period + frames


def _late(motion: S) -> int:
    return _in_loop(motion, 5, motion.duration - 2)


def _with_ways(law: str, motions: Iterable[S], **fields: Any) -> Iterator[S]:
    return (replace(motion, way=way, **fields) for motion in motions for way in BY_ID[law].ways)


def _hitches() -> Iterator[S]:
    for m in (*_ALL, *_KINDS):
        yield from (replace(m, time=time) for time in (_in_loop(m, 1), _late(m), m.length + 3))
    for m in _CORE:
        yield from (replace(m, time=time) for time in (_in_loop(m, 1, 0), m.length))
        yield replace(m, earlier=_in_loop(m, 0, 5), time=_in_loop(m, 2, 7))
        yield replace(m, way="still-frames", earlier=m.lead, time=_in_loop(m, 1, 8))


def _seeks() -> Iterator[S]:
    for m in _ALL:
        yield from (replace(m, time=time) for time in (_in_loop(m, 1), _late(m), m.length))
    yield from (replace(m, time=m.length + 5) for m in _CORE)


def _seek_histories() -> Iterator[S]:
    for loop_type in ("Flip", "Yoyo"):
        yield S(ease="OutQuad", loops=2, loop_type=loop_type, earlier=5, time=3)
    for m in _ALL:
        yield replace(m, earlier=_in_loop(m, 1, m.duration - 1), time=_in_loop(m, 0))
        yield replace(m, earlier=_in_loop(m, 1, 3), time=_late(m))
        yield replace(m, earlier=m.length, time=_in_loop(m, 1))
    for m in _CORE:
        yield replace(m, way="played", earlier=_late(m), time=_in_loop(m, 0, 3))
        yield replace(m, way="preserved", earlier=m.length + 3, time=_in_loop(m, 0, 3))
        yield replace(m, earlier=0, time=_in_loop(m, 1, 3))


def _paces(motion: S) -> Iterator[S]:
    early, late = _in_loop(motion, 0), _late(motion)
    yield from (replace(motion, earlier=early, time=late, speed=speed) for speed in (2, 0.5))
    yield replace(motion, earlier=late, time=late, speed=0)
    yield replace(motion, earlier=early, time=early + 4 * (motion.length + 2), speed=4)
    yield replace(motion, time=4, speed=2)


def _speeds() -> Iterator[S]:
    yield from (paced for m in (*_CORE, S(inside="outer", loops=3)) for paced in _paces(m))
    yield from (replace(m, earlier=_late(m), time=_in_loop(m, 0), speed=-1) for m in _ALL)


def _time_scales() -> Iterator[S]:
    yield from (paced for m in (S(), S(delay=3), S(loops=3), S(inside="child")) for paced in _paces(m))
    yield from _with_ways("law.time-scale", _paces(S()))


def _drifts() -> Iterator[S]:
    short = S(duration=4, loops=-1, time=2, count=2004)
    yield from (short, replace(short, loops=2010), replace(short, inside="outer"))
    yield from (replace(short, loop_type="Flip", time=6), replace(short, loop_type="Yoyo", time=6))
    yield replace(short, delay=1, delay_type="EveryLoop", time=3)


def _interruptions(law: str) -> Iterator[S]:
    yield from (replace(m, time=_in_loop(m, 0, 3)) for m in (*_ALL, *_KINDS))
    yield from (replace(m, time=time) for m in _CORE for time in (0, _in_loop(m, 1)))
    yield S(delay=3, time=1)
    for m in (S(), S(loops=3), S(inside="child")):
        yield from (replace(m, way="by-another", time=2, newer=newer) for newer in (False, True))
    yield from (S(way="by-itself", time=3), S(way="by-itself", loops=3, time=8))
    yield S(way="in-its-loop", loops=3, time=8)
    yield S(way="in-its-loop", loops=3, time=8, loop_type="Incremental")
    if law == "law.complete":
        yield S(ease="InCirc", loops=3, loop_type="Incremental", time=3)


def _endings() -> Iterator[S]:
    yield from (*_ALL, *_KINDS, *_INSTANT)
    yield from (replace(m, way="long-frame") for m in (*_CORE, *_INSTANT))
    yield from _with_ways("law.end", (S(), S(loops=3)))


def _hazards() -> Iterator[S]:
    edges = (S(duration=0, loops=2, **_EVERY_LOOP), S(duration=0, loops=3, loop_type="Incremental"))
    yield from (*_INSTANT, *edges, S(duration=0, inside="child"), S(start=1))
    circles = (S(ease="InCirc", delay=2), S(ease="OutCirc", loops=2, loop_type="Yoyo"), S(ease="InOutCirc"))
    yield from circles
    climbing = S(ease="InCirc", loops=3, loop_type="Incremental")
    others = (S(), S(loops=-1), *_INSTANT[:2], S(inside="child", place=3, ease="OutCirc"), climbing)
    yield from _with_ways("law.finite", (*circles, *others))


def _boundaries() -> Iterator[S]:
    yield from (m for m in _ALL if m.loops > 1)
    for loop_type in ("Restart", "Flip", "Yoyo", "Incremental"):
        for rate, duration, loops in ((60, 6, 14), (60, 18, 5), (100, 7, 12), (40, 10, 4)):
            yield S(rate=rate, duration=duration, loops=loops, loop_type=loop_type)


def _children() -> Iterator[S]:
    yield from (replace(m, earlier=4, time=_in_loop(m, 1, 3)) for m in (*_ALL, *_KINDS))
    yield from (replace(m, time=_in_loop(m, 0, 3)) for m in _CORE)
    yield from (replace(m, earlier=4) for m in _INSTANT)
    motions = (S(time=3), S(delay=3, time=6), S(loops=2, loop_type="Yoyo", time=11))
    yield from _with_ways("law.child", motions, earlier=4)


def _crowds() -> Iterator[S]:
    for m in (S(time=3), S(time=3, newer=True)):
        yield from (m, *_with_ways("law.others", [m]))
    yield from (S(time=8), S(time=3, count=3), S(way="canceled", time=3, count=3), S(inside="child", time=3))
    yield from (
        S(time=3, count=280),
        S(way="created", time=3, count=140),
        S(way="canceled", time=3, count=70),
    )


def _successors() -> Iterator[S]:
    for m in (S(), S(loops=3)):
        yield from (m, *_with_ways("law.predecessors", [m]))
    yield from (S(count=70), S(delay=3), S(inside="child"), S(way="in-a-sequence", inside="child"))
    yield S(way="with-pauses", delay=3, loops=2)
    yield S(way="in-a-sequence", inside="outer", duration=4)


def _pauses_at_real_rates() -> Iterator[S]:
    for loop_type in ("Restart", "Flip", "Incremental"):
        for rate, duration, delay in ((60, 6, 6), (60, 12, 6), (100, 7, 3), (40, 10, 2), (50, 10, 5)):
            timing = {"duration": duration, "delay": delay, "delay_type": "EveryLoop", "loops": 12}
            yield replace(S(rate=rate, loop_type=loop_type), **timing)


@cache
def case_editions() -> dict[str, int]:
    """The cases that came after the first edition of the laws, by id."""
    return {LawCase(BY_ID["law.no-jump"], scenario).id: 2 for scenario in _pauses_at_real_rates()}


@cache
def fixed_cases() -> tuple[LawCase, ...]:
    """A scenario that does not suit its law, such as a seek to a time in a delay, is left out."""
    scenarios: dict[str, Iterable[S]] = {
        "law.hitch": _hitches(),
        "law.seek": _seeks(),
        "law.seek-history": _seek_histories(),
        "law.speed": _speeds(),
        "law.time-scale": _time_scales(),
        "law.drift": _drifts(),
        "law.end": _endings(),
        "law.complete": _interruptions("law.complete"),
        "law.silent-after-end": (*_CORE, *_INSTANT, *_with_ways("law.silent-after-end", _CORE)),
        "law.silent-after-cancel": _interruptions("law.silent-after-cancel"),
        "law.finite": _hazards(),
        "law.ease-ends": (S(ease=ease) for ease in EASES),
        "law.ease-range": (S(ease=ease) for ease in EASES),
        "law.ease-mirror": (S(ease=ease, duration=32) for ease in EASES),
        "law.no-jump": (*_boundaries(), *_pauses_at_real_rates()),
        "law.child": _children(),
        "law.others": _crowds(),
        "law.predecessors": _successors(),
    }
    cases = (LawCase(BY_ID[law], scenario) for law in LAWS for scenario in dict.fromkeys(scenarios[law]))
    return tuple(
        case for case in cases if case.scenario.time >= 0 and case.scenario.earlier >= 0 and case.is_valid
    )
