"""A curve's exact value against mpmath, and its bound against several ways of solving it."""

import cmath
import random
from fractions import Fraction

import mpmath
import pytest

from motion_conformance.port.settings import Arithmetic
from motion_oracle import Create, Key, evaluate
from motion_oracle.binary32 import round32

single = Arithmetic(binary32=True).number


def random_segment(chance, weights):
    """Two keys of a curve, wide or narrow, small or large, and a time between them."""
    scale, start = chance.choice((1, 1, 100, 0.01)), chance.choice((0, 0.4, 0.9))
    a, b = (
        Key(time, chance.uniform(-2, 2) * scale, *[chance.uniform(-8, 8) * scale] * 2, *[weights(chance)] * 2)
        for time in (start, start + chance.choice((0.01, 0.1, 0.6, 5)))
    )
    x = round32(chance.choice((chance.uniform(a.time, min(b.time, 1)),) * 8 + (min(b.time, 1),)))
    return a, b, x


def reading(a, b, x, **options):
    keys = (Key(0, 0, 0, 0), a, b) if a.time else (a, b)
    return evaluate(Create(kind="double", curve=keys), x, **options)


def control_points(a, b, number):
    width = number(b.time) - a.time
    out, into = (width * (number(1) / 3 if w is None else w) for w in (a.out_weight, b.in_weight))
    times = [number(a.time), a.time + out, b.time - into, number(b.time)]
    return times, [
        number(a.value),
        a.value + out * a.out_tangent,
        b.value - into * b.in_tangent,
        number(b.value),
    ]


def powers(p):
    return p[0], 3 * p[1] - 3 * p[0], 3 * p[0] - 6 * p[1] + 3 * p[2], 3 * p[1] - p[0] - 3 * p[2] + p[3]


def cubic(c, u):
    return c[0] + c[1] * u + c[2] * (u * u) + c[3] * (u * u * u)


def bernstein(p, u):
    v = 1 - u
    return v * v * v * p[0] + 3 * v * v * u * p[1] + 3 * v * u * u * p[2] + u * u * u * p[3]


def by_halving(a, b, x):
    times, values = control_points(a, b, single)
    low, high = single(0), single(1)
    for _ in range(20):
        u = (low + high) / 2
        low, high = (u, high) if bernstein(times, u) < x else (low, u)
    return bernstein(values, u)


def by_newton(a, b, x):
    """In powers of the parameter, which cancel badly, and only until the time is within 1e-6."""
    times, values = map(powers, control_points(a, b, single))
    low, high, u = single(0), single(1), (single(x) - a.time) / (single(b.time) - a.time)
    for _ in range(40):
        if abs(miss := cubic(times, u) - x) < 1e-6:
            break
        low, high = (u, high) if miss < 0 else (low, u)
        step = u - miss / (times[1] + 2 * times[2] * u + 3 * times[3] * u * u)
        u = step if low < step < high else (low + high) / 2
    return cubic(values, u)


def by_cardano(a, b, x):
    times, values = control_points(a, b, float)
    c0, c1, c2, c3 = powers([time - x for time in times])
    d0, d1 = c2 * c2 - 3 * c3 * c1, 2 * c2**3 - 9 * c3 * c2 * c1 + 27 * c3 * c3 * c0
    root = max(((d1 + sign * cmath.sqrt(d1 * d1 - 4 * d0**3)) / 2 for sign in (1, -1)), key=abs) ** (1 / 3)
    turned = (root * cmath.exp(2j * cmath.pi * k / 3) for k in range(3))
    return bernstein(
        values, min((-(c2 + c + d0 / c) / (3 * c3) for c in turned), key=distance_from_unit).real
    )


def distance_from_unit(u):
    return abs(u - min(max(u.real, 0), 1))


def by_hermite(a, b, x):
    width = single(b.time) - a.time
    u = (single(x) - a.time) / width
    u2, u3 = u * u, u * u * u
    leaving, arriving = (u3 - 2 * u2 + u) * width * a.out_tangent, (u3 - u2) * width * b.in_tangent
    return (2 * u3 - 3 * u2 + 1) * a.value + leaving + (3 * u2 - 2 * u3) * b.value + arriving


def any_weight(chance):
    return chance.uniform(0.01, 0.99)


def no_weight(chance):
    return None


@pytest.mark.parametrize(
    ("solve", "weights"),
    [
        (by_halving, any_weight),
        (by_newton, any_weight),
        (by_cardano, any_weight),
        (by_newton, no_weight),
        (by_hermite, no_weight),
    ],
)
def test_the_bound_holds_however_a_curve_is_solved(solve, weights):
    chance = random.Random(3)
    for _ in range(300):
        a, b, x = random_segment(chance, weights)
        found = reading(a, b, x, digits=1)
        (accepted,) = found.accepted
        assert accepted.lo <= solve(a, b, x) <= accepted.hi, (a, b, x)
        assert accepted.lo <= found.value <= accepted.hi


@pytest.mark.parametrize("digits", [50, 400])
def test_the_exact_value_has_all_its_digits(digits):
    mp, chance = mpmath.mp.clone(), random.Random(4)
    mp.dps = digits + 30
    for _ in range(5):
        a, b, x = random_segment(chance, any_weight)
        times, values = control_points(a, b, mp.mpf)
        u = mp.findroot(
            lambda u, times=times, x=x: bernstein(times, u) - x, (0, 1), solver="bisect", maxsteps=2000
        )
        expected = bernstein(values, u)
        exact = reading(a, b, x, digits=digits).value
        assert abs(mp.mpf(exact.numerator) / exact.denominator / expected - 1) < mp.mpf(10) ** -digits


@pytest.mark.parametrize("weights", [(None, None), (0.1, 0.7), (0, 0), (1, 1), (0, 1)])
@pytest.mark.parametrize("x", [0, 0.125, 0.5, 1])
def test_a_straight_line_is_exact_whatever_its_weights(weights, x):
    found = reading(Key(0, 0, 1, 1, None, weights[0]), Key(1, 1, 1, 1, weights[1]), x)
    assert found.value == Fraction(x)
    assert found.accepted[0].lo <= x <= found.accepted[0].hi < x + 2e-5


def test_a_step_is_two_results_and_never_the_range_between():
    steps = Create(
        kind="double", curve=(Key(0, 0, 0, "Infinity"), Key(0.1, 1, 0, "Infinity"), Key(1, 2, 0, 0))
    )
    just_after = round32(0.1) + 1e-12
    assert {(one.lo, one.hi) for one in evaluate(steps, just_after).accepted} == {(0, 0), (1, 1)}
