"""What each kind of value accepts where rounding leaves something open, and what it never does."""

import math
import random
from fractions import Fraction

import pytest

from motion_conformance import run_suite
from motion_conformance.fixtures import load_suite
from motion_conformance.mistakes.components import Slerp
from motion_conformance.port import Parts, Port
from motion_conformance.port.curve import Curve
from motion_conformance.port.tween import Tween
from motion_oracle import (
    Case,
    Complete,
    Create,
    Event,
    InvalidCaseError,
    Seek,
    StepTrace,
    UnspecifiedError,
    evaluate,
    judge,
)
from motion_oracle.binary32 import round32
from transcript_data import trace_of

WRITES = frozenset({"writes"})


def verdict(motion, time, value):
    case = Case("one-write", (motion, Seek("m", time)))
    return judge(case, [StepTrace(), StepTrace((Event("m", "value", value),))], focus=[frozenset(), WRITES])


def accepted_among(motion, time, values):
    return [value for value in values if verdict(motion, time, value).passed]


def test_a_text_on_an_open_tie_has_two_results_and_no_third():
    text = Create(kind="text", start="", end="abcde")
    assert accepted_among(text, 0.3, ["", "a", "ab", "abc"]) == ["a", "ab"]
    assert accepted_among(text, 0.5, ["a", "ab", "abc"]) == ["ab"]


def test_a_long_on_an_open_rounding_has_two_results_and_no_third():
    long = Create(kind="long", start=2**40, end=2**40 + 10, rounding="ToZero")
    tried = [2.0**40 + n for n in (5, 6, 6.5, 7, 8)]
    assert accepted_among(long, 0.7 + 1e-9, tried) == [2**40 + 6, 2**40 + 7]
    assert accepted_among(long, 0.75, tried) == [2**40 + 7]


def test_a_stray_closing_tag_takes_the_depth_below_zero():
    """As measured on LitMotion."""
    assert (
        evaluate(Create(kind="text", start="", end="a</b>cd<i>e</i>f", rich_text=True), 0.4).value
        == "a</b>c<i>"
    )


def test_a_rotation_may_be_negated_only_as_a_whole():
    turn = Create(kind="quaternion", start=(0, 0, 0, 1), end=(0, 1, 0, 0))
    half = math.sqrt(0.5)
    tried = [(0.0, y * half, 0.0, w * half) for y, w in ((1, 1), (-1, -1), (1, -1))]
    assert accepted_among(turn, 0.5, tried) == tried[:2]


def test_both_ways_round_pass_where_rounding_decides_the_dot_product():
    turn = Create(kind="quaternion", start=(0, 0.6, 0, 0.8), end=(0, 0.8, 0, -0.6))
    one_way, other_way = (0.0, 1.4 / 2**0.5, 0.0, 0.2 / 2**0.5), (0.0, -0.2 / 2**0.5, 0.0, 1.4 / 2**0.5)
    assert accepted_among(turn, 0.5, [one_way, other_way, (0.0, 0.6, 0.0, 0.8)]) == [one_way, other_way]


def test_an_exact_rotation_has_unit_length():
    value = evaluate(
        Create(kind="quaternion", start=(0, 0, 0, 1), end=(0.1, 0.7, -0.7, 0.1)), 0.3, digits=200
    ).value
    assert abs(sum(component**2 for component in value) - 1) < Fraction(1, 10**200)


@pytest.mark.parametrize(
    ("motion", "values", "shown"),
    [
        (Create(), [(0.5,), "0.5", "half", None], "0.5"),
        (
            Create(kind="vector", start=(0, 0), end=(1, 1)),
            [0.5, (0.5,), (0.5,) * 3, (0.5, "NaN"), "x"],
            "[0.5, 0.5]",
        ),
        (Create(kind="text", start="", end="1234"), [12.0, (1.0, 2.0), "12 "], '"12"'),
        (Create(kind="shake", frequency=1, damping_ratio=0), [(0.5,), "NaN", 1.001], "0 ± 1"),
        (
            Create(kind="text", start="", end="abcd", scramble="Numerals"),
            ["ab1", "ab123", "a123", "ab1x", 1.0],
            '"ab" and 2 random characters of 0–9',
        ),
    ],
)
def test_a_value_of_another_form_fails(motion, values, shown):
    assert {verdict(motion, 0.5, value).difference.expected for value in values} == {shown}


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"kind": "vector"}, InvalidCaseError),
        ({"kind": "shake", "start": (0,), "end": (1,)}, InvalidCaseError),
        ({"kind": "punch", "start": (0,) * 4, "end": (1,) * 4}, InvalidCaseError),
        ({"kind": "long", "end": 0.5}, InvalidCaseError),
        ({"kind": "text", "start": "", "end": "\ud83d"}, InvalidCaseError),
        ({"kind": "color", "start": (0,) * 4, "end": (1, 1, 1, math.inf)}, UnspecifiedError),
        ({"kind": "quaternion", "start": (0,) * 4, "end": (0,) * 4}, UnspecifiedError),
        ({"kind": "long", "end": 2**53, "ease": "OutBack"}, UnspecifiedError),
        (
            {"kind": "text", "start": "", "end": "a" * 480, "scramble": "All", "ease": "InBack"},
            UnspecifiedError,
        ),
    ],
)
def test_what_has_no_result_is_declined(fields, error):
    with pytest.raises(error):
        evaluate(Create(**fields), 0.5)


def test_a_text_has_no_result_for_a_progress_of_nan():
    text = Create(kind="text", start="", end="a", ease="InCirc", loops=2, loop_type="Incremental")
    with pytest.raises(UnspecifiedError):
        judge(Case("nan", (text, Complete("m"))), [StepTrace()] * 2, focus=[frozenset()] * 2)


class WeighsBothEnds(Tween):
    def float_value(self, progress):
        p = self.math.number(progress)
        return float(self.math.number(self.values.start) * (1 - p) + self.math.number(self.values.end) * p)

    def double_value(self, progress):
        return self.values.start * (1 - progress) + self.values.end * progress


class RoundsBeforeReversing(Curve):
    def yoyo(self, loops, t):
        return self.ease(1 - self.number(t) if self.is_returning(loops, t) else t)


@pytest.mark.parametrize("binary32", [True, False])
def test_the_other_sound_ways_to_interpolate_and_reverse_pass(binary32):
    port, chance = (
        Port(binary32=binary32, parts=Parts(tween=WeighsBothEnds, curve=RoundsBeforeReversing)),
        random.Random(5),
    )

    def end(kind):
        if kind == "vector":
            return (end("float"), end("float"))
        number = chance.choice((0, 1, 1000.1, -1000.1, 1000.2, 2**24 + 1, chance.uniform(-100, 100)))
        return round(number) if kind in ("int", "long") else number

    for _ in range(400):
        kind = chance.choice(("float", "double", "int", "long", "vector"))
        motion = Create(
            kind=kind,
            start=end(kind),
            end=end(kind),
            rounding="ToZero",
            ease=chance.choice(("Linear", "Linear", "InOutBack", "OutCirc")),
            loops=-1,
            loop_type=chance.choice(("Yoyo", "Incremental")),
        )
        times = (
            chance.uniform(0, 4),
            round32(chance.random()),
            chance.randrange(32) / 8,
            2 - chance.random() * 1e-4,
        )
        case = Case("forms", (motion, *(Seek("m", time) for time in times)))
        assert judge(case, trace_of(port, case)).difference is None, case


def test_a_value_that_neither_form_rounds_must_still_be_exact():
    assert accepted_among(Create(start=3, end=7), 0.375, [4.5 - 2**-21, 4.5, 4.5 + 2**-21]) == [4.5]


def test_a_slerp_is_named_whichever_sign_it_writes():
    class NegatedSlerp(Slerp):
        def quaternion_value(self, progress):
            return [-component for component in super().quaternion_value(progress)]

    fixtures = [fixture for fixture in load_suite() if fixture.rule == "value.quaternion"]
    results = run_suite(Port(parts=Parts(components=NegatedSlerp)), fixtures)
    named = {symptom for case in results.cases for symptom in case.mistakes}
    assert named == {"A rotation is a slerp, where it should be a normalised lerp."}
