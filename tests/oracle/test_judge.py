"""What the judge accepts and refuses, where rounding or order leaves something open."""

import doctest
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from motion_conformance.port import Port
from motion_conformance.strategies import cases
from motion_oracle import (
    EASES,
    QUIRKS,
    Append,
    Cancel,
    Case,
    Complete,
    Create,
    Event,
    Insert,
    Interval,
    InvalidCaseError,
    Join,
    Preserve,
    Seek,
    Sequence,
    Tick,
    TooManyCandidatesError,
    UnspecifiedError,
    evaluate,
    judge,
    play,
    survey,
)
from transcript_data import exact_trace, trace_of


def case_of(*steps):
    return Case("case", steps)


def with_events(trace, events, index=-1):
    trace = list(trace)
    trace[index] = replace(trace[index], events=tuple(events))
    return trace


motions = st.builds(
    Create,
    ease=st.sampled_from(EASES),
    duration=st.sampled_from([0, 0.1, 0.25, 0.7, 1, -1]),
    delay=st.sampled_from([0, 0.1, 0.5]),
    delay_type=st.sampled_from(["FirstLoop", "EveryLoop"]),
    skip_values_during_delay=st.just(False),
    loops=st.integers(-1, 5),
    loop_type=st.sampled_from(["Restart", "Flip", "Yoyo", "Incremental"]),
    kind=st.sampled_from(["float", "double", "int", "punch"]),
    end=st.just(10),
)


@given(motion=motions, eighths=st.lists(st.integers(0, 12), min_size=1, max_size=6))
def test_seeking_and_ticking_agree(motion, eighths):
    time = sum(eighths) / 8
    *_, ticked = play(case_of(motion, Preserve("m"), *(Tick(n / 8) for n in eighths)))
    *_, sought = play(case_of(motion, Preserve("m"), Seek("m", time)))
    assert ticked.motions == sought.motions
    assert evaluate(motion, time).value == sought.motions["m"].value


@given(motion=motions, time=st.floats(-1, 1000) | st.integers(0, 50).map(lambda n: n / 10))
def test_the_exact_value_is_in_an_accepted_range(motion, time):
    reading = evaluate(motion, time)
    assert any(accepted.lo <= reading.value <= accepted.hi for accepted in reading.accepted)


@pytest.mark.evidence
@settings(max_examples=200)
@given(case=cases(corrected=QUIRKS), corrected=st.sampled_from([(), QUIRKS]))
def test_the_exact_result_is_always_acceptable(case, corrected):
    assert judge(case, exact_trace(case, corrected), corrected=corrected).difference is None


FLASH = case_of(
    Create(duration=0.1, loops=-1, loop_type="Incremental"), Tick(1 / 60, frames=47), Tick(1 / 60)
)


@pytest.mark.parametrize(
    ("value", "as_it_is", "corrected"),
    [(7.0, True, False), (8.0, True, True), (7.5, False, False), (9.0, False, False)],
)
def test_a_jump_is_a_branch_and_not_a_range(value, as_it_is, corrected):
    trace = with_events(exact_trace(FLASH), [Event("m", "value", value)])
    assert judge(FLASH, trace).passed == as_it_is
    assert judge(FLASH, trace, corrected=["boundary-flash"]).passed == corrected


@pytest.mark.parametrize(("value", "accepted"), [(1.0, True), (1 - 2**-10, True), (1 - 2**-11, False)])
def test_the_end_of_expo_is_a_branch_too(value, accepted):
    case = case_of(Create(ease="OutExpo"), Seek("m", 1 - 2**-30))
    assert judge(case, with_events(exact_trace(case), [Event("m", "value", value)])).passed == accepted


def test_a_binary32_value_may_be_printed_short():
    case = case_of(Create(start=0.1, end=0.1), Tick(0.5))
    assert judge(case, with_events(exact_trace(case), [Event("m", "value", 0.1)])).passed
    assert not judge(case, with_events(exact_trace(case), [Event("m", "value", 0.10000001)])).passed


def test_value_resolution_widens_values_by_just_that_much():
    case = case_of(Create(kind="double"), Tick(0.25))
    trace = with_events(exact_trace(case), [Event("m", "value", 0.2509)])
    assert [judge(case, trace, value_resolution=r).passed for r in (0, 0.0008, 0.001)] == [False, False, True]


def test_an_int_motion_writes_integers():
    case = case_of(Create(kind="int", end=10, rounding="ToZero", ease="InSine"), Tick(1))
    others = exact_trace(case)[1].events[1:]
    verdicts = [
        judge(case, with_events(exact_trace(case), [Event("m", "value", v), *others]))
        for v in (9.0, 9.5, 10.0)
    ]
    assert [verdict.passed for verdict in verdicts] == [True, False, True]


THREE = (
    *(Create(motion=name) for name in "abc"),
    Sequence(motion="s", items=(Append("a"), Join("b"), Append("c"))),
)


@pytest.mark.parametrize(
    ("order", "accepted"), [("cab", True), ("cba", True), ("abc", False), ("acb", False)]
)
def test_children_at_one_position_go_in_any_order(order, accepted):
    case = case_of(*THREE, Tick(0.5))
    events = sorted(exact_trace(case)[-1].events, key=lambda event: order.index(event.motion))
    verdict = judge(case, with_events(exact_trace(case), events))
    assert verdict.passed == accepted
    assert accepted or verdict.difference.observation == "order"


def test_unrelated_motions_go_in_any_order_but_each_keeps_its_own():
    case = case_of(Create(motion="a"), Create(motion="b"), Tick(1))
    events = exact_trace(case)[-1].events
    assert judge(case, with_events(exact_trace(case), [events[i] for i in (3, 0, 1, 4, 5, 2)])).passed
    assert not judge(case, with_events(exact_trace(case), [events[i] for i in (1, 0, 2, 3, 4, 5)])).passed


def test_a_lost_event_is_not_called_a_wrong_order():
    case = case_of(*THREE, Tick(0.25, frames=2))
    events = exact_trace(case)[-1].events
    difference = judge(case, with_events(exact_trace(case), events[1:])).difference
    assert (difference.observation, difference.motion) == ("writes", "c")


def test_a_lost_write_is_not_called_a_wrong_value():
    case = case_of(Create(), Tick(0.125, frames=3))
    first, _, third = exact_trace(case)[-1].events
    difference = judge(case, with_events(exact_trace(case), [first, third])).difference
    assert (difference.frame, difference.expected, difference.actual) == (
        1,
        "3 writes (0.125, 0.25, 0.375)",
        "2 writes (0.125, 0.375)",
    )


def test_a_wrong_order_is_shown_without_unrelated_motions():
    case = case_of(Create(motion="a"), Create(motion="b"), Tick(1))
    events = exact_trace(case)[-1].events
    difference = judge(
        case, with_events(exact_trace(case), [events[i] for i in (3, 4, 5, 0, 2, 1)])
    ).difference
    assert (difference.expected, difference.actual) == (
        "a.value, a.loop, a.complete",
        "a.value, a.complete, a.loop",
    )


def test_the_flash_may_be_stopped_by_holding_t_below_one():
    case = case_of(Create(kind="double", duration=0.1, loops=-1), *FLASH.steps[1:])
    trace = trace_of(Port(), case)
    assert judge(
        case, with_events(trace, [Event("m", "value", 1 - 2**-24)]), corrected=["boundary-flash"]
    ).passed


def test_an_int_at_the_edge_of_32_bits_is_judged():
    case = case_of(Create(kind="int", ease="OutQuad", start=-(2**31), end=0), Tick(0.5))
    assert judge(case, trace_of(Port(), case)).passed


def test_the_frame_of_an_event_is_judged_when_given():
    case = case_of(Create(), Tick(0.5, frames=3))
    events = exact_trace(case)[-1].events

    def verdict(frames):
        return judge(
            case,
            with_events(
                exact_trace(case), [replace(e, frame=f) for e, f in zip(events, frames, strict=True)]
            ),
        )

    assert verdict([0, 1, 1, 1]).passed
    assert verdict([0, 1, 1, 2]).difference.actual == "the next one in frame 3"


def test_a_difference_names_the_frame_and_both_values():
    case = case_of(Create(), Tick(0.125, frames=3))
    trace = with_events(exact_trace(case), [Event("m", "value", value) for value in (0.125, 0.3, 0.375)])
    difference = judge(case, trace).difference
    assert (difference.step, difference.frame, difference.expected, difference.actual) == (
        1,
        1,
        "0.25",
        "0.3",
    )
    assert difference.accepted == f"{0.25 - 2**-26} … {0.25 + 2**-26}"


def test_a_motion_that_was_never_created_has_no_events_and_no_state():
    case = case_of(Create(), Tick(0.5))
    trace = exact_trace(case)
    assert not judge(case, with_events(trace, [*trace[1].events, Event("x", "complete")])).passed
    assert not judge(
        case, [trace[0], replace(trace[1], motions=trace[1].motions | {"x": trace[1].motions["m"]})]
    ).passed
    assert judge(case, [trace[0], replace(trace[1], motions=None)]).difference.actual == "not reported"


def test_building_a_sequence_fires_nothing():
    case = case_of(*THREE)
    assert not judge(case, with_events(exact_trace(case), [Event("a", "value", 0.0)])).passed


def test_a_decision_stands_while_time_stands_still():
    case = case_of(Create(delay=0.5), Tick(0.1, frames=5), Tick(0, frames=1600))
    trace = trace_of(Port(), case)
    assert len(trace[2].events) == 1600
    assert judge(case, trace).passed
    assert not judge(case, with_events(trace, trace[2].events[:800])).passed


@pytest.mark.evidence
@pytest.mark.parametrize(("count", "gives_frames"), [(600, True), (60, False)])
def test_many_children_on_a_boundary_are_judged_apart(count, gives_frames):
    names = [f"c{index}" for index in range(count)]
    children = [Create(motion=name, duration=0.4, delay=0.1) for name in names]
    sequence = Sequence(motion="s", items=tuple(map(Join, names)))
    case = case_of(*children, sequence, Preserve("s"), Tick(0.1, frames=8))
    assert survey(case, steps=()).has_open_decision
    for port in (Port(), Port(binary32=False)):
        trace = trace_of(port, case)
        if not gives_frames:
            trace = with_events(trace, [replace(event, frame=None) for event in trace[-1].events])
        assert judge(case, trace).passed


def test_a_phase_that_monos_cosine_cannot_take_is_no_failure():
    def completed(damping_ratio):
        punch = Create(
            kind="punch", ease="InExpo", loops=9, loop_type="Incremental", damping_ratio=damping_ratio
        )
        case = case_of(punch, Complete("m"))
        trace = trace_of(Port(), case)
        assert judge(case, trace).passed
        write, *others = trace[-1].events
        return judge(case, with_events(trace, [replace(write, value=1e25), *others]))

    assert not completed(damping_ratio=1).passed
    with pytest.raises(UnspecifiedError, match="phase"):
        completed(damping_ratio=0)


@pytest.mark.evidence
def test_there_is_no_verdict_past_the_cap():
    # Time creeps across the delay's end within its own rounding, so any frame could be the first to write.
    case = case_of(Create(delay=0.5), Tick(0.1, frames=5), Tick(1e-20, frames=200))
    trace = with_events(exact_trace(case), [Event("m", "value", 0.0)] * 100)
    with pytest.MonkeyPatch.context() as patch, pytest.raises(TooManyCandidatesError):
        patch.setattr("motion_oracle.numbers.branches.MAX_CANDIDATES", 50)
        judge(case, trace)


FINISHED_SEQUENCE = (Create(motion="a"), Sequence(motion="s", items=(Append("a"),)), Tick(1))


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ((*FINISHED_SEQUENCE, Cancel("a")), "after its sequence has finished"),
        ((*FINISHED_SEQUENCE, Sequence(motion="t", items=(Append("a"),))), "after its sequence has finished"),
        ((*FINISHED_SEQUENCE, Tick(1), Cancel("a")), "too soon after its sequence has finished"),
        ((*FINISHED_SEQUENCE, Seek("s", 0)), "no longer active"),
        ((*FINISHED_SEQUENCE, Preserve("s")), "no longer active"),
        ((Create(), Sequence(motion="s", items=(Append("m"), Append("m"))), Cancel("m")), "already taken in"),
        ((Create(loops=-1), Seek("m", 2.0**31)), "loop quotient"),
        ((Create(delay=-1, delay_type="EveryLoop"),), "negative with EveryLoop"),
        ((Tick(-1),), "dt is negative"),
        ((Tick(1, time_scale=-1),), "time_scale is negative"),
        ((Sequence(motion="s", items=(Interval(-1),)),), "interval is negative"),
        ((Create(), Sequence(motion="s", items=(Insert("m", -1),))), "position is negative"),
        ((Create(duration=1e39),), "not finite"),
        ((Create(), Seek("m", float("nan"))), "not finite"),
        ((Create(ease="InExpo", loops=14, loop_type="Incremental"), Complete("m")), "overflows"),
        ((Create(ease="InElastic", loops=14, loop_type="Incremental"), Complete("m")), "overflows"),
        ((Create(duration=1e38, loops=10), Complete("m")), "overflows"),
        ((Create(kind="int", ease="InCirc", loops=2, loop_type="Incremental"), Complete("m")), "NaN"),
        ((Create(kind="int", end=2**30, loops=5, loop_type="Incremental"), Seek("m", 3)), "32 bits"),
        ((Sequence(motion="s", ease="InCirc", loops=2, loop_type="Incremental"), Complete("s")), "NaN"),
    ],
)
def test_what_is_not_specified_is_refused(steps, reason):
    for ask in (survey, lambda case: list(play(case))):
        with pytest.raises(UnspecifiedError, match=reason) as caught:
            ask(case_of(*steps))
        assert caught.value.step == len(steps) - 1


def test_thirteen_loops_of_expo_are_still_specified():
    *_, last = play(case_of(Create(ease="InExpo", loops=13, loop_type="Incremental"), Complete("m")))
    assert last.motions["m"].value == 2**120


def test_where_rounding_leaves_the_domain_open_the_trace_decides():
    # Ten frames of 0.1 come to 1 exactly, or to just below it.
    case = case_of(*FINISHED_SEQUENCE[:2], Tick(0.1, frames=10), Seek("s", 0.5))
    with pytest.raises(UnspecifiedError):
        survey(case)
    assert judge(case, trace_of(Port(), case)).passed
    finished = exact_trace(replace(case, steps=case.steps[:3]))
    with pytest.raises(UnspecifiedError):
        judge(case, [*finished, finished[-1]])


@pytest.mark.parametrize(
    "steps", [(Seek("m", 1),), (Create(), Create()), (Tick(1, frames=0),), (Create(kind="int", end=0.5),)]
)
def test_a_senseless_case_is_refused(steps):
    with pytest.raises(InvalidCaseError):
        survey(case_of(*steps))


def test_the_examples_of_the_api_page_run():
    failed, attempted = doctest.testfile(
        str(Path(__file__).parents[2] / "docs" / "api.md"), False, encoding="utf-8"
    )
    assert (failed, attempted > 10) == (0, True)
