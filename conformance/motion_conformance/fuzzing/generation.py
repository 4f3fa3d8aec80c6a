"""The Hypothesis strategy for whole cases, and a repeatable stream of what it gives."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from hypothesis import HealthCheck, Verbosity, given, settings
from hypothesis import strategies as st

from motion_oracle import Case

from ..errors import InputError
from .dice import Dice
from .domain import Domain
from .script import Script

#: Far more than the choices of a case take. One that runs out is passed over.
_BYTES_PER_CASE = 4096
#: So many cases in a row without a wanted feature mean that it needs one which is not declared.
_MOST_MISSES = 2000
#: A draw costs Hypothesis more than a step costs the oracle, so choices are drawn several at a time.
_CHOICES = st.binary(min_size=32, max_size=32)


@st.composite
def cases_within(draw: st.DrawFn, domain: Domain) -> Case:
    dice = Dice(chain.from_iterable(iter(lambda: draw(_CHOICES), None)))
    return Case("generated", domain.repaired(Script(dice, domain).steps()))


def seeded_cases(domain: Domain, seed: int) -> Iterator[Case]:
    """Endless. The strategy is fed bytes, as Hypothesis's own search also depends on which modules are loaded."""
    drawn: list[Case] = []

    @settings(
        database=None, deadline=None, suppress_health_check=list(HealthCheck), verbosity=Verbosity.quiet
    )
    @given(cases_within(domain))
    def keep(case: Case) -> None:
        drawn.append(case)

    feed = keep.hypothesis.fuzz_one_input  # type: ignore[attr-defined]
    # As text, since Random takes an integer and its negative for the same seed.
    source, number, misses = Random(str(seed)), 0, 0
    while misses < _MOST_MISSES:
        feed(source.randbytes(_BYTES_PER_CASE))
        misses += 1
        if drawn and domain.is_wanted(case := drawn.pop()):
            number, misses = number + 1, 0
            yield Case(f"generated/{number}", case.steps)
    raise InputError(
        f"No case with {' or '.join(sorted(domain.wanted))} can be made from the other declared features."
    )
