"""Failures come out as their causes: of faults that are in no catalogue, of real libraries, and in a sweep."""

import json
import runpy
from itertools import islice
from pathlib import Path

import pytest
from msgspec.structs import replace

from motion_conformance import run_suite
from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.editions import edition_of
from motion_conformance.mistakes import CATALOGUE
from motion_conformance.port import Port
from motion_conformance.reports import markdown, terminal
from motion_conformance.triage.causes import with_causes

ROOT = Path(__file__).parents[2]
RECORDINGS = ROOT / "tests" / "recordings"
SUITE = load_suite()
#: Every third case keeps these tests quick, and leaves the grouping less to go by.
#: They are those of release 1.1, so that a new fixture does not shift the whole sample.
SOME = [fixture for fixture in SUITE if edition_of(fixture) <= 2 and not fixture.id.startswith("pool/")][::3]
BY_NAME = {mistake.name: mistake for mistake in CATALOGUE}


class Faulty(Port):
    """Changes each step on its way in, and each event on its way out."""

    def __init__(self, step=dict, event=dict, **options):
        super().__init__(**options)
        self._step, self._event = step, event

    def answer(self, case):
        answer = super().answer(case | {"steps": [self._step(step) for step in case["steps"]]})
        for entry in answer["steps"]:
            entry["events"] = [changed for event in entry["events"] if (changed := self._event(event))]
        return answer


def frames(length):
    return lambda step: step | {"dt": length(step["dt"])} if step["op"] == "tick" else step


def swapping(field, given, other):
    return lambda step: step | {field: other} if step.get(field) == given else step


def unsound_ids(cases):
    return sorted(case["id"] for case in cases if case["outcome"] in ("fail", "error"))


def causes_of(report):
    """By summary. Every case that did not pass must be in exactly one."""
    assert sorted(name for cause in report["causes"] for name in cause["cases"]) == unsound_ids(
        report["cases"]
    )
    return {cause["summary"]: cause for cause in report["causes"]}


def cause_with(report, case_id):
    return next(cause for cause in report["causes"] if case_id in cause["cases"])


@pytest.mark.parametrize(
    ("port", "summary"),
    [
        (Faulty(frames(lambda dt: min(dt, 1 / 3))), "No frame is longer than 0.333 s."),
        (Faulty(frames(lambda dt: dt / 2)), "Time runs at half the speed."),
        (Faulty(swapping("ease", "OutQuad", "OutCubic")), "OutQuad acts as OutCubic."),
        (Faulty(event=lambda event: event["event"] != "loop" and event), "The loop event is missing"),
    ],
)
def test_a_fault_that_is_in_no_catalogue_is_one_plain_cause(port, summary):
    results = run_suite(port, SOME)
    failed = sum(case.outcome == "fail" for case in results.cases)
    assert results.causes[0].summary.startswith(summary)
    assert len(results.causes[0].cases) >= 0.9 * failed > 0
    text = terminal.render(results)
    assert summary in text.splitlines()[0] and text.count("\n") <= 80 and "Likely" not in text
    assert markdown.render(results).index(summary) < markdown.render(results).index(
        "Rerun" if "Rerun" in text else "At step"
    )


def test_a_figure_that_fits_only_some_frames_is_not_stated():
    first = run_suite(Faulty(frames(lambda dt: dt * (1 + dt / 8))), SOME[:150]).causes[0]
    assert "times the speed" not in first.summary


def test_one_exception_is_one_cause_whichever_motion_it_names():
    def throw(step):
        if step.get("loop_type") == "Yoyo":
            raise ValueError(f"cannot play {step['motion']}")
        return step

    (cause,) = run_suite(Faulty(throw), SOME).causes
    assert cause.summary.startswith("When the loop type is Yoyo") and cause.kind == "broken"


def test_a_wrong_clock_does_not_hide_another_fault():
    slow, swap = frames(lambda dt: dt / 2), swapping("loop_type", "Yoyo", "Flip")
    first, *others = run_suite(Faulty(lambda step: swap(slow(step))), SOME).causes
    assert (first.summary, first.kind) == ("Time runs at half the speed.", "broken")
    assert "Yoyo" in max(others, key=lambda cause: len(cause.cases)).summary


def test_a_nan_comes_before_a_larger_difference():
    def spoil(event):
        return event | {"value": "NaN"} if event.get("value") == 0.9375 else event

    nan, *_, larger = run_suite(Faulty(swapping("immediate_bind", True, False), spoil), SOME).causes
    assert (nan.kind, larger.kind) == ("broken", "difference")
    assert "NaN" in nan.summary and len(nan.cases) < len(larger.cases)


def test_corrected_quirks_are_one_line_whose_flag_is_enough():
    port = Port(corrected=frozenset({"counter-wraps", "seek-revives"}))
    quirky = [fixture for fixture in SUITE if fixture.rule.startswith("quirk.")]
    results = run_suite(port, quirky)
    (cause,) = results.causes
    assert cause.kind == "corrected" and terminal.render(results).splitlines()[1] == ""
    assert run_suite(port, quirky, cause.summary.partition("--corrected ")[2].split(",")).exit_status == 0


@pytest.mark.evidence
def test_what_breaks_the_gate_comes_first_and_known_causes_are_not_in_the_way():
    results = run_suite(Faulty(frames(lambda dt: dt / 2)), SOME)
    new = results.causes[0].cases[-1]
    cases = tuple(
        replace(case, known="Meant.") if case.outcome == "fail" and case.id != new else case
        for case in results.cases
    )
    for causes in (results.causes, ()):
        gated = with_causes(replace(results, cases=cases, causes=causes), SOME)
        assert (gated.causes[0].cases, gated.causes[0].known, gated.causes[1].known) == ((new,), False, True)
        assert "known case" not in terminal.render(gated) and "known case" in terminal.render(
            gated, verbose=True
        )


def test_a_long_case_is_shrunk_through_the_adapter():
    long = [fixture for fixture in SUITE if fixture.id == "whole/every-step-at-every-stage"]
    results = run_suite(BY_NAME["cancel-fires-complete"].build(), long)
    (case,) = results.cases
    assert [type(step).__name__ for step in case.shrunk.evidence.steps] == ["Create", "Cancel"]
    assert "Shrunk through the adapter" in terminal.render(results)


def test_a_fault_in_finding_causes_does_not_cost_the_verdict(monkeypatch):
    monkeypatch.delenv("MOTION_CONFORMANCE_DEBUG", raising=False)
    monkeypatch.setattr("motion_conformance.triage.finder.CauseFinder.causes", lambda _: 1 / 0)
    results = run_suite(BY_NAME["yoyo-is-flip"].build(), [f for f in SUITE if f.rule == "progress.yoyo"])
    assert results.exit_status == 1 and "internal error" in results.warnings[-1]
    assert [cause.rules for cause in results.causes] == [("progress.yoyo",)]


def answers(cli, name):
    return cli("run", "--answers", str(RECORDINGS / f"{name}-answers.jsonl.gz"), report=True)


@pytest.mark.evidence
def test_litmotioncpp_with_its_readme_loop_leads_with_the_double_speed(cli):
    assert next(iter(causes_of(answers(cli, "litmotioncpp-readme-loop").report))).startswith(
        "Time runs at twice the speed"
    )


def test_litmotioncpp_has_few_causes_and_its_known_bugs_are_among_them(cli):
    report = answers(cli, "litmotioncpp-manual").report
    assert len(causes_of(report)) <= 8
    for case_id, words in {
        "ease/inoutcirc/tick": "InOutCirc",
        "ease/inoutelastic/tick": "InOutElastic",
        "ease/inoutbounce/tick": "InOutBounce",
        "value/int-toeven-positive/tick": "ToEven",
        "refusal/complete-after-complete": "finished",
        "refusal/stale-handle": "signal 6",
        "quirk/complete-gives-nan": "--corrected complete-eases-loop-count",
    }.items():
        assert words in cause_with(report, case_id)["summary"]
    assert "rounds a tie away" in cause_with(report, "value/int-toeven-positive/tick")["mistakes"][0]


@pytest.mark.evidence
def test_godots_bugs_stand_apart_and_results_saved_without_causes_get_the_same(cli):
    result = answers(cli, "godot-3.2.3")
    bugs = ("position/zero-duration/seek", "position/infinite-as-minus-one/tick", "ease/inexpo/tick")
    nan, repeat, expo = (cause_with(result.report, case_id)["summary"] for case_id in bugs)
    assert next(iter(causes_of(result.report))) == nan and "NaN" in nan
    assert "loops" in repeat and "Expo" in expo and result.out.count("\n") <= 80
    Path("old.json").write_text(
        json.dumps({key: part for key, part in result.report.items() if key != "causes"})
    )
    assert cli("report", "old.json", report=True).report["causes"] == result.report["causes"]


def test_a_transcript_of_litmotion_2_0_1_has_the_causes_that_2_0_2_mended(cli):
    report = cli("check", str(RECORDINGS / "litmotion-2.0.1-named.jsonl"), report=True).report
    assert 2 <= len(causes_of(report)) <= 4


@pytest.mark.evidence
def test_a_seeded_share_of_the_sweep():
    benchmark = runpy.run_path(str(ROOT / "benchmarks" / "causes.py"))
    sweep = benchmark["Sweep"]()
    scores = [benchmark["score"](mix, sweep.causes(mix)) for mix in islice(sweep.mixes(4, 2, seed=2), 2)]
    assert sum(score["mistakes with a cause of their own"] for score in scores) >= 6


def test_the_score_against_labels_falls_with_lumping_and_with_splitting():
    agreement = runpy.run_path(str(ROOT / "benchmarks" / "causes.py"))["agreement"]
    labels = dict(zip("abcd", "xxyy", strict=True))
    assert agreement(labels, labels) == (1, 1, 1)
    assert agreement(dict.fromkeys(labels, 0), labels) == pytest.approx((0.5, 1, 2 / 3))
    assert agreement({case: case for case in labels}, labels) == pytest.approx((1, 0.5, 2 / 3))


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("mistake", "habit"),
    [
        ("complete-ignores-increments", "no-time-once-complete"),
        ("infinite-complete-ends-motion", "playing-from-creation"),
    ],
)
def test_a_state_that_is_reported_otherwise_takes_no_blame_for_a_mistake(mistake, habit):
    benchmark = runpy.run_path(str(ROOT / "benchmarks" / "causes.py"))
    bench, habitual, port = benchmark["Bench"](), benchmark["Habitual"], BY_NAME[mistake].build()
    of_habit = benchmark["failed_ids"](bench.run(habitual(Port(), [habit])))
    of_mistake = benchmark["failed_ids"](bench.run(port)) - of_habit
    causes = with_causes(bench.run(habitual(port, [habit])), SUITE, ()).causes
    blamed = max(causes, key=lambda cause: len(of_habit.intersection(cause.cases))).cases
    assert len(of_mistake.intersection(blamed)) < 0.3 * len(of_mistake)
