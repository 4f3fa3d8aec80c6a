"""What the judge accepts and refuses where callbacks, dispatchers and shared targets let motions affect one another."""

import pytest
from msgspec.structs import replace

from motion_conformance.port import Port
from motion_oracle import (
    Append,
    Cancel,
    Case,
    Complete,
    Create,
    Event,
    Interval,
    InvalidCaseError,
    Join,
    Preserve,
    Reaction,
    Seek,
    Sequence,
    SetSpeed,
    Tick,
    UnspecifiedError,
    judge,
    play,
    survey,
)
from transcript_data import recorded, trace_of

PORTS = [
    Port(turns=turns, reverse=reverse, dispose_first=reverse)
    for turns in ("by-kind", "one-at-a-time", "all-at-once")
    for reverse in (False, True)
]
NAMED = {case.id: (case, trace) for case, trace in recorded("2.0.2-extended-named")}


def case_of(*steps):
    return Case("case", steps)


def on_complete(*steps):
    return (Reaction("complete", steps=steps),)


def with_events(trace, events, index=-1):
    trace = list(trace)
    trace[index] = replace(trace[index], events=tuple(events))
    return trace


def names_of(events):
    return [f"{event.motion}.{event.event}" for event in events]


#: These have motions of two kinds, whose order is free.
TWO_KINDS = ("callback/chain-other-kind", "callback/child-starts-motion")


@pytest.mark.parametrize(
    "name",
    [
        name
        for name in NAMED
        if name.startswith(("callback/", "throw/", "dispatcher/")) and name not in TWO_KINDS
    ],
)
def test_exact_playback_fires_what_litmotion_fired(name):
    case, trace = NAMED[name]
    assert [names_of(step.events) for step in play(case)] == [names_of(entry.events) for entry in trace]


def test_events_that_were_queued_fail():
    case = case_of(Create("a", loops=3, on=(Reaction("value", steps=(Cancel("a"),)),)), Tick(1))
    trace = trace_of(Port(), case)
    value, cancel, loop = trace[-1].events
    difference = judge(case, with_events(trace, [value, loop, cancel])).difference
    assert (difference.observation, difference.actual) == ("order", "a.value, a.loop, a.cancel")


def test_events_and_state_must_fit_one_stage():
    case = case_of(Create("a", on=on_complete(Seek("b", 2))), Create("b", duration=8), Tick(1))
    waiting, evaluated = (trace_of(Port(turns=turns), case) for turns in ("one-at-a-time", "all-at-once"))
    assert [trace[-1].motions["b"].time for trace in (waiting, evaluated)] == [3, 2]
    assert judge(case, waiting).passed and judge(case, evaluated).passed
    assert not judge(case, with_events(waiting, evaluated[-1].events)).passed
    assert not judge(case, with_events(evaluated, waiting[-1].events)).passed


def test_a_chained_motion_of_the_same_kind_has_no_turn_at_once():
    same, other = (
        case_of(Create("a", on=on_complete(Create("b", kind, duration=4))), Tick(1))
        for kind in ("float", "double")
    )
    trace = trace_of(Port(), same)
    moved = replace(trace[-1].motions["b"], status="Playing", time=1.0)
    trace = [trace[0], replace(trace[1], motions=trace[1].motions | {"b": moved})]
    trace = with_events(trace, [*trace[1].events, Event("b", "value", 0.25)])
    assert (judge(same, trace).passed, judge(other, trace).passed) == (False, True)


@pytest.mark.parametrize("quirk", ["stale-delivery", "cancel-fires-late", "disposal-reorders"])
def test_a_quirk_of_the_order_of_turns_is_allowed_and_never_required(quirk):
    case, trace = next(pair for name, pair in NAMED.items() if name.startswith(f"quirk/{quirk}"))
    mended = trace_of(Port(corrected=frozenset({quirk})), case)
    verdicts = [
        judge(case, t, corrected=c, update_order=True).passed for t in (trace, mended) for c in ((), [quirk])
    ]
    assert verdicts == [True, False, True, True]


@pytest.mark.parametrize("quirk", ["delivery-goes-on", "late-kind-jumps"])
def test_any_other_quirk_is_required_until_it_is_declared(quirk):
    case, trace = next(pair for name, pair in NAMED.items() if name.startswith(f"quirk/{quirk}"))
    mended = trace_of(Port(corrected=frozenset({quirk})), case)
    verdicts = [judge(case, t, corrected=c).passed for t in (trace, mended) for c in ((), [quirk])]
    assert verdicts == [True, False, False, True]


@pytest.mark.parametrize("kind", ["float", "double"])
@pytest.mark.parametrize("on", [(), on_complete(Cancel("a"))], ids=["unrelated", "linked"])
def test_the_order_of_creation_counts_within_a_kind_and_only_when_declared(kind, on):
    case = case_of(Create("a"), Create("b", kind, on=on), Tick(0.25))
    trace = trace_of(Port(turns="one-at-a-time", reverse=True), case)
    assert judge(case, trace).passed
    difference = judge(case, trace, update_order=True).difference
    assert (difference and difference.actual) == ("b before a" if kind == "float" else None)


def test_a_shared_target_holds_the_last_write():
    case = case_of(Create("a", target="x"), Create("b", end=8, target="x"), Tick(0.25))
    assert list(play(case))[-1].targets == {"x": 2}
    assert [len(survey(case, update_order=declared).targets[2]["x"]) for declared in (False, True)] == [2, 1]
    trace, focus = trace_of(Port(turns="one-at-a-time", reverse=True), case), [frozenset({"value"})] * 3
    assert judge(case, trace, focus=focus).passed
    difference = judge(case, trace, focus=focus, update_order=True).difference
    assert (difference.target, difference.expected, difference.actual) == ("x", "2", "0.25")


MANY = [f"m{index}" for index in range(24)]
CROWDS = {
    "one callback cancels many": (
        Create("a", on=on_complete(*map(Cancel, MANY))),
        *(Create(name, duration=4, on=on_complete(Cancel("a"))) for name in MANY),
    ),
    "many chains end together": tuple(Create(name, on=on_complete(Create(f"{name}+"))) for name in MANY[:12]),
    "joined children each start a motion": (
        *(Create(name, "int", on=on_complete(Create(f"{name}+"))) for name in MANY),
        Sequence("s", tuple(map(Join, MANY))),
    ),
}


@pytest.mark.parametrize("crowd", CROWDS)
def test_a_crowd_does_not_multiply_the_candidates(crowd):
    case = case_of(*CROWDS[crowd], Tick(0.5, frames=3), Tick(1))
    assert survey(case, steps=(), most_branches=2000).refused == set()
    assert all(judge(case, trace_of(port, case)).passed for port in PORTS)


def test_a_callback_can_open_a_store_for_unrelated_motions():
    opener = Create("a", on=on_complete(Create("b", duration=16, dispatcher="ui")))
    later = Create("c", duration=16, dispatcher="ui")
    ui = Tick(1, dispatcher="ui")
    for steps, time in [
        ((ui, opener, Tick(1), ui, later, ui), 1),
        ((ui, opener, Tick(0.5), ui, later, ui), 3),
    ]:
        case = case_of(*steps)
        assert [p.time.lo for p in survey(case).after[5]["c"]] == [time]
        assert judge(case, trace_of(Port(), case)).passed


SEQUENCE = Sequence("s", (Append("a"), Interval(1)))
FULL = tuple(Create(f"m{index}", duration=4) for index in range(31))


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ((Create("a", on=on_complete(Create("b"), Seek("b", 0))),), "frame that created it"),
        ((Create("a", on=on_complete(Preserve("b"))), Create("b"), Cancel("b")), "leaving"),
        ((Create("a", on=on_complete(Cancel("s"))), SEQUENCE), "from inside it"),
        (
            (Create("a", cancel_on_error=True, on=(Reaction("value", throws=True),)), SEQUENCE),
            "inside a sequence",
        ),
        (
            (
                Create(
                    cancel_on_error=True, on=(Reaction("value", throws=True), Reaction("cancel", throws=True))
                ),
            ),
            "after an error",
        ),
        ((Create("a", on=on_complete(Cancel("b"))),), "before it has been created"),
        ((Create("a", dispatcher="ui"), SEQUENCE), "another dispatcher"),
        (
            (
                Create("a", dispatcher="ui", on=on_complete(Create("b", "int", dispatcher="ui"))),
                Tick(1, dispatcher="ui"),
            ),
            "first of its kind",
        ),
        ((Create("b", on=on_complete(Complete("s"))), Create("a"), SEQUENCE), "canceled its children"),
        ((*FULL, Create("a", on=on_complete(Create("b"), SetSpeed("m0", 2)))), "32 of its kind"),
        (
            (
                *FULL[1:],
                Create("a", on=on_complete(Create("b"))),
                Create("c", on=on_complete(SetSpeed("m1", 2))),
            ),
            "32 of its kind",
        ),
    ],
)
def test_a_case_is_not_specified_if_any_order_of_turns_is_not(steps, reason):
    with pytest.raises(UnspecifiedError, match=reason):
        survey(case_of(*steps, Tick(1)))


def test_a_canceled_sequence_that_completes_can_cancel_the_children_of_a_new_one():
    """LitMotion's trace has `b.cancel` before `s.complete`, which is no failure."""
    restart = Reaction("loop", steps=(Cancel("s"), Create("b"), Sequence("t", items=(Append("b"),))))
    case = case_of(Create("a"), Sequence("s", items=(Append("a"),), on=(restart,)), Preserve("s"), Tick(1.5))
    trace = trace_of(Port(), case)
    assert judge(case, trace).passed
    *before, complete = trace[-1].events
    for ask in (
        survey,
        lambda case: judge(case, with_events(trace, [*before, Event("b", "cancel"), complete])),
    ):
        with pytest.raises(UnspecifiedError, match="completes after it was canceled"):
            ask(case)


def test_in_a_transcript_the_way_that_the_trace_went_counts():
    case = case_of(Create("a", on=on_complete(Preserve("b"))), Create("b"), Complete("b"), Tick(1), Tick(1))
    trace = trace_of(Port(turns="one-at-a-time"), case)
    assert judge(case, trace).passed
    assert not judge(case, with_events(trace, [])).passed
    with pytest.raises(UnspecifiedError, match="leaving"):
        judge(case, with_events(trace, trace[3].events[:3], index=3))


@pytest.mark.parametrize(
    "step",
    [
        Create(on=(Reaction("loop"), Reaction("loop"))),
        Create(on=(Reaction("loop", nth=0),)),
        Sequence("s", on=(Reaction("value"),)),
        Create(on=on_complete(Tick(1))),
        Create(on=on_complete(Create())),
    ],
)
def test_senseless_reactions_are_refused(step):
    with pytest.raises(InvalidCaseError):
        survey(case_of(step, Tick(1)))


def dominoes(count):
    """Each motion's cancel callback cancels the next."""
    falling = (Create(f"m{n}", on=(Reaction("cancel", steps=(Cancel(f"m{n + 1}"),)),)) for n in range(count))
    return case_of(*falling, Create(f"m{count}"), Cancel("m0"))


def test_callbacks_nest_as_deep_as_the_limit_and_no_deeper():
    assert judge(dominoes(40), trace_of(Port(), dominoes(40))).passed
    for ask in (survey, lambda case: list(play(case))):
        with pytest.raises(InvalidCaseError, match="limit of 40"):
            ask(dominoes(400))


def test_playback_names_each_callback_at_the_event_that_set_it_off():
    first_write = Reaction("value", steps=(Cancel("late"),))
    on_cancel = Reaction("cancel", throws=True)
    second_loop = Reaction("loop", nth=2, steps=(Preserve("m"),))
    late = Create(motion="late", duration=9, on=(on_cancel,))
    looping = Create(motion="m", duration=1, loops=3, on=(second_loop, first_write))
    created, _, first, second = play(case_of(looping, late, Tick(1), Tick(1)))

    def callbacks(step):
        return [(step.events[i].motion, step.events[i].event, ran) for i, ran in step.callbacks.items()]

    assert [event.event for event in created.events] == ["value"]
    assert callbacks(created) == []
    assert callbacks(first) == [("m", "value", first_write), ("late", "cancel", on_cancel)]
    assert callbacks(second) == [("m", "loop", second_loop)]
