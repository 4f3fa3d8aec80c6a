"""A skip is never a way to pass, and a gate changes colour only when the library changes."""

import json
import sys
from functools import partial

import pytest

from motion_conformance.adapters.in_process import InProcessConnection
from motion_conformance.fixtures.suite import Selection
from motion_conformance.laws.campaign import run_laws
from motion_conformance.port import Port
from motion_conformance.port.motion import Motion, Refused
from motion_conformance.port.world import World
from motion_conformance.results.gate import gated
from sound_designs import Design, ThrowsOnMisuse

#: An adapter whose faults are chosen by the words after its name.
ADAPTER = """
import json, os, sys, time
from motion_conformance.port import QUIRKS, Port

faults = sys.argv[1:]
if "once" in faults:
    if os.path.exists("started"):
        sys.exit(3)
    open("started", "w").close()
port = Port(corrected=frozenset(QUIRKS) - set(faults))
for line in sys.stdin:
    case = json.loads(line)
    made = [step for step in case.get("steps", ()) if step["op"] == "create"]
    answer = port.answer(case) if made else port.hello()
    if any(step["duration"] == 0 for step in made):
        "hangs" in faults and time.sleep(60)
        "crashes" in faults and os._exit(9)
    if "throws" in faults and any(step["kind"] == "punch" for step in made):
        answer = {"type": "error", "id": case["id"], "reason": "no punch"}
    if "crashes-rarely" in faults and any(step["ease"].endswith("Quint") for step in made):
        os._exit(9)
    for ease in ("InOutQuint", "InSine", "Cubic"):
        if ease in faults and any(step["ease"].endswith(ease) for step in made):
            for entry in answer.get("steps", ()):
                entry["events"] = [event for event in entry["events"] if event["event"] != "complete"]
    print(json.dumps(answer), flush=True)
"""
QUIRK = "complete-eases-loop-count"
UPDATE = ("--baseline", "known.yaml", "--update-baseline", "--accept-errors")
GATE = ("--baseline", "known.yaml")


@pytest.fixture
def laws(cli, write):
    write("adapter.py", ADAPTER)
    return lambda *words, faults=(): cli(
        "laws", *words, "--json", "out.json", "--", sys.executable, "adapter.py", *faults
    )


def saved(tmp_path):
    return json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))


def verdict(library, law):
    return gated(run_laws(InProcessConnection(library), Selection(rules=(law,))))


class EndlessNeverWrites(Motion):
    def write(self, progress):
        return self.timeline.is_infinite or super().write(progress)


class RefusesCancel(Motion):
    def check_cancel(self):
        raise Refused("finished")


class RefusesSeek(Motion):
    def check_seek(self):
        raise Refused("gone")


class ThrowsOnLoopsOfNoLength(World):
    def create(self, step):
        if step["duration"] == 0 and step["loops"] > 1:
            raise ZeroDivisionError
        super().create(step)


class DeclinesYoyo(Design):
    def answer(self, case):
        if any(step.get("loop_type") == "Yoyo" for step in case["steps"]):
            return {"type": "unsupported", "id": case["id"], "reason": "no"}
        return super().answer(case)


@pytest.mark.parametrize(
    ("library", "law", "message"),
    [
        (partial(Design, EndlessNeverWrites), "law.drift", "never leaves 0"),
        (partial(Design, RefusesCancel), "law.silent-after-cancel", "'cancel m' is refused as finished"),
        (partial(Design, RefusesSeek), "law.seek", "is refused as gone"),
        (partial(Design, ThrowsOnLoopsOfNoLength), "law.silent-after-end", "ZeroDivisionError"),
        (DeclinesYoyo, "law.silent-after-end", "needs only declared features"),
    ],
)
def test_what_never_works_is_no_design(library, law, message):
    results = verdict(library, law)
    assert results.exit_status == 1
    assert any(message in problem.message for problem in results.problems)


def test_a_throw_that_the_plainest_case_has_too_is_a_design():
    results = verdict(partial(Design, ThrowsOnMisuse), "law.silent-after-end")
    assert results.exit_status == 0
    assert "the library takes no duration of 0" in {case.reason for case in results.cases}


@pytest.mark.parametrize(("fault", "kind"), [("hangs", "hang"), ("crashes", "exit")])
def test_a_hang_or_a_crash_is_always_an_error_and_shows_its_steps(laws, tmp_path, fault, kind):
    done = laws("--case", "law/end/duration=0", "--case", "law/end/plain", "--timeout", 3, faults=[fault])
    assert done.status == 1
    (error,) = (case for case in saved(tmp_path)["cases"] if case["outcome"] == "error")
    assert error["fault"] == kind
    assert error["breach"]["runs"][0]["steps"][0]["step"] == "create m: duration 0"


@pytest.mark.evidence
def test_an_accepted_error_stands_for_no_other(laws):
    words = ("--rule", "law.complete", "--cases", 60, "--seed", 1)
    assert laws("--rule", "law.complete", *UPDATE, faults=["throws"]).status == 0
    assert laws(*words, *GATE, faults=["throws"]).status == 0
    done = laws(*words, *GATE, faults=["throws", "crashes-rarely"])
    assert done.status == 1
    assert "Quint" in done.out


@pytest.mark.evidence
def test_a_known_bug_is_known_also_when_its_case_is_not_selected(laws):
    laws("--rule", "law.complete", *UPDATE, faults=[QUIRK])
    words = ("--rule", "law.complete", "--case", "law/complete/time=3", "--cases", 80, "--seed", 3)
    assert laws(*words, faults=[QUIRK]).status == 1
    assert laws(*words, *GATE, faults=[QUIRK]).status == 0


@pytest.mark.evidence
def test_a_seed_that_finds_an_old_bug_says_so_and_a_change_still_fails(laws, tmp_path):
    def generating(seed, cases):
        return "--rule", "law.silent-after-end", "--cases", cases, "--seed", seed

    assert laws(*generating(1, 20), *UPDATE, faults=["InOutQuint"]).status == 0
    assert "InOutQuint" not in (tmp_path / "known.yaml").read_text(encoding="utf-8")
    assert laws(*generating(2, 150), *GATE, faults=["InOutQuint"]).status == 0
    assert [case["id"] for case in saved(tmp_path)["cases"] if case.get("newer")]
    assert laws(*generating(2, 150), *GATE, faults=["InOutQuint", "Cubic"]).status == 1


def test_a_failure_is_kept_when_the_adapter_will_not_start_again(laws, tmp_path):
    assert laws("--rule", "law.complete", faults=[QUIRK, "once"]).status == 1
    outcomes = [case["outcome"] for case in saved(tmp_path)["cases"]]
    assert (outcomes.count("fail"), outcomes.count("error")) == (2, 0)


def test_recorded_runs_get_the_same_verdict_and_a_deleted_one_is_an_error(cli, laws, tmp_path):
    chosen = ("--rule", "law.complete")
    assert laws(*chosen, "--record", "runs.jsonl", faults=["stale-delivery"]).status == 1
    live = {case["id"]: case["outcome"] for case in saved(tmp_path)["cases"]}
    assert cli("laws", *chosen, "--answers", "runs.jsonl", report=True).outcomes == live
    failed = [f'"{name}/run-'.encode() for name, outcome in live.items() if outcome == "fail"]
    lines = (tmp_path / "runs.jsonl").read_bytes().splitlines(keepends=True)
    (tmp_path / "runs.jsonl").write_bytes(b"".join(x for x in lines if not any(f in x for f in failed)))
    assert cli("laws", *chosen, "--answers", "runs.jsonl").status == 1


def test_a_nan_is_shown_where_it_was_written():
    class NanInTheMiddle(Motion):
        def write(self, progress):
            return super().write(float("nan") if progress == 0.5 else progress)

    breach = next(c.breach for c in verdict(partial(Design, NanInTheMiddle), "law.finite").cases if c.breach)
    assert "m = NaN" in breach.runs[0].steps[-1].seen


def test_pauses_are_followed_at_real_frame_rates():
    failed = [case.id for case in verdict(Port, "law.no-jump").cases if case.outcome == "fail"]
    assert any("EveryLoop" in name and "rate=" in name for name in failed)
