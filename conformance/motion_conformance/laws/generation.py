"""Random cases, within what an adapter declares."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from motion_oracle import EASES

from ..protocol.features import Capabilities
from .case import LawCase
from .errors import UnsuitedError
from .law import Law
from .program_generation import random_program
from .program_law import ProgramLaw
from .scenario import Scenario
from .trial import Trial
from .trial_runner import TrialRunner

#: A law that has no new case in this many tries is out of the adapter's reach.
_MOST_TRIES = 1000


def generated_trials(laws: Sequence[Law | ProgramLaw], runner: TrialRunner, seed: int) -> Iterator[Trial]:
    """No case comes twice. The same seed and hello give the same cases."""
    dice, left = random.Random(seed), list(laws)
    seen: set[str] = set()
    while left:
        (law,) = dice.choices(left, [law.weight for law in left])
        for _ in range(_MOST_TRIES):
            with suppress(UnsuitedError):
                if isinstance(law, Law):
                    case = LawCase(law, _scenario(law, runner.capabilities, dice))
                else:
                    case = LawCase(law, random_program(law, runner.capabilities.for_programs, dice))
                if not (trial := runner.trial(case)).is_ruled_out and case.id not in seen:
                    seen.add(case.id)
                    yield trial
                    break
        else:
            left.remove(law)


def _scenario(law: Law, capabilities: Capabilities, dice: random.Random) -> Scenario:
    def of_use(**fields: Any) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if name in law.fields}

    def declared(plain: str, prefix: str, *others: str) -> list[str]:
        return [plain, *(name for name in others if prefix + name in capabilities.features)]

    kind = dice.choice([*["float"] * 6, *declared("double", "kind.", "int", "long", "punch")])
    unit = 20 if kind in ("int", "long") else dice.choice((0.5, 1, 10))
    delay, loops = dice.choice((0, 0, 0, 1, 2, 3, 5)), dice.choice((1, 1, 2, 2, 3, 3, 4, -1))
    inside = (
        dice.choice(("", "", "", "", "child", "nested", "outer"))
        if "sequence" in capabilities.features
        else ""
    )
    drawn = of_use(
        kind=kind,
        start=float(dice.randint(-12, 12) * unit),
        end=float(dice.randint(-12, 12) * unit),
        ease=dice.choice([ease for ease in EASES if ease in capabilities.eases] or EASES),
        duration=dice.choice((0, 4, 4, 4, 5, 5, 6, 6, 7, 8)),
        delay=delay,
        delay_type=dice.choice(declared("FirstLoop", "delay.", "EveryLoop")) if delay else "FirstLoop",
        loops=loops,
        loop_type=dice.choice(declared("Restart", "loop.", "Flip", "Yoyo", "Incremental")),
        inside=inside,
        place=dice.randint(0, 4) if inside in ("child", "nested") else 0,
        speed=dice.choice((0, 0.25, 0.5, 2, 3, 4, -1, -2)),
        count=dice.choice((1, 1, 1, 2, 3, 8)),
        newer=dice.random() < 0.4,
    )
    motion = Scenario(way=dice.choice(("", "", *law.ways)), **drawn)
    last = motion.lead + 4 * motion.period if motion.is_endless else motion.length
    time, earlier = dice.randint(0, last + 1), dice.randint(0, last + 1)
    motion = replace(motion, **of_use(time=time, earlier=earlier))
    return law.suited(motion, dice)
