"""What the Unity package's adapter answered to the whole suite, on the real LitMotion."""

import gzip
import json
import subprocess
import sys

import pytest

from motion_conformance.fixtures import load_suite
from toolchains import ROOT

FORKS = ROOT / "tests" / "recordings" / "litmotion-forks.jsonl"
#: For the first word of a fork's name, the call that its failure has to name.
CALL_AT_FAULT = {
    "pool": "from the pool",
    "delay": "default are left out",
    "loops": "default are left out",
    "punch": "default are left out",
    "try": "TryCancel and TryComplete",
    "bind": "Bind has",
    "struct": "Bind has a struct",
    "settings": "MotionSettings",
    "text": "FixedString128Bytes",
    "rich": "FixedString32Bytes",
    "disposable": "ToDisposable",
    "composite": "CompositeMotionHandle",
    "dispatcher": "MotionDispatcher.Update",
    "fixed": "MotionDispatcher.Update(FixedUpdate)",
    "scheduler": "MotionScheduler.",
}


def judged(recording, folder):
    answers = ROOT / "tests" / "recordings" / f"litmotion-{recording}-answers.jsonl.gz"
    results = folder / "results.json"
    command = [sys.executable, "-m", "motion_conformance", "run", "--no-config"]
    done = subprocess.run(
        [*command, "--answers", answers, "--json", results], capture_output=True, encoding="utf-8"
    )
    assert results.exists(), done.stderr
    return done.returncode, json.loads(results.read_bytes())["cases"]


@pytest.mark.parametrize("runtime", ["dotnet", pytest.param("mono", marks=pytest.mark.evidence)])
def test_the_reference_passes_every_case(runtime, tmp_path):
    status, cases = judged(f"2.0.2-{runtime}", tmp_path)
    others = {case["id"]: case["outcome"] for case in cases if case["outcome"] != "pass"}
    assert others == {}, "an error is a case that has no answer yet: see tests/recordings/README.md"
    assert (status, len(cases)) == (0, len(load_suite()))


@pytest.mark.evidence
def test_the_version_before_fails_where_its_source_differs(tmp_path):
    status, cases = judged("2.0.1-dotnet", tmp_path)
    failed = {case["id"] for case in cases if case["outcome"] == "fail"}
    changed = {
        "event/loop-in-skipped-delay",
        "reported/punch-starts-at-rest",
        "quirk/children-canceled-after-finish",
        "quirk/children-released-after-a-frame",
    }
    assert status == 1
    assert changed <= failed
    assert [case for case in failed if case.startswith("ease/")] == []


def test_each_faulty_fork_fails_and_is_told_the_call_at_fault(cli, write):
    # No two forks answer the same case, so one run judges them all.
    forks = {line["fork"]: line["answer"] for line in map(json.loads, FORKS.read_bytes().splitlines())}
    with gzip.open(FORKS.with_name("litmotion-2.0.2-dotnet-answers.jsonl.gz")) as answers:
        hello = json.loads(answers.readline())
    write("answers.jsonl", "\n".join(map(json.dumps, [hello, *forks.values()])))
    selection = [f"--case={answer['id']}" for answer in forks.values()]
    result = cli("run", "--answers", "answers.jsonl", *selection, report=True)
    assert result.status == 1
    for fork, answer in forks.items():
        assert CALL_AT_FAULT[fork.split("-")[0]] in result.cases[answer["id"]]["reason"], fork
