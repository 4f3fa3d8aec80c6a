"""The real libraries against their baselines, the reports made from them, and the workflow for users."""

import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import pytest
import yaml

from motion_conformance.fixtures import load_suite
from real_libraries import LIBRARIES, require_library
from toolchains import ROOT, require

REPORTS = ROOT / "reports"
WORKFLOW = ROOT / "docs" / "workflow.yml"

#: Differences that were measured on the libraries directly, without the suite. Columns follow LIBRARIES.
MEASURED = {
    "loop.boundary-starts-next": "broken kept broken broken broken kept",
    "event.last-loop": "broken broken broken unjudged broken broken",
    "duration.zero-needs-time": "broken broken broken broken broken broken",
    "speed.past-start": "broken unjudged unjudged broken unjudged unjudged",
    "quirk.counter-wraps": "broken broken broken unjudged broken broken",
    "ease.expo": "broken broken kept unjudged broken broken",
    "ease.back": "kept broken kept broken kept kept",
    "ease.in-out-back": "broken broken kept broken kept kept",
    "ease.elastic": "kept broken broken unjudged broken kept",
    "ease.in-out-elastic": "kept broken broken unjudged broken broken",
    "cancel.stops": "kept kept kept kept kept broken",
    # Where another mapping of the protocol would put the blame on the library.
    "state.active-playing": "kept kept kept kept broken kept",
    "sequence.child-timing": "broken kept unjudged unjudged unjudged unjudged",
    "sequence.join": "kept kept unjudged unjudged unjudged unjudged",
    "sequence.insert": "kept kept unjudged unjudged unjudged unjudged",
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
    *("event.loop", "event.loop-once", "speed.negative"),
    *("sequence.append", "sequence.interval", "sequence.silent-creation", "sequence.is-a-motion"),
    *("rounding.decimal-boundaries", "quirk.boundary-flash"),
)
#: Phaser finishes at most one loop in a frame, and starts late after a delay, which most of those rules meet.
KEPT_BY_PHASER = ("motion.initial-state", "motion.independent", "ease.linear", "ease.quad")


@cache
def baseline(library: str) -> dict[str, Any]:
    return yaml.load((REPORTS / f"{library}.baseline.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def cases_by_rule() -> dict[str, set[str]]:
    found = defaultdict(set)
    for fixture in load_suite():
        found[fixture.rule].add(fixture.case.id)
    return dict(found)


def verdict(library: str, rule: str) -> str:
    if rule in baseline(library)["differences"]:
        return "broken"
    return "kept" if cases_by_rule()[rule] & set(baseline(library)["passing"]) else "unjudged"


@pytest.mark.evidence
def test_the_committed_reports_and_baselines_are_current(tmp_path: Path) -> None:
    """The one run of the libraries. The tests below read the baselines that it vouches for."""
    for library in LIBRARIES:
        require_library(library)
    for file in REPORTS.glob("*.yaml"):
        shutil.copy(file, tmp_path)
    done = subprocess.run(
        [sys.executable, REPORTS / "make.py", tmp_path], capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr) == (0, "")
    made = {file.name: file.read_text(encoding="utf-8") for file in tmp_path.iterdir()}
    assert set(made) >= {"matrix.md", *(f"{library}.md" for library in LIBRARIES)}
    stale = [name for name in made if made[name] != (REPORTS / name).read_text(encoding="utf-8")]
    assert stale == [], "run `make reports`"
    assert [name for name in made if str(ROOT) in made[name]] == []


@pytest.mark.parametrize("library", LIBRARIES)
def test_each_difference_has_its_own_rule(library: str) -> None:
    expected = {rule: row.split()[LIBRARIES.index(library)] for rule, row in MEASURED.items()}
    expected |= dict.fromkeys(KEPT_BY_PHASER if library == "phaser" else KEPT_BY_ALL, "kept")
    assert {rule: verdict(library, rule) for rule in expected} == expected
    if library != "phaser":
        assert [rule for rule in KEPT_WHERE_JUDGED if verdict(library, rule) == "broken"] == []
    # None has an event for the last loop, so a count that ends there is the only one to differ.
    counts = baseline(library)["differences"].get("event.loop-count", {}).get("cases", {})
    assert set(counts) <= {"sparse/count-stops-at-the-last-loop"}


@pytest.mark.parametrize("library", ["gsap", "animejs"])
def test_a_timeline_is_not_blamed_for_how_the_adapter_fills_and_lists_it(library: str) -> None:
    assert "sequence/append-of-negative-duration" in baseline(library)["passing"]
    refusals = baseline(library)["differences"]["refusal.running"]["cases"].values()
    assert [known for known in refusals if known["observed"].endswith("not reported")] == []


@pytest.mark.parametrize("library", LIBRARIES)
def test_every_broken_rule_has_a_reason(library: str) -> None:
    differences = baseline(library)["differences"]
    assert differences
    assert [rule for rule, entry in differences.items() if not entry["reason"].endswith(".")] == []


def test_the_workflow_passes_actionlint() -> None:
    require("actionlint")
    done = subprocess.run(["actionlint", WORKFLOW], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.evidence
@pytest.mark.parametrize(("shards", "corrected", "status"), [(1, [], 0), (2, ["seek-revives"], 1)])
def test_the_workflow_writes_its_reports_whatever_the_verdict(
    shards: int, corrected: list[str], status: int, tmp_path: Path
) -> None:
    require("bash")
    jobs = yaml.safe_load(WORKFLOW.read_bytes())["jobs"].values()
    scripts = {step["name"]: step["run"] for job in jobs for step in job["steps"] if "run" in step}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

    def step(name: str, **variables: str) -> int:
        environment = os.environ | variables | {"PATH": path}
        return subprocess.run(["bash", "-ec", scripts[name]], cwd=tmp_path, env=environment).returncode

    assert step("Run the suite", SHARD="1", SHARDS="1") == 2, "without settings, no library is named"
    settings = f'adapter = "port"\ncorrected = {json.dumps(corrected)}\n'
    (tmp_path / "motion-conformance.toml").write_text(settings, "utf-8")
    statuses = [step("Run the suite", SHARD=str(index + 1), SHARDS=str(shards)) for index in range(shards)]
    assert (max(statuses), step("Write the reports", GITHUB_STEP_SUMMARY="summary.md")) == (status, status)
    for name in ("summary.md", "junit.xml", "report.html"):
        assert "bundled-port" in (tmp_path / name).read_text(encoding="utf-8")
