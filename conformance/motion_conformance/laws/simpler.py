"""The simpler forms of a case, which triage's shrinker tries, and what a case has that could set a bug off."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from msgspec.structs import replace

from .case import LawCase, case_of
from .law import Law
from .program_law import TRANSFORMATIONS
from .scenario import EXACT_RATE, Scenario
from .simpler_programs import program_traits, simpler_programs

_PLAIN = Scenario()
#: A number up to this is also tried one less, and a greater one only halved.
_SMALL_NUMBER = 20
#: How many timings of its script a simpler program is tried with.
_RETIMINGS = 4


def simpler_cases(case: LawCase) -> Iterator[LawCase]:
    if isinstance(case.subject, Scenario):
        yield from _simpler_scenarios(case, case.subject)
        return
    for forms in simpler_programs(case.subject):
        candidates = (case_of(program, case.law) for program in forms)
        yield from islice((candidate for candidate in candidates if candidate.is_valid), _RETIMINGS)


def with_one_move_less(case: LawCase) -> Iterator[LawCase]:
    """The last move is left out first. Those that only build the program in another way stay, and do not count."""
    program = case.subject
    if isinstance(program, Scenario):
        return
    script = program.script
    moves = [index for index, move in enumerate(script) if not TRANSFORMATIONS[move.op].rebuilds]
    for index in reversed(moves) if len(moves) > 1 else ():
        shorter = case_of(replace(program, script=script[:index] + script[index + 1 :]))
        if shorter.is_valid:
            yield shorter


def _simpler_scenarios(case: LawCase, s: Scenario) -> Iterator[LawCase]:
    def valid(scenarios: Iterable[Scenario]) -> Iterator[LawCase]:
        cases = (LawCase(case.law, scenario) for scenario in scenarios)
        return (candidate for candidate in cases if candidate.is_valid)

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
    if not (isinstance(case.law, Law) and "time" in case.law.fields):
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


def traits(case: LawCase) -> list[str]:
    """What a case has that could set a bug off."""
    s = case.subject
    if not isinstance(s, Scenario):
        return program_traits(s)
    whose = "a sequence with " if s.inside == "outer" else ""
    own = case.law.trait if isinstance(case.law, Law) else ""
    present = {
        f"the kind {s.kind}": s.kind != "float",
        "an ease": s.ease != "Linear",
        f"the {s.ease.removeprefix('In').removeprefix('Out')} eases": s.ease not in ("Linear", "InQuad"),
        "a sequence": s.inside,
        "nesting": s.inside == "nested",
        "no duration": not s.duration,
        f"{whose}a delay": s.delay,
        f"{whose}loops": s.loops != 1,
        "pauses": s.gap,
        "no end": s.is_endless,
        f"{whose}{s.loop_type}": s.loop_type != "Restart",
        "a standstill": s.speed == 0,
        "going back": isinstance(case.law, Law) and case.law.goes_back(s),
        "times that need rounding": s.rate != EXACT_RATE,
    }
    return list(dict.fromkeys([*(trait for trait, has in present.items() if has), *filter(None, [own])]))
