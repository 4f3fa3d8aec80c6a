"""A stand-in for your library's eases. Each family is given by its In form."""

import math
from collections.abc import Callable

Ease = Callable[[float], float]


def _back(overshoot: float) -> Ease:
    return lambda x: (overshoot + 1) * x**3 - overshoot * x**2


def _elastic(shift: float, period: float) -> Ease:
    def ease(x: float) -> float:
        if x in (0, 1):
            return x
        return -math.pow(2, 10 * x - 10) * math.sin((10 * x - shift) * math.tau / period)

    return ease


def _bounce(x: float) -> float:
    fall = 2.75 * (1 - x)
    for end, middle, height in ((1, 0, 1), (2, 1.5, 1 / 4), (2.5, 2.25, 1 / 16)):
        if fall < end:
            return height - (fall - middle) ** 2
    return 1 / 64 - (fall - 2.625) ** 2


def _family(name: str, ease_in: Ease, half: Ease | None = None) -> dict[str, Ease]:
    """`half` is the In form that InOut is made of, where that has other constants."""
    half = half or ease_in
    return {
        f"In{name}": ease_in,
        f"Out{name}": lambda x: 1 - ease_in(1 - x),
        f"InOut{name}": lambda x: half(2 * x) / 2 if x < 0.5 else 1 - half(2 - 2 * x) / 2,
    }


EASES: dict[str, Ease] = {
    "Linear": lambda x: x,
    **_family("Sine", lambda x: 1 - math.cos(math.pi * x / 2)),
    **_family("Quad", lambda x: x**2),
    **_family("Cubic", lambda x: x**3),
    **_family("Quart", lambda x: x**4),
    **_family("Quint", lambda x: x**5),
    **_family("Expo", lambda x: 0.0 if x == 0 else math.pow(2, 10 * x - 10)),
    **_family("Circ", lambda x: 1 - math.sqrt(1 - x * x)),
    **_family("Back", _back(1.70158), _back(1.70158 * 1.525)),
    **_family("Elastic", _elastic(10.75, 3), _elastic(11.125, 4.5)),
    **_family("Bounce", _bounce),
}
