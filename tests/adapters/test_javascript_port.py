"""The JavaScript port was written from the specification alone, so it shows that the text and the suite agree."""

import json
import subprocess
import sys

import pytest

from toolchains import ROOT, require

ADAPTER = ROOT / "adapters" / "javascript-port" / "adapter.mjs"


@pytest.mark.evidence
@pytest.mark.parametrize("quirks", [[], ["--corrected", "all"]], ids=["as LitMotion", "corrected"])
def test_passes_every_case(tmp_path, quirks):
    require("node")
    results = tmp_path / "results.json"

    run = subprocess.run(
        [
            sys.executable,
            "-m",
            "motion_conformance",
            "run",
            *quirks,
            "--json",
            results,
            "--",
            "node",
            ADAPTER,
            *quirks,
        ],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )

    assert run.returncode == 0, run.stdout + run.stderr
    cases = json.loads(results.read_text(encoding="utf-8"))["cases"]
    assert cases
    # A skipped case does not change the exit status.
    assert {case["id"]: case["outcome"] for case in cases if case["outcome"] != "pass"} == {}


def test_lists_a_disposed_motion_once_and_still_refuses_it():
    require("node")
    create = {"op": "create", "motion": "m", "kind": "float", "from": 0, "to": 1, "duration": 1}
    tick = {"op": "tick", "dt": 1, "time_scale": 1, "frames": 1}
    case = {"type": "case", "id": "a", "steps": [create, tick, tick, {"op": "cancel", "motion": "m"}]}

    run = subprocess.run(
        ["node", ADAPTER], input=json.dumps(case), capture_output=True, encoding="utf-8", check=True
    )

    *_, disposal, refusal = json.loads(run.stdout)["steps"]
    assert disposal["motions"]["m"]["status"] == "Disposed"
    assert refusal == {"events": [], "error": "gone", "motions": {}}


def test_refuses_an_unknown_quirk():
    require("node")

    run = subprocess.run(
        ["node", ADAPTER, "--corrected", "seek-revives,typo"],
        input="",
        capture_output=True,
        encoding="utf-8",
        check=False,
    )

    assert run.returncode == 2
    assert "'typo' is not a quirk" in run.stderr
