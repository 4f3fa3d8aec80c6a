"""The 31 eases. Each family is given by its In form, from which Out and InOut follow."""

from collections.abc import Callable
from fractions import Fraction
from typing import Generic, Literal, Protocol, TypeVar

from ..model import EASES, Ease
from .arithmetic import Arithmetic, N
from .curves import curve_at
from .ids import rule
from .motion import Motion
from .quirks import Quirks

Direction = Literal["In", "Out", "InOut"]
R = TypeVar("R", float, Fraction)

POWERS = {"Quad": 2, "Cubic": 3, "Quart": 4, "Quint": 5}
BACK_OVERSHOOT = Fraction("1.70158")
BACK_OVERSHOOT_IN_OUT = BACK_OVERSHOOT * Fraction("1.525")
#: The phase, and the angular frequency in units of π.
ELASTIC_WAVE = (Fraction("10.75"), Fraction(2, 3))
ELASTIC_WAVE_IN_OUT = (Fraction("11.125"), 2 / Fraction("4.5"))
BOUNCE_STEEPNESS = Fraction("7.5625")
#: The arcs of OutBounce: where each ends, where its vertex is, and the vertex's height.
BOUNCE_ARCS = tuple(
    (Fraction(end) / Fraction("2.75"), Fraction(vertex) / Fraction("2.75"), Fraction(height))
    for end, vertex, height in [
        ("1", "0", "0"),
        ("2", "1.5", "0.75"),
        ("2.5", "2.25", "0.9375"),
        ("2.75", "2.625", "0.984375"),
    ]
)
#: Arguments at which an ease returns the argument itself, whatever its formula gives.
EXACT_ENDS: dict[Ease, tuple[int, ...]] = {
    "InExpo": (0,),
    "OutExpo": (1,),
    "InOutExpo": (0, 1),
    "InElastic": (0, 1),
    "OutElastic": (0, 1),
    "InOutElastic": (0, 1),
}


@rule("ease.linear", "curve.as-ease", "rounding.steep-eases")
def eased(ar: Arithmetic[N], motion: Motion[N], argument: N, quirks: Quirks) -> N:
    """`E(argument)`. No ease clamps its argument."""
    x, ease = ar.binary32(argument), motion.given.ease
    if motion.curve:
        return curve_at(ar, motion.curve, x, quirks)
    if ease == "Linear":
        return x
    for end in EXACT_ENDS.get(ease, ()):
        if ar.equal(x, exactly := ar.one if end else ar.zero):
            return exactly
    return ar.ease(ease, x)


def split_name(ease: Ease) -> tuple[Direction, str]:
    if ease.startswith("InOut"):
        return "InOut", ease.removeprefix("InOut")
    return ("Out", ease.removeprefix("Out")) if ease.startswith("Out") else ("In", ease.removeprefix("In"))


class Functions(Protocol[R]):
    """The functions that the formulas use, in high precision or in binary64."""

    def constant(self, x: Fraction) -> R: ...
    def sin_pi(self, x: R) -> R: ...
    def cos_pi(self, x: R) -> R: ...
    def exp2(self, x: R) -> R: ...
    def sqrt(self, x: R) -> R: ...


class Formulas(Generic[R]):
    def __init__(self, functions: Functions[R]) -> None:
        self._functions: Functions[R] = functions
        self.by_ease: dict[Ease, Callable[[R], R]] = {ease: self._formula(ease) for ease in EASES[1:]}

    def _formula(self, ease: Ease) -> Callable[[R], R]:
        direction, family = split_name(ease)
        ease_in = self._ease_in(family, direction)
        if direction == "In":
            return ease_in
        if direction == "Out":
            return lambda x: 1 - ease_in(1 - x)
        return lambda x: ease_in(2 * x) / 2 if 2 * x < 1 else 1 - ease_in(2 - 2 * x) / 2

    @rule("ease.sine", "ease.quad", "ease.cubic", "ease.quart", "ease.quint", "ease.expo", "ease.circ")
    @rule("ease.back", "ease.in-out-back", "ease.elastic", "ease.in-out-elastic")
    def _ease_in(self, family: str, direction: Direction) -> Callable[[R], R]:
        f = self._functions
        match family:
            case "Sine":
                return lambda x: 1 - f.cos_pi(x / 2)
            case "Expo":
                return lambda x: f.exp2(10 * x - 10)
            case "Circ":
                return lambda x: 1 - f.sqrt(1 - x * x)
            case "Back":
                c = f.constant(BACK_OVERSHOOT_IN_OUT if direction == "InOut" else BACK_OVERSHOOT)
                return lambda x: (c + 1) * x**3 - c * x**2
            case "Elastic":
                phase, rate = map(f.constant, ELASTIC_WAVE_IN_OUT if direction == "InOut" else ELASTIC_WAVE)
                return lambda x: -f.exp2(10 * x - 10) * f.sin_pi((10 * x - phase) * rate)
            case "Bounce":
                bounce_out = self._bounce_out()
                return lambda x: 1 - bounce_out(1 - x)
            case _:
                power = POWERS[family]
                return lambda x: x**power

    @rule("ease.bounce")
    def _bounce_out(self) -> Callable[[R], R]:
        steepness = self._functions.constant(BOUNCE_STEEPNESS)
        arcs = [tuple(map(self._functions.constant, arc)) for arc in BOUNCE_ARCS]

        def bounce_out(x: R) -> R:
            _, vertex, height = next((arc for arc in arcs if x < arc[0]), arcs[-1])
            return steepness * (x - vertex) ** 2 + height

        return bounce_out
