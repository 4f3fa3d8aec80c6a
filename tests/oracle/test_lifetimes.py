"""Work and limits follow the motions that are alive, and every driver runs the one interpreter."""

import pytest
from msgspec.structs import replace

from motion_conformance.port import Port
from motion_conformance.specification import rules
from motion_oracle import (
    Append,
    Cancel,
    Case,
    Create,
    InvalidCaseError,
    MotionState,
    Preserve,
    Sequence,
    SetSpeed,
    Tick,
    judge,
    play,
    survey,
)
from motion_oracle.domain import check_inputs
from motion_oracle.rules.ids import CODE_OF_RULE
from transcript_data import exact_trace, trace_of

SHORT = Case("short", (Create(), Tick(1), Tick(1), Tick(1), Cancel("m")))


def left_out_from(trace, index):
    return [*trace[:index], *(replace(entry, motions={}) for entry in trace[index:])]


@pytest.mark.parametrize(("index", "accepted"), [(1, False), (2, False), (3, True), (4, True)])
def test_a_motion_may_be_left_out_once_it_has_been_reported_as_disposed(index, accepted):
    assert judge(SHORT, left_out_from(exact_trace(SHORT), index)).passed == accepted


def test_a_gone_motion_that_is_listed_must_still_be_disposed():
    trace = left_out_from(exact_trace(SHORT), 3)
    trace[4] = replace(trace[4], motions={"m": MotionState("Canceled", active=False, playing=False)})
    difference = judge(SHORT, trace).difference
    assert (difference.step, difference.expected, difference.actual) == (4, "Disposed", "Canceled")


def test_the_refusal_of_a_later_item_is_judged_and_the_earlier_items_are_not():
    sequence = Sequence("s", (Append("a"), Append("b")))
    case = Case("later", (Create("a"), Create("b", loops=-1), sequence, Tick(0.5)))
    trace = list(trace_of(Port(), case))
    assert trace[2].error == "infinite" and judge(case, trace).passed
    as_if_untouched = exact_trace(replace(case, steps=(*case.steps[:2], case.steps[3])))
    assert judge(case, [*trace[:3], as_if_untouched[2]]).passed
    assert (
        judge(case, [*trace[:2], replace(trace[2], error=None), trace[3]]).difference.expected == "infinite"
    )


def game(*, kept):
    """Ten minutes at 144 frames a second, with a motion of three seconds in every 43rd frame."""
    steps = []
    for index in range(2000):
        steps += [Create(f"m{index}", duration=3), *[Preserve(f"m{index}")] * kept, *[Tick(1 / 144)] * 43]
    return Case("game", tuple(steps))


def test_only_live_motions_count_against_the_limit():
    assert check_inputs(game(kept=False)) > 0
    with pytest.raises(InvalidCaseError, match="times the motions alive"):
        check_inputs(game(kept=True))


def test_too_many_motions_are_refused_before_any_is_played():
    with pytest.raises(InvalidCaseError, match="Split it") as caught:
        check_inputs(Case("crowd", tuple(Create(f"m{index}") for index in range(64_000))))
    # The sum of 0 to n passes ten million there.
    assert caught.value.step == 4472


def test_a_change_to_a_step_shows_in_playback_survey_and_the_judge(monkeypatch):
    case = Case("speed", (Create(), SetSpeed("m", 2), Tick(0.25)))
    right = exact_trace(case)
    monkeypatch.setattr("motion_oracle.rules.steps.set_speed", lambda run, m, speed: None)
    assert list(play(case))[-1].motions["m"].time == 0.25
    assert [possibility.time.hi for possibility in survey(case).after[2]["m"]] == [0.25]
    assert judge(case, right).failed_step == 2


def test_every_rule_stands_at_its_code_and_no_other_id_does():
    assert CODE_OF_RULE.keys() == rules().keys()
