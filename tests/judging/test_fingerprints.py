"""A fingerprint changes with all that is judged, and with nothing that the specification leaves free."""

import math
from itertools import permutations
from random import Random

import pytest

from motion_conformance.judging.fingerprints import same_fingerprint, trace_fingerprint
from motion_conformance.judging.observed import observed
from motion_oracle import (
    OBSERVATIONS,
    Append,
    Case,
    Create,
    Difference,
    Event,
    Insert,
    Join,
    MotionState,
    Sequence,
    StepTrace,
    Tick,
)

THREE = tuple(Create(motion=name) for name in "abc")


def of_last_step(steps, *entries, observation="writes", update_order=False):
    case = Case("t", (*steps, *[Tick(0.5)] * len(entries)))
    trace = [*[StepTrace()] * len(steps), *entries]
    difference = Difference(len(steps), 0, "a", observation, "", "", "", "")
    return trace_fingerprint(case, trace, [frozenset(OBSERVATIONS)] * len(trace), difference, update_order)


def in_order(steps, order, **options):
    return of_last_step(steps, StepTrace(tuple(Event(name, "value", 0.0) for name in order)), **options)


def test_each_order_of_appended_children_has_its_own():
    steps = (*THREE, Sequence("s", tuple(map(Append, "abc"))))
    fingerprints = {in_order(steps, order) for order in permutations("abc")}
    assert len(fingerprints) == 6
    assert sum(same_fingerprint(a, b) for a in fingerprints for b in fingerprints) == 6


@pytest.mark.parametrize("last", [Join("c"), Insert("c", 1)])
def test_children_at_one_position_may_swap(last):
    steps = (*THREE, Sequence("s", (Append("a"), Append("b"), last)))
    assert in_order(steps, "abc") == in_order(steps, "acb") != in_order(steps, "bac")


def test_unrelated_motions_may_swap_unless_their_order_is_the_difference():
    assert len({in_order(THREE, order, observation="order") for order in permutations("abc")}) == 1
    assert (
        len({in_order(THREE, order, observation="order", update_order=True) for order in permutations("abc")})
        == 6
    )


def written(create, value):
    return of_last_step((create,), StepTrace((Event("m", "value", value),)))


def test_lists_and_texts_count_but_random_draws_do_not():
    vector, text = Create(kind="vector", start=(0, 0), end=(1, 1)), Create(kind="text", start="", end="abc")
    assert written(vector, (0.5, 0.1)) == written(vector, (0.5, 0.10000000149)) != written(vector, (0.5, 0.2))
    assert written(text, "ab") != written(text, "ax")
    assert written(Create(kind="shake"), 0.3) == written(Create(kind="shake"), -0.1)
    scrambled = Create(kind="text", start="", end="abc", scramble="All")
    assert written(scrambled, "aXY") == written(scrambled, "aPQ") != written(scrambled, "aP")


def test_the_reason_of_a_refused_event_counts():
    refused = [
        of_last_step(THREE, StepTrace((Event("a", "refused", error=why),))) for why in ("gone", "finished")
    ]
    assert refused[0] != refused[1]


def test_a_disposed_motion_may_be_left_out():
    gone, live = {"a": MotionState("Disposed")}, {"b": MotionState("Playing", 1.0)}
    listed, left_out = (
        [StepTrace(motions=gone | live), StepTrace(motions=later)] for later in (gone | live, live)
    )
    assert of_last_step(THREE, *listed) == of_last_step(THREE, *left_out)
    assert of_last_step(THREE, *listed) != of_last_step(THREE, listed[0], StepTrace(motions=gone))
    case, focus = Case("t", (Tick(1), Tick(1))), [frozenset(OBSERVATIONS)] * 2
    assert observed(case, listed, focus) == observed(case, left_out, focus)


def test_a_stored_fingerprint_holds_when_the_judge_names_another_difference_of_the_step():
    case, focus = Case("t", (*THREE, Tick(0.1, frames=5))), [frozenset(OBSERVATIONS)] * 4

    def made(value, frame, motion, observation, stored=None):
        trace = [*[StepTrace()] * 3, StepTrace((Event("a", "value", value),))]
        first = Difference(3, frame, motion, observation, "", "", "", "")
        return trace_fingerprint(case, trace, focus, first, False, stored)

    stored = made(0.7, 4, "b", "order")
    assert made(0.7, 0, "a", "writes", stored) == stored != made(0.7, 0, "a", "writes")
    assert made(0.8, 0, "a", "writes", stored) == made(0.8, 0, "a", "writes")


def test_a_stored_fingerprint_holds_when_a_last_bit_rounds_values_the_other_way():
    case, focus = Case("t", (Create(), Tick(0.1, frames=3))), [frozenset(OBSERVATIONS)] * 2
    first = Difference(1, 0, "m", "writes", "", "", "", "")

    def made(values, stored=None):
        trace = [StepTrace(), StepTrace(tuple(Event("m", "value", value) for value in values))]
        return trace_fingerprint(case, trace, focus, first, False, stored)

    # Each pair is two neighbours in binary32, on either side of a tie in the sixth digit.
    here, there = (12.34564971923828, 0.5, 100.00050354003906), (12.345650672912598, 0.5, 100.00049591064453)
    assert made(there, made(here)) == made(here) != made(there)
    assert made((12.3457, 0.5, 100.0), made(here)) != made(here)


def of_writes(create, values):
    return of_last_step((create,), StepTrace(tuple(Event("m", "value", value) for value in values)))


def test_a_shake_may_draw_anew_but_not_change_its_size():
    def shaken(strength, seed):
        draws = Random(seed)
        return of_writes(Create(kind="shake"), [strength * draws.uniform(-1, 1) for _ in range(30)])

    assert all(same_fingerprint(shaken(20, 0), shaken(20, seed)) for seed in range(50))
    assert not any(same_fingerprint(shaken(20, 0), shaken(other, 0)) for other in (0, 100, 1e6, math.inf))


def test_a_scramble_may_draw_anew_but_not_lose_its_text_or_its_alphabet():
    create = Create(kind="text", start="", end="hello world", scramble="Uppercase")
    stored, anew, lost, garbled = (
        of_writes(create, [text] * 5) for text in ("hello ABCDE", "hello QRSTU", "FGHIJKABCDE", "hello ?????")
    )
    assert [same_fingerprint(stored, other) for other in (anew, lost, garbled)] == [True, False, False]
