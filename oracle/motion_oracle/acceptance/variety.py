"""Finds draws that are more alike than chance allows. docs/acceptance.md derives the risk of a false alarm.

Every check looks at a series of coincidences, each of which involves one draw that no earlier one did. So each
has a known greatest chance whatever came before, which is all that `_first_beyond_chance` needs.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from ..rules.ids import rule
from ..rules.kinds import Scrambled
from .draws import Draw, Factor

#: A conforming generator fails one check with a chance of at most 2 to the minus this.
CERTAINTY_BITS = 50
#: Added to the chance that two draws agree, for generators with few bits and for hashes that collide.
COARSENESS = 2.0**-8
#: A shake's draw shows too little to count when the write leaves it this uncertain.
_GREATEST_ERROR = 1 / 16
#: Times closer than this, in seconds or as a share of the time, count as one.
_LEAST_GAP, _LEAST_RELATIVE_GAP = 1e-3, 1e-6
#: Enough to be sure even with an alphabet of two, and more would only take time.
_MOST_NEIGHBOURS = 128
_AXES = "xyz"


class Lack(NamedTuple):
    #: The write by which it is certain.
    draw: Draw
    expected: str
    actual: str


class _Trial(NamedTuple):
    """A coincidence that could have happened, and the greatest chance of it."""

    happened: bool
    chance: float
    draw: Draw


class _Check(NamedTuple):
    expected: str
    #: What the coincidence is. It is followed by "in 9 of 9 tries".
    coincidence: str
    trials: Iterable[_Trial]


@rule("random.varies")
def first_lack_of_variety(draws: list[Draw]) -> Lack | None:
    # Shakes of different widths, and scrambles of different alphabets, may share their draws.
    for alike in _grouped(draws, lambda draw: len(draw.factors) or getattr(draw.value, "alphabet", "")):
        series = [_at_distinct_times(of_seed) for of_seed in _grouped(alike, lambda draw: draw.seed)]
        for check in _checks(series):
            if lack := _first_beyond_chance(check):
                return lack
        if lack := _unused_characters([draw for of_seed in series for draw in of_seed]):
            return lack
    return None


def _checks(series: list[list[Draw]]) -> Iterator[_Check]:
    """`series` has a list for each seed, in order of time."""
    for draws in series:
        yield from _comparisons("other draws at another time", "as at the time before", list(pairwise(draws)))
        same_progress = [
            pair for same in _grouped(draws, lambda d: (d.motion, d.value)) for pair in pairwise(same)
        ]
        yield from _comparisons(
            "other draws at another time", "as at the same progress before", same_progress
        )
    every = [draw for draws in series for draw in draws]
    by_seeds: dict[tuple[int, int], list[tuple[Draw, Draw]]] = {}
    for at_once in _grouped(every, lambda draw: draw.time):
        for first, second in pairwise(at_once):
            by_seeds.setdefault((first.seed, second.seed), []).append((first, second))
    for (seed, other_seed), pairs in by_seeds.items():
        yield from _comparisons(
            "other draws with another seed", f"with seed {other_seed} as with {seed}", pairs
        )
    yield from _within_writes(every)


def _comparisons(expected: str, how: str, pairs: list[tuple[Draw, Draw]]) -> Iterator[_Check]:
    if not pairs:
        return
    width = len(pairs[0][0].factors)
    for axis in range(width):
        trials = [_factors_agree(a.factors[axis], b.factors[axis], _later(a, b)) for a, b in pairs]
        yield _Check(expected, f"the same draw{_for_axis(axis, width)} {how}", filter(None, trials))
    if not width:
        # A generator may count the characters from the start of the tail, or by their place in the text.
        for direction in (1, -1):
            yield _Check(
                expected, f"the same characters {how}", [_tails_agree(a, b, direction) for a, b in pairs]
            )


def _within_writes(draws: list[Draw]) -> Iterator[_Check]:
    width = len(draws[0].factors)
    if not width:
        chance = _commonest_share(draws[0])
        neighbours = (_Trial(a == b, chance, draw) for draw in draws for a, b in pairwise(draw.tail))
        repeats = islice(neighbours, _MOST_NEIGHBOURS)
        yield _Check(
            "a draw of its own for each character", "a character the same as the one before", repeats
        )
        return
    for i, j in combinations(range(width), 2):
        trials = [_factors_agree(draw.factors[i], draw.factors[j], draw) for draw in draws]
        same = f"the same draw for {_AXES[i]} and {_AXES[j]}"
        yield _Check("a draw of its own for each component", same, filter(None, trials))
    clear = [(factor, draw) for draw in draws for factor in draw.factors if factor.error <= _GREATEST_ERROR]
    # The last chance is ½ for uniform draws. Taking more lets a generator favour the middle somewhat.
    for lo, hi, chance in ((0.0, 1.0, 0.5), (-1.0, 0.0, 0.5), (-0.5, 0.5, 0.75)):
        inside = [
            _Trial(lo - f.error <= f.estimate <= hi + f.error, chance + 2 * f.error + COARSENESS, draw)
            for f, draw in clear
        ]
        yield _Check("draws from all of -1 … 1", f"a draw within {lo:g} … {hi:g}", inside)


def _factors_agree(a: Factor, b: Factor, draw: Draw) -> _Trial | None:
    if max(a.error, b.error) > _GREATEST_ERROR:
        return None
    # The true draws are then within twice the errors of each other, and a draw's density is ½.
    return _Trial(a.may_equal(b), 2 * (a.error + b.error) + COARSENESS, draw)


def _tails_agree(a: Draw, b: Draw, direction: int) -> _Trial:
    length = min(len(a.tail), len(b.tail))
    agree = a.tail[::direction][:length] == b.tail[::direction][:length]
    return _Trial(agree, _commonest_share(a) ** length + COARSENESS, _later(a, b))


def _commonest_share(draw: Draw) -> float:
    """The greatest chance of one character. A custom alphabet may have the same one several times."""
    assert isinstance(draw.value, Scrambled)
    return _share_of_commonest(draw.value.alphabet)


@lru_cache(maxsize=64)
def _share_of_commonest(alphabet: str) -> float:
    return max(Counter(alphabet).values()) / len(alphabet)


def _first_beyond_chance(check: _Check) -> Lack | None:
    """Bets on the coincidences, at odds that are fair or worse if the generator conforms.

    One bettor stakes everything each time, and one stakes half. Each starts with half a unit. By Ville's
    inequality, the chance that they ever hold 2ⁿ units is at most 2⁻ⁿ. Their holdings are kept as logarithms.
    """
    bold = careful = -1.0
    hits, latest = 0, None
    for tries, (happened, chance, draw) in enumerate(check.trials, start=1):
        latest = _later(latest or draw, draw)
        if happened:
            hits, gain = hits + 1, -math.log2(min(chance, 1.0))
            bold, careful = bold + gain, careful + gain - 1
        else:
            bold, careful = -math.inf, careful - 1
        if max(bold, careful) >= CERTAINTY_BITS:
            return Lack(latest, check.expected, f"{check.coincidence}, in {hits} of {tries} tries")
    return None


def _unused_characters(draws: list[Draw]) -> Lack | None:
    value = draws[0].value
    if not isinstance(value, Scrambled):
        return None
    drawn = "".join(draw.tail for draw in draws)
    unused = sorted(set(value.alphabet) - set(drawn))
    size = len(set(value.alphabet))
    # The chance that these stay unused, times the number of such sets, times the number of their sizes.
    log_chance = len(drawn) * math.log2(1 - len(unused) / len(value.alphabet))
    if log_chance + math.log2(math.comb(size, len(unused)) * size) > -CERTAINTY_BITS:
        return None
    latest = max(draws, key=lambda draw: draw.order)
    return Lack(
        latest, "draws from the whole alphabet", f"none of {''.join(unused)} in {len(drawn)} characters"
    )


def _at_distinct_times(draws: list[Draw]) -> list[Draw]:
    kept: list[Draw] = []
    for draw in sorted(draws, key=lambda draw: draw.time.lo):
        if not kept or draw.time.lo - kept[-1].time.hi >= max(
            _LEAST_GAP, _LEAST_RELATIVE_GAP * abs(draw.time.lo)
        ):
            kept.append(draw)
    return kept


def _grouped(draws: Iterable[Draw], key: Callable[[Draw], Hashable]) -> list[list[Draw]]:
    groups: dict[Hashable, list[Draw]] = {}
    for draw in draws:
        groups.setdefault(key(draw), []).append(draw)
    return list(groups.values())


def _later(a: Draw, b: Draw) -> Draw:
    return a if a.order > b.order else b


def _for_axis(axis: int, width: int) -> str:
    return f" for {_AXES[axis]}" if width > 1 else ""
