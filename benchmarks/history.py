"""Measures how many bugs that maintainers have fixed plain `laws` finds. history.json lists them.

A bug is found if its `case` is one of the fixed cases, fails on the last version with the bug, and passes on the
first without. That the case is about that bug is a model's label, with its reason in `why`.

Usage: history.py FOLDER [ID...], where the versions are installed in FOLDER, with npm, unless they are there.
"""

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from motion_conformance.adapters.connection import DEFAULT_TIMEOUT
from motion_conformance.adapters.library import Library
from motion_conformance.adapters.lookup import connect
from motion_conformance.laws.campaign import every_case
from motion_conformance.laws.trial_runner import TrialRunner


def installed(packages: list[str], folder: Path) -> Path:
    place = folder / packages[0].replace("/", "+")
    if not (place / "node_modules").is_dir():
        place.mkdir(parents=True, exist_ok=True)
        options = ["--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(["npm", "install", *options, *packages], cwd=place, check=True, capture_output=True)
    return place


def outcome(adapter: str, place: Path, case_id: str) -> str:
    with closing(Library(connect(adapter, (), DEFAULT_TIMEOUT, place, False))) as library:
        runner = TrialRunner(library)
        case = next((case for case in every_case((), runner) if case.id == case_id), None)
        if case is None:
            return "no fixed case"
        result = runner.tried(case).result
        return "minor" if result.minor else result.outcome


def main(folder: Path, chosen: list[str]) -> None:
    listed = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    bugs, found = [bug for bug in listed if not chosen or bug["id"] in chosen], 0
    for bug in bugs:
        if not bug["case"]:
            print(f"{bug['id']}: missed. {bug['why']}")
            continue
        bad, good = (
            outcome(bug["adapter"], installed(bug[side], folder), bug["case"]) for side in ("bad", "good")
        )
        is_found = bad in ("fail", "error", "minor") and good == "pass"
        found += is_found
        print(
            f"{bug['id']}: {'found' if is_found else 'missed'} ({bad}, then {good}) by {bug['case']}",
            flush=True,
        )
    print(f"Found: {found} of {len(bugs)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
