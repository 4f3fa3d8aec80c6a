"""Mistakes in a shake, and in the random numbers that it and a scramble draw."""

import string

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.components import ComponentTween
from motion_conformance.port.randomness import Randomness
from motion_conformance.port.text import TextTween

TOPIC = Topic()


@TOPIC.add(
    "shake-without-wave",
    "value.shake",
    "A shake dies down, but does not follow the sine wave of its frequency.",
)
class ShakeWithoutWave(ComponentTween):
    def shake_value(self, progress: float) -> list[float]:
        if self.components[0].is_at_rest(progress):
            return self.start
        decay = float(self.components[0].decay(self.math.number(progress)))
        return [a + b * decay * r for a, b, r in zip(self.start, self.end, self.shake_factors(), strict=True)]


@TOPIC.add("shake-without-damping", "value.shake", "A shake ignores its damping ratio.")
class ShakeWithoutDamping(ComponentTween):
    def shake_value(self, progress: float) -> list[float]:
        for component in self.components:
            component.values.damping_ratio = 0.0
        return super().shake_value(progress)


@TOPIC.add(
    "draws-from-a-stream",
    "random.repeats",
    "Each write takes the next numbers of a generator, whatever the time.",
)
class DrawsFromAStream(Randomness):
    writes = 0

    def numbers(self, time: float, count: int) -> list[float]:
        self.writes += 1
        return super().numbers(self.writes, count)


@TOPIC.add(
    "draws-on-each-new-time",
    "random.repeats",
    "New numbers are drawn whenever the time changes, so none comes back.",
)
class DrawsOnEachNewTime(Randomness):
    changes = 0
    last_time = 0.0

    def numbers(self, time: float, count: int) -> list[float]:
        if time != self.last_time:
            self.changes, self.last_time = self.changes + 1, time
        return super().numbers(self.changes, count)


@TOPIC.add(
    "draws-never-vary",
    "random.varies",
    "The random numbers come from the seed alone, and never change with time.",
)
class DrawsNeverVary(Randomness):
    def numbers(self, time: float, count: int) -> list[float]:
        return super().numbers(0.0, count)


@TOPIC.add("seed-ignored", "random.varies", "The seed makes no difference to the random numbers.")
class SeedIgnored(Randomness):
    def __init__(self, seed: int) -> None:
        super().__init__(0)


@TOPIC.add("seed-is-signed", "random.varies", "A seed of 2³¹ or more is clamped to a signed integer.")
class SeedIsSigned(Randomness):
    def __init__(self, seed: int) -> None:
        super().__init__(min(seed, 2**31 - 1))


@TOPIC.add(
    "shake-draws-by-progress", "random.varies", "A shake draws by its progress, so every loop shakes alike."
)
class ShakeDrawsByProgress(ComponentTween):
    def shake_value(self, progress: float) -> list[float]:
        self.time = progress
        return super().shake_value(progress)


@TOPIC.add("axes-shake-alike", "random.varies", "One random number moves all the axes of a shake.")
class AxesShakeAlike(ComponentTween):
    def shake_factors(self) -> list[float]:
        return super().shake_factors()[:1] * len(self.components)


@TOPIC.add("shake-is-one-sided", "random.varies", "A shake draws from 0 to 1 instead of from -1 to 1.")
class ShakeIsOneSided(ComponentTween):
    def shake_factors(self) -> list[float]:
        return self.random.numbers(self.time, len(self.components))


@TOPIC.add(
    "scramble-repeats-a-character", "random.varies", "One random character fills the whole of a scramble."
)
class ScrambleRepeatsACharacter(TextTween):
    def scrambled(self, count: int) -> str:
        return super().scrambled(1) * count


@TOPIC.add(
    "alphabet-one-short", "random.varies", "A scramble never draws the last character of its alphabet."
)
class AlphabetOneShort(TextTween):
    def alphabet(self) -> str:
        return super().alphabet()[:-1] or super().alphabet()


@TOPIC.add("all-lacks-digits", "random.varies", "The alphabet All has letters only.")
class AllLacksDigits(TextTween):
    def alphabet(self) -> str:
        return string.ascii_letters if self.values.scramble == "All" else super().alphabet()
