"""reports/findings.md says only what the libraries do."""

import re
import subprocess
import sys
from dataclasses import dataclass

import pytest
import yaml

from real_libraries import require_library
from toolchains import ROOT

REPORTS = ROOT / "reports"
TEXT = (REPORTS / "findings.md").read_text(encoding="utf-8")
ADAPTERS = {"anime.js": "animejs", "tween.js": "tweenjs"}


@dataclass
class Finding:
    library: str
    version: str
    title: str
    case: str
    language: str
    lines: str


def findings():
    for section in TEXT.split("\n## ")[1:]:
        heading, *entries = section.split("\n### ")
        name, version = heading.split()[:2]
        for entry in entries:
            (case,) = re.findall(r"^Case `(law/[^`]+)`", entry, re.MULTILINE)
            ((language, lines),) = re.findall(r"```(\w+)\n(.*?)```", entry, re.DOTALL)
            yield Finding(
                ADAPTERS.get(name, name.lower()), version, entry.split("\n")[0], case, language, lines
            )


def each(chosen):
    return pytest.mark.parametrize(
        "finding", chosen, ids=lambda finding: f"{finding.library}: {finding.title}"
    )


FINDINGS = list(findings())


@pytest.mark.evidence
@each([finding for finding in FINDINGS if finding.library != "litmotion"])
def test_the_lines_print_what_their_comments_say(finding):
    require_library(finding.library)
    command = {
        "js": ["node", "--input-type=module", "--eval", f"{finding.lines}\nprocess.exit();"],
        "python": [sys.executable, "-c", finding.lines],
    }[finding.language]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=60, check=True)
    stated = re.findall(r"(?://|#) (.+)$", finding.lines, re.MULTILINE)
    assert stated
    assert done.stdout.splitlines() == stated


@each(FINDINGS)
def test_the_case_fails_in_the_published_results_of_that_version(finding):
    baseline = yaml.safe_load((REPORTS / f"{finding.library}-laws.baseline.yaml").read_bytes())
    assert any(finding.case in law["cases"] for law in baseline["differences"].values())
    title = (REPORTS / f"{finding.library}-laws.md").read_text(encoding="utf-8").partition("\n")[0]
    assert finding.version in title.replace("\\", "")


def test_the_table_counts_the_findings():
    counts = re.findall(r"\| (\d+) \| \[(\w+)-laws\.md\]", TEXT)
    assert [name for count, name in counts for _ in range(int(count))] == [f.library for f in FINDINGS]


@pytest.mark.parametrize(
    ("library", "cases", "entries"),
    [
        # The first is the bug of yoyoEase, and the second is the intended easeReverse.
        (
            "gsap",
            [
                "law/seek/ease=InQuad,loops=3,loop_type=Flip,time=10",
                "law/seek-history/ease=OutQuad,loops=2,loop_type=Flip,time=3,earlier=5",
            ],
            2,
        ),
        # Both are the relative end in a nested object.
        (
            "tweenjs",
            [
                "law/variant/tween:loops=3,loop_type=Incremental+use:how=nested-object",
                "law/variant/tween:loops=2,loop_type=Flip,target=relative+use:how=nested-object",
            ],
            1,
        ),
        # Both are end() on a tween that repeats.
        (
            "tweenjs",
            [
                "law/complete/loops=3,time=3",
                "law/complete/tween:duration=3,loops=2+restart:how=finished+complete:after=1",
            ],
            1,
        ),
    ],
)
def test_each_finding_has_one_entry_of_its_own(cli, monkeypatch, library, cases, entries):
    require_library(library)
    chosen = [word for case in cases for word in ("--case", case)]
    monkeypatch.chdir(ROOT)
    causes = cli("laws", "--no-config", "--adapter", library, *chosen, report=True).report["causes"]
    assert sorted(case for cause in causes for case in cause["cases"]) == sorted(cases)
    assert len(causes) == entries
