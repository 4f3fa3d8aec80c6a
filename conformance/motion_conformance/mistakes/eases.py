"""Mistakes in the eases' formulas and constants."""

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.eases import Eases

TOPIC = Topic()


@TOPIC.add("sine-with-short-pi", "ease.sine", "The Sine eases use 3.14 for pi.")
class SineWithShortPi(Eases):
    def in_sine(self, x: float) -> float:
        return 1 - self.math.cos(x * 3.14 / 2)

    def out_sine(self, x: float) -> float:
        return self.math.sin(x * 3.14 / 2)

    def in_out_sine(self, x: float) -> float:
        return (1 - self.math.cos(x * 3.14)) / 2


@TOPIC.add("in-out-quad-is-smoothstep", "ease.quad", "InOutQuad here is smoothstep.")
class InOutQuadIsSmoothstep(Eases):
    def in_out_quad(self, x: float) -> float:
        return x * x * (3 - 2 * x)


@TOPIC.add(
    "in-out-cubic-wrong-factor",
    "ease.cubic",
    "The first half of InOutCubic has InOutQuad's factor, 2 instead of 4.",
)
class InOutCubicWrongFactor(Eases):
    def in_out_cubic(self, x: float) -> float:
        return 2 * x * x * x if x < 0.5 else super().in_out_cubic(x)


@TOPIC.add(
    "out-quart-wrong-sign",
    "ease.quart",
    "OutQuart adds its fourth power, as only the odd powers may, and so starts at 2.",
)
class OutQuartWrongSign(Eases):
    def out_quart(self, x: float) -> float:
        return 1 + self.math.pow(x - 1, 4)


@TOPIC.add("quint-is-quart", "ease.quint", "The Quint eases use the fourth power.")
class QuintIsQuart(Eases):
    in_quint = Eases.in_quart
    out_quint = Eases.out_quart
    in_out_quint = Eases.in_out_quart


@TOPIC.add(
    "expo-misses-its-ends",
    "ease.expo",
    "The Expo eases miss 0 or 1 by up to 0.001, because their ends are not special cases.",
)
class ExpoMissesItsEnds(Eases):
    def is_exact_expo(self, x: float, end: float) -> bool:
        return False


@TOPIC.add(
    "expo-rescaled",
    "ease.expo",
    "The Expo eases are rescaled to meet their ends smoothly, which moves them by up to 0.001.",
)
class ExpoRescaled(Eases):
    def in_expo(self, x: float) -> float:
        return (self.math.pow(2, 10 * x) - 1) / 1023

    def out_expo(self, x: float) -> float:
        return 1 - self.in_expo(1 - x)

    def in_out_expo(self, x: float) -> float:
        return self.in_expo(2 * x) / 2 if x < 0.5 else 1 - self.in_expo(2 - 2 * x) / 2


@TOPIC.add("out-circ-without-square", "ease.circ", "OutCirc here is a plain square root.")
class OutCircWithoutSquare(Eases):
    def out_circ(self, x: float) -> float:
        return self.math.sqrt(x)


@TOPIC.add("back-constant-rounded", "ease.back", "The Back eases overshoot with 1.7 instead of 1.70158.")
class BackConstantRounded(Eases):
    BACK_OVERSHOOT = 1.7


@TOPIC.add(
    "in-out-back-unscaled",
    "ease.in-out-back",
    "InOutBack overshoots too little: its constant is not multiplied by 1.525.",
)
class InOutBackUnscaled(Eases):
    IN_OUT_BACK_FACTOR = 1.0


@TOPIC.add(
    "elastic-period-too-long",
    "ease.elastic",
    "InElastic and OutElastic swing with a period of 0.4 instead of 0.3.",
)
class ElasticPeriodTooLong(Eases):
    ELASTIC_PERIOD = 4.0


@TOPIC.add(
    "in-out-elastic-period-too-short",
    "ease.in-out-elastic",
    "InOutElastic swings with a period of 0.3 instead of 0.45.",
)
class InOutElasticPeriodTooShort(Eases):
    IN_OUT_ELASTIC_PERIOD = 3.0


@TOPIC.add(
    "elastic-misses-its-ends",
    "ease.elastic",
    "The Elastic eases miss 0 or 1 by up to 0.0005, because their ends are not special cases.",
)
class ElasticMissesItsEnds(Eases):
    def is_exact_elastic(self, x: float) -> bool:
        return False


@TOPIC.add("bounce-constant-rounded", "ease.bounce", "The Bounce eases use 7.56 instead of 7.5625.")
class BounceConstantRounded(Eases):
    BOUNCE_STIFFNESS = 7.56


@TOPIC.add(
    "bounce-lacks-last-arc",
    "ease.bounce",
    "The Bounce eases stay flat where their last, smallest bounce should be.",
)
class BounceLacksLastArc(Eases):
    def out_bounce(self, x: float) -> float:
        return super().out_bounce(x) if x < 2.5 / 2.75 else 1.0
