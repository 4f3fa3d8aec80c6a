"""The real libraries against their baselines, the reports made from them, and the workflow for users."""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pytest
import yaml

from motion_conformance.results.baseline import load_baseline
from toolchains import ROOT, require, require_module, require_node_package

REPORTS = ROOT / "reports"
WORKFLOW = ROOT / "docs" / "workflow.yml"
PACKAGES = {"gsap": "gsap", "animejs": "animejs", "tweenjs": "@tweenjs/tween.js", "motion": "motion"}
LIBRARIES = (*PACKAGES, "qt")

#: Differences that were measured on the libraries directly, without the suite. Columns follow LIBRARIES.
MEASURED = {
    "loop.boundary-starts-next": "broken kept broken broken kept",
    "event.last-loop": "broken broken broken unjudged broken",
    "event.order": "kept broken kept kept kept",
    "duration.zero-needs-time": "broken broken broken broken broken",
    "speed.past-start": "broken unjudged unjudged broken unjudged",
    "quirk.counter-wraps": "broken broken broken unjudged broken",
    "ease.expo": "broken broken kept unjudged broken",
    "ease.back": "kept broken kept broken kept",
    "ease.in-out-back": "broken broken kept broken kept",
    "ease.elastic": "kept broken broken unjudged kept",
    "ease.in-out-elastic": "kept broken broken unjudged broken",
}
#: The neighbours of those rules, into which a careless fixture would let the differences spread.
KEPT_BY_ALL = (
    *("motion.initial-state", "motion.independent", "time.absolute", "loop.repeats", "loop.infinite"),
    *("end.on-time", "end.overshoot", "delay.first-loop", "delay.every-loop", "delay.ends-on-time"),
    *("progress.end", "ease.linear", "ease.circ", "value.float", "value.double"),
    *("event.one-write", "event.complete-once"),
)
KEPT_WHERE_JUDGED = (
    *("motion.total-duration", "progress.restart", "progress.yoyo", "progress.turning-point"),
    *("ease.sine", "ease.quad", "ease.cubic", "ease.quart", "ease.quint", "ease.bounce", "value.unclamped"),
    *("event.loop", "event.loop-once", "event.loop-count", "speed.negative", "cancel.stops"),
    *("sequence.append", "sequence.interval", "sequence.silent-creation", "sequence.is-a-motion"),
    *("rounding.decimal-boundaries", "quirk.boundary-flash"),
)


def require_library(library: str) -> None:
    if library == "qt":
        require_module("PySide6", extra="qt")
    else:
        require_node_package(PACKAGES[library])


@cache
def gated(library: str) -> tuple[subprocess.CompletedProcess[str], list[dict[str, Any]]]:
    require_library(library)
    command = [sys.executable, "-m", "motion_conformance", "run", "--no-config", "--adapter", library]
    with TemporaryDirectory() as folder:
        results = Path(folder, "results.json")
        command += ["--baseline", str(REPORTS / f"{library}.baseline.yaml"), "--json", str(results)]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        assert results.exists(), done.stderr
        return done, json.loads(results.read_bytes())["cases"]


def verdict(library: str, rule: str) -> str:
    outcomes = {case["outcome"] for case in gated(library)[1] if case["rule"] == rule}
    assert outcomes, f"no fixture has the rule {rule}"
    return "broken" if "fail" in outcomes else "kept" if "pass" in outcomes else "unjudged"


@pytest.mark.parametrize("library", LIBRARIES)
def test_the_gate_holds_and_each_difference_has_its_own_rule(library: str) -> None:
    done, cases = gated(library)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert {case.get("skip_cause", case["outcome"]) for case in cases} == {"pass", "fail", "feature"}

    expected = {rule: row.split()[LIBRARIES.index(library)] for rule, row in MEASURED.items()}
    expected |= dict.fromkeys(KEPT_BY_ALL, "kept")
    assert {rule: verdict(library, rule) for rule in expected} == expected
    assert [rule for rule in KEPT_WHERE_JUDGED if verdict(library, rule) == "broken"] == []


@pytest.mark.parametrize("library", LIBRARIES)
def test_every_broken_rule_has_a_reason(library: str) -> None:
    reasons = load_baseline(REPORTS / f"{library}.baseline.yaml").reasons
    assert reasons
    assert [rule for rule, reason in reasons.items() if not reason.endswith(".")] == []


def text_of(file: Path) -> str:
    # Unlike the npm packages, PySide6 is not pinned, and a release that behaves the same is no fault.
    return re.sub(r"(?<=Qt QVariantAnimation )[\d.]+", "", file.read_text(encoding="utf-8"))


def test_the_committed_reports_are_current(tmp_path: Path) -> None:
    for library in LIBRARIES:
        require_library(library)
        shutil.copy(REPORTS / f"{library}.baseline.yaml", tmp_path)
    done = subprocess.run([sys.executable, REPORTS / "make.py", tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    made = {file.name: text_of(file) for file in tmp_path.iterdir()}
    assert set(made) == {"matrix.md", *(f"{x}.{end}" for x in LIBRARIES for end in ("md", "baseline.yaml"))}
    assert [name for name in made if made[name] != text_of(REPORTS / name)] == [], "run `make reports`"
    assert [name for name in made if str(ROOT) in made[name]] == []


def test_the_workflow_passes_actionlint() -> None:
    require("actionlint")
    done = subprocess.run(["actionlint", WORKFLOW], capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.parametrize(("shards", "corrected", "status"), [(1, [], 0), (2, ["seek-revives"], 1)])
def test_the_workflow_writes_its_reports_whatever_the_verdict(
    shards: int, corrected: list[str], status: int, tmp_path: Path
) -> None:
    require("bash")
    jobs = yaml.safe_load(WORKFLOW.read_bytes())["jobs"].values()
    scripts = {step["name"]: step["run"] for job in jobs for step in job["steps"] if "run" in step}
    (tmp_path / "motion-conformance.toml").write_text(f"corrected = {json.dumps(corrected)}\n")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

    def step(name: str, **variables: str) -> int:
        environment = os.environ | variables | {"PATH": path}
        return subprocess.run(["bash", "-ec", scripts[name]], cwd=tmp_path, env=environment).returncode

    statuses = [step("Run the suite", SHARD=str(index + 1), SHARDS=str(shards)) for index in range(shards)]
    assert (max(statuses), step("Write the reports", GITHUB_STEP_SUMMARY="summary.md")) == (status, status)
    for name in ("summary.md", "junit.xml", "report.html"):
        assert "bundled-port" in (tmp_path / name).read_text(encoding="utf-8")
