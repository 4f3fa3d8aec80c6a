"""Mistakes in the eases' formulas and constants."""

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.eases import Eases


class SineWithShortPi(Eases, Mistaken, rule="ease.sine"):
    """The Sine eases use 3.14 for pi."""

    def in_sine(self, x: float) -> float:
        return 1 - self.math.cos(x * 3.14 / 2)

    def out_sine(self, x: float) -> float:
        return self.math.sin(x * 3.14 / 2)

    def in_out_sine(self, x: float) -> float:
        return (1 - self.math.cos(x * 3.14)) / 2


class InOutQuadIsSmoothstep(Eases, Mistaken, rule="ease.quad"):
    """InOutQuad here is smoothstep."""

    def in_out_quad(self, x: float) -> float:
        return x * x * (3 - 2 * x)


class InOutCubicWrongFactor(Eases, Mistaken, rule="ease.cubic"):
    """The first half of InOutCubic has InOutQuad's factor, 2 instead of 4."""

    def in_out_cubic(self, x: float) -> float:
        return 2 * x * x * x if x < 0.5 else super().in_out_cubic(x)


class OutQuartWrongSign(Eases, Mistaken, rule="ease.quart"):
    """OutQuart adds its fourth power, as only the odd powers may, and so starts at 2."""

    def out_quart(self, x: float) -> float:
        return 1 + self.math.pow(x - 1, 4)


class QuintIsQuart(Eases, Mistaken, rule="ease.quint"):
    """The Quint eases use the fourth power."""

    in_quint = Eases.in_quart
    out_quint = Eases.out_quart
    in_out_quint = Eases.in_out_quart


class ExpoMissesItsEnds(Eases, Mistaken, rule="ease.expo"):
    """The Expo eases miss 0 or 1 by up to 0.001, because their ends are not special cases."""

    def is_exact_expo(self, x: float, end: float) -> bool:
        return False


class ExpoRescaled(Eases, Mistaken, rule="ease.expo"):
    """The Expo eases are rescaled to meet their ends smoothly, which moves them by up to 0.001."""

    def in_expo(self, x: float) -> float:
        return (self.math.pow(2, 10 * x) - 1) / 1023

    def out_expo(self, x: float) -> float:
        return 1 - self.in_expo(1 - x)

    def in_out_expo(self, x: float) -> float:
        return self.in_expo(2 * x) / 2 if x < 0.5 else 1 - self.in_expo(2 - 2 * x) / 2


class OutCircWithoutSquare(Eases, Mistaken, rule="ease.circ"):
    """OutCirc here is a plain square root."""

    def out_circ(self, x: float) -> float:
        return self.math.sqrt(x)


class BackConstantRounded(Eases, Mistaken, rule="ease.back"):
    """The Back eases overshoot with 1.7 instead of 1.70158."""

    BACK_OVERSHOOT = 1.7


class InOutBackUnscaled(Eases, Mistaken, rule="ease.in-out-back"):
    """InOutBack overshoots too little: its constant is not multiplied by 1.525."""

    IN_OUT_BACK_FACTOR = 1.0


class ElasticPeriodTooLong(Eases, Mistaken, rule="ease.elastic"):
    """InElastic and OutElastic swing with a period of 0.4 instead of 0.3."""

    ELASTIC_PERIOD = 4.0


class InOutElasticPeriodTooShort(Eases, Mistaken, rule="ease.in-out-elastic"):
    """InOutElastic swings with a period of 0.3 instead of 0.45."""

    IN_OUT_ELASTIC_PERIOD = 3.0


class ElasticMissesItsEnds(Eases, Mistaken, rule="ease.elastic"):
    """The Elastic eases miss 0 or 1 by up to 0.0005, because their ends are not special cases."""

    def is_exact_elastic(self, x: float) -> bool:
        return False


class BounceConstantRounded(Eases, Mistaken, rule="ease.bounce"):
    """The Bounce eases use 7.56 instead of 7.5625."""

    BOUNCE_STIFFNESS = 7.56


class BounceLacksLastArc(Eases, Mistaken, rule="ease.bounce"):
    """The Bounce eases stay flat where their last, smallest bounce should be."""

    def out_bounce(self, x: float) -> float:
        return super().out_bounce(x) if x < 2.5 / 2.75 else 1.0
