"""What the Unity package's adapter answered to the whole suite, on the real LitMotion."""

import json
import subprocess
import sys

import pytest

from motion_conformance.fixtures import load_suite
from toolchains import ROOT


def judged(recording, folder):
    answers = ROOT / "tests" / "recordings" / f"litmotion-{recording}-answers.jsonl.gz"
    results = folder / "results.json"
    command = [sys.executable, "-m", "motion_conformance", "run", "--no-config"]
    done = subprocess.run([*command, "--answers", answers, "--json", results], capture_output=True, text=True)
    assert results.exists(), done.stderr
    return done.returncode, json.loads(results.read_bytes())["cases"]


@pytest.mark.parametrize("runtime", ["dotnet", "mono"])
def test_the_reference_passes_every_case(runtime, tmp_path):
    status, cases = judged(f"2.0.2-{runtime}", tmp_path)
    others = {case["id"]: case["outcome"] for case in cases if case["outcome"] != "pass"}
    assert others == {}, "an error is a case that has no answer yet: see tests/recordings/README.md"
    assert (status, len(cases)) == (0, len(load_suite()))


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
