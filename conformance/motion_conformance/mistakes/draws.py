"""Mistakes in a shake, and in the random numbers that it and a scramble draw."""

import string

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.components import ComponentTween
from motion_conformance.port.randomness import Randomness
from motion_conformance.port.text import TextTween


class ShakeWithoutWave(ComponentTween, Mistaken, rule="value.shake"):
    """A shake dies down, but does not follow the sine wave of its frequency."""

    def shake_value(self, progress: float) -> list[float]:
        if self.components[0].is_at_rest(progress):
            return self.start
        decay = float(self.components[0].decay(self.math.number(progress)))
        return [a + b * decay * r for a, b, r in zip(self.start, self.end, self.shake_factors(), strict=True)]


class ShakeWithoutDamping(ComponentTween, Mistaken, rule="value.shake"):
    """A shake ignores its damping ratio."""

    def shake_value(self, progress: float) -> list[float]:
        for component in self.components:
            component.values.damping_ratio = 0.0
        return super().shake_value(progress)


class DrawsFromAStream(Randomness, Mistaken, rule="random.repeats"):
    """Each write takes the next numbers of a generator, whatever the time."""

    writes = 0

    def numbers(self, time: float, count: int) -> list[float]:
        self.writes += 1
        return super().numbers(self.writes, count)


class DrawsOnEachNewTime(Randomness, Mistaken, rule="random.repeats"):
    """New numbers are drawn whenever the time changes, so none comes back."""

    changes = 0
    last_time = 0.0

    def numbers(self, time: float, count: int) -> list[float]:
        if time != self.last_time:
            self.changes, self.last_time = self.changes + 1, time
        return super().numbers(self.changes, count)


class DrawsNeverVary(Randomness, Mistaken, rule="random.varies"):
    """The random numbers come from the seed alone, and never change with time."""

    def numbers(self, time: float, count: int) -> list[float]:
        return super().numbers(0.0, count)


class SeedIgnored(Randomness, Mistaken, rule="random.varies"):
    """The seed makes no difference to the random numbers."""

    def __init__(self, seed: int) -> None:
        super().__init__(0)


class SeedIsSigned(Randomness, Mistaken, rule="random.varies"):
    """A seed of 2³¹ or more is clamped to a signed integer."""

    def __init__(self, seed: int) -> None:
        super().__init__(min(seed, 2**31 - 1))


class ShakeDrawsByProgress(ComponentTween, Mistaken, rule="random.varies"):
    """A shake draws by its progress, so every loop shakes alike."""

    def shake_value(self, progress: float) -> list[float]:
        self.time = progress
        return super().shake_value(progress)


class AxesShakeAlike(ComponentTween, Mistaken, rule="random.varies"):
    """One random number moves all the axes of a shake."""

    def shake_factors(self) -> list[float]:
        return super().shake_factors()[:1] * len(self.components)


class ShakeIsOneSided(ComponentTween, Mistaken, rule="random.varies"):
    """A shake draws from 0 to 1 instead of from -1 to 1."""

    def shake_factors(self) -> list[float]:
        return self.random.numbers(self.time, len(self.components))


class ScrambleRepeatsACharacter(TextTween, Mistaken, rule="random.varies"):
    """One random character fills the whole of a scramble."""

    def scrambled(self, count: int) -> str:
        return super().scrambled(1) * count


class AlphabetOneShort(TextTween, Mistaken, rule="random.varies"):
    """A scramble never draws the last character of its alphabet."""

    def alphabet(self) -> str:
        return super().alphabet()[:-1] or super().alphabet()


class AllLacksDigits(TextTween, Mistaken, rule="random.varies"):
    """The alphabet All has letters only."""

    def alphabet(self) -> str:
        return string.ascii_letters if self.values.scramble == "All" else super().alphabet()
