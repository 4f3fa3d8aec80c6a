"""Enclosures and the fast bounds, against rational arithmetic and mpmath."""

import math
import operator
import random
from fractions import Fraction

import mpmath
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from motion_conformance.port import Port
from motion_conformance.port.settings import Arithmetic
from motion_oracle import EASES, Case, Create, Enclosure, Preserve, Seek, UnspecifiedError, evaluate, judge
from motion_oracle.binary32 import round32
from motion_oracle.numbers.ease_bounds import damped_sine_bounds, ease_bounds
from motion_oracle.rules.arithmetic import NotANumberError
from transcript_data import recorded, trace_of

mp = mpmath.mp.clone()
mp.dps = 70


def out_bounce(x):
    n, d = mp.mpf("7.5625"), mp.mpf("2.75")
    if x < 1 / d:
        return n * x * x
    if x < 2 / d:
        return n * (x - 1.5 / d) ** 2 + 0.75
    return n * (x - 2.25 / d) ** 2 + 0.9375 if x < 2.5 / d else n * (x - 2.625 / d) ** 2 + 0.984375


def published(ease, x):
    """Each ease on its own, as easings.net has it, where the oracle derives Out and InOut from In."""
    x, low = mp.mpf(x), x < 0.5
    c1 = mp.mpf("1.70158")
    c2, c3, c4, c5 = c1 * mp.mpf("1.525"), c1 + 1, 2 * mp.pi / 3, 2 * mp.pi / 4.5
    formulas = {
        "InSine": lambda: 1 - mp.cos(x * mp.pi / 2),
        "OutSine": lambda: mp.sin(x * mp.pi / 2),
        "InOutSine": lambda: -(mp.cos(mp.pi * x) - 1) / 2,
        "InExpo": lambda: 2 ** (10 * x - 10),
        "OutExpo": lambda: 1 - 2 ** (-10 * x),
        "InOutExpo": lambda: 2 ** (20 * x - 10) / 2 if low else (2 - 2 ** (10 - 20 * x)) / 2,
        "InCirc": lambda: 1 - mp.sqrt(1 - x * x),
        "OutCirc": lambda: mp.sqrt(x * (2 - x)),
        "InOutCirc": lambda: (
            (1 - mp.sqrt(1 - 4 * x * x)) / 2 if low else (mp.sqrt(1 - (2 - 2 * x) ** 2) + 1) / 2
        ),
        "InBack": lambda: c3 * x**3 - c1 * x**2,
        "OutBack": lambda: 1 + c3 * (x - 1) ** 3 + c1 * (x - 1) ** 2,
        "InOutBack": lambda: (
            (2 * x) ** 2 * ((c2 + 1) * 2 * x - c2) / 2
            if low
            else ((2 * x - 2) ** 2 * ((c2 + 1) * (2 * x - 2) + c2) + 2) / 2
        ),
        "InElastic": lambda: -(2 ** (10 * x - 10)) * mp.sin((10 * x - 10.75) * c4),
        "OutElastic": lambda: 2 ** (-10 * x) * mp.sin((10 * x - 0.75) * c4) + 1,
        "InOutElastic": lambda: (
            -(2 ** (20 * x - 10)) * mp.sin((20 * x - 11.125) * c5) / 2
            if low
            else 2 ** (10 - 20 * x) * mp.sin((20 * x - 11.125) * c5) / 2 + 1
        ),
        "InBounce": lambda: 1 - out_bounce(1 - x),
        "OutBounce": lambda: out_bounce(x),
        "InOutBounce": lambda: (1 - out_bounce(1 - 2 * x)) / 2 if low else (1 + out_bounce(2 * x - 1)) / 2,
    }
    for power, family in enumerate(("Quad", "Cubic", "Quart", "Quint"), 2):
        formulas[f"In{family}"] = lambda k=power: x**k
        formulas[f"Out{family}"] = lambda k=power: 1 - (1 - x) ** k
        formulas[f"InOut{family}"] = lambda k=power: 2 ** (k - 1) * x**k if low else 1 - (2 - 2 * x) ** k / 2
    return x if ease == "Linear" else formulas[ease]()


unit = st.floats(0, 1)
widths = st.sampled_from([0, 1e-9, 1e-7, 1e-4, 2e-2, 0.3, 1])


@pytest.mark.evidence
@pytest.mark.parametrize("ease", EASES[1:])
@given(x=unit, below=widths, above=widths)
def test_fast_bounds_contain_the_value(ease, x, below, above):
    bounds = ease_bounds(ease, max(x - below, 0.0), min(x + above, 1.0))
    assert bounds.lo <= published(ease, x) <= bounds.hi


@pytest.mark.parametrize("ease", EASES[1:])
@settings(max_examples=40)
@given(loops=st.integers(2, 20) | st.integers(2, 2**31 - 1))
def test_fast_bounds_contain_the_value_beyond_one(ease, loops):
    value = published(ease, loops)
    try:
        bounds = ease_bounds(ease, min(loops, round32(loops)), max(loops, round32(loops)))
    except NotANumberError:
        assert value.imag != 0
    except UnspecifiedError:
        assert abs(value) > 2**120
    else:
        assert bounds.lo <= value <= bounds.hi


@pytest.mark.parametrize("ease", EASES[1:])
def test_fast_bounds_are_tight(ease):
    widest = max((b := ease_bounds(ease, x / 64, x / 64)).hi - b.lo for x in range(65))
    assert widest < 1.2e-5


@pytest.mark.parametrize("ease", EASES)
@settings(max_examples=20)
@given(x=st.floats(1e-9, 1, exclude_max=True))
def test_exact_values_have_fifty_digits(ease, x):
    exact = evaluate(Create(ease=ease), x).value
    assert abs(mp.mpf(exact.numerator) / exact.denominator - published(ease, x)) < mp.mpf(10) ** -55


@given(p=st.floats(-0.5, 20), width=widths, frequency=st.integers(-5, 50), damping=st.floats(0, 2, width=32))
def test_punch_bounds_contain_the_value(p, width, frequency, damping):
    bounds = damped_sine_bounds(Enclosure(p - width, p + width), frequency, damping)
    value = mp.exp(-mp.mpf(damping) * frequency * p / (2 * mp.pi)) * mp.sin(mp.pi * frequency * p)
    assert bounds.lo <= value <= bounds.hi


finite = st.floats(-1e100, 1e100)


@pytest.mark.evidence
@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
@settings(max_examples=300)
@given(a=finite, b=finite, a_other=st.none() | finite, b_other=st.none() | finite)
def test_an_enclosure_holds_the_exact_and_the_rounded_result(operation, a, b, a_other, b_other):
    if operation is operator.truediv:
        b, b_other = abs(b) + 1e-100, (b_other and abs(b_other) + 1e-100) or None
    first, second = (Enclosure(*sorted((x, x if y is None else y))) for x, y in ((a, a_other), (b, b_other)))
    result = operation(first, second)
    assert result.lo <= operation(a, b) <= result.hi
    assert result.lo <= operation(Fraction(a), Fraction(b)) <= result.hi


@pytest.mark.parametrize(
    ("operation", "expected"),
    [(operator.add, 3.75), (operator.sub, 2.25), (operator.mul, 2.25), (operator.truediv, 4)],
)
def test_an_exact_operation_stays_a_point(operation, expected):
    assert operation(Enclosure(3.0, 3.0), Enclosure(0.75, 0.75)) == Enclosure(expected, expected)


class BurstLike(Arithmetic):
    """Each `sin`, `cos` and `pow` is off by as much as Unity allows, one way or the other."""

    def _off(self, x):
        if x == 0 or not math.isfinite(x):
            return x
        # The same argument gives the same result, as on any machine.
        return self.number(float(x) + random.Random(float(x).hex()).choice((-3, 3)) * math.ulp(x) * 2**29)

    def sin(self, x):
        return self._off(super().sin(x))

    def cos(self, x):
        return self._off(super().cos(x))

    def pow(self, base, exponent):
        # A power of 1 is exact in every library; past 1, Circ's root would be NaN.
        exact = super().pow(base, exponent)
        return exact if abs(base) == 1 else self._off(exact)


@pytest.mark.evidence
def test_a_port_with_bursts_errors_passes():
    port = Port()
    port.settings.arithmetic = BurstLike(binary32=True)
    chance = random.Random(2)
    seeks = [Seek("m", chance.random() * 3) for _ in range(150)]
    motions = [Create(ease=ease, loops=3, loop_type="Incremental") for ease in EASES]
    motions += [
        Create(kind="punch", frequency=f, damping_ratio=0.3, loops=3, loop_type="Incremental")
        for f in (1, 7, 40)
    ]
    cases = [Case(motion.ease, (motion, Preserve("m"), *seeks)) for motion in motions]
    cases += [case for case, _ in recorded("2.0.2-dotnet")]
    assert [
        (case.id, v.difference) for case in cases if not (v := judge(case, trace_of(port, case))).passed
    ] == []
