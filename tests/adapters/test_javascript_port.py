"""The JavaScript port was written from the specification alone, so it shows that the text and the suite agree."""

import json
import subprocess
import sys

from toolchains import ROOT, require

ADAPTER = ROOT / "adapters" / "javascript-port" / "adapter.mjs"


def test_passes_every_case(tmp_path):
    require("node")
    results = tmp_path / "results.json"

    run = subprocess.run(
        [sys.executable, "-m", "motion_conformance", "run", "--json", results, "--", "node", ADAPTER],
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
