"""The real LitMotion passes, and a trace that has been tampered with does not."""

import random

import pytest
from msgspec.structs import replace

from motion_conformance.port import Port
from motion_oracle import QUIRKS, Create, judge
from transcript_data import RECORDINGS, exact_trace, recorded, trace_of

NAMED_SETS = ("2.0.2-named", "2.0.2-extended-named")
CHANGED_IN_2_0_2 = {
    "documented/every-loop-delay": "loop",
    "quirk/boundary-flash-every-loop": "loop",
    "reported/loop-event-in-skipped-delay": "loop_count",
    "reported/punch-starts-at-rest": "writes",
    "quirk/children-canceled-after-finish": "cancel",
    "reported/sequence-yoyo": "cancel",
    "reported/zero-length-last-child": "cancel",
    "reported/rounding-loses-child-complete": "cancel",
}


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("named.jsonl", 69),
        ("dotnet.jsonl.gz", 1641),
        pytest.param("mono.jsonl.gz", 1710, marks=pytest.mark.evidence),
        ("eleven-minutes.jsonl.gz", 1),
    ],
)
def test_every_case_of_2_0_2_passes(cli, name, size):
    result = cli("check", RECORDINGS / f"litmotion-2.0.2-{name}", report=True)
    assert (result.status, list(result.outcomes.values())) == (0, ["pass"] * size)


def test_2_0_1_fails_just_where_it_was_changed(cli):
    result = cli("check", RECORDINGS / "litmotion-2.0.1-named.jsonl", report=True)
    others = {
        i: case["difference"]["observation"] for i, case in result.cases.items() if case["outcome"] != "pass"
    }
    assert (result.status, len(result.cases), others) == (1, 69, CHANGED_IN_2_0_2)
    assert result.report["quirks"]["finish-cancels-children"] == "corrected"


def test_named_cases_show_every_quirk_in_litmotions_form(cli):
    shown = set()
    for name in NAMED_SETS:
        shown |= cli("check", RECORDINGS / f"litmotion-{name}.jsonl", report=True).report["quirks"].items()
    assert {pair for pair in shown if pair[1] != "not judged"} == {(quirk, "litmotion") for quirk in QUIRKS}


@pytest.mark.parametrize("quirk", QUIRKS)
def test_litmotion_fails_when_a_quirk_must_be_corrected(quirk):
    pairs = (pair for name in NAMED_SETS for pair in recorded(name))
    assert any(not judge(case, trace, corrected=[quirk], update_order=True).passed for case, trace in pairs)


@pytest.mark.evidence
@pytest.mark.parametrize(
    "options",
    [{"binary32": False}, {"use_increment": True}, {"binary32": False, "use_increment": True}],
    ids=str,
)
def test_other_arithmetics_pass_the_recorded_cases(options):
    port = Port(**options)
    assert [
        case.id for case, _ in recorded("2.0.2-mono") if not judge(case, trace_of(port, case)).passed
    ] == []


@pytest.mark.evidence
def test_exact_arithmetic_passes_the_recorded_cases():
    assert [case.id for case, _ in recorded("2.0.2-mono") if not judge(case, exact_trace(case)).passed] == []


def tamperings(case, trace):
    """For each kind of tampering, every way to apply it: a step's index and its new entry."""
    created = {step.motion: step for step in case.steps if isinstance(step, Create)}
    kinds = {"value": [], "lost": [], "doubled": [], "count": [], "time": []}
    for index, entry in enumerate(trace):
        for place, event in enumerate(entry.events):
            kinds["lost"].append((index, place, ()))
            kinds["doubled"].append((index, place, (event, event)))
            if isinstance(event.value, float):
                motion = created[event.motion]
                shift = 1e-4 * max(abs(motion.start), abs(motion.end), abs(event.value))
                kinds["value"] += [
                    (index, place, (replace(event, value=event.value + d),)) for d in (shift, -shift)
                ]
            if event.event == "loop":
                kinds["count"] += [(index, place, (replace(event, loops=event.loops + d),)) for d in (1, -1)]
        for name, state in entry.motions.items():
            if state.time is not None:
                shift = 1e-4 * max(abs(state.time), 1)
                kinds["time"] += [(index, name, replace(state, time=state.time + d)) for d in (shift, -shift)]
                kinds["count"].append(
                    (index, name, replace(state, completed_loops=state.completed_loops + 1))
                )
    return [ways for ways in kinds.values() if ways]


def tampered(trace, index, place, replacement):
    entry = trace[index]
    if isinstance(place, str):
        entry = replace(entry, motions=entry.motions | {place: replacement})
    else:
        entry = replace(entry, events=entry.events[:place] + replacement + entry.events[place + 1 :])
    return [*trace[:index], entry, *trace[index + 1 :]]


def test_tampering_with_one_observation_is_caught():
    chance = random.Random(1)
    cases = [pair for name in ("named", "dotnet", "mono") for pair in recorded(f"2.0.2-{name}")]
    cases = [(case, trace) for case, trace in cases if not case.id.startswith("long/")]
    missed = [
        case.id
        for case, trace in cases
        if judge(case, tampered(trace, *chance.choice(chance.choice(tamperings(case, trace))))).passed
    ]
    assert len(cases) == 3332
    assert len(missed) <= len(cases) * 0.001, missed
