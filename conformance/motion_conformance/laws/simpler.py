"""The simpler forms of a case, which triage's shrinker tries, and what a case has that could set a bug off."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from .case import LawCase
from .scenario import EXACT_RATE, Scenario

_PLAIN = Scenario()
#: A number up to this is also tried one less, and a greater one only halved.
_SMALL_NUMBER = 20


def simpler_cases(case: LawCase) -> Iterator[LawCase]:
    def valid(scenarios: Iterable[Scenario]) -> Iterator[LawCase]:
        cases = (LawCase(case.law, scenario) for scenario in scenarios)
        return (candidate for candidate in cases if candidate.is_valid)

    s = case.scenario
    for change in _simpler_motions(s):
        if (motion := replace(s, **change)) != s:
            yield from valid(_retimed(s, motion, case))
    for field in ("earlier", "time"):
        now = getattr(s, field)
        times = (0, now - 2 * s.period, now - s.period, now // 2, now - 1)
        yield from valid(replace(s, **{field: time}) for time in times if 0 <= time < now)


def _simpler_motions(s: Scenario) -> Iterator[dict[str, Any]]:
    """Each change leads towards the default scenario, so shrinking ends."""
    # First, since it makes every later try cheaper. Some laws take only a count that 6 divides.
    yield from (
        {"count": count} for count in (6, s.count // 12 * 6, *_smaller(s.count)) if 0 < count < s.count
    )
    for fields in (
        ("inside", "place"),
        ("kind", "start", "end"),
        ("delay", "delay_type"),
        ("loops", "loop_type"),
        ("way", "newer"),
        *((field,) for field in ("ease", "loop_type", "delay_type", "place", "newer", "rate", "duration")),
    ):
        yield {field: getattr(_PLAIN, field) for field in fields}
    yield {"start": 0.0, "end": 100.0 if s.is_whole else 1.0}
    if s.inside:
        yield {"inside": "child"}
    if s.ease != "Linear":
        yield {"ease": "InQuad"}
    yield from ({"loops": loops} for loops in _smaller(5 if s.is_endless else s.loops))
    if s.speed > 0:
        yield {"speed": 2.0}


def _smaller(number: int) -> list[int]:
    near = (number - 2, number - 1) if number <= _SMALL_NUMBER else ()
    return [smaller for smaller in (1, 2, 3, 4, number // 2, *near) if 0 < smaller < number]


def _retimed(old: Scenario, new: Scenario, case: LawCase) -> Iterator[Scenario]:
    """The new motion with the same place in its loops, with the old times, and then in the middle of each loop."""
    if "time" not in case.law.fields:
        yield new
        return

    def moved(time: int) -> int:
        if not old.duration or time < old.lead:
            return min(time, new.lead)
        if not old.runs_past(time) and not new.is_endless:
            return new.length + time - old.length
        loop, frames = divmod(time - old.lead, old.period)
        loop = loop if new.is_endless else min(loop, new.loops - 1)
        return new.lead + loop * new.period + frames * new.duration // old.duration

    earlier = old.earlier and moved(old.earlier)
    yield replace(new, time=moved(old.time), earlier=earlier)
    yield replace(new, time=moved(old.time))
    yield new
    for loop in range(3):
        yield replace(new, time=new.lead + loop * new.period + 2, earlier=earlier)


def traits(s: Scenario) -> list[str]:
    """What a case has that could set a bug off. Cases with all the traits of a shrunk one count as its bug."""
    present = {
        f"the kind {s.kind}": s.kind != "float",
        "an ease": s.ease != "Linear",
        s.ease: s.ease not in ("Linear", "InQuad"),
        "no duration": not s.duration,
        "a delay": s.delay,
        "pauses": s.gap,
        "loops": s.loops != 1,
        "no end": s.is_endless,
        s.loop_type: s.loop_type != "Restart",
        "a sequence": s.inside,
        "nesting": s.inside == "nested",
        "the timing on the sequence": s.inside == "outer",
        "times that need rounding": s.rate != EXACT_RATE,
        "a standstill": s.speed == 0,
        "a rewind": s.speed < 0,
        "newer motions": s.newer,
    }
    return [trait for trait, has in present.items() if has]
