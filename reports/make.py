"""Rewrites every report and baseline in this folder. `make reports` runs this.

Usage: make.py [FOLDER], where FOLDER holds the baselines and takes the reports. The default is this one.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import compliance
import litmotion
import timing_bugs
import yaml
from workbench import ROOT, Workbench, cli

#: Each writes its own files, and adds its columns and baselines to the workbench.
PARTS = (litmotion.make, compliance.make, timing_bugs.make)


def unexplained(baseline: Path) -> list[str]:
    """A line for each rule that has no reason, with its first case and what was seen there."""
    lines = []
    for rule, entry in (yaml.safe_load(baseline.read_bytes()).get("differences") or {}).items():
        if not entry.get("reason"):
            case, known = next(iter(entry["cases"].items()))
            lines.append(f"{baseline.name}: {rule} ({case}, {known.get('observed')})")
    return lines


def main(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        bench = Workbench(folder, Path(scratch))
        for make in PARTS:
            make(bench)
        cli("matrix", *bench.columns, "--markdown", folder / "matrix.md")
    if lines := [line for baseline in bench.baselines for line in unexplained(baseline)]:
        sys.exit("\n  ".join(["Write a reason for each of these rules, and run this again:", *lines]))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "reports")
