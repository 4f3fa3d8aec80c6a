"""Whole cases from bytes, and a repeatable stream of them."""

from collections.abc import Iterator
from itertools import chain, repeat
from random import Random

from motion_oracle import Case

from ..errors import InputError
from .dice import Dice
from .domain import Domain
from .script import Script

#: Far more than the choices of a case take.
_BYTES_PER_CASE = 4096
#: So many cases in a row without a wanted feature mean that it needs one which is not declared.
_MOST_MISSES = 2000


def case_from(choices: Iterator[int], domain: Domain) -> Case:
    return Case("generated", domain.repaired(Script(Dice(choices), domain).steps()))


def seeded_cases(domain: Domain, seed: int) -> Iterator[Case]:
    """Endless."""
    # As text, since Random takes an integer and its negative for the same seed.
    source, number, misses = Random(str(seed)), 0, 0
    while misses < _MOST_MISSES:
        case = case_from(chain(source.randbytes(_BYTES_PER_CASE), repeat(0)), domain)
        misses += 1
        if domain.is_wanted(case):
            number, misses = number + 1, 0
            yield Case(f"generated/{number}", case.steps)
    raise InputError(
        f"No case with {' or '.join(sorted(domain.wanted))} can be made from the other declared features."
    )
