"""Judges the draws of shakes and scrambles over a whole trace: they must repeat, and they must vary.

Each write's own envelope or alphabet is judged as it comes, in `written`.
"""

import math
from collections.abc import Hashable

from msgspec import Struct

from ..model import Create
from ..numbers.enclosure import Enclosure
from ..rules.ids import rule
from ..rules.kinds import Scrambled, Shaken, Value
from ..rules.motion import Motion
from ..trace import WireValue
from .draws import Draw, Factor, factors_of
from .variety import first_lack_of_variety
from .written import reported_text


class RandomFault(Struct, frozen=True):
    #: The place of the write at which the fault shows, as it was given to `Draws.add`.
    place: object
    motion: str
    rule: str
    expected: str
    actual: str


class Draws:
    """`resolution` is that of a library that rounds what it writes."""

    def __init__(self, resolution: float = 0.0) -> None:
        self._resolution = resolution
        self._draws: list[Draw] = []
        #: For each draw, a key that two draws share only if their times surely have the same bits.
        self._instants: list[Hashable] = []
        #: By motion, the time and the instant of its latest write.
        self._latest: dict[str, tuple[Enclosure, Hashable]] = {}

    def add(
        self,
        motion: Motion[Enclosure],
        time: Enclosure,
        value: Value[Enclosure] | None,
        reported: WireValue | None,
        place: object,
        still: bool = False,
    ) -> None:
        """Takes a write that `admits` has accepted. `still` says that the time is that of the motion's last write."""
        instant = self._instant(motion.name, time, still)
        self._latest[motion.name] = (time, instant)
        if not isinstance(value, Shaken | Scrambled) or reported is None:
            return
        assert isinstance(motion.given, Create)
        write = (len(self._draws), place, motion.name, motion.given.seed, time, value, reported)
        if isinstance(value, Shaken):
            self._draws.append(Draw(*write, factors=factors_of(value, reported, self._resolution)))
        else:
            self._draws.append(Draw(*write, tail=str(reported)[len(value.shown) :]))
        self._instants.append(instant)

    def fault(self) -> RandomFault | None:
        if not self._draws:
            return None
        if unrepeated := self._first_unrepeated():
            return unrepeated
        if lack := first_lack_of_variety(self._draws):
            return RandomFault(lack.draw.place, lack.draw.motion, "random.varies", lack.expected, lack.actual)
        return None

    def _instant(self, name: str, time: Enclosure, still: bool) -> Hashable:
        if time.lo == time.hi:
            # Adding a zero to −0 changes its bits, and an enclosure does not follow that.
            return object() if time.lo == 0 and math.copysign(1, time.lo) < 0 else time.lo
        before, instant = self._latest.get(name, (None, None))
        return instant if still and before and before.lo <= time.hi and time.lo <= before.hi else object()

    @rule("random.repeats")
    def _first_unrepeated(self) -> RandomFault | None:
        # Of the earlier draws with the same seed and time, the last is kept, and the one that shows the most.
        earlier: dict[Hashable, tuple[Draw, Draw]] = {}
        for draw, instant in zip(self._draws, self._instants, strict=True):
            value = draw.value
            shape = (
                len(value.swing)
                if isinstance(value, Shaken)
                else (value.alphabet, len(value.shown), value.count)
            )
            clearest, last = earlier.get(key := (draw.seed, instant, shape), (draw, draw))
            for other in (clearest, last):
                if draw.tail != other.tail or not all(map(Factor.may_equal, draw.factors, other.factors)):
                    return _unrepeated(other, draw)
            earlier[key] = (min(clearest, draw, key=lambda one: sum(f.error for f in one.factors)), draw)
        return None


def _unrepeated(first: Draw, second: Draw) -> RandomFault:
    written = reported_text(first.reported)
    if (first.motion, first.value) == (second.motion, second.value):
        expected = f"{written}, as it wrote before at this very time"
    else:
        expected = f"the same draws as when {first.motion} wrote {written}, with the same seed and time"
    return RandomFault(
        second.place, second.motion, "random.repeats", expected, reported_text(second.reported)
    )
