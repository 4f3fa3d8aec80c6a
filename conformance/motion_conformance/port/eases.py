"""The 31 eases, in the forms published at easings.net. None clamps its argument.

Each `x` comes from `Arithmetic.number`, so in binary32 every operation below is rounded.
"""

import re
from collections.abc import Callable
from functools import cache

from motion_conformance.port.settings import Settings

Ease = Callable[[float], float]


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Eases:
    BACK_OVERSHOOT = 1.70158
    IN_OUT_BACK_FACTOR = 1.525
    ELASTIC_PERIOD = 3.0
    IN_OUT_ELASTIC_PERIOD = 4.5
    BOUNCE_STIFFNESS = 7.5625
    BOUNCE_SPAN = 2.75
    BOUNCE_ARCS = ((1.0, 0.0, 0.0), (2.0, 1.5, 0.75), (2.5, 2.25, 0.9375), (2.75, 2.625, 0.984375))
    """Where each arc ends, where it turns, and its value there. The last goes on past its end."""

    def __init__(self, settings: Settings) -> None:
        self.math = settings.arithmetic

    def named(self, name: str) -> Ease:
        """The ease called `name`, such as "InOutQuad"."""
        ease: Ease = getattr(self, _snake_case(name))
        return ease

    def linear(self, x: float) -> float:
        return x

    def in_sine(self, x: float) -> float:
        return 1 - self.math.cos(x * self.math.pi / 2)

    def out_sine(self, x: float) -> float:
        return self.math.sin(x * self.math.pi / 2)

    def in_out_sine(self, x: float) -> float:
        return (1 - self.math.cos(x * self.math.pi)) / 2

    def in_quad(self, x: float) -> float:
        return x * x

    def out_quad(self, x: float) -> float:
        return 1 - (1 - x) * (1 - x)

    def in_out_quad(self, x: float) -> float:
        return 2 * x * x if x < 0.5 else 1 - self.math.pow(2 - 2 * x, 2) / 2

    def in_cubic(self, x: float) -> float:
        return x * x * x

    def out_cubic(self, x: float) -> float:
        return 1 - self.math.pow(1 - x, 3)

    def in_out_cubic(self, x: float) -> float:
        return 4 * x * x * x if x < 0.5 else 1 - self.math.pow(2 - 2 * x, 3) / 2

    def in_quart(self, x: float) -> float:
        return x * x * x * x

    def out_quart(self, x: float) -> float:
        return 1 - self.math.pow(1 - x, 4)

    def in_out_quart(self, x: float) -> float:
        return 8 * x * x * x * x if x < 0.5 else 1 - self.math.pow(2 - 2 * x, 4) / 2

    def in_quint(self, x: float) -> float:
        return x * x * x * x * x

    def out_quint(self, x: float) -> float:
        return 1 - self.math.pow(1 - x, 5)

    def in_out_quint(self, x: float) -> float:
        return 16 * x * x * x * x * x if x < 0.5 else 1 - self.math.pow(2 - 2 * x, 5) / 2

    def in_expo(self, x: float) -> float:
        return x if self.is_exact_expo(x, 0) else self.math.pow(2, 10 * x - 10)

    def out_expo(self, x: float) -> float:
        return x if self.is_exact_expo(x, 1) else 1 - self.math.pow(2, -10 * x)

    def in_out_expo(self, x: float) -> float:
        if self.is_exact_expo(x, 0) or self.is_exact_expo(x, 1):
            return x
        if x < 0.5:
            return self.math.pow(2, 20 * x - 10) / 2
        return 1 - self.math.pow(2, 10 - 20 * x) / 2

    def is_exact_expo(self, x: float, end: float) -> bool:
        """The formulas of Expo and Elastic miss their ends by up to 2^-10."""
        return x == end

    def in_circ(self, x: float) -> float:
        return 1 - self.math.sqrt(1 - x * x)

    def out_circ(self, x: float) -> float:
        return self.math.sqrt(1 - (1 - x) * (1 - x))

    def in_out_circ(self, x: float) -> float:
        if x < 0.5:
            return self.in_circ(2 * x) / 2
        return (self.math.sqrt(1 - self.math.pow(2 - 2 * x, 2)) + 1) / 2

    def in_back(self, x: float) -> float:
        c = self.math.number(self.BACK_OVERSHOOT)
        return (c + 1) * x * x * x - c * x * x

    def out_back(self, x: float) -> float:
        c = self.math.number(self.BACK_OVERSHOOT)
        return 1 + (c + 1) * self.math.pow(x - 1, 3) + c * self.math.pow(x - 1, 2)

    def in_out_back(self, x: float) -> float:
        c = self.math.number(self.BACK_OVERSHOOT) * self.IN_OUT_BACK_FACTOR
        if x < 0.5:
            return self.math.pow(2 * x, 2) * ((c + 1) * 2 * x - c) / 2
        return (self.math.pow(2 * x - 2, 2) * ((c + 1) * (2 * x - 2) + c) + 2) / 2

    def in_elastic(self, x: float) -> float:
        if self.is_exact_elastic(x):
            return x
        return -self.math.pow(2, 10 * x - 10) * self.wave(10 * x, 10, self.ELASTIC_PERIOD)

    def out_elastic(self, x: float) -> float:
        if self.is_exact_elastic(x):
            return x
        return self.math.pow(2, -10 * x) * self.wave(10 * x, 0, self.ELASTIC_PERIOD) + 1

    def in_out_elastic(self, x: float) -> float:
        if self.is_exact_elastic(x):
            return x
        wave = self.wave(20 * x, 10, self.IN_OUT_ELASTIC_PERIOD)
        if x < 0.5:
            return -self.math.pow(2, 20 * x - 10) * wave / 2
        return self.math.pow(2, 10 - 20 * x) * wave / 2 + 1

    def is_exact_elastic(self, x: float) -> bool:
        return x in (0, 1)

    def wave(self, x: float, trough: float, period: float) -> float:
        """A sine of that period, which is -1 at `trough`."""
        return self.math.sin((x - (trough + period / 4)) * (2 * self.math.pi / period))

    def in_bounce(self, x: float) -> float:
        return 1 - self.out_bounce(1 - x)

    def out_bounce(self, x: float) -> float:
        span = self.math.number(self.BOUNCE_SPAN)
        arcs = self.BOUNCE_ARCS
        _, turn, value = next((arc for arc in arcs if x < arc[0] / span), arcs[-1])
        x -= turn / span
        return self.BOUNCE_STIFFNESS * x * x + value

    def in_out_bounce(self, x: float) -> float:
        if x < 0.5:
            return (1 - self.out_bounce(1 - 2 * x)) / 2
        return (1 + self.out_bounce(2 * x - 1)) / 2
