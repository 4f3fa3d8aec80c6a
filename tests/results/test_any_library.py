"""Any library can hold a gate, whatever it lacks and however it refuses, and the gate still notices each change."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from motion_conformance.adapters.connection import Breakdown
from motion_conformance.judging.fingerprints import error_fingerprint
from motion_conformance.laws.case import read_case
from motion_conformance.laws.stage import Fit
from motion_conformance.laws.trial import Trial
from motion_conformance.protocol.features import LAW_FEATURES, Capabilities
from motion_conformance.protocol.lacks import LACKS
from motion_conformance.protocol.law_steps import Call, ProgramCreate, Remove
from motion_conformance.protocol.messages import Error, Hello
from motion_oracle import Append, Case, Create, Interval, Join, Seek, Sequence, SetSpeed, Tick
from motion_oracle.model import Reaction
from steered_project import CASES, steered_suite
from transcript_data import RECORDINGS

UPDATE = "--update-baseline"


@pytest.fixture
def run(cli, write, monkeypatch):
    return steered_suite(cli, write, monkeypatch)


def parent(*items, **timing):
    return Sequence("s", items or (Append("m"),), **timing)


NEEDS = {
    "delay": [Create(delay=1)],
    "delay.negative": [Create(delay=-1)],
    "duration.zero": [Create(duration=0)],
    "duration.negative": [Create(duration=-1)],
    "loops.infinite": [Create(on=(Reaction("complete", steps=(Create(motion="b", loops=-1),)),))],
    "loops.counted": [Create(loops=2)],
    "kind.double": [Create(kind="double")],
    "seek.negative": [Create(), Seek("m", -1)],
    "speed.zero": [Create(), SetSpeed("m", 0)],
    "sequence.loops": [Create(), parent(loops=2)],
    "sequence.delay": [Create(), parent(delay=1)],
    "sequence.ease": [Create(), parent(ease="InQuad")],
    "sequence.empty": [parent(Interval(1))],
    "sequence.nested": [Create(), parent(), Sequence("outer", (Append("s"),))],
    "sequence.child_loops": [Create(loops=2), parent()],
    "sequence.child_delay": [Create(delay=1), parent()],
    "sequence.parallel": [Create(), parent(Join("m"))],
    "sequence.interval": [Create(), parent(Interval(1), Append("m"))],
    "sequence.yoyo": [Create(), parent(loops=2, loop_type="Yoyo")],
    "sequence.control": [Create(), parent(), Seek("s", 0.5)],
    "sequence.remove_call": [Call("c"), parent(Append("c")), Remove("s", "c")],
    "loops.odd-turns": [Create(loops=3, loop_type="Flip")],
    "target.nested": [
        *(ProgramCreate(motion=name, writes_to="x") for name in "mb"),
        parent(),
        Sequence("outer", (Append("s"), Append("b"))),
    ],
}
#: No step shows these, so a law says which of its cases need them.
LAW_CASE_NEEDING = {
    "sequence.child_events": "law/pause/seq+.tween+.tween+pause:n=3,by=complete,of=1",
    "target.overlap": "law/takeover/tween:duration=4,target=given+takeover:after=1,n=1",
}
EVERY_FEATURE = ("*", "callbacks", *LAW_FEATURES)


@pytest.mark.parametrize("lack", LAW_CASE_NEEDING)
def test_a_lack_keeps_back_the_cases_of_the_laws_that_need_it(lack):
    capabilities = Capabilities(Hello(1, "", features=EVERY_FEATURE, lacks=(lack,)))
    assert Trial(read_case(LAW_CASE_NEEDING[lack]), Fit(), capabilities).result.missing_features == (lack,)
    assert not Trial(read_case("law/order/seq+.tween+.tween"), Fit(), capabilities).is_ruled_out


@pytest.mark.parametrize("lack", [lack for lack in LACKS if lack not in LAW_CASE_NEEDING])
def test_a_lack_keeps_back_just_the_cases_that_need_it(lack):
    capabilities = Capabilities(Hello(1, "", features=EVERY_FEATURE, lacks=(lack,)))
    ordinary = (Create(), SetSpeed("m", 2), Create(motion="b"), parent(Append("b")), Tick(1), Seek("m", 0))
    assert capabilities.missing_for(Case("", tuple(NEEDS[lack]))) == [lack]
    assert (capabilities.missing_for(Case("", ordinary)), capabilities.warnings()) == ([], [])


def test_a_hello_can_lack_a_feature_of_the_star_and_is_told_of_a_slip(run):
    result = run({"hello": {"lacks": ["seek", "loops.infinit"]}}, UPDATE)
    assert (result.status, result.outcomes["t/c"]) == (0, "skip")
    assert "Did you mean 'loops.infinite'?" in result.out


@pytest.mark.parametrize(("answer", "words"), [("unsupported", ()), ("error", ("--accept-errors",))])
def test_a_baseline_holds_a_refusal_and_notices_each_change_of_it(run, answer, words):
    other = "error" if answer == "unsupported" else "unsupported"
    assert run({"t/b": answer}, UPDATE, *words).status == 0
    held = run({"t/b": answer}, "--junit", "j.xml", "--badge", "b.svg")
    assert (held.status, held.cases["t/b"]["known"], "The gate holds, with 1 " in held.out) == (0, "", True)
    junit = ElementTree.parse("j.xml").getroot()
    assert (junit.get("errors"), junit.get("failures"), len(junit.findall(".//skipped"))) == ("0", "0", 1)
    assert run({"t/b": answer}, UPDATE).status == 0
    assert run({}).problems == [("unexpected_pass", "t/b")]
    assert run({"t/b": [0.7]}).problems == [("changed_difference", "t/b")]
    assert run({"t/b": other}).problems == [(other, "t/b")]
    assert run({"t/b": answer, "t/a": answer}).problems == [(answer, "t/a")]
    assert [case for _, case in run({"t/b": answer, "reason": "another"}).problems] == ["t/b"]


def test_an_errors_fingerprint_keeps_its_cause_and_not_its_circumstances():
    def of(reason):
        return error_fingerprint(Error("", reason))

    assert of("null at 0x7ffd1234 in /home/a/Tween.cs:12") == of("null at 0x55aa00ff in C:\\ci\\Tween.cs:14")
    assert of("null in Tween.cs") != of("null in Pool.cs")
    hangs = {error_fingerprint(Breakdown("", f"no answer within {s} s", fault="hang")) for s in (1, 10)}
    exits = {error_fingerprint(Breakdown("", fault="exit", status=status)) for status in (-6, -11)}
    assert len(hangs) == 1 and len(hangs | exits) == 3


@pytest.mark.parametrize(
    ("hello", "lost"),
    [
        ({"value_resolution": 1e-3}, "value_resolution"),
        ({"time_resolution": 0.25}, "time_resolution"),
        ({"eases": ["Linear"]}, "ease InQuad"),
    ],
)
def test_judging_less_fails_the_gate_even_where_every_case_still_passes(run, hello, lost):
    run({}, UPDATE)
    result = run({"hello": hello})
    assert (result.status, set(result.outcomes.values())) == (1, {"pass"})
    assert ("became_skip", lost) in result.problems
    assert (run({"hello": hello}, UPDATE).status, run({}).status) == (0, 0)


def as_first_release(*dropped):
    baseline = yaml.safe_load(Path("known.yaml").read_text("utf-8"))
    kept = {key: baseline[key] for key in ("format", "library", "differences", "observations")}
    kept["passing"] = [case for case in baseline["passing"] if case not in dropped]
    Path("known.yaml").write_text(yaml.safe_dump(kept), "utf-8")


def test_a_baseline_that_states_no_resolution_still_notices_a_coarse_one(run):
    run({}, UPDATE)
    as_first_release()
    assert run({"hello": {"value_resolution": 1e-6}}).status == 0
    assert run({"hello": {"value_resolution": 50}}).problems == [("became_skip", f"t/{n}") for n in "abc"]


def test_a_case_newer_than_the_baseline_is_shown_and_gated_only_after_an_update(run, write):
    run({}, UPDATE)
    as_first_release("t/b")
    result = run({"t/b": [0.7]}, "--badge", "b.svg")
    assert (result.status, result.outcomes["t/b"], "1 newer case not passing" in result.out) == (
        0,
        "fail",
        True,
    )
    assert "1 failed" in Path("b.svg").read_text("utf-8")
    assert run({"t/a": [0.7]}).problems == [("new_difference", "t/a")]
    write("own.yaml", CASES.replace("t/", "own/"))
    assert run({"own/b": [0.7]}, "--fixtures", "own.yaml").problems == [("new_difference", "own/b")]
    run({"hello": {"lacks": ["seek"]}}, UPDATE)
    assert run({"t/c": [0.7]}).problems == [("new_difference", "t/c")]


def test_an_update_keeps_what_was_saved_during_the_run(run):
    run({"t/a": [0.3]}, UPDATE)
    edited = Path("known.yaml").read_text("utf-8").replace("reason: ''", "reason: Written meanwhile.")
    assert (
        run({"t/a": [0.3], "writes": {"known.yaml": edited}}, UPDATE).cases["t/a"]["known"]
        == "Written meanwhile."
    )


def test_shards_that_update_at_once_keep_each_others_entries(run, write):
    write("behaviour.json", json.dumps({"t/b": [0.7]}))
    write("slow.py", _SLOW_TO_SAVE)
    words = ("run", "--fixtures", "suite", UPDATE, "--shard")
    shards = [subprocess.Popen([sys.executable, "slow.py", *words, f"{index}/2"]) for index in (1, 2)]
    assert [shard.wait() for shard in shards] == [0, 0]
    saved = yaml.safe_load(Path("known.yaml").read_text("utf-8"))
    assert (saved["passing"], list(saved["differences"]["progress.restart"]["cases"])) == (
        ["t/a", "t/c"],
        ["t/b"],
    )


#: Having read the baseline, each shard gives the other time to read it too.
_SLOW_TO_SAVE = """
import os, pathlib, sys, time
from motion_conformance.cli import main
from motion_conformance.results import baseline

def save(*arguments, save=baseline.save_baseline):
    pathlib.Path(f"{os.getpid()}.read").touch()
    deadline = time.monotonic() + 2
    while len(list(pathlib.Path().glob("*.read"))) < 2 and time.monotonic() < deadline:
        time.sleep(0.05)
    save(*arguments)

baseline.save_baseline = save
sys.exit(main())
"""


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("name", "failed", "errors"),
    [("godot-3.2.3", 65, 0), ("litmotioncpp-manual", 47, 3), ("litmotioncpp-readme-loop", 231, 3)],
)
def test_real_answers_hold_a_gate_after_one_update(cli, name, failed, errors):
    words = ("run", "--answers", RECORDINGS / f"{name}-answers.jsonl.gz", "--baseline", "known.yaml")
    assert cli(*words, UPDATE, *(["--accept-errors"] if errors else [])).status == 0
    result = cli(*words, report=True)
    outcomes = list(result.outcomes.values())
    assert (result.status, outcomes.count("fail"), outcomes.count("error")) == (0, failed, errors)
    assert "that the answers' export did not have" in result.out


def test_a_missing_answer_is_an_error_once_the_file_answers_any_case_of_its_edition(run, cli):
    run({}, UPDATE, "--record", "t.jsonl")
    Path("answers.jsonl").write_text(
        "".join(Path("t.jsonl").read_text("utf-8").splitlines(keepends=True)[:-2]), "utf-8"
    )
    assert cli("run", "--answers", "answers.jsonl", report=True).problems == [("error", "t/c")]
    Path("answers.jsonl").write_text(Path("t.jsonl").read_text("utf-8").splitlines()[0], "utf-8")
    assert cli("run", "--answers", "answers.jsonl", report=True).problems == [
        ("became_skip", f"t/{n}") for n in "abc"
    ]
