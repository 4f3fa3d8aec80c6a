"""Rewrites each library's baseline and report, and the matrix. `make reports` runs this.

Usage: make.py [FOLDER], where FOLDER holds the baselines and takes the reports. The default is this one.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from motion_conformance.results.baseline import load_baseline

HERE = Path(__file__).resolve().parent
LIBRARIES = ("gsap", "animejs", "tweenjs", "motion", "qt")


def cli(*arguments: str | Path) -> None:
    # The Node adapters look for their libraries in the working directory.
    command = [sys.executable, "-m", "motion_conformance", *arguments]
    done = subprocess.run(command, cwd=HERE.parent, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(done.stdout + done.stderr)


def unexplained(baseline: Path) -> list[str]:
    return [f"{baseline.name}: {rule}" for rule, why in load_baseline(baseline).reasons.items() if not why]


def main(folder: Path) -> None:
    without_reason = []
    with TemporaryDirectory() as scratch:
        results = {name: Path(scratch, f"{name}.json") for name in LIBRARIES}
        for name, saved in results.items():
            baseline = folder / f"{name}.baseline.yaml"
            gate = ("--baseline", str(baseline), "--update-baseline")
            outputs = ("--json", str(saved), "--markdown", str(folder / f"{name}.md"))
            cli("run", "--no-config", "--adapter", name, *gate, *outputs)
            without_reason += unexplained(baseline)
        cli("matrix", *results.values(), "--markdown", folder / "matrix.md")
    if without_reason:
        sys.exit(
            "\n  ".join(["Write a reason for each of these rules, and run this again:", *without_reason])
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else HERE)
